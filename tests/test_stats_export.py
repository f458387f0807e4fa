import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from boards import blackjack
from formats.builders import BOARD, BOARDS, REPLAYS, WON

import demine
from demine.engine import Game, Rules
from demine.formats import write

PLAY = ("won", "time_ms", "left", "right", "chord")
SPEED = (
    *("correctness", "throughput", "stnb", "rqp", "path", "luck"),
    *("clicks_per_second", "estimated_ms", "no_flag"),
)
MEASURES = {"bbbv": 10, "openings": 1, "islands": 1, "zini": 7, "human_zini": 6}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.avf").write_bytes(REPLAYS["new.avf"])
    Path("b.mbf").write_bytes(BOARDS["binary.mbf"])


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = demine.run(arguments)
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def test_stats_prints_a_line_for_each_file(run):
    status, (replay, board), errors = run("--stats", "a.avf", "b.mbf")
    assert status == 0
    assert errors == []
    assert board == {"file": "b.mbf"} | BOARD | MEASURES | dict.fromkeys(PLAY + SPEED)
    assert replay.keys() == board.keys()
    assert replay.items() >= ({"file": "a.avf"} | WON | MEASURES).items()
    assert [key for key in SPEED if replay[key] is None] == ["stnb"]


def test_a_bad_file_gets_one_line_and_the_rest_go_on(run):
    Path("cut.avf").write_bytes(REPLAYS["new.avf"][:99])
    status, out, err = run("--stats", "cut.avf", ".", "no\nsuch\udcff", "nul\0", "b.mbf")
    assert (status, [line["file"] for line in out], len(err)) == (1, ["b.mbf"], 4)
    assert err[0] == "demine: cannot read cut.avf: it is cut short"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems refuse such names")
def test_any_name_is_a_files(run):
    names = ["9", "9.5", "-10", "two\nlines", "caf\udce9"]
    for name in names:
        Path(name).write_bytes(BOARDS["grid.txt"])
    status, out, _ = run("--stats", *names)
    assert (status, [line["file"] for line in out]) == (0, names)


def test_stats_describes_saved_games_too(run):
    write(Game(Rules(9, 9, 10)).record, "new.demine")
    write(blackjack("5..T").record, "cards.demine")
    _, (new, cards), _ = run("--stats", "new.demine", "cards.demine")
    assert (new["mines"], new["layout"], new["bbbv"], new["won"]) == (10, None, None, False)
    assert (cards["layout"], cards["bbbv"], cards["time_ms"]) == (["*..*"], 2, 0)


@pytest.mark.parametrize(
    ("name", "kept"), [("x.demine", WON), ("x.evf", WON), ("x.mbf", BOARD), ("x.txt", BOARD)]
)
def test_export_converts(run, name, kept):
    assert run("a.avf", "--export", name) == (0, [], [])
    assert run("--stats", name)[1][0].items() >= kept.items()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--stats", "needs a file"),
        ("--stats a.avf --export x.evf", "--stats cannot be used with --export"),
        ("--stats a.avf --expert", "with --expert"),
        ("a.avf --export x.evf --lives 0", "with --lives"),
        ("a.avf --export x.evf --no-guess", "with --no-guess"),
        ("--export x.evf", "converts one file"),
        ("a.avf b.mbf --export x.evf", "converts one file"),
        ("a.avf --export x.avf", "cannot write '.avf' files"),
        ("a.avf --export no/x.evf", "cannot write no/x.evf: No such"),
        ("no.avf --export b.mbf", "cannot read no.avf"),
        ("b.mbf --export ./b.mbf", "being converted"),
    ],
)
def test_a_command_that_fails_says_why_and_changes_nothing(run, arguments, cause):
    before = {file: file.read_bytes() for file in Path().iterdir()}
    status, out, [line] = run(*arguments.split())
    assert (status, out, cause in line) == (1, [], True)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_a_read_only_file_is_not_replaced(run, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root may write anything.
    assert run("a.avf", "--export", "b.mbf")[2] == ["demine: cannot write b.mbf: it is read-only"]


@pytest.mark.parametrize("arguments", ["--stats a.avf b.mbf", "--help", "--version"])
def test_a_closed_pipe_ends_it_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "demine", *arguments.split()]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_nothing_is_imported_before_it_is_needed():
    write(Game(Rules(9, 9, 10)).record, "new.demine")
    script = """
import sys, demine, demine.cli, demine.formats
demine.formats.read("new.demine")
assert not {"demine.formats.foreign.choice", "demine.cli.files"} & set(sys.modules)
assert demine.run(["a.avf", "--export", "x.evf"]) == demine.run(["--stats", "x.evf"]) == 0
assert "PySide6" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
