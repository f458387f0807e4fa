import random
from collections import defaultdict
from dataclasses import replace

import pytest
from boards import blackjack, classic, played_games
from hypothesis import assume, given
from solver.play import scattered
from solver.referee import all_layouts, can_be_met, neighbours, read

from demine.engine import Game, Hits, Position, Rules, Status, cells
from demine.solver import hint
from demine.solver.budget import Budget
from demine.solver.counting import beliefs, cards, chances, estimates
from demine.solver.deduction import search
from demine.solver.explaining import arguments, hints, proofs
from demine.solver.explaining.hints import Hint, HintKind
from demine.solver.guessing import guesses


def ask(mines, *rows):
    return bare(hint(Position.from_rows(rows, mines)))


def bare(found):
    """Leave out the steps and the pattern, which have tests of their own."""
    return replace(found, steps=(), pattern=None, heart=())


def test_an_untouched_board_gets_the_opening_square():
    assert hint(Position(Rules(30, 16, 99))) == Hint((3, 3), 99 / 480, HintKind.START)


def test_a_won_game_gets_no_hint():
    game = classic("*..")
    game.reveal(2, 0)
    with pytest.raises(ValueError, match="every safe square is open"):
        hint(game.position)


def test_a_mine_is_shown_where_no_square_is_safe():
    assert ask(2, "1....") == Hint((1, 0), 1, HintKind.FULL, ((0, 0),))


def test_a_right_flag_counts_as_an_exposed_mine_does():
    for known in "F*":
        found = ask(2, f"1{known}1...")
        assert found == Hint((3, 0), 0, HintKind.SATISFIED, ((2, 0),), ((1, 0),))


def test_a_flag_that_may_be_wrong_proves_nothing():
    found = ask(2, "F1.......")
    assert (found.kind, found.chance, found.exact) == (HintKind.GUESS, pytest.approx(1 / 6), True)


def test_two_overlapping_clues():
    found = ask(4, "11....", "......", "......", "......")
    assert (found.kind, found.chance, found.clues) == (HintKind.OVERLAP, 0, ((0, 0), (1, 0)))
    assert found.square in [(2, 0), (2, 1)]


def test_the_mine_count_alone_and_with_a_clue():
    assert ask(1, "1F..") == Hint((2, 0), 0, HintKind.COUNT)
    assert ask(1, ".1..") == Hint((3, 0), 0, HintKind.COUNT, ((1, 0),))


def test_a_wrong_flag_comes_before_an_easier_step():
    found = ask(5, "11F...0", ".......", ".......", ".......")
    assert (found.square, found.kind, found.wrong_flag) == ((2, 0), HintKind.OVERLAP, True)


def test_a_wrong_flag_is_shown_up_by_an_unflagged_mine():
    found = ask(2, "1.1F..")
    assert found == Hint((3, 0), 0, HintKind.SATISFIED, ((0, 0), (2, 0)), wrong_flag=True)


def test_a_card_is_named_and_a_flag_of_another_value_is_wrong():
    game = blackjack(".7..3.")
    game.reveal(0, 0)
    assert bare(hint(game.position)) == Hint((1, 0), 1, HintKind.FULL, ((0, 0),), value=7)
    game.flag(1, 0, 6)
    assert (hint(game.position).wrong_flag, hint(game.position).value) == (True, 7)
    game.flag(1, 0, 7)
    found = hint(game.position)
    assert (found.kind, found.exact) == (HintKind.GUESS, False)


def test_a_flag_can_be_wrong_on_a_card_whose_value_is_open():
    game = blackjack("9.9...1")
    game.reveal(1, 0)
    game.flag(0, 0, 2)
    found = hint(game.position)
    assert bare(found) == Hint((0, 0), 1, HintKind.FULL, ((1, 0),), wrong_flag=True)


def test_a_flag_can_be_too_high_for_a_square_that_may_yet_be_safe():
    game = blackjack("3.....1")
    game.reveal(1, 0)
    game.flag(2, 0, 10)
    found = hint(game.position)
    assert (found.square, found.clues, found.wrong_flag) == ((2, 0), ((1, 0),), True)
    assert (0 < found.chance < 1, found.exact, found.value) == (True, False, 0)


def test_blackjack_uses_the_number_of_cards():
    game = blackjack("4....")
    game.reveal(1, 0)
    assert bare(hint(game.position)) == Hint((3, 0), 0, HintKind.COUNT, ((1, 0),))


def test_a_guess_says_when_the_budget_ran_out(monkeypatch):
    monkeypatch.setattr(chances, "COUNT_STEPS", 0)
    found = ask(3, "1.....", "......")
    assert (found.kind, found.exact, 0 < found.chance < 1) == (HintKind.GUESS, False, True)


def check_true(game, found):
    truth = game.layout.values[game.layout.grid.index(*found.square)]
    cell = game.position.cell(*found.square)
    assert cells.is_covered(cell)
    if found.kind is HintKind.GUESS:
        assert 0 < found.chance < 1
        return
    undecided = game.rules.blackjack and found.wrong_flag and 0 < found.chance < 1
    assert found.chance == (truth > 0) or (undecided and not found.exact)
    assert found.value in (0, truth)
    assert found.wrong_flag == (cells.flag(cell) > 0)
    assert not found.wrong_flag or cells.flag(cell) != truth
    for square in found.mines:
        cell = game.position.cell(*square)
        worth = game.layout.values[game.layout.grid.index(*square)]
        assert (cells.flag(cell) or cells.exposed(cell)) == worth > 0


def follows(game, found, clues):
    """Say whether a classic hint follows from these clues and the mines that it names."""
    covered, sums, _ = read(game.position)
    given = dict.fromkeys(covered.intersection(found.mines), 1) | {found.square: 1 - found.chance}
    return not can_be_met([sums[clue] for clue in clues], given)


def take(game, found):
    game.flag(*found.square, found.value or int(found.chance == 1 and not game.rules.blackjack))
    if found.chance == 0 or found.kind is HintKind.GUESS:
        game.reveal(*found.square)


@given(played_games())
def test_a_certain_hint_is_never_wrong_in_any_variant(game):
    assume(game.status in (Status.PLAYING, Status.LOST))
    check_true(game, hint(game.position))


def test_the_clues_of_a_hint_prove_it():
    kinds = set()
    for seed in range(14):
        game = scattered(Rules(9, 8, 17, lives=20), seed, 0.05)
        while not game.status.over:
            found = hint(game.position)
            check_true(game, found)
            kinds.add(found.kind)
            if found.kind not in (HintKind.GUESS, HintKind.COUNT):
                assert follows(game, found, found.clues)
            take(game, found)
    assert kinds == set(HintKind) - {HintKind.START}


def test_a_guess_is_offered_only_when_nothing_is_certain():
    for seed in range(150):
        game = scattered(Rules(5, 3, 4), seed, 0.2)
        while not game.status.over and (found := hint(game.position)).kind is not HintKind.GUESS:
            take(game, found)
        if not game.status.over:
            layouts = all_layouts(game.position)
            for square in read(game.position)[0]:
                count = sum(square in mines for mines in layouts)
                assert count > 0
                assert (count == len(layouts)) == (cells.flag(game.position.cell(*square)) > 0)
                assert square != found.square or found.chance == count / len(layouts)
            counts = [sum(at in mines for mines in layouts) for at in read(game.position)[0]]
            assert found.lowest == min(counts) / len(layouts)


def test_a_blackjack_hint_holds_for_any_values_that_its_clues_allow():
    kinds = set()
    for seed in range(40):
        game = scattered(Rules(5, 4, 5, blackjack=True, hits=Hits.ANY), seed, 0.3)
        while not game.status.over:
            found = hint(game.position)
            if found.kind not in (HintKind.GUESS, HintKind.COUNT):
                kinds.add(found.kind)
                covered, sums, _ = read(game.position)
                given = {at: cells.flag(game.position.cell(*at)) for at in covered & {*found.mines}}
                clues = [sums[clue] for clue in found.clues]
                for other in set(range(11)) - {found.value}:
                    assert not can_be_met(clues, given | {found.square: other}, top=10)
            take(game, found)
    assert len(kinds) == 4


@pytest.mark.parametrize("seed", range(1, 5))
def test_blackjack_hints_stay_true_among_careless_flags(seed):
    dice = random.Random(seed)
    game = Game(Rules(7, 6, 10, blackjack=True, hits=Hits.ANY), seed=seed)
    game.reveal(2, 2)
    while not game.status.over:
        if dice.random() < 0.2:
            near = neighbours(game.rules, *dice.choice(sorted(read(game.position)[1])))
            game.flag(*dice.choice(sorted(near)), dice.randint(1, 10))
        found = hint(game.position)
        check_true(game, found)
        take(game, found)


CLASSIC, BLACKJACK = Rules(8, 7, 12, lives=12), Rules(8, 7, 12, blackjack=True, hits=Hits.ANY)
# Each budget that a hint can use, and rules under which it does.
BUDGETS = [
    (chances, "ORDER_STEPS", CLASSIC),
    (chances, "COUNT_STEPS", CLASSIC),
    (chances, "JOIN_STEPS", CLASSIC),
    (estimates, "MERGE_STEPS", CLASSIC),
    (beliefs, "ESTIMATE_STEPS", BLACKJACK),
    (guesses, "ENDGAME_STEPS", CLASSIC),
    (guesses, "LOOK_AHEAD_STEPS", CLASSIC),
    (cards, "CLUE_STEPS", BLACKJACK),
    (cards, "SEARCH_STEPS", BLACKJACK),
    (search, "QUESTION_STEPS", BLACKJACK),
    (proofs, "PROOF_STEPS", CLASSIC),
    (proofs, "CASE_STEPS", CLASSIC),
    (hints, "PAIR_STEPS", CLASSIC),
    (hints, "ARGUMENT_STEPS", CLASSIC),
    (arguments, "ATTEMPT_STEPS", CLASSIC),
]


def play_by_hints(rules, seed):
    game = scattered(rules, seed, 0.1)
    while not game.status.over:
        check_true(game, found := hint(game.position))
        take(game, found)


@pytest.fixture
def budgets(monkeypatch):
    """Collect every budget that the solver makes, under the number of steps that it began with."""
    made, make = defaultdict(list), Budget.__init__

    def make_and_collect(budget, steps, pulse=None):
        make(budget, steps, pulse)
        made[steps].append(budget)

    monkeypatch.setattr(Budget, "__init__", make_and_collect)
    return made


@pytest.mark.parametrize(("module", "name", "rules"), BUDGETS, ids=[name for _, name, _ in BUDGETS])
def test_hints_stay_true_when_a_budget_runs_out(monkeypatch, budgets, module, name, rules):
    if module is estimates:
        monkeypatch.setattr(chances, "COUNT_STEPS", 0)
    if module in (proofs, hints, arguments):  # Each is used only where those before it fail.
        monkeypatch.setattr(proofs, "PROOF_STEPS", 0)
        monkeypatch.setattr(proofs, "CASE_STEPS", 0)
    monkeypatch.setattr(module, name, 3)
    for seed in range(6):
        play_by_hints(rules, seed)
    assert any(budget.left < 0 for budget in budgets[3])


@pytest.mark.parametrize("steps", [0, 300])
@pytest.mark.parametrize("rules", [CLASSIC, BLACKJACK], ids=["classic", "blackjack"])
def test_hints_stay_true_when_every_budget_is_small(monkeypatch, budgets, steps, rules):
    for module, name, _ in BUDGETS:
        monkeypatch.setattr(module, name, steps)
    for seed in range(2):
        play_by_hints(rules, seed)
    assert any(budget.left < 0 for budget in budgets[steps])
