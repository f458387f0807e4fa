"""Memory over 2,000 games in one window, with trips to every mode and dialog between them."""

import gc
import os
import sys
from collections import Counter
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1]))  # for the tests' helpers

from measure import app, report
from pace import RealPace
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from trips import TRIPS, Traveller, every_place

from demine.engine import Game
from demine.engine.gestures import Intent, Request
from demine.engine.rules import PRESETS
from demine.ui.app.persistence import Persistence
from demine.ui.session.worker import Worker

GAMES = 2000
WARM_UP = 500  # games, in which every cache fills


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def settle():
    app.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def rest(window, ms):
    pace = RealPace()
    pace.rest(window, ms)
    while any(worker.busy for worker in window.findChildren(Worker)):
        pace.finish_jobs()
        settle()
    settle()


def play(window, game, win):
    window.controller.start(game)
    window.controller.request(Request(Intent.REVEAL, (3, 3)))
    window.commands["hint"].trigger()
    values = game.layout.values
    order = sorted(range(len(values)), key=lambda at: bool(values[at]) if win else at)
    for at in order:
        if game.position.clue(*(square := game.layout.grid.square(at))) is None:
            window.controller.request(Request(Intent.REVEAL, square))
    settle()


def run():
    if sys.platform != "linux":
        print("The soak reads its memory from /proc, so it runs on Linux only.")
        return []
    window = Persistence(None, welcomed=True).window
    window.show()
    boards = cycle(PRESETS[name] for name in ("beginner", "medium", "expert", "half-deck", "easy"))
    home, visits = Path(os.environ["DEMINE_HOME"]), Counter()
    traveller = Traveller(window, home, Random(1), partial(rest, window), visits)
    trips, languages = cycle([*TRIPS, "open"]), cycle(("en", "de", "ar"))
    themes, samples = cycle(("light", "dark", "contrast", "classic")), []
    for number in range(1, GAMES + 1):
        play(window, Game(next(boards), seed=number), win=not number % 3)
        if not number % 7:
            traveller.travel("watch to-end previous-move figures")
        if not number % 4:
            traveller.travel(next(trips))
            traveller.leave()
        if not number % 25:
            window.settings.change(language=next(languages), theme=next(themes))
        settle()
        if number in (WARM_UP, GAMES) or not number % 250:
            gc.collect()
            samples.append((number, megabytes(), len(window.findChildren(QObject))))
    window.close()
    print(", ".join(f"{n} games: {size:.1f} MB, {count} QObjects" for n, size, count in samples))
    warm = next(size for number, size, _ in samples if number == WARM_UP)
    missed = sorted(every_place() - set(visits))
    print(f"Places never visited: {missed} ({'MISSED' if missed else 'met'})")
    what = f"Memory after {GAMES} games / {WARM_UP}"
    return [not missed, report(what, samples[-1][1], warm, "MB", at_most=1.03)]
