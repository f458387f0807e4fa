"""Having the solver review a game while it is watched."""

from PySide6.QtCore import QObject, QTimer, Signal

from demine.engine import Game
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.session.worker import Pulse, Worker

POLL_MS = 100
MARKED = (Judgement.FORCED, Judgement.NEEDLESS, Judgement.MINE, Judgement.FALSE_FLAG)


class Reviewer(QObject):
    """The verdicts arrive from the last move backwards, and can be looked at as they come."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self, expected=(ValueError,))
        self.verdicts: dict[int, Verdict | None] = {}  # by the move's place in the timeline
        self.marks: dict[int, Judgement] = {}
        self.moves = 0  # that are to be judged
        self._found: list[tuple[int, Verdict | None]] = []  # The other thread adds to it.
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._collect)
        self.worker.failed.connect(self._on_failed)

    @property
    def unreached(self) -> int:
        """How many moves, from the first on, have not been judged."""
        return self.moves - len(self.verdicts)

    def start(self, game: Game) -> None:
        self.stop()
        review, found, self.moves = Review(game), self._found, len(game.deltas)

        def job(pulse: Pulse) -> None:
            for pair in review.verdicts(pulse=pulse):
                found.append(pair)

        self._timer.start()
        self.worker.start(job, self._finish)
        self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.worker.cancel()
        self.verdicts, self.marks, self.moves, self._found = {}, {}, 0, []

    def _finish(self, _: None) -> None:
        self._timer.stop()
        self._collect()

    def _on_failed(self, error: ValueError) -> None:
        self._finish(None)
        raise error  # A position that comes from a real game is always possible.

    def _collect(self) -> None:
        new = self._found[len(self.verdicts) :]
        self.verdicts.update(new)
        self.marks.update((at, v.kind) for at, v in new if v and v.kind in MARKED)
        self.changed.emit()
