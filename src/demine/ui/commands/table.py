"""Everything that a menu or a key can do, with its name and its keys."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from demine.engine import cells
from demine.engine.gestures import Intent
from demine.ui.text.words import QT_TRANSLATE_NOOP

Key = str | QKeySequence.StandardKey
Standard = QKeySequence.StandardKey


class Command(NamedTuple):
    text: str
    keys: tuple[Key, ...] = ()
    classic: tuple[Key, ...] = ()  # further keys outside Blackjack, which needs them for cards
    blackjack: tuple[Key, ...] = ()
    checkable: bool = False
    repeats: bool = False  # while its key is held
    blackjack_text: str = ""  # if it is another than `text`

    def applies(self, blackjack: bool) -> bool:
        """Say no if all its keys are for the other kind of rules."""
        return bool(self.keys) or not (self.classic if blackjack else self.blackjack)


class ModeCommands(NamedTuple):
    """What a mode adds to the commands of play. Its keys come before any others."""

    name: str  # The preference `<name>_keys`, if there is one, changes the keys.
    own: Mapping[str, Command] = {}
    unbound: tuple[str, ...] = ()  # keys of play that must do nothing in this mode


def _usual(function_key: str, standard: Key) -> tuple[Key, ...]:
    """Put first the key that a menu should show. On a Mac, a function key takes Fn as well."""
    return (standard, function_key) if sys.platform == "darwin" else (function_key, standard)


# These act while the board has the keyboard.
ON_BOARD = {
    "left": Command(QT_TRANSLATE_NOOP("Command", "Move left"), ("Left", "H"), repeats=True),
    "right": Command(QT_TRANSLATE_NOOP("Command", "Move right"), ("Right", "L"), repeats=True),
    "up": Command(QT_TRANSLATE_NOOP("Command", "Move up"), ("Up", "K"), repeats=True),
    "down": Command(QT_TRANSLATE_NOOP("Command", "Move down"), ("Down", "J"), repeats=True),
    "row-start": Command(QT_TRANSLATE_NOOP("Command", "Start of the row"), ("Home",)),
    "row-end": Command(QT_TRANSLATE_NOOP("Command", "End of the row"), ("End",)),
    "page-up": Command(QT_TRANSLATE_NOOP("Command", "A page up"), ("PgUp",), repeats=True),
    "page-down": Command(QT_TRANSLATE_NOOP("Command", "A page down"), ("PgDown",), repeats=True),
    "reveal": Command(
        QT_TRANSLATE_NOOP("Command", "Open, or chord on a number"), ("Space", "Return", "Enter")
    ),
    "flag": Command(QT_TRANSLATE_NOOP("Command", "Flag"), ("F",), classic=("1",)),
    "mark": Command(QT_TRANSLATE_NOOP("Command", "Question mark"), ("?",)),
    "chord": Command(QT_TRANSLATE_NOOP("Command", "Chord"), classic=("C",)),
    "guess": Command(QT_TRANSLATE_NOOP("Command", "Guess"), blackjack=("G",)),
    **{
        f"flag-{value}": Command(
            QT_TRANSLATE_NOOP("Command", "Flag as {value}"), blackjack=tuple(keys)
        )
        for value, keys in enumerate(["1", "2", "3", "4Q", "5W", "6E", "7A", "8S", "9D", "0ZXC"], 1)
    },
    "next-number": Command(
        QT_TRANSLATE_NOOP("Command", "Next number with covered neighbours"),
        ("B", "F6"),
        repeats=True,
    ),
    "previous-number": Command(
        QT_TRANSLATE_NOOP("Command", "Previous such number"), ("Shift+B", "Shift+F6"), repeats=True
    ),
    "say-neighbours": Command(QT_TRANSLATE_NOOP("Command", "Read out the neighbours"), ("N", "F4")),
    "say-status": Command(QT_TRANSLATE_NOOP("Command", "Read out the status"), ("T", "F5")),
    "hold-peek": Command(QT_TRANSLATE_NOOP("Command", "Peek while held"), ("V",)),
}

# These are in the menus. A menu shows the first key. Qt's standard keys differ by desktop, and
# some desktops have none for an action, so the commonest is added.
IN_MENUS = {
    "new": Command(
        QT_TRANSLATE_NOOP("Command", "&New Game"), _usual("F2", Standard.New), classic=("R",)
    ),
    "restart": Command(QT_TRANSLATE_NOOP("Command", "&Restart This Board"), ("Ctrl+R",)),
    "back": Command(QT_TRANSLATE_NOOP("Command", "Back to Las&t Game"), ("Ctrl+B",)),
    "pause": Command(QT_TRANSLATE_NOOP("Command", "&Pause"), ("P", "Esc"), checkable=True),
    "seed": Command(QT_TRANSLATE_NOOP("Command", "See&d…")),
    "preferences": Command(
        QT_TRANSLATE_NOOP("Command", "Pre&ferences…"), ("Ctrl+,", Standard.Preferences)
    ),
    "quit": Command(QT_TRANSLATE_NOOP("Command", "&Quit"), ("Ctrl+Q", Standard.Quit)),
    "undo": Command(QT_TRANSLATE_NOOP("Command", "&Undo"), (Standard.Undo,), repeats=True),
    "redo": Command(
        QT_TRANSLATE_NOOP("Command", "&Redo"), (Standard.Redo, "Ctrl+Shift+Z"), repeats=True
    ),
    "hint": Command(QT_TRANSLATE_NOOP("Command", "&Hint"), ("I", "F3")),
    "odds": Command(
        QT_TRANSLATE_NOOP("Command", "&Odds"),
        ("O",),
        checkable=True,
        blackjack_text=QT_TRANSLATE_NOOP("Command", "Odds (not in Blackjack)"),
    ),
    "autoplay": Command(QT_TRANSLATE_NOOP("Command", "&Autoplay"), checkable=True),
    "peek": Command(QT_TRANSLATE_NOOP("Command", "&Peek"), checkable=True),
    "flag-mode": Command(QT_TRANSLATE_NOOP("Command", "&Flag Mode"), ("M",), checkable=True),
    "clue-sums": Command(QT_TRANSLATE_NOOP("Command", "&Mouse-over Hint"), checkable=True),
    "tracker": Command(QT_TRANSLATE_NOOP("Command", "Flag &Tracker"), checkable=True),
    "watch": Command(QT_TRANSLATE_NOOP("Command", "&Watch Replay"), ("F7",)),
    #: As in chess: the analysis of a finished game, move by move.
    "review": Command(QT_TRANSLATE_NOOP("Command", "&Review"), ("F8",)),
    "leaderboard": Command(QT_TRANSLATE_NOOP("Command", "Leader&board")),
    "statistics": Command(QT_TRANSLATE_NOOP("Command", "S&tatistics")),
    "history": Command(QT_TRANSLATE_NOOP("Command", "&History")),
    "save": Command(QT_TRANSLATE_NOOP("Command", "&Save"), ("Ctrl+S", "Shift+S")),
    "load": Command(QT_TRANSLATE_NOOP("Command", "&Load"), ("Ctrl+L", "Shift+L")),
    "save-as": Command(QT_TRANSLATE_NOOP("Command", "Save &As…"), ("Ctrl+Shift+S",)),
    "open": Command(QT_TRANSLATE_NOOP("Command", "&Open…"), (Standard.Open,)),
    "paste": Command(QT_TRANSLATE_NOOP("Command", "&Paste Board"), (Standard.Paste,)),
    "zoom-in": Command(
        QT_TRANSLATE_NOOP("Command", "Zoom &In"), (Standard.ZoomIn, "Ctrl+="), repeats=True
    ),
    "zoom-out": Command(
        QT_TRANSLATE_NOOP("Command", "Zoom &Out"), (Standard.ZoomOut,), repeats=True
    ),
    "zoom-reset": Command(QT_TRANSLATE_NOOP("Command", "&Normal Size"), ("Ctrl+0",)),
    "zoom-fit": Command(QT_TRANSLATE_NOOP("Command", "Fit to &Window"), ("Ctrl+9",)),
    "full-screen": Command(
        QT_TRANSLATE_NOOP("Command", "&Full Screen"), (Standard.FullScreen, "F11"), checkable=True
    ),
    "help": Command(
        QT_TRANSLATE_NOOP("Command", "&How to Play"), _usual("F1", Standard.HelpContents)
    ),
    "welcome": Command(QT_TRANSLATE_NOOP("Command", "&Welcome")),
    "about": Command(QT_TRANSLATE_NOOP("Command", "&About demine")),
}

# These act while a replay is shown.
IN_REPLAY = {
    "play": Command(QT_TRANSLATE_NOOP("Command", "Play or pause"), ("Space", "P")),
    "next-move": Command(
        QT_TRANSLATE_NOOP("Command", "Next move"), (".", "Shift+Right"), repeats=True
    ),
    "previous-move": Command(
        QT_TRANSLATE_NOOP("Command", "Previous move"), (",", "Shift+Left"), repeats=True
    ),
    "next-mark": Command(
        QT_TRANSLATE_NOOP("Command", "Next guess or mistake"), ("Ctrl+Right", "]")
    ),
    "previous-mark": Command(
        QT_TRANSLATE_NOOP("Command", "Previous guess or mistake"), ("Ctrl+Left", "[")
    ),
    "to-start": Command(QT_TRANSLATE_NOOP("Command", "Start of the replay"), ("Ctrl+Home",)),
    "to-end": Command(QT_TRANSLATE_NOOP("Command", "End of the replay"), ("Ctrl+End",)),
    "faster": Command(QT_TRANSLATE_NOOP("Command", "Faster"), ("+", "=", "Shift+Up")),
    "slower": Command(QT_TRANSLATE_NOOP("Command", "Slower"), ("-", "Shift+Down")),
    #: The numbers that describe one game: its time, 3BV, clicks and so on.
    "figures": Command(QT_TRANSLATE_NOOP("Command", "Figures"), ("I", "F3")),
    "branch": Command(
        QT_TRANSLATE_NOOP("Command", "Play From Here"), ("Ctrl+Return", "Ctrl+Enter")
    ),
    "close-replay": Command(QT_TRANSLATE_NOOP("Command", "Close the replay"), ("Esc",)),
}
IN_PLAY = ON_BOARD | IN_MENUS
COMMANDS = IN_PLAY | IN_REPLAY

PLAY = ModeCommands("play")
# In a replay, players would try R for "rewind", and that would abandon their game.
REPLAY = ModeCommands("replay", IN_REPLAY, unbound=("R",))

# What each command that makes a move asks for.
MOVES = {
    "reveal": (Intent.REVEAL, 0),
    "flag": (Intent.CYCLE, 0),
    "mark": (Intent.MARK, 0),
    "chord": (Intent.CHORD, 0),
    "guess": (Intent.GUESS, 0),
} | {f"flag-{value}": (Intent.FLAG, value) for value in cells.VALUES}
