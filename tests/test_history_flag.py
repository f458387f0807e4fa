import codecs
import csv
import os
import shutil
import subprocess
import sys

import pytest
from storage.histories import (
    FIRST_RELEASE,
    PAGE,
    files,
    fill,
    first_version,
    overwrite,
    played,
    sql,
)

import demine
from demine.storage.history import History
from demine.storage.history.export import COLUMNS, export_csv

COMMAND = [sys.executable, "-m", "demine", "--history"]


@pytest.fixture
def history(home):
    return History(home / "history.sqlite")


@pytest.fixture
def old_home(home):
    shutil.copytree(FIRST_RELEASE / "home", home)
    return len((FIRST_RELEASE / "export.csv").read_bytes().splitlines())


def test_it_prints_the_export_in_utf_8_without_qt(history, tmp_path):
    history.store(played("won", player='Zoë "💣", ليلى'))
    env = os.environ | {"PYTHONIOENCODING": "cp437", "PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(COMMAND, env=env, capture_output=True, check=True)
    export_csv(history.all_entries(), tmp_path / "export.csv")
    assert codecs.BOM_UTF8 + done.stdout == (tmp_path / "export.csv").read_bytes()
    assert b"sqlite3" in done.stderr
    assert b"PySide6" not in done.stderr


def test_with_no_history_it_prints_the_header_and_makes_nothing(home, capsys):
    assert demine.run(["--history"]) == 0
    assert capsys.readouterr().out == ",".join(COLUMNS) + "\r\n"
    assert not home.exists()


def test_it_migrates_and_tells_of_a_repair_once(old_home, history, capsys):
    overwrite(history.path, 0, bytes(PAGE))
    assert demine.run(["--history"]) == 0
    first = capsys.readouterr()
    assert len(first.out.splitlines()) == old_home
    assert f"{old_home - 1} games were kept" in first.err
    assert demine.run(["--history"]) == 0
    assert capsys.readouterr() == (first.out, "")


@pytest.mark.parametrize("damaged", [False, True])
def test_where_nothing_can_be_written_it_works_on_a_copy(old_home, home, history, capsys, damaged):
    history.path.with_suffix(".lock").mkdir()  # Unlike a read-only folder, it stops even root.
    if damaged:
        overwrite(history.path, 0, bytes(PAGE))
    before = files(home)
    assert demine.run(["--history"]) == 0
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == old_home
    assert ("temporary copy" in err) == damaged
    assert files(home) == before


@pytest.mark.parametrize("read_only", [False, True])
def test_the_first_releases_games_have_the_new_figures(old_home, history, capsys, read_only):
    if read_only:
        history.path.with_suffix(".lock").mkdir()
    assert demine.run(["--history"]) == 0
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert {row["origin"] for row in rows} >= {"played"}
    for row in rows:
        at_stake = row["outcome"] == "unfinished" and row["ranked"] == "1"
        has_classic_figures = row["blackjack"] == "0" and not at_stake
        assert bool(row["zini"]) == has_classic_figures
        assert bool(row["luck"]) == has_classic_figures
        assert bool(row["verdict"]) == (row["outcome"] == "lost")
        assert row["no_flag"] in ("0", "1")


def test_a_newer_history_is_refused(history, capsys):
    fill(history, 0, 1)
    sql(history.path, "PRAGMA user_version = 99")
    assert demine.run(["--history"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert "newer version" in err


@pytest.mark.parametrize("other", ["--expert", "--stats", "--lives=0", "--export=a", "games.csv"])
def test_it_refuses_other_arguments(other, capsys):
    assert demine.run(["--history", other]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert "--history" in err


def test_it_is_quiet_when_the_pipe_closes(history):
    first_version(history.path, [(played("won"), now) for now in range(200)])
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(COMMAND, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""
