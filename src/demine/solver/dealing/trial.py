"""Playing a known layout by logic alone, to see how far a player would get.

Knowing the layout makes deduction cheap. For example, a clue has all its mines exactly when no
unknown mine touches it, so nothing has to be counted. Yet each step is one that a player could take
without knowing the layout.
"""

from functools import lru_cache

from demine.solver.bits import BitGrid, bits_of
from demine.solver.budget import Budget
from demine.solver.counting.exact import count_parts, join

# Two clues, as offsets from the first: the second clue, the squares that only the first touches,
# and those that only the second touches.
Pair = tuple[int, tuple[int, ...], tuple[int, ...]]

TRIAL_STEPS = 200_000  # for one fresh deal; a board that needs more is too hard for a person


class TrialGame:
    """A game in progress: what is open, and which mines and safe squares are still unknown."""

    __slots__ = ("bit_grid", "budget", "hidden_mines", "hidden_safe", "mines", "opened")

    def __init__(self, bit_grid: BitGrid, mines: int, start: int, budget: Budget) -> None:
        self.bit_grid, self.budget, self.mines = bit_grid, budget, mines
        self.opened = 1 << start
        self.hidden_mines = mines
        self.hidden_safe = bit_grid.all_squares ^ mines ^ self.opened

    @property
    def won(self) -> bool:
        """Whether nothing is left to work out. Once every mine is known, the rest just opens."""
        return not self.hidden_safe or not self.hidden_mines

    @property
    def unknown(self) -> int:
        return self.hidden_safe | self.hidden_mines

    def play(self) -> bool:
        """Go as far as logic goes, and say whether that wins."""
        while not self.play_pairs():
            if not self.count_layouts():
                return False
        return True

    def play_pairs(self) -> bool:
        """Go as far as two clues at a time go, and say whether that wins."""
        while not self.play_single_clues():
            if not self.compare_clues():
                return False
        return True

    def compare_clues(self) -> bool:
        """Learn something that two clues prove, and say whether there was anything."""
        near, far = _pairs(self.bit_grid)
        return self._two_clues(near) or self._two_clues(far)

    def play_single_clues(self) -> bool:
        """Go as far as one clue at a time goes, and say whether that wins."""
        stride, rounds = self.bit_grid.stride, 0
        opened, mines, safe = self.opened, self.hidden_mines, self.hidden_safe
        # This loop is most of a deal's time, so BitGrid.with_neighbours is written out in it.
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
                self.budget.spend(rounds * 3 * self.bit_grid.cost)
                rounds = 0
                if not new:
                    break
            opened |= new
            safe ^= new
        self.opened, self.hidden_mines, self.hidden_safe = opened, mines, safe
        return self.won

    def _two_clues(self, pairs: list[Pair]) -> bool:
        """Apply pairs of clues, as in the 1-2 pattern, and say whether that proved anything.

        If one clue needs n more mines than another, and has just n unknown squares that the other
        does not touch, those are mines. The squares that only the other touches are then safe.
        """
        bit_grid = self.bit_grid
        self.budget.spend((2 + 2 * len(pairs)) * bit_grid.cost)
        pad = 3 * bit_grid.margin  # Offsets can be negative, but shifts cannot.
        mines, safe = self.hidden_mines << pad, self.hidden_safe << pad
        clues = self.opened & bit_grid.with_neighbours(self.unknown)
        others = clues << pad
        proved = 0
        for gap, first, second in pairs:
            misfits = 0
            for offset in first:
                misfits |= safe >> pad + offset
            for offset in second:
                misfits |= mines >> pad + offset
            if fits := clues & others >> pad + gap & ~misfits:
                for offset in first + second:
                    proved |= fits << pad + offset
        return self.learn(proved >> pad)

    def count_layouts(self) -> bool:
        """Learn all that the clues and the number of mines prove. Say whether that is anything."""
        bit_grid, budget = self.bit_grid, self.budget
        unknown, mines = self.unknown, self.hidden_mines << bit_grid.margin
        clues = bits_of(self.opened & bit_grid.with_neighbours(unknown))
        budget.spend(len(clues) * bit_grid.cost)
        needs = {clue: (mines >> clue & bit_grid.window).bit_count() for clue in clues}
        parts = count_parts(bit_grid, unknown, needs, budget)
        chances = join(parts, unknown.bit_count(), self.hidden_mines.bit_count(), budget)
        return self.learn(sum(chances.proved(bit_grid, unknown)))

    def learn(self, proved: int) -> bool:
        """Open the safe ones of these squares, and note the mines. Say whether any was unknown."""
        safe, mines = proved & self.hidden_safe, proved & self.hidden_mines
        self.opened |= safe
        self.hidden_safe ^= safe
        self.hidden_mines ^= mines
        return bool(safe or mines)


def has_coin_toss(bit_grid: BitGrid, mines: int, start: int) -> bool:
    """Say whether a mine could swap with a neighbour and change no other square's clue.

    No logic can tell those two layouts apart, so this rejects a deal without playing it.
    """
    stride, safe = bit_grid.stride, bit_grid.all_squares ^ mines
    movable = safe ^ 1 << start
    for along, across in ((1, stride), (stride, 1)):
        seen = safe | safe << across | safe >> across
        pairs = mines & movable >> along | movable & mines >> along
        if pairs & ~(seen << along | seen >> 2 * along):
            return True
    return False


@lru_cache(maxsize=8)
def _pairs(bit_grid: BitGrid) -> tuple[list[Pair], list[Pair]]:
    """Return the four pairs of clues that lie side by side, and the other pairs that overlap."""
    near: list[Pair] = []
    far: list[Pair] = []
    own = {0, *bit_grid.offsets}
    for dy in range(-2, 3):
        for dx in range(-2, 3):
            if gap := dy * bit_grid.stride + dx:
                other = {gap + offset for offset in own}
                pair = gap, tuple(own - other - {0}), tuple(other - own - {gap})
                (near if abs(dx) + abs(dy) == 1 else far).append(pair)
    return near, far
