"""A verdict in words, and on the board."""

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.assist import reasons
from demine.ui.board.looks import Advice
from demine.ui.text import words
from demine.ui.text.words import translate


def headline(verdict: Verdict) -> str:
    places = next((n for n in range(3) if _differ(verdict.chance, verdict.best, n)), None)
    match verdict.kind:
        case Judgement.FIRST:
            text = translate("Verdict", "The first move")
        case Judgement.PROVED if verdict.chance:
            text = translate("Verdict", "A flag on a proved mine")
        case Judgement.PROVED:
            text = translate("Verdict", "Proved safe")
        case Judgement.MINE:
            text = translate("Verdict", "This square could be proved a mine")
        case Judgement.LUCKY_FLAG:
            #: The flag was on a mine, but at the time a mine was only this likely there.
            text = translate("Verdict", "A right flag, though only {chance} sure")
        case Judgement.FALSE_FLAG if 0 < verdict.chance < 1:
            text = translate("Verdict", "A false flag: a mine was {chance} likely")
        case Judgement.FALSE_FLAG if verdict.reason:
            text = translate("Verdict", "A flag could be proved false")
        case Judgement.FALSE_FLAG:
            text = translate("Verdict", "These flags could not all be right")
        case Judgement.NEEDLESS:
            text = translate("Verdict", "A needless guess: {chance}, and a square was safe")
        case _ if not verdict.exact:
            text = translate("Verdict", "A guess: {chance}, and no proof was found")
        case _ if places is None:
            text = translate("Verdict", "A forced guess: {chance}, and nothing was safer")
        case _:
            text = translate("Verdict", "A forced guess: {chance}, where the best was {best}")
    chance, best = (_percent(share, places or 0) for share in (verdict.chance, verdict.best))
    return text.format(chance=chance if verdict.exact else f"~{chance}", best=best)


def why(verdict: Verdict, position: Position) -> str:
    """Return the proof that the player missed, or what else is marked on the board."""
    if verdict.reason:
        return reasons.reason(verdict.reason, position)
    return translate("Verdict", "The marked square was the safest.") if advice(verdict) else ""


def advice(verdict: Verdict) -> dict[Square, Advice]:
    """Return the squares to mark, ending with the one that the verdict is about."""
    if hint := verdict.reason:
        proved = Advice.MINE if hint.chance else Advice.SAFE
        return dict.fromkeys(hint.clues, Advice.CLUE) | {hint.square: proved}
    if verdict.safest and verdict.exact and _differ(verdict.chance, verdict.best, 2):
        return {verdict.safest: Advice.GUESS}
    return {}


def _differ(one: float, other: float, places: int) -> bool:
    return _percent(one, places) != _percent(other, places)


def _percent(share: float, places: int) -> str:
    """Never round a doubt to a certainty."""
    least = 0.01 / 10**places
    return words.percent(min(max(share, least), 1 - least) if 0 < share < 1 else share, places)
