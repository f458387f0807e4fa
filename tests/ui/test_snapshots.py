"""The board in its canonical states, against the pictures in tests/snapshots/.

Each text is drawn as a bar in its colour, so that a different font changes nothing. After a
change that is meant, run with DEMINE_NEW_SNAPSHOTS=1 and look at the pictures.
"""

import os
from pathlib import Path

import pytest
from boards import blackjack, classic
from player import MIDDLE, OFF, RIGHT, texts
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from scenes import side_by_side
from scenes_proofview import TWO_NUMBERS, opened

from demine.ui.board import groups, tiles
from demine.ui.style.themes import THEMES

FOLDER = Path(__file__).parents[1] / "snapshots"
FIELD = ("...*.", "...**", "...*.", "....*")


def bar(tile, text, box, colour, size):
    width = min(0.9 * box.width(), 9 * tile.unit * len(text))
    mark = QRectF(0, 0, width, (2 + sum(map(ord, text)) % 10) * tile.unit)
    mark.moveCenter(box.center())
    tile.plate(mark, colour)


def states(player):
    player.controller.start(classic(*FIELD, lives=1))
    yield ["5", "Mines", "15", "Squares left", "2", "Lives"], "calm"
    player.click((0, 0))
    yield ["5", "Mines", "3", "Squares left", "2", "Lives"], "calm"
    player.controller.pause()
    yield ["5", "Mines", "3", "Squares left", "2", "Lives"], "asleep"
    player.controller.resume()
    for square in [(3, 0), (3, 3)]:
        player.click(square, RIGHT)
    for square in [(3, 1), (3, 2)]:
        player.click(square)
    yield ["2", "Mines", "3", "Squares left", "0", "Lives"], "lost"
    player.controller.start(classic(*FIELD))
    player.clear_the_board()
    yield ["0", "Mines", "0", "Squares left"], "won"
    player.controller.start(blackjack("...7.", "...T1", "...T.", "....2"))
    player.click((0, 0))
    for square in [(4, 1), (4, 3)]:
        player.drag_to_value(square, "1")
    for square in [(3, 0), (3, 1), (4, 1), (4, 0)]:
        player.click(square, MIDDLE)
    yield ["1", "Cards", "2", "Squares left", "17/21", "Points"], "worried"


@pytest.mark.parametrize("theme", THEMES)
def test_the_board_looks_as_it_did(play, monkeypatch, theme):
    monkeypatch.setattr(tiles._Tile, "text", bar)
    player, boards = play(classic(*FIELD), theme=theme), []
    for figures, mood in states(player):
        player.move(OFF)
        header = player.window.header
        assert (texts(header)[:-2], header.face.mood) == (figures, mood)
        boards.append(player.view.viewport().grab().toImage())
    compare(side_by_side(boards, width=3 * 168), FOLDER / f"{theme}.png")


@pytest.mark.parametrize("theme", THEMES)
def test_a_proof_looks_as_it_did(play, monkeypatch, theme):
    monkeypatch.setattr(tiles._Tile, "text", bar)
    monkeypatch.setattr(groups, "labels_of", lambda *_: [])  # Their size depends on the font.
    player, boards = play(theme=theme), []
    player.controller.start(opened(*TWO_NUMBERS))
    for _ in range(4):
        player.keys("I")
        boards.append(player.view.viewport().grab().toImage())
    compare(side_by_side(boards, width=2 * 232), FOLDER / f"proof-{theme}.png")


def compare(sheet, file):
    if os.environ.get("DEMINE_NEW_SNAPSHOTS"):
        sheet.save(str(file))
    pinned = QImage(str(file)).convertToFormat(sheet.format())
    assert pinned.size() == sheet.size()
    # Releases of Qt smooth an edge a little differently.
    off = sum(abs(a - b) > 24 for a, b in zip(sheet.constBits(), pinned.constBits(), strict=True))
    assert off < 60
