"""The mode in which a replay is watched."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from demine.engine import Game
from demine.engine.measures import has_real_moves
from demine.engine.moves import Delta
from demine.engine.record import Origin
from demine.engine.timeline import Timeline
from demine.solver.explaining.hints import Hint
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions, Handler
from demine.ui.commands.table import REPLAY
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.sizing import Sizing
from demine.ui.replay.moments import Moment
from demine.ui.replay.panel import ReplayPanel
from demine.ui.replay.peek import Peek
from demine.ui.replay.player import ReplayPlayer
from demine.ui.replay.presenter import Presenter
from demine.ui.replay.reviewer import Reviewer
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.study.advisor import Advisor
from demine.ui.style.appearance import Appearance
from demine.ui.text import words
from demine.ui.text.speech import Speech
from demine.ui.text.words import translate

if TYPE_CHECKING:
    from demine.ui.replay.analysis import Analysis


class ReplayMode(Mode):
    branched = Signal(object)  # the Game that Play From Here has made
    closed = Signal()
    practice_wanted = Signal(str)  # the name of a pattern
    race_wanted = Signal(object)  # the Game to race
    rivals_wanted = Signal(object)  # a Game, whose rivals are to be given to `analysis`

    commands = REPLAY
    side_lines = 24.5  # for four tiles and a scroll bar
    panel: ReplayPanel

    def __init__(
        self,
        modes: Modes,
        view: BoardView,
        actions: Actions,
        commentary: Commentary,
        sizing: Sizing,
        speech: Speech,
        appearance: Appearance,
        settings: Settings,
        now_ms: Callable[[], int],
    ) -> None:
        super().__init__(timeline := Timeline(modes.current.game()), modes)
        self._modes, self._view, self._commentary = modes, view, commentary
        self._sizing, self._say, self._appearance = sizing, speech.say, appearance
        self._actions, self._settings = actions, settings
        # Whoever opened the replay may set it, to be led back to. Any other way out drops it.
        self.on_close: Callable[[], object] | None = None
        self._analysed: Timeline | None = None
        self._size_before = sizing.snapshot()
        self._squares_shrunk = False
        self._is_dragged = False  # by the slider or the chart
        self._resume = False  # whether to play on once the slider is let go
        self._seeking_a_mark = False  # waiting for the review to find the first guess or mistake
        self._only_for_a_proof = False  # If so, closing the proof closes the replay too.
        self.player = player = ReplayPlayer(timeline, view.board, now_ms, self)
        self.reviewer = Reviewer(self)
        self.panel = panel = ReplayPanel(actions, appearance)
        self.presenter = Presenter(player, self.reviewer, panel, view)
        self.advisor = Advisor(modes, commentary, view.board, self.presenter.proof)
        self.advisor.hint_wanted.connect(self._stand_still)
        self.advisor.practice_wanted.connect(self.practice_wanted)
        Peek(view.board, actions, self)
        modes.entered.connect(self._restore_squares)
        player.moved.connect(self._on_moved)
        player.changed.connect(self.presenter.show)
        player.ended.connect(self._say_caption)
        self.reviewer.changed.connect(self._on_reviewed)
        self.presenter.proof.changed.connect(self._show_proof)
        commentary.notice_gone.connect(self._end_proof)
        panel.speed_chosen.connect(player.set_speed)
        panel.slider.sought.connect(self._seek)
        panel.slider.mark_chosen.connect(self.go_to_move)
        panel.slider.sliderPressed.connect(self._hold)
        panel.slider.sliderReleased.connect(self._let_go)
        actions.on(
            {
                "play": self._toggle,
                "next-move": lambda: self._step(1),
                "previous-move": lambda: self._step(-1),
                "next-mark": lambda: self._jump(1),
                "previous-mark": lambda: self._jump(-1),
                "to-start": lambda: self.go_to_move(0),
                "to-end": lambda: self.go_to_move(len(player.timeline.deltas)),
                "faster": lambda: self._change_speed(1),
                "slower": lambda: self._change_speed(-1),
                "figures": self._toggle_analysis,
                "side-panel": Handler(self._toggle_analysis, checked=lambda: bool(self.side)),
                "why": self._show_why,
                "race": Handler(
                    lambda: self.race_wanted.emit(self.game()), lambda: has_real_moves(self.game())
                ),
                **self.advisor.handlers(),
                "branch": lambda: self.branched.emit(player.timeline.branch()),
                "close-replay": self._close,
                "review": lambda: self.review(self.game()),
            },
            REPLAY,
        )

    @cached_property
    def analysis(self) -> "Analysis":
        from demine.ui.replay.analysis import Analysis

        side = Analysis(self, self.reviewer, self._actions, self._settings, self._appearance)
        side.begun.connect(self.rivals_wanted)
        side.moment_chosen.connect(self._go_to_moment)
        side.pace_card.chart.sought.connect(self._seek)
        side.pace_card.chart.sliderPressed.connect(self._hold)
        side.pace_card.chart.sliderReleased.connect(self._let_go)
        side.legend.setVisible(self.advisor.odds_on)
        self.advisor.odds_toggled.connect(side.legend.setVisible)
        return side

    def title(self) -> str:
        #: A noun: the recording of a game, which can be watched. It is not "play again".
        return translate("Replay", "Replay")

    def label(self) -> None:
        return None

    def caption(self) -> tuple[str, ...]:
        return self.presenter.caption()[:2]

    def pause(self) -> None:
        self.player.pause()

    def leave(self) -> None:
        self.on_close = None
        self._resume = self._seeking_a_mark = self._only_for_a_proof = False
        self.player.pause()
        self.reviewer.stop()
        self.panel.slider.setSliderDown(False)
        self.presenter.clear()
        if self._analysed:
            self.analysis.stop()

    def open(self, game: Game) -> None:
        """Play another program's replay; show a saved game as it was saved, at its end."""
        self.watch(game)
        if game.record.origin is not Origin.IMPORTED:
            self.go_to_move(len(game.deltas))

    def watch(self, game: Game) -> None:
        """Play a game from its start."""
        self._begin(Timeline(game))
        self.player.play()
        self._say(self.title(), *self.caption())

    def review(self, game: Game, *, with_analysis: bool = True) -> None:
        """Stop before the move that lost a game; in any other, at its first guess or mistake."""
        timeline = Timeline(game)
        timeline.go_to_move(len(game.deltas) - bool(game.fatal))
        self._begin(timeline, with_analysis)
        self.go_to_move(timeline.made)
        self._seeking_a_mark = not game.fatal
        self._on_reviewed()

    def explain_loss(self, game: Game, reason: Hint) -> None:
        """Step through a proof on the board as it was before the move that lost a game."""
        self.review(game, with_analysis=False)  # The board is to stay where it is.
        self._prove(reason)
        self._only_for_a_proof = True

    def go_to_move(self, made: int) -> None:
        """Stop before a move, put the cursor on it, and say what there is to say."""
        self._take_over()
        self.presenter.moment = None
        self.player.go_to_move(made)
        self._say(*self.presenter.point_out())

    def retranslate(self) -> None:
        self.presenter.moment = None
        self.panel.retranslate()
        self.presenter.show()
        if self._analysed:
            self.analysis.retranslate()

    def shut_down(self) -> None:
        self.reviewer.stop()
        self.reviewer.worker.shut_down()
        self.advisor.shut_down()
        if self._analysed:
            self.analysis.shut_down()

    def _begin(self, timeline: Timeline, with_analysis: bool = True) -> None:
        if self._modes.current is not self:
            self._size_before = self._sizing.snapshot()
        on_close = self.on_close if timeline.game is self.game() else None
        with self._modes.switching_to(self):
            self.on_close = on_close
            self.shown = self.player.timeline = timeline
            self._show_analysis(with_analysis and self._settings.now.analysis)
        # Nobody clicks the squares of a replay, so they may shrink to show more of the board.
        self._squares_shrunk = self._sizing.show_most()
        self._view.setFocus()
        self.reviewer.start(timeline.game)

    def _show_analysis(self, shown: bool) -> None:
        timeline = self.player.timeline
        if shown and self._analysed is not timeline:
            self._analysed = timeline
            self.analysis.start(timeline)
        self.show_beside(self.analysis if shown else None)

    def _toggle_analysis(self) -> None:
        self._show_analysis(not self.side)
        self._settings.change(analysis=bool(self.side))
        if self.side:
            self._say(self.analysis.accessibleName(), self.analysis.tallies.accessibleName())

    def _go_to_moment(self, moment: Moment) -> None:
        self._take_over()
        self.presenter.moment = moment
        self.player.go_to_move(moment.made, moment.ms)
        self._say(*self.presenter.point_out())

    def _stand_still(self) -> None:
        self._take_over()
        self.player.pause()

    def _close(self) -> None:
        # Esc is meant for the message that covers the controls, if there is one.
        if self._commentary.speaking and not self._only_for_a_proof:
            self._commentary.dismiss()
            return
        pushed, on_close, self._squares_shrunk = self._sizing.pushed, self.on_close, False
        self._modes.enter(self._modes.home)
        self._sizing.restore(self._size_before, place_too=pushed)
        self.closed.emit()
        if on_close:
            on_close()

    def _take_over(self) -> None:
        """The player used a control: cancel the jump to the first mark, and close any notice."""
        self._seeking_a_mark = self._only_for_a_proof = False
        self.advisor.stop()
        self._commentary.dismiss_notice()

    def _show_why(self) -> None:
        if reason := self.presenter.reason():
            self._prove(reason)

    def _prove(self, reason: Hint) -> None:
        self._take_over()
        self.presenter.proof.show(reason, self.shown.position)

    def _show_proof(self) -> None:
        if message := self.advisor.proof_message(self._close):
            self._commentary.show_notice(message)
        self.presenter.show()

    def _end_proof(self) -> None:
        if self.presenter.proof.shown:
            self._only_for_a_proof = False
            self.presenter.proof.clear()
            self.presenter.show()

    def _step(self, way: int) -> None:
        """Go a move on or back; in a proof, a step."""
        proof = self.presenter.proof
        if not proof.shown:
            self.go_to_move(self.player.timeline.made + way)
        elif way < 0:
            proof.back()
        elif proof.at_end:
            self._close()
        else:
            proof.next()

    def _toggle(self) -> None:
        if self.presenter.proof.shown:
            self._step(1)
            return
        self._take_over()
        if self.player.playing:
            self.player.pause()
            self._say_caption()
        else:
            self.presenter.moment = None
            self.player.play()
            self._say(self.panel.speed.accessibleName())

    def _say_caption(self) -> None:
        self._say(*self.caption())

    def _seek(self, ms: int) -> None:
        self._take_over()
        self.player.seek(ms)
        if not self._is_dragged:
            self._say(words.seconds(ms, 1), *self.caption())

    def _hold(self) -> None:
        self._resume, self._is_dragged = self.player.playing, True
        self.player.pause()

    def _let_go(self) -> None:
        self._is_dragged = False
        if self._resume and self.player.timeline.coming:
            self.player.play()

    def _change_speed(self, steps: int) -> None:
        self.player.change_speed(steps)
        self._say(self.panel.speed.accessibleName())

    def _jump(self, way: int) -> None:
        timeline = self.player.timeline
        # If the replay stands between two moves, the coming move itself counts as "next".
        early = timeline.coming is not None and timeline.ms < timeline.coming.move.ms
        here = timeline.made - 0.5 * early
        beyond = (at for at in self.reviewer.marks if (at - here) * way > 0)
        end = len(timeline.deltas) if way > 0 else 0
        self.go_to_move(min(beyond, key=lambda at: at * way, default=end))

    def _restore_squares(self) -> None:
        if self._squares_shrunk and self._modes.current is not self:
            self._squares_shrunk = False
            self._sizing.suit_board()

    def _on_moved(self, delta: Delta | None) -> None:
        self.presenter.follow(delta)
        self.ticked.emit()
        if self._analysed is self.player.timeline:
            self.analysis.show_time()
        if delta:
            self.advisor.follow()
            self.changed.emit()

    def _on_reviewed(self) -> None:
        reviewer, title = self.reviewer, self.panel.title.text()
        self.presenter.show_review()
        if self._seeking_a_mark and reviewer.marks and not reviewer.worker.busy:
            self.go_to_move(min(reviewer.marks))
        elif title != self.panel.title.text() and not self.presenter.proof.shown:
            self._say(*self.presenter.point_out())  # The verdict on this move has come.
