"""What is proved in a position of any variant, and what a person can already see of it."""

from collections.abc import Callable
from dataclasses import dataclass

from demine.engine import Position, cells
from demine.solver.bits import Frame, select, spots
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

    domains: dict[int, int]  # by spot, of the squares on which any value is ruled out
    by_total: set[int]  # those for which it used the number of mines
    risk: Callable[[int], float]  # on a spot that may be safe or not
    guess: Callable[[], tuple[int, float, bool]]  # the best spot, its risk, and if that is exact


def find(position: Position, pulse: Pulse) -> Findings:
    if position.rules.blackjack:
        cards = Cards(position, pulse)
        cards.deduce(thorough=True)
        return Findings(
            {spot: domain for spot, domain in cards.domains.of.items() if domain != ANY_CARD},
            cards.by_total,
            lambda spot: cards.risks()[spot],
            lambda: (*cards.least_risky(), False),
        )
    board = Board.read(position)
    exposed = board.mines
    board.settle(Budget.endless(pulse))
    chances = chances_of(board, pulse)
    safe, mines = chances.proved(board.frame, board.unknown)
    proved = dict.fromkeys(spots(board.safe | safe), SAFE)
    proved |= dict.fromkeys(spots(board.mines ^ exposed | mines), MINE)
    by_total = set(spots(safe | mines)) - _by_clues(chances) if chances.exact else set()
    return Findings(
        proved,
        by_total,
        chances.at,
        lambda: (*guesses.choose(board, chances, pulse), chances.exact),
    )


def _by_clues(chances: Chances) -> set[int]:
    """Return the spots that are certain whatever the number of mines."""
    certain = set()
    for part in chances.parts:
        layouts = sum(count << part.field * mines for mines, count in enumerate(part.tally))
        for group, held in zip(part.groups, part.held, strict=True):
            if held in (0, layouts * len(group)):
                certain.update(group)
    return certain


class View:
    """The position as a person reasons about it: mines are known if exposed or rightly flagged."""

    def __init__(self, position: Position, frame: Frame, proved: dict[int, int], budget: Budget):
        self.frame = frame
        self.blackjack = position.rules.blackjack
        self.anything = ANY_CARD if self.blackjack else EITHER
        seen = frame.pad(position.cells)
        covered, clues = select(seen, COVERED), select(seen, OPEN)
        self.flags = {spot: cells.flag(seen[spot]) for spot in spots(select(seen, FLAGGED))}
        right = frame.gather(at for at, flag in self.flags.items() if proved.get(at) == 1 << flag)
        self.unknown = covered ^ right
        self.unknown_spots = spots(self.unknown)
        self.known = frame.everything ^ self.unknown ^ clues
        self.left = position.rules.mines - self.known.bit_count()
        self.sums: dict[int, Sum] = {}
        self.clues_at: dict[int, list[int]] = {}
        for clue in spots(clues & frame.spread(self.unknown)):
            budget.spend(6 * frame.cost)
            shown = (seen[spot] for spot in frame.around(clue, self.known))
            worth = sum(cells.flag(cell) or cells.exposed(cell) for cell in shown)
            squares = frame.around(clue, self.unknown)
            self.sums[clue] = seen[clue] % cells.GUESSED - worth, squares
            for spot in squares:
                self.clues_at.setdefault(spot, []).append(clue)
