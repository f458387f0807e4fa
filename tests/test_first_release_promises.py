"""Programs that were written against the first release keep working."""

import csv
import doctest
import importlib
import json
from pathlib import Path

import pytest

import demine
from demine.cli.games import game_of
from demine.cli.options import make_parser
from demine.engine.sharing import board_code
from demine.solver import deal_without_guessing
from demine.storage.history.export import COLUMNS

TESTS = Path(__file__).parent
FROZEN = TESTS / "fixtures" / "version-1-promises"
COMMAND_LINE = json.loads((FROZEN / "command-line.json").read_text("utf-8"))
PUBLIC = {
    "demine": "run",
    "demine.engine": "Game Hits Layout Logic Position Rules Status",
    "demine.formats": "FormatError read write",
    "demine.solver": "DealError best_move daily_game deal_without_guessing hint odds reveal_fairly",
    "demine.trainer": "PATTERNS puzzle puzzles_from",
}


def test_the_examples_of_its_library_page_run():
    outcome = doctest.testfile(str(FROZEN / "library.txt"), False, encoding="utf-8")
    assert outcome.attempted > 20
    assert outcome.failed == 0


@pytest.mark.parametrize("package", PUBLIC)
def test_no_public_name_comes_or_goes_by_accident(package):
    assert importlib.import_module(package).__all__ == PUBLIC[package].split()


def test_every_flag_is_still_there():
    words = make_parser().format_help().replace(",", " ").split()
    assert set(COMMAND_LINE["flags"]) - set(words) == set()


@pytest.mark.parametrize("arguments", COMMAND_LINE["boards"])
def test_flags_and_seeds_give_the_same_board(arguments):
    game = game_of(make_parser().parse_intermixed_args(arguments.split()))
    if game.rules.no_guess:
        layout = deal_without_guessing(game.rules, start=game.start, seed=game.record.seed)
        game.place(layout, start=game.start)
    assert board_code(game) == COMMAND_LINE["boards"][arguments]


@pytest.mark.parametrize("old", COMMAND_LINE["stats"], ids=lambda old: old["file"])
def test_stats_has_every_key_with_the_same_value(old, capsys, monkeypatch):
    monkeypatch.chdir(TESTS)
    assert demine.run(["--stats", old["file"]]) == 0
    now = json.loads(capsys.readouterr().out)
    assert {key: now[key] for key in old} == old


def test_new_columns_of_the_csv_come_after_the_old_ones():
    with (TESTS / "fixtures/version-1-full/export.csv").open(encoding="utf-8-sig") as file:
        old = tuple(next(csv.reader(file)))
    assert COLUMNS[: len(old)] == old
