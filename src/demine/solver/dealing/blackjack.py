"""Blackjack boards that hints alone can win.

The dealer plays the seed's ordinary deal. Wherever it is stuck, it moves one card somewhere else
and plays on. A moved card changes numbers that were already used, so a layout is only accepted once
it has been played from the start with no card moved.

The dealer reasons from one number, from two, and from all cards having been found. `Cards.deduce`
does the same, with no limit on its steps until it has a safe square. Opening more squares never
spoils such a proof, so a hint finds a safe square in whatever order the board is played.
"""

from collections import deque
from contextlib import suppress
from dataclasses import replace

from demine.engine import Layout, Rules
from demine.engine.dealing import Dice, deal
from demine.engine.grid import Square
from demine.engine.rules import TOP_CARD
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.errors import DealError

STEPS_PER_SQUARE = 15_000  # which pays for playing a board some hundred times
MOST_STEPS = 30_000_000

_CLUES_PER_MOVE = 25  # A long frontier has several cards moved at once.
_UNBIASED_ROUNDS = 12  # After these, cards go where no number sees them, as a dense board needs.
_DRAWS = 30  # in search of such a square


def deal_cards(rules: Rules, start: Square, seed: int, pulse: Pulse = None) -> Layout:
    """Return a layout of the seed's deck that needs no guess from `start`, or raise DealError."""
    layout = deal(replace(rules, no_guess=False), seed, start)
    grid = layout.grid
    first = grid.index(*start)
    kept_safe = {first} if layout.clues[first] else {first, *grid.around(first)}
    allowed = [at for at in range(rules.squares) if at not in kept_safe]
    around = [grid.around(at) for at in range(rules.squares)]
    budget = Budget(min(STEPS_PER_SQUARE * rules.squares, MOST_STEPS), pulse)
    dice = Dice(Dice(seed).next())  # The seed's own numbers have laid the cards.
    with suppress(OutOfStepsError):
        rounds = 0
        while True:
            trial = _Trial(layout, around, first, budget)
            if trial.play():
                return layout
            rounds += 1
            for _ in range(rules.mines):
                _move_cards(trial, allowed, dice, unseen=rounds > _UNBIASED_ROUNDS)
                if trial.play():
                    break
            layout = Layout(rules.width, rules.height, bytes(trial.values))
    raise DealError(
        f"no {rules.width}x{rules.height} board with {rules.mines} cards was found "
        f"that can be solved from {start} without a guess"
    )


class _Trial:
    """A game that the dealer plays, keeping the least and the most that each square may hold.

    Numbers that are sums never leave a gap in such a range, so this finds what `Domains` does with
    one number or two, several times faster.
    """

    def __init__(self, layout: Layout, around: list[list[int]], first: int, budget: Budget) -> None:
        squares = len(layout.values)
        budget.spend(10 + squares // 8)
        self.values, self.around, self.budget = bytearray(layout.values), around, budget
        self.least, self.most = [0] * squares, [TOP_CARD] * squares
        self.opened = bytearray(squares)
        self.safe_left = self.values.count(0)
        self._cards_to_find = squares - self.safe_left
        # For each number that has undecided neighbours: what they add up to, and which they are.
        self.sums: dict[int, tuple[int, list[int]]] = {}
        self._to_read: deque[int] = deque()
        self._waiting = bytearray(squares)  # whether a number is in `_to_read`
        self._to_compare: dict[int, None] = {}
        self._narrow(first, 0, 0)

    def play(self) -> bool:
        """Open all that can be proved safe, and say whether that wins."""
        while self.safe_left and self._cards_to_find:
            if self._to_read:
                self._read(self._to_read.popleft())
            elif self._to_compare:
                self._compare(self._to_compare.popitem()[0])
            else:
                return False
        return True

    def move(self, source: int, target: int) -> None:
        """Move a card to a safe square, and forget what was known of both."""
        values = self.values
        values[source], values[target] = 0, values[source]
        for at in source, target:
            self.safe_left += self.opened[at]
            self._cards_to_find += bool(self.least[at])
            self.opened[at], self.least[at], self.most[at] = 0, 0, TOP_CARD
            self.sums.pop(at, None)
            self._read_again(self.around[at])

    def _read(self, clue: int) -> None:
        self._waiting[clue] = 0
        if not self.opened[clue]:
            return
        self.budget.spend(5)
        least, most, values = self.least, self.most, self.values
        if undecided := [at for at in self.around[clue] if least[at] != most[at]]:
            need = sum([values[at] for at in undecided])
            self.sums[clue] = need, undecided
            self._to_compare[clue] = None
            self._balance(undecided, [], need)
        else:
            self.sums.pop(clue, None)

    def _compare(self, clue: int) -> None:
        """Take each overlapping number from this one, which cancels the squares that they share."""
        if clue not in self.sums:
            return
        sums = self.sums
        need, squares = sums[clue]
        for other in sorted({near for at in squares for near in self.around[at] if near in sums}):
            if other != clue and other not in self._to_compare:
                self.budget.spend(5)
                other_need, others = sums[other]
                self._balance(
                    [at for at in squares if at not in others],
                    [at for at in others if at not in squares],
                    need - other_need,
                )

    def _balance(self, plus: list[int], minus: list[int], difference: int) -> None:
        """Narrow the ranges, given that `plus` holds this much more than `minus`."""
        least, most = self.least, self.most
        rise = fall = difference  # how far the sum is above its lowest, and below its highest
        for at in plus:
            rise -= least[at]
            fall -= most[at]
        for at in minus:
            rise += most[at]
            fall += least[at]
        for squares, up, down in (plus, rise, -fall), (minus, -fall, rise):
            for at in squares:
                low, high = least[at], most[at]
                if high - low > up or high - low > down:
                    self._narrow(at, max(low, high - down), min(high, low + up))

    def _narrow(self, at: int, least: int, most: int) -> None:
        self.budget.spend(3)
        self._cards_to_find -= least > 0 and not self.least[at]
        self.least[at], self.most[at] = least, most
        if not most:
            self.opened[at] = 1
            self.safe_left -= 1
            self._read_again([at])
        self._read_again(self.around[at])

    def _read_again(self, squares: list[int]) -> None:
        opened, waiting = self.opened, self._waiting
        for at in squares:
            if opened[at] and not waiting[at]:
                waiting[at] = 1
                self._to_read.append(at)


def _move_cards(trial: _Trial, allowed: list[int], dice: Dice, *, unseen: bool) -> None:
    """Move some of the cards that the trial is stuck at. `unseen` aims them away from numbers."""
    values, around, opened = trial.values, trial.around, trial.opened
    trial.budget.spend(10 + 2 * len(trial.sums))
    stuck = [
        squares
        for _, squares in trial.sums.values()
        if not all(values[at] for at in squares)  # If all are cards, their values do not matter.
    ]
    if not stuck:  # Cards enclose the safe squares that are left.
        trial.budget.spend(len(values) // 4)
        stuck = [around[at] for at in allowed if not values[at] and not opened[at]]
    for _ in range(1 + len(stuck) // _CLUES_PER_MOVE):
        cards = [at for at in stuck[dice.below(len(stuck))] if values[at]] if stuck else []
        targets = (allowed[dice.below(len(allowed))] for _ in range(_DRAWS))
        target = None
        for at in targets:
            trial.budget.spend(3)
            if not values[at]:
                target = at
                if not unseen or not any(opened[near] for near in around[at]):
                    break
        if cards and target is not None:
            trial.move(cards[dice.below(len(cards))], target)
