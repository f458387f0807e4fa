"""What can be known in Blackjack, where a mine is worth 1 to 10.

Proofs use only that range and the number of mines, since a layout need not hold a regular deck.
Estimates assume that it does.
"""

from collections.abc import Callable, Iterator

from demine.engine import Position, cells
from demine.engine.dealing import SUIT
from demine.engine.rules import TOP_CARD
from demine.solver.bits import bit_grid_of, bits_of, select
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting import beliefs
from demine.solver.deduction.board import COVERED, OPEN
from demine.solver.deduction.domains import SAFE, ContradictionError, Domains, Sum
from demine.solver.deduction.search import Search
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

ANY_CARD = (2 << TOP_CARD) - 1

CLUE_STEPS = 1_000_000  # for pairs of clues, once a safe square is known
SEARCH_STEPS = 400_000  # without the mine total, and as many again with it

_SHARES = [SUIT.count(value) / len(SUIT) for value in range(TOP_CARD + 1)]


class Cards:
    """A Blackjack position, and the values that each covered square may still have."""

    def __init__(self, position: Position, pulse: Pulse) -> None:
        self.bit_grid = bit_grid = bit_grid_of(position.rules.width, position.rules.height)
        self.pulse = pulse
        seen = bit_grid.pad(position.cells)
        self.covered, clues = select(seen, COVERED), select(seen, OPEN)
        exposed = bit_grid.all_squares ^ self.covered ^ clues
        self.mines = position.rules.mines - exposed.bit_count()
        self.by_total: set[int] = set()  # the squares that it took the number of mines to narrow

        budget = Budget.endless(pulse)
        sums: dict[int, Sum] = {}
        for clue in bits_of(clues & bit_grid.with_neighbours(self.covered)):
            budget.spend(4 * bit_grid.cost)
            shown = sum(cells.exposed(seen[bit]) for bit in bit_grid.around(clue, exposed))
            if (need := seen[clue] % cells.GUESSED - shown) < 0:
                raise ImpossiblePositionError(f"the clue at {bit_grid.square(clue)} cannot be met")
            sums[clue] = need, bit_grid.around(clue, self.covered)
        self.domains = Domains(sums, dict.fromkeys(bits_of(self.covered), ANY_CARD), budget)

    @property
    def safe(self) -> list[int]:
        return [bit for bit, domain in self.domains.of.items() if domain == SAFE]

    def deduce(self, *, thorough: bool) -> None:
        """Narrow the values. Unless thorough, stop at a safe square."""
        for _ in self.deduce_by_stages():
            if not thorough and self.safe:
                return

    def deduce_by_stages(self) -> Iterator[None]:
        """Narrow the values, the cheapest method first, and yield after each method.

        A board without guesses is dealt to need one clue or two at a time, so those methods are
        never cut short while no safe square is known. The board's size bounds their work.
        """
        domains, pulse = self.domains, self.pulse
        endless = Budget.endless(pulse)
        stages: tuple[tuple[Callable[[], None], Callable[[], Budget]], ...] = (
            (lambda: domains.propagate(domains.sums), lambda: endless),
            (domains.propagate_pairs, lambda: Budget(CLUE_STEPS, pulse) if self.safe else endless),
            (Search(domains, None).rule_out_values, lambda: Budget(SEARCH_STEPS, pulse)),
            (self._use_total, lambda: Budget(SEARCH_STEPS, pulse)),
        )
        for stage, budget in stages:
            domains.budget = budget()
            try:
                stage()
            except OutOfStepsError:
                pass  # What was ruled out so far stands.
            except ContradictionError:
                raise ImpossiblePositionError from None
            yield

    def least_risky(self) -> tuple[int, float]:
        """Return the square that is least likely to hold a card, and that estimate."""
        risks, near = self.risks(), self.domains.clues_at
        # Of equally risky squares, the one with the fewest neighbours is likeliest to be a zero.
        far = self.bit_grid.set_of(bit for bit in risks if bit not in near)
        choices = [bit for bit in risks if bit in near]
        choices += bits_of(self.bit_grid.with_fewest_around(far, self.covered))[:1]
        best = min(choices, key=lambda bit: round(risks[bit], 9))
        return best, risks[best]

    def risks(self) -> dict[int, float]:
        """Estimate the chance of a card on each square that may be safe."""
        of, near = self.domains.of, self.domains.clues_at
        possible = [bit for bit, domain in of.items() if domain & SAFE]
        if not possible:
            raise ImpossiblePositionError(WRONG_TOTAL)
        density = beliefs.short_of_certain((self.mines - len(of) + len(possible)) / len(possible))
        weights = [1 - density] + [density * share for share in _SHARES[1:]]
        prior_of = {
            domain: [weights[v] * (domain >> v & 1) for v in range(domain.bit_length())]
            for domain in set(of.values())
        }
        endless = Budget.endless(self.pulse)
        sums = []
        for need, bits in self.domains.sums.values():
            endless.spend(4)
            if undecided := [bit for bit in bits if of[bit].bit_count() > 1]:
                fixed = (of[bit].bit_length() - 1 for bit in bits if bit not in undecided)
                sums.append((max(0, need - sum(fixed)), undecided))
        priors = {bit: prior_of[of[bit]] for bit in near}
        chances = beliefs.estimate(sums, priors, Budget(beliefs.ESTIMATE_STEPS, self.pulse))
        far = len(of) - len(near)
        elsewhere = beliefs.short_of_certain(
            (self.mines - sum(chances.values()) + density) / (far + 1)
        )
        return {bit: chances.get(bit, elsewhere) for bit in possible}

    def _use_total(self) -> None:
        domains = self.domains
        mark = len(domains.trail)
        search = Search(domains, self.mines)
        try:
            search.apply_total()
            if search.checks_total or len(domains.trail) > mark:
                search.rule_out_values()
        finally:
            self.by_total = {bit for bit, _ in domains.trail[mark:]}
