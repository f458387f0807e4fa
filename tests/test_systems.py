"""What differs on Windows and macOS, as far as any system can act it out."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from boards import classic
from patience import FOR_A_PROGRAM

import demine
from demine.cli import output, wildcards
from demine.formats import disk, read, write
from demine.storage import places


@pytest.mark.parametrize("refusals", [2, 3])
def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(
    tmp_path, monkeypatch, refusals
):
    game, replace, left = classic("*."), Path.replace, [PermissionError] * refusals

    def held(path, target):
        if left:
            raise left.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(disk, "WAITS", (0, 0))
    if refusals > len(disk.WAITS):
        with pytest.raises(PermissionError):
            write(game.record, tmp_path / "a.demine")
        assert list(tmp_path.iterdir()) == []
    else:
        write(game.record, tmp_path / "a.demine")
        assert read(tmp_path / "a.demine").layout == game.layout


@pytest.fixture
def boards_on_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(wildcards, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.chdir(tmp_path)
    Path("[old]").mkdir()
    for name in ("a.mbf", "B.mbf", "c[1].mbf", "c1.mbf", "d.txt", "[old]/e.mbf"):
        write(classic("*.").record, Path(name))


@pytest.mark.usefixtures("boards_on_windows")
@pytest.mark.parametrize(
    ("patterns", "names"),
    [
        ("*.mbf", "a.mbf B.mbf c1.mbf c[1].mbf"),
        ("d.txt ?.mbf", "d.txt a.mbf B.mbf"),
        ("c[1].mbf", "c[1].mbf"),
        ("c[1].*", "c[1].mbf"),
        ("[old]/*", "[old]/e.mbf"),
        ("*/e.mbf", "[old]/e.mbf"),
    ],
)
def test_on_windows_the_game_expands_wildcards(capsys, patterns, names):
    assert demine.run(["--stats", *patterns.split()]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [Path(json.loads(line)["file"]).as_posix() for line in lines] == names.split()


@pytest.mark.usefixtures("boards_on_windows")
def test_a_pattern_that_matches_nothing_is_named_and_the_rest_go_on(capsys):
    assert demine.run(["--stats", "*.avf", "*.txt"]) == 1
    said = capsys.readouterr()
    assert said.err == "demine: cannot read *.avf: no file matches it\n"
    assert json.loads(said.out)["file"] == "d.txt"


@pytest.mark.usefixtures("boards_on_windows")
def test_a_pattern_can_name_the_file_to_convert_or_to_open(qapp):
    assert demine.run(["*.txt", "--export", "f.mbf"]) == 0
    assert demine.run(["f.*", "--screenshot", "g.png"]) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="No name has such a sign there")
def test_elsewhere_a_star_is_part_of_a_name(tmp_path):
    for name in ("a.mbf", "*.mbf"):
        (tmp_path / name).touch()
    assert wildcards.expand([str(tmp_path / "*.mbf")]) == [str(tmp_path / "*.mbf")]


@pytest.mark.parametrize(
    ("platform", "said"), [("win32", ""), ("linux", "demine: cannot print: Invalid argument\n")]
)
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(
    tmp_path, monkeypatch, capsys, platform, said
):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    with (tmp_path / "output").open("w") as file:
        pipe = SimpleNamespace(write=refuse, fileno=file.fileno)
        system = SimpleNamespace(platform=platform, stdout=pipe, stderr=sys.stderr)
        monkeypatch.setattr(output, "sys", system)
        assert demine.run(["--version"]) == 1
    assert capsys.readouterr().err == said


def test_an_error_that_goes_to_a_closed_pipe_is_not_logged_as_a_bug(home):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([sys.executable, "-m", "demine", "--stats", "no.avf"], stderr=writing)
    os.close(writing)
    assert done.returncode == 1
    assert not home.exists()


@pytest.mark.parametrize(("platform", "mode"), [("win32", 0o777), ("linux", 0o700)])
def test_on_windows_a_new_folder_keeps_the_rights_of_the_profile(
    tmp_path, monkeypatch, platform, mode
):
    modes = []
    monkeypatch.setattr(places, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(Path, "mkdir", lambda path, mode, **_: modes.append(mode))
    places.make_room_for(tmp_path / "demine" / "history.sqlite")
    assert modes == [mode]


ON_A_MAC = """
import json, os, sys
from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
import demine
from demine.ui.app.mac import MacApplication
from demine.ui.session.worker import Worker

def open_files(names, in_launch):
    "Do as openFiles does in Qt's qcocoaapplicationdelegate.mm, and tell what came of it."
    window = next(w for w in app.topLevelWidgets() if hasattr(w, "controller"))
    before = window.controller.game
    for name in map(os.path.abspath, names):
        if not (in_launch and name in app.arguments()):
            app.sendEvent(app, QFileOpenEvent(QUrl.fromLocalFile(name)))
    app.processEvents()
    while any(worker.busy for worker in window.findChildren(Worker)):
        app.processEvents()
    said = window.strip.message
    error = f"{said.title}: {said.detail}" if said and "Cannot" in said.title else "nothing"
    if dialog := app.activeModalWidget():
        error = dialog.windowTitle()
    print(error if window.controller.game is before else "opened")

def act():
    try:
        open_files(at_launch, True)
        open_files(later, False)
    finally:
        app.quit()

command_line, at_launch, later = json.loads(sys.argv[1])
app = MacApplication(["demine"], ["-P", "-m", "demine", *command_line])
QTimer.singleShot(0, act)
demine.run(command_line)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="A Mac's paths have no drive or backslash")
@pytest.mark.parametrize(
    ("command_line", "at_launch", "later", "results"),
    [
        ("30 16 99 --seed 7", "demine 30 16 99 7", "", ["nothing", "nothing"]),
        ("./g.demine", "demine g.demine", "g.demine", ["nothing", "opened"]),
        ("", "g.demine", "g.demine h.demine", ["opened", "Import Games"]),
    ],
    ids=["numbers", "a file, and then a double click on it", "from Finder"],
)
def test_a_mac_opens_what_finder_names_but_not_the_command_line(
    tmp_path, command_line, at_launch, later, results
):
    write(classic("*....", ".....").record, tmp_path / "g.demine")
    words = json.dumps([command_line.split(), at_launch.split(), later.split()])
    command = [sys.executable, "-X", "utf8", "-c", ON_A_MAC, words]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=FOR_A_PROGRAM
    )
    assert done.stdout.splitlines() == results, done.stderr


def test_on_a_mac_qt_takes_no_word_of_the_command_line_for_its_own_option():
    program = """
from demine.ui.app.mac import MacApplication
print(MacApplication(["demine"], ["-platform", "none", "--reverse"]).isLeftToRight())
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, timeout=FOR_A_PROGRAM
    )
    assert done.stdout.strip() == b"True", done.stderr
