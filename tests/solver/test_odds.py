import pytest
from boards import blackjack, classic
from hypothesis import given
from hypothesis import strategies as st
from solver.play import corpus, lattice, scattered
from solver.referee import all_layouts, neighbours, read

from demine.engine import Position, Rules
from demine.solver import odds
from demine.solver.counting import chances, sweep
from demine.solver.errors import ImpossiblePositionError


def test_an_untouched_board_is_even():
    found = odds(Position(Rules(4, 2, 2)))
    assert (found.rows, found.exact) == ([[0.25] * 4] * 2, True)


def test_the_mine_total_weighs_the_cases():
    rows = [".1.1...."]
    assert odds(Position.from_rows(rows, 1)).rows == [[0, None, 1, None, 0, 0, 0, 0]]
    assert odds(Position.from_rows(rows, 2)).rows == [[0.25, None, 0.75, None, *[0.25] * 4]]


def test_flags_are_not_evidence_but_exposed_mines_are():
    assert odds(Position.from_rows(["F1?"], 1)).rows == [[0.5, None, 0.5]]
    assert odds(Position.from_rows(["*1F"], 1)).rows == [[1.0, None, 0.0]]


def test_a_won_game_has_odds_too():
    game = classic("*..")
    game.reveal(2, 0)
    assert odds(game.position).rows == [[1.0, None, None]]


@pytest.mark.parametrize(
    ("rows", "mines"),
    [
        ([".3."], 2),
        (["10.."], 1),
        (["*0.."], 1),
        (["**.."], 1),
        ([".2.."], 1),
        ([".1.."], 3),
        ([".1...1."], 1),
        (["...", "131"], 3),
        (["8.", ".."], 1),
    ],
)
def test_an_impossible_position_says_so(rows, mines):
    with pytest.raises(ImpossiblePositionError, match="impossible"):
        odds(Position.from_rows(rows, mines))


def test_blackjack_has_no_odds():
    with pytest.raises(ValueError, match="Blackjack"):
        odds(blackjack("5..").position)


@pytest.mark.parametrize("seed", range(12))
def test_any_small_position_matches_a_count_of_all_layouts(seed):
    for number in range(seed * 25, seed * 25 + 25):
        width, height = [(4, 4), (5, 3), (1, 12), (2, 7), (14, 1)][number % 5]
        position = scattered(Rules(width, height, 2 + number % 7), number, 0.3).position
        layouts, found = all_layouts(position), odds(position)
        assert found.exact
        for x, y in read(position)[0]:
            assert found.rows[y][x] == sum((x, y) in mines for mines in layouts) / len(layouts)


@given(st.lists(st.text("....F*01123", min_size=4, max_size=4), min_size=3, max_size=3))
def test_made_up_rows_raise_just_when_no_layout_fits(rows):
    for mines in range(max(1, "".join(rows).count("*")), 12):
        position = Position.from_rows(rows, mines)
        if all_layouts(position):
            odds(position)
        else:
            with pytest.raises(ImpossiblePositionError):
                odds(position)


def test_a_long_frontier_adds_up_around_every_clue():
    rules = Rules(60, 3, 50)
    layout = scattered(rules, 3, 0).layout
    position = Position(rules)
    opened = [index for index in range(60, 120) if index % 2 and not layout.values[index]]
    position.write(opened, bytes(layout.clues[index] for index in opened))
    found = odds(position)
    assert found.exact
    assert sum(chance or 0 for row in found.rows for chance in row) == pytest.approx(50)
    for clue in map(position.grid.square, opened):
        around = sum(found.rows[y][x] or 0 for x, y in neighbours(rules, *clue))
        assert around == pytest.approx(position.clue(*clue))


def test_large_parts_are_counted_as_small_ones_are(monkeypatch):
    positions = [scattered(Rules(12, 9, 28), seed, 0.25).position for seed in range(30)]
    expected = [odds(position) for position in positions]
    monkeypatch.setattr(sweep, "_SMALL", 0)
    assert [odds(position) for position in positions] == expected


@pytest.mark.parametrize("budget", ["COUNT_STEPS", "JOIN_STEPS", "ORDER_STEPS"])
def test_estimates_are_marked_and_close_and_never_falsely_certain(monkeypatch, budget):
    positions = [scattered(Rules(16, 12, 40), seed, 0.15).position for seed in range(8)]
    truths = [odds(position) for position in positions]
    monkeypatch.setattr(chances, budget, 0)
    errors = []
    for position, truth in zip(positions, truths, strict=True):
        found = odds(position)
        assert not found.exact
        for x, y in read(position)[0]:
            estimate, exact = found.rows[y][x], truth.rows[y][x]
            assert 0 < estimate < 1 or estimate == exact
            errors.append(abs(estimate - exact))
    assert sum(errors) / len(errors) < 0.03


def test_a_position_that_is_too_hard_gets_estimates(monkeypatch):
    monkeypatch.setattr(chances, "COUNT_STEPS", 100_000)
    position, layout = lattice(41)
    found = odds(position)
    assert not found.exact
    flat = [chance for row in found.rows for chance in row]
    assert all(chance != 1 - value for chance, value in zip(flat, layout.values, strict=True))


@pytest.mark.parametrize("name", ["played", "hard"])
def test_the_outside_positions_match(name):
    if (positions := corpus(name)) is None:
        pytest.skip("DEMINE_CORPUS is not set")
    assert positions
    for known in positions:
        found = odds(Position.from_rows(known["rows"], known["mines"]))
        assert found.exact, known["id"]
        for row, expected in zip(found.rows, known["p"], strict=True):
            for chance, truth in zip(row, expected, strict=True):
                assert chance == truth or (0 < chance < 1 and abs(chance - truth) < 1e-6)
