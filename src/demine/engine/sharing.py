"""Seeds and board codes: the texts by which a board is passed on."""

import re
from base64 import b32decode, b32encode
from binascii import crc32
from enum import Enum
from struct import Struct

from demine.engine.dealing import MAX_SEED
from demine.engine.game import Game
from demine.engine.layout import Layout
from demine.engine.record import Aid
from demine.engine.rules import Hits, Rules
from demine.engine.stored_rules import (
    TABLE,
    lines_in_use,
    options_from_text,
    options_to_text,
    rules_from_data,
)
from demine.engine.versions import Data, NewerVersionError, Versions

VERSIONS = Versions(steps={}, additions=[line.board_code for line in TABLE])
_HEAD = Struct(">BBHBBBB")  # width, height, mines, lives, variant, start x, start y
_VARIANTS = (None, Hits.NONE, Hits.GUESSES, Hits.ANY)  # None is the classic game.
_NO_GUESS = 0x80
_NO_START = 255
_SEED = re.compile(r"([0-9]+)(?:\s*@\s*([0-9]{1,9})\s*,\s*([0-9]{1,9}))?")
_PREFIX = re.compile(
    r"\W*".join([*"DEMINE", "([0-9]{1,4})", "[-\u2010-\u2015\u2212]"]), re.IGNORECASE
)
_WRAPPING = " \t\r\n\"'`<>()[]*.“”„‘’‚«»‹›「」\u00a0\u200b\ufeff"  # noqa: RUF001


class SharingCause(Enum):
    """What is wrong with a text, and how the command line says so."""

    UNKNOWN = "this is neither a seed, such as 7 or 7@3,3, nor a board code"
    SEED_RANGE = f"a seed is a whole number from 0 to {MAX_SEED}"
    OFF_BOARD = "the seed's start square is off the board"
    CUT_SHORT = "the board code is cut short"
    DAMAGED = "the board code is damaged: its checksum does not match"
    NEWER = "the board code comes from a newer version of demine"


class SharingError(ValueError):
    def __init__(self, cause: SharingCause) -> None:
        super().__init__(cause.value)
        self.cause = cause


def is_board_code(text: str) -> bool:
    """Say whether a text holds something that is meant for one."""
    return _PREFIX.search(text) is not None


def read_board(text: str, rules: Rules) -> Game:
    """Start the game that a seed or a code names. A code brings its own rules."""
    if prefix := _PREFIX.search(text):
        game = _read_code(text[prefix.end() :], int(prefix[1]))
        game.use(Aid.CODE)
    else:
        game = _read_seed(text.strip(_WRAPPING), rules)
        game.use(Aid.SEED)
    return game


def seed_text(game: Game) -> str | None:
    """Return the seed, with its start square once it has one; None if no seed dealt the board."""
    if game.record.seed is None:
        return None
    return "{}@{},{}".format(game.record.seed, *game.start) if game.start else str(game.record.seed)


def board_code(game: Game) -> str | None:
    """Return a line that names this board for good; None until the mines are placed.

    After the prefix it is Base32, whose letters no chat program takes for markup. It holds the
    head, a bit for each square, in Blackjack four bits for each card, zeros to fill up, and a
    CRC-32. The head has the rules of version 1. In later versions it is followed by the other
    rules, as a byte that gives a length and a text of that length.
    """
    rules, layout = game.rules, game.layout
    if layout is None:
        return None
    version = max(line.board_code for line in lines_in_use(rules))
    variant = _VARIANTS.index(rules.hits if rules.blackjack else None) | _NO_GUESS * rules.no_guess
    start = game.start or (_NO_START, _NO_START)
    data = _HEAD.pack(rules.width, rules.height, rules.mines, rules.lives, variant, *start)
    if version > 1:
        options = options_to_text(rules, [line.name for line in TABLE if line.board_code > 1])
        data += bytes([len(options)]) + options.encode("ascii")
    bits = "".join("1" if value else "0" for value in layout.values)
    if rules.blackjack:
        bits += "".join(f"{value:04b}" for value in layout.values if value)
    size = _body_size(len(data), len(bits))
    data += int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
    return f"DEMINE{version}-" + b32encode(data + crc32(data).to_bytes(4)).decode()


def _body_size(head_size: int, bits: int) -> int:
    """Count the bytes between the head and the checksum, filled up to whole Base32 groups."""
    size = (bits + 7) // 8
    return size + -(head_size + size + 4) % 5


def _read_seed(text: str, rules: Rules) -> Game:
    match = _SEED.fullmatch(text)
    if not match:
        raise SharingError(
            SharingCause.SEED_RANGE if re.fullmatch("-[0-9]+", text) else SharingCause.UNKNOWN
        )
    if len(match[1]) > 100 or int(match[1]) > MAX_SEED:  # int() refuses very long texts.
        raise SharingError(SharingCause.SEED_RANGE)
    start = (int(match[2]), int(match[3])) if match[2] else None
    if start and not (start[0] < rules.width and start[1] < rules.height):
        raise SharingError(SharingCause.OFF_BOARD)
    return Game(rules, seed=int(match[1]), start=start)


def _read_code(text: str, version: int) -> Game:
    # Whatever is no letter or digit is taken for wrapping: spaces, quotes, a mail's "> ".
    letters = re.sub("[^A-Za-z0-9]", "", text).upper()
    try:
        VERSIONS.check(version)
        board = VERSIONS.migrate(_unpack(letters, version), version)
        rules = rules_from_data(board["rules"])
        layout = Layout(rules.width, rules.height, board["values"])
        return Game(rules, layout=layout, start=board["start"])
    except NewerVersionError:
        raise SharingError(SharingCause.NEWER) from None
    except EOFError:
        raise SharingError(SharingCause.CUT_SHORT) from None
    except (ValueError, IndexError):
        raise SharingError(SharingCause.DAMAGED) from None


def _unpack(letters: str, version: int) -> Data:
    """Return a code's rules, its start, and the value of each square."""
    head = _first_bytes(letters, _HEAD.size + 1)
    width, height, mines, lives, variant, x, y = _HEAD.unpack_from(head)
    hits = _VARIANTS[variant & ~_NO_GUESS]
    rules = {"width": width, "height": height, "mines": mines, "lives": lives}
    rules |= {"no_guess": bool(variant & _NO_GUESS)}
    rules |= {"blackjack": True, "hits": hits} if hits else {}
    squares = Rules(width, height, mines).squares  # An impossible board is damaged, not cut short.
    head_size = _HEAD.size + (1 + head[-1] if version > 1 else 0)
    # The head gives the length, so that words after the code do no harm.
    body_size = _body_size(head_size, squares + (4 * mines if hits else 0))
    data = _first_bytes(letters, head_size + body_size + 4)
    if crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise ValueError("the checksum does not match")
    return {
        "rules": rules | options_from_text(data[_HEAD.size + 1 : head_size].decode("ascii")),
        "start": None if x == _NO_START else (x, y),
        "values": _values(data[head_size:-4], squares, cards=hits is not None),
    }


def _first_bytes(letters: str, count: int) -> bytes:
    length = (count + 4) // 5 * 8  # Eight letters hold five bytes.
    if len(letters) < length:
        raise EOFError
    return b32decode(letters[:length])[:count]


def _values(body: bytes, squares: int, *, cards: bool) -> bytes:
    bits = "".join(f"{byte:08b}" for byte in body)
    values, card = bytearray(map(int, bits[:squares])), squares
    for index, mined in enumerate(values):
        if mined and cards:
            values[index], card = int(bits[card : card + 4], 2), card + 4
    return bytes(values)
