"""When the game in progress is saved."""

from PySide6.QtCore import QObject, Qt, QTimer

from demine.engine.moves import Delta
from demine.engine.ranking import is_at_stake
from demine.ui.saving.autosaves import Autosaves
from demine.ui.session.controller import GameController

INTERVAL_MS = 850  # With the time to write, a kill costs less than a second.


class Autosaver(QObject):
    """Saves from a timer, so that no click waits. A pause, an end or a lost ranking cannot wait."""

    def __init__(self, controller: GameController, autosaves: Autosaves) -> None:
        super().__init__(controller)
        self._controller, self._autosaves = controller, autosaves
        self._saved_at_stake = is_at_stake(controller.game)
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.save)
        controller.started.connect(self.save)
        controller.moved.connect(self._on_moved)
        controller.paused_changed.connect(self._on_paused_changed)

    def save(self) -> bool:
        """Return whether the game is now on the disk."""
        self.take_marks()
        game, running = self._controller.timed_game(), self._controller.clock.running
        if running:
            self._timer.start(INTERVAL_MS)
        else:
            self._timer.stop()
        self._saved_at_stake = is_at_stake(game)
        # An untouched board is as good as a new one. The pointer's track is left out while the
        # clock runs, as it would soon make each save slow enough to notice.
        return bool(game.record.log) and self._autosaves.write(game, with_track=not running)

    def take_marks(self) -> None:
        """Learn of another window that has given this game's mines away."""
        id_ = self._controller.game.record.id
        for aid in self._autosaves[id_].take_marks(only_new=True):
            self._controller.unrank(id_, aid)

    def _save_soon(self) -> None:
        if not self._timer.isActive():  # If each move restarted it, fast play would never be saved.
            # A game's first save comes right after its first frame, so that it can be resumed.
            first = not self._autosaves[self._controller.game.record.id].is_written
            self._timer.start(0 if first else INTERVAL_MS)

    def _on_moved(self, delta: Delta) -> None:
        unranked = self._saved_at_stake and not is_at_stake(self._controller.game)
        if unranked or delta.status.over or self._controller.paused:
            self.save()
        else:
            self._save_soon()

    def _on_paused_changed(self, paused: bool) -> None:
        if paused:
            self.save()
        else:
            self.take_marks()
            self._save_soon()
