"""The names of the lessons and of their groups. This imports no solver."""

from demine.trainer.course import BEST_ODDS, COIN_TOSS, NOTHING_SAFE, Group
from demine.ui.assist.pattern_names import pattern_name
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

_TOPICS = {
    #: A lesson: two squares of which one is a mine, and nothing can ever tell which. A "50/50".
    COIN_TOSS: QT_TRANSLATE_NOOP("Learn", "A coin toss"),
    #: A lesson: choosing the guess with the lowest chance of a mine.
    BEST_ODDS: QT_TRANSLATE_NOOP("Learn", "The best odds"),
    #: An answer to a puzzle, on a link with little room: no square can be proved safe.
    NOTHING_SAFE: QT_TRANSLATE_NOOP("Learn", "Nothing is safe"),
    #: The name of a puzzle that shows no pattern with a name.
    "": QT_TRANSLATE_NOOP("Learn", "From one of your games"),
}
_GROUPS = {
    #: These are headings over groups of lessons.
    Group.ONE_NUMBER: QT_TRANSLATE_NOOP("Learn", "One number"),
    Group.TWO_NUMBERS: QT_TRANSLATE_NOOP("Learn", "Two numbers"),
    Group.ROWS: QT_TRANSLATE_NOOP("Learn", "Rows of numbers"),
    Group.REDUCTIONS: QT_TRANSLATE_NOOP("Learn", "Patterns behind flags"),
    Group.HOLES: QT_TRANSLATE_NOOP("Learn", "Holes"),
    Group.TRIANGLES: QT_TRANSLATE_NOOP("Learn", "Triangles"),
    Group.CORNERS: QT_TRANSLATE_NOOP("Learn", "Corners"),
    Group.CHAINS: QT_TRANSLATE_NOOP("Learn", "Chains"),
    Group.COUNTING: QT_TRANSLATE_NOOP("Learn", "The last mines"),
    Group.GUESSING: QT_TRANSLATE_NOOP("Learn", "When you have to guess"),
}


def topic_name(topic: str) -> str:
    return translate("Learn", _TOPICS[topic]) if topic in _TOPICS else pattern_name(topic)


def group_name(group: Group) -> str:
    return translate("Learn", _GROUPS[group])
