"""What the strip holds during play: the main keys or Blackjack's aids, and the flag switch."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from demine.engine.grid import Square
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.play.keycaps import Keycaps
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.style import art, fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.widgets import Label, QuietButton, Role, place
from demine.ui.text.words import number, translate

if TYPE_CHECKING:
    from demine.ui.play.tracker import Tracker


class FlagSwitch(QuietButton):
    """Switches flag mode, for players who have neither a second button nor a keyboard."""

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.setCheckable(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = self._appearance.theme, self.isChecked()
        with QPainter(self) as painter:
            fill = self.palette().color(Role.Link) if on else self.wash()
            self.paint_plate(painter, fill, self.width() / 2 if on else self.width() / 5)
            box = QRectF(self.rect()).adjusted(4, 4, -4, -4)
            ink = theme.window if on else theme.caption
            art.draw(painter, "flag", box, ink, ink)


class PlayPanel(QWidget):
    def __init__(
        self,
        controller: GameController,
        view: BoardView,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._controller, self._view, self._actions = controller, view, actions
        self._settings, self._appearance = settings, appearance
        self.keys = Keycaps(self)
        self.sums = Label(self, role=Role.PlaceholderText)
        self.flag_switch = FlagSwitch(appearance, self)
        self._upper: QWidget = self.keys  # or the tracker
        actions["flag-mode"].toggled.connect(self.flag_switch.setChecked)
        self.flag_switch.toggled.connect(actions["flag-mode"].setChecked)
        controller.changed.connect(self._show_aids)
        settings.changed.connect(self._show_aids)
        view.cursor_moved.connect(self._show_aids)

    @cached_property
    def tracker(self) -> "Tracker":
        from demine.ui.play.tracker import Tracker

        tracker = Tracker(self._appearance, self)
        self.setTabOrder(self.flag_switch, tracker)
        return tracker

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
        self.keys.set_pairs(pairs)
        self.flag_switch.setAccessibleName(translate("Strip", "Flag mode"))
        self.flag_switch.setToolTip(translate("Strip", "Flag mode: a click plants a flag"))
        self._show_aids()
        if self._upper is not self.keys:
            self.tracker.retranslate()
        self._arrange()

    def sums_at(self, square: Square) -> str:
        """Compare a Blackjack number with the flags around it, if the player wants that."""
        game = self._controller.game
        wanted = game.rules.blackjack and self._settings.now.clue_sums
        if not wanted or self._controller.paused or not (clue := game.position.clue(*square)):
            return ""
        claimed = game.position.claimed_around(*square)
        if claimed > clue:
            text = translate("Strip", "Total {clue} · marked {claimed} · {rest} too many")
        else:
            text = translate("Strip", "Total {clue} · marked {claimed} · {rest} to find")
        rest = abs(clue - claimed)
        return text.format(clue=number(clue), claimed=number(claimed), rest=number(rest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_aids(self) -> None:
        if not self._controller.in_view:  # The cursor is on another board.
            return
        game, now = self._controller.game, self._settings.now
        tracked = game.rules.blackjack and now.tracker
        line = self.sums_at(self._view.cursor_square)
        if tracked:
            self.tracker.show_game(game)
            line = line or self._keys_in_a_line()  # The tracker has taken the keys' place.
        upper = self.tracker if tracked else self.keys
        has_line = tracked or (game.rules.blackjack and now.clue_sums)
        if upper is not self._upper or self.sums.isHidden() == has_line:
            self._upper.hide()
            self._upper = upper
            upper.show()
            self.sums.setVisible(has_line)
            self._arrange()
        self.sums.say(line)

    def _keys_in_a_line(self) -> str:
        key = self._actions.key_name
        text = translate("Strip", "{first}…{last} flags · {guess} or a middle click guesses")
        return text.format(first=key("flag-1"), last=key("flag-10"), guess=key("guess"))

    def _arrange(self) -> None:
        line = fonts.line()
        width, height, pad, switch = self.width(), self.height(), round(line / 2), 2.5 * line
        below = 0 if self.sums.isHidden() else 1.3 * line
        inset = pad if self._upper is self.keys else 0
        place(self._upper, inset, 0, width - switch - inset - 2, height - below)
        place(self.flag_switch, width - switch, (height - below - switch) / 2, switch, switch)
        place(self.sums, pad, height - below, width - 2 * pad, below)
