"""The patterns' names, as players use them and as a newcomer can read them."""

from demine.ui.text.words import QT_TRANSLATE_NOOP, left_to_right, translate

#: The name of a pattern of numbers. {name} is like "1-2-1". It must fit a short title.
_PLAIN = QT_TRANSLATE_NOOP("Pattern", "The {name} pattern")
#: A pattern that shows once the known mines are taken off its numbers. {name} is like "1-2-1".
_REDUCED = QT_TRANSLATE_NOOP("Pattern", "A reduced {name}")
#: A pattern in which a number reaches into covered ground. {name} is the players' code, like "H1".
_HOLE = QT_TRANSLATE_NOOP("Pattern", "A hole ({name})")
#: A pattern in which two numbers share three squares. {name} is the players' code, like "T1".
_TRIANGLE = QT_TRANSLATE_NOOP("Pattern", "A triangle ({name})")
#: A pattern of three numbers round a corner. {name} is like "1-3-1".
_CORNER = QT_TRANSLATE_NOOP("Pattern", "The {name} corner")

_NAMES = {
    #: A pattern: a number has just as many covered squares as it needs mines.
    "B1": QT_TRANSLATE_NOOP("Pattern", "Just enough squares"),
    #: A pattern: a number touches all its mines already, so its other squares are safe.
    "B2": QT_TRANSLATE_NOOP("Pattern", "A full number"),
    **dict.fromkeys(("1-1R", "1-2R", "1-2-1R"), _REDUCED),
    **dict.fromkeys(("H1", "H2", "H3"), _HOLE),
    **dict.fromkeys(("T1", "T2", "T3", "T4", "T5"), _TRIANGLE),
    **dict.fromkeys(("1-3-1 corner", "2-2-2 corner"), _CORNER),
    #: A pattern: what one number shows is handed on to the next, and so on.
    "chain": QT_TRANSLATE_NOOP("Pattern", "A chain"),
    #: A pattern that uses the number of mines that are left on the board.
    "mine counting": QT_TRANSLATE_NOOP("Pattern", "Counting mines"),
    #: A pattern: of the ways in which the last mines could lie, only some have the right total.
    "combinations": QT_TRANSLATE_NOOP("Pattern", "Combinations"),
}


def pattern_name(name: str) -> str:
    """Put one of `PATTERNS` into a few words of the player's language."""
    code = name.removesuffix("R").removesuffix(" corner").removesuffix("-pattern")
    return translate("Pattern", _NAMES.get(name, _PLAIN)).format(name=left_to_right(code))
