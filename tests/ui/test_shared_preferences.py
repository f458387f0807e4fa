"""On Windows, a file cannot be opened at the moment when another window replaces it."""

import pytest
from PySide6.QtCore import QSettings

from demine.formats import disk
from demine.storage.errors import StorageCause
from demine.ui.settings import ini
from demine.ui.settings.file import PreferenceFile
from demine.ui.settings.preferences import Preferences

CHOSEN = Preferences(player="Zoë")


@pytest.fixture
def load_when_refused(home, monkeypatch):
    """Load sound preferences, which Qt fails to open so many times. Give the errors too."""

    def load(times):
        path, errors = home / "demine.ini", []
        PreferenceFile(path, errors.append).save(CHOSEN)
        folders = [str(home)] * times  # A folder is there, but cannot be opened as a file.

        class Refused(QSettings):
            def __init__(self, name, format_):
                super().__init__(folders.pop() if folders else name, format_)

        monkeypatch.setattr(ini, "QSettings", Refused)
        monkeypatch.setattr(disk, "WAITS", (0,))
        return PreferenceFile(path, errors.append).load(), [error.cause for error in errors]

    return load


def test_a_file_that_is_in_use_for_a_moment_is_read_at_the_next_try(load_when_refused):
    preferences, causes = load_when_refused(1)
    assert preferences == CHOSEN
    assert causes == []


def test_a_file_that_stays_in_use_is_not_taken_for_damaged(load_when_refused, home):
    _, causes = load_when_refused(2)
    assert causes == [StorageCause.CANNOT_SAVE]
    assert [path.name for path in home.iterdir()] == ["demine.ini"]
    assert PreferenceFile(home / "demine.ini", pytest.fail).load() == CHOSEN
