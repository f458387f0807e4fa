import re
import sys
from datetime import datetime
from pathlib import Path

import pytest
from boards import classic
from player import button
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.formats import write
from demine.formats.native import LAST_DATE
from demine.ui.saving.game_files import suggested_name


def ask(player, command):
    if command == "export":
        button(player.open("history"), "Export as CSV…").click()
    else:
        player.choose(command)
    return player.agree_to_unrank()


def folder_of(dialog):
    return Path(dialog.directory().path())


@pytest.mark.parametrize("command", ["open", "save-as", "export"])
def test_a_dialog_starts_in_documents_and_in_the_next_run_where_it_ended(
    launch, documents, tmp_path, command
):
    documents.mkdir()
    (boards := tmp_path / "Bretter 雷").mkdir()
    write(classic("*.").record, boards / "a.mbf")
    player = launch()
    assert folder_of(ask(player, command)) == documents
    player.pick_file(boards / ("a.mbf" if command == "open" else "b"))
    player.window.close()
    assert folder_of(ask(launch(), command)) == boards


def test_a_folder_that_is_gone_gives_way_to_documents(launch, documents, tmp_path):
    documents.mkdir()
    assert folder_of(ask(launch(folder=str(tmp_path / "gone")), "open")) == documents


@pytest.mark.parametrize("language", ["en", "ar"])
def test_save_as_suggests_the_board_the_time_and_the_date(launch, documents, language):
    documents.mkdir()
    game = classic("*.*", "...")
    for ms, square in [(0, (1, 0)), (1, (0, 1)), (2, (1, 1)), (41_230, (2, 1))]:
        game.reveal(*square, ms=ms)
    game.record.date = int(datetime(2024, 3, 9, 23, 30).timestamp())
    player = launch(game, language=language)
    ask(player, "save-as").accept()
    assert [file.name for file in documents.iterdir()] == ["3x2x2_41.230s_2024-03-09.demine"]


@pytest.mark.parametrize("date", [None, 0, LAST_DATE])
def test_a_suggested_name_is_valid_on_every_system(date):
    for preset, rules in PRESETS.items():
        game = Game(rules)
        game.record.date = date
        assert re.fullmatch(preset + r"_0\.000s_[0-9-]*", suggested_name(game))


@pytest.mark.skipif(sys.platform != "linux", reason="Qt keeps these settings in no file there")
@pytest.mark.parametrize("ends", ["by itself", "with its parent"])
def test_a_dialog_writes_no_settings_of_qt_and_moves_none_of_a_host(launch, ends):
    host = Path(QSettings("host", "program").fileName())
    player = launch()
    dialog = ask(player, "export")
    assert Path(QSettings("host", "program").fileName()) == host
    (dialog if ends == "by itself" else dialog.parentWidget().window()).close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not (host.parent.parent / "QtProject.conf").exists()
    player.window.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert Path(QSettings("host", "program").fileName()) == host
