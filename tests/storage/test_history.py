import csv
import os
import shutil
import sqlite3
from pathlib import Path

import pytest
from boards import blackjack
from storage.histories import RULES, dealt, finish, ids, played, sql

from demine.engine import Hits, Rules
from demine.engine.record import Aid, Origin
from demine.storage.history import History, database
from demine.storage.history.export import export_csv
from demine.storage.queries import listing, trends
from demine.storage.queries.filters import Filter

NAMES = ["<b>Bob</b>", 'O\'Hara "Ace", Jr', "=SUM(A1)", "💣🙂", "ليلى", "'); DROP TABLE games; --"]


def store(history, *games):
    for game in games:
        history.store(game, now=len(ids(history)) + 1)
    return games


def test_looking_at_an_empty_history_stores_nothing(history):
    assert history.leaders(RULES) == []
    assert history.tables() == []
    assert not history.path.parent.exists()


def test_a_game_is_kept_whole_and_once(history):
    game = played("unfinished")
    store(history, game, game)
    assert history.game(game.record.id).record == game.record
    game.reveal(4, 0)
    store(history, game, game)
    assert [entry.outcome for entry in history.all_entries()] == ["won"]


def test_a_game_counts_by_the_way_it_first_ended(history):
    [game] = store(history, played("lost", ms=700))
    game.undo(ms=900)
    store(history, game)
    assert history.last_left(5) == [game.record.id]
    game.reveal(4, 0, ms=2000)
    store(history, game)
    [entry] = history.all_entries()
    assert (entry.outcome, entry.ranked, entry.figures.ms) == ("lost", True, 700)
    assert (history.leaders(RULES), history.last_left(5)) == ([], [])
    assert history.game(entry.id).status == "won"


def test_the_leaderboard_has_the_ten_best_ranked_wins_and_the_older_of_equals_first(history):
    imported = played("won", 3)
    imported.record.origin = Origin.IMPORTED
    store(
        history, played("lost", 1), played("won", 2, Aid.PEEK), imported, played("won", 4, lives=1)
    )
    wins = store(history, *(played("won", ms) for ms in [*range(110, 100, -1), 101, 500]))
    leaders = history.leaders(RULES)
    assert [entry.figures.ms for entry in leaders] == [101, *range(101, 110)]
    assert leaders[0].id == wins[9].record.id
    assert [entry.figures.ms for entry in history.leaders(Rules(5, 1, 2, lives=1))] == [4]


def test_the_hit_policies_share_a_table_that_sorts_by_time_and_rating(history):
    for hits, ms in [(Hits.ANY, 1000), (Hits.NONE, 1250), (Hits.GUESSES, 1000)]:
        game = blackjack("7.", hits=hits)
        game.reveal(1, 0, ms=ms)
        store(history, game)
    leaders = history.leaders(game.rules)
    assert [(e.rules.hits, e.rating) for e in leaders] == [
        ("guesses", 0.85),
        ("none", 1),
        ("any", 0.7),
    ]
    assert history.tables() == [game.rules]


def test_a_game_that_is_taken_up_does_not_count_until_it_ends_or_is_left(history):
    [game] = store(history, played("unfinished"))
    history.mark_resumed(game.record.id)
    assert trends.overview(history, Filter(), 0).recent.games == 0
    store(history, game)
    assert trends.overview(history, Filter(), 0).recent.win_rate == 0


@pytest.mark.parametrize("order", ["date", "rules", "outcome", "player"])
def test_the_history_sorts_either_way(history, order):
    slow = played("won", 9000, player="b", lives=1)
    store(history, played("lost", 0, player="A"), slow)
    rising = listing.numbers(history, Filter(), order, descending=False)
    assert listing.numbers(history, Filter(), order, descending=True) == rising[::-1]
    assert history.entries(rising)[1].id == slow.record.id


def test_deleting_and_clearing_take_the_records_too(history):
    first, *_ = store(history, played("won"), played("won"), played("won", lives=1))
    numbers = listing.numbers(history, Filter(), descending=False)
    history.delete(numbers[:1])
    assert (history.game(first.record.id), history.entries(numbers)[0]) == (None, None)
    history.clear(RULES)
    assert history.tables() == [Rules(5, 1, 2, lives=1)]
    with database.opened(history.path) as db:
        assert db.execute("SELECT count(*) FROM records").fetchone() == (1,)


def test_a_name_stays_text_in_the_database_and_in_a_spreadsheet(history, tmp_path):
    games = store(history, *(played("won", 1500) for _ in NAMES))
    for game, name in zip(games, NAMES, strict=True):
        history.rename(game.record.id, name)
    store(history, *games)
    assert [history.game(game.record.id).record.player for game in games] == NAMES
    export_csv(history.all_entries(), tmp_path / "games.csv")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["player"] for row in rows] == [name.replace("=", "'=") for name in NAMES]
    assert (rows[0]["seconds"], rows[0]["3bv_per_second"]) == ("1.500", "2.000")
    assert (rows[0]["date"], rows[0]["outcome"]) == ("1970-01-01T00:00:00+00:00", "won")


@pytest.mark.parametrize("edit", ["ms = 'fast'", "ms = -1", "date = 1e15", "outcome = 'tie'"])
def test_the_database_itself_refuses_a_value_of_the_wrong_kind(history, edit):
    store(history, played("won"))
    with pytest.raises(sqlite3.IntegrityError):
        sql(history.path, f"UPDATE games SET {edit}")


def test_the_first_version_opens_for_good(tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "version-1" / "history.sqlite"
    history = History(Path(shutil.copy(fixture, tmp_path)))
    entries = list(history.all_entries())
    assert [(e.outcome, e.ranked, e.player, e.figures.ms) for e in entries] == [
        ("won", True, "Zoë", 12_345),
        ("lost", True, "Zoë", 800),
        ("unfinished", False, "Zoë", 9500),
    ]
    assert [history.game(entry.id).status for entry in entries] == ["won", "lost", "playing"]
    assert history.leaders(Rules(9, 9, 10))[0].seed == "7@4,4"


def test_games_come_back_in_the_order_in_which_they_were_left_whatever_the_clock_says(history):
    first, second = dealt(1), dealt(2)
    history.store(first, now=9000)
    history.store(second, now=1000)
    assert history.last_left(5) == [second.record.id, first.record.id]
    history.store(first, now=-5)
    assert history.last_left(5) == [first.record.id, second.record.id]


def test_a_seed_is_hidden_for_as_long_as_its_game_can_be_won_ranked(history):
    [game] = store(history, dealt(7))
    assert next(history.all_entries()).seed == ""
    history.mark_resumed(game.record.id)
    assert next(history.all_entries()).seed == ""
    store(history, finish(game, "lost"))
    assert next(history.all_entries()).seed == "7@3,3"


def test_a_mark_unranks_a_game_and_leaves_its_date_outcome_and_order(history):
    first, second = store(history, dealt(1), dealt(2))
    before = next(history.all_entries())
    history.mark(first.record.id, Aid.PEEK)
    marked = before._replace(ranked=False, aids=(Aid.PEEK,), seed="1@3,3")
    assert next(history.all_entries()) == marked
    assert history.game(first.record.id).aids == [Aid.PEEK]
    assert history.last_left(5) == [second.record.id, first.record.id]


@pytest.mark.parametrize("game", [played("won"), played("unfinished", aid=Aid.HINT)])
def test_a_mark_leaves_a_game_alone_whose_ranking_is_settled(history, game):
    store(history, game)
    before = list(history.all_entries())
    history.mark(game.record.id, Aid.PEEK)
    assert list(history.all_entries()) == before
    assert history.game(game.record.id).record == game.record


def test_only_adding_a_game_begins_a_history(history):
    game = played("won")
    history.store(game, add=False)
    history.mark(game.record.id, Aid.PEEK)
    history.rename(game.record.id, "Ada")
    history.upkeep(thorough=True)
    history.back_up()
    assert not history.path.parent.exists()


def test_sorting_by_rules_goes_by_size_and_puts_blackjack_last(history):
    rules = [
        Rules(9, 9, 9),
        Rules(9, 9, 10),
        Rules(9, 9, 10, lives=2),
        Rules(9, 9, 10, lives=10),
        Rules(16, 16, 40),
        Rules(8, 8, 9, blackjack=True),
    ]
    store(history, *(dealt(seed, rules=rules[seed * 5 % 6]) for seed in range(6)))
    entries = history.entries(listing.numbers(history, Filter(), "rules", descending=False))
    assert [entry.rules for entry in entries] == rules


@pytest.mark.parametrize("name", ["100% #1?", "Zoë's games"])
def test_a_history_can_lie_in_a_folder_of_any_name(tmp_path, name):
    history = History(tmp_path / name.replace("?", "?" * (os.name != "nt")) / "history.sqlite")
    [game] = store(history, played("won"))
    assert ids(history) == [game.record.id]
