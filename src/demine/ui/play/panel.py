"""What the strip holds during play: a row of buttons, and advice or an aid below it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.engine.grid import Square
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.play.tips import Tips
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import ButtonKind, Label, Role, TextButton, place
from demine.ui.text import words
from demine.ui.text.words import number, translate

if TYPE_CHECKING:
    from demine.ui.play.tracker import Tracker


class PlayPanel(QWidget):
    advised = Signal(str)  # a new tip that a screen reader should say

    def __init__(
        self,
        controller: GameController,
        view: BoardView,
        actions: Actions,
        tips: Tips,
        settings: Settings,
        appearance: Appearance,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller, self._view, self._actions = controller, view, actions
        self._tips, self._settings, self._appearance = tips, settings, appearance
        names = ("choose", "hint", "pause", "flag-mode")
        self.buttons = {name: TextButton(self, ButtonKind.PLAIN) for name in names}
        for name, button in self.buttons.items():
            button.clicked.connect(actions[name].trigger)
            actions[name].enabledChanged.connect(button.setEnabled)
        self.buttons["choose"].after = "chevron"
        self.flag_switch = self.buttons["flag-mode"]
        self.flag_switch.before = "flag"
        self.flag_switch.setCheckable(True)
        self.advice = Label(self, role=Role.PlaceholderText)
        self.advice.setWordWrap(True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._aid: QWidget | None = None  # the tracker, or the key to the odds
        self._legend: QWidget | None = None
        self._tip = ""
        self.game_name: Callable[[], str] | None = None  # in place of the name of its rules
        actions["flag-mode"].toggled.connect(self._on_flag_mode)
        for changed in (controller.changed, settings.changed, view.cursor_moved, tips.changed):
            changed.connect(self._show_aids)

    @cached_property
    def tracker(self) -> "Tracker":
        from demine.ui.play.tracker import Tracker

        tracker = Tracker(self._appearance, self)
        self.setTabOrder(self.flag_switch, tracker)
        return tracker

    def show_legend(self, legend: QWidget | None) -> None:
        self._legend = legend
        self._show_aids()

    def retranslate(self) -> None:
        rules = replace(self._controller.game.rules, lives=0)  # The header shows the lives.
        name = self.game_name() if self.game_name else words.table_name(rules)
        choose = translate("Strip", "Choose a game")
        for command, text, tooltip in (
            ("choose", name, choose),
            #: A button under the board, in a row of four with little room. A noun.
            (
                "hint",
                translate("Strip", "Hint"),
                translate("Strip", "A hint makes the game unranked"),
            ),
            #: A button under the board, in a row of four with little room.
            ("pause", translate("Strip", "Pause"), ""),
            #: A button under the board. While it is on, a click places a flag.
            ("flag-mode", translate("Strip", "Flag mode"), ""),
        ):
            button = self.buttons[command]
            button.setText(text)
            button.setAccessibleName(words.joined(choose, name) if command == "choose" else text)
            button.setToolTip(f"{tooltip or text} ({self._actions.key_name(command)})")
            button.setEnabled(self._actions[command].isEnabled())
        self._show_aids()
        for aid in (self._aid, self._legend):
            if retranslate := getattr(aid, "retranslate", None):
                retranslate()
        self._arrange()

    def sums_at(self, square: Square) -> str:
        """Compare a Blackjack number with the flags around it, if the player wants that."""
        game = self._controller.game
        wanted = game.rules.blackjack and self._settings.now.clue_sums
        if not wanted or self._controller.paused or not (clue := game.position.clue(*square)):
            return ""
        claimed = game.position.claimed_around(*square)
        if claimed > clue:
            #: Under the pointer is a number. The flags and open cards around it add up to too much.
            text = translate("Strip", "Needs {clue} · has {claimed} · {rest} too many")
        else:
            #: The pointer is on a number. The flags and open cards around it make {claimed}.
            text = translate("Strip", "Needs {clue} · has {claimed} · {rest} still to find")
        rest = abs(clue - claimed)
        return text.format(clue=number(clue), claimed=number(claimed), rest=number(rest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _on_flag_mode(self, on: bool) -> None:
        self.flag_switch.setChecked(on)
        self._show_aids()

    def _show_aids(self) -> None:
        if not self._controller.in_view:  # The cursor is on another board.
            return
        game = self._controller.game
        tracked = game.rules.blackjack and self._settings.now.tracker
        if tracked:
            self.tracker.show_game(game)
        if (aid := self.tracker if tracked else self._legend) is not self._aid:
            if self._aid:
                self._aid.hide()
            self._aid = aid
            self._arrange()
        tip = "" if game.status.over else self._tips.text()
        self.advice.say(self.sums_at(self._view.cursor_square) or tip)
        if tip != self._tip:
            self._tip = tip
            self.advised.emit(tip if self._tips.is_spoken() else "")

    def _arrange(self) -> None:
        line, width, height = fonts.line(self), self.width(), self.height()
        row, slim = min(height, round(2.2 * line)), height < 4 * line
        self._arrange_buttons(row, gap=round(0.3 * line))
        below = 2.15 * line if self._aid else 2.6 * line
        self.advice.setVisible(not slim)
        place(self.advice, 0, height - below if self._aid else row + 0.5 * line, width, below)
        if self._aid:
            self._aid.setParent(self)
            self._aid.setVisible(not slim)
            aid_width = min(width, 40 * line)
            place(self._aid, (width - aid_width) / 2, row + 2, aid_width, height - below - row - 2)

    def _arrange_buttons(self, height: int, gap: int) -> None:
        """Where room is short, flag mode shows only its flag, and then the name is cut short."""
        choose, *others = self.buttons.values()
        widths = [button.sizeHint().width() for button in others]
        least_name = min(choose.sizeHint().width(), 8 * fonts.line(self))
        if sum(widths) + 3 * gap + least_name > self.width():
            widths[-1] = self.flag_switch.width_without_text()
        x = self.width() - sum(widths) - 2 * gap
        place(choose, 0, 0, min(choose.sizeHint().width(), x - gap), height)
        for button, width in zip(others, widths, strict=True):
            place(button, x, 0, width, height)
            x += width + gap
