"""Opening and closing a replay, and what its commands do."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from demine.engine import Game
from demine.engine.record import Origin
from demine.engine.timeline import Timeline
from demine.ui.replay.panel import ReplayPanel
from demine.ui.replay.player import ReplayPlayer
from demine.ui.replay.presenter import Presenter
from demine.ui.replay.reviewer import Reviewer
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.ui.app.window import MainWindow


class Viewer(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        self._open = False
        self._size_before = window.sizing.snapshot()
        self._shrunk = False  # the squares
        self._resume = False  # once the slider is let go
        self._seeking_a_mark = False  # A review opens on its first mark, once that is known.
        self.player = player = ReplayPlayer(window.controller)
        self.reviewer = Reviewer(self)
        self.panel = panel = ReplayPanel(window.commands, window.appearance, window.strip)
        self.presenter = Presenter(player, self.reviewer, panel, window.view)
        window.controller.clearing.connect(self._put_away)
        window.controller.started.connect(self._on_started)
        window.controller.replayed.connect(self.presenter.follow)
        window.commands.keys_changed.connect(self._retranslate)
        window.language.changed.connect(self._retranslate)
        window.closed.connect(self._shut_down)
        player.changed.connect(self._on_player_changed)
        self.reviewer.changed.connect(self._on_reviewed)
        panel.speed_chosen.connect(player.set_speed)
        panel.slider.sought.connect(self._seek)
        panel.slider.mark_chosen.connect(self.go_to_move)
        panel.slider.sliderPressed.connect(self._hold)
        panel.slider.sliderReleased.connect(self._let_go)
        window.commands.on(
            {
                "play": self._toggle,
                "next-move": lambda: self.go_to_move(player.timeline.made + 1),
                "previous-move": lambda: self.go_to_move(player.timeline.made - 1),
                "next-mark": lambda: self._jump(1),
                "previous-mark": lambda: self._jump(-1),
                "to-start": lambda: self.go_to_move(0),
                "to-end": lambda: self.go_to_move(len(player.timeline.deltas)),
                "faster": lambda: self._change_speed(1),
                "slower": lambda: self._change_speed(-1),
                "figures": self._show_figures,
                "branch": lambda: self._controller.start(player.timeline.branch()),
                "close-replay": self._close,
            }
        )

    def open(self, game: Game) -> None:
        """Play another program's replay; show a saved game as it was saved, at its end."""
        self.watch(game)
        if game.record.origin is not Origin.IMPORTED:
            self.go_to_move(len(game.deltas))

    def watch(self, game: Game) -> None:
        """Play a game from its start."""
        self._begin(Timeline(game))
        self.player.play()
        self._window.speech.say(translate("Replay", "Replay"), *self.presenter.caption()[:2])

    def review(self, game: Game) -> None:
        """Stop before the move that lost a game; in any other, at its first guess or mistake."""
        timeline = Timeline(game)
        timeline.go_to_move(len(game.deltas) - bool(game.fatal))
        self._begin(timeline)
        self.go_to_move(timeline.made)
        self._seeking_a_mark = not game.fatal
        self._on_reviewed()

    def go_to_move(self, made: int) -> None:
        """Stop before a move, put the cursor on it, and say what there is to say."""
        self._take_over()
        self.player.go_to_move(made)
        self._window.speech.say(*self.presenter.point_out())

    def _begin(self, timeline: Timeline) -> None:
        if not self._open:
            self._size_before = self._window.sizing.snapshot()
        self._controller.watch(timeline)
        self._window.stage.raise_strip(True)
        self._shrunk = self._window.sizing.show_most()  # Nobody aims at a replay.
        self._window.strip.show_panel(self.panel)
        self._window.view.setFocus()
        self._open = True
        self.presenter.show()  # It may count 3BV, which the review's thread would slow.
        self.reviewer.start(timeline.game)
        self._retranslate()
        self._on_reviewed()

    def _close(self) -> None:
        if self._window.strip.message:  # Esc is meant for what covers the controls.
            self._window.commentary.dismiss()
            return
        pushed, self._shrunk = self._window.sizing.pushed, False
        self._controller.watch(None)
        self._window.sizing.restore(self._size_before, place_too=pushed)
        self._window.speech.say_status()

    def _put_away(self) -> None:
        if self._open:
            self._open = self._resume = self._seeking_a_mark = False
            self.player.pause()
            self.reviewer.stop()
            self.panel.slider.setSliderDown(False)
            self.presenter.clear()
            self._window.strip.show_panel(None)
            self._window.stage.raise_strip(False)

    def _shut_down(self) -> None:
        self.player.pause()
        self.reviewer.stop()
        self.reviewer.worker.shut_down()

    def _take_over(self) -> None:
        """The player is at the controls, so nothing may hide them or move the replay."""
        self._seeking_a_mark = False
        self._window.commentary.dismiss_notice()

    def _toggle(self) -> None:
        self._take_over()
        if self.player.playing:
            self.player.pause()
            self._window.speech.say(*self.presenter.caption()[:2])
        else:
            self.player.play()

    def _seek(self, ms: int) -> None:
        self._take_over()
        self.player.seek(ms)

    def _hold(self) -> None:
        self._resume = self.player.playing
        self.player.pause()

    def _let_go(self) -> None:
        if self._resume and self.player.timeline.coming:
            self.player.play()

    def _change_speed(self, steps: int) -> None:
        self.player.change_speed(steps)
        self._window.speech.say(self.panel.speed.accessibleName())

    def _jump(self, way: int) -> None:
        timeline = self.player.timeline
        # Between two moves, the next mark may be that of the move which is coming.
        early = timeline.coming is not None and timeline.ms < timeline.coming.move.ms
        here = timeline.made - 0.5 * early
        beyond = (at for at in self.reviewer.marks if (at - here) * way > 0)
        end = len(timeline.deltas) if way > 0 else 0
        self.go_to_move(min(beyond, key=lambda at: at * way, default=end))

    def _show_figures(self) -> None:
        from demine.ui.replay.figures import FiguresDialog

        window = self._window
        dialog = FiguresDialog(window, self.player.timeline, self.reviewer, window.appearance)
        window.dialogs.open(dialog)

    def _retranslate(self) -> None:
        if self._open:
            self.panel.retranslate()
            self.presenter.show()

    def _on_started(self) -> None:
        if self._shrunk:
            self._shrunk = False
            self._window.sizing.suit_board()

    def _on_player_changed(self) -> None:
        if self._open:
            self.presenter.show()

    def _on_reviewed(self) -> None:
        reviewer, title = self.reviewer, self.panel.title.text()
        self.presenter.show_review()
        if self._seeking_a_mark and reviewer.marks and not reviewer.worker.busy:
            self.go_to_move(min(reviewer.marks))
        elif title != self.panel.title.text():  # The verdict on this move has come.
            self._window.speech.say(*self.presenter.point_out())
