"""Game Statistics: the measurements of one game, and the totals of its review."""

from collections import Counter

from PySide6.QtWidgets import QGridLayout, QWidget

from demine.engine.measures import count_openings_and_islands, figures
from demine.engine.timeline import Timeline
from demine.solver.review.verdicts import Judgement
from demine.ui.replay.reviewer import Reviewer
from demine.ui.replay.signs import Sign
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.dialog import NOTHING, Dialog, FigureGrid, add_heading, plain
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

_TALLIES = {
    Judgement.PROVED: QT_TRANSLATE_NOOP("Verdict", "Moves that were certain"),
    Judgement.FORCED: QT_TRANSLATE_NOOP("Verdict", "Guesses that could not be avoided"),
    Judgement.NEEDLESS: QT_TRANSLATE_NOOP("Verdict", "Guesses while a square was safe"),
    Judgement.MINE: QT_TRANSLATE_NOOP("Verdict", "Opened mines that the numbers showed"),
    Judgement.FALSE_FLAG: QT_TRANSLATE_NOOP("Verdict", "Wrong flags"),
    None: QT_TRANSLATE_NOOP("Verdict", "Moves not reviewed"),
}
_CARD_TALLIES = {
    Judgement.FORCED: QT_TRANSLATE_NOOP("Verdict", "Guesses with no safe square found"),
    Judgement.MINE: QT_TRANSLATE_NOOP("Verdict", "Opened cards that the numbers showed"),
}


class FiguresDialog(Dialog):
    def __init__(
        self, parent: QWidget, timeline: Timeline, reviewer: Reviewer, appearance: Appearance
    ) -> None:
        super().__init__(parent, translate("Command", "Game Statistics"), lines=(40, 0))
        self._reviewer = reviewer
        add_heading(self.column, words.rules_name(timeline.rules))
        values = _figures(timeline)
        self.figures = FigureGrid(list(values), across=4)
        self.figures.show_values(list(values.values()))
        self.column.addLayout(self.figures)
        terms = translate(
            "Replay",
            "A chord opens the squares around a number. 3BV is the fewest clicks that clear the "
            "board without flags, and efficiency is the 3BV solved per click. An opening is an "
            "empty area, and an island is a group of numbers that touch no opening.",
        )
        self.column.addWidget(plain(terms, quiet=True, wrap=True))
        self.setAccessibleDescription(self.figures.text())
        self.tallies = {kind: plain() for kind in _TALLIES}
        self._captions = _TALLIES | (_CARD_TALLIES if timeline.rules.blackjack else {})
        if not reviewer.moves:
            return
        add_heading(self.column, translate("Replay", "Review"))
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        self.column.addLayout(grid)
        for row, (kind, tally) in enumerate(self.tallies.items()):
            sign, caption = Sign(appearance, kind), plain(self._caption(kind))
            sign.setFixedSize(fonts.line() - 2, fonts.line() - 2)
            caption.setBuddy(tally)
            for column, widget in enumerate((sign, caption, tally)):
                grid.addWidget(widget, row, column)
        reviewer.changed.connect(self._count)
        self._count()

    def _caption(self, kind: Judgement | None) -> str:
        return translate("Verdict", self._captions[kind])

    def _count(self) -> None:
        kinds = Counter(verdict.kind for verdict in self._reviewer.verdicts.values() if verdict)
        for kind, tally in self.tallies.items():
            tally.setText(number(kinds[kind] if kind else self._reviewer.unreached))
        said = (f"{self._caption(kind)}: {tally.text()}" for kind, tally in self.tallies.items())
        self.setAccessibleDescription("\n".join([self.figures.text(), *said]))


def _figures(timeline: Timeline) -> dict[str, str]:
    played, clicks, layout = figures(timeline.game), timeline.record.clicks, timeline.layout
    openings, islands = count_openings_and_islands(layout) if layout else (0, 0)
    speed = NOTHING if played.speed is None else words.decimal(played.speed, 2)
    return {
        translate("Records", "Time"): words.seconds(timeline.duration),
        translate("Replay", "Moves"): number(len(timeline.deltas)),
        translate("Replay", "Left clicks"): number(clicks.left),
        translate("Replay", "Right clicks"): number(clicks.right),
        #: Clicks that open the squares around a number.
        translate("Replay", "Chords"): number(clicks.chord),
        translate("Records", "3BV"): number(played.bbbv),
        translate("Replay", "3BV solved"): number(played.solved),
        translate("Records", "3BV/s"): speed,
        translate("Records", "Efficiency"): words.percent(played.efficiency),
        #: A connected area of empty squares, which one click opens.
        translate("Replay", "Openings"): number(openings),
        #: A connected group of numbers that touch no opening.
        translate("Replay", "Islands"): number(islands),
    }
