"""Progress: whether the player is improving, and where games and time are lost."""

from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from demine.engine.summary import Loss
from demine.storage.queries import trends
from demine.storage.queries.bests import best
from demine.storage.queries.filters import MEASURES, Filter, Source
from demine.storage.queries.streaks import Streaks, streaks
from demine.ui.assist.pattern_names import pattern_name
from demine.ui.scores.cards import ROWS, BarsCard, Card, Row, heading, small_print
from demine.ui.scores.choices import Choices
from demine.ui.scores.columns import loss_meaning, loss_name
from demine.ui.scores.filter_bar import ChoiceBox
from demine.ui.scores.overview import OverviewGrid, read_overview
from demine.ui.scores.page import Page, Playlist, Sources
from demine.ui.scores.reading import Reading
from demine.ui.scores.wins_chart import WinsChart
from demine.ui.session.worker import Pulse
from demine.ui.style import fonts
from demine.ui.style.fitting import Scrolling, room_on_screen
from demine.ui.text import words
from demine.ui.text.measures import FIGURES
from demine.ui.text.words import in_reading_order, number, translate

# After a win, the estimated time is the time.
CHARTED = [name for name in FIGURES if name in MEASURES and name != "estimated_ms"]
WIDE_LINES = 60  # the width of screen from which the cards stand in one row
LEAST_SEEN = 3  # A pattern that was used less often is listed last: one long wait says little.


class _Read(NamedTuple):
    """The first two need only the latest games. The others are None until all have been read."""

    overview: trends.Overview
    patterns: list[trends.Pattern]
    streaks: Streaks | None = None
    best_speed: float | None = None
    series: trends.Series | None = None
    losses: dict[Loss, int] | None = None


class ProgressPage(Page):
    usual_source = Source.OWN

    def __init__(self, sources: Sources, choices: Choices, reading: Reading) -> None:
        super().__init__(sources, choices, reading)
        is_wide = room_on_screen(self).width() >= WIDE_LINES * fonts.line()
        self._come_back_to = choices.watched
        self.overview = OverviewGrid(across=6 if is_wide else 3)
        self.losses = BarsCard(
            translate(
                "Records", "Only a forced guess could not be avoided. Choose a cause to review it."
            ),
            translate("Records", "When you lose a game, its cause will be counted here."),
        )
        self.slow = BarsCard(
            translate("Records", "How long you take to use a pattern. Choose one to practise it."),
            translate("Records", "No pattern has been found in these games yet."),
        )
        self.missed = BarsCard(
            translate("Records", "How often you overlooked a pattern. Choose one to practise it."),
            translate("Records", "No overlooked pattern has been found in these games."),
        )
        content = QWidget()
        column, bars = QVBoxLayout(content), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(self.overview)
        column.addWidget(self._chart_card(), 1)
        column.addLayout(bars)
        for at, card in enumerate((self.losses, self.slow, self.missed)):
            bars.addWidget(card, *divmod(at, 3 if is_wide else 1))
            bars.setColumnStretch(at if is_wide else 0, 1)
        self.losses.chosen.connect(self._review_losses)
        self.slow.chosen.connect(self.practice_wanted)
        self.missed.chosen.connect(self.practice_wanted)
        self._scrolling = Scrolling(content)
        self._scrolling.setAccessibleName(translate("Records", "Progress"))
        self.column.addWidget(self._scrolling, 1)
        self.main, self.last_stop = self.chart, self.missed.names[-1]

    def refresh(self, has_imports: bool) -> None:
        chosen, history, measure = self.filter(), self.history, self.choices.measure
        ever = replace(chosen, since=None, last=None)

        @cache
        def latest() -> tuple[trends.Overview, list[trends.Pattern]]:
            return read_overview(history, chosen), trends.patterns(history, chosen)

        def read(pulse: Pulse) -> _Read:
            overview, patterns = latest()
            pulse()
            in_a_row, fastest = streaks(history, ever), best(history, ever, "speed", most=1)
            pulse()
            series = trends.series(history, chosen, measure)
            pulse()
            speed = fastest[0].value("speed") if fastest else None
            losses = trends.losses(history, chosen)
            return _Read(overview, patterns, in_a_row, speed, series, losses)

        show = partial(self._show, chosen, has_imports)
        if self.is_blank and self.reading.in_background:
            show(_Read(*latest()))
        self.reading.start(read, show)

    def _show(self, chosen: Filter, has_imports: bool, read: _Read) -> None:
        self.overview.show_overview(read.overview, read.streaks, read.best_speed)
        self._show_series(read.series)
        self._show_losses(read.losses)
        self._show_patterns(read.patterns)
        is_empty = not read.overview.recent.games
        self._scrolling.setHidden(is_empty)
        self.show_if_empty(
            is_empty,
            translate(
                "Records",
                "Play on this board without hints or undo, and your progress will be drawn here.",
            ),
            translate("Records", "Imported games count here if they carry one of your names.")
            if has_imports and chosen.source is Source.OWN
            else "",
        )

    def _chart_card(self) -> Card:
        #: Said by a screen reader: the list that chooses what a chart shows, such as the time.
        self.measures = ChoiceBox(translate("Records", "Figure in the chart"))
        self.measures.offer({name: FIGURES[name].name for name in CHARTED}, self.choices.measure)
        self.measures.setStyleSheet("QComboBox:!focus { border-color: palette(link); }")
        self.measures.chosen.connect(self._on_measure_chosen)
        self.chart, self.chart_title, self.explanation = WinsChart(), heading(), small_print()
        self.chart.opened.connect(self._watch_dot)
        card, top, texts = Card(), QHBoxLayout(), QVBoxLayout()
        card.column.addLayout(top)
        top.addLayout(texts, 1)
        texts.addWidget(self.chart_title)
        texts.addWidget(self.explanation)
        top.addWidget(self.measures)
        card.column.addWidget(self.chart, 1)
        return card

    def _show_series(self, series: trends.Series | None) -> None:
        measure, dots = self.choices.measure, len(series.points) if series else 0
        #: The heading of a chart in which each win is a dot.
        title = translate("Records", "Your wins, and their trend")
        if series and dots < series.wins:
            #: Beside a chart's heading: there are too many wins to draw them all.
            sample = translate("Records", "{shown} of {all} are shown")
            title = words.joined(title, sample.format(shown=number(dots), all=number(series.wins)))
        self.chart_title.setText(in_reading_order(title))
        how = translate("Records", "Click a dot to watch that game.") if dots or not series else ""
        self.explanation.setText(in_reading_order(f"{FIGURES[measure].explanation} {how}"))
        if series:
            self.chart.show_wins(series.points, measure, self._come_back_to)
            self._come_back_to = None

    def _show_losses(self, losses: dict[Loss, int] | None) -> None:
        """Until they are counted, the rows hold their places with no numbers."""
        causes = losses or dict.fromkeys(Loss, 0)
        rows = [
            Row(
                loss_name(loss),
                n,
                number(n) if losses else "",
                loss_meaning(loss),
                loss is not Loss.FORCED_GUESS,
                loss if n else "",
            )
            for loss, n in causes.items()
        ]
        is_empty = losses and not any(causes.values())
        self.losses.show_rows(translate("Records", "Why you lost"), [] if is_empty else rows)

    def _show_patterns(self, patterns: list[trends.Pattern]) -> None:
        def row(pattern: trends.Pattern, size: float, value: str, is_mistake: bool) -> Row:
            tip = translate("Hint", "Practise this")
            return Row(pattern_name(pattern.name), size, value, tip, is_mistake, pattern.name)

        slow = [
            row(one, one.median_ms, words.seconds(round(one.median_ms), 1), False)
            for one in sorted(patterns, key=lambda one: one.seen < LEAST_SEEN)
            if one.median_ms is not None
        ]
        missed = [
            row(one, one.missed, number(one.missed), True)
            for one in sorted(patterns, key=lambda one: -one.missed)
            if one.missed
        ]
        slowest = sorted(slow[:ROWS], key=lambda one: -one.size)
        #: The headings of two short lists of patterns, such as the 1-2-1.
        self.slow.show_rows(translate("Records", "Where you are slow"), slowest)
        self.missed.show_rows(translate("Records", "What you overlook"), missed)

    def _on_measure_chosen(self, measure: str) -> None:
        self.choices.measure = measure
        self.changed.emit()

    def _review_losses(self, cause: str) -> None:
        with self.guarded():
            if ids := trends.lost_by(self.history, self.filter(), Loss(cause)):
                self.watch(ids[0], Playlist(ids, 0, to_review=True))

    def _watch_dot(self, at: int) -> None:
        ids = [point.id for point in self.chart.points]
        self.watch(ids[at], Playlist(ids, at))
