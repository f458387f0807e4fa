import pytest

from demine.storage.history import History


@pytest.fixture
def repairs():
    """What `history` has told of its repairs."""
    return []


@pytest.fixture
def history(home, repairs):
    return History(home / "history.sqlite", repairs.append)


@pytest.fixture
def looking(history):
    return History(history.path, look_only=True)
