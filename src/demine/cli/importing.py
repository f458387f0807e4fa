"""--import, which adds files and folders of replays to the history with no window."""

import signal
import sys
from collections.abc import Sequence
from contextlib import closing

from demine.cli.history import WAIT
from demine.cli.output import cannot, fail, show, warn
from demine.storage.errors import StorageError
from demine.storage.history import History
from demine.storage.imports.importing import Importing
from demine.storage.places import find_places


def import_games(paths: Sequence[str]) -> int:
    """Return 1 if a named file, or what may have held a game, was left out."""
    if not paths:
        raise ValueError("--import needs a file or a folder: demine --import PATH...")
    with closing(Importing(paths)) as importing:
        try:
            history = History(find_places().history, lambda repair: warn(str(repair)), wait=WAIT)
            _run(importing, history)
        except StorageError as error:
            status = fail(str(error))
        except KeyboardInterrupt:
            # No summary: the last games may have been stored, and not yet counted.
            warn("the import was stopped: its games are kept, and a second run adds the rest")
            return 128 + signal.SIGINT
        else:
            named = set(paths)
            status = any(each.may_hold_games or each.path in named for each in importing.left_out)
    return int(status) if show(_summary(importing)) else 1


def _run(importing: Importing, history: History) -> None:
    told = 0
    try:
        while not importing.is_done:
            games = importing.read()
            _show_progress("")
            for path, error in importing.left_out[told:]:
                warn(cannot("import", path, error))
            told = len(importing.left_out)
            if importing.files:
                _show_progress(f"{importing.files_read:,} of {importing.files:,} files")
            importing.store(history, games)
    finally:
        _show_progress("")


def _show_progress(text: str) -> None:
    """Write over the last line of a terminal."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)


def _summary(importing: Importing) -> str:
    summary = (
        f"Games imported: {importing.added}. Already in the history: {importing.known}. "
        f"Files left out: {len(importing.left_out)}."
    )
    if importing.added:
        summary += "\nTo see them in Progress, tick your names under Scores > Import Games."
    return summary
