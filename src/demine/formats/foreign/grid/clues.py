"""Telling squares from titles and labels, by whether their digits count the mines beside them."""

import re

from demine.engine import Layout
from demine.formats.errors import FormatCause, FormatError
from demine.formats.foreign.grid.symbols import DASHES, DIGITS, MINES
from demine.formats.foreign.lines import Line


def layout_of(rows: list[str]) -> Layout:
    return Layout(len(rows[0]), len(rows), bytes(square in MINES for square in "".join(rows)))


def wrong_digits(rows: list[str]) -> list[str]:
    """Return the rows with only those digits that miscount their mines, and blanks for the rest."""
    layout = layout_of(rows)
    return [
        "".join(
            square if square in DIGITS and int(square) != clue else " "
            for square, clue in zip(row, clues, strict=True)
        )
        for row, clues in zip(rows, layout.grid.rows(layout.clues), strict=True)
    ]


def check_edges(rows: list[Line]) -> None:
    """Refuse a grid if an outer row or column may be a title, a total or a label instead.

    The sign of one is a digit that miscounts the mines beside it. A digit that is just as wrong
    inside the grid is no such sign, so a grid with 0 for every safe square is read.
    """
    texts = [row.text for row in rows]
    # The rows from the first mine to the last surely belong to the board. Look for * before x,
    # which may be the x of a title such as 9x9.
    mine = next((symbol for symbol in MINES if any(symbol in text for text in texts)), "")
    mined = [at for at, text in enumerate(texts) if mine in text]
    top, bottom = mined[0], mined[-1] + 1
    if not set("".join(texts[top:bottom])).intersection(DASHES):
        texts = [re.sub(f"[{DASHES}]", "0", text) for text in texts]  # Judge them as zeros.
    wrong = wrong_digits(texts)
    columns = ["".join(column) for column in zip(*texts, strict=True)]
    # An outer column of digits is judged by the safe squares inside, if there are any.
    judged = len(rows) > 1 and any(text[1:-1].strip(MINES) for text in texts[top:bottom])
    left = int(judged and columns[0].isdigit())
    right = len(columns) - (judged and columns[-1].isdigit())

    usual = {digit for text in wrong[top:bottom] for digit in text[left:right]} - {" "}
    if len(usual) > 1:
        return  # The digits of this grid are not meant as counts.
    if all(set(text[left:right]) <= {*MINES, "0"} for text in texts[top:bottom]):
        usual.add("0")
    for at, (row, digits) in enumerate(zip(rows, wrong, strict=True)):
        edges = digits[:left] + digits[right:] if top <= at < bottom else digits
        if set(edges) - usual - {" "}:
            why = "its numbers do not fit the mines: remove any title or numbering"
            raise FormatError(FormatCause.ROW_OR_HEADING, row.number, why)
