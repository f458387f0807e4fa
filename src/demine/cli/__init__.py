"""From the command line to what is opened or printed."""

import sys
from collections.abc import Sequence

from demine.cli.output import fail, show
from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.ui.quick_start import loading_qt
from demine.version import VERSION


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _dispatch(sys.argv[1:] if argv is None else list(argv))
    except Exception as error:  # Once there is a window, it deals with these itself.
        from demine.storage.error_log import log_error, one_line

        return fail(one_line(error, log_error(error)))


def _dispatch(arguments: list[str]) -> int:
    # The usual starts need no parser, which would take a fiftieth of their time.
    presets = {f"--{name}": rules for name, rules in PRESETS.items()}
    if not arguments:
        return _open_window(None)
    if len(arguments) == 1 and arguments[0] in presets:
        return _open_window(Game(presets[arguments[0]]))

    from demine.cli.games import game_of, preferences_of
    from demine.cli.options import make_parser
    from demine.cli.wildcards import expand

    try:
        options = make_parser().parse_intermixed_args(arguments)
        options.board = expand(options.board)
        if options.help or options.version:
            text = make_parser().format_help().rstrip() if options.help else f"demine {VERSION}"
            return 0 if show(text) else 1
        if options.stats or options.history or options.export is not None:
            from demine.cli.files import work_on_files

            return work_on_files(options)
        game, preferences = game_of(options), preferences_of(options)
    except ValueError as error:
        return fail(str(error))
    return _open_window(game, options.autoplay, options.screenshot, **preferences)


def _open_window(
    game: Game | None, autoplay: bool = False, picture: str | None = None, /, **preferences: str
) -> int:
    try:
        with loading_qt():
            from demine.ui.app.application import LaunchError
            from demine.ui.app.launch import play, screenshot
    except ImportError as error:  # Its text names the library that the system lacks.
        return fail(f"cannot load Qt: {error}")
    try:
        if picture is None:
            return play(game, autoplay, **preferences)
        return screenshot(game, picture, autoplay, **preferences)
    except LaunchError as error:
        return fail(str(error))
