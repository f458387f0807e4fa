"""Deduction about mines of any value, from what clues add up to.

A square's *domain* is the set of values that it may still have, where 0 is safe. It is held as an
integer that includes `1 << value` for each of them, and so is a set of possible sums. Whatever is
ruled out here is truly impossible, but not everything impossible is ruled out.
"""

from collections import deque
from collections.abc import Iterable

from demine.engine.rules import TOP_CARD
from demine.solver.budget import Budget

Sum = tuple[int, list[int]]  # what a clue still needs, and the bits of its unknown neighbours

SAFE, MINE, EITHER = 0b01, 0b10, 0b11  # the domains of the classic game
# For each domain, the values in it.
VALUES = [
    tuple(value for value in range(TOP_CARD + 1) if domain >> value & 1)
    for domain in range(2 << TOP_CARD)
]


class ContradictionError(Exception):
    """No values fit the clues. If a value was assumed, this shows that it is impossible."""


class Domains:
    """The values that squares can still have. Squares and clues both go by their bits.

    `of[bit]` is a square's domain. `trail` lists each change with the domain before it, so that an
    assumption and all that followed from it can be undone.
    """

    def __init__(self, sums: dict[int, Sum], domains: dict[int, int], budget: Budget) -> None:
        self.sums, self.of, self.budget = sums, domains, budget
        self.trail: list[tuple[int, int]] = []
        self.clues_at: dict[int, list[int]] = {}
        for clue, (_, bits) in sums.items():
            budget.spend(2)
            for bit in bits:
                self.clues_at.setdefault(bit, []).append(clue)

    def narrow(self, bit: int, allowed: int) -> None:
        """Keep only these values on a square, and follow that through single clues."""
        if not (domain := self.of[bit] & allowed):
            raise ContradictionError
        if domain != self.of[bit]:
            self.trail.append((bit, self.of[bit]))
            self.of[bit] = domain
            self.propagate(self.clues_at.get(bit, ()))

    def undo(self, mark: int) -> None:
        """Take back every change since the trail had the length `mark`."""
        while len(self.trail) > mark:
            bit, domain = self.trail.pop()
            self.of[bit] = domain

    def propagate(self, clues: Iterable[int]) -> None:
        """Apply these clues one at a time, and then each clue beside a square that changed."""
        queue = deque(clues)
        waiting = set(queue)
        while queue:
            clue = queue.popleft()
            need, bits = self.sums[clue]
            for bit in self.restrict(bits, 1 << need):
                for other in self.clues_at[bit]:
                    if other not in waiting:
                        waiting.add(other)
                        queue.append(other)
            waiting.remove(clue)

    def propagate_pairs(self) -> None:
        """Apply overlapping clues two at a time, until that rules nothing more out."""
        clues = set(self.sums)
        while clues:
            mark = len(self.trail)
            for clue in sorted(clues):
                for other in self.overlapping(clue):
                    if other > clue or other not in clues:
                        changed = self.compare(clue, other)
                        self.propagate({near for bit in changed for near in self.clues_at[bit]})
            clues = {clue for bit, _ in self.trail[mark:] for clue in self.clues_at[bit]}

    def overlapping(self, clue: int) -> list[int]:
        """Return the other clues that share an undecided square with this one."""
        undecided = [bit for bit in self.sums[clue][1] if self.of[bit].bit_count() > 1]
        self.budget.spend(3)
        return sorted({other for bit in undecided for other in self.clues_at[bit]} - {clue})

    def compare(self, one: int, other: int) -> list[int]:
        """Apply two clues together, and return the squares that changed.

        The squares that they share must have a sum that suits both.
        """
        first, second = self.sums[one], self.sums[other]
        shared = [bit for bit in first[1] if bit in second[1]]
        sides = [
            (need, [bit for bit in bits if bit not in shared]) for need, bits in (first, second)
        ]
        common = self._totals(shared)[-1]
        for need, own in sides:
            common &= _subtract(need, self._totals(own)[-1])
        changed = self.restrict(shared, common)
        for need, own in sides:
            changed += self.restrict(own, _subtract(need, common))
        return changed

    def restrict(self, bits: list[int], totals: int) -> list[int]:
        """Keep the values with which these squares can reach one of the totals.

        Return the squares that changed.
        """
        before = self._totals(bits)
        if not before.pop() & totals:
            raise ContradictionError
        domains, changed = self.of, []
        for bit in reversed(bits):
            reached, kept, earlier = before.pop(), 0, 0
            for value in VALUES[domains[bit]]:
                if fits := totals >> value & reached:
                    kept |= 1 << value
                    earlier |= fits
            totals = earlier
            if kept != domains[bit]:
                self.trail.append((bit, domains[bit]))
                domains[bit] = kept
                changed.append(bit)
        return changed

    def _totals(self, bits: list[int]) -> list[int]:
        """Return the possible sums of none of these squares, of the first, the first two, etc."""
        domains, reached, steps = self.of, 1, 2
        totals = [reached]
        for bit in bits:
            before, reached = reached, 0
            for value in (values := VALUES[domains[bit]]):
                reached |= before << value
            totals.append(reached)
            steps += 1 + len(values) // 4
        self.budget.spend(steps)
        return totals


def _subtract(need: int, totals: int) -> int:
    """Return the set of `need - total` for each of the totals that is no more than `need`."""
    return int(format(totals & (2 << need) - 1, f"0{need + 1}b")[::-1], 2)
