"""A game as a row of the history."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from demine.engine import Game, Hits, Rules, Status
from demine.engine.measures import Figures, Measures, figures, least_bbbv, rating
from demine.engine.ranking import is_ranked, unranks
from demine.engine.record import Aid, Origin
from demine.engine.sharing import seed_text
from demine.engine.stored_rules import leaderboard_key, rules_of_key
from demine.engine.summary import Loss, Sighting
from demine.formats.native import LAST_DATE
from demine.storage.errors import DamagedError

LAST_DATE_MS = LAST_DATE * 1000
ENTRY_COLUMNS = (
    *("id", "player", "seed", "aids"),
    *("date", "bbbv", "solved", "ms", "clicks", "guesses", "hits"),
    *("outcome", "ranked", "rating", "left_at", "policy", "key", "origin"),
)
_DERIVED_COLUMNS = ("measures.version", "summaries.version", "luck", "loss", *Measures._fields)
ENTRIES = f"""
    SELECT {", ".join(ENTRY_COLUMNS + _DERIVED_COLUMNS)} FROM games LEFT JOIN boards USING (board)
    LEFT JOIN measures USING (number) LEFT JOIN summaries USING (number)
"""
_TYPES = (str,) * 4 + (int,) * 7  # of the first columns
_ID = re.compile("[0-9a-f]{32}")

Row = dict[str, Any]  # The columns of `games`, but with the `key` of its board for `board`.


class Outcome(StrEnum):
    """How a game first ended."""

    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"  # It counts as played and not won.
    RESUMED = "resumed"  # It was left and taken up again, and does not count until it ends.


_OUTCOMES, _ORIGINS, _LOSSES = frozenset(Outcome), frozenset(Origin), frozenset([*Loss, None])
_NUMBERS = frozenset([int, float, type(None)])


class Entry(NamedTuple):
    id: str
    date: int  # when it ended or was left, in ms since 1970 UTC
    player: str
    rules: Rules
    outcome: Outcome
    ranked: bool
    figures: Figures
    seed: str  # empty while the game can still be won ranked, since it gives the board away
    aids: tuple[Aid, ...]
    rating: float | None  # of a Blackjack game that has ended
    guesses: int
    hits: int
    resumable: bool
    origin: Origin
    # The rest is derived in the background. A game at stake has only `measures.no_flag`.
    measures: Measures | None = None
    is_reviewed: bool = False  # Only then are its luck and its loss known, where it has any.
    luck: float | None = None
    loss: Loss | None = None

    @property
    def is_comparable(self) -> bool:
        """Whether it counts in best times and progress: it is ranked, or imported and unaided."""
        return self.ranked or (self.origin is Origin.IMPORTED and not any(map(unranks, self.aids)))

    @property
    def is_below_least_bbbv(self) -> bool:
        return self.figures.bbbv < (least_bbbv(self.rules) or 0)

    def analysed(
        self, measures: Measures, is_reviewed: bool, luck: float | None, loss: Loss | None
    ) -> "Entry":
        if measures.no_flag is not None:  # SQLite has no truth values.
            measures = measures._replace(no_flag=bool(measures.no_flag))
        return self._replace(measures=measures, is_reviewed=is_reviewed, luck=luck, loss=loss)

    def value(self, name: str) -> float | None:
        """Return one of `filters.MEASURES`, or None if it does not apply or is not known yet."""
        name = "ms" if name == "time" else name
        source = (
            self if name == "luck" else self.measures if name in Measures._fields else self.figures
        )
        value: float | None = None if source is None else getattr(source, name)
        return value

    @property
    def score(self) -> float:
        return score_of(self.figures.ms, self.rating)


def score_of(ms: int, rated: float | None) -> float:
    """Return what the best times are ordered by: the time, lengthened by a rating below 1."""
    return float(ms) if rated is None else ms * (2 - rated)


@lru_cache(maxsize=256)
def rules_of(key: str, policy: str | None = None) -> Rules:
    """Return the rules of a leaderboard, or with a hit policy those of one of its games."""
    try:
        return replace(rules_of_key(key), hits=Hits(policy or Hits.GUESSES))
    except (ValueError, TypeError):
        raise DamagedError from None


def entry_of(row: Sequence[Any]) -> Entry:
    """Read a row of `ENTRIES`. Raise DamagedError if it is impossible."""
    id_, player, seed, aids, date, bbbv, solved, ms, clicks, guesses, hits, *rest = row
    outcome, ranked, rated, left_at, policy, key, origin, *derived = rest
    measured, summed_up, luck, loss, *measures = derived
    if not (
        tuple(map(type, row[: len(_TYPES)])) == _TYPES
        and is_id(id_)
        and 0 <= date <= LAST_DATE_MS
        and outcome in _OUTCOMES
        and origin in _ORIGINS
        and isinstance(rated, float | None)
        and loss in _LOSSES
        and _NUMBERS.issuperset(map(type, [luck, *measures]))
    ):
        raise DamagedError
    is_at_stake = ranked and outcome in (Outcome.UNFINISHED, Outcome.RESUMED)
    entry = Entry(
        id_,
        date,
        player,
        rules_of(key, policy),
        Outcome(outcome),
        bool(ranked),
        Figures(bbbv, solved, ms, clicks),
        "" if is_at_stake else seed,
        aids_of(aids),
        rated,
        guesses,
        hits,
        resumable=left_at is not None,
        origin=Origin(origin),
    )
    if not measured:
        return entry
    return entry.analysed(Measures._make(measures), bool(summed_up), luck, loss and Loss(loss))


def sightings_of(text: str | None) -> list[Sighting]:
    """Read a summary's column. Nothing depends on it, so one that makes no sense is empty."""
    with suppress(ValueError, TypeError):
        found = list(map(Sighting._make, json.loads(text or "[]")))
        if all(type(name) is str and isinstance(ms, int | None) for name, ms in found):
            return found
    return []


def is_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def is_possible(row: Row) -> bool:
    with suppress(DamagedError):
        entry_of([row[name] for name in ENTRY_COLUMNS] + [None] * len(_DERIVED_COLUMNS))
        return True
    return False


@lru_cache(maxsize=256)
def aids_of(names: str) -> tuple[Aid, ...]:
    return tuple(aid for aid in Aid if aid in names.split())


def end_date(game: Game) -> int:
    """Return when a game ended, as far as its record tells: that does not hold its pauses."""
    return min((game.record.date or 0) * 1000 + game.time_taken, LAST_DATE_MS)


def row_of(game: Game, now: int) -> Row:
    """Return the columns of a game, by the way in which it first ended."""
    record, result, played = game.record, game.result, figures(game)
    aids = result.aids if result else game.aids
    ms = game.time_taken
    rated = rating(game, result) if result and game.rules.blackjack else None
    won = result and result.status is Status.WON
    return {
        "id": record.id,
        "key": leaderboard_key(game.rules),
        "origin": record.origin,
        "player": record.player,
        "outcome": result.status if result else Outcome.UNFINISHED,
        "date": now,
        "ranked": is_ranked(game),
        "ms": ms,
        "bbbv": played.bbbv,
        "solved": played.bbbv if won else played.solved,
        "clicks": played.clicks,
        "score": score_of(ms, rated),
        "seed": seed_text(game) or "",
        "aids": " ".join(aids),
        "policy": game.rules.hits if game.rules.blackjack else None,
        "rating": rated,
        "guesses": result.guesses if result else 0,
        "hits": result.hits if result else game.position.hits,
        "left_at": None if game.status.over or record.origin is Origin.IMPORTED else now,
    }
