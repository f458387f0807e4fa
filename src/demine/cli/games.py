"""From the flags to the game that they ask for."""

import argparse
import re
from dataclasses import replace
from os.path import lexists
from pathlib import Path

from demine.cli.output import cannot
from demine.engine import Game, Hits, Logic, Position, Rules
from demine.engine.record import Aid
from demine.engine.rules import FIRST_RULES, PRESETS
from demine.languages import LANGUAGES, language_of

_NUMBER = re.compile(r"\s*[+-]?\d{1,100}\s*")
_RULE_OPTIONS = ("lives", "fair", "no_guess", "logic", "no_opening", "blackjack", "hits", "seed")


def preferences_of(options: argparse.Namespace) -> dict[str, str]:
    if options.language is None:
        return {}
    if not (language := language_of(options.language)):
        known = ", ".join(LANGUAGES)
        raise ValueError(f"there is no language {options.language!r}; there are {known}")
    return {"language": language}


def game_of(options: argparse.Namespace) -> Game | Position | None:
    """Return what the options ask for; None if they leave that to the player."""
    if options.daily or options.learn:
        _check_that_it_stands_alone(options)
        return None
    if _names_a_file(options):
        return _saved_game(options)
    if len(names := [word for word in options.board if _is_file_name(word)]) > 1:
        raise ValueError(f"only one file can be opened at a time, and {len(names)} were given")
    rules = _rules(options)
    if options.seed is None:
        # Autoplay gets a new game: it would spoil the one that is waiting to be resumed.
        return Game(rules or FIRST_RULES) if rules or options.autoplay else None

    from demine.engine.sharing import read_board
    from demine.formats.files import is_game_id, parse_text

    if is_game_id(options.seed):
        game = parse_text(options.seed).game
        game.adopt()
    else:
        game = read_board(options.seed, rules or FIRST_RULES)
    if rules and game.rules != rules:
        raise ValueError("the board code brings its own rules, and the other options differ")
    return game


def rules_asked_for(options: argparse.Namespace) -> Rules | None:
    """Return the rules that the flags choose, or None if a file or a board code sets them."""
    return None if _names_a_file(options) else _rules(options)


def _rule_flags(options: argparse.Namespace) -> list[str]:
    """Return the flags that were given and that choose a board or its rules."""
    given = [name for name in _RULE_OPTIONS if getattr(options, name) not in (None, False)]
    return [f"--{name.replace('_', '-')}" for name in (*(options.presets or ()), *given)]


def _check_that_it_stands_alone(options: argparse.Namespace) -> None:
    flag = "--learn" if options.learn else "--daily"
    others = [*_rule_flags(options), *map(repr, options.board)]
    if options.learn:
        others += ["--daily"] * options.daily + ["--autoplay"] * options.autoplay
    if others:
        raise ValueError(f"{flag} brings its own board, and cannot be used with {others[0]}")


def _names_a_file(options: argparse.Namespace) -> bool:
    return len(options.board) == 1 and not _NUMBER.fullmatch(options.board[0])


def _saved_game(options: argparse.Namespace) -> Game | Position:
    """Load a file. A game to play on becomes the player's own; a replay is left as it is."""
    from demine.formats.positions import load_any_argument

    [path] = options.board
    if _rule_flags(options):
        raise ValueError(f"{path!r} is taken for a file, which brings its own board and rules")
    try:
        opened = load_any_argument(path)
        if isinstance(opened, Position):
            return _checked(opened, options.autoplay)
    except (ValueError, OSError) as error:
        raise ValueError(cannot("open", path, error)) from None
    if not opened.is_for_watching:
        opened.game.adopt()
    elif options.autoplay:
        return opened.game.again(Aid.LOAD)
    return opened.game


def _checked(position: Position, autoplay: bool) -> Position:
    from demine.solver import odds

    if autoplay:
        raise ValueError("--autoplay cannot play a position whose mines are not known")
    odds(position)  # It raises if no layout fits.
    return position


def _is_file_name(word: str) -> bool:
    return not _NUMBER.fullmatch(word) and (Path(word).suffix[1:].isalpha() or lexists(word))


def _rules(options: argparse.Namespace) -> Rules | None:
    rules = _board(options)
    if options.lives is not None:
        rules = rules or FIRST_RULES
        if rules.blackjack:
            raise ValueError("--lives cannot be used with Blackjack, which has points instead")
        rules = replace(rules, lives=_number("--lives", options.lives))
    if options.no_guess or options.logic:
        rules = replace(rules or FIRST_RULES, no_guess=True, logic=options.logic or Logic.ANY)
    if options.fair:
        rules = replace(rules or FIRST_RULES, fair=True)
    if options.no_opening:
        rules = replace(rules or FIRST_RULES, opening=False)
    if options.hits:
        if not (rules and rules.blackjack):
            raise ValueError("--hits needs Blackjack: add --blackjack or one of the decks")
        rules = replace(rules, hits=Hits(options.hits))
    return rules


def _board(options: argparse.Namespace) -> Rules | None:
    presets = list(dict.fromkeys(options.presets or []))
    if len(presets) > 1:
        raise ValueError(f"--{presets[0]} and --{presets[1]} are two presets: choose one")
    if options.board:
        if presets:
            raise ValueError(f"--{presets[0]} is a preset, and cannot be used with dimensions")
        if len(options.board) != 3:
            given = " ".join(options.board)
            raise ValueError(f"a board takes three numbers, WIDTH HEIGHT MINES, not {given!r}")
        width, height, mines = map(_number, ("WIDTH", "HEIGHT", "MINES"), options.board)
        return Rules(width, height, mines, blackjack=options.blackjack)
    if not presets:
        return PRESETS["half-deck"] if options.blackjack else None
    if options.blackjack and not PRESETS[presets[0]].blackjack:
        raise ValueError(f"--{presets[0]} is a classic preset, and cannot be used with --blackjack")
    return PRESETS[presets[0]]


def _number(name: str, text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{name} must be a whole number, not {text!r}")
    return int(text)
