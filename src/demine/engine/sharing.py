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

VERSION = 1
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
        if int(prefix[1]) != VERSION:
            raise SharingError(
                SharingCause.NEWER if int(prefix[1]) > VERSION else SharingCause.DAMAGED
            )
        game = _read_code(text[prefix.end() :])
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

    After the prefix it is Base32, whose letters no chat program takes for markup: the head, a
    bit for each square, in Blackjack four bits for each card, zeros to fill up, and a CRC-32.
    """
    rules, layout = game.rules, game.layout
    if layout is None:
        return None
    variant = _VARIANTS.index(rules.hits if rules.blackjack else None) | _NO_GUESS * rules.no_guess
    start = game.start or (_NO_START, _NO_START)
    bits = "".join("1" if value else "0" for value in layout.values)
    if rules.blackjack:
        bits += "".join(f"{value:04b}" for value in layout.values if value)
    size = _body_size(rules)
    data = _HEAD.pack(rules.width, rules.height, rules.mines, rules.lives, variant, *start)
    data += int(bits.ljust(size * 8, "0"), 2).to_bytes(size)
    return f"DEMINE{VERSION}-" + b32encode(data + crc32(data).to_bytes(4)).decode()


def _body_size(rules: Rules) -> int:
    """Count the bytes between the head and the checksum, filled up to whole Base32 groups."""
    size = (rules.squares + 4 * rules.mines * rules.blackjack + 7) // 8
    return size + -(_HEAD.size + size + 4) % 5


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


def _read_code(text: str) -> Game:
    # Whatever is no letter or digit is taken for wrapping: spaces, quotes, a mail's "> ".
    letters = re.sub("[^A-Za-z0-9]", "", text).upper()
    if len(letters) < 16:
        raise SharingError(SharingCause.CUT_SHORT)
    try:
        width, height, mines, lives, variant, x, y = _HEAD.unpack_from(b32decode(letters[:16]))
        hits = _VARIANTS[variant & ~_NO_GUESS]
        rules = Rules(
            width,
            height,
            mines,
            lives=lives,
            blackjack=hits is not None,
            hits=hits or Hits.GUESSES,
            no_guess=bool(variant & _NO_GUESS),
        )
        # The head gives the length, so that words after the code do no harm.
        length = (_HEAD.size + _body_size(rules) + 4) // 5 * 8
        if len(letters) >= length:
            layout = _read_layout(b32decode(letters[:length]), rules)
            return Game(rules, layout=layout, start=None if x == _NO_START else (x, y))
    except (ValueError, IndexError):
        raise SharingError(SharingCause.DAMAGED) from None
    raise SharingError(SharingCause.CUT_SHORT)


def _read_layout(data: bytes, rules: Rules) -> Layout:
    if crc32(data[:-4]).to_bytes(4) != data[-4:]:
        raise SharingError(SharingCause.DAMAGED)
    bits = "".join(f"{byte:08b}" for byte in data[_HEAD.size : -4])
    values, card = bytearray(map(int, bits[: rules.squares])), rules.squares
    for index, mined in enumerate(values):
        if mined and rules.blackjack:
            values[index], card = int(bits[card : card + 4], 2), card + 4
    return Layout(rules.width, rules.height, bytes(values))
