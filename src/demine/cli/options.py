"""The flags."""

import argparse
from typing import NoReturn

from demine.engine.rules import MAX_LIVES, MAX_SIDE, PRESETS, Hits, Logic
from demine.languages import LANGUAGES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)  # Left to itself, argparse adds the usage and exits with 2.


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="demine",
        usage="demine [WIDTH HEIGHT MINES | preset | FILE] [options]",
        description="Minesweeper, with classic, lives and Blackjack rules.",
        add_help=False,
        allow_abbrev=False,  # A new flag must not change what an old command line means.
    )
    boards = parser.add_argument_group("boards")
    boards.add_argument(
        "board",
        nargs="*",
        metavar="WIDTH HEIGHT MINES",
        help=f"a custom board, with sides of 1 to {MAX_SIDE}; or a saved game, replay or board",
    )
    for name, rules in PRESETS.items():
        what = "cards (Blackjack)" if rules.blackjack else "mines"
        boards.add_argument(
            f"--{name}",
            dest="presets",
            action="append_const",
            const=name,
            help=f"{rules.width} x {rules.height} with {rules.mines} {what}",
        )
    boards.add_argument("--daily", action="store_true", help="today's board, the same for everyone")
    boards.add_argument("--learn", action="store_true", help="lessons and puzzles")
    add = parser.add_argument_group("rules").add_argument
    add("--lives", metavar="N", help=f"survive N mines, from 0 to {MAX_LIVES}")
    add("--fair", action="store_true", help="a guess that could not be avoided is always safe")
    add("--no-guess", action="store_true", help="deal a board that logic alone can solve")
    add(
        "--logic",
        metavar="GRADE",
        choices=[logic.value for logic in Logic],
        help=f"deal a board without guesses that needs this logic: {', '.join(Logic)}",
    )
    add("--no-opening", action="store_true", help="only the first square is safe, not an area")
    add("--blackjack", action="store_true", help="the mines of a custom board are cards")
    add(
        "--hits",
        choices=[hits.value for hits in Hits],
        help="which opened cards Blackjack forgives, up to 21 points (default: guesses)",
    )
    add("--seed", help="deal from a seed, such as 7 or 7@3,3, or play a board code or a game ID")
    add = parser.add_argument_group("files, with no window").add_argument
    add("--stats", action="store_true", help="print a line of JSON for each FILE")
    add("--export", metavar="OUT", help="convert FILE to .demine, .evf, .mbf, .abf or .txt")
    add("--import", action="store_true", help="add each FILE or folder of replays to the history")
    add("--history", action="store_true", help="print every stored game as CSV")
    add = parser.add_argument_group("other options").add_argument
    add(
        "--autoplay", action="store_true", help="let the solver play; with --screenshot, to the end"
    )
    add("--language", metavar="CODE", help=f"for this run only: {', '.join(LANGUAGES)}")
    add("--screenshot", metavar="FILE.png", help="draw the window into a file, and exit")
    add("-h", "--help", action="store_true", help="show this help")
    add("--version", action="store_true", help="show the version")
    return parser


def check_alone(options: argparse.Namespace, command: str) -> None:
    """Refuse any other flag beside one that works on files."""
    for name, value in vars(options).items():
        if name not in ("board", command) and value not in (None, False):
            other = value[0] if name == "presets" else name.replace("_", "-")
            raise ValueError(f"--{command} cannot be used with --{other}")
