"""Ruling values out by trying them: assume one, and look for a contradiction in every case."""

from contextlib import suppress

from demine.engine.rules import TOP_CARD
from demine.solver.budget import Budget
from demine.solver.deduction.domains import SAFE, VALUES, ContradictionError, Domains

QUESTION_STEPS = 6_000  # for asking whether one square can have certain values
_MOST_DEPTH = 40
_ENDGAME_SQUARES = 40  # With more covered squares, the number of mines seldom decides a case.


class Search:
    """Looks for values that fit. `mines` is their number, or None to leave that out."""

    def __init__(self, domains: Domains, mines: int | None) -> None:
        self.domains, self.mines = domains, mines
        # For each square, the values that fitted in an earlier case, and so need no test.
        self._known_to_fit: dict[int, int] = {}

    def rule_out_values(self) -> None:
        """Test whether each square must be safe or a mine, and then each value of a mine."""
        domains = self.domains
        mark = -1
        while mark < len(domains.trail):
            mark = len(domains.trail)
            self._known_to_fit.clear()
            self.apply_total()
            for bit in domains.of if self.checks_total else domains.clues_at:
                domains.budget.spend(1)
                if domains.of[bit] & SAFE:
                    self._rule_out(bit, ~SAFE)
                    self._rule_out(bit, SAFE)
                if not domains.of[bit] & SAFE:
                    for value in VALUES[domains.of[bit]]:
                        self._rule_out(bit, 1 << value)

    def refutes(self, bit: int, values: int) -> bool:
        """Say whether these values were shown to be impossible on a square."""
        domains = self.domains
        outer, mark = domains.budget, len(domains.trail)

        def fits(share: Budget) -> bool:
            domains.budget = share
            return self._fits(bit, values, mark, 0)

        try:
            return outer.attempt(QUESTION_STEPS, fits) is False
        finally:
            domains.budget = outer
            domains.undo(mark)

    def apply_total(self) -> None:
        """Use the number of mines that are left.

        If they fill every undecided square, all are mines. If the clues need all of them, the
        squares away from those clues are safe.
        """
        if self.mines is None:
            return
        domains = self.domains
        of = domains.of
        domains.budget.spend(len(of) // 4)
        undecided = [bit for bit, domain in of.items() if domain & SAFE and domain != SAFE]
        left = self.mines - sum(not domain & SAFE for domain in of.values())
        least, used = self._fewest_mines()
        if not least <= left <= len(undecided):
            raise ContradictionError
        for bit in undecided if left in (least, len(undecided)) else ():
            domains.budget.spend(1)
            if left == len(undecided):
                domains.narrow(bit, ~SAFE)
            elif bit not in used:
                domains.narrow(bit, SAFE)

    @property
    def checks_total(self) -> bool:
        """Whether few enough squares are left to check every case against the number of mines."""
        return self.mines is not None and len(self.domains.of) <= _ENDGAME_SQUARES

    def _fewest_mines(self) -> tuple[int, set[int]]:
        """Pick clues that share no square. Return the fewest mines they need, and their squares."""
        of, demands = self.domains.of, []
        for need, bits in self.domains.sums.values():
            self.domains.budget.spend(3)
            undecided = [bit for bit in bits if of[bit] & SAFE and of[bit] != SAFE]
            need -= sum(of[bit].bit_length() - 1 for bit in bits if not of[bit] & SAFE)
            if need > 0:
                demands.append((-need // TOP_CARD, len(undecided), undecided))
        least = 0
        used: set[int] = set()
        for minus_mines, _, undecided in sorted(demands):
            if used.isdisjoint(undecided):
                used.update(undecided)
                least -= minus_mines
        return least, used

    def _rule_out(self, bit: int, values: int) -> None:
        domain = self.domains.of[bit]
        open_question = domain & values and domain & ~values
        if (
            open_question
            and not self._known_to_fit.get(bit, 0) & values
            and self.refutes(bit, values)
        ):
            self.domains.narrow(bit, ~values)

    def _fits(self, bit: int, values: int, root: int, depth: int) -> bool:
        """Return False only if no layout has one of these values here. True proves nothing."""
        domains = self.domains
        of, mark = domains.of, len(domains.trail)
        with suppress(ContradictionError):
            domains.narrow(bit, values)
            if self.checks_total:
                self.apply_total()
            # A contradiction can only come from squares that the assumption has reached.
            reached = list(of) if self.checks_total else [at for at, _ in domains.trail[root:]]
            domains.budget.spend(2 + len(reached) // 4)
            undecided = [at for at in reached if of[at] & of[at] - 1]
            if not undecided or depth == _MOST_DEPTH:
                for at in reached:
                    self._known_to_fit[at] = self._known_to_fit.get(at, 0) | of[at]
                return True
            branch = min(undecided, key=lambda at: of[at].bit_count())
            if any(self._fits(branch, 1 << value, root, depth + 1) for value in VALUES[of[branch]]):
                return True
        domains.undo(mark)
        return False
