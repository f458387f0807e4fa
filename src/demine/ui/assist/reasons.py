"""A hint in words."""

from demine.engine import Game, Position, cells
from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint, HintKind
from demine.ui.board.looks import Risk
from demine.ui.text import words
from demine.ui.text.words import number, translate


def explain(hint: Hint, game: Game) -> tuple[str, str]:
    """Return a title that says what the square is, and a text that says why and what to do."""
    if hint.kind is HintKind.START and not hint.chance:
        title, why = (
            translate("Hint", "Start here"),
            translate("Hint", "The first square that you open is always safe."),
        )
    elif 0 < hint.chance < 1 and not hint.wrong_flag:
        title, why = _guess(hint, game)
    else:
        return _claim(hint, game), f"{reason(hint, game.position)} {_next_step(hint, game)}"
    if cells.flag(game.position.cell(*hint.square)):
        title = translate("Hint", "Take this flag off first")
    return title, why


def _guess(hint: Hint, game: Game) -> tuple[str, str]:
    if hint.exact:
        title = translate("Hint", "You have to guess")
        text = translate(
            "Hint", "The marked square is your best guess. Its chance of a mine is {chance}."
        )
    else:
        title = translate("Hint", "No safe square was found")
        text = translate(
            "Hint", "The marked square is a good guess. Its chance of a mine is about {chance}."
        )
    if game.rules.blackjack:  # The estimates pick a good square, but are too rough to be shown.
        text = translate("Hint", "The marked square looks the least likely to be a card.")
    risk = Risk.of(hint.chance, hint.exact)  # rounded as the odds on the board are
    return title, text.format(chance=words.percent(risk.percent / 100))


def _claim(hint: Hint, game: Game) -> str:
    if hint.chance == 0:
        if hint.wrong_flag:
            return translate("Hint", "This flag is on a safe square")
        return translate("Hint", "This square is safe")
    if not game.rules.blackjack:
        return translate("Hint", "This square is a mine")
    if hint.value and hint.wrong_flag:
        return translate("Hint", "This flag should say {value}").format(value=number(hint.value))
    if hint.value:
        return translate("Hint", "This card is worth {value}").format(value=number(hint.value))
    if hint.wrong_flag:
        return translate("Hint", "This flag has the wrong value")
    return translate("Hint", "This square is a card")


def _next_step(hint: Hint, game: Game) -> str:
    if hint.wrong_flag and hint.value:
        return translate("Hint", "Change the flag’s value.")
    if hint.wrong_flag:
        return translate("Hint", "Take the flag off.")
    if hint.chance == 0:
        return translate("Hint", "Open the ticked square.")
    if game.rules.blackjack:
        return translate("Hint", "Flag the marked card with its value.")
    return translate("Hint", "Flag the marked square.")


def reason(hint: Hint, position: Position) -> str:
    """Say how the outlined numbers prove a hint. A replay has only two lines for this."""
    cards = position.rules.blackjack
    # The number that touches the hint's square comes first.
    clues = sorted(hint.clues, key=lambda clue: not _touch(clue, hint.square))
    shown = [position.clue(*clue) or 0 for clue in clues]
    # How many mines each number still needs, beyond those that are flagged or were hit.
    needs = [
        value - sum(_touch(clue, mine) for mine in hint.mines)
        for clue, value in zip(clues, shown, strict=True)
    ]
    match hint.kind:
        case HintKind.SATISFIED if not shown[0]:
            return translate("Hint", "Every square next to an empty square is safe.")
        case HintKind.SATISFIED if cards:
            text = translate(
                "Hint", "The known cards around the outlined {number} already add up to it."
            )
        case HintKind.SATISFIED:
            text = translate(
                "Hint",
                "The outlined {number} already touches %Ln mine(s), so its other squares are safe.",
                "",
                shown[0],
            )
        case HintKind.FULL if cards:
            text = translate(
                "Hint", "The cards around the outlined {number} can add up to it in no other way."
            )
        case HintKind.FULL:
            text = _only_places(needs[0], some_found=needs[0] < shown[0])
        case HintKind.OVERLAP if not cards and all(needs) and not _touch(clues[1], hint.square):
            some_found = any(all(_touch(clue, mine) for clue in clues) for mine in hint.mines)
            if hint.chance:
                text = _too_few_shared(needs[1], some_found)
            else:
                text = _all_shared(needs[0], some_found)
        case HintKind.COUNT if clues and cards:
            return translate(
                "Hint", "Otherwise the outlined numbers would not fit the cards that are left."
            )
        case HintKind.COUNT if clues:
            return translate(
                "Hint", "Otherwise the outlined numbers would not fit the count of mines left."
            )
        case HintKind.COUNT if cards:
            return translate("Hint", "Otherwise the board would have too many or too few cards.")
        case HintKind.COUNT:
            return translate("Hint", "Otherwise the board would have too many or too few mines.")
        case _ if len(clues) == 1:
            return translate("Hint", "Otherwise the outlined number could not be right.")
        case _:
            return translate("Hint", "Otherwise the outlined numbers could not all be right.")
    return text.format(number=number(shown[0]), other=number(shown[-1]))


def _only_places(mines: int, some_found: bool) -> str:
    """Explain a number that has as many squares left as it needs mines."""
    if some_found:
        return translate(
            "Hint",
            "The outlined {number} needs %Ln more mine(s), and has only that many squares left.",
            "",
            mines,
        )
    return translate(
        "Hint",
        "The outlined {number} touches only %Ln covered square(s), so they are all mines.",
        "",
        mines,
    )


def _too_few_shared(mines: int, some_found: bool) -> str:
    """Explain a number that cannot put all its mines into the squares that another one touches."""
    if some_found:
        #: Two numbers are outlined. "Nearer" and "farther" are seen from the marked square.
        return translate(
            "Hint",
            "The nearer {number} can share only %Ln more mine(s) with the farther {other}, so its "
            "other squares are mines.",
            "",
            mines,
        )
    #: Two numbers are outlined. "Nearer" and "farther" are seen from the marked square.
    return translate(
        "Hint",
        "The nearer {number} can share only %Ln mine(s) with the farther {other}, so its other "
        "squares are mines.",
        "",
        mines,
    )


def _all_shared(mines: int, some_found: bool) -> str:
    """Explain a number whose last mines must be in the squares that another one touches."""
    if some_found:
        #: Two numbers are outlined. "Nearer" and "farther" are seen from the ticked square.
        return translate(
            "Hint",
            "The farther {other} must share %Ln more mine(s) with the nearer {number}. That leaves "
            "none for the ticked square.",
            "",
            mines,
        )
    #: Two numbers are outlined. "Nearer" and "farther" are seen from the ticked square.
    return translate(
        "Hint",
        "The farther {other} must share %Ln mine(s) with the nearer {number}. That leaves none for "
        "the ticked square.",
        "",
        mines,
    )


def _touch(first: Square, second: Square) -> bool:
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1
