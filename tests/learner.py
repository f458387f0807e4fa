"""What a player does in Learn, for the tests and for the tour of its screens."""

from boards import mines
from player import RIGHT, button
from PySide6.QtWidgets import QPushButton

from demine.engine import Game, Status, cells
from demine.engine.rules import PRESETS
from demine.solver import hint, odds
from demine.trainer.puzzles import Task
from demine.ui.learn.heading import Heading

NEXT = ("Next", "Show me")


def coach(player):
    return player.window.learn.coach


def puzzle(player):
    return coach(player).puzzle.puzzle


def heading(player):
    return player.window.findChild(Heading)


def steps(player):
    """Return the words on the strip's buttons."""
    return [one.text() for one in player.window.strip.findChildren(QPushButton) if one.isVisible()]


def press(player, widget):
    """Scroll a page to one of its buttons, and click it."""
    player.window.modes.current.page.scroller.ensureWidgetVisible(widget)
    player.click_on(widget)


def page_to_the_end(player):
    while turn := next((text for text in NEXT if text in steps(player)), None):
        player.take_step(turn)


def right_move(made):
    """Return a right answer as a square and whether to flag it, or None for "Nothing is safe"."""
    if made.task is not Task.PROVE:
        return min(made.guesses), False
    if made.safe or made.mines:
        return (min(made.safe), False) if made.safe else (min(made.mines), True)
    return None


def is_covered(made, square):
    return cells.can_reveal(made.position.cell(*square))


def unproved_square(made):
    grid, known = made.position.grid, made.safe | made.mines | made.guesses
    squares = map(grid.square, range(len(made.position.cells)))
    return next((at for at in squares if is_covered(made, at) and at not in known), None)


def answer_by_mouse(player):
    if not (move := right_move(puzzle(player))):
        player.take_step("Nothing is safe")
        return
    square, flag = move
    if "other than the ticked one" in player.strip():
        square = min(puzzle(player).safe - coach(player).sitting.ticked)
    player.view.scroll_to(square)
    player.click(square, RIGHT) if flag else player.click(square)


def answer_by_keys(player):
    if not (move := right_move(puzzle(player))):
        tab_to(player, button(player.window.strip, "Nothing is safe"))
        player.keys("Return")
        return
    square, flag = move
    player.keys("Left")  # The first key may only show the cursor.
    player.walk_to(square)
    player.keys("F" if flag else "Space")


def tab_to(player, widget):
    for _ in range(50):
        if widget.hasFocus():
            return
        player.keys("Tab")
    raise AssertionError(f"Tab does not reach {widget.text()!r}")


def finish_by_mouse(player):
    """Answer each puzzle that is left rightly, up to the summary."""
    while player.window.modes.current is coach(player).puzzle:
        player.think(2000)
        answer_by_mouse(player)
        player.take_step("Continue")


def game_before_a_blunder():
    """Return a game in which a square is proved safe, and a mine that nothing proves."""
    game = Game(PRESETS["expert"], seed=3)
    game.reveal(3, 3, ms=0)
    for move in range(1, 25):
        step = hint(game.position)
        mine = game.layout.values[game.position.grid.index(*step.square)]
        (game.flag if mine else game.reveal)(*step.square, ms=500 * move)
    game.record.date = 1_700_000_000  # so that what is said of it does not depend on today's date
    chances = odds(game.position).rows
    x, y = hint(game.position).square
    doubtful = [(mx, my) for mx, my in mines(game) if 0 < (chances[my][mx] or 0) < 1]
    assert game.status is Status.PLAYING
    assert any(chance == 0 for row in chances for chance in row)
    return game, min(doubtful, key=lambda mine: abs(mine[0] - x) + abs(mine[1] - y))


def lose_by_a_needless_guess(player):
    game, mine = game_before_a_blunder()
    player.controller.start(game)
    player.settle()
    player.think(3000)
    player.view.scroll_to(mine)
    player.click(mine)
    return mine
