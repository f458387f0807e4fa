"""One window for `kill.py`: it starts as the command line does, and plays until it is killed.

    python3 victim.py SEED [AIM]

It prints a line of JSON for each move, and for each thing that it takes to be safely stored. With
an aim, it keeps writing that file, and dies at a random moment inside one of those writes.
"""

import json
import os
import random
import signal
import sys
import threading
import time
import traceback
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from pkgutil import resolve_name

from demine.engine import Game, Logic, Rules, cells
from demine.engine.gestures import Intent, Request

STRUCK = -signal.SIGALRM if hasattr(signal, "setitimer") else 77  # its exit status after an aim
MOST_MISSES = 10  # A write can end before its moment comes.
IMPORTED = 4  # games in each import
SMALL = Rules(9, 9, 10)
BOARDS = [
    Rules(16, 16, 40),
    Rules(16, 16, 40, fair=True),
    Rules(16, 16, 40, no_guess=True, logic=Logic.PATTERNS),
    Rules(9, 9, 10, auto_flag=True, opening=False),
]


def _in(name):
    """Return a test of whether an object, such as an IniFile, is for a path with this part."""
    return lambda owner, *_: name in owner.path.parts


# For each aim: the function that writes, and the errand that keeps calling it. A third item tells
# its calls from those for other files.
AIMS = {
    "autosave": ("ui.settings.ini:IniFile.write", "finish_games", _in("autosave")),
    "history": ("storage.history:History.store", "finish_games"),
    "analysis": ("storage.history.file:HistoryFile.write_derived", "wait_for_analysis"),
    "backup": ("storage.history.backups:Backups.add", "back_up"),
    "import": ("storage.history:History.add_imported", "import_and_take_back"),
    "take back": ("storage.history:History.take_back", "import_and_take_back"),
    "days": ("ui.settings.ini:IniFile.write", "play_days", _in("days.ini")),
    "progress": ("storage.progress_file:ProgressFile.write", "take_lessons"),
    "progress backup": ("storage.progress_file:ProgressFile._back_up", "take_lessons"),
    "wins": ("ui.archive.wins:_write", "save_wins"),
    "slot": ("storage.slot:save", "quick_save"),
    "preferences": ("ui.settings.ini:IniFile.write", "change_the_name", _in("demine.ini")),
}


def tell(*items):
    os.write(1, json.dumps(items).encode() + b"\n")


def time_played(controller):
    """Return the time that the game is sure to keep.

    Under fair rules the clock runs on while a click is judged. If that click ends the game, the
    clock goes back to it.
    """
    return controller.waiting[0][1] if controller.waiting else controller.clock.read()


def die_in(seconds):
    """Set a timer that ends the process with no cleaning up. Return what calls it off."""
    if hasattr(signal, "setitimer"):  # The system does it, so it can strike inside Qt or SQLite.
        signal.setitimer(signal.ITIMER_REAL, seconds + 1e-6)
        return lambda: signal.setitimer(signal.ITIMER_REAL, 0)
    timer = threading.Timer(seconds, os._exit, [STRUCK])
    timer.start()
    return timer.cancel


def lie_in_wait(target, dice, applies=lambda *_: True):
    """Let a few calls of this function pass, and then die in one."""
    module, _, path = f"demine.{target}".partition(":")
    holder, _, name = path.rpartition(".")
    owner = resolve_name(f"{module}:{holder}")
    write, calls, took = getattr(owner, name), count(-dice.randrange(4)), 0.005

    def write_and_die(*arguments, **options):
        nonlocal took
        if not applies(*arguments) or (misses := next(calls)) < 0:
            return write(*arguments, **options)
        tell("writing", True)
        began, call_off = time.perf_counter(), die_in(dice.uniform(0, took))
        try:
            return write(*arguments, **options)
        finally:
            call_off()
            took = time.perf_counter() - began
            tell("writing", False)
            if misses == MOST_MISSES:
                die_in(0)

    setattr(owner, name, write_and_die)


class Victim:
    """Its errands are generators, which go on from a `yield` once no background work is left."""

    def __init__(self, window, dice):
        from demine.ui.app.persistence import Persistence

        self.window, self.controller, self.dice = window, window.controller, dice
        self.stores, self.home = window.findChild(Persistence), Path(os.environ["DEMINE_HOME"])

    def tell_of_the_game(self, event):
        controller, game = self.controller, self.controller.game
        state = game.record.id, len(game.record.log), game.status, time_played(controller)
        tell("game", event, time.time(), controller.paused, *state)

    def vouch(self, *fact):
        """Say that something is stored, unless the window shows its sign for what is not."""
        if not self.stores.status.unsaved:
            tell("stored", *fact)

    def begin(self):
        self.tell_of_the_game("start")
        if not self.controller.in_view:  # The first start opens on the choice of a game.
            self.controller.new_game()
        self.controller.resume()

    def start(self, rules):
        self.tell_of_the_game("leave")
        self.controller.start(Game(rules))
        self.tell_of_the_game("left")

    def move(self, square, intent=Intent.REVEAL):
        self.controller.resume()  # The clock takes a long stall for the machine's sleep.
        self.controller.request(Request(intent, square))
        self.tell_of_the_game("move")

    def play_a_move(self, care):
        game, dice = self.controller.game, self.dice
        if game.status.over or dice.random() > (1 + 9 * care) / 10:
            self.start(dice.choice(BOARDS))
        else:
            index = dice.choice(_covered(game))
            flag = game.layout and game.layout.values[index] and dice.random() < care
            self.move(game.position.grid.square(index), Intent.CYCLE if flag else Intent.REVEAL)

    def finish(self, win):
        game = self.controller.game
        if not game.begun:
            self.move(game.record.start or (4, 4))
        while not game.status.over:
            index = next(at for at in _covered(game) if game.layout.values[at] != win)
            self.move(game.position.grid.square(index))

    def finish_games(self):
        self.start(SMALL)
        self.finish(win=self.dice.random() < 0.5)
        yield

    def wait_for_analysis(self):
        from demine.storage.history import History

        yield from self.finish_games()
        progressed, id_ = [], self.controller.game.record.id
        self.stores.analyser.progressed.connect(lambda: progressed.append(True))
        # Another window may get there first, and then this one has nothing to tell of.
        deadline = time.monotonic() + 2
        while not progressed and time.monotonic() < deadline:
            yield
        entries = History(self.home / "history.sqlite").all_entries()
        if any(entry.id == id_ and entry.is_reviewed for entry in entries):
            self.vouch("analysis", id_)

    def back_up(self):
        yield from self.finish_games()
        self.stores.queue.try_once(lambda history: history.back_up())
        yield

    def import_and_take_back(self):
        from boards import lost_in_two_moves

        from demine.formats import write

        folder = self.home / "to import" / f"{self.dice.getrandbits(64):x}"
        folder.mkdir(parents=True)
        for number in range(IMPORTED):
            game = lost_in_two_moves(self.dice.getrandbits(60))
            write(game.record, folder / f"{number}.demine")
        self.stores.importer.start([folder])
        importing = self.stores.importer.current
        yield
        if importing.added == IMPORTED:
            tell("stored", "import", folder.name, [IMPORTED])
        if self.dice.random() < 0.7:
            tell("stored", "import", folder.name, [0, importing.added])  # all or nothing
            self.stores.queue.try_once(
                lambda history: history.take_back(importing.id).discard(),
                lambda _: tell("stored", "import", folder.name, [0]),
            )
            yield

    def play_days(self):
        monday = date(2026, 1, 5) + timedelta(weeks=self.dice.randrange(5000))  # the small board
        self.stores.daily.play(monday)
        yield
        self.finish(win=self.dice.random() < 0.5)
        if (day := self.stores.daily.file.days[monday]).first_try.over:
            self.vouch("day", monday.isoformat(), [day.game, day.first_try])

    def take_lessons(self):
        from learner import right_move

        from demine.trainer.course import LESSONS

        learn, lesson = self.window.learn, self.dice.choice(LESSONS[:4])
        coach = learn.coach
        coach.start_lesson(lesson)
        yield
        coach.example.finished.emit()
        yield
        while self.window.modes.current is coach.puzzle:
            square, flag = right_move(coach.puzzle.puzzle)
            coach.puzzle.request(Request(Intent.CYCLE if flag else Intent.REVEAL, square))
            answer = learn.stored.progress.skill(lesson).recent[-1]
            yield
            self.vouch("answer", str(answer))
            coach.puzzle.finished.emit()
            yield
        self.vouch("lesson", lesson)

    def save_wins(self):
        self.window.settings.change(save_wins=True, wins_folder=str(self.home / "wins"))
        self.start(SMALL)
        self.finish(win=True)
        yield
        self.vouch("win", self.controller.game.layout.values.hex())
        self.window.settings.change(save_wins=False)

    def quick_save(self):
        self.start(BOARDS[1])
        self.move((4, 4))
        yield
        self.window.commands["save"].trigger()
        self.vouch("slot", "")

    def change_the_name(self):
        self.window.settings.change(player=f"Player {self.dice.random()}")
        self.vouch("name", "")
        yield


def _covered(game):
    return [index for index, cell in enumerate(game.position.cells) if cells.can_reveal(cell)]


def main(seed, aim=None):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    import demine
    from demine.ui.app.window import MainWindow
    from demine.ui.session.worker import Worker

    app, dice = QApplication([]), random.Random(seed)
    care = dice.choice([0.9, 1])  # Short games try the history, and long ones the autosave.

    def steps():
        [window] = [w for w in app.topLevelWidgets() if isinstance(w, MainWindow)]
        victim = Victim(window, dice)
        victim.begin()
        while not aim:
            yield
            victim.play_a_move(care)
        target, errand, *applies = AIMS[aim]
        lie_in_wait(target, random.Random(seed), *applies)
        while True:
            for _ in getattr(victim, errand)():
                yield
                while any(worker.busy for worker in window.findChildren(Worker)):
                    yield

    def step():
        try:
            next(life)
        except Exception:  # The game would show a message, and wait for ever.
            traceback.print_exc()
            os._exit(1)

    life, timer = steps(), QTimer(interval=5 if aim else 2 if care < 1 else 40)
    timer.timeout.connect(step)
    timer.start()
    demine.run([])


if __name__ == "__main__":
    main(*sys.argv[1:])
