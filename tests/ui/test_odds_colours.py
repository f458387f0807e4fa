import pytest
from colours import contrast
from PySide6.QtGui import QColor

from demine.ui.assist.odds_legend import OddsLegend, band_names
from demine.ui.board.looks import Look, Risk, Shape
from demine.ui.board.tiles import draw_tile
from demine.ui.style.odds_scale import BANDS, odds_colours
from demine.ui.style.themes import THEMES


def test_every_chance_contrasts_with_its_colour():
    assert min(contrast(*odds_colours(percent)) for percent in range(101)) >= 4.5


def test_a_riskier_square_is_darker():
    lightness = [contrast(colour, "black") for _, colour in BANDS[1:]]
    assert lightness == sorted(lightness, reverse=True)


def test_only_a_certainty_has_the_colour_of_one():
    uncertain = {odds_colours(percent) for percent in range(1, 100)}
    assert odds_colours(0) not in uncertain
    assert odds_colours(100) not in uncertain


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@pytest.mark.parametrize("risk", [Risk(8), Risk(28), Risk(28, exact=False), Risk(100)])
def test_the_digits_are_eight_pixels_high_on_the_smallest_square(qapp, theme, risk):
    image = draw_tile(Look(Shape.COVERED, risk=risk), theme, 16, 16).toImage()
    ground, _ = odds_colours(risk.percent)
    inked = [
        y
        for y in range(2, 14)
        if any(contrast(image.pixelColor(x, y), ground) > 3 for x in range(4, 11))
    ]
    assert len(inked) >= 8


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_square_far_from_any_number_has_only_a_bar_of_its_colour(qapp, theme):
    image = draw_tile(Look(Shape.COVERED, risk=Risk(19, remote=True)), theme, 32, 32).toImage()
    assert image.pixelColor(16, 27) == QColor(odds_colours(19)[0])
    assert image.pixelColor(16, 5) == QColor(theme.covered)


def test_the_bands_are_named_without_a_gap():
    assert " ".join(band_names()).replace("\N{EN DASH}", "-") == (
        "0 1-9 10-19 20-34 35-49 50-74 75-99 100"
    )


@pytest.mark.parametrize("width", [250, 900])
@pytest.mark.parametrize("pixels", [12, 26])
def test_the_legend_shows_every_colour_in_order_at_any_size(play, qtbot, width, pixels):
    legend = OddsLegend(play().window.appearance)
    qtbot.addWidget(legend)
    font = legend.font()
    font.setPixelSize(pixels)
    legend.setFont(font)
    legend.resize(width, legend.sizeHint().height())
    image = legend.grab().toImage()
    row = [image.pixelColor(x, image.height() - 3) for x in range(width)]
    places = [row.index(QColor(colour)) for _, colour in BANDS]
    assert places == sorted(places)
    assert legend.height() < 2.5 * legend.fontMetrics().height()
    assert "chance of a mine" in legend.accessibleDescription()
