"""The patterns that players know by name, each with a diagram.

In a diagram a digit is an open number, `F` is a known mine, and `.` is an open square whose number
is not needed. `S`, `M` and `#` are covered: proved safe, proved a mine, and undecided. Nothing
covered touches a digit from outside the diagram.
"""

from dataclasses import dataclass

from demine.engine.grid import Square


@dataclass(frozen=True, slots=True)
class Diagram:
    rows: tuple[str, ...]
    mines_left: int | None = None  # given where the diagram is all that is left of a board

    def squares(self, symbols: str) -> list[Square]:
        """Return the squares that show one of these symbols, in reading order."""
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
            if symbol in symbols
        ]

    @property
    def numbers(self) -> dict[Square, int]:
        return {(x, y): int(self.rows[y][x]) for x, y in self.squares("12345678")}

    def orientations(self) -> list["Diagram"]:
        """Return the diagram in its four turns, each also mirrored. The first is unchanged."""
        found, rows = [], self.rows
        for _ in range(4):
            found += [rows, tuple(row[::-1] for row in rows)]
            rows = tuple(map("".join, zip(*rows[::-1], strict=True)))
        return [Diagram(rows, self.mines_left) for rows in found]


def _diagram(rows: str, mines_left: int | None = None) -> Diagram:
    return Diagram(tuple(rows.split()), mines_left)


# In teaching order. Spaces part the rows.
DIAGRAMS = {
    "B1": _diagram(".2. MM."),
    "B2": _diagram("F1. SSS"),
    "1-1": _diagram("11. ##S"),
    "1-1+": _diagram("..S 11S ##S"),
    "1-2": _diagram("12. ##M"),
    "1-2+": _diagram("..M 14M ##M"),
    "1-2C": _diagram(".12. S##M"),
    "1-2C+": _diagram("...M .14M S##M"),
    "1-2-1": _diagram(".121. SMSMS"),
    "1-2-2-1": _diagram(".1221. SSMMSS"),
    "2-1-2": _diagram(".212. MSMSM"),
    "1-1R": _diagram("F.. 22. ##S"),
    "1-2R": _diagram("...F .13. S##M"),
    "1-2-1R": _diagram("..F.. .232. SMSMS"),
    "H1": _diagram(".1. #1# SSS"),
    "H2": _diagram("#1# .1. SSS"),
    "H3": _diagram(".1. ##. S1. SSS"),
    "T1": _diagram(".1# #1# SSS"),
    "T2": _diagram("..M .2# #1# SSS"),
    "T3": _diagram("..M .3# #2# SSS"),
    "T4": _diagram("M.M .4# #2# SSS"),
    "T5": _diagram("..M #2# .1. SSS"),
    "1-3-1 corner": _diagram("S... #1.. #31. M##S"),
    "2-2-2 corner": _diagram("M... #2.. #22. S##M"),
    "1>2<1": _diagram(".1#21. SS###S"),
    "T-pattern": _diagram(".1.. ##1# S23. S##M"),
    "chain": _diagram("#1#S 1.1S #1#S"),
    "mine counting": _diagram("1#S ##S", mines_left=1),
    "combinations": _diagram("S1M1S", mines_left=1),
}
PATTERNS = tuple(DIAGRAMS)
