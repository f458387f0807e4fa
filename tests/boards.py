"""Games drawn as text, made-up games, and the games that other programs recorded."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import strategies as st

from demine.engine import Game, Hits, Layout, Logic, Rules
from demine.engine.dealing import deal
from demine.engine.record import Kind, Move


def classic(*rows, start=None, **options):
    layout = Layout.from_rows(rows)
    rules = Rules(layout.width, layout.height, len(layout.mine_squares), **options)
    return Game(rules, layout=layout, start=start)


def blackjack(*rows, hits=Hits.GUESSES):
    """Digits are cards, and T is a ten."""
    layout = Layout.from_values([[".123456789T".index(card) for card in row] for row in rows])
    rules = Rules(layout.width, layout.height, len(layout.mine_squares), blackjack=True, hits=hits)
    return Game(rules, layout=layout)


def squares(game):
    return [(x, y) for y in range(game.rules.height) for x in range(game.rules.width)]


def mines(game):
    return [game.layout.grid.square(index) for index in game.layout.mine_squares]


def safe_squares(game):
    mined = set(mines(game))
    return [square for square in squares(game) if square not in mined]


@st.composite
def any_rules(draw, side=9):
    width = draw(st.integers(1, side))
    height = draw(st.integers(2 if width == 1 else 1, side))
    most = width * height - 1
    count = draw(st.integers(1, max(1, most // 5)) | st.integers(1, most))
    options = {"no_guess": draw(st.booleans())}
    if draw(st.booleans()):
        hits = draw(st.sampled_from(Hits))
        return Rules(width, height, count, blackjack=True, hits=hits, **options)
    if options["no_guess"]:
        options["logic"] = draw(st.sampled_from(Logic))
    else:
        options |= {"fair": draw(st.booleans()), "opening": draw(st.booleans())}
    options |= {"auto_flag": draw(st.booleans()), "lives": draw(st.integers(0, 5))}
    return Rules(width, height, count, **options)


@st.composite
def played_games(draw):
    """A game after some moves of every kind, sensible or not."""
    rules = draw(any_rules())
    game = Game(rules, seed=draw(st.integers(0, 2**64 - 1)))
    dice = draw(st.randoms(use_true_random=True))
    if rules.no_guess:  # The engine leaves these mines to a dealer, and takes any that it is given.
        start = dice.choice(squares(game))
        game.place(deal(rules, game.record.seed, start), start=start)
    kinds = [kind for kind in Kind if kind is not Kind.AID]
    for _ in range(draw(st.integers(0, 60))):
        kind, ms = dice.choice(kinds), game.ms + dice.randrange(900)
        if kind in (Kind.UNDO, Kind.REDO):
            game.play(Move(kind, ms))
        else:
            value = dice.randint(0, rules.top_value) if kind is Kind.FLAG else 0
            game.play(Move(kind, ms, *dice.choice(squares(game)), value))
    return game


def recorded_games(keep=lambda game: True):
    """Return the games of the outside corpus as test parameters, or one that skips."""
    if not os.environ.get("DEMINE_CORPUS"):
        return [pytest.param(None, marks=pytest.mark.skip(reason="DEMINE_CORPUS is not set"))]
    files = sorted(Path(os.environ["DEMINE_CORPUS"], "games").glob("*.jsonl"))
    games = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    assert games, "DEMINE_CORPUS holds no games"
    return [pytest.param(game, id=game["id"]) for game in games if keep(game)]


def board_of(recorded):
    layout = Layout.from_values(recorded["values"])
    variant = {"blackjack": True, "hits": recorded["hits"]} if recorded["hits"] else {}
    rules = Rules(layout.width, layout.height, len(layout.mine_squares), **variant)
    return Game(rules, layout=layout)


def lost_in_two_moves(seed):
    game = Game(Rules(9, 9, 20), seed=seed)
    game.reveal(4, 4, ms=0)
    game.reveal(*mines(game)[0], ms=700)
    return game
