"""The board that Metasweeper copies, or saves as a .board file.

After a header of `key: value` lines come the mines under `[real]`, what the player sees under
`[view]`, or both. Either may be drawn in emoji.
"""

import re

from demine.engine import Game, Layout, Rules
from demine.formats import text
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign import boards, positions
from demine.formats.foreign.lines import Line, split_lines

_SIGNATURE = re.compile(r"MINESWEEPER-BOARD v(\d{1,9})")
_HEADING = re.compile(r"\[(real|view)\]", re.IGNORECASE)
_MINE = "*@"  # The same emoji stands for both.
# Besides numbers: unopened, flag, question mark, and after a loss the fatal mine, the other mines
# and a wrong flag.
_SYMBOLS = {"real": "012345678" + _MINE, "view": "012345678UF?X#" + _MINE}
_FROM_EMOJI = str.maketrans("⬜🚩❓💥💣❌", "UF?X@#", " \t\ufe0f\u20e3")


def recognises(data: bytes) -> bool:
    head = text.beginning(data)[:1000]
    return bool(_SIGNATURE.search(head) or (_HEADING.search(head) and "columns:" in head))


def read(data: bytes) -> Game:
    if not recognises(data):
        raise FormatError(FormatCause.UNKNOWN)
    content = text.decode(data)
    if (version := _SIGNATURE.search(content)) and int(version[1]) > 0:
        raise FormatError(FormatCause.VERSION, "Metasweeper", f"version {version[1]}")
    header, sections = _parts(split_lines(content))
    rules = boards.rules_for(*(_number(header, key) for key in ("columns", "rows", "mines")))
    if "real" not in sections:
        raise FormatError(FormatCause.POSITION if sections else FormatCause.CUT_SHORT)
    real = "".join(row.text for row in _rows(sections["real"], "real", rules))
    game = boards.new_game(rules, bytes(square in _MINE for square in real))
    if "view" in sections:
        _restore(game, _rows(sections["view"], "view", rules))
    return game


def _parts(lines: list[Line]) -> tuple[dict[str, str], dict[str, list[Line]]]:
    header: dict[str, str] = {}
    sections: dict[str, list[Line]] = {}
    section = None
    for line in lines:
        written = line.text.strip(" \t`\"',;")
        heading = _HEADING.fullmatch(written)
        if (heading and heading[1].lower() in sections) or (
            sections and _SIGNATURE.search(written)
        ):
            raise FormatError(FormatCause.SEVERAL_BOARDS, line.number)
        if heading:
            section = sections[heading[1].lower()] = []
        elif section is None:
            key, _, value = written.partition(":")
            header[key.strip().lower()] = value.strip()
        elif written:
            section.append(Line(line.number, written.translate(_FROM_EMOJI)))
    return header, sections


def _number(header: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", header.get(key, "")):
        raise FormatError(FormatCause.FIELD, key)
    return int(header[key])


def _rows(lines: list[Line], section: str, rules: Rules) -> list[Line]:
    rows: list[Line] = []
    for line in lines:
        is_row = not line.text.strip(_SYMBOLS[section])
        # A `#` begins a comment, unless it is the wrong flag at the start of a row.
        if line.text.startswith("#") and not (is_row and len(line.text) == rules.width):
            continue
        if len(rows) == rules.height:
            if is_row:
                raise FormatError(FormatCause.BOARD, why=f"line {line.number} is a row too many")
        elif not is_row:
            raise FormatError(FormatCause.ROW_SYMBOL, line.number)
        elif len(line.text) != rules.width:
            raise FormatError(FormatCause.ROW_LENGTH, line.number)
        else:
            rows.append(line)
    if len(rows) < rules.height:
        raise FormatError(FormatCause.CUT_SHORT)
    return rows


def _restore(game: Game, view: list[Line]) -> None:
    """Go on with a game in progress. One that is over leaves just its board, to be played anew."""
    assert game.layout
    seen = "".join(row.text for row in view)
    opened = bytes(square.isdigit() for square in seen)
    _check_numbers(game.layout, seen, view)
    won = opened.count(0) == game.rules.mines
    if not won and not set(seen).intersection("X#" + _MINE):
        positions.restore(game, opened, flagged=bytes(square == "F" for square in seen))


def _check_numbers(layout: Layout, seen: str, view: list[Line]) -> None:
    for index, square in enumerate(seen):
        if square.isdigit() and (layout.values[index] or layout.clues[index] != int(square)):
            why = "its numbers do not fit the mines"
            raise FormatError(FormatCause.SYNTAX, view[index // layout.width].number, why)
