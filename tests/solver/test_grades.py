from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import combinations

import pytest
from solver.referee import grade, kinds_of_step, neighbours

from demine.engine import Layout, Logic, Rules
from demine.engine.dealing import deal
from demine.engine.rules import PRESETS
from demine.solver import DealError, deal_without_guessing
from demine.solver.dealing import graded, trial
from demine.solver.dealing.dealer import nearest_grade
from demine.solver.dealing.grading import grade_of

GRADES = [Logic.BASIC, Logic.PATTERNS, Logic.HARD, Logic.EVIL]


def with_grade(board, logic):
    return replace(board, no_guess=True, logic=logic)


@pytest.mark.parametrize(
    ("rows", "start", "logic"),
    [
        (["*..", "...", "..."], (2, 2), Logic.BASIC),
        # No number touches the squares behind the mine, but it is the only one.
        (["..*.."], (0, 0), Logic.BASIC),
        # Nor need the last mine be proved, once every safe square is open.
        (["..**"], (0, 0), Logic.BASIC),
        ([".*.*.", ".....", "....."], (0, 2), Logic.PATTERNS),
        # The 1 uses up the only mine, so the squares that it does not touch are safe.
        (["...", ".*.", "..."], (0, 0), Logic.HARD),
        (["*.", "..", ".."], (0, 2), None),
    ],
)
def test_a_board_has_the_grade_of_its_hardest_step(rows, start, logic):
    assert grade_of(Layout.from_rows(rows), start) is logic


@pytest.mark.parametrize("rules", [Rules(9, 8, 14), Rules(12, 3, 7), Rules(1, 9, 3)])
def test_the_grades_of_ordinary_deals_are_the_referees(rules):
    found = Counter()
    for seed in range(100):
        layout = deal(rules, seed, (0, 1))
        found[logic := grade_of(layout, (0, 1))] += 1
        assert logic == grade(layout, (0, 1))
    assert len(found) > 1


def test_two_hard_steps_are_not_yet_evil():
    boards = (deal(Rules(9, 9, 17), seed, (4, 4)) for seed in range(2000))
    hard = (layout for layout in boards if grade_of(layout, (4, 4)) is Logic.HARD)
    assert any(kinds_of_step(layout, (4, 4)).count("more") == 2 for layout in hard)


@pytest.mark.parametrize(
    ("values", "start", "said"),
    [([[0, 0, 7]], (0, 0), "Blackjack"), ([[0, 0, 1]], (2, 0), "mine"), ([[0, 1]], (2, 0), "off")],
)
def test_what_has_no_grade_is_refused(values, start, said):
    with pytest.raises(ValueError, match=said):
        grade_of(Layout.from_values(values), start)


def test_a_board_that_cannot_be_counted_is_not_said_to_need_a_guess(monkeypatch):
    layout = deal_without_guessing(with_grade(PRESETS["medium"], Logic.EVIL), (8, 8), 1)
    monkeypatch.setattr(trial, "count_parts", lambda *arguments: arguments[-1].give_up())
    with pytest.raises(ValueError, match="too many layouts"):
        grade_of(layout, (8, 8))


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize(
    ("width", "height", "mines", "start"),
    [
        (8, 8, 10, (4, 4)),
        (9, 9, 10, (8, 0)),
        (10, 10, 12, (0, 4)),
        (16, 16, 40, (15, 15)),
        (30, 16, 99, (3, 3)),
        (30, 16, 150, (29, 8)),
        (45, 45, 100, (20, 30)),
    ],
)
def test_a_dealt_board_opens_and_has_its_grade(width, height, mines, start, logic):
    rules = with_grade(Rules(width, height, mines), logic)
    layout = deal_without_guessing(rules, start, 7)
    layout.check_against(rules)
    assert not layout.clues[layout.grid.index(*start)]
    assert grade(layout, start) == logic


@pytest.mark.parametrize(
    ("width", "height", "mines", "boards", "checksum"),
    [
        (9, 9, 10, 20, "3709da40e378477e"),
        (16, 16, 40, 10, "f6b091b22455edd5"),
        (30, 16, 99, 10, "b2d12f75609df64e"),
        (30, 16, 170, 3, "cc2a686d2645881b"),
        (8, 8, 20, 10, "ad654ee1b64cf3a7"),
        (4, 4, 3, 10, "3c63b6511dfead96"),
        (9, 9, 60, 2, "7557b1206253284c"),
        (9, 9, 72, 1, "8d41822eb9e83852"),
        (30, 2, 16, 2, "8cb64373394ad9ad"),
        (60, 60, 720, 1, "bd87545a7c4fa305"),
    ],
)
def test_any_logic_deals_the_boards_of_the_first_release(width, height, mines, boards, checksum):
    rules, dealt = Rules(width, height, mines, no_guess=True), sha256()
    for seed in range(boards):
        start = seed * 7 % width, seed * 3 % height
        dealt.update(deal_without_guessing(rules, start, seed).values)
    assert dealt.hexdigest()[:16] == checksum


def test_a_seed_names_the_same_graded_boards_on_every_system():
    dealt = sha256()
    for logic in GRADES:
        for board in (PRESETS["expert"], Rules(16, 16, 70)):
            dealt.update(deal_without_guessing(with_grade(board, logic), (5, 5), 7).values)
    assert dealt.hexdigest()[:16] == "2159394030b8a285"


@pytest.mark.parametrize(("width", "height", "mines"), [(4, 4, 3), (7, 1, 2), (5, 3, 2), (3, 3, 8)])
def test_a_tiny_board_is_refused_just_when_no_layout_has_the_grade(width, height, mines):
    squares = [(x, y) for y in range(height) for x in range(width)]
    room = set(squares) - {(0, 0)}
    if mines <= len(outside := room - neighbours(Rules(width, height, mines), 0, 0)):
        room = outside
    existing = {
        grade(Layout(width, height, bytes(square in chosen for square in squares)), (0, 0))
        for chosen in combinations(sorted(room), mines)
    }
    for logic in GRADES:
        rules = with_grade(Rules(width, height, mines), logic)
        if logic in existing:
            assert grade(deal_without_guessing(rules, (0, 0), 7), (0, 0)) == logic
        else:
            with pytest.raises(DealError, match=f"has the grade {logic}") as refusal:
                deal_without_guessing(rules, (0, 0), 7)
            assert refusal.value.impossible


def test_a_search_that_finds_nothing_ends_and_proves_nothing(monkeypatch):
    monkeypatch.setattr(graded, "STEERING_STEPS", 10_000)
    monkeypatch.setattr(graded, "PLANTING_STEPS", 10_000)
    with pytest.raises(DealError, match="was found that has the grade evil") as refusal:
        deal_without_guessing(with_grade(Rules(12, 12, 1), Logic.EVIL), (5, 5), 7)
    assert not refusal.value.impossible


@pytest.mark.parametrize("logic", GRADES)
def test_a_long_search_can_be_cancelled(logic):
    pulses = iter(range(20))
    with pytest.raises(InterruptedError):
        deal_without_guessing(
            with_grade(Rules(255, 255, 20_000), logic), (9, 9), 7, pulse=lambda: cancel(pulses)
        )


def cancel(pulses):
    if next(pulses, None) is None:
        raise InterruptedError


@pytest.mark.parametrize(
    ("board", "wanted", "nearest"),
    [
        (Rules(8, 3, 2), Logic.EVIL, Logic.HARD),
        (Rules(3, 3, 8), Logic.EVIL, Logic.BASIC),
        (Rules(2, 2, 1), Logic.HARD, None),
    ],
)
def test_the_nearest_grade_is_one_that_can_be_dealt(board, wanted, nearest):
    assert nearest_grade(with_grade(board, wanted), (0, 0), 7) is nearest
