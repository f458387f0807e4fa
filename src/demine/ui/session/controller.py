"""The game in progress and its clock."""

import time
from collections import deque

from PySide6.QtCore import QObject, Signal

from demine.engine import Game, Layout, Status, cells
from demine.engine.gestures import Intent, Request
from demine.engine.moves import Delta
from demine.engine.ranking import gives_away, is_at_stake
from demine.engine.record import Aid, Kind, Origin
from demine.engine.requests import carry_out
from demine.engine.track import note_pointer
from demine.ui.board.view import BoardView
from demine.ui.session.clock import Clock
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings


class GameController(QObject):
    """Changes the game, brings the board up to date, and then signals what changed."""

    leaving = Signal()  # `game` is about to be replaced.
    started = Signal()  # `game` is another game.
    moved = Signal(object)  # the Delta of an entry in the log
    deal_needed = Signal(object)  # the Request that waits for a board without guesses
    waiting_changed = Signal()  # A click has joined `waiting`, or some were taken back.
    chord_failed = Signal(object)  # the square
    paused_changed = Signal(bool)  # within one game
    interrupted = Signal()  # `pause` was called, even if no clock was running.
    other_unranked = Signal(str, object)  # the id of a game that is not this one, and an Aid
    changed = Signal()  # after any change of the game, its aids, or how it is shown

    def __init__(self, settings: Settings, game: Game, view: BoardView, modes: Modes) -> None:
        super().__init__(view)
        self.game = game
        self.previous: Game | None = None  # the last other game in which a square was opened
        self.paused = False
        self.peeking = False
        self.autoplaying = False
        # Under fair rules, the clicks that are still to be judged, each with its time.
        self.waiting: deque[tuple[Request, int]] = deque()
        self.clock = Clock(self)
        self.clock.slept.connect(self.pause)
        self._settings, self._view, self._modes = settings, view, modes
        self._origin = game.record.origin  # as it was before autoplay
        settings.changed.connect(self._on_settings_changed)
        view.cursor_moved.connect(self._note_cursor)

    @property
    def in_view(self) -> bool:
        """Whether the board shows this game, which otherwise waits behind another mode."""
        return self._view.board.game is self.game

    @property
    def takes_moves(self) -> bool:
        return self.in_view and not self.paused

    def start(self, game: Game, *, paused: bool = False) -> None:
        """Make this the game in progress, and show it."""
        self.drop_waiting()
        if gives_away(game, self.game):
            self.unrank(self.game.record.id, Aid.RETRY)
        elif game.copy_of:
            self.unrank(game.copy_of, Aid.RETRY)
        with self._modes.switching_to(self._modes.home):
            self.leaving.emit()
            if self.game.begun and self.game is not game:
                self.previous = self.game
            self.game = self._modes.home.shown = game
            self.paused = paused and game.status is Status.PLAYING
            self.clock.stop_at(game.elapsed)
            self._run_clock()
        self._note_cursor()
        self.started.emit()
        self.changed.emit()

    def timed_game(self) -> Game:
        """Return the game, with the clock's time in its record."""
        self.game.record.clock_ms = self.clock.read()
        return self.game

    def new_game(self) -> None:
        self.start(Game(self._settings.now.rules))

    def restart(self) -> None:
        self.start(self.game.again())

    def request(self, request: Request) -> None:
        """Carry out a click or a key."""
        ms = self.clock.read()  # This comes first, as it pauses the game if the machine has slept.
        if not self.takes_moves or self.game.status.over:
            return
        if self._needs_a_dealer(request):
            self.deal_needed.emit(request)
        elif self.game.rules.fair and not self.peeking:  # Mines that are in sight stay put.
            self.waiting.append((request, ms))
            self.waiting_changed.emit()
        else:
            self._carry_out(request, ms)

    def play_waiting(self, layout: Layout | None) -> None:
        """Carry out the first waiting click, on this layout if fair rules chose one."""
        request, ms = self.waiting.popleft()
        if layout:
            self.game.move_mines(layout)
        self._carry_out(request, ms)

    def drop_waiting(self) -> None:
        self.waiting.clear()
        self.waiting_changed.emit()

    def point_at(self, x: float, y: float, click: bool) -> None:
        if self.takes_moves and not self.game.status.over:
            note_pointer(self.game, self.clock.glance(), x, y, click=click)

    def undo(self) -> None:
        ms = self.clock.read()
        if self.waiting and self.takes_moves:  # The last click has shown nothing yet.
            self.waiting.pop()
            self.waiting_changed.emit()
        elif self.game.can_undo and self.takes_moves:
            self._publish(self.game.undo(ms=ms))

    def redo(self) -> None:
        ms = self.clock.read()
        if self.game.can_redo and self.takes_moves and not self.waiting:
            self._publish(self.game.redo(ms=ms))

    def use(self, aid: Aid, ms: int | None = None) -> None:
        """Have the record remember an aid, the first time that it is used."""
        if aid not in self.game.aids:
            if self.waiting:  # The log's times must not run backwards when those clicks follow.
                ms = self.waiting[0][1]
            self._publish(self.game.use(aid, ms=self.clock.read() if ms is None else ms))

    def unrank(self, id_: str, aid: Aid) -> None:
        """Mark a game whose mines are given away, whether it is this one or one that was left."""
        if id_ == self.game.record.id:
            if is_at_stake(self.game):
                self.use(aid)
            return
        if self.previous and self.previous.record.id == id_ and is_at_stake(self.previous):
            self.previous.use(aid)
        self.other_unranked.emit(id_, aid)

    def set_peeking(self, on: bool) -> None:
        on = on and self.takes_moves and not (self.game.status.over or self.waiting)
        if on != self.peeking:
            if on:
                self.use(Aid.PEEK)
            self.peeking = on
            self._view.board.set_peeking(on)
            self.changed.emit()

    def set_autoplaying(self, on: bool) -> None:
        """Say that the solver makes the moves. A game that it begins is in no statistics."""
        record = self.game.record
        if on:
            self._origin = record.origin
        if not self.game.begun:
            record.origin = Origin.AUTOPLAY if on else self._origin
        self.autoplaying = on
        self.changed.emit()

    def pause(self) -> None:
        self.interrupted.emit()
        if self.game.status is Status.PLAYING:
            self.clock.stop_at(self.clock.read())
            self._set_paused(True)
        else:  # A first click must not start the game under a dialog.
            self.drop_waiting()

    def resume(self) -> None:
        if self.in_view:
            self._set_paused(False)
            self._run_clock()

    def _carry_out(self, request: Request, ms: int) -> None:
        if request.intent in (Intent.REVEAL, Intent.GUESS):
            self._note_blackjack_aids(ms)
        delta = carry_out(self.game, request, ms=ms, marks=self._settings.now.question_marks)
        if delta is None:
            return
        self._publish(delta)
        move, seen = delta.move, self.game.position
        if move.kind is Kind.CHORD and not delta:
            square = move.x, move.y
            if seen.clue(*square) is not None and not seen.can_chord(*square):
                self.chord_failed.emit(square)

    def _needs_a_dealer(self, request: Request) -> bool:
        game = self.game
        if not (game.rules.no_guess and game.layout is None and request.square):
            return False
        if request.intent is Intent.GUESS:  # A first guess opens a square even under a flag.
            return game.rules.blackjack
        cell = game.position.cell(*request.square)
        return request.intent is Intent.REVEAL and cells.can_reveal(cell)

    def _set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self._view.board.set_hidden(paused)
            self.paused_changed.emit(paused)
            self.changed.emit()

    def _publish(self, delta: Delta) -> None:
        if delta.status.over:
            self.waiting.clear()
        if delta and self.in_view:
            # Autoplay makes many moves between two frames, so those wait for the next one.
            self._view.show_move(delta, at_once=not self.autoplaying)
        if delta.status is not delta.was:
            self.clock.stop_at(delta.move.ms)
            self._run_clock()
            if self.game.record.date is None:
                self.game.record.date = int(time.time())
        self.moved.emit(delta)
        self.changed.emit()

    def _run_clock(self) -> None:
        if self.game.status is Status.PLAYING and not self.paused:
            self.clock.start()

    def _note_cursor(self) -> None:
        if self.in_view:
            self.game.record.cursor = self._view.cursor_square

    def _on_settings_changed(self) -> None:
        # Until the first square is opened, Blackjack's aids can be switched off at no cost.
        if self.game.status is Status.PLAYING:
            self._note_blackjack_aids()

    def _note_blackjack_aids(self, ms: int | None = None) -> None:
        now = self._settings.now
        for aid, on in ((Aid.CLUE_SUMS, now.clue_sums), (Aid.TRACKER, now.tracker)):
            if on and self.game.rules.blackjack:
                self.use(aid, ms)
