"""The places in the window that the monkey and the soak must reach, and a trip to each.

Modes, dialogs and pages are found in the source, so a new one fails both until a trip leads there.
"""

from datetime import date
from importlib import import_module
from pkgutil import walk_packages

from boards import lost_in_two_moves, mines, safe_squares
from learner import right_move
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton

import demine.ui
from demine.engine import Game, Logic, Rules
from demine.engine.gestures import Intent, Request
from demine.formats import write
from demine.storage.days import Day
from demine.trainer.course import LESSONS
from demine.ui.app.persistence import Persistence
from demine.ui.archive.dialog import ImportDialog
from demine.ui.assist.proof_view import ProofView
from demine.ui.commands.table import COMMANDS
from demine.ui.daily.mode import DailyMode
from demine.ui.learn.example_mode import ExampleMode
from demine.ui.learn.puzzle_mode import PuzzleMode
from demine.ui.learn.sitting import Kind
from demine.ui.panels.page import Page
from demine.ui.replay.race import Lanes
from demine.ui.scores.dialog import ScoresDialog
from demine.ui.scores.page import Page as ScoresPage
from demine.ui.session.mode import Mode
from demine.ui.style.dialog import Dialog
from demine.ui.text.words import translate

POSITION = "mines: 3\nHHHHH\nHFHHH\n11211\n00000"
MONDAY = date(2025, 6, 9)  # It has the smallest daily board.
BOARDS = {
    "small": Rules(8, 8, 10),
    "fair": Rules(8, 8, 14, fair=True),
    "graded": Rules(9, 9, 14, no_guess=True, logic=Logic.PATTERNS),
}
# Each word is a command, one of the boards, or a method of `Traveller`.
TRIPS = [
    "small lose rest history watch_a_row race open_a_square",
    "small lose review to-end previous-mark why next-move rest",
    "history watch_a_row next-move hint odds peek next-game previous-game close-replay",
    "leaderboard leave statistics leave history",
    "fair open_a_square open_a_square hint hint hint hint win",
    "graded lose try_that_again answer go_on mistakes answer go_on",
    "learn lesson skip_the_example answer go_on answer go_on answer go_on",
    "practice hint answer go_on drill answer",
    "small autoplay autoplay first-game",
    "daily play_the_day win daily",
    "import import_a_file take_back",
    "small save_a_win",
    "paste hint odds",
    "small side-panel choose_figures leave side-panel",
    "choose custom leave seed leave preferences leave about leave help",
]


def _kinds_of(base):
    """Return the names of the game's own classes that derive from this one, and have no heirs."""
    heirs = [kind for kind in base.__subclasses__() if kind.__module__.startswith("demine.")]
    return set().union(*map(_kinds_of, heirs)) if heirs else {base.__name__}


def every_place():
    for module in walk_packages(demine.ui.__path__, "demine.ui."):
        import_module(module.name)
    places = set().union(*map(_kinds_of, (Mode, Dialog, Page, ScoresPage)))
    places |= {f"{kind.name} puzzle" for kind in Kind}
    places |= {"fair game", "graded board", "day's result", "proof", "race", "analysis"}
    return places | {"stored analysis", "import taken back", "win as a file"}


class Traveller:
    """Takes trips in one window. A step that does not apply where it has got to does nothing."""

    def __init__(self, window, folder, dice, wait, visits):
        """`wait(ms)` lets that much time pass, and then lets the background work end."""
        self.window, self.controller = window, window.controller
        self.folder, self.dice, self.wait = folder, dice, wait
        self.visits = visits  # a Counter of places
        self.stores = window.findChild(Persistence)
        self.stores.analyser.progressed.connect(lambda: self.visits.update(["stored analysis"]))

    @property
    def top(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def mode(self):
        return self.window.modes.current

    def look_around(self):
        window, mode, top, game = self.window, self.mode, self.top, self.controller.game
        here = [mode, mode.page, *(one for one in window.findChildren(Dialog) if one.isVisible())]
        here += [page for page in top.findChildren(ScoresPage) if page.isVisible()]
        self.visits.update(type(place).__name__ for place in here if place)
        in_play = self.controller.in_view and game.begun
        sights = {
            "fair game": in_play and game.rules.fair,
            "graded board": in_play and game.rules.logic is not Logic.ANY,
            "day's result": isinstance(mode, DailyMode)
            and self.stores.daily.file.days.get(MONDAY, Day(0)).won,
            "proof": any(proof.shown for proof in window.findChildren(ProofView)),
            "race": any(lanes.isVisible() for lanes in window.findChildren(Lanes)),
            "analysis": mode is vars(window).get("replay") and mode.analysis.isVisible(),
        }
        self.visits.update(name for name, seen in sights.items() if seen)
        if isinstance(mode, PuzzleMode):
            self.visits[f"{window.learn.coach.sitting.kind.name} puzzle"] += 1

    def travel(self, trip):
        QApplication.clipboard().setText(POSITION)
        for word in trip.split():
            if word in BOARDS:
                self.controller.start(Game(BOARDS[word]))
            elif word not in COMMANDS:
                getattr(self, word)()
            elif self.top is self.window:
                self.window.commands[word].trigger()
            self.wait(0)
            self.look_around()

    def rest(self):
        self.wait(600)  # The history is analysed only when the player is idle.

    def leave(self):
        self.window.dialogs.close_all()

    def open_a_square(self, choose_from=safe_squares):
        game = self.controller.game
        if self.top is not self.window or not self.controller.in_view or game.status.over:
            return
        squares = [game.record.start or (0, 0)]
        if game.begun:
            squares = [at for at in choose_from(game) if game.position.clue(*at) is None]
        self.controller.resume()
        self.controller.request(Request(Intent.REVEAL, self.dice.choice(squares)))
        self.wait(0)

    def lose(self):
        for choose_from in (safe_squares, safe_squares, mines):
            self.open_a_square(choose_from)

    def win(self):
        for _ in range(min(self.controller.game.rules.squares, 100)):
            self.open_a_square()

    def save_a_win(self):
        folder = self.folder / "wins"
        self.window.settings.change(save_wins=True, wins_folder=str(folder))
        self.win()
        self.window.settings.change(save_wins=False)
        for file in folder.glob("*.evf"):
            self.visits["win as a file"] += 1
            file.unlink()

    def watch_a_row(self):
        if isinstance(self.top, ScoresDialog):
            QTest.keyClick(self.top.page.main, Qt.Key.Key_Return)

    def choose_figures(self):
        if self.top is self.window and (panel := self.window.figures.panel).isVisible():
            panel.choose_button.click()

    def play_the_day(self):
        if isinstance(self.mode, DailyMode):
            self.mode.page.month.chosen.emit(MONDAY)
            self.mode.page.main.click()

    def lesson(self):
        self.window.learn.coach.course.rows[self.dice.choice(LESSONS[:8])].click()

    def drill(self):
        self.window.assistant.hints.practice_wanted.emit("1-2-1")

    def go_on(self):
        if (message := self.mode.message()) and message.main:
            message.main.take()

    def skip_the_example(self):
        if isinstance(self.mode, ExampleMode):
            self.mode.finished.emit()

    def answer(self):
        if isinstance(self.mode, PuzzleMode) and (move := right_move(self.mode.puzzle)):
            square, flag = move
            self.mode.request(Request(Intent.CYCLE if flag else Intent.REVEAL, square))

    def try_that_again(self):
        message = self.window.strip.message
        for step in filter(None, (message.main, *message.links)) if message else ():
            if step.text == translate("Learn", "Try that again"):
                step.take()

    def import_a_file(self):
        game = lost_in_two_moves(self.dice.getrandbits(60))
        write(game.record, path := self.folder / "to import.demine")
        self.stores.importer.start([path])

    def take_back(self):
        if not isinstance(dialog := self.top, ImportDialog):
            return
        if not (dialog.tabs.isVisible() and dialog.imports.rows.topLevelItemCount()):
            return
        dialog.tabs.setCurrentWidget(dialog.imports)
        dialog.imports.findChild(QPushButton).click()
        if isinstance(box := self.top, QMessageBox):
            ahead = QMessageBox.ButtonRole.DestructiveRole
            next(button for button in box.buttons() if box.buttonRole(button) == ahead).click()
            self.visits["import taken back"] += 1
