"""The page at the end of a lesson or a sitting: how it went, and what comes next."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal

from demine.trainer.course import LESSONS, next_lesson
from demine.trainer.practice import ROUNDS
from demine.ui.learn.cards import Card, Row
from demine.ui.learn.course_page import offer_lesson, rating_text
from demine.ui.learn.heading import name_the_way_back
from demine.ui.learn.ideas import idea_of
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import topic_name
from demine.ui.learn.parts import Parts
from demine.ui.learn.puzzle_words import mark_name
from demine.ui.learn.sitting import Kind, Sitting
from demine.ui.learn.stored_progress import StoredProgress
from demine.ui.panels.page import Page, Text
from demine.ui.panels.page_mode import PageMode
from demine.ui.style.widgets import TextButton
from demine.ui.text import words
from demine.ui.text.words import number, translate


class SummaryPage(Page):
    lesson_chosen = Signal(str)
    drill_chosen = Signal(str)

    def __init__(self, parts: Parts, stored: StoredProgress) -> None:
        super().__init__()
        self.sitting = Sitting(Kind.PRACTICE, [], 0)
        self._stored = stored
        self.score, self.rating = Text(2, strong=True), Text(quiet=True)
        self._idea = Text()
        self.rows = [Row(self) for _ in range(ROUNDS)]
        self.next_lesson = Card(self)
        self.next_lesson.outlined = True
        self.other = TextButton(self)  # the other way on, beside the main one
        self._lay_out()
        self.main.clicked.connect(self._go_on)
        self.next_lesson.clicked.connect(self._go_on)
        self.other.clicked.connect(self._turn_aside)
        for row in self.rows:
            row.clicked.connect(partial(self._choose, row))
        self._actions, self._modes = parts.actions, parts.modes

    def words(self) -> tuple[str, ...]:
        return self.heading.text(), self.score.text(), self.rating.text()

    def refresh(self) -> None:
        sitting, rating = self.sitting, self._stored.progress.rating
        self.set_title(self._title())
        name_the_way_back(self.back)
        #: How many of a sitting's puzzles the player has solved.
        score = translate("Learn", "{right} of {total} right")
        if any(result.mark is Mark.HELPED for result in sitting.results):
            score = translate("Learn", "{right} of {total} right without help")
        self.score.say(
            score.format(right=number(sitting.right), total=number(len(sitting.results)))
        )
        change = rating - sitting.rating
        arrow = f"{'▲' if change > 0 else '▼'} {number(abs(change))}" if change else ""
        self.rating.say(words.joined(rating_text(rating), arrow))
        self.rating.setVisible(rating > 0 or change != 0)
        self._idea.say(idea_of(sitting.topic) if sitting.topic else "")
        self._idea.setVisible(bool(sitting.topic))
        for at, row in enumerate(self.rows):
            row.setVisible(at < len(sitting.results))
        for row, (topic, mark, ms) in zip(self.rows, sitting.results, strict=False):
            figures = words.seconds(ms, 1) if mark is Mark.RIGHT else mark_name(mark)
            state = mark_name(mark) if mark is Mark.RIGHT else ""
            row.say(topic, topic_name(topic), figures, mark, state)
            row.setEnabled(topic in LESSONS)
        self._show_what_comes_next()

    def _title(self) -> str:
        if self.sitting.kind is Kind.LESSON:
            return translate("Learn", "Lesson done")
        if self.sitting.kind is Kind.MISTAKES:
            return translate("Learn", "Your mistakes")
        return translate("Learn", "Practice")

    def _show_what_comes_next(self) -> None:
        lesson = self._next()
        self.next_lesson.setVisible(lesson is not None)
        offer_lesson(self.next_lesson, lesson, len(self._stored.progress.lessons_done))
        if lesson:
            self.main.setText(translate("Puzzle", "Continue"))
            self.other.setText(translate("Hint", "Practise this"))
        else:
            #: A button that starts another sitting of puzzles.
            self.main.setText(translate("Learn", "More puzzles"))
            self.other.setText(translate("Choose", "Back to your game"))

    def _lay_out(self) -> None:
        for widget in (self.score, self.rating, self._idea, *self.rows):
            self.column.addWidget(widget)
        self.column.addStretch(1)
        self.column.addWidget(self.next_lesson)
        self.footer.insertWidget(0, self.other)
        stops = [self.back, *self.rows, self.next_lesson, self.other, self.main]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _next(self) -> str | None:
        """Return the lesson that follows, if this was one."""
        if self.sitting.kind is not Kind.LESSON:
            return None
        return next_lesson(self._stored.progress.lessons_done, self.sitting.topic)

    def _choose(self, row: Row, _checked: bool = False) -> None:
        self.lesson_chosen.emit(row.topic)

    def _turn_aside(self) -> None:
        if self._next():
            self.drill_chosen.emit(self.sitting.topic)
        else:
            self._modes.enter(self._modes.home)

    def _go_on(self) -> None:
        if lesson := self._next():
            self.lesson_chosen.emit(lesson)
        elif self.sitting.kind is Kind.DRILL:
            self.drill_chosen.emit(self.sitting.topic)
        elif self.sitting.kind is Kind.MISTAKES and self._stored.progress.waiting_mistakes():
            self._actions["mistakes"].trigger()
        else:
            self._actions["practice"].trigger()


class SummaryMode(PageMode):
    """Its way back leads to Learn's page, and not to the game."""

    def __init__(self, page: SummaryPage, parts: Parts) -> None:
        super().__init__("summary", page, parts.modes, parts.actions)
        self._learn = parts.actions["learn"]

    def go_back(self) -> None:
        self._learn.trigger()
