"""The pace chart with its key, and the choice of the game that it is compared with."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QWidget

from demine.engine.pace import Pace, Rival
from demine.ui.replay.captions import short_name
from demine.ui.replay.cards import INSET, Card, say
from demine.ui.replay.pace_chart import PaceChart, share_at
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.dialog import plain
from demine.ui.style.popup import offer
from demine.ui.style.widgets import TextButton
from demine.ui.text import words
from demine.ui.text.words import percent, translate

SPOKEN_POINTS = 5


class _Swatch(QWidget):
    def __init__(self, *, dashed: bool) -> None:
        super().__init__()
        self._dashed = dashed
        self.setFixedWidth(fonts.line())

    def paintEvent(self, event: QPaintEvent) -> None:
        pen, y = QPen(self.palette().link(), 2), self.height() / 2
        if self._dashed:
            pen = QPen(self.palette().placeholderText(), 1.5, Qt.PenStyle.DashLine)
        with QPainter(self) as painter:
            painter.setPen(pen)
            painter.drawLine(QPointF(0, y), QPointF(self.width(), y))


class PaceCard(Card):
    rival_chosen = Signal(int)  # its place in the list

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.chart = PaceChart(appearance)
        self.column.addWidget(self.chart)
        self._own, self._dashes = plain(wrap=True), _Swatch(dashed=True)
        self.rival_button = TextButton(self)
        self.rival_button.after = "chevron"
        self.rival_button.setMinimumWidth(3 * fonts.line())  # It cuts a long name short.
        self.rival_button.clicked.connect(self._offer_rivals)
        key = QHBoxLayout()
        key.setContentsMargins(INSET, 0, 0, 0)
        key.setSpacing(INSET)
        key.addWidget(_Swatch(dashed=False))
        key.addWidget(self._own, 1)
        key.addWidget(self._dashes)
        key.addWidget(self.rival_button)
        self.column.addLayout(key)
        self._rivals: list[Rival] = []
        self._chosen = 0

    def describe(self, pace: Pace, rivals: list[Rival], chosen: int) -> None:
        """Write the key, and the chart as a text for a screen reader."""
        self._rivals, self._chosen = rivals, chosen
        #: The title of a chart that shows how much of the board was solved at each time.
        title = translate("Analysis", "Pace: 3BV solved")
        own = translate("Seed", "This game")
        say(self.title, title)
        say(self._own, own)
        curves = {own: pace}
        if rivals:
            curves[_name(rivals[chosen])] = rivals[chosen].pace
            self.rival_button.setText(_name(rivals[chosen]))
            compare = translate("Analysis", "Compare with another game")
            self.rival_button.setToolTip(compare)
            self.rival_button.setAccessibleName(words.joined(compare, self.rival_button.text()))
        self.rival_button.setVisible(bool(rivals))
        self._dashes.setVisible(bool(rivals))
        end, pair = (
            max(each.ms for each in curves.values()),
            translate("Figures", "{name}: {value}"),
        )
        lines = (
            words.joined(
                words.seconds(ms, 1),
                *(pair.format(name=n, value=percent(share_at(p, ms))) for n, p in curves.items()),
            )
            for ms in (end * part // SPOKEN_POINTS for part in range(1, SPOKEN_POINTS + 1))
        )
        self.chart.setAccessibleName(title)
        self.chart.setAccessibleDescription("\n".join(lines))

    def _offer_rivals(self) -> None:
        texts = []
        for rival in self._rivals:
            outcome = "" if rival.pace.won else translate("Records", "Lost")
            texts.append(words.joined(_name(rival), outcome, words.seconds(rival.pace.ms, 2)))
        offer(self.rival_button, texts, self._chosen, self.rival_chosen.emit)


def _name(rival: Rival) -> str:
    if rival.place == 1:
        #: In the key of a chart, with little room: the player's fastest win.
        return translate("Analysis", "Your best")
    if rival.place:
        return translate("Analysis", "Your second best")
    return words.joined(translate("Strip", "Same board"), short_name(rival.player))
