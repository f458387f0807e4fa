"""The odds on the squares."""

from PySide6.QtCore import QTimer, Signal

from demine.engine import Game, Layout, Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.record import Aid, Kind
from demine.ui.board.looks import Risk
from demine.ui.board.model import BoardModel
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Pulse
from demine.ui.text.words import translate

# After a move, the old odds stay this long. Taken away at once, they would flicker at each move.
OUTDATED_MS = 30


def risks_of(position: Position, pulse: Pulse) -> list[list[Risk | None]]:
    from demine.solver import odds

    found, grid, rows = odds(position, pulse=pulse), position.grid, []
    # With a mine on each open square, a layout's numbers count each square's open neighbours.
    opened = bytes(map(cells.is_open, position.cells))
    open_neighbours = grid.rows(Layout(grid.width, grid.height, opened).clues)
    for chances, near in zip(found.rows, open_neighbours, strict=True):
        pulse()
        pairs = zip(chances, near, strict=True)
        rows.append([None if p is None else Risk.of(p, found.exact, not n) for p, n in pairs])
    return rows


def _leave_a_free_guess(risks: list[list[Risk | None]], game: Game) -> bool:
    """Say whether fair rules are sure to rescue a guess on any square that may be safe.

    An estimate may hide a mine that no layout can move, and so may a number that was undone.
    """
    if not game.rules.fair or game.all_seen() != game.position:
        return False
    return all(risk.percent and risk.exact for risk in set().union(*risks) if risk)


class OddsOverlay(Task):
    toggled = Signal()
    guess_is_free = Signal(bool)  # whether fair rules would rescue any guess in these odds

    def __init__(
        self, controller: GameController, modes: Modes, commentary: Commentary, board: BoardModel
    ) -> None:
        super().__init__(modes, commentary)
        self.on = self._forced = False
        self._controller, self._board = controller, board
        self._outdated = QTimer(self, singleShot=True, interval=OUTDATED_MS)
        self._outdated.timeout.connect(self._hide)
        controller.moved.connect(self._on_moved)
        controller.changed.connect(self._tell_of_a_free_guess)

    def toggle(self) -> None:
        if self.on:
            self.stop()
        else:
            self.on = True
            self._controller.use(Aid.ODDS)
            self._update()
            self.toggled.emit()

    def stop(self) -> None:
        super().stop()
        if self.on:
            self.on = False
            self._hide()
            self.toggled.emit()

    def doing(self) -> str:
        return translate("Solver", "Working out the odds…")

    def _on_moved(self, delta: Delta) -> None:
        only_flags = delta.move.kind in (Kind.FLAG, Kind.MARK) or delta.auto_flagged
        if self.on and delta and not only_flags:
            self._update()

    def _update(self) -> None:
        self.worker.cancel()
        game = self._controller.game
        if game.status is Status.PLAYING or (
            game.status is Status.READY and not game.starts_safely
        ):
            position = game.position.copy()
            self.worker.start(lambda pulse: risks_of(position, pulse), self._show)
            self._outdated.start()
        else:
            self._hide()

    def _show(self, risks: list[list[Risk | None]] | None) -> None:
        self._outdated.stop()
        self._board.set_odds(risks)
        self._forced = risks is not None and _leave_a_free_guess(risks, self._controller.game)
        self._tell_of_a_free_guess()

    def _tell_of_a_free_guess(self) -> None:
        self.guess_is_free.emit(self._forced and not self._controller.peeking)

    def _hide(self) -> None:
        self._show(None)
