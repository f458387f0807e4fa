from itertools import combinations

import pytest
from colours import EYES, closest, contrast
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QApplication

from demine.ui.board.looks import Advice, Look, Shape
from demine.ui.board.tiles import draw_tile
from demine.ui.style.appearance import palette_of
from demine.ui.style.themes import CONTRAST, DARK, LIGHT, THEMES

themes = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)


@themes
@pytest.mark.parametrize("eyes", EYES)
def test_digits_stay_distinct_under_colour_blindness(theme, eyes):
    assert closest(theme.digits, eyes) >= 18


def test_high_contrast_is_seven_to_one():
    inks = [*CONTRAST.digits, CONTRAST.covered, CONTRAST.text, CONTRAST.caption, CONTRAST.accent]
    assert min(contrast(ink, CONTRAST.open) for ink in inks) >= 7


@themes
def test_a_dimmed_number_can_still_be_read_and_is_fainter_than_any_other(theme):
    dimmed = contrast(theme.dimmed, theme.open)
    assert dimmed >= (4.5 if theme is CONTRAST else 3)
    assert dimmed < 0.75 * min(contrast(digit, theme.open) for digit in theme.digits)


@pytest.mark.parametrize("theme", [LIGHT, DARK, CONTRAST])  # test_retro.py has Classic's bevel.
def test_covered_and_open_squares_contrast_as_drawn(qapp, theme):
    tiles = (draw_tile(Look(shape), theme, 32, 32) for shape in (Shape.COVERED, Shape.OPEN))
    assert contrast(*(tile.toImage().pixelColor(16, 16) for tile in tiles)) >= 3


@themes
def test_every_digit_and_text_contrasts_with_its_ground(theme):
    pairs = [(digit, ground) for digit in theme.digits for ground in (theme.open, theme.good_open)]
    for ink in (theme.text, theme.caption, theme.accent, theme.bad):
        pairs += [(ink, theme.window), (ink, theme.panel)]
    pairs += [(ink, theme.card) for ink in (theme.card_ink, theme.fatal, theme.confirmed)]
    pairs += [(theme.card_ink, theme.banner)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@themes
def test_what_stands_on_a_covered_square_contrasts_with_it(theme):
    assert min(contrast(ink, theme.covered) for ink in (theme.pole, theme.mine)) >= 3


def outline(look, theme):
    """Return where a tile has edges, which is all that is left of it without its colours."""
    image = (
        draw_tile(look, theme, 48, 48).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    )
    grey = bytes(image.constBits())
    inside = (at for at in range(47 * 48) if at % 48 < 47)
    return {
        at for at in inside if max(abs(grey[at] - grey[at + 1]), abs(grey[at] - grey[at + 48])) > 24
    }


CLASSIC = [Shape.COVERED, Shape.START, Shape.MARKED, Shape.FLAG, Shape.OPEN, Shape.HIT]
CLASSIC += [Shape.FATAL, Shape.FALSE_FLAG]
CARDS = [*CLASSIC, Shape.GUESSED, Shape.CONFIRMED, Shape.MINE, Shape.FATAL_FLAG]


@themes
@pytest.mark.parametrize(
    "looks",
    [
        [Look(shape, 1) for shape in [*CLASSIC, Shape.MINE]],
        [Look(shape, 4, cards=True) for shape in CARDS] + [Look(Shape.WRONG_VALUE, 3, 4, True)],
    ],
    ids=["classic", "blackjack"],
)
def test_no_two_states_differ_by_colour_alone(qapp, theme, looks):
    edges = {look.shape.name: outline(look, theme) for look in looks}
    alike = [(a, b) for a, b in combinations(edges, 2) if len(edges[a] ^ edges[b]) < 90]
    assert alike == []


@themes
def test_no_two_marks_differ_by_colour_alone(qapp, theme):
    marks = set(Advice) - {Advice.CLUE, Advice.EARLIER_CLUE}  # These stand on numbers.
    edges = {mark.name: outline(Look(Shape.COVERED, advice=mark), theme) for mark in sorted(marks)}
    assert [(a, b) for a, b in combinations(edges, 2) if len(edges[a] ^ edges[b]) < 90] == []


@themes
def test_stripes_stand_out_on_a_covered_square(theme):
    assert contrast(theme.stripes, theme.covered) >= 2.5


@pytest.fixture
def desktop(qapp):
    yield lambda window: QApplication.setPalette(QPalette(QColor(window)))
    QApplication.setPalette(QPalette())


def test_the_theme_follows_the_desktop_whatever_its_colours(play, desktop, qtbot):
    if QApplication.styleHints().colorScheme() != Qt.ColorScheme.Unknown:
        pytest.skip("This desktop says whether it is dark, so its colours do not count")
    desktop("#402040")
    player = play()
    assert player.picture((0, 0)).pixelColor(16, 16) == QColor(DARK.covered)
    desktop("#FFE0A0")
    qtbot.waitUntil(lambda: player.picture((0, 0)).pixelColor(16, 16) == QColor(LIGHT.covered))


def test_a_chosen_theme_covers_dialogs_too_and_the_desktop_gets_its_palette_back(play, desktop):
    desktop("#FFE0A0")
    player = play()
    player.choose("theme-dark")
    assert player.picture((0, 0)).pixelColor(16, 16) == QColor(DARK.covered)
    assert player.open("custom").palette().window().color() == QColor(DARK.window)
    player.choose("theme-system")
    assert player.window.appearance.theme is LIGHT
    player.window.close()
    assert QApplication.palette().window().color() == QColor("#FFE0A0")


def test_a_disabled_link_is_faded(qapp):
    palette = palette_of(LIGHT)
    disabled = palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Link)
    assert disabled == palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text)
    assert disabled != palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Link)
