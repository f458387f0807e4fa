"""Lists of games."""

import sqlite3
from itertools import filterfalse
from typing import NamedTuple

from demine.engine import Game
from demine.storage.history import History
from demine.storage.history.analyses import layout_checksum
from demine.storage.history.entries import Entry, Outcome, rules_of
from demine.storage.history.rows import column, read_entries
from demine.storage.queries.filters import MEASURES, VERDICTS, Filter, Measure, Selection

MOST_ON_A_LAYOUT = 100
LONG = 10_000  # With more games than this, a pass over all of them can be felt.
_UNFINISHED = "outcome IN ('unfinished', 'resumed')"

# What a list can be sorted by.
ORDERS = {
    "date": Measure("date"),
    "rules": Measure("instr(:boards, ' ' || board || ' ')"),
    "outcome": Measure("outcome"),
    "player": Measure("player COLLATE NOCASE"),
    "loss": Measure("loss", table=VERDICTS),
    **MEASURES,
}


class Survey(NamedTuple):
    has_imports: bool
    is_long: bool


def survey(history: History) -> Survey:
    query = """
        SELECT EXISTS (SELECT 1 FROM games WHERE origin = 'imported'),
            (SELECT count(*) FROM games) > ?
    """
    [row] = history.file.read(lambda db: db.execute(query, [LONG]).fetchall())
    return Survey(*map(bool, row))


def numbers(
    history: History,
    filter_: Filter,
    order: str = "date",
    descending: bool = True,
    outcome: Outcome | None = None,
) -> list[int]:
    """Return the number of each game in one of `ORDERS`. `History.entries` fetches those in view.

    Unranked and unfinished games are listed too. But a measure of play sorts only the wins that
    have it, and the other games follow, the newest first: a blast after 0.2 s has neither the best
    time nor the best 3BV/s. Nor may its place in the list give away the 3BV of a game at stake.
    """
    key, way = ORDERS[order], "DESC" if descending else "ASC"
    sortable = "1"
    if order == "bbbv":
        sortable = f"NOT (ranked AND {_UNFINISHED})"
    elif order in MEASURES:
        sortable = f"outcome = 'won' AND {key.sql} IS NOT NULL"
    elif order == "loss":
        sortable = "outcome = 'lost' AND loss IS NOT NULL"
    wanted = {None: "1", Outcome.UNFINISHED: _UNFINISHED}.get(outcome, f"outcome = '{outcome}'")

    def read(db: sqlite3.Connection) -> list[int]:
        games = Selection(db, filter_)
        games.values["boards"] = _boards_in_order(db) if order == "rules" else ""

        def listed(where: str, by: str) -> list[int]:
            return column(db, f"SELECT number AS n {where} ORDER BY {by}", games.values)

        sorted_games = games.where(f"{wanted} AND {sortable}", key.table)
        first = listed(sorted_games, f"{key.sql} {way}, number {way}")
        if sortable == "1":
            return first
        all_games = listed(games.where(wanted), "date DESC, number DESC")
        return [*first, *filterfalse(set(first).__contains__, all_games)]

    return history.file.read(read)


def on_same_layout(history: History, game: Game) -> list[Entry]:
    """Return anybody's other ended games on this game's mines: wins first, the quickest first.

    It knows only the games that have been measured.
    """
    query = f"""
        SELECT number AS n FROM measures JOIN games USING (number)
        WHERE layout = ? AND id != ? AND outcome IN ('won', 'lost')
        ORDER BY outcome != 'won', solved DESC, ms LIMIT {MOST_ON_A_LAYOUT}
    """
    values = [layout_checksum(game), game.record.id]
    return history.file.read(
        lambda db: list(filter(None, read_entries(db, column(db, query, values))))
    )


def _boards_in_order(db: sqlite3.Connection) -> str:
    """List the boards between spaces: classic ones first, then small ones, then plain ones."""
    sizes = {}
    for board, key in db.execute("SELECT board, key FROM boards").fetchall():
        rules = rules_of(key)
        sizes[board] = (rules.blackjack, rules.squares, rules.width, rules.mines, rules.lives, key)
    return f" {' '.join(map(str, sorted(sizes, key=sizes.__getitem__)))} "
