"""Starting Qt, and what each system needs for that."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from demine.ui.app.mac import MacApplication
from demine.version import APP_ID, VERSION


class LaunchError(Exception):
    """The window cannot be shown or saved. The text says why, for the command line."""


def application(platform: str | None = None) -> QApplication:
    """Return a host program's application as it is, or else make one."""
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        return existing
    if existing:
        raise LaunchError(f"a {type(existing).__name__} exists, and a window needs a QApplication")
    for_qt = ["demine", *(["-platform", platform] if platform else [])]
    with _explaining_failure():
        on_a_mac = sys.platform == "darwin"
        app = MacApplication(for_qt, sys.orig_argv[1:]) if on_a_mac else QApplication(for_qt)
    app.setApplicationName("demine")
    app.setApplicationVersion(VERSION)
    if getattr(sys, "frozen", False):  # Only the bundle has a .desktop file.
        app.setDesktopFileName(APP_ID)
    if sys.platform in ("win32", "darwin"):
        _suit_the_system(app)
    return app


def _suit_the_system(app: QApplication) -> None:
    app.setStyle("Fusion")  # The native styles ignore the palette, and with it the theme.
    # On a Mac, Tab would stop only at fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    if sys.platform == "win32":
        import ctypes

        # Or the taskbar would file the window under Python, with its icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)


@contextmanager
def _explaining_failure() -> Iterator[None]:
    """Replace Qt's abort, which blames libxcb-cursor whatever the cause, with the true cause."""
    said: list[str] = []

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"demine: cannot start: {_why_no_platform(said)}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns.
        said.append(text)

    previous = qInstallMessageHandler(on_message)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
    for text in said:
        print(text, file=sys.stderr)


def _why_no_platform(said: list[str]) -> str:
    import ctypes

    wanted = os.environ.get("QT_QPA_PLATFORM", "xcb")
    if sys.platform in ("win32", "darwin") or not wanted.startswith(("xcb", "wayland")):
        return " ".join(said[0].split()) if said else f"Qt cannot use the platform {wanted!r}"
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return "there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set"
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    try:
        ctypes.CDLL(f"{plugins}/platforms/libqxcb.so")
    except OSError as error:
        return f"a library is missing: {error}"
    return f"the display {display!r} cannot be opened"
