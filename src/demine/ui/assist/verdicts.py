"""A verdict in words, and on the board."""

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.assist import reasons
from demine.ui.board.looks import Advice
from demine.ui.text import words
from demine.ui.text.words import translate


def title(verdict: Verdict) -> str:
    """Name a move of a replay, in one line."""
    match verdict.kind:
        case Judgement.FIRST:
            return translate("Verdict", "The first move")
        case Judgement.PROVED if verdict.chance:
            return translate("Verdict", "The numbers showed this flag was right")
        case Judgement.PROVED:
            return translate("Verdict", "The numbers showed this was safe")
        case Judgement.MINE:
            return translate("Verdict", "The numbers showed a mine here")
        case Judgement.LUCKY_FLAG:
            #: The flag was on a mine, but the numbers had not yet proved that.
            return translate("Verdict", "A lucky flag")
        case Judgement.FALSE_FLAG if 0 < verdict.chance < 1:
            #: The flag was on a safe square, but the numbers had not yet proved that.
            return translate("Verdict", "A wrong flag")
        case Judgement.FALSE_FLAG if verdict.reason:
            return translate("Verdict", "The numbers showed a flag was wrong")
        case Judgement.FALSE_FLAG:
            return translate("Verdict", "These flags could not all be right")
        case Judgement.NEEDLESS:
            #: A title with one line of room. The move was a guess, and {chance} is like "12%".
            text = translate("Verdict", "A risk of {chance}, when another square was safe")
            return _with_chances(text, verdict)
        case _ if not verdict.exact:
            #: A title. The player opened a square without knowing that it was safe.
            return translate("Verdict", "A guess")
        case _:
            return translate("Verdict", "A guess was needed")


def why(verdict: Verdict, position: Position) -> str:
    """Return the two lines under `title`: the proof that was there to be seen, or the odds."""
    if verdict.reason:
        return reasons.reason(verdict.reason, position)
    match verdict.kind:
        case Judgement.LUCKY_FLAG:
            text = translate("Verdict", "It was right, but the chance of a mine was only {chance}.")
        case Judgement.FALSE_FLAG if 0 < verdict.chance < 1:
            text = translate(
                "Verdict", "This square was safe, though its chance of a mine was {chance}."
            )
        case Judgement.FORCED if not verdict.exact:
            return headline(verdict)
        case Judgement.FORCED if advice(verdict):
            text = translate(
                "Verdict", "The chance of a mine was {chance}. On the marked square it was {best}."
            )
        case Judgement.FORCED:
            text = translate("Verdict", "The chance of a mine was {chance}. No square was safer.")
        case _:
            return ""
    return _with_chances(text, verdict)


def headline(verdict: Verdict) -> str:
    """Say why a move hit a mine, in two lines that stand under a title such as "You hit a mine"."""
    match verdict.kind:
        case Judgement.FIRST:
            text = translate("Verdict", "It was your first move, so you could not have known.")
        case Judgement.MINE:
            text = translate("Verdict", "The numbers showed a mine here.")
        case Judgement.FALSE_FLAG:
            #: The player clicked a number to open the squares around it.
            text = translate("Verdict", "A flag next to that number was wrong.")
        case Judgement.NEEDLESS if verdict.reason:
            text = translate(
                "Verdict", "The chance of a mine was {chance}. The ticked square was safe."
            )
        case Judgement.NEEDLESS:
            text = translate(
                "Verdict", "The chance of a mine was {chance}. Another square was safe."
            )
        case _ if not verdict.exact:
            text = translate(
                "Verdict", "The chance of a mine was {chance}. No safe square was found."
            )
        case _ if _places_to_differ(verdict) is None:
            text = translate(
                "Verdict",
                "You had to guess, and no square was safer. The chance of a mine was {chance}.",
            )
        case _:
            text = translate(
                "Verdict",
                "You had to guess. The chance of a mine was {chance} here, and {best} on the "
                "safest square.",
            )
    return _with_chances(text, verdict)


def advice(verdict: Verdict) -> dict[Square, Advice]:
    """Return the squares to mark, ending with the one that the verdict is about."""
    if hint := verdict.reason:
        proved = Advice.MINE if hint.chance else Advice.SAFE
        return dict.fromkeys(hint.clues, Advice.CLUE) | {hint.square: proved}
    if verdict.safest and verdict.exact and _places_to_differ(verdict) is not None:
        return {verdict.safest: Advice.GUESS}
    return {}


def _with_chances(text: str, verdict: Verdict) -> str:
    places = _places_to_differ(verdict) or 0
    chance, best = _percent(verdict.chance, places), _percent(verdict.best, places)
    if not verdict.exact:
        #: An estimate, as in "The chance of a mine was about 12%".
        chance = translate("Verdict", "about {chance}").format(chance=chance)
    return text.format(chance=chance, best=best)


def _places_to_differ(verdict: Verdict) -> int | None:
    """Return how many decimals tell the move's chance from the best, or None if two do not."""
    chance, best = verdict.chance, verdict.best
    return next((n for n in range(3) if _percent(chance, n) != _percent(best, n)), None)


def _percent(share: float, places: int) -> str:
    """Write a chance, but as 0% or 100% only if it is exactly that."""
    least = 0.01 / 10**places
    return words.percent(min(max(share, least), 1 - least) if 0 < share < 1 else share, places)
