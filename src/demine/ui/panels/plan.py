"""How the window's room is shared out between the header, the board, the strip and the side."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QMargins, QSize

from demine.ui.style import fonts

MARGIN = 16
FRAME = 5  # from the board to the frame of an unranked game
SLACK = QSize(2, 2)  # A window at a fractional scale can come out a pixel short of what was asked.
ZOOMS = (2, 1.75, 1.5, 1.25)  # of the text, where there is plenty of room
NARROWEST_SIDE = 8  # lines


def page_size(line: int) -> QSize:
    """Return the size at which nothing on a page is cramped, with lines of this height."""
    return QSize(25 * line + 2 * MARGIN, 39 * line + 2 * MARGIN)


class StripPlace(Enum):
    BELOW = auto()
    BESIDE = auto()  # in a window that is wide but low
    SLIM = auto()  # below, and only one row high
    NONE = auto()  # in the compact window


class Plan(NamedTuple):
    """The sizes of everything but the board."""

    strip: StripPlace
    zoom: float
    line: int
    least_width: int  # of the header and of the strip
    side_room: int = 0  # for what stands beside all the rest, with its margin

    @property
    def header_height(self) -> int:
        return round((2.4 if self.strip is StripPlace.NONE else 3.5) * self.line)

    @property
    def label_room(self) -> int:
        return 0 if self.strip is StripPlace.NONE else FRAME + self.line + 5

    @property
    def strip_height(self) -> int:
        return round((2.8 if self.strip is StripPlace.SLIM else 7.4) * self.line)

    @property
    def outer_margin(self) -> int:
        return FRAME + 1 if self.strip is StripPlace.NONE else MARGIN

    @property
    def margins(self) -> QMargins:
        return self._own_margins() + QMargins(0, 0, self.side_room, 0)

    def _own_margins(self) -> QMargins:
        above = 4 + self.header_height + 2 * FRAME
        match self.strip:
            case StripPlace.NONE:
                return QMargins(FRAME + 1, above - FRAME, FRAME + 1, FRAME + 1)
            case StripPlace.BESIDE:
                return QMargins(MARGIN, above, 2 * MARGIN + self.least_width, self.label_room)
        return QMargins(MARGIN, above, MARGIN, self.label_room + self.strip_height + MARGIN)

    def around(self, board: QSize) -> QSize:
        """Return the size of all, for a board of this size."""
        least = (
            QSize(0, self.strip_height)
            if self.strip is StripPlace.BESIDE
            else QSize(self.least_width, 0)
        )
        return board.expandedTo(least).grownBy(self.margins)

    def room(self, size: QSize) -> QSize:
        """Return what is left of this size for the board."""
        return size.shrunkBy(self.margins) + SLACK


class Planner(NamedTuple):
    """Makes the plan for any size of window. When room is short, the board gets it first."""

    squares: QSize
    smallest_side: int
    menu_bar: int  # its width. A language with long menus has long messages too.
    compact_width: float | None  # what the compact header needs, in lines; None if not compact
    may_be_slim: bool
    side_lines: float = 0  # the width that the panel beside the board would like, if there is one

    def fit(self, size: QSize, side: int | None = None) -> tuple[Plan, int]:
        """Return the plan for this size, and the largest square that fits, however small.

        The text grows with the squares. If they are held at a `side`, it grows only with that.
        """
        place = self._place(size)
        normal_side = max(32, 2.1 * fonts.line())
        for zoom in ZOOMS if place is StripPlace.BELOW else ():
            plan = self._with_side(self.plan(place, zoom))
            fitting = self._fitting(plan, size)
            wide_enough = plan.room(size).width() >= plan.least_width
            if wide_enough and fitting >= (side or fitting) >= zoom * normal_side:
                return plan, fitting
        return (plan := self._plan_within(place, size)), self._fitting(plan, size)

    def fit_page(self, size: QSize) -> Plan:
        """Return the plan for a page, whose text grows with the window whatever the board."""
        for zoom in ZOOMS:
            plan = self.plan(StripPlace.BELOW, zoom)
            if page_size(plan.line).expandedTo(size) == size:
                return plan
        return self.plan(StripPlace.BELOW)

    def plan(self, place: StripPlace, zoom: float = 1) -> Plan:
        line = round(zoom * fonts.line())
        if place is StripPlace.NONE and self.compact_width:
            return Plan(place, zoom, line, round(self.compact_width * line))
        standard_board = 320 * fonts.line() // 14
        return Plan(
            place, zoom, line, round(zoom * max(standard_board, self.menu_bar - 2 * MARGIN))
        )

    def smallest_plan(self) -> Plan:
        if self.compact_width:
            return self._plan_within(StripPlace.NONE, QSize())
        return self._plan_within(StripPlace.SLIM if self.may_be_slim else StripPlace.BELOW, QSize())

    def _with_side(self, plan: Plan) -> Plan:
        width = round(self.side_lines * plan.line)
        return plan._replace(side_room=width + plan.outer_margin if width else 0)

    def _plan_within(self, place: StripPlace, size: QSize) -> Plan:
        """Narrow the side to keep the board whole. If that cannot be, it gets up to a third."""
        plan = self.plan(place)
        if not self.side_lines:
            return plan
        least = NARROWEST_SIDE * plan.line + plan.outer_margin
        spare = size.width() - plan.around(self.squares * self.smallest_side).width()
        if spare < least:
            spare = min(size.width() // 3, size.width() - plan.around(QSize()).width())
        return plan._replace(side_room=max(least, min(spare, self._with_side(plan).side_room)))

    def _place(self, size: QSize) -> StripPlace:
        if self.compact_width:
            return StripPlace.NONE
        for place in (StripPlace.BELOW, StripPlace.BESIDE):
            plan = self._plan_within(place, size)
            whole = plan.around(self.squares * self.smallest_side)
            if (
                whole.height() <= size.height() + SLACK.height()
                and self._fitting(plan, size) >= self.smallest_side
            ):
                return place
        below = self._plan_within(StripPlace.BELOW, size)
        slim = self._plan_within(StripPlace.SLIM, size)
        rows_fit = below.room(size).height() >= self.squares.height() * self.smallest_side
        helps = self._fitting(slim, size) >= self.smallest_side
        cramped = below.room(size).height() < 2 * below.strip_height
        return (
            StripPlace.SLIM
            if self.may_be_slim and not rows_fit and (helps or cramped)
            else StripPlace.BELOW
        )

    def _fitting(self, plan: Plan, size: QSize) -> int:
        room = plan.room(size)
        return min(room.width() // self.squares.width(), room.height() // self.squares.height())
