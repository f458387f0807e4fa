"""Which mode the window is in."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMetaObject, QObject, Signal

from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.session.mode import Mode


class Modes(QObject):
    """Puts a mode on the board and in the commands, and only then tells the other parts."""

    leaving = Signal()  # The board is about to show something else.
    entered = Signal()  # It does now.
    changed = Signal()  # after `entered`, and whenever the current mode has changed
    ticked = Signal()

    def __init__(self, view: BoardView, actions: Actions) -> None:
        super().__init__(view)
        self._view, self._actions = view, actions
        self.current = Mode(view.board.game, self)
        self.home = self.current  # the mode of the game in progress, which waits behind the others
        actions.keys_changed.connect(self._on_keys_changed)
        self._links: list[QMetaObject.Connection] = []

    def enter(self, mode: Mode) -> None:
        with self.switching_to(mode):
            pass

    @contextmanager
    def switching_to(self, mode: Mode) -> Iterator[None]:
        """Enter a mode, or the current one anew. Inside the block, it may replace its `shown`."""
        if mode is not self.current:
            self.current.pause()
        self.current.leave()
        self.leaving.emit()
        for link in self._links:
            QObject.disconnect(link)
        yield
        self.current = mode
        self._links = [mode.changed.connect(self._on_changed), mode.ticked.connect(self.ticked)]
        cursor = mode.cursor()
        self._view.board.set_game(mode.shown, hidden=mode.hidden(), playable=mode.takes_moves)
        self._view.place_cursor(cursor or self._view.cursor_square)
        self._actions.use_mode(mode.commands, mode.shown.rules.blackjack)
        mode.retranslate()
        self.entered.emit()
        self.changed.emit()

    def _on_keys_changed(self) -> None:
        self.current.retranslate()
        self.changed.emit()

    def _on_changed(self) -> None:
        self._actions.refresh()
        self.changed.emit()
