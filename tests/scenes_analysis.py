"""The analysis beside a replay, a race, and a position with no layout."""

from boards import classic

from demine.engine import Position
from demine.engine.pace import Rival, pace_of

FIELD = ("*...*...", "........", ".*.*....", "........", "........", "........", "......*.")
POSITION = Position.from_rows([".....", "11211", "00000", "00000"], mines=2)


def watched_game():
    """A lost game with a wait of nine seconds, and then three wasted clicks."""
    game = classic(*FIELD)
    game.record.player = "Ada"
    game.reveal(2, 5, ms=0)
    game.reveal(2, 0, ms=300)
    game.flag(3, 2, ms=600)
    game.reveal(2, 2, ms=9600)
    for ms in (9700, 9800, 9900):
        game.reveal(2, 2, ms=ms)
    game.reveal(0, 0, ms=10_000)
    game.record.clicks.left, game.record.clicks.right = 7, 1
    return game


def analysis_scenes(player):
    """Bring up each state in turn, and yield its name and the widget that shows it."""
    window, game = player.window, watched_game()
    window.replay.review(game)
    player.settle()
    analysis = window.replay.analysis
    analysis.add_rivals(game, [Rival(pace_of(game)._replace(ms=12_000), "Ada", place=1)])
    analysis.wait_buttons[0].click()
    player.choose("odds")
    yield "analysis", window
    player.choose("race")
    player.click((2, 5))
    yield "race", window
    player.click((0, 0))
    yield "end of a race", window
    window.study.open(POSITION.copy())
    player.settle()
    yield "position", window
    player.click((0, 0))
    yield "quiet click in a position", window
    window.study.open(Position.from_rows(["...", "131"], mines=1))
    player.settle()
    yield "quiet impossible position", window
    window.modes.enter(window.modes.home)
