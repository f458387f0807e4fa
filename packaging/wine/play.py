"""Winning a game from outside: by the X server's mouse and keyboard, and what the screen shows."""

import json
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from PySide6.QtCore import QRect
from try_out import expect

from demine.engine import Game, Rules, cells
from demine.engine.rules import FIRST_RULES, PRESETS
from demine.ui.settings.preferences import Preferences
from demine.ui.style.themes import DARK, LIGHT, Theme
from wine.screen import HEIGHT, Screen, wait_until
from wine.session import DRIVE_C, PROFILE, Desktop, Word, windows_path

PRESET, SEED, FIRST = "beginner", 7, (3, 3)
RULES = PRESETS[PRESET]
LEFT, RIGHT = 1, 3
HOME = PROFILE / "AppData/Local/demine"
SAVED = DRIVE_C / "games" / "won.demine"  # xdotool types only ASCII reliably.


def win_a_game(desktop: Desktop, windowed: list[Word], console: list[Word], pictures: Path) -> None:
    """Start as a new player, choose a game, win, save it through Windows' own dialog, and quit."""
    screen = desktop.screen
    shutil.rmtree(HOME, ignore_errors=True)
    for folder in (SAVED.parent, pictures):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    with _playing(desktop, windowed, pictures):
        screen.photograph(pictures / "1-choose.png")
        with screen.changing("the chosen game to start"):
            screen.xdotool("key", "Return")
        _find_board(desktop, FIRST_RULES)
    with _playing(desktop, [*windowed, f"--{PRESET}", f"--seed={SEED}"], pictures):
        board = _find_board(desktop, RULES)
        expected = _clear(screen, board, pictures)
        _look_around(screen, pictures)
        _save(screen, pictures)
    expect((HOME / "history.sqlite").exists(), f"there is no history in {HOME}")

    lines = desktop.run("cmd", "/c", *console, "--stats", SAVED.with_stem("*")).splitlines()
    stats = json.loads(lines[-1])
    expect(stats.items() >= expected.items(), f"the saved game is not one with {expected}")


def show_expert(desktop: Desktop, windowed: list[Word], pictures: Path) -> None:
    """At 150 %, an Expert board of the usual squares would be too high for the screen."""
    with _playing(desktop, [*windowed, "--expert"], pictures):
        desktop.screen.photograph(pictures / "6-expert.png")
        board = desktop.screen.box_of(_theme(desktop).covered)
        rules = PRESETS["expert"]
        rows = rules.width * board.height() / max(1, board.width())
        expect(abs(rows - rules.height) < 0.25, f"{rows:.1f} of Expert's rows are in view")
        window = desktop.screen.box_of_windows()
        expect(window.bottom() < HEIGHT - 1, "the window reaches off the screen")


@contextmanager
def _playing(desktop: Desktop, command: list[Word], pictures: Path) -> Iterator[None]:
    """Start the game and wait for its window; afterwards quit it by its key."""
    screen, theme = desktop.screen, _theme(desktop)
    with desktop.start(*command) as game:
        try:
            wait_until(
                lambda: game.poll() is not None or screen.box_of(theme.window).isValid(),
                f"a window in the theme {theme.name}",
            )
            if game.poll() is not None:
                sys.exit(f"Failed: the game did not start\n{game.communicate()[0]}")
            screen.come_to_rest("the window")
            yield
            screen.xdotool("key", "ctrl+q")
            wait_until(lambda: game.poll() is not None, "the game to quit")
        except SystemExit:
            screen.photograph(pictures / "failure.png")
            raise
        said = game.communicate()[0]
    sound = game.returncode == 0 and "Traceback" not in said
    expect(sound, f"the game ended with status {game.returncode}\n{said}")
    expect(not (HOME / "errors.log").exists(), f"there is an error in {HOME / 'errors.log'}")


def _theme(desktop: Desktop) -> Theme:
    return DARK if desktop.dark else LIGHT


def _find_board(desktop: Desktop, rules: Rules) -> QRect:
    """The board is found only if it follows the display's settings."""
    board = desktop.screen.box_of(_theme(desktop).covered)
    side = Preferences().square_size * desktop.scale / 100
    for found, squares in ((board.width(), rules.width), (board.height(), rules.height)):
        expect(abs(found - squares * side) < side / 4, f"{squares} squares take {found} pixels")
    return board


def _clear(screen: Screen, board: QRect, pictures: Path) -> dict[str, object]:
    """Flag the mines, chord once, and open the rest. Return what --stats must then say."""

    def at(x: int, y: int, *buttons: int) -> None:
        left = board.left() + board.width() * (x + 0.5) / RULES.width
        top = board.top() + board.height() * (y + 0.5) / RULES.height
        events = product(("mousedown", "mouseup"), buttons)
        screen.xdotool("mousemove", round(left), round(top), *(w for e in events for w in e))

    # The same moves are made in a game here, which knows where the mines are.
    game = Game(RULES, seed=SEED)
    game.reveal(*FIRST)
    at(*FIRST, LEFT)
    assert game.layout
    rows, squares = game.layout.mine_rows(), list(product(range(RULES.width), range(RULES.height)))
    for x, y in squares:
        if rows[y][x] == "*":
            game.flag(x, y, 1)
            at(x, y, RIGHT)
    opened = game.position.opened
    for square in squares:
        game.chord(*square)
        if game.position.opened > opened:
            at(*square, LEFT, RIGHT)
            break
    clicks = 1
    for x, y in squares:
        if rows[y][x] != "*" and cells.is_covered(game.position.cell(x, y)):
            game.reveal(x, y)
            at(x, y, LEFT)
            clicks += 1
    screen.come_to_rest("the win")
    screen.photograph(pictures / "2-won.png")
    return {"won": True, "layout": rows, "left": clicks, "right": RULES.mines, "chord": 1}


def _look_around(screen: Screen, pictures: Path) -> None:
    for name, key, leave in (("3-menu", "alt+g", ["Escape"] * 2), ("4-help", "F1", ["Escape"])):
        with screen.changing(f"the answer to {key}"):
            screen.xdotool("key", key)
        screen.photograph(pictures / f"{name}.png")
        with screen.changing("the answer to Escape"):
            screen.xdotool("key", *leave)


def _save(screen: Screen, pictures: Path) -> None:
    with screen.changing("the file dialog"):
        screen.xdotool("key", "ctrl+shift+s")
    screen.photograph(pictures / "5-save.png")
    screen.xdotool("key", "Home", "shift+End")  # Wine does not select the name that is offered.
    screen.xdotool("type", windows_path(SAVED))
    screen.xdotool("key", "Return")
    wait_until(SAVED.exists, "the saved game")
    screen.come_to_rest("the window")
