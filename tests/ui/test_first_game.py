import pytest
from boards import mines, safe_squares
from player import LEFT, RIGHT

from demine.engine import Game, Rules, Status

START, MINE, SAFE = (1, 1), (3, 2), (4, 2)


@pytest.fixture
def guided(play):
    def start(game=None, **preferences):
        player = play(game, **preferences)
        player.choose("first-game")
        return player

    return start


def board(player):
    return player.window.modes.current.shown


def do_the_four_moves(player):
    player.click(START)
    player.click(MINE, RIGHT)
    player.click(SAFE)
    player.click(SAFE)


def finish(player):
    for square in safe_squares(board(player)):
        if board(player).position.clue(*square) is None:
            player.click(square)


def test_the_mouse_goes_through_it_and_on_to_a_real_game(guided):
    player = guided()
    assert "Click the marked square." in player.strip()
    player.click(START)
    assert "Right-click the marked square." in player.strip()
    assert player.says((2, 1)) == "1, outlined by the hint"
    player.click(MINE, RIGHT)
    player.click(SAFE)
    assert "Click the outlined number." in player.strip()
    player.click(SAFE)
    assert "Now finish the board" in player.strip()
    finish(player)
    assert "You cleared the board" in player.strip()

    player.take_step("Play a real game")

    assert board(player) is player.game
    assert player.window.header.face.isVisible()


def test_the_keys_go_through_it_and_the_players_own_are_named(guided):
    player = guided(classic_keys={"flag": ["X"]})
    player.walk_to(START)
    assert "Press Space" in player.strip()
    player.keys("Space")
    assert "Press X" in player.strip()
    player.walk_to(MINE)
    player.keys("X")
    player.walk_to(SAFE)
    player.keys("Space", "Space")

    for _ in range(20):
        if board(player).status is Status.WON:
            break
        player.keys("I")
        every = [(x, y) for x in range(7) for y in range(6)]
        marked = next(square for square in every if "play here" in player.says(square))
        player.walk_to(marked)
        player.keys("X" if "Flag a mine" in player.strip() else "Space")

    assert board(player).status is Status.WON


def test_swapped_buttons_are_named_as_they_are(guided):
    player = guided(swap_buttons=True)
    assert "Right-click the marked square." in player.strip()
    player.click(START, RIGHT)
    assert "\nClick the marked square." in player.strip()
    player.click(MINE, LEFT)
    player.click(SAFE, RIGHT)
    assert "with both buttons" in player.strip()


def test_a_finger_is_told_to_tap_and_to_hold(guided):
    player = guided()
    player.window.tips.use_device("touch")
    assert "Tap the marked square." in player.strip()
    player.window.controls.input.click(START)
    assert "hold it" in player.strip()


def test_a_move_that_was_not_asked_for_is_turned_back(guided):
    player = guided()
    player.click(START)
    before = board(player).position.copy()

    player.click(SAFE)

    assert board(player).position == before
    assert "Try again" in player.strip()


def test_opening_the_mine_that_is_to_be_flagged_says_what_is_wrong(guided):
    player = guided()
    player.click(START)

    player.click(MINE)

    assert "that one is a mine" in player.strip()
    assert "Right-click the marked square." in player.strip()


def test_no_mine_can_be_opened_and_no_safe_square_flagged(guided):
    player = guided()
    do_the_four_moves(player)
    before = board(player).position.copy()

    for mine in set(mines(board(player))) - {MINE}:
        player.click(mine)
    for safe in safe_squares(board(player)):
        player.click(safe, RIGHT)

    assert board(player).position == before


@pytest.mark.parametrize(
    ("square", "button", "title"),
    [((6, 2), LEFT, "that one is a mine"), ((4, 4), RIGHT, "needs no flag")],
)
def test_a_wrong_move_is_explained_on_its_own_square(guided, square, button, title):
    player = guided()
    do_the_four_moves(player)
    player.click((6, 3))

    player.click(square, button)

    assert title in player.strip()
    assert "play here" in player.says(square)


def test_a_wrong_move_that_no_number_explains_leads_to_an_easier_square(guided):
    player = guided()
    do_the_four_moves(player)

    player.click((3, 5))

    assert "Try an easier square first" in player.strip()
    assert "play here" in player.says((3, 4))


def test_a_second_click_on_hint_does_not_skip_the_game(guided):
    player = guided()
    do_the_four_moves(player)
    first_link = player.window.strip.page.links[0]

    player.click_on(first_link)
    player.click_on(first_link)

    assert "Open a safe square" in player.strip()


def test_a_screen_reader_hears_the_task_and_its_square(guided):
    player = guided()
    heard = []
    player.window.speech.said.connect(heard.append)

    player.click(START)

    assert "26 squares opened" in heard[0].replace("square(s)", "squares")
    assert "Flag a mine" in heard[1]
    assert "row 3, column 4" in heard[2]


def test_the_game_in_progress_waits_and_gets_its_window_back(play):
    player = play(Game(Rules(16, 16, 40), seed=1))
    player.click((3, 3))
    size, side = player.window.size(), player.view.side
    player.choose("first-game")
    assert not player.action("save").isEnabled()
    assert not player.action("peek").isEnabled()

    player.take_step("Skip")

    assert board(player) is player.game
    assert player.controller.paused
    assert player.window.size() == size
    assert player.view.side == side


def test_it_stays_out_of_the_history_and_retires_the_tips(launch):
    player = launch(tips_done="")
    player.choose("first-game")
    do_the_four_moves(player)
    finish(player)
    player.take_step("Play a real game")

    assert player.stored() == []
    assert not player.window.tips.is_due("flag-mouse")


def test_a_screen_reader_hears_what_a_single_square_has_become(guided):
    player = guided()
    player.click(START)
    heard = []
    player.window.speech.said.connect(heard.append)

    player.click(MINE, RIGHT)
    player.click(SAFE)

    assert "flagged, row 3, column 4" in " ".join(heard)
    assert "1, row 3, column 5" in " ".join(heard)
