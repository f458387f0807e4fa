"""A slow, plain solver that shares nothing with demine.solver, to check it against.

It works on sets of (x, y) and plays through the engine, so it sees only what a player sees.
"""

from itertools import combinations

from demine.engine import Game, Rules, Status, cells


def neighbours(rules, x, y):
    return {
        (i, j)
        for i in range(max(0, x - 1), min(rules.width, x + 2))
        for j in range(max(0, y - 1), min(rules.height, y + 2))
    } - {(x, y)}


def read(position):
    """Return the covered squares, each clue's covered squares and need, and the mines left."""
    rules = position.rules
    seen = {position.grid.square(index): cell for index, cell in enumerate(position.cells)}
    covered = {square for square, cell in seen.items() if cells.is_covered(cell)}
    clues = {}
    for square, cell in seen.items():
        if cells.is_open(cell):
            around = neighbours(rules, *square)
            shown = sum(cells.exposed(seen[near]) for near in around)
            clues[square] = frozenset(around & covered), cells.clue(cell) - shown
    return covered, clues, rules.mines - sum(cells.exposed(cell) > 0 for cell in seen.values())


def all_layouts(position):
    """List every set of mines that fits a small classic position."""
    covered, clues, left = read(position)
    return [
        mines
        for mines in map(frozenset, combinations(sorted(covered), left))
        if all(len(around & mines) == need for around, need in clues.values())
    ]


def can_be_met(sums, values, top=1):
    """Say whether values from 0 to `top` exist that meet the sums, beside those given."""
    return next(fillings(sums, values, top), None) is not None


def fillings(sums, values, top=1):
    values = dict(values)
    while True:
        tightest, forced = None, False
        for around, need in sums:
            free = [square for square in around if square not in values]
            need -= sum(values.get(square, 0) for square in around)
            if not 0 <= need <= top * len(free):
                return
            if free and need in (0, top * len(free)):
                values.update(dict.fromkeys(free, need and top))
                forced = True
            elif free and (tightest is None or (len(free) == len(around), len(free)) < tightest[0]):
                tightest = (len(free) == len(around), len(free)), min(free)
        if not forced:
            break
    if tightest is None:
        yield values
        return
    for value in range(top + 1):
        yield from fillings(sums, values | {tightest[1]: value}, top)


def wins_by_logic(layout, start):
    """Play a board without ever guessing, and say whether that wins it."""
    return grade(layout, start) is not None


def grade(layout, start):
    """Name the grade of a board, or return None if it needs a guess."""
    steps = kinds_of_step(layout, start)
    if steps is None:
        return None
    if hard := steps.count("more"):
        return "evil" if hard >= 3 else "hard"
    return "patterns" if "two" in steps else "basic"


def kinds_of_step(layout, start):
    """Play with the weakest kind of step that proves anything, and list the kinds that it took."""
    rules = Rules(layout.width, layout.height, len(layout.mine_squares))
    game = Game(rules, layout=layout)
    unknown = {(x, y) for x in range(rules.width) for y in range(rules.height)}
    mines, clues, proved = set(), set(), {start: 0}
    steps = []
    while proved:
        for square, is_mine in proved.items():
            if is_mine:
                mines.add(square)
            else:
                clues.update(map(game.position.grid.square, game.reveal(*square).squares))
        assert game.status is not Status.LOST
        if game.status is Status.WON or len(mines) == rules.mines:
            return steps
        unknown -= mines | clues
        sums = {}
        for clue in sorted(clues):
            around = neighbours(rules, *clue)
            if around & unknown:
                sums[frozenset(around & unknown)] = game.position.clue(*clue) - len(around & mines)
            else:
                clues.remove(clue)
        if proved := _by_single_clues(sums):
            steps.append("one")
        elif proved := _by_pairs(sums):
            steps.append("two")
        elif proved := _by_cases(sums, unknown, rules.mines - len(mines)):
            steps.append("more")
    return None


def _by_single_clues(sums):
    return {
        square: need > 0
        for around, need in sums.items()
        if need in (0, len(around))
        for square in around
    }


def _by_pairs(sums):
    """Try each number of mines on the squares that two clues share, and keep what all agree on."""
    touching = {}
    for around in sums:
        for square in around:
            touching.setdefault(square, []).append(around)
    proved = {}
    for one in sums:
        for other in {other for square in one for other in touching[square]}:
            areas = one & other, one - other, other - one
            cases = [(n, sums[one] - n, sums[other] - n) for n in range(len(one & other) + 1)]
            cases = [
                case
                for case in cases
                if all(0 <= n <= len(area) for n, area in zip(case, areas, strict=True))
            ]
            for area, counts in zip(areas, zip(*cases, strict=True), strict=True):
                if set(counts) in ({0}, {len(area)}):
                    proved |= dict.fromkeys(area, counts[0] > 0)
    return proved


def _by_cases(sums, unknown, left):
    """List each island's layouts, and keep those whose mines the rest of the board allows."""
    islands = [list(fillings(island, {})) for island in _islands(sums)]
    counts = [{sum(filling.values()) for filling in island} for island in islands]
    far = unknown.difference(*sums)
    proved = {}
    for number, island in enumerate(islands):
        others = _totals(counts[:number] + counts[number + 1 :])
        allowed = {n for n in counts[number] if any(0 <= left - n - m <= len(far) for m in others)}
        fitting = [filling for filling in island if sum(filling.values()) in allowed]
        for square, value in fitting[0].items():
            if all(filling[square] == value for filling in fitting):
                proved[square] = value
    far_mines = {left - near for near in _totals(counts) if 0 <= left - near <= len(far)}
    if far_mines in ({0}, {len(far)}):
        proved |= dict.fromkeys(far, far_mines != {0})
    return proved


def _islands(sums):
    islands = []
    for around, need in sums.items():
        linked = [island for island in islands if any(around & other for other, _ in island)]
        islands = [island for island in islands if island not in linked]
        islands.append([(around, need), *(one for island in linked for one in island)])
    return islands


def _totals(counts):
    totals = {0}
    for choices in counts:
        totals = {total + count for total in totals for count in choices}
    return totals
