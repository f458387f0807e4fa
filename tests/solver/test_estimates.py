from itertools import chain

import pytest
from solver.bands import Bands, estimated
from solver.play import lattice, opened_at_random

from demine.engine import Position, Rules
from demine.solver import odds
from demine.solver.counting import chances, estimates, windows
from demine.solver.errors import ImpossiblePositionError


@pytest.mark.parametrize("merge_steps", [estimates.MERGE_STEPS, 0], ids=["merged", "unmerged"])
def test_each_band_of_estimates_comes_true_about_as_often_as_it_says(monkeypatch, merge_steps):
    monkeypatch.setattr(estimates, "MERGE_STEPS", merge_steps)
    bands = Bands()
    for seed in range(4):
        position, layout = opened_at_random(Rules(50, 50, 1000), seed, 0.5)
        bands.add(estimated(position), layout.values)
    assert [band for band in bands.bands if not band.honest] == []
    assert bands.loss / bands.covered < 0.37  # Quoting the density everywhere would give 0.68.
    assert bands.worst_total < 0.5


@pytest.mark.parametrize("seed", [1028, 1095])
def test_news_that_goes_round_a_ring_of_windows_makes_no_square_look_certain(seed):
    position, layout = opened_at_random(Rules(50, 50, 1000), seed, 0.5)
    pairs = zip(chain(*estimated(position).rows), layout.values, strict=True)
    assert max(abs(chance - mine) for chance, mine in pairs if chance is not None) < 0.995


def largest_error(position):
    truth, found = odds(position), estimated(position)
    assert truth.exact
    assert not found.exact
    pairs = zip(chain(*found.rows), chain(*truth.rows), strict=True)
    return max(abs(chance - exact) for chance, exact in pairs if exact is not None)


@pytest.mark.parametrize("seed", range(4))
def test_estimates_are_near_the_exact_odds(seed):
    assert largest_error(opened_at_random(Rules(20, 20, 160), seed, 0.5)[0]) < 0.1
    assert largest_error(lattice(13, seed)[0]) < 0.15


def test_clues_that_say_the_same_of_a_pair_are_not_taken_for_more_evidence(monkeypatch):
    monkeypatch.setattr(estimates, "MERGE_STEPS", 0)
    position = Position.from_rows(["1.1" + "." * 30] * 2, 10)
    assert estimated(position).rows[0][1] == pytest.approx(0.5, abs=0.001)


def test_counted_parts_that_cannot_be_joined_still_heed_the_number_of_mines(monkeypatch):
    position, _ = opened_at_random(Rules(40, 40, 240), 1, 0.2)
    truth = odds(position)
    monkeypatch.setattr(chances, "JOIN_STEPS", 0)
    found = odds(position)
    assert not found.exact
    assert list(chain(*found.rows)) == pytest.approx(list(chain(*truth.rows)), abs=0.01)


def test_squares_with_the_same_place_in_their_tiles_are_not_confused(monkeypatch):
    monkeypatch.setattr(windows, "_TILE", 4)
    position, layout = opened_at_random(Rules(30, 30, 360), 1, 0.55)
    bands = Bands()
    bands.add(estimated(position), layout.values)
    assert all(band.honest for band in bands.bands)


def test_clues_that_contradict_each_other_are_noticed():
    with pytest.raises(ImpossiblePositionError):
        estimated(Position.from_rows([".1.", ".3."], 3))
