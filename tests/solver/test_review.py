import random

import pytest
from boards import classic, squares
from solver.play import autoplay, lattice
from solver.referee import all_layouts, neighbours

from demine.engine import Game, Rules, Status, cells
from demine.engine.record import Kind
from demine.engine.timeline import Timeline
from demine.solver import odds
from demine.solver.counting import chances, nearby
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement, judge_reveal


def last(game):
    return next(Review(game).verdicts())[1]


def careless(rules, seed):
    """Play with little thought: mostly well, since it looks, but with flags and chords astray."""
    dice, game = random.Random(seed), Game(rules, seed=seed)
    game.reveal(0, 0)
    while not game.status.over:
        x, y = dice.choice(squares(game))
        mined, slip = game.layout.values[y * rules.width + x], dice.random() < 0.15
        if game.position.clue(x, y) is not None:
            game.chord(x, y)
        elif cells.flag(game.position.cell(x, y)):
            game.flag(x, y, int(not slip))
        elif bool(mined) != slip:
            game.flag(x, y)
        else:
            game.reveal(x, y)
    return game


def is_coin_toss(position, layouts, square):
    """Say whether no number that could ever be opened tells this square's two cases apart."""
    every = squares(position)
    heads = {s for s in every if all((s in mines) == (square in mines) for mines in layouts)}
    tails = {s for s in every if all((s in mines) != (square in mines) for mines in layouts)}
    may_open = [s for s in every if not all(s in mines for mines in layouts)]
    seen = [set(neighbours(position.rules, *s)) for s in may_open if s not in heads | tails]
    return len(heads) == len(tails) and all(len(s & heads) == len(s & tails) for s in seen)


def by_counting(position, delta, layout):
    """Return the kind, the chance and the best chance that listing every layout gives."""
    layouts, square = all_layouts(position), delta.square(position.grid)

    def chance(*some):
        return sum(not mines.isdisjoint(some) for mines in layouts) / len(layouts)

    if delta.move.kind is Kind.FLAG:
        right = layout.values[position.grid.index(*square)]
        kind = Judgement.LUCKY_FLAG if right else Judgement.FALSE_FLAG
        return Judgement.PROVED if chance(square) == 1 else kind, chance(square), 0
    around = neighbours(position.rules, *square) if delta.move.kind is Kind.CHORD else {square}
    opened = [near for near in around if cells.can_reveal(position.cell(*near))]
    flags = [near for near in around if cells.flag(position.cell(*near))]
    best = min(chance(s) for s in squares(position) if cells.is_covered(position.cell(*s)))
    if chance(*opened) == 0:
        return Judgement.PROVED, 0, 0
    if chance(*opened) == 1:
        mine = 1 in map(chance, opened) and 0 not in map(chance, flags)
        return Judgement.MINE if mine else Judgement.FALSE_FLAG, 1, 0
    if not best and all(is_coin_toss(position, layouts, s) for s in opened if chance(s)):
        return Judgement.FORCED, chance(*opened), chance(*opened)
    return Judgement.FORCED if best else Judgement.NEEDLESS, chance(*opened), best


@pytest.mark.parametrize("reach", [2, nearby.REACH])
def test_every_verdict_agrees_with_listing_all_layouts(reach, monkeypatch):
    monkeypatch.setattr(nearby, "REACH", reach)  # So small a window cuts even these boards.
    kinds = set()
    for seed in range(60):
        game = careless(Rules(*[(7, 3), (3, 7)][seed % 2], 4, lives=seed % 3), seed)
        timeline = Timeline(game)
        for at, verdict in Review(game).verdicts():
            timeline.go_to_move(at)
            if verdict and at:
                kind, chance, best = by_counting(timeline.position, timeline.coming, game.layout)
                assert (verdict.kind, verdict.exact) == (kind, True), (seed, at)
                assert (verdict.chance, verdict.best) == pytest.approx((chance, best)), (seed, at)
                if reason := verdict.reason:
                    mined = {reason.square in mines for mines in all_layouts(timeline.position)}
                    assert mined == {kind is Judgement.MINE}
                if kind is Judgement.NEEDLESS and timeline.coming.move.kind is Kind.CHORD:
                    opened = map(timeline.position.grid.square, timeline.coming.squares)
                    assert not reason or reason.square not in opened
                else:
                    assert reason or kind not in (Judgement.NEEDLESS, Judgement.MINE)
            kinds.add(verdict and verdict.kind)
    assert kinds == {*Judgement, None}


def test_a_coin_toss_is_forced():
    game = classic("*.", "..", "..")
    game.reveal(0, 2)
    game.reveal(0, 0)
    verdict = last(game)
    assert (verdict.kind, verdict.chance, verdict.best) == (Judgement.FORCED, 0.5, 0.5)


def test_a_forced_guess_names_a_safer_square():
    game = classic("*.......*.")
    game.reveal(1, 0)
    game.reveal(0, 0)
    verdict = last(game)
    assert (verdict.kind, verdict.chance, verdict.safest) == (Judgement.FORCED, 0.5, (3, 0))
    assert verdict.best == pytest.approx(1 / 7)


def test_a_needless_guess_names_the_safe_square_and_why():
    game = classic(".*...*.*.")
    for x in (0, 2, 5):
        game.reveal(x, 0)
    verdict = last(game)
    assert (verdict.kind, verdict.chance) == (Judgement.NEEDLESS, 0.4)
    assert (verdict.reason.square, verdict.reason.clues) == ((3, 0), ((0, 0), (2, 0)))


def test_a_first_click_on_a_given_mine_is_bad_luck():
    game = classic("*...")
    game.reveal(0, 0)
    assert (last(game).kind, last(game).chance) == (Judgement.FORCED, 0.25)


def test_a_loss_that_is_redone_is_judged_again():
    game = classic("..*.*.")
    game.reveal(0, 0)
    game.reveal(2, 0)
    game.undo()
    game.redo()
    kinds = [verdict and verdict.kind for _, verdict in Review(game).verdicts()]
    assert kinds == [Judgement.MINE, None, Judgement.MINE, Judgement.FIRST]


def test_the_solver_makes_no_mistake_by_its_own_review():
    for seed in range(4):
        game = autoplay(Game(Rules(30, 16, 99), seed=seed))
        found = dict(Review(game).verdicts())
        assert len(found) == len(game.deltas)
        kinds = {verdict.kind for verdict in found.values()}
        assert kinds <= {Judgement.FIRST, Judgement.PROVED, Judgement.FORCED}
        assert game.status is Status.WON or found[len(found) - 1].kind is Judgement.FORCED


def test_the_budget_ends_a_review_but_never_before_the_last_move():
    game = autoplay(Game(Rules(16, 16, 40), seed=1))
    moves = len(game.deltas)
    assert [at for at, _ in Review(game).verdicts(budget=0)] == [moves - 1]
    reached = [at for at, _ in Review(game).verdicts(budget=40)]
    assert reached == list(range(moves - 1, reached[-1] - 1, -1))
    assert 1 < len(reached) < moves


def test_an_estimate_says_that_it_is_one(monkeypatch):
    monkeypatch.setattr(chances, "COUNT_STEPS", 0)
    position, _ = lattice(9)
    rows = odds(position).rows
    square = next(s for s in squares(position) if 0.2 < (rows[s[1]][s[0]] or 0) < 0.8)
    assert not judge_reveal(position, square).exact


def test_the_moves_that_only_set_up_a_loaded_position_are_not_judged():
    game = classic(".*...*.*.")
    for x, ms in [(0, 0), (2, 9000), (4, 9000)]:
        game.reveal(x, 0, ms=ms)
    game.adopt()
    game.reveal(1, 0, ms=9500)
    kinds = [verdict and verdict.kind for _, verdict in Review(game).verdicts()]
    assert kinds == [Judgement.MINE, None, None, None]


def test_a_loaded_game_of_two_clicks_is_no_set_up():
    game = classic(".*...*.*.")
    game.reveal(0, 0, ms=0)
    game.reveal(1, 0, ms=900)
    game.adopt()
    assert dict(Review(game).verdicts())[1].kind is Judgement.MINE
