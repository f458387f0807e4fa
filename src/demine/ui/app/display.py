"""Keeping the board, the title and the ranking's label in step with what the controller shows."""

from PySide6.QtCore import QEvent, QObject

from demine.engine.moves import Delta
from demine.engine.record import Aid
from demine.ui.board.view import BoardView
from demine.ui.panels.stage import Stage
from demine.ui.session.controller import GameController
from demine.ui.text import words
from demine.ui.text.words import translate


class Display(QObject):
    """It is made before the other listeners, since they read the game through the board."""

    def __init__(self, controller: GameController, view: BoardView, stage: Stage) -> None:
        super().__init__(view)
        self._controller, self._view, self._stage = controller, view, stage
        self._board, self._window = view.board, view.window()
        self._update_request = QEvent(QEvent.Type.UpdateRequest)
        controller.shown_changed.connect(self._on_shown_changed)
        controller.moved.connect(self._on_moved)
        controller.replayed.connect(self._board.apply)
        controller.paused_changed.connect(self._board.set_hidden)
        controller.peeking_changed.connect(self._board.set_peeking)
        controller.changed.connect(self._show_ranking)
        view.cursor_moved.connect(self._note_cursor)

    def retranslate(self) -> None:
        replay = translate("Replay", "Replay") if self._controller.replay else ""
        title = words.joined(replay, words.rules_name(self._controller.shown.rules))
        self._window.setWindowTitle(f"{title} — demine")
        self._view.setAccessibleName(translate("Window", "Minefield"))
        self._show_ranking()

    def _on_moved(self, delta: Delta) -> None:
        """Draw a move at once, before the counters and the autosave hear of it.

        A lone square is drawn even before the model's signal, which then has it drawn again.
        """
        game = self._controller.game
        by_hand = bool(delta) and Aid.AUTOPLAY not in game.aids  # It makes many for each frame.
        lone = len(delta.squares) == 1 and delta.status is delta.was
        if by_hand and lone:
            self._view.repaint_soon([game.position.grid.square(delta.squares[0])])
            self._window.event(self._update_request)  # Sent, it would go through each filter first.
        self._board.apply(delta)
        if by_hand and not lone:
            self._window.event(self._update_request)

    def _on_shown_changed(self) -> None:
        controller, view = self._controller, self._view
        cursor = None if controller.replay else controller.game.record.cursor
        self._board.hidden = controller.paused and not controller.replay
        self._board.set_game(controller.shown)
        view.place_cursor(cursor or view.cursor_square)
        self._note_cursor()
        if view.side < self._stage.smallest_side:
            self._stage.arrange()
        self.retranslate()

    def _note_cursor(self) -> None:
        if self._board.game is self._controller.game:
            self._controller.game.record.cursor = self._view.cursor_square

    def _show_ranking(self) -> None:
        controller = self._controller
        self._stage.set_unranked("" if controller.replay else words.why_unranked(controller.game))
