"""Game IDs of Simon Tatham's Mines, bare, in a link or in a saved game.

`9x9:5,1,m76d2…` gives the size, the start square, and a bit for each square in hexadecimal. The
bits are plain after a `u`. After an `m` they are masked, so that nobody sees the mines by accident.
"""

import re
from hashlib import sha1
from itertools import count, islice
from urllib.parse import unquote

from demine.engine import Game
from demine.engine.grid import Square
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards

# A square board may give one side. After the count of mines come options for the dealer.
_SIZE = r"(?P<width>\d{1,9})(?:x(?P<height>\d{1,9}))?(?:n(?P<mines>\d{1,9}))?a?(?:[XY]\d{1,9})*+"
_START = r"(?P<x>\d{1,9}), ?(?P<y>\d{1,9}), ?"
_BITS = r"(?P<mask>[mu]?)(?P<bits>\w*+)"
_FLAGS = re.ASCII | re.IGNORECASE
_ID = re.compile(rf"(?<![\w.]){_SIZE}: ?(?:{_START})?{_BITS}", _FLAGS)
_SEED = re.compile(rf"(?<![\w.])(?=\d++[xn]){_SIZE}#\w", _FLAGS)
_NOT_DEALT = re.compile(rf"(?<![\w.]){_SIZE}:r\d++,[ua],|\A(?=\d++x\d++n)\w++\Z", _FLAGS)
_WRAPPED_LINE = re.compile(r"[ \t]*+[\r\n]++[> \t]*+([0-9a-f]++)(?=[ \t]*+(?:[\r\n]|\Z))", _FLAGS)
_HEXADECIMAL = re.compile("[0-9a-f]*+", _FLAGS)
_SAVE = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection"
_SAVED_FIELD = re.compile(r"[\r\n](GAME|CPARAMS|DESC) *:\d+:([^\r\n]*)")
_LATEST_START = 300  # characters
_MOST_BYTES = 1 << 20  # The largest board takes 16,257 digits.


def recognises(data: bytes) -> bool:
    """An ID may come after a few words. A long text that mentions one is no board, though."""
    content = unquote(text.beginning(data)).strip()
    found = [*_ids(content), _SEED.search(content), _NOT_DEALT.search(content)]
    return content.startswith(_SAVE) or any(each and each.start() < _LATEST_START for each in found)


def read(data: bytes) -> Game:
    if len(data) > _MOST_BYTES:
        raise FormatError(FormatCause.TOO_LARGE, _MOST_BYTES >> 20)
    content = text.decode(data)
    content = _id_in_save(content) if content.lstrip().startswith(_SAVE) else unquote(content)
    if not (ids := _ids(content)):
        if _NOT_DEALT.search(content.strip()):
            raise FormatError(FormatCause.NO_MINES_YET, why="copy the ID after the first click")
        raise FormatError(
            FormatCause.FOREIGN_SEED if _SEED.search(content) else FormatCause.UNKNOWN
        )
    for other in ids:
        if other[0] != ids[0][0]:  # A link's text may repeat its address.
            raise FormatError(FormatCause.SEVERAL_BOARDS, len(content[: other.end()].splitlines()))
    return _game(ids[0])


def _ids(content: str) -> list[re.Match[str]]:
    """Find the IDs in a text. Amid other words, `12:30` and `9x9: a record` must not count."""
    whole = content.strip()
    return [
        found
        for found in _ID.finditer(content)
        if (found["mask"] and found["x"])
        or (found["mask"] and len(found["bits"]) > 3 and _HEXADECIMAL.fullmatch(found["bits"]))
        or (found[0] == whole and (found["height"] or found["x"]) and found["bits"][:1] != "r")
    ]


def _id_in_save(content: str) -> str:
    fields = dict(_SAVED_FIELD.findall(content))
    for key in ("GAME", "CPARAMS", "DESC"):
        if key not in fields:
            raise FormatError(FormatCause.FIELD, key)
    if fields["GAME"] != "Mines":
        raise FormatError(FormatCause.OTHER_RULES, why="it is another puzzle of the collection")
    # Leave out the count of mines. After an ID is typed in, it is still that of the game before.
    return f"{fields['CPARAMS'].partition('n')[0]}:{fields['DESC']}"


def _game(found: re.Match[str]) -> Game:
    width, height = int(found["width"]), int(found["height"] or found["width"])
    squares = boards.rules_for(width, height, 1).squares
    bitmap, masked = _bitmap(found, squares), found["mask"].lower() == "m"
    mines = boards.unpack_bits(_unmasked(bitmap, squares) if masked else bitmap, squares)
    rules = boards.rules_for(width, height, int(found["mines"] or mines.count(1)))
    start = (int(found["x"]), int(found["y"])) if found["x"] else None
    game = boards.new_game(rules, mines, start)
    if masked and start and _is_noise(game, start):
        raise FormatError(FormatCause.FIELD, "game ID", "one of its digits is wrong")
    return game


def _bitmap(found: re.Match[str], squares: int) -> bytes:
    digits, at, needed = found["bits"], found.end(), (squares + 3) // 4
    while len(digits) < needed and (more := _WRAPPED_LINE.match(found.string, at)):
        digits, at = digits + more[1], more.end()
    if not _HEXADECIMAL.fullmatch(digits):
        raise FormatError(FormatCause.FIELD, "game ID", "its mines are not in hexadecimal")
    why = f"a board of this size takes {needed} digits, not {len(digits)}"
    if len(digits) != needed:
        raise FormatError(
            FormatCause.CUT_SHORT if len(digits) < needed else FormatCause.BOARD, why=why
        )
    return bytes.fromhex(digits + "0" * (needed % 2))


def _unmasked(bitmap: bytes, squares: int) -> bytes:
    """Each half of the bytes was masked with a hash of the other half. Take both masks off."""
    first, rest = bitmap[: len(bitmap) // 2], bytearray(bitmap[len(bitmap) // 2 :])
    rest[:] = _xor_with_hashes(rest, first)
    rest[-1] &= 0xFF << (-squares % 8)  # The bits beyond the board count as 0.
    return _xor_with_hashes(first, rest) + rest


def _xor_with_hashes(data: bytes | bytearray, key: bytes | bytearray) -> bytes:
    hashes = (sha1(key + b"%d" % number, usedforsecurity=False).digest() for number in count())
    stream = b"".join(islice(hashes, len(data) // 20 + 1))
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))


def _is_noise(game: Game, start: Square) -> bool:
    """An ID has no checksum, but one wrong digit scrambles at least the top half of a masked one.

    Every second square there is then a mine, and the opening that Mines leaves is often gone.
    """
    assert game.layout
    top = game.layout.values[: game.rules.squares // 2]
    half_mines = len(top) >= 32 and abs(top.count(1) / len(top) - 0.5) < 0.18
    return half_mines and game.layout.clues[game.layout.grid.index(*start)] > 0
