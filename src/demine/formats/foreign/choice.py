"""Which of the other programs' formats to read or write."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from demine.engine import Game, Layout
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import (
    avf,
    candy,
    evf,
    evf_writer,
    grid,
    jsminesweeper,
    mbf,
    mbf_hex,
    metasweeper,
    minegauler,
    mvf,
    number_array,
    rawvf,
    rmv,
    tatham,
)
from demine.formats.foreign.replay import Replay, play
from demine.formats.opened import Content, Opened


class _Format(NamedTuple):
    suffixes: tuple[str, ...]
    recognises: Callable[[bytes], bool]  # a quick look at the data, which may be mistaken
    read: Callable[[bytes], Replay | Game]


_WITH_SIGNATURE = (
    _Format((".rmv",), rmv.recognises, rmv.read),
    _Format((".json",), candy.recognises, candy.read),
    _Format((".mgb",), minegauler.recognises, minegauler.read),
    _Format((), number_array.recognises, number_array.read),
    _Format((".rawvf",), rawvf.recognises, rawvf.read),
    _Format((".board",), metasweeper.recognises, metasweeper.read),
    _Format((".mine",), jsminesweeper.recognises, jsminesweeper.read),
)
# These have no signature, only plausible content, so a file may resemble several of them.
_WITHOUT_SIGNATURE = (
    _Format((".avf",), avf.recognises, avf.read),
    _Format((".mvf",), mvf.recognises, mvf.read),
    _Format((".mbf", ".abf"), mbf.recognises, mbf.read),
    _Format((".evf",), evf.recognises, evf.read),
    _Format((".mbf", ".abf", ".txt"), mbf_hex.recognises, mbf_hex.read),
    _Format((".txt",), tatham.recognises, tatham.read),
    _Format((".txt",), grid.recognises, grid.read),
)
_FORMATS = _WITH_SIGNATURE + _WITHOUT_SIGNATURE
_BINARY_REPLAYS = (".avf", ".rmv", ".mvf", ".evf")
_BOARD_WRITERS = {".mbf": mbf.encode, ".abf": mbf.encode, ".txt": grid.encode}


def read(data: bytes, suffix: str) -> Opened | None:
    """Read the data as the first format that it fits. Return None if it resembles none."""
    errors = []
    for each in _candidates(data, suffix):
        try:
            found = each.read(data)
            if isinstance(found, Replay):
                return Opened(play(found), Content.REPLAY, found.knew_the_board)
            return Opened(found, Content.BOARD)
        except FormatError as error:
            errors.append(error.args)  # The error itself would keep the failed game in memory.
    if errors:
        raise FormatError(*errors[0])
    return None


def _candidates(data: bytes, suffix: str) -> Iterator[_Format]:
    """Most replays are what their names say, and ruling out the texts is as slow as reading one."""
    named = [each for each in _FORMATS if suffix in _BINARY_REPLAYS and suffix in each.suffixes]
    tried = [each for each in named if each.recognises(data)]
    yield from tried
    yield from (each for each in _resembled(data, suffix) if each not in tried)


def _resembled(data: bytes, suffix: str) -> list[_Format]:
    for each in _WITH_SIGNATURE:
        if each.recognises(data):
            return [each]
    if likely := [each for each in _WITHOUT_SIGNATURE if each.recognises(data)]:
        return sorted(likely, key=lambda each: suffix not in each.suffixes)
    # The data resemble nothing. The reader for the file's suffix can still say what is wrong with
    # them, except for .txt, which could be anything.
    named = [each for each in _FORMATS if suffix in each.suffixes]
    return named[:1] if data and suffix != ".txt" else []


def check(game: Game, suffix: str) -> Layout:
    """Return the game's layout, or raise if the format has no way to express the game."""
    if game.rules.blackjack:
        raise FormatError(
            FormatCause.CANNOT_HOLD, suffix, "only .demine files know Blackjack's cards"
        )
    if game.layout is None:
        raise FormatError(FormatCause.NO_MINES_YET)
    if suffix == ".evf":
        evf_writer.check(game)
    return game.layout


def write(game: Game, suffix: str) -> bytes:
    layout = check(game, suffix)
    return evf_writer.encode(game, layout) if suffix == ".evf" else _BOARD_WRITERS[suffix](layout)
