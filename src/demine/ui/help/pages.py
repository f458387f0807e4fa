"""The text of How to Play, with the small games that illustrate it."""

from typing import NamedTuple

from demine.engine import Game, Hits, Layout, Rules
from demine.ui.text.words import translate

_FIELD = ["..*.", "....", "...*"]
_CARDS = [[0, 0, 7, 0], [0, 0, 0, 0], [0, 0, 0, 10]]


class Lesson(NamedTuple):
    title: str
    text: str
    game: Game | None = None
    peeking: bool = False


def chapters() -> list[tuple[str, list[Lesson]]]:
    return [
        (translate("Help", "Classic"), _classic()),
        (translate("Help", "Lives"), _lives()),
        (translate("Help", "Blackjack"), _blackjack()),
        (translate("Help", "Ranking"), _ranking()),
    ]


def _game(*moves: tuple[str, *tuple[int, ...]], lives: int = 0, cards: bool = False) -> Game:
    """Open the left of a small board, and then make these moves."""
    if cards:
        game = Game(
            Rules(4, 3, 2, blackjack=True, hits=Hits.GUESSES), layout=Layout.from_values(_CARDS)
        )
    else:
        game = Game(Rules(4, 3, 2, lives=lives), layout=Layout.from_rows(_FIELD))
    game.reveal(0, 0)
    for name, *arguments in moves:
        getattr(game, name)(*arguments)
    return game


def _classic() -> list[Lesson]:
    return [
        Lesson(
            translate("Help", "Open every safe square"),
            translate(
                "Help",
                "Click a square to open it; the first is always safe. A number counts the mines "
                "in the eight squares around it. You win when only mines are left.",
            ),
            _game(),
        ),
        Lesson(
            translate("Help", "Flag the mines"),
            translate(
                "Help",
                "The top 1 touches only one covered square, so that is a mine. Flag it with a "
                "right click, a long press, or a click in flag mode.",
            ),
            _game(("flag", 2, 0)),
        ),
        Lesson(
            translate("Help", "Chord to go faster"),
            translate(
                "Help",
                "When a number has all its flags, click it to open its other neighbours. The "
                "middle button, both buttons together and Shift with a click do the same.",
            ),
            _game(("flag", 2, 0), ("reveal", 3, 0), ("chord", 3, 0)),
        ),
        Lesson(
            translate("Help", "A mine ends the game"),
            translate(
                "Help",
                "The fatal mine is round and a false flag is struck through. A chord trusts your "
                "flags, so a false one can set off a mine.",
            ),
            _game(("flag", 3, 1), ("reveal", 3, 2)),
        ),
    ]


def _lives() -> list[Lesson]:
    return [
        Lesson(
            translate("Help", "Spare lives"),
            translate(
                "Help",
                "Choose them in the Game menu, for any classic board. Each mine that you hit "
                "costs one. With none left, the next mine ends the game.",
            ),
            _game(("reveal", 2, 0), lives=1),
        ),
        Lesson(
            translate("Help", "A survived mine stays in view"),
            translate("Help", "It counts as a flag does, for chords and for the mine counter."),
            _game(("reveal", 2, 0), ("reveal", 3, 0), ("chord", 3, 0), lives=1),
        ),
    ]


def _blackjack() -> list[Lesson]:
    return [
        Lesson(
            translate("Help", "Mines are cards"),
            translate(
                "Help",
                "Of every thirteen, nine are worth 1 to 9 and four are worth 10. A number is the "
                "sum of the cards around it.",
            ),
            _game(cards=True),
        ),
        Lesson(
            translate("Help", "Flags have values"),
            translate(
                "Help",
                "Each right click counts up, or down with Shift; a digit key sets the value at "
                "once. A chord works when the values add up to the number.",
            ),
            _game(("flag", 2, 0, 7), cards=True),
        ),
        Lesson(
            translate("Help", "Guess with the middle button"),
            translate(
                "Help",
                "A guess opens a safe square, and confirms a card whose flag has its value. Both "
                "are ticked. A guess on a flagged square that is safe loses the game.",
            ),
            _game(("flag", 2, 0, 7), ("guess", 2, 0), ("guess", 3, 0), cards=True),
        ),
        Lesson(
            translate("Help", "Do not go over 21"),
            translate(
                "Help",
                "Any other card that you open is a hit, and adds its value to your points. Hits "
                "in the Game menu sets which you survive: none, those of a guess, or any.",
            ),
            _game(("guess", 3, 2), cards=True),
        ),
    ]


def _ranking() -> list[Lesson]:
    return [
        Lesson(
            translate("Help", "Aids make a game unranked"),
            translate(
                "Help",
                "Undo, hints, the odds, peek and autoplay are there to learn with. They make a "
                "game unranked, as do a restart, a seed, a board code and loading. A blue frame "
                "shows it, and a label says why. A pause keeps a game ranked.",
            ),
            _game(),
            peeking=True,
        ),
        Lesson(
            translate("Help", "Boards without guesses"),
            translate(
                "Help",
                "With No Guessing in the Game menu, logic alone solves every board. These games "
                "have leaderboards of their own.",
            ),
        ),
        Lesson(
            translate("Help", "3BV and efficiency"),
            translate(
                "Help",
                "3BV is the fewest clicks that clear a board without flags, so 3BV per second "
                "compares speed across boards. Efficiency is the 3BV for each click you made.",
            ),
        ),
        Lesson(
            translate("Help", "Bad luck or a mistake?"),
            translate(
                "Help",
                "Review, in the Records menu, judges each move by what could be known then. The "
                "marks on the slider are guesses and mistakes. Play From Here tries again from "
                "any moment, unranked.",
            ),
        ),
        Lesson(
            translate("Help", "The Blackjack rating"),
            translate(
                "Help",
                "It starts at 1 and falls with guesses, points, cards hit, a more forgiving "
                "choice of hits, the mouse-over hint and the flag tracker.",
            ),
        ),
    ]
