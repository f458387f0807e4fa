import pytest

from demine.formats import read
from demine.formats.errors import FormatCause, FormatError
from demine.formats.opened import Opened
from demine.formats.positions import load_any, parse_any_text

ROWS = [".F...", "11211", "00000", "00000"]


@pytest.mark.parametrize(
    "text",
    [
        "5x4x2\nHFHHH\n11211\n00000\n00000\n",
        "5x4x2\r\nHFHHH\r\n11211\r\n00000\r\n00000\r\nGame created by Minesweeper Solver",
        "5x4x2\n.F...\n11211\n00000\n00000",
        "5 4 2\n.F...\n11211\n00000\n00000",
        "Mines: 2\n.F...\n11211\n00000\n00000",
        "What now?\n\n?F???\n11211\n.....\n.....\n\n2 mines",
        "mines left: 1\n# F # # #\n1 1 2 1 1\n0 0 0 0 0\n0 0 0 0 0",
        "```\n  -F---\n  11211\n  00000\n  00000\n```\nmines=2",
        "mines,2,,,\nH,F,H,H,H\n1,1,2,1,1\n0,0,0,0,0\n0,0,0,0,0",
        "MINESWEEPER-BOARD v0\nrows: 4\ncolumns: 5\nmines: 2\n[view]\nUFUUU\n11211\n00000\n00000",
    ],
)
def test_a_position_is_read_however_it_is_written(text):
    position = parse_any_text(text)
    assert position.rows() == ROWS
    assert position.rules.mines == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_opens_as_a_position_but_is_still_no_record(tmp_path, encoding):
    path = tmp_path / "hard.MINE"
    path.write_text("5x4x2\nHFHHH\n11211\n00000\n00000\n", encoding)
    assert load_any(path).rows() == ROWS
    with pytest.raises(FormatError, match="not where the mines are"):
        read(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("HHH\n111\n000", FormatCause.NO_MINE_COUNT),
        ("mines: 1\nHHH\n111\n000\nmines: 2", FormatCause.NO_MINE_COUNT),
        ("mines: 1\nHHH\n11\n000", FormatCause.ROW_LENGTH),
        ("mines: 1\nHGH\n111\n000", FormatCause.ROW_SYMBOL),
        ("mines: 2\nH1 1H\nH1 1H", FormatCause.BLANKS),
        ("3x3x1\nHHH\n111", FormatCause.CUT_SHORT),
        ("3x1x1\nHHH\n111", FormatCause.BOARD),
        ("3x2x9\nHHH\n111", FormatCause.BOARD),
        ("Hello, world", FormatCause.UNKNOWN),
        ("mines: 1\n.*.\n11\n...", FormatCause.ROW_LENGTH),
    ],
)
def test_a_bad_text_is_refused_for_its_cause(text, cause):
    with pytest.raises(FormatError) as refusal:
        parse_any_text(text)
    assert refusal.value.cause is cause


def test_a_grid_with_its_mines_is_still_a_board():
    assert isinstance(parse_any_text("1 mine\n.*.\n111\n..."), Opened)
