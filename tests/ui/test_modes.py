"""The window's shape: modes, parts that do not depend on each other's order, and commands."""

import ast
from pathlib import Path

import pytest
from boards import classic
from player import RIGHT
from PySide6.QtWidgets import QApplication, QLabel, QWidget

import demine.ui
from demine.engine import Game, Rules, Status
from demine.engine.gestures import Intent, Request
from demine.ui.board.model import BoardModel
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.commands.table import Command, ModeCommands
from demine.ui.session.controller import GameController
from demine.ui.session.counters import Counter
from demine.ui.session.message import Message
from demine.ui.session.mode import Mode
from demine.ui.session.modes import Modes
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Settings
from demine.ui.style.themes import LIGHT

UI = Path(demine.ui.__file__).parent


class Quiz(Mode):
    """A throw-away mode, with a board, a panel, a counter and keys of its own."""

    commands = ModeCommands("quiz", {"give-up": Command("Give up", ("Esc",))})
    takes_moves = True

    def __init__(self, modes, actions):
        super().__init__(classic("*..", "..."), modes)
        self.panel = QLabel("Find the mine")
        self.tries, self.hinted = [], False
        actions.on({"give-up": lambda: modes.enter(modes.home), "hint": self.hint}, self.commands)

    def title(self):
        return "Quiz"

    def counters(self):
        return super().counters()._replace(budget=Counter("Tries", str(len(self.tries))))

    def message(self):
        return Message("Top left") if self.hinted else None

    def request(self, request):
        self.tries.append(request.square)
        self.changed.emit()

    def hint(self):
        self.hinted = True
        self.changed.emit()


@pytest.fixture
def player(launch):
    player = launch(classic(".*.*.", "....."))
    player.click((0, 0))
    player.click((1, 0), RIGHT)
    player.think(1500)
    return player


@pytest.fixture
def quiz(player):
    player.window.modes.enter(quiz := Quiz(player.window.modes, player.window.commands))
    return quiz


def test_a_new_mode_says_what_the_window_shows(player, quiz):
    window = player.window
    assert window.board.game is quiz.shown
    assert player.says((0, 0)) == "covered"
    assert window.windowTitle() == "Quiz · 3 × 2, 1 mine — demine"
    assert player.strip() == "Find the mine"
    assert window.header.budget.caption.text() == "Tries"
    assert window.header.time.value.text() == "0:00"


def test_a_new_mode_gets_the_input_and_decides_which_commands_apply(player, quiz):
    log = list(player.game.record.log)
    player.click((2, 1))
    player.keys("Left", "Space", "Ctrl+Z", "V", "I")
    assert quiz.tries == [(2, 1), (1, 1)]
    assert player.window.header.budget.value.text() == "2"
    assert player.strip().startswith("Top left")
    for name in ("undo", "restart", "pause", "odds", "autoplay", "save", "watch", "play"):
        assert not player.action(name).isEnabled(), name
    assert player.game.record.log == log


def test_the_game_waits_behind_a_new_mode_and_nothing_of_that_is_stored(player, quiz, launch):
    player.think(60_000)
    player.keys("Esc")
    assert player.strip().startswith("Paused")
    assert player.controller.clock.read() == 1500
    player.keys("Esc")
    assert player.says((1, 0)) == "flagged"
    player.window.modes.enter(quiz)
    player.window.close()
    again = launch()
    assert again.game.record == player.game.record
    assert not again.window.settings.now.geometry.startswith("3x2")
    assert again.stored() == []


def test_a_new_game_ends_any_mode(player, quiz):
    player.keys("F2", "Space")
    assert player.window.modes.current is player.window.play
    assert player.game.begun
    assert not quiz.panel.isVisible()


def test_the_board_is_up_to_date_before_any_part_hears_of_a_change(qtbot):
    qtbot.addWidget(window := QWidget())
    settings, game = Settings(), classic(".*.*.")
    view = BoardView(BoardModel(game, window), LIGHT)
    view.setParent(window)
    modes = Modes(view, Actions(window, view, settings))
    controller, heard = GameController(settings, game, view, modes), []
    view.board.dataChanged.connect(lambda *_: heard.append("board"))
    view.board.modelReset.connect(lambda: heard.append("board"))
    for signal in (controller.moved, controller.paused_changed, controller.started, modes.entered):
        signal.connect(lambda *_: heard.append("others"))
    for change in (
        lambda: controller.request(Request(Intent.REVEAL, (0, 0))),
        controller.pause,
        lambda: controller.start(Game(Rules(9, 9, 10))),
    ):
        heard.clear()
        change()
        assert heard == sorted(heard)
        assert set(heard) == {"board", "others"}


def test_even_an_instant_job_answers_through_the_event_loop(qtbot):
    worker, answers = Worker(QApplication.instance()), []
    worker.start(lambda _: 7, answers.append)
    assert answers == []
    qtbot.waitUntil(lambda: answers == [7])
    worker.deleteLater()


def test_a_worker_hands_over_an_expected_error(qapp):
    worker, errors = Worker(qapp, expected=(ValueError,)), []
    worker.failed.connect(errors.append)
    worker.start(lambda _: int("x"), print)
    worker.finish()
    assert list(map(type, errors)) == [ValueError]
    worker.deleteLater()


def test_a_worker_raises_any_other_error(qapp):
    worker = Worker(qapp)
    worker.start(lambda _: int("x"), print)
    with pytest.raises(ValueError, match="invalid literal"):
        worker.finish()
    worker.deleteLater()


def test_an_unknown_command_fails_at_once(player):
    with pytest.raises(KeyError, match="there is no command 'hnit'"):
        player.window.commands.on({"hnit": print})


def test_speech_learns_of_autoplay_from_the_controller_and_not_from_the_menu(player):
    said = []
    player.window.speech.said.connect(said.append)
    player.action("autoplay").setChecked(True)
    player.click((0, 1))
    assert said == ["1"]
    assert player.game.status is Status.PLAYING


def sources():
    return [(file, ast.parse(file.read_text("utf-8"))) for file in UI.rglob("*.py")]


def test_only_an_object_emits_its_own_signals():
    emits = [
        (file.name, ast.unparse(node.value))
        for file, tree in sources()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr == "emit"
    ]
    assert len(emits) > 50
    assert [each for each in emits if each[1].rpartition(".")[0] != "self"] == []


def test_at_most_four_files_lie_loose():
    assert len(list(UI.glob("*.py"))) <= 4
