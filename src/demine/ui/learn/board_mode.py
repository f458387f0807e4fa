"""What Learn's modes with a board share: the heading, large squares, and a window that stays."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTableView

from demine.engine import Game
from demine.ui.learn.heading import Heading
from demine.ui.learn.marks import Mark
from demine.ui.learn.page_mode import PageMode
from demine.ui.learn.parts import Parts
from demine.ui.session.mode import Mode
from demine.ui.text.speech import mines_left

LEAST_SIDE = 28  # A board that needs smaller squares than these scrolls.


class BoardMode(Mode):
    """The window has the size of Learn's page throughout, and each board is fitted into it."""

    takes_moves = True
    sizes_window = False
    shown: Game

    def __init__(self, parts: Parts, page: PageMode) -> None:
        super().__init__(parts.modes.home.shown, parts.modes)
        self.parts, self._page = parts, page
        self.heading = Heading(parts.header)
        self.heading.back.clicked.connect(page.open)
        parts.modes.entered.connect(self._on_entered)
        self.changed.connect(self.retranslate)
        # Pause's key, Esc, leads back to the page.
        parts.actions.on({"pause": page.open}, self.commands)

    def task(self) -> str:
        """Return what the heading says."""
        return self.title()

    def marks(self) -> Sequence[Mark]:
        return ()

    def show_board(self, game: Game) -> None:
        parts = self.parts
        from_outside = parts.modes.current.sizes_window
        with parts.modes.switching_to(self):
            self.shown = game
            if from_outside:  # The window gets its old size back as it does after any page.
                parts.sizing.follow_mode(self._page)
                parts.actions["flag-mode"].setChecked(False)  # Its switch is not in view here.
        parts.view.setFocus()

    def title(self) -> str:
        return self._page.title()

    def clock(self) -> None:
        return None

    def label(self) -> None:
        return None

    def game(self) -> Game:
        return self.parts.modes.home.game()

    def retranslate(self) -> None:
        self.heading.say(self.task(), mines_left(self.shown.position), self.marks())

    def _on_entered(self) -> None:
        stage, view = self.parts.stage, self.parts.view
        current = self.parts.modes.current is self
        self.heading.setVisible(current)
        # Tab would reach the face, though the heading covers it.
        self.parts.header.face.setVisible(not isinstance(self.parts.modes.current, BoardMode))
        if current:
            stage.show_mode(None, compact=False, has_label=False)
            stage.hold_side(LEAST_SIDE if stage.fitting_side(stage.size()) < LEAST_SIDE else None)
            view.scrollTo(view.currentIndex(), QTableView.ScrollHint.PositionAtCenter)
