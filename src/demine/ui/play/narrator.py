"""What a screen reader is told: each move's result, and whatever the player asks to hear."""

from itertools import chain

from PySide6.QtCore import QObject, Signal

from demine.engine import Game, Status, cells
from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.engine.ranking import unranked_by
from demine.engine.record import Kind
from demine.engine.timeline import Timeline
from demine.ui.board.looks import describe
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.panels.strip import Strip
from demine.ui.session.controller import GameController
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

_NEIGHBOURS = {
    (-1, -1): QT_TRANSLATE_NOOP("Speech", "above left: {state}"),
    (0, -1): QT_TRANSLATE_NOOP("Speech", "above: {state}"),
    (1, -1): QT_TRANSLATE_NOOP("Speech", "above right: {state}"),
    (-1, 0): QT_TRANSLATE_NOOP("Speech", "left: {state}"),
    (1, 0): QT_TRANSLATE_NOOP("Speech", "right: {state}"),
    (-1, 1): QT_TRANSLATE_NOOP("Speech", "below left: {state}"),
    (0, 1): QT_TRANSLATE_NOOP("Speech", "below: {state}"),
    (1, 1): QT_TRANSLATE_NOOP("Speech", "below right: {state}"),
}


class Speech(QObject):
    """It words squares only through the model's looks, so it can say nothing that is hidden."""

    said = Signal(str)

    def __init__(
        self, controller: GameController, view: BoardView, strip: Strip, actions: Actions
    ) -> None:
        super().__init__(view)
        self._controller, self._view, self._strip = controller, view, strip
        self._unranked = False
        self._autoplay = actions["autoplay"]
        controller.started.connect(self._on_started)
        controller.moved.connect(self._on_moved)
        controller.chord_failed.connect(self._on_chord_failed)
        controller.paused_changed.connect(self._on_paused_changed)
        strip.spoke.connect(self.say)
        actions["flag-mode"].toggled.connect(self._on_flag_mode)
        actions.on(
            {
                "say-neighbours": self.say_neighbours,
                "say-status": self.say_status,
                "next-number": lambda: self.jump(1),
                "previous-number": lambda: self.jump(-1),
            }
        )

    def say(self, *parts: str) -> None:
        if self._view.isVisible() and (text := _listed(*parts)):
            from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))
            self.said.emit(text)

    def say_neighbours(self) -> None:
        (x, y), grid = self._view.cursor_square, self._controller.shown.position.grid
        if self._view.board.hidden:
            self.say(self._state((x, y)))
            return
        around = [
            translate("Speech", text).format(state=self._state((x + dx, y + dy)))
            for (dx, dy), text in _NEIGHBOURS.items()
            if grid.holds(x + dx, y + dy)
        ]
        has_sums = self._strip.sums.isVisible() and self._controller.shown.position.clue(x, y)
        self.say(self._state((x, y)), self._strip.sums.text() if has_sums else "", *around)

    def say_status(self) -> None:
        game, message = self._controller.shown, self._strip.message
        seconds = (game.ms if isinstance(game, Timeline) else self._controller.clock.read()) // 1000
        self.say(
            *(message[:2] if message else ()),
            self._mines_left(),
            translate("Speech", "%Ln safe square(s) left", "", game.position.safe_left),
            self._budget(),
            translate("Speech", "%Ln second(s)", "", seconds),
            words.why_unranked(game) if isinstance(game, Game) else translate("Replay", "Replay"),
        )

    def jump(self, way: int) -> None:
        """Move the cursor to the next number with a covered neighbour that has no flag."""
        seen = self._controller.shown.position
        here, end = seen.grid.index(*self._view.cursor_square), len(seen.cells)
        onwards = chain(range(here + 1, end), range(here + 1))
        backwards = chain(range(here - 1, -1, -1), range(end - 1, here - 1, -1))
        if self._view.board.hidden:
            self.say(self._state(self._view.cursor_square))
            return
        for index in onwards if way > 0 else backwards:
            if cells.is_open(seen.cells[index]) and any(
                cells.can_reveal(seen.cells[near]) for near in seen.grid.around(index)
            ):
                self._view.place_cursor(square := seen.grid.square(index))
                self._view.show_cursor()
                if index == here:  # A screen reader only reads a cursor that moves.
                    self.say(self._view.board.describe(square))
                return
        self.say(translate("Speech", "No number has covered neighbours"))

    def _on_started(self) -> None:
        game = self._controller.game
        self._unranked = bool(unranked_by(game))
        name = words.rules_name(game.rules)
        new = translate("Speech", "New game: {rules}").format(rules=name)
        self.say(new if game.status is Status.READY else name, words.why_unranked(game))

    def _on_moved(self, delta: Delta) -> None:
        if self._autoplay.isChecked():  # Twenty moves a second are only noise.
            return
        unranked = words.why_unranked(self._controller.game)
        # The strip tells of a win or a loss.
        self.say(
            "" if delta.status.over else self._result(delta), "" if self._unranked else unranked
        )
        self._unranked = bool(unranked)

    def _result(self, delta: Delta) -> str:
        move = delta.move
        if move.kind is Kind.AID or (move.kind is Kind.CHORD and not delta):
            return ""
        if move.kind in (Kind.UNDO, Kind.REDO):
            undone = move.kind is Kind.UNDO
            return translate("Speech", "Undone") if undone else translate("Speech", "Redone")
        if not delta:
            return self._state((move.x, move.y))
        grid = self._controller.game.position.grid
        first = self._state(grid.square(delta.squares[0]))
        if move.kind in (Kind.FLAG, Kind.MARK):
            return _listed(first, self._mines_left())
        mines = delta.after.translate(None, bytes(range(cells.COVERED)))
        opened = len(delta.after) - len(mines)
        exposed = [grid.square(delta.squares[delta.after.index(cell)]) for cell in mines]
        return _listed(
            first if opened and move.kind is not Kind.CHORD else "",
            translate("Speech", "%Ln square(s) opened", "", opened) if opened else "",
            *map(self._state, exposed),
            self._budget() if mines else "",
        )

    def _on_chord_failed(self) -> None:
        self.say(translate("Speech", "The flags do not add up"))

    def _on_paused_changed(self, paused: bool) -> None:
        if not paused:
            self.say(
                translate("Speech", "Resumed"), self._view.board.describe(self._view.cursor_square)
            )

    def _on_flag_mode(self, on: bool) -> None:
        self.say(
            translate("Speech", "Flag mode on") if on else translate("Speech", "Flag mode off")
        )

    def _state(self, square: Square) -> str:
        return describe(self._view.board.look(square))

    def _mines_left(self) -> str:
        game = self._controller.shown
        left = game.position.mines_left
        if left < 0:
            return translate("Speech", "%Ln flag(s) too many", "", -left)
        if game.rules.blackjack:
            return translate("Speech", "%Ln card(s) left", "", left)
        return translate("Speech", "%Ln mine(s) left", "", left)

    def _budget(self) -> str:
        rules, damage = self._controller.shown.rules, self._controller.shown.position.damage
        if rules.blackjack:
            text = translate("Speech", "points: {points} of {most}")
            return text.format(points=number(damage), most=number(rules.budget))
        lives = max(0, rules.lives - damage)
        return translate("Speech", "%Ln life(s) left", "", lives) if rules.lives else ""


def _listed(*parts: str) -> str:
    #: Between the parts of what a screen reader says: a comma, with the space that it needs.
    return translate("Speech", ", ").join(part for part in parts if part)
