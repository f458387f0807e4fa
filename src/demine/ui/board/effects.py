"""The ripple of an opening and the flourish of a win."""

from PySide6.QtCore import QRect, QVariantAnimation
from PySide6.QtGui import QPainter

from demine.engine import Status
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.ui.board.view import BoardView
from demine.ui.settings.preferences import Settings

RIPPLE_MS = 260
FLOURISH_MS = 650
LEAST_RIPPLE = 9  # squares. A chord is too small for one, and too frequent.


class Effects(QVariantAnimation):
    """Light that passes over a board which is already up to date, so it can delay nothing."""

    def __init__(self, view: BoardView, settings: Settings) -> None:
        super().__init__(view)
        self._view, self._settings = view, settings
        self._box: tuple[Square, Square] | None = None
        self._centre: Square | None = None  # of a ripple; a flourish has none
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)
        self.finished.connect(self.end)
        view.overlays.append(self._paint)
        view.board.replaced.connect(self.end)

    @property
    def showing(self) -> bool:
        return self._box is not None

    def end(self) -> None:
        self.stop()
        self._repaint()
        self._box = None

    def show_move(self, delta: Delta) -> None:
        opening = delta.move.kind in (Kind.REVEAL, Kind.CHORD, Kind.GUESS)
        if delta.status.over != delta.was.over:
            self.end()
        if not (opening and self._settings.now.animations and self._view.isVisible()):
            return
        grid = self._view.board.game.position.grid
        if delta.status is Status.WON:
            self._begin(((0, 0), (grid.width - 1, grid.height - 1)), None, FLOURISH_MS)
        elif delta.status is Status.PLAYING and len(delta.squares) >= LEAST_RIPPLE:
            self._begin(grid.box(delta.squares), grid.square(delta.squares[0]), RIPPLE_MS)

    def _begin(self, box: tuple[Square, Square], centre: Square | None, ms: int) -> None:
        self.end()
        self._box, self._centre = box, centre
        self.setDuration(ms)
        self.start()

    def _area(self) -> QRect:
        if not self._box:
            return QRect()
        first, last = map(self._view.rect_of, self._box)
        return (first | last) & self._view.viewport().rect()

    def _repaint(self) -> None:
        self._view.viewport().update(self._area())

    def _paint(self, painter: QPainter) -> None:
        # The frame that shows the move itself is drawn without it, and so as soon as ever.
        if not (self._box and (progress := self.currentValue())):
            return
        from demine.ui.board.light import paint_flourish, paint_ripple

        theme = self._view.delegate.theme
        if self._centre:
            centre = self._view.rect_of(self._centre).toRectF().center()
            # In the colour of a covered square, it shows only on what is open.
            paint_ripple(painter, self._area(), centre, theme.covered, progress)
        else:
            paint_flourish(painter, self._area(), theme.banner, progress)
