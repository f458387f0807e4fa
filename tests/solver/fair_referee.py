"""Fair rules by brute force over a list of all layouts. It shares nothing with the solver."""

from solver.referee import neighbours, read


def is_forced(position, layouts, squares):
    covered = read(position)[0]
    safe = covered.difference(*layouts)
    doubtful = set(squares) - safe
    if not doubtful or all(mines & doubtful for mines in layouts):
        return False
    return not safe or all(is_coin_toss(position, layouts, square) for square in doubtful)


def is_coin_toss(position, layouts, square):
    """Say whether turning some squares over gives each layout a twin that looks the same."""
    covered, all_layouts = read(position)[0], set(layouts)

    def has_twin(mines, turned):
        twin = mines ^ turned
        sights = (neighbours(position.rules, *other) for other in covered - mines - turned)
        return twin in all_layouts and all(len(on & mines) == len(on & twin) for on in sights)

    return any(
        len({mines & turned for mines in layouts}) == 2
        and all(has_twin(mines, turned) for mines in layouts)
        for turned in {layouts[0] ^ other for other in layouts}
        if square in turned
    )
