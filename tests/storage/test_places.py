import platformdirs
import pytest

from demine.storage.errors import StorageError
from demine.storage.places import find_places


def test_demine_home_holds_everything(home):
    assert {path.parent for path in find_places()} == {home}


def test_otherwise_the_system_says_where(monkeypatch, tmp_path):
    monkeypatch.delenv("DEMINE_HOME")
    for kind in ("config", "data"):
        path = tmp_path / kind
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", lambda *_, path=path, **__: path)
    assert [path.parent.name for path in find_places()] == ["config", "data", "data", "data"]


def test_no_home_is_an_error_of_its_own(monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("Could not determine home directory")

    monkeypatch.delenv("DEMINE_HOME")
    monkeypatch.setattr(platformdirs, "user_config_path", homeless)
    with pytest.raises(StorageError, match="no home folder"):
        find_places()
