import pytest
from boards import blackjack, board_of, classic, mines, recorded_games
from player import LEFT, MIDDLE, PLAIN, RIGHT, SHIFT, button, texts
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Hits, Rules, Status, cells
from demine.engine.record import Aid
from demine.engine.rules import PRESETS
from demine.ui.board.looks import Look, Shape
from demine.ui.board.tiles import draw_tile
from demine.ui.panels.stage import SMALLEST_CARD
from demine.ui.style.themes import LIGHT

CARDS = (
    "7...T",
    ".....",
    "3.T.5",
)
SEVEN = (0, 0)


def budget(player):
    return texts(player.window.header.budget)


def test_a_lives_game_survives_its_mines_and_is_won(play):
    player = play(classic("*..*", "...*", lives=2))
    assert budget(player) == ["3", "Lives"]
    player.click((0, 0))
    assert (budget(player)[0], player.says((0, 0))) == ("2", "mine that was hit")
    assert player.window.header.mines.value.text() == "2"
    player.click((0, 1))
    player.click((0, 1))
    assert player.rows() == ["*1..", "11.."]
    player.clear_the_board()
    assert player.game.status is Status.WON


def test_a_lives_game_is_lost_on_the_mine_after_the_last_life(play):
    player = play(classic("*..*", "...*", lives=1))
    player.click((0, 0))
    assert player.window.header.face.mood == "worried"
    player.click((3, 0))
    assert (player.game.status, budget(player)[0]) == (Status.LOST, "0")
    assert (player.says((0, 0)), player.says((3, 0))) == (
        "mine that was hit",
        "mine that ended the game",
    )


def test_lives_apply_at_once_to_an_untouched_board_and_outlast_blackjack(play):
    player = play()
    player.choose("lives-3")
    assert player.game.rules == Rules(10, 10, 12, lives=3)
    assert not player.action("hits-any").isEnabled()
    player.choose("half-deck")
    assert not player.action("lives-3").isEnabled()
    player.choose("easy")
    assert player.game.rules == Rules(9, 9, 10, lives=3)


def test_a_new_hit_policy_waits_for_the_next_game_and_says_so(play):
    player = play(blackjack(*CARDS))
    player.click((1, 1))
    player.choose("hits-none")
    assert player.game.rules.hits is Hits.GUESSES
    assert player.strip() == "From the next game on | 5 × 3, 5 cards · No hits allowed"
    player.click(SEVEN, MIDDLE)
    assert (player.game.status, player.window.strip.message) == (Status.PLAYING, None)
    player.keys("Ctrl+R")
    assert player.game.rules.hits is Hits.GUESSES
    player.keys("F2")
    assert player.game.rules.hits is Hits.NONE


@pytest.mark.parametrize("hits", Hits)
def test_each_hit_policy_is_played_to_a_win(play, hits):
    player = play(Game(Rules(12, 12, 26, blackjack=True, hits=hits), seed=2))
    player.click((5, 5))
    if hits is not Hits.NONE:
        player.click(mines(player.game)[0], MIDDLE if hits is Hits.GUESSES else LEFT)
        assert player.game.position.damage > 0
    player.clear_the_board()
    assert player.strip().startswith("You won")


@pytest.mark.parametrize(
    ("hits", "way", "squares", "title"),
    [
        (Hits.NONE, MIDDLE, [SEVEN], "You opened a card"),
        (Hits.GUESSES, LEFT, [SEVEN], "You opened a card"),
        (
            Hits.GUESSES,
            MIDDLE,
            [SEVEN, (4, 0), (4, 2)],
            "You went over 21",
        ),
        (
            Hits.ANY,
            LEFT,
            [SEVEN, (4, 0), (2, 2)],
            "You went over 21",
        ),
    ],
)
def test_each_hit_policy_is_played_to_a_loss(play, hits, way, squares, title):
    player = play(blackjack(*CARDS, hits=hits))
    for square in squares:
        assert not player.game.status.over
        player.click(square, way)
    assert player.strip().startswith(title)
    assert ("whatever your points" in player.strip()) == ((hits, way) == (Hits.GUESSES, LEFT))
    assert player.says(squares[-1]).endswith("that ended the game")


def test_the_face_warns_from_seventeen_points(play):
    player = play(blackjack("T61.", "...."))
    for x, points, mood in [(0, "10/21", "calm"), (1, "16/21", "calm"), (2, "17/21", "worried")]:
        player.click((x, 0), LEFT, SHIFT)
        assert (budget(player), player.window.header.face.mood) == ([points, "Points"], mood)


def test_the_flag_key_counts_up_and_shift_with_a_right_click_down(play):
    player = play(blackjack(*CARDS))
    for modifier, state in [(SHIFT, 10), (SHIFT, 9), (PLAIN, 10), (PLAIN, 0), (PLAIN, 1)]:
        player.click(SEVEN, RIGHT, SHIFT) if modifier is SHIFT else player.keys("F")
        assert player.game.position.cell(*SEVEN) == cells.FLAG + state


def test_every_key_for_a_value_sets_it_and_then_clears_it(play):
    player = play(blackjack(*CARDS))
    game = player.game
    player.move(SEVEN)
    keys = dict(zip("1234567890", range(1, 11), strict=True))
    keys |= {f"Num+{digit}": value for digit, value in keys.items()}
    keys |= dict(zip("QWEASDZXC", [4, 5, 6, 7, 8, 9, 10, 10, 10], strict=True))
    for key, value in keys.items():
        player.keys(key)
        assert player.says(SEVEN) == f"flagged as {value}", key
        player.keys(key)
        assert player.says(SEVEN) == "covered", key
    player.keys("R")  # It lies beside the cards, so it must not throw the game away.
    assert player.game is game


def test_the_picker_flags_and_guesses(play):
    player = play(blackjack(*CARDS))
    player.keys("M")
    for choice, state in [("3", "flagged as 3"), ("Clear", "covered"), ("7", "flagged as 7")]:
        player.click(SEVEN)
        player.click_on(button(QApplication.activePopupWidget(), choice))
        assert player.says(SEVEN) == state
    player.click(SEVEN)
    player.click_on(button(QApplication.activePopupWidget(), "Guess"))
    assert (player.says(SEVEN), QApplication.activePopupWidget()) == ("confirmed card 7", None)


def test_the_picker_works_by_keyboard_and_escape_picks_nothing(play):
    player = play(blackjack(*CARDS))
    player.keys("M", "Space")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Escape)
    assert player.game.record.log == []
    player.keys("Space")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(QApplication.activePopupWidget().focusWidget(), key)
    assert player.says((2, 1)) == "flagged as 2"
    player.keys("Space")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_W)
    assert player.says((2, 1)) == "flagged as 5"


def test_wrong_flags_show_only_at_the_end(play):
    player = play(blackjack(*CARDS))
    for square, keys in [(SEVEN, "4"), ((1, 0), "4"), ((0, 2), "3G"), ((1, 1), "G"), ((4, 2), "G")]:
        player.move(square)
        player.keys(*keys)
    squares = [SEVEN, (1, 0), (0, 2), (1, 1), (4, 2), (4, 0)]
    lasting = ["confirmed card 3", "20, a safe guess", "card 5 that was hit"]
    assert [player.says(s) for s in squares] == [*["flagged as 4"] * 2, *lasting, "covered"]
    assert player.picture(SEVEN) == player.picture((1, 0))
    player.move((3, 0))
    player.keys("1", "G")
    assert player.strip().startswith("There was no card under that flag")
    ends = ["card 7, wrongly flagged as 4", "wrong flag", *lasting, "card 10"]
    assert [player.says(square) for square in squares] == ends
    assert player.says((3, 0)) == "wrong flag, where a guess ended the game"


def test_a_win_shows_every_cards_true_value(play):
    player = play(blackjack("7.3"))
    player.drag_to_value(SEVEN, "1")
    player.click((1, 0))
    assert [player.says((x, 0)) for x in (0, 2)] == ["card 7, wrongly flagged as 1", "flagged as 3"]


def test_the_card_sums_follow_the_pointer_and_the_cursor(play):
    player = play(blackjack(*CARDS))
    player.click((1, 1))
    player.click((0, 2), MIDDLE)
    player.move(SEVEN)
    player.keys("7", "Down", "Right")
    assert player.strip() == "Needs 20 · has 10 · 10 still to find"
    for square in [(2, 2), (1, 0)]:
        player.move(square)
        player.keys("0")
    player.move((1, 1))
    assert player.strip() == "Needs 20 · has 30 · 10 too many"
    player.choose("clue-sums")
    assert player.strip() == ""


def test_the_tracker_counts_each_value_and_warns_of_too_many(play):
    player = play(blackjack(*CARDS))
    tracker = player.window.play.panel.tracker
    for square, key in [((4, 0), "G"), ((1, 0), "7"), (SEVEN, "7")]:
        player.move(square)
        player.keys(key)
    assert (tracker.counts[10], tracker.counts[7], tracker.counts[1]) == ((1, 2), (2, 1), (0, 0))
    assert (
        "Cards worth 7: 2 flagged or open, but the deck has only 1"
        in tracker.accessibleDescription()
    )
    player.choose("tracker")
    assert not tracker.isVisible()


def test_the_record_remembers_the_aids_that_were_on_during_the_game(play):
    player = play(blackjack(*CARDS))
    player.choose("tracker")
    player.click((1, 1))
    assert player.game.aids == [Aid.CLUE_SUMS]
    player.choose("tracker")
    player.choose("tracker")
    assert Game.from_record(player.game.record).aids == [Aid.CLUE_SUMS, Aid.TRACKER]
    assert player.window.stage.unranked.text() == ""


def test_cards_never_get_too_small_for_two_digits(play):
    player = play(Game(PRESETS["medium"]), square_size=16, room=QSize(1000, 1000))
    player.choose("full-deck")
    assert player.view.side == SMALLEST_CARD
    image = draw_tile(Look(Shape.OPEN, 80, cards=True), LIGHT, *[SMALLEST_CARD] * 2).toImage()
    span = range(SMALLEST_CARD)
    inked = [(x, y) for x in span for y in span if image.pixelColor(x, y).lightness() < 190]
    assert len({y for _, y in inked}) >= 9
    assert {x for x, _ in inked} <= set(span[1:-1])


@pytest.mark.parametrize(
    "recorded", recorded_games(lambda game: game["id"].endswith(("-01", "-05")))
)
def test_another_programs_games_come_out_the_same_through_clicks_and_keys(play, recorded):
    player = play(board_of(recorded), room=QSize(1400, 900), left_chords=False)
    for number, (kind, x, y, value, status, opened, damage) in enumerate(recorded["steps"]):
        square, cell = (x, y), player.game.position.cell(x, y)
        player.move(square)
        if kind == "flag" and value != cells.flag(cell):
            player.keys(str((value or cells.flag(cell)) % 10))
        elif kind == "guess":
            player.click(square, MIDDLE) if number % 2 and cells.is_covered(cell) else player.keys(
                "G"
            )
        elif kind == "chord":
            for act, buttons in ((player.press, (LEFT, RIGHT)), (player.release, (RIGHT, LEFT))):
                for each in buttons:
                    act(each, square)
        elif kind == "reveal":
            player.click(square)
        assert player.game.status == status, number
        if status != "lost":
            assert (player.game.position.opened, player.game.position.damage) == (opened, damage)


def test_the_menu_has_the_aids_of_blackjack_only_in_blackjack(play):
    player = play()
    assert not player.action("tracker").isVisible()
    player.choose("half-deck")
    assert player.action("tracker").isVisible()
    assert player.action("tracker").isEnabled()
    player.choose("easy")
    assert not player.action("tracker").isVisible()
