"""Every figure that the window can show of a game: its name, its meaning and how it is written."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

NO_VALUE = "—"
_OUTCOMES = {
    "won": QT_TRANSLATE_NOOP("Records", "Won"),
    "lost": QT_TRANSLATE_NOOP("Records", "Lost"),
    "unfinished": QT_TRANSLATE_NOOP("Records", "Unfinished"),
    #: The game is being played now.
    "resumed": QT_TRANSLATE_NOOP("Records", "In progress"),
}


def date_text(ms: int) -> str:
    day = QDateTime.fromMSecsSinceEpoch(ms).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)


def moment_text(ms: int) -> str:
    return QLocale().toString(QDateTime.fromMSecsSinceEpoch(ms), QLocale.FormatType.ShortFormat)


def outcome_name(outcome: str) -> str:
    """Name a game's `Status`, or its `Outcome` in the history."""
    return translate("Records", _OUTCOMES.get(outcome, _OUTCOMES["unfinished"]))


def _count(value: float) -> str:
    return words.number(round(value))


def _time(ms: float) -> str:
    return words.seconds(round(ms), 2)


def _rate(value: float) -> str:
    return words.decimal(value, 2)


def _score(value: float) -> str:
    return words.decimal(value, 1)


def _chance(share: float) -> str:
    """Write a chance, and never round a small one to nothing or a guess to a certainty."""
    if 0 < share < 0.001:
        return words.in_reading_order("< " + words.percent(0.001, 1))
    return words.percent(share) if share in (0, 1) else words.percent(min(share, 0.999), 1)


def _yes_or_no(value: float) -> str:
    #: The value of the figure "No flags": the game was played without flags, or it was not.
    return translate("Figures", "Yes") if value else translate("Figures", "No")


class Figure(NamedTuple):
    english_name: str
    english_explanation: str
    write: Callable[[float], str]
    higher_is_better: bool | None  # None if it describes the board, or neither way is better
    gives_board_away: bool = True  # If so, it is not shown until the game ends.

    @property
    def name(self) -> str:
        return translate("Figures", self.english_name)

    @property
    def explanation(self) -> str:
        return translate("Figures", self.english_explanation)

    @property
    def definition(self) -> str:
        """The name and the explanation, for where the name does not stand beside it."""
        #: Also a figure's name and the sentence that explains it.
        return translate("Figures", "{name}: {value}").format(
            name=self.name, value=self.explanation
        )

    def text(self, value: float | None) -> str:
        return NO_VALUE if value is None else self.write(value)


# In the order in which they are shown. Those that the history has go by its names. Times are in ms.
FIGURES = {
    "time": Figure(
        #: The names of figures stand under a number in a small tile, so shorter is better.
        QT_TRANSLATE_NOOP("Figures", "Time"),
        QT_TRANSLATE_NOOP("Figures", "The time since the first square was opened."),
        _time,
        higher_is_better=False,
        gives_board_away=False,
    ),
    "estimated_ms": Figure(
        QT_TRANSLATE_NOOP("Figures", "Estimated time"),
        QT_TRANSLATE_NOOP("Figures", "How long the whole board would take at the same pace."),
        _time,
        higher_is_better=False,
    ),
    "bbbv": Figure(
        #: 3BV, ZiNi, STNB and RQP are the same in every language.
        QT_TRANSLATE_NOOP("Figures", "3BV"),
        QT_TRANSLATE_NOOP("Figures", "The fewest clicks that clear this board without flags."),
        _count,
        higher_is_better=None,
    ),
    "speed": Figure(
        QT_TRANSLATE_NOOP("Figures", "3BV/s"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "Your speed: how many of the clicks that the board needs are done each second.",
        ),
        _rate,
        higher_is_better=True,
    ),
    "efficiency": Figure(
        QT_TRANSLATE_NOOP("Figures", "Efficiency"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "The clicks that the board needs without flags, divided by the clicks that you made.",
        ),
        words.percent,
        higher_is_better=True,
    ),
    "clicks": Figure(
        QT_TRANSLATE_NOOP("Figures", "Clicks"),
        QT_TRANSLATE_NOOP("Figures", "All your clicks, including those that did nothing."),
        _count,
        higher_is_better=False,
        gives_board_away=False,
    ),
    "clicks_per_second": Figure(
        #: Clicks a second.
        QT_TRANSLATE_NOOP("Figures", "Clicks/s"),
        QT_TRANSLATE_NOOP("Figures", "How many clicks you made each second, useful or not."),
        _rate,
        higher_is_better=True,
        gives_board_away=False,
    ),
    "left": Figure(
        QT_TRANSLATE_NOOP("Figures", "Left clicks"),
        QT_TRANSLATE_NOOP("Figures", "Your clicks to open one square."),
        _count,
        higher_is_better=None,
        gives_board_away=False,
    ),
    "right": Figure(
        QT_TRANSLATE_NOOP("Figures", "Right clicks"),
        QT_TRANSLATE_NOOP("Figures", "Your clicks to set or remove a flag."),
        _count,
        higher_is_better=None,
        gives_board_away=False,
    ),
    "chord": Figure(
        QT_TRANSLATE_NOOP("Figures", "Chords"),
        QT_TRANSLATE_NOOP("Figures", "Your clicks on a number to open the squares around it."),
        _count,
        higher_is_better=None,
        gives_board_away=False,
    ),
    "correctness": Figure(
        QT_TRANSLATE_NOOP("Figures", "Correctness"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "The share of your clicks that were useful: they opened squares or flagged a mine.",
        ),
        words.percent,
        higher_is_better=True,
    ),
    "throughput": Figure(
        QT_TRANSLATE_NOOP("Figures", "Throughput"),
        QT_TRANSLATE_NOOP(
            "Figures", "What your efficiency would be without the clicks that were of no use."
        ),
        words.percent,
        higher_is_better=True,
    ),
    "zini": Figure(
        QT_TRANSLATE_NOOP("Figures", "ZiNi"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "About the fewest clicks that clear this board with flags, if you knew every mine.",
        ),
        _count,
        higher_is_better=None,
    ),
    "human_zini": Figure(
        QT_TRANSLATE_NOOP("Figures", "Human ZiNi"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "About the fewest clicks that clear this board with flags, working outwards from "
            "its empty areas as a person does.",
        ),
        _count,
        higher_is_better=None,
    ),
    "stnb": Figure(
        QT_TRANSLATE_NOOP("Figures", "STNB"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "A speed score that is on one scale for Beginner, Medium and Expert.",
        ),
        _score,
        higher_is_better=True,
    ),
    "rqp": Figure(
        QT_TRANSLATE_NOOP("Figures", "RQP"),
        QT_TRANSLATE_NOOP(
            "Figures", "Your time divided by your speed, so that both count; lower is better."
        ),
        _rate,
        higher_is_better=False,
    ),
    "path": Figure(
        #: The length of the way that the mouse pointer went.
        QT_TRANSLATE_NOOP("Figures", "Path"),
        QT_TRANSLATE_NOOP(
            "Figures", "How far the pointer moved over the board, counting 16 for each square."
        ),
        _count,
        higher_is_better=False,
        gives_board_away=False,
    ),
    "luck": Figure(
        QT_TRANSLATE_NOOP("Figures", "Luck"),
        QT_TRANSLATE_NOOP(
            "Figures",
            "The chance of surviving all your guesses: 100% if you made none, and 0% if you hit "
            "a mine.",
        ),
        _chance,
        higher_is_better=True,
    ),
    "no_flag": Figure(
        #: The name of a figure whose value is Yes or No. Speed players say "NF".
        QT_TRANSLATE_NOOP("Figures", "No flags"),
        QT_TRANSLATE_NOOP("Figures", "Whether you played without flagging any mine."),
        _yes_or_no,
        higher_is_better=None,
    ),
    "openings": Figure(
        QT_TRANSLATE_NOOP("Figures", "Openings"),
        QT_TRANSLATE_NOOP("Figures", "The board's empty areas, each of which one click opens."),
        _count,
        higher_is_better=None,
    ),
    "islands": Figure(
        QT_TRANSLATE_NOOP("Figures", "Islands"),
        QT_TRANSLATE_NOOP("Figures", "The board's groups of numbers that touch no empty area."),
        _count,
        higher_is_better=None,
    ),
}
