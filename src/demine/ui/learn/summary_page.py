"""The page at the end of a lesson or a sitting: how it went, and what comes next."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from demine.trainer.course import LESSONS, next_lesson
from demine.trainer.practice import ROUNDS
from demine.ui.learn.cards import Card, Row
from demine.ui.learn.course_page import offer_lesson, rating_text
from demine.ui.learn.heading import name_the_way_back
from demine.ui.learn.ideas import idea_of
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import topic_name
from demine.ui.learn.page import Page, Text
from demine.ui.learn.parts import Parts
from demine.ui.learn.puzzle_words import mark_name
from demine.ui.learn.sitting import Kind, Sitting
from demine.ui.learn.stored_progress import StoredProgress
from demine.ui.style.widgets import ButtonKind, TextButton
from demine.ui.text import words
from demine.ui.text.words import number, translate


class SummaryPage(Page):
    lesson_chosen = Signal(str)
    drill_chosen = Signal(str)

    def __init__(self, parts: Parts, stored: StoredProgress) -> None:
        super().__init__(parts.stage)
        self.sitting = Sitting(Kind.PRACTICE, [], 0)
        self._stored = stored
        self.score, self.rating = Text(2, strong=True), Text(quiet=True)
        self._idea = Text()
        self.rows = [Row(self) for _ in range(ROUNDS)]
        self.next_lesson = Card(self)
        self.next_lesson.outlined = True
        self.game, self.more = TextButton(self), TextButton(self, ButtonKind.PLAIN)
        self._lay_out()
        self.back.clicked.connect(parts.actions["learn"].trigger)
        self.game.clicked.connect(lambda: parts.modes.enter(parts.modes.home))
        self.more.clicked.connect(self._practise_more)
        self.next_lesson.clicked.connect(lambda: self.lesson_chosen.emit(self._next() or ""))
        for row in self.rows:
            row.clicked.connect(partial(self._choose, row))
        self._actions = parts.actions

    def first_stop(self) -> QWidget:
        return self.more if self.next_lesson.isHidden() else self.next_lesson

    def words(self) -> tuple[str, ...]:
        return self.heading.text(), self.score.text(), self.rating.text()

    def refresh(self) -> None:
        sitting, rating = self.sitting, self._stored.progress.rating
        self.heading.say(self._title())
        self.setAccessibleName(self.heading.text())
        name_the_way_back(self.back)
        #: How many of a sitting's puzzles the player has solved.
        score = translate("Learn", "{right} of {total} right")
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
        self.set_fonts()

    def _title(self) -> str:
        if self.sitting.kind is Kind.LESSON:
            return translate("Learn", "Lesson done")
        if self.sitting.kind is Kind.MISTAKES:
            return translate("Learn", "Your mistakes")
        return translate("Learn", "Practice")

    def _show_what_comes_next(self) -> None:
        lesson, done = self._next(), len(self._stored.progress.lessons_done)
        self.next_lesson.setVisible(lesson is not None and self.sitting.kind is Kind.LESSON)
        offer_lesson(self.next_lesson, lesson, done)
        self.game.setText(translate("Choose", "Back to your game"))
        if self.sitting.topic:
            self.more.setText(translate("Hint", "Practise this"))
        else:
            #: A button that starts another sitting of puzzles.
            self.more.setText(translate("Learn", "More puzzles"))

    def _lay_out(self) -> None:
        footer = QHBoxLayout()
        for widget in (self.score, self.rating, self._idea, *self.rows):
            self.column.addWidget(widget)
        self.score.setContentsMargins(0, 6, 0, 0)
        self.column.insertSpacing(3, 6)
        self.column.addStretch()
        footer.addWidget(self.game)
        footer.addStretch()
        footer.addWidget(self.more)
        self.outer.addLayout(footer)
        self.outer.addWidget(self.next_lesson)  # where the pointer is, after the last Continue
        stops = [self.back, *self.rows, self.game, self.more, self.next_lesson]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _next(self) -> str | None:
        return next_lesson(self._stored.progress.lessons_done, self.sitting.topic or None)

    def _choose(self, row: Row, _checked: bool = False) -> None:
        self.lesson_chosen.emit(row.topic)

    def _practise_more(self) -> None:
        if self.sitting.topic:
            self.drill_chosen.emit(self.sitting.topic)
        elif self.sitting.kind is Kind.MISTAKES and self._stored.progress.waiting_mistakes():
            self._actions["mistakes"].trigger()
        else:
            self._actions["practice"].trigger()
