"""A home folder of the first release opens whole. tests/fixtures/README.md describes it."""

import csv
import json
import shutil
from pathlib import Path

import pytest
from boards import mines
from PySide6.QtWidgets import QTableView

from demine.engine import Rules
from demine.engine.ranking import is_ranked, unranked_by
from demine.engine.record import Aid
from demine.engine.sharing import board_code, read_board
from demine.storage.history.export import export_csv

FROZEN = Path(__file__).parents[1] / "fixtures" / "version-1-full"
EXPECTED = json.loads((FROZEN / "expected.json").read_text("utf-8"))
GAMES = EXPECTED["games"]
TWINS = {game["id"] for name, game in GAMES.items() if name.startswith("twin")}


@pytest.fixture
def player(launch, home):
    shutil.copytree(FROZEN / "home", home)
    return launch()


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_every_game_has_its_row(player, tmp_path):
    export_csv(player.history.all_entries(), tmp_path / "export.csv")
    rows = read_csv(tmp_path / "export.csv")
    for row, old in zip(rows, read_csv(FROZEN / "export.csv"), strict=True):
        if old["id"] in TWINS:
            old |= {"ranked": "0", "aids": "retry"}
        elif old["outcome"] == "unfinished":  # It can still be won ranked, so its seed is a secret.
            old["seed"] = ""
        assert {column: row[column] for column in old} == old


def test_every_game_has_its_record(player):
    resumable = {entry.id: entry.resumable for entry in player.history.all_entries()}
    for name, old in GAMES.items():
        game = player.history.game(old["id"])
        assert game.status == old["status"], name
        assert board_code(game) == old["code"], name
        assert game.position.opened == old["opened"], name
        assert game.position.flags == old["flags"], name
        assert game.position.damage == old["damage"], name
        assert len(game.record.track) == old["points"], name
        assert len(game.record.log) == old["moves"] + (old["id"] in TWINS), name
        assert resumable[old["id"]] == old["resumable"], name


def test_only_the_twins_lose_their_ranking(player):
    for name, old in GAMES.items():
        if old["status"] == "playing" and "undone" not in name:
            reasons = unranked_by(player.history.game(old["id"]))
            assert reasons == ([Aid.RETRY] if old["id"] in TWINS else []), name


def test_every_board_code_names_its_game_s_board(player):
    for name, old in GAMES.items():
        game, pasted = player.history.game(old["id"]), read_board(old["code"], Rules(9, 9, 10))
        assert pasted.rules == game.rules, name
        assert pasted.layout == game.layout, name
        assert pasted.start == game.start, name


def test_the_history_lists_every_game(player):
    dialog = player.open("history")
    [table] = [table for table in dialog.findChildren(QTableView) if table.isVisible()]
    assert table.model().rowCount() == len(GAMES)


def test_the_leaderboards_are_as_they_were(player):
    boards = {Rules(**board["rules"]): board["leaders"] for board in EXPECTED["leaderboards"]}
    assert set(player.history.tables()) == set(boards)
    for rules, names in boards.items():
        leaders = [entry.id for entry in player.history.leaders(rules)]
        assert leaders == [GAMES[name]["id"] for name in names]


def test_the_autosaved_game_goes_on_ranked(player):
    old = EXPECTED["autosave"]
    assert player.game.record.id == old["id"]
    assert player.rows() == old["position"].split()
    assert player.game.elapsed == old["ms"]
    assert board_code(player.game) == old["code"]
    player.keys("P")
    player.clear_the_board()
    assert player.stored()[-1] == "won"
    assert [entry.id for entry in player.history.leaders(player.game.rules)] == [old["id"]]


def test_the_game_that_was_left_last_comes_back_ranked(player):
    player.choose("back")
    assert player.game.record.id == GAMES["left last"]["id"]
    assert is_ranked(player.game)


def test_the_slot_loads(player):
    player.choose("load")
    assert player.rows() == EXPECTED["slot"]["position"].split()
    assert board_code(player.game) == EXPECTED["slot"]["code"]


def test_the_preferences_are_kept(player):
    now = player.window.settings.now
    assert now.player == "Zoë"
    assert now.theme == "dark"
    assert now.square_size == 20
    assert now.question_marks
    assert not now.left_chords
    assert now.hits == "any"
    assert now.rules == Rules(16, 16, 40, lives=1)
    assert now.classic_keys == {"flag": ["X", "Ctrl+;"], "hint": []}
    assert now.blackjack_keys == {"guess": ["Y"]}
    assert now.replay_keys == {"play": ["U"]}


def test_a_changed_key_works_and_the_one_that_it_replaced_does_not(player):
    player.keys("P")
    player.walk_to(mines(player.game)[0])
    flags = player.game.position.flags
    player.keys("F")
    assert player.game.position.flags == flags
    player.keys("X")
    assert player.game.position.flags == flags + 1


def test_nothing_is_reported_or_set_aside(player, home, capsys):
    player.choose("load")
    player.open("statistics")
    player.window.close()
    assert capsys.readouterr().err == ""
    assert list(home.rglob("*.damaged-*")) == []
