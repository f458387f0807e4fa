"""What the strip says, and when."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from demine.engine import Game
from demine.engine.moves import Delta
from demine.engine.record import Origin
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.panels.strip import Strip
from demine.ui.play.result import Place, result_of
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Step
from demine.ui.settings.preferences import Settings
from demine.ui.text.words import number, translate


class Commentary(QObject):
    """First come a notice, a warning and work under way; then a pause or the result."""

    notice_gone = Signal()

    def __init__(
        self,
        strip: Strip,
        controller: GameController,
        view: BoardView,
        actions: Actions,
        settings: Settings,
    ) -> None:
        super().__init__(strip)
        self._strip, self._controller, self._view = strip, controller, view
        self._actions, self._settings = actions, settings
        self._notice: Message | None = None
        # These can outlast a change of language, so they are worded each time.
        self._warnings: list[Callable[[], tuple[str, str]]] = []
        self._work: dict[object, Callable[[], Message]] = {}
        self._place: Place | None = None
        self._loss: Callable[[], str] | None = None
        strip.keyboard_freed.connect(view.setFocus)
        controller.clearing.connect(self._forget_notice)
        controller.leaving.connect(self._forget_all)
        controller.started.connect(self._on_started)
        controller.paused_changed.connect(self._forget_notice)
        controller.moved.connect(self._on_moved)
        controller.changed.connect(self.refresh)
        settings.changed.connect(self.refresh)
        view.cursor_moved.connect(self._show_aids)
        actions.keys_changed.connect(self.retranslate)
        self.retranslate()

    def notify(self, title: str, detail: str = "", step: Step | None = None) -> None:
        """Say something until the next move."""
        self._forget_notice()
        dismiss = Step(translate("Strip", "OK"), self.dismiss)
        self._notice = Message(title, detail, step or dismiss, (dismiss,) if step else ())
        self.refresh()

    def warn(self, title_and_detail: Callable[[], tuple[str, str]]) -> None:
        """Say something that a fast player must not miss: it stays until the game ends."""
        self._warnings.append(title_and_detail)
        self.refresh()

    def show_work(self, worker: object, message: Callable[[], Message] | None) -> None:
        """Say what something is busy with, for as long as it is."""
        self._work.pop(worker, None)
        if message:
            self._work[worker] = message
        self.refresh()

    def announce(self, place: Place) -> None:
        self._place = place
        self.refresh()

    def explain_loss(self, line: Callable[[], str]) -> None:
        self._loss = line
        self.refresh()

    def retranslate(self) -> None:
        key = self._actions.key_name
        #: The short verbs beside the keys under the board: open a square, flag it, and so on.
        pairs = [(key("reveal"), translate("Strip", "Open"))]
        if self._controller.game.rules.blackjack:
            pairs += [
                (f"{key('flag-1')}…{key('flag-10')}", translate("Strip", "Flag")),
                (key("guess"), translate("Strip", "Guess")),
            ]
        else:
            pairs += [
                (key("flag"), translate("Strip", "Flag")),
                (key("chord"), translate("Strip", "Chord")),
            ]
        pairs += [
            (key("new"), translate("Strip", "New")),
            (key("pause"), translate("Strip", "Pause")),
            (key("help"), translate("Strip", "Help")),
        ]
        self._strip.keys.set_pairs(pairs)
        self._strip.retranslate()
        self._strip.flag_switch.setAccessibleName(translate("Strip", "Flag mode"))
        self._strip.flag_switch.setToolTip(translate("Strip", "Flag mode: a click plants a flag"))
        self.refresh()

    def refresh(self) -> None:
        self._strip.show_message(self._notice or self._warning() or self._state())
        self._show_aids()

    def _on_started(self) -> None:
        game = self._controller.game
        if game.record.origin is Origin.LOADED and not (game.begun or game.starts_safely):
            self.notify(
                translate("Strip", "This board has no safe start"),
                translate("Strip", "The first square that you open may hide a mine."),
            )

    def _on_moved(self, delta: Delta) -> None:
        if delta.status.over != delta.was.over:
            self._forget_all()
        elif delta:
            self._forget_notice()

    def _forget_all(self) -> None:
        self._forget_notice()
        self._place = self._loss = None
        if self._strip.message == self._warning():  # Only one that has been seen.
            del self._warnings[:1]

    def _forget_notice(self) -> None:
        if self._notice:
            self._notice = None
            self.notice_gone.emit()

    def dismiss(self) -> None:
        if not self._notice:
            del self._warnings[:1]
        self.dismiss_notice()

    def dismiss_notice(self) -> None:
        self._forget_notice()
        self.refresh()

    def _warning(self) -> Message | None:
        if not self._warnings:
            return None
        return Message(*self._warnings[0](), Step(translate("Strip", "OK"), self.dismiss))

    def _state(self) -> Message | None:
        controller, game = self._controller, self._controller.game
        if self._work:
            return next(reversed(self._work.values()))()
        if controller.replay:
            return None
        if controller.paused:
            how = translate("Strip", "Click the board or press {key} to go on.")
            return Message(
                translate("Strip", "Paused"),
                how.format(key=self._actions.key_name("pause")),
                Step(translate("Strip", "Resume"), controller.resume),
            )
        if not game.status.over:
            return None
        return result_of(controller, self._actions, self._place, self._loss() if self._loss else "")

    def _show_aids(self) -> None:
        if self._controller.replay:
            return
        game, now = self._controller.game, self._settings.now
        tracked = game.rules.blackjack and now.tracker
        line = self._sums(game) if game.rules.blackjack and now.clue_sums else None
        if tracked and not line:  # The tracker has taken the place of the keys.
            key = self._actions.key_name
            line = translate("Strip", "{first}…{last} flags · {guess} or a middle click guesses")
            line = line.format(first=key("flag-1"), last=key("flag-10"), guess=key("guess"))
        self._strip.show_aids(game if tracked else None, line)

    def _sums(self, game: Game) -> str:
        square = self._view.cursor_square
        clue = game.position.clue(*square)
        if not clue or self._controller.paused:
            return ""
        claimed = game.position.claimed_around(*square)
        if claimed > clue:
            text = translate("Strip", "Total {clue} · marked {claimed} · {rest} too many")
        else:
            text = translate("Strip", "Total {clue} · marked {claimed} · {rest} to find")
        rest = abs(clue - claimed)
        return text.format(clue=number(clue), claimed=number(claimed), rest=number(rest))
