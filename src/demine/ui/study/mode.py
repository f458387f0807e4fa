"""The mode in which a position with no layout is studied."""

from functools import partial

from PySide6.QtCore import Signal

from demine.engine import Game, Position, Status, cells
from demine.engine.gestures import Intent, Request
from demine.engine.moves import Delta
from demine.engine.requests import carry_out
from demine.ui.assist.odds import risks_of
from demine.ui.assist.proof_view import ProofView
from demine.ui.board.looks import Risk
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import Command, ModeCommands
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.sizing import Sizing
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes
from demine.ui.study.advisor import Advisor, Solving
from demine.ui.study.panel import StudyPanel
from demine.ui.style.appearance import Appearance
from demine.ui.text.speech import Speech
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

#: A button that closes a position, and leads back to the player's own game.
_CLOSE = Command(QT_TRANSLATE_NOOP("Command", "Close"), ("Esc",))


class StudyMode(Mode):
    """It takes only flags, since nobody knows what a covered square holds. Nothing is stored."""

    closed = Signal()
    practice_wanted = Signal(str)  # the name of a pattern

    commands = ModeCommands("study", {"close-position": _CLOSE}, unbound=("R",))
    takes_moves = True
    shown: Game
    panel: StudyPanel

    def __init__(
        self,
        modes: Modes,
        view: BoardView,
        actions: Actions,
        commentary: Commentary,
        sizing: Sizing,
        speech: Speech,
        appearance: Appearance,
    ) -> None:
        super().__init__(modes.home.shown, modes)
        self._modes, self._view, self._commentary = modes, view, commentary
        self._sizing, self._say = sizing, speech.say
        self._size_before = sizing.snapshot()
        self.checking = Solving(modes, commentary)
        self.proof = ProofView(view)
        self.advisor = Advisor(modes, commentary, view.board, self.proof)
        actions.on(
            {
                **self.advisor.handlers(),
                "undo": Handler(lambda: self._show(self.shown.undo()), lambda: self.shown.can_undo),
                "redo": Handler(lambda: self._show(self.shown.redo()), lambda: self.shown.can_redo),
                "close-position": self._close,
            },
            self.commands,
        )
        self.panel = StudyPanel(actions, appearance)
        self.advisor.odds_toggled.connect(self.panel.legend.setVisible)
        self.advisor.practice_wanted.connect(self.practice_wanted)
        self.proof.changed.connect(self._show_hint)
        commentary.notice_gone.connect(self.proof.clear)

    def open(self, position: Position) -> None:
        """Show a position with its odds, or say why it is impossible."""
        self.checking.worker.start(partial(risks_of, position), partial(self._begin, position))

    def title(self) -> str:
        #: What a player sees of a board: its numbers, but not its mines.
        return translate("Position", "Position")

    def label(self) -> str:
        #: One line under the board.
        return translate("Position", "A position: its mines are not known")

    def clock(self) -> None:
        return None

    def game(self) -> Game:
        return self._modes.home.game()

    def retranslate(self) -> None:
        self.panel.retranslate()

    def request(self, request: Request) -> None:
        if request.square is None or not cells.is_covered(
            self.shown.position.cell(*request.square)
        ):
            return
        if request.intent in (Intent.REVEAL, Intent.GUESS, Intent.CHORD):
            self._commentary.notify(
                translate("Position", "Squares cannot be opened here"),
                translate("Position", "You can place flags, see the odds and ask for a hint."),
            )
        elif delta := carry_out(self.shown, request, ms=0):
            self._show(delta)

    def shut_down(self) -> None:
        self.checking.worker.shut_down()
        self.advisor.shut_down()

    def _begin(self, position: Position, risks: list[list[Risk | None]]) -> None:
        if self._modes.current is not self:
            self._modes.enter(self._modes.home)  # It is the game's window that is to be restored.
            self._size_before = self._sizing.snapshot()
        game = Game(position.rules)
        game.position, game.status = position, Status.PLAYING
        with self._modes.switching_to(self):
            self.shown = game
        self.advisor.set_odds(True)
        self.advisor.show_risks(risks)
        self.changed.emit()
        self._view.setFocus()
        self._say(self.label())

    def _show(self, delta: Delta) -> None:
        self._commentary.dismiss_notice()
        self._view.board.apply(delta)
        self.advisor.follow(only_flags=True)
        self.changed.emit()
        self._say(self._view.board.describe(delta.square(self.shown.position.grid)))

    def _show_hint(self) -> None:
        if message := self.advisor.proof_message(self._commentary.dismiss_notice):
            self._commentary.show_notice(message)

    def _close(self) -> None:
        # Esc is meant for the message that covers the buttons, if there is one.
        if self._commentary.speaking:
            self._commentary.dismiss()
            return
        pushed = self._sizing.pushed
        self._modes.enter(self._modes.home)
        self._sizing.restore(self._size_before, place_too=pushed)
        self.closed.emit()
