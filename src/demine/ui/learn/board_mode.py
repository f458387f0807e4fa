"""What Learn's modes with a board share."""

from collections.abc import Sequence

from demine.engine import Game
from demine.ui.learn.frame import Frame
from demine.ui.learn.marks import Mark
from demine.ui.learn.parts import Parts
from demine.ui.session.mode import Mode
from demine.ui.text.speech import mines_left
from demine.ui.text.words import translate


class BoardMode(Mode):
    """It has a heading in place of the header, and its board is never stored."""

    takes_moves = True
    sizes_window = False
    offers_flag_mode = False  # Otherwise its switch is in view only while it is on.
    shown: Game

    def __init__(self, parts: Parts, frame: Frame) -> None:
        super().__init__(parts.modes.home.shown, parts.modes)
        self.parts, self._frame = parts, frame
        self.changed.connect(self.retranslate)
        parts.actions["flag-mode"].toggled.connect(self.retranslate)
        # Pause's key, Esc, leads back.
        parts.actions.on({"pause": frame.heading.back.click}, self.commands)

    def task(self) -> str:
        """Return what the heading says."""
        raise NotImplementedError

    def marks(self) -> Sequence[Mark]:
        return ()

    def from_the_game(self) -> bool:
        """Say whether the way back leads to the game, and not to Learn's page."""
        return False

    def show_board(self, game: Game, *, may_grow: bool = False) -> None:
        """`may_grow` lets the window become larger, if the board needs that."""
        parts = self.parts
        from_outside = parts.modes.current.sizes_window
        with parts.modes.switching_to(self):
            self.shown = game
            if from_outside:
                self._frame.make_room()
        parts.actions["flag-mode"].setChecked(False)  # The next task may be to open a square.
        self._frame.show_board(may_grow)
        parts.view.setFocus()

    def focus_main_button(self) -> None:
        """Let Enter and Space go on, where the board wants no move."""
        if (main := self.parts.strip.page.main).isVisible():
            main.setFocus()

    def title(self) -> str:
        return translate("Learn", "Learn")

    def clock(self) -> None:
        return None

    def label(self) -> None:
        return None

    def game(self) -> Game:
        return self.parts.modes.home.game()

    def retranslate(self) -> None:
        if self.parts.modes.current is self:
            heading, flagging = self._frame.heading, self.parts.actions["flag-mode"].isChecked()
            heading.flag_switch.setChecked(flagging)
            heading.flag_switch.setVisible(flagging or self.offers_flag_mode)
            count = mines_left(self.shown.position)
            heading.say(self.task(), count, self.marks(), self.from_the_game())
