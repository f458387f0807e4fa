"""No way of learning a game's mines leads to a ranked win of that game."""

import pytest
from boards import mines
from player import RIGHT, button, texts
from PySide6.QtWidgets import QApplication, QLineEdit

from demine.cli import main
from demine.engine import Game, Rules
from demine.engine.ranking import unranked_by
from demine.engine.sharing import board_code, read_board
from demine.formats import native
from demine.formats.files import read_game
from demine.ui.saving.autosave_file import VERSIONS
from demine.ui.settings.ini import IniFile

RULES = Rules(9, 9, 20)


def begin(player):
    player.controller.start(game := Game(RULES, seed=1))
    player.click((4, 4))
    player.click(mines(game)[0], RIGHT)
    return game


@pytest.fixture
def player(launch):
    player = launch()
    begin(player)
    return player


def autosaved(home, game):
    values = IniFile(home / "autosave" / f"{game.record.id}.ini", VERSIONS).read()
    return native.from_data(values["game"])


def wins_ranked(player, game):
    """Finish a game that is paused, and say whether it reached the leaderboard."""
    assert player.game.record.id == game.record.id
    player.keys("P")
    player.clear_the_board()
    assert "won" in player.stored()
    return bool(player.history.leaders(RULES))


def go_back_after_a_restart(player, launch, game):
    player.window.close()
    again = launch()
    for _ in range(3):
        if again.game.record.id != game.record.id:
            again.keys("Ctrl+B")
    return again


@pytest.fixture
def new_process(home, tmp_path, monkeypatch):
    """Move the home folder. Within a process, QSettings remembers what it could not write."""
    return lambda: monkeypatch.setenv("DEMINE_HOME", str(home.rename(tmp_path / "moved")))


def seed_fields(dialog):
    return [field.text() for field in dialog.findChildren(QLineEdit) if field.isReadOnly()]


def test_a_game_that_was_only_left_and_saved_stays_ranked(player, launch):
    game = player.game
    player.keys("Ctrl+S", "F2")
    assert wins_ranked(go_back_after_a_restart(player, launch, game), game)


def paste_the_code(player):
    QApplication.clipboard().setText(board_code(player.game))
    player.keys("Ctrl+V")


def load_after_leaving(player):
    player.keys("Ctrl+S", "F2", "Ctrl+L")


def retry_from_the_history(player):
    player.keys("F2")
    player.click_on(button(player.open("history"), "Retry Board"))
    player.come_back()


AGAIN = {
    "restart": lambda player: player.keys("Ctrl+R"),
    "code": paste_the_code,
    "seed": lambda player: player.controller.start(read_board("1", RULES)),
    "load": lambda player: player.keys("Ctrl+S", "Ctrl+L"),
    "load later": load_after_leaving,
    "retry": retry_from_the_history,
}


@pytest.mark.parametrize("lose", [False, True])
@pytest.mark.parametrize("way", AGAIN)
def test_starting_a_board_again_unranks_its_first_game(player, launch, way, lose):
    game = player.game
    AGAIN[way](player)
    assert player.game.record.id != game.record.id
    if lose:
        player.click((4, 4))
        player.click(mines(game)[1])
    again = go_back_after_a_restart(player, launch, game)
    assert unranked_by(again.game) == ["retry"]
    assert not wins_ranked(again, game)


def test_a_save_opened_from_the_command_line_unranks_the_game_that_it_came_from(
    player, launch, home
):
    game = player.game
    player.keys("Ctrl+S")
    player.window.close()
    (copy := read_game(home / "slot.demine")).adopt()
    assert not wins_ranked(go_back_after_a_restart(launch(copy), launch, game), game)
    assert list(home.glob("autosave/*.retry")) == []


def test_a_save_loaded_in_another_window_unranks_the_game_in_this_one(player, launch):
    player.keys("Ctrl+S", "P")
    launch().keys("Ctrl+L")
    player.come_back()
    assert not wins_ranked(player, player.game)


@pytest.mark.parametrize("aid", ["peek", "hint", "odds", "undo"])
def test_a_game_is_on_the_disk_the_moment_that_it_is_unranked(player, home, aid):
    saved = []
    player.controller.changed.connect(
        lambda: unranked_by(player.game) and saved.append(unranked_by(autosaved(home, player.game)))
    )
    player.persistence.autosaver.save()
    player.choose(aid)
    assert saved[0] == [aid]


@pytest.mark.parametrize("suffix", [".txt", ".evf", ".mbf", ".demine"])
def test_an_export_asks_first_and_unranks_at_once(player, home, tmp_path, suffix):
    assert "makes it unranked" in player.open("save-as").text()
    player.agree_to_unrank()
    assert unranked_by(player.game) == []
    player.pick_file(tmp_path / f"look{suffix}")
    assert unranked_by(autosaved(home, player.game)) == ["peek"]


def test_an_export_that_is_cancelled_or_fails_costs_nothing(player, tmp_path):
    player.click_on(button(player.open("save-as"), "Cancel"))
    assert player.dialog() is None
    player.persistence.files.save_as(tmp_path / "no such folder" / "look.txt")
    assert player.strip().startswith("Cannot save")
    assert unranked_by(player.game) == []


def test_a_game_that_has_ended_is_exported_without_a_question(player):
    player.click(mines(player.game)[1])
    assert player.open("save-as").nameFilters()


def test_the_seed_and_the_code_are_hidden_until_they_are_asked_for(player, home):
    dialog = player.open("seed")
    assert seed_fields(dialog) == ["", ""]
    assert any("showing them makes the game unranked" in text for text in texts(dialog))
    assert unranked_by(player.game) == []
    player.click_on(button(dialog, "Show"))
    assert seed_fields(dialog) == ["1@4,4", board_code(player.game)]
    assert unranked_by(autosaved(home, player.game)) == ["peek"]


def test_so_are_those_of_the_game_that_was_left(player, launch):
    game = player.game
    player.keys("F2")
    player.choose("hint")  # The new game is unranked, so the only secret is the last one's.
    dialog = player.open("seed")
    assert seed_fields(dialog)[2:] == ["", ""]
    player.click_on(button(dialog, "Show"))
    assert seed_fields(dialog)[2] == "1@4,4"
    assert not wins_ranked(go_back_after_a_restart(player, launch, game), game)


def test_the_history_says_what_watching_costs_and_gives_no_seed_away(player):
    player.keys("F2")
    assert "Continue keeps this game ranked. Watching or retrying it makes it unranked." in texts(
        player.open("history")
    )
    assert [entry.seed for entry in player.history.all_entries()] == [""]


def test_a_loss_on_a_full_disk_cannot_be_taken_back_by_starting_again(
    player, launch, full_disk, new_process
):
    game = player.game
    player.persistence.autosaver.save()
    with full_disk():
        player.click(mines(game)[1])
        player.window.close()
    new_process()
    again = launch()
    assert again.window.stage.unranked.text() == "Unranked: the last moves could not be saved"
    assert not wins_ranked(again, game)


def test_nor_by_going_back_to_the_copy_in_the_history(player, launch, full_disk):
    game = player.game
    player.keys("F2")
    with full_disk():
        player.keys("Ctrl+B", "P")
        player.click(mines(game)[1])
        player.keys("F2", "Ctrl+B")
        assert player.game.record.id != game.record.id
        player.window.close()
    assert not wins_ranked(go_back_after_a_restart(launch(), launch, game), game)


def test_a_game_that_is_saved_after_all_stays_ranked(player, launch, full_disk):
    game = player.game
    player.persistence.autosaver.save()
    with full_disk():
        player.click(mines(game)[1], RIGHT)
        player.keys("P")
    player.window.close()
    assert wins_ranked(launch(), game)


def test_a_game_that_was_not_played_while_the_disk_was_full_stays_ranked(player, launch, full_disk):
    player.keys("P")
    with full_disk():
        player.window.close()
    assert wins_ranked(launch(), player.game)


@pytest.mark.parametrize("way", ["take_up", "retry", "give_to_watch"])
def test_asking_for_a_game_that_another_window_has_open_leaves_its_files_alone(
    player, launch, home, way
):
    game = player.game
    player.keys("Ctrl+S", "F2", "Ctrl+B")
    other = launch()
    other.keys("Ctrl+L")
    assert not getattr(other.persistence.past_games, way)(game.record.id)
    other.settle()
    assert (home / "autosave" / f"{game.record.id}.ini").exists()
    player.come_back()
    assert not wins_ranked(player, game)


@pytest.mark.parametrize("look", ["load", "--stats", None])
def test_a_deleted_game_comes_back_ranked_unless_it_was_looked_into_meanwhile(player, home, look):
    game = player.game
    player.keys("Ctrl+S", "F2")
    player.persistence.edits.clear(RULES)
    player.settle()
    if look == "load":
        player.choose(look)
    elif look:
        main([look, str(home / "slot.demine")])
    dialog = player.open("history")
    player.click_on(dialog.undo)
    dialog.close()
    player.come_back()
    player.keys("Ctrl+B")
    assert wins_ranked(player, game) == (look is None)


@pytest.mark.parametrize(
    "flags", [["--stats"], ["--export", "look.txt"], ["--autoplay", "--screenshot", "look.png"]]
)
def test_reading_the_slot_on_the_command_line_unranks_its_game(
    player, home, tmp_path, monkeypatch, flags
):
    player.keys("Ctrl+S", "P")
    monkeypatch.chdir(tmp_path)
    assert main([str(home / "slot.demine"), *flags]) == 0
    player.come_back()
    assert not wins_ranked(player, player.game)
