"""The errors of files, in the player's language."""

import errno
from pathlib import Path
from typing import TYPE_CHECKING

from demine.formats.errors import FormatCause, FormatError
from demine.storage.errors import StorageCause, StorageError
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

if TYPE_CHECKING:
    from demine.storage.repair import Repair

_FORMAT_CAUSES = {
    FormatCause.FOREIGN: QT_TRANSLATE_NOOP("Files", "It is not a demine game."),
    FormatCause.NEWER: QT_TRANSLATE_NOOP("Files", "It was saved by a newer version of demine."),
    FormatCause.SYNTAX: QT_TRANSLATE_NOOP("Files", "It is cut short or damaged at line {fact}."),
    FormatCause.FIELD: QT_TRANSLATE_NOOP("Files", "It is damaged: “{fact}” is missing or wrong."),
    FormatCause.NESTED: QT_TRANSLATE_NOOP("Files", "It is nested too deeply."),
    FormatCause.TOO_LARGE: QT_TRANSLATE_NOOP("Files", "It is larger than {fact} MiB."),
    FormatCause.TOO_MANY_MOVES: QT_TRANSLATE_NOOP("Files", "It has more than {fact} moves."),
    FormatCause.TOO_MANY_CHANGES: QT_TRANSLATE_NOOP(
        "Files", "Its moves change more than {fact} squares."
    ),
    FormatCause.SUFFIX: QT_TRANSLATE_NOOP("Files", "demine cannot write “{fact}” files."),
    FormatCause.UNKNOWN: QT_TRANSLATE_NOOP(
        "Files", "It is not a game, replay or board in a known format."
    ),
    FormatCause.VERSION: QT_TRANSLATE_NOOP(
        "Files", "It is in an unknown version of the {fact} format."
    ),
    FormatCause.CUT_SHORT: QT_TRANSLATE_NOOP("Files", "It is cut short."),
    FormatCause.BOARD: QT_TRANSLATE_NOOP("Files", "Its size or its mines are impossible."),
    FormatCause.EVENT: QT_TRANSLATE_NOOP("Files", "It is damaged: its moves cannot be read."),
    FormatCause.OTHER_RULES: QT_TRANSLATE_NOOP(
        "Files", "It was played under rules that demine lacks."
    ),
    FormatCause.ROW_LENGTH: QT_TRANSLATE_NOOP(
        "Files", "Line {fact} is not as long as the other rows."
    ),
    FormatCause.ROW_SYMBOL: QT_TRANSLATE_NOOP(
        "Files", "Line {fact} holds something that is not a square."
    ),
    FormatCause.ROW_OR_HEADING: QT_TRANSLATE_NOOP(
        "Files",
        "Line {fact} may hold a title or numbering, or may be squares. Remove or correct it.",
    ),
    FormatCause.BLANKS: QT_TRANSLATE_NOOP(
        "Files", "The blanks in line {fact} may or may not be squares. Write empty squares as dots."
    ),
    FormatCause.OTHER_RESULT: QT_TRANSLATE_NOOP(
        "Files", "Its moves do not lead to the result that it records."
    ),
    FormatCause.POSITION: QT_TRANSLATE_NOOP(
        "Files", "It shows a position, but not where the mines are. demine cannot open that yet."
    ),
    FormatCause.FOREIGN_SEED: QT_TRANSLATE_NOOP(
        "Files", "Only Simon Tatham’s Mines can deal this random seed. Use its game ID instead."
    ),
    FormatCause.SEVERAL_BOARDS: QT_TRANSLATE_NOOP(
        "Files", "A second board begins at line {fact}. Open one at a time."
    ),
    FormatCause.SEVERAL_FILES: QT_TRANSLATE_NOOP("Files", "Only one file can be opened at a time."),
    FormatCause.NO_MINES_YET: QT_TRANSLATE_NOOP("Files", "The mines have not been placed yet."),
    FormatCause.CANNOT_HOLD: QT_TRANSLATE_NOOP("Files", "“{fact}” files cannot hold this game."),
}
_SYSTEM_ERRORS = {
    errno.ENOENT: QT_TRANSLATE_NOOP("Files", "There is no such file or folder."),
    errno.EISDIR: QT_TRANSLATE_NOOP("Files", "It is a folder."),
    errno.EACCES: QT_TRANSLATE_NOOP("Files", "Access to it is denied."),
    errno.EROFS: QT_TRANSLATE_NOOP("Files", "The disk is read-only."),
    errno.ENOSPC: QT_TRANSLATE_NOOP("Files", "The disk is full."),
}
_CANNOT_SAVE = QT_TRANSLATE_NOOP("Files", "demine cannot save")
_STORAGE_CAUSES = {
    StorageCause.NO_HOME: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "There is no home folder. You can play on."),
    ),
    StorageCause.CANNOT_SAVE: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "Its folder is full or read-only. You can play on."),
    ),
    StorageCause.BUSY: (
        _CANNOT_SAVE,
        QT_TRANSLATE_NOOP("Files", "Another program is using {name}."),
    ),
    StorageCause.NEWER: (
        QT_TRANSLATE_NOOP("Files", "Saved by a newer demine"),
        QT_TRANSLATE_NOOP("Files", "{name} is not used, and is left as it is."),
    ),
    StorageCause.NEEDS_UPKEEP: (
        QT_TRANSLATE_NOOP("Files", "The history is being checked"),
        QT_TRANSLATE_NOOP("Files", "Try again in a moment."),
    ),
    StorageCause.SET_ASIDE: (
        QT_TRANSLATE_NOOP("Files", "A file was damaged"),
        QT_TRANSLATE_NOOP("Files", "It was set aside as {name}"),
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
        return translate("Files", "This game cannot be kept"), cause(error)
    title, detail = (translate("Files", text) for text in _STORAGE_CAUSES[error.cause])
    return title, detail.format(name=short_name(error.path) if error.path else "")


def explain_repair(repair: "Repair") -> tuple[str, str]:
    if repair.lost is None:
        text = translate("Files", "Games kept: {kept}. The latest ones may be missing.")
    else:
        text = translate("Files", "Games kept: {kept}. Games missing: {lost}.")
    counts = text.format(kept=number(repair.kept), lost=number(repair.lost or 0))
    return translate("Files", "The damaged history was repaired"), counts


def short_name(path: Path) -> str:
    return path.name if len(path.name) <= 44 else f"{path.name[:8]}…{path.name[-32:]}"
