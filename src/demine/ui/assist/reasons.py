"""A hint in words, apart from the steps of its proof: its title, its first degrees, and a guess."""

from demine.engine import Position
from demine.solver.explaining.hints import Hint, HintKind
from demine.ui.assist.pattern_names import pattern_name
from demine.ui.board.looks import Risk
from demine.ui.text import words
from demine.ui.text.words import number, translate


def is_proved(hint: Hint) -> bool:
    return hint.kind not in (HintKind.START, HintKind.GUESS)


def title(hint: Hint, position: Position) -> str:
    """Name the kind of reasoning, without giving the answer away."""
    if hint.pattern:
        return pattern_name(hint.pattern)
    if not is_proved(hint):
        return _guess(hint, position)[0]
    if hint.cases:
        #: The title of a proof that begins "Suppose this square were a mine".
        return translate("Hint", "What if…?")
    if hint.kind is HintKind.COUNT and position.rules.blackjack:
        return translate("Hint", "Counting cards")
    if hint.kind is HintKind.COUNT:
        return pattern_name("mine counting")
    if len(hint.heart or hint.clues) == 1:
        #: The title of a hint that needs only one number.
        return translate("Hint", "One number")
    #: The title of a hint that needs two numbers or more.
    return translate("Hint", "Numbers together")


def where_to_look(hint: Hint, position: Position) -> str:
    if hint.wrong_flag:
        return translate("Hint", "The numbers in the highlighted area show that a flag is wrong.")
    if not hint.chance:
        return translate(
            "Hint", "The numbers in the highlighted area lead to a safe square. Can you find it?"
        )
    if position.rules.blackjack:
        return translate(
            "Hint", "The numbers in the highlighted area give a card away. Can you find it?"
        )
    return translate(
        "Hint", "The numbers in the highlighted area give a mine away. Can you find it?"
    )


def look_at_the_counter(position: Position) -> str:
    if position.rules.blackjack:
        return translate("Hint", "Compare the cards that are left with the covered squares.")
    return translate("Hint", "Compare the mines that are left with the covered squares.")


def what_to_read(hint: Hint, position: Position) -> str:
    """Say how to go about the outlined numbers."""
    if hint.kind is HintKind.COUNT and not position.rules.blackjack:
        return translate(
            "Hint", "Compare what the outlined numbers need with the mines left on the whole board."
        )
    if hint.pattern and hint.pattern.endswith("R"):
        return translate(
            "Hint", "Take the known mines off the outlined numbers, and then compare what is left."
        )
    return translate(
        "Hint", "Compare the outlined numbers. Which covered squares do they have in common?"
    )


def without_steps(hint: Hint, position: Position) -> str:
    """Say all that there is to say of a guess, of Blackjack, or of a proof too long for steps."""
    if not is_proved(hint):
        return _guess(hint, position)[1]
    return f"{_claim(hint, position)} {reason(hint, position)}"


def reason(hint: Hint, position: Position) -> str:
    """Say in one sentence that the outlined numbers prove a hint."""
    cards, clues = position.rules.blackjack, hint.clues
    shown = position.clue(*clues[0]) if clues else None
    match hint.kind:
        case HintKind.SATISFIED if shown == 0:
            text = translate("Hint", "Every square next to an empty square is safe.")
        case HintKind.SATISFIED if cards:
            text = translate(
                "Hint", "The known cards around the outlined {number} already add up to it."
            )
        case HintKind.FULL if cards:
            text = translate(
                "Hint", "The cards around the outlined {number} can add up to it in no other way."
            )
        case HintKind.COUNT if clues and cards:
            text = translate(
                "Hint", "Otherwise the outlined numbers would not fit the cards that are left."
            )
        case HintKind.COUNT if clues:
            text = translate(
                "Hint", "Otherwise the outlined numbers would not fit the count of mines left."
            )
        case HintKind.COUNT if cards:
            text = translate("Hint", "Otherwise the board would have too many or too few cards.")
        case HintKind.COUNT:
            text = translate("Hint", "Otherwise the board would have too many or too few mines.")
        case _ if len(clues) == 1:
            text = translate("Hint", "Otherwise the outlined number could not be right.")
        case _:
            text = translate("Hint", "Otherwise the outlined numbers could not all be right.")
    return text.format(number=number(shown or 0))


def _claim(hint: Hint, position: Position) -> str:
    if not hint.chance:
        return translate("Hint", "The marked square is safe.")
    if not position.rules.blackjack:
        return translate("Hint", "The marked square is a mine.")
    if hint.value:
        text = translate("Hint", "The marked card is worth {value}.")
        return text.format(value=number(hint.value))
    if hint.wrong_flag:
        return translate("Hint", "The marked flag has the wrong value.")
    return translate("Hint", "The marked square is a card.")


def _guess(hint: Hint, position: Position) -> tuple[str, str]:
    """Return the title and the text for a first move or a guess."""
    rules = position.rules
    # Both are rounded as the odds on the board are.
    risk, lowest = Risk.of(hint.chance, hint.exact), Risk.of(hint.lowest, hint.exact)
    if not hint.chance:
        title = translate("Hint", "Start here")
        text = translate("Hint", "The first square that you open is always safe.")
    elif rules.fair and hint.kind is HintKind.GUESS:
        title = translate("Hint", "This guess is safe")
        text = translate(
            "Hint",
            "Nothing can be proved safe, so fair rules protect your guess. Open the marked square.",
        )
    elif hint.exact:
        title = translate("Hint", "You have to guess")
        text = translate(
            "Hint", "The marked square is your best guess. Its chance of a mine is {chance}."
        )
        if hint.kind is HintKind.GUESS and lowest.percent < risk.percent:
            #: Two short lines. Both are chances of a mine: on the marked square, and on the safest.
            text = translate(
                "Hint",
                "The marked square is the best way to a win, though its risk is {chance} and the "
                "lowest is {lowest}.",
            )
    else:
        title = translate("Hint", "No safe square was found")
        text = translate(
            "Hint", "The marked square is a good guess. Its chance of a mine is about {chance}."
        )
    if rules.blackjack and hint.chance:  # The estimates are too rough to be shown.
        text = translate("Hint", "The marked square looks the least likely to be a card.")
    return title, text.format(
        chance=words.percent(risk.percent / 100), lowest=words.percent(lowest.percent / 100)
    )
