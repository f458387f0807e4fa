"""Playing a known layout by logic alone, to see how far a player would get.

Knowing the layout makes the rules cheap. A clue is satisfied just when no hidden mine touches
it, so nothing has to be counted; yet each step is one that the player could take without it.
"""

from functools import lru_cache

from demine.solver.bits import Frame, spots
from demine.solver.budget import Budget
from demine.solver.counting.exact import count_parts, join

Pair = tuple[int, tuple[int, ...], tuple[int, ...]]  # to a second clue; what only each one touches


class Trial:
    """A game in progress: what is open, and which mines and safe squares are still unknown."""

    __slots__ = ("budget", "frame", "hidden_mines", "hidden_safe", "mines", "opened")

    def __init__(self, frame: Frame, mines: int, start: int, budget: Budget) -> None:
        self.frame, self.budget, self.mines = frame, budget, mines
        self.opened = 1 << start
        self.hidden_mines = mines
        self.hidden_safe = frame.everything ^ mines ^ self.opened

    def play(self, *, counting: bool) -> bool:
        """Go as far as logic goes, and say whether that wins. Counting finds all there is."""
        near, far = _pairs(self.frame)
        while True:
            self._single_clues()
            if not self.hidden_safe or not self.hidden_mines:
                return True
            if not (self._two_clues(near) or self._two_clues(far) or (counting and self._count())):
                return False

    def _single_clues(self) -> None:
        stride, rounds = self.frame.stride, 0
        opened, mines, safe = self.opened, self.hidden_mines, self.hidden_safe
        # This loop is most of a deal's time, so Frame.spread is written out in it.
        while True:
            row = safe | safe << 1 | safe >> 1
            full = opened ^ opened & (row | row << stride | row >> stride)
            row = full | full << 1 | full >> 1
            mines ^= mines & (row | row << stride | row >> stride)
            row = mines | mines << 1 | mines >> 1
            satisfied = opened ^ opened & (row | row << stride | row >> stride)
            row = satisfied | satisfied << 1 | satisfied >> 1
            new = safe & (row | row << stride | row >> stride)
            rounds += 1
            if not new or rounds == 8:
                self.budget.spend(rounds * 3 * self.frame.cost)
                rounds = 0
                if not new:
                    break
            opened |= new
            safe ^= new
        self.opened, self.hidden_mines, self.hidden_safe = opened, mines, safe

    def _two_clues(self, pairs: list[Pair]) -> bool:
        """Use each clue that needs as many more mines than another as it has squares to itself."""
        frame = self.frame
        self.budget.spend((2 + 2 * len(pairs)) * frame.cost)
        pad = 3 * frame.margin  # Moving everything up first makes each shift one to the right.
        mines, safe = self.hidden_mines << pad, self.hidden_safe << pad
        clues = self.opened & frame.spread(self.hidden_safe | self.hidden_mines)
        others = clues << pad
        proved = 0
        for gap, first, second in pairs:
            misfits = 0
            for step in first:
                misfits |= safe >> pad + step
            for step in second:
                misfits |= mines >> pad + step
            if fits := clues & others >> pad + gap & ~misfits:
                for step in first + second:
                    proved |= fits << pad + step
        return self._learn(proved >> pad)

    def _count(self) -> bool:
        frame, budget = self.frame, self.budget
        unknown, mines = self.hidden_safe | self.hidden_mines, self.hidden_mines << frame.margin
        clues = spots(self.opened & frame.spread(unknown))
        budget.spend(len(clues) * frame.cost)
        needs = {clue: (mines >> clue & frame.window).bit_count() for clue in clues}
        parts = count_parts(frame, unknown, needs, budget)
        chances = join(parts, unknown.bit_count(), self.hidden_mines.bit_count(), budget)
        return self._learn(sum(chances.proved(frame, unknown)))

    def _learn(self, proved: int) -> bool:
        safe, mines = proved & self.hidden_safe, proved & self.hidden_mines
        self.opened |= safe
        self.hidden_safe ^= safe
        self.hidden_mines ^= mines
        return bool(safe or mines)


def has_coin_toss(frame: Frame, mines: int, start: int) -> bool:
    """Spot a mine that could swap with its neighbour unseen, which no logic can ever settle."""
    stride, safe = frame.stride, frame.everything ^ mines
    movable = safe ^ 1 << start
    for along, across in ((1, stride), (stride, 1)):
        seen = safe | safe << across | safe >> across
        pairs = mines & movable >> along | movable & mines >> along
        if pairs & ~(seen << along | seen >> 2 * along):
            return True
    return False


@lru_cache(maxsize=8)
def _pairs(frame: Frame) -> tuple[list[Pair], list[Pair]]:
    """Describe the four clues that lie side by side with a clue, and the others that overlap it."""
    near: list[Pair] = []
    far: list[Pair] = []
    own = {0, *frame.steps}
    for dy in range(-2, 3):
        for dx in range(-2, 3):
            if gap := dy * frame.stride + dx:
                other = {gap + step for step in own}
                pair = gap, tuple(own - other - {0}), tuple(other - own - {gap})
                (near if abs(dx) + abs(dy) == 1 else far).append(pair)
    return near, far
