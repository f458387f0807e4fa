"""The parts of `run.py windows` that need no Wine."""

import struct
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QImage, QPainter

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The chore runs on Linux")


@pytest.fixture
def wine(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    import wine.install
    import wine.known_failures

    return wine


def test_a_new_dependency_is_among_the_wheels(wine):
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pyproject["project"]["dependencies"].append("to-play>=1")
    pyproject["project"]["optional-dependencies"]["bundle"].append("to-bundle")
    pyproject["build-system"]["requires"].append("to-build")
    wheels = wine.install.requirements(pyproject)
    assert {"to-play>=1", "to-bundle", "to-build", "pefile"} <= set(wheels)


def test_each_test_that_is_left_out_still_exists(wine):
    for name in wine.known_failures.TESTS:
        file, _, test = name.partition("::")
        assert f"def {test}(" in (ROOT / file).read_text("utf-8")


def test_paths_are_given_as_windows_sees_them(wine):
    assert wine.session.windows_path(wine.session.DRIVE_C / "a" / "b") == r"C:\a\b"
    assert wine.session.windows_path(Path("/data/games")) == r"Z:\data\games"


def test_a_board_and_its_window_are_found_on_the_screen(wine, tmp_path):
    window, board = QRect(100, 50, 400, 500), QRect(130, 120, 256, 256)
    image = QImage(wine.screen.WIDTH, wine.screen.HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor("teal"))
    with QPainter(image) as painter:
        painter.fillRect(window, QColor("white"))
        painter.fillRect(board, QColor("#6484BC"))
        painter.fillRect(110, 60, 3, 3, QColor("#6484BC"))  # part of a letter
    header = struct.pack(">20I", 80, *[0] * 19)
    (tmp_path / "screen").write_bytes(header + bytes(image.constBits()))

    screen = wine.screen.Screen(":0", tmp_path / "screen")
    assert screen.box_of_windows() == window
    assert screen.box_of("#6484BC") == board
    assert screen.box_of("#123456").isEmpty()
