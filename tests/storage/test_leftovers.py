"""What a kill leaves half-written is removed, and nothing else is."""

import os
import subprocess
import sys
import time

import pytest

from demine.formats.disk import replacing
from demine.storage.places import find_places, remove_leftovers

ID = "0123456789abcdef" * 2
WRITER = """
import sys
from pathlib import Path
from demine.formats.disk import replacing

with replacing(Path(sys.argv[1])) as file:
    file.write(b"new")
    file.flush()
    print(flush=True)
    sys.stdin.readline()
"""


@pytest.fixture(autouse=True)
def folders(home):
    (home / "autosave").mkdir(parents=True)


def start_writing(path):
    """Return a process that has written its draft, and finishes once it is sent a line."""
    command = [sys.executable, "-c", WRITER, str(path)]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    writer.stdout.readline()
    return writer


def kill_while_writing(path):
    writer = start_writing(path)
    writer.kill()
    writer.communicate()
    if os.name == "nt":  # There, only its age shows that a closed draft is abandoned.
        make_old(*path.parent.glob("*.part"))


def make_old(*paths):
    for path in paths:
        os.utime(path, (time.time() - 10**6,) * 2)


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def test_a_start_removes_the_draft_of_a_killed_process(home):
    kill_while_writing(home / "slot.demine")
    assert len(files(home)) == 1
    remove_leftovers(find_places())
    assert files(home) == []


def test_drafts_in_the_player_s_folder_are_visible_and_do_not_pile_up(tmp_path):
    for name in ("a.demine", "b.demine", "c.csv"):
        kill_while_writing(tmp_path / name)
    [draft] = files(tmp_path)
    assert draft.startswith("demine-")
    with replacing(tmp_path / "d.demine") as file:
        file.write(b"whole")
    assert files(tmp_path) == ["d.demine"]


def test_a_draft_that_is_being_written_stays_however_old(home):
    writer = start_writing(home / "slot.demine")
    make_old(*home.glob("*.part"))
    remove_leftovers(find_places())
    writer.communicate(b"\n")
    assert (home / "slot.demine").read_bytes() == b"new"


@pytest.mark.parametrize("name", [f"demine-{ID}.part", f".{ID}.part"])
def test_a_draft_without_a_lock_goes_only_once_it_is_old(home, name):
    (home / name).touch()
    remove_leftovers(find_places())
    assert files(home) == [name]
    make_old(home / name)
    remove_leftovers(find_places())
    assert files(home) == []


@pytest.mark.parametrize("file", ["demine.ini", f"autosave/{ID}.ini"])
@pytest.mark.parametrize("lock_left", [False, True])
def test_a_draft_of_qsettings_goes_unless_it_may_be_in_use(home, file, lock_left):
    draft, lock = home / f"{file}.xKqZTw", home / f"{file}.lock"
    draft.touch()
    lock.touch()
    remove_leftovers(find_places())
    assert draft.exists()
    make_old(draft) if lock_left else lock.unlink()
    remove_leftovers(find_places())
    assert not draft.exists()


def test_other_files_stay(home):
    # No two may differ by case alone: on Windows and macOS they would be one file.
    endings = ["backup", "Before", "LATEST", "MyCopy", "oldOne", "202612", "version-1"]
    names = [f"demine.ini.{ending}" for ending in endings]
    names += ["demine.ini", "other.ini.xKqZTw", "film.part", "demine-0.1.0.part", f"{ID}.part"]
    for name in names:
        (home / name).write_text("mine")
        make_old(home / name)
    remove_leftovers(find_places())
    assert files(home) == sorted(names)


def test_missing_folders_are_not_made(monkeypatch, tmp_path):
    monkeypatch.setenv("DEMINE_HOME", str(tmp_path / "none"))
    remove_leftovers(find_places())
    assert not (tmp_path / "none").exists()
