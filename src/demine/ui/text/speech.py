"""Saying something to a screen reader."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from demine.engine import Position
from demine.engine.grid import Square
from demine.ui.text.words import number, translate

WAIT_MS = 25  # long enough for all that one key sets off, and too short to notice
_PAUSES = tuple(".!?…,:。！？؟")  # noqa: RUF001


def reader_listens() -> bool:
    """Say whether the system is asking for what a screen reader needs."""
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have a text read out now.

    It comes from the widget's window. Orca drops any other announcement that follows the last
    within a tenth of a second.
    """
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget.window(), text))


class Speech(QObject):
    """Gathers what the parts of the window say about one event, and announces it as one text.

    A screen reader falls silent when the focus moves. So the text waits until the event is over,
    and until the window is the active one.
    """

    said = Signal(str)

    def __init__(self, speaker: QWidget) -> None:
        super().__init__(speaker)
        self._speaker = speaker
        self._waiting: list[str] = []
        self._held: list[str] = []  # the last that was said while another window was active
        self._just_read = ""
        self._timer = QTimer(self, singleShot=True, interval=WAIT_MS)
        self._timer.timeout.connect(self._announce)

    def say(self, *parts: str) -> None:
        self._add(parts, len(self._waiting))

    def say_first(self, *parts: str) -> None:
        """Say what has happened, ahead of any message or tip that it has brought about."""
        self._add(parts, 0)

    def leave_out(self, text: str) -> None:
        """Do not repeat a text that the screen reader is reading by itself."""
        self._just_read = text
        self._announce_soon()

    def take_back(self, *parts: str) -> None:
        """Drop texts that have ceased to be true before they were announced."""
        self._waiting = [piece for piece in self._waiting if piece not in parts]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            watched.removeEventFilter(self)
            self._announce_soon()
        return False

    def _add(self, parts: tuple[str, ...], at: int) -> None:
        if self._speaker.isVisible() and (text := listed(*parts)):
            if reader_listens():
                pieces = "\n".join(parts).replace(" · ", "\n").splitlines()
                self._waiting[at:at] = [new for new in pieces if new not in ("", *self._waiting)]
                self._announce_soon()
            self.said.emit(text)

    def _announce_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _announce(self) -> None:
        pieces = [piece for piece in self._waiting or self._held if piece != self._just_read]
        self._waiting, self._held, self._just_read = [], [], ""
        if QApplication.activeWindow() is not self._speaker.window():
            self._held = pieces
            self._speaker.installEventFilter(self)
        elif pieces:
            announce(self._speaker, _with_pauses(pieces))


def _with_pauses(pieces: list[str]) -> str:
    """Join texts so that a voice pauses between them, as it does not at a dot or a new line."""
    text = ""
    for piece in pieces:
        text = f"{text} {piece}" if text.endswith(_PAUSES) else listed(text, piece)
    return text


def listed(*parts: str) -> str:
    #: Between the parts of what a screen reader says: a comma, with the space that it needs.
    return translate("Speech", ", ").join(part for part in parts if part)


def mines_left(position: Position, fatal: Square | None = None) -> str:
    left = position.mine_counter(fatal)
    if left < 0:
        #: There are more flags on the board than it has mines.
        return translate("Speech", "%Ln flag(s) too many", "", -left)
    if position.rules.blackjack:
        return translate("Speech", "%Ln card(s) left", "", left)
    return translate("Speech", "%Ln mine(s) left", "", left)


def lives_left(position: Position) -> int:
    """Count the life in use along with the spare ones, so that 0 means that the game is lost."""
    return max(0, position.rules.lives + 1 - position.damage)


def lives_or_points(position: Position) -> str:
    rules, damage = position.rules, position.damage
    if rules.blackjack:
        #: Blackjack: the sum of the cards that were hit, and the most that is allowed (21).
        text = translate("Speech", "points: {points} of {most}")
        return text.format(points=number(damage), most=number(rules.budget))
    lives = lives_left(position)
    return translate("Speech", "%Ln life(s) left", "", lives) if rules.lives else ""
