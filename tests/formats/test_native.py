import codecs
import json
import os
import stat
import tracemalloc
from pathlib import Path

import pytest
from boards import blackjack, classic, played_games
from hypothesis import given
from hypothesis import strategies as st

from demine.engine import Game, Rules, Status
from demine.engine.ranking import unranked_by
from demine.engine.record import Aid
from demine.engine.stored_rules import TABLE
from demine.formats import FormatError, native, read, write
from demine.formats.errors import FormatCause

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def game():
    game = classic(".*.*.", ".....")
    game.reveal(0, 0)
    game.flag(1, 0, ms=1200)
    game.record.player, game.record.date = "Zoë", 1_700_000_000
    game.record.clock_ms, game.record.cursor = 1500, (4, 1)
    game.record.track = [(0, 0.5, 0.5), (900, -1.25, 0.0625)]
    return game


def edited(game, **changes):
    return json.dumps(native.to_data(game) | changes).encode()


def cause_of(data):
    with pytest.raises(FormatError) as caught:
        native.decode(data)
    return caught.value.cause, caught.value.fact


@given(played_games())
def test_any_game_reads_back_whole(game):
    again = native.decode(native.encode(game))
    assert (again.record, again.position, again.result) == (game.record, game.position, game.result)


def test_a_file_is_private_and_reads_back(game, tmp_path):
    file = tmp_path / "a.demine"
    write(game.record, str(file))
    assert (read(file), list(tmp_path.iterdir())) == (game.record, [file])
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_write_that_fails_leaves_the_old_file(game, tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "a.demine"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        write(game.record, file)
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


def test_the_suffix_chooses_the_format(game, tmp_path):
    with pytest.raises(FormatError, match=r"cannot write '\.doc' files"):
        write(game.record, tmp_path / "a.doc")


def test_a_newer_file_is_neither_read_nor_written_over(game, tmp_path):
    file = tmp_path / "a.demine"
    file.write_bytes(newer := edited(game, version=99, rules="as they will be"))
    for attempt in (lambda: read(file), lambda: write(game.record, file)):
        with pytest.raises(FormatError, match="newer version"):
            attempt()
    assert file.read_bytes() == newer


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_as_before(game, encoding):
    text = json.dumps(native.to_data(game), indent="\t", sort_keys=True, ensure_ascii=False)
    assert native.decode(f"\n{text}\n".replace("\n", "\r\n").encode(encoding)).record == game.record


@pytest.mark.parametrize(
    "data",
    [b"", b"\x89PNG\r\n\x1a\n\0", b"[]", b'{"v": 1}', b"null", codecs.BOM_UTF16_LE + b"\0\xd8"],
)
def test_a_foreign_file_is_told_apart(data):
    assert cause_of(data) == (FormatCause.FOREIGN, "")


def test_a_file_cut_anywhere_is_refused(game):
    data = native.encode(game).rstrip()
    causes = {cause_of(data[:length])[0] for length in range(len(data))}
    assert causes == {FormatCause.FOREIGN, FormatCause.SYNTAX}
    assert cause_of(data[:100]) == (FormatCause.SYNTAX, 5)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("version", "1"),
        ("version", 0),
        ("id", "../../elsewhere"),
        ("origin", "stolen"),
        ("player", 5),
        ("date", 10**13),
        ("rules", {"width": 5}),
        ("rules", {"width": 5, "height": 2, "mines": 2, "hexagons": True}),
        ("seed", "-1"),
        ("start", [1, 0]),
        ("start", [0, 2]),
        ("layout", [".*.*.", "....*"]),
        ("layout", [".5.*.", "....."]),
        ("layout", None),
        ("clicks", [1, 2]),
        ("clock_ms", 1.5),
        ("cursor", [True, 0]),
        ("log", "0r5,0"),
        ("log", "0f1,0,2"),
        ("log", "-5r0,0"),
        ("log", "0r0"),
        ("log", "0acheat"),
        ("track", "0,nan,1"),
    ],
)
def test_a_wrong_field_is_named(game, field, value):
    assert cause_of(edited(game, **{field: value})) == (FormatCause.FIELD, field)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0129,.*rfua -\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("key", [*native.to_data(blackjack("5.")), *(line.name for line in TABLE)])
@given(value=JSON)
def test_any_value_anywhere_gives_a_game_or_a_format_error(key, value):
    data = native.to_data(blackjack("5.."))
    (data if key in data else data["rules"])[key] = value
    try:
        game = native.decode(json.dumps(data).encode())
    except FormatError:
        return
    assert native.decode(native.encode(game)).record == game.record
    assert game.record.player.encode() is not None


def test_files_past_a_limit_are_refused_with_it(game):
    assert cause_of(b" " * (4 << 20) + native.encode(game)) == (FormatCause.TOO_LARGE, 4)
    assert cause_of(edited(game, log="0u " * 200_001)) == (FormatCause.TOO_MANY_MOVES, 200_000)
    assert cause_of(b"[" * 2_000_000) == (FormatCause.NESTED, "")
    flood = classic(*["." * 100] * 99, "." * 99 + "*")
    assert cause_of(edited(flood, log="0r0,0" + " 0u 0y" * 9000)) == (
        FormatCause.TOO_MANY_CHANGES,
        10**6,
    )


@pytest.mark.parametrize(("name", "limit"), [("huge.demine", 4), ("huge.avf", 16)])
def test_a_huge_file_is_never_read_whole(tmp_path, name, limit):
    with (tmp_path / name).open("wb") as file:
        file.truncate(200 << 20)
    tracemalloc.start()
    with pytest.raises(FormatError, match=f"larger than {limit} MiB"):
        read(tmp_path / name)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < (limit + 6) << 20


def test_too_many_floods_undone_are_left_out(monkeypatch):
    monkeypatch.setattr(native, "MOST_CHANGES", 50)
    game = classic(".......*.")
    for _ in range(9):
        game.reveal(0, 0)
        game.undo()
    game.redo()
    again = native.decode(native.encode(game))
    assert (again.position, unranked_by(again)) == (game.position, [Aid.UNDO])


def test_too_many_flags_changed_again_are_left_out(monkeypatch):
    monkeypatch.setattr(native, "MOST_MOVES", 10)
    game = classic("...*.*.")
    for turn in range(101):
        game.flag(1, 0, 1 - turn % 2, ms=turn)
        game.mark(4, 0)
    game.reveal(0, 0)
    again = native.decode(native.encode(game))
    assert (again.position.rows(), len(again.record.log)) == (["0F..?.."], 3)
    assert unranked_by(again) == []


@given(played_games())
def test_a_shortened_log_gives_the_same_position(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(native, "MOST_CHANGES", game.changes - 1)
        data = native.encode(game)
    again = native.decode(data)
    assert (again.position, again.status) == (game.position, game.status)


def test_what_cannot_be_shortened_enough_is_not_written(game, monkeypatch):
    monkeypatch.setattr(native, "MOST_MOVES", 1)
    with pytest.raises(FormatError, match="more than 1 moves"):
        native.encode(game)


def test_a_rule_that_is_not_named_has_its_default(game):
    data = edited(game, rules={"width": 5, "height": 2, "mines": 2})
    assert native.decode(data).rules == Rules(5, 2, 2)


def test_a_game_that_uses_nothing_new_is_written_as_the_first_release_wrote_it():
    data = (FIXTURES / "version-1" / "slot.demine").read_bytes()
    assert native.encode(native.decode(data)) == data


FIRST_AIDS = "seed code restart retry load undo peek hint odds autoplay clue-sums tracker"


@pytest.mark.parametrize("aid", Aid)
def test_an_aid_that_the_first_release_did_not_have_needs_a_later_version(game, aid):
    game.use(aid)
    assert (native.to_data(game)["version"] == 1) == (aid in FIRST_AIDS.split())


def test_the_second_version_opens_for_good():
    data = (FIXTURES / "version-2" / "unsaved.demine").read_bytes()
    game = native.decode(data)
    assert game.rules == Rules(9, 9, 10, lives=1)
    assert game.status is Status.PLAYING
    assert unranked_by(game) == [Aid.UNSAVED]
    assert native.encode(game) == data


def test_the_first_version_opens_for_good():
    record = read(FIXTURES / "version-1" / "slot.demine")
    game = Game.from_record(record)
    assert record.rules == Rules(12, 12, 26, blackjack=True, hits="any")
    assert (record.player, record.seed, record.start, record.cursor) == ("Zoë", 4, (3, 3), (6, 2))
    assert (record.clock_ms, len(record.log), record.track) == (9500, 9, [(0, 3.5, 3.5)])
    assert (game.status, game.position.damage, game.position.flags) == (Status.PLAYING, 1, 1)
    assert (game.aids, game.can_redo) == ([Aid.TRACKER, Aid.UNDO], False)
