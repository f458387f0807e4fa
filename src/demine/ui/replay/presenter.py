"""Showing where a replay stands: in its panel, on the board, and in words."""

from PySide6.QtCore import QObject

from demine.engine.grid import Square
from demine.engine.moves import Delta
from demine.solver.explaining.hints import Hint
from demine.solver.review.verdicts import Verdict
from demine.ui.assist import verdicts
from demine.ui.assist.proof_view import ProofView
from demine.ui.board.view import BoardView
from demine.ui.replay import captions
from demine.ui.replay.moments import Moment
from demine.ui.replay.panel import ReplayPanel
from demine.ui.replay.player import ReplayPlayer
from demine.ui.replay.pointer import Pointer
from demine.ui.replay.reviewer import Reviewer
from demine.ui.text import words


class Presenter(QObject):
    """While a replay stands still, it shows the position before a move and the verdict on it."""

    def __init__(
        self, player: ReplayPlayer, reviewer: Reviewer, panel: ReplayPanel, view: BoardView
    ) -> None:
        super().__init__(player)
        self._player, self._reviewer, self._panel, self._view = player, reviewer, panel, view
        self.pointer = Pointer(view)
        self.proof = ProofView(view)  # While it is shown, the marks on the board are its own.
        self.moment: Moment | None = None  # that the player has chosen in the analysis

    @property
    def hinting(self) -> bool:
        """Whether the proof is a hint's, which has nothing to do with the move that was made."""
        return self.proof.shown and self.proof.hint is not self.reason()

    @property
    def is_waiting_for_verdict(self) -> bool:
        reviewer = self._reviewer
        is_unjudged = self._player.timeline.made < reviewer.unreached
        return is_unjudged and reviewer.worker.busy and not self.moment

    def show(self) -> None:
        self._panel.show_state(self._player.playing, self._player.speed)
        marks, (title, detail, kind) = self._marks(), self.caption()
        if not self.proof.shown:
            self._view.board.set_advice(*marks)
        for square in list(marks.advice)[-1:]:
            if not self._view.shows(square):
                detail = words.joined(detail, self._view.board.describe(square))
        self._panel.say(title, detail, kind, has_steps=self.reason() is not None)
        self._show_time()

    def follow(self, delta: Delta | None) -> None:
        """Update for a new time. While playing, only the slider and the pointer are redrawn."""
        timeline, moment = self._player.timeline, self.moment
        moved_on = moment is not None and moment[:2] != (timeline.made, timeline.ms)
        if moved_on:
            self.moment = None
        if delta and (square := self._ringed()):
            self._view.scroll_to(square)
        if moved_on or (delta and not self._player.playing):
            self.show()
        else:
            self._show_time()

    def show_review(self) -> None:
        reviewer, panel, times = self._reviewer, self._panel, self._player.timeline.times
        marks = [(at, times[at], kind) for at, kind in reviewer.marks.items()]
        panel.slider.show_review(
            marks, times[reviewer.unreached - 1] if reviewer.unreached else None
        )
        panel.show_progress(len(reviewer.verdicts), reviewer.moves, reviewer.worker.busy)
        for name in ("previous-mark", "next-mark"):
            panel.buttons[name].setEnabled(bool(marks))
        self.show()

    def point_out(self) -> list[str]:
        """Bring the next move and its proof into view, and return texts for a screen reader."""
        timeline, view, said = self._player.timeline, self._view, []
        advice, groups = self._marks()
        marked = list(advice)[-1:]
        if (coming := timeline.coming) and (square := self._ringed()):
            view.place_cursor(square)
            for each in (*marked, square):
                view.scroll_to(each)
            self.show()  # What is now out of view has to be put into words.
            said = [captions.move_name(timeline, coming), view.board.describe(square)]
        marked = [*(square for group in groups for square in group.squares), *marked]
        # A verdict that is on its way is said when it comes.
        caption = () if self.is_waiting_for_verdict else self.caption()[:2]
        said += [*caption, *map(view.board.describe, marked)]
        return list(dict.fromkeys(said))

    def clear(self) -> None:
        self.moment = None
        self.proof.clear()
        self.pointer.show(None)
        self._view.board.set_advice({})

    def verdict(self) -> Verdict | None:
        """Return the verdict on the next move, if there is one and the replay stands still."""
        if self._player.playing or self.moment:
            return None
        return self._reviewer.verdicts.get(self._player.timeline.made)

    def reason(self) -> Hint | None:
        """Return the proof that Show why would step through."""
        if self.moment:
            return self.moment.proof
        verdict = self.verdict()
        return verdict.reason if verdict and verdicts.has_steps(verdict) else None

    def caption(self) -> captions.Caption:
        timeline = self._player.timeline
        if self.moment:
            return captions.Caption(self.moment.title, self.moment.detail)
        if self._player.playing or not timeline.coming:
            return captions.of_game(timeline)
        return captions.of_move(timeline, timeline.coming, self._reviewer)

    def _show_time(self) -> None:
        timeline = self._player.timeline
        self._panel.slider.show_time(timeline.ms, timeline.duration)
        pointing = self._player.playing and timeline.record.track
        # Hide the arrow while squares are marked, as it would cover the one that matters.
        marked = self.proof.shown or self._marks().advice
        ringed = None if pointing or self.hinting else self._ringed()
        self.pointer.show(None if marked else timeline, ringed, still=not self._player.playing)

    def _ringed(self) -> Square | None:
        """Return the square of the next move; while playing, that of the last."""
        if self.moment and self.moment.square:
            return self.moment.square
        timeline = self._player.timeline
        at = timeline.made - self._player.playing
        if not 0 <= at < len(timeline.deltas):
            return None
        return timeline.deltas[at].square(timeline.position.grid)

    def _marks(self) -> verdicts.Marks:
        return verdicts.marks(verdict) if (verdict := self.verdict()) else verdicts.Marks({})
