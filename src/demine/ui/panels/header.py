"""The figures and the face above the board."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Status
from demine.engine.moves import Delta
from demine.ui.session.controller import GameController
from demine.ui.style import art, fonts
from demine.ui.style.widgets import Label, QuietButton, Role, place
from demine.ui.text import words
from demine.ui.text.words import number, translate

WARNING_POINTS = 17


class Figure(QWidget):
    """A large number over a small caption."""

    def __init__(self, parent: QWidget, side: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self.value = Label(self, 1.9, QFont.Weight.DemiBold)
        self.caption = Label(self, role=Role.PlaceholderText)
        self.value.setAlignment(side | Qt.AlignmentFlag.AlignBottom)
        self.caption.setAlignment(side | Qt.AlignmentFlag.AlignTop)
        self.caption.setBuddy(self.value)  # So that a screen reader reads them together.

    def resizeEvent(self, event: QResizeEvent) -> None:
        split = round(self.height() * 0.63)
        place(self.value, 0, 0, self.width(), split)
        place(self.caption, 0, split, self.width(), self.height() - split)


class Face(QuietButton):
    """Mirrors the game, and starts a new one."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.mood = "calm"

    def set_mood(self, mood: str) -> None:
        if mood != self.mood:
            self.mood = mood
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = 5 if self.isDown() else 3
        with QPainter(self) as painter:
            self.paint_plate(painter, self.wash(), self.width() / 2)
            box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            art.draw(painter, f"face-{self.mood}", box)


class Header(QWidget):
    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self._controller = controller
        self._pressing = False
        self.mines = Figure(self, Qt.AlignmentFlag.AlignLeading)
        self.safe = Figure(self, Qt.AlignmentFlag.AlignLeading)
        self.face = Face(self)
        self.budget = Figure(self, Qt.AlignmentFlag.AlignHCenter)  # lives, or points
        self.time = Figure(self, Qt.AlignmentFlag.AlignTrailing)
        self.setFixedHeight(round(3.5 * fonts.line()))
        controller.changed.connect(self._show_game)
        controller.shown_changed.connect(self.retranslate)
        controller.replayed.connect(self._on_replayed)
        controller.clock.ticked.connect(self._show_time)
        self.retranslate()

    def retranslate(self) -> None:
        cards = self._controller.shown.rules.blackjack
        for figure, caption in (
            (self.mines, translate("Header", "Cards") if cards else translate("Header", "Mines")),
            (self.safe, translate("Header", "Safe left")),
            (self.budget, translate("Header", "Points") if cards else translate("Header", "Lives")),
            (self.time, translate("Header", "Time")),
        ):
            figure.caption.say(caption)
        self.face.setAccessibleName(translate("Header", "New game"))
        self.face.setToolTip(self.face.accessibleName())
        self._show_game()
        self._show_time(self._controller.clock.read())
        self._arrange()

    def set_pressing(self, pressing: bool) -> None:
        self._pressing = pressing
        self.face.set_mood(self._mood())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        width, height, gap = self.width(), self.height(), 12
        cell = min((width - height) / 4, 6.5 * fonts.line())
        place(self.mines, 0, 0, cell - gap, height)
        place(self.safe, cell, 0, cell, height)
        place(self.face, (width - height) / 2, 0, height, height)
        place(self.budget, width - 2 * cell + 2, 0, cell - 2, height)
        place(self.time, width - cell + gap, 0, cell - gap, height)

    def _show_time(self, ms: int) -> None:
        replay = self._controller.replay
        self.time.value.say(words.clock(replay.ms if replay else ms))

    def _on_replayed(self, delta: Delta | None) -> None:
        self._show_time(self._controller.clock.glance())
        if delta:
            self._show_game()

    def _show_game(self) -> None:
        rules, seen = self._controller.shown.rules, self._controller.shown.position
        self.mines.value.say(number(seen.mines_left))
        self.mines.setToolTip(
            words.joined(
                translate("Header", "%Ln card(s)", "", rules.mines)
                if rules.blackjack
                else translate("Header", "%Ln mine(s)", "", rules.mines),
                translate("Header", "%Ln flag(s)", "", seen.flags),
            )
        )
        self.safe.value.say(number(seen.safe_left))
        self.budget.setVisible(rules.blackjack or rules.lives > 0)
        if rules.blackjack:
            self.budget.value.say(f"{number(seen.damage)}/{number(rules.budget)}")
        elif rules.lives:
            self.budget.value.say(number(max(0, rules.lives - seen.damage)))
        self.face.set_mood(self._mood())

    def _mood(self) -> str:
        game = self._controller.shown
        if game.status.over:
            return "won" if game.status is Status.WON else "lost"
        if self._controller.paused and not self._controller.replay:
            return "asleep"
        if self._pressing:
            return "tense"
        if game.rules.blackjack:
            return "worried" if game.position.damage >= WARNING_POINTS else "calm"
        return "worried" if 0 < game.rules.lives == game.position.damage else "calm"
