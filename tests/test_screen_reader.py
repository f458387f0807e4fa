import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from patience import FOR_A_PROGRAM

SYSTEM_PYTHON = "/usr/bin/python3"


def has_the_tools():
    if not all(map(shutil.which, ["Xvfb", "xdotool", "dbus-run-session", SYSTEM_PYTHON])):
        return False
    return not subprocess.run(
        [SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True
    ).returncode


@pytest.fixture
def display():
    if not has_the_tools():
        pytest.skip("It needs xvfb, xdotool, dbus, at-spi2-core and python3-pyatspi")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def test_an_outside_process_wins_by_keys_with_what_at_spi_tells_it(display, home, tmp_path):
    home.mkdir()
    (home / "demine.ini").write_text("[General]\nversion=1\nwelcomed=true\n")
    environment = os.environ | {
        "DISPLAY": display,
        "HOME": str(tmp_path),
        "XDG_RUNTIME_DIR": str(tmp_path),
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
    }
    environment.pop("AT_SPI_BUS_ADDRESS", None)
    reader = [SYSTEM_PYTHON, Path(__file__).with_name("screen_reader.py")]
    game = [sys.executable, "-m", "demine", "6", "6", "5", "--seed", "2"]
    with (tmp_path / "out").open("w+") as out, (tmp_path / "err").open("w+") as err:
        # Files rather than pipes, which the buses' own processes would keep open.
        command = ["dbus-run-session", *reader, *game]
        subprocess.run(command, env=environment, stdout=out, stderr=err, timeout=FOR_A_PROGRAM)
    lines = [line for line in (tmp_path / "out").read_text().splitlines() if line.startswith("{")]
    assert lines, (tmp_path / "err").read_text()
    heard = json.loads(lines[0])
    assert (heard["name"], heard["paused"]) == ("Minefield", ["hidden while paused"])
    assert any(text.startswith("You won in") for text in heard["announced"])
    assert any(text.startswith("flagged, 4 mines left") for text in heard["announced"])
    assert any("squares opened" in text for text in heard["announced"])
    assert "covered, row 3, column 4" in heard["focused"]
