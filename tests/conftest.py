import atexit
import os
import random
import shutil
import sys
import tempfile
from datetime import date
from functools import partial

import pytest
from hypothesis import settings
from patience import FOR_AN_EVENT_MS
from PySide6.QtCore import QLocale

# Tests need no display, and must not be at the mercy of the desktop that they run on.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("DEMINE_TEST_PLATFORM", "offscreen")
for name in ("QT_SCALE_FACTOR", "QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "LANGUAGE"):
    os.environ.pop(name, None)
os.environ["LC_ALL"] = "C.UTF-8"
if sys.platform == "win32":  # The offscreen platform does not look for the system's fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")
# Qt's file dialog and fontconfig store things of their own.
_scratch = os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp()
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a folder of its own for all that the game stores."""
    monkeypatch.setenv("DEMINE_HOME", str(tmp_path / "home"))
    if sys.platform != "linux":  # LC_ALL means nothing there.
        monkeypatch.setattr("demine.ui.text.language.system_language", lambda: "en")
        monkeypatch.setattr(QLocale, "system", QLocale.c)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def today(monkeypatch):
    """Make it a Friday in 2027, whatever the real date. Call the fixture to change the day."""

    def set_to(day):
        monkeypatch.setattr("demine.ui.daily.tries.today", lambda: day)

    set_to(date(2027, 1, 8))
    return set_to


@pytest.fixture(autouse=True)
def same_luck(request, monkeypatch):
    """Deal a test the same boards in every run, also where it names no seed."""
    monkeypatch.setattr(os, "urandom", random.Random(request.node.name).randbytes)


@pytest.fixture
def qtbot(qtbot):
    """Wait for longer than pytest-qt's five seconds, which a busy machine can exceed."""
    for name in ("waitUntil", "waitActive"):
        setattr(qtbot, name, partial(getattr(qtbot, name), timeout=FOR_AN_EVENT_MS))
    return qtbot


@pytest.fixture(scope="session")
def qapp(qapp):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QFont

    # A desktop's own file dialog has no widgets for a test to fill in. It would stay open, and
    # keep the focus from the tests that follow.
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    qapp.setStyle("Fusion")  # as the game does, when the application is its own
    # Offscreen, only Linux has a default font.
    if family := {"win32": "Segoe UI", "darwin": "Helvetica Neue"}.get(sys.platform):
        qapp.setFont(QFont(family, 9))
    return qapp
