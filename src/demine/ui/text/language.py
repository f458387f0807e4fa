"""Putting the application into a language."""

import os
import sys

from PySide6.QtCore import QLibraryInfo, QLocale, QObject, Qt, QTranslator, Signal
from PySide6.QtGui import QGuiApplication

from demine.languages import SYSTEM, first_known, language_of, posix_tags
from demine.ui.resources import TRANSLATIONS
from demine.ui.text.words import QT_TRANSLATE_NOOP

# Qt has no translation into European Portuguese, so its Brazilian one is loaded. demine's own
# translation overrides it for the standard buttons, which are listed here for lupdate to find.
STANDARD_BUTTONS = (
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Open"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Save"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&Yes"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "&No"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Open"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Save"),
)


# The regions whose formats a language uses. Qt takes plain "pt" for Brazil. Arabic needs one that
# writes the digits 0 to 9, and which regions do so depends on Qt's release.
_REGIONS = {"pt": ["pt_PT"], "en": ["en_GB"], "ar": ["ar_AE", "ar_MA"]}


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        return first_known(QLocale.system().uiLanguages())
    return first_known(posix_tags(os.environ))


def locale_of(code: str) -> QLocale:
    """Return the formats of numbers and dates: the system's own, if it is in this language."""
    system = QLocale.system()
    fits = system.name() != "C" and language_of(system.name()) == code
    choices = [system] * fits + [QLocale(name) for name in _REGIONS.get(code, [code])]
    return next(locale for locale in choices if locale.zeroDigit() == "0")  # the board's digits


class Language(QObject):
    changed = Signal()

    def __init__(self, choice: str) -> None:
        super().__init__()
        self.code = ""
        self._found = QLocale(), QGuiApplication.layoutDirection()
        self._translators: list[QTranslator] = []
        self.choose(choice)

    def choose(self, choice: str) -> None:
        code = system_language() if choice == SYSTEM else choice
        if code == self.code:
            return
        self.restore()
        self.code = code
        files = [f"{TRANSLATIONS}/demine_{code}.qm"]  # English too has one, for its plurals.
        if code != "en":
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            files.insert(0, f"{folder}/qtbase_{'pt_BR' if code == 'pt' else code}.qm")
        for file in files:
            translator = QTranslator()
            if translator.load(file):
                QGuiApplication.installTranslator(translator)
                self._translators.append(translator)
        QLocale.setDefault(locale_of(code))
        right_to_left = QLocale().textDirection() == Qt.LayoutDirection.RightToLeft
        QGuiApplication.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
        )
        self.changed.emit()

    def restore(self) -> None:
        """Remove the translations, and bring back the earlier locale and layout direction."""
        while self._translators:
            QGuiApplication.removeTranslator(self._translators.pop())
        QLocale.setDefault(self._found[0])
        QGuiApplication.setLayoutDirection(self._found[1])
