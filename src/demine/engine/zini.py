"""ZiNi: how few clicks clear a known layout, with flags and chords.

A *unit* is one point of 3BV: an opening, or a number that touches no zero. A number's *premium* is
the clicks that a chord on it would save: the units that it solves, less the flags that it still
needs, the chord itself, and a click to open the number if it is covered. ZiNi always chords the
number with the highest premium. Other programs take the first of equals by columns, and the result
depends on that order.
"""

from functools import lru_cache

from demine.engine.layout import Layout

# Premiums are kept a byte a square, so that `find` picks the best at once even on a huge board.
_EVEN = 30  # the byte of a premium of 0
_WORTH_A_CHORD = range(_EVEN + 8, _EVEN - 1, -1)
_BARRED = 100  # added to a square that may not be chorded, which takes it out of that range


@lru_cache(maxsize=2)  # A replay asks again at each move.
def count_zini(layout: Layout) -> tuple[int, int]:
    """Return the greedy ZiNi, and the human one, which chords only numbers that are open."""
    width = layout.width
    by_columns = Layout(
        layout.height, width, b"".join(layout.values[x::width] for x in range(width))
    )
    board = _Board(by_columns)
    return _Clearing(board, human=False).count(), _Clearing(board, human=True).count()


class _Board:
    """A layout's units, and the premiums before the first click."""

    def __init__(self, layout: Layout) -> None:
        self.steps, self.mines, self.clues = layout.grid.steps, layout.values, layout.clues
        self.opening_of: dict[int, int] = {}  # for each zero, its opening's place in `borders`
        self.borders: list[set[int]] = []  # the numbers around each opening
        self.lone = bytearray(not mine for mine in self.mines)  # 1 for a number that is a unit
        for at, clue in enumerate(self.clues):
            if not clue and self.lone[at]:
                self._add_opening(at)
        lone_around = Layout(layout.width, layout.height, bytes(self.lone)).clues
        self.premiums = bytearray(
            _EVEN + lone + near - clue - 2 if clue and not mine else _EVEN + _BARRED
            for mine, clue, lone, near in zip(
                self.mines, self.clues, self.lone, lone_around, strict=True
            )
        )
        for border in self.borders:
            for at in border:
                self.premiums[at] += 1

    def _add_opening(self, first: int) -> None:
        zeros, border = [first], set()
        self.opening_of[first] = len(self.borders)
        for zero in zeros:  # The list grows as it is read.
            self.lone[zero] = 0
            for step in self.steps[zero]:
                if self.clues[at := zero + step]:
                    border.add(at)
                    self.lone[at] = 0
                elif at not in self.opening_of:
                    self.opening_of[at] = len(self.borders)
                    zeros.append(at)
        self.borders.append(border)


class _Clearing:
    """One way through a board, which keeps the premiums up to date as it goes."""

    def __init__(self, board: _Board, *, human: bool) -> None:
        self._board, self._human = board, human
        self._bar = _BARRED if human else 0  # on each covered square
        self._premiums = bytearray(premium + self._bar for premium in board.premiums)
        self._lone = board.lone.copy()  # those that are still covered
        self._openings = set(range(len(board.borders)))  # likewise
        self._done = bytearray(len(board.mines))  # 1 for an open number or a flagged mine

    def count(self) -> int:
        clicks = 0
        if self._human:
            clicks = len(self._openings)
            for opening in range(clicks):
                self._flood(opening)
        while True:
            if (best := self._best()) >= 0:
                clicks += self._chord(best)
            elif self._human and (first := self._lone.find(1)) >= 0:
                clicks += 1
                self._open(first)
            else:  # No premium can rise again, so each unit that is left takes one click.
                return clicks + self._lone.count(1) + len(self._openings)

    def _best(self) -> int:
        for premium in _WORTH_A_CHORD:
            if (at := self._premiums.find(premium)) >= 0:
                return at
        return -1

    def _chord(self, centre: int) -> int:
        """Open a number, flag its mines and chord it. Return the clicks that this takes."""
        board, done = self._board, self._done
        clicks = 2 - done[centre]
        self._open(centre)
        for step in board.steps[centre]:
            if done[at := centre + step]:
                continue
            if board.mines[at]:
                clicks += 1
                done[at] = 1
                for near in board.steps[at]:
                    self._premiums[at + near] += 1
            elif board.clues[at]:
                self._open(at)
            elif board.opening_of[at] in self._openings:
                self._flood(board.opening_of[at])
        return clicks

    def _open(self, number: int) -> None:
        if self._done[number]:
            return
        self._done[number] = 1
        self._premiums[number] += 1 - self._bar
        if self._lone[number]:
            self._lone[number] = 0
            for step in (0, *self._board.steps[number]):
                self._premiums[number + step] -= 1

    def _flood(self, opening: int) -> None:
        self._openings.remove(opening)
        for number in self._board.borders[opening]:
            self._premiums[number] -= 1
            self._open(number)
