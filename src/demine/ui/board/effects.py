"""The animations: the ripple of an opening, the blast of a mine, and the flourish of a win."""

from enum import Enum

from PySide6.QtCore import QRect, QVariantAnimation
from PySide6.QtGui import QPainter

from demine.engine import Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.ui.board.view import BoardView
from demine.ui.settings.preferences import Settings

LEAST_RIPPLE = 9  # squares. A chord opens fewer, and is too frequent to be animated.


class Effect(Enum):
    """Each has its duration in milliseconds, and how many squares it reaches beyond its own."""

    RIPPLE = 260, 0
    FLOURISH = 650, 0
    BLAST = 600, 4  # the mine that ends the game
    HIT = 350, 1  # a mine that is survived

    def __init__(self, ms: int, reach: int) -> None:
        self.ms, self.reach = ms, reach


class Effects(QVariantAnimation):
    """An effect is painted over a board that is already up to date, so it delays no move."""

    def __init__(self, view: BoardView, settings: Settings) -> None:
        super().__init__(view)
        self._view, self._settings = view, settings
        self.effect: Effect | None = None
        self._box: tuple[Square, Square] = ((0, 0), (0, 0))
        self._centres: list[Square] = []
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)
        self.finished.connect(self.end)
        view.overlays.append(self._paint)
        view.board.replaced.connect(self.end)

    @property
    def showing(self) -> bool:
        return self.effect is not None

    def end(self) -> None:
        self.stop()
        self._repaint()
        self.effect = None

    def show_move(self, delta: Delta) -> None:
        opening = delta and delta.move.kind in (Kind.REVEAL, Kind.CHORD, Kind.GUESS)
        if delta.status.over != delta.was.over:
            self.end()
        if not (opening and self._settings.now.animations and self._view.isVisible()):
            return
        squares, last = delta.squares, self._view.board.game.rules.squares - 1
        if delta.status is Status.WON:
            self._begin(Effect.FLOURISH, [], [0, last])
        elif hits := _mines_hit(delta):
            self._begin(Effect.BLAST if delta.status.over else Effect.HIT, hits, hits)
        elif delta.status is Status.PLAYING and len(squares) >= LEAST_RIPPLE:
            self._begin(Effect.RIPPLE, [squares[0]], list(squares))

    def _begin(self, effect: Effect, centres: list[int], covers: list[int]) -> None:
        self.end()
        grid = self._view.board.game.position.grid
        self.effect, self._box = effect, grid.box(covers)
        self._centres = list(map(grid.square, centres))
        self.setDuration(effect.ms)
        self.start()

    def _area(self) -> QRect:
        if not self.effect:
            return QRect()
        first, last = map(self._view.rect_of, self._box)
        more = self.effect.reach * self._view.side
        return (first | last).adjusted(-more, -more, more, more) & self._view.viewport().rect()

    def _repaint(self) -> None:
        self._view.viewport().update(self._area())

    def _paint(self, painter: QPainter) -> None:
        # At progress 0 nothing is added, so the frame that shows the move itself is no slower.
        if not (self.effect and (progress := self.currentValue())):
            return
        from demine.ui.board.light import paint_blast, paint_flourish, paint_ripple

        theme = self._view.delegate.theme
        if self.effect is Effect.FLOURISH:
            paint_flourish(painter, self._area(), theme.banner, progress)
        for square in self._centres:
            centre = self._view.rect_of(square).toRectF().center()
            if self.effect is Effect.RIPPLE:
                # It has the colour of a covered square, so it shows only on the open ones.
                paint_ripple(painter, self._area(), centre, theme.covered, progress)
            else:
                radius = (self.effect.reach + 0.45) * self._view.side
                paint_blast(painter, centre, radius, theme, progress)


def _mines_hit(delta: Delta) -> list[int]:
    """Return the index of each mine that a move set off. A confirmed card is not one."""
    hit = range(cells.HIT + 1, cells.CONFIRMED + 1)
    if max(delta.after) < hit.start:  # This spares a large opening the loop below.
        return []
    return [index for index, cell in zip(delta.squares, delta.after, strict=True) if cell in hit]
