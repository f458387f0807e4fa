from collections import Counter
from random import Random

import pytest
from solver import fair_referee
from solver.fair_players import play_guessing_at_random, staged
from solver.play import lattice
from solver.referee import all_layouts, read

from demine.engine import Game, Layout, Position, Rules, Status, cells
from demine.engine.record import Aid, Kind, Move
from demine.engine.sharing import read_board, seed_text
from demine.engine.timeline import Timeline
from demine.formats import native
from demine.solver import odds, reveal_fairly
from demine.solver.counting import chances
from demine.solver.fair import layouts
from demine.solver.fair.moves import play_fairly

EXPERT = Rules(30, 16, 99, fair=True)
MEDIUM = Rules(16, 16, 55, fair=True)
GUESS = ["*o...*.."]  # Nothing is proved safe.


def mines_of(layout):
    return frozenset(map(layout.grid.square, layout.mine_squares))


def assert_uniform(drawn, possible):
    """Pearson's test, which a uniform draw fails about once in 10,000 times."""
    assert set(drawn) == set(possible)
    expected, freedom = drawn.total() / len(possible), len(possible) - 1
    chi_square = sum((count - expected) ** 2 / expected for count in drawn.values())
    assert chi_square < freedom * (1 - 2 / (9 * freedom) + 3.72 * (2 / (9 * freedom)) ** 0.5) ** 3


def assert_replays(game):
    again = Game.from_record(game.record)
    assert again.deltas == game.deltas
    assert again.position == game.position
    assert again.result == game.result
    assert again.start == game.start


def chord_fairly(game, x, y):
    return play_fairly(game, Move(Kind.CHORD, game.ms, x, y))


def test_a_forced_guess_is_safe():
    game = staged(GUESS)
    delta = reveal_fairly(game, 0, 0, ms=70)
    assert delta is game.deltas[-1]
    assert delta.move.ms == 70
    assert game.position.rows() == ["01......"]
    assert_replays(game)


def test_the_layout_stays_if_the_guess_is_safe_already():
    game = staged(GUESS)
    layout = game.layout
    reveal_fairly(game, 2, 0)
    assert game.layout == layout


def test_without_fair_rules_it_is_a_plain_reveal():
    game = Game(Rules(4, 1, 1), layout=Layout.from_rows(["*..."]))
    assert reveal_fairly(game, 0, 0).status is Status.LOST


def test_a_first_click_without_a_safe_start_is_a_forced_guess():
    game = staged(["*...", "..*."])
    assert reveal_fairly(game, 0, 0).status is Status.PLAYING
    assert game.start == (0, 0)
    assert_replays(game)


def test_a_first_click_that_goes_to_the_start_square_moves_nothing():
    layout = Layout.from_rows(["*..*.."])
    game = Game(Rules(6, 1, 2, fair=True), layout=layout, start=(1, 0))
    reveal_fairly(game, 0, 0)
    assert game.layout == layout


def test_a_proved_safe_square_under_a_wrong_flag_makes_a_guess_needless():
    game = staged(["*o..", "...."])
    game.flag(3, 0)
    game.flag(3, 1)
    assert reveal_fairly(game, 0, 0).status is Status.LOST


def test_a_chord_is_rescued_as_one_move():
    game = staged(["o*...", "...*."])
    game.flag(1, 1)
    assert chord_fairly(game, 0, 0).status is Status.PLAYING
    assert (1, 1) in mines_of(game.layout)
    assert_replays(game)


@pytest.mark.parametrize("move", [{"x": 0, "y": 0, "ms": -1}, {"x": 0.0, "y": 0}, {"x": 8, "y": 0}])
def test_a_move_that_raises_moves_no_mine(move):
    game = staged(GUESS)
    with pytest.raises(ValueError, match=r"backwards|whole numbers|off the"):
        reveal_fairly(game, **move)
    assert game.layout == staged(GUESS).layout


def test_a_flagged_square_neither_opens_nor_moves_a_mine():
    game = staged(GUESS)
    game.flag(0, 0)
    assert not reveal_fairly(game, 0, 0)
    assert game.layout == staged(GUESS).layout


def test_a_rescue_cannot_be_undone_to_take_the_other_side():
    game = staged(GUESS)
    reveal_fairly(game, 0, 0)
    game.undo()
    assert reveal_fairly(game, 2, 0).status is Status.LOST
    assert_replays(game)


def test_a_mine_that_was_exposed_stays_after_an_undo():
    game = staged(GUESS)
    game.reveal(5, 0)
    game.undo()
    assert reveal_fairly(game, 0, 0).status is Status.PLAYING
    assert mines_of(game.layout) == {(2, 0), (5, 0)}
    assert_replays(game)


def test_random_play_agrees_with_the_referee_and_replays():
    """It has lives, wrong flags, chords, undo and redo."""
    outcomes = Counter()
    for seed in range(250):
        dice = Random(seed)
        rules = Rules(4, 3, 3 + seed % 2, fair=True, opening=False, lives=seed % 3)
        game, shown = Game(rules, seed=seed), Position(rules)
        reveal_fairly(game, dice.randrange(4), dice.randrange(3))
        for _ in range(14):
            known = [
                at for at, cell in enumerate(game.position.cells) if not cells.is_covered(cell)
            ]
            shown.write(known, bytes(game.position.cells[at] for at in known))
            square, roll = (dice.randrange(4), dice.randrange(3)), dice.random()
            if game.status is not Status.PLAYING or roll < 0.1:
                game.undo() if game.can_undo else game.redo()
            elif roll < 0.35:
                game.flag(*square, int(not cells.flag(game.position.cell(*square))))
            else:
                outcomes[_try_a_move(game, shown, square)] += 1
        assert_replays(game)
    assert outcomes["reveal", "rescued"] > 30
    assert outcomes["reveal", "hit"] > 30
    assert outcomes["chord", "rescued"] > 2
    assert outcomes["chord", "hit"] > 2


def _try_a_move(game, shown, square):
    position, old = game.position, game.layout
    is_chord = position.clue(*square) is not None
    around = read(position)[1][square][0] if is_chord and position.can_chord(*square) else [square]
    squares = {one for one in around if cells.can_reveal(position.cell(*one))}
    is_rescued = (
        squares & mines_of(old)
        and fair_referee.is_forced(position, all_layouts(position), squares)
        and not any(cells.exposed(shown.cell(*one)) for one in squares)
        and any(not mines & squares for mines in all_layouts(shown))
    )
    hits = position.hits
    (chord_fairly if is_chord else reveal_fairly)(game, *square)
    if is_rescued:
        assert position.hits == hits
        assert mines_of(game.layout) & read(shown)[0] in all_layouts(shown)
    else:
        assert game.layout == old
    outcome = "rescued" if is_rescued else "hit" if position.hits > hits else "safe"
    return "chord" if is_chord else "reveal", outcome


# Parts whose mines vary, squares that share their clues, and squares that touch no clue.
UNEVEN = [
    (["*o.o*.o*o.."], (0, 0)),
    (["o.o..", ".*..*"], (4, 1)),
    (["*o.o*.", ".*...*"], (0, 0)),
]


@pytest.mark.parametrize(("field", "square"), UNEVEN)
def test_a_rescue_draws_every_layout_equally_often(field, square):
    position = staged(field).position
    possible = [mines for mines in all_layouts(position) if square not in mines]
    drawn = Counter()
    for seed in range(20 * len(possible)):
        game = staged(field, seed)
        reveal_fairly(game, *square)
        drawn[mines_of(game.layout)] += 1
    assert_uniform(drawn, possible)


def test_draws_match_a_full_listing_in_random_positions():
    for seed in range(8):
        dice = Random(seed)
        game = Game(Rules(7, 2, 5, opening=False), seed=seed, start=(3, 0))
        safe = [game.layout.grid.square(at) for at in range(14) if not game.layout.values[at]]
        for square in [(3, 0), *dice.sample(safe, 3)]:
            game.reveal(*square)
        if 1 < len(possible := all_layouts(game.position)) < 40:
            draws = range(20 * len(possible))
            drawn = (layouts.draw_layout(game.position, [], game.layout, dice) for _ in draws)
            assert_uniform(Counter(map(mines_of, drawn)), possible)


def test_on_a_large_frontier_the_draws_follow_the_odds():
    position, layout = lattice(11)
    dice, draws = Random(1), 150
    drawn = [layouts.draw_layout(position, [], layout, dice) for _ in range(draws)]
    for y, row in enumerate(odds(position).rows):
        for x, chance in enumerate(p or 0 for p in row):
            share = sum((x, y) in mines_of(one) for one in drawn) / draws
            assert abs(share - chance) <= 4.5 * (chance * (1 - chance) / draws) ** 0.5


def test_past_the_budget_a_guess_is_still_rescued(monkeypatch):
    monkeypatch.setattr(chances, "COUNT_STEPS", 0)
    monkeypatch.setattr(layouts, "DRAW_STEPS", 0)
    for seed in range(6):
        game = play_guessing_at_random(Rules(8, 8, 18, fair=True), seed, _unless_proved_a_mine)
        assert_replays(game)


def _unless_proved_a_mine(game, x, y):
    """Estimates can miss that a square is a mine, so check each loss against exact odds."""
    before = game.position.copy()
    if reveal_fairly(game, x, y).status is Status.LOST:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(chances, "COUNT_STEPS", 10**7)
            assert odds(before).rows[y][x] == 1


def test_a_player_who_guesses_only_when_forced_always_wins():
    for seed in range(5):
        game = play_guessing_at_random(EXPERT, seed)
        assert game.status is Status.WON
        assert_replays(game)


def test_the_largest_board_is_rescued():
    game = Game(Rules(255, 255, 13_000, fair=True, opening=False), seed=3)
    reveal_fairly(game, 100, 100)
    assert reveal_fairly(game, *min(mines_of(game.layout))).status is Status.PLAYING
    assert_replays(game)


def test_the_same_seed_and_moves_give_the_same_game_whatever_else_happens():
    first = play_guessing_at_random(MEDIUM, 2)
    game = read_board(seed_text(first), MEDIUM)
    assert game.layout != first.layout
    for number, move in enumerate(first.standing_moves):
        if number % 10 == 3:
            game = native.decode(native.encode(game))
            game.use(Aid.HINT)
            game.mark(*min(read(game.position)[0]))
        reveal_fairly(game, move.x, move.y)
    assert game.layout == first.layout


def test_without_a_seed_the_layout_decides_the_draw():
    one, other = staged(["*o" + ".*" * 20]), staged(["*o" + ".*" * 20])
    reveal_fairly(one, 0, 0)
    reveal_fairly(other, 0, 0)
    assert one.layout == other.layout
    assert one.record.seed is None


@pytest.mark.parametrize("x", [0, 2], ids=["a mine moved", "none moved"])
def test_the_seed_stays_with_its_game_but_not_with_a_copy_of_the_board(x):
    game = staged(GUESS, seed=7)
    reveal_fairly(game, x, 0)
    assert seed_text(game) == "7@1,0"
    for copy in (game.again(), Timeline(game).branch()):
        assert copy.layout == game.layout
        assert seed_text(copy) is None


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([".*...*.."], r"seen at \(1, 0\)"),
        (["....**.."], r"seen at \(1, 0\)"),
        (["*......*"], r"seen at \(5, 0\)"),
        (["*...**.."], "has 3 mines"),
    ],
)
def test_the_engine_refuses_a_layout_that_disagrees_with_what_was_seen(rows, why):
    game = staged(GUESS)
    game.reveal(5, 0)
    game.undo()
    game.undo()
    with pytest.raises(ValueError, match=why):
        game.move_mines(Layout.from_rows(rows))
    assert game.layout == staged(GUESS).layout


def test_mines_move_only_under_fair_rules():
    game = Game(Rules(3, 1, 1), layout=Layout.from_rows(["*.."]))
    with pytest.raises(ValueError, match="only under fair rules"):
        game.move_mines(Layout.from_rows(["..*"]))
