"""Bounds on work. They count steps, not seconds, so every machine gives the same answer."""

from collections.abc import Callable
from typing import NoReturn

# What long work calls every few milliseconds. The caller cancels the work by raising from it.
Pulse = Callable[[], None] | None

PULSE_EVERY = 2000  # steps; a step is meant to take a little under a microsecond


class OutOfStepsError(Exception):
    """A budget is used up. The solver catches this; no caller ever sees it."""


class Budget:
    """Counts steps down, and gives the caller a chance to cancel as they pass."""

    __slots__ = ("_check_at", "left", "pulse")

    def __init__(self, steps: int, pulse: Pulse = None) -> None:
        self.left = self._check_at = steps
        self.pulse = pulse

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < self._check_at:
            if self.pulse:
                self.pulse()
            if self.left < 0:
                raise OutOfStepsError
            self._check_at = max(0, self.left - PULSE_EVERY)

    def give_up(self) -> NoReturn:
        """End work that is sure to be too large, and leave the steps for other work."""
        raise OutOfStepsError

    @classmethod
    def endless(cls, pulse: Pulse) -> "Budget":
        """Return a budget that never runs out, for work that the board's size already bounds."""
        return cls(1 << 60, pulse)

    def attempt(self, steps: int, work: Callable[["Budget"], bool]) -> bool | None:
        """Let `work` spend at most `steps` of this budget. Return None if that is too few."""
        steps = min(steps, self.left)
        share = Budget(steps, self.pulse)
        try:
            answer: bool | None = work(share)
        except OutOfStepsError:
            answer = None
        self.spend(steps - share.left + 1)
        return answer
