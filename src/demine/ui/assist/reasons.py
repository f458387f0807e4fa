"""A hint in words."""

from demine.engine import Game, Position, cells
from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint, HintKind
from demine.ui.board.looks import Risk
from demine.ui.text import words
from demine.ui.text.words import number, translate


def explain(hint: Hint, game: Game) -> tuple[str, str]:
    """Return what holds for the square, and why."""
    if hint.kind is HintKind.START and not hint.chance:
        title, why = (
            translate("Hint", "Start here"),
            translate("Hint", "The first square is always safe."),
        )
    elif 0 < hint.chance < 1 and not hint.wrong_flag:
        title, why = _guess(hint, game)
    else:
        return _claim(hint, game), reason(hint, game.position)
    if cells.flag(game.position.cell(*hint.square)):
        title = translate("Hint", "Take this flag off first")
    return title, why


def _guess(hint: Hint, game: Game) -> tuple[str, str]:
    if hint.exact:
        title = translate("Hint", "Nothing is certain")
        text = translate("Hint", "The marked square is the best guess, with a risk of {chance}.")
    else:
        title = translate("Hint", "Nothing certain was found")
        text = translate(
            "Hint", "The marked square is a good guess, with a risk of about {chance}."
        )
    if game.rules.blackjack:  # Its estimates rank squares well, but are too sure to be quoted.
        text = translate("Hint", "The marked square looks the least risky.")
    risk = Risk.of(hint.chance, hint.exact, remote=False)  # rounded as the odds on the board are
    return title, text.format(chance=words.percent(risk.percent / 100))


def _claim(hint: Hint, game: Game) -> str:
    if hint.chance == 0:
        if hint.wrong_flag:
            return translate("Hint", "This flag is wrong")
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


def reason(hint: Hint, position: Position) -> str:
    """Say how a hint's square is proved."""
    cards = position.rules.blackjack
    # The clue beside the square comes first.
    clues = sorted(hint.clues, key=lambda clue: not _touch(clue, hint.square))
    shown = [number(position.clue(*clue) or 0) for clue in clues]
    match hint.kind:
        case HintKind.SATISFIED if not position.clue(*clues[0]):
            return translate("Hint", "It touches an empty square.")
        case HintKind.SATISFIED if cards:
            text = translate("Hint", "The known cards already add up to the outlined {clue}.")
        case HintKind.SATISFIED:
            text = translate("Hint", "The outlined {clue} already touches all of its mines.")
        case HintKind.FULL if cards:
            text = translate("Hint", "There is no other way to make up the outlined {clue}.")
        case HintKind.FULL:
            text = translate(
                "Hint", "The outlined {clue} has just enough squares left for its mines."
            )
        case HintKind.OVERLAP if not cards and not _touch(clues[1], hint.square):
            if hint.chance:
                text = translate(
                    "Hint",
                    "The farther {other} leaves the nearer {clue} too few mines in their shared "
                    "squares.",
                )
            else:
                text = translate(
                    "Hint",
                    "The farther {other} gives the nearer {clue} all its mines in their shared "
                    "squares.",
                )
        case HintKind.COUNT if clues and cards:
            return translate("Hint", "Nothing else fits the outlined numbers and the cards left.")
        case HintKind.COUNT if clues:
            return translate("Hint", "Nothing else fits the outlined numbers and the mines left.")
        case HintKind.COUNT if cards:
            return translate("Hint", "Nothing else fits the number of cards that are left.")
        case HintKind.COUNT:
            return translate("Hint", "Nothing else fits the number of mines that are left.")
        case _:
            return translate(
                "Hint", "Nothing else fits the %Ln outlined number(s).", "", len(clues)
            )
    return text.format(clue=shown[0], other=shown[-1])


def _touch(first: Square, second: Square) -> bool:
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1
