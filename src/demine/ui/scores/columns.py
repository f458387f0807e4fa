"""What each column says of a game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from demine.engine.record import Aid
from demine.storage.entries import Entry, Outcome
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, decimal, number, translate


class Column(NamedTuple):
    title: str
    text: Callable[[Entry], str]


_OUTCOMES = {
    Outcome.WON: QT_TRANSLATE_NOOP("Records", "Won"),
    Outcome.LOST: QT_TRANSLATE_NOOP("Records", "Lost"),
    Outcome.UNFINISHED: QT_TRANSLATE_NOOP("Records", "Unfinished"),
    #: The game is being played now.
    Outcome.RESUMED: QT_TRANSLATE_NOOP("Records", "In progress"),
}


def date_text(ms: int) -> str:
    return QLocale().toString(
        QDateTime.fromMSecsSinceEpoch(ms).date(), QLocale.FormatType.ShortFormat
    )


def _moment(entry: Entry) -> str:
    return QLocale().toString(
        QDateTime.fromMSecsSinceEpoch(entry.date), QLocale.FormatType.ShortFormat
    )


def _outcome(entry: Entry) -> str:
    unranked = "" if entry.ranked else translate("Records", "unranked")
    return words.joined(translate("Records", _OUTCOMES[entry.outcome]), unranked)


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


# A column by which the history can be sorted has the name of its order in storage.history.ORDERS.
COLUMNS = {
    #: The heading of a column: the player's name.
    "player": Column(QT_TRANSLATE_NOOP("Records", "Name"), lambda entry: entry.player),
    "date": Column(QT_TRANSLATE_NOOP("Records", "Date"), _moment),
    #: Which kind of game it was, such as Expert.
    "rules": Column(QT_TRANSLATE_NOOP("Records", "Game"), lambda e: words.rules_name(e.rules)),
    "outcome": Column(QT_TRANSLATE_NOOP("Records", "Result"), _outcome),
    #: How long a game took.
    "time": Column(QT_TRANSLATE_NOOP("Records", "Time"), lambda e: words.seconds(e.figures.ms)),
    "bbbv": Column(QT_TRANSLATE_NOOP("Records", "3BV"), lambda e: words.bbbv(e.figures)),
    "speed": Column(QT_TRANSLATE_NOOP("Records", "3BV/s"), _speed),
    "efficiency": Column(
        QT_TRANSLATE_NOOP("Records", "Efficiency"), lambda e: words.percent(e.figures.efficiency)
    ),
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

# The tooltips of the headings that a newcomer would not understand.
MEANINGS = {
    "bbbv": QT_TRANSLATE_NOOP("Records", "The fewest clicks that clear this board without flags."),
    "speed": QT_TRANSLATE_NOOP("Records", "Your speed: the 3BV that you solved per second."),
    "efficiency": QT_TRANSLATE_NOOP("Records", "The 3BV that you solved per click."),
    "seed": QT_TRANSLATE_NOOP("Records", "Anyone who enters this seed gets the same board."),
}
