"""The drawings of the Classic theme."""

from itertools import combinations, product

import pytest
from colours import contrast
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from demine.ui.board.looks import Look, Shape
from demine.ui.board.tiles import draw_tile
from demine.ui.style.retro import LIT, UNLIT, paint_bevel, paint_segments, segments_width
from demine.ui.style.themes import CLASSIC

PAPER = "#00FF00"
pytestmark = pytest.mark.usefixtures("qapp")


def where(image, colour):
    pixels = product(range(image.width()), range(image.height()))
    return {pixel for pixel in pixels if image.pixelColor(*pixel) == QColor(colour)}


def drawn(paint, *arguments, width=100):
    image = QImage(width, 25, QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER))
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), *arguments)
    return image


def digit(value, side):
    return draw_tile(Look(Shape.OPEN, value), CLASSIC, side, side).toImage()


@pytest.mark.parametrize("side", [16, 18, 20, 25, 32])
def test_a_digit_has_no_blurred_pixel(side):
    for value, ink in enumerate(CLASSIC.digits, 1):
        image = digit(value, side)
        sharp = sum(len(where(image, colour)) for colour in (ink, CLASSIC.open, CLASSIC.grout))
        assert sharp == side * side


def test_the_digits_are_bold_and_unlike_each_other_at_sixteen_pixels():
    inks = [where(digit(value, 16), ink) for value, ink in enumerate(CLASSIC.digits, 1)]
    assert min(map(len, inks)) >= 40
    assert min(len(one ^ other) for one, other in combinations(inks, 2)) >= 10


def test_the_bevel_tells_a_covered_square_from_an_open_one():
    image = draw_tile(Look(Shape.COVERED), CLASSIC, 16, 16).toImage()
    lit, shaded = image.pixelColor(8, 1), image.pixelColor(8, 14)
    assert contrast(lit, shaded) >= 4.5
    assert contrast(shaded, CLASSIC.open) >= 3
    assert contrast(shaded, CLASSIC.covered) >= 3


def test_a_sunken_bevel_is_shaded_above_and_leaves_its_middle():
    image = drawn(paint_bevel, CLASSIC, True)
    assert image.pixelColor(50, 0) == QColor(CLASSIC.shaded_edge)
    assert image.pixelColor(50, 24) == QColor(CLASSIC.lit_edge)
    assert image.pixelColor(50, 12) == QColor(PAPER)


def test_each_sign_of_a_counter_is_its_own():
    lit = [where(drawn(paint_segments, sign, CLASSIC), LIT) for sign in "0123456789-:/ "]
    assert len(set(map(frozenset, lit))) == 14


def test_the_segments_that_are_off_show_faintly():
    assert where(drawn(paint_segments, "1", CLASSIC), UNLIT)
    assert not where(drawn(paint_segments, "8", CLASSIC), UNLIT)
    assert contrast(LIT, UNLIT) >= 4.5


def test_a_counter_has_the_width_that_was_measured_and_can_stand_on_the_right():
    image = drawn(paint_segments, "1:05", CLASSIC, Qt.AlignmentFlag.AlignRight)
    assert max(x for x, _ in where(image, PAPER)) == 99 - segments_width("1:05", 25)


def test_a_counter_ignores_a_separator_of_thousands():
    assert drawn(paint_segments, "1,024", CLASSIC) == drawn(paint_segments, "1024", CLASSIC)
