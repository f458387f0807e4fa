"""The column beside a replay: its review, its pace, where its time went, and its figures."""

from bisect import bisect_right
from functools import partial
from operator import attrgetter

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSizePolicy

from demine.engine import Game
from demine.engine.pace import Pace, Rival, WastedClick, pace_of, runs_of, wasted_clicks
from demine.engine.timeline import Timeline
from demine.solver.review import hesitations
from demine.solver.review.hesitations import Hesitation
from demine.ui.assist.odds_legend import OddsLegend
from demine.ui.commands.actions import Actions
from demine.ui.figures.panel import FiguresPanel
from demine.ui.figures.side import SideColumn
from demine.ui.replay import captions, moments
from demine.ui.replay.cards import INSET, Card, MomentButton, heading, say
from demine.ui.replay.pace_card import PaceCard
from demine.ui.replay.pace_chart import NO_PACE
from demine.ui.replay.reviewer import Reviewer
from demine.ui.replay.tallies import Tallies
from demine.ui.session.mode import Mode
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Settings
from demine.ui.study.panel import CommandButton
from demine.ui.style.appearance import Appearance
from demine.ui.style.dialog import plain
from demine.ui.style.fitting import WrappingRow
from demine.ui.text import words
from demine.ui.text.words import translate

MOST_RUNS = 2  # of wasted clicks that are listed. The chart shows them all.


class Analysis(SideColumn):
    """It works a game out on another thread, the quick parts first."""

    begun = Signal(object)  # the Game that is being worked out
    moment_chosen = Signal(object)  # a Moment

    def __init__(
        self,
        mode: Mode,
        reviewer: Reviewer,
        actions: Actions,
        settings: Settings,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        self._reviewer = reviewer
        self._timeline = Timeline(mode.game())
        self._pace, self._chosen = NO_PACE, 0
        self._rivals: list[Rival] = []
        self._waits: list[Hesitation] | None = None
        self._wasted: list[WastedClick] = []
        self.worker = Worker(self)
        # Each busy thread slows the window's, so the work waits for the replay's first frame.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._begin)
        self.title, self.legend = heading(), OddsLegend(appearance)
        self.legend.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        names = ("hint", "odds", "peek", "race")
        self.buttons = {name: CommandButton(actions, name, self) for name in names}
        *aids, race = self.buttons.values()
        self.pace_card, self.time_card = PaceCard(appearance), Card()
        self.figures, self.tallies = FiguresPanel(mode, settings), Tallies(appearance)
        self._no_waits = plain(quiet=True, wrap=True)
        self._no_waits.setContentsMargins(INSET, 2, INSET, 2)
        self.wait_buttons = [MomentButton(self.time_card) for _ in range(hesitations.MOST)]
        self.run_buttons = [MomentButton(self.time_card) for _ in range(MOST_RUNS)]
        self.next_wasted = MomentButton(self.time_card)
        for line in (self._no_waits, *self.wait_buttons, *self.run_buttons, self.next_wasted):
            self.time_card.column.addWidget(line)
        top = self.title, WrappingRow(aids, [race]), self.legend
        for at, part in enumerate(
            (*top, self.tallies, self.pace_card, self.time_card, self.figures)
        ):
            self.column.insertWidget(at, part)
        self.legend.hide()
        for button in (*self.wait_buttons, *self.run_buttons, self.next_wasted):
            button.chosen.connect(self.moment_chosen)
        self.pace_card.rival_chosen.connect(self._choose_rival)
        reviewer.changed.connect(self._count_verdicts)

    def start(self, timeline: Timeline) -> None:
        self.stop()
        self._timeline = timeline
        self._pace, self._rivals, self._chosen, self._waits, self._wasted = NO_PACE, [], 0, None, []
        self.figures.hide()  # It starts threads of its own as soon as it is in view.
        self._soon.start()
        self.retranslate()
        self.show_time()

    def add_rivals(self, game: Game, rivals: list[Rival]) -> None:
        if game is self._timeline.game:
            self._rivals += rivals
            self._show()

    def show_time(self) -> None:
        self.pace_card.chart.show_time(self._timeline.ms)
        self._offer_next_wasted()

    def finish(self) -> None:
        """Bring everything up to date at once, however long that takes."""
        if self._soon.isActive():
            self._begin()
        self.worker.finish()
        self.figures.refresh()
        for worker in self.findChildren(Worker):
            worker.finish()

    def stop(self) -> None:
        self._soon.stop()
        self.worker.cancel()

    def shut_down(self) -> None:
        self.stop()
        self.worker.shut_down()
        self.figures.shut_down()

    def retranslate(self) -> None:
        outcome = captions.outcome(self._timeline)
        say(self.title, words.joined(words.board_name(self._timeline.rules), outcome))
        for name, button in self.buttons.items():
            button.retranslate(translate("Header", "Mines") if name == "peek" else "")
        self.legend.retranslate()
        self._count_verdicts()
        self._show()

    def _begin(self) -> None:
        self._soon.stop()
        game = self._timeline.game
        self.begun.emit(game)
        self.worker.start(lambda _: (pace_of(game), wasted_clicks(game)), self._on_paced)

    def _on_paced(self, found: tuple[Pace, list[WastedClick]]) -> None:
        self._pace, self._wasted = found
        timeline = Timeline(self._timeline.game)
        self.worker.start(partial(hesitations.hesitations, timeline), self._on_explained)
        self.figures.show()
        self._show()

    def _on_explained(self, waits: list[Hesitation]) -> None:
        self._waits = waits
        self._show()

    def _choose_rival(self, at: int) -> None:
        self._chosen = at
        self._show()

    def _count_verdicts(self) -> None:
        self.tallies.count(self._reviewer, self._timeline.rules.blackjack)

    def _show(self) -> None:
        # The history may hold a copy of this very game, or of a rival, that was imported.
        rivals: list[Rival] = []
        for rival in self._rivals if self._pace is not NO_PACE else ():
            if rival.pace not in (self._pace, *(other.pace for other in rivals)):
                rivals.append(rival)
        self.pace_card.describe(self._pace, rivals, self._chosen)
        self.pace_card.chart.show_games(
            self._pace,
            rivals[self._chosen].pace if rivals else None,
            [(wait.start_ms, wait.end_ms) for wait in self._waits or ()],
            [click.ms for click in self._wasted],
        )
        self._list_waits()
        self._list_wasted_clicks()

    def _list_waits(self) -> None:
        #: The title of a list of the longest waits in a game, and of its wasted clicks.
        say(self.time_card.title, translate("Analysis", "Where the time went"))
        if self._waits is None:
            say(self._no_waits, translate("Replay", "Reviewing…"))
        else:
            say(self._no_waits, "" if self._waits else translate("Analysis", "No long waits"))
        waits = self._waits or []
        for button, wait in zip(self.wait_buttons, waits, strict=False):
            moment = moments.of_hesitation(wait)
            text = words.joined(words.seconds(wait.end_ms - wait.start_ms, 1), moment.detail)
            button.show_moment(moment, wait.start_ms, text)
        for button in self.wait_buttons[len(waits) :]:
            button.hide()

    def _list_wasted_clicks(self) -> None:
        longest = sorted(runs_of(self._wasted), key=len, reverse=True)[:MOST_RUNS]
        runs = sorted(run for run in longest if len(run) > 1)
        for button, run in zip(self.run_buttons, runs, strict=False):
            text = translate("Analysis", "%Ln wasted click(s)", "", len(run))
            button.show_moment(moments.of_click(run[0]), run[0].ms, text)
        for button in self.run_buttons[len(runs) :]:
            button.hide()
        self._offer_next_wasted()

    def _offer_next_wasted(self) -> None:
        """Point at the first wasted click after the time shown, or else at the first of all."""
        if not self._wasted:
            self.next_wasted.hide()
            return
        at = bisect_right(self._wasted, self._timeline.ms, key=attrgetter("ms")) % len(self._wasted)
        #: It goes to the next wasted click in the replay. {number} counts them from the start.
        text = translate("Analysis", "Next wasted click ({number} of {total})").format(
            number=words.number(at + 1), total=words.number(len(self._wasted))
        )
        self.next_wasted.show_moment(moments.of_click(self._wasted[at]), self._wasted[at].ms, text)
