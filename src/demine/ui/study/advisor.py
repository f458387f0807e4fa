"""Odds and hints for whatever a mode shows. Unlike those of play, they leave no mark on a game."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer, Signal

from demine.engine import Status
from demine.solver import hint
from demine.solver.errors import WRONG_TOTAL
from demine.solver.explaining.hints import Hint
from demine.ui.assist.odds import OUTDATED_MS, risks_of
from demine.ui.assist.proof_view import ProofView
from demine.ui.board.looks import Risk
from demine.ui.board.model import BoardModel
from demine.ui.commands.actions import Handler
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.message import Message, Step
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Worker
from demine.ui.text.words import translate


class Solving(Task):
    """A job of the solver's, on a position that a person may have typed."""

    def on_failed(self, error: ValueError) -> None:
        #: These two stand under "This position is impossible".
        contradiction = translate("Position", "Its numbers contradict each other.")
        total = translate("Position", "Its numbers do not fit the count of mines.")
        self.commentary.notify(
            #: A position is what a player sees of a board: its numbers, but not its mines.
            translate("Position", "This position is impossible"),
            total if WRONG_TOTAL in str(error) else contradiction,
        )


class Advisor(Solving):
    """Its own worker finds the hints. The mode calls `follow` whenever its position changes."""

    hint_wanted = Signal()  # The position should stand still from now on.
    odds_toggled = Signal(bool)
    practice_wanted = Signal(str)  # the name of a pattern

    def __init__(
        self, modes: Modes, commentary: Commentary, board: BoardModel, proof: ProofView
    ) -> None:
        super().__init__(modes, commentary)
        self.odds_on = False
        self._board, self._proof = board, proof
        self._counting = Worker(self, expected=(ValueError,))
        self._counting.failed.connect(self.on_failed)
        self._outdated = QTimer(self, singleShot=True, interval=OUTDATED_MS)
        self._outdated.timeout.connect(lambda: self.show_risks(None))
        modes.leaving.connect(lambda: self.set_odds(False))

    def handlers(self) -> dict[str, Handler]:
        return {
            "hint": Handler(self._ask, self._is_unsolved),
            "odds": Handler(
                lambda: self.set_odds(not self.odds_on),
                enabled=lambda: not self._board.game.rules.blackjack,
                checked=lambda: self.odds_on,
            ),
        }

    def set_odds(self, on: bool) -> None:
        if on != self.odds_on:
            self.odds_on = on
            self._count()
            self.odds_toggled.emit(on)

    def show_risks(self, risks: list[list[Risk | None]] | None) -> None:
        self._outdated.stop()
        self._board.set_odds(risks)

    def follow(self, *, only_flags: bool = False) -> None:
        self.stop()
        if self.odds_on and not only_flags:
            self._count()

    def proof_message(self, close: Callable[[], None]) -> Message | None:
        """Return what the strip says of the proof that is shown, with a link to practise it."""
        links = self._proof.practice_links(self.practice_wanted.emit)
        return self._proof.message(Step(translate("Strip", "OK"), close), links, close=close)

    def finish(self) -> None:
        self._counting.finish()

    def shut_down(self) -> None:
        self._counting.shut_down()
        self.worker.shut_down()

    def _is_unsolved(self) -> bool:
        shown = self._board.game
        return not shown.status.over and shown.position.safe_left > 0

    def _count(self) -> None:
        if self.odds_on and not self._board.game.status.over:
            position = self._board.game.position.copy()
            self._counting.start(lambda pulse: risks_of(position, pulse), self.show_risks)
            if not self._outdated.isActive():
                self._outdated.start()
        else:
            self._counting.cancel()
            self.show_risks(None)

    def _ask(self) -> None:
        if self._proof.shown:
            self._proof.next()
            return
        self.hint_wanted.emit()
        position = self._board.game.position.copy()
        self.worker.start(lambda pulse: hint(position, pulse=pulse), self._begin)

    def _begin(self, found: Hint) -> None:
        shown = self._board.game
        if shown.status is Status.READY and shown.record.start:
            found = replace(found, square=shown.record.start, chance=0)
        self.commentary.forget_notice()
        self._proof.show(found, shown.position, by_degrees=True)
