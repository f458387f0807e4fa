"""The text of How to Play, with the small games that illustrate it."""

from collections.abc import Callable
from typing import NamedTuple

from demine.engine import Game, Hits, Layout, Rules
from demine.ui.text.words import hits_meaning, hits_name, translate

_FIELD = ["..*.", "....", "...*"]
_CARDS = [[0, 0, 7, 0], [0, 0, 0, 0], [0, 0, 0, 10]]


class Section(NamedTuple):
    title: str
    text: str
    game: Game | None = None
    peeking: bool = False


def chapters(key: Callable[[str], str]) -> list[tuple[str, list[Section]]]:
    """`key` gives the name of a command's key."""
    return [
        #: A tab of How to Play: the rules of the ordinary game.
        (translate("Help", "Basics"), _basics(key)),
        #: A tab of How to Play: fair rules, No Guessing, today's board and spare lives.
        (translate("Help", "Less Luck"), [*_guessing(), *_lives()]),
        (translate("Help", "Blackjack"), _blackjack()),
        #: A tab of How to Play: which games count for the best times, and how they are compared.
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


def _basics(key: Callable[[str], str]) -> list[Section]:
    return [
        Section(
            translate("Help", "Open every square that has no mine"),
            translate(
                "Help",
                "Click a square to open it. The first one is always safe. A number tells you how "
                "many mines are in the eight squares around it, and an empty square has none "
                "around it. You win when every safe square is open.",
            ),
            _game(),
        ),
        Section(
            translate("Help", "Flag the mines"),
            translate(
                "Help",
                "The top 1 touches only one covered square, so that square is its mine. "
                "Right-click it to flag it, or switch on Flag Mode and click it. On a touch "
                "screen, hold your finger on it.",
            ),
            _game(("flag", 2, 0)),
        ),
        Section(
            translate("Help", "Open the squares around a number"),
            translate(
                "Help",
                "Once you have flagged all the mines around a number, click the number to open "
                "the other squares around it. The middle button does the same, and so do both "
                "buttons together. Speed players call this a chord.",
            ),
            _game(("flag", 2, 0), ("reveal", 3, 0), ("chord", 3, 0)),
        ),
        Section(
            translate("Help", "Opening a mine ends the game"),
            translate(
                "Help",
                "The board then shows all the mines, and strikes out any wrong flag. A click on a "
                "number trusts your flags, so a wrong flag can make it open a mine.",
            ),
            _game(("flag", 3, 1), ("reveal", 3, 2)),
        ),
        Section(
            translate("Help", "When you are stuck"),
            translate(
                "Help",
                "Hint first shows where to look, and then explains the move step by step. The "
                "Learn menu has a guided first game, short lessons, and puzzles from your own "
                "mistakes.",
            ),
        ),
        Section(
            translate("Help", "Could you have known?"),
            translate(
                "Help",
                "After a game, choose Review to see what the numbers showed at each move. The "
                "marks on the slider are your guesses and mistakes. Choose Play From Here to try "
                "again from any move, in an unranked game.",
            ),
        ),
        Section(
            translate("Help", "Playing with a screen reader"),
            #: Each {…} is the name of a key.
            translate(
                "Help",
                "The arrow keys read each square, {reveal} opens it, and {flag} flags it. {around} "
                "reads the squares around you, {number} goes to the next unfinished number, and "
                "{status} reads the message and the counters. Each press of {hint} says more of a "
                "hint, with its rows and columns. Tab leads to the buttons under the board. {row} "
                "reads the whole row.",
            ).format(
                reveal=key("reveal"),
                flag=key("flag"),
                around=key("say-neighbours"),
                row=key("say-row"),
                number=key("next-number"),
                status=key("say-status"),
                hint=key("hint"),
            ),
        ),
    ]


def _guessing() -> list[Section]:
    return [
        Section(
            translate("Rules", "Fair"),
            translate(
                "Help",
                "On an ordinary board you sometimes have to guess. Under fair rules, a guess is "
                "always safe when no square can be proved safe, and so is a coin toss that nothing "
                "could ever settle. Any other guess takes its chance, and a mine that the numbers "
                "show is always a mine.",
            ),
        ),
        Section(
            translate("Rules", "No Guessing"),
            translate(
                "Help",
                "Every board can be solved from its numbers. You can also choose how hard its "
                "logic is, from one number at a time to places that need three numbers or more. "
                "Each of these rules has its own best times.",
            ),
        ),
        Section(
            translate("Daily", "Today’s board"),
            translate(
                "Daily",
                "Everybody gets the same board each day, and it never needs a guess. The boards "
                "grow from Monday to Sunday.",
            ),
        ),
    ]


def _lives() -> list[Section]:
    return [
        Section(
            translate("Help", "Play on after hitting a mine"),
            translate(
                "Help",
                "You can add spare lives when you choose a game. Each mine that you hit costs one "
                "of them. When you have none left, the next mine ends the game.",
            ),
            _game(("reveal", 2, 0), lives=1),
        ),
        Section(
            translate("Help", "A mine that you survive stays in view"),
            translate(
                "Help",
                "You do not need to flag it. It counts as a flag for the mine counter, and when "
                "you open the squares around a number.",
            ),
            _game(("reveal", 2, 0), ("reveal", 3, 0), ("chord", 3, 0), lives=1),
        ),
    ]


def _blackjack() -> list[Section]:
    return [
        Section(
            translate("Help", "The mines are playing cards"),
            translate(
                "Help",
                "Each card is worth 1 to 10. As in a real deck, there are four times as many tens "
                "as any other value. A number is the sum of the cards around it. You win by "
                "opening every square that has no card.",
            ),
            _game(cards=True),
        ),
        Section(
            translate("Help", "Flag a card with its value"),
            translate(
                "Help",
                "Right-click a covered card and pick its value, or point at it and type the value "
                "(0 for 10). When the flags around a number add up to it, click the number to "
                "open the other squares around it.",
            ),
            _game(("flag", 2, 0, 7), cards=True),
        ),
        Section(
            translate("Help", "Guess when you are not sure"),
            translate(
                "Help",
                "To guess, click a covered square with the middle button, or press G. If you were "
                "right, it gets a tick: a square with no flag was safe, or a flag had the card’s "
                "value. If you flagged a square that turns out to be safe, you lose.",
            ),
            _game(("flag", 2, 0, 7), ("guess", 2, 0), ("guess", 3, 0), cards=True),
        ),
        Section(
            translate("Help", "Hitting a card"),
            translate(
                "Help",
                "You hit a card when you open it, or when you guess wrongly about it. If that hit "
                "is allowed, the card’s value is added to your points, and you play on unless "
                "you are over 21. You choose which hits are allowed:",
            ),
            _game(("guess", 3, 2), cards=True),
        ),
        *(Section(hits_name(hits), hits_meaning(hits)) for hits in Hits),
    ]


def _ranking() -> list[Section]:
    return [
        Section(
            translate("Help", "Which games count for your best times"),
            translate(
                "Help",
                "Only a ranked game counts. A game becomes unranked if you use Undo, a hint, the "
                "odds, Peek or Autoplay. So does one that you restart, load, or start from a seed "
                "or a board code. It then has a blue frame, and a label that says why. Pausing "
                "keeps a game ranked.",
            ),
            _game(),
            peeking=True,
        ),
        Section(
            translate("Help", "3BV and efficiency"),
            translate(
                "Help",
                "A board’s 3BV is the fewest clicks that can clear it without flags. 3BV per "
                "second lets you compare your speed on easy and hard boards. Efficiency is the "
                "3BV that you cleared, divided by the clicks that you made.",
            ),
        ),
        Section(
            translate("Help", "The Blackjack rating"),
            translate(
                "Help",
                "Blackjack wins are ranked by their score, which is your time × (2 − rating). "
                "The rating starts at 1, and each guess, hit and point lowers it. It is also "
                "lower if you allow more kinds of hit, or play with Card Sums or the Flag "
                "Tracker switched on.",
            ),
        ),
    ]
