"""Saying what a hint or another aid will cost, before the player has paid it."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from demine.engine.ranking import is_at_stake
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import COMMANDS
from demine.ui.panels.commentary import Commentary
from demine.ui.play.tips import RANK, Tips
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Step
from demine.ui.text.words import translate


class RankWarning(QObject):
    """It asks until the player has once agreed, and always where a streak would be lost."""

    def __init__(
        self, controller: GameController, actions: Actions, commentary: Commentary, tips: Tips
    ) -> None:
        super().__init__(controller)
        self.streak_at_stake: Callable[[], bool] = lambda: False
        self._controller, self._actions = controller, actions
        self._commentary, self._tips = commentary, tips
        self._asked = ""  # the command that the warning in the strip is about
        commentary.notice_gone.connect(self._forget)

    def guard(self, command: str, aid: Callable[[], object]) -> Callable[[], object]:
        """Return a command's handler, which gives the aid unless it has to warn first."""
        return lambda: aid() if self._allows(command) else None

    def _allows(self, command: str) -> bool:
        """Say whether an aid may be given now. If not, warn, so that the same command then may."""
        if self._asked == command:
            self._tips.retire(RANK)
            self._commentary.dismiss_notice()
            return True
        streak = self.streak_at_stake()
        if not (is_at_stake(self._controller.game) and (streak or self._tips.is_due(RANK))):
            return True
        self._commentary.show_notice(self._warning(command, streak))
        self._asked = command
        self._actions[command].setAutoRepeat(False)  # A key that is held must not agree.
        return False

    def _warning(self, command: str, streak: bool) -> Message:
        if streak:
            #: Before any help on today's board. The streak is the days in a row that were won.
            cost = translate("Strip", "Even if you win, today will not count for your streak.")
        else:
            cost = translate("Strip", "A win will not count for your best times.")
        if self._actions[command].shortcuts():
            #: After a warning. The key is the one that asked for a hint, or for other help.
            again = translate("Strip", "Press {key} again to go ahead.")
            cost += "\n" + again.format(key=self._actions.key_name(command))
        return Message(
            #: A title. "This" is a hint, or other help, which the player has just asked for.
            translate("Strip", "This makes the game unranked"),
            cost,
            Step(self._actions.plain_text(command), self._actions[command].trigger),
            (Step(translate("Solver", "Cancel"), self._commentary.dismiss_notice),),
        )

    def _forget(self) -> None:
        if self._asked:
            self._actions[self._asked].setAutoRepeat(COMMANDS[self._asked].repeats)
        self._asked = ""
