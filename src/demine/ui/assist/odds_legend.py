"""The key to the colours of the odds."""

from html import escape

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from demine.ui.style.appearance import Appearance
from demine.ui.style.odds_scale import BANDS, odds_colours
from demine.ui.text.speech import announce
from demine.ui.text.words import number, translate

LEAST_WIDTH = 250
GAP = 2  # between two swatches


def band_names() -> list[str]:
    """Name each band by the percentages in it: 0, then 1 to 9, and so on."""
    names, lowest = [], 0
    for highest, _ in BANDS:
        ends = dict.fromkeys([number(lowest), number(highest)])
        names.append("\N{EN DASH}".join(ends))
        lowest = highest + 1
    return names


class OddsLegend(QWidget):
    """A line that says what the odds are, above a swatch for each band of the scale."""

    def __init__(self, appearance: Appearance, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._free_guess = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        appearance.changed.connect(self.update)
        self.retranslate()

    def set_free_guess(self, free: bool) -> None:
        """Say whether fair rules rescue the next guess, so that the odds are not its risk."""
        if free != self._free_guess:
            self._free_guess = free
            self.retranslate()
            if free:
                announce(self, self.accessibleName())

    def retranslate(self) -> None:
        if self._free_guess:
            #: One short line above the colour scale of the odds, which run from 0 to 100. Under
            #: fair rules, a guess that could not be avoided is always safe.
            self.setAccessibleName(translate("Odds", "Forced guess: any square below 100 is safe"))
        else:
            #: One short line above the colour scale of the odds. The squares show no % sign.
            self.setAccessibleName(translate("Odds", "Chance of a mine, in per cent"))
        self.setAccessibleDescription(
            translate(
                "Odds",
                "Each covered square shows its chance of a mine. Green with 0 is safe, and dark"
                " red with 100 is a mine. In between, a darker square is riskier. A ~ marks an"
                " estimate.",
            )
        )
        self.setToolTip(f"<p>{escape(self.accessibleDescription())}</p>")  # Only rich text wraps.
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(max(LEAST_WIDTH, 22 * line), round(2.3 * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width(), self.sizeHint().width())
        height = min(self.height(), self.sizeHint().height())
        top = QRectF((self.width() - width) / 2, (self.height() - height) / 2, width, 0.47 * height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(self._appearance.theme.caption))
            painter.setFont(_fitted(self.font(), self.accessibleName(), top))
            painter.drawText(top, Qt.AlignmentFlag.AlignCenter, self.accessibleName())
            self._paint_swatches(painter, top.translated(0, height - top.height()))

    def _paint_swatches(self, painter: QPainter, row: QRectF) -> None:
        names = band_names()
        padded = [f" {name}  " for name in names]
        painter.setFont(_fitted(self.font(), "".join(padded), row))
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the board is
        needs = [QFontMetricsF(painter.font()).horizontalAdvance(text) for text in padded]
        spare, left = (row.width() - sum(needs)) / len(needs), row.left()
        for (highest, _), name, need in zip(BANDS, names, needs, strict=True):
            swatch = QRectF(left + GAP / 2, row.top(), need + spare - GAP, row.height())
            ground, ink = odds_colours(highest)
            painter.setPen(QColor(ground).darker(125))
            painter.setBrush(QColor(ground))
            radius = row.height() * self._appearance.theme.corner
            painter.drawRoundedRect(swatch.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
            painter.setPen(QColor(ink))
            painter.drawText(swatch, Qt.AlignmentFlag.AlignCenter, name)
            left += need + spare


def _fitted(font: QFont, text: str, box: QRectF) -> QFont:
    """Return the font, made smaller if a line of this text would not fit the box."""
    metrics, fitted = QFontMetricsF(font), QFont(font)
    width = max(1, metrics.horizontalAdvance(text))
    scale = min(1, box.width() / width, box.height() / max(1, metrics.height()))
    fitted.setPixelSize(max(1, int(QFontInfo(font).pixelSize() * scale)))
    return fitted
