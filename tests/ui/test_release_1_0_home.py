"""A home folder of release 1.0 opens whole. tests/fixtures/README.md describes it."""

import csv
import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from demine.engine import Rules
from demine.engine.ranking import is_ranked, unranked_by
from demine.engine.record import Aid
from demine.engine.sharing import board_code, read_board
from demine.engine.stored_rules import leaderboard_key
from demine.storage.history import History
from demine.storage.history.export import export_csv
from demine.storage.progress import ProgressStore
from demine.ui.settings.file import PreferenceFile

FROZEN = Path(__file__).parents[1] / "fixtures" / "release-1.0"
EXPECTED = json.loads((FROZEN / "expected.json").read_text("utf-8"))
GAMES = EXPECTED["games"]


@pytest.fixture(autouse=True)
def frozen(home):
    shutil.copytree(FROZEN / "home", home)


@pytest.fixture
def history(home):
    return History(home / "history.sqlite")


@pytest.fixture
def player(launch):
    return launch(language="en", save_wins=False, pause_unfocused=False)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_game_has_its_row(history, tmp_path):
    export_csv(history.all_entries(), tmp_path / "export.csv")
    rows = read_csv(tmp_path / "export.csv")
    for row, old in zip(rows, read_csv(FROZEN / "export.csv"), strict=True):
        assert {column: row[column] for column in old} == old


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_its_record(history, name):
    old = GAMES[name]
    game = history.game(old["id"])
    assert leaderboard_key(game.rules) == old["rules"]
    assert game.status == old["status"]
    assert game.position.opened == old["opened"]
    assert game.position.flags == old["flags"]


@pytest.mark.parametrize("name", GAMES)
def test_every_board_code_names_its_games_board(history, name):
    game = history.game(GAMES[name]["id"])
    shared = read_board(GAMES[name]["code"], Rules(2, 2, 1))
    assert shared.rules == game.rules
    assert shared.layout == game.layout
    assert shared.start == game.start


def test_a_backup_brings_back_all_but_the_deleted_game(history, home):
    older = home / "backups" / "history-1.sqlite"
    ids = {entry.id for entry in History(older, look_only=True).all_entries()}
    assert EXPECTED["deleted"] in ids
    history.path.unlink()
    (home / "backups" / "history-2.sqlite").unlink()
    assert {entry.id for entry in history.all_entries()} == ids - {EXPECTED["deleted"]}


def test_every_preference_is_kept(home):
    errors = []
    found = PreferenceFile(home / "demine.ini", errors.append).load()._asdict()
    old = EXPECTED["preferences"] | {"board": Rules(12, 9, 20), "my_names": ("Ann", "Zoë")}
    assert errors == []
    assert {name: found[name] for name in old} == old


def test_the_progress_in_learn_is_kept(home):
    stored, old = ProgressStore(home / "progress.sqlite").load(), EXPECTED["progress"]
    assert sorted(stored.lessons) == old["lessons"]
    assert [answer._asdict() for answer in stored.answers] == old["answers"]
    assert [mistake._asdict() for mistake in stored.mistakes] == old["mistakes"]


def test_the_answers_come_back_from_their_backup(home):
    (home / "progress.sqlite").unlink()
    answers = ProgressStore(home / "progress.sqlite").load().answers
    assert [answer._asdict() for answer in answers] == EXPECTED["progress"]["answers"]


def test_the_autosaved_game_goes_on_ranked_and_nothing_is_reported(player, capsys):
    old = EXPECTED["autosave"]
    assert player.game.record.id == old["id"]
    assert board_code(player.game) == old["code"]
    assert player.game.position.opened == old["opened"]
    assert is_ranked(player.game)
    assert player.controller.paused
    assert capsys.readouterr().err == ""


def test_the_mark_that_waited_reaches_its_game(player):
    game = player.history.game(GAMES["left, then peeked at"]["id"])
    assert unranked_by(game) == [Aid.PEEK]


def test_the_slot_loads(player):
    player.choose("load")
    assert board_code(player.game) == EXPECTED["slot"]


def test_the_days_result_is_kept(player):
    player.persistence.daily.file.load()
    day = player.persistence.daily.file.days[date(2027, 1, 4)]
    assert day.game == GAMES["daily"]["id"]
    assert day.counts
