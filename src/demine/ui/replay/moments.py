"""The moments of a game that its analysis points out, in words."""

from typing import NamedTuple

from demine.engine.grid import Square
from demine.engine.pace import WastedClick
from demine.solver.explaining.hints import Hint
from demine.solver.review.hesitations import Hesitation
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.assist import reasons, verdicts
from demine.ui.text import words
from demine.ui.text.words import translate


class Moment(NamedTuple):
    """A place in a replay, with what the strip says there in place of the verdict on a move."""

    made: int
    ms: int
    title: str
    detail: str = ""
    square: Square | None = None  # to ring, if not that of the coming move
    proof: Hint | None = None  # for Show why


def of_hesitation(wait: Hesitation) -> Moment:
    if wait.proof is None:
        cards = wait.position.rules.blackjack
        seen = verdicts.title(Verdict(Judgement.FORCED, exact=not cards, blackjack=cards))
    else:
        seen = reasons.title(wait.proof, wait.position)
    if wait.missed:
        #: {pattern} is a name such as "The 1-2-1 pattern". The player did not make use of it.
        seen = translate("Analysis", "{pattern} (missed)").format(pattern=seen)
    length = words.seconds(wait.end_ms - wait.start_ms, 1)
    #: {time} is like "9.2 s".
    title = translate("Analysis", "A wait of {time}").format(time=length)
    return Moment(wait.move, wait.end_ms, title, seen, proof=wait.proof)


def of_click(click: WastedClick) -> Moment:
    if click.changed_nothing:
        why = translate("Analysis", "It changed nothing.")
    else:
        why = translate("Analysis", "It was spent on a flag that did not stay.")
    return Moment(click.made, click.ms, translate("Analysis", "A wasted click"), why, click.square)
