"""The page with the calendar."""

from datetime import date, timedelta
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QWidget

from demine.engine.daily import rules_of_day
from demine.storage.days import Try
from demine.ui.daily import captions
from demine.ui.daily.month import Month
from demine.ui.panels.page import Page, Text, heading
from demine.ui.settings.choices import logic_meaning
from demine.ui.style.widgets import ButtonKind, TextButton
from demine.ui.text.words import translate

FIRST_DAY = date(2000, 1, 1)  # The calendar has to end somewhere.


class DailyPage(Page):
    played = Signal(object)  # a date
    copied = Signal(object)  # the date whose result the player wants to pass on
    said = Signal(str)  # for a screen reader

    def __init__(self) -> None:
        super().__init__()
        self.chosen = self._today = FIRST_DAY
        self._days: captions.Days = {}
        self.month = Month()
        self.earlier, self.later = (TextButton(self, ButtonKind.PLAIN) for _ in range(2))
        self.copy = TextButton(self)
        self._about, self._board, self._streaks = Text(quiet=True), Text(quiet=True), Text()
        self.result = Text()
        self._month_name, self._date = heading(1.1), heading(1.1)
        self._lay_out()
        self.month.chosen.connect(self._choose)
        self.month.played.connect(self.main.click)
        self.earlier.clicked.connect(lambda: self._turn(-1))
        self.later.clicked.connect(lambda: self._turn(1))
        for key, button in (("PgUp", self.earlier), ("PgDown", self.later)):
            QShortcut(QKeySequence(key), self, button.click)
        self.main.clicked.connect(lambda: self.played.emit(self.chosen))
        self.copy.clicked.connect(lambda: self.copied.emit(self.chosen))

    def show_days(self, days: captions.Days, today: date) -> None:
        self._days, self._today = days, today
        self._choose(today)

    def first_stop(self) -> QWidget:
        return self.month.chosen_button()

    def refresh(self) -> None:
        when, days, today = self.chosen, self._days, self._today
        day = days.get(when)
        first_try = day.first_try if day else Try.NONE
        self.set_title(captions.title())
        self._about.say(
            translate(
                "Daily",
                "Everybody gets the same board each day, and it never needs a guess. The boards "
                "grow from Monday to Sunday.",
            )
        )
        self._month_name.say(captions.month(when))
        self.earlier.setAccessibleName(translate("Daily", "Previous month"))
        self.later.setAccessibleName(translate("Daily", "Next month"))
        self.earlier.setEnabled(when.replace(day=1) > FIRST_DAY)
        self.later.setEnabled(when.replace(day=1) < max([today, *days]).replace(day=1))
        self.month.show_month(when, days, today)
        self._streaks.say(captions.streaks(days, today))
        self._date.say(captions.long_date(when))
        self._board.say(f"{captions.board(when)}\n{logic_meaning(rules_of_day(when).logic)}")
        self.result.say(captions.result(when, day, today))
        self.copy.setText(captions.copy_result())
        self.copy.setVisible(first_try.over)
        if first_try.over:
            self.main.setText(translate("Strip", "Play again"))
        elif first_try is Try.PLAYING:
            self.main.setText(translate("Strip", "Resume"))
        else:
            self.main.setText(translate("Custom", "Play"))
        self.main.setEnabled(self.month.chosen_button().isEnabled())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.main.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        months = QHBoxLayout()
        months.addWidget(self._month_name)
        months.addWidget(self._streaks, 1)
        self._streaks.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for button, arrow in ((self.earlier, "‹"), (self.later, "›")):  # noqa: RUF001
            button.setText(arrow)
            months.addWidget(button)
        self.column.addWidget(self._about)
        self.column.addLayout(months)
        for widget in (self.month, self._date, self._board, self.result):
            self.column.addWidget(widget)
        self.column.addStretch()
        self.footer.insertWidget(0, self.copy)
        stops = [self.earlier, self.later, *self.month.buttons, self.copy, self.main, self.back]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _choose(self, when: date) -> None:
        self.chosen = when
        self.refresh()

    def _turn(self, way: int) -> None:
        """Go to the nearest day of the month before or after."""
        first = self.chosen.replace(day=1)
        had_keyboard = self.focusWidget()
        self._choose(first - timedelta(1) if way < 0 else (first + timedelta(31)).replace(day=1))
        if had_keyboard in self.month.buttons or not (had_keyboard and had_keyboard.isEnabled()):
            self.month.chosen_button().setFocus()
        self.said.emit(self._month_name.text())
