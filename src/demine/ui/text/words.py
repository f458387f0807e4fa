"""Numbers, times and rules in the player's language."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QGuiApplication

from demine.engine import Game, Hits, Logic, Rules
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
    #: A level. Beginner, Easy, Standard, Medium and Expert each need a different word.
    "beginner": QT_TRANSLATE_NOOP("Rules", "Beginner"),
    "easy": QT_TRANSLATE_NOOP("Rules", "Easy"),
    "standard": QT_TRANSLATE_NOOP("Rules", "Standard"),
    "medium": QT_TRANSLATE_NOOP("Rules", "Medium"),
    "expert": QT_TRANSLATE_NOOP("Rules", "Expert"),
    #: A level of Blackjack, with 26 playing cards.
    "half-deck": QT_TRANSLATE_NOOP("Rules", "Half Deck"),
    "full-deck": QT_TRANSLATE_NOOP("Rules", "Full Deck"),
    "double-deck": QT_TRANSLATE_NOOP("Rules", "Double Deck"),
}
_HITS = {
    #: A rule of Blackjack. A hit is opening a card, as one hits a mine, not drawing a card.
    Hits.NONE: QT_TRANSLATE_NOOP("Rules", "No hits allowed"),
    #: A rule of Blackjack: you survive hitting a card only with the move called Guess.
    Hits.GUESSES: QT_TRANSLATE_NOOP("Rules", "Hits allowed on guesses"),
    #: A rule of Blackjack: you survive hitting a card with any move.
    Hits.ANY: QT_TRANSLATE_NOOP("Rules", "All hits allowed"),
}
_HITS_MEANINGS = {
    Hits.NONE: QT_TRANSLATE_NOOP("Rules", "Any card that you hit ends the game."),
    Hits.GUESSES: QT_TRANSLATE_NOOP(
        "Rules",
        #: Guess is a move of its own, on a button.
        "Opening a card ends the game. Use Guess if unsure: then a card only adds points, "
        "up to 21.",
    ),
    Hits.ANY: QT_TRANSLATE_NOOP(
        "Rules", "Every card that you hit adds to your points, and you lose over 21."
    ),
}
_LOGIC = {
    Logic.ANY: QT_TRANSLATE_NOOP("Rules", "Any logic"),
    #: The grades of a No Guessing board, by the hardest reasoning that it needs. None may be
    #: mistaken for the boards Easy, Standard, Beginner, Medium and Expert.
    Logic.BASIC: QT_TRANSLATE_NOOP("Rules", "Basic logic"),
    #: A grade: the board needs patterns of two numbers, such as the 1-2.
    Logic.PATTERNS: QT_TRANSLATE_NOOP("Rules", "Pattern logic"),
    Logic.HARD: QT_TRANSLATE_NOOP("Rules", "Hard logic"),
    #: The hardest grade. A playful word, such as "fiendish", is right.
    Logic.EVIL: QT_TRANSLATE_NOOP("Rules", "Evil logic"),
}
_UNRANKED = {
    #: These labels have one line. An unranked game does not count for the best times. A seed is a
    #: number that decides where the mines are.
    Aid.SEED: QT_TRANSLATE_NOOP("Ranking", "Unranked: the seed was chosen"),
    #: A board code is a text that describes a whole board, for sharing it.
    Aid.CODE: QT_TRANSLATE_NOOP("Ranking", "Unranked: a board code was used"),
    Aid.RESTART: QT_TRANSLATE_NOOP("Ranking", "Unranked: the board was restarted"),
    Aid.RETRY: QT_TRANSLATE_NOOP("Ranking", "Unranked: this board was played twice"),
    Aid.LOAD: QT_TRANSLATE_NOOP("Ranking", "Unranked: the game was loaded"),
    Aid.UNDO: QT_TRANSLATE_NOOP("Ranking", "Unranked: a move was undone"),
    Aid.PEEK: QT_TRANSLATE_NOOP("Ranking", "Unranked: the mines were shown or shared"),
    Aid.HINT: QT_TRANSLATE_NOOP("Ranking", "Unranked: a hint was used"),
    #: The odds are each square's chance of a mine.
    Aid.ODDS: QT_TRANSLATE_NOOP("Ranking", "Unranked: the odds were shown"),
    #: Autoplay is the computer playing the game by itself.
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
    #: Seconds.
    return translate("Units", "{number} s").format(number=decimal(ms / 1000, places))


def in_reading_order(text: str) -> str:
    """Make a text run in the language's direction. Qt would guess it from the first letter."""
    return "\u200f" + text if text and QGuiApplication.isRightToLeft() else text


def left_to_right(text: str) -> str:
    """Stop a right-to-left language from reordering a text such as Ctrl++."""
    mark = "\u200e"
    return mark + text + mark if text and QGuiApplication.isRightToLeft() else text


def isolated(text: str) -> str:
    """Stop a name that runs in the other direction from reordering the text around it."""
    return f"\u2068{text}\u2069" if not text.isascii() else text


def without_mnemonic(text: str) -> str:
    """Take out the "&" that marks a key, or the "(&N)" that does so in Japanese."""
    return re.sub(r"\(&.\)|&", "", text)


def joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def board_name(rules: Rules) -> str:
    if preset := preset_of(rules):
        return translate("Rules", PRESET_NAMES[preset])
    return board_size(rules)


def board_size(rules: Rules) -> str:
    if rules.blackjack:
        text = translate("Rules", "{width} × {height}, %Ln card(s)", "", rules.mines)
    else:
        text = translate("Rules", "{width} × {height}, %Ln mine(s)", "", rules.mines)
    return text.format(width=number(rules.width), height=number(rules.height))


def lives_name(lives: int) -> str:
    #: Each spare life lets the player survive one mine.
    return translate("Rules", "%Ln spare life(s)", "", lives)


def bbbv(played: "Figures") -> str:
    """Write the board's 3BV, or "12/30" if only a part of it was solved."""
    whole = number(played.bbbv)
    return whole if played.solved == played.bbbv else f"{number(played.solved)}/{whole}"


def hits_name(hits: Hits) -> str:
    return translate("Rules", _HITS[hits])


def hits_meaning(hits: Hits) -> str:
    return translate("Rules", _HITS_MEANINGS[hits])


def logic_name(logic: Logic) -> str:
    return translate("Rules", _LOGIC[logic])


def options_name(rules: Rules) -> str:
    """Name what sets these rules apart from the plain game on their board, if anything does."""
    guessing = ""
    if rules.logic is not Logic.ANY:  # Only a No Guessing board has a grade.
        guessing = logic_name(rules.logic)
    elif rules.no_guess:
        #: The name of an option: every board can be solved without a guess.
        guessing = translate("Rules", "No Guessing")
    elif rules.fair:
        #: The name of an option, "fair rules": a guess that could not be avoided is always safe.
        guessing = translate("Rules", "Fair")
    return joined(
        lives_name(rules.lives) if rules.lives else "",
        guessing,
        #: In the name of a game: the first click is safe, but need not open an area.
        "" if rules.opening else translate("Rules", "One safe square"),
        #: In the name of a game: a click on a number flags the squares that must be mines.
        translate("Rules", "Automatic flags") if rules.auto_flag else "",
    )


def table_name(rules: Rules) -> str:
    """Name the table of best times for these rules. The three hit policies share one table."""
    return joined(board_name(rules), options_name(rules))


def rules_name(rules: Rules) -> str:
    return joined(table_name(rules), hits_name(rules.hits) if rules.blackjack else "")


def why_unranked(game: Game) -> str:
    """Give the first reason, or nothing for a ranked game."""
    reasons = unranked_by(game)
    return translate("Ranking", _UNRANKED[reasons[0]]) if reasons else ""
