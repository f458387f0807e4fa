"""The games of the history that a replay's pace is compared with."""

from collections.abc import Iterable
from contextlib import suppress

from demine.engine import Game
from demine.engine.pace import Rival, pace_of
from demine.engine.stored_rules import table_of
from demine.formats.errors import FormatError
from demine.storage.history import History
from demine.storage.queries.bests import personal_best
from demine.storage.queries.listing import on_same_layout

MOST_ON_THE_BOARD = 8
MOST_SQUARES = 70_000  # of all those games, since each has to be played through


def rivals_of(game: Game, names: Iterable[str], history: History) -> list[Rival]:
    """Return the player's best other game under these rules, and then games on the same mines."""
    rules, own_id = table_of(game.rules), game.record.id
    most = min(MOST_ON_THE_BOARD, MOST_SQUARES // rules.squares)
    wanted = [(entry, 0) for entry in on_same_layout(history, game)[:most]]
    best, place = personal_best(history, rules, names), 1
    if best and best.id == own_id:
        best, place = personal_best(history, rules, names, other_than=own_id), 2
    if best:
        wanted = [(best, place), *(pair for pair in wanted if pair[0].id != best.id)]
    rivals = []
    for entry, place in wanted:
        with suppress(FormatError):  # Its record is lost.
            if other := history.game(entry.id):
                rivals.append(Rival(pace_of(other), entry.player, place))
    return rivals
