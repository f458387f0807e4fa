"""Puzzles from the mistakes in a game."""

import pytest
from trainer import checks
from trainer.games import FIELD, MINES, SAFE, UNDECIDED, begun, careless, lost

from demine.engine import Game, Layout, Rules
from demine.engine.record import Aid, Origin
from demine.engine.timeline import Timeline
from demine.trainer import puzzles_from
from demine.trainer.mistakes import try_again
from demine.trainer.puzzles import MistakeKind


def kinds(game):
    return [made.mistake.kind for made in puzzles_from(game.record)]


def test_an_opened_mine_becomes_the_position_just_before():
    game = lost()
    game.record.date = 1_800_000_000
    [made] = puzzles_from(game.record)
    assert made.position == begun().position
    assert made.safe == SAFE
    assert made.mines == MINES
    assert made.pattern == "1-2-1"
    assert made.place == (1, 2)
    assert made.mistake.kind is MistakeKind.MINE
    assert made.mistake.game_id == game.record.id
    assert made.mistake.date == 1_800_000_000
    assert game.deltas[made.mistake.move].move == game.record.log[-1]


def test_a_needless_guess_counts_though_it_was_lucky():
    game = begun(Aid.SEED)
    game.reveal(*UNDECIDED, ms=2000)
    [made] = puzzles_from(game.record)
    assert made.mistake.kind is MistakeKind.GUESS
    assert made.mistake.square == UNDECIDED
    assert made.place in SAFE


def test_a_chord_on_a_wrong_flag_comes_without_wrong_or_unproved_flags():
    game = begun()
    for ms, square in enumerate([(3, 2), (0, 4), (0, 2)], 1):
        game.flag(*square, ms=ms * 1000)
    game.mark(2, 3)
    game.chord(0, 1, ms=5000)
    [made] = puzzles_from(game.record)
    assert made.mistake.kind is MistakeKind.CHORD
    assert made.position.rows()[2:] == ["...F.", ".....", "....."]
    assert made.mines == {(1, 2)}
    assert made.place == (0, 2)


@pytest.mark.parametrize(("wait", "found"), [(3000, []), (20_000, [MistakeKind.HESITATION])])
def test_only_a_long_wait_before_a_proved_move_is_a_hesitation(wait, found):
    game = begun(Aid.SEED)
    game.reveal(2, 2, ms=wait)
    assert kinds(game) == found


def test_a_wait_that_is_usual_for_the_player_is_no_hesitation():
    game = begun(Aid.SEED)
    for square in sorted(SAFE):
        game.reveal(*square, ms=game.ms + 10_000)
    assert kinds(game) == []


def test_a_forced_guess_is_no_mistake():
    game = Game(Rules(3, 3, 2), layout=Layout.from_rows([".*.", "...", "..*"]))
    game.reveal(0, 0)
    game.reveal(1, 0, ms=30_000)
    assert kinds(game) == []
    assert try_again(game) is None


def test_a_hasty_click_beside_a_safe_square_is_a_slip_but_can_be_tried_again():
    game = begun()
    game.reveal(1, 2, ms=120)
    assert kinds(game) == []
    assert try_again(game).safe == SAFE


def test_a_hasty_click_far_from_any_safe_square_is_no_slip():
    game = begun()
    game.reveal(0, 4, ms=120)
    assert kinds(game) == [MistakeKind.GUESS]


def test_a_chord_on_a_flag_that_just_missed_its_mine_is_a_slip():
    game = begun()
    game.flag(0, 2, ms=150)
    game.chord(0, 1, ms=300)
    assert game.status.over
    assert kinds(game) == []


def test_the_same_mistake_twice_in_a_game_is_one_puzzle():
    game = lost()
    game.undo(ms=3000)
    game.reveal(1, 2, ms=5000)
    assert kinds(game) == [MistakeKind.MINE]


def test_a_mistake_has_the_same_key_on_a_turned_board():
    turned = Game(
        Rules(5, 5, 4), layout=Layout.from_rows(list(map("".join, zip(*FIELD, strict=True))))
    )
    turned.reveal(0, 0)
    turned.reveal(2, 1, ms=2000)
    [one], [other] = puzzles_from(lost().record), puzzles_from(turned.record)
    assert one.mistake.key == other.mistake.key


def test_a_game_that_can_still_be_won_ranked_gives_nothing_away():
    game = begun()
    game.reveal(*UNDECIDED, ms=2000)
    assert puzzles_from(game.record) == []


@pytest.mark.parametrize("aid", [Aid.HINT, Aid.ODDS, Aid.PEEK, Aid.AUTOPLAY])
def test_a_move_with_help_is_left_out_but_not_one_before_the_help(aid):
    helped, before = begun(), lost()
    helped.use(aid)
    helped.reveal(1, 2, ms=2000)
    before.use(aid)
    assert kinds(helped) == []
    assert kinds(before) == [MistakeKind.MINE]


def test_after_a_hint_a_wait_may_be_another_hint_but_an_opened_mine_is_the_players_own():
    game = begun()
    game.use(Aid.HINT)
    game.reveal(4, 2, ms=1000)
    game.flag(3, 2, ms=2000)
    game.reveal(0, 2, ms=60_000)
    game.reveal(1, 2, ms=61_000)
    assert kinds(game) == [MistakeKind.MINE]


def test_a_safe_click_on_a_board_that_was_seen_before_may_be_memory():
    game = begun(Aid.RESTART)
    game.reveal(*UNDECIDED, ms=2000)
    assert kinds(game) == []


def test_autoplay_blackjack_and_an_untouched_board_give_none():
    robot = lost()
    robot.record.origin = Origin.AUTOPLAY
    cards = careless(1, Rules(9, 9, 20, blackjack=True))
    assert kinds(robot) == []
    assert kinds(cards) == []
    assert try_again(cards) is None
    assert kinds(Game(Rules(9, 9, 10))) == []


@pytest.mark.parametrize("rules", [Rules(7, 7, 8), Rules(7, 7, 9, lives=2)])
def test_the_referee_confirms_the_puzzles_of_careless_games(rules):
    checked = 0
    for game in (careless(seed, rules) for seed in range(12)):
        timeline = Timeline(game)
        for made in puzzles_from(game.record):
            checks.check_answers(made)
            timeline.go_to_move(made.mistake.move)
            bare = [row.replace("F", ".") for row in timeline.position.rows()]
            assert [row.replace("F", ".") for row in made.game().position.rows()] == bare
            assert made.place in made.safe | made.mines
            checked += 1
    assert checked > 12


def test_a_huge_board_gives_only_its_last_few_mistakes():
    game = Game(Rules(255, 255, 8000, lives=99), seed=3)
    game.reveal(100, 100)
    for step in range(12):
        game.reveal(10 + 5 * step, 10, ms=game.ms + 1000)
    game.use(Aid.SEED)
    assert 1 <= len(puzzles_from(game.record)) <= 3
