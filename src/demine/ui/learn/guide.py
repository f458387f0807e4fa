"""The steps of the guided first game, and how each move is made with the device in use."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from demine.engine import Game, Layout, Position, Rules, cells
from demine.engine.gestures import Intent
from demine.engine.grid import Square
from demine.ui.play.tips import Device
from demine.ui.settings.preferences import Preferences
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

FIRST_GAME = "first-game"  # Once it is finished, this is kept among the tips that are done.
_MINES = [
    ".......",
    ".......",
    "...*..*",
    ".......",
    ".....*.",
    "...*...",
]


class Task(NamedTuple):
    """One move that the player is asked to make."""

    intent: Intent
    square: Square
    clue: Square | None  # the number that is outlined
    title: str
    reason: str


TASKS = (
    Task(
        Intent.REVEAL,
        (1, 1),
        None,
        QT_TRANSLATE_NOOP("Guide", "Open a square"),
        QT_TRANSLATE_NOOP("Guide", "Mines hide under a few squares. Open all the others to win."),
    ),
    Task(
        Intent.CYCLE,
        (3, 2),
        (2, 1),
        QT_TRANSLATE_NOOP("Guide", "Flag a mine"),
        QT_TRANSLATE_NOOP(
            "Guide",
            "A number counts the mines in the eight squares around it. "
            "The outlined 1 touches only one covered square, so that is its mine.",
        ),
    ),
    Task(
        Intent.REVEAL,
        (4, 2),
        (3, 1),
        QT_TRANSLATE_NOOP("Guide", "Open a safe square"),
        QT_TRANSLATE_NOOP(
            "Guide",
            "The outlined 1 has its mine already, under your flag. "
            "So the other covered square that it touches is safe.",
        ),
    ),
    Task(
        Intent.CHORD,
        (4, 2),
        (4, 2),
        QT_TRANSLATE_NOOP("Guide", "Open several at once"),
        QT_TRANSLATE_NOOP(
            "Guide",
            "This new 1 touches your flag too, so all its other squares are safe. "
            "One move, called a chord, opens them all.",
        ),
    ),
)


def first_board() -> Game:
    layout = Layout.from_rows(_MINES)
    return Game(Rules(len(_MINES[0]), len(_MINES), len(layout.mine_squares)), layout=layout)


def next_task(position: Position, square: Square | None = None) -> Task | None:
    """Find a move that one number proves, on a board whose flags are all right.

    A move on `square` comes first, and then one that opens a square.
    """
    return min(
        _proved_moves(position),
        key=lambda task: (task.square != square, task.intent is not Intent.REVEAL),
        default=None,
    )


def _proved_moves(position: Position) -> Iterator[Task]:
    grid = position.grid
    for index in range(len(position.cells)):
        clue = grid.square(index)
        covered = [near for near in grid.around(index) if cells.can_reveal(position.cells[near])]
        if not (covered and position.clue(*clue)):
            continue
        if position.can_chord(*clue):
            reason = QT_TRANSLATE_NOOP(
                "Guide",
                "The outlined number has all its flags, so the other squares around it are safe.",
            )
            task = TASKS[2]
        elif position.plain_mines(*clue):
            reason = QT_TRANSLATE_NOOP(
                "Guide", "The outlined number needs every covered square around it for its mines."
            )
            task = TASKS[1]
        else:
            continue
        for near in covered:
            yield task._replace(square=grid.square(near), clue=clue, reason=reason)


def how_to(intent: Intent, device: Device, now: Preferences, key: Callable[[str], str]) -> str:
    """Say how to make a move. `key` gives the name of a command's key."""
    flagging, chording = intent is Intent.CYCLE, intent is Intent.CHORD
    if device is Device.KEYBOARD:
        if chording:
            text = translate("Guide", "Press {key} on the outlined number.")
        else:
            text = translate("Guide", "Press {key} on the marked square.")
        return text.format(key=key("flag" if flagging else "reveal"))
    if device is Device.TOUCH:
        if chording:
            return translate("Guide", "Tap the outlined number.")
        if flagging:
            return translate("Guide", "Touch the marked square, and hold it.")
        return translate("Guide", "Tap the marked square.")
    if chording and now.left_chords and not now.swap_buttons:
        return translate("Guide", "Click the outlined number.")
    if chording:
        return translate("Guide", "Click the outlined number with both buttons at once.")
    if flagging != now.swap_buttons:
        return translate("Guide", "Right-click the marked square.")
    return translate("Guide", "Click the marked square.")


def how_to_flag(device: Device, now: Preferences, key: Callable[[str], str]) -> str:
    if device is Device.KEYBOARD:
        #: These four have one line, under the task of a puzzle.
        return translate("Guide", "Press {key} to flag a square.").format(key=key("flag"))
    if device is Device.TOUCH:
        return translate("Guide", "Touch and hold a square to flag it.")
    if now.swap_buttons:
        return translate("Guide", "Click a square to flag it.")
    return translate("Guide", "Right-click a square to flag it.")


def how_to_move(key: Callable[[str], str]) -> str:
    #: Each field is the name of a key.
    text = translate("Guide", "Keys to move: {left}, {right}, {up}, {down}")
    return text.format(**{way: key(way) for way in ("left", "right", "up", "down")})
