"""The switch for the figures beside the game in play. Until it is on, nothing else is loaded."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from demine.ui.commands.actions import Actions, switch_for
from demine.ui.session.mode import Mode
from demine.ui.settings.preferences import Settings

if TYPE_CHECKING:
    from demine.ui.figures.panel import FiguresPanel

WIDTH = 13.5  # lines, for two tiles and a scroll bar


class FiguresInPlay(QObject):
    def __init__(self, play: Mode, stage: QWidget, actions: Actions, settings: Settings) -> None:
        super().__init__(play)
        self._play, self._stage, self._settings = play, stage, settings
        self.panel: FiguresPanel | None = None
        self._column: QWidget | None = None
        play.side_lines = WIDTH
        actions.on({"side-panel": switch_for(settings, "figures_in_play")}, play.commands)
        settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def shut_down(self) -> None:
        if self.panel:
            self.panel.shut_down()

    def _follow_settings(self) -> None:
        wanted = self._settings.now.figures_in_play
        if wanted and not self._column:
            from demine.ui.figures.panel import FiguresPanel
            from demine.ui.figures.side import SideColumn

            self.panel = FiguresPanel(self._play, self._settings)
            self._column = SideColumn(self.panel)
            self._column.setParent(self._stage)
            self._column.hide()
        self._play.show_beside(self._column if wanted else None)
