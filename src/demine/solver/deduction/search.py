"""Ruling values out by trying them: assume one, and look for a contradiction in every case."""

from contextlib import suppress

from demine.engine.rules import TOP_CARD
from demine.solver.budget import Budget
from demine.solver.deduction.domains import SAFE, VALUES, ContradictionError, Domains

QUESTION_STEPS = 6_000
_DEEPEST = 40
_ENDGAME = 40  # covered squares; above it, the mine total is too slack to test in every case


class Search:
    """Looks for values that fit. `mines` is their number, or None to leave that out."""

    def __init__(self, domains: Domains, mines: int | None) -> None:
        self.domains, self.mines = domains, mines
        self._seen: dict[int, int] = {}  # the values that were found to fit, and so need no trial

    def probe(self) -> None:
        """Put to each square the questions that matter in play: is it safe, and if not, what?"""
        domains = self.domains
        mark = -1
        while mark < len(domains.trail):
            mark = len(domains.trail)
            self._seen.clear()
            self.apply_total()
            for spot in domains.of if self.counts else domains.clues_at:
                domains.budget.spend(1)
                if domains.of[spot] & SAFE:
                    self._rule_out(spot, ~SAFE)
                    self._rule_out(spot, SAFE)
                if not domains.of[spot] & SAFE:
                    for value in VALUES[domains.of[spot]]:
                        self._rule_out(spot, 1 << value)

    def refutes(self, spot: int, values: int) -> bool:
        """Say whether these values were shown to be impossible on a square."""
        domains = self.domains
        outer, mark = domains.budget, len(domains.trail)

        def fits(share: Budget) -> bool:
            domains.budget = share
            return self._fits(spot, values, mark, 0)

        try:
            return outer.attempt(QUESTION_STEPS, fits) is False
        finally:
            domains.budget = outer
            domains.undo(mark)

    def apply_total(self) -> None:
        """Apply the number of mines, against the fewest that clues with no common square need."""
        if self.mines is None:
            return
        domains = self.domains
        of = domains.of
        domains.budget.spend(len(of) // 4)
        undecided = [spot for spot, domain in of.items() if domain & SAFE and domain != SAFE]
        left = self.mines - sum(not domain & SAFE for domain in of.values())
        least, used = self._fewest_mines()
        if not least <= left <= len(undecided):
            raise ContradictionError
        for spot in undecided if left in (least, len(undecided)) else ():
            domains.budget.spend(1)
            if left == len(undecided):
                domains.narrow(spot, ~SAFE)
            elif spot not in used:
                domains.narrow(spot, SAFE)

    @property
    def counts(self) -> bool:
        """Whether every case is held against the number of mines."""
        return self.mines is not None and len(self.domains.of) <= _ENDGAME

    def _fewest_mines(self) -> tuple[int, set[int]]:
        of, demands = self.domains.of, []
        for need, squares in self.domains.sums.values():
            self.domains.budget.spend(3)
            undecided = [spot for spot in squares if of[spot] & SAFE and of[spot] != SAFE]
            need -= sum(of[spot].bit_length() - 1 for spot in squares if not of[spot] & SAFE)
            if need > 0:
                demands.append((-need // TOP_CARD, len(undecided), undecided))
        least = 0
        used: set[int] = set()
        for minus_mines, _, undecided in sorted(demands):
            if used.isdisjoint(undecided):
                used.update(undecided)
                least -= minus_mines
        return least, used

    def _rule_out(self, spot: int, values: int) -> None:
        domain = self.domains.of[spot]
        open_question = domain & values and domain & ~values
        if open_question and not self._seen.get(spot, 0) & values and self.refutes(spot, values):
            self.domains.narrow(spot, ~values)

    def _fits(self, spot: int, values: int, root: int, depth: int) -> bool:
        """Return False only if no layout has one of these values here. True proves nothing."""
        domains = self.domains
        of, mark = domains.of, len(domains.trail)
        with suppress(ContradictionError):
            domains.narrow(spot, values)
            if self.counts:
                self.apply_total()
            # A contradiction can only come from squares that the assumption has reached.
            reached = list(of) if self.counts else [at for at, _ in domains.trail[root:]]
            domains.budget.spend(2 + len(reached) // 4)
            undecided = [at for at in reached if of[at] & of[at] - 1]
            if not undecided or depth == _DEEPEST:
                for at in reached:
                    self._seen[at] = self._seen.get(at, 0) | of[at]
                return True
            branch = min(undecided, key=lambda at: of[at].bit_count())
            if any(self._fits(branch, 1 << value, root, depth + 1) for value in VALUES[of[branch]]):
                return True
        domains.undo(mark)
        return False
