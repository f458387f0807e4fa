"""Each page of a history goes bad in turn, and it is cut at many lengths."""

import os
import random

import pytest
from storage.histories import (
    PAGE,
    RULES,
    copy_of,
    dealt,
    fill,
    finish,
    first_version,
    ids,
    many,
    overwrite,
    played,
    record_of,
    sql,
)

from demine.engine.record import Aid
from demine.storage.history import History
from demine.storage.history.database import opened
from demine.storage.history.repair.pages import leaf_rows
from demine.storage.history.repair.rebuild import Repair

BACKED_UP, STORED = 32, 48


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A history with interior and overflow pages, and with games that came after its backup."""
    history = History(tmp_path_factory.mktemp("sound") / "history.sqlite")
    fill(history, 0, BACKED_UP)
    history.back_up()
    fill(history, BACKED_UP, STORED)
    assert {0, 5, 10, 13} <= set(history.path.read_bytes()[PAGE::PAGE])
    return history


def bad_pages(path):
    dice = random.Random(1)
    for start in range(0, path.stat().st_size, PAGE):
        yield start, bytes(PAGE)
        yield start, dice.randbytes(PAGE)


def listed(history):
    """Return the entries. Whether a game can be taken up depends on its record too."""
    return [entry._replace(resumable=None) for entry in history.all_entries()]


def test_no_bad_page_costs_a_result_nor_a_record_from_before_the_backup(sound, tmp_path):
    entries, games = listed(sound), [game for game, _ in many(0, STORED)]
    texts = dict(sound.file.read(lambda db: db.execute("SELECT * FROM records").fetchall()))
    for start, data in bad_pages(sound.path):
        repairs = []
        history = copy_of(sound, tmp_path / "copy", repairs.append)
        overwrite(history.path, start, data)
        damaged = history.path.read_bytes()
        history.upkeep(thorough=True)
        history.upkeep(thorough=True)
        assert listed(history) == entries, start
        kept = dict(history.file.read(lambda db: db.execute("SELECT * FROM records").fetchall()))
        assert kept.items() <= texts.items()
        assert kept.keys() >= set(range(1, BACKED_UP + 1)), start
        assert len(kept) > len(games) - 12, start  # Only those that lay on that page are gone.
        [repair] = repairs
        assert repair.kept == STORED
        # Without its schema, the file may have no list of its games.
        has_schema = start == 0 or b"CREATE " in sound.path.read_bytes()[start : start + PAGE]
        assert repair.lost == 0 or (has_schema and repair.lost is None)
        assert repair.damaged_file.read_bytes() == damaged


def test_a_cut_costs_only_later_games_in_the_part_that_is_gone(sound, tmp_path):
    entries, data = listed(sound), sound.path.read_bytes()
    records = sound.file.read(lambda db: db.execute("SELECT * FROM records").fetchall())
    lengths = [0, 1, 99, 100, len(data) - 1, *range(PAGE, len(data), PAGE)]
    for length in lengths + random.Random(1).sample(range(len(data)), 20):
        repairs = []
        history = copy_of(sound, tmp_path / "copy", repairs.append)
        os.truncate(history.path, length)
        found = listed(history)
        assert found[:BACKED_UP] == entries[:BACKED_UP], length
        readable = {entries[number - 1].id for number, blob in records if blob in data[:length]}
        assert readable <= {entry.id for entry in found}, length
        [repair] = repairs
        assert repair.kept == len(found)
        assert repair.lost in (None, STORED - len(found))


def test_a_first_version_without_a_backup_loses_no_game_and_gets_no_deleted_one_back(
    history, tmp_path
):
    first_version(history.path, many(0, 60))
    sql(
        history.path,
        "PRAGMA secure_delete = OFF; PRAGMA foreign_keys = ON; DELETE FROM games WHERE number > 30",
    )
    with opened(history.path) as db:
        assert db.execute("PRAGMA freelist_count").fetchone()[0] > 2
    entries = listed(copy_of(history, tmp_path / "copy"))
    for start, data in bad_pages(history.path):
        copy = copy_of(history, tmp_path / "copy")
        overwrite(copy.path, start, data)
        assert listed(copy) == entries, start


def test_scattered_bad_bytes_never_cost_a_game(sound, tmp_path):
    dice, everyone = random.Random(2), sorted(ids(sound))
    for _ in range(25):
        history = copy_of(sound, tmp_path / "copy")
        page = dice.randrange(1, sound.path.stat().st_size // PAGE)
        overwrite(history.path, page * PAGE + dice.randrange(24), dice.randbytes(2))
        history.upkeep(thorough=True)
        assert sorted(ids(history)) == everyone


@pytest.mark.parametrize("page_size", [1024, 4096, 8192])
def test_the_pages_are_read_as_sqlite_reads_them(tmp_path, page_size):
    dice, path = random.Random(3), tmp_path / "any.sqlite"
    sql(path, f"PRAGMA page_size = {page_size}; CREATE TABLE t (a, b)")
    values = [None, 0, 1, -1, 1.5, "Zoë", *(sign << bits for bits in range(62) for sign in (1, -1))]
    sizes = [*range(page_size - 45, page_size - 30), *range(0, 3 * page_size, 97)]
    rows = [[dice.choice(values), dice.randbytes(size)] for size in sizes]
    with opened(path) as db:
        db.execute("BEGIN")
        db.executemany("INSERT INTO t VALUES (?, ?)", rows)
        db.commit()
    with path.open("rb") as file:
        assert dict(leaf_rows(file)) == dict(enumerate(rows, 1))


def test_a_missing_history_comes_back_from_its_backup(history, repairs):
    fill(history, 0, 3)
    history.back_up()
    history.path.unlink()
    fill(history, 3, 4)
    assert len(ids(history)) == 4
    assert repairs == [Repair(3, None, None)]


def test_an_emptied_history_does_not_begin_again_in_silence(history, repairs):
    fill(history, 0, 3)
    history.path.write_bytes(b"")
    assert ids(history) == []
    assert repairs == [Repair(0, None, None)]


@pytest.mark.parametrize(
    "script", ["CREATE TABLE games (name)", "PRAGMA application_id = 7; PRAGMA user_version = 7"]
)
def test_each_foreign_file_is_kept_under_a_name_of_its_own(history, repairs, script):
    contents = []
    for number in range(2):
        history.path.unlink(missing_ok=True)
        sql(history.path, f"{script}; CREATE TABLE recipes{number} (name)")
        contents.append(history.path.read_bytes())
        history.store(played("won"))
    assert [repair.damaged_file.read_bytes() for repair in repairs] == contents
    assert history.count(RULES) == 1


@pytest.mark.parametrize(
    ("in_record", "expected"), [("Grace Hopper", "Grace Hopper"), ("root", "Gr\ufffdce Hopper")]
)
def test_one_bad_byte_in_a_name_costs_at_most_a_letter(history, in_record, expected):
    first_version(history.path, [(played("won", player=in_record), 1)])
    sql(history.path, "UPDATE games SET player = 'Grace Hopper'")
    history.path.write_bytes(history.path.read_bytes().replace(b"Grace", b"Gr\xffce"))
    assert [entry.player for entry in history.leaders(RULES)] == [expected]


def test_a_bad_byte_in_an_id_does_not_double_its_game(history):
    [game] = fill(history, 0, 1)
    history.back_up()
    id_ = game.record.id.encode()
    history.path.write_bytes(history.path.read_bytes().replace(id_, id_[::-1], 1))
    history.upkeep(thorough=True)
    assert ids(history) == [game.record.id]


def lose(history, *tables):
    """Zero the one page of each of these tables."""
    with opened(history.path) as db:
        pages = dict(db.execute("SELECT name, rootpage FROM sqlite_master").fetchall())
    for table in tables:
        overwrite(history.path, (pages[table] - 1) * PAGE, bytes(PAGE))
    history.upkeep(thorough=True)


@pytest.fixture
def changed(history):
    """Games that have changed since the backup, each in another way."""
    games = dealt(1, "won"), dealt(2), dealt(3), dealt(4), dealt(5)
    renamed, ended, marked, resumed, played_on = games
    for now, game in enumerate(games):
        history.store(game, now)
    history.back_up()
    history.rename(renamed.record.id, "Ada")
    history.store(renamed, 7)
    history.store(finish(ended, "lost"), 8)
    history.mark(marked.record.id, Aid.PEEK)
    history.mark_resumed(resumed.record.id)
    played_on.mark(0, 0, ms=5000)
    history.store(played_on, 9)
    return [game.record.id for game in games]


@pytest.mark.parametrize("table", ["boards", "games", "by_date"])
def test_the_later_state_of_a_game_wins(history, changed, table):
    entries, order = list(history.all_entries()), history.last_left(9)
    records = [record_of(history, id_) for id_ in changed]
    lose(history, table)
    assert list(history.all_entries()) == entries
    assert history.last_left(9) == order
    assert [record_of(history, id_) for id_ in changed] == records


def test_an_older_record_takes_back_no_result_and_no_mark(history, changed):
    renamed, ended, marked, resumed, played_on = changed
    lose(history, "records")
    assert history.game(renamed).record.player == "Ada"
    assert {entry.id: entry.outcome for entry in history.all_entries()}[ended] == "lost"
    assert record_of(history, ended) is None
    assert history.last_left(9) == [played_on, resumed, marked]
    assert history.game(marked).aids == [Aid.PEEK]
    assert history.game(resumed).aids == []
    assert history.game(played_on).aids == [Aid.UNSAVED]


def test_a_game_that_is_known_to_have_gone_on_does_not_come_back_ranked(history, changed):
    _, ended, _, resumed, _ = changed
    lose(history, "games", "records")
    assert history.game(ended).aids == [Aid.UNSAVED]
    assert history.game(resumed).aids == []


def test_the_games_that_are_lost_are_counted(history, repairs):
    fill(history, 0, 2)
    history.back_up()
    fill(history, 2, 5)
    lose(history, "games", "records")
    [repair] = repairs
    assert "2 games were kept and 3 lost" in str(repair)
    assert str(repair.damaged_file) in str(repair)


def test_a_repair_halfway_through_the_list_neither_doubles_nor_drops_a_game(history, repairs):
    first_version(history.path, [(played("won"), now) for now in range(1010)])
    everyone, entries = ids(history), history.all_entries()
    found = [next(entries).id]
    overwrite(history.path, 0, bytes(PAGE))
    found += [entry.id for entry in entries]
    assert found == everyone
    assert len(repairs) == 1
