"""A game as a row of the history."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from demine.engine import Game, Hits, Rules, Status
from demine.engine.measures import Figures, figures, rating
from demine.engine.ranking import is_ranked
from demine.engine.record import Aid
from demine.engine.sharing import seed_text
from demine.storage.database import DamagedError

BOARD = "width, height, mines, lives, blackjack, no_guess"
ENTRIES = f"""
    SELECT id, date, player, outcome, ranked, bbbv, solved, ms, clicks, seed, aids, rating,
           guesses, hits, left_at, policy, {BOARD}
    FROM games JOIN boards USING (board)
"""


class Outcome(StrEnum):
    """How a game first ended."""

    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"  # It counts as played and not won.
    RESUMED = "resumed"  # It was left and taken up again, and does not count until it ends.


class Entry(NamedTuple):
    id: str
    date: int  # when it ended or was left, in ms since 1970 UTC
    player: str
    rules: Rules
    outcome: Outcome
    ranked: bool
    figures: Figures
    seed: str
    aids: tuple[Aid, ...]
    rating: float | None  # of a Blackjack game that has ended
    guesses: int
    hits: int
    resumable: bool


def table_of(rules: Rules) -> Rules:
    """Return the rules that stand for the leaderboard on which these are ranked."""
    return replace(rules, hits=Hits.GUESSES)


def board_row(rules: Rules) -> tuple[int, ...]:
    return rules.width, rules.height, rules.mines, rules.lives, rules.blackjack, rules.no_guess


def rules_of(board: tuple[int, ...], policy: str | None = None) -> Rules:
    width, height, mines, lives, blackjack, no_guess = board
    variant = {"blackjack": bool(blackjack), "no_guess": bool(no_guess)}
    try:
        return Rules(width, height, mines, lives=lives, hits=Hits(policy or "guesses"), **variant)
    except ValueError:
        raise DamagedError from None


def entry_of(row: tuple[Any, ...]) -> Entry:
    id_, date, player, outcome, ranked, bbbv, solved, ms, clicks, seed, aids, *rest = row
    rated, guesses, hits, left_at, policy, *board = rest
    try:
        return Entry(
            id_,
            date,
            player,
            rules_of(tuple(board), policy),
            Outcome(outcome),
            bool(ranked),
            Figures(bbbv, solved, ms, clicks),
            seed,
            tuple(aid for aid in Aid if aid in aids.split()),
            rated,
            guesses,
            hits,
            resumable=left_at is not None,
        )
    except ValueError:
        raise DamagedError from None


def row_of(game: Game, now: int) -> dict[str, Any]:
    """Return the columns of a game, by the way in which it first ended."""
    record, result, played = game.record, game.result, figures(game)
    aids = result.aids if result else game.aids
    ms = game.time_taken
    rated = rating(game, result) if result and game.rules.blackjack else None
    won = result and result.status is Status.WON
    return {
        "id": record.id,
        "origin": record.origin,
        "player": record.player,
        "outcome": result.status if result else Outcome.UNFINISHED,
        "date": now,
        "ranked": is_ranked(game),
        "ms": ms,
        "bbbv": played.bbbv,
        "solved": played.bbbv if won else played.solved,
        "clicks": played.clicks,
        "score": float(ms) if rated is None else ms * (2 - rated),
        "seed": seed_text(game) or "",
        "aids": " ".join(aids),
        "policy": game.rules.hits if game.rules.blackjack else None,
        "rating": rated,
        "guesses": result.guesses if result else 0,
        "hits": result.hits if result else game.position.hits,
        "left_at": None if game.status.over else now,
    }
