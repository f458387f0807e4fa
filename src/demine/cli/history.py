"""--history, which prints the history with no window."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from demine.cli.output import cannot, fail, printing, warn
from demine.solver.review.summary import summarise
from demine.storage.errors import StorageCause, StorageError
from demine.storage.history import History
from demine.storage.history.analyses import entries_to_export
from demine.storage.history.export import write_csv
from demine.storage.places import find_places

WAIT = 10  # seconds. A window may be in the middle of a backup, and nothing here is in a hurry.


def print_history() -> int:
    if sys.stdout is None:
        raise ValueError("--history has nowhere to print: run it as demine-console")
    try:
        with _sound_history(find_places().history) as history:
            # Read all first: an error must print no rows.
            entries = entries_to_export(history, summarise, lambda: None)
    except StorageError as error:
        if error.cause is StorageCause.CANNOT_SAVE:
            return fail(
                f"cannot read {error.path}, or it needs a repair for which there is no room"
            )
        return fail("there is no home folder" if error.path is None else str(error))
    except OSError as error:
        return fail(cannot("read", "the history", error))
    if waiting := sum(not entry.is_reviewed for entry in entries):
        warn(
            f"{waiting:,} older games are not analysed yet, so some of their columns are empty; "
            "an open window goes on with them between games"
        )
    return 0 if printing(lambda: write_csv(entries, sys.stdout.buffer)) else 1


@contextmanager
def _sound_history(path: Path) -> Iterator[History]:
    """Open the history, migrated and repaired. If it is read-only, do that to a copy."""
    history = History(path, lambda repair: warn(str(repair)), wait=WAIT)
    try:
        history.upkeep(thorough=True)
    except StorageError as error:
        if error.cause is not StorageCause.CANNOT_SAVE:
            raise
    else:
        yield history
        return
    with TemporaryDirectory() as folder:
        for original in history.file.parts():
            copy = Path(folder, original.relative_to(path.parent))
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(original, copy)
        history = History(
            Path(folder, path.name),
            lambda repair: warn(f"{repair._replace(damaged_file=None)} (in a temporary copy only)"),
        )
        history.upkeep(thorough=True)
        yield history
