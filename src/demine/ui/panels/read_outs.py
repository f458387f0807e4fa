"""The commands with which a player who cannot see the board asks about it, in any mode."""

from itertools import chain, groupby

from PySide6.QtCore import QEvent, QObject, Qt, QTimer

from demine.engine import cells
from demine.engine.grid import Square
from demine.ui.board.looks import Advice, describe
from demine.ui.board.view import BoardView
from demine.ui.commands.actions import Actions
from demine.ui.panels.captions import Captions
from demine.ui.panels.strip import Strip
from demine.ui.session.modes import Modes
from demine.ui.text.speech import Speech, listed, lives_or_points, mines_left, reader_listens
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

BUTTONS_AFTER_MS = 1000  # by when a result has its verdict, and the links that go with it
LONG_RUN = 3  # This many alike squares in a row are said once, with the column where they end.

_POINTED_AT = (Advice.SAFE, Advice.GUESS)
_NEIGHBOURS = {
    #: Where a neighbouring square lies, and what it is: "above left: covered".
    (-1, -1): QT_TRANSLATE_NOOP("Speech", "above left: {state}"),
    (0, -1): QT_TRANSLATE_NOOP("Speech", "above: {state}"),
    (1, -1): QT_TRANSLATE_NOOP("Speech", "above right: {state}"),
    #: The direction, not what remains.
    (-1, 0): QT_TRANSLATE_NOOP("Speech", "left: {state}"),
    (1, 0): QT_TRANSLATE_NOOP("Speech", "right: {state}"),
    (-1, 1): QT_TRANSLATE_NOOP("Speech", "below left: {state}"),
    (0, 1): QT_TRANSLATE_NOOP("Speech", "below: {state}"),
    (1, 1): QT_TRANSLATE_NOOP("Speech", "below right: {state}"),
}


class ReadOuts(QObject):
    """It describes a square only from its `Look`, so it cannot give away a covered mine."""

    def __init__(
        self,
        speech: Speech,
        modes: Modes,
        view: BoardView,
        strip: Strip,
        captions: Captions,
        actions: Actions,
    ) -> None:
        super().__init__(view)
        self._say, self._modes, self._view = speech.say, modes, view
        self._say_first, self._take_back = speech.say_first, speech.take_back
        self._strip, self._captions = strip, captions
        self._actions = actions
        self._buttons_told = {""}
        self._odds_on = False
        self._buttons_timer = QTimer(self, singleShot=True, interval=BUTTONS_AFTER_MS)
        self._buttons_timer.timeout.connect(self._tell_of_new_buttons)
        view.installEventFilter(self)
        view.cursor_read.connect(speech.leave_out)
        modes.leaving.connect(self._on_leaving)
        strip.spoke.connect(speech.say)
        strip.spoke.connect(self._on_message)
        # A lesson or a proof leaves the keyboard on a button, from which its text is wanted again.
        actions["say-status"].setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        strip.addAction(actions["say-status"])
        actions["reveal"].triggered.connect(self._repeat_the_result)
        actions["hint"].triggered.connect(self._repeat_the_hint)
        # Qt ticks the action before its handler runs, and the handler may take the tick back.
        actions["odds"].toggled.connect(lambda: QTimer.singleShot(0, self, self._on_odds))
        actions["flag-mode"].toggled.connect(self._on_flag_mode)
        actions.on(
            {
                "say-neighbours": self.say_neighbours,
                "say-row": self.say_row,
                "say-status": self.say_status,
                "next-number": lambda: self.jump(1),
                "previous-number": lambda: self.jump(-1),
            }
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._introduce)
        return False

    def say_neighbours(self) -> None:
        (x, y), grid = self._view.cursor_square, self._view.board.game.position.grid
        if self._view.board.hidden:
            self._say(self._state((x, y)))
            return
        around = [
            translate("Speech", text).format(state=self._state((x + dx, y + dy)))
            for (dx, dy), text in _NEIGHBOURS.items()
            if grid.holds(x + dx, y + dy)
        ]
        self._say(self._state((x, y)), self._modes.current.remark((x, y)), *around)

    def say_row(self) -> None:
        y, columns = self._view.cursor_square[1], range(self._view.board.columnCount())
        #: A row of alike squares: "covered up to column 12". That column is the last of them.
        text = translate("Speech", "{state} up to column {column}")
        squares = []
        for state, alike in groupby(columns, lambda x: self._state((x, y))):
            if len(run := list(alike)) >= LONG_RUN:
                squares.append(text.format(state=state, column=number(run[-1] + 1)))
            else:
                squares += [state] * len(run)
        #: Between the squares of a row. It is a longer pause than the comma within one square.
        between = translate("Speech", "; ")
        #: {squares} is a list, such as "covered up to column 4; 1; 2; flagged".
        text = translate("Speech", "Row {row}: {squares}")
        self._say(text.format(row=number(y + 1), squares=between.join(squares)))

    def say_status(self) -> None:
        mode = self._modes.current
        seen = mode.shown.position
        self._say(
            *(self._message() or mode.caption()),
            mines_left(seen, mode.shown.fatal),
            #: How many safe squares remain to be opened.
            translate("Speech", "%Ln safe square(s) left", "", seen.safe_left),
            lives_or_points(seen),
            translate("Speech", "%Ln second(s)", "", mode.ms() // 1000),
            mode.label() or mode.title(),
            self._captions.unsaved_text(),
            self._safest(),
            self._buttons(),
        )

    def jump(self, way: int) -> None:
        """Move the cursor to the next number with a covered neighbour that has no flag."""
        seen = self._view.board.game.position
        here, end = seen.grid.index(*self._view.cursor_square), len(seen.cells)
        onwards = chain(range(here + 1, end), range(here + 1))
        backwards = chain(range(here - 1, -1, -1), range(end - 1, here - 1, -1))
        if self._view.board.hidden:
            self._say(self._state(self._view.cursor_square))
            return
        for index in onwards if way > 0 else backwards:
            if cells.is_open(seen.cells[index]) and any(
                cells.can_reveal(seen.cells[near]) for near in seen.grid.around(index)
            ):
                self._view.place_cursor(square := seen.grid.square(index))
                self._view.show_cursor()
                if index == here:  # A screen reader only reads a cursor that moves.
                    self._say(self._view.board.describe(square))
                return
        self._say(translate("Speech", "No number has a square left to open around it"))

    def _introduce(self) -> None:
        """Name the keys that nothing on the screen names, the first time that they can be used."""
        if not reader_listens():
            return
        key = self._actions.key_name
        #: A screen reader says it once. Each {…} is the name of a key.
        text = translate(
            "Speech",
            "{around} reads the squares around you, {number} goes to the next unfinished number, "
            "and {status} reads the message and the counters.",
        )
        keys = text.format(
            around=key("say-neighbours"), number=key("next-number"), status=key("say-status")
        )
        self._say_first(*self._message())  # Its detail may be waiting already, without its title.
        self._say(keys)

    def _on_leaving(self) -> None:
        """A game is paused on the way to a page, where its "press P to go on" would mislead."""
        if self._modes.current.hidden() and self._strip.message:
            self._take_back(*self._strip.message.words)

    def _on_message(self, news: str) -> None:
        if reader_listens():
            self._buttons_timer.start()
            self._say(*(self._marked(*_POINTED_AT) if news else ()))

    def _message(self) -> list[str]:
        message = self._strip.message
        return [*message.words, *self._marked(*_POINTED_AT, Advice.TARGET)] if message else []

    def _marked(self, *marks: Advice) -> list[str]:
        """Say which square a message means by "the ticked one". A proof says that by itself."""
        board, message = self._view.board, self._strip.message
        advice = board.advice if message and not message.series else {}
        return [board.describe(square) for square, mark in advice.items() if mark in marks]

    def _tell_of_new_buttons(self) -> None:
        """Name each set of buttons once, so that a regular player does not hear it every game."""
        message, buttons = self._strip.message, self._buttons()
        if message and not message.series and buttons not in self._buttons_told:
            self._buttons_told.add(buttons)
            self._say(buttons)

    def _buttons(self) -> str:
        message = self._strip.message
        if not (message and message.links and (buttons := self._strip.page.buttons())):
            return ""
        #: {buttons} is a list, such as "Replay, Scores, Play again". Tab is the key.
        text = translate("Speech", "Tab leads to these buttons: {buttons}")
        return text.format(buttons=listed(*buttons))

    def _repeat_the_result(self) -> None:
        """Answer a key that no longer moves. If it has just ended the game, this adds nothing."""
        if reader_listens() and self._modes.current.shown.status.over:
            self._say(*self._message())

    def _repeat_the_hint(self) -> None:
        """Say a hint's last page again. A page that has just been turned is said only once."""
        if reader_listens() and self._strip.message and self._strip.message.series:
            self._say(*self._message())

    def _safest(self) -> str:
        if square := self._view.board.safest():
            #: While the odds are shown. {square} is like "covered, a risk of 7%, row 2, column 5".
            text = translate("Speech", "Lowest risk: {square}")
            return text.format(square=self._view.board.describe(square))
        return ""

    def _on_odds(self) -> None:
        if (on := self._actions["odds"].isChecked()) == self._odds_on:
            return
        self._odds_on = on
        #: {key} is the name of a key.
        shown = translate(
            "Speech", "Odds on. You hear each square’s risk, and {key} reads the lowest."
        )
        key = self._actions.key_name("say-status")
        self._say(shown.format(key=key) if on else translate("Speech", "Odds off"))

    def _on_flag_mode(self, on: bool) -> None:
        self._say(
            translate("Speech", "Flag mode on") if on else translate("Speech", "Flag mode off")
        )

    def _state(self, square: Square) -> str:
        return describe(self._view.board.look(square))
