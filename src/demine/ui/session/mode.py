"""What the window is doing: playing, watching a replay, and so on."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from demine.engine import Game
from demine.engine.gestures import Request
from demine.engine.grid import Square
from demine.engine.timeline import Timeline
from demine.ui.commands.table import ModeCommands
from demine.ui.session.counters import Counters, counters_of
from demine.ui.session.message import Message
from demine.ui.text import words


class Mode(QObject):
    """The rest of the window asks the current mode what to show, and hands it the input.

    This class shows a board and does nothing else. A mode overrides what is different for it,
    and gives its commands their handlers with `Actions.on(handlers, self.commands)`.
    """

    changed = Signal()  # Some answer below may be different now.
    ticked = Signal()  # Only the time is.

    commands = ModeCommands("")
    takes_moves = False  # whether squares look pressed, and the keys for moves apply
    stores = False  # whether the next start should find the window as it is in this mode
    may_be_compact = False  # whether it can do without the strip
    sizes_window = True  # whether the window is resized to suit its board or its page
    panel: QWidget | None = None  # what the strip holds while there is no message
    side: QWidget | None = None  # what stands beside the board; `show_beside` sets it
    side_lines: float = 22  # the width that it would like, in lines of text
    page: QWidget | None = None  # It takes the place of the header, the board and the strip.

    def __init__(self, shown: Game | Timeline, parent: QObject) -> None:
        super().__init__(parent)
        self.shown = shown  # on the board; replaced only inside `Modes.switching_to`

    # What the window shows.

    def hidden(self) -> bool:
        """Say whether the board is covered by the pause sign."""
        return False

    def cursor(self) -> Square | None:
        """Return where the cursor begins; None leaves it where it is."""
        return None

    def title(self) -> str:
        """Return the mode's name for the title bar, if it needs one."""
        return ""

    def ms(self) -> int:
        return self.shown.ms

    def clock(self) -> str | None:
        """Return the time as the header shows it, or None to hide the clock."""
        return words.clock(self.ms())

    def counters(self) -> Counters:
        return counters_of(self.shown, self.hidden())

    def label(self) -> str | None:
        """Return the line under the board. With None, the strip gets that room."""
        return ""

    def message(self) -> Message | None:
        return None

    def caption(self) -> tuple[str, ...]:
        """Return what the panel says, for a screen reader."""
        return ()

    def remark(self, square: Square) -> str:
        """Return what the panel says about a square, for a screen reader."""
        return ""

    def game(self) -> Game:
        """Return the whole game that is shown, to save it or to pass its board on."""
        return self.shown.game if isinstance(self.shown, Timeline) else self.shown

    def show_beside(self, side: QWidget | None) -> None:
        """Put a panel beside the board, or with None take it away."""
        if side is not self.side:
            self.side = side
            self.changed.emit()

    def retranslate(self) -> None:
        """Word the panel anew. It is called on entering, and when the language or a key changes."""

    # What the player does.

    def request(self, request: Request) -> None:
        """Carry out a click or a key on the board."""

    def point_at(self, x: float, y: float, click: bool) -> None:
        """Follow the pointer, whose place is measured in squares."""

    def pause(self) -> None:
        """Stop whatever runs, because the player has turned to something else."""

    def resume(self) -> None:
        """Go on, because the player has clicked the hidden board."""

    def leave(self) -> None:
        """Tidy up, because the board is about to show something else."""
