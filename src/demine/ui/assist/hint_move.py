"""The move that a hint ends in: the name on its button, and the clicks that make it."""

from collections.abc import Iterator

from demine.engine import Hits, Position, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint
from demine.ui.text.words import number, translate


def move_name(hint: Hint, position: Position) -> str:
    several = len(_squares(hint)) > 1
    if hint.value:
        #: These are buttons in a hint, with little room. This one flags a card with its value.
        return translate("Hint", "Flag it as {value}").format(value=number(hint.value))
    if hint.wrong_flag and hint.chance:
        return translate("Hint", "Remove the flag")
    if hint.chance == 1:
        #: Buttons in a hint. "It" is a square, and "them" are several.
        return translate("Hint", "Flag them") if several else translate("Hint", "Flag it")
    if _is_a_guess_move(hint, position):
        #: A button in a hint. It makes Blackjack's move called Guess on a square.
        return translate("Hint", "Guess it")
    if cells.flag(position.cell(*hint.square)):
        #: A button in a hint. It takes a flag off a square, and opens that square.
        return translate("Hint", "Unflag and open")
    #: Buttons in a hint. "It" is a square, and "them" are several.
    return translate("Hint", "Open them") if several else translate("Hint", "Open it")


def requests_for(hint: Hint, position: Position) -> Iterator[Request]:
    """Yield the clicks. Make each before asking for the next, as one square can open others."""
    for square in _squares(hint):
        flag = cells.flag(position.cell(*square))
        if hint.value or (hint.chance == 1 and not hint.wrong_flag):
            if flag != (value := hint.value or 1):
                yield Request(Intent.FLAG, square, value)
            continue
        if flag:
            yield Request(Intent.FLAG, square, flag)  # The same value again takes it off.
        if cells.is_covered(position.cell(*square)) and not (hint.wrong_flag and hint.chance):
            yield Request(
                Intent.GUESS if _is_a_guess_move(hint, position) else Intent.REVEAL, square
            )


def _squares(hint: Hint) -> tuple[Square, ...]:
    """Return all that the last page of the hint marks."""
    return hint.steps[-1].squares if hint.steps else (hint.square,)


def _is_a_guess_move(hint: Hint, position: Position) -> bool:
    """Say whether Guess would survive a card on which a plain click loses."""
    rules = position.rules
    return bool(hint.chance) and rules.blackjack and rules.hits is Hits.GUESSES
