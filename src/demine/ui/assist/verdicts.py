"""A verdict in words, and on the board."""

from typing import NamedTuple

from demine.engine import Position
from demine.engine.grid import Square
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.assist import reasons
from demine.ui.board.looks import Advice, Group, GroupKind
from demine.ui.text import words
from demine.ui.text.words import translate


class Marks(NamedTuple):
    advice: dict[Square, Advice]  # The square that the verdict is about comes last.
    groups: tuple[Group, ...] = ()


def title(verdict: Verdict) -> str:
    """Name a move of a replay, in one line."""
    match verdict.kind:
        case Judgement.FIRST:
            return translate("Verdict", "The first move")
        case Judgement.PROVED if verdict.chance:
            return translate("Verdict", "The numbers showed this flag was right")
        case Judgement.PROVED:
            return translate("Verdict", "The numbers showed this was safe")
        case Judgement.MINE if verdict.blackjack:
            return translate("Verdict", "The numbers showed a card here")
        case Judgement.MINE:
            return translate("Verdict", "The numbers showed a mine here")
        case Judgement.LUCKY_FLAG:
            #: The flag was on a mine, but the numbers had not yet proved that.
            return translate("Verdict", "A lucky flag")
        case Judgement.FALSE_FLAG if _was_undecided(verdict):
            #: The flag was on a safe square, but the numbers had not yet proved that.
            return translate("Verdict", "A wrong flag")
        case Judgement.FALSE_FLAG if verdict.reason:
            return translate("Verdict", "The numbers showed a flag was wrong")
        case Judgement.FALSE_FLAG:
            return translate("Verdict", "These flags could not all be right")
        case Judgement.NEEDLESS if verdict.blackjack:
            #: A title with one line of room.
            return translate("Verdict", "A guess, when another square was safe")
        case Judgement.NEEDLESS:
            #: A title with one line of room. The move was a guess, and {chance} is like "12%".
            text = translate("Verdict", "A risk of {chance}, when another square was safe")
            return _with_chances(text, verdict)
        case _ if verdict.made_safe:
            #: A title with one line of room. Under fair rules, a forced guess never hits a mine.
            return translate("Verdict", "A guess that the rules made safe")
        case _ if not verdict.exact:
            #: A title. The player opened a square without knowing that it was safe.
            return translate("Verdict", "A guess")
        case _:
            return translate("Verdict", "A guess was needed")


def why(verdict: Verdict, position: Position) -> str:
    """Return the two lines under `title`: the proof that was there to be seen, or the odds."""
    if verdict.reason and has_steps(verdict):
        return f"{_dotted_flags(verdict)}\n{_name_of_proof(verdict, position)}".strip()
    if verdict.reason:
        return reasons.reason(verdict.reason, position)
    match verdict.kind:
        case Judgement.FIRST | Judgement.PROVED:
            return ""
        case Judgement.LUCKY_FLAG if verdict.blackjack:
            return translate("Verdict", "It was right, but no proof of that was found.")
        case Judgement.LUCKY_FLAG:
            text = translate("Verdict", "It was right, but the chance of a mine was only {chance}.")
        case Judgement.FALSE_FLAG if verdict.blackjack:
            return translate("Verdict", "It was wrong, but no proof of that was found.")
        case Judgement.FALSE_FLAG if _was_undecided(verdict):
            text = translate(
                "Verdict", "This square was safe, though its chance of a mine was {chance}."
            )
        case Judgement.FORCED if verdict.pinned:
            return headline(verdict)
        case Judgement.FORCED if verdict.coin_toss:
            return translate("Verdict", "It was a coin toss that no number could ever settle.")
        case Judgement.FORCED if verdict.made_safe:
            return translate(
                "Verdict", "No square was proved safe, so this guess could not be avoided."
            )
        case Judgement.FORCED if verdict.exact and _safer_square(verdict):
            text = translate(
                "Verdict", "The chance of a mine was {chance}. On the marked square it was {best}."
            )
        case Judgement.FORCED if verdict.exact:
            text = translate("Verdict", "The chance of a mine was {chance}. No square was safer.")
        case Judgement.FORCED | Judgement.NEEDLESS:
            return headline(verdict)
        case _:
            return ""
    return _with_chances(text, verdict)


def _dotted_flags(verdict: Verdict) -> str:
    count = len(_chord_squares(verdict)[0])
    if count > 1:
        #: One short line. The player clicked a number to open the squares around it.
        return translate("Verdict", "The dotted flags were not proved.")
    return translate("Verdict", "The dotted flag was not proved.") if count else ""


def has_steps(verdict: Verdict | None) -> bool:
    """Say whether the verdict has a proof that takes more than a sentence to show."""
    return bool(verdict and verdict.reason and (verdict.reason.steps or verdict.reason.cases))


def _name_of_proof(verdict: Verdict, position: Position) -> str:
    """Name the pattern that the player missed, or the kind of reasoning where it has no name."""
    if not (verdict.reason and has_steps(verdict)):
        return ""
    #: One line under a verdict. {pattern} is like "The 1-2-1 pattern" or "Counting mines".
    text = translate("Verdict", "Proof: {pattern}")
    return text.format(pattern=reasons.title(verdict.reason, position))


def show_why() -> str:
    #: A short link beside a verdict. It shows the proof that the player missed, step by step.
    return translate("Verdict", "Show why")


def headline(verdict: Verdict) -> str:
    """Say why a move hit a mine, in two lines that stand under a title such as "You hit a mine"."""
    match verdict.kind:
        case Judgement.FIRST:
            return translate("Verdict", "It was your first move, so you could not have known.")
        case Judgement.MINE if verdict.blackjack:
            return translate("Verdict", "The numbers showed a card here.")
        case Judgement.MINE:
            return translate("Verdict", "The numbers showed a mine here.")
        case Judgement.FALSE_FLAG if verdict.blackjack and not verdict.unproved_flags:
            return translate("Verdict", "The numbers showed that the flag was wrong.")
        case Judgement.FALSE_FLAG:
            #: The player clicked a number to open the squares around it.
            return translate("Verdict", "A flag next to that number was wrong.")
        case _ if verdict.blackjack:
            return _blackjack_guess(verdict)
        case Judgement.NEEDLESS:
            return _with_chances(_needless_guess(verdict), verdict)
        case _:
            return _with_chances(_forced_guess(verdict), verdict)


def _blackjack_guess(verdict: Verdict) -> str:
    if verdict.kind is Judgement.FORCED:
        return translate("Verdict", "No proof was found for this move, or of any safe square.")
    if verdict.reason:
        return translate("Verdict", "No proof was found for this move. The ticked square was safe.")
    return translate("Verdict", "No proof was found for a flag next to that number.")


def _needless_guess(verdict: Verdict) -> str:
    if verdict.unproved_flags and verdict.reason:
        #: The player clicked a number to open the squares around it, trusting its flags.
        return translate(
            "Verdict",
            "A flag was not proved, so the chance of a mine was {chance}. The ticked square was "
            "safe.",
        )
    if verdict.unproved_flags:
        #: The player clicked a number to open the squares around it, trusting its flags.
        return translate(
            "Verdict",
            "A flag next to that number was not proved, so the chance of a mine was {chance}.",
        )
    if verdict.reason:
        return translate(
            "Verdict", "The chance of a mine was {chance}. The ticked square was safe."
        )
    return translate("Verdict", "The chance of a mine was {chance}. Another square was safe.")


def _forced_guess(verdict: Verdict) -> str:
    if verdict.pinned:
        #: Peek and Undo are commands. Under fair rules, it would otherwise have moved away.
        return translate("Verdict", "Peek or Undo had fixed this mine in place.")
    if verdict.coin_toss:
        return translate("Verdict", "It was a coin toss that no number could ever settle.")
    if not verdict.exact:
        return translate("Verdict", "The chance of a mine was {chance}. No safe square was found.")
    if _places_to_differ(verdict) is None:
        return translate(
            "Verdict",
            "You had to guess, and no square was safer. The chance of a mine was {chance}.",
        )
    return translate(
        "Verdict",
        "You had to guess. The chance of a mine was {chance} here, and {best} on the "
        "safest square.",
    )


def marks(verdict: Verdict) -> Marks:
    """Return what the board shows of a verdict."""
    advice, groups = _chord_marks(verdict)
    if hint := verdict.reason:
        advice |= dict.fromkeys(hint.heart or hint.clues, Advice.CLUE)
        # In Blackjack a flag's value can be wrong before it is known whether a card is there.
        answer = {0.0: Advice.SAFE, 1.0: Advice.MINE}.get(hint.chance, Advice.WRONG)
        advice[hint.square] = answer
    elif safer := _safer_square(verdict):
        advice.pop(safer, None)
        advice[safer] = Advice.GUESS
    return Marks(advice, groups)


def _chord_marks(verdict: Verdict) -> Marks:
    flags, risked = _chord_squares(verdict)
    groups = (
        #: A tiny label on the board, beside squares that a move opened though they might be mines.
        Group(GroupKind.STRIPED, risked, lambda: translate("Verdict", "at risk")),
        Group(GroupKind.DOTTED, flags),  # A label would hide the numbers round a flag.
    )
    advice = dict.fromkeys(risked, Advice.STRIPED) | dict.fromkeys(flags, Advice.DOTTED)
    return Marks(advice, tuple(group for group in groups if group.squares))


def _chord_squares(verdict: Verdict) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
    """Return the flags that a chord trusted without proof, and the squares that it risked."""
    if not verdict.unproved_flags:
        return (), ()
    proved = verdict.reason and verdict.reason.square  # It gets a mark of its own.
    flags = tuple(square for square in verdict.unproved_flags if square != proved)
    return flags, tuple(square for square in verdict.at_risk if square != proved)


def _safer_square(verdict: Verdict) -> Square | None:
    """Return a square that would have been a better guess. Under fair rules, none is."""
    matters = verdict.exact and not (verdict.made_safe or verdict.pinned)
    return verdict.safest if matters and _places_to_differ(verdict) is not None else None


def _was_undecided(verdict: Verdict) -> bool:
    """Say whether a wrong flag is only known to be wrong from how the game turned out."""
    return not verdict.reason and (verdict.blackjack or 0 < verdict.chance < 1)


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
