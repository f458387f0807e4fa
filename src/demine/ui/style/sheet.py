"""The style sheet that makes Qt's controls flat, like the window's own buttons.

It is set on each dialog and menu, and never on the application or the main window. There it would
restyle a host program's widgets, and slow down the start and the painting of the board.
"""

from functools import cache
from string import Template

from PySide6.QtCore import QObject
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QStyle, QWidget

from demine.ui.resources import ARTWORK
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance, appearance_of, on_accent
from demine.ui.style.themes import Theme

CONTROLS = ARTWORK / "controls"


def use_style_sheet(widget: QWidget) -> None:
    """Style a part of the main window and all that is in it, now and after a change of theme."""
    if not widget.styleSheet():
        _ThemeFollower(widget, appearance_of(widget))


class _ThemeFollower(QObject):
    """Is a child of its widget, so that Qt disconnects it when the widget is deleted."""

    def __init__(self, widget: QWidget, appearance: Appearance) -> None:
        super().__init__(widget)
        self._appearance = appearance
        appearance.changed.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        widget.setStyleSheet(style_sheet(self._appearance.theme, fonts.line()))


@cache
def style_sheet(theme: Theme, line: int) -> str:
    """Return the sheet for a theme, with sizes that suit a line of text of this height."""
    sizes = {name: f"{round(size)}px" for name, size in _sizes(theme, line).items()}
    return Template((CONTROLS / "controls.qss").read_text("utf-8")).substitute(
        colours_of(theme) | sizes,
        pictures=CONTROLS.as_posix().replace('"', r"\""),
        ink="white" if theme.dark else "black",
        ink_on_accent="black" if theme.dark else "white",
    )


def colours_of(theme: Theme) -> dict[str, str]:
    window, panel, text, accent = theme.window, theme.panel, theme.text, theme.accent
    outlined = not theme.corner  # In the square themes, a fill alone does not show a button.
    edge = theme.caption if outlined else _mix(window, theme.caption, 0.75)
    rule = _mix(window, theme.caption, 0.55 if outlined else 0.25)
    return {
        "window": window,
        "panel": panel,
        "text": text,
        "caption": theme.caption,
        "accent": accent,
        "on_accent": on_accent(theme),
        "field": window if theme.dark else "#FFFFFF",
        "edge": edge,  # of a field
        "rule": rule,  # a line that only divides
        "outline": edge if outlined else "transparent",  # of a button
        # On black, a white ring would be too like the outlines.
        "ring": theme.banner if outlined and theme.dark else text,
        "icon_ground": edge if theme.dark else panel,  # The arrows of Qt's file dialog are black.
        "stripe": _mix(window, panel, 0.6),
        "hovered": _mix(panel, accent, 0.12),
        "pressed": _mix(panel, accent, 0.24),
        "accent_hovered": _mix(accent, text, 0.15),
        "accent_pressed": _mix(accent, text, 0.3),
        "faded_panel": _mix(window, panel, 0.6),
        "faded_text": _mix(window, theme.caption, 0.6),
        "faded_outline": rule if outlined else "transparent",
    }


def _sizes(theme: Theme, line: int) -> dict[str, float]:
    rounded = bool(theme.corner)
    padding, gap = round(0.85 * line), round(0.45 * line)
    # The board's layout counts on the width of Qt's own scroll bar.
    scroll_bar = QApplication.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
    return {
        "line": line,
        "two_lines": 2 * line,
        "inner_height": 2 * line - 4,  # With its border and padding, a control is two lines high.
        "tab_height": 2 * line - 8,
        "stepper": 2 * line - 6,
        "arrow_room": 1.7 * line,
        "padding": padding,
        "focused_padding": padding - 1,
        "gap": gap,
        "focused_gap": gap - 1,
        "radius": 0.45 * line * rounded,
        "inner_radius": 0.3 * line * rounded,
        "scroll_bar": scroll_bar,
        "handle_radius": (scroll_bar - 6) // 2 * rounded,
    }


def _mix(ground: str, tint: str, share: float) -> str:
    """Return the colour that lies this share of the way from `ground` to `tint`."""
    start, end = QColor(ground), QColor(tint)
    return QColor(
        round(start.red() + share * (end.red() - start.red())),
        round(start.green() + share * (end.green() - start.green())),
        round(start.blue() + share * (end.blue() - start.blue())),
    ).name()
