"""How many of a game's moves got each verdict. Every move is in exactly one line."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from demine.solver.review.verdicts import Judgement
from demine.ui.replay.cards import INSET, Card, say
from demine.ui.replay.reviewer import Reviewer
from demine.ui.replay.signs import Sign
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.dialog import plain
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

_TALLIES = {
    Judgement.PROVED: QT_TRANSLATE_NOOP("Verdict", "Moves that were certain"),
    Judgement.FORCED: QT_TRANSLATE_NOOP("Verdict", "Guesses that could not be avoided"),
    Judgement.NEEDLESS: QT_TRANSLATE_NOOP("Verdict", "Guesses while a square was safe"),
    Judgement.MINE: QT_TRANSLATE_NOOP("Verdict", "Opened mines that the numbers showed"),
    Judgement.FALSE_FLAG: QT_TRANSLATE_NOOP("Verdict", "Wrong flags"),
    #: Flags that were on mines, though the numbers had not yet proved that.
    Judgement.LUCKY_FLAG: QT_TRANSLATE_NOOP("Verdict", "Lucky flags"),
    #: Moves that are neither right nor wrong: the first one, an undo, taking a flag off.
    Judgement.FIRST: QT_TRANSLATE_NOOP("Verdict", "The first move, and others with no verdict"),
    None: QT_TRANSLATE_NOOP("Verdict", "Moves not reviewed"),
}
_CARD_TALLIES = {
    Judgement.FORCED: QT_TRANSLATE_NOOP("Verdict", "Guesses with no safe square found"),
    Judgement.MINE: QT_TRANSLATE_NOOP("Verdict", "Opened cards that the numbers showed"),
}


class Tallies(Card):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._rows = {
            kind: (Sign(appearance, kind), plain(wrap=True), plain()) for kind in _TALLIES
        }
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for a screen reader
        grid = QGridLayout()
        grid.setContentsMargins(INSET, 2, INSET, 2)
        grid.setHorizontalSpacing(6)
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        self.column.addLayout(grid)
        for row, (sign, caption, tally) in enumerate(self._rows.values()):
            sign.setFixedSize(fonts.line() - 4, fonts.line() - 4)
            tally.setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
            for column, widget in enumerate((sign, caption, tally)):
                grid.addWidget(widget, row, column)

    def count(self, reviewer: Reviewer, blackjack: bool) -> None:
        counts = Counter[Judgement | None](
            verdict.kind if verdict else Judgement.FIRST for verdict in reviewer.verdicts.values()
        )
        counts[None] = reviewer.unreached
        captions = _TALLIES | (_CARD_TALLIES if blackjack else {})
        moves = translate("Analysis", "%Ln move(s)", "", reviewer.moves)
        say(self.title, words.joined(translate("Replay", "Review"), moves))
        for kind, (sign, caption, tally) in self._rows.items():
            sign.setVisible(counts[kind] > 0)
            say(caption, translate("Verdict", captions[kind]) if counts[kind] else "")
            say(tally, number(counts[kind]) if counts[kind] else "")
        pair = translate("Figures", "{name}: {value}")
        lines = (
            pair.format(name=caption.text(), value=tally.text())
            for _, caption, tally in self._rows.values()
            if tally.text()
        )
        self.setAccessibleName(words.joined(self.title.text(), *lines))
        self.setVisible(reviewer.moves > 0)
