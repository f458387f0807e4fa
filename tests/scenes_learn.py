"""The screens of Learn: the guided game, the page, a lesson, practice and a mistake."""

from unittest.mock import patch

from boards import safe_squares
from learner import (
    answer_by_mouse,
    coach,
    lose_by_a_needless_guess,
    press,
    puzzle,
    unproved_square,
)
from player import RIGHT, activate

from demine.engine import Game, Layout, Rules
from demine.trainer import practice
from demine.trainer.course import BEST_ODDS, COIN_TOSS, LESSONS, NOTHING_SAFE
from demine.trainer.drills import example
from demine.trainer.practice import Round
from demine.ui.learn.sitting import Kind, Sitting
from demine.ui.play.tips import FAIR, Device


def learn_scenes(player):
    """Bring up each state in turn, and yield its name and the widget that shows it."""
    with patch("demine.ui.learn.coach.fresh_seed", lambda: 1):
        for scenes in (_first_game, _lesson, _ideas, _practice, _find_a_mine, _mistake, _bad_luck):
            yield from scenes(player)
    player.window.modes.enter(player.window.modes.home)


def _take(player, step):
    """Take a step of the strip's message, whatever its words are in this language."""
    step.take()
    player.settle()


def _message(player):
    return player.window.modes.current.message()


def _first_game(player):
    window = player.window
    player.choose("first-game")
    for at, move in enumerate([[(1, 1)], [(3, 2), RIGHT], [(4, 2)], [(4, 2)]]):
        player.click((6, 5))
        yield f"first game {at}, turned back", window
        for device in (Device.TOUCH, Device.KEYBOARD):
            window.tips.use_device(device)
            yield f"quiet first game {at} by {device}", window
        player.click(*move)
    yield "first game, on your own", window
    player.click((6, 2))
    yield "first game, a mine", window
    player.click((5, 4))
    yield "first game, too hard a square", window
    for square in safe_squares(window.board.game):
        player.click(square)
    yield "first game won", window


def _lesson(player):
    window, learn = player.window, coach(player)
    player.choose("learn")
    yield "learn, empty", window
    press(player, learn.course.rows["1-2-1"])
    while window.modes.current is learn.example:
        yield "lesson example", window
        _take(player, _message(player).main)
    yield "lesson puzzle", window
    for _ in range(practice.LESSON_ROUNDS):
        player.think(3400)
        answer_by_mouse(player)
        yield "lesson puzzle solved", window
        _take(player, _message(player).main)
    yield "lesson done", window
    player.choose("learn")
    yield "learn", window
    press(player, learn.course.reset)
    yield "reset learn", player.dialog()
    player.dialog().close()
    activate(window)


def _ideas(player):
    for lesson in LESSONS:
        coach(player).example.show(example(lesson), Sitting(Kind.LESSON, [], 0, lesson))
        yield f"quiet idea of {lesson}", player.window


def _practice(player):
    window, learn = player.window, coach(player)
    topics = ("H1", "1-1R", NOTHING_SAFE, COIN_TOSS, BEST_ODDS)
    with patch.object(practice, "sitting", lambda *_: [Round(topic, 5, 1) for topic in topics]):
        player.choose("practice")
    player.choose("hint")
    yield "puzzle with a hint", window
    answer_by_mouse(player)
    yield "puzzle solved with help", window
    _take(player, _message(player).main)
    for topic in topics[1:]:
        yield f"puzzle on {topic}", window
        player.click(unproved_square(puzzle(player)))
        yield f"missed puzzle on {topic}", window
        learn.puzzle.finished.emit()
        player.settle()
    yield "summary", window


def _find_a_mine(player):
    with patch.object(practice, "sitting", lambda *_: [Round("B1", 5, named=True)]):
        player.choose("practice")
    player.click(min(puzzle(player).mines))
    for device in Device:
        player.window.tips.use_device(device)
        yield f"quiet puzzle that wants a flag by {device}", player.window


def _bad_luck(player):
    settings = player.window.settings
    settings.change(tips_done=settings.now.tips_done.replace(FAIR, ""))
    player.controller.start(Game(Rules(2, 3, 1), layout=Layout.from_rows(["*.", "..", ".."])))
    player.settle()
    player.click((0, 2))
    player.click((0, 0))
    yield "loss by bad luck", player.window


def _mistake(player):
    window = player.window
    lose_by_a_needless_guess(player)
    yield "loss with a second try", window
    _take(player, _message(player).links[0])
    yield "second try", window
    player.choose("beginner")
    player.choose("mistakes")
    yield "mistake", window
    answer_by_mouse(player)
    yield "mistake put right", window
