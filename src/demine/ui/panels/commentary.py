"""What the strip says, and when."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from demine.ui.panels.strip import Strip
from demine.ui.session.message import Message, Step
from demine.ui.session.modes import Modes
from demine.ui.text.words import translate

# It gives a title and a sentence. A warning can outlast a change of language.
Wording = Callable[[], tuple[str, str]]


class Commentary(QObject):
    """Shows the first that there is: a notice, a warning, work under way, the mode's message."""

    notice_gone = Signal()

    def __init__(self, strip: Strip, modes: Modes) -> None:
        super().__init__(strip)
        self._strip, self._modes = strip, modes
        self._notice: Message | None = None
        self._warnings: list[Wording] = []
        self._work: dict[object, Callable[[], Message]] = {}
        modes.leaving.connect(self.forget_notice)
        modes.changed.connect(self.refresh)

    @property
    def speaking(self) -> bool:
        """Whether a message covers the mode's panel."""
        return self._strip.message is not None

    def notify(self, title: str, detail: str = "", step: Step | None = None) -> None:
        """Say something until the next move."""
        dismiss = Step(translate("Strip", "OK"), self.dismiss)
        self.show_notice(Message(title, detail, step or dismiss, (dismiss,) if step else ()))

    def show_notice(self, notice: Message) -> None:
        """Show a whole message until the next move. One of the same series carries the last on."""
        if not (self._notice and notice.series and notice.series is self._notice.series):
            self.forget_notice()
        self._notice = notice
        self.refresh()

    def warn(self, warning: Wording) -> None:
        """Say something that a fast player must not miss: it stays until the game ends."""
        self._warnings.append(warning)
        self.refresh()

    def withdraw(self, warning: Wording) -> None:
        self._warnings = [other for other in self._warnings if other is not warning]
        self.refresh()

    def show_work(self, worker: object, message: Callable[[], Message] | None) -> None:
        """Say what something is busy with, for as long as it is."""
        self._work.pop(worker, None)
        if message:
            self._work[worker] = message
        self.refresh()

    def refresh(self) -> None:
        mode = self._modes.current
        work = next(reversed(self._work.values()))() if self._work else None
        urgent = self._notice or self._warning() or work
        self._strip.show_panel(mode.panel, on_card=mode.label() is None)
        self._strip.show_message(urgent or mode.message(), urgent is not None)

    def dismiss(self) -> None:
        """Take away the notice, or else the warning, that the strip shows."""
        if not self._notice:
            del self._warnings[:1]
        self.dismiss_notice()

    def dismiss_notice(self) -> None:
        self.forget_notice()
        self.refresh()

    def forget_notice(self) -> None:
        """Drop the notice, in the middle of a change after which the strip is refreshed anyway."""
        if self._notice:
            self._notice = None
            self.notice_gone.emit()

    def forget_what_was_seen(self) -> None:
        """Drop the notice, and the first warning if the strip has been showing it."""
        self.forget_notice()
        if self._strip.message == self._warning():
            del self._warnings[:1]

    def _warning(self) -> Message | None:
        if not self._warnings:
            return None
        return Message(*self._warnings[0](), Step(translate("Strip", "OK"), self.dismiss))
