"""The progress in Learn is as safe as the history."""

import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from storage.histories import PAGE, overwrite, played
from storage.test_interruptions import in_a_child, killed_at

from demine.storage import progress_file
from demine.storage.errors import StorageCause, StorageError
from demine.storage.history import History
from demine.storage.history.backups import MOST_COPIES
from demine.storage.progress import Answer, ProgressStore, StoredMistake

SAMPLE = Path(__file__).parents[1] / "fixtures" / "progress-1" / "progress.sqlite"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It forks, and sets POSIX limits")


@pytest.fixture
def news():
    return []


@pytest.fixture
def store(home, news):
    return ProgressStore(home / "progress.sqlite", news.append)


def add(store, *times):
    for ms in times:
        store.add_answer(Answer("1-2-1", "", True, ms, 1_800_000_000))


def times(store):
    return [answer.ms for answer in store.load().answers]


def edit(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_looking_stores_nothing(store, home):
    assert store.load().lessons == set()
    assert store.count_waiting() == 0
    store.back_up()
    store.reset()
    assert not home.exists()


def test_the_frozen_sample_opens_whole(store, home, news):
    home.mkdir()
    shutil.copy(SAMPLE, store.path)
    stored = store.load()
    assert stored.lessons == {"B1", "1>2<1"}
    assert stored.answers == [
        Answer("B1", "", True, 2500, 1_800_000_000),
        Answer("1-2-1", "0123456789abcdef", False, 9000, 1_800_000_060),
    ]
    assert stored.mistakes == [
        StoredMistake("0123456789abcdef", "f" * 32, 12, "mine", "1-2-1", 1_799_999_000)
    ]
    assert news == []


def test_two_windows_at_once_lose_nothing(store):
    def window(first):
        own = ProgressStore(store.path, wait=60)
        add(own, *range(first, first + 10))
        own.back_up()

    with ThreadPoolExecutor() as pool:
        list(pool.map(window, [0, 10]))
    assert sorted(times(store)) == list(range(20))


def test_a_backup_is_made_only_after_a_change_and_old_ones_go(store):
    add(store, 1)
    store.back_up()
    store.back_up()
    assert len(store.backups.paths()) == 1
    for ms in range(2, 7):
        add(store, ms)
        store.back_up()
    assert len(store.backups.paths()) == MOST_COPIES


DAMAGE = {
    "header": lambda path: overwrite(path, 0, bytes(PAGE)),
    "pages": lambda path: overwrite(path, PAGE, b"\xff" * 4 * PAGE),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "text": lambda path: path.write_bytes(path.read_bytes().replace(b"1-2-1", b"1-\xff-1")),
    "table": lambda path: edit(path, "DROP TABLE lessons"),
    "prose": lambda path: path.write_text("my notes"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_the_newest_backup_restored(store, news, damage):
    for ms in (1, 2):
        add(store, ms)
        store.back_up()
    add(store, 3)
    DAMAGE[damage](store.path)
    damaged = store.path.read_bytes()
    assert times(store) == [1, 2]
    [restored] = news
    assert restored.backup.name == "progress-2.sqlite"
    assert restored.damaged_file.read_bytes() == damaged


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_never_becomes_a_backup_and_takes_new_answers(store, damage):
    add(store, 1)
    store.back_up()
    DAMAGE[damage](store.path)
    store.back_up()
    DAMAGE[damage](store.path)
    add(store, 2)
    store.back_up()
    assert times(store)[0] == 1
    assert times(ProgressStore(store.backups.paths()[0]))[0] == 1


def test_a_damaged_backup_is_passed_over_and_a_missing_file_comes_back(store, news):
    for ms in (1, 2):
        add(store, ms)
        store.back_up()
    DAMAGE["pages"](store.backups.paths()[0])
    store.path.unlink()
    assert times(store) == [1]
    assert news[0].damaged_file is None


def test_without_a_backup_progress_starts_afresh_and_says_so(store, news):
    add(store, 1)
    DAMAGE["header"](store.path)
    add(store, 2)
    assert times(store) == [2]
    assert news[0].backup is None
    assert news[0].damaged_file.exists()


@pytest.mark.parametrize(
    "use", [times, lambda s: add(s, 2), ProgressStore.back_up, ProgressStore.reset]
)
def test_a_newer_file_is_refused_and_left_untouched(store, home, use):
    add(store, 1)
    edit(store.path, "PRAGMA user_version = 99")
    before = files(home)
    with pytest.raises(StorageError) as caught:
        use(store)
    assert caught.value.cause is StorageCause.NEWER
    assert files(home) == before


def test_a_newer_backup_is_never_removed_or_passed_over(store):
    add(store, 1)
    store.back_up()
    [newer] = store.backups.paths()
    edit(newer, "PRAGMA user_version = 99")
    store.back_up()
    store.reset()
    assert store.backups.paths() == [newer]
    DAMAGE["header"](store.path)
    with pytest.raises(StorageError, match="newer version"):
        store.load()


def test_a_migration_follows_a_backup(store, monkeypatch):
    add(store, 1)
    later = [*progress_file.STEPS, lambda db, _: db.execute("CREATE TABLE streaks (days)")]
    monkeypatch.setattr(progress_file, "STEPS", later)
    assert times(store) == [1]
    assert store.read(lambda db: db.execute("SELECT * FROM streaks").fetchall()) == []
    with closing(sqlite3.connect(store.backups.paths()[0])) as db:
        assert db.execute("PRAGMA user_version").fetchall() == [(len(later) - 1,)]


def test_a_reset_is_for_good_and_leaves_the_history_alone(store, history, home):
    history.store(played("won"))
    history.back_up()
    store.add_lesson("1-2-1")
    add(store, 1)
    store.back_up()
    store.reset()
    assert store.load() == (set(), [], [])
    assert b"1-2-1" not in b"".join(files(home).values())
    assert History(history.path).file.backups.has_one()


def test_a_locked_file_gives_an_error_and_is_not_taken_for_damaged(store, news):
    add(store, 1)
    with closing(sqlite3.connect(store.path, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError) as caught:
            add(ProgressStore(store.path, news.append, wait=0), 2)
    assert caught.value.cause is StorageCause.BUSY
    assert times(store) == [1]
    assert news == []


def test_a_folder_that_cannot_be_made_gives_an_error(store, home):
    home.write_text("a file")
    with pytest.raises(StorageError) as caught:
        add(store, 1)
    assert caught.value.cause is StorageCause.CANNOT_SAVE


def to_add(store):
    return lambda: add(store, 2)


def to_back_up(store):
    store.add_lesson("B1")
    return store.back_up


def to_restore(store):
    DAMAGE["header"](store.path)
    return store.load


def prepared(store, prepare):
    shutil.rmtree(store.path.parent, ignore_errors=True)
    add(store, 1)
    store.back_up()
    return prepare(store)


@on_linux
@pytest.mark.parametrize("prepare", [to_add, to_back_up, to_restore])
def test_a_kill_at_any_moment_loses_nothing(store, home, prepare):
    for moment in range(30):
        work = prepared(store, prepare)
        ended = in_a_child(lambda: killed_at(moment, work))  # noqa: B023
        assert times(store) in ([1], [1, 2])
        store.back_up()
        assert {path.suffix for path in files(home)}.isdisjoint({".part", ".draft"})
        if ended:
            break
    assert 1 < moment < 29


@on_linux
@pytest.mark.parametrize("prepare", [to_add, to_back_up, to_restore])
def test_a_full_disk_gives_an_error_and_changes_nothing(store, home, prepare):
    import resource

    work = prepared(store, prepare)
    before = files(home)

    def on_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (PAGE, PAGE))
        with pytest.raises(StorageError, match="disk is full"):
            work()

    assert in_a_child(on_a_full_disk)
    assert files(home) == before
