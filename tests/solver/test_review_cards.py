"""The review of Blackjack."""

import random
from dataclasses import replace

import pytest
from boards import blackjack, squares
from solver.card_players import follow_hints

from demine.engine import Game, Hits, Rules, Status, cells
from demine.engine.record import Kind
from demine.engine.rules import PRESETS
from demine.solver.dealing.blackjack import deal_cards
from demine.solver.review import card_verdicts
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement


def last(game):
    return next(Review(game).verdicts())[1]


@pytest.fixture
def game():
    """The 7 is proved, and so is the safe square at (3, 0). Of the rest, nothing is."""
    game = blackjack(".7...3.5.")
    game.reveal(0, 0)
    game.reveal(2, 0)
    return game


def test_a_guess_with_no_proof_to_be_found_is_not_called_certain(game):
    verdict = last(game)
    assert verdict.kind is Judgement.FORCED
    assert not verdict.exact


@pytest.mark.parametrize("move", [Game.reveal, Game.guess])
@pytest.mark.parametrize(
    ("x", "kind", "proved"),
    [(3, Judgement.PROVED, None), (1, Judgement.MINE, (1, 0)), (5, Judgement.NEEDLESS, (3, 0))],
)
def test_a_square_that_is_opened(game, move, x, kind, proved):
    move(game, x, 0)
    verdict = last(game)
    assert verdict.kind is kind
    assert (verdict.reason and verdict.reason.square) == proved


@pytest.mark.parametrize(
    ("x", "value", "kind", "proved"),
    [
        (1, 7, Judgement.PROVED, None),
        (1, 6, Judgement.FALSE_FLAG, 7),
        (3, 2, Judgement.FALSE_FLAG, 0),
        (5, 3, Judgement.LUCKY_FLAG, None),
        (5, 4, Judgement.FALSE_FLAG, None),
        (6, 4, Judgement.FALSE_FLAG, None),
    ],
)
def test_a_flag_is_judged_with_its_value(game, x, value, kind, proved):
    game.flag(x, 0, value)
    verdict = last(game)
    assert verdict.kind is kind
    assert (verdict.reason and verdict.reason.value) == proved


@pytest.mark.parametrize(
    ("x", "value", "kind"),
    [
        (1, 7, Judgement.PROVED),
        (1, 6, Judgement.FALSE_FLAG),
        (3, 2, Judgement.FALSE_FLAG),
        (5, 3, Judgement.NEEDLESS),
        (6, 3, Judgement.NEEDLESS),
    ],
)
def test_a_guess_on_a_flag_claims_its_value(game, x, value, kind):
    game.flag(x, 0, value)
    game.guess(x, 0)
    assert last(game).kind is kind


def test_a_chord_on_a_flag_that_was_proved_wrong(game):
    game.flag(3, 0, 7)
    game.chord(2, 0)
    verdict = last(game)
    assert verdict.kind is Judgement.FALSE_FLAG
    assert verdict.reason.square == (3, 0)
    assert verdict.unproved_flags == ((3, 0),)
    assert verdict.at_risk == ((1, 0),)


def test_a_value_that_a_flag_only_passes_through_is_not_judged(game):
    for value in (5, 6, 7):
        game.flag(1, 0, value)
    kinds = [verdict and verdict.kind for _, verdict in Review(game).verdicts()]
    assert kinds[:3] == [Judgement.PROVED, None, None]


def test_a_game_that_was_played_by_hints_is_all_proved():
    rules = replace(PRESETS["half-deck"], no_guess=True)
    game = Game(rules, layout=deal_cards(rules, (3, 3), 5), start=(3, 3))
    game.reveal(3, 3)
    kinds = [verdict.kind for _, verdict in Review(follow_hints(game)).verdicts()]
    assert game.status is Status.WON
    assert kinds == [Judgement.PROVED] * (len(game.deltas) - 1) + [Judgement.FIRST]


def careless(seed):
    dice, game = random.Random(seed), Game(Rules(7, 4, 6, blackjack=True, hits=Hits.ANY), seed=seed)
    game.guess(0, 0)
    while not game.status.over:
        x, y = dice.choice(squares(game))
        value = game.layout.values[y * 7 + x] if dice.random() < 0.85 else dice.choice([0, 0, 10])
        if game.position.clue(x, y) is not None:
            game.chord(x, y)
        elif value != cells.flag(game.position.cell(x, y)):
            game.flag(x, y, value)
        else:
            dice.choice([game.reveal, game.guess])(x, y)
    return game


def test_no_verdict_contradicts_the_cards_and_the_nearby_shortcut_changes_none(monkeypatch):
    games = [careless(seed) for seed in range(5)]
    reviews = [dict(Review(game).verdicts()) for game in games]
    for game, review in zip(games, reviews, strict=True):
        values, grid = game.layout.values, game.layout.grid
        for at, verdict in review.items():
            delta = game.deltas[at]
            hit = any(cells.HIT < cell <= cells.CONFIRMED for cell in delta.after)
            if verdict and verdict.kind is Judgement.PROVED:
                assert not hit
                if delta.move.kind is Kind.FLAG:
                    assert delta.move.value == values[delta.squares[0]]
            if verdict and verdict.kind is Judgement.MINE:
                assert hit
            if verdict and (reason := verdict.reason) and reason.chance in (0, 1):
                assert bool(values[grid.index(*reason.square)]) == reason.chance
    kinds = {verdict and verdict.kind for review in reviews for verdict in review.values()}
    assert kinds == {*Judgement, None}
    monkeypatch.setattr(card_verdicts, "REACH", 0)
    assert [dict(Review(game).verdicts()) for game in games[:2]] == reviews[:2]
