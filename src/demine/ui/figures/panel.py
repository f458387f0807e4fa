"""The tiles of the figures that the player has chosen, kept up to date."""

from copy import copy
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from demine.engine import Game, Status
from demine.engine.timeline import Timeline
from demine.solver.review.luck import luck_by_move
from demine.ui.figures.tiles import TileGrid, Values
from demine.ui.figures.values import values_at, values_in_play
from demine.ui.session.mode import Mode
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Settings
from demine.ui.style.dialog import plain, show_dialog
from demine.ui.style.widgets import TextButton
from demine.ui.text.words import in_reading_order, translate

REFRESH_MS = 100


class FiguresPanel(QWidget):
    """It follows a mode by itself while it is in view: a game in play, or a replay's timeline.

    A click or a frame of a replay only starts a timer, and whatever reads the layout runs on
    another thread. The owner calls `shut_down` when the window closes.
    """

    def __init__(self, mode: Mode, settings: Settings) -> None:
        super().__init__()
        self._mode, self._settings = mode, settings
        self.grid, self.choose_button = TileGrid(self), TextButton(self)
        self.note = plain(quiet=True, wrap=True)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.choose_button)
        row.addStretch()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.grid)
        column.addLayout(row)
        column.addWidget(self.note)
        self._chosen: str | None = None
        self._game: tuple[Game, int] | None = None  # the one that is measured, and its moves
        self._moment: tuple[int, int] | None = None  # its move and time that were last measured
        self._made = 0  # the moves behind `_values`
        self._values: Values = {}
        self._luck: list[float] | None = None
        self._measuring, self._judging = Worker(self), Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=REFRESH_MS)
        self._timer.timeout.connect(self.refresh)
        mode.changed.connect(self._refresh_soon)
        mode.ticked.connect(self._refresh_soon)
        settings.changed.connect(self._follow_choice)
        self.choose_button.clicked.connect(self._choose)
        self._follow_choice()
        self._retranslate()

    def refresh(self) -> None:
        shown = self._mode.shown
        in_play = isinstance(shown, Game) and not shown.status.over
        self.note.setVisible(in_play and self._hides_something())
        game = self._mode.game()
        if in_play or self._game != (game, len(game.deltas)):
            self._forget()
        if in_play:
            running = game.status is Status.PLAYING and not self._mode.hidden()
            self.grid.show_values(values_in_play(game, self._mode.ms()), running=running)
            if running:
                self._refresh_soon()
            return
        if self._game is None and isinstance(shown, Timeline):
            self.grid.show_values({})
        self._game = game, len(game.deltas)
        if self._luck is None and not self._judging.busy and "luck" in self._keys():
            self._judging.start(partial(luck_by_move, game), self._on_judged)
        if not self._measuring.busy:
            self._measure(shown)

    def shut_down(self) -> None:
        self._timer.stop()
        self._measuring.shut_down()
        self._judging.shut_down()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._forget()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()

    def _keys(self) -> list[str]:
        return self._settings.now.figures.split()

    def _hides_something(self) -> bool:
        tiles = self.grid.tiles
        return any(tiles[key].figure.gives_board_away for key in self._keys() if key in tiles)

    def _refresh_soon(self) -> None:
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _forget(self) -> None:
        self._measuring.cancel()
        self._judging.cancel()
        self._game = self._moment = self._luck = None
        self._values = {}

    def _measure(self, shown: Game | Timeline) -> None:
        if isinstance(shown, Timeline):
            moment, made, ms = copy(shown), shown.made, shown.ms
        else:
            moment, made, ms = Timeline(shown), len(shown.deltas), shown.elapsed
        if (made, ms) != self._moment:
            self._moment = moment.made, moment.ms = made, ms
            moment.position = shown.position.copy()
            self._measuring.start(lambda _: values_at(moment), partial(self._on_measured, made))

    def _on_measured(self, made: int, values: Values) -> None:
        self._made, self._values = made, values
        self._show()
        self._refresh_soon()  # The replay may have gone on meanwhile.

    def _on_judged(self, luck: list[float]) -> None:
        self._luck = luck
        self._show()

    def _show(self) -> None:
        shown = self._mode.shown
        # An undo can take the game back into play before the timer has noticed.
        if self._values and (isinstance(shown, Timeline) or shown.status.over):
            so_far = self._luck or []
            luck = so_far[self._made] if self._made < len(so_far) else None
            self.grid.show_values({**self._values, "luck": luck})

    def _follow_choice(self) -> None:
        if self._chosen != self._settings.now.figures:
            self._chosen = self._settings.now.figures
            self.grid.choose(self._keys())
            self._show()
            self._refresh_soon()

    def _choose(self) -> None:
        from demine.ui.figures.chooser import Chooser

        show_dialog(Chooser(self.window(), self._settings))

    def _retranslate(self) -> None:
        #: A link under the tiles of the game's statistics. It has little room.
        self.choose_button.setText(translate("Figures", "Choose…"))
        self.choose_button.setAccessibleName(translate("Figures", "Choose the Statistics"))
        note = translate(
            "Figures", "Some of these would give the board away, so they wait until the game ends."
        )
        self.note.setText(in_reading_order(note))
        self.grid.retranslate()
        self._show()
        self._refresh_soon()
