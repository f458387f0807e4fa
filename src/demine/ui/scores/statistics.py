"""The figures of each table."""

from demine.storage.statistics import statistics
from demine.ui.scores.page import Page, Sources, TableChoice
from demine.ui.scores.plot import Plot
from demine.ui.style.dialog import NOTHING, FigureGrid
from demine.ui.text import words
from demine.ui.text.words import number, translate


class StatisticsPage(Page):
    def __init__(self, sources: Sources, tables: TableChoice) -> None:
        super().__init__(sources)
        self._tables = tables
        captions = [
            translate("Records", "Games"),
            translate("Records", "Wins"),
            translate("Records", "Win rate"),
            translate("Records", "Unranked wins"),
            translate("Records", "Best time"),
            translate("Records", "Median time"),
            translate("Records", "Winning streak"),
            translate("Records", "Longest streak"),
        ]
        self.figures = FigureGrid(captions, across=4)
        self.column.addLayout(self.figures)
        self.plot = Plot()
        self.column.addWidget(self.plot, 1)

    def refresh(self) -> None:
        all_ = statistics(self.history, self._tables.rules())
        texts = [
            number(all_.games),
            number(all_.wins),
            words.percent(all_.wins / all_.games) if all_.games else NOTHING,
            f"{number(all_.unranked_wins)}/{number(all_.unranked_games)}",
            NOTHING if all_.best_ms is None else words.seconds(all_.best_ms),
            NOTHING if all_.median_ms is None else words.seconds(round(all_.median_ms)),
            number(all_.streak),
            number(all_.best_streak),
        ]
        self.figures.show_values(texts)
        self.plot.show_trend(all_.trend, all_.dates)
