"""A replay is played under the rules that its file names, or is refused."""

import re

import pytest
from formats import builders as make
from formats.builders import WON, at, refusal, summary, winning

from demine.formats.errors import FormatCause
from demine.formats.files import parse

RAWVF = make.rawvf(winning()).decode().replace("\r\n", "\n")
LEFT_CHORD = at(0, "lc lr", 1, 1) + at(10, "rc rr", 0, 0) + at(20, "lc lr", 1, 1)


@pytest.mark.parametrize("setting", ["SuperClick: On", "superclick : on"])
def test_with_superclick_a_left_click_on_a_number_chords(setting):
    game = parse(make.rawvf(LEFT_CHORD, more=setting)).game
    assert game.position.clue(0, 1) == 1
    assert game.record.clicks.left == 1
    assert game.record.clicks.chord == 1


@pytest.mark.parametrize("setting", ["SuperClick: Off", ""])
def test_without_superclick_it_is_a_wasted_click(setting):
    game = parse(make.rawvf(LEFT_CHORD, more=setting)).game
    assert game.position.clue(0, 1) is None
    assert game.record.clicks.left == 2


@pytest.mark.parametrize(
    "key", ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"]
)
def test_a_setting_that_changes_clicks_is_refused_only_when_it_is_on(key):
    error = refusal(make.rawvf(winning(), more=f"{key}: On"))
    assert error.cause is FormatCause.OTHER_RULES
    assert key in str(error)
    assert summary(make.rawvf(winning(), more=f"{key}: Off")) == WON


def test_extra_lives_are_refused():
    assert refusal(make.rawvf(winning(), more="Lives: 3")).cause is FormatCause.OTHER_RULES
    assert summary(make.rawvf(winning(), more="Lives: 0")) == WON


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n", "\r\r\n"], ids=ascii)
@pytest.mark.parametrize(
    "left_out", ["Board:", "Events:", "Board:|Events:", "Mines:.*", "(Width|HEIGHT|Mines):.*"]
)
def test_rawvf_may_leave_out_what_its_rows_show(left_out, ending):
    text = re.sub(f"(?:{left_out})\n", "", RAWVF).replace("\n", ending)
    assert summary(text.encode()) == WON


def test_rawvf_may_have_tabs_for_spaces():
    assert summary(RAWVF.replace("Events:\n", "").replace(" ", "\t").encode()) == WON


def test_rawvf_as_the_projects_own_parser_writes_it():
    text = RAWVF.replace("Board:", "RAW_Time: 2.500\nRAW_3BV/s:   ")
    text = text.replace(")\n", ")\nCell opened (Number 1) 2 2\n0.000 Solved 3BV: 1 of 9\n")
    assert summary(text.encode()) == WON


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n", "\r\r\n"], ids=ascii)
@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("000*0", "000*", FormatCause.ROW_LENGTH, 10),
        ("000*0", "000*1", FormatCause.ROW_SYMBOL, 10),
        ("0.100 mv", "0.100 xy", FormatCause.SYNTAX, 15),
        ("0.100 mv", "mv", FormatCause.SYNTAX, 15),
        ("0.100", "Description:\nBoard:\n0.100", FormatCause.SEVERAL_BOARDS, 15),
    ],
)
def test_a_bad_line_of_a_rawvf_is_named(old, new, cause, line, ending):
    error = refusal(RAWVF.replace(old, new).replace("\n", ending))
    assert error.cause is cause
    assert error.fact == line


def test_a_row_beyond_the_height_is_not_dropped():
    assert "line 12 is a row too many" in str(refusal(RAWVF.replace("Events:", "00000")))


@pytest.mark.parametrize("change", ["reset 1 1", "Board:\n0*000\n00000\n000*0\n*0000\nEvents:"])
def test_mines_that_move_are_other_rules(change):
    error = refusal(RAWVF.replace("0.100", f"{change}\n0.100"))
    assert error.cause is FormatCause.OTHER_RULES
    assert "line 15" in str(error)


@pytest.mark.parametrize("event", ["0.050 nonstandard", "defeat"])
def test_clicks_after_a_game_was_broken_off_do_not_count(event):
    found = summary(RAWVF.replace("0.100", f"{event}\n0.100").encode())
    assert found["won"] is False
    assert found["left"] == 1


def test_a_rawvf_that_says_it_was_won_must_be():
    for data in (make.rawvf(LEFT_CHORD, more="Status: won"), make.rawvf(LEFT_CHORD) + b"0.02 won"):
        assert refusal(data).cause is FormatCause.OTHER_RESULT
    assert summary(make.rawvf(winning(), more="Status: won") + b"2.500 won") == WON


@pytest.mark.parametrize("build", [make.rmv, make.evf])
def test_only_the_modes_that_leave_clicks_alone_are_played(build):
    for mode in range(11):
        assert summary(build(winning(), mode=mode)) == WON
    for mode in (*range(11, 18), 255):
        assert refusal(build(winning(), mode=mode)).cause is FormatCause.OTHER_RULES


def test_an_evf_may_name_no_mode():
    assert summary(make.evf(winning(), mode=65535)) == WON


def test_an_rmv_must_open_the_squares_that_it_records():
    clicked, chorded = b"\x13\1\1", b"\x13\0\1"
    assert parse(make.rmv([*LEFT_CHORD, clicked], ms=20)).game.position.opened == 1
    assert refusal(make.rmv([*LEFT_CHORD, chorded], ms=20)).cause is FormatCause.OTHER_RESULT
