"""Each page of Scores, read and drawn, on 100,000 analysed games of one board."""

import os
import tempfile
from pathlib import Path

from bench_queries import EXPERT, FELT_MS, NAMES, fill, least_ms
from bench_storage import launch
from measure import report
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from demine.engine import Game
from demine.storage.history import History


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

        def refiltered(dialog, flags):
            dialog.filters.flags.chosen.emit(flags)
            dialog.grab()

        for page in ("leaderboard", "statistics", "history"):
            took = {"opening": least_ms(lambda page=page: opened(page).close())}
            dialog = opened(page)
            took["no flags"] = least_ms(refiltered, dialog, False)
            took["no filter"] = least_ms(refiltered, dialog, None)
            for what, ms in took.items():
                met.append(report(f"The {page}, {what} / felt", ms, FELT_MS, at_most=1))
            window.dialogs.close_all()
            QTest.qWait(30)
        window.close()
    os.environ["DEMINE_HOME"] = home
    return met
