"""The buttons under the board, the tips, and what a result says."""

import pytest
from boards import blackjack, classic, mines
from player import MIDDLE, RIGHT, button, texts

from demine.engine import Game, Hits, Rules, Status
from demine.engine.record import Aid
from demine.engine.rules import PRESETS
from demine.ui.board.looks import Advice

FIELD = (
    ".*.*.*..",
    "........",
    "*......*",
)


def buttons(player):
    return player.window.play.panel.buttons


def test_the_buttons_do_what_they_say(play):
    player = play(classic(*FIELD))
    assert not buttons(player)["pause"].isEnabled()
    player.click((0, 0))
    player.click_on(buttons(player)["flag-mode"])
    player.click((1, 0))
    assert player.says((1, 0)) == "flagged"
    assert player.strip().startswith("Flag mode is on")
    player.keys("M")
    assert not buttons(player)["flag-mode"].isChecked()
    player.click_on(buttons(player)["pause"])
    assert player.controller.paused
    player.take_step("Resume")
    player.click_on(buttons(player)["hint"])
    assert Aid.HINT in player.game.aids
    assert player.view.hasFocus()


def test_the_tips_teach_a_first_game_and_retire_for_good(launch):
    player = launch(classic(*FIELD), tips_done="")
    assert player.strip() == ""  # This board has no safe start to promise.
    player.choose("new")
    assert player.strip().startswith("Click any square")
    player.controller.start(classic(*FIELD, start=(0, 0)))
    player.click((0, 0))
    assert player.strip().startswith("A number tells you")
    player.click((2, 0))
    player.click((4, 0))
    assert player.strip().startswith("Right-click a square")
    player.click((1, 0), RIGHT)
    assert player.strip().startswith("Once a number has all its flags, click it")
    player.click((0, 0))
    assert player.strip() == ""
    done = player.window.settings.chosen.tips_done.split()
    assert {"open-mouse", "numbers", "flag-mouse", "chord-mouse"} == set(done)


def test_the_tips_follow_the_device_and_the_real_keys_and_are_spoken(play):
    player = play(Game(PRESETS["easy"]), tips_done="", classic_keys={"reveal": ["X"]})
    said = []
    player.window.speech.said.connect(said.append)
    player.keys("Left")
    assert "press X to open" in player.strip()
    assert said == [player.strip()]
    player.click((0, 0), MIDDLE)
    assert player.strip().startswith("Click any square")


def test_blackjack_is_introduced_once_and_then_says_what_a_hit_costs(play):
    player = play(Game(PRESETS["half-deck"]), tips_done="")
    assert "card worth 1 to 10" in player.strip()
    assert player.window.strip.page.picture.isVisible()
    player.take_step("How to play")
    assert player.dialog().tabs.tabText(player.dialog().tabs.currentIndex()) == "Blackjack"
    player.dialog().close()
    player.come_back()
    player.take_step("OK")
    assert player.strip().startswith("Opening a card ends the game.")
    player.choose("hits-any")
    assert player.strip().startswith("Every card that you hit")


def test_the_odds_come_with_their_legend(play):
    player = play(classic(*FIELD))
    player.click((0, 0))
    player.keys("O")
    assert player.window.assistant.legend.isVisible()
    player.keys("O")
    assert not player.window.assistant.legend.isVisible()


def win(player, ms, game=None):
    player.controller.start(game or classic(*FIELD))
    player.click((0, 0))
    player.think(ms)
    player.clear_the_board()
    return player.strip()


def test_a_win_says_first_that_you_won_and_then_how_it_compares(launch):
    player = launch()
    trophy = player.window.strip.page.picture
    for ms, comparison, celebrated in [
        (20_000, "Your first win on this board, and the time to beat!", True),
        (22_970, "2nd best: 2.97 s behind your record.", False),
        (30_000, "3rd best: 10.00 s behind your record.", False),
        (40_000, "4th best: 20.00 s behind your record.", False),
        (20_000, "You matched your record.", False),
        (19_996, "A new record! That is 0.004 s faster than your last one.", True),
        *[(19_000 + ms, None, None) for ms in range(4)],
        (50_000, "That is 31.00 s behind your record.", False),
    ]:
        said = win(player, ms)
        if comparison:
            assert said == f"You won in {ms / 1000:.2f} s | {comparison}"
            assert trophy.isVisible() == celebrated


def test_an_unranked_win_is_not_compared(launch):
    player = launch()
    win(player, 9000)
    assert "unranked" in win(player, 1000, classic(*FIELD).again())


def test_a_blackjack_win_gives_its_rating(launch):
    said = win(launch(), 1000, blackjack(".5.5."))
    assert said.endswith("Your first win on this board, with a rating of 0.75!")


def test_a_name_is_asked_for_only_on_request_and_only_until_there_is_one(launch):
    player = launch()
    win(player, 2000)
    field = player.window.strip.page.name
    assert not field.isVisible()
    player.take_step("Add name")
    assert field.hasFocus()
    assert field.accessibleName() == texts(player.window.strip)[0] == "Your name"
    player.keys("R", "Return")
    assert player.strip().startswith("You won in 2.00 s")
    win(player, 1000)
    with pytest.raises(StopIteration):
        button(player.window.strip, "Add name")


def test_a_loss_ticks_the_safe_square_that_it_speaks_of_until_it_is_undone(play):
    player = play(classic("..*..*.*"))
    for square in [(0, 0), (3, 0), (7, 0)]:
        player.click(square)
    assert "The ticked square was safe." in player.strip()

    def ticked():
        return [x for x in range(8) if player.window.board.look((x, 0)).advice is Advice.SAFE]

    assert ticked() == [4]
    player.choose("undo")
    assert ticked() == []


def test_a_lost_life_is_said_with_its_reason_and_gives_nothing_away(play):
    player = play(classic("..*..*.*", lives=1))
    for square in [(0, 0), (3, 0), (7, 0)]:
        player.click(square)
    assert player.strip().startswith("You lost a life: 1 left | The chance of a mine was")
    assert "ticked" not in player.strip()
    assert texts(player.window.header.budget) == ["1", "Lives"]
    player.click((2, 0), RIGHT)
    assert player.strip() == ""


def test_no_points_are_shown_where_no_hit_is_allowed(play):
    assert not play(blackjack(".5.", hits=Hits.NONE)).window.header.budget.isVisible()


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize("way", ["click", "Space"])
def test_one_click_or_key_leads_from_a_blast_to_the_next_board_if_that_is_chosen(play, on, way):
    player = play(Game(Rules(9, 9, 20), seed=1), quick_restart=on)
    player.click((4, 4))
    player.click(mines(player.game)[0])
    for ms, status in ((100, Status.LOST), (400, Status.READY if on else Status.LOST)):
        player.think(ms)
        player.click((8, 8)) if way == "click" else player.keys(way)
        assert player.game.status is status


def test_switching_automatic_flags_on_applies_to_an_untouched_board(play):
    player = play()
    player.window.settings.change(auto_flag=True)
    assert player.game.rules.auto_flag


def test_the_name_of_the_game_leaves_the_lives_to_the_header(play):
    player = play(Game(Rules(9, 9, 10, lives=1, fair=True)))
    assert buttons(player)["choose"].text() == "Easy · Fair"
