"""Kill the real game at random moments of play, and check that nothing is lost.

    python3 packaging/run.py kill [KILLS [WINDOWS]]

Each window is a process that plays by itself, and tells of each move that it has made.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from threading import Event, Thread

from patience import FOR_A_PROGRAM

MOST_LOST_MS = 1000
RESULTS = ("won", "lost")
# On a busy machine, one window can keep another from a file that they share for longer than that
# one waits. It then says so and tries again later, and `check` still finds any game that is lost.
KEPT_WAITING = re.compile(r"(history\.sqlite|demine\.ini) is in use|demine\.ini cannot be written")


def play(seed):
    """Be one window: start as the command line does, and play until killed."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    import demine
    from demine.engine import cells
    from demine.engine.gestures import Intent, Request
    from demine.ui.app.window import MainWindow

    app, dice = QApplication([]), random.Random(seed)
    care = dice.choice([0.9, 1])  # Short games try the history, and long ones the autosave.
    timer = QTimer(interval=2 if care < 1 else 40)

    def tell(controller, event):
        game = controller.game
        state = [game.record.id, len(game.record.log), game.status, controller.clock.read()]
        os.write(1, json.dumps([event, time.time(), controller.paused, *state]).encode() + b"\n")

    def move():
        [window] = [w for w in app.topLevelWidgets() if isinstance(w, MainWindow)]
        controller, game = window.controller, window.controller.game
        if not timer.property("begun"):
            timer.setProperty("begun", True)
            tell(controller, "start")
            if not controller.in_view:  # The first start opens on the choice of a game.
                controller.new_game()
            controller.resume()
        elif controller.paused:  # The clock takes a long stall for the machine's sleep.
            controller.resume()
        elif game.status.over or dice.random() > (1 + 9 * care) / 10:
            tell(controller, "leave")
            controller.new_game()
            tell(controller, "left")
        else:
            index = dice.choice(
                [i for i, c in enumerate(game.position.cells) if cells.can_reveal(c)]
            )
            flag = game.layout and game.layout.values[index] and dice.random() < care
            intent = Intent.CYCLE if flag else Intent.REVEAL
            controller.request(Request(intent, game.position.grid.square(index)))
            tell(controller, "move")

    timer.timeout.connect(move)
    timer.start()
    demine.run([])


class Window:
    def __init__(self, home, seed, until_a_result):
        environment = {**os.environ, "DEMINE_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
        self.process = subprocess.Popen(
            [sys.executable, __file__, "play", str(seed)],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.told, self.errors, self.under_way = [], [], Event()
        # Both pipes are read from the start, since a full one would stop the game.
        self.readers = [
            Thread(target=self.listen, args=[until_a_result]),
            Thread(target=self.errors.extend, args=[self.process.stderr]),
        ]
        for reader in self.readers:
            reader.start()

    def listen(self, until_a_result):
        """It is under way with its first line, or once it has finished a game."""
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                self.told.append(json.loads(line))
                if not until_a_result or self.told[-1][5] in RESULTS:
                    self.under_way.set()
        self.under_way.set()

    def kill(self):
        self.had_ended = self.process.poll() is not None
        self.process.kill()
        self.died = time.time()
        for reader in self.readers:
            reader.join()
        self.process.communicate()

    def check_its_errors(self, alone):
        errors = b"".join(self.errors).decode(errors="replace")
        assert not self.had_ended, errors
        assert "Traceback" not in errors, errors
        for line in errors.splitlines():
            assert "demine:" not in line or (not alone and KEPT_WAITING.search(line)), errors


def kept_games(home):
    """Return every game in the history or in an autosave, by its id, as far as it has come."""
    from demine.formats import native
    from demine.storage.history import History
    from demine.ui.saving.autosave_file import VERSIONS
    from demine.ui.settings.ini import IniFile

    history = History(home / "history.sqlite")
    ids = [entry.id for entry in history.all_entries()]
    assert len(ids) == len(set(ids)), "a game is counted twice"
    files = [IniFile(path, VERSIONS) for path in home.glob("autosave/*.ini")]
    saved = [native.from_data(file.read()["game"]) for file in files]
    return history, set(ids), {game.record.id: game for game in saved}


def check(home, died, told):
    """Check what one killed window told against what is on disk. Return its finished games."""
    history, stored, saved = kept_games(home)
    finished = {}
    for (event, when, _, id_, entries, status, ms), after in zip(
        told, [*told[1:], None], strict=True
    ):
        over = status in RESULTS
        gone = event == "leave" and after is not None
        if not (over or gone or (died - when) * 1000 > MOST_LOST_MS):
            continue
        if entries < 2 and not over:
            continue  # It may have become a mere restart.
        game = saved.get(id_) or (history.game(id_) if id_ in stored else None)
        assert game, f"{id_} is lost"
        assert len(game.record.log) >= entries, f"{id_} has lost moves"
        assert max(game.record.clock_ms, game.ms) >= ms, f"{id_} has lost time"
        if over:
            assert game.status == status, f"{id_} has lost its result"
            finished[id_] = status
    return finished


def torture(home, kills, windows=1, longest=2.0, seed=0):
    """Return how many games were finished, and how many restarts resumed a game."""
    dice, finished, resumed = random.Random(seed), {}, 0
    for turn in range(0, kills, windows):
        _, _, waiting = kept_games(home)
        # The first turn waits for a result, so that even a slow machine has one to lose.
        running = [Window(home, seed + turn + at, until_a_result=not turn) for at in range(windows)]
        under_way = all(window.under_way.wait(FOR_A_PROGRAM) for window in running)
        time.sleep(dice.uniform(0, longest))  # This is the random moment, not a wait.
        for window in running:
            window.kill()
        for window in running:
            window.check_its_errors(alone=windows == 1)
        assert under_way, "a window hangs"
        starts = [window.told[0] for window in running]
        assert len({start[3] for start in starts}) == windows, "two windows share a game"
        again = [start for start in starts if start[3] in waiting]
        assert again or not waiting, "no game was resumed"
        assert all(paused == (status == "playing") for _, _, paused, _, _, status, _ in again)
        resumed += len(again)
        for window in running:
            finished |= check(home, window.died, window.told)
    history, _, saved = kept_games(home)
    outcomes = {entry.id: entry.outcome for entry in history.all_entries()}
    outcomes |= {id_: game.status for id_, game in saved.items()}
    assert finished.items() <= outcomes.items(), "a result is missing"
    return len(finished), resumed


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        play(int(sys.argv[2]))
    else:
        numbers = [int(argument) for argument in sys.argv[1:]] or [200]
        with tempfile.TemporaryDirectory() as folder:
            games, resumes = torture(Path(folder), *numbers)
        print(
            f"{numbers[0]} kills, {resumes} resumed, {games} finished games, none lost or doubled"
        )
