"""Sound deduction about mines of any value, from what clues add up to.

A square's *domain* has bit v set while the square may be worth v, where 0 is safe. A set of
possible sums is held in the same way. Whatever is ruled out here is truly impossible, but not
everything impossible is ruled out.
"""

from collections import deque
from collections.abc import Iterable

from demine.engine.rules import TOP_CARD
from demine.solver.budget import Budget

Sum = tuple[int, list[int]]  # what a clue still needs, and the spots that must supply it

SAFE, MINE, EITHER = 0b01, 0b10, 0b11  # the domains of the classic game
VALUES = [
    tuple(value for value in range(TOP_CARD + 1) if domain >> value & 1)
    for domain in range(2 << TOP_CARD)
]


class ContradictionError(Exception):
    """No values fit. Under an assumption, that refutes it."""


class Domains:
    """The values that squares can still have, with a trail by which assumptions are taken back."""

    def __init__(self, sums: dict[int, Sum], domains: dict[int, int], budget: Budget) -> None:
        self.sums, self.of, self.budget = sums, domains, budget
        self.trail: list[tuple[int, int]] = []
        self.clues_at: dict[int, list[int]] = {}
        for clue, (_, squares) in sums.items():
            budget.spend(2)
            for spot in squares:
                self.clues_at.setdefault(spot, []).append(clue)

    def narrow(self, spot: int, allowed: int) -> None:
        """Keep only these values on a square, and follow that through single clues."""
        if not (domain := self.of[spot] & allowed):
            raise ContradictionError
        if domain != self.of[spot]:
            self.trail.append((spot, self.of[spot]))
            self.of[spot] = domain
            self.follow(self.clues_at.get(spot, ()))

    def undo(self, mark: int) -> None:
        while len(self.trail) > mark:
            spot, domain = self.trail.pop()
            self.of[spot] = domain

    def follow(self, clues: Iterable[int]) -> None:
        """Apply these clues one at a time, and then each clue beside a square that changed."""
        queue = deque(clues)
        waiting = set(queue)
        while queue:
            clue = queue.popleft()
            need, squares = self.sums[clue]
            for spot in self.restrict(squares, 1 << need):
                for other in self.clues_at[spot]:
                    if other not in waiting:
                        waiting.add(other)
                        queue.append(other)
            waiting.remove(clue)

    def follow_pairs(self) -> None:
        """Apply overlapping clues two at a time, until that rules nothing more out."""
        clues = set(self.sums)
        while clues:
            mark = len(self.trail)
            for clue in sorted(clues):
                for other in self.overlapping(clue):
                    if other > clue or other not in clues:
                        changed = self.compare(clue, other)
                        self.follow({near for spot in changed for near in self.clues_at[spot]})
            clues = {clue for spot, _ in self.trail[mark:] for clue in self.clues_at[spot]}

    def overlapping(self, clue: int) -> list[int]:
        """Return the other clues that share an undecided square with this one."""
        undecided = [spot for spot in self.sums[clue][1] if self.of[spot].bit_count() > 1]
        self.budget.spend(3)
        return sorted({other for spot in undecided for other in self.clues_at[spot]} - {clue})

    def compare(self, one: int, other: int) -> list[int]:
        """Apply two clues together, and return the squares that changed."""
        first, second = self.sums[one], self.sums[other]
        shared = [spot for spot in first[1] if spot in second[1]]
        sides = [
            (need, [spot for spot in squares if spot not in shared])
            for need, squares in (first, second)
        ]
        common = self._totals(shared)[-1]
        for need, own in sides:
            common &= _subtract(need, self._totals(own)[-1])
        changed = self.restrict(shared, common)
        for need, own in sides:
            changed += self.restrict(own, _subtract(need, common))
        return changed

    def restrict(self, squares: list[int], totals: int) -> list[int]:
        """Keep the values with which these squares reach one of the totals; return who changed."""
        before = self._totals(squares)
        if not before.pop() & totals:
            raise ContradictionError
        domains, changed = self.of, []
        for spot in reversed(squares):
            reached, kept, earlier = before.pop(), 0, 0
            for value in VALUES[domains[spot]]:
                if fits := totals >> value & reached:
                    kept |= 1 << value
                    earlier |= fits
            totals = earlier
            if kept != domains[spot]:
                self.trail.append((spot, domains[spot]))
                domains[spot] = kept
                changed.append(spot)
        return changed

    def _totals(self, squares: list[int]) -> list[int]:
        """Return the sums that none of the squares can make, the first, the first two, ..."""
        domains, reached, steps = self.of, 1, 2
        totals = [reached]
        for spot in squares:
            before, reached = reached, 0
            for value in (values := VALUES[domains[spot]]):
                reached |= before << value
            totals.append(reached)
            steps += 1 + len(values) // 4
        self.budget.spend(steps)
        return totals


def _subtract(need: int, totals: int) -> int:
    """Return what each of the totals leaves of a need."""
    return int(format(totals & (2 << need) - 1, f"0{need + 1}b")[::-1], 2)
