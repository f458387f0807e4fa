"""The board's cursor, as Orca hears it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QWidget

from demine.ui.text.speech import listed
from demine.ui.text.words import number

if TYPE_CHECKING:
    from demine.ui.board.view import BoardView


class SpokenCursor(QWidget):
    """An unseen widget behind the cursor's square, which is reported as having the focus.

    When the focus goes to another row of a table, Orca reads that whole row from its start. On
    Expert that is 30 squares for one press of Down, with no word of which one the cursor is on.
    This widget is not a cell, so Orca reads only its name. The table is still there to explore.
    """

    reported = Signal(str)  # the words for the square

    def __init__(self, view: "BoardView") -> None:
        super().__init__(view.parentWidget())
        self._view = view
        self._arriving = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._report)
        view.board.modelReset.connect(lambda: self.report_soon(arriving=True))
        self.lower()

    def report_soon(self, *, arriving: bool = False) -> None:
        """Report the square once its marks are set. On `arriving`, name the board as well."""
        self._arriving |= arriving
        self._timer.start()

    def _report(self) -> None:
        view, arriving, self._arriving = self._view, self._arriving, False
        if not view.hasFocus():
            return
        square, rules = view.board.describe(view.cursor_square), view.board.game.rules
        size = f"{number(rules.width)} × {number(rules.height)}"
        # Magnifiers go to its place.
        self.setGeometry(view.rect_of(view.cursor_square).translated(view.pos()))
        self.show()
        self.setAccessibleName(listed(view.accessibleName(), size, square) if arriving else square)
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Focus))
        self.reported.emit(square)
