"""What an autosave costs, and a history of 100,000 games beside one of 1,000."""

import os
import random
import shutil
import tempfile
from pathlib import Path
from statistics import median

from bench_start import GAME, compare, start
from measure import app, in_turn, ms, report
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from demine.engine import Game, Rules, cells
from demine.engine.record import new_id
from demine.engine.rules import PRESETS
from demine.storage.history import History
from demine.storage.history.rows import put_game
from demine.ui.app.persistence import Persistence
from demine.ui.saving.analyser import QUIET_MS

FRAME_MS = 1000 / 60
FELT_MS = 100
EXPERT = PRESETS["expert"]


def played(rules, moves, seed=1):
    """Return a game after this many right moves, at places and times like a player's."""
    game, dice = Game(rules, seed=seed), random.Random(seed)
    game.reveal(3, 3)
    for index in dice.sample(range(rules.squares), moves):
        move = game.flag if game.layout.values[index] else game.reveal
        move(*game.layout.grid.square(index), ms=game.ms + dice.randrange(1500))
    return game


def launch(home, game):
    os.environ["DEMINE_HOME"] = str(home)
    persistence = Persistence(game)
    persistence.window.show()
    assert QTest.qWaitForWindowExposed(persistence.window)
    return persistence


def autosave(home, what, game, frames):
    persistence = launch(home, game)
    [took] = in_turn(30, lambda: ms(lambda: (persistence.autosaver.save(), app.processEvents())))
    assert persistence.autosaves[game.record.id].read().position == game.position
    persistence.window.close()
    return report(f"Autosave, {what} / a frame", took, FRAME_MS, at_most=frames)


def fill(home, games):
    """Make a history whose games are all on one table, which is the hardest case."""
    dice = random.Random(0)

    def write(db):
        for seed in range(1000):
            game = played(EXPERT, dice.choice([480, 60, 200]), seed)
            game.reveal(*game.layout.grid.square(game.layout.mine_squares[seed % 99]))
            put_game(db, game, 1_700_000_000_000 + seed * 60_000)
        db.create_function("new_id", 0, new_id)
        names = [row[1] for row in db.execute("PRAGMA table_info(games)")][2:]
        others = [f"{name} + :n" if name in ("ms", "score") else name for name in names]
        copied = ", ".join(others).replace("date", "date + :n * 60000000")
        for copy in range(1, games // 1000):
            db.execute(
                f"INSERT INTO games (id, {', '.join(names)}) "
                f"SELECT new_id(), {copied} FROM games WHERE number <= 1000",
                {"n": copy},
            )
            db.execute(
                "INSERT INTO records SELECT number + ? * 1000, record FROM records "
                "WHERE number <= 1000",
                [copy],
            )

    History(home / "history.sqlite").file.write(write)
    return home


def opening(persistence, page):
    def work():
        persistence.window.commands[page].trigger()
        dialog = persistence.window.findChildren(QDialog)[-1]
        dialog.grab()

    took = ms(work)
    persistence.window.dialogs.close_all()
    QTest.qWait(30)
    return took


def clicks(window):
    """Time the first two clicks of a game, after the analysis has had time to begin."""

    def click(x, y):
        centre = window.view.visualRect(window.board.index(y, x)).center()
        at = window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        point = window.view.viewport().mapTo(window, centre)
        QTest.mousePress(*at, point)
        idle(40)  # No finger is quicker.
        return ms(lambda: (QTest.mouseRelease(*at, point), app.processEvents()))

    window.activateWindow()
    window.controller.start(game := Game(EXPERT, seed=1))
    idle(QUIET_MS + 300)
    first, layout = click(3, 3), game.layout
    covered = (at for at, cell in enumerate(game.position.cells) if cells.is_covered(cell))
    number = next(at for at in covered if layout.clues[at] and not layout.values[at])
    return first, click(*layout.grid.square(number))


def idle(milliseconds):
    """Unlike QTest.qWait, this lets other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def backlog(*homes):
    """One window at a time, so that the analysis in one cannot slow the other."""
    times = {home: [] for home in homes}
    for home in homes * 4:
        persistence = launch(home, Game(EXPERT))
        persistence.analyser.wake()
        times[home] += [clicks(persistence.window) for _ in range(5)][1:]
        persistence.analyser.stop()
        persistence.window.hide()
    full, empty = ([median(one) for one in zip(*times[home], strict=True)] for home in homes)
    return [
        report(f"{what} click, a backlog of 100,000 / none", *pair, at_most=1.2)
        for what, *pair in zip(("First", "Second"), full, empty, strict=True)
    ]


def history(folder):
    homes = [fill(folder / str(games), games) for games in (100_000, 1000)]
    keepers = [launch(home, Game(EXPERT)) for home in homes]
    met = []
    for page in ("leaderboard", "statistics", "history"):
        large, small = in_turn(15, *(lambda k=k, p=page: opening(k, p) for k in keepers))
        report(f"Opening the {page}, 100,000 / 1,000 games", large, small)
        met.append(report(f"Opening the {page}, 100,000 games / felt", large, FELT_MS, at_most=1))
    for persistence in keepers:
        persistence.window.close()
    (folder / "none").mkdir()
    shutil.copy(homes[0] / "demine.ini", folder / "none")
    full, empty = compare(
        *(
            lambda h=home: start(
                GAME.format(arguments=[]), env=os.environ | {"DEMINE_HOME": str(h)}
            )
            for home in (homes[0], folder / "none")
        )
    )
    met += backlog(homes[0], folder / "none")
    return [*met, report("Start, 100,000 games / none", full[0], empty[0], at_most=1.05)]


def run():
    home = os.environ["DEMINE_HOME"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        met = [
            autosave(folder / "a", "Expert", played(EXPERT, 350), 1),
            autosave(folder / "b", "255 x 255", played(Rules(255, 255, 13_400), 20_000), 3),
            *history(folder),
        ]
    os.environ["DEMINE_HOME"] = home
    return met
