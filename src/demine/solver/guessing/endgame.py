"""Perfect play, once so few layouts are left that they can be listed."""

from itertools import combinations

from demine.solver.bits import bits_of
from demine.solver.budget import Budget
from demine.solver.counting.exact import Chances
from demine.solver.deduction.board import Board

# A set of layouts is an integer with a binary digit for each layout. A choice is a square's bit,
# the set of layouts in which it is safe, and that set split by the clue that it would show.
Choice = tuple[int, int, list[int]]


def best_guess(board: Board, chances: Chances, budget: Budget) -> int | None:
    """Return the square that wins in the most layouts, or None if no clue can tell any apart."""
    order = [bit for group, _ in chances.groups for bit in group]
    order += bits_of(chances.far(board.bit_grid, board.unknown))
    mask_of = {bit: 1 << number for number, bit in enumerate(order)}

    def around(bit: int) -> int:
        budget.spend(2 * board.bit_grid.cost)
        return sum(mask_of[near] for near in board.bit_grid.around(bit, board.unknown))

    clues = [(need, around(clue)) for clue, need in board.needs(budget).items()]
    layouts = _list_layouts(clues, len(order), board.mines_left, budget)
    choices = []
    for bit, mask in mask_of.items():
        budget.spend(len(layouts) // 3)
        near = around(bit)
        by_clue = [0] * 9
        for number, layout in enumerate(layouts):
            if not layout & mask:
                by_clue[(layout & near).bit_count()] |= 1 << number
        choices.append((bit, sum(by_clue), [some for some in by_clue if some]))
    return _Search(budget).best((1 << len(layouts)) - 1, choices)[1]


def _list_layouts(
    clues: list[tuple[int, int]], square_count: int, mines: int, budget: Budget
) -> list[int]:
    """List the layouts, each with a binary digit for each unknown square.

    The squares that touch no clue must have the highest digits.
    """
    near = max((around.bit_length() for _, around in clues), default=0)
    layouts = [0]
    for number in range(near):
        mask = 1 << number
        budget.spend(len(layouts) + len(clues) // 8)
        layouts += [layout | mask for layout in layouts if layout.bit_count() < mines]
        for need, around in clues:
            if around & mask:
                least = need - (around >> number + 1).bit_count()
                layouts = [one for one in layouts if least <= (one & around).bit_count() <= need]
    far = [1 << number for number in range(near, square_count)]
    return [
        layout | sum(rest)
        for layout in layouts
        for rest in combinations(far, mines - layout.bit_count())
    ]


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, choices: list[Choice]) -> tuple[int, int | None]:
        """Return in how many of these layouts the best play wins, and where it starts."""
        self._budget.spend(2 + len(choices))
        useful = []
        for bit, safe, by_clue in choices:
            if safe := safe & layouts:
                cases = [case for some in by_clue if (case := some & layouts)]
                if len(cases) > 1:  # A square with only one possible clue tells nothing new.
                    useful.append((bit, safe, cases))
        useful.sort(key=lambda choice: -choice[1].bit_count())
        most, where = 1, None  # If no square tells anything, play wins in just one layout.
        for bit, safe, cases in useful:
            most_wins = safe.bit_count()
            if most_wins <= most:
                break
            for case in cases:
                if (size := case.bit_count()) > 1:
                    if case not in self._wins:
                        self._wins[case] = self.best(case, useful)[0]
                    most_wins -= size - self._wins[case]
                    if most_wins <= most:
                        break
            else:
                most, where = most_wins, bit
            if safe == layouts:  # Opening a safe square is never a mistake.
                break
        return most, where
