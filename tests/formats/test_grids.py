"""A text grid is read rightly, or refused with the number of the line that is in doubt."""

import random

import pytest
from formats.builders import ROWS, refusal

from demine.engine import Game, Layout, Rules
from demine.formats import FormatError
from demine.formats.errors import FormatCause
from demine.formats.files import parse_text

GRID = "\n".join(ROWS)


def rows_of(text):
    return parse_text(text).game.layout.rows()


def drawn(layout, safe):
    """Return the squares of each row. `safe` has the symbol for each count of mines around."""
    squares = [
        "*" if mine else safe[clue] for mine, clue in zip(layout.values, layout.clues, strict=True)
    ]
    return [squares[at : at + layout.width] for at in range(0, len(squares), layout.width)]


@pytest.mark.parametrize(
    "text",
    [
        *(GRID.replace(".", safe) for safe in "·•-_□．"),  # noqa: RUF001
        GRID.replace("...", "…"),
        GRID.replace(".", "⬜").replace("*", "💣"),
        GRID.replace(".", " "),
        "*1   \n11111\n111*1\n*1111",
        "|*1   |\n|11111|\n|111*1|\n|*1111|",
        "*,1,,,\n1,1,1,1,1\n1,1,1,*,1\n*,1,1,1,1",
        "* 1      \n1 1 1 1 1\n1 1 1 * 1\n* 1 1 1 1",
        "-1 1 0 0 0\n 1 1 1 1 1\n 1 1 1 -1 1\n-1 1 1 1 1",
        "*----\n.....\n...*.\n*....",
        "+-----+\n|*....|\n|.....|\n|...*.|\n|*....|\n+-----+",
        "|a|b|c|d|e|\n|---|---|---|---|---|\n|*|.|.|.|.|\n|.|.|.|.|.|\n|.|.|.|*|.|\n|*|.|.|.|.|",
        "  01234\n0 *....\n1 .....\n2 ...*.\n3 *....",
        "5x4\ny\\x 1 2 3 4 5\n1: * . . . .\n2: . . . . .\n3: . . . * .\n4: * . . . .",
        "4 *....\n3 .....\n2 ...*.\n1 *....\n  a b c d e",
        "A *....\nB .....\nC ...*.\nD *....",
        "1. *....\n2. .....\n3. ...*.\n4. *....",
        "0*0000\n100000\n2000*0\n3*0000",
        GRID + "\n12345",
        *(
            f"{title}\n{GRID}"
            for title in ("20245", "2024", "41.2", "2024-01-05", "Board\n-----", "5x4: 3 mines")
        ),
    ],
    ids=ascii,
)
def test_a_grid_is_read_as_it_was_meant(text):
    assert rows_of(text) == ROWS


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("0000\n00*0", ["....", "..*."]),
        ("0111\n..*.", ["....", "..*."]),
        ("111\n2*1\n*21\n110\n000", ["...", ".*.", "*..", "...", "..."]),
        ("1*1 1*1\n111 111", [".*...*.", "......."]),
        ("1*1  \n111", [".*.", "..."]),
        ("---\n-*-", ["...", ".*."]),
        ("3x2\nx..\n...", ["*..", "..."]),
    ],
    ids=ascii,
)
def test_the_numbers_tell_what_belongs_to_the_board(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (" 1*1 \n 111 ", FormatCause.BLANKS, 1),
        (",1,*,1\n,1,1,1", FormatCause.BLANKS, 1),
        ("Board\n1*1\n111 111\n    1*1", FormatCause.BLANKS, 3),
        ("*   *\n  *  ", FormatCause.BLANKS, 1),
        ("*1 .\n1 1.", FormatCause.BLANKS, 1),
        ("2020\n0*00\n0000", FormatCause.ROW_OR_HEADING, 1),
        ("2000\n0000\n0111\n01*1", FormatCause.ROW_OR_HEADING, 1),
        ("16x16\n" + GRID, FormatCause.ROW_OR_HEADING, 1),
        (GRID + "\n20010", FormatCause.ROW_OR_HEADING, 5),
        ("5 *...\n6 ....\n7 ..*.", FormatCause.ROW_OR_HEADING, 1),
        ("*... 0\n.... 1\n..*. 2", FormatCause.ROW_OR_HEADING, 2),
        ("Board\n-----\n--*--", FormatCause.ROW_OR_HEADING, 2),
        ("0,1,2\n*,.,\n.,.,", FormatCause.ROW_LENGTH, 2),
        ("-----\n" + GRID, FormatCause.ROW_SYMBOL, 1),
        ("#####\n" + GRID, FormatCause.ROW_SYMBOL, 1),
        ("oo*oo\n" + GRID, FormatCause.ROW_SYMBOL, 1),
        ("Title\nooBoo\n" + GRID, FormatCause.ROW_SYMBOL, 2),
        ("--,--,*,--\n.,.,.,.\n*,.,.,.", FormatCause.ROW_SYMBOL, 1),
        ("o*o\n" + GRID, FormatCause.ROW_SYMBOL, 1),
        ("oo*\nooo", FormatCause.ROW_SYMBOL, 1),
    ],
    ids=ascii,
)
def test_a_line_that_is_in_doubt_is_named(text, cause, line):
    error = refusal(text)
    assert error.cause is cause
    assert error.fact == line


@pytest.mark.parametrize(
    "text",
    [GRID + "\n" * 5000 + GRID, GRID + "\n" + "*." * 10**6, "*.\n" * 256, "**" + " " * 254 + "*"],
    ids=["lines", "characters", "rows", "blanks"],
)
def test_a_text_too_large_for_a_board_is_refused(text):
    assert refusal(text).cause is FormatCause.BOARD


def test_the_largest_board_is_read_from_a_spreadsheet_with_its_numbering():
    layout = Game(Rules(255, 255, 9000), seed=1, start=(0, 0)).layout
    rows = [["", *range(255)]] + [[y, *row] for y, row in enumerate(drawn(layout, "012345678"))]
    assert (
        rows_of("\r\n".join(";".join(f'"{cell}"' for cell in row) for row in rows)) == layout.rows()
    )


@pytest.mark.parametrize("text", ["9x9", "30x16x99"])
def test_a_size_alone_is_no_row(text):
    assert refusal(text).cause is FormatCause.NO_MINES_YET


@pytest.mark.parametrize("between", ["", " ", ",", "\t"], ids=ascii)
@pytest.mark.parametrize("safe", ["." * 9, "0" * 9, "-" * 9, "012345678", ".12345678"])
def test_numbered_rows_and_columns_are_taken_off_any_board(safe, between):
    dice = random.Random(safe + between)
    for seed in range(25):
        width, height, first = dice.randint(4, 30), dice.randint(4, 16), dice.randint(0, 1)
        layout = Game(Rules(width, height, width * height // 6), seed=seed, start=(0, 0)).layout
        rows = drawn(layout, safe)
        assert rows_of("\n".join(map(between.join, rows))) == layout.rows()
        numbers = [str(x if between else x % 10) for x in range(first, first + width)]
        rows = [["  ", *numbers]] + [[f"{y:2}", *row] for y, row in enumerate(rows, first)]
        assert rows_of("\n".join(map(between.join, rows))) == layout.rows()


@pytest.mark.parametrize("between", ["", " ", ",", "\t"], ids=ascii)
def test_blanks_for_zeros_never_give_another_board(between):
    dice, read = random.Random(between), 0
    for _ in range(100):
        values = bytearray(48)
        for index in dice.sample(range(48), dice.randint(1, 8)):
            values[index] = 1
        layout = Layout(8, 6, bytes(values))
        try:
            rows = rows_of("\n".join(map(between.join, drawn(layout, " 12345678"))))
        except FormatError:
            continue
        assert rows == layout.rows()
        read += 1
    assert read > 70
