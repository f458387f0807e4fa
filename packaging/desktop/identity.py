"""What a desktop is told about demine: its id, its name in each language, the files it opens."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from demine.version import APP_ID as APP_ID

ROOT = Path(__file__).parents[2]


class FileType(NamedTuple):
    kind: str
    description: str
    extensions: tuple[str, ...]
    ours: bool = False

    @property
    def mime_type(self) -> str:
        return f"application/x-{'demine' if self.ours else 'minesweeper'}-{self.kind}"


FILE_TYPES = [
    FileType("game", "demine game", ("demine",), ours=True),
    FileType("replay", "Minesweeper replay", ("avf", "rmv", "mvf", "evf", "rawvf")),
    FileType("board", "Minesweeper board", ("mbf", "abf", "mgb")),
]

# The game's usual name, then more words to find it by. Machine-translated, like the game.
NAMES = {
    "ar": ("كانسة الألغام", "ألغام", "لغز", "منطق"),
    "cs": ("Hledání min", "miny", "hlavolam", "logika"),
    "de": ("Minesweeper", "Minen", "Rätsel", "Logik"),
    "en": ("Minesweeper", "mines", "puzzle", "logic"),
    "es": ("Buscaminas", "minas", "rompecabezas", "lógica"),
    "fr": ("Démineur", "mines", "casse-tête", "logique"),
    "it": ("Campo minato", "mine", "rompicapo", "logica"),
    "ja": ("マインスイーパー", "地雷", "パズル", "論理"),
    "ko": ("지뢰 찾기", "지뢰", "퍼즐", "논리"),
    "nl": ("Mijnenveger", "mijnen", "puzzel", "logica"),
    "pl": ("Saper", "miny", "łamigłówka", "logika"),
    "pt": ("Jogo das minas", "minas", "quebra-cabeças", "lógica"),
    "pt_BR": ("Campo Minado", "minas", "quebra-cabeça", "lógica"),
    "ru": ("Сапёр", "мины", "головоломка", "логика"),
    "tr": ("Mayın Tarlası", "mayın", "bulmaca", "mantık"),  # noqa: RUF001
    "zh_CN": ("扫雷", "地雷", "益智", "逻辑"),
}
_SUMMARY = "Minesweeper, with hints, replays and a Blackjack game."


def summary(language: str) -> str:
    """Return the About dialog's sentence, without its full stop."""
    text: str | None = _SUMMARY
    if language != "en":
        texts = ElementTree.parse(ROOT / "translations" / f"demine_{language}.ts")
        text = texts.findtext(f".//message[source='{_SUMMARY}']/translation")
    if not text:
        raise LookupError(f"demine_{language}.ts has no translation of {_SUMMARY!r}")
    return text.rstrip(".。")
