"""From a path to a record, and back.

Other programs' formats are imported on first use, since the game starts without them.
"""

import os
from pathlib import Path

from demine.engine import Game
from demine.engine.record import Record
from demine.formats import native
from demine.formats.disk import read_up_to, replacing
from demine.formats.errors import FormatCause, FormatError
from demine.formats.opened import Content
from demine.formats.opened import Opened as Opened

PathLike = str | os.PathLike[str]

GAMES = (".demine", ".avf", ".rmv", ".mvf", ".evf", ".rawvf")
_BOARDS = (".mbf", ".abf", ".mgb", ".board", ".txt", ".json")
READABLE = (*GAMES, *_BOARDS)
WRITABLE = (".demine", ".evf", ".mbf", ".abf", ".txt")
MOST_BYTES = 16 << 20  # of another program's file


def read(path: PathLike) -> Record:
    """Read a game. Raises FormatError for what is in the file, and OSError for the file itself."""
    return read_game(path).record


def write(record: Record, path: PathLike) -> None:
    """Write a game in the format that the suffix names, whole or not at all."""
    write_game(Game.from_record(record), path)


def read_game(path: PathLike) -> Game:
    return load(path).game


def read_save(path: Path) -> Game:
    """Read a .demine file, and refuse every other format."""
    return native.decode(read_up_to(path, native.MOST_BYTES))


def load(path: PathLike) -> Opened:
    """Read a file of any format, and say what kind of thing it held."""
    path = Path(path)
    suffix = path.suffix.lower()
    return parse(read_up_to(path, _most_bytes(suffix)), suffix)


def load_argument(argument: str) -> Opened:
    """Read what a word of the command line names: a file or, failing that, a game ID."""
    if not os.path.lexists(argument) and is_game_id(argument):
        return parse_text(argument)
    return load(argument)


def is_game_id(text: str) -> bool:
    """Say whether a text is meant for an ID of Simon Tatham's Mines, which `parse_text` reads."""
    from demine.formats.foreign import tatham

    return tatham.recognises(text.encode(errors="replace"))


def parse_text(text: str) -> Opened:
    """Read what was pasted: any of the formats that are text."""
    return parse(text[: MOST_BYTES + 1].encode(errors="replace"), ".txt")


def parse(data: bytes, suffix: str = "") -> Opened:
    """Read a file's content. The suffix only decides between formats that both could be meant."""
    check_size(len(data), suffix)
    if not native.recognises(data):
        from demine.formats.foreign import choice

        if opened := choice.read(data, suffix):
            return opened
        if suffix != native.SUFFIX:
            raise FormatError(FormatCause.UNKNOWN, why="" if data else "it is empty")
    return Opened(native.decode(data), Content.SAVE)


def check_size(size: int, suffix: str) -> None:
    if size > _most_bytes(suffix):
        raise FormatError(FormatCause.TOO_LARGE, _most_bytes(suffix) >> 20)


def write_game(game: Game, path: PathLike) -> None:
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in WRITABLE:
        raise FormatError(FormatCause.SUFFIX, path.suffix, f"it writes {', '.join(WRITABLE)}")
    if suffix == native.SUFFIX:
        if path.is_file() and native.is_newer(read_up_to(path, native.MOST_BYTES)):
            raise FormatError(FormatCause.NEWER)
        data, mode = native.encode(game), 0o600
    else:
        data, mode = _export(game, suffix), 0o666  # It is meant for others, so the umask decides.
    with replacing(path, mode) as file:
        file.write(data)


def can_hold(game: Game, suffix: str) -> bool:
    """Say whether this kind of game fits a format. One of enormous length may still be refused."""
    suffix = suffix.lower()
    if suffix not in WRITABLE:
        return False
    if suffix != native.SUFFIX:
        from demine.formats.foreign import choice

        try:
            choice.check(game, suffix)
        except FormatError:
            return False
    return True


def _export(game: Game, suffix: str) -> bytes:
    from demine.formats.foreign import choice

    data = choice.write(game, suffix)
    if len(data) > MOST_BYTES:  # It could not be read back.
        raise FormatError(FormatCause.TOO_LARGE, MOST_BYTES >> 20)
    return data


def _most_bytes(suffix: str) -> int:
    return native.MOST_BYTES if suffix == native.SUFFIX else MOST_BYTES
