"""A kill or a full disk in the middle of the history's upkeep loses nothing."""

import os
import signal
import sqlite3
import sys
import warnings
from contextlib import suppress

import pytest
from storage.histories import PAGE, VARIANTS, copy_of, fill, first_version, ids, many, overwrite

from demine.storage.errors import StorageError
from demine.storage.history import History

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="They fork, and set POSIX limits")
GAMES = 8


def to_migrate(history):
    first_version(history.path, many(0, GAMES))
    return History.upkeep


def to_back_up(history):
    fill(history, 0, GAMES // 2)
    history.back_up()
    fill(history, GAMES // 2, GAMES)
    return History.back_up


def to_repair(history):
    to_back_up(history)
    overwrite(history.path, 0, bytes(PAGE))
    return History.upkeep


def in_a_child(work):
    """Return whether the work came to its end."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # about other tests' threads
        child = os.fork()
    if not child:
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status == 0


def killed_at(moment, work):
    """Die just before a commit, or before a file is renamed, linked or removed."""
    left = [moment]

    def count():
        left[0] -= 1
        if left[0] < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect(path, *args, connect=sqlite3.connect, **options):
        db = connect(path, *args, **options)
        if path:
            db.set_trace_callback(lambda query: query in ("COMMIT", "VACUUM") and count())
        return db

    sqlite3.connect = connect
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.link", "os.remove") and count())
    work()


def killed_copies(history, folder, work):
    """Yield a copy of a history for each moment at which a kill can come."""
    for moment in range(100):
        copy = copy_of(history, folder)
        if in_a_child(lambda: killed_at(moment, lambda: work(copy))):  # noqa: B023
            assert moment > 2
            return
        yield copy
    pytest.fail("The work never came to its end")


@pytest.mark.parametrize("prepare", [to_migrate, to_back_up, to_repair])
def test_a_kill_loses_nothing_and_its_drafts_are_removed(history, tmp_path, prepare):
    work = prepare(history)
    for copy in killed_copies(history, tmp_path / "copy", work):
        assert len(ids(copy)) == GAMES
        copy.back_up(only_if_missing=True)
        left = {path.suffix for path in copy.path.parent.rglob("*")}
        assert left.isdisjoint({".part", ".draft", ".sqlite-journal"})


def test_a_killed_deletion_is_done_wholly_or_not_at_all(history, tmp_path):
    fill(history, 0, GAMES)
    history.back_up()
    size, outcomes = history.path.stat().st_size, set()
    for copy in killed_copies(history, tmp_path / "copy", lambda copy: copy.clear(VARIANTS[1])):
        kept = ids(copy)
        outcomes.add(len(kept))
        copy.back_up(only_if_missing=True)
        assert (copy.path.stat().st_size < size) == (len(kept) < GAMES)
        copy.path.unlink()
        assert ids(copy) == kept
    assert outcomes == {GAMES, GAMES - 3}


@pytest.mark.parametrize("prepare", [to_migrate, to_back_up, to_repair])
@pytest.mark.parametrize("pages", [0, 5, 12])
def test_a_full_disk_leaves_the_history_where_it_was(history, prepare, pages):
    import resource

    work = prepare(history)
    before = history.path.read_bytes()

    def on_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (pages * PAGE, pages * PAGE))
        with suppress(StorageError):
            work(history)

    assert in_a_child(on_a_full_disk)
    assert history.path.read_bytes() == before
    assert list(history.path.parent.glob("*.d*")) == []
    assert len(ids(history)) == GAMES
