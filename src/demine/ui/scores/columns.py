"""What each column says of a game."""

from collections.abc import Callable
from typing import NamedTuple

from demine.engine.measures import least_bbbv
from demine.engine.record import Aid, Origin
from demine.engine.summary import Loss
from demine.storage.history.entries import Entry, Outcome
from demine.ui.text import words
from demine.ui.text.measures import FIGURES, NO_VALUE, moment_text, outcome_name
from demine.ui.text.words import QT_TRANSLATE_NOOP, decimal, number, translate


class Column(NamedTuple):
    english_title: str
    text: Callable[[Entry], str]
    context: str = "Records"  # of its title's translation

    @property
    def title(self) -> str:
        return translate(self.context, self.english_title)


_LOSSES = {
    Loss.FORCED_GUESS: (
        #: The four causes of a lost game. They stand in a narrow column.
        QT_TRANSLATE_NOOP("Records", "Forced guess"),
        QT_TRANSLATE_NOOP("Records", "You had to guess, and were unlucky."),
    ),
    Loss.MISSED_SAFE: (
        QT_TRANSLATE_NOOP("Records", "Missed a safe square"),
        QT_TRANSLATE_NOOP("Records", "You guessed, while the numbers showed a safe square."),
    ),
    Loss.PROVABLE_MINE: (
        QT_TRANSLATE_NOOP("Records", "Opened a known mine"),
        QT_TRANSLATE_NOOP("Records", "The numbers showed a mine on the square that you opened."),
    ),
    Loss.WRONG_FLAG: (
        QT_TRANSLATE_NOOP("Records", "Wrong flag"),
        QT_TRANSLATE_NOOP(
            "Records", "You opened the squares around a number, and one of its flags was wrong."
        ),
    ),
}


def loss_name(loss: Loss) -> str:
    return translate("Records", _LOSSES[loss][0])


def loss_meaning(loss: Loss) -> str:
    return translate("Records", _LOSSES[loss][1])


def is_at_stake(entry: Entry) -> bool:
    return entry.ranked and entry.outcome not in (Outcome.WON, Outcome.LOST)


def can_be_renamed(entry: Entry) -> bool:
    """An imported game keeps its player, whose name says whose game it is."""
    return entry.origin is not Origin.IMPORTED


def _outcome(entry: Entry) -> str:
    kind = "" if entry.ranked else translate("Records", "unranked")
    if entry.origin is Origin.IMPORTED and entry.is_comparable:
        #: After a game's result, as in "Won · imported".
        kind = translate("Records", "imported")
    return words.joined(outcome_name(entry.outcome), kind)


def _bbbv(entry: Entry) -> str:
    is_marked = entry.outcome is Outcome.WON and entry.is_below_least_bbbv
    return words.bbbv(entry.figures) + " *" * is_marked


def _figure(name: str, text: Callable[[Entry], str]) -> Column:
    """A figure that would give the board away waits, as in play, until a ranked game has ended."""
    figure = FIGURES[name]

    def unless_secret(entry: Entry) -> str:
        return NO_VALUE if figure.gives_board_away and is_at_stake(entry) else text(entry)

    return Column(figure.english_name, unless_secret, "Figures")


def _speed(entry: Entry) -> str:
    return "" if entry.figures.speed is None else decimal(entry.figures.speed, 2)


def _options(entry: Entry) -> str:
    return words.joined(
        words.hits_name(entry.rules.hits),
        #: Blackjack: the aid that adds up the flags around the number under the pointer.
        translate("Records", "card sums") if Aid.CLUE_SUMS in entry.aids else "",
        #: Blackjack: the aid that shows which cards have not been flagged yet.
        translate("Records", "flag tracker") if Aid.TRACKER in entry.aids else "",
    )


# A column by which the history can be sorted has the name of its order in `listing.ORDERS`.
COLUMNS = {
    #: The heading of a column: the player's name.
    "player": Column(QT_TRANSLATE_NOOP("Records", "Name"), lambda entry: entry.player),
    "date": Column(QT_TRANSLATE_NOOP("Records", "Date"), lambda entry: moment_text(entry.date)),
    #: Which kind of game it was, such as Expert.
    "rules": Column(QT_TRANSLATE_NOOP("Records", "Game"), lambda e: words.rules_name(e.rules)),
    "outcome": Column(QT_TRANSLATE_NOOP("Records", "Result"), _outcome),
    #: The heading of a column: why a game was lost.
    "loss": Column(
        QT_TRANSLATE_NOOP("Records", "Cause"), lambda e: loss_name(e.loss) if e.loss else ""
    ),
    "time": _figure("time", lambda entry: words.seconds(entry.figures.ms)),
    "bbbv": _figure("bbbv", _bbbv),
    "speed": _figure("speed", _speed),
    "efficiency": _figure("efficiency", lambda entry: words.percent(entry.figures.efficiency)),
    #: The number from which a board is dealt, as in "random seed".
    "seed": Column(QT_TRANSLATE_NOOP("Records", "Seed"), lambda e: words.left_to_right(e.seed)),
    #: Blackjack: the time after a penalty for a low rating. The lowest is the best.
    "score": Column(QT_TRANSLATE_NOOP("Records", "Score"), lambda e: words.seconds(round(e.score))),
    #: Blackjack: a mark from 0 to 1 for how little help the player took.
    "rating": Column(QT_TRANSLATE_NOOP("Records", "Rating"), lambda e: decimal(e.rating or 0, 2)),
    "guesses": Column(QT_TRANSLATE_NOOP("Records", "Guesses"), lambda e: number(e.guesses)),
    #: Blackjack: how many cards the player opened.
    "hits": Column(QT_TRANSLATE_NOOP("Records", "Hits"), lambda e: number(e.hits)),
    "options": Column(QT_TRANSLATE_NOOP("Records", "Options"), _options),
}


def heading_tip(name: str) -> str | None:
    if name == "seed":
        return translate("Records", "Anyone who enters this seed gets the same board.")
    return FIGURES[name].explanation if name in FIGURES else None


def cell_tip(name: str, entry: Entry) -> str | None:
    if name == "loss" and entry.loss:
        return loss_meaning(entry.loss)
    if name == "bbbv" and entry.outcome is Outcome.WON and entry.is_below_least_bbbv:
        return below_least_bbbv(entry)
    return COLUMNS[name].text(entry) if name == "seed" else None


def below_least_bbbv(entry: Entry) -> str:
    #: A footnote. The star stands beside the 3BV of some games in a table.
    return translate(
        "Records",
        "* This board needed too few clicks for the players' rankings, which ask for a 3BV of at "
        "least {least}.",
    ).format(least=number(least_bbbv(entry.rules) or 0))
