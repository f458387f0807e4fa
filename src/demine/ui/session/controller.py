"""The current game and its clock."""

import time

from PySide6.QtCore import QObject, Signal

from demine.engine import Game, Status, cells
from demine.engine.gestures import Intent, Request
from demine.engine.moves import Delta
from demine.engine.record import Aid, Kind
from demine.engine.requests import carry_out
from demine.engine.timeline import Timeline
from demine.engine.track import note_pointer
from demine.ui.session.clock import Clock
from demine.ui.settings.preferences import Settings


class GameController(QObject):
    """Applies moves and signals what changed. It knows nothing of who listens."""

    leaving = Signal()  # `game` is about to be replaced
    started = Signal()  # `game` is another game
    clearing = Signal()  # `shown` is about to be replaced
    shown_changed = Signal()
    replayed = Signal(object)  # the Delta, if any, by which the ReplayPlayer moved the replay
    moved = Signal(object)  # the Delta of an entry in the log
    deal_needed = Signal(object)  # the Request that waits for a board without guesses
    chord_failed = Signal(object)  # the square
    paused_changed = Signal(bool)  # within one game
    interrupted = Signal()  # The player has turned away, be there a game to pause or not.
    peeking_changed = Signal(bool)
    changed = Signal()  # after any change of the game, its aids, or how it is shown

    def __init__(self, settings: Settings, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.replay: Timeline | None = None  # shown in place of the game, which waits
        self.paused = False
        self.peeking = False
        self.clock = Clock(self)
        self.clock.slept.connect(self.pause)
        self._settings = settings
        settings.changed.connect(self._on_settings_changed)

    @property
    def shown(self) -> Game | Timeline:
        return self.replay or self.game

    @property
    def at_hand(self) -> bool:
        """Whether the game is before the player: neither paused nor behind a replay."""
        return not (self.paused or self.replay)

    def start(self, game: Game, *, paused: bool = False, keep_choices: bool = False) -> None:
        """Make this the current game. Unless told otherwise, the next will have its rules."""
        self.set_peeking(False)
        self.clearing.emit()
        self.leaving.emit()
        self.replay = None
        self.clock.stop_at(game.elapsed)
        self.game = game
        self.paused = paused and game.status is Status.PLAYING
        self._run_clock()
        self.shown_changed.emit()
        self.started.emit()
        if not keep_choices:
            self._settings.choose_rules(game.rules)
        self.changed.emit()

    def watch(self, replay: Timeline | None) -> None:
        """Pause the game and show a replay, or with None show the game again."""
        self.set_peeking(False)
        self.pause()
        self.clearing.emit()
        self.replay = replay
        self.shown_changed.emit()
        self.changed.emit()

    def shown_game(self) -> Game:
        """Return the whole game of the replay, or else the current one."""
        return self.replay.game if self.replay else self.timed_game()

    def timed_game(self) -> Game:
        """Return the game, with the clock's time in its record."""
        self.game.record.clock_ms = self.clock.read()
        return self.game

    def new_game(self) -> None:
        self.start(Game(self._settings.now.rules))

    def restart(self) -> None:
        self.start(self.game.again(), keep_choices=True)

    def request(self, request: Request) -> None:
        """Carry out a click or a key."""
        ms = self.clock.read()  # First, since it may find that the machine slept, and pause.
        if not self.at_hand or self.game.status.over:
            return
        if self._needs_a_dealer(request):
            self.deal_needed.emit(request)
            return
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

    def point_at(self, x: float, y: float, click: bool) -> None:
        if self.at_hand and not self.game.status.over:
            note_pointer(self.game, self.clock.glance(), x, y, click=click)

    def undo(self) -> None:
        ms = self.clock.read()
        if self.game.can_undo and self.at_hand:
            self._publish(self.game.undo(ms=ms))

    def redo(self) -> None:
        ms = self.clock.read()
        if self.game.can_redo and self.at_hand:
            self._publish(self.game.redo(ms=ms))

    def use(self, aid: Aid, ms: int | None = None) -> None:
        """Have the record remember an aid, the first time that it is used."""
        if aid not in self.game.aids:
            self._publish(self.game.use(aid, ms=self.clock.read() if ms is None else ms))

    def set_peeking(self, on: bool) -> None:
        on = on and self.at_hand and not self.game.status.over
        if on != self.peeking:
            self.peeking = on
            if on:
                self.use(Aid.PEEK)
            self.peeking_changed.emit(on)
            self.changed.emit()

    def pause(self) -> None:
        self.interrupted.emit()
        if self.game.status is Status.PLAYING:
            self.clock.stop_at(self.clock.read())
            self._set_paused(True)

    def resume(self) -> None:
        if not self.replay:
            self._set_paused(False)
            self._run_clock()

    def _needs_a_dealer(self, request: Request) -> bool:
        game = self.game
        if not (game.rules.no_guess and game.layout is None and request.square):
            return False
        return request.intent is Intent.REVEAL and cells.can_reveal(
            game.position.cell(*request.square)
        )

    def _set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.paused_changed.emit(paused)
            self.changed.emit()

    def _publish(self, delta: Delta) -> None:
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

    def _on_settings_changed(self) -> None:
        if self.game.status is Status.PLAYING:
            self._note_blackjack_aids()

    def _note_blackjack_aids(self, ms: int | None = None) -> None:
        # Not before the first reveal: until then they can be switched off at no cost.
        now = self._settings.now
        for aid, on in ((Aid.CLUE_SUMS, now.clue_sums), (Aid.TRACKER, now.tracker)):
            if on and self.game.rules.blackjack:
                self.use(aid, ms)
