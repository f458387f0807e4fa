"""The figures at the top of Progress: today, and the latest games against those before."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout

from demine.storage.history import History
from demine.storage.queries import trends
from demine.storage.queries.filters import EARLY_MS, EARLY_PARTS, Filter
from demine.storage.queries.streaks import Streaks
from demine.ui.scores import choices
from demine.ui.scores.cards import FigureCard, small_print
from demine.ui.text import words
from demine.ui.text.measures import FIGURES, NO_VALUE
from demine.ui.text.words import in_reading_order, number, translate

LEAST_TO_COMPARE = 5  # games on each side


def read_overview(history: History, chosen: Filter) -> trends.Overview:
    """With too few games for two full runs, compare the later half with the earlier."""
    overview = trends.overview(history, chosen, choices.midnight())
    half = (overview.recent.games + overview.before.games) // 2
    if LEAST_TO_COMPARE <= half < trends.RECENT:
        return trends.overview(history, chosen, choices.midnight(), half)
    return overview


class OverviewGrid(QGridLayout):
    def __init__(self, across: int) -> None:
        super().__init__()
        self.setSpacing(8)
        self._counting = translate(
            "Records",
            "The win rate leaves out imported games, games with help, and early restarts: games "
            "that were left, or lost within {time}, with less than {share} of the board solved.",
        ).format(
            time=words.seconds(EARLY_MS, 0).replace(" ", "\N{NO-BREAK SPACE}"),
            share=words.percent(1 / EARLY_PARTS),
        )
        self.cards = {
            "today": FigureCard(
                translate("Records", "Today"),
                translate("Records", "How many of today's games you won."),
            ),
            "time": FigureCard(
                translate("Records", "Median time"),
                translate("Records", "Half of your latest wins were faster, and half slower."),
            ),
            "speed": FigureCard(translate("Records", "Median 3BV/s"), FIGURES["speed"].explanation),
            "efficiency": FigureCard(
                translate("Records", "Median efficiency"), FIGURES["efficiency"].explanation
            ),
            "rate": FigureCard(translate("Records", "Win rate"), self._counting),
            "streak": FigureCard(
                translate("Records", "Wins in a row"),
                translate("Records", "How many of your latest games in demine you won in a row."),
            ),
        }
        for at, card in enumerate(self.cards.values()):
            self.addWidget(card, *divmod(at, across))
            self.setColumnStretch(at % across, 1)
        self.footnote = small_print()
        self.addWidget(self.footnote, self.rowCount(), 0, 1, across)

    def show_overview(
        self, overview: trends.Overview, streaks: Streaks | None, best_speed: float | None
    ) -> None:
        """With no `streaks`, they and the best speed are still being read."""
        today, recent, before = overview
        #: Under a figure, with little room: the best that it has been, as in "Best: 41.20 s".
        best = translate("Records", "Best: {value}")
        #: Wins out of games, as in "3 of 10".
        won = translate("Records", "{wins} of {games}")
        self.cards["today"].show_figure(
            won.format(wins=number(today.wins), games=number(today.games))
            if today.games
            else NO_VALUE,
            "" if today.best_ms is None else best.format(value=FIGURES["time"].text(today.best_ms)),
        )
        for name in ("time", "speed", "efficiency"):
            figure, values = FIGURES[name], (recent.medians.get(name), before.medians.get(name))
            _compare(self.cards[name], *values, figure.write, bool(figure.higher_is_better))
        _compare(self.cards["rate"], recent.win_rate, before.win_rate, words.percent, True)
        if streaks:
            self.cards["speed"].show_best(
                best.format(value=FIGURES["speed"].text(best_speed)) if best_speed else ""
            )
            self.cards["streak"].show_figure(
                number(streaks.latest), best.format(value=number(streaks.longest))
            )
        else:  # Blank lines keep the room, so that nothing jumps.
            self.cards["speed"].show_best(" ")
            self.cards["streak"].show_figure(" ", " ")
        if before.games:
            compared = translate(
                "Records",
                "These figures compare your last %Ln game(s) with as many before.",
                "",
                recent.games,
            )
        else:
            compared = translate(
                "Records",
                "After %Ln game(s), these figures will show how you have changed.",
                "",
                LEAST_TO_COMPARE * 2,  # lupdate would skip a call whose count began with a digit.
            )
        self.footnote.setText(in_reading_order(f"{compared} {self._counting}"))


def _compare(
    card: FigureCard,
    now: float | None,
    before: float | None,
    write: Callable[[float], str],
    higher_is_better: bool,
) -> None:
    if now is None or before is None:
        card.show_figure(NO_VALUE if now is None else write(now))
    elif write(abs(now - before)) == write(0):
        #: Under a figure, with little room: it is the same as in the games before.
        card.show_figure(write(now), translate("Records", "No change"))
    else:
        is_better = (now > before) == higher_is_better
        #: Under a figure, with little room: how it has changed, as in "▼ 14 s better".
        better = translate("Records", "{arrow} {amount} better")
        worse = translate("Records", "{arrow} {amount} worse")
        change = (better if is_better else worse).format(
            arrow="▲" if now > before else "▼", amount=write(abs(now - before))
        )
        card.show_figure(write(now), change, is_better)
