import os
import subprocess
import sys

import pytest
from boards import classic, squares
from player import RIGHT
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QApplication, QStyleOptionViewItem

from demine.engine import Game, Rules
from demine.ui.board.model import BoardModel


class Painted(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        QApplication.processEvents()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.region += event.region()
        return False


def test_the_model_keeps_qts_rules(qtmodeltester):
    game = classic("*..", "..*")
    model = BoardModel(game)
    model.apply(game.reveal(2, 0))
    qtmodeltester.check(model)
    assert (model.rowCount(), model.columnCount(), model.index(0, 2).data()) == (2, 3, "1")


def test_a_square_tells_its_place_and_state_and_nothing_hidden(qapp):
    game = classic("*..*..", "...*..", "*..*..")
    for move in (game.flag(0, 0), game.flag(1, 0), game.mark(0, 2), game.reveal(5, 0)):
        assert move
    model = BoardModel(game)
    told = [model.index(y, x).data(Qt.ItemDataRole.AccessibleTextRole) for x, y in squares(game)]
    assert told[:6] == [
        "flagged, row 1, column 1",
        "flagged, row 1, column 2",
        "covered, row 1, column 3",
        "covered, row 1, column 4",
        "2, row 1, column 5",
        "empty, row 1, column 6",
    ]
    assert told[12] == "question mark, row 3, column 1"


def test_a_move_repaints_only_the_box_around_what_it_changed(play):
    player = play(classic(*["." * 19 + "*.*."] * 16), room=QSize(1000, 1000))
    player.click((20, 0))
    player.move((0, 0))
    painted = Painted(player.view.viewport())
    player.click((0, 0))
    QApplication.processEvents()
    box = painted.region.boundingRect()
    assert (box.left(), box.width() // 32) == (0, 19)  # Qt adds a pixel, for a grid line.


def test_a_click_repaints_only_its_square(play):
    player = play(Game(Rules(30, 16, 99)))
    player.move((7, 7))
    painted = Painted(player.view.viewport())
    player.click((7, 7), RIGHT)
    QApplication.processEvents()
    assert painted.region.boundingRect() == player.view.rect_of((7, 7))


def test_the_delegate_paints_one_square_as_it_paints_a_block(play):
    player = play(classic("*..", "..*"))
    player.click((2, 0))
    image = QImage(32, 32, QImage.Format.Format_RGB32)
    option = QStyleOptionViewItem()
    option.rect = image.rect()
    with QPainter(image) as painter:
        player.view.itemDelegate().paint(painter, option, player.window.board.index(0, 2))
    assert image == player.picture((2, 0)).convertToFormat(image.format())


AT_A_SCALE = """
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication
from demine.engine import Game, Rules
from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.app.window import MainWindow

app = QApplication([])
window = MainWindow(Settings(Preferences(square_size=25)), Game(Rules(9, 5, 10)))
window.show()
app.processEvents()
view, ratio = window.view, window.devicePixelRatioF()
for square in [(2, 2), (5, 2), (6, 2)]:  # Partial repaints must leave no trace.
    view.viewport().repaint(view.rect_of(square))
image = window.backingStore().paintDevice()
corner = view.viewport().mapTo(window, view.rect_of((0, 2)).topLeft())
y = round((corner.y() + 12) * ratio)
runs = []
for x in range(round(corner.x() * ratio), round((corner.x() + 9 * 25) * ratio)):
    colour = image.pixelColor(x, y).name()
    assert colour in ("#6484bc", "#ffffff"), f"blurred: {colour}"
    if not runs or runs[-1][0] != colour:
        runs.append((colour, []))
    runs[-1][1].append(x)
tiles = [xs for colour, xs in runs if colour == "#6484bc"]
assert len(tiles) == 9 and max(map(len, tiles)) - min(map(len, tiles)) <= 1
assert len({len(xs) for colour, xs in runs[1:-1] if colour == "#ffffff"}) == 1, "uneven gaps"
for column, xs in enumerate(tiles):
    for x in (xs[1], xs[-1]):
        assert view.square_at(QPointF(x / ratio - corner.x(), 60)) == (column, 2)
window.close()
print("sharp")
"""


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_tiles_are_sharp_and_seamless_and_under_the_pointer_at_any_scale(scale):
    environment = {**os.environ, "QT_SCALE_FACTOR": scale}
    done = subprocess.run(
        [sys.executable, "-c", AT_A_SCALE], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "sharp\n"), done.stderr
