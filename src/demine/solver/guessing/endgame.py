"""Perfect play, once so few layouts are left that they can be listed."""

from itertools import combinations

from demine.solver.bits import spots
from demine.solver.budget import Budget
from demine.solver.counting.exact import Chances
from demine.solver.deduction.board import Board

# A set of layouts has a bit for each. A choice is a spot, the set in which it is safe, and that
# set cut up by the clue that the spot would show.
Choice = tuple[int, int, list[int]]


def best_guess(board: Board, chances: Chances, budget: Budget) -> int | None:
    """Return the spot that wins in the most layouts, or None if no spot can tell any apart."""
    order = [spot for group, _ in chances.groups for spot in group]
    order += spots(chances.far(board.frame, board.unknown))
    bit_of = {spot: 1 << number for number, spot in enumerate(order)}

    def around(spot: int) -> int:
        budget.spend(2 * board.frame.cost)
        return sum(bit_of[near] for near in board.frame.around(spot, board.unknown))

    clues = [(need, around(clue)) for clue, need in board.needs(budget).items()]
    layouts = _list_layouts(clues, len(order), board.left, budget)
    choices = []
    for spot, bit in bit_of.items():
        budget.spend(len(layouts) // 3)
        near = around(spot)
        by_clue = [0] * 9
        for number, layout in enumerate(layouts):
            if not layout & bit:
                by_clue[(layout & near).bit_count()] |= 1 << number
        choices.append((spot, sum(by_clue), [some for some in by_clue if some]))
    return _Search(budget).best((1 << len(layouts)) - 1, choices)[1]


def _list_layouts(
    clues: list[tuple[int, int]], squares: int, mines: int, budget: Budget
) -> list[int]:
    """List the layouts, with a bit for each square. Those that touch no clue come last."""
    near = max((around.bit_length() for _, around in clues), default=0)
    layouts = [0]
    for number in range(near):
        bit = 1 << number
        budget.spend(len(layouts) + len(clues) // 8)
        layouts += [layout | bit for layout in layouts if layout.bit_count() < mines]
        for need, around in clues:
            if around & bit:
                least = need - (around >> number + 1).bit_count()
                layouts = [one for one in layouts if least <= (one & around).bit_count() <= need]
    far = [1 << number for number in range(near, squares)]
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
        live = []
        for spot, safe, by_clue in choices:
            if safe := safe & layouts:
                cases = [case for some in by_clue if (case := some & layouts)]
                if len(cases) > 1:  # A dead square, with one possible clue, teaches nothing.
                    live.append((spot, safe, cases))
        live.sort(key=lambda choice: -choice[1].bit_count())
        most, where = 1, None  # If all are dead, only luck can pick the layout.
        for spot, safe, cases in live:
            hope = safe.bit_count()
            if hope <= most:
                break
            for case in cases:
                if (size := case.bit_count()) > 1:
                    if case not in self._wins:
                        self._wins[case] = self.best(case, live)[0]
                    hope -= size - self._wins[case]
                    if hope <= most:
                        break
            else:
                most, where = hope, spot
            if safe == layouts:  # Opening a safe square is never a mistake.
                break
        return most, where
