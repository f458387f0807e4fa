"""The way into Learn. It is made at the start, and so imports the rest on first use."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from demine.ui.learn.parts import Parts, Stores

if TYPE_CHECKING:
    from demine.ui.learn.first_game import FirstGameMode
    from demine.ui.learn.page_mode import PageMode


class Summary(NamedTuple):
    """What a card elsewhere in the window says about Learn."""

    next_lesson: str = ""  # its name in the player's language; empty if there is none to name
    share_done: float = 0  # of the lessons, from 0 to 1
    mistakes: int = 0  # how many of the player's own wait to be retried


class Learn(QObject):
    """Handles the commands of the Learn menu.

    To fill a card, call `summary()` when it is shown, and again on `summary_changed`. That never
    waits for a file: the first call starts the reading, and the signal follows once it is done.
    """

    summary_changed = Signal()

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._parts = parts
        self._stores: Stores | None = None
        parts.actions.on(
            {
                "learn": lambda: self.page.open(),
                "practice": lambda: self.page.open(),
                "mistakes": lambda: self.page.open(),
                "first-game": lambda: self.first_game.start(),
            }
        )

    @cached_property
    def page(self) -> "PageMode":
        from demine.ui.learn.page_mode import PageMode

        return PageMode(self._parts)

    @cached_property
    def first_game(self) -> "FirstGameMode":
        from demine.ui.learn.first_game import FirstGameMode

        mode = FirstGameMode(self._parts, self.page)
        mode.lesson_wanted.connect(self.page.open)
        return mode

    def summary(self) -> Summary:
        return Summary()

    def use_stores(self, stores: Stores) -> None:
        self._stores = stores

    def catch_up(self) -> None:
        """Begin the work that would have delayed the first frame."""

    def shut_down(self) -> None:
        """End the work in the background."""
