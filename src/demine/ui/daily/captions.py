"""The days and their results in words."""

from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale

from demine.engine.daily import rules_of_day
from demine.storage.days import Day, Try, best_streak, streak
from demine.ui.choose.card import CardText
from demine.ui.text import words
from demine.ui.text.words import translate

BLOCKS = 10  # in the bar of a result that is passed on

Days = Mapping[date, Day]


def title() -> str:
    #: The daily puzzle: one board a day, the same for everybody.
    return translate("Daily", "Today’s board")


def name(when: date, today: date) -> str:
    """Name a game on a day's board."""
    if when == today:
        return title()
    return translate("Daily", "Board of {date}").format(
        date=_written(when, QLocale.FormatType.ShortFormat)
    )


def long_date(when: date) -> str:
    return _written(when, QLocale.FormatType.LongFormat)


def month(when: date) -> str:
    #: The heading of a calendar, such as "March 2027".
    text = translate("Daily", "{month} {year}")
    return text.format(month=QLocale().standaloneMonthName(when.month), year=when.year)


def board(when: date) -> str:
    rules = rules_of_day(when)
    return words.joined(words.board_size(rules), words.logic_name(rules.logic))


def result(when: date, day: Day | None, today: date) -> str:
    """Say what the player has made of a day's board, or what playing it would mean."""
    if day is None or day.first_try is Try.NONE:
        if when == today:
            return translate(
                "Daily", "Win it at the first try, with no help, to add to your streak."
            )
        return translate("Daily", "You can still play this board, but not for your streak.")
    if day.first_try is Try.WON and day.on_time:
        return _first_try(when, day)
    if day.first_try is Try.WON:
        text = translate("Daily", "Won in {time}, but not on its own day.")
        return text.format(time=words.seconds(day.ms, 2))
    if day.won_later and day.first_try is not Try.UNRANKED:
        return translate("Daily", "Won at a later try.")
    if day.first_try is Try.PLAYING:
        return translate("Daily", "Your first try is not finished.")
    return _first_try(when, day)


def days_in_a_row(days: Days, today: date) -> str:
    if best_streak(days):
        run = streak(days, today)
        #: The streak: on so many days in a row, the daily board was won.
        return translate("Daily", "%Ln day(s) in a row", "", run)
    return translate("Daily", "No streak yet")


def streaks(days: Days, today: date) -> str:
    best = best_streak(days)
    #: The longest streak so far.
    longest = translate("Daily", "Longest: %Ln day(s)", "", best)
    return words.joined(days_in_a_row(days, today), longest if best > streak(days, today) else "")


def card(days: Days, today: date) -> CardText:
    """The bars are the last seven days."""
    week = [days.get(today - timedelta(back)) for back in range(6, -1, -1)]
    weekday = QLocale().standaloneDayName(today.isoweekday())
    offer = words.joined(weekday, words.logic_name(rules_of_day(today).logic))
    if week[-1] and week[-1].won:
        offer = translate("Daily", "Won. A new one tomorrow")
    bars = [float(bool(day and day.counts)) for day in week]
    return CardText(title(), offer, days_in_a_row(days, today), bars)


def copy_result() -> str:
    #: A link with little room. It puts a few lines about the daily board on the clipboard.
    return translate("Daily", "Copy result")


def copied() -> tuple[str, str]:
    return (
        translate("Daily", "Your result is copied"),
        translate("Daily", "Paste it into any message. It gives nothing of the board away."),
    )


def to_pass_on(when: date, days: Days, today: date) -> str:
    """Write a first try's result. It says how far the player got, and nothing of where."""
    day = days[when]
    full = int(BLOCKS * _share_opened(when, day))
    lines = [
        words.joined("demine", long_date(when)),
        board(when),
        "🟩" * full + "⬜" * (BLOCKS - full),
        _first_try(when, day),
    ]
    if day.counts and when == today:
        lines.append(days_in_a_row(days, today))
    return "\n".join(lines)


def _written(when: date, length: QLocale.FormatType) -> str:
    return QLocale().toString(QDate(when.year, when.month, when.day), length)


def _first_try(when: date, day: Day) -> str:
    if day.first_try is Try.LOST:
        text = translate("Daily", "Lost after {time}, with {share} of the board cleared.")
    elif day.first_try is Try.WON:
        text = translate("Daily", "Won at the first try, in {time}.")
    else:
        text = translate("Daily", "Won with help, in {time}.")
    share = min(_share_opened(when, day), 0.99)  # A loss must not be rounded up to the whole.
    return text.format(time=words.seconds(day.ms, 2), share=words.percent(share))


def _share_opened(when: date, day: Day) -> float:
    rules = rules_of_day(when)
    return min(1, day.opened / (rules.squares - rules.mines))
