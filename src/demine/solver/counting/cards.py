"""What can be known in Blackjack, where a mine is worth 1 to 10.

Proofs use only that range and the number of mines, since a layout need not hold a regular deck.
Estimates assume that it does.
"""

from collections.abc import Callable

from demine.engine import Position, cells
from demine.engine.dealing import SUIT
from demine.engine.rules import TOP_CARD
from demine.solver.bits import frame_of, select, spots
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting import beliefs
from demine.solver.deduction.board import COVERED, OPEN
from demine.solver.deduction.domains import SAFE, ContradictionError, Domains, Sum
from demine.solver.deduction.search import Search
from demine.solver.errors import WRONG_TOTAL, ImpossiblePositionError

ANY_CARD = (2 << TOP_CARD) - 1

CLUE_STEPS = 2_000_000
SEARCH_STEPS = 400_000  # without the mine total, and as many again with it

_SHARES = [SUIT.count(value) / len(SUIT) for value in range(TOP_CARD + 1)]


class Cards:
    """A Blackjack position, and the values that each covered square may still have."""

    def __init__(self, position: Position, pulse: Pulse) -> None:
        self.frame = frame = frame_of(position.rules.width, position.rules.height)
        self.pulse = pulse
        seen = frame.pad(position.cells)
        self.covered, clues = select(seen, COVERED), select(seen, OPEN)
        exposed = frame.everything ^ self.covered ^ clues
        self.mines = position.rules.mines - exposed.bit_count()
        self.by_total: set[int] = set()  # the spots that only the number of mines narrowed

        budget = Budget.endless(pulse)
        sums: dict[int, Sum] = {}
        for clue in spots(clues & frame.spread(self.covered)):
            budget.spend(4 * frame.cost)
            shown = sum(cells.exposed(seen[spot]) for spot in frame.around(clue, exposed))
            if (need := seen[clue] % cells.GUESSED - shown) < 0:
                raise ImpossiblePositionError(f"the clue at {frame.square(clue)} cannot be met")
            sums[clue] = need, frame.around(clue, self.covered)
        self.domains = Domains(sums, dict.fromkeys(spots(self.covered), ANY_CARD), budget)

    @property
    def safe(self) -> list[int]:
        return [spot for spot, domain in self.domains.of.items() if domain == SAFE]

    def deduce(self, *, thorough: bool) -> None:
        """Narrow the values by ever dearer means; unless thorough, stop at a safe square."""
        domains = self.domains
        stages: tuple[tuple[Callable[[], None], int], ...] = (
            (lambda: domains.follow(domains.sums), CLUE_STEPS),
            (domains.follow_pairs, CLUE_STEPS // 2),
            (Search(domains, None).probe, SEARCH_STEPS),
            (self._use_total, SEARCH_STEPS),
        )
        for stage, steps in stages:
            domains.budget = Budget(steps, self.pulse)
            try:
                stage()
            except OutOfStepsError:
                pass  # What was ruled out so far stands.
            except ContradictionError:
                raise ImpossiblePositionError from None
            if not thorough and self.safe:
                return

    def least_risky(self) -> tuple[int, float]:
        """Return the spot that is least likely to hold a card, and that estimate."""
        risks, near = self.risks(), self.domains.clues_at
        # Of equally risky squares, the one with the fewest neighbours is likeliest to be a zero.
        far = self.frame.gather(spot for spot in risks if spot not in near)
        choices = [spot for spot in risks if spot in near]
        choices += spots(self.frame.loneliest(far, self.covered))[:1]
        best = min(choices, key=lambda spot: round(risks[spot], 9))
        return best, risks[best]

    def risks(self) -> dict[int, float]:
        """Estimate the chance of a card on each square that may be safe."""
        of, near = self.domains.of, self.domains.clues_at
        possible = [spot for spot, domain in of.items() if domain & SAFE]
        if not possible:
            raise ImpossiblePositionError(WRONG_TOTAL)
        density = beliefs.doubtful((self.mines - len(of) + len(possible)) / len(possible))
        weights = [1 - density] + [density * share for share in _SHARES[1:]]
        prior_of = {
            domain: [weights[v] * (domain >> v & 1) for v in range(domain.bit_length())]
            for domain in set(of.values())
        }
        endless = Budget.endless(self.pulse)
        sums = []
        for need, squares in self.domains.sums.values():
            endless.spend(4)
            if undecided := [spot for spot in squares if of[spot].bit_count() > 1]:
                fixed = (of[spot].bit_length() - 1 for spot in squares if spot not in undecided)
                sums.append((max(0, need - sum(fixed)), undecided))
        priors = {spot: prior_of[of[spot]] for spot in near}
        chances = beliefs.believe(sums, priors, Budget(beliefs.STEPS, self.pulse))
        far = len(of) - len(near)
        elsewhere = beliefs.doubtful((self.mines - sum(chances.values()) + density) / (far + 1))
        return {spot: chances.get(spot, elsewhere) for spot in possible}

    def _use_total(self) -> None:
        domains = self.domains
        mark = len(domains.trail)
        search = Search(domains, self.mines)
        try:
            search.apply_total()
            if search.counts or len(domains.trail) > mark:
                search.probe()
        finally:
            self.by_total = {spot for spot, _ in domains.trail[mark:]}
