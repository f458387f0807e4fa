"""A grid of tiles, each with one figure's value over its name."""

from collections.abc import Iterable, Mapping
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from demine.ui.style import fonts
from demine.ui.style.widgets import corner_of, draw_fitted, outline_of, place
from demine.ui.text.measures import FIGURES, NO_VALUE
from demine.ui.text.words import translate

# In lines of text.
TILE_WIDTH, TILE_HEIGHT, GAP = 5.6, 3.0, 0.3

Values = Mapping[str, float | None]  # by the keys of `FIGURES`, and "solved"


def _text(key: str, values: Values) -> str:
    """Write a figure. Until all of the 3BV is solved it reads "12/30", as in the list of games."""
    text, solved = FIGURES[key].text(values.get(key)), values.get("solved")
    if key == "bbbv" and solved not in (None, values.get(key)):
        return f"{FIGURES[key].text(solved)}/{text}"
    return text


class Tile(QLabel):
    """It explains its figure to the pointer, to a tap, to the keyboard and to a screen reader."""

    def __init__(self, key: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure, self.value = FIGURES[key], NO_VALUE
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keyboard with the board.

    def show_value(self, text: str, *, running: bool) -> None:
        if text != self.value:
            self.value = text
            self.update()
        if not (running and self.hasFocus()):  # A screen reader would say each new value.
            self._name()

    def retranslate(self) -> None:
        self._name()
        self.setAccessibleDescription(self.figure.explanation)
        self.setToolTip(f"<p>{self.figure.explanation}</p>")  # Qt wraps only rich text.
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.update()
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QTimer.singleShot(0, self, self._explain)  # Qt hides tooltips while the focus moves.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._explain()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line, corner = self.palette(), fonts.line(self), corner_of(self, 0.45)
        side = Qt.AlignmentFlag.AlignLeading
        value = QRectF(0.4 * line, 0.25 * line, self.width() - 0.8 * line, 1.45 * line)
        name = QRectF(value.left(), value.bottom() - 0.1 * line, value.width(), 1.1 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(palette.windowText(), 2) if self.hasFocus() else outline_of(self))
            painter.setBrush(palette.alternateBase())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)
            quiet = palette.placeholderText().color()
            painter.setPen(quiet if self.value == NO_VALUE else palette.windowText().color())
            bold = fonts.scaled(1.25, QFont.Weight.DemiBold, self)
            draw_fitted(painter, value, self.value, bold, side)
            painter.setPen(quiet)
            draw_fitted(painter, name, self.figure.name, fonts.scaled(0.92, widget=self), side)

    def _name(self) -> None:
        #: Said by a screen reader: the name of a figure, such as "Clicks", and its value.
        name = translate("Figures", "{name}: {value}")
        self.setAccessibleName(name.format(name=self.figure.name, value=self.value))

    def _explain(self) -> None:
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)


class TileGrid(QWidget):
    """It has as many columns as fit. No tile's size depends on its value."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # All are made at once, so that Tab goes through them in order whichever are shown.
        self.tiles = {key: Tile(key, self) for key in FIGURES}
        self._shown = list(self.tiles.values())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.retranslate()

    def choose(self, keys: Iterable[str]) -> None:
        """Show only these figures. Keys that no figure has are ignored."""
        wanted = set(keys)
        self._shown = [tile for key, tile in self.tiles.items() if key in wanted]
        for tile in self.tiles.values():
            tile.setVisible(tile in self._shown)
        self.updateGeometry()
        self._arrange()

    def show_values(self, values: Values, *, running: bool = False) -> None:
        """Show a dash for a figure that has no value. `running` says that more are coming."""
        for key, tile in self.tiles.items():
            if tile in self._shown:
                tile.show_value(_text(key, values), running=running)

    def retranslate(self) -> None:
        for tile in self.tiles.values():
            tile.retranslate()
        self._arrange()

    def heightForWidth(self, width: int) -> int:
        rows = ceil(len(self._shown) / self._columns(width))
        return max(0, round((rows * (TILE_HEIGHT + GAP) - GAP) * fonts.line(self)))

    def sizeHint(self) -> QSize:
        return QSize(round(TILE_WIDTH * fonts.line(self)), round(TILE_HEIGHT * fonts.line(self)))

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FontChange:
            self.updateGeometry()
        if kind in (QEvent.Type.Resize, QEvent.Type.FontChange, QEvent.Type.LayoutDirectionChange):
            self._arrange()
        return super().event(event)

    def _columns(self, width: int) -> int:
        return max(1, int((width / fonts.line(self) + GAP) / (TILE_WIDTH + GAP)))

    def _arrange(self) -> None:
        line, columns = fonts.line(self), self._columns(self.width())
        across, down = (self.width() + GAP * line) / columns, (TILE_HEIGHT + GAP) * line
        for at, tile in enumerate(self._shown):
            row, column = divmod(at, columns)
            place(tile, column * across, row * down, across - GAP * line, TILE_HEIGHT * line - 0.5)
