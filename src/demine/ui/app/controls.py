"""From the pointer, the fingers and the keys to the current mode."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from demine.engine.rules import MAX_SIDE
from demine.ui.board.input import BoardInput
from demine.ui.board.touch import TouchInput
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import MOVES
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings

_CURSOR_MOVES = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "row-start": (-MAX_SIDE, 0),
    "row-end": (MAX_SIDE, 0),
}


class Controls(QObject):
    device_used = Signal(str)  # "mouse", "keyboard" or "touch"

    def __init__(self, modes: Modes, view: BoardView, actions: Actions, settings: Settings) -> None:
        super().__init__(view)
        self._modes = modes
        self.input = BoardInput(view, settings)
        self._touch = TouchInput(view, self.input)
        self._touch.touched.connect(lambda: self.device_used.emit("touch"))
        self.input.requested.connect(lambda request: modes.current.request(request))
        self.input.pointed.connect(self._point_at)
        self.input.resume_requested.connect(lambda: modes.current.resume())
        actions["flag-mode"].toggled.connect(self._set_flag_mode)
        actions.on(
            {
                **{
                    name: partial(self._by_key, view.move_cursor, *way)
                    for name, way in _CURSOR_MOVES.items()
                },
                "page-up": lambda: view.move_cursor(0, -view.rows_in_view()),
                "page-down": lambda: view.move_cursor(0, view.rows_in_view()),
                "flag-mode": lambda: None,  # It acts through `toggled`, as the strip's switch does.
            }
        )
        actions.on(
            {
                name: Handler(partial(self._by_key, self.input.press_key, *move), self._takes_moves)
                for name, move in MOVES.items()
            }
        )

    def _by_key(self, act: Callable[..., None], *arguments: object) -> None:
        self.device_used.emit("keyboard")
        act(*arguments)

    def _takes_moves(self) -> bool:
        return self._modes.current.takes_moves

    def _point_at(self, x: float, y: float, click: bool) -> None:
        if click:
            self.device_used.emit("mouse")
        self._modes.current.point_at(x, y, click)

    def _set_flag_mode(self, on: bool) -> None:
        self.input.flag_mode = on
