"""Numbers, times and rules in the player's language."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QGuiApplication

from demine.engine import Game, Hits, Rules
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid
from demine.engine.rules import preset_of

if TYPE_CHECKING:
    from demine.engine.measures import Figures

# lupdate finds calls by these two names. Both need a literal context and text.
translate = QCoreApplication.translate


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Mark a text that is translated when it is shown. Qt's own returns an untyped object."""
    return text


PRESET_NAMES = {
    "beginner": QT_TRANSLATE_NOOP("Rules", "Beginner"),
    "easy": QT_TRANSLATE_NOOP("Rules", "Easy"),
    "standard": QT_TRANSLATE_NOOP("Rules", "Standard"),
    "medium": QT_TRANSLATE_NOOP("Rules", "Medium"),
    "expert": QT_TRANSLATE_NOOP("Rules", "Expert"),
    "half-deck": QT_TRANSLATE_NOOP("Rules", "Half Deck"),
    "full-deck": QT_TRANSLATE_NOOP("Rules", "Full Deck"),
    "double-deck": QT_TRANSLATE_NOOP("Rules", "Double Deck"),
}
_HITS = {
    Hits.NONE: QT_TRANSLATE_NOOP("Rules", "No hits"),
    Hits.GUESSES: QT_TRANSLATE_NOOP("Rules", "Hits on guesses"),
    Hits.ANY: QT_TRANSLATE_NOOP("Rules", "Any hits"),
}
_UNRANKED = {
    Aid.SEED: QT_TRANSLATE_NOOP("Ranking", "Unranked: the seed was chosen"),
    Aid.CODE: QT_TRANSLATE_NOOP("Ranking", "Unranked: a board code was used"),
    Aid.RESTART: QT_TRANSLATE_NOOP("Ranking", "Unranked: the board was restarted"),
    Aid.RETRY: QT_TRANSLATE_NOOP("Ranking", "Unranked: another game had this board"),
    Aid.LOAD: QT_TRANSLATE_NOOP("Ranking", "Unranked: the game was loaded"),
    Aid.UNDO: QT_TRANSLATE_NOOP("Ranking", "Unranked: a move was undone"),
    Aid.PEEK: QT_TRANSLATE_NOOP("Ranking", "Unranked: the mines were shown or shared"),
    Aid.HINT: QT_TRANSLATE_NOOP("Ranking", "Unranked: a hint was used"),
    Aid.ODDS: QT_TRANSLATE_NOOP("Ranking", "Unranked: the odds were shown"),
    Aid.AUTOPLAY: QT_TRANSLATE_NOOP("Ranking", "Unranked: autoplay was used"),
    Aid.UNSAVED: QT_TRANSLATE_NOOP("Ranking", "Unranked: the last moves could not be saved"),
}


def number(value: int) -> str:
    return QLocale().toString(value)


def decimal(value: float, places: int) -> str:
    return QLocale().toString(float(value), "f", places)


def percent(share: float, places: int = 0) -> str:
    return translate("Units", "{number}%").format(
        number=decimal(round(share * 100, places), places)
    )


def clock(ms: int) -> str:
    """Write whole seconds as a clock shows them: 0:41, 12:05, 1:00:00."""
    minutes, seconds = divmod(ms // 1000, 60)
    first, *rest = (*divmod(minutes, 60), seconds) if minutes >= 60 else (minutes, seconds)
    return ":".join([number(first), *(number(part).rjust(2, number(0)) for part in rest)])


def seconds(ms: int, places: int = 3) -> str:
    """Write a time to the millisecond. Players compare times in seconds, however long."""
    return translate("Units", "{number} s").format(number=decimal(ms / 1000, places))


def in_reading_order(text: str) -> str:
    """Make a label follow the language, where Qt would go by a text's first letter or digit."""
    return "\u200f" + text if text and QGuiApplication.isRightToLeft() else text


def left_to_right(text: str) -> str:
    """Keep a text such as Ctrl++ in its order amid a language that runs the other way."""
    mark = "\u200e"
    return mark + text + mark if text and QGuiApplication.isRightToLeft() else text


def isolated(text: str) -> str:
    """Keep a name from a file, in whichever direction it runs, from reordering its neighbours."""
    return f"\u2068{text}\u2069" if not text.isascii() else text


def joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def board_name(rules: Rules) -> str:
    if preset := preset_of(rules):
        return translate("Rules", PRESET_NAMES[preset])
    if rules.blackjack:
        text = translate("Rules", "{width} × {height}, %Ln card(s)", "", rules.mines)
    else:
        text = translate("Rules", "{width} × {height}, %Ln mine(s)", "", rules.mines)
    return text.format(width=number(rules.width), height=number(rules.height))


def lives_name(lives: int) -> str:
    return translate("Rules", "%Ln spare life(s)", "", lives)


def bbbv(played: "Figures") -> str:
    """Give the board's 3BV, after what was solved of it if that is less."""
    whole = number(played.bbbv)
    return whole if played.solved == played.bbbv else f"{number(played.solved)}/{whole}"


def hits_name(hits: Hits) -> str:
    return translate("Rules", _HITS[hits])


def table_name(rules: Rules) -> str:
    """Name the leaderboard of these rules, which is the same for each hit policy."""
    no_guess = translate("Rules", "No guessing") if rules.no_guess else ""
    return joined(board_name(rules), lives_name(rules.lives) if rules.lives else "", no_guess)


def rules_name(rules: Rules) -> str:
    return joined(table_name(rules), hits_name(rules.hits) if rules.blackjack else "")


def why_unranked(game: Game) -> str:
    """Give the first reason, or nothing for a ranked game."""
    reasons = unranked_by(game)
    return translate("Ranking", _UNRANKED[reasons[0]]) if reasons else ""
