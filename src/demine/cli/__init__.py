"""From the command line to what is opened or printed."""

import gc
import linecache
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from demine.cli.games import game_of, preferences_of, rules_asked_for
from demine.cli.options import check_alone, make_parser
from demine.cli.output import fail, show
from demine.cli.wildcards import expand
from demine.engine import Game, Position
from demine.version import VERSION


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _dispatch(sys.argv[1:] if argv is None else list(argv))
    except Exception as error:  # An open window has its own handler for unexpected errors.
        from demine.storage.error_log import log_error, one_line

        return fail(one_line(error, log_error(error)))


def _dispatch(arguments: list[str]) -> int:
    if arguments == ["--import-worker"]:
        from demine.storage.imports.workers import serve

        return serve()
    try:
        options = make_parser().parse_intermixed_args(arguments)
        options.board = expand(options.board)
        if options.help or options.version:
            text = make_parser().format_help().rstrip() if options.help else f"demine {VERSION}"
            return 0 if show(text) else 1
        if getattr(options, "import"):
            from demine.cli.importing import import_games

            check_alone(options, "import")
            return import_games(options.board)
        if options.stats or options.history or options.export is not None:
            from demine.cli.files import work_on_files
            from demine.storage.slot import unrank_if_among

            status = work_on_files(options)
            if options.stats or status == 0:
                unrank_if_among(options.board)
            return status
        game, preferences = game_of(options), preferences_of(options)
    except ValueError as error:
        return fail(str(error))
    return _open_window(options, game, preferences)


def _open_window(
    options: Namespace, game: Game | Position | None, preferences: dict[str, str]
) -> int:
    try:
        with _without_collecting_garbage():
            from demine.ui.app.application import LaunchError
            from demine.ui.app.launch import Begin, play, screenshot
    except ImportError as error:  # Its text names the library that the system lacks.
        return fail(f"cannot load Qt: {error}")
    begin: Begin = "daily" if options.daily else "learn" if options.learn else None
    try:
        if options.screenshot is None:
            return play(game, rules_asked_for(options), options.autoplay, begin, **preferences)
        if options.autoplay:
            from demine.storage.slot import unrank_if_among

            unrank_if_among(options.board)
        return screenshot(game, options.screenshot, options.autoplay, begin, **preferences)
    except LaunchError as error:
        return fail(str(error))


@contextmanager
def _without_collecting_garbage() -> Iterator[None]:
    """Wrap the import of the window, which makes many objects that live as long as the process.

    Collecting during the import would only waste time, and gc.freeze() keeps later collections
    from searching those objects in the middle of a move. Nothing is changed for a program that
    has already loaded Qt, or has switched the collector off.
    """
    if "PySide6.QtCore" in sys.modules or not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        linecache.clearcache()  # PySide reads the source of each module, and Python keeps it.
        gc.freeze()
        gc.enable()
