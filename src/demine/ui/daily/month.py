"""A month of days, each marked with what became of its board."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLabel, QSizePolicy, QWidget

from demine.storage.days import Day, Try
from demine.ui.choose.options import Option
from demine.ui.daily import captions
from demine.ui.style import fonts
from demine.ui.style.appearance import appearance_of
from demine.ui.style.widgets import Role
from demine.ui.text.words import number

WEEKS = 6  # that a month can touch


class DayButton(Option):
    """A disc is a day of a streak, a ring any other win, and a cross in the corner a loss."""

    double_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.when = date.min
        self._day: Day | None = None
        self._is_today = False

    def show_day(self, when: date, day: Day | None, today: date) -> None:
        self.when, self._day, self._is_today = when, day, when == today
        self.setText(number(when.day))
        self.setEnabled(when <= today or day is not None)  # The clock may have been set back.
        self.setAccessibleName(captions.long_date(when))
        self.setAccessibleDescription(captions.result(when, day, today))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(2 * fonts.line(self), round(3.1 * fonts.line(self)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.isChecked():
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, day = self.palette(), self._day
        weight = QFont.Weight.Bold if self._is_today else QFont.Weight.Normal
        font = fonts.scaled(1, weight, self)
        font.setUnderline(self._is_today)
        ink = palette.color(Role.Window if day and day.counts else Role.WindowText)
        with QPainter(self) as painter:
            fill = palette.color(Role.AlternateBase) if self.isEnabled() else QColor(0, 0, 0, 0)
            self.paint_plate(painter, fill, 1)
            if day:
                self._paint_mark(painter, day)
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _paint_mark(self, painter: QPainter, day: Day) -> None:
        theme, radius = appearance_of(self).theme, 0.95 * fonts.line(self)
        centre = QRectF(self.rect()).center()
        painter.setBrush(QColor(theme.good) if day.counts else Qt.BrushStyle.NoBrush)
        if day.won:
            painter.setPen(QPen(QColor(theme.good), 2))
            painter.drawEllipse(centre, radius, radius)
        elif day.first_try is Try.PLAYING:
            painter.setPen(QPen(QColor(theme.caption), 2, Qt.PenStyle.DotLine))
            painter.drawEllipse(centre, radius, radius)
        elif day.first_try is Try.LOST:
            painter.setPen(QPen(QColor(theme.bad), 2, c=Qt.PenCapStyle.RoundCap))
            arm = 0.2 * radius
            corner = QRectF(self.rect()).topRight() + QPointF(-3.5 * arm, 3.5 * arm)
            for half in QPointF(arm, arm), QPointF(arm, -arm):
                painter.drawLine(corner - half, corner + half)


class Month(QWidget):
    chosen = Signal(object)  # a date
    played = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [DayButton() for _ in range(7 * WEEKS)]
        self._weekdays = [QLabel(alignment=Qt.AlignmentFlag.AlignCenter) for _ in range(7)]
        grid, group = QGridLayout(self), QButtonGroup(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        for at, label in enumerate(self._weekdays):
            label.setForegroundRole(Role.PlaceholderText)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(label, 0, at)
        for at, button in enumerate(self.buttons):
            policy = button.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # Nothing below moves as the months turn.
            button.setSizePolicy(policy)
            button.double_clicked.connect(self.played)
            grid.addWidget(button, 1 + at // 7, at % 7)
            group.addButton(button, at)
        group.idClicked.connect(lambda at: self.chosen.emit(self.buttons[at].when))

    def chosen_button(self) -> DayButton:
        return next(button for button in self.buttons if button.isChecked())

    def show_month(self, chosen: date, days: Mapping[date, Day], today: date) -> None:
        locale = QLocale()
        calendar = Calendar(locale.firstDayOfWeek().value - 1)
        short = QLocale.FormatType.ShortFormat
        names = [locale.standaloneDayName(at + 1, short) for at in calendar.iterweekdays()]
        if max(map(len, names)) > 4:  # Arabic has no short names.
            narrow = QLocale.FormatType.NarrowFormat
            names = [locale.standaloneDayName(at + 1, narrow) for at in calendar.iterweekdays()]
        for label, name in zip(self._weekdays, names, strict=True):
            label.setText(name)
        numbers = list(calendar.itermonthdays(chosen.year, chosen.month))
        for button, day in zip(self.buttons, numbers + [0] * len(self.buttons), strict=False):
            if day:
                when = chosen.replace(day=day)
                button.show_day(when, days.get(when), today)
                button.setChecked(when == chosen)
            button.setVisible(bool(day))
