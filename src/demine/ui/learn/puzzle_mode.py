"""The mode in which one puzzle is asked, answered and explained."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import NamedTuple

from PySide6.QtCore import Signal

from demine.engine import cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint
from demine.trainer.course import NOTHING_SAFE
from demine.trainer.puzzles import Marking, MistakeKind, Puzzle, Task
from demine.ui.assist.hint_move import move_name, requests_for
from demine.ui.assist.verdicts import show_why
from demine.ui.board.looks import Advice
from demine.ui.commands.actions import Handler
from demine.ui.commands.table import ModeCommands
from demine.ui.learn import guide, puzzle_words
from demine.ui.learn.answer_view import AnswerView
from demine.ui.learn.board_mode import BoardMode
from demine.ui.learn.frame import Frame
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import topic_name
from demine.ui.learn.parts import Parts
from demine.ui.learn.sitting import Kind, Sitting
from demine.ui.session.message import Message, Step
from demine.ui.session.worker import Worker
from demine.ui.text import words
from demine.ui.text.speech import mines_left
from demine.ui.text.words import translate

BLOCK = 4  # squares. A large board is centred on the block that has the answer, not on the answer.


class _Given(NamedTuple):
    """The answer that the player gave."""

    marking: Marking
    mark: Mark
    square: Square | None  # None for "Nothing is safe"
    ms: int


class PuzzleMode(BoardMode):
    answered = Signal(object, object, int)  # the Sitting, the Mark, and the milliseconds
    finished = Signal()
    replay_wanted = Signal(object)  # the Mistake

    commands = ModeCommands("puzzle", unbound=("R",))
    offers_flag_mode = True
    puzzle: Puzzle
    _sitting: Sitting

    def __init__(self, parts: Parts, frame: Frame) -> None:
        super().__init__(parts, frame)
        self._named = self._helped = self._only_a_mine_left = self._turned_back = False
        self._asked_at = 0
        self._ticked: frozenset[Square] = frozenset()
        self._given: _Given | None = None
        self._answer = AnswerView(parts.view, self)
        self._answer.changed.connect(self.changed)
        self.worker = Worker(self)  # It finds the proofs that the puzzle does not bring.
        parts.tips.changed.connect(self.changed)
        parts.actions.on({"hint": Handler(self._help)}, self.commands)

    def ask(self, puzzle: Puzzle, named: bool, sitting: Sitting) -> None:
        """`named` says whether the player may know the topic before answering."""
        self.puzzle, self._named, self._sitting = puzzle, named, sitting
        self._helped = self._only_a_mine_left = self._turned_back = False
        # A square that the loss has ticked is no answer, unless there is no other.
        self._ticked = sitting.ticked if puzzle.safe - sitting.ticked else frozenset()
        self._given = None
        self.parts.speech.say(self.task(), mines_left(puzzle.position))
        self.show_again()
        board = self.parts.view.board
        self.parts.speech.say(*map(board.describe, board.advice))  # the cross on a mistake
        self._asked_at = self.parts.controller.clock.source()

    def show_again(self) -> None:
        """Put the puzzle on the board as it was asked."""
        puzzle, view = self.puzzle, self.parts.view
        self.show_board(puzzle.game(), may_grow=puzzle.mistake is not None)
        if mistake := puzzle.mistake:
            view.bring_into_view([mistake.square])  # It stays in view if the answer is near it.
            view.bring_into_view([puzzle.place, *(puzzle.hint.heart if puzzle.hint else ())])
            if puzzle.safe and mistake.kind is not MistakeKind.HESITATION:  # or it is the answer
                ticks = dict.fromkeys(self._ticked, Advice.SAFE)
                view.board.set_advice(ticks | {mistake.square: Advice.WRONG})

    def task(self) -> str:
        if self._given:
            return puzzle_words.mark_name(self._given.mark)
        return puzzle_words.task(self.puzzle, self._named)

    def marks(self) -> list[Mark]:
        alone = self._sitting.kind is Kind.SECOND_TRY
        return [] if alone else self._sitting.marks(asking=not self._given)

    def from_the_game(self) -> bool:
        return self._sitting.from_the_game

    def cursor(self) -> Square:
        """Return a square near the middle on which one press of Enter too many answers nothing."""
        seen = self.shown.position
        middle = seen.rules.width // 2, seen.rules.height // 2
        if self.puzzle.mistake:
            x, y = (at - at % BLOCK + BLOCK // 2 for at in self.puzzle.place)
            middle = min(x, seen.rules.width - 1), min(y, seen.rules.height - 1)
        reach = range(-BLOCK // 2, BLOCK // 2 + 1)
        near = [(middle[0] + right, middle[1] + down) for down in reach for right in reach]
        idle = [at for at in near if seen.grid.holds(*at) and not self._opened_from(at)]
        return min(idle, key=lambda square: dist(square, middle), default=middle)

    def message(self) -> Message:
        return self._verdict(self._given) if self._given else self._question()

    def leave(self) -> None:
        self.worker.cancel()

    def request(self, request: Request) -> None:
        if self._given or not (square := request.square) or request.intent is Intent.MARK:
            return
        is_open = self.shown.position.clue(*square) is not None
        squares = self._opened_from(square) if is_open == (request.intent is Intent.CHORD) else []
        opening = request.intent in (Intent.REVEAL, Intent.CHORD)
        if not squares or not (opening or self.puzzle.task is Task.PROVE):
            self.parts.view.flash(square)
            self.parts.speech.say(self.parts.view.board.describe(square), self.task())
        elif opening and (self._asks_for_a_flag() or self._ticked.issuperset(squares)):
            self._turn_back(square)
        elif opening:
            self._open(squares)
        else:
            self._flag(square)

    def _question(self) -> Message:
        puzzle, links = self.puzzle, []
        if puzzle.mistake:
            links.append(self._replay_link())
        elif puzzle.task is Task.PROVE and not self._named:
            links.append(Step(topic_name(NOTHING_SAFE), self._say_nothing_is_safe))
        if hint := self._answer.message(self._hints_move(), links):
            return hint._replace(note=self._advice()) if self._turned_back else hint
        links.insert(0, Step(self.parts.actions.plain_text("hint"), self._help))
        if mistake := puzzle.mistake:
            return Message(
                puzzle_words.origin(puzzle.position.rules),
                puzzle_words.what_happened(mistake),
                links=tuple(links),
                aside="" if self.from_the_game() else puzzle_words.when(mistake.date),
                note=self._advice(),
            )
        title = topic_name(puzzle.topic or "") if self._named else translate("Lesson", "Your turn")
        return Message(
            #: A title, after the player has tried to open a square where a mine was asked for.
            translate("Puzzle", "Answer with a flag") if self._turned_back else title,
            puzzle_words.instruction(puzzle, self._named),
            links=tuple(links),
            note=self._advice(),
        )

    def _hints_move(self) -> Step | None:
        """Return the button on a hint's last page, which makes its move as it does in a game."""
        if not (hint := self._answer.proof.hint):
            return None
        return Step(move_name(hint, self.shown.position), partial(self._follow, hint))

    def _follow(self, hint: Hint) -> None:
        squares = [move.square for move in requests_for(hint, self.shown.position) if move.square]
        if not hint.chance:
            self._open(squares)
            return
        for square in squares[1:]:
            self.parts.view.show_move(self.shown.flag(*square), at_once=False)
        self._flag(squares[0])

    def _advice(self) -> str:
        """Return the quiet line under a question."""
        parts = self.parts
        if self._only_a_mine_left:
            return puzzle_words.verdict(Marking.MINE_LEFT, 1)
        if self._asks_for_a_flag() and not parts.actions["flag-mode"].isChecked():
            return guide.how_to_flag(parts.tips.device, parts.settings.now, parts.actions.key_name)
        if self._ticked:
            #: These two have one line, under the story of a mistake.
            return translate("Puzzle", "Find a safe square other than the ticked one.")
        if self.puzzle.mistake and self.puzzle.safe:
            return translate("Puzzle", "Open a square that the numbers prove safe.")
        return ""

    def _asks_for_a_flag(self) -> bool:
        """Say whether the player has been told that the answer is a mine."""
        told = self._named or self.puzzle.mistake is not None or self._only_a_mine_left
        return told and self.puzzle.task is Task.PROVE and not self.puzzle.safe

    def _turn_back(self, square: Square) -> None:
        """Take a click for a misunderstanding of the task, and not for a wrong answer."""
        self._turned_back = True
        self.parts.view.flash(square)
        self.parts.speech.say(self._advice())
        self.changed.emit()

    def _verdict(self, given: _Given) -> Message:
        puzzle, links = self.puzzle, []
        if self._sitting.kind is Kind.SECOND_TRY:
            go_on = Step(translate("Choose", "Back to your game"), self._finish)
        else:
            #: A button that leads to the next puzzle, or to the summary after the last.
            go_on = Step(translate("Puzzle", "Continue"), self._finish)
        verdict = ""
        if given.square or given.marking.missed:
            chance = puzzle.chance(given.square) if given.square else 0
            verdict = puzzle_words.verdict(given.marking, chance)
        if puzzle.mistake:
            links.append(self._replay_link())
        proof = self._answer.proof
        skip = [Step(translate("Guide", "Skip"), self._finish)] * (proof.shown and not proof.at_end)
        if shown := self._answer.message(go_on, skip or links):
            return shown._replace(note=verdict if given.marking.missed else shown.note)
        why = Step(show_why(), self._help)
        # In a real game, the square that the player found may have another pattern.
        title = puzzle_words.origin(puzzle.position.rules) if puzzle.mistake else ""
        return Message(
            title or topic_name(puzzle.topic or ""),
            verdict,
            go_on,
            (why, *links),
            aside=words.seconds(given.ms, 1) if given.mark is Mark.RIGHT else "",
        )

    def _replay_link(self) -> Step:
        return Step(translate("Replay", "Replay"), self._watch)

    def _opened_from(self, square: Square) -> list[Square]:
        """Return the square itself if it can be opened, or else those of a chord on it."""
        seen = self.shown.position
        index = seen.grid.index(*square)
        reached = seen.grid.around(index) if seen.can_chord(*square) else [index]
        return [seen.grid.square(at) for at in reached if cells.can_reveal(seen.cells[at])]

    def _open(self, squares: list[Square]) -> None:
        marking = self.puzzle.mark_open(*squares)
        # A guess is judged by its odds, so its square stays covered even when it is the right one.
        if marking is Marking.RIGHT and self.puzzle.task is Task.PROVE:
            for square in squares:
                if delta := self.shown.reveal(*square):
                    self.parts.view.show_move(delta, at_once=False)
        self._take(marking, max(squares, key=self.puzzle.chance))

    def _flag(self, square: Square) -> None:
        marking = self.puzzle.mark_flag(square)
        if marking is Marking.RIGHT:
            self.parts.view.show_move(self.shown.flag(*square), at_once=False)
            # A real game has many plain mines with no flag, and they were not what was missed.
            if self.puzzle.mistake and self.puzzle.safe:
                self.parts.speech.say(self.parts.view.board.describe(square))
                self.changed.emit()
                return
        self._take(marking, square)

    def _say_nothing_is_safe(self) -> None:
        marking = self.puzzle.mark_nothing_safe()
        if marking is Marking.MINE_LEFT:
            self._only_a_mine_left = True
            self._answer.clear()
            self.parts.speech.say(puzzle_words.verdict(marking, 1))
            self.changed.emit()
            self.parts.view.setFocus()
        else:
            self._take(marking, None)

    def _take(self, marking: Marking, square: Square | None) -> None:
        ms = self.parts.controller.clock.source() - self._asked_at
        mark = Mark.MISSED if marking.missed else Mark.HELPED if self._helped else Mark.RIGHT
        self._given = _Given(marking, mark, square, ms)
        self.worker.cancel()
        self._answer.clear()
        self.parts.commentary.forget_notice()
        self.parts.speech.say(self.task())
        self.answered.emit(self._sitting, mark, ms)
        self.parts.view.board.set_advice(self._own_mark())
        if marking.missed or not self.puzzle.hint:
            self._explain()
        else:
            self.changed.emit()
            self.focus_main_button()

    def _own_mark(self) -> dict[Square, Advice]:
        if not (self._given and self._given.square):
            return {}
        return {self._given.square: Advice.WRONG if self._given.marking.missed else Advice.RIGHT}

    def _help(self) -> None:
        """Show the next page of a proof; or else a hint or, after the answer, the proof."""
        self._turned_back = False
        if self._answer.shown:
            self._answer.proof.next()
        elif self._given:
            self.show_again()  # The steps speak of the board as it was before the answer.
            self._explain()
        else:
            self._helped = True
            self._with_the_answer(partial(self._answer.show, self.puzzle, by_degrees=True))

    def _with_the_answer(self, show: Callable[[Hint | None], None]) -> None:
        """Pass on a proof that ends the puzzle. That of a mistake may end on a mine or a tick."""
        puzzle, wanted = self.puzzle, self.puzzle.safe - self._ticked
        if puzzle.mistake and wanted and puzzle.place not in wanted:
            self.worker.start(lambda _: puzzle.easiest_proof(wanted), show)
        else:
            show(puzzle.hint)

    def _explain(self) -> None:
        """Prove the square that the player chose, if it has a proof, and otherwise the answer."""
        puzzle, square = self.puzzle, self._given.square if self._given else None
        if square and square in puzzle.safe | puzzle.mines:
            self.changed.emit()
            self.worker.start(lambda _: puzzle.proof_of(square), self._show_proof)
        else:
            self.changed.emit()
            self._with_the_answer(self._show_proof)

    def _show_proof(self, hint: Hint | None) -> None:
        self._answer.show(self.puzzle, hint or self.puzzle.hint, self._own_mark())
        self.focus_main_button()

    def _watch(self) -> None:
        self._helped = True  # The replay's review shows the answer.
        self.replay_wanted.emit(self.puzzle.mistake)

    def _finish(self) -> None:
        self.finished.emit()
