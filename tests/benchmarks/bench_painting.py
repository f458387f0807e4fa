"""A full repaint, a one-square move, and the largest flood."""

from itertools import count
from statistics import median

from measure import app, in_turn, ms, open_window, report
from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from demine.engine import Game, Layout, Rules
from demine.engine.rules import PRESETS
from demine.ui.style import fonts
from demine.ui.style.themes import LIGHT

FELT_MS = 100  # Below this, an answer feels immediate.


class PlainModel(QAbstractTableModel):
    """The same picture as near as Qt's own delegate can paint it: bold digits on colours."""

    def __init__(self, rows):
        super().__init__()
        self.rows = rows
        self.font = fonts.sized(20, QFont.Weight.Bold)

    def rowCount(self, parent=None):
        return len(self.rows)

    def columnCount(self, parent=None):
        return len(self.rows[0])

    def data(self, index, role):
        square = self.rows[index.row()][index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return square.strip(".0")
        if role == Qt.ItemDataRole.BackgroundRole:
            return QColor(LIGHT.covered if square in ".F" else LIGHT.open)
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(LIGHT.digits[int(square) - 1] if square.isdigit() else LIGHT.flag)
        if role == Qt.ItemDataRole.FontRole:
            return self.font
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        return None


def half_played(rules):
    game = Game(rules, seed=1)
    game.reveal(3, 3)
    for index in range(rules.squares // 2):
        move = game.flag if game.layout.values[index] else game.reveal
        move(*game.layout.grid.square(index))
    return game


class PerCellDelegate(QStyledItemDelegate):
    """Where a Python program starts from: Qt calls it for each square, and it calls Qt."""

    def paint(self, painter, option, index):
        super().paint(painter, option, index)


def repaint():
    game = half_played(PRESETS["expert"])
    window = open_window(game)
    plain = QTableView()
    plain.setModel(PlainModel(game.position.rows()))
    for header in (plain.horizontalHeader(), plain.verticalHeader()):
        header.hide()
        header.setDefaultSectionSize(32)
    plain.resize(window.view.width() + 4, window.view.height() + 4)
    plain.show()
    assert QTest.qWaitForWindowExposed(plain)
    per_cell, built_in = PerCellDelegate(), QStyledItemDelegate()

    def trial(view, delegate):
        view.setItemDelegate(delegate)
        app.processEvents()
        return median(ms(view.viewport().repaint) for _ in range(9))

    python, native, ours = in_turn(
        15,
        lambda: trial(plain, per_cell),
        lambda: trial(plain, built_in),
        lambda: trial(window.view, window.view.delegate),
    )
    plain.close()
    window.close()
    met = report("Expert repaint, per-cell delegate / ours", python, ours, at_least=20)
    report("Expert repaint, Qt's delegate with no Python subclass / ours", native, ours)
    return met


def one_square_moves(window):
    """Return a trial that times one click on a number, from the event to the painted square."""
    game, view = window.controller.game, window.view
    layout = game.layout
    numbers = [
        square
        for index in range(game.rules.squares)
        if layout.clues[index] and not layout.values[index]
        if game.position.clue(*(square := layout.grid.square(index))) is None
        if view.viewport().rect().contains(view.rect_of(square))
    ]
    turns = count()

    def trial():
        point = view.viewport().mapTo(window, view.rect_of(numbers[next(turns)]).center())
        event = window.windowHandle(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QTest.mousePress(*event, point)
        app.processEvents()
        opened = game.position.opened
        took = ms(lambda: (QTest.mouseRelease(*event, point), app.processEvents()))
        assert game.position.opened == opened + 1
        return took

    return trial


def move():
    figures = []
    for rules in [Rules(255, 255, 13_400), PRESETS["expert"]] * 3:
        game = Game(rules, seed=1)
        game.reveal(0, 0)
        window = open_window(game)
        figures += in_turn(100, one_square_moves(window))
        window.close()
    huge, expert = sorted(figures[::2])[1], sorted(figures[1::2])[1]
    return report("One-square move, 255 x 255 / Expert", huge, expert, at_most=2)


def one_mine(side):
    return Game(Rules(side, side, 1), layout=Layout(side, side, bytes(side * side - 1) + b"\1"))


def flood():
    def per_square(side):
        game = one_mine(side)
        return ms(lambda: game.reveal(0, 0)) * 1e6 / side**2

    large, small = in_turn(15, lambda: per_square(255), lambda: per_square(80))
    return report("Flood per square, 255 x 255 / 80 x 80", large, small, "ns", at_most=1.5)


def flood_on_screen():
    window = open_window(one_mine(255))

    def trial():
        window.controller.start(one_mine(255))
        app.processEvents()
        took = ms(lambda: (window.commands["reveal"].trigger(), app.processEvents()))
        assert window.controller.game.status == "won"
        return took

    [took] = in_turn(15, trial)
    window.close()
    return report("All of 255 x 255, key to painted win / felt", took, FELT_MS, at_most=1)


def run():
    return [repaint(), move(), flood(), flood_on_screen()]
