"""The history beside other threads, windows and programs."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from storage.histories import RULES, dealt, files, fill, first_version, ids, many, played, sql

from demine.storage.errors import StorageCause, StorageError
from demine.storage.history import History
from demine.storage.history.database import opened


def cause_of(action):
    with pytest.raises(StorageError) as caught:
        action()
    return caught.value.cause


def test_a_writer_gives_up_cleanly_while_another_program_reads(history, looking, repairs):
    history.store(played("won"))
    history.back_up()
    history.file.wait, before = 0, files(history.path.parent)
    with opened(history.path) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert cause_of(lambda: history.store(played("won"))) is StorageCause.BUSY
        assert cause_of(lambda: history.clear(RULES)) is StorageCause.BUSY
        assert looking.count(RULES) == 1
    assert files(history.path.parent) == before
    history.store(played("won"))
    assert looking.count(RULES) == 2
    assert repairs == []


def test_looking_does_not_wait_for_a_writer(history, looking):
    history.store(played("won"))
    assert looking.file.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone()) == (0,)
    with opened(history.path) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        assert cause_of(looking.tables) is StorageCause.BUSY


def older(history):
    history.path.unlink()
    first_version(history.path, [(played("won"), 1)])


def half_written(history):
    script = """if True:
        import os, sqlite3, sys
        db = sqlite3.connect(sys.argv[1])
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE records SET record = zeroblob(500000)")
        os._exit(0)
    """
    subprocess.run([sys.executable, "-c", script, history.path], check=True)


@pytest.mark.parametrize(
    "change",
    [
        older,
        half_written,
        lambda history: history.path.unlink(),
        lambda history: history.path.write_bytes(b""),
        lambda history: sql(history.path, "DROP TABLE records"),
        lambda history: sql(history.path, "UPDATE boards SET key = 'easy'"),
        lambda history: sql(history.path, "UPDATE games SET player = CAST(x'ff' AS TEXT)"),
        lambda history: sql(history.path, "UPDATE records SET record = 'scribble'"),
    ],
)
def test_looking_changes_nothing_and_succeeds_after_upkeep(history, looking, change):
    history.store(played("won"))
    history.back_up()
    change(history)
    before = files(history.path.parent)

    def look():
        return [looking.game(id_).status for id_ in ids(looking)]

    assert cause_of(look) is StorageCause.NEEDS_UPKEEP
    assert files(history.path.parent) == before
    history.upkeep(thorough=True)
    assert "won" in look()
    assert looking.leaders(RULES)


@pytest.mark.parametrize("query", ["SELECT colour FROM games", "SELECT * FROM game", "SELECT ?"])
def test_a_mistake_in_a_query_is_not_taken_for_damage(history, query):
    history.store(played("won"))
    before = files(history.path.parent)
    for run in (history.file.read, history.file.write):
        with pytest.raises(sqlite3.Error):
            run(lambda db: db.execute(query))
    assert files(history.path.parent) == before


def test_windows_that_meet_the_same_damage_repair_it_once(history, repairs):
    old = fill(history, 0, 10)
    history.back_up()
    history.path.write_bytes(b"scribble")
    new = [dealt(seed) for seed in range(10, 16)]

    def work(game):
        own = History(history.path, repairs.append, wait=60)
        own.store(game)
        own.back_up()

    with ThreadPoolExecutor(len(new)) as pool:
        list(pool.map(work, new))
    assert sorted(ids(history)) == sorted(game.record.id for game in old + new)
    assert len(repairs) == 1


def test_windows_that_meet_the_same_old_history_migrate_it_once(history, repairs):
    first_version(history.path, many(0, 10))
    windows = [History(history.path, repairs.append, wait=60) for _ in range(4)]
    with ThreadPoolExecutor(len(windows)) as pool:
        assert [len(found) for found in pool.map(ids, windows)] == [10] * 4
    assert len(history.file.backups.paths()) == 1
    assert repairs == []


def test_a_lock_file_that_was_scribbled_on_still_locks(history):
    history.store(played("won"))
    history.path.with_suffix(".lock").write_text("scribble" * 99)
    history.store(played("won"))
    assert history.count(RULES) == 2
