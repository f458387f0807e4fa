"""Finding mistakes in the history, a little at a time."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from trainer.games import SAFE, UNDECIDED, begun, careless, lost

from demine.engine import Rules
from demine.engine.record import Origin
from demine.storage.history import History
from demine.storage.history.imported import prepare
from demine.storage.progress import ProgressStore
from demine.trainer import puzzles_from, rounds
from demine.trainer.practice import mistake_rounds
from demine.trainer.progress import Progress
from demine.trainer.rounds import BATCH, MOST_KEPT, find_mistakes, puzzle_for


class CancelledError(Exception):
    pass


@pytest.fixture
def history(home):
    return History(home / "history.sqlite")


@pytest.fixture
def store(home):
    return ProgressStore(home / "progress.sqlite")


@pytest.fixture
def searched(monkeypatch):
    """The seeds of the games that were searched to their end, in order."""
    seeds, search = [], rounds.puzzles_in

    def noting(game, pulse):
        found = search(game, pulse=pulse)
        seeds.append(game.record.seed)
        return found

    monkeypatch.setattr(rounds, "puzzles_in", noting)
    return seeds


def fill(history, count):
    for seed in range(count):
        history.store(careless(seed), now=seed * 1000)


def find_all(history, store):
    while find_mistakes(history, store):
        pass
    return store.load().mistakes


def test_a_stored_mistake_gives_its_puzzle_again(history, store):
    history.store(game := lost(), now=5000)
    [round_] = mistake_rounds(find_all(history, store))
    assert round_.topic == "1-2-1"
    assert round_.mistake.date == 5
    assert puzzle_for(round_, history).safe == SAFE
    assert puzzle_for(round_, history).mistake.game_id == game.record.id


def test_an_empty_home_stays_empty(history, store, home):
    assert not find_all(history, store)
    assert not home.exists()


def test_games_are_searched_in_batches_the_newest_first_and_only_once(history, store, searched):
    fill(history, BATCH + 2)
    assert find_mistakes(history, store)
    assert searched == [6, 5, 4, 3, 2]
    history.store(careless(50), now=99_000)
    assert not find_mistakes(history, ProgressStore(store.path))
    assert not find_mistakes(history, store)
    assert searched == [6, 5, 4, 3, 2, 50, 1, 0]


def test_a_cancelled_search_goes_on_where_it_stopped(history, store, searched):
    def pulse():
        if len(searched) == 2:
            raise CancelledError

    fill(history, 4)
    with pytest.raises(CancelledError):
        find_mistakes(history, store, pulse=pulse)
    find_all(history, store)
    assert searched == [3, 2, 1, 0]


def test_older_games_wait_while_there_are_mistakes_enough(history, store, searched, monkeypatch):
    monkeypatch.setattr(rounds, "ENOUGH_WAITING", 1)
    monkeypatch.setattr(rounds, "ALWAYS_SEARCHED", 6)
    fill(history, 8)
    found = find_all(history, store)
    assert len(searched) == 6
    for round_ in mistake_rounds(found):
        store.add_answer(round_.answer(right=True, ms=1, now=1))
    find_all(history, store)
    assert len(searched) == 8


def test_a_wild_game_leaves_only_its_last_few_mistakes(history, store):
    history.store(game := careless(3, Rules(16, 16, 40, lives=5)))
    moves = [made.mistake.move for made in puzzles_from(game.record)]
    assert len(moves) > MOST_KEPT
    assert [one.move for one in find_all(history, store)] == moves[::-1][:MOST_KEPT]


def test_the_same_mistake_in_two_games_is_stored_once(history, store):
    history.store(lost(), now=1000)
    history.store(newer := lost(), now=2000)
    assert [one.game_id for one in find_all(history, store)] == [newer.record.id]


def test_an_unfinished_game_is_searched_only_once_it_has_ended(history, store):
    game = begun()
    game.reveal(*UNDECIDED, ms=2000)
    history.store(game, now=1000)
    assert not find_all(history, store)
    game.reveal(1, 2, ms=4000)
    history.store(game, now=2000)
    assert len(find_all(history, store)) == 2


def test_an_imported_replay_may_be_somebody_elses(history, store):
    game = lost()
    game.record.origin = Origin.IMPORTED
    history.store(game)
    assert not find_all(history, store)


def test_a_deleted_game_takes_its_mistakes_along_and_brings_them_back(history, store):
    history.store(game := lost())
    found = find_all(history, store)
    deletion = history.clear(game.rules)
    assert puzzle_for(mistake_rounds(found)[0], history) is None
    assert not find_all(history, store)
    history.undo(deletion)
    assert find_all(history, store) == found


def test_a_game_whose_record_is_gone_does_not_stop_the_search(history, store):
    history.store(lost(), now=1000)
    history.store(careless(1), now=2000)
    with closing(sqlite3.connect(history.path)) as db, db:
        db.execute("DELETE FROM records WHERE number = 2")
    assert len(find_all(history, store)) == 1


@pytest.mark.parametrize(("answers", "waiting"), [([], 1), ([0, 1], 0), ([1, 0], 1)])
def test_the_stored_count_agrees_with_the_whole_progress(history, store, answers, waiting):
    history.store(lost())
    [round_] = mistake_rounds(find_all(history, store))
    for right in answers:
        store.add_answer(round_.answer(right=bool(right), ms=1, now=1))
    assert store.count_waiting() == waiting
    assert len(Progress(store.load()).waiting_mistakes()) == waiting


def test_the_progress_does_not_load_the_solver():
    code = "import sys, demine.trainer.progress; sys.exit('demine.solver' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_imported_game_is_searched_once_its_name_is_the_players(history, store):
    game = lost()
    game.record.player = "Ada"
    history.add_imported([prepare(game, 5)], 1)
    assert not find_all(history, store)
    find_mistakes(history, store, ["Ada"])
    assert len(store.load().mistakes) == 1
