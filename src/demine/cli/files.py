"""--stats, --export and --history, which work on files with no window."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from demine.cli.options import check_alone
from demine.cli.output import cannot, fail, show
from demine.engine import Status
from demine.engine.measures import count_bbbv, count_openings_and_islands, measure
from demine.formats import files
from demine.formats.opened import Content, Opened

_KEYS = ("layout", "bbbv", "openings", "islands", "won", "time_ms", "left", "right", "chord")


def work_on_files(options: argparse.Namespace) -> int:
    command = "stats" if options.stats else "history" if options.history else "export"
    check_alone(options, command)
    if options.history:
        if options.board:
            raise ValueError("--history takes no file: demine --history > FILE.csv")

        from demine.cli.history import print_history  # Only this needs SQLite.

        return print_history()
    if options.stats:
        if sys.stdout is None:
            raise ValueError("--stats has nowhere to print: run it as demine-console")
        if not options.board:
            raise ValueError("--stats needs a file: demine --stats FILE...")
        return print_stats(options.board)
    if len(options.board) != 1:
        raise ValueError("--export converts one file: demine FILE --export OUT")
    return export(options.board[0], options.export)


def print_stats(names: Sequence[str]) -> int:
    status = 0
    for name in names:
        try:
            line = json.dumps({"file": name} | stats(files.load_argument(name)))
        except (ValueError, OSError) as error:
            status = fail(cannot("read", name, error))
            continue
        if not show(line):
            return 1
    return status


def stats(opened: Opened) -> dict[str, object]:
    """Describe a board and how it was played, with None for whatever does not exist."""
    from demine.solver.review.luck import luck  # Only this needs the solver.

    game, rules = opened.game, opened.game.rules
    found: dict[str, object] = {"width": rules.width, "height": rules.height, "mines": rules.mines}
    found |= dict.fromkeys(_KEYS)
    if layout := game.layout:
        found["layout"] = layout.mine_rows()
        found["bbbv"], _ = count_bbbv(layout, game.position)
        found["openings"], found["islands"] = count_openings_and_islands(layout)
    if opened.content is not Content.BOARD:
        clicks = game.record.clicks
        found["won"] = game.result is not None and game.result.status is Status.WON
        found["time_ms"] = game.time_taken
        found |= {"left": clicks.left, "right": clicks.right, "chord": clicks.chord}
    return found | measure(game)._asdict() | {"luck": luck(game)}


def export(source: str, target: str) -> int:
    try:
        game = files.load_argument(source).game
    except (ValueError, OSError) as error:
        return fail(cannot("read", source, error))
    try:
        if (path := Path(target)).exists():
            if Path(source).exists() and path.samefile(source):
                raise ValueError("it is the file that is being converted")
            # Replacing a file needs only the folder's permission, so check the file's own.
            if not os.access(path, os.W_OK):
                raise ValueError("it is read-only")
        files.write_game(game, path)
    except (ValueError, OSError) as error:
        return fail(cannot("write", target, error))
    return 0
