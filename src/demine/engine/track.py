"""Noting the pointer's path in live play."""

from demine.engine.game import Game

STEP_MS = 40  # the least time between two points, except that every click gets one
MOST_POINTS = 10_000


def note_pointer(game: Game, ms: int, x: float, y: float, *, click: bool) -> None:
    """Add a point, measured in squares, to a game's track. A full track is thinned by half."""
    track, point = game.record.track, (ms, round(x, 2), round(y, 2))
    if not game.begun:
        track[:] = [point]
    elif not track or ms - track[-1][0] >= (0 if click else STEP_MS):
        track.append(point)
        if len(track) > MOST_POINTS:
            del track[1::2]
