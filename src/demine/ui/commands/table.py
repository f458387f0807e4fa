"""Everything that a menu or a key can do, with its name and its keys."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtGui import QKeySequence

from demine.engine import cells
from demine.engine.gestures import Intent
from demine.engine.rules import PRESETS
from demine.ui.text.words import QT_TRANSLATE_NOOP

Key = str | QKeySequence.StandardKey
Standard = QKeySequence.StandardKey


class Command(NamedTuple):
    text: str
    keys: tuple[Key, ...] = ()
    classic: tuple[Key, ...] = ()  # extra keys, except in Blackjack, where they flag cards
    blackjack: tuple[Key, ...] = ()
    checkable: bool = False
    repeats: bool = False  # while its key is held
    rare: bool = False  # It seldom applies, so its menu leaves it out rather than grey it.
    blackjack_text: str = ""  # its name in Blackjack, if that differs from `text`

    def applies(self, blackjack: bool) -> bool:
        """Return False for a Blackjack-only command in a classic game, and the reverse."""
        return bool(self.keys) or not (self.classic if blackjack else self.blackjack)


class ModeCommands(NamedTuple):
    """The commands that a mode adds to those of play. Where keys clash, the mode's win."""

    name: str  # The preference `<name>_keys`, if there is one, changes the keys.
    own: Mapping[str, Command] = {}
    unbound: tuple[str, ...] = ()  # keys of play that must do nothing in this mode


def _usual(function_key: str, standard: Key) -> tuple[Key, ...]:
    """Order two keys for a menu, which shows the first. A Mac's function keys also need Fn."""
    return (standard, function_key) if sys.platform == "darwin" else (function_key, standard)


# These act while the board has the keyboard.
ON_BOARD = {
    #: These move the keyboard's cursor on the board.
    "left": Command(QT_TRANSLATE_NOOP("Command", "Move left"), ("Left", "H"), repeats=True),
    "right": Command(QT_TRANSLATE_NOOP("Command", "Move right"), ("Right", "L"), repeats=True),
    "up": Command(QT_TRANSLATE_NOOP("Command", "Move up"), ("Up", "K"), repeats=True),
    "down": Command(QT_TRANSLATE_NOOP("Command", "Move down"), ("Down", "J"), repeats=True),
    "row-start": Command(QT_TRANSLATE_NOOP("Command", "Move to the start of the row"), ("Home",)),
    "row-end": Command(QT_TRANSLATE_NOOP("Command", "Move to the end of the row"), ("End",)),
    "page-up": Command(QT_TRANSLATE_NOOP("Command", "Move a page up"), ("PgUp",), repeats=True),
    "page-down": Command(
        QT_TRANSLATE_NOOP("Command", "Move a page down"), ("PgDown",), repeats=True
    ),
    "reveal": Command(
        QT_TRANSLATE_NOOP("Command", "Open a square, or those around a number"),
        ("Space", "Return", "Enter"),
    ),
    "flag": Command(QT_TRANSLATE_NOOP("Command", "Place or remove a flag"), ("F",), classic=("1",)),
    "mark": Command(QT_TRANSLATE_NOOP("Command", "Place or remove a question mark"), ("?",)),
    "chord": Command(
        QT_TRANSLATE_NOOP("Command", "Open the squares around a number (chord)"), classic=("C",)
    ),
    #: A verb. Blackjack's move that tests whether a square is safe, or its flag is right.
    "guess": Command(QT_TRANSLATE_NOOP("Command", "Guess"), blackjack=("G",)),
    **{
        f"flag-{value}": Command(
            #: Put a flag with this value on a card.
            QT_TRANSLATE_NOOP("Command", "Flag as {value}"),
            blackjack=tuple(keys),
        )
        for value, keys in enumerate(["1", "2", "3", "4Q", "5W", "6E", "7A", "8S", "9D", "0ZXC"], 1)
    },
    "next-number": Command(
        #: Move the cursor to the next number that still has a square to open around it.
        QT_TRANSLATE_NOOP("Command", "Next unfinished number"),
        ("B", "F6"),
        repeats=True,
    ),
    "previous-number": Command(
        QT_TRANSLATE_NOOP("Command", "Previous unfinished number"),
        ("Shift+B", "Shift+F6"),
        repeats=True,
    ),
    "say-neighbours": Command(
        QT_TRANSLATE_NOOP("Command", "Read out the neighbouring squares"), ("N", "F4")
    ),
    "say-row": Command(
        #: A screen reader says the squares of the cursor's row, from left to right.
        QT_TRANSLATE_NOOP("Command", "Read out the row"),
        ("Shift+N", "Shift+F4"),
    ),
    #: A screen reader says the mines and squares left, the lives or points, and the time.
    "say-status": Command(QT_TRANSLATE_NOOP("Command", "Read out the counters"), ("T", "F5")),
    "hold-peek": Command(QT_TRANSLATE_NOOP("Command", "Peek while held"), ("V",)),
}

# These are in the menus. A menu shows the first key. Qt's standard keys differ by desktop, and
# some desktops have none for an action, so the commonest is added.
IN_MENUS = {
    "new": Command(
        QT_TRANSLATE_NOOP("Command", "&New Game"), _usual("F2", Standard.New), classic=("R",)
    ),
    "choose": Command(QT_TRANSLATE_NOOP("Command", "Choose a Ga&me"), ("Ctrl+G",)),
    #: The daily puzzle: one board a day, the same for everybody.
    "daily": Command(QT_TRANSLATE_NOOP("Command", "&Today’s Board"), ("Ctrl+T",)),
    # Each preset is shown by its name and its size, in place of a text.
    **{name: Command("", (f"Ctrl+{at}",), checkable=True) for at, name in enumerate(PRESETS, 1)},
    "custom": Command(QT_TRANSLATE_NOOP("Command", "&Custom…"), checkable=True),
    #: Play the same mines again from the start. It needs a different word from Redo.
    "restart": Command(QT_TRANSLATE_NOOP("Command", "&Restart This Board"), ("Ctrl+R",)),
    "back": Command(QT_TRANSLATE_NOOP("Command", "Back to &Unfinished Game"), ("Ctrl+B",)),
    "pause": Command(QT_TRANSLATE_NOOP("Command", "&Pause"), ("P", "Esc"), checkable=True),
    #: A seed is a number that decides where the mines are. A board code is a text that describes a
    #: whole board.
    "seed": Command(QT_TRANSLATE_NOOP("Command", "See&d and Board Code…")),
    "preferences": Command(
        QT_TRANSLATE_NOOP("Command", "Pre&ferences…"), ("Ctrl+,", Standard.Preferences)
    ),
    "quit": Command(QT_TRANSLATE_NOOP("Command", "&Quit"), ("Ctrl+Q", Standard.Quit)),
    #: Take back the last move.
    "undo": Command(QT_TRANSLATE_NOOP("Command", "&Undo"), (Standard.Undo,), repeats=True),
    #: Make again a move that was undone. It needs a different word from Restart.
    "redo": Command(
        QT_TRANSLATE_NOOP("Command", "&Redo"), (Standard.Redo, "Ctrl+Shift+Z"), repeats=True
    ),
    #: A noun: show the next step, and explain it.
    "hint": Command(QT_TRANSLATE_NOOP("Command", "&Hint"), ("I", "F3")),
    "odds": Command(
        #: Show each square's chance of a mine. It is not about betting.
        QT_TRANSLATE_NOOP("Command", "&Odds"),
        ("O",),
        checkable=True,
        blackjack_text=QT_TRANSLATE_NOOP("Command", "Odds (not in Blackjack)"),
    ),
    #: The computer plays the game by itself.
    "autoplay": Command(QT_TRANSLATE_NOOP("Command", "&Autoplay"), checkable=True),
    #: Take a secret look at where the mines are. It is not "browse" or "preview".
    "peek": Command(QT_TRANSLATE_NOOP("Command", "&Peek at the Mines"), checkable=True),
    #: While it is on, a click places a flag and does not open the square.
    "flag-mode": Command(QT_TRANSLATE_NOOP("Command", "&Flag Mode"), ("M",), checkable=True),
    #: Blackjack: add up the flags and cards around the number under the pointer.
    "clue-sums": Command(QT_TRANSLATE_NOOP("Command", "Card &Sums"), checkable=True, rare=True),
    #: Blackjack: show how many cards of each value have been found.
    "tracker": Command(QT_TRANSLATE_NOOP("Command", "Flag &Tracker"), checkable=True, rare=True),
    #: It opens the page of Learn, with its lessons and the player's progress.
    "learn": Command(QT_TRANSLATE_NOOP("Command", "&Lessons"), ("F9",)),
    #: A noun: a short sitting of puzzles.
    "practice": Command(QT_TRANSLATE_NOOP("Command", "&Practice")),
    #: Puzzles that are made from the mistakes in the player's own games.
    "mistakes": Command(QT_TRANSLATE_NOOP("Command", "Your &Mistakes")),
    #: A small game that teaches a newcomer the moves, one at a time.
    "first-game": Command(QT_TRANSLATE_NOOP("Command", "&Guided First Game")),
    #: A replay is the recording of a game.
    "watch": Command(QT_TRANSLATE_NOOP("Command", "&Watch Replay"), ("F7",)),
    #: As in chess: the analysis of a finished game, move by move.
    "review": Command(QT_TRANSLATE_NOOP("Command", "&Review"), ("F8",)),
    #: The table of the player's fastest wins.
    "leaderboard": Command(QT_TRANSLATE_NOOP("Command", "&Best Times")),
    #: The page that shows how the player has improved.
    "statistics": Command(QT_TRANSLATE_NOOP("Command", "&Progress"), ("Ctrl+P",)),
    #: The list of all the games that were played.
    "history": Command(QT_TRANSLATE_NOOP("Command", "&Games")),
    #: Add replays from files, such as those of other programs, to the history.
    "import": Command(QT_TRANSLATE_NOOP("Command", "&Import Games…")),
    #: Save the game without asking for a file name.
    "save": Command(QT_TRANSLATE_NOOP("Command", "Quick &Save"), ("Ctrl+S", "Shift+S")),
    "load": Command(QT_TRANSLATE_NOOP("Command", "Quic&k Load"), ("Ctrl+L", "Shift+L")),
    "save-as": Command(QT_TRANSLATE_NOOP("Command", "Save &As…"), ("Ctrl+Shift+S",)),
    #: Open a file, not a square.
    "open": Command(QT_TRANSLATE_NOOP("Command", "&Open…"), (Standard.Open,)),
    #: Start a game from the board that is on the clipboard.
    "paste": Command(QT_TRANSLATE_NOOP("Command", "Past&e Board"), (Standard.Paste,)),
    "zoom-in": Command(
        QT_TRANSLATE_NOOP("Command", "Zoom &In"), (Standard.ZoomIn, "Ctrl+="), repeats=True
    ),
    "zoom-out": Command(
        QT_TRANSLATE_NOOP("Command", "Zoom &Out"), (Standard.ZoomOut,), repeats=True
    ),
    "zoom-reset": Command(QT_TRANSLATE_NOOP("Command", "&Normal Size"), ("Ctrl+0",)),
    "zoom-fit": Command(QT_TRANSLATE_NOOP("Command", "Fit to &Window"), ("Ctrl+9",)),
    #: A window with only the counters and the board.
    "compact": Command(
        QT_TRANSLATE_NOOP("Command", "&Compact Window"), ("Ctrl+K",), checkable=True
    ),
    #: A panel beside the board, with the numbers that describe the game: 3BV, clicks and so on.
    "side-panel": Command(
        QT_TRANSLATE_NOOP("Command", "&Statistics Beside the Board"), ("Ctrl+I",), checkable=True
    ),
    "clock": Command(QT_TRANSLATE_NOOP("Command", "Show the Cloc&k"), checkable=True),
    "full-screen": Command(
        QT_TRANSLATE_NOOP("Command", "&Full Screen"), (Standard.FullScreen, "F11"), checkable=True
    ),
    "help": Command(
        QT_TRANSLATE_NOOP("Command", "&How to Play"), _usual("F1", Standard.HelpContents)
    ),
    "about": Command(QT_TRANSLATE_NOOP("Command", "&About demine")),
}

# These act while a replay is shown.
IN_REPLAY = {
    #: Start or stop the replay, as in a video player.
    "play": Command(QT_TRANSLATE_NOOP("Command", "Play or pause"), ("Space", "P")),
    #: A move is one click or key of the game that is being replayed.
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
    "to-start": Command(QT_TRANSLATE_NOOP("Command", "Go to the start"), ("Ctrl+Home",)),
    "to-end": Command(QT_TRANSLATE_NOOP("Command", "Go to the end"), ("Ctrl+End",)),
    "faster": Command(QT_TRANSLATE_NOOP("Command", "Faster"), ("+", "=", "Shift+Up")),
    "slower": Command(QT_TRANSLATE_NOOP("Command", "Slower"), ("-", "Shift+Down")),
    "figures": Command(IN_MENUS["side-panel"].text, ("S", "Ctrl+I")),
    #: Show the proof that goes with the verdict on a move, step by step.
    "why": Command(QT_TRANSLATE_NOOP("Command", "Show why"), ("W", "Shift+F3")),
    #: A verb, on a button with little room: play the replay's board yourself, against its time.
    "race": Command(QT_TRANSLATE_NOOP("Command", "Race"), ("Ctrl+Shift+R",)),
    "branch": Command(
        #: A button with little room: leave the replay, and play on yourself from this move.
        QT_TRANSLATE_NOOP("Command", "Play From Here"),
        ("Ctrl+Return", "Ctrl+Enter"),
    ),
    #: Watch the replay of the next game in the list from which this one was opened.
    "next-game": Command(QT_TRANSLATE_NOOP("Command", "&Next Game"), ("PgDown",), rare=True),
    "previous-game": Command(QT_TRANSLATE_NOOP("Command", "Pre&vious Game"), ("PgUp",), rare=True),
    "close-replay": Command(QT_TRANSLATE_NOOP("Command", "Close the replay"), ("Esc",)),
}
IN_PLAY = ON_BOARD | IN_MENUS
COMMANDS = IN_PLAY | IN_REPLAY

PLAY = ModeCommands("play")
# In a replay, players would try R for "rewind", and that would abandon their game.
REPLAY = ModeCommands("replay", IN_REPLAY, unbound=("R",))

# For each command that makes a move: the kind of move, and the value of its flag.
MOVES = {
    "reveal": (Intent.REVEAL, 0),
    "flag": (Intent.CYCLE, 0),
    "mark": (Intent.MARK, 0),
    "chord": (Intent.CHORD, 0),
    "guess": (Intent.GUESS, 0),
} | {f"flag-{value}": (Intent.FLAG, value) for value in cells.VALUES}
