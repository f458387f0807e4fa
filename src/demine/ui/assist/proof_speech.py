"""Telling a screen reader where the squares are that a page of a proof speaks of."""

from collections.abc import Sequence

from demine.engine.grid import Square
from demine.ui.assist.proof_pages import Page
from demine.ui.board.looks import Advice, GroupKind
from demine.ui.text.speech import listed
from demine.ui.text.words import QT_TRANSLATE_NOOP, joined, number, translate

MOST_SQUARES = 8  # that are named in one list

_MARKS = {
    #: A screen reader says these after a step of a proof. {squares} is like "row 2 column 5".
    Advice.CLUE: QT_TRANSLATE_NOOP("Proof", "Outlined: {squares}"),
    Advice.DOTTED: QT_TRANSLATE_NOOP("Proof", "Dotted: {squares}"),
    Advice.STRIPED: QT_TRANSLATE_NOOP("Proof", "Striped: {squares}"),
    Advice.SUPPOSED_MINE: QT_TRANSLATE_NOOP("Proof", "Mines in this case: {squares}"),
    Advice.SUPPOSED_SAFE: QT_TRANSLATE_NOOP("Proof", "Safe in this case: {squares}"),
    Advice.MINE: QT_TRANSLATE_NOOP("Proof", "Not safe: {squares}"),
    Advice.SAFE: QT_TRANSLATE_NOOP("Proof", "Safe: {squares}"),
    **dict.fromkeys((Advice.GUESS, Advice.WRONG), QT_TRANSLATE_NOOP("Proof", "Marked: {squares}")),
}


def where_it_is(page: Page) -> str:
    parts = [_area(group.squares) for group in page.groups if group.kind is GroupKind.AREA]
    striped = [group for group in page.groups if group.kind is GroupKind.STRIPED]
    for mark, text in _MARKS.items():
        if mark is Advice.STRIPED and len(striped) > 1:  # Only their labels tell their counts.
            #: {count} is like "2 mines" or "at least 1".
            labelled = translate("Proof", "A striped group with {count}: {squares}")
            parts += [labelled.format(count=g.label(), squares=_places(g.squares)) for g in striped]
        elif squares := [square for square, advice in page.advice.items() if advice is mark]:
            parts.append(translate("Proof", text).format(squares=_places(squares)))
    framed = [at for group in page.groups if group.kind is GroupKind.DOTTED for at in group.squares]
    if any(page.advice.get(square) is not Advice.DOTTED for square in framed):
        frames = translate("Proof", "In the dashed frames: {squares}")
        parts.append(frames.format(squares=_places(framed)))
    return joined(*parts)


def _area(squares: tuple[Square, ...]) -> str:
    (left, top), (right, bottom) = min(squares), max(squares)
    return translate("Proof", "Rows {top} to {bottom}, columns {left} to {right}").format(
        top=number(top + 1),
        bottom=number(bottom + 1),
        left=number(left + 1),
        right=number(right + 1),
    )


def _places(squares: Sequence[Square]) -> str:
    #: One square, in a list that a screen reader says.
    place = translate("Proof", "row {row} column {column}")
    first = sorted(squares, key=lambda square: square[::-1])[:MOST_SQUARES]
    named = [place.format(row=number(y + 1), column=number(x + 1)) for x, y in first]
    if more := len(squares) - len(first):
        named.append(translate("Proof", "and %Ln more square(s)", "", more))
    return listed(*named)
