"""Telling a screen reader what each move did."""

from PySide6.QtCore import QObject

from demine.engine import Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.ranking import unranked_by
from demine.engine.record import Kind
from demine.ui.board.looks import describe
from demine.ui.board.view import BoardView
from demine.ui.session.controller import GameController
from demine.ui.text import words
from demine.ui.text.speech import Speech, listed, lives_or_points, mines_left
from demine.ui.text.words import translate


class Narrator(QObject):
    """It describes a square only from its `Look`, so it cannot give away a covered mine."""

    def __init__(self, speech: Speech, controller: GameController, view: BoardView) -> None:
        super().__init__(view)
        self._say, self._controller, self._view = speech.say_first, controller, view
        self._unranked = False
        controller.started.connect(self._on_started)
        controller.moved.connect(self._on_moved)
        controller.chord_failed.connect(self._on_chord_failed)
        controller.paused_changed.connect(self._on_paused_changed)

    def _on_started(self) -> None:
        game = self._controller.game
        self._unranked = bool(unranked_by(game))
        name = words.rules_name(game.rules)
        new = translate("Speech", "New game: {rules}").format(rules=name)
        ready, start = game.status is Status.READY, game.record.start
        self._say(
            new if ready else name,
            words.why_unranked(game),
            self._view.board.describe(start) if ready and start else "",
        )

    def _on_moved(self, delta: Delta) -> None:
        if self._controller.autoplaying:  # Twenty moves a second are only noise.
            return
        unranked = words.why_unranked(self._controller.game)
        # A win or a loss is left to the strip, whose messages are spoken too.
        self._say(
            "" if delta.status.over else self._result(delta), "" if self._unranked else unranked
        )
        self._unranked = bool(unranked)

    def _result(self, delta: Delta) -> str:
        move = delta.move
        if move.kind is Kind.AID or (move.kind is Kind.CHORD and not delta):
            return ""
        if move.kind in (Kind.UNDO, Kind.REDO):
            undone = move.kind is Kind.UNDO
            return (
                translate("Speech", "Move undone") if undone else translate("Speech", "Move redone")
            )
        if not delta:
            return self._state((move.x, move.y))
        seen = self._controller.game.position
        grid = seen.grid
        first = self._state(grid.square(delta.squares[0]))
        if move.kind in (Kind.FLAG, Kind.MARK):
            return listed(first, mines_left(seen))
        if delta.auto_flagged:
            flagged = translate("Speech", "%Ln square(s) flagged", "", len(delta.squares))
            return listed(flagged, mines_left(seen))
        mines = delta.after.translate(None, bytes(range(cells.COVERED)))
        opened = len(delta.after) - len(mines)
        exposed = [grid.square(delta.squares[delta.after.index(cell)]) for cell in mines]
        named = opened > 0 and move.kind is not Kind.CHORD
        counted = opened > 1 if named else opened > 0  # "2, 1 square opened" sounds like "2, 1".
        return listed(
            first if named else "",
            translate("Speech", "%Ln square(s) opened", "", opened) if counted else "",
            *map(self._state, exposed),
            lives_or_points(seen) if mines else "",
        )

    def _on_chord_failed(self) -> None:
        self._say(translate("Speech", "The flags around this number do not match it"))

    def _on_paused_changed(self, paused: bool) -> None:
        if not paused:
            self._say(
                translate("Speech", "Game resumed"),
                self._view.board.describe(self._view.cursor_square),
            )

    def _state(self, square: Square) -> str:
        return describe(self._view.board.look(square))
