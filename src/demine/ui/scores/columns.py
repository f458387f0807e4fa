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
    Outcome.RESUMED: QT_TRANSLATE_NOOP("Records", "In play"),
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
        translate("Records", "hint") if Aid.CLUE_SUMS in entry.aids else "",
        translate("Records", "tracker") if Aid.TRACKER in entry.aids else "",
    )


# Those that the history sorts by have the names of its orders.
COLUMNS = {
    "player": Column(QT_TRANSLATE_NOOP("Records", "Name"), lambda entry: entry.player),
    "date": Column(QT_TRANSLATE_NOOP("Records", "Date"), _moment),
    "rules": Column(QT_TRANSLATE_NOOP("Records", "Game"), lambda e: words.rules_name(e.rules)),
    "outcome": Column(QT_TRANSLATE_NOOP("Records", "Result"), _outcome),
    "time": Column(QT_TRANSLATE_NOOP("Records", "Time"), lambda e: words.seconds(e.figures.ms)),
    "bbbv": Column(QT_TRANSLATE_NOOP("Records", "3BV"), lambda e: words.bbbv(e.figures)),
    "speed": Column(QT_TRANSLATE_NOOP("Records", "3BV/s"), _speed),
    "efficiency": Column(
        QT_TRANSLATE_NOOP("Records", "Efficiency"), lambda e: words.percent(e.figures.efficiency)
    ),
    "seed": Column(QT_TRANSLATE_NOOP("Records", "Seed"), lambda e: words.left_to_right(e.seed)),
    "rating": Column(QT_TRANSLATE_NOOP("Records", "Rating"), lambda e: decimal(e.rating or 0, 2)),
    "guesses": Column(QT_TRANSLATE_NOOP("Records", "Guesses"), lambda e: number(e.guesses)),
    "hits": Column(QT_TRANSLATE_NOOP("Records", "Hits"), lambda e: number(e.hits)),
    "options": Column(QT_TRANSLATE_NOOP("Records", "Options"), _options),
}
