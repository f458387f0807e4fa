"""Blackjack without guessing."""

from dataclasses import replace

import pytest
from solver.card_players import follow_hints, open_what_is_proved

from demine.engine import Game, Hits, Rules, Status
from demine.engine.dealing import deal
from demine.engine.rules import PRESETS
from demine.solver import DealError
from demine.solver.counting import cards
from demine.solver.dealing.blackjack import deal_cards

DECKS = ["half-deck", "full-deck", "double-deck"]


def blackjack(width, height, mines):
    return Rules(width, height, mines, blackjack=True, no_guess=True, hits=Hits.NONE)


def dealt(rules, start, seed):
    game = Game(rules, seed=seed)
    game.place(deal_cards(rules, start, seed), start=start)
    game.reveal(*start)
    return game


@pytest.mark.parametrize("hits", Hits)
def test_hints_alone_win(hits):
    rules = replace(PRESETS["half-deck"], no_guess=True, hits=hits)
    game = follow_hints(dealt(rules, (11, 4), seed=list(Hits).index(hits)))
    assert game.status is Status.WON
    assert game.position.hits == 0


@pytest.mark.parametrize("deck", DECKS)
def test_one_clue_or_two_always_prove_a_square_however_few_steps_are_allowed(deck, monkeypatch):
    monkeypatch.setattr(cards, "CLUE_STEPS", 0)
    monkeypatch.setattr(cards, "SEARCH_STEPS", 1_000)  # enough to see that every card is found
    rules = replace(PRESETS[deck], no_guess=True)
    for seed in range(3):
        assert open_what_is_proved(dealt(rules, (5 * seed, 3 * seed), seed)).status is Status.WON


@pytest.mark.parametrize("size", [(2, 1, 1), (3, 3, 8), (1, 30, 5), (5, 5, 10), (12, 12, 48)])
def test_odd_and_dense_boards_are_dealt(size):
    assert open_what_is_proved(dealt(blackjack(*size), (0, 0), 1)).status is Status.WON


@pytest.mark.parametrize("seed", range(5))
def test_the_deck_is_the_one_that_was_announced(seed):
    rules = blackjack(10, 10, 22)  # not a whole number of suits, so the seed chooses some cards
    assert dealt(rules, (4, 4), seed).deck() == Game(rules, seed=seed).deck()


def test_the_seed_alone_decides_the_board():
    rules = blackjack(16, 16, 52)
    assert deal_cards(rules, (3, 3), 7) == deal_cards(rules, (3, 3), 7)
    assert deal_cards(rules, (3, 3), 7) != deal_cards(rules, (3, 3), 8)


def test_the_start_is_an_opening_and_most_cards_lie_where_chance_put_them():
    rules = replace(PRESETS["double-deck"], no_guess=True)
    for seed in range(10):
        layout = deal_cards(rules, (3, 3), seed)
        moved = set(layout.mine_squares) - set(deal(rules, seed, (3, 3)).mine_squares)
        assert layout.clues[layout.grid.index(3, 3)] == 0
        assert len(moved) < rules.mines / 3


def test_a_board_that_always_needs_a_guess_is_refused():
    with pytest.raises(DealError, match="no 3x3 board with 4 cards"):
        deal_cards(blackjack(3, 3, 4), (0, 0), 1)


def test_dealing_can_be_cancelled():
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        deal_cards(blackjack(255, 255, 14_000), (0, 0), 1, cancel)
