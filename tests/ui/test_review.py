from threading import Event

import pytest
from boards import classic
from player import LEFT, PLAIN, RIGHT, Player, button
from PySide6.QtCore import QPoint, QSize
from PySide6.QtTest import QTest

from demine.engine.ranking import unranked_by
from demine.solver.review import game_review
from demine.solver.review.verdicts import Judgement, Verdict
from demine.ui.assist.verdicts import headline


def play_out(player, *moves):
    for square, *pressed in moves:
        player.click(square, *pressed)
        player.think(1000)


@pytest.fixture
def reviewed(qtbot):
    def wait(player):
        qtbot.waitUntil(lambda: not player.window.replay.reviewer.worker.busy)
        return player.strip()

    return wait


@pytest.mark.parametrize(
    ("field", "moves", "line", "title"),
    [
        (
            "*. .. ..",
            [[(0, 2)], [(0, 0)]],
            "You had to guess, and no square was safer. The chance of a mine was 50%.",
            "A guess was needed | The chance of a mine was 50%. No square was safer.",
        ),
        (
            "*.......*.",
            [[(1, 0)], [(0, 0)]],
            "You had to guess. The chance of a mine was 50% here, and 14% on the safest square.",
            "A guess was needed | The chance of a mine was 50%. On the marked square it was 14%.",
        ),
        (
            "..*.*.",
            [[(0, 0)], [(2, 0)]],
            "The numbers showed a mine here.",
            "The numbers showed a mine here | Proof: Just enough squares",
        ),
        (
            ".*...*.*.",
            [[(0, 0)], [(2, 0)], [(5, 0)]],
            "The chance of a mine was 40%. The ticked square was safe.",
            "A risk of 40%, when another square was safe",
        ),
        (
            ".*...*.*.",
            [[(0, 0)], [(2, 0)], [(3, 0), RIGHT], [(2, 0)]],
            "A flag next to that number was wrong.",
            "The numbers showed a flag was wrong",
        ),
    ],
)
def test_after_a_loss_one_line_says_which_it_was_and_leads_to_the_review(
    play, qtbot, reviewed, field, moves, line, title
):
    player, heard = play(classic(*field.split())), []
    player.window.speech.said.connect(heard.append)
    play_out(player, *moves)
    qtbot.waitUntil(lambda: line in player.strip())
    assert (heard[-1].startswith(line), unranked_by(player.game)) == (True, [])
    player.choose("review")  # In a narrow window, the links to the proof take its link's room.
    assert reviewed(player).startswith(title)
    assert player.replay.coming is player.game.deltas[-1]
    player.keys("Esc")
    qtbot.waitUntil(lambda: line in player.strip() and "You hit a mine" in player.strip())
    player.keys("Ctrl+Z")
    assert line not in player.strip()


@pytest.fixture
def player(play, reviewed):
    """A game won with a forced guess, a needless one and a false flag."""
    player = play(classic(".*...*.*."))
    play_out(player, [(0, 0)], [(2, 0)], [(6, 0)], [(3, 0), RIGHT], [(3, 0), RIGHT])
    player.clear_the_board()
    player.keys("F8")
    reviewed(player)
    return player


def test_the_review_of_a_win_opens_on_its_first_mark_and_keys_go_from_mark_to_mark(player):
    titles = [player.strip().split(" | ")[0]]
    for key in ["Ctrl+Right", "]", "Ctrl+Left"]:
        player.keys(key)
        titles.append(player.strip().split(" | ")[0])
    risk = "A risk of 40%, when another square was safe"
    assert titles == ["A guess was needed", risk, "The numbers showed a flag was wrong", risk]


def test_a_needless_guess_shows_the_safe_square_and_why_to_the_eye_and_the_ear(player):
    heard = []
    player.window.speech.said.connect(heard.append)
    player.keys("Ctrl+Right")
    assert player.strip().endswith("Proof: A full number")
    assert (player.says((3, 0)), player.says((2, 0))) == (
        "covered, certainly safe",
        "1, outlined by the hint",
    )
    assert (player.view.cursor_square, player.window.replay.presenter.pointer.ringed) == (
        (6, 0),
        (6, 0),
    )
    assert heard[-1].startswith(
        "Move 3 of 7 · Open a square · 2.000 s, covered, row 1, column 7, A risk of 40%"
    )
    assert heard[-1].endswith("covered, certainly safe, row 1, column 4")
    player.keys("Space")
    assert player.says((3, 0)) == "covered"


def test_a_click_on_a_mark_jumps_to_it(player):
    slider = player.window.replay.panel.slider
    at = slider.mapTo(player.window, QPoint(round(slider.place_of(3000).x()), 5))
    QTest.mouseClick(player.window.windowHandle(), LEFT, PLAIN, at)
    assert player.replay.made == 3
    assert player.strip().startswith("The numbers showed a flag was wrong")


def test_a_slow_review_shows_its_progress_and_what_it_did_not_reach(play, qtbot, monkeypatch):
    monkeypatch.setattr(Player, "patient", False)
    go_on, verdicts = Event(), game_review.Review.verdicts

    def slowly(self, pulse):
        for pair in verdicts(self, budget=2):
            yield pair
            while not go_on.wait(0.001):
                pulse()

    monkeypatch.setattr(game_review.Review, "verdicts", slowly)
    player = play(classic("..*.*.*."))
    play_out(player, [(0, 0)], [(2, 0), RIGHT], [(2, 0), RIGHT], [(2, 0), RIGHT])
    player.clear_the_board()
    player.keys("F8", "Ctrl+Home", ".")
    progress = player.window.replay.panel.progress
    qtbot.waitUntil(lambda: progress.value() == 1)
    assert (progress.isVisible(), player.strip()[:10]) == (True, "Reviewing…")
    go_on.set()
    qtbot.waitUntil(progress.isHidden)
    assert player.strip().startswith("The review did not reach this move")


def test_an_unfinished_game_that_was_watched_goes_on_unranked(launch):
    player = launch(classic("..*.*.*."))
    play_out(player, [(0, 0)], [(2, 0), RIGHT])
    player.keys("F2")
    player.click_on(button(player.open("history"), "Watch Replay"))
    player.come_back()
    assert [entry.ranked for entry in player.history.all_entries()] == [False]
    player.keys("Ctrl+B")
    assert (player.rows(), unranked_by(player.game)) == (["01F....."], ["peek"])


def test_a_proof_beyond_the_edge_of_the_view_is_named(play, reviewed):
    player = play(classic(".*..*" + "." * 90 + "*.*.."), room=QSize(800, 800))
    for x in (0, 2, 97):
        player.view.scroll_to((x, 0))
        player.click((x, 0))
    player.keys("F8")
    assert reviewed(player).endswith("covered, certainly safe, row 1, column 4")


@pytest.mark.parametrize(
    ("chance", "best", "words"),
    [
        (0.204, 0.196, "20.4% here, and 19.6% on the safest square."),
        (0.2, 0.2 - 1e-12, "no square was safer. The chance of a mine was 20%."),
        (0.999, 0.001, "99% here, and 1% on the safest square."),
    ],
)
def test_rounding_neither_hides_a_safer_square_nor_makes_a_certainty(qapp, chance, best, words):
    assert headline(Verdict(Judgement.FORCED, chance, best)).endswith(words)
