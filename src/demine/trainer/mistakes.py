"""Puzzles from the mistakes in a game."""

from collections.abc import Iterator
from hashlib import sha256
from math import inf
from statistics import median_low

from demine.engine import Game, Position, Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid, Kind, Origin, Record
from demine.engine.timeline import Timeline
from demine.solver.budget import Pulse
from demine.solver.counting.chances import odds
from demine.solver.explaining.hints import Hint, explain_easiest
from demine.solver.explaining.patterns import Diagram
from demine.solver.review.game_review import Review
from demine.solver.review.verdicts import Judgement, Verdict
from demine.trainer.puzzles import NEAREST, Mistake, MistakeKind, Puzzle, proved_squares

SLIP_MS = 350  # Nobody decides on a move this soon after the last one.
HESITATION_MS = 8_000
HESITATION_FACTOR = 4  # times the game's usual wait
MOST_HESITATIONS = 3  # in a game
MOST_TRIED = 40  # moves of a game, or fewer where they add up to MOST_SQUARES
MOST_SQUARES = 200_000
REVIEW_BUDGET = 20_000
_NEIGHBOURS = 2  # the greatest `_distance` between squares that touch

_KINDS = {
    Judgement.NEEDLESS: MistakeKind.GUESS,
    Judgement.MINE: MistakeKind.MINE,
    Judgement.FALSE_FLAG: MistakeKind.CHORD,
}
_SHOWS_ALL = (Aid.ODDS, Aid.PEEK, Aid.AUTOPLAY)
_SEEN_BEFORE = (Aid.RESTART, Aid.RETRY)


def puzzles_from(record: Record, *, pulse: Pulse = None) -> list[Puzzle]:
    """Return a puzzle for each mistake in a game, in the order in which they were made.

    Slips of the mouse, repeats, and moves made with help are left out. A game that can still be
    won ranked gives none, and nor does Blackjack.
    """
    return puzzles_in(Game.from_record(record), pulse=pulse)


def puzzles_in(game: Game, *, pulse: Pulse = None) -> list[Puzzle]:
    """As `puzzles_from`, for a game that is played through already."""
    if not _may_be_used(game):
        return []
    timeline, found = Timeline(game), list[Puzzle]()
    seen: set[str | Square] = set()
    for move, kind in _suspects(timeline, pulse):  # The latest first, so a repeat keeps the loss.
        made = _puzzle(timeline, move, kind, pulse)
        if made and made.mistake and not _is_slip(made, made.mistake, timeline):
            if seen.isdisjoint([made.mistake.key, made.place]):
                found.append(made)
            seen.update([made.mistake.key, made.place])
    return found[::-1]


def try_again(game: Game, *, pulse: Pulse = None) -> Puzzle | None:
    """Return the position before the move that lost a game, unless it left only a guess.

    The player asks for this one, so a slip or a move with help counts too.
    """
    if game.status is not Status.LOST or not _may_be_used(game):
        return None
    move, verdict = next(Review(game).verdicts(pulse=pulse))
    kind = _kind_of(verdict, game.deltas[move])
    return puzzle_at(game, move, kind, pulse=pulse) if kind else None


def puzzle_at(game: Game, move: int, kind: MistakeKind, *, pulse: Pulse = None) -> Puzzle | None:
    """Make the puzzle of a mistake that was found earlier."""
    if not _may_be_used(game) or not 0 <= move < len(game.deltas):
        return None
    return _puzzle(Timeline(game), move, kind, pulse)


def _may_be_used(game: Game) -> bool:
    return not (game.rules.blackjack or game.record.origin is Origin.AUTOPLAY or is_at_stake(game))


def _suspects(timeline: Timeline, pulse: Pulse) -> list[tuple[int, MistakeKind]]:
    """Return the moves that may make puzzles, the latest first."""
    game = timeline.game
    unaided = set(_unaided_moves(game))
    if not unaided:
        return []
    waits = [_wait(timeline, move) for move in range(len(game.deltas))]
    long_wait = max(HESITATION_MS, HESITATION_FACTOR * median_low(waits))
    # Only the first hint is logged, so any later wait may have been spent reading one.
    first_hint = next((move.ms for move in game.record.log if move.aid is Aid.HINT), inf)
    errors, slow = [], []
    for move, verdict in Review(game).verdicts(budget=REVIEW_BUDGET, pulse=pulse):
        if not verdict or move not in unaided:
            continue
        is_slow = waits[move] >= long_wait and timeline.times[move] <= first_hint
        if kind := _kind_of(verdict, game.deltas[move]):
            errors.append((move, kind))
        elif is_slow and verdict.kind is Judgement.PROVED:
            slow.append(move)
    slowest = sorted(slow, key=waits.__getitem__)[-MOST_HESITATIONS:]
    suspects = errors + [(move, MistakeKind.HESITATION) for move in slowest]
    return sorted(suspects[: min(MOST_TRIED, MOST_SQUARES // game.rules.squares)], reverse=True)


def _kind_of(verdict: Verdict | None, delta: Delta) -> MistakeKind | None:
    """A wrong flag alone is no mistake, as it costs nothing until a chord relies on it."""
    return _KINDS.get(verdict.kind) if verdict and delta.move.kind is not Kind.FLAG else None


def _unaided_moves(game: Game) -> Iterator[int]:
    """Yield the place in `game.deltas` of each move that came from the player's own thinking."""
    places = {id(delta.move): place for place, delta in enumerate(game.deltas)}
    hinted = remembered = False
    for move in game.record.log:
        if move.aid in _SHOWS_ALL:  # The log does not say when they were hidden again.
            return
        hinted |= move.aid is Aid.HINT
        remembered |= move.aid in _SEEN_BEFORE
        if (place := places.get(id(move))) is None:
            continue
        delta = game.deltas[place]
        if move.kind is Kind.UNDO:
            remembered |= not all(map(cells.is_covered, delta.before))
        # On a board that was seen before, a safe click may be memory and no guess.
        elif not hinted and (not remembered or any(map(cells.exposed, delta.after))):
            yield place
        hinted &= move.kind in (Kind.FLAG, Kind.MARK)  # A hint lasts until something is opened.


def _puzzle(timeline: Timeline, move: int, kind: MistakeKind, pulse: Pulse) -> Puzzle | None:
    timeline.go_to_move(move)
    position, delta = timeline.position.copy(), timeline.deltas[move]
    chances = odds(position, pulse=pulse)
    if not chances.exact or timeline.layout is None:  # A right answer might be marked as a miss.
        return None
    flat = [chance for row in chances.rows for chance in row]
    doubtful = [
        index
        for index, cell in enumerate(position.cells)
        if cell == cells.MARKED or (cells.flag(cell) and flat[index] != 1)
    ]
    position.write(doubtful, bytes([cells.COVERED]) * len(doubtful))
    safe, mines = proved_squares(position, chances)
    square = delta.square(position.grid)
    changed = set(map(position.grid.square, delta.squares))
    proof = explain_easiest(position, _goals(kind, square, changed, safe, mines), pulse=pulse)
    if proof is None:
        return None
    record, waited = timeline.record, _wait(timeline, move)
    mistake = Mistake(kind, _key(position, proof), square, record.id, record.date, move, waited)
    return Puzzle(
        position, safe, mines, proof.pattern, proof, chances, timeline.layout, mistake=mistake
    )


def _goals(
    kind: MistakeKind,
    square: Square,
    changed: set[Square],
    safe: frozenset[Square],
    mines: frozenset[Square],
) -> list[Square]:
    """Return the squares whose proof the player missed, the nearest first."""

    def nearest(squares: frozenset[Square]) -> list[Square]:
        return sorted(squares, key=lambda other: (_distance(square, other), other))[:NEAREST]

    beside = frozenset(other for other in safe | mines if _distance(square, other) <= _NEIGHBOURS)
    missed = {
        MistakeKind.GUESS: safe,
        MistakeKind.MINE: mines & changed or mines & beside,
        MistakeKind.CHORD: safe & beside - changed,
        MistakeKind.HESITATION: beside & ({square} if square in changed else changed),
    }
    return nearest(missed[kind] or safe or mines)


def _is_slip(made: Puzzle, mistake: Mistake, timeline: Timeline) -> bool:
    """Say whether a click came too soon for thought, and only just missed a right one."""

    def is_hasty(move: int, kind: Kind) -> bool:
        # A wait of 0 comes from a record without times.
        return timeline.deltas[move].move.kind is kind and 0 < _wait(timeline, move) < SLIP_MS

    def touches(square: Square, others: frozenset[Square]) -> bool:
        return any(_distance(square, other) <= _NEIGHBOURS for other in others)

    if is_hasty(mistake.move, Kind.REVEAL):
        wrong_button = mistake.kind is MistakeKind.MINE and made.pattern == "B1"
        return wrong_button or touches(mistake.square, made.safe)
    if mistake.kind is MistakeKind.CHORD and is_hasty(mistake.move - 1, Kind.FLAG):
        flag = timeline.deltas[mistake.move - 1].square(made.position.grid)
        return flag in made.safe and touches(flag, made.mines)
    return False


def _wait(timeline: Timeline, move: int) -> int:
    return timeline.times[move] - timeline.times[move - 1] if move else 0


def _key(position: Position, proof: Hint) -> str:
    """Name what lies round a proof's numbers, in the same way for all eight orientations."""
    grid = position.grid
    centres = [grid.index(*square) for square in (proof.square, *proof.clues)]
    near = {index for centre in centres for index in (centre, *grid.around(centre))}
    (left, top), (right, bottom) = grid.box(list(near))
    rows = position.rows()
    picture = tuple(
        "".join(rows[y][x] if grid.index(x, y) in near else " " for x in range(left, right + 1))
        for y in range(top, bottom + 1)
    )
    first = min(turned.rows for turned in Diagram(picture).orientations())
    return sha256("/".join(first).encode()).hexdigest()[:16]


def _distance(one: Square, other: Square) -> int:
    """Return the square of the distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
