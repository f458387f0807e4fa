"""From a round to its puzzle, and from the history to stored mistakes. Both belong in a worker."""

from collections.abc import Collection

from demine.engine import Game
from demine.formats import FormatError
from demine.solver.budget import Pulse
from demine.storage.history import History
from demine.storage.progress import ProgressStore, StoredMistake
from demine.trainer.drills import drill
from demine.trainer.mistakes import puzzle_at, puzzles_in
from demine.trainer.practice import Round
from demine.trainer.puzzles import MistakeKind, Puzzle

BATCH = 5  # games that one call of `find_mistakes` looks through
MOST_KEPT = 3  # mistakes of a game, so that one wild game does not bury the rest
ALWAYS_SEARCHED = 20  # the newest games
ENOUGH_WAITING = 30  # mistakes, beyond which older games are left for later


def puzzle_for(round_: Round, history: History | None, *, pulse: Pulse = None) -> Puzzle | None:
    """Make a round's puzzle. None means that a mistake's game is gone, so skip that round."""
    if not (mistake := round_.mistake):
        return drill(round_.topic, round_.seed, round_.clutter)
    game = _game(history, mistake.game_id) if history else None
    if game is None or mistake.kind not in list(MistakeKind):
        return None
    return puzzle_at(game, mistake.move, MistakeKind(mistake.kind), pulse=pulse)


def find_mistakes(
    history: History, store: ProgressStore, names: Collection[str] = (), *, pulse: Pulse = None
) -> bool:
    """Look through a few more games, the newest first. Return whether to call it again.

    Each game's mistakes are stored as soon as they are found, so cancelling loses little. Those of
    deleted games are dropped. An imported game is searched if it has one of the player's `names`.
    It raises StorageError.
    """
    store.forget_deleted_games(history)
    newest = ALWAYS_SEARCHED if store.count_waiting() >= ENOUGH_WAITING else None
    games = store.unsearched_games(history, BATCH + 1, among_newest=newest, names=names)
    for id_, date in games[:BATCH]:
        if pulse:
            pulse()
        game = _game(history, id_)
        found = _stored(puzzles_in(game, pulse=pulse), date) if game else []
        found.sort(key=lambda one: (one.kind == MistakeKind.HESITATION, -one.move))
        store.add_mistakes(id_, found[:MOST_KEPT])
    return len(games) > BATCH


def _game(history: History, id_: str) -> Game | None:
    try:
        return history.game(id_)
    except FormatError:  # Its record was lost to damage.
        return None


def _stored(puzzles: list[Puzzle], date: int) -> list[StoredMistake]:
    return [
        StoredMistake(one.key, one.game_id, one.move, one.kind, made.pattern or "", date)
        for made in puzzles
        if (one := made.mistake)
    ]
