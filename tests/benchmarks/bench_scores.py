"""Each page of Scores, read and drawn, on 100,000 analysed games of one board."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

from bench_queries import EXPERT, FELT_MS, NAMES, fill
from bench_storage import launch
from measure import report
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from demine.engine import Game
from demine.storage.history import History
from demine.ui.scores.games import SHOWN


def run():
    home, met = os.environ["DEMINE_HOME"], []
    with tempfile.TemporaryDirectory() as folder:
        fill(History(Path(folder, "history.sqlite")))
        persistence = launch(folder, Game(EXPERT))
        window = persistence.window
        window.settings.change(my_names=tuple(NAMES))
        persistence.analyser.stop()
        persistence.queue.finish()

        def opened(page):
            window.commands[page].trigger()
            dialog = window.findChildren(QDialog)[-1]
            dialog.grab()
            return dialog

        def after(dialog, signal, *values):
            signal.emit(*values)
            dialog.grab()
            return dialog

        def measure(what, act, then=lambda dialog: None):
            """Report how long the window is held up, and the work until the page is whole."""
            times = []
            for _ in range(2):
                own, whole = time.thread_time(), time.process_time()
                dialog = act()
                first = time.thread_time() - own
                if dialog.reading.worker.busy:
                    own = time.thread_time()
                    dialog.reading.worker.finish()
                    dialog.grab()
                    first = max(first, time.thread_time() - own)
                times.append((first * 1000, (time.process_time() - whole) * 1000))
                then(dialog)
            held, filled = map(min, zip(*times, strict=True))
            met.append(report(f"{what}, window held / felt", held, FELT_MS, at_most=1))
            met.append(report(f"{what}, all filled in / felt", filled, FELT_MS, at_most=1))

        for page in ("leaderboard", "statistics", "history"):
            measure(f"The {page}, opening", partial(opened, page), QDialog.close)
            dialog = opened(page)
            dialog.reading.worker.finish()
            for what, flags in (("no flags", False), ("no filter", None)):
                refilter = partial(after, dialog, dialog.filters.flags.chosen, flags)
                measure(f"The {page}, {what}", refilter)
            if page == "history":
                signal = dialog.page.view.horizontalHeader().sortIndicatorChanged
                for order in ("time", "speed", "loss"):
                    by = SHOWN.index(order), Qt.SortOrder.AscendingOrder
                    measure(f"The {page}, by {order}", partial(after, dialog, signal, *by))
            window.dialogs.close_all()
            QTest.qWait(30)
        window.close()
    os.environ["DEMINE_HOME"] = home
    return met
