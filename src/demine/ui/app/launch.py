"""Running the window or drawing it into a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from PySide6.QtCore import (
    QEvent,
    QEventLoop,
    QObject,
    QSize,
    QThread,
)
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Logic, Position, Rules
from demine.engine.record import Origin
from demine.ui.app.application import LaunchError, application
from demine.ui.app.mac import MacApplication, WindowKeys
from demine.ui.app.persistence import Persistence, stored_preferences
from demine.ui.app.signals import closing_on_signals, end_by
from demine.ui.app.window import MainWindow
from demine.ui.settings.preferences import Settings, choices_for
from demine.ui.style import art

PICTURE_ROOM = QSize(1920, 1200)  # The screen that a screenshot assumes.


Begin = Literal["daily", "learn"] | None  # what the window opens on, in place of a game


def play(
    opened: Game | Position | None,
    rules: Rules | None,
    autoplay: bool,
    begin: Begin = None,
    **for_one_run: Any,
) -> int:
    """Show the window until it is closed. A game that is imported or over is watched.

    `rules` are those of the next games too, until the player chooses others.
    """
    app = application()
    game, replay = _apart(opened)
    persistence = Persistence(game, **for_one_run, **(choices_for(rules) if rules else {}))
    window = persistence.window
    with (
        persistence.error_handler.caught(),
        closing_on_signals(window.close) as received,
        _closing(window),
    ):
        if isinstance(app, MacApplication):
            app.files_opened.connect(persistence.files.open_or_import)
            WindowKeys(window, app)
        if replay:
            window.replay.open(replay)
        elif isinstance(opened, Position):
            _study(window, opened)
        elif begin == "daily":
            persistence.daily.play_today()
            persistence.daily.worker.finish()  # The window is to open at that board's size.
        elif begin == "learn":
            window.commands["learn"].trigger()
        elif rules and rules != window.settings.now.rules:
            window.play.apply_rules()  # The preferences add a rule that has no flag.
        elif not (game or window.settings.now.welcomed or window.controller.game.record.log):
            window.choose.open()
        window.show()
        window.greet()
        if autoplay:
            window.greeted.connect(window.assistant.autoplay.start)
        status = _run_until_closed(app, window)
    return end_by(received[0]) if received else status


def _run_until_closed(app: QApplication, window: MainWindow) -> int:
    # The application's own loop is the one that obeys quit(), but it refuses to run inside a
    # host program's loop.
    loop = QEventLoop() if QThread.currentThread().loopLevel() else app
    ending = window.closed.connect(lambda: loop.exit(0))
    status = loop.exec()
    # A request to quit that is left over would end the host's next loop at once.
    QObject.disconnect(ending)
    if loop is app:
        app.removePostedEvents(app, QEvent.Type.Quit)
    return status


def screenshot(
    opened: Game | Position | None,
    path: str,
    autoplay: bool,
    begin: Begin = None,
    **for_one_run: Any,
) -> int:
    """Draw the window into a file, with no display and nothing stored."""
    from PySide6.QtGui import QImageWriter

    # Elsewhere there always is a display, and the offscreen platform finds no fonts.
    application(platform=None if sys.platform in ("win32", "darwin") else "offscreen")
    settings = Settings(stored_preferences(), **for_one_run)
    game, replay = _apart(_todays_game() if begin == "daily" else opened)
    with _closing(MainWindow(settings, game, PICTURE_ROOM)) as window:
        if begin == "learn":
            window.commands["learn"].trigger()
        if replay:
            _review_to_the_end(window, replay)
        if isinstance(opened, Position):
            _study(window, opened)
        if autoplay:
            _play_to_the_end(window)
        writer = QImageWriter(path, b"" if os.path.splitext(path)[1] else b"png")  # noqa: PTH122
        if not writer.write(window.grab().toImage()):
            unopened = writer.error() == QImageWriter.ImageWriterError.DeviceError
            cause = writer.device().errorString() if unopened else writer.errorString()
            raise LaunchError(f"cannot write the screenshot {path!r}: {cause}")
        if autoplay and not window.controller.game.begun:
            logic = window.controller.game.rules.logic
            wanted = "without guesses" if logic is Logic.ANY else f"of the grade {logic}"
            raise LaunchError(f"no board {wanted} was found for these rules")
    return 0


def _todays_game() -> Game:
    from demine.solver import daily_game
    from demine.ui.daily.tries import today

    return daily_game(today())


def _apart(game: Game | Position | None) -> tuple[Game | None, Game | None]:
    """Return a game as the one to play, or as the one to watch. A position is neither."""
    if isinstance(game, Position):
        return None, None
    watched = game and (game.status.over or game.record.origin is Origin.IMPORTED)
    return (None, game) if watched else (game, None)


def _review_to_the_end(window: MainWindow, game: Game) -> None:
    replay = window.replay
    replay.review(game)
    replay.go_to_move(len(game.deltas))
    replay.reviewer.worker.finish()
    if replay.side:
        replay.analysis.finish()


def _study(window: MainWindow, position: Position) -> None:
    window.study.open(position)
    window.study.checking.worker.finish()  # The window is to open at that board's size.
    window.study.advisor.finish()


def _play_to_the_end(window: MainWindow) -> None:
    autoplay, loop = window.assistant.autoplay, QEventLoop()
    autoplay.stopped.connect(loop.quit)
    autoplay.start(interval_ms=0)
    if autoplay.on:
        loop.exec()
    QApplication.processEvents()  # The notes on the result are begun from the event loop.
    for note in window.assistant.board_grade, window.assistant.forced_guesses:
        note.worker.finish()


@contextmanager
def _closing(window: MainWindow) -> Iterator[MainWindow]:
    interval = sys.getswitchinterval()  # The workers shorten it.
    try:
        yield window
    finally:
        window.close()
        window.deleteLater()
        QApplication.sendPostedEvents(window, QEvent.Type.DeferredDelete)
        art.forget()
        sys.setswitchinterval(interval)
