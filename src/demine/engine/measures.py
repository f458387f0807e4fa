"""The figures by which boards and games are compared."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, compress

from demine.engine import cells
from demine.engine.game import Game, Result
from demine.engine.layout import Layout
from demine.engine.position import Position
from demine.engine.record import Aid
from demine.engine.rules import BLACKJACK_BUDGET, Hits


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
    bbbv, solved = count_bbbv(game.layout, game.position) if game.layout else (0, 0)
    return Figures(bbbv, solved, game.elapsed, game.record.clicks.total)


def count_bbbv(layout: Layout, position: Position) -> tuple[int, int]:
    """Return a layout's 3BV, and how much of it the position has solved.

    Each opening (a connected group of zeros) takes one click, and so does each safe square
    that touches no zero.
    """
    zeros, lone_numbers = _zeros_and_lone_numbers(layout)
    lone = compress(position.cells, lone_numbers)
    done = [cells.is_open(cell) for cell in lone]
    for opening in _groups(zeros, layout.width):
        done.append(all(cells.is_open(max(position.cells[run])) for run in opening))
    return len(done), sum(done)


def count_openings_and_islands(layout: Layout) -> tuple[int, int]:
    """Count the connected groups of zeros, and those of the numbers that touch no zero."""
    zeros, lone_numbers = _zeros_and_lone_numbers(layout)
    return len(list(_groups(zeros, layout.width))), len(list(_groups(lone_numbers, layout.width)))


_IS_ZERO = b"\1" + bytes(255)


def _zeros_and_lone_numbers(layout: Layout) -> tuple[bytes, bytes]:
    safe = layout.values.translate(_IS_ZERO)
    zeros = _both(safe, layout.clues.translate(_IS_ZERO))
    far_from_zeros = Layout(layout.width, layout.height, zeros).clues.translate(_IS_ZERO)
    return zeros, _both(_both(safe, zeros.translate(_IS_ZERO)), far_from_zeros)


def _both(first: bytes, second: bytes) -> bytes:
    return (int.from_bytes(first) & int.from_bytes(second)).to_bytes(len(first))


def _groups(mask: bytes, width: int) -> Iterator[list[slice]]:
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
