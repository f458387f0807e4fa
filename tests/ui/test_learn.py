import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from learner import (
    answer_by_keys,
    answer_by_mouse,
    coach,
    finish_by_mouse,
    heading,
    is_covered,
    lose_by_a_needless_guess,
    page_to_the_end,
    press,
    puzzle,
    steps,
    tab_to,
    unproved_square,
)
from player import RIGHT, button, texts
from PySide6.QtCore import QSize

from demine.engine import Game, Layout, Rules, Status
from demine.storage.progress import ProgressStore
from demine.trainer import practice
from demine.trainer.course import BEST_ODDS, COIN_TOSS, LESSONS, NOTHING_SAFE
from demine.trainer.practice import Round
from demine.ui.learn.ideas import idea_of
from demine.ui.learn.marks import Mark

ROOM = QSize(1366, 768)


@pytest.fixture(autouse=True)
def same_puzzles(monkeypatch):
    monkeypatch.setattr("demine.ui.learn.coach.fresh_seed", lambda: 1)


@pytest.fixture
def sit(play, monkeypatch):
    """Start a sitting of practice with these rounds."""

    def start(*rounds, player=None):
        monkeypatch.setattr(practice, "sitting", lambda *_: list(rounds))
        player = player or play()
        player.choose("practice")
        return player

    return start


def page(player):
    return " | ".join(texts(player.window.modes.current.page))


def marks(player):
    return heading(player).marks.marks


def do_a_lesson(player, lesson):
    player.choose("learn")
    press(player, coach(player).course.rows[lesson])
    page_to_the_end(player)
    player.take_step("Your turn")
    finish_by_mouse(player)


def test_every_lesson_has_an_idea_of_its_own(qapp):
    assert len({idea_of(lesson) for lesson in LESSONS}) == len(LESSONS)


def test_an_empty_page_says_how_to_fill_it_and_stores_nothing(launch, home):
    player = launch()
    player.choose("learn")

    assert "Start here" in page(player)
    assert "what you miss comes back here" in page(player)
    assert not (home / "progress.sqlite").exists()


def test_a_lesson_by_mouse(play):
    player = play()
    player.choose("learn")
    press(player, coach(player).course.rows["1-2-1"])
    assert idea_of("1-2-1") in player.strip()
    page_to_the_end(player)
    player.take_step("Your turn")
    assert marks(player) == [Mark.CURRENT, Mark.TO_COME, Mark.TO_COME]
    assert "Nothing is safe" not in steps(player)

    finish_by_mouse(player)

    assert "3 of 3 right" in page(player)
    assert "The 1-2-2-1 pattern" in page(player)
    player.keys("Esc")
    row = coach(player).course.rows["1-2-1"]
    assert row.accessibleDescription() == "done, 100% right · usually 2.0 s"


def test_a_lesson_by_keys(play):
    player = play()
    player.keys("F9", "Return")
    assert idea_of("B1") in player.strip()
    while player.window.modes.current is coach(player).example:
        player.keys("Return")
    player.keys("Return")  # One too many must not be taken for an answer.
    for _ in range(3):
        answer_by_keys(player)
        player.keys("Return")
    assert "3 of 3 right" in page(player)

    player.keys("Return")

    assert idea_of("B2") in player.strip()


@pytest.mark.parametrize("answer", [answer_by_mouse, answer_by_keys])
def test_a_drill_keeps_the_window_the_heading_and_the_strip_still(play, answer):
    player = play()
    player.choose("learn")
    press(player, coach(player).course.rows["1-1"])
    player.take_step("Practise this")
    window, places, boards = player.window, [], set()

    while window.modes.current is coach(player).puzzle:
        places.append([window.size(), window.header.geometry(), window.strip.geometry()])
        boards.add(window.board.game.rules.squares)
        assert not player.view.scrolls
        answer(player)
        player.take_step("Continue") if answer is answer_by_mouse else player.keys("Space")

    assert len(boards) > 1
    assert places == [places[0]] * 10
    assert "10 of 10 right" in page(player)


@pytest.mark.parametrize("lesson", [COIN_TOSS, BEST_ODDS])
def test_the_lessons_on_guessing_are_marked_by_the_odds(play, lesson):
    player = play()
    player.choose("learn")
    press(player, coach(player).course.rows[lesson])
    player.take_step("Show me")
    guess = min(coach(player).example.puzzle.guesses)
    assert "a risk of" in player.says(guess)
    assert player.window.board.groups[0].squares[0] == guess
    player.take_step("Your turn")
    assert "risk" not in player.says(min(puzzle(player).guesses))

    player.click(unproved_square(puzzle(player)))
    player.take_step("Continue")
    answer_by_mouse(player)

    assert marks(player)[:2] == [Mark.MISSED, Mark.RIGHT]


def test_a_lucky_click_is_a_miss_and_shows_the_proof(sit):
    player = sit(Round("1-2-1", 5, 1))
    made, grid = puzzle(player), puzzle(player).position.grid
    empty = (grid.square(at) for at, mine in enumerate(made.layout.values) if not mine)
    lucky = next(at for at in empty if is_covered(made, at) and at not in made.safe)

    player.click(lucky)

    assert marks(player) == [Mark.MISSED]
    assert "chance of a mine" in player.strip()
    assert "Step 1 of" in player.strip()
    assert player.window.board.game.position == made.position


def test_opening_a_proved_mine_shows_the_proof_of_that_mine(sit):
    player = sit(Round("1-2-1", 5))
    mine = min(puzzle(player).mines)

    player.click(mine)
    page_to_the_end(player)

    assert marks(player) == [Mark.MISSED]
    assert player.says(mine) == "covered, certainly not safe"


def test_a_proved_flag_and_a_chord_are_answers(sit):
    player = sit(Round("1-2-1", 5), Round("B2", 5))
    player.click(min(puzzle(player).mines), RIGHT)
    player.take_step("Continue")
    seen = puzzle(player).position
    numbers = (seen.grid.square(at) for at in range(len(seen.cells)))

    player.click(next(at for at in numbers if seen.can_chord(*at) and not seen.is_finished(*at)))

    assert marks(player) == [Mark.RIGHT, Mark.RIGHT]


def test_show_why_goes_back_to_the_board_as_it_was_asked(sit):
    player = sit(Round("1-1", 5))
    answer_by_mouse(player)

    player.take_step("Show why")

    assert player.window.board.game.position == puzzle(player).position
    assert "Step 1 of" in player.strip()


def test_an_answer_after_a_hint_does_not_count_as_right(sit):
    player = sit(Round("1-1", 5))
    player.keys("I")
    assert "Where to look" in player.strip()

    answer_by_mouse(player)

    assert marks(player) == [Mark.HELPED]
    assert player.window.learn.stored.progress.skill("1-1").accuracy == 0


def test_nothing_is_safe_is_right_only_where_it_is_true(sit):
    player = sit(Round(NOTHING_SAFE, 5), Round("1-1", 5), Round("B1", 5))
    for _ in range(2):
        assert heading(player).title.text() == "What is certain?"
        player.take_step("Nothing is safe")
        page_to_the_end(player)
        player.take_step("Continue")
    assert not puzzle(player).safe

    player.take_step("Nothing is safe")

    assert "a mine can be proved" in player.strip()
    assert marks(player) == [Mark.RIGHT, Mark.MISSED, Mark.CURRENT]


def test_the_game_waits_and_the_commands_of_play_are_off(launch, sit):
    player = launch(Game(Rules(16, 16, 40), seed=1))
    player.click((3, 3))
    size, rows = player.window.size(), player.rows()

    sit(Round("B2", 5), player=player)
    for name in ("save", "peek", "odds", "undo", "autoplay", "restart", "watch"):
        assert not player.action(name).isEnabled(), name
    assert not player.window.header.time.isVisible()
    finish_by_mouse(player)
    player.click_on(button(player.window, "Back to your game"))

    assert player.controller.paused
    assert player.rows() == rows
    assert player.window.size() == size
    assert player.stored() == []


def test_a_hint_in_a_game_leads_to_a_drill(play):
    layout = Layout.from_rows([".....", ".....", ".*.*."])
    player = play(Game(Rules(5, 3, 2), layout=layout))
    player.click((0, 0))
    player.keys("I")
    while "Practise this" not in steps(player):
        player.keys("I")
    pattern = player.window.assistant.hints.proof.hint.pattern

    player.take_step("Practise this")

    assert puzzle(player).topic == pattern
    assert player.controller.paused


def test_a_loss_offers_a_second_try_and_its_replay_leads_back(play):
    player = play(room=ROOM)
    lose_by_a_needless_guess(player)
    size = player.window.size()

    player.take_step("Try that again")
    assert "From your Expert game" in player.strip()
    assert "You guessed here" in player.strip()
    player.take_step("Replay")
    assert player.replay.made == len(player.game.deltas) - 1
    player.keys("Esc")
    assert player.window.modes.current is coach(player).puzzle
    answer_by_mouse(player)
    player.take_step("Back to your game")

    assert player.game.status is Status.LOST
    assert player.window.board.game is player.game
    assert player.window.size() == size


def test_a_replay_that_is_left_for_a_new_game_leads_back_no_more(play):
    player = play(room=ROOM)
    lose_by_a_needless_guess(player)
    player.take_step("Try that again")
    player.take_step("Replay")
    lose_by_a_needless_guess(player)

    player.keys("F7", "Esc")

    assert player.window.modes.current is player.window.play


def test_bad_luck_offers_no_second_try(play):
    player = play(Game(Rules(2, 3, 1), layout=Layout.from_rows(["*.", "..", ".."])))
    player.click((0, 2))
    player.click((0, 0))

    assert player.game.status is Status.LOST
    assert "Try that again" not in steps(player)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_mistake_is_found_in_the_history_and_shown_where_it_happened(launch, by_keys):
    player = launch()
    lose_by_a_needless_guess(player)
    player.keys("Ctrl+1", "F9")
    card = coach(player).course.mistakes
    assert "from your own games" in card.accessibleDescription()
    waiting = player.window.learn.summary().mistakes

    if by_keys:
        tab_to(player, card)
        player.keys("Return")
    else:
        press(player, card)
    assert "From your Expert game" in player.strip()
    answer_by_keys(player) if by_keys else answer_by_mouse(player)

    assert marks(player)[0] is Mark.RIGHT
    assert player.window.learn.summary().mistakes == waiting - 1


def test_the_history_is_not_searched_while_a_game_is_in_play(launch):
    player = launch()
    lose_by_a_needless_guess(player)
    player.keys("Ctrl+5")
    player.click((3, 3))

    player.window.learn.summary()
    assert player.settle().window.learn.summary().mistakes == 0

    player.choose("mistakes")
    assert "From your Expert game" in player.strip()


def test_progress_is_there_at_the_next_start_until_it_is_reset(launch, home):
    first = launch()
    do_a_lesson(first, "B1")
    first.window.close()
    player = launch()
    player.window.learn.summary()
    assert player.settle().window.learn.summary() == ("A full number", 1 / len(LESSONS), 0)
    player.choose("learn")

    press(player, coach(player).course.reset)
    button(player.dialog(), "Cancel").click()
    assert ProgressStore(home / "progress.sqlite").load().lessons == {"B1"}
    player.come_back()
    press(player, coach(player).course.reset)
    button(player.dialog(), "Reset").click()
    player.settle()

    assert "Start here" in page(player)
    assert ProgressStore(home / "progress.sqlite").load().answers == []


def test_answers_that_cannot_be_written_are_told_of_and_kept(launch, sit, full_disk, home):
    player = sit(Round("B2", 5), player=launch())

    with full_disk():
        answer_by_mouse(player)
        assert "demine cannot save" in player.strip()
        player.choose("learn")
        assert player.window.learn.stored.progress.skill("B2").answers == 1
    player.persistence.status.retry()
    player.settle()

    assert len(ProgressStore(home / "progress.sqlite").load().answers) == 1


def test_progress_from_a_newer_version_is_left_alone_and_learn_still_works(launch, home):
    path = home / "progress.sqlite"
    ProgressStore(path).add_lesson("B1")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch()
    player.choose("learn")
    assert "newer demine" in player.strip()
    player.take_step("OK")

    do_a_lesson(player, "B2")

    assert "3 of 3 right" in page(player)
    assert path.read_bytes() == before


def test_damaged_progress_comes_back_from_its_backup(launch, home):
    ProgressStore(home / "progress.sqlite").add_lesson("B1")
    ProgressStore(home / "progress.sqlite").back_up()
    (home / "progress.sqlite").write_bytes(b"not a database" * 100)
    player = launch()

    player.choose("learn")

    assert "restored from a backup" in player.strip()
    assert "You have done 1 of" in page(player)


def test_the_card_is_filled_without_the_solver():
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([]);"
        "from demine.ui.app.persistence import Persistence; stored = Persistence(None);"
        "window = stored.window; stored.catch_up();"
        "print(window.learn.summary().next_lesson); window.close();"
        "print('demine.solver' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )

    assert done.stdout.splitlines() == ["Just enough squares", "False"]
