"""Checking a puzzle with the referee, which shares no code with the solver or the trainer."""

from solver import referee

from demine.trainer.course import GROUP_OF, Group

STEPS = {Group.ONE_NUMBER: "one", Group.CORNERS: "more", Group.CHAINS: "more"}
STEPS[Group.COUNTING] = "count"


def squares_showing(position, symbols):
    rows = position.rows()
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in symbols}


def sums_of(position, known):
    """Return each number's covered squares and need, the covered squares and the mines left."""
    covered, clues, left = referee.read(position)
    sums = {
        around - known: need - len(around & known)
        for around, need in clues.values()
        if around - known
    }
    return sums, covered - known, left - len(known)


def check_answers(made):
    """The flags are not taken on trust: the referee has to prove them too."""
    proved = referee._by_cases(*sums_of(made.position, set()))
    mines = {square for square, is_mine in proved.items() if is_mine}
    flags = squares_showing(made.position, "F")
    assert flags <= mines
    assert made.mines == mines - flags
    assert made.safe == proved.keys() - mines


def check_it_could_be_real(made):
    position, mines = made.position, set(map(made.layout.grid.square, made.layout.mine_squares))
    covered, clues, left = referee.read(position)
    assert left == len(mines)
    assert mines < covered
    for around, need in clues.values():
        assert len(around & mines) == need
        assert need or not around
    assert squares_showing(position, "0")
    assert max(position.rules.width, position.rules.height) <= 10
    assert position.rules.squares <= 80


def weakest_step(position):
    sums, unknown, left = sums_of(position, squares_showing(position, "F"))
    if referee._by_single_clues(sums):
        return "one"
    if referee._by_pairs(sums):
        return "two"
    for square in set().union(*sums):
        if not all(referee.can_be_met(list(sums.items()), {square: value}) for value in (0, 1)):
            return "more"
    return "count" if referee._by_cases(sums, unknown, left) else None


def check_puzzle(made, pattern):
    check_it_could_be_real(made)
    check_answers(made)
    assert weakest_step(made.position) == STEPS.get(GROUP_OF[pattern], "two")
    assert made.hint.square in (made.safe or made.mines)
