import ctypes
import os
import subprocess
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
from boards import classic
from patience import FOR_A_PROGRAM
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

import demine
from demine import cli
from demine.cli import files, output
from demine.engine import Game, Hits, Rules
from demine.engine.ranking import unranked_by
from demine.engine.rules import PRESETS
from demine.engine.sharing import board_code
from demine.formats import write
from demine.ui.app.window import MainWindow
from demine.ui.settings.file import PreferenceFile
from demine.ui.settings.preferences import Preferences

CODE = board_code(Game(Rules(5, 6, 7, lives=2), seed=1, start=(0, 0)))
NO_SUCH_FOLDER = ctypes.FormatError(3) if os.name == "nt" else "No such file or directory"
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "QT_QPA_PLATFORM": None}


def run(*command, **changes):
    environment = {k: v for k, v in {**os.environ, **changes}.items() if v is not None}
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=FOR_A_PROGRAM
    )


def opened_by(*arguments):
    """Run the game in this process, and return the game that its window opened on."""
    games = []

    def look():
        for window in QApplication.topLevelWidgets():
            if isinstance(window, MainWindow) and window.isVisible():
                games.append(window.controller.game)
                window.close()

    QTimer.singleShot(0, look)
    assert demine.run(arguments) == 0
    return games[0]


@pytest.mark.parametrize(
    ("arguments", "rules"),
    [
        ("", Rules(10, 10, 12)),
        ("20 15 45", Rules(20, 15, 45)),
        ("20 --lives 3 15 45", Rules(20, 15, 45, lives=3)),
        ("--lives 99", Rules(10, 10, 12, lives=99)),
        ("--blackjack 9 9 13 --hits none", Rules(9, 9, 13, blackjack=True, hits=Hits.NONE)),
        ("--expert --no-guess --lives 1", Rules(30, 16, 99, lives=1, no_guess=True)),
        ("--expert --fair --no-opening", Rules(30, 16, 99, fair=True, opening=False)),
        ("--medium --logic evil", Rules(16, 16, 40, no_guess=True, logic="evil")),
        ("--no-guess --logic any", Rules(10, 10, 12, no_guess=True)),
        ("--half-deck --no-guess", Rules(12, 12, 26, blackjack=True, no_guess=True)),
        ("--daily", Rules(20, 16, 60, no_guess=True, logic="patterns")),
        ("--blackjack", PRESETS["half-deck"]),
        (f"--seed {CODE}", Rules(5, 6, 7, lives=2)),
        ("6x5:0,4,u80010004", Rules(6, 5, 3)),
        ("--seed 6x5:0,4,u80010004", Rules(6, 5, 3)),
        *[(f"--{name}", rules) for name, rules in PRESETS.items()],
    ],
)
def test_arguments_choose_the_rules(qtbot, arguments, rules):
    assert opened_by(*arguments.split()).rules == rules


def test_a_preset_keeps_the_players_automatic_flags(qtbot, home):
    PreferenceFile(home / "demine.ini", print).save(Preferences(auto_flag=True))
    assert opened_by("--easy").rules == Rules(9, 9, 10, auto_flag=True)


def test_a_seed_deals_as_the_engine_does(qtbot):
    game, expected = opened_by("--expert", "--seed", "7"), Game(PRESETS["expert"], seed=7)
    for each in (game, expected):
        each.reveal(3, 3)
    assert game.layout == expected.layout == opened_by("--expert", "--seed", "7@3,3").layout


def test_run_works_inside_a_hosts_event_loop(qtbot):
    games = []
    QTimer.singleShot(0, lambda: games.append(opened_by("--easy")))
    qtbot.waitUntil(lambda: bool(games))
    assert games[0].rules == PRESETS["easy"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--expert 9 9 10", "--expert is a preset"),
        ("--easy --expert", "--easy and --expert"),
        ("9 9", "three numbers"),
        ("9 9 10 4", "three numbers"),
        ("a.avf b.avf", "only one file"),
        ("a.avf b.avf c.demine", "only one file"),
        ("9x9n10#7", "random seed"),
        ("--seed 6x5:0,4,u8001", "cut short"),
        ("9 nine 10", "HEIGHT must be a whole number, not 'nine'"),
        ("9 9 1.5", "MINES must be a whole number"),
        ("256 9 10", "width must be 1 to 255 squares, not 256"),
        ("9 -9 10", "not -9"),
        ("9 9 81", "1 to 80 mines, not 81"),
        ("--lives 100", "0 to 99"),
        ("--lives many", "--lives must be a whole number"),
        ("--half-deck --lives 0", "--lives cannot be used with Blackjack"),
        ("--hits any", "--hits needs Blackjack"),
        ("--easy --hits guesses", "--hits needs Blackjack"),
        ("--half-deck --hits all", "invalid choice"),
        ("--easy --blackjack", "classic preset"),
        ("--half-deck --fair", "Blackjack has no fair rules"),
        ("--half-deck --logic hard", "Blackjack has no grades"),
        ("--fair --no-guess", "needs none"),
        ("--fair --logic evil", "needs none"),
        ("--no-opening --no-guess", "must start with an opening"),
        ("--logic easy", "invalid choice"),
        ("--daily --expert", "--daily brings its own board, and cannot be used with --expert"),
        ("--daily --lives 0", "cannot be used with --lives"),
        ("--daily a.avf", "cannot be used with 'a.avf'"),
        ("--learn --daily", "--learn brings its own board, and cannot be used with --daily"),
        ("--learn --autoplay", "cannot be used with --autoplay"),
        ("a.avf --fair", "brings its own board and rules"),
        ("--language sv", "no language 'sv'; there are ar, cs"),
        ("--seed soon", "neither a seed"),
        ("--seed -1", "from 0 to"),
        ("--seed 7@10,0", "off the board"),
        (f"--seed {CODE[:-1]}", "cut short"),
        (f"--seed {CODE} --expert", "its own rules"),
        ("--seed", "expected one argument"),
        ("--exp", "unrecognized arguments: --exp"),
    ],
)
def test_a_usage_error_is_one_line_that_names_the_cause(capsys, arguments, cause):
    assert demine.run(arguments.split()) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), err[:8]) == ("", 1, "demine: ")
    assert cause in err


def test_help_and_version_return_rather_than_exit(capsys):
    assert (demine.run(["--version"]), demine.run(["--help"])) == (0, 0)
    out = capsys.readouterr().out
    assert out.startswith(f"demine {demine.__version__}\nusage:")
    assert all(f"--{name}" in out for name in PRESETS)


def test_without_a_console_windows_shows_a_box(monkeypatch):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda _, text, *rest: shown.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    for module in (cli, output, files):
        monkeypatch.setattr(
            module, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=None)
        )
    statuses = [demine.run(line) for line in (["--version"], ["9"], ["--stats", "a.avf"])]
    assert (statuses, shown[0]) == ([0, 1, 1], f"demine {demine.__version__}")
    assert ("three numbers" in shown[1], "demine-console" in shown[2]) == (True, True)


def test_the_installed_command_starts_without_qt_until_it_needs_it():
    command = Path(sysconfig.get_path("scripts"), "demine-console")
    done = run(command, "--version", PYTHONPROFILEIMPORTTIME="1")
    assert done.stdout == f"demine {demine.__version__}\n"
    assert "PySide6" not in done.stderr


def test_a_screenshot_needs_no_display_and_stores_nothing(tmp_path, home):
    file = tmp_path / "expert.png"
    done = run(sys.executable, "-m", "demine", "--expert", "--screenshot", file, **NO_DISPLAY)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    image = QImage(str(file))
    assert image.width() > 30 * 32
    row = {image.pixelColor(x, image.height() // 2 + 8).name() for x in range(image.width())}
    assert sys.platform != "linux" or "#6484bc" in row  # Elsewhere it takes the desktop's theme.
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no/such.png", NO_SUCH_FOLDER), ("a.doc", "format")],
)
def test_a_screenshot_that_cannot_be_written_says_why(qapp, tmp_path, capsys, name, cause):
    assert demine.run(["--screenshot", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there always is a display")
@pytest.mark.parametrize(
    ("changes", "cause"), [({}, "there is no display"), ({"QT_QPA_PLATFORM": "nope"}, "nope")]
)
def test_without_a_display_the_game_says_so_and_does_not_abort(changes, cause):
    done = run(sys.executable, "-m", "demine", **{**NO_DISPLAY, **changes})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="It breaks a library through Linux's loader")
@pytest.mark.parametrize("library", ["libEGL.so.1", "libX11-xcb.so.1"])
def test_a_broken_library_is_named(tmp_path, library):
    (tmp_path / library).write_text("not a library")
    broken = {"LD_LIBRARY_PATH": str(tmp_path), "DISPLAY": ":0", "QT_QPA_PLATFORM": "xcb"}
    done = run(sys.executable, "-m", "demine", **broken)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert ".so." in done.stderr


def test_a_file_opens_as_a_loaded_game(qtbot):
    game = opened_by(str(Path(__file__).parent / "fixtures" / "version-1" / "slot.demine"))
    assert (game.position.flags, unranked_by(game)[-1]) == (1, "load")


@pytest.mark.parametrize(
    ("more", "cause"), [([], "not a demine game"), (["--easy"], "its own board and rules")]
)
def test_a_bad_file_is_a_usage_error(capsys, more, cause):
    assert demine.run([__file__, *more]) == 1
    assert cause in capsys.readouterr().err


def test_autoplay_with_a_screenshot_shows_a_whole_game(qapp, tmp_path, monkeypatch):
    seen, grab = [], MainWindow.grab
    monkeypatch.setattr(MainWindow, "grab", lambda w: seen.append(w.controller.game) or grab(w))
    file = tmp_path / "won.png"
    assert demine.run(["--medium", "--no-guess", "--autoplay", "--screenshot", str(file)]) == 0
    assert (seen[0].status, file.exists()) == ("won", True)


def test_autoplay_says_when_there_is_no_board_of_a_grade(qapp, tmp_path, capsys):
    arguments = ["3", "3", "1", "--logic", "evil", "--autoplay"]
    assert demine.run([*arguments, "--screenshot", str(tmp_path / "a.png")]) != 0
    assert "no board of the grade evil was found" in capsys.readouterr().err


@pytest.mark.parametrize(("flag", "note"), [("--fair", "Forced guesses"), ("--no-guess", "Grade")])
def test_a_screenshot_waits_for_the_notes_on_the_result(qapp, tmp_path, monkeypatch, flag, note):
    notes, grab = [], MainWindow.grab
    monkeypatch.setattr(
        MainWindow, "grab", lambda w: notes.append(w.play.message().note) or grab(w)
    )
    demine.run(["--easy", flag, "--autoplay", "--screenshot", str(tmp_path / "a.png")])
    assert note in notes[0]


def test_autoplay_says_when_there_is_no_board_without_guesses(qapp, tmp_path, capsys):
    arguments = ["2", "2", "1", "--no-guess", "--autoplay", "--screenshot", str(tmp_path / "a.png")]
    assert demine.run(arguments) == 1
    assert "no board without guesses" in capsys.readouterr().err


@pytest.mark.parametrize("suffix", [".evf", ".demine", ".mbf"])
def test_a_replay_or_a_board_opens_from_the_command_line(qapp, tmp_path, suffix):
    game = classic("*..", "...")
    game.reveal(2, 0)
    game.reveal(0, 0, ms=1000)
    write(game.record, file := tmp_path / f"lost{suffix}")
    assert demine.run([str(file), "--screenshot", str(tmp_path / "a.png")]) == 0
    image = QImage(str(tmp_path / "a.png"))
    colours = {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(150)}
    assert ("#d0342c" in colours) == (suffix != ".mbf")  # the fatal mine


def test_run_works_again_after_a_host_has_shut_qt_down(tmp_path):
    program = """
import sys, demine
from PySide6.QtWidgets import QApplication
for _ in range(2):
    print(demine.run(["--screenshot", sys.argv[1]]))
    QApplication.instance().shutdown()
"""
    done = run(sys.executable, "-c", program, tmp_path / "picture.png")
    assert (done.stdout, "Error" in done.stderr) == ("0\n0\n", False)
