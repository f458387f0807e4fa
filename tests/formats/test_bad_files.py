import random
from pathlib import Path

import pytest
from formats import builders as make
from formats.builders import BOARDS, REPLAYS, at, mutated, winning

from demine.formats import FormatError, native
from demine.formats.errors import FormatCause
from demine.formats.files import READABLE, parse
from demine.formats.foreign import replay
from demine.storage import slot
from demine.storage.errors import StorageError

FILES = REPLAYS | BOARDS
CLOSED = ["....."] * 4


def cause_of(data, suffix=""):
    try:
        parse(data, suffix)
    except FormatError as error:
        return error.cause
    return None


def changed(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_gives_a_sound_game_or_a_format_error(name):
    dice, refused = random.Random(name), 0
    for _ in range(120):
        try:
            game = parse(mutated(FILES[name], dice), Path(name).suffix).game
        except FormatError as error:
            refused += len(str(error).splitlines())
        else:
            assert native.decode(native.encode(game)).record == game.record
    assert 0 < refused <= 120


@pytest.mark.parametrize("name", [name for name in FILES if name not in ("text.rawvf", "grid.txt")])
def test_a_file_that_is_cut_anywhere_is_refused(name):
    data = FILES[name].removesuffix(b"r Arbiter 0.52")  # Nothing is lost with a copyright line.
    readable = [size for size in range(len(data)) if not cause_of(data[:size], Path(name).suffix)]
    # The oldest MVF begins with the very bytes of an MBF.
    assert readable == ([len(make.mbf())] if name.startswith("0.") else [])


def test_a_rawvf_that_is_cut_within_a_line_is_refused():
    data = REPLAYS["text.rawvf"].rstrip()
    assert all(cause_of(data[:size]) for size in range(data.rindex(b"\n") + 2, len(data)))
    assert all(cause_of(data[:size], ".rawvf") for size in range(data.index(b"\r\nEvents")))


@pytest.mark.parametrize(
    ("data", "suffix", "expected"),
    [
        (REPLAYS["new.avf"][:200], "", FormatCause.CUT_SHORT),
        (REPLAYS["v4.evf"][:-1], "", FormatCause.CUT_SHORT),
        (REPLAYS["0.96.mvf"][:-30], ".mvf", FormatCause.CUT_SHORT),
        (make.mbf()[:-1], ".mbf", FormatCause.CUT_SHORT),
        (make.avf(winning(), codes=make.AVF_CODES | {"mr": 2}), "", FormatCause.EVENT),
        (make.rmv([*winning(), b"\x08"], ms=2500), "", FormatCause.EVENT),
        (make.rmv([*winning(), b"\x1c\0\0"], ms=2500, version=1), "", FormatCause.EVENT),
        (make.rmv(winning(), flags=[(5, 0)]), "", FormatCause.EVENT),
        (make.evf([*winning(), b"\x0d\0"], ms=2500), "", FormatCause.EVENT),
        (make.evf(at(0, "l", 0, 0), version=2), "", FormatCause.EVENT),
        (changed(REPLAYS["v2.rmv"], 5, 3), "", FormatCause.VERSION),
        (changed(REPLAYS["v4.evf"], 0, 5), ".evf", FormatCause.VERSION),
        (changed(REPLAYS["2005.mvf"], 27, 57), ".mvf", FormatCause.VERSION),
        (make.candy(CLOSED, inner={"v": 2}), "", FormatCause.VERSION),
        (changed(REPLAYS["v4.evf"], 6, 4), "", FormatCause.BOARD),
        (changed(REPLAYS["v4.evf"], 3, 0), ".evf", FormatCause.BOARD),
        (changed(REPLAYS["new.avf"], 10, 0), "", FormatCause.BOARD),
        (make.candy(CLOSED, inner={"m": 4}), "", FormatCause.BOARD),
        (make.evf(winning(), mode=11), "", FormatCause.OTHER_RULES),
        (make.rawvf([], more="Mode: Cheat"), "", FormatCause.OTHER_RULES),
        (make.rawvf([], more="Level: marathon"), "", FormatCause.OTHER_RULES),
        (make.rawvf([], more="SquareSize: 0"), "", FormatCause.FIELD),
        (make.rawvf([], more="Width: " + "9" * 5000), "", FormatCause.FIELD),
        (make.rawvf([], more="Width: 6"), "", FormatCause.ROW_LENGTH),
        (make.rawvf([(10**15, "lc", 0, 0)]), "", FormatCause.SYNTAX),
        (make.rmv(winning(), size=0), "", FormatCause.FIELD),
        (make.candy(CLOSED, elapsed=float("nan")), "", FormatCause.FIELD),
        (make.candy(CLOSED, cursorX=5), "", FormatCause.FIELD),
        (make.candy(CLOSED, inner={"p": False}), "", FormatCause.FIELD),
        (make.candy(["o...."] * 4), "", FormatCause.FIELD),
        (make.candy(CLOSED, board="[" * 10**5), "", FormatCause.NESTED),
        (b'{"name": "another program"}', ".json", FormatCause.UNKNOWN),
        (bytes(100), "", FormatCause.UNKNOWN),
        (Path(__file__).read_bytes(), "", FormatCause.UNKNOWN),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_the_cause_is_named(data, suffix, expected):
    assert cause_of(data, suffix) is expected


@pytest.mark.parametrize("suffix", READABLE)
def test_a_foreign_file_is_refused_under_any_name(suffix):
    dice = random.Random(1)
    for data in (b"", b"\x89PNG\r\n\x1a\n" + bytes(200), b"Dear Ann", dice.randbytes(5000)):
        assert cause_of(data, suffix)


@pytest.mark.parametrize("limit", ["MOST_MOVES", "_MOST_BUTTON_EVENTS"])
def test_endless_clicking_is_refused(monkeypatch, limit):
    monkeypatch.setattr(replay, limit, 5)
    assert cause_of(REPLAYS["v4.evf"]) is FormatCause.TOO_MANY_MOVES


def test_the_save_slot_takes_no_other_format(tmp_path):
    (tmp_path / "slot.demine").write_bytes(BOARDS["grid.txt"])
    with pytest.raises(StorageError):
        slot.load(tmp_path / "slot.demine")
