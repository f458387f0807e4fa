"""What is proved in a position of any variant, and what a person can already see of it."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from demine.engine import Position, cells
from demine.solver.bits import BitGrid, bits_of, select
from demine.solver.budget import Budget, Pulse
from demine.solver.counting.cards import ANY_CARD, Cards
from demine.solver.counting.chances import chances_of
from demine.solver.counting.exact import Chances
from demine.solver.deduction.board import COVERED, FLAGGED, OPEN, Board
from demine.solver.deduction.domains import EITHER, MINE, SAFE, Sum
from demine.solver.guessing import guesses


@dataclass(frozen=True, slots=True)
class Findings:
    """All that the solver could work out."""

    domains: dict[int, int]  # for the bit of each square on which some value is ruled out
    by_total: set[int]  # those of them whose proof needs the number of mines
    risk: Callable[[int], float]  # the chance of a mine on an undecided square
    guess: Callable[[], tuple[int, float, bool]]  # the best guess, its risk, and if that is exact
    lowest: Callable[[], float]  # the risk of the safest undecided square


def findings_of(position: Position, pulse: Pulse) -> Findings:
    if position.rules.blackjack:
        cards = Cards(position, pulse)
        cards.deduce(thorough=True)
        least_risky = cache(cards.least_risky)
        return Findings(
            {bit: domain for bit, domain in cards.domains.of.items() if domain != ANY_CARD},
            cards.by_total,
            lambda bit: cards.risks()[bit],
            lambda: (*least_risky(), False),
            lambda: least_risky()[1],
        )
    board = Board.read(position)
    exposed = board.mines
    board.apply_single_clues(Budget.endless(pulse))
    chances = chances_of(board, pulse)
    safe, mines = chances.proved(board.bit_grid, board.unknown)
    proved = dict.fromkeys(bits_of(board.safe | safe), SAFE)
    proved |= dict.fromkeys(bits_of(board.mines ^ exposed | mines), MINE)
    by_total = set(bits_of(safe | mines)) - _by_clues(chances) if chances.exact else set()
    return Findings(
        proved,
        by_total,
        chances.at,
        lambda: (*guesses.choose(board, chances, pulse), chances.exact),
        lambda: chances.lowest(board.bit_grid, board.unknown),
    )


def _by_clues(chances: Chances) -> set[int]:
    """Return the bits of the squares that are decided whatever the number of mines."""
    certain = set()
    for part in chances.parts:
        layouts = sum(count << part.field_bits * mines for mines, count in enumerate(part.tally))
        for group, group_mines in zip(part.groups, part.group_mines, strict=True):
            if group_mines in (0, layouts * len(group)):
                certain.update(group)
    return certain


class PlayerView:
    """The position as a person reasons about it: mines are known if exposed or rightly flagged."""

    def __init__(
        self, position: Position, bit_grid: BitGrid, proved: dict[int, int], budget: Budget
    ):
        self.bit_grid = bit_grid
        self.blackjack = position.rules.blackjack
        self.any_value = ANY_CARD if self.blackjack else EITHER
        self._seen = seen = bit_grid.pad(position.cells)
        covered, clues = select(seen, COVERED), select(seen, OPEN)
        self.flags = {bit: cells.flag(seen[bit]) for bit in bits_of(select(seen, FLAGGED))}
        right = bit_grid.set_of(
            at for at, flag in self.flags.items() if proved.get(at) == 1 << flag
        )
        self.unknown = covered ^ right
        self.unknown_bits = bits_of(self.unknown)
        self.known = bit_grid.all_squares ^ self.unknown ^ clues
        self.mines_left = position.rules.mines - self.known.bit_count()
        self.sums: dict[int, Sum] = {}
        self.clues_at: dict[int, list[int]] = {}
        for clue in bits_of(clues & bit_grid.with_neighbours(self.unknown)):
            budget.spend(6 * bit_grid.cost)
            shown = (seen[bit] for bit in bit_grid.around(clue, self.known))
            worth = sum(cells.flag(cell) or cells.exposed(cell) for cell in shown)
            bits = bit_grid.around(clue, self.unknown)
            self.sums[clue] = self.shown(clue) - worth, bits
            for bit in bits:
                self.clues_at.setdefault(bit, []).append(clue)

    def shown(self, clue: int) -> int:
        return self._seen[clue] % cells.GUESSED

    @cached_property
    def obvious_mines(self) -> set[int]:
        """The unflagged mines of the classic numbers that have no other squares."""
        return {bit for need, bits in self.sums.values() if need == len(bits) for bit in bits}

    def linked_clues(self, bits: Iterable[int], budget: Budget) -> Iterator[int]:
        """Yield the clues that are linked to these squares by unknown ones, nearest first."""
        queue = list(dict.fromkeys(clue for bit in bits for clue in self.clues_at.get(bit, ())))
        seen = set(queue)
        for clue in queue:  # The list grows as it is read.
            budget.spend(5)
            yield clue
            linked = {other for at in self.sums[clue][1] for other in self.clues_at[at]} - seen
            seen |= linked
            queue += sorted(linked)

    def supposing(self, bit: int, *, mine: bool) -> Self:
        """Return the classic view in which an unknown square is known."""
        view = copy(self)
        view.unknown ^= 1 << bit
        view.unknown_bits = bits_of(view.unknown)
        view.known |= mine << bit
        view.mines_left -= mine
        view.sums = dict(self.sums)
        for clue in self.clues_at.get(bit, ()):
            need, bits = self.sums[clue]
            view.sums[clue] = need - mine, [at for at in bits if at != bit]
        return view
