"""Learn's own page: what to do next, the rating, and the lessons."""

import time
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from demine.trainer.course import COURSE, LESSONS, next_lesson
from demine.trainer.progress import Skill
from demine.ui.learn import guide
from demine.ui.learn.cards import Card, Row
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import group_name, topic_name
from demine.ui.learn.parts import Parts
from demine.ui.learn.stored_progress import StoredProgress
from demine.ui.panels.page import Page, Text
from demine.ui.style.dialog import confirm
from demine.ui.style.widgets import TextButton
from demine.ui.text import words
from demine.ui.text.words import number, translate

GAP = 8  # above a heading


class CoursePage(Page):
    lesson_chosen = Signal(str)

    def __init__(self, parts: Parts, stored: StoredProgress) -> None:
        super().__init__()
        self._tips, self._stored = parts.tips, stored
        self.next_lesson, self.practice, self.mistakes = (Card(self) for _ in range(3))
        self.rating, self._meaning = Text(1.15, strong=True), Text(0.95, quiet=True)
        self.first_game = Row(self)
        self.rows = {lesson: Row(self) for lesson in LESSONS}
        self._group_names = {group: Text(strong=True) for group in COURSE}
        self.reset = TextButton(self)
        self._lay_out()
        self.next_lesson.clicked.connect(lambda: self.lesson_chosen.emit(self._next() or ""))
        self.practice.clicked.connect(parts.actions["practice"].trigger)
        self.mistakes.clicked.connect(parts.actions["mistakes"].trigger)
        self.first_game.clicked.connect(parts.actions["first-game"].trigger)
        for lesson, row in self.rows.items():
            row.clicked.connect(partial(self._choose, lesson))
        self.reset.clicked.connect(self._ask_to_reset)
        stored.changed.connect(self._refresh_if_in_view)

    def first_stop(self) -> QWidget:
        return self.practice if self.next_lesson.isHidden() else self.next_lesson

    def refresh(self) -> None:
        progress = self._stored.progress
        self.set_title(translate("Learn", "Learn"))
        self._show_cards()
        self.rating.say(rating_text(progress.rating))
        self._meaning.say(
            translate(
                "Learn",
                "Of 100 places in Expert games where one number is not enough, you would solve "
                "about this many.",
            )
        )
        for text in (self.rating, self._meaning):  # The first lessons cannot raise it.
            text.setVisible(progress.rating > 0)
        mark, state = _state(done=not self._tips.is_due(guide.FIRST_GAME), begun=False)
        #: What the guided first game teaches.
        moves = translate("Learn", "Opening, flagging and chording")
        self.first_game.say(
            guide.FIRST_GAME, translate("Learn", "Your first game"), moves, mark, state
        )
        for group, heading in self._group_names.items():
            heading.say(group_name(group))
        for lesson, row in self.rows.items():
            skill = progress.skill(lesson)
            mark, state = _state(lesson in progress.lessons_done, skill.answers > 0)
            row.say(lesson, topic_name(lesson), _figures(skill), mark, state)
        self.reset.setText(translate("Learn", "Reset your progress…"))

    def _refresh_if_in_view(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show_cards(self) -> None:
        progress, now = self._stored.progress, int(time.time())
        lesson, done = self._next(), len(progress.lessons_done)
        self.next_lesson.setVisible(lesson is not None)
        self.next_lesson.outlined, self.practice.outlined = lesson is not None, lesson is None
        offer_lesson(self.next_lesson, lesson, done)
        if due := len(progress.due(now)):
            #: On the small card Practice.
            practice = translate("Learn", "It is time to repeat %Ln pattern(s).", "", due)
        elif progress.met():
            practice = translate("Learn", "Nothing is due, but you can still practise.")
        else:
            practice = translate("Learn", "It repeats what the lessons have taught you.")
        #: A noun: a short sitting of puzzles.
        self.practice.say(translate("Learn", "Practice"), practice)
        if waiting := len(progress.due_mistakes(now)):
            mistakes = translate("Learn", "%Ln puzzle(s) from your own games.", "", waiting)
        else:
            mistakes = translate("Learn", "Play, and what you miss comes back here as a puzzle.")
        self.mistakes.say(translate("Learn", "Your mistakes"), mistakes)
        self.mistakes.setEnabled(waiting > 0)

    def _lay_out(self) -> None:
        column, pair, rating = self.column, QHBoxLayout(), QVBoxLayout()
        self.main.hide()  # The cards take its place.
        column.setContentsMargins(0, 0, 4, 0)  # clear of the scroll bar
        column.addWidget(self.next_lesson)
        pair.addWidget(self.practice, 1)
        pair.addWidget(self.mistakes, 1)
        column.addLayout(pair)
        rating.setContentsMargins(2, GAP, 2, GAP)
        rating.setSpacing(2)
        rating.addWidget(self.rating)
        rating.addWidget(self._meaning)
        column.addLayout(rating)
        column.addWidget(self.first_game)
        for group, lessons in COURSE.items():
            self._group_names[group].setContentsMargins(2, GAP, 2, 0)
            column.addWidget(self._group_names[group])
            for lesson in lessons:
                column.addWidget(self.rows[lesson])
        column.addSpacing(GAP)
        column.addWidget(self.reset, 0, Qt.AlignmentFlag.AlignLeading)
        column.addStretch()
        cards = [self.next_lesson, self.practice, self.mistakes, self.first_game]
        for first, second in pairwise([self.back, *cards, *self.rows.values(), self.reset]):
            self.setTabOrder(first, second)

    def _next(self) -> str | None:
        return next_lesson(self._stored.progress.lessons_done)

    def _choose(self, lesson: str, _checked: bool = False) -> None:
        self.lesson_chosen.emit(lesson)

    def _ask_to_reset(self) -> None:
        confirm(
            self.window(),
            #: The button that deletes the player's progress in Learn.
            translate("Learn", "Reset"),
            translate("Learn", "Reset your progress?"),
            translate(
                "Learn",
                "Your lessons, your answers and your rating will be forgotten for good. "
                "Your games and your best times stay.",
            ),
            self._stored.reset,
        )


def offer_lesson(card: Card, lesson: str | None, done: int) -> None:
    count = translate("Learn", "Next lesson. You have done {done} of {total}.")
    if not done:
        count = translate("Learn", "Start here. A lesson takes about a minute.")
    card.say(
        topic_name(lesson or ""),
        count.format(done=number(done), total=number(len(LESSONS))),
        done / len(LESSONS),
    )


def rating_text(rating: int) -> str:
    #: How good the player is at puzzles, from 0 to 100.
    return translate("Learn", "Your rating: {rating}").format(rating=number(rating))


def _state(done: bool, begun: bool) -> tuple[Mark, str]:
    if done:
        #: A screen reader says these of a lesson.
        return Mark.RIGHT, translate("Learn", "done")
    if begun:
        return Mark.CURRENT, translate("Learn", "begun")
    return Mark.TO_COME, ""


def _figures(skill: Skill) -> str:
    if not skill.accuracy:  # "0% right" after a first try would only scold.
        return ""
    #: The share of the player's answers that were right, as in "92% right".
    right = translate("Learn", "{share} right").format(share=words.percent(skill.accuracy))
    if skill.typical_ms is None:
        return right
    #: How long a right answer takes the player, as in "usually 4.1 s".
    usually = translate("Learn", "usually {time}").format(time=words.seconds(skill.typical_ms, 1))
    return words.joined(right, usually)
