"""Running the window or drawing it into a file."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QEventLoop,
    QObject,
    QSize,
    QThread,
)
from PySide6.QtWidgets import QApplication

from demine.engine import Game
from demine.engine.record import Origin
from demine.ui.app.application import LaunchError, MacApplication, application
from demine.ui.app.persistence import Persistence, stored_preferences
from demine.ui.app.window import MainWindow
from demine.ui.settings.preferences import Settings
from demine.ui.style import art

PICTURE_ROOM = QSize(1920, 1200)  # The screen that a screenshot assumes.


def play(game: Game | None, autoplay: bool, **for_one_run: Any) -> int:
    """Show the window until it is closed. A game that is imported or over is watched."""
    app = application()
    game, replay = _apart(game)
    persistence = Persistence(game, **for_one_run)
    with (
        persistence.error_handler.caught(),
        _closing(persistence.window) as window,
        _interruptible(),
    ):
        if isinstance(app, MacApplication):
            app.file_opened.connect(persistence.files.open_named)
        if replay:
            window.viewer.open(replay)
        window.show()
        window.greet(welcome=not (autoplay or replay))
        if autoplay:
            window.greeted.connect(window.assistant.autoplay.start)
        # Inside a host's running loop, exec() would refuse; outside one, only it obeys quit().
        loop = QEventLoop() if QThread.currentThread().loopLevel() else app
        ending = window.closed.connect(lambda: loop.exit(0))
        interval = sys.getswitchinterval()  # The solver's workers shorten it.
        status = loop.exec()
        sys.setswitchinterval(interval)
        # Whatever asks to quit while no loop runs would end the host's next loop at once.
        QObject.disconnect(ending)
        if loop is app:
            app.removePostedEvents(app, QEvent.Type.Quit)
        return status


def screenshot(game: Game | None, path: str, autoplay: bool, **for_one_run: Any) -> int:
    """Draw the window into a file, with no display and nothing stored."""
    from PySide6.QtGui import QImageWriter

    # Elsewhere there always is a display, and the offscreen platform finds no fonts.
    application(platform=None if sys.platform in ("win32", "darwin") else "offscreen")
    settings = Settings(stored_preferences()._replace(**for_one_run))
    game, replay = _apart(game)
    with _closing(MainWindow(settings, game, PICTURE_ROOM)) as window:
        if replay:
            _review_to_the_end(window, replay)
        if autoplay:
            _play_to_the_end(window)
        writer = QImageWriter(path, b"" if os.path.splitext(path)[1] else b"png")  # noqa: PTH122
        if not writer.write(window.grab().toImage()):
            unopened = writer.error() == QImageWriter.ImageWriterError.DeviceError
            cause = writer.device().errorString() if unopened else writer.errorString()
            raise LaunchError(f"cannot write the screenshot {path!r}: {cause}")
        if autoplay and not window.controller.game.begun:
            raise LaunchError("no board without guesses was found for these rules")
    return 0


def _apart(game: Game | None) -> tuple[Game | None, Game | None]:
    """Return a game as the one to play, or as the one to watch."""
    watched = game and (game.status.over or game.record.origin is Origin.IMPORTED)
    return (None, game) if watched else (game, None)


def _review_to_the_end(window: MainWindow, replay: Game) -> None:
    viewer = window.viewer
    viewer.review(replay)
    viewer.go_to_move(len(replay.deltas))
    while viewer.reviewer.worker.busy:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def _play_to_the_end(window: MainWindow) -> None:
    autoplay, loop = window.assistant.autoplay, QEventLoop()
    autoplay.stopped.connect(loop.quit)
    autoplay.start(interval_ms=0)
    if autoplay.on:
        loop.exec()


@contextmanager
def _closing(window: MainWindow) -> Iterator[MainWindow]:
    try:
        yield window
    finally:
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(window, QEvent.Type.DeferredDelete)
        art.forget()


@contextmanager
def _interruptible() -> Iterator[None]:
    """Let Ctrl+C end the process. Python's own handler cannot run inside Qt's loop."""
    ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    with ExitStack() as afterwards:
        if ours and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            afterwards.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
        yield
