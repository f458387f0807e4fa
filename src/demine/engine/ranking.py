"""The one definition of a ranked game: one that may stand on a leaderboard.

Ranking is read from the game alone. Whatever shows a game's mines, or starts its board again,
must therefore put a mark in that game's log at that moment.
"""

from collections.abc import Iterable

from demine.engine.game import Game
from demine.engine.record import Aid, Origin, Status

_FREE_AIDS = (Aid.CLUE_SUMS, Aid.TRACKER)  # They only lower Blackjack's rating.
_ORIGINS = {Origin.LOADED: Aid.LOAD, Origin.IMPORTED: Aid.LOAD, Origin.AUTOPLAY: Aid.AUTOPLAY}


def unranks(aid: Aid) -> bool:
    return aid not in _FREE_AIDS


def is_ranked(game: Game) -> bool:
    """Say whether a game counts as ranked. Once it has ended, nothing changes that."""
    return not _reasons(game, game.result.aids if game.result else game.aids)


def is_at_stake(game: Game) -> bool:
    """Say whether a game can still be won ranked, so that its mines must stay a secret."""
    return game.result is None and is_ranked(game)


def unranked_by(game: Game) -> list[Aid]:
    """Say why a game cannot take a place on a leaderboard, the first reason first.

    A ranked loss that is undone stays a ranked loss, but playing on cannot lead to a place.
    """
    won = game.result if game.result and game.result.status is Status.WON else None
    return _reasons(game, won.aids if won else game.aids)


def gives_away(game: Game, other: Game) -> bool:
    """Say whether playing one game would show where the mines of another one are."""
    if is_at_stake(game):  # Its board is freshly dealt, or it is that very game.
        return False
    same_seed = game.record.seed is not None and game.record.seed == other.record.seed
    same_layout = game.layout is not None and game.layout == other.layout
    return same_seed or same_layout or game.copy_of == other.record.id


def _reasons(game: Game, aids: Iterable[Aid]) -> list[Aid]:
    reasons = list(filter(unranks, aids))
    if (by_origin := _ORIGINS.get(game.record.origin)) and by_origin not in reasons:
        reasons.append(by_origin)
    return reasons
