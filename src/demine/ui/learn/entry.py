"""The way into Learn. It is made at the start, and so imports the rest on first use."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from demine.ui.learn.parts import Parts, Stores
from demine.ui.play.tips import FAIR

if TYPE_CHECKING:
    from demine.ui.learn.coach import Coach
    from demine.ui.learn.fair_offer import FairOffer
    from demine.ui.learn.mistake_finder import MistakeFinder
    from demine.ui.learn.second_try import SecondTry
    from demine.ui.learn.stored_progress import StoredProgress


class Summary(NamedTuple):
    """What a card elsewhere in the window says about Learn."""

    next_lesson: str = ""  # its name in the player's language; empty once all are done
    share_done: float = 0  # of the lessons, from 0 to 1
    mistakes: int = 0  # how many of the player's own wait to be retried


class Learn(QObject):
    """Handles the commands of the Learn menu.

    To fill a card, call `summary()` when it is shown, and again on `summary_changed`. That never
    waits for a file: the first call starts the reading, and the signal follows once it is done.
    The solver is loaded, on another thread, only if there are new games to search for mistakes.
    """

    summary_changed = Signal()
    _shutting_down = Signal()

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self._parts = parts
        self._stores: Stores | None = None
        self._starting = False
        self._waiting: Callable[[], object] | None = None  # until the progress has been read
        parts.actions.on(
            {
                "learn": self._open_page,
                "practice": lambda: self._once_read(lambda: self.coach.start_practice()),
                "mistakes": self._retry_mistakes,
                "first-game": lambda: self.coach.first_game.start(),
            }
        )
        parts.modes.leaving.connect(self._stop_waiting)
        parts.assistant.hints.practice_wanted.connect(self._drill)
        parts.assistant.loss_review.judged.connect(self._on_loss_judged)

    @cached_property
    def stored(self) -> "StoredProgress":
        from demine.ui.learn.stored_progress import StoredProgress

        stored = StoredProgress(self._stores, self._parts.commentary)
        stored.changed.connect(self.summary_changed)
        stored.load()
        return stored

    @cached_property
    def coach(self) -> "Coach":
        from demine.ui.learn.coach import Coach

        coach = Coach(self._parts, self._stores, self.stored)
        self._shutting_down.connect(coach.shut_down)
        return coach

    def summary(self) -> Summary:
        from demine.trainer.course import LESSONS, next_lesson
        from demine.ui.learn.names import topic_name

        if self._starting:
            return Summary(topic_name(LESSONS[0]))
        if "_finder" not in vars(self):
            self._finder.search()
        progress = self.stored.progress
        lesson = next_lesson(progress.lessons_done)
        return Summary(
            topic_name(lesson) if lesson else "",
            len(progress.lessons_done) / len(LESSONS),
            len(progress.waiting_mistakes()),
        )

    def use_stores(self, stores: Stores) -> None:
        self._stores, self._starting = stores, True

    def catch_up(self) -> None:
        """Let the progress be read, which would have delayed the first frame."""
        self._starting = False
        self.summary_changed.emit()

    def shut_down(self) -> None:
        """End the work in the background, and finish writing the progress."""
        self._stop_waiting()
        self._shutting_down.emit()
        if "stored" in vars(self):
            self.stored.shut_down()

    @cached_property
    def _finder(self) -> "MistakeFinder":
        from demine.ui.learn.mistake_finder import MistakeFinder

        finder = MistakeFinder(
            self._stores, self.stored, self._parts.controller, self._parts.settings
        )
        finder.searched.connect(self._go_on)
        self._shutting_down.connect(finder.shut_down)
        return finder

    @cached_property
    def _second_try(self) -> "SecondTry":
        from demine.ui.learn.second_try import SecondTry

        second_try = SecondTry(self._parts, self)
        second_try.chosen.connect(lambda puzzle, ticked: self.coach.try_again(puzzle, ticked))
        self._shutting_down.connect(second_try.worker.shut_down)
        return second_try

    @cached_property
    def _fair_offer(self) -> "FairOffer":
        from demine.ui.learn.fair_offer import FairOffer

        offer = FairOffer(self._parts, self)
        self._shutting_down.connect(offer.worker.shut_down)
        return offer

    def _on_loss_judged(self) -> None:
        self._second_try.look_for_a_puzzle()
        if self._parts.tips.is_due(FAIR):
            self._fair_offer.look_for_bad_luck()

    def _open_page(self) -> None:
        self.coach.open_page()
        self.stored.load()
        self._finder.search()

    def _drill(self, pattern: str) -> None:
        self._once_read(lambda: self.coach.start_drill(pattern))

    def _retry_mistakes(self) -> None:
        """Show the page, which explains itself if the latest games turn out to have none."""
        if self.stored.progress.waiting_mistakes():
            self._once_read(self.coach.start_mistakes)
        else:
            self.coach.open_page()
            self._waiting = self.coach.start_mistakes
            self._finder.search()

    def _once_read(self, start: Callable[[], object]) -> None:
        self._parts.modes.current.pause()
        self._waiting = start
        self.stored.load(self._go_on)

    def _go_on(self) -> None:
        start, self._waiting = self._waiting, None
        if start:
            start()

    def _stop_waiting(self) -> None:
        self._waiting = None
