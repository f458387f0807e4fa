"""Leading the player through lessons and sittings, from one of Learn's modes to the next."""

import time
from functools import cached_property

from PySide6.QtCore import QObject

from demine.engine.dealing import fresh_seed
from demine.engine.grid import Square
from demine.trainer import practice
from demine.trainer.course import LESSONS
from demine.trainer.drills import example
from demine.trainer.puzzles import Puzzle
from demine.ui.learn.course_page import CoursePage
from demine.ui.learn.example_mode import ExampleMode
from demine.ui.learn.first_game import FirstGameMode
from demine.ui.learn.frame import Frame
from demine.ui.learn.marks import Mark
from demine.ui.learn.parts import Parts, Stores
from demine.ui.learn.puzzle_mode import PuzzleMode
from demine.ui.learn.replay_visit import ReplayVisit
from demine.ui.learn.sitting import Kind, Result, Sitting
from demine.ui.learn.stored_progress import StoredProgress
from demine.ui.learn.summary_page import SummaryMode, SummaryPage
from demine.ui.learn.supply import PuzzleSupply
from demine.ui.panels.page_mode import PageMode
from demine.ui.session.message import Message
from demine.ui.text.errors import explain
from demine.ui.text.words import translate


class Coach(QObject):
    def __init__(self, parts: Parts, stores: Stores | None, stored: StoredProgress) -> None:
        super().__init__(parts.modes)
        self._parts, self._stores, self._stored = parts, stores, stored
        self.sitting = Sitting(Kind.PRACTICE, [], 0)
        self._supply = PuzzleSupply(
            stores.places.history if stores and stores.places else None, self
        )
        self.course, self.summary = CoursePage(parts, stored), SummaryPage(parts, stored)
        self._course_mode = PageMode("learn", self.course, parts.modes, parts.actions)
        self._summary_mode = SummaryMode(self.summary, parts)
        frame = Frame(parts, self._course_mode)
        self.first_game = FirstGameMode(parts, frame)
        self.example = ExampleMode(parts, frame)
        self.puzzle = PuzzleMode(parts, frame)

        frame.heading.back.clicked.connect(self._go_back)
        self.course.lesson_chosen.connect(self.start_lesson)
        self.summary.lesson_chosen.connect(self.start_lesson)
        self.summary.drill_chosen.connect(self.start_drill)
        self.first_game.lesson_wanted.connect(lambda: self.start_lesson(LESSONS[0]))
        self.example.drill_chosen.connect(self.start_drill)
        self.example.finished.connect(self._go_on)
        self.puzzle.answered.connect(self._on_answered)
        self.puzzle.finished.connect(self._go_on)
        self.puzzle.replay_wanted.connect(lambda mistake: self._visit.begin(mistake))
        self._supply.waiting_changed.connect(self._show_waiting)
        self._supply.failed.connect(lambda error: parts.commentary.notify(*explain(error)))
        parts.modes.leaving.connect(self._supply.stop_waiting)
        parts.controller.moved.connect(self._supply.stop)  # so that it slows no click in a game

    def open_page(self) -> None:
        self._supply.stop()
        self._course_mode.open()

    def start_lesson(self, lesson: str) -> None:
        rounds = practice.lesson_rounds(lesson, fresh_seed())
        self._sit(Kind.LESSON, rounds, lesson)
        self._supply.start([lambda _: example(lesson), *map(self._supply.maker_of, rounds)])
        self._supply.take(self._show_example)

    def start_drill(self, topic: str) -> None:
        rounds = practice.drill_rounds(topic, self._stored.progress, fresh_seed())
        self._begin(Kind.DRILL, rounds, topic)

    def start_practice(self) -> None:
        rounds = practice.sitting(self._stored.progress, int(time.time()), fresh_seed())
        self._begin(Kind.PRACTICE, rounds)

    def start_mistakes(self) -> None:
        due = self._stored.progress.due_mistakes(int(time.time()))
        self._begin(Kind.MISTAKES, practice.mistake_rounds(due[: practice.ROUNDS]))

    def try_again(self, puzzle: Puzzle, ticked: frozenset[Square]) -> None:
        self._supply.stop()
        self._sit(Kind.SECOND_TRY, [practice.Round(puzzle.topic or "")])
        self.sitting.ticked = ticked
        self._ask(puzzle)

    def shut_down(self) -> None:
        self._supply.shut_down()
        self.puzzle.worker.shut_down()

    @cached_property
    def _visit(self) -> ReplayVisit:
        visit = ReplayVisit(self._parts, self._stores, self)
        visit.ended.connect(self.puzzle.show_again)
        return visit

    def _sit(self, kind: Kind, rounds: list[practice.Round], topic: str = "") -> None:
        in_learn = self._parts.modes.current in (self.example, self._summary_mode)
        by_a_link = kind in (Kind.DRILL, Kind.SECOND_TRY) and not in_learn
        self.sitting = Sitting(kind, rounds, self._stored.progress.rating, topic, by_a_link)

    def _go_back(self) -> None:
        modes = self._parts.modes
        if modes.current is self.puzzle and self.sitting.from_the_game:
            modes.enter(modes.home)
        else:
            self._parts.actions["learn"].trigger()

    def _begin(self, kind: Kind, rounds: list[practice.Round], topic: str = "") -> None:
        self._sit(kind, rounds, topic)
        self._supply.start(map(self._supply.maker_of, rounds))
        self._go_on()

    def _show_example(self, puzzle: Puzzle | None) -> None:
        assert puzzle
        self.example.show(puzzle, self.sitting)

    def _go_on(self) -> None:
        sitting = self.sitting
        if len(sitting.results) < len(sitting.rounds):
            self._supply.take(self._ask)
        elif sitting.kind is Kind.SECOND_TRY:
            self._parts.modes.enter(self._parts.modes.home)
        elif sitting.results:
            self._stored.back_up()
            self.summary.sitting = sitting
            self._summary_mode.open()
            self._parts.speech.say(*self.summary.words())
        else:
            self._course_mode.open()

    def _ask(self, puzzle: Puzzle | None) -> None:
        sitting = self.sitting
        if puzzle:
            self.puzzle.ask(puzzle, sitting.rounds[len(sitting.results)].named, sitting)
        else:  # Its game is gone.
            del sitting.rounds[len(sitting.results)]
            self._go_on()

    def _on_answered(self, sitting: Sitting, mark: Mark, ms: int) -> None:
        round_ = sitting.rounds[len(sitting.results)]
        sitting.results.append(Result(round_.topic, mark, ms))
        if sitting.kind is Kind.SECOND_TRY:  # The mines were just shown, so it proves nothing.
            return
        self._stored.add_answer(
            round_.answer(right=mark is Mark.RIGHT, ms=ms, now=int(time.time()))
        )
        if sitting.kind is Kind.LESSON and len(sitting.results) == len(sitting.rounds):
            self._stored.add_lesson(sitting.topic)

    def _show_waiting(self, waiting: bool) -> None:
        self._parts.commentary.show_work(self, _making_a_puzzle if waiting else None)


def _making_a_puzzle() -> Message:
    return Message(translate("Puzzle", "Making a puzzle…"), busy=True)
