"""The commands with which a player who cannot see the board asks about it, in any mode."""

from itertools import chain

from PySide6.QtCore import QObject

from demine.engine import cells
from demine.engine.grid import Square
from demine.ui.board.looks import describe
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.panels.captions import Captions
from demine.ui.panels.strip import Strip
from demine.ui.session.modes import Modes
from demine.ui.text.speech import Speech, lives_or_points, mines_left
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

_NEIGHBOURS = {
    #: Where a neighbouring square lies, and what it is: "above left: covered".
    (-1, -1): QT_TRANSLATE_NOOP("Speech", "above left: {state}"),
    (0, -1): QT_TRANSLATE_NOOP("Speech", "above: {state}"),
    (1, -1): QT_TRANSLATE_NOOP("Speech", "above right: {state}"),
    #: The direction, not what remains.
    (-1, 0): QT_TRANSLATE_NOOP("Speech", "left: {state}"),
    (1, 0): QT_TRANSLATE_NOOP("Speech", "right: {state}"),
    (-1, 1): QT_TRANSLATE_NOOP("Speech", "below left: {state}"),
    (0, 1): QT_TRANSLATE_NOOP("Speech", "below: {state}"),
    (1, 1): QT_TRANSLATE_NOOP("Speech", "below right: {state}"),
}


class ReadOuts(QObject):
    """It describes a square only from its `Look`, so it cannot give away a covered mine."""

    def __init__(
        self,
        speech: Speech,
        modes: Modes,
        view: BoardView,
        strip: Strip,
        captions: Captions,
        actions: Actions,
    ) -> None:
        super().__init__(view)
        self._say, self._modes, self._view = speech.say, modes, view
        self._strip, self._captions = strip, captions
        strip.spoke.connect(speech.say)
        actions["flag-mode"].toggled.connect(self._on_flag_mode)
        actions.on(
            {
                "say-neighbours": self.say_neighbours,
                "say-status": self.say_status,
                "next-number": lambda: self.jump(1),
                "previous-number": lambda: self.jump(-1),
            }
        )

    def say_neighbours(self) -> None:
        (x, y), grid = self._view.cursor_square, self._view.board.game.position.grid
        if self._view.board.hidden:
            self._say(self._state((x, y)))
            return
        around = [
            translate("Speech", text).format(state=self._state((x + dx, y + dy)))
            for (dx, dy), text in _NEIGHBOURS.items()
            if grid.holds(x + dx, y + dy)
        ]
        self._say(self._state((x, y)), self._modes.current.remark((x, y)), *around)

    def say_status(self) -> None:
        mode, message = self._modes.current, self._strip.message
        seen = mode.shown.position
        self._say(
            *(message.words if message else ()),
            mines_left(seen, mode.shown.fatal),
            #: How many safe squares remain to be opened.
            translate("Speech", "%Ln safe square(s) left", "", seen.safe_left),
            lives_or_points(seen),
            translate("Speech", "%Ln second(s)", "", mode.ms() // 1000),
            mode.label() or mode.title(),
            self._captions.unsaved_text(),
        )

    def jump(self, way: int) -> None:
        """Move the cursor to the next number with a covered neighbour that has no flag."""
        seen = self._view.board.game.position
        here, end = seen.grid.index(*self._view.cursor_square), len(seen.cells)
        onwards = chain(range(here + 1, end), range(here + 1))
        backwards = chain(range(here - 1, -1, -1), range(end - 1, here - 1, -1))
        if self._view.board.hidden:
            self._say(self._state(self._view.cursor_square))
            return
        for index in onwards if way > 0 else backwards:
            if cells.is_open(seen.cells[index]) and any(
                cells.can_reveal(seen.cells[near]) for near in seen.grid.around(index)
            ):
                self._view.place_cursor(square := seen.grid.square(index))
                self._view.show_cursor()
                if index == here:  # A screen reader only reads a cursor that moves.
                    self._say(self._view.board.describe(square))
                return
        self._say(translate("Speech", "No number has a square left to open around it"))

    def _on_flag_mode(self, on: bool) -> None:
        self._say(
            translate("Speech", "Flag mode on") if on else translate("Speech", "Flag mode off")
        )

    def _state(self, square: Square) -> str:
        return describe(self._view.board.look(square))
