"""Damaged, foreign, newer and unwritable files."""

import os
import re
import subprocess
import sys

import platformdirs
import pytest
from boards import classic
from player import RIGHT, texts

from demine.engine import Status

FIELD = (".*.*.", ".....")


@pytest.fixture
def stored(launch, home):
    """A home with preferences, a game in the history, a slot and an autosave."""
    player = launch(classic(*FIELD))
    player.choose("theme-dark")
    player.window.settings.change(player="Zoë", beep=True)
    player.clear_the_board()
    player.controller.start(classic(*FIELD))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    player.keys("Ctrl+S")
    player.window.close()
    [autosave] = (home / "autosave").glob("*.ini")
    return {
        "preferences": home / "demine.ini",
        "autosave": autosave,
        "slot": home / "slot.demine",
        "history": home / "history.sqlite",
    }


def use_everything(player):
    """Load, win, change a preference and save. Return all that the strip said meanwhile."""
    said = [player.strip()]
    for step in (
        lambda: player.keys("Ctrl+L"),
        lambda: player.controller.start(classic(*FIELD)),
        lambda: (player.click((0, 0)), player.keys("Ctrl+S")),
        player.clear_the_board,
        lambda: player.choose("theme-light"),
    ):
        step()
        said.append(player.strip())
    assert player.game.status is Status.WON
    player.window.close()
    return " ".join(said)


DAMAGE = {
    "cut": lambda data: data[: len(data) // 2],
    "foreign": lambda data: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "nested": lambda data: b"[General]\nversion=1\nlives=" + b"[" * 100_000 + b"\n",
}


@pytest.mark.parametrize("name", ["preferences", "autosave", "slot"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(stored, launch, name, damage):
    file = stored[name]
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    said = use_everything(launch())
    [aside] = file.parent.glob(f"{file.name}.damaged-*")
    assert aside.read_bytes() == damaged
    assert "A file was damaged" in said
    assert aside.name[-20:] in said
    assert launch().stored()[-1] == "won"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_history_is_kept_and_repaired_and_the_player_is_told(stored, launch, damage):
    file = stored["history"]
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    player = launch()
    assert texts(player.open("history"))
    player.dialog().close()
    player.come_back()
    assert "The damaged history was repaired | Games recovered: 1." in use_everything(player)
    [aside] = file.parent.glob(f"{file.name}.damaged-*")
    assert aside.read_bytes() == damaged
    assert launch().stored().count("won") == 2


@pytest.mark.parametrize("name", ["preferences", "autosave", "slot", "history"])
def test_a_newer_file_is_left_as_it_is(stored, launch, name):
    file = stored[name]
    data = re.sub(rb'(\nversion=|"version": )1', rb"\g<1>99", file.read_bytes())
    file.write_bytes(newer := data[:63] + b"\77" + data[64:] if name == "history" else data)
    assert "A file is from a newer demine" in use_everything(launch())
    assert (file.read_bytes(), list(file.parent.glob("*.damaged-*"))) == (newer, [])


@pytest.mark.parametrize(
    "line",
    ["square_size=huge", "square_size=9999", "lives=true", "board=1,1,1,false", "hits=@Invalid()"],
)
def test_one_wrong_setting_costs_only_itself(stored, launch, line):
    file = stored["preferences"]
    key = line.partition("=")[0]
    kept = [old for old in file.read_text("utf-8").splitlines() if not old.startswith(key)]
    file.write_text("\n".join([*kept, line]), "utf-8")
    player = launch()
    assert "A file was damaged" in player.strip()
    assert (player.window.settings.now.theme, player.view.side) == ("dark", 32)
    player.window.close()
    again = launch()
    assert (again.window.settings.now.player, "damaged" in again.strip()) == ("Zoë", False)


@pytest.mark.parametrize("name", ["preferences", "autosave"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_saved_again_reads_as_before(stored, launch, home, name, encoding):
    lines = stored[name].read_text("utf-8").splitlines()
    text = "".join(f"  {line.replace('=', ' = ', 1)} \r\n" for line in ["; notes", *lines])
    stored[name].write_bytes(text.encode(encoding))
    for _ in range(2):
        player = launch()
        assert (player.window.settings.now.player, player.rows()[0]) == ("Zoë", "1F...")
        player.keys("Ctrl++")
        player.window.close()
    assert list(home.rglob("*.damaged-*")) == []


def test_settings_typed_by_hand_need_no_quotes(launch, home):
    home.mkdir()
    (home / "demine.ini").write_text(
        "[General]\nversion=1\ntheme=dark\nbeep=True\nboard=[9, 9, 10, false]\n"
    )
    player = launch()
    assert (player.window.settings.now.theme, player.game.rules.width) == ("dark", 9)
    assert player.window.settings.now.beep is True


def homeless(monkeypatch, home):
    def refuse(*_, **__):
        raise RuntimeError("Could not determine home directory")

    monkeypatch.delenv("DEMINE_HOME")
    monkeypatch.setattr(platformdirs, "user_config_path", refuse)


def unwritable(monkeypatch, home):
    home.write_text("A file where the folder should be stops even root.")


@pytest.mark.parametrize("obstacle", [homeless, unwritable])
def test_with_nowhere_to_save_the_game_plays_on_and_says_so_once(
    launch, home, monkeypatch, capsys, obstacle
):
    obstacle(monkeypatch, home)
    player = launch(classic(*FIELD))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    assert "demine cannot save" in player.strip()
    game = player.game
    player.keys("F2", "Ctrl+B", "P")
    player.clear_the_board()
    assert (player.game is game, player.strip()[:7]) == (True, "You won")
    assert texts(player.open("history"))
    player.window.close()
    assert capsys.readouterr().err.count("cannot save") == 1


FULL_DISK = """
import resource, signal, sys
from PySide6.QtWidgets import QApplication
from boards import classic
from player import Player
from demine.ui.app.persistence import Persistence

app = QApplication([])
player = Player(Persistence(None).window)
player.window.show()
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # From here on, no file can grow.
player.controller.resume()
player.choose("save")
print(player.strip())
player.clear_the_board()
player.choose("theme-light")
print(player.game.status)
player.choose("new")
player.window.close()
"""


@pytest.mark.skipif(os.name == "nt", reason="It fills the disk with a POSIX limit")
def test_on_a_full_disk_the_game_plays_on_and_what_was_stored_stays(stored, home):
    before = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    path = {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", FULL_DISK], env=os.environ | path, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == ["Not saved | The system says: File too large", "won"], (
        done.stderr
    )
    assert (done.stderr.count("cannot save"), "Traceback" in done.stderr) == (1, False)
    after = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    assert after == before | {stored["autosave"].with_suffix(".unsaved"): b""}
