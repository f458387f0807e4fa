"""Making up the moves that lead to a position, for formats that store no moves."""

from itertools import compress

from demine.engine import Game, cells


def restore(game: Game, opened: bytes, flagged: bytes, ms: int = 0) -> None:
    """Open and flag squares of a new game. `opened` and `flagged` have a byte for each square."""
    grid, layout, everywhere = game.position.grid, game.layout, range(len(opened))
    safe = [at for at in compress(everywhere, opened) if layout and not layout.values[at]]
    flags = {at for at in compress(everywhere, flagged) if not opened[at]}
    # A square beside an open 0 is still covered if it had a flag when the 0 opened. To get the
    # same position, such squares get a flag while we open the others.
    zeros = [at for at in safe if layout and not layout.clues[at]]
    held_back = {near for at in zeros for near in grid.around(at) if not opened[near]} - flags
    for at in sorted(flags | held_back):
        game.flag(*grid.square(at))
    for at in zeros + safe:
        if cells.is_covered(game.position.cells[at]):
            game.reveal(*grid.square(at), ms=ms if game.begun else 0)
    for at in sorted(held_back):
        game.flag(*grid.square(at), 0)
