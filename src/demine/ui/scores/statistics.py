"""Statistics: what the games of one kind add up to."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from demine.storage.statistics import statistics
from demine.ui.scores.page import Page, Sources
from demine.ui.scores.plot import Plot
from demine.ui.scores.table_choice import TableChoice
from demine.ui.style.dialog import NOTHING, FigureGrid
from demine.ui.style.fitting import Scrolling
from demine.ui.text import words
from demine.ui.text.words import number, translate


class StatisticsPage(Page):
    def __init__(self, sources: Sources, tables: TableChoice) -> None:
        super().__init__(sources)
        self._tables = tables
        captions = [
            translate("Records", "Games played"),
            translate("Records", "Games won"),
            translate("Records", "Win rate"),
            translate("Records", "Unranked wins"),
            translate("Records", "Best time"),
            #: Half of the wins were faster than this, and half slower.
            translate("Records", "Median time"),
            #: How many of the latest games were won, one after another.
            translate("Records", "Wins in a row"),
            translate("Records", "Most wins in a row"),
        ]
        self.figures = FigureGrid(captions, across=4)
        self.plot = Plot()
        content = QWidget()
        column = QVBoxLayout(content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(self.figures)
        column.addWidget(self.plot, 1)
        self.last_stop = Scrolling(content)
        self.column.addWidget(self.last_stop)

    def refresh(self) -> None:
        all_ = statistics(self.history, self._tables.rules())
        texts = [
            number(all_.games),
            number(all_.wins),
            words.percent(all_.wins / all_.games) if all_.games else NOTHING,
            #: Wins out of games, as in "3 of 10".
            translate("Records", "{wins} of {games}").format(
                wins=number(all_.unranked_wins), games=number(all_.unranked_games)
            ),
            NOTHING if all_.best_ms is None else words.seconds(all_.best_ms),
            NOTHING if all_.median_ms is None else words.seconds(round(all_.median_ms)),
            number(all_.streak),
            number(all_.best_streak),
        ]
        self.figures.show_values(texts)
        self.plot.show_trend(all_.trend, all_.dates)
