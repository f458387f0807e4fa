"""The longest waits of a game, and what there was to see during each."""

from heapq import nlargest
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from demine.engine import Position, Status, cells
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.engine.timeline import Timeline
from demine.solver.budget import Pulse
from demine.solver.explaining.hints import Hint, HintKind, explain_easiest, hint
from demine.solver.fair.forced import is_forced
from demine.solver.review.verdicts import claimed_squares

MOST = 4
MOST_SQUARES = 150_000  # of all the positions that are explained, so a huge board gets fewer
SHORTEST_MS = 500
FACTOR = 2  # A hesitation is at least this many times the game's usual wait.


class Hesitation(NamedTuple):
    move: int  # the place in `game.deltas` of the move that ended it
    start_ms: int
    end_ms: int
    position: Position
    proof: Hint | None  # of what there was to see; None if a guess was needed
    missed: bool  # whether the move made no use of that proof


def hesitations(timeline: Timeline, pulse: Pulse = None) -> list[Hesitation]:
    """Return the longest waits, in the order of the game. It moves the timeline."""
    times, deltas = timeline.times, timeline.deltas
    waits = {
        move: later - earlier
        for move, (earlier, later) in enumerate(pairwise(times), 1)
        if deltas[move].was is Status.PLAYING
    }
    least = max(SHORTEST_MS, FACTOR * median_low(waits.values() or [0]))
    most = min(MOST, MOST_SQUARES // timeline.rules.squares)
    found = []
    for move in sorted(nlargest(most, waits, key=waits.__getitem__)):
        if waits[move] >= least:
            timeline.go_to_move(move)
            position = timeline.position.copy()
            seen = _what_was_there(position, deltas[move], pulse)
            found.append(Hesitation(move, times[move - 1], times[move], position, *seen))
    return found


def _what_was_there(position: Position, delta: Delta, pulse: Pulse) -> tuple[Hint | None, bool]:
    kind, squares = delta.move.kind, claimed_squares(position, delta)
    claims = kind not in (Kind.UNDO, Kind.REDO, Kind.MARK)
    if claims and (proof := explain_easiest(position, squares, pulse=pulse)):
        if any(cell < cells.CONFIRMED and cells.exposed(cell) for cell in delta.after):
            return proof, True
        return proof, kind is Kind.FLAG and bool(cells.flag(delta.after[0])) != bool(proof.chance)
    if delta.opens and not position.rules.blackjack and is_forced(position, squares, pulse):
        return None, False
    easiest = hint(position, flagging=False, pulse=pulse)
    return (None, False) if easiest.kind is HintKind.GUESS else (easiest, True)
