"""What is proved in a position of any variant, and what a person can already see of it."""

from collections.abc import Callable
from dataclasses import dataclass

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


def findings_of(position: Position, pulse: Pulse) -> Findings:
    if position.rules.blackjack:
        cards = Cards(position, pulse)
        cards.deduce(thorough=True)
        return Findings(
            {bit: domain for bit, domain in cards.domains.of.items() if domain != ANY_CARD},
            cards.by_total,
            lambda bit: cards.risks()[bit],
            lambda: (*cards.least_risky(), False),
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
        seen = bit_grid.pad(position.cells)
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
            self.sums[clue] = seen[clue] % cells.GUESSED - worth, bits
            for bit in bits:
                self.clues_at.setdefault(bit, []).append(clue)
