import random

import pytest
from solver.referee import fillings, read

from demine.engine import Position
from demine.solver import hint, odds
from demine.solver.explaining.hints import explain_easiest
from demine.solver.explaining.patterns import DIAGRAMS, PATTERNS, Diagram

LOCAL = [name for name in PATTERNS if DIAGRAMS[name].mines_left is None]


def near(x, y):
    return {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} - {(x, y)}


def layouts_of(diagram):
    covered, flags = set(diagram.squares("#SM")), set(diagram.squares("F"))
    sums = [(near(*at) & covered, n - len(near(*at) & flags)) for at, n in diagram.numbers.items()]
    return [{at for at, mine in filling.items() if mine} for filling in fillings(sums, {})]


def embedded(diagram, dice):
    """Return the rows and mine count of a board that proves just what the diagram does."""
    width, height = len(diagram.rows[0]), len(diagram.rows)
    covered, known = set(diagram.squares("#SM")), set(diagram.squares("F"))
    beside_numbers = {square for at in diagram.numbers for square in near(*at)}
    opened = {*diagram.squares("."), *diagram.numbers, *beside_numbers} - covered - known
    columns = range(-3, width + 3)
    while True:
        top = dice.choice([0, 3])  # Some shapes prove more unless they lie against a wall.
        lines = range(-top, height + 3)
        outside = sorted({(x, y) for x in columns for y in lines} - opened - covered - known)
        mines = dice.choice(layouts_of(diagram)) | known
        mines |= {square for square in outside if dice.random() < 0.45}
        shown = {at: str(len(near(*at) & mines)) for at in opened} | dict.fromkeys(known, "*")
        rows = ["".join(shown.get((x, y), ".") for x in columns) for y in lines]
        position = Position.from_rows(rows, len(mines))
        sums = read(position)[1].values()
        if len(diagram.numbers) > 1 and any(some and n in (0, len(some)) for some, n in sums):
            continue  # One number would do.
        chances = odds(position).rows
        proved = {(x, y) for x in columns for y in lines if chances[y + top][x + 3] in (0, 1)}
        if proved - known == set(diagram.squares("SM")):
            return rows, len(mines)


def ask(mines, *rows):
    return hint(Position.from_rows(rows, mines))


@pytest.mark.parametrize("name", LOCAL)
def test_a_diagram_proves_exactly_its_marked_squares(name):
    diagram = DIAGRAMS[name]
    layouts = layouts_of(diagram)
    assert set.intersection(*layouts) == set(diagram.squares("M"))
    assert set.union(*layouts) == set(diagram.squares("M#"))


@pytest.mark.parametrize("name", LOCAL)
def test_a_diagram_in_a_whole_position_gets_its_name_every_way_round(name):
    rows, mines = embedded(DIAGRAMS[name], random.Random(1))
    for turned in Diagram(tuple(rows)).orientations():
        assert ask(mines, *turned.rows).pattern == name


@pytest.mark.parametrize(
    ("name", "mines", "rows"),
    [
        ("mine counting", 1, ("1..", "...")),
        ("combinations", 1, (".1.1.",)),
        ("combinations", 2, (".1.1.",)),
    ],
)
def test_the_count_of_mines_gets_its_names_every_way_round(name, mines, rows):
    for turned in Diagram(rows).orientations():
        assert ask(mines, *turned.rows).pattern == name


def test_a_row_is_named_whole_though_a_pair_at_the_wall_would_do():
    found = ask(4, "11211", ".....", ".....")
    assert found.pattern == "1-2-1"
    assert found.heart == ((1, 0), (2, 0), (3, 0))


def test_the_mines_of_a_row_get_its_name_too():
    position = Position.from_rows(["11211", ".....", "....."], 4)
    assert explain_easiest(position, [(1, 1)]).pattern == "1-2-1"


def test_a_row_with_covered_squares_on_both_sides_keeps_its_name():
    assert ask(8, ".....", ".121.", ".....", ".....", ".....").pattern == "1-2-1"


def test_a_row_that_proves_nothing_gives_no_name():
    assert ask(8, ".....", ".212.", ".....", ".....", ".....").pattern is None


def test_an_unflagged_obvious_mine_reduces_a_pattern_as_a_flag_does():
    rows = ["01110", "01.10", "12321", ".....", "....."]
    for known in ".F":
        found = ask(5, *(row.replace("1.1", f"1{known}1") for row in rows))
        assert found.pattern == "1-2-1R"
