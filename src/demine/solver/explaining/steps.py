"""The steps of a proof, as data. The window puts them into words."""

from dataclasses import dataclass
from enum import StrEnum

from demine.engine.grid import Square


class StepKind(StrEnum):
    """How a step gets from its number's `need` to the mines in its `squares`."""

    WHOLE = "whole"  # The squares are all that the number has left, so they hold its need.
    PART = "part"  # The number has `others` too, which can hold none of its need or be all mines.
    REST = "rest"  # The `groups` lie round the number and take some of its need. The rest is here.
    BEYOND = "beyond"  # The number takes mines out of two `groups`. The rest lies beyond it.


@dataclass(frozen=True, slots=True)
class ProofStep:
    """The claim that some covered squares hold from `least` to `most` mines.

    It follows from one number, the mines that are exposed or provably rightly flagged, and the
    steps that it uses. It says one of three things: "exactly" if `least == most`, otherwise
    "at most" if `least` is 0, and otherwise "at least", when `most` is the count of the squares.

    The fields after `uses` are for wording it. In a `REST` step the groups hold `taken` mines:
    exactly, if each group is exact; otherwise at least that, if the step limits the mines or
    proves squares safe, and at most that, if it demands mines. In a `BEYOND` step, the groups'
    bound points the same way as the step's own.
    """

    squares: tuple[Square, ...]
    least: int
    most: int
    clue: Square | None  # the number that it reads, or None for the count of mines
    uses: tuple[int, ...] = ()  # the indexes of the earlier steps that it needs
    kind: StepKind = StepKind.WHOLE
    need: int = 0  # the number, or the board's count of mines, less `mines`
    mines: tuple[Square, ...] = ()  # taken off it: exposed, flagged, or proved by a used step
    cleared: tuple[Square, ...] = ()  # its squares that a used step proved safe
    groups: tuple[int, ...] = ()  # those of `uses` that are not settled; they share no square
    taken: int = 0  # the mines in the groups together
    others: tuple[Square, ...] = ()  # in PART and REST, its squares that are left over

    @property
    def settled(self) -> bool:
        """Whether the squares are all safe or all mines."""
        return not self.most or self.least == len(self.squares)

    @property
    def obvious(self) -> bool:
        """Whether the step only finds the mines of a number that has no other squares."""
        return self.clue is not None and not self.uses and self.least == len(self.squares)


@dataclass(frozen=True, slots=True)
class Cases:
    """A proof by cases: suppose the opposite of the hint, and a number fails."""

    mine: bool  # what is supposed of the hint's square
    steps: tuple[ProofStep, ...]  # what follows, with that square counted as known; may be empty
    fails: Square | None  # the number that is then wrong, or None for the count of mines
    too_many: bool  # whether it would get too many mines, rather than too few
