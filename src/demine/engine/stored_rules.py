"""The one table from which every stored form of `Rules` comes.

Those forms are the `rules` of a saved game, a board code, and the key of a leaderboard. A new
rule needs a field of `Rules` and a line in `TABLE`. Its default must mean "as before", because
it is what a stored game has that does not name the rule.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields, replace
from typing import Any, NamedTuple

from demine.engine.rules import Rules


class StoredRule(NamedTuple):
    name: str  # A field of `Rules`. Files and keys hold the name, so it can never change.
    saved_game: int = 1  # the first version of saved games that can hold it
    board_code: int = 1  # the first version of board codes that can hold it
    own_leaderboard: bool = True
    # Where a release first allows two older rules together, a further line gives the versions
    # that the pair needs. Without it, older releases would take such a game for a damaged one.
    together_with: str | None = None


TABLE = (
    StoredRule("width"),
    StoredRule("height"),
    StoredRule("mines"),
    StoredRule("lives"),
    StoredRule("blackjack"),
    StoredRule("hits", own_leaderboard=False),
    StoredRule("no_guess"),
    StoredRule("auto_flag", saved_game=2, board_code=2),
    StoredRule("fair", saved_game=2, board_code=2),
    StoredRule("logic", saved_game=2, board_code=2),
    StoredRule("opening", saved_game=2, board_code=2),
    StoredRule("no_guess", saved_game=2, board_code=2, together_with="blackjack"),
)

_DEFAULTS: dict[str, Any] = {f.name: f.default for f in fields(Rules) if f.default is not MISSING}
_KEY = re.compile(r"([0-9]+)x([0-9]+)x([0-9]+)(.*)")


def lines_in_use(rules: Rules) -> list[StoredRule]:
    """Return the lines of the table for the rules that are not at their default."""
    return [
        line
        for line in TABLE
        if _is_set(rules, line.name) and _is_set(rules, line.together_with or line.name)
    ]


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """Return the `rules` of a saved game. The first release needs exactly the rules it knows."""
    return {
        line.name: getattr(rules, line.name)
        for line in TABLE
        if line.saved_game == 1 or _is_set(rules, line.name)
    }


def rules_from_data(data: Mapping[str, Any]) -> Rules:
    """Raise ValueError for an unknown rule too: without it, this would be another game."""
    known = [line.name for line in TABLE]
    for name in data:
        if name not in known:
            raise ValueError(f"there is no rule called {name!r}")
    for name in known:
        if name not in data and name not in _DEFAULTS:
            raise ValueError(f"the rule {name!r} is missing")
    return Rules(**data)


def options_to_text(rules: Rules, names: Iterable[str]) -> str:
    """Write those of the named rules that are not at their default: `lives=3 no_guess=true`."""
    options = []
    for name in sorted(set(names)):
        if _is_set(rules, name):
            value = getattr(rules, name)
            options.append(f"{name}={str(value).lower() if isinstance(value, bool) else value}")
    return " ".join(options)


def options_from_text(text: str) -> dict[str, Any]:
    """Read what `options_to_text` wrote. `rules_from_data` checks the names and the values."""
    options: dict[str, Any] = {}
    for option in text.split():
        name, _, word = option.partition("=")
        if isinstance(_DEFAULTS.get(name), bool):
            options[name] = {"true": True, "false": False}.get(word, word)
        else:
            options[name] = int(word) if isinstance(_DEFAULTS.get(name), int) else word
    return options


def table_of(rules: Rules) -> Rules:
    """Return the rules that stand for the leaderboard on which these are ranked."""
    shared = {line.name: _DEFAULTS[line.name] for line in TABLE if not line.own_leaderboard}
    return replace(rules, **shared)


def leaderboard_key(rules: Rules) -> str:
    """Name the leaderboard of these rules for good: `30x16x99`, or `9x9x10 lives=3`."""
    options = options_to_text(table_of(rules), _DEFAULTS)
    return f"{rules.width}x{rules.height}x{rules.mines} {options}".rstrip()


def rules_of_key(key: str) -> Rules:
    """Return the rules that stand for a leaderboard. Raise ValueError if this is no key."""
    if match := _KEY.fullmatch(key):
        board = {"width": int(match[1]), "height": int(match[2]), "mines": int(match[3])}
        rules = rules_from_data(options_from_text(match[4]) | board)
        if leaderboard_key(rules) == key:  # A leaderboard has only one spelling.
            return rules
    raise ValueError(f"{key!r} is not the key of a leaderboard")


def _is_set(rules: Rules, name: str) -> bool:
    return bool(getattr(rules, name) != _DEFAULTS.get(name))
