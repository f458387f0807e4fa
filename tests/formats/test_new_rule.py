"""A new rule is a field of `Rules` and a line in the table. A copy of the source gets some."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import demine
from demine.engine import Game, Layout, Rules
from demine.engine.sharing import SharingError, board_code, read_board
from demine.engine.stored_rules import leaderboard_key, rules_of_key
from demine.formats import FormatError, native

EDITS = {
    "rules.py": {
        "    _: KW_ONLY\n": """    _: KW_ONLY
    hexagons: bool = False
    edges: bool = True
    weather: str = StrEnum("Weather", "fine fog")("fine")
""",
        "elif self.lives:": "elif False:",
    },
    "stored_rules.py": {
        "TABLE = (\n": """TABLE = (
    StoredRule("hexagons", saved_game=90, board_code=80),
    StoredRule("edges", saved_game=90, board_code=80),
    StoredRule("weather", saved_game=91, board_code=81),
    StoredRule("lives", together_with="blackjack", saved_game=92, board_code=82),
"""
    },
}
# The rules that are not at their default, and the versions of the saved game and of the code.
NEW = [
    ({"hexagons": True}, 90, 80),
    ({"edges": False, "lives": 2}, 90, 80),
    ({"weather": "fog", "hexagons": True, "blackjack": True}, 91, 81),
    ({"lives": 1, "blackjack": True}, 92, 82),
]
OLD = [{}, {"lives": 3, "no_guess": True}, {"blackjack": True, "hits": "any"}]
ROWS = ["*...", "..*."]
WRITE_AND_READ = """
import json, sys
from demine.engine import Game, Layout, Rules, sharing, stored_rules
from demine.formats import native

rows, options = json.load(sys.stdin)
game = Game(Rules(4, 2, 2, **options), layout=Layout.from_rows(rows))
game.record.id = "0" * 32
save, code = native.encode(game), sharing.board_code(game)
key = stored_rules.leaderboard_key(game.rules)
assert native.decode(save).record == game.record
assert sharing.read_board(code + " and more", None).rules == game.rules
assert sharing.read_board(code, None).layout == game.layout
assert stored_rules.rules_of_key(key) == stored_rules.table_of(game.rules)
print(json.dumps({"save": save.decode(), "code": code, "key": key}))
"""


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    """Return a function that stores a game in all three forms, and checks that each reads back."""
    folder = tmp_path_factory.mktemp("later")
    unneeded = shutil.ignore_patterns("ui", "_data", "__pycache__")
    shutil.copytree(Path(demine.__file__).parent, folder / "demine", ignore=unneeded)
    for name, edits in EDITS.items():
        path = folder / "demine" / "engine" / name
        source = path.read_text("utf-8")
        for old, new in edits.items():
            assert source.count(old) == 1
            source = source.replace(old, new)
        path.write_text(source, "utf-8")

    def stored_forms(options):
        done = subprocess.run(
            [sys.executable, "-c", WRITE_AND_READ],
            input=json.dumps([ROWS, options]),
            env=os.environ | {"PYTHONPATH": str(folder)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return stored_forms


@pytest.mark.parametrize("options", OLD)
def test_new_rules_change_no_stored_form_of_the_old_ones(later_release, options):
    game = Game(Rules(4, 2, 2, **options), layout=Layout.from_rows(ROWS))
    game.record.id = "0" * 32
    later = later_release(options)
    assert json.loads(later["save"]) == native.to_data(game)
    assert later["code"] == board_code(game)
    assert later["key"] == leaderboard_key(game.rules)


@pytest.mark.parametrize(("options", "save_version", "code_version"), NEW)
def test_a_new_rule_reads_back_and_is_newer_to_this_release(
    later_release, options, save_version, code_version
):
    later = later_release(options)
    assert json.loads(later["save"])["version"] == save_version
    assert later["code"].startswith(f"DEMINE{code_version}-")
    with pytest.raises(FormatError, match="newer version"):
        native.decode(later["save"].encode())
    with pytest.raises(SharingError, match="newer version"):
        read_board(later["code"], Rules(9, 9, 10))
    with pytest.raises(ValueError, match=r"no rule called|instead of lives"):
        rules_of_key(later["key"])
