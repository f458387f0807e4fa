"""The counters and the face above the board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Rules
from demine.ui.session.counters import Counter
from demine.ui.session.modes import Modes
from demine.ui.style import art, fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import Label, QuietButton, Role, place
from demine.ui.text.words import translate

_Align = Qt.AlignmentFlag


class Value(Label):
    """A counter's number: text, or in the Classic theme a display of seven-segment digits."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent, 1.9, QFont.Weight.DemiBold)
        self._appearance = appearance

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        if not theme.retro:
            super().paintEvent(event)
            return
        from PySide6.QtWidgets import QStyle  # Its 570 constants would slow every start.

        from demine.ui.style.retro import paint_segments

        side = QStyle.visualAlignment(self.layoutDirection(), self.alignment())
        text = self.text().strip("\u200e\u200f")
        with QPainter(self) as painter:
            box = QRectF(self.rect()).adjusted(0, 2, 0, -1)
            digits = text.zfill(3) if text.lstrip("-").isdigit() else text
            paint_segments(
                painter,
                box,
                digits,
                theme,
                side & ~_Align.AlignVertical_Mask & ~_Align.AlignAbsolute,
            )


class Figure(QWidget):
    """A large number over a small caption."""

    def __init__(self, appearance: Appearance, parent: QWidget, side: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self._side = side
        self.value = Value(appearance, self)
        self.caption = Label(self, role=Role.PlaceholderText)
        self.caption.setAlignment(side | _Align.AlignTop)
        self.caption.setBuddy(self.value)  # So that a screen reader reads them together.

    def show_counter(self, counter: Counter | None) -> None:
        self.setVisible(counter is not None)
        if counter:
            self.caption.say(counter.caption)
            self.value.say(counter.value)
            self.setToolTip(counter.tooltip or counter.caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        captioned = self.height() > 3 * fonts.line(self)
        split = round(self.height() * 0.63) if captioned else self.height()
        self.caption.setVisible(captioned)
        self.value.setAlignment(
            self._side | (_Align.AlignBottom if captioned else _Align.AlignVCenter)
        )
        place(self.value, 0, 0, self.width(), split)
        place(self.caption, 0, split, self.width(), self.height() - split)


class Face(QuietButton):
    """Shows how the game is going. A click on it starts a new one."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.mood = "calm"

    def set_mood(self, mood: str) -> None:
        if mood != self.mood:
            self.mood = mood
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, inset = self._appearance.theme, 5 if self.isDown() else 3
        with QPainter(self) as painter:
            if theme.retro:
                from demine.ui.style.retro import paint_bevel

                plate, inset = self.rect().adjusted(1, 1, -1, -1), inset + self.width() // 10
                painter.fillRect(plate, theme.covered)
                paint_bevel(painter, plate, theme, sunken=self.isDown())
            self.paint_plate(painter, self.wash(), 0 if theme.retro else self.width() / 2)
            box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            art.draw(painter, "trophy" if self.mood == "record" else f"face-{self.mood}", box)


class Header(QWidget):
    def __init__(self, modes: Modes, appearance: Appearance) -> None:
        super().__init__()
        self._modes = modes
        self._mood = "calm"
        self._pressing = self._compact = False
        self.contents = contents = QWidget(self)  # Learn hides it, to show a heading here.
        self.mines = Figure(appearance, contents, _Align.AlignLeading)
        self.safe = Figure(appearance, contents, _Align.AlignLeading)
        self.face = Face(appearance, contents)
        self.budget = Figure(appearance, contents, _Align.AlignHCenter)  # lives, or points
        self.time = Figure(appearance, contents, _Align.AlignTrailing)
        modes.changed.connect(self._show_counters)
        modes.ticked.connect(self._show_time)
        appearance.changed.connect(self.update)
        self.retranslate()

    def retranslate(self) -> None:
        self.time.caption.say(translate("Header", "Time"))
        self.face.setAccessibleName(translate("Header", "New game"))
        self.face.setToolTip(self.face.accessibleName())
        self._show_counters()
        self._arrange()

    def compact_width(self, rules: Rules) -> float:
        """Return how many lines wide the counters of these rules are, with nothing to spare."""
        return 16.4 if rules.lives or rules.blackjack else 8.4

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        self._show_counters()
        self._arrange()

    def set_pressing(self, pressing: bool) -> None:
        self._pressing = pressing
        self._show_mood()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height, line = self.width(), self.height(), fonts.line(self)
        self.contents.resize(width, height)
        half, gap = (width - height) / 2, 0.8 * line
        outer = half if self._compact and self.budget.isHidden() else min(half / 2, 6.5 * line)
        # The caption of the squares left is the longest, so it gets what the mines do not need.
        first = outer if self._compact else min(outer, max(4.1 * line, self._caption_width() + gap))
        place(self.mines, 0, 0, first - (2 if self._compact else gap), height)
        place(self.safe, first, 0, half - first - 2, height)
        place(self.face, half, 0, height, height)
        last = outer if self._compact else min(outer, max(4.6 * line, half / 3))
        place(self.budget, half + height + 2, 0, half - last - 2, height)
        place(self.time, width - last + 2, 0, last - 2, height)

    def _caption_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.mines.caption.text())

    def _show_time(self) -> None:
        clock = self._modes.current.clock()
        self.time.setVisible(clock is not None)
        self.time.value.say(clock or "")

    def _show_counters(self) -> None:
        mines, safe, budget, self._mood = self._modes.current.counters()
        if self._compact and self._mood == "won":  # There is no result to tell of a record.
            message = self._modes.current.message()
            self._mood = "record" if message and message.picture == "trophy" else "won"
        before = self.budget.isHidden(), self.mines.caption.text()
        self.mines.show_counter(mines)
        self.safe.show_counter(None if self._compact else safe)
        self.budget.show_counter(budget)
        if before != (self.budget.isHidden(), self.mines.caption.text()):
            self._arrange()
        self._show_time()
        self._show_mood()

    def _show_mood(self) -> None:
        tense = self._pressing and self._mood in ("calm", "worried")
        self.face.set_mood("tense" if tense else self._mood)
