"""The idea of each lesson, in a sentence or two. The strip has room for about 170 letters."""

from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

_IDEAS = {
    "B1": QT_TRANSLATE_NOOP(
        "Lesson",
        "When a number touches only as many covered squares as it counts, they are all mines. "
        "A square with a flag counts as covered.",
    ),
    "B2": QT_TRANSLATE_NOOP(
        "Lesson", "When a number has all its mines, every other square that it touches is safe."
    ),
    "1-1": QT_TRANSLATE_NOOP(
        "Lesson",
        "One 1 touches just two covered squares. The next 1 touches the same two and a third. "
        "Their mine is in the shared pair, so the third is safe.",
    ),
    "1-1+": QT_TRANSLATE_NOOP(
        "Lesson",
        "As in the 1-1, the second 1 finds its mine in the shared squares. "
        "All its other squares are safe, however many there are.",
    ),
    "1-2": QT_TRANSLATE_NOOP(
        "Lesson",
        "The squares that the 1 and the 2 share hold at most one mine. "
        "The 2 has only one other covered square, so its second mine is there.",
    ),
    "1-2+": QT_TRANSLATE_NOOP(
        "Lesson",
        "Because of the 1, the shared squares hold at most one mine. "
        "If the larger number then needs all its other squares, they are all mines.",
    ),
    "1-2C": QT_TRANSLATE_NOOP(
        "Lesson",
        #: A wall is a straight row of covered squares.
        "Along a wall, the square past the 2 is a mine. The 2’s other mine is one that the 1 "
        "touches too, so the square past the 1 is safe.",
    ),
    "1-2C+": QT_TRANSLATE_NOOP(
        "Lesson",
        "The larger number needs all its own squares, and one of those that it shares with the 1. "
        "So the square past the 1 is safe.",
    ),
    "1-2-1": QT_TRANSLATE_NOOP(
        "Lesson",
        "This is a 1-2 from both sides. The mines lie in front of the two 1s, "
        "and the square in front of the 2 is safe.",
    ),
    "1-2-2-1": QT_TRANSLATE_NOOP(
        "Lesson",
        "Each end is a 1-2. The mines lie in front of the two 2s, "
        "and the squares in front of the 1s are safe.",
    ),
    "2-1-2": QT_TRANSLATE_NOOP(
        "Lesson",
        "Both 2s need the 1’s only mine, so it lies in front of the 1. "
        "The squares in front of the 2s are safe.",
    ),
    "1-1R": QT_TRANSLATE_NOOP(
        "Lesson",
        "Take the known mines off each number, and look again. "
        "Two 2s that each touch one flag are really a 1-1.",
    ),
    "1-2R": QT_TRANSLATE_NOOP(
        "Lesson", "A 3 that touches one flag needs only two more mines. Beside a 1, it makes a 1-2."
    ),
    "1-2-1R": QT_TRANSLATE_NOOP(
        "Lesson",
        "Longer patterns hide behind flags too. "
        "Take one known mine off each number of a 2-3-2, and a 1-2-1 is left.",
    ),
    "H1": QT_TRANSLATE_NOOP(
        "Lesson",
        "A 1 sits in a hole in the wall. The 1 behind it needs a mine to the left or the right of "
        "the hole. Both 1s touch that mine, so the squares ahead are safe.",
    ),
    "H2": QT_TRANSLATE_NOOP(
        "Lesson",
        "This hole is one square deeper. The inner 1 shares the mine of the 1 behind it, "
        "so all its other squares are safe.",
    ),
    "H3": QT_TRANSLATE_NOOP(
        "Lesson",
        "Two 1s face each other across a pair of covered squares. One 1 touches no other covered "
        "square, so the pair holds the mine of both, and the rest are safe.",
    ),
    "T1": QT_TRANSLATE_NOOP(
        "Lesson",
        "Two 1s share three squares. One 1 touches no other covered square, "
        "so those three hold the mine of both, and the rest are safe.",
    ),
    "T2": QT_TRANSLATE_NOOP(
        "Lesson",
        "A 2 and a 1 share three squares. The 2 has only one of its own, "
        "so it needs that one and the 1’s mine. The 1’s own squares are safe.",
    ),
    "T3": QT_TRANSLATE_NOOP(
        "Lesson",
        "A 3 and a 2 share three squares. The 3 has only one of its own, "
        "so it needs that one and both of the 2’s mines. The 2’s own squares are safe.",
    ),
    "T4": QT_TRANSLATE_NOOP(
        "Lesson",
        "A 4 and a 2 share three squares. The 4 has only two of its own, "
        "so it needs those and both of the 2’s mines. The 2’s own squares are safe.",
    ),
    "T5": QT_TRANSLATE_NOOP(
        "Lesson",
        "A 2 in a hole shares the squares on both sides with a 1. It has only one of its own, "
        "so it needs that one and the 1’s mine. The 1’s own squares are safe.",
    ),
    "1-3-1 corner": QT_TRANSLATE_NOOP(
        "Lesson",
        "Round a corner, each 1 can give the 3 at most one mine. "
        "The third is in the corner, and the squares past the 1s are safe.",
    ),
    "2-2-2 corner": QT_TRANSLATE_NOOP(
        "Lesson",
        "Round a corner, each outer 2 must put a mine beside the middle 2. "
        "That makes two, so the corner is safe.",
    ),
    "1>2<1": QT_TRANSLATE_NOOP(
        "Lesson",
        "The 2 touches two pairs of squares, and a 1 limits each pair to one mine. "
        "So each pair has exactly one, and the other squares of both 1s are safe.",
    ),
    "T-pattern": QT_TRANSLATE_NOOP(
        "Lesson",
        "A pair that must hold one mine counts like a flag. "
        "Take such mines off the numbers nearby, and a simpler pattern is left.",
    ),
    "chain": QT_TRANSLATE_NOOP(
        "Lesson",
        "What one number says of its squares tells the next about its own. "
        "Follow that from number to number, until one has squares to spare.",
    ),
    "mine counting": QT_TRANSLATE_NOOP(
        "Lesson",
        "Near the end, look at how many mines are left. "
        "If the numbers need them all, every square that touches no number is safe.",
    ),
    "combinations": QT_TRANSLATE_NOOP(
        "Lesson",
        "The numbers may allow two ways to lay the mines, one with more mines than the other. "
        "The count of the mines left tells you which is true.",
    ),
    "coin toss": QT_TRANSLATE_NOOP(
        "Lesson",
        "One of two squares is a mine, and no square that you could still open would "
        "tell them apart. Waiting will not help, so guess at once.",
    ),
    "best odds": QT_TRANSLATE_NOOP(
        "Lesson",
        "Some guesses are safer than others. One of many covered squares beside a 1 "
        "is a better bet than one of few beside a 2.",
    ),
}


def idea_of(lesson: str) -> str:
    return translate("Lesson", _IDEAS[lesson])
