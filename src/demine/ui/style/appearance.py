"""Keeping the application in the chosen theme, or in step with the desktop."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from demine.ui.style.themes import CONTRAST, DARK, LIGHT, SYSTEM, THEMES, Theme

Role = QPalette.ColorRole


class Appearance(QObject):
    """Sets the application's palette, so that menus and dialogs match the board."""

    changed = Signal()

    def __init__(self, choice: str) -> None:
        super().__init__()
        self.theme = LIGHT
        self._choice = choice
        self._busy = False
        self._found = QApplication.palette()  # the desktop's, or that of a host program
        self._applied = self._found
        self._apply()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, choice: str) -> None:
        if choice != self._choice:
            self._choice = choice
            self._apply()

    def notice(self, event: QEvent) -> None:
        """Look again if a window's event says that the desktop or a host changed the colours."""
        if event.type() == QEvent.Type.ThemeChange:
            self._apply()
        elif event.type() == QEvent.Type.ApplicationPaletteChange:
            # Qt also sends this event, some time later, for a palette that this class set.
            foreign = QApplication.palette().window() != self._applied.window()
            if foreign and not self._busy:
                self._found = QApplication.palette()
                self._apply()

    def restore(self) -> None:
        """Hand the application back as it was found."""
        self._busy = True
        QApplication.styleHints().unsetColorScheme()
        QApplication.setPalette(self._found)

    def _apply(self) -> None:
        if self._busy:  # Setting the scheme or the palette below makes Qt call this again.
            return
        self._busy = True
        hints = QApplication.styleHints()
        if self._choice == SYSTEM:
            hints.unsetColorScheme()
            self.theme = DARK if self._desktop_is_dark() else LIGHT
            if self.theme.dark and _desktop_wants_contrast():
                self.theme = CONTRAST
        else:
            self.theme = THEMES[self._choice]
            # The title bar and native widgets follow this, not the palette.
            hints.setColorScheme(Qt.ColorScheme.Dark if self.theme.dark else Qt.ColorScheme.Light)
        self._applied = palette_of(self.theme)
        QApplication.setPalette(self._applied)
        self._busy = False
        self.changed.emit()

    def _desktop_is_dark(self) -> bool:
        scheme = QApplication.styleHints().colorScheme()
        if scheme != Qt.ColorScheme.Unknown:
            return scheme == Qt.ColorScheme.Dark
        # Put back the palette that was found, so that Qt fills it with the desktop's colours.
        QApplication.setPalette(self._found)
        palette = QApplication.palette()
        return palette.color(Role.Window).lightness() < palette.color(Role.WindowText).lightness()


def appearance_of(widget: QWidget) -> Appearance:
    """Return that of the main window to which a widget, a dialog or a menu belongs."""
    found = widget.findChild(Appearance, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if found:
        return found
    parent = widget.parentWidget()
    assert parent, "the widget is not part of a main window"
    return appearance_of(parent)


def _desktop_wants_contrast() -> bool:
    hints = QApplication.styleHints()
    if not hasattr(hints, "accessibility"):  # before Qt 6.10
        return False
    return hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast


def on_accent(theme: Theme) -> str:
    """Return the colour of text on the accent colour. A grey window's would look disabled."""
    return theme.window if theme.dark else "#FFFFFF"


def palette_of(theme: Theme) -> QPalette:
    # Qt outlines a control in a shade of the window, which cannot be seen in the dark.
    button = QColor(theme.panel).lighter(150 if theme.dark else 100)
    field = button.lighter(115).name() if theme.dark else theme.window
    palette = QPalette(button, QColor(theme.window))
    texts = (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)
    for colour, roles in (
        (theme.text, texts),
        (theme.caption, (Role.PlaceholderText,)),
        (field, (Role.Base,)),
        (theme.panel, (Role.AlternateBase, Role.ToolTipBase)),
        (theme.accent, (Role.Highlight, Role.Accent, Role.Link, Role.LinkVisited)),
        (on_accent(theme), (Role.HighlightedText,)),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    faded = QColor(theme.caption)
    faded.setAlphaF(0.6)
    for role in (*texts, Role.Link):
        palette.setColor(QPalette.ColorGroup.Disabled, role, faded)
    return palette
