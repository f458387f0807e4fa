"""Timing and reporting, for all benchmarks."""

import time
from statistics import median

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from demine.ui.app.window import MainWindow
from demine.ui.settings.preferences import Preferences, Settings

app = QApplication.instance() or QApplication([])


def ms(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def take_turns(rounds, *trials):
    """Run trials that each return a figure, taking turns, and return all the figures of each."""
    figures = [[trial() for trial in trials] for _ in range(rounds + 1)][1:]  # The first warms up.
    return list(zip(*figures, strict=True))


def in_turn(rounds, *trials):
    """Run trials that each return a figure, taking turns, and return the median of each."""
    return [median(figures) for figures in take_turns(rounds, *trials)]


def report(what, ours, theirs, unit="ms", *, at_most=None, at_least=None):
    """Print a ratio beside its goal, and return whether it is met."""
    ratio = ours / theirs
    met = (at_most is None or ratio <= at_most) and (at_least is None or ratio >= at_least)
    goal = f"at most {at_most}" if at_most else f"at least {at_least}" if at_least else ""
    verdict = f"({goal}: {'met' if met else 'MISSED'})" if goal else ""
    print(f"{what}: {ours:.4g} / {theirs:.4g} {unit} = {ratio:.2f} {verdict}")
    return met


def open_window(game, **preferences):
    settings = Settings(Preferences(welcomed=True, **preferences))
    window = MainWindow(settings, game, room=QSize(1400, 900))
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    QTest.qWait(200)
    return window
