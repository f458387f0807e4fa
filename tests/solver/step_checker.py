"""Checks a hint's steps by trying every filling. It shares nothing with demine.solver."""

from collections import Counter

from solver.referee import neighbours

from demine.engine import cells


def check_steps(position, found, right_flags):
    """Assert that each step follows from what it names, is needed, and that the last settles."""
    steps, known = found.steps, _known(position, right_flags)
    for at, step in enumerate(steps):
        assert all(0 <= used < at for used in step.uses)
        assert at == len(steps) - 1 or any(at in later.uses for later in steps)
        check_step(position, step, steps, known)
    last = steps[-1]
    assert found.square in last.squares
    assert last.least == last.most == found.chance * len(last.squares)


def check_cases(position, found, right_flags):
    """Assert that the supposition leads, step by step, to a number that cannot be met."""
    cases = found.cases
    assert cases.mine != found.chance
    known = _known(position, right_flags) | {found.square: int(cases.mine)}
    for step in cases.steps:
        check_step(position, step, cases.steps, known)
    squares, need = _read(position, cases.fails, known)
    totals = possible_counts(squares, [(set(s.squares), s.least, s.most) for s in cases.steps])
    assert all(total > need if cases.too_many else total < need for total in totals)


def check_step(position, step, steps, known):
    squares, need = _read(position, step.clue, known)
    assert step.squares
    assert all(cells.is_covered(position.cell(*at)) and at not in known for at in step.squares)
    claims = [(set(steps[at].squares), steps[at].least, steps[at].most) for at in step.uses]
    counts = possible_counts(set(step.squares), [*claims, (squares, need, need)])
    assert counts
    assert step.least <= min(counts)
    assert max(counts) <= step.most
    assert step.least or step.most < len(step.squares)  # It says something.


def possible_counts(squares, claims):
    """Return how many mines the squares can hold, given claims of (squares, least, most).

    Squares that lie in the same sets are alike, so only their number of mines is tried.
    """
    mines = set().union(*(some for some, least, _ in claims if least == len(some)))
    safe = set().union(*(some for some, _, most in claims if not most))
    if mines & safe:
        return set()
    sets = [squares, *(some for some, _, _ in claims)]
    free = set().union(*sets) - mines - safe
    classes = Counter(tuple(at in some for some in sets) for at in free)
    room = [len(some & free) for some in sets]
    bounds = [(0, len(squares)), *((least, most) for _, least, most in claims)]
    states = {tuple(len(some & mines) for some in sets)}
    for inside, size in sorted(classes.items(), key=lambda item: item[0][1:], reverse=True):
        room = [left - size * has for left, has in zip(room, inside, strict=True)]
        grown = {
            tuple(total + added * has for total, has in zip(state, inside, strict=True))
            for state in states
            for added in range(size + 1)
        }
        states = {state for state in grown if _within(state, room, bounds)}
    return {state[0] for state in states if _within(state, room, bounds)}


def _within(totals, room, bounds):
    return all(
        least - left <= total <= most
        for total, left, (least, most) in zip(totals, room, bounds, strict=True)
    )


def _known(position, right_flags):
    exposed = [index for index, cell in enumerate(position.cells) if cells.exposed(cell)]
    return dict.fromkeys([*map(position.grid.square, exposed), *right_flags], 1)


def _read(position, clue, known):
    """Return the undecided squares of a number, or of the whole board, and the mines in them."""
    if clue is None:
        around = set(map(position.grid.square, range(position.rules.squares)))
        shown = position.rules.mines
    else:
        around, shown = neighbours(position.rules, *clue), position.clue(*clue)
    squares = {at for at in around if cells.is_covered(position.cell(*at)) and at not in known}
    return squares, shown - sum(known.get(at, 0) for at in around)
