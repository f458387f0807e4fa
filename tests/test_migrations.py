"""Each stored format takes a throw-away step to a next version, which only this file knows of."""

import os
import shutil
from pathlib import Path

import pytest

from demine.engine import Rules, sharing
from demine.engine.record import Aid
from demine.engine.versions import Versions
from demine.formats import FormatError, native, read
from demine.storage import slot
from demine.storage.errors import StorageCause, StorageError
from demine.ui.saving import autosave_file
from demine.ui.settings import file as preference_file
from demine.ui.settings.ini import IniFile

FIRST_RELEASE = Path(__file__).parent / "fixtures" / "version-1"


@pytest.fixture
def add_step(monkeypatch):
    def add(versions, step):
        monkeypatch.setitem(versions.steps, versions.newest + 1, step)

    return add


@pytest.fixture
def old_home(home):
    return shutil.copytree(FIRST_RELEASE, home)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_steps_run_in_order_from_the_version_of_the_data():
    def note(name):
        return lambda data: {"steps": [*data["steps"], name]}

    versions = Versions({5: note("c"), 2: note("a"), 3: note("b")}, additions=[4])
    assert versions.newest == 5
    assert versions.migrate({"steps": []}, 1) == {"steps": ["a", "b", "c"]}
    assert versions.migrate({"steps": []}, 3) == {"steps": ["c"]}
    assert versions.migrate({"steps": []}, 5) == {"steps": []}


def test_a_saved_game_and_the_slot_are_migrated_without_being_rewritten(add_step, old_home):
    add_step(native.VERSIONS, lambda data: data | {"player": data["player"].upper()})
    before = contents(old_home)
    assert read(old_home / "slot.demine").player == "ZOË"
    assert slot.load(old_home / "slot.demine").record.player == "ZOË"
    assert contents(old_home) == before


def test_a_saved_game_that_a_step_cannot_use_is_damaged(add_step, old_home):
    add_step(native.VERSIONS, lambda data: data | {"player": data["missing"]})
    with pytest.raises(FormatError, match="not what version 1 holds"):
        read(old_home / "slot.demine")


def test_a_board_code_is_migrated(add_step):
    add_step(sharing.VERSIONS, lambda data: data | {"rules": data["rules"] | {"lives": 2}})
    game = sharing.read_board("DEMINE1-AMBAAAQAAAAQBBAAABX6TGSB", Rules(9, 9, 10))
    assert game.rules == Rules(3, 2, 2, lives=2)


def test_the_autosave_and_the_game_in_it_are_each_migrated(add_step, old_home):
    add_step(autosave_file.VERSIONS, lambda data: data | {"filed": 7})
    add_step(native.VERSIONS, lambda data: data | {"player": "Migrated"})
    [path] = (old_home / "autosave").iterdir()
    original = path.read_bytes()

    file = autosave_file.AutosaveFile(path.parent, path.stem)
    game = file.read()
    file.write(game)
    file.release()

    assert game.record.player == "Migrated"
    assert IniFile(path, autosave_file.VERSIONS).read()["filed"] == 7
    assert b"\nversion=2" in path.read_bytes()
    assert path.with_name(f"{path.name}.version-1").read_bytes() == original


def test_an_autosave_stays_at_its_version_when_its_game_needs_a_later_one(old_home):
    [path] = (old_home / "autosave").iterdir()
    file = autosave_file.AutosaveFile(path.parent, path.stem)
    game = file.read()
    game.use(Aid.UNSAVED)
    file.write(game)
    file.release()
    assert b"\nversion=1" in path.read_bytes()
    assert IniFile(path, autosave_file.VERSIONS).read()["game"]["version"] == 2


def rename_and_double(data):
    return {"lives": 2 * data.pop("spare"), **data}


@pytest.fixture
def preferences(add_step, tmp_path):
    """A file of version 1, for a release that is at version 2."""
    add_step(preference_file.VERSIONS, rename_and_double)
    path = tmp_path / "demine.ini"
    path.write_bytes(b"[General]\nversion=1\nspare=3\nunknown=[1]\n")
    return IniFile(path, preference_file.VERSIONS)


def test_reading_preferences_migrates_them_only_in_memory(preferences):
    before = contents(preferences.path.parent)
    assert preferences.read() == {"lives": 6, "unknown": [1]}
    assert contents(preferences.path.parent) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_writing_preferences_backs_them_up_and_migrates_them_once(preferences, encoding):
    original = preferences.path.read_text().encode(encoding)
    preferences.path.write_bytes(original)
    preferences.write({"beep": True})
    preferences.write({"tracker": False})
    assert preferences.read() == {"lives": 6, "unknown": [1], "beep": True, "tracker": False}
    assert preferences.path.with_name("demine.ini.version-1").read_bytes() == original


def test_preferences_are_not_migrated_without_their_backup(preferences, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    before = contents(preferences.path.parent)
    with pytest.raises(StorageError, match="cannot save"):
        preferences.write({"beep": True})
    assert contents(preferences.path.parent) == before


def test_preferences_that_a_step_cannot_use_are_damaged(preferences):
    preferences.path.write_bytes(b"[General]\nversion=1\nspare=null\n")
    assert preferences.read() == {}
    assert not preferences.intact


def test_a_newer_file_is_not_written_to_even_if_it_was_never_read(preferences):
    preferences.path.write_bytes(b"[General]\nversion=3\n")
    before = contents(preferences.path.parent)
    for _ in range(2):
        with pytest.raises(StorageError) as caught:
            preferences.write({"beep": True})
        assert caught.value.cause is StorageCause.NEWER
    assert contents(preferences.path.parent) == before


def test_an_autosave_with_a_newer_game_is_left_as_it_is(old_home):
    [path] = (old_home / "autosave").iterdir()
    wrapper = IniFile(path, autosave_file.VERSIONS)
    wrapper.write({"game": wrapper.read()["game"] | {"version": 99}})
    before = contents(path.parent)
    file = autosave_file.AutosaveFile(path.parent, path.stem)
    with pytest.raises(StorageError, match="newer version"):
        file.read()
    file.release()
    assert contents(path.parent) == before
