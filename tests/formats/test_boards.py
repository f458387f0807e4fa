import json

import pytest
from boards import played_games
from formats.builders import BOARDS, ROWS, candy, mbf
from hypothesis import assume, given

from demine.engine import Rules, cells
from demine.engine.record import Origin
from demine.formats import FormatError, native
from demine.formats.errors import FormatCause
from demine.formats.files import parse, parse_text
from demine.formats.foreign import grid
from demine.formats.opened import Content

GRID = "\n".join(ROWS) + "\n"


def between(separator):
    return "\n".join(separator.join(row) for row in ROWS)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_known_by_its_content(name):
    for suffix in ("", ".abf", ".txt", ".evf", ".mvf", ".demine"):
        game, content, _ = parse(BOARDS[name], suffix)
        assert (game.layout.rows(), content) == (ROWS, Content.BOARD)
        assert (game.record.origin, game.begun) == (Origin.IMPORTED, name == "candy.json")


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace("\n", "\r\n"),
        GRID.replace("\n", "\r"),
        GRID.replace("\n", "  \t\n\n  "),
        GRID.replace("*", "x").replace(".", "0"),
        GRID.replace("*", "M").replace(".", "7"),
        "\n\nMy best board, in 41.2 s\n" + GRID,
        "# Zoë's\nBoard:\n" + GRID,
        "Mines: 3\n" + GRID,
        "Board\n" + GRID,
        "5x4\n" + GRID,
        "5 4 3\n" + GRID,
        "```\n" + GRID + "```",
        between(" "),
        between(", "),
        between("\t"),
        "Title;;;;\n;;;;\n" + between(";"),
        '"' + between('","').replace("\n", '"\n"') + '"',
        mbf().hex(),
        mbf().hex(" ").upper() + "\r\n",
    ],
)
def test_text_reads_however_it_was_saved(text):
    assert parse_text(text).game.layout.rows() == ROWS
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        assert parse(text.encode(encoding)).game.layout.rows() == ROWS


def test_a_title_that_could_be_a_row_is_told_by_the_rest():
    assert parse_text("3x2\n*..\n...").game.rules == Rules(3, 2, 1)
    assert parse_text("2x2\n1x1\n111").game.rules == Rules(3, 3, 2)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("*...\n\n...\n....", FormatCause.ROW_LENGTH, 3),
        ("*..\n....\n....", FormatCause.ROW_LENGTH, 1),
        ("*..o\n....\n....", FormatCause.ROW_SYMBOL, 1),
        ("F21?\n*...\n....", FormatCause.ROW_SYMBOL, 1),
        ("*...\r\n..é.\r\n....", FormatCause.ROW_SYMBOL, 2),
        ("*...\n....\nThe end", FormatCause.ROW_SYMBOL, 3),
        ("*,,1\n1,,1", FormatCause.ROW_SYMBOL, 1),
        ("*,1.0\n1,1.0", FormatCause.ROW_SYMBOL, 1),
        ("*,0,#VALUE!,1\n1,1,0,*", FormatCause.ROW_SYMBOL, 1),
        ("...\n...", FormatCause.BOARD, ""),
        ("**\n**", FormatCause.BOARD, ""),
        ("*" + "." * 255, FormatCause.BOARD, ""),
        ("*\n" + ".\n" * 999, FormatCause.BOARD, ""),
        ("03 01 00 01 02", FormatCause.CUT_SHORT, ""),
        ("03 01 00 01 02 0", FormatCause.CUT_SHORT, ""),
        ("03 01 00 01 03 00", FormatCause.BOARD, ""),
        ("03 01 00 02 01 00 01 00", FormatCause.BOARD, ""),
        ("03 01 00 01 02 00 00", FormatCause.BOARD, ""),
        ("Dear Ann,\nhow are you?\ud800", FormatCause.UNKNOWN, ""),
        ("", FormatCause.UNKNOWN, ""),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_text_is_refused_with_the_cause(text, cause, line):
    with pytest.raises(FormatError) as caught:
        parse_text(text)
    assert (caught.value.cause, caught.value.fact) == (cause, line)


@given(played_games())
def test_a_game_can_be_pasted_as_a_save_or_as_a_board(game):
    assert parse_text(native.encode(game).decode()).game.record == game.record
    if game.layout and not game.rules.blackjack:
        assert parse(grid.encode(game.layout)).game.layout == game.layout


@given(played_games())
def test_a_candy_save_gives_any_position_again(game):
    assume(game.layout and not game.rules.blackjack)
    assume(game.position.hits == (game.status == "lost"))
    rows = [row.replace("?", ".") for row in game.position.rows()]
    seen = ["".join(look if look in ".F" else "o" for look in row) for row in rows]
    data = candy(seen, game.layout.rows(), {"e": game.status == "lost"}, cursorX=0)
    again = parse(data).game
    assert (again.position.rows(), again.status.over) == (rows, game.status.over)
    assert native.decode(native.encode(again)).record == again.record


def test_a_candy_save_keeps_its_clock_its_cursor_and_a_gap_beside_a_zero():
    game = parse(candy(["Foooo", ".ooo.", ".....", "....."])).game
    assert game.position.rows()[:2] == ["F1000", ".111."]
    assert (game.record.clock_ms, game.record.cursor) == (2250, (1, 0))


def test_a_lost_candy_save_that_shows_every_mine_blames_the_one_at_the_cursor():
    data = candy(["oo...", ".....", "...o.", "o...."], inner={"e": True}, cursorX=3, cursorY=2)
    game = parse(data).game
    assert (game.fatal, game.result.ms) == ((3, 2), 2250)


def test_a_candy_save_may_have_no_mines_yet_or_no_wrapping():
    data = candy(["F..", "..."], ["...", "..."], {"p": False, "m": 2, "new": 1}, elapsed=None)
    for text in (data.decode(), json.loads(data)["board"]):
        game = parse_text(text).game
        assert (game.rules, game.layout) == (Rules(3, 2, 2), None)
        assert cells.flag(game.position.cell(0, 0))
