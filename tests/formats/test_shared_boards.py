"""The boards of Simon Tatham's Mines, Minegauler and Metasweeper, and JSMinesweeper's positions."""

import json

import pytest
from formats.builders import ROWS, metasweeper, mine_list, minegauler, refusal

import demine
from demine.engine import Rules, Status
from demine.formats.errors import FormatCause
from demine.formats.files import is_game_id, load_argument, parse, parse_text

MASKED = "9x9:5,1,m76d27ae62c442c64423e8"
MINES = [(0, 2), (0, 3), (0, 4), (4, 4), (1, 7), (2, 7), (5, 7), (6, 7), (7, 7), (2, 8)]
PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#"
SAVE = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :5:Mines\n"
SAVE += f"PARAMS  :6:9x9n35\nCPARAMS :6:9x9n35\nDESC    :26:{MASKED[4:]}\nNSTATES :1:1\n"


@pytest.mark.parametrize(
    "text",
    [
        MASKED,
        MASKED.upper(),
        f"  {MASKED}\r\n",
        f'Try "{MASKED}", a bad one at 12:30.',
        f"> {MASKED[:20]}\n> {MASKED[20:]}\n",
        MASKED.replace("9x9", "9"),
        MASKED.replace("9x9", "9x9n10aX5Y1"),
        PAGE + MASKED,
        PAGE + MASKED.replace(":", "%3A").replace(",", "%2C"),
        f"[{MASKED}]({PAGE}{MASKED})",
        SAVE,
    ],
)
def test_a_game_id_gives_its_mines_and_its_start(text):
    game = parse_text(text).game
    assert mine_list(game.layout.rows()) == MINES
    assert game.start == (5, 1)
    assert game.status is Status.READY


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("5x7:0,4,mdaeae298e", Rules(5, 7, 9)),
        ("9x9:1,1,meb5d7a0222ac47ae1a298", Rules(9, 9, 60)),
        ("13x11:2,10,me21343b56e116c90c71bccc2bc0c5f6b057a", Rules(13, 11, 30)),
        (
            "30x16:10,12,m05244faaba8776875601faf0ddfd31ce386aece9774fe70b3566b658b651b40e"
            "429ff2a8cfe5a3e3c40b5fca5d36912616c85cf6926a2b23cad5c727",
            Rules(30, 16, 99),
        ),
    ],
    ids=str,
)
def test_the_ids_that_mines_generates_begin_with_an_opening(text, rules):
    game = parse_text(text).game
    assert game.rules == rules
    game.reveal(rules.width - 1, 0)
    assert game.position.clue(*game.start) == 0


@pytest.mark.parametrize(
    ("text", "start"), [("5x4:u80050", None), ("5x4:80050", None), ("5x4:1,0,80050", (1, 0))]
)
def test_an_id_that_is_typed_by_hand_may_leave_out_the_start_or_the_letter(text, start):
    game = parse_text(text).game
    assert game.layout.rows() == ROWS
    assert game.start == start


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MASKED[:-1], FormatCause.CUT_SHORT),
        (MASKED[:-3] + " bad", FormatCause.CUT_SHORT),
        (MASKED + "0", FormatCause.BOARD),
        (MASKED.replace("d2", "dg"), FormatCause.FIELD),
        (MASKED.replace("d2", "d4"), FormatCause.FIELD),
        (MASKED.replace("9x9", "9x9n11"), FormatCause.BOARD),
        ("5x4:0,0,u80050", FormatCause.BOARD),
        ("5x4:5,0,u80050", FormatCause.BOARD),
        ("5x4:1,0,u00000", FormatCause.BOARD),
        ("999999x999999:1,0,u0", FormatCause.BOARD),
        ("9x9n10#386463100758017", FormatCause.FOREIGN_SEED),
        (PAGE + "9x9n10%23386463100758017", FormatCause.FOREIGN_SEED),
        ("9x9:r10,u,3338363436", FormatCause.NO_MINES_YET),
        ("9x9n10", FormatCause.NO_MINES_YET),
        (f"{MASKED}\n5x4:4,0,u80050", FormatCause.SEVERAL_BOARDS),
        (SAVE.replace("5:Mines", "3:Net"), FormatCause.OTHER_RULES),
        (SAVE.partition("DESC")[0], FormatCause.FIELD),
    ],
)
def test_any_other_id_gets_the_true_answer(text, cause):
    assert refusal(text).cause is cause


@pytest.mark.parametrize(
    "text", ["7", "7@3,3", "12:30", "9x9: my best", "9x9n10.txt", "C:game.avf"]
)
def test_other_words_are_not_taken_for_an_id(text):
    assert not is_game_id(text)


def test_an_id_may_stand_for_a_file_on_the_command_line(tmp_path, capsys):
    (tmp_path / "board.txt").touch()
    assert demine.run(["5x4:4,0,u80050", "--export", str(tmp_path / "board.txt")]) == 0
    assert (tmp_path / "board.txt").read_text().split() == ROWS
    assert demine.run(["--stats", MASKED]) == 0
    assert json.loads(capsys.readouterr().out)["mines"] == 10


def test_a_file_comes_before_an_id_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "5x4n3").write_text("\n".join(ROWS))
    assert load_argument("5x4n3").game.layout.rows() == ROWS


def test_minegauler_may_name_the_classic_rules():
    assert parse(minegauler(type="regular", per_cell=1, reach=8)).game.layout.rows() == ROWS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"per_cell": 2}, FormatCause.OTHER_RULES),
        ({"reach": 24}, FormatCause.OTHER_RULES),
        ({"type": "split-cell"}, FormatCause.OTHER_RULES),
        ({"per_cell": "1"}, FormatCause.FIELD),
        ({"x_size": 5.0}, FormatCause.FIELD),
        ({"mine_coords": [[0, True]]}, FormatCause.FIELD),
        ({"mine_coords": [[0, 0], [0, 0]]}, FormatCause.BOARD),
        ({"mine_coords": [[-1, 0]]}, FormatCause.BOARD),
        ({"mine_coords": [[0, 4]]}, FormatCause.BOARD),
        ({"mine_coords": []}, FormatCause.BOARD),
    ],
    ids=str,
)
def test_a_minegauler_board_of_another_game_or_with_damage_is_refused(change, cause):
    assert refusal(minegauler(**change)).cause is cause


def in_emoji(data):
    head, heading, rows = data.decode().partition("[real]")
    keycaps = {digit: f"{digit}\ufe0f\u20e3" for digit in "012345678"}
    symbols = keycaps | dict(zip("UF?X@#*", "⬜🚩❓💥💣❌💣", strict=True))
    return (head + heading + rows.translate(str.maketrans(symbols))).encode()


@pytest.mark.parametrize("render", [bytes, in_emoji])
def test_a_metasweeper_game_in_progress_goes_on(render):
    game = parse(render(metasweeper(view=["F1000", "U1111", "?UUUU", "UUUUF"]))).game
    assert game.layout.rows() == ROWS
    assert game.position.rows() == ["F1000", ".1111", ".....", "....F"]


@pytest.mark.parametrize("render", [bytes, in_emoji])
@pytest.mark.parametrize(
    "view",
    [["F1000", "11111", "111F1", "F1111"], ["X1000", "#1111", "UUU@U", "@UUUU"]],
    ids=["won", "lost"],
)
def test_a_finished_metasweeper_game_leaves_its_board_to_play(view, render):
    game = parse(render(metasweeper(view=view))).game
    assert game.layout.rows() == ROWS
    assert game.record.log == []


def test_a_metasweeper_board_may_come_in_a_chat_message():
    text = f"Try this:\n```\n{metasweeper().decode()}\n# a comment\n```\nGood luck!"
    assert parse_text(text.replace("\n", "\r")).game.layout.rows() == ROWS


@pytest.mark.parametrize(
    ("data", "cause", "fact"),
    [
        (metasweeper().replace(b"111*1", b"111*"), FormatCause.ROW_LENGTH, 13),
        (metasweeper().replace(b"111*1", b"111F1"), FormatCause.ROW_SYMBOL, 13),
        (metasweeper().replace(b"mines: 3", b"mines: 4"), FormatCause.BOARD, ""),
        (metasweeper().replace(b"rows: 4", b"rows: 3"), FormatCause.BOARD, ""),
        (metasweeper().replace(b"rows: 4", b""), FormatCause.FIELD, "rows"),
        (metasweeper().replace(b"v0.1", b"v1.0"), FormatCause.VERSION, "Metasweeper"),
        (metasweeper(view=["UUUUU", "U2UUU", "UUUUU", "UUUUU"]), FormatCause.SYNTAX, 18),
        (metasweeper() + b"\n" + metasweeper(), FormatCause.SEVERAL_BOARDS, 15),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_damaged_metasweeper_board_is_refused(data, cause, fact):
    error = refusal(data)
    assert error.cause is cause
    assert error.fact == fact


@pytest.mark.parametrize(
    "data",
    [
        metasweeper(real=None, view=["U1000", "U1111", "UUUUU", "UUUUU"]),
        b"[[10, 1, 0],\n [11, 1, 0]]",
        b"3x2x1\r\n01F\r\n011\r\n",
        b"3x2x1\n000\n01H\nGame created by Minesweeper Solver",
    ],
    ids=["Metasweeper", "its array", "JSMinesweeper", "with a note"],
)
def test_a_position_without_its_mines_is_called_that(data):
    assert refusal(data).cause is FormatCause.POSITION
