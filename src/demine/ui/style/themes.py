"""The themes. Each is only colours and proportions, so the painting code treats all alike."""

from typing import NamedTuple

from demine.ui.text.words import QT_TRANSLATE_NOOP


class Theme(NamedTuple):
    name: str
    dark: bool
    window: str
    panel: str  # the strip, and buttons
    text: str
    caption: str
    accent: str  # links, the main button, the frame of an unranked game
    covered: str
    open: str
    grout: str  # between the squares
    digits: tuple[str, ...]  # 1 to 8; a test keeps them apart under colour blindness
    dimmed: str  # a finished number
    good: str  # a safe guess
    good_open: str  # the square that it opened
    bad: str  # a mistake, drawn on an open square or the panel
    mine: str  # on a covered square
    stripes: str = "#FFD24A"  # on the squares that a step of a proof is about
    flag: str = "#FFD24A"
    pole: str = "#FFFFFF"  # and whatever else is drawn on a covered square
    banner: str = "#FFD24A"  # the flag that carries a value
    fatal: str = "#D0342C"
    confirmed: str = "#17754A"
    card: str = "#FFFFFF"
    card_ink: str = "#1C2433"
    lit_edge: str = "#FFFFFF"  # of a bevel
    shaded_edge: str = "#666666"
    # As shares of a square's side:
    gap: float = 1 / 16
    corner: float = 1 / 6
    bevel: float = 0  # the lit and the shaded edge of a covered square
    retro: bool = False  # bevelled frames, seven-segment counters and digits made of pixels


LIGHT = Theme(
    QT_TRANSLATE_NOOP("Theme", "Light"),
    dark=False,
    window="#FFFFFF",
    panel="#EEF1F6",
    text="#1C2433",
    caption="#5B667A",
    accent="#1F5FD6",
    covered="#6484BC",
    open="#EEF1F6",
    grout="#FFFFFF",
    digits=("#2B62E4", "#227940", "#D60839", "#592AA9", "#753300", "#004A4A", "#121A2B", "#5F6980"),
    dimmed="#80899B",
    good="#17754A",
    good_open="#DDF5E6",
    bad="#C62828",
    mine="#141A26",
)
DARK = Theme(
    QT_TRANSLATE_NOOP("Theme", "Dark"),
    dark=True,
    window="#14171E",
    panel="#1E232D",
    text="#E8ECF4",
    caption="#9AA5B8",
    accent="#7DB1FF",
    covered="#5A6F99",
    open="#1E232D",
    grout="#14171E",
    digits=("#6A9FE2", "#A0F0B6", "#FC897D", "#8E88FF", "#FEB765", "#4BD4E7", "#EDF2F6", "#9FA1AA"),
    dimmed="#6B7588",
    good="#5FD39A",
    good_open="#142B22",
    bad="#FF8A80",
    mine="#0B0D12",
)
CONTRAST = Theme(
    QT_TRANSLATE_NOOP("Theme", "High Contrast"),
    dark=True,
    window="#000000",
    panel="#242424",
    text="#FFFFFF",
    caption="#E0E0E0",
    accent="#7FD4FF",
    covered="#B4C3DC",
    open="#000000",
    grout="#5C5C5C",
    digits=("#90BEFC", "#1CD554", "#F86C77", "#BB7BF9", "#FFD205", "#38F5FF", "#FFFFF2", "#AFB2B4"),
    dimmed="#7C7C7C",
    good="#4DFF88",
    good_open="#000000",
    bad="#FF9A9A",
    mine="#000000",
    stripes="#5B00B8",
    flag="#A30000",
    pole="#000000",
    fatal="#B80000",
    confirmed="#00602E",
    card_ink="#000000",
    corner=0,
)
CLASSIC = Theme(
    #: The grey look of the old desktop game, with bevelled squares.
    QT_TRANSLATE_NOOP("Theme", "Classic"),
    dark=False,
    window="#C0C0C0",
    panel="#D6D6D6",
    text="#000000",
    caption="#404040",
    accent="#0A36A3",
    covered="#C0C0C0",  # It is the bevel that tells a covered square from an open one.
    open="#D6D6D6",
    grout="#8C8C8C",
    digits=("#0000FF", "#006D18", "#BD0012", "#000080", "#5E0000", "#004049", "#000000", "#5F5D56"),
    dimmed="#767676",
    good="#00682A",
    good_open="#DDF5E6",
    bad="#9A0000",
    mine="#000000",
    stripes="#8F3F00",
    flag="#E00000",
    pole="#000000",
    fatal="#E00000",
    card_ink="#000000",
    gap=1 / 32,
    corner=0,
    bevel=1 / 8,
    retro=True,
)

SYSTEM = "system"  # Not a theme or a language, but the choice to follow the desktop's.
THEMES = {"light": LIGHT, "dark": DARK, "contrast": CONTRAST, "classic": CLASSIC}
