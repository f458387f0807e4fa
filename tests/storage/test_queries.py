"""The queries behind Scores."""

from itertools import count

import pytest
from storage.histories import START, VARIANTS, dealt

from demine.engine import Rules
from demine.engine.record import Aid, new_id
from demine.engine.summary import Loss, Summary
from demine.storage.history import analyses
from demine.storage.history.entries import row_of
from demine.storage.history.imported import prepare
from demine.storage.history.rows import add_row
from demine.storage.progress import ProgressStore
from demine.storage.queries import bests, listing, trends
from demine.storage.queries.filters import MEASURES, Filter, Source

RULES = VARIANTS[0]
ALL = Filter(RULES)
TEMPLATE = row_of(dealt(0, "won"), START) | {"bbbv": 20, "solved": 20, "clicks": 40}


@pytest.fixture
def add(history):
    """Store games a second apart. Each is what it has other than a ranked win with 20 3BV."""
    dates = count(START, 1000)

    def write(db, games):
        for game in games:
            row = TEMPLATE | {"id": new_id(), "date": next(dates)} | game
            derived = {name: row.pop(name, None) for name in ("no_flag", "stnb", "loss", "seen")}
            add_row(db, row | {"score": float(row["ms"])}, None)
            db.execute(
                "INSERT INTO measures (number, version, no_flag, stnb) "
                "VALUES (last_insert_rowid(), 1, :no_flag, :stnb)",
                derived,
            )
            db.execute(
                "INSERT INTO summaries VALUES (last_insert_rowid(), 1, NULL, :loss, :seen)", derived
            )

    return lambda *games: history.file.write(lambda db: write(db, games))


def won(ms, **others):
    return {"ms": ms, **others}


def lost(ms=9000, solved=10, **others):
    return {"outcome": "lost", "ms": ms, "solved": solved, **others}


def imported(game, player="Ada"):
    return game | {"origin": "imported", "ranked": 0, "player": player}


def times(entries):
    return [entry.figures.ms for entry in entries]


def listed(history, filter_=ALL, order="date", descending=False):
    return times(history.entries(listing.numbers(history, filter_, order, descending)))


@pytest.mark.parametrize("filter_", [ALL, Filter(last=5, flags=True, since=START)])
def test_with_no_games_every_query_is_empty(history, home, filter_):
    assert bests.best_for_each_bbbv(history, filter_) == []
    assert trends.overview(history, filter_, START).recent.win_rate is None
    assert trends.losses(history, filter_) == dict.fromkeys(Loss, 0)
    assert trends.patterns(history, filter_) == []
    for name in MEASURES:
        assert bests.best(history, filter_, name) == []
        assert trends.series(history, filter_, name) == ([], 0)
    for order in listing.ORDERS:
        assert listing.numbers(history, filter_, order) == []
    assert not home.exists()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (Source.HERE, [1]),
        (Source.OWN_IMPORTS, [2]),
        (Source.OWN, [1, 2]),
        (Source.OTHERS, [3]),
        (Source.OWN_IMPORTS | Source.OTHERS, [2, 3]),
        (Source.ALL, [1, 2, 3]),
    ],
)
def test_names_say_which_imported_games_are_ones_own(history, add, source, expected):
    add(won(1, player="Bob"), imported(won(2), "O'Ada"), imported(won(3), "Bob"))
    assert listed(history, Filter(source=source, names=frozenset(["O'Ada"]))) == expected


def test_the_other_filters(history, add):
    add(won(1, no_flag=1), won(2, no_flag=0), won(3, key="8x8x10"), won(4), lost(5, solved=1))
    assert listed(history) == [1, 2, 4, 5]
    assert listed(history, Filter(Rules(8, 8, 10))) == [3]
    assert listed(history, Filter(flags=False)) == [1]
    assert listed(history, Filter(flags=True)) == [2]
    assert listed(history, Filter(since=START + 3000)) == [4, 5]
    assert listed(history, Filter(RULES, last=2)) == [2, 4, 5]  # The restart is not one of the two.


def test_only_unaided_wins_are_best(history, add):
    add(won(8000), lost(200), won(100, ranked=0), imported(won(150, aids="hint")))
    add(imported(won(7000)), won(9000, bbbv=40, solved=40, clicks=100))
    everyone = Filter(RULES, source=Source.ALL)
    assert times(bests.best(history, everyone)) == [7000, 8000, 9000]
    assert times(bests.best(history, everyone, "speed")) == [9000, 7000, 8000]
    assert times(bests.best(history, everyone, "efficiency")) == [8000, 7000, 9000]
    assert times(bests.best_for_each_bbbv(history, everyone)) == [7000, 9000]
    assert bests.personal_best(history, RULES).figures.ms == 8000
    best = bests.personal_best(history, RULES, ["Ada"])
    assert best.figures.ms == 7000
    assert bests.personal_best(history, RULES, ["Ada"], other_than=best.id).figures.ms == 8000


def test_boards_under_the_least_3bv_are_marked(history, add):
    add(won(1, bbbv=4), won(2, bbbv=5), won(3, bbbv=1, key="5x5x3"))
    assert [entry.is_below_least_bbbv for entry in history.all_entries()] == [True, False, False]


def test_a_measure_sorts_the_wins_and_the_rest_follow(history, add):
    add(
        lost(200), won(5000, stnb=2.0), won(4000), lost(300, loss="wrong-flag"), won(6000, stnb=1.0)
    )
    assert listed(history, order="speed", descending=True) == [4000, 5000, 6000, 300, 200]
    assert listed(history, order="speed") == [6000, 5000, 4000, 300, 200]
    assert listed(history, order="stnb") == [6000, 5000, 300, 4000, 200]
    assert listed(history, order="loss")[0] == 300


def test_a_win_that_took_no_time_has_no_speed(history, add):
    add(won(0), won(1000))
    assert times(bests.best(history, ALL, "speed")) == [1000]
    assert trends.series(history, ALL, "speed").wins == 1


def test_other_games_on_the_same_mines(history):
    game, again = dealt(1, "lost"), dealt(1, "won")
    again.record.id = new_id()
    again.use(Aid.RETRY)
    for one in (game, again, dealt(2, "won")):
        history.store(one, START)
    while analyses.work(history, lambda *_: Summary(), lambda: None):
        pass
    assert [entry.id for entry in listing.on_same_layout(history, game)] == [again.record.id]


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        (lost(2999, solved=3), False),
        (lost(3000, solved=3), True),
        (lost(500, solved=4), True),
        (lost(60_000, solved=3, outcome="unfinished"), False),
        (lost(500, solved=4, outcome="unfinished"), True),
    ],
)
def test_an_early_restart_is_no_loss(history, add, game, counts):
    add(won(1), game)
    recent = trends.overview(history, ALL, 0).recent
    assert recent.win_rate == (0.5 if counts else 1)


def test_today_and_the_last_games_against_those_before(history, add):
    add(won(99_000), won(9000), lost(), won(4000), lost(1, solved=1), won(2000), won(1, ranked=0))
    today, recent, before = trends.overview(history, ALL, START + 5000, games=2)
    assert today.games == 1
    assert today.best_ms == 2000
    assert recent.medians["time"] == 3000
    assert recent.medians["speed"] == 7.5
    assert before.win_rate == 0.5
    assert before.medians["time"] == 9000


def test_an_archive_does_not_raise_the_win_rate(history, add):
    add(imported(won(1)), imported(won(2)), won(3), lost())
    own = Filter(names=frozenset(["Ada"]))
    add(imported(lost()))  # Even among saved wins there is the odd loss.
    assert trends.overview(history, own, 0).recent.win_rate == 0.5


def test_thinning_keeps_the_records_and_the_latest(history, add, monkeypatch):
    monkeypatch.setattr(trends, "MOST_POINTS", 3)
    add(*map(won, (50, 60, 40, 70, 80, 30, 90, 95, 99)))
    points, wins = trends.series(history, ALL)
    assert wins == 9
    assert [point.value for point in points] == [50, 40, 30, 99]
    assert [point.place for point in points] == [0, 2, 5, 8]
    assert [point.is_record for point in points] == [True, True, True, False]
    assert points[0].id == next(history.all_entries()).id


def test_losses_by_cause(history, add):
    add(*(lost(loss=cause) for cause in [*Loss, Loss.MISSED_SAFE, None]))
    add(lost(1, solved=1, loss=Loss.FORCED_GUESS))
    assert trends.losses(history, ALL) == dict.fromkeys(Loss, 1) | {Loss.MISSED_SAFE: 2}
    assert len(trends.lost_by(history, ALL, Loss.MISSED_SAFE)) == 2
    assert len(trends.lost_by(history, ALL, Loss.FORCED_GUESS)) == 1


def test_patterns_with_the_slowest_first(history, add):
    add(won(1, seen='[["1-1",100],["1-2",900]]'), lost(seen='[["1-1",300],["1-1",null]]'))
    add(lost(seen='[["B1",null]]'), won(2, seen="[[damaged"))
    assert trends.patterns(history, ALL) == [
        ("1-2", 1, 900, 0),
        ("1-1", 2, 200, 1),
        ("B1", 0, None, 1),
    ]


def test_learn_takes_imported_games_only_under_the_players_names(history, home):
    games = [prepare(dealt(seed, "lost")) for seed in (1, 2)]
    history.add_imported(games, START)
    store = ProgressStore(home / "progress.sqlite")
    assert store.unsearched_games(history, 5) == []
    [(id_, _)] = store.unsearched_games(history, 5, names=["Player 2"])
    assert id_ == games[1].id
