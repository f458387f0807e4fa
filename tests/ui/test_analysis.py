import pytest
from boards import classic, safe_squares
from player import LEFT, PLAIN, texts
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scenes_analysis import FIELD, watched_game

from demine.engine import Game
from demine.engine.pace import Pace, Rival
from demine.engine.ranking import is_ranked
from demine.engine.rules import PRESETS
from demine.solver.review.verdicts import Judgement
from demine.ui.replay.race import who_won
from demine.ui.style.chart import Chart


@pytest.fixture
def player(play):
    player = play(classic("*.."))
    player.window.replay.review(watched_game())
    return player.settle()


@pytest.fixture
def analysis(player):
    return player.window.replay.analysis


def test_the_key_hides_the_analysis_and_that_is_remembered(player, analysis):
    assert analysis.isVisible()
    assert not analysis.geometry().intersects(player.view.geometry())
    player.keys("S")
    assert not analysis.isVisible()
    assert not player.window.settings.chosen.analysis
    player.window.replay.watch(watched_game())
    assert not analysis.isVisible()
    player.keys("Ctrl+I")
    assert analysis.isVisible()
    assert player.window.replay.player.playing


def test_the_review_comes_before_the_figures_of_speed(analysis):
    assert analysis.tallies.y() < analysis.pace_card.y()


def test_the_keys_of_a_replay_are_answered_in_speech(player, analysis):
    replay, said = player.window.replay, []
    player.window.speech.said.connect(said.append)
    player.keys("S", "S")
    assert "Moves that were certain: " in said[-1]
    replay.panel.slider.setValue(1000)
    assert said[-1].startswith("1.0 s, ")
    replay.player.seek(9500)
    player.keys("Space")
    assert said[-1] == "Speed · 1×"
    player.think(1000)
    replay.player.advance()
    assert said[-1].startswith(replay.presenter.caption().title)
    assert replay.player.timeline.coming is None


def test_the_curves_are_drawn_again_for_a_new_theme_but_not_for_a_new_time(
    player, analysis, monkeypatch
):
    chart, lines = analysis.pace_card.chart, []
    before = chart.grab().toImage()
    monkeypatch.setattr(Chart, "draw_line", lambda *_, **__: lines.append("drawn"))
    player.window.replay.player.seek(3000)
    assert chart.grab().toImage() != before
    assert not lines
    player.window.settings.change(theme="dark")
    chart.grab()
    assert lines


def test_a_win_on_a_board_with_less_bbbv_reaches_the_top(player, analysis, monkeypatch):
    easy, ends = Pace([(0, 1), (4000, 2)], bbbv=2, ms=4000, won=True), []

    def draw_line(chart, painter, values, colour, dashed=False):
        ends.append(chart.y.share([*values][-1][1]))

    monkeypatch.setattr(Chart, "draw_line", draw_line)
    analysis.add_rivals(player.window.replay.game(), [Rival(easy, "Ada", place=1)])
    analysis.pace_card.chart.grab()
    best, own = ends
    assert own < best == 1
    assert analysis.pace_card.chart.accessibleDescription().endswith("Your best: 100%")


def test_the_menu_the_button_and_the_panel_have_one_name(player, analysis):
    name = "Statistics Beside the Board"
    assert player.window.commands.plain_text("side-panel") == name
    assert player.window.replay.panel.buttons["figures"].accessibleName() == name
    assert analysis.accessibleName() == name


def test_a_hesitation_leads_to_its_moment_and_its_proof(player, analysis):
    wait = analysis.wait_buttons[0]
    assert wait.accessibleName().startswith("0:00 · 9.0 s · ")
    player.click_on(wait)
    assert player.replay.made == 3
    assert player.strip().startswith("A wait of 9.0 s")
    player.keys("W")
    assert player.window.replay.presenter.proof.hint.square == (2, 2)
    player.keys("Esc", ".")
    assert "A wait" not in player.strip()


def test_each_wasted_click_can_be_gone_to(player, analysis):
    assert analysis.run_buttons[0].accessibleName() == "0:09 · 3 wasted clicks"
    times = []
    for _ in range(4):
        player.click_on(analysis.next_wasted)
        times.append(player.replay.ms)
    assert times == [9700, 9800, 9900, 9700]
    assert player.strip() == "A wasted click | It changed nothing."
    assert player.window.replay.presenter.pointer.ringed == (2, 2)


def test_the_curve_seeks_by_click_and_by_key_and_the_figures_follow(player, analysis):
    chart = analysis.pace_card.chart
    at = chart.mapTo(player.window, chart.place_of(5000).toPoint())
    QTest.mouseClick(player.window.windowHandle(), LEFT, PLAIN, at)
    assert player.replay.ms == pytest.approx(5000, abs=100)
    analysis.finish()
    assert analysis.figures.grid.tiles["clicks"].value == "3"
    chart.setFocus()
    player.keys("Home", "Right")
    assert player.replay.ms == 100


def test_every_move_is_in_one_tally(analysis):
    title, *lines = texts(analysis.tallies)
    assert title == "Review · 5 moves"
    assert sum(map(int, lines[1::2])) == 5


def test_without_a_history_there_is_no_rival(analysis):
    assert not analysis.pace_card.rival_button.isVisible()
    assert analysis.pace_card.chart.accessibleDescription().startswith("2.0 s · This game: 33%\n")


def test_the_rival_is_the_player_s_best_game(launch):
    player = launch(classic(*FIELD))
    for square in safe_squares(player.game):
        player.click(square)
        player.think(10)
    player.window.replay.review(watched_game())
    card = player.settle().window.replay.analysis.pace_card
    assert card.rival_button.text() == "Your best"
    assert "Your best: " in card.chart.accessibleDescription()


def test_odds_follow_the_replay_and_end_with_it(player):
    player.window.replay.go_to_move(3)
    player.keys("O")
    assert player.says((2, 2)) == "covered, a risk of 0%"
    player.keys("Ctrl+Home")
    assert player.says((2, 2)) == "covered, a risk of 9%"
    player.keys("Esc")
    assert not player.action("odds").isChecked()
    assert is_ranked(player.game)


def test_a_hint_stops_the_replay_and_goes_on_by_its_key(player):
    proof = player.window.replay.presenter.proof
    player.window.replay.go_to_move(2)
    player.keys("Space", "I")
    assert not player.window.replay.player.playing
    assert "Where to look" in player.strip()
    player.keys("I")
    assert "Where to look" not in player.strip()
    assert proof.shown
    player.keys("Esc")
    assert not proof.shown
    assert player.replay


def test_the_mines_can_be_shown(player, analysis):
    player.click_on(analysis.buttons["peek"])
    assert player.says((0, 0)) == "covered, mine beneath"
    player.click_on(analysis.buttons["peek"])
    player.keys("V")
    assert player.says((0, 0)) == "covered"


def test_marks_on_the_slider_never_overlap_and_a_mistake_stays(player):
    slider = player.window.replay.panel.slider
    marks = [(at, 5000 + at, Judgement.FORCED) for at in range(20)]
    slider.show_review([*marks, mistake := (7, 5007, Judgement.MINE)], None)
    assert slider.drawn_marks() == [mistake]


def test_a_race_shows_both_and_says_who_won(player):
    player.keys("Ctrl+Shift+R")
    lanes = player.window.race.lanes
    assert not is_ranked(player.game)
    assert lanes.isVisible()
    player.click((2, 5))
    player.think(400)
    player.click((0, 6))
    assert [solved for _, solved, _ in lanes.lanes] == [1, 2]
    player.clear_the_board()
    assert player.strip().startswith("You won the race by ")
    player.take_step("Race again")
    assert [solved for _, solved, _ in lanes.lanes] == [0, 0]
    player.keys("O", "O")
    assert lanes.isVisible()
    player.keys("F2")
    assert not lanes.isVisible()


def test_the_review_of_a_race_compares_it_with_the_replay(player, analysis):
    player.choose("race")
    player.click((2, 5))
    player.click((0, 0))
    player.take_step("Review")
    assert analysis.pace_card.rival_button.text() == "Same board · Ada"


@pytest.mark.parametrize(
    ("solved", "ms", "result"),
    [
        (10, 4000, "You won the race by 1.000 s"),
        (10, 5004, "The replay won by 0.004 s"),
        (10, 5000, "The race is a tie"),
        (7, 1000, "The replay won by 3 points of 3BV"),
    ],
)
def test_who_won(player, solved, ms, result):
    own = Pace([(ms, solved)], 10, ms, won=solved == 10)
    assert who_won(own, Pace([(5000, 10)], 10, 5000, won=True)) == result


def test_the_analysis_leaves_expert_whole_on_a_small_screen(play):
    player = play(classic("*.."), room=QSize(1366, 768))
    player.window.replay.watch(Game(PRESETS["expert"]))
    QApplication.processEvents()
    assert player.window.width() <= 1366
    assert player.view.shows((0, 0))
    assert player.view.shows((29, 15))
