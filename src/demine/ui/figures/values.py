"""The value of each figure, by the keys of `FIGURES`."""

from dataclasses import asdict
from functools import lru_cache

from demine.engine import Game
from demine.engine.effort import path_until
from demine.engine.measures import count_openings_and_islands, measure_moment
from demine.engine.timeline import Timeline
from demine.ui.figures.tiles import Values

_openings_and_islands = lru_cache(maxsize=1)(count_openings_and_islands)


def values_in_play(game: Game, ms: int) -> Values:
    """Return only the figures that tell nothing about the mines. The layout is never read."""
    clicks = game.record.clicks
    return asdict(clicks) | {
        "time": ms,
        "clicks": clicks.total,
        "clicks_per_second": clicks.total * 1000 / ms if ms else None,
        "path": path_until(game.record, ms) if game.begun else None,
    }


def values_at(moment: Timeline) -> Values:
    """Return every figure but the luck, as far as a timeline shows its game."""
    played, clicks, measures = measure_moment(moment)
    values = asdict(clicks) | measures._asdict() | {"time": played.ms, "clicks": played.clicks}
    if moment.layout:
        values["openings"], values["islands"] = _openings_and_islands(moment.layout)
        values |= {"bbbv": played.bbbv, "solved": played.solved, "speed": played.speed}
        values["efficiency"] = played.efficiency if played.clicks else None
    return values
