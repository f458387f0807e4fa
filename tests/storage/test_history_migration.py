import json
import shutil
import sqlite3
import zlib

import pytest
from storage.histories import (
    FIRST_RELEASE,
    VARIANTS,
    dealt,
    files,
    fill,
    finish,
    first_version,
    ids,
    many,
    sql,
)

from demine.engine import Game, Rules
from demine.engine.record import Aid
from demine.engine.sharing import board_code, read_board
from demine.formats import native
from demine.storage.errors import StorageError
from demine.storage.history import migrations
from demine.storage.history.database import opened
from demine.storage.marks import Marks


def version_of(path):
    with opened(path) as db:
        return migrations.version_of(db)


def add_notes(db, autosaves):
    db.execute("ALTER TABLE games ADD COLUMN note TEXT")
    db.execute("UPDATE games SET player = upper(player)")


@pytest.fixture
def add_step(monkeypatch):
    return lambda step: monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])


def test_a_throw_away_step_runs_once_after_a_backup(history, add_step, repairs):
    fill(history, 0, 2)
    version = version_of(history.path)
    add_step(add_notes)
    fill(history, 2, 3)
    assert [entry.player for entry in history.all_entries()] == ["PLAYER 0", "PLAYER 1", "Player 2"]
    assert version_of(history.path) == version + 1
    assert [version_of(backup) for backup in history.file.backups.paths()] == [version]
    assert repairs == []


def test_a_repair_takes_an_older_backup_through_every_step(history, add_step):
    first_version(history.path, many(0, 2))
    add_step(add_notes)
    history.upkeep()
    history.path.unlink()
    assert [entry.player for entry in history.all_entries()] == ["PLAYER 0", "PLAYER 1"]


def test_a_step_that_fails_leaves_the_history_as_it_was(history, add_step):
    fill(history, 0, 2)
    before = history.path.read_bytes()
    add_step(lambda db, autosaves: (add_notes(db, autosaves), db.execute("NONSENSE")))
    for _ in range(2):
        with pytest.raises(sqlite3.OperationalError):
            history.tables()
    assert history.path.read_bytes() == before
    assert len(history.file.backups.paths()) == 1


def test_a_newer_history_is_left_as_it_is(history):
    sql(history.path, "CREATE TABLE future (x); PRAGMA user_version = 99")
    before = history.path.read_bytes()
    for action in (history.tables, history.upkeep, history.back_up, lambda: fill(history, 0, 1)):
        with pytest.raises(StorageError, match="newer version"):
            action()
    assert [file.read_bytes() for file in history.path.parent.iterdir()] == [before]


def test_in_the_first_release_s_home_exactly_the_twins_are_marked(history, repairs):
    shutil.copytree(FIRST_RELEASE / "home", history.path.parent)
    games = json.loads((FIRST_RELEASE / "expected.json").read_text("utf-8"))["games"]
    twins = {game["id"] for name, game in games.items() if name.startswith("twin")}
    unfinished = [entry for entry in history.all_entries() if entry.outcome == "unfinished"]
    assert twins
    assert {entry.id for entry in unfinished if Aid.RETRY in entry.aids} == twins
    assert Marks(history.path.with_name("autosave")).ids() == set()
    assert repairs == []


def loaded(game):
    copy = native.decode(native.encode(game))
    copy.adopt()
    return copy


def with_lives(game):
    return read_board("1@3,3", Rules(9, 9, 10, lives=3))


def pasted(game):
    return read_board(board_code(game), game.rules)


@pytest.mark.parametrize("again", [Game.again, pasted, loaded, with_lives])
def test_an_unfinished_game_whose_mines_were_played_again_is_unranked(history, again):
    twin, single, ended = dealt(1), dealt(2), dealt(3, "won")
    games = [twin, single, ended, finish(again(twin), "lost"), finish(ended.again(), "won")]
    first_version(history.path, [(game, now) for now, game in enumerate(games)])
    entries = list(history.all_entries())
    assert [entry.ranked for entry in entries[:3]] == [False, True, True]
    assert entries[0].aids == (Aid.RETRY,)
    assert history.game(twin.record.id).aids == [Aid.RETRY]
    assert history.last_left(5)[-2:] == [single.record.id, twin.record.id]


def autosave(folder, game, encoding):
    folder.mkdir(exist_ok=True)
    value = json.dumps(json.dumps(native.to_data(game), separators=(",", ":")))
    text = f"[General]\r\nfiled=0\r\ngame = {value}\r\nversion=1\r\n"
    (folder / f"{game.record.id}.ini").write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_twin_may_be_an_autosave_on_either_side(history, encoding):
    stored, autosaved, resumed = dealt(1), dealt(2), dealt(3)
    first_version(history.path, [(stored, 1), (resumed, 2), (finish(pasted(autosaved), "won"), 3)])
    folder = history.path.with_name("autosave")
    for game in (stored.again(), autosaved, resumed):
        autosave(folder, game, encoding)
    (folder / "bad.ini").write_text('game="{"')
    assert [entry.ranked for entry in history.all_entries()] == [False, True, False]
    assert Marks(folder).ids() == {autosaved.record.id}
    assert Marks(folder).of(autosaved.record.id) == [Aid.RETRY]


def test_the_first_release_s_own_autosave_is_read(history):
    shutil.copytree(FIRST_RELEASE / "home" / "autosave", history.path.with_name("autosave"))
    saved = json.loads((FIRST_RELEASE / "expected.json").read_text("utf-8"))["autosave"]
    first_version(history.path, [(finish(read_board(saved["code"], None), "won"), 1)])
    history.upkeep()
    assert Marks(history.path.with_name("autosave")).ids() == {saved["id"]}


@pytest.mark.parametrize("table", ["boards", "games"])
def test_twins_are_found_even_if_only_their_records_are_left(history, table):
    twin, single = dealt(1), dealt(2)
    first_version(history.path, [(twin, 1), (single, 2), (finish(twin.again(), "won"), 3)])
    sql(history.path, f"DROP TABLE {table}")
    ranked = {entry.id: entry.ranked for entry in history.all_entries()}
    assert not ranked[twin.record.id]
    assert ranked[single.record.id]


def test_without_room_for_a_backup_an_old_history_waits(history, monkeypatch):
    first_version(history.path, many(0, 2))
    before, usage = files(history.path.parent), shutil.disk_usage(history.path)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=100_000))
        with pytest.raises(StorageError, match="disk is full"):
            history.upkeep()
    assert files(history.path.parent) == before
    assert len(ids(history)) == 2


def test_a_game_under_a_newer_rule_is_not_repaired_away(history):
    [game] = fill(history, 0, 1)
    data = native.to_data(game) | {"version": 99}
    data["rules"]["hexagons"] = True
    record = zlib.compress(json.dumps(data).encode()).hex()
    sql(history.path, f"UPDATE records SET record = x'{record}'")
    sql(history.path, "UPDATE boards SET key = key || ' hexagons=true'")
    before = files(history.path.parent)
    with pytest.raises(StorageError, match="newer version"):
        history.tables()
    assert files(history.path.parent) == before


def test_an_impossible_board_of_the_first_version_is_found_again_in_its_records(history):
    first_version(history.path, many(0, 3))
    sql(history.path, "UPDATE boards SET mines = 0")
    assert [entry.rules for entry in history.all_entries()] == VARIANTS
