import threading

import pytest
from boards import blackjack, classic, mines
from player import RIGHT, Player
from PySide6.QtWidgets import QApplication

import demine.solver
from demine.engine import Game, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid, Origin
from demine.engine.rules import PRESETS
from demine.ui.board.looks import Risk

FIELD = (
    "..*.",
    "....",
    "...*",
)
COIN_TOSS = ("..*", "...")


@pytest.fixture
def player(play):
    player = play(classic(*FIELD))
    player.click((0, 0))
    return player


@pytest.fixture
def settle(qtbot):
    def wait(player):
        assistant = player.window.assistant
        tasks = (assistant.hints, assistant.odds, assistant.dealer)
        qtbot.waitUntil(
            lambda: not (assistant.autoplay.on or any(task.worker.busy for task in tasks))
        )
        return player.strip()

    return wait


class Slow:
    """Holds a function of the solver back until it is let go or cancelled."""

    def __init__(self, monkeypatch, name):
        self.go, self.cancelled = threading.Event(), threading.Event()
        real = getattr(demine.solver, name)

        def held_back(*arguments, pulse, **options):
            assert threading.current_thread() is not threading.main_thread()
            try:
                while not self.go.wait(0.001):
                    pulse()
            except Exception:
                self.cancelled.set()
                raise
            return real(*arguments, **options)

        monkeypatch.setattr(demine.solver, name, held_back)
        monkeypatch.setattr(Player, "patient", False)


def test_with_nothing_certain_a_hint_gives_the_best_guess_and_its_odds(play, settle):
    player = play(classic(*COIN_TOSS))
    player.click((0, 0))
    player.keys("I")
    assert settle(player) == (
        "You have to guess | The marked square is your best guess. Its chance of a mine is 50%."
    )


def test_a_hint_says_so_if_the_best_guess_is_not_the_safest(play, settle):
    player = play(classic("..*.*.", "..*...", "..*...", "*.*..."))
    player.click((0, 0))
    player.keys("I")
    assert settle(player).endswith("though its risk is 50% and the lowest is 8%.")


def test_blackjack_has_hints_and_says_why_it_has_no_odds(play, settle):
    player = play(blackjack(".7..3"))
    player.click((0, 0))
    player.keys("I", "I")
    assert "The marked card is worth 7." in settle(player)
    player.keys("O")
    assert player.strip().startswith(
        "Blackjack has no odds | The cards can add up in too many ways"
    )
    assert (player.action("odds").isEnabled(), Aid.ODDS in player.game.aids) == (False, False)


def test_the_odds_follow_each_move_and_go_off_with_the_game(play, settle):
    player = play(classic(".*...", ".....", "....*"))
    player.click((0, 0))
    covered = player.picture((1, 0))
    player.keys("O")
    settle(player)
    assert (player.says((1, 0)), unranked_by(player.game)) == ("covered, a risk of 33%", [Aid.ODDS])
    assert player.picture((1, 0)) != covered
    player.click((0, 1))
    player.click((1, 1))
    settle(player)
    assert (player.says((1, 0)), player.says((0, 2))) == (
        "covered, a risk of 100%",
        "covered, a risk of 0%",
    )
    player.keys("P")
    assert player.says((1, 0)) == "hidden while paused"
    player.keys("F2")
    assert (player.says((1, 0)), player.action("odds").isChecked()) == ("covered", False)


def test_only_a_certainty_reads_as_one():
    risks = [Risk.of(chance, exact=False)[:2] for chance in (0.0, 0.001, 0.999, 1.0)]
    assert risks == [(0, True), (1, False), (99, False), (100, True)]


def test_slow_work_shows_progress_and_the_next_move_cancels_it(player, qtbot, monkeypatch):
    slow = Slow(monkeypatch, "hint")
    player.keys("I")
    qtbot.waitUntil(lambda: player.strip().startswith("Thinking…"))
    assert player.window.strip.page.progress.isVisible()
    player.click((2, 0), RIGHT)
    assert (player.rows()[0], slow.cancelled.wait(10)) == ("01F.", True)
    assert (player.window.strip.message, unranked_by(player.game)) == (None, [])


def test_an_answer_that_comes_too_late_is_never_shown(player, monkeypatch):
    slow = Slow(monkeypatch, "hint")
    player.keys("I")
    worker = player.window.assistant.hints.worker
    slow.go.set()
    worker._threads[-1].join()  # The answer now waits in Qt's queue.
    player.controller.undo()
    QApplication.processEvents()
    assert (player.window.strip.message, Aid.HINT in player.game.aids) == (None, False)


def test_old_odds_are_not_shown_while_new_ones_are_worked_out(player, settle, monkeypatch, qtbot):
    player.keys("O")
    settle(player)
    slow = Slow(monkeypatch, "odds")
    player.click((3, 0))
    qtbot.waitUntil(lambda: player.says((3, 2)) == "covered")
    slow.go.set()
    settle(player)
    assert "risk" in player.says((3, 2))


@pytest.mark.parametrize("way", ["Cancel", "F2", "Esc", "about", "quit"])
def test_a_long_deal_can_be_cancelled(play, qtbot, monkeypatch, way):
    slow = Slow(monkeypatch, "deal_without_guessing")
    player = play(Game(Rules(9, 9, 10, no_guess=True)))
    player.click((4, 4))
    qtbot.waitUntil(lambda: player.strip().startswith("Making a No Guessing board…"))
    {"Cancel": player.take_step, "F2": player.keys, "Esc": player.keys}.get(way, player.choose)(way)
    assert (slow.cancelled.wait(10), player.game.layout) == (True, None)


def test_a_board_without_guesses_is_dealt_at_the_click_and_has_its_own_table(launch, settle):
    player = launch()
    player.choose("no-guess")
    player.click((0, 0), RIGHT)
    player.click((7, 2))
    settle(player)
    game = player.game
    assert (game.rules.no_guess, game.start, game.position.flags) == (True, (7, 2), 1)
    assert game.layout == demine.solver.deal_without_guessing(game.rules, (7, 2), game.record.seed)
    if (0, 0) not in mines(game):
        player.click((0, 0), RIGHT)
    player.clear_the_board()
    assert player.stored() == ["won"]
    assert player.open("leaderboard").filters.variants.currentText() == "No Guessing"
    assert player.history.leaders(PRESETS["standard"]) == []


def test_where_none_exists_an_ordinary_board_is_offered_and_called_that(play, settle):
    player = play(Game(Rules(2, 2, 1, no_guess=True)))
    player.click((0, 0))
    assert settle(player).startswith("A No Guessing board was not found")
    assert player.game.layout is None
    player.take_step("Play an ordinary board")
    assert (player.game.rules, player.game.position.opened) == (Rules(2, 2, 1), 1)
    player.keys("F2")
    assert player.game.rules.no_guess


def test_autoplay_wins_a_board_without_guesses_and_is_in_no_statistics(launch, settle):
    player = launch(Game(Rules(9, 9, 14, no_guess=True), seed=2))
    player.window.assistant.autoplay.start(interval_ms=0)
    assert settle(player).startswith("Autoplay won")
    assert (player.game.record.origin, unranked_by(player.game)) == (
        Origin.AUTOPLAY,
        [Aid.AUTOPLAY],
    )
    assert player.open("statistics").page.empty.isVisible()


def test_autoplay_takes_off_a_wrong_flag_and_plays_blackjack_too(play, settle):
    player = play(blackjack("....7"))
    player.move((1, 0))
    player.keys("F")
    player.click((0, 0))
    player.choose("autoplay")
    assert settle(player).startswith("You won")


@pytest.mark.parametrize("way", ["click", "Space", "R", "pause"])
def test_any_input_stops_autoplay_and_makes_no_move(play, qtbot, way):
    player = play(Game(Rules(16, 16, 45, no_guess=True), seed=1))
    game = player.game
    player.choose("autoplay")
    qtbot.waitUntil(lambda: len(game.record.log) > 3)
    assert player.strip() == "Autoplay | Click or press any key to stop it."
    if way == "click":
        player.double_click(player.point(mines(game)[0]))
    else:
        player.controller.pause() if way == "pause" else player.keys(way)
    assert (player.action("autoplay").isChecked(), player.game is game) == (False, True)
    assert (game.status, player.window.assistant.autoplay._timer.isActive()) == (
        Status.PLAYING,
        False,
    )


@pytest.mark.parametrize(
    ("start", "said"),
    [
        ((3, 0), "The first square that you open is always safe."),
        (None, "Its chance of a mine is 17%."),
    ],
)
def test_a_first_hint_promises_safety_only_where_the_rules_do(play, settle, start, said):
    player = play(classic(*FIELD, start=start))
    player.keys("I")
    assert settle(player).endswith(said)
    assert start in (None, player.view.cursor_square)


def test_there_are_no_odds_while_the_first_click_is_safe(play, settle):
    player = play(Game(Rules(9, 9, 30), seed=1))
    player.keys("O")
    assert player.says((0, 0)) == "covered"
    player.click((4, 4))
    settle(player)
    assert "risk" in player.says((0, 0))


def test_work_under_way_follows_a_change_of_language(player, qtbot, monkeypatch):
    Slow(monkeypatch, "hint")
    player.keys("I")
    qtbot.waitUntil(lambda: player.strip().startswith("Thinking…"))
    player.choose("language-de")
    assert player.window.strip.message.main.text == "Abbrechen"


def test_a_flag_too_large_for_its_clue_is_wrong_wherever_the_card_is(play, settle):
    player = play(blackjack("..", ".3"))
    player.click((0, 0))
    player.move((1, 0))
    player.keys("0", "I", "I")
    assert "The marked flag has the wrong value. Otherwise the outlined number" in settle(player)
    assert player.says((1, 0)) == "flagged as 10, a wrong answer"
    player.take_step("Remove the flag")
    assert player.says((1, 0)) == "covered"


def test_autoplay_that_is_started_just_after_a_sleep_can_be_stopped(play):
    player = play(Game(Rules(30, 16, 99), seed=1))
    player.click((3, 3))
    player.now += 60_000
    player.choose("autoplay")
    assert (player.window.assistant.autoplay.on, player.controller.paused) == (True, False)
    player.keys("Y")
    assert player.strip() == ""


def test_a_game_that_autoplay_never_began_is_the_player_s(play, monkeypatch):
    Slow(monkeypatch, "deal_without_guessing")
    player = play(Game(Rules(9, 9, 14, no_guess=True)))
    player.choose("autoplay")
    player.keys("Esc")
    assert (player.game.begun, player.game.record.origin) == (False, Origin.PLAYED)
