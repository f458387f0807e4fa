from datetime import datetime

import pytest
from formats import builders as make
from formats.builders import REPLAYS, WON, at, summary, winning
from formats.corpus import corpus, needs_corpus

from demine.cli.files import stats
from demine.engine.record import Origin
from demine.formats import native
from demine.formats.files import READABLE, load, parse, parse_text
from demine.formats.foreign import credits, replay
from demine.formats.opened import Content


def record(data):
    return parse(data).game.record


@needs_corpus
@pytest.mark.parametrize("path", corpus(), ids=lambda path: path.name)
def test_real_files_give_their_expected_values(path):
    expected, found = corpus()[path], stats(load(path))
    if expected["won"] is not None:  # In a replay, null is a count that programs dispute.
        found |= {key: None for key, value in expected.items() if value is None}
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("name", REPLAYS)
def test_every_version_is_known_by_its_content_whatever_the_suffix(name):
    for suffix in ("", *READABLE):
        assert summary(REPLAYS[name], suffix) == WON


@pytest.mark.parametrize("name", REPLAYS)
def test_an_imported_game_survives_being_saved(name):
    game, content, _ = parse(REPLAYS[name])
    assert (content, game.record.origin, game.record.start) == (
        Content.REPLAY,
        Origin.IMPORTED,
        None,
    )
    assert game.record.player == ("" if name == "0.75.mvf" else "Ann")
    assert (game.record.track[0], game.record.track[-1]) == ((0, 4.5, 0.5), (2500, 4.5, 3.5))
    assert native.decode(native.encode(game)).record == game.record


def test_question_marks_are_on_where_the_file_says_so():
    events = at(0, "lc lr", 1, 1) + at(10, "rc rr rc rr", 0, 0)
    for marks, look in ((True, "?"), (False, ".")):
        for name, data in make.replays(events, marks=marks).items():
            assert parse(data).game.position.rows()[0][0] == look, name


def test_dates_are_read_where_there_are_any():
    local = datetime(2025, 9, 3, 17, 0, 8).timestamp()
    dates = {name: record(data).date for name, data in REPLAYS.items()}
    assert dates["new.avf"] == dates["2005.mvf"] == dates["2007.mvf"] == local
    assert dates["v1.rmv"] == dates["v3.evf"] == dates["v4.evf"] == 1_700_000_000
    assert dates["old.avf"] is dates["0.96.mvf"] is dates["text.rawvf"] is None
    assert record(make.rawvf([], more="Timestamp: 2025-09-03T17:00:08")).date == local
    assert record(make.rawvf([], more="Timestamp: 0.0.2025.17:00:08")).date is None


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("王嘉宁", "gbk"),
        ("王", "gbk"),
        ("中文_English", "gbk"),
        ("A王B李", "gbk"),
        ("杨曦怡 (Yang Xiyi)", "gbk"),
        ("Jérôme", "cp1252"),
        ("王嘉宁", "utf-8"),
        ("José", "latin-1"),
        ("Éric", "latin-1"),
        ("Müller", "latin-1"),
        ("Jürgen Müller", "latin-1"),
        ("Šimon", "cp1252"),
        ("<b>=1+1", "ascii"),
    ],
)
def test_names_come_out_right(name, encoding):
    raw = b" " + name.encode(encoding) + b" "
    files = make.replays(winning(), name=raw)
    for file in ("new.avf", "v1.rmv", "2005.mvf", "0.96.mvf", "v3.evf", "text.rawvf"):
        assert record(files[file]).player == name


def test_a_bad_name_is_still_one_short_line_of_text():
    for data in (make.evf(winning(), name=b"a\xff\nb"), make.rmv(winning(), name=b"a\xff\nb")):
        assert record(data).player == "a\ufffd b"
    assert credits.name(b"\x81") == "\ufffd"
    assert credits.name(b"x" * 10**6) == "x" * 255


def test_avf_has_levels_and_more_codes():
    rows = ["*" * 8, "**......", *["." * 8] * 6]
    assert summary(make.avf(at(0, "lc lr", 7, 7), rows, level=3))["layout"] == rows
    other_codes = make.AVF_CODES | {"lr": 21, "rr": 145, "mr": 193}
    assert summary(make.avf(winning(), codes=other_codes)) == WON
    shifted = [(ms, {"mc": "sc", "mr": "lr"}.get(kind, kind), x, y) for ms, kind, x, y in winning()]
    assert summary(make.avf(shifted)) == WON


def test_rmv_has_early_flags_small_steps_and_events_to_skip():
    events = [*at(0, "lc lr", 1, 1, 24), b"\x0d\0\0", b"\x1c\5\x7a"]
    game = parse(make.rmv(events, size=24, flags=[(0, 0)], ms=9)).game
    assert (game.position.rows()[0], game.record.clicks.right) == ("F....", 1)
    assert (game.record.track[-1], game.record.clock_ms) == ((5, round(43 / 24, 5), 1.25), 9)
    events = winning()
    events.insert(3, b"\0\1\2\3\4")
    assert summary(make.rmv(events, version=1)) == WON


def test_evf_skips_what_is_not_the_mouse_but_for_its_time():
    others = [b"\x51\1", b"\x64\2\0\0", b"\xc8\3\x27\x10" + bytes(8), b"\xc9\4\x27\x10text\0"]
    events = winning(20)
    game = parse(make.evf(events[:2] + others + events[2:], size=20, ms=2510, converted=True)).game
    assert (game.status, game.record.log[1].ms, game.record.player) == ("won", 310, "Ann")


@pytest.mark.parametrize("ms", [2499, 2503, 1500])
def test_a_stated_time_is_the_games_time(ms):
    for data in (make.evf(winning(), ms=ms), make.rmv(winning(), ms=ms)):
        game = parse(data).game
        assert (game.status, game.result.ms, game.record.track[-1][0]) == ("won", ms, min(ms, 2500))


def test_the_clock_starts_at_the_first_reveal_and_never_runs_back():
    events = at(-900, "rc rr", 0, 0) + at(-1, "lc lr", 1, 1) + at(1000, "lc lr", 1, 0)
    found = record(make.rawvf(events + at(997, "lc lr", 0, 1) + at(1500, "mv", -2, 9)))
    assert ([move.ms for move in found.log], found.clock_ms) == ([0, 0, 1001, 1001], 1501)
    assert (found.track[0], found.track[-1]) == ((0, 1.5, 1.5), (1501, -1.5, 9.5))


def test_events_after_the_end_are_ignored():
    events = winning() + at(3000, "lc lr rc rr", 0, 0)
    for data in (make.avf(events), make.mvf(events), make.rawvf(events), make.evf(events, ms=2500)):
        assert summary(data) == WON


def test_a_mine_at_the_first_click_stays_where_it_is():
    game = parse(make.rawvf(at(0, "lc lr", 0, 0))).game
    assert (game.fatal, game.record.clicks.left) == ((0, 0), 1)


def test_rawvf_reads_as_people_and_programs_write_it():
    text = make.rawvf(winning(24), more="squaresize : 24\nSkin: 3").decode()
    text = text.replace(" (", " 9 9 (").replace(")", ") (l)\r\r\nnumber3 4 2\n0.1 sx 4\n-9 mt")
    text = text.replace("Events:", "0.000 start") + "won"
    assert stats(parse_text(text)).items() >= WON.items()
    for encoding in ("utf-8-sig", "utf-16"):
        assert summary(text.encode(encoding)) == WON


def test_a_long_track_is_thinned_evenly(monkeypatch):
    monkeypatch.setattr(replay, "MOST_POINTS", 100)
    moves = [(ms, "mv", ms, 0) for ms in range(1, 1001)]
    track = record(make.evf(at(0, "lc lr", 1, 1) + moves)).track
    assert [ms for ms, _, _ in track] == list(range(0, 1001, 16))
