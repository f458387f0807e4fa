"""A game as a table."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from demine.engine import Game, Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.timeline import Timeline
from demine.ui.board.looks import Advice, Group, Look, Risk, Shape, describe, look_of
from demine.ui.text.words import number, translate

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_HIDDEN = Look(Shape.HIDDEN)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemNeverHasChildren


@cache
def _looks_in_play(cards: bool) -> list[Look]:
    return [look_of(cell, cards) for cell in range(cells.COUNT)]


class BoardModel(QAbstractTableModel):
    """Shows the position of a game or a replay, and its layout only in a peek or after the end."""

    replaced = Signal()  # Another game is shown, or this one was hidden or shown again.

    def __init__(self, game: Game | Timeline, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        self.hidden = False
        self._playable = self._peeking = self._dimming = False
        self.groups: Sequence[Group] = ()
        self._advice: dict[int, dict[int, Advice]] = {}  # by row, then by column
        self._odds: list[list[Risk | None]] | None = None

    @property
    def takes_moves(self) -> bool:
        return self._playable and not self.game.status.over

    def set_game(self, game: Game | Timeline, *, hidden: bool, playable: bool) -> None:
        self.hidden, self._playable, self._peeking = hidden, playable, False
        self._advice, self.groups, self._odds = {}, (), None
        if (game.rules.width, game.rules.height) == (self.columnCount(), self.rowCount()):
            self.game = game  # A reset would lose the cursor and the scrolling.
            self._all_changed()
        else:
            self.beginResetModel()
            self.game = game
            self.endResetModel()
        self.replaced.emit()

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self._all_changed()
        self.replaced.emit()

    def set_peeking(self, peeking: bool) -> None:
        self._peeking = peeking
        self._all_changed()

    def set_dimming(self, dimming: bool) -> None:
        """Say whether finished numbers are dimmed while the game goes on."""
        if dimming != self._dimming:
            self._dimming = dimming
            self._all_changed()

    @property
    def advice(self) -> dict[Square, Advice]:
        return {(x, y): advice for y, row in self._advice.items() for x, advice in row.items()}

    def set_advice(self, advice: dict[Square, Advice], groups: Sequence[Group] = ()) -> None:
        """Replace the marks on single squares, and the groups that are drawn over the squares."""
        changed, had_groups = [*self.advice, *advice], bool(self.groups)
        self._advice, self.groups = {}, list(groups)
        for (x, y), mark in advice.items():
            self._advice.setdefault(y, {})[x] = mark
        if groups or had_groups:  # A label can lie anywhere.
            self._all_changed()
        elif changed:
            grid = self.game.position.grid
            self._changed(*grid.box([grid.index(*square) for square in changed]))

    def set_odds(self, risks: list[list[Risk | None]] | None) -> None:
        if risks or self._odds:
            self._odds = risks
            self._all_changed()

    def apply(self, delta: Delta | None) -> None:
        """Report a move that the game has made, as one box."""
        if delta is None:
            return
        mines_appear = self._peeking and delta.was is Status.READY
        if delta.was.over != delta.status.over or mines_appear:
            self._all_changed()
        elif delta:
            grid = self.game.position.grid
            (left, top), (right, bottom) = grid.box(delta.squares)
            if self._dimming:  # A change can finish the numbers next to it.
                left, top = max(left - 1, 0), max(top - 1, 0)
                right, bottom = min(right + 1, grid.width - 1), min(bottom + 1, grid.height - 1)
            self._changed((left, top), (right, bottom))

    def looks(self, row: int, columns: range) -> list[Look]:
        """Return the looks of part of a row. One call for many squares keeps painting quick."""
        if self.hidden:
            return [_HIDDEN] * len(columns)
        game = self.game
        cards, over = game.rules.blackjack, game.status.over
        first = row * game.rules.width + columns.start
        span = slice(first, first + len(columns))
        seen = game.position.cells[span]
        if game.layout and (over or self._peeking):
            truths = game.layout.values[span]
            looks = [look_of(c, cards, truth, over) for c, truth in zip(seen, truths, strict=True)]
        else:
            table = _looks_in_play(cards)
            looks = [table[cell] for cell in seen]
        if self._dimming and not over:
            for at, look in enumerate(looks):
                is_number = look.value and look.shape in (Shape.OPEN, Shape.GUESSED)
                if is_number and game.position.is_finished(columns[at], row):
                    looks[at] = _dimmed(look)
        marked = game.record.start if game.status is Status.READY else game.fatal
        if marked and marked[1] == row and marked[0] in columns:
            at = marked[0] - columns.start
            looks[at] = _single_out(looks[at], over)
        if self._odds:
            looks = list(map(_with_odds, looks, self._odds[row][columns.start : columns.stop]))
        if row in self._advice:
            for x, advice in self._advice[row].items():
                if x in columns:
                    looks[x - columns.start] = looks[x - columns.start]._replace(advice=advice)
        return looks

    def look(self, square: Square) -> Look:
        x, y = square
        return self.looks(y, range(x, x + 1))[0]

    def describe(self, square: Square) -> str:
        #: What a screen reader says of a square. The state comes first, to be heard soonest.
        return translate("Square", "{state}, row {row}, column {column}").format(
            state=describe(self.look(square)),
            row=number(square[1] + 1),
            column=number(square[0] + 1),
        )

    def safest(self) -> Square | None:
        """Return the first of the squares that show the lowest risk, if any shows one."""
        columns = range(self.columnCount())
        risks = (
            (look.risk.percent, y, x)
            for y in range(self.rowCount() if self._odds else 0)
            for x, look in enumerate(self.looks(y, columns))
            if look.risk
        )
        lowest = min(risks, default=None)
        return (lowest[2], lowest[1]) if lowest else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.game.rules.height

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.game.rules.width

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        square = index.column(), index.row()
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.describe(square)
        if role == Qt.ItemDataRole.DisplayRole:
            look = self.look(square)
            return str(look.value) if look.shape in (Shape.OPEN, Shape.GUESSED) else ""
        return None

    def _all_changed(self) -> None:
        self._changed((0, 0), (self.columnCount() - 1, self.rowCount() - 1))

    def _changed(self, first: Square, last: Square) -> None:
        # createIndex() skips the bounds checks of index(), which would call into Python.
        self.dataChanged.emit(self.createIndex(*first[::-1]), self.createIndex(*last[::-1]))


@cache
def _dimmed(look: Look) -> Look:
    return look._replace(dimmed=True)


@cache
def _with_odds(look: Look, risk: Risk | None) -> Look:
    """Add the odds to a covered square. A flag hides them, unless they contradict it."""
    covered = look.shape in (Shape.COVERED, Shape.MARKED)
    doubted = look.shape is Shape.FLAG and risk != Risk(100)
    return look._replace(risk=risk) if covered or doubted else look


def _single_out(look: Look, over: bool) -> Look:
    """Turn a look into that of the fatal square, or before the game that of the start."""
    if over:
        return look._replace(shape=Shape.FATAL if look.shape is Shape.HIT else Shape.FATAL_FLAG)
    return look._replace(shape=Shape.START) if look.shape is Shape.COVERED else look
