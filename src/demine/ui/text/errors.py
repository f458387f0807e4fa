"""The errors of files, in the player's language."""

import errno
from pathlib import Path
from typing import TYPE_CHECKING

from demine.formats.errors import FormatCause, FormatError
from demine.storage.errors import StorageCause, StorageError
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

if TYPE_CHECKING:
    from demine.storage.history.repair.rebuild import Repair

_FORMAT_CAUSES = {
    #: These stand under a title such as "Cannot open game.txt". "It" is the file.
    FormatCause.FOREIGN: QT_TRANSLATE_NOOP("Files", "It is not a demine game."),
    FormatCause.NEWER: QT_TRANSLATE_NOOP("Files", "It was saved by a newer version of demine."),
    FormatCause.SYNTAX: QT_TRANSLATE_NOOP("Files", "It is incomplete or damaged at line {fact}."),
    FormatCause.FIELD: QT_TRANSLATE_NOOP("Files", "It is damaged: “{fact}” is missing or wrong."),
    FormatCause.NESTED: QT_TRANSLATE_NOOP("Files", "It is damaged: its data is nested too deeply."),
    FormatCause.TOO_LARGE: QT_TRANSLATE_NOOP("Files", "It is larger than {fact} MiB."),
    FormatCause.TOO_MANY_MOVES: QT_TRANSLATE_NOOP("Files", "It has more than {fact} moves."),
    FormatCause.TOO_MANY_CHANGES: QT_TRANSLATE_NOOP(
        "Files", "Its moves change more than {fact} squares."
    ),
    #: {fact} is the end of a file's name, such as .png.
    FormatCause.SUFFIX: QT_TRANSLATE_NOOP("Files", "demine cannot write “{fact}” files."),
    FormatCause.UNKNOWN: QT_TRANSLATE_NOOP(
        "Files", "It is not a game, replay or board in a known format."
    ),
    FormatCause.VERSION: QT_TRANSLATE_NOOP(
        "Files", "It is in an unknown version of the {fact} format."
    ),
    FormatCause.CUT_SHORT: QT_TRANSLATE_NOOP("Files", "It is incomplete: its end is missing."),
    FormatCause.BOARD: QT_TRANSLATE_NOOP(
        "Files", "Its board has an impossible size or impossible mines."
    ),
    FormatCause.EVENT: QT_TRANSLATE_NOOP("Files", "It is damaged: its moves cannot be read."),
    FormatCause.OTHER_RULES: QT_TRANSLATE_NOOP(
        "Files", "It was played under rules that demine does not have."
    ),
    FormatCause.ROW_LENGTH: QT_TRANSLATE_NOOP(
        "Files", "Line {fact} is not as long as the other rows."
    ),
    FormatCause.ROW_SYMBOL: QT_TRANSLATE_NOOP(
        "Files", "Line {fact} has a character that does not stand for a square."
    ),
    FormatCause.ROW_OR_HEADING: QT_TRANSLATE_NOOP(
        "Files",
        "Line {fact} could be a heading or a row of squares. Remove it or correct it.",
    ),
    FormatCause.BLANKS: QT_TRANSLATE_NOOP(
        "Files", "The spaces in line {fact} could be squares or gaps. Write empty squares as dots."
    ),
    FormatCause.OTHER_RESULT: QT_TRANSLATE_NOOP(
        "Files", "Its moves do not lead to the result that it records."
    ),
    FormatCause.POSITION: QT_TRANSLATE_NOOP(
        "Files", "It shows a game’s numbers but not its mines, so demine cannot open it."
    ),
    #: Keep "mines: 10" in English, since that is what demine reads.
    FormatCause.NO_MINE_COUNT: QT_TRANSLATE_NOOP(
        "Files", "It does not say how many mines there are. Add one line such as “mines: 10”."
    ),
    FormatCause.FOREIGN_SEED: QT_TRANSLATE_NOOP(
        "Files",
        "This seed works only in Simon Tatham’s Mines. Copy the game ID from there instead.",
    ),
    FormatCause.SEVERAL_BOARDS: QT_TRANSLATE_NOOP(
        "Files", "A second board begins at line {fact}. Open one at a time."
    ),
    FormatCause.NO_MOVES: QT_TRANSLATE_NOOP("Files", "It holds only a board, without any moves."),
    FormatCause.UNFINISHED: QT_TRANSLATE_NOOP(
        "Files", "This saved game is not over. Open it to play on."
    ),
    FormatCause.NO_MINES_YET: QT_TRANSLATE_NOOP(
        "Files", "The board has no mines yet. Open a square first."
    ),
    FormatCause.CANNOT_HOLD: QT_TRANSLATE_NOOP(
        "Files", "This game does not fit in a “{fact}” file. Choose another type."
    ),
}
_SYSTEM_ERRORS = {
    errno.ENOENT: QT_TRANSLATE_NOOP("Files", "There is no such file or folder."),
    errno.EISDIR: QT_TRANSLATE_NOOP("Files", "It is a folder."),
    errno.EACCES: QT_TRANSLATE_NOOP("Files", "You do not have permission to use it."),
    errno.EROFS: QT_TRANSLATE_NOOP("Files", "The disk is read-only."),
    errno.ENOSPC: QT_TRANSLATE_NOOP("Files", "The disk is full."),
}
_CANNOT_SAVE = QT_TRANSLATE_NOOP("Files", "demine cannot save")
_STORAGE_CAUSES = {
    StorageCause.NO_HOME: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "No home folder was found. You can keep playing."),
    ),
    StorageCause.CANNOT_SAVE: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "The disk is full or read-only. You can keep playing."),
    ),
    StorageCause.BUSY: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "Another program is using {name}."),
    ),
    StorageCause.NEWER: (
        QT_TRANSLATE_NOOP("Files", "A file is from a newer demine"),
        QT_TRANSLATE_NOOP("Files", "This version cannot use {name}, and has left it unchanged."),
    ),
    StorageCause.NEEDS_UPKEEP: (
        #: The history is the list of all the games that were played.
        QT_TRANSLATE_NOOP("Files", "The history is being checked"),
        QT_TRANSLATE_NOOP("Files", "Try again in a moment."),
    ),
    StorageCause.SET_ASIDE: (
        QT_TRANSLATE_NOOP("Files", "A file was damaged"),
        QT_TRANSLATE_NOOP("Files", "It was kept under the name {name}"),
    ),
}


def cause(error: FormatError | OSError) -> str:
    if isinstance(error, FormatError):
        fact = number(error.fact) if isinstance(error.fact, int) else error.fact
        return translate("Files", _FORMAT_CAUSES[error.cause]).format(fact=fact)
    if error.errno in _SYSTEM_ERRORS:
        return translate("Files", _SYSTEM_ERRORS[error.errno])
    return translate("Files", "The system says: {error}").format(error=error.strerror or error)


def explain(error: StorageError | FormatError) -> tuple[str, str]:
    """Return a title and a sentence."""
    if isinstance(error, FormatError):
        return translate("Files", "This game cannot be saved"), cause(error)
    title, detail = (translate("Files", text) for text in _STORAGE_CAUSES[error.cause])
    return title, detail.format(name=short_name(error.path) if error.path else "")


def explain_repair(repair: "Repair") -> tuple[str, str]:
    if repair.lost is None:
        text = translate("Files", "Games recovered: {kept}. The latest ones may be missing.")
    else:
        text = translate("Files", "Games recovered: {kept}. Games missing: {lost}.")
    counts = text.format(kept=number(repair.kept), lost=number(repair.lost or 0))
    return translate("Files", "The damaged history was repaired"), counts


def short_name(path: Path) -> str:
    return path.name if len(path.name) <= 44 else f"{path.name[:8]}…{path.name[-32:]}"
