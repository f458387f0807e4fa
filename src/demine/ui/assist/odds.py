"""The odds on the squares."""

from demine.engine import Layout, Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.record import Aid, Kind
from demine.ui.board.looks import Risk
from demine.ui.board.model import BoardModel
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.worker import Pulse
from demine.ui.text.words import translate


def _risks(position: Position, pulse: Pulse) -> list[list[Risk | None]]:
    from demine.solver import odds

    found, grid, rows = odds(position, pulse=pulse), position.grid, []
    opened = bytes(map(cells.is_open, position.cells))
    open_neighbours = grid.rows(Layout(grid.width, grid.height, opened).clues)
    for chances, near in zip(found.rows, open_neighbours, strict=True):
        pulse()
        pairs = zip(chances, near, strict=True)
        rows.append([None if p is None else Risk.of(p, found.exact, not n) for p, n in pairs])
    return rows


class OddsOverlay(Task):
    def __init__(
        self, controller: GameController, commentary: Commentary, board: BoardModel
    ) -> None:
        super().__init__(controller, commentary)
        self.on = False
        self._board = board
        controller.moved.connect(self._on_moved)

    def toggle(self) -> None:
        if self.on:
            self.stop()
        else:
            self.on = True
            self.controller.use(Aid.ODDS)
            self._update()
            self.controller.changed.emit()

    def stop(self) -> None:
        super().stop()
        if self.on:
            self.on = False
            self._board.set_odds(None)
            self.controller.changed.emit()

    def doing(self) -> str:
        return translate("Solver", "Working out the odds…")

    def _on_moved(self, delta: Delta) -> None:
        if self.on and delta and delta.move.kind not in (Kind.FLAG, Kind.MARK):  # no evidence
            self._update()

    def _update(self) -> None:
        self.worker.cancel()
        self._board.set_odds(None)
        game = self.controller.game
        if game.status is Status.PLAYING or (
            game.status is Status.READY and not game.starts_safely
        ):
            position = game.position.copy()
            self.worker.start(lambda pulse: _risks(position, pulse), self._board.set_odds)
