"""What is said of a puzzle: its task, where it comes from, and what an answer was worth."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from demine.engine import Rules
from demine.engine.rules import preset_of
from demine.trainer.puzzles import Marking, Mistake, MistakeKind, Puzzle, Task
from demine.ui.learn.marks import Mark
from demine.ui.learn.names import topic_name
from demine.ui.text import words
from demine.ui.text.words import translate


def task(puzzle: Puzzle, named: bool) -> str:
    """Return the heading. Among mixed puzzles it must not tell what there is to find."""
    if puzzle.task is Task.COIN_TOSS:
        #: These five are headings over a puzzle. They have room for about 24 letters.
        return translate("Puzzle", "Find the coin toss")
    if puzzle.task is Task.BEST_ODDS:
        return translate("Puzzle", "Find the best guess")
    if not (named or puzzle.mistake):
        return translate("Puzzle", "What is certain?")
    if puzzle.safe:
        return translate("Puzzle", "Find a safe square")
    return translate("Puzzle", "Find a mine")


def instruction(puzzle: Puzzle, named: bool) -> str:
    if puzzle.task is Task.COIN_TOSS:
        return translate(
            "Puzzle", "Nothing is safe. Open one of the squares that no number can ever settle."
        )
    if puzzle.task is Task.BEST_ODDS:
        return translate(
            "Puzzle", "Nothing is safe. Open the square that is least likely to be a mine."
        )
    if named and puzzle.safe:
        return translate(
            "Puzzle", "Open a square that the numbers prove safe. A lucky click is a miss."
        )
    if named:
        return translate("Puzzle", "Flag a square that the numbers prove to be a mine.")
    return translate(
        "Puzzle",
        "Open a square that the numbers prove safe, or flag one that they prove to be a mine. "
        "A lucky click is a miss.",
    )


def origin(rules: Rules) -> str:
    if not preset_of(rules):
        return topic_name("")
    #: {board} is a level, such as Expert.
    return translate("Puzzle", "From your {board} game").format(board=words.board_name(rules))


def when(date: int | None) -> str:
    """Name the day within the last week, and otherwise give the date."""
    if date is None:
        return ""
    then, short = QDateTime.fromSecsSinceEpoch(date), QLocale.FormatType.ShortFormat
    days_ago = then.date().daysTo(QDate.currentDate())
    if days_ago == 0:
        return translate("Records", "Today")
    if 0 < days_ago < 7:
        return QLocale().standaloneDayName(then.date().dayOfWeek())
    return QLocale().toString(then.date(), short)


def what_happened(mistake: Mistake) -> str:
    if mistake.kind is MistakeKind.GUESS:
        return translate("Puzzle", "You guessed here, but the numbers proved another square safe.")
    if mistake.kind is MistakeKind.MINE:
        return translate("Puzzle", "You opened a mine here that the numbers gave away.")
    if mistake.kind is MistakeKind.CHORD:
        return translate("Puzzle", "You relied on a wrong flag here. It has been taken off.")
    text = translate("Puzzle", "You thought for {time} here. Can you see it sooner now?")
    return text.format(time=words.seconds(mistake.waited_ms, 0))


def mark_name(mark: Mark) -> str:
    if mark is Mark.RIGHT:
        #: These three are said of an answer to a puzzle. This one means "correct".
        return translate("Puzzle", "Right")
    if mark is Mark.HELPED:
        return translate("Puzzle", "Right, with help")
    return translate("Puzzle", "Not this time")


def verdict(marking: Marking, chance: float) -> str:
    """Say in one line what is true of the square that was chosen, given its chance of a mine."""
    if marking is Marking.OVERLOOKED:
        return translate("Puzzle", "There was a safe square.")
    if marking is Marking.MINE_LEFT:
        return translate("Puzzle", "True, but a mine can be proved. Flag it.")
    if chance == 0:
        return translate("Puzzle", "The numbers prove that square safe.")
    if chance == 1:
        return translate("Puzzle", "The numbers prove that square to be a mine.")
    text = translate("Puzzle", "That square had a {chance} chance of a mine.")
    return text.format(chance=words.percent(min(max(chance, 0.01), 0.99)))


def dead_end(puzzle: Puzzle) -> str:
    """Explain a puzzle in which nothing can be proved, while the board shows the odds."""
    if puzzle.task is Task.COIN_TOSS:
        return translate(
            "Puzzle",
            "The outlined squares have even odds, and no square that you could still open "
            "would tell them apart.",
        )
    if puzzle.task is Task.BEST_ODDS:
        return translate(
            "Puzzle", "Each covered square shows its chance of a mine. The lowest is outlined."
        )
    return translate(
        "Puzzle", "No square is certain here. Each covered one shows its chance of a mine."
    )
