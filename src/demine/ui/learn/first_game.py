"""The guided first game: four moves as they are asked for, and then the rest of the board."""

from PySide6.QtCore import Signal

from demine.engine import Status, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.engine.requests import carry_out
from demine.ui.board.looks import Advice, Group, GroupKind
from demine.ui.commands.actions import Handler
from demine.ui.commands.table import ModeCommands
from demine.ui.learn import guide
from demine.ui.learn.board_mode import BoardMode
from demine.ui.learn.frame import Frame
from demine.ui.learn.marks import Mark, marks_for
from demine.ui.learn.parts import Parts
from demine.ui.play.tips import Device
from demine.ui.session.message import Message, Step
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

#: Beside a title, with little room, after a move that the guide did not ask for.
TRY_AGAIN = QT_TRANSLATE_NOOP("Guide", "Try again")
#: These three are titles, after a wrong move that the guide has not carried out.
A_MINE = QT_TRANSLATE_NOOP("Guide", "Careful, that one is a mine")
NO_MINE = QT_TRANSLATE_NOOP("Guide", "That one needs no flag")
TOO_HARD = QT_TRANSLATE_NOOP("Guide", "Try an easier square first")


class FirstGameMode(BoardMode):
    """A move that would be wrong is not made, so the game cannot be lost."""

    lesson_wanted = Signal()

    commands = ModeCommands("first_game", unbound=("R",))

    def __init__(self, parts: Parts, frame: Frame) -> None:
        super().__init__(parts, frame)
        self._done = 0  # of the guide's tasks
        self._task: guide.Task | None = None  # one of those or, after them, a hint
        self._turned_back = ""  # what is said of the last move, if it was not made
        parts.tips.changed.connect(self.changed)
        hint = Handler(self._give_hint, lambda: self._on_their_own and not self.shown.status.over)
        parts.actions.on({"hint": hint}, self.commands)

    def start(self) -> None:
        self._done, self._task, self._turned_back = 0, guide.TASKS[0], ""
        self.show_board(guide.first_board())
        self._point_out()
        if self.parts.tips.device is not Device.KEYBOARD:  # A screen reader's user needs the keys.
            key, now = self.parts.actions.key_name, self.parts.settings.now
            keys = guide.how_to(Intent.REVEAL, Device.KEYBOARD, now, key)
            self.parts.speech.say(guide.how_to_move(key), keys)

    def task(self) -> str:
        return translate("Learn", "Your first game")

    def marks(self) -> list[Mark]:
        return marks_for([Mark.RIGHT] * (self._done + self.shown.status.over), len(guide.TASKS) + 1)

    def cursor(self) -> Square:
        return 3, 2

    def message(self) -> Message:
        parts, task = self.parts, self._task
        if self.shown.status is Status.WON:
            return Message(
                translate("Guide", "You cleared the board"),
                translate(
                    "Guide",
                    "Those are all the moves there are. Play a real game now, "
                    "or let the lessons show you what else the numbers can tell.",
                ),
                Step(translate("Guide", "Play a real game"), self._play),
                (Step(translate("Guide", "First lesson"), self.lesson_wanted.emit),),
            )
        #: A link that leaves the guided first game, or the rest of a proof.
        links = [Step(translate("Guide", "Skip"), self._play)]
        if self._on_their_own:  # Hint stays in its place, so that a second click does not skip.
            links.insert(0, Step(parts.actions.plain_text("hint"), self._give_hint))
        if task is None:
            return Message(
                translate("Guide", "Now finish the board"),
                translate(
                    "Guide",
                    "Flag the mines that the numbers show, and open the rest. "
                    "You cannot lose here.",
                ),
                links=tuple(links),
            )
        device, key = parts.tips.device, parts.actions.key_name
        how = guide.how_to(task.intent, device, parts.settings.now, key)
        first_keys = device is Device.KEYBOARD and not self._done
        try_again = self._turned_back == TRY_AGAIN
        return Message(
            translate("Guide", task.title if try_again else self._turned_back or task.title),
            "\n".join([translate("Guide", task.reason), how]),
            links=tuple(links),
            note=guide.how_to_move(key) if first_keys else "",
            aside=translate("Guide", TRY_AGAIN) if try_again else "",
        )

    def request(self, request: Request) -> None:
        game, square = self.shown, request.square
        if square is None or game.status.over:
            return
        if request.intent is Intent.CYCLE_BACK:  # Shift was down.
            request = request._replace(intent=Intent.CYCLE)
        if objection := self._objection(request, square):
            self._turn_back(square, objection)
            return
        opened = game.position.opened
        if not (delta := carry_out(game, request, ms=0)):
            self.parts.view.flash(square)
            return
        self.parts.view.show_move(delta, at_once=True)
        self.parts.effects.show_move(delta)
        opened = game.position.opened - opened
        self.parts.view.board.set_advice({})  # or the square would still be called the marked one
        if opened > 1 or (opened and request.intent is Intent.CHORD):
            self.parts.speech.say(translate("Speech", "%Ln square(s) opened", "", opened))
        else:
            self.parts.speech.say(self.parts.view.board.describe(square))
        self._done = min(self._done + 1, len(guide.TASKS))
        self._task = None if self._on_their_own else guide.TASKS[self._done]
        self._turned_back = ""
        if game.status.over:
            device = self.parts.tips.device
            learnt = (f"{move}-{device}" for move in ("open", "flag", "chord"))
            self.parts.tips.retire(guide.FIRST_GAME, "numbers", *learnt)
        self.parts.commentary.forget_notice()
        self.changed.emit()
        self._point_out()
        self.focus_main_button()

    @property
    def _on_their_own(self) -> bool:
        return self._done == len(guide.TASKS)

    def _objection(self, request: Request, square: Square) -> str:
        """Say why a move is not made, or nothing if it may be."""
        game, task = self.shown, self._task
        if task and not self._on_their_own:
            if (request.intent, square) == (task.intent, task.square):
                return ""
            opens_the_mine = task.intent is Intent.CYCLE and request.intent is Intent.REVEAL
            return A_MINE if opens_the_mine and square == task.square else TRY_AGAIN
        assert game.layout
        mine = game.layout.values[game.position.grid.index(*square)]
        if not cells.can_reveal(game.position.cell(*square)):
            return ""
        if request.intent is Intent.REVEAL and mine:
            return A_MINE
        if request.intent is Intent.CYCLE and not mine:
            return NO_MINE
        return ""

    def _turn_back(self, square: Square, objection: str) -> None:
        if self._on_their_own:
            self._task = guide.next_task(self.shown.position, square)
            if self._task and self._task.square != square:  # "That one" would mean the wrong one.
                objection = TOO_HARD
        self._turned_back = objection
        self.parts.view.flash(square)
        self.parts.speech.say(translate("Guide", objection))
        self.changed.emit()
        self._point_out()

    def _give_hint(self) -> None:
        self._task, self._turned_back = guide.next_task(self.shown.position), ""
        self.changed.emit()
        self._point_out()

    def _point_out(self) -> None:
        """Mark the task's squares, and tell a screen reader where the move is to be made."""
        board, advice, groups = self.parts.view.board, {}, []
        if task := self._task:
            advice[task.square] = Advice.TARGET
            if task.clue:
                advice[task.clue] = Advice.CLUE
                grid = self.shown.position.grid
                around = map(grid.square, grid.around(grid.index(*task.clue)))
                groups.append(Group(GroupKind.AREA, (task.clue, *around)))
        board.set_advice(advice, groups)
        self.parts.speech.say(*map(board.describe, advice))

    def _play(self) -> None:
        if self.parts.controller.game.status.over:
            self.parts.controller.new_game()
        else:
            self.parts.modes.enter(self.parts.modes.home)
