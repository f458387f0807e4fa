"""A seeded monkey at the window: any action, key or button, in whatever state it gets into.

python3 packaging/run.py monkey [STEPS [SEED ...]]

The chore runs at the real pace, where timers and threads make each run differ. The test runs at
a steady pace, where a seed always takes the same path.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from boards import mines, safe_squares
from pace import RealPace
from player import LEFT, MIDDLE, OFF, PLAIN, RIGHT, SHIFT, Player, activate, handle_of, reach
from PySide6.QtCore import QEvent, QPoint, Qt, QThread, QTimer, qInstallMessageHandler
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit
from trips import POSITION, TRIPS, Traveller, every_place

from demine.engine import Game, Logic, Rules, Status
from demine.formats import write
from demine.ui.app.persistence import Persistence
from demine.ui.commands.keymap import KEYMAPS, keymap
from demine.ui.commands.table import COMMANDS
from demine.ui.saving import file_dialog
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Preferences

ROUND = 50  # steps, after which the game must still be playable
BOARDS = [
    Rules(2, 1, 1),
    Rules(6, 5, 5, lives=2),
    Rules(6, 5, 6, blackjack=True),
    Rules(60, 50, 500),
    Rules(8, 8, 16, lives=2, auto_flag=True),
    Rules(8, 8, 16, fair=True, opening=False),
    Rules(9, 9, 14, no_guess=True, logic=Logic.HARD),
    Rules(6, 5, 4, blackjack=True, no_guess=True),
    Rules(30, 30, 400, no_guess=True),  # It keeps the solver busy.
]
STATES = {"ready", "playing", "paused", "busy", "won", "lost", "replaying", "choosing"}
MOST_JOBS = 200  # turns of background work that a trip waits for at each step
LONG_RUN = 5000  # steps in all, in which the monkey must have been everywhere


class Monkey:
    def __init__(self, seed, folder, pace):
        self.dice, self.folder, self.pace = random.Random(seed), Path(folder), pace
        self.urandom = random.Random(seed).randbytes  # for the seeds and ids of new games
        self.states, self.places, self.used = Counter(), Counter(), set()
        self.trips = self.plan_trips()
        maps = [keymap(Preferences(), which) for which in KEYMAPS]
        names = {key.toString() for keys in maps for own in keys.values() for key in own}
        names -= {
            "New",
            "Open",
            "Paste",
            "Redo",
            "Undo",
            "Zoom In",
            "Zoom Out",
        }  # QTest lacks these keys.
        self.keys = sorted(names | {"Tab", "Shift+Tab", "Y", "Backspace", "Alt+G", "Alt+R"})
        game = Game(Rules(7, 6, 8), seed=seed)
        for ms, square in enumerate([(0, 0), (6, 5), (3, 3), (6, 0), (0, 5)]):
            game.reveal(*square, ms=700 * ms)
        for suffix in (".evf", ".mbf", ".demine"):
            write(game.record, self.folder / f"game{suffix}")
        (self.folder / "damaged.avf").write_bytes(b"1234\x05\x03[0|")
        (self.folder / "position.mine").write_text(POSITION, "utf-8")

    def run(self, steps):
        weights = {self.act: 5, self.press_a_key: 6, self.use_the_mouse: 5, self.press_a_button: 3}
        weights |= {self.play: 6, self.wait: 2, self.disturb: 1, self.leave_a_dialog: 3}
        weights |= {self.travel: 1}
        with self.pace, patch.object(os, "urandom", self.urandom):
            self.open_window()
            try:
                for step in range(1, steps + 1):
                    self.dice.choices(list(weights), list(weights.values()))[0]()
                    self.let_work_go_on()
                    self.settle()
                    self.check()
                    if not step % ROUND:
                        self.check_that_it_is_not_stuck()
            finally:
                self.calm_down()
                self.close_window()

    def open_window(self):
        persistence = Persistence(None)
        self.player = Player(persistence.window)
        self.player.patient = False
        self.window, self.controller, self.closed = (
            persistence.window,
            self.player.controller,
            False,
        )
        self.traveller = Traveller(self.window, self.folder, self.dice, self.rest, self.places)
        self.window.closed.connect(lambda: setattr(self, "closed", True))
        # A scroll bar's menu runs a loop of its own, which only a timer can get into.
        timer = QTimer(self.window, interval=200)
        timer.timeout.connect(lambda: QThread.currentThread().loopLevel() and self.close_popups())
        timer.start()
        self.pace.let_run(timer)
        self.window.show()
        activate(self.window)
        for action in self.window.findChildren(QAction):
            action.triggered.connect(partial(self.note, action.objectName()))
        persistence.catch_up()

    def note(self, name, _checked=False):
        self.used.add(name)

    def close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()

    def close_window(self):
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def top(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def let_work_go_on(self):
        """Leave some jobs unfinished, so that the next input meets a busy window."""
        self.pace.wait(self.window, 0)
        if self.dice.random() < 0.5:
            self.pace.finish_jobs()

    def settle(self):
        QApplication.processEvents()
        if isinstance(dialog := self.top(), QFileDialog):  # It must not roam the real disk.
            names = ["game.evf", "game.mbf", "game.demine", "damaged.avf", "position.mine"]
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
                names = [f"{self.dice.random()}{end}" for end in (".evf", ".txt", ".avf", "")]
            if dialog.fileMode() == QFileDialog.FileMode.Directory:
                names = [""]
            name = self.folder / self.dice.choice(names)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(name))
            dialog.accept()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.closed:  # by Quit
            held = self.player.held
            self.close_window()
            self.open_window()
            self.player.held = held
        elif not (QApplication.activePopupWidget() or self.top().isActiveWindow()):
            self.top().activateWindow()  # as a window manager would
            QApplication.processEvents()

    def act(self):
        if self.top() is self.window:
            usable = [a for a in self.window.findChildren(QAction) if a.isEnabled()]
            usable = [action for action in usable if action.objectName()]
            rare = [action for action in usable if action.objectName() not in self.used]
            self.dice.choice(rare if rare and self.dice.random() < 0.5 else usable).trigger()

    def plan_trips(self):
        """Yield every trip whole, then every trip cut short at random, and so on."""
        for whole in cycle([True, False]):
            for trip in self.dice.sample(TRIPS, len(TRIPS)):
                words = trip.split()
                yield trip if whole else " ".join(words[: self.dice.randint(1, len(words))])

    def travel(self):
        """Go to a place that chance would seldom find."""
        self.calm_down()
        self.rest(0)
        self.traveller.travel(next(self.trips))

    def rest(self, ms):
        self.pace.rest(self.window, ms)
        for _ in range(MOST_JOBS):
            self.settle()  # Until a dialog is active, its keys would go to the board.
            if not any(worker.busy for worker in self.window.findChildren(Worker)):
                break
            self.pace.finish_jobs()
        self.check()

    def missed(self):
        """Return the states and places that it has not been in yet."""
        return STATES - set(self.states) | every_place() - set(self.places)

    def press_a_key(self):
        key = QKeySequence(self.dice.choice(self.keys))[0]
        if QApplication.activePopupWidget():  # QTest would go on typing into one that Alt closed.
            key = QKeySequence(key.key())[0]
        QTest.keyClick(handle_of(self.top()), key.key(), key.keyboardModifiers())

    def use_the_mouse(self):
        top, dice, held = self.top(), self.dice, self.player.held
        point = QPoint(dice.randrange(1, top.width()), dice.randrange(1, top.height()))
        button = dice.choice([LEFT, LEFT, RIGHT, MIDDLE])
        QTest.mouseMove(handle_of(top), point)
        if top is not self.top() or not top.rect().contains(point):
            return
        send = QTest.mouseRelease if button in held else QTest.mousePress
        held ^= {button}
        send(handle_of(top), button, dice.choice([PLAIN, PLAIN, SHIFT]), point)

    def press_a_button(self):
        self.let_go()
        buttons = [b for b in self.top().findChildren(QAbstractButton) if b.isVisible()]
        if buttons := [button for button in buttons if button.window() is self.top()]:
            self.click_at(self.top(), reach(self.dice.choice(buttons)))

    def click_at(self, top, point):
        """A press can shrink the window, and QTest warns of a release that is outside it."""
        QTest.mousePress(handle_of(top), LEFT, PLAIN, point)
        self.player.held.add(LEFT)
        if top.isVisible() and top.rect().contains(point):
            QTest.mouseRelease(handle_of(top), self.player.held.pop(), PLAIN, point)
        self.let_go()

    def play(self):
        """Make the moves that chance alone would seldom find."""
        game, dice = self.controller.game, self.dice
        if self.top() is not self.window or not self.controller.in_view:
            return
        self.let_go()
        if dice.random() < 0.1:
            self.controller.start(Game(dice.choice(BOARDS)))
        elif not game.begun or not game.layout:
            self.click((0, 0))
        elif game.can_redo and dice.random() < 0.5:
            self.player.keys("Ctrl+Shift+Z")
        elif game.status.over:
            self.player.keys(dice.choice(["F7", "F8", "F2", "Ctrl+Z", "Ctrl+Z", "F8"]))
        elif game.rules.squares < 150 and dice.random() < 0.15:
            for square in safe_squares(game):
                self.click(square)
        else:
            self.click(dice.choice(mines(game) if dice.random() < 0.3 else safe_squares(game)))

    def click(self, square):
        view = self.player.view
        if view.board.game is self.controller.game and self.top() is self.window:
            view.scroll_to(square)
            # The middle of a huge square in a tiny window is on a scroll bar.
            if view.viewport().rect().contains(view.rect_of(square).center()):
                self.click_at(self.window, self.player.point(square))

    def wait(self):
        ms = self.dice.choice([30, 900, 2500, 60_000])
        self.player.now += ms
        self.pace.wait(self.window, ms)

    def disturb(self):
        window, dice = self.window, self.dice
        QApplication.clipboard().setText(dice.choice(["*...\n....", "no board", ""]))
        self.player.turn_wheel(dice.choice([-240, 240]), Qt.KeyboardModifier.ControlModifier)
        dice.choice([window.showMinimized, window.showMaximized, window.showNormal])()
        window.showNormal()
        window.resize(dice.randrange(100, 900), dice.randrange(100, 900))

    def leave_a_dialog(self):
        if (top := self.top()) is not self.window:
            top.close()

    def let_go(self):
        for button in (LEFT, RIGHT, MIDDLE):  # A set's own order differs from run to run.
            if button in self.player.held and not self.closed:
                self.player.held.remove(button)
                QTest.mouseRelease(handle_of(self.top()), button, PLAIN, QPoint(1, 1))

    def calm_down(self):
        self.let_go()
        self.close_popups()
        self.window.dialogs.close_all()

    def check(self):
        controller, window = self.controller, self.window
        game, replay = controller.game, self.player.replay
        assert window.board.game is window.modes.current.shown
        assert controller.clock.running == (
            game.status is Status.PLAYING and controller.takes_moves
        )
        assert window.board.hidden == (controller.paused and controller.in_view)
        page = window.modes.current.page
        assert window.view.isHidden() == bool(page)
        assert not (replay and (controller.peeking or window.assistant.autoplay.on))
        assert not (QApplication.activeModalWidget() and controller.clock.running)
        busy = window.assistant.dealer.worker.busy or window.assistant.autoplay.on
        state = "paused" if controller.paused else "busy" if busy else game.status
        self.states["choosing" if page else "replaying" if replay else str(state)] += 1
        self.traveller.look_around()

    def check_that_it_is_not_stuck(self):
        """A new game must take a click and a key, and be what it would be read back as."""
        assert (
            Game.from_record(self.controller.game.record).position == self.controller.game.position
        )
        self.calm_down()
        self.window.settings.change(classic_keys={}, swap_buttons=False, compact=False)
        self.window.sizing.reset()  # Or the square might be outside a small window.
        self.window.commands["flag-mode"].setChecked(False)
        self.controller.start(game := Game(Rules(9, 9, 30)))
        activate(self.window)
        self.player.move(OFF)
        self.player.click(self.player.view.cursor_square)
        self.player.keys("P")
        assert game.begun
        assert self.controller.paused


def main(steps=20_000, *seeds):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, errors, used, missed = QApplication([]), [], set(), []
    sys.excepthook = lambda *error: (errors.append(error[1]), sys.__excepthook__(*error))
    qInstallMessageHandler(
        lambda _, __, text: text.startswith("This plugin") or errors.append(text)
    )
    for seed in seeds or [0]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["DEMINE_HOME"] = os.environ["XDG_CONFIG_HOME"] = home
            file_dialog.documents = partial(str, home)  # It may switch on the saving of wins.
            monkey = Monkey(seed, home, RealPace())
            monkey.run(steps)
        used |= monkey.used
        missed.append(monkey.missed())
        print(f"seed {seed}: {dict(monkey.states)}", dict(monkey.places), sep="\n", flush=True)
    app.clipboard().clear()
    never_reached = sorted(set.intersection(*missed))
    print(f"never reached: {never_reached}")
    print(f"never used: {sorted(set(COMMANDS) - used)}", *dict.fromkeys(map(str, errors)), sep="\n")
    return 1 if errors or (never_reached and steps * len(missed) >= LONG_RUN) else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
