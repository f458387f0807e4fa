"""From a click or a key to a move, and to the click counts."""

from demine.engine import cells
from demine.engine.game import Game
from demine.engine.gestures import Intent, Request
from demine.engine.moves import Delta
from demine.engine.record import Clicks


def carry_out(game: Game, request: Request, *, ms: int, marks: bool = False) -> Delta | None:
    """Count a click and make its move, if it has one. `marks` lets a flag turn into a `?`."""
    if game.status.over:
        return None
    clicks = game.record.clicks
    if request.intent in (Intent.REVEAL, Intent.GUESS):
        clicks.left += 1
    elif request.intent is Intent.CHORD:
        clicks.chord += 1
    else:
        clicks.right += 1
    delta = _move(game, request, ms, marks)
    if not (game.begun or game.position.flags or cells.MARKED in game.position.cells):
        game.record.clicks = Clicks()  # Clicks that leave a new board untouched do not count.
    return delta


def _move(game: Game, request: Request, ms: int, marks: bool) -> Delta | None:
    if request.square is None:
        return None
    x, y = request.square
    cell = game.position.cell(x, y)
    flag = cells.flag(cell)
    match request.intent:
        case Intent.REVEAL:
            return game.reveal(x, y, ms=ms)
        case Intent.CHORD:
            return game.chord(x, y, ms=ms)
        case Intent.GUESS:
            return game.guess(x, y, ms=ms)
        case Intent.FLAG:
            return game.flag(x, y, 0 if flag == request.value else request.value, ms=ms)
        case _ if cell == cells.MARKED:
            return game.flag(x, y, 0, ms=ms)
        case Intent.MARK:
            return game.mark(x, y, ms=ms)
        case _ if flag and marks and not game.rules.blackjack:
            return game.mark(x, y, ms=ms)
    step = -1 if request.intent is Intent.CYCLE_BACK else 1
    return game.flag(x, y, (flag + step) % (game.rules.top_value + 1), ms=ms)
