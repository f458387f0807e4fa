"""What the player's hand did: the clicks that had an effect, and the way that the pointer went."""

from collections.abc import Iterable
from itertools import takewhile
from math import dist
from typing import NamedTuple

from demine.engine import cells
from demine.engine.game import Game
from demine.engine.layout import Layout
from demine.engine.moves import Delta
from demine.engine.record import Clicks, Kind, Record, Status, clicks_in

PATH_SCALE = 16  # Paths are compared in the pixels of the original game, 16 to a square.


class Effect(NamedTuple):
    clicks: int  # the effective ones
    flagged: bool  # whether any mine was ever flagged


def effect_of(deltas: Iterable[Delta], layout: Layout) -> Effect:
    """Count the effective clicks as ms_toollib does. A move that was undone had no effect.

    They are each click that opens a safe square, the first flag on each mine, and each chord that
    changes anything, even if it loses the game.
    """
    clicks, flagged = 0, set[int]()
    for delta in _since_untouched(standing(deltas)):
        kind, first = delta.move.kind, delta.squares[0]
        if kind is Kind.CHORD:
            clicks += 1
            flagged.update(delta.squares if delta.auto_flagged else ())
        elif kind is not Kind.FLAG:
            clicks += cells.is_open(delta.after[0]) or delta.after[0] > cells.CONFIRMED
        elif layout.values[first] and cells.flag(delta.after[0]) and first not in flagged:
            clicks += 1
            flagged.add(first)
    return Effect(clicks, bool(flagged))


def standing(deltas: Iterable[Delta]) -> list[Delta]:
    """Return the moves that were not undone."""
    done: list[Delta] = []
    undone: list[Delta] = []
    for delta in deltas:
        if delta.move.kind is Kind.UNDO:
            undone.append(done.pop())
        else:
            done.append(undone.pop() if delta.move.kind is Kind.REDO else delta)
    return done


def _since_untouched(deltas: list[Delta]) -> list[Delta]:
    """Drop the flags that were all taken off again before the start: their clicks do not count."""
    start = touched = 0
    for made, delta in enumerate(takewhile(lambda early: early.status is Status.READY, deltas), 1):
        touched += (delta.after[0] != cells.COVERED) - (delta.before[0] != cells.COVERED)
        if not touched:
            start = made
    return deltas[start:]


def clicks_until(game: Game, made: int, ms: int) -> Clicks:
    """Return the clicks spent by a moment at which `made` of the game's deltas had been made.

    A record has only the total of the clicks that left no entry. They are spread over its moves.
    """
    log, total = game.record.log, game.record.clicks
    if made == len(game.deltas) and ms >= game.ms:
        return total
    coming = game.deltas[made].move if made < len(game.deltas) else None
    so_far = clicks_in(list(takewhile(lambda move: move is not coming and move.ms <= ms, log)))
    logged = clicks_in(log)

    def until_now(counted: int, entries: int, entries_so_far: int) -> int:
        unlogged = (counted - entries) * so_far.total // max(logged.total, 1)
        return min(max(entries_so_far + unlogged, 0), counted)

    return Clicks(
        until_now(total.left, logged.left, so_far.left),
        until_now(total.right, logged.right, so_far.right),
        until_now(total.chord, logged.chord, so_far.chord),
    )


def path_until(record: Record, ms: int) -> float | None:
    """Measure the pointer's way. Where it left the board, the exit is joined to the return."""
    if not record.track:
        return None
    width, height = record.rules.width, record.rules.height
    points = [
        (x, y) for at, x, y in record.track if at <= ms and 0 <= x < width and 0 <= y < height
    ]
    return PATH_SCALE * float(sum(map(dist, points, points[1:])))
