"""The figures by which boards and games are compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, compress
from typing import TYPE_CHECKING, NamedTuple

from demine.engine import cells
from demine.engine.game import Game, Result
from demine.engine.layout import Layout
from demine.engine.moves import Delta, Turn
from demine.engine.position import Position
from demine.engine.record import Aid, Clicks, Kind, Origin, Status
from demine.engine.rules import BLACKJACK_BUDGET, Hits, Rules

if TYPE_CHECKING:
    from demine.engine.timeline import Timeline

# By width, height and mines. The least 3BV is the world ranking's, or for 9x9 minesweeper.online's.
_LEAST_BBBV = {(8, 8, 10): 2, (9, 9, 10): 5, (16, 16, 40): 30, (30, 16, 99): 100}
_STNB_FACTORS = {(8, 8, 10): 36, (16, 16, 40): 162, (30, 16, 99): 435}


@dataclass(frozen=True, slots=True)
class Figures:
    """How much a board asked of the player, and how well it was played."""

    bbbv: int  # 3BV: the fewest left clicks that clear the board
    solved: int  # the part of the 3BV that is done
    ms: int
    clicks: int

    @property
    def speed(self) -> float | None:
        """3BV per second; None for a game that took no time."""
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float:
        """Solved 3BV per click. Good chording takes it above 1."""
        return self.solved / self.clicks if self.clicks else 0.0


def figures(game: Game) -> Figures:
    """Measure a game as it stands."""
    layout = game.layout
    bbbv, solved = _count_solved(layout, game.position, game.deltas) if layout else (0, 0)
    return Figures(bbbv, solved, game.elapsed, game.record.clicks.total)


class Measures(NamedTuple):
    """The speed players' other figures, as docs/measures.md defines them.

    Each is None where it does not apply.
    """

    zini: int | None = None
    human_zini: int | None = None
    correctness: float | None = None
    throughput: float | None = None
    stnb: float | None = None
    rqp: float | None = None
    path: float | None = None
    clicks_per_second: float | None = None
    estimated_ms: int | None = None
    no_flag: bool | None = None


def measure(game: Game) -> Measures:
    """Measure a game as it first ended or, if it has not ended, as it stands."""
    return measure_moment(at_first_end(game))[2]


def at_first_end(game: Game) -> "Timeline":
    from demine.engine.timeline import Timeline

    moment = Timeline(game)
    moment.go_to_move(len(moves_to_first_end(game)))
    moment.ms = game.time_taken
    return moment


def moves_to_first_end(game: Game) -> list[Delta]:
    ends = (made for made, delta in enumerate(game.deltas, 1) if delta.status.over)
    return game.deltas[: next(ends, None)]


def has_real_moves(game: Game) -> bool:
    """Say whether a player began this game. Another program's saved position has made-up moves."""
    return game.begun and (
        game.record.origin is not Origin.IMPORTED or game.record.clicks.total > 0
    )


def measure_moment(moment: "Timeline") -> tuple[Figures, Clicks, Measures]:
    """Measure a game as far as a timeline shows it."""
    # Most callers of this module need only the 3BV, and the window's start is among them.
    from demine.engine import effort, zini

    game, layout, rules, ms = moment.game, moment.layout, moment.rules, moment.ms
    clicks = effort.clicks_until(game, moment.made, ms)
    if layout is None:
        return Figures(0, 0, ms, clicks.total), clicks, Measures()
    deltas = moment.deltas[: moment.made]
    bbbv, solved = _count_solved(layout, moment.position, deltas)
    played = Figures(bbbv, solved, ms, clicks.total)
    # ZiNi takes a flag to be one click, which a card's flag is not.
    of_board = Measures() if rules.blackjack else Measures(*zini.count_zini(layout))
    if not has_real_moves(game):
        return played, clicks, of_board
    effective, flagged = effort.effect_of(deltas, layout)
    seconds = ms / 1000
    factor = (
        None if rules.blackjack else _STNB_FACTORS.get((rules.width, rules.height, rules.mines))
    )
    measures = of_board._replace(
        # Moves that a program makes through `Game` have an effect, but are not clicks.
        correctness=min(effective / clicks.total, 1.0) if clicks.total else None,
        throughput=solved / effective if effective else None,
        stnb=factor * solved / seconds**1.7 * (solved / bbbv) ** 0.5 if factor and ms else None,
        rqp=seconds**2 / solved if solved else None,
        path=effort.path_until(game.record, ms),
        clicks_per_second=clicks.total / seconds if clicks.total and ms else None,
        estimated_ms=round(ms * bbbv / solved) if solved else None,
        no_flag=not flagged,
    )
    return played, clicks, measures


def _count_solved(layout: Layout, position: Position, deltas: list[Delta]) -> tuple[int, int]:
    """Count as `count_bbbv` does. A losing chord stops at the mine, but all its squares count."""
    if deltas and deltas[-1].status is Status.LOST and deltas[-1].move.kind is Kind.CHORD:
        position, chord = position.copy(), deltas[-1].move
        for index in layout.grid.around(layout.grid.index(chord.x, chord.y)):
            if cells.can_reveal(position.cells[index]) and not layout.values[index]:
                Turn(position, Status.PLAYING).reveal(layout, index)
    return count_bbbv(layout, position)


def least_bbbv(rules: Rules) -> int | None:
    """Return the least 3BV that the rankings ask of this size of board, if they have it."""
    sides = max(rules.width, rules.height), min(rules.width, rules.height)
    return None if rules.blackjack else _LEAST_BBBV.get((*sides, rules.mines))


def count_bbbv(layout: Layout, position: Position) -> tuple[int, int]:
    """Return a layout's 3BV, and how much of it the position has solved.

    Each opening (a connected group of zeros) takes one click, and so does each safe square
    that touches no zero.
    """
    zeros, lone_numbers = zeros_and_lone_numbers(layout)
    lone = compress(position.cells, lone_numbers)
    done = [cells.is_open(cell) for cell in lone]
    for opening in groups_in(zeros, layout.width):
        done.append(all(cells.is_open(max(position.cells[run])) for run in opening))
    return len(done), sum(done)


def count_openings_and_islands(layout: Layout) -> tuple[int, int]:
    """Count the connected groups of zeros, and those of the numbers that touch no zero."""
    zeros, lone_numbers = zeros_and_lone_numbers(layout)
    return len(list(groups_in(zeros, layout.width))), len(
        list(groups_in(lone_numbers, layout.width))
    )


_IS_ZERO = b"\1" + bytes(255)


def zeros_and_lone_numbers(layout: Layout) -> tuple[bytes, bytes]:
    safe = layout.values.translate(_IS_ZERO)
    zeros = _both(safe, layout.clues.translate(_IS_ZERO))
    far_from_zeros = Layout(layout.width, layout.height, zeros).clues.translate(_IS_ZERO)
    return zeros, _both(_both(safe, zeros.translate(_IS_ZERO)), far_from_zeros)


def _both(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) & int.from_bytes(second)).to_bytes(len(first))


def groups_in(mask: bytes, width: int) -> Iterator[list[slice]]:
    """Yield each connected group of ones as its runs along the rows.

    Going by runs rather than by squares avoids a noticeable pause when a huge game ends.
    """
    left = bytearray(mask)
    seed = left.find(1)
    while seed >= 0:
        group = [_take_run(left, seed, width)]
        for run in group:  # The list grows as it is read.
            row = run.start - run.start % width
            low, high = max(run.start - 1, row), min(run.stop + 1, row + width)
            for step in (-width, width):
                while row + step >= 0 and (at := left.find(1, low + step, high + step)) >= 0:
                    group.append(_take_run(left, at, width))
        yield group
        seed = left.find(1, seed)


def _take_run(left: bytearray, index: int, width: int) -> slice:
    """Clear the run of ones in its row that includes this index, and return where it was."""
    row = index - index % width
    start = max(left.rfind(0, row, index) + 1, row)
    stop = gap if (gap := left.find(0, index, row + width)) >= 0 else row + width
    left[start:stop] = bytes(stop - start)
    return slice(start, stop)


def rating(game: Game, result: Result) -> float:
    """Rate a Blackjack game from 1, for one that took no help at all, down to 0."""
    most_hits = sum(total <= BLACKJACK_BUDGET for total in accumulate(game.deck()))
    losses = (
        0.20 * min(1, result.guesses / game.rules.mines),
        0.20 * min(1, result.damage / BLACKJACK_BUDGET),
        0.20 * min(1, result.hits / most_hits),
        0.30 * {Hits.NONE: 0, Hits.GUESSES: 0.5, Hits.ANY: 1}[game.rules.hits],
        0.05 * (Aid.CLUE_SUMS in result.aids),
        0.05 * (Aid.TRACKER in result.aids),
    )
    return round(1 - sum(losses), 9)
