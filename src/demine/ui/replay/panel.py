"""The replay's controls in the strip."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from demine.solver.review.verdicts import Judgement
from demine.ui.assist.verdicts import show_why
from demine.ui.commands.actions import Actions
from demine.ui.replay.player import SPEEDS
from demine.ui.replay.signs import Sign, has_sign
from demine.ui.replay.slider import TimeSlider
from demine.ui.style import art, fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.popup import offer
from demine.ui.style.widgets import Label, QuietButton, Role, TextButton, place
from demine.ui.text import words
from demine.ui.text.words import translate

# The picture of each command that has a button, and whether it is mirrored.
_TRANSPORT = {
    "previous-mark": ("mark", True),
    "previous-move": ("step", True),
    "play": ("play", False),
    "next-move": ("step", False),
    "next-mark": ("mark", False),
}
_CORNER = {"figures": ("figures", False), "close-replay": ("close", False)}


class IconButton(QuietButton):
    def __init__(self, action: QAction, picture: str, mirrored: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.picture, self._mirrored = picture, mirrored
        self._filled = picture == "play"
        self.clicked.connect(action.trigger)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, side = self.palette(), min(self.width(), self.height())
        ink = palette.color(Role.HighlightedText if self._filled else Role.Link)
        box = QRectF(0, 0, 0.8 * side, 0.8 * side)
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            fill = palette.color(Role.Link) if self._filled else self.wash()
            self.paint_plate(painter, fill, side / 2)
            if self._mirrored:
                painter.translate(self.width(), 0)
                painter.scale(-1, 1)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            art.draw(painter, f"replay-{self.picture}", box, ink.name())


class ReplayPanel(QWidget):
    """From top to bottom: the slider, a caption about the game or its next move, the buttons."""

    speed_chosen = Signal(float)

    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._actions = actions
        self.sign = Sign(appearance, parent=self)
        self.title = Label(self)
        self.detail = Label(self, role=Role.PlaceholderText)
        self.detail.setWordWrap(True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop)
        self.progress = QProgressBar(self, textVisible=False)
        self.slider = TimeSlider(appearance, self)
        self.slider.addAction(actions["play"])
        self.why = TextButton(self)
        self.why.clicked.connect(actions["why"].trigger)
        pictures = (_CORNER | _TRANSPORT).items()
        self.buttons = {name: IconButton(actions[name], *look, self) for name, look in pictures}
        self.setTabOrder(self.buttons[list(_CORNER)[-1]], self.why)
        self.speed = TextButton(self)
        self.branch = TextButton(self)
        self.branch.clicked.connect(actions["branch"].trigger)
        self.speed.clicked.connect(self._offer_speeds)
        self._speed: float = 1
        self._signed = False

    def retranslate(self) -> None:
        actions = self._actions
        for name, button in (*self.buttons.items(), ("branch", self.branch)):
            button.setAccessibleName(actions.plain_text(name))
            button.setToolTip(f"{actions.plain_text(name)} ({actions.key_name(name)})")
        self.branch.setText(actions.plain_text("branch"))
        self.why.setText(show_why())
        self.why.setToolTip(f"{show_why()} ({actions.key_name('why')})")
        self.slider.setAccessibleName(translate("Header", "Time"))
        #: As in chess: the analysis of a finished game, move by move.
        self.progress.setAccessibleName(translate("Replay", "Review"))
        keys = f"{actions.key_name('slower')} {actions.key_name('faster')}"
        self.speed.setToolTip(f"{translate('Replay', 'Speed')} ({keys})")
        self._arrange()

    def show_state(self, playing: bool, speed: float) -> None:
        self.buttons["play"].picture = "pause" if playing else "play"
        self.buttons["play"].update()
        self._speed = speed
        self.speed.setText(speed_text(speed))
        #: How fast the replay runs.
        self.speed.setAccessibleName(words.joined(translate("Replay", "Speed"), self.speed.text()))

    def show_progress(self, done: int, total: int, busy: bool) -> None:
        self.progress.setRange(0, max(1, total))
        self.progress.setValue(done)
        self.progress.setVisible(busy)

    def say(self, title: str, detail: str, kind: Judgement | None, *, has_steps: bool) -> None:
        if self.why.hasFocus() and not has_steps:
            self.slider.setFocus()
        self.why.setVisible(has_steps)
        self.sign.show_kind(kind)
        self._signed = has_sign(kind)
        self._arrange_text()
        self.title.say(title)
        self.detail.say(detail)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _offer_speeds(self) -> None:
        def choose(at: int) -> None:
            self.speed_chosen.emit(SPEEDS[at])

        offer(self.speed, map(speed_text, SPEEDS), SPEEDS.index(self._speed), choose)

    def _arrange(self) -> None:
        line, width = fonts.line(self), self.width()
        side = round(1.8 * line)
        top = self.height() - side
        place(self.slider, 0, 0, width - 2 * side - 4, round(1.65 * line))
        for at, name in enumerate(_CORNER):
            place(self.buttons[name], width - (2 - at) * side, 0, side, side)
        for at, name in enumerate(_TRANSPORT):  # Time runs to the right in every language.
            at = len(_TRANSPORT) - 1 - at if self.isRightToLeft() else at
            place(self.buttons[name], at * side, top, side, side)
        left, branch = len(_TRANSPORT) * side, self.branch.sizeHint().width()
        speed = self.speed.fontMetrics().horizontalAdvance(speed_text(SPEEDS[0])) + line
        place(self.speed, left, top, speed, side)
        place(self.branch, width - branch, top, branch, side)
        place(self.progress, line / 2, top - 5, width - line, 4)
        self._arrange_text()

    def _arrange_text(self) -> None:
        line, top = fonts.line(self), self.slider.height() + 2
        inset, sign = round(line / 2), round(0.75 * line)
        indent = (sign + 5) * self._signed
        place(self.sign, inset, top + 0.2 * line, sign, sign)
        place(self.title, inset + indent, top, self.width() - inset - indent, 1.15 * line)
        below = top + round(1.15 * line)
        why = 0 if self.why.isHidden() else self.why.sizeHint().width()
        place(self.why, self.width() - why, below + 0.2 * line, why, 1.6 * line)
        place(self.detail, inset, below, self.width() - inset - why, self.speed.y() - below + 3)


def speed_text(speed: float) -> str:
    return words.left_to_right(f"{words.decimal(speed, len(f'{speed:g}'.partition('.')[2]))}×")
