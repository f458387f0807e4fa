"""Telling a player of fair rules, once, when a guess that could not be avoided has lost a game."""

from dataclasses import replace

from PySide6.QtCore import QObject

from demine.engine import Status
from demine.engine.record import Origin
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.learn.parts import Parts
from demine.ui.play.tips import FAIR
from demine.ui.session.message import Step
from demine.ui.session.worker import Worker
from demine.ui.text.words import translate


class FairOffer(QObject):
    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._parts = parts
        self.worker = Worker(self)
        parts.controller.leaving.connect(self.worker.cancel)

    def look_for_bad_luck(self) -> None:
        game = self._parts.controller.game
        classic = not (game.rules.fair or game.rules.no_guess or game.rules.blackjack)
        if classic and game.status is Status.LOST and game.record.origin is not Origin.AUTOPLAY:
            review = Review(game)
            self.worker.start(lambda pulse: next(review.verdicts(pulse=pulse))[1], self._offer)

    def _offer(self, verdict: Verdict | None) -> None:
        still_lost = self._parts.controller.game.status is Status.LOST
        if still_lost and verdict and verdict.exact and verdict.kind is Judgement.FORCED:
            self._parts.tips.retire(FAIR)
            self._parts.play.add_to_result("fair", _note, self._link)

    def _link(self) -> Step:
        #: A short link after a loss. It starts a game with the option "Fair".
        return Step(translate("Result", "Try Fair"), self._play_fair)

    def _play_fair(self) -> None:
        self._parts.play.choose_rules(replace(self._parts.controller.game.rules, fair=True))


def _note() -> str:
    #: One line after a loss. "Fair" is the name of an option.
    return translate("Result", "Fair rules would have made this guess safe.")
