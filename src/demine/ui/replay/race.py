"""Playing a replay's board, against the pace of that replay."""

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Game, Layout, Status
from demine.engine.moves import Delta
from demine.engine.pace import Pace, Rival, SolvedCounter, pace_of
from demine.engine.record import Aid
from demine.ui.commands.actions import Actions
from demine.ui.panels.commentary import Commentary
from demine.ui.play.mode import PlayMode
from demine.ui.replay.captions import short_name
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Step
from demine.ui.style import fonts
from demine.ui.style.widgets import corner_of, draw_fitted
from demine.ui.text import words
from demine.ui.text.words import number, translate

REFRESH_MS = 100
Lane = tuple[str, int, int]  # a name, the 3BV that it has solved, and that of its board


class Lanes(QWidget):
    """A bar for the player, and one for the replay."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lanes: list[Lane] = []
        self.hide()

    def show_lanes(self, lanes: list[Lane]) -> None:
        if lanes != self.lanes:
            self.lanes = lanes
            pair = translate("Figures", "{name}: {value}")
            said = (pair.format(name=name, value=_share(*rest)) for name, *rest in lanes)
            #: Said by a screen reader, before how far each of the two in a race has come.
            self.setAccessibleName(words.joined(translate("Figures", "3BV solved"), *said))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line, side = self.palette(), fonts.line(self), Qt.AlignmentFlag
        height, top = min(1.3 * line, self.height() / 2), max(0, self.height() - 2.6 * line)
        names, counts = min(0.3 * self.width(), 6 * line), 4 * line
        fills = palette.link(), palette.placeholderText()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as time runs in a chart
            for at, (name, solved, bbbv) in enumerate(self.lanes):
                row = QRectF(2, top + at * height, self.width() - 4, height)
                font = fonts.scaled(1, QFont.Weight.Normal if at else QFont.Weight.DemiBold, self)
                name = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(names))
                painter.setPen(palette.windowText().color())
                draw_fitted(painter, row, name, font, side.AlignLeft)
                end = row.adjusted(row.width() - counts + 4, 0, 0, 0)
                draw_fitted(painter, end, _share(solved, bbbv), font, side.AlignRight)
                bar = row.adjusted(names + 4, 0.22 * height, -counts, -0.22 * height)
                corner = corner_of(self, 0.3)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(fills[at])
                for opacity, share in ((0.2, 1), (1, solved / max(bbbv, 1))):
                    painter.setOpacity(opacity)
                    part = bar.adjusted(0, 0, (share - 1) * bar.width(), 0)
                    painter.drawRoundedRect(part, corner, corner)


class Race(QObject):
    """The player's game is an ordinary unranked one. Restarting it starts the race again."""

    def __init__(
        self, controller: GameController, play: PlayMode, actions: Actions, commentary: Commentary
    ) -> None:
        super().__init__(controller)
        self._controller, self._play = controller, play
        self._actions, self._commentary = actions, commentary
        self.lanes = Lanes(play.panel)
        self._game: Game | None = None  # the player's
        self._rival: Rival | None = None
        self._counted: tuple[Layout, SolvedCounter] | None = None
        self._decided = False
        self._timer = QTimer(self, interval=REFRESH_MS)
        self._timer.timeout.connect(self._show)
        controller.started.connect(self._on_started)
        controller.moved.connect(self._on_moved)
        controller.changed.connect(self._on_changed)

    def start(self, replay: Game) -> None:
        self._game = replay.again(Aid.RETRY)
        self._rival = Rival(pace_of(replay), replay.record.player)
        self._controller.start(self._game)

    def rivals_of(self, game: Game) -> list[Rival]:
        """Return the replay that a game has raced, which may be in no history."""
        return [self._rival] if self._rival and game is self._game else []

    def take_back_the_strip(self, legend: QWidget | None) -> None:
        """The key to the odds takes the place of the lanes while it is shown."""
        if self._game and not legend:
            self._play.panel.show_legend(self.lanes)

    def _on_started(self) -> None:
        game = self._controller.game
        if self._game is None:
            return
        restarted = game.copy_of == self._game.record.id and Aid.RESTART in game.aids
        racing = game is self._game or restarted
        self._game, self._counted, self._decided = game if racing else None, None, False
        self._play.panel.show_legend(self.lanes if racing else None)
        if racing:
            self._play.name_the_game(lambda: self._actions.plain_text("race"))

    def _on_moved(self, delta: Delta) -> None:
        if self._counted:
            self._counted[1].apply(delta)

    def _on_changed(self) -> None:
        game, rival = self._game, self._rival
        running = game and game.status is Status.PLAYING and not self._controller.paused
        if running:
            self._timer.start()
        else:
            self._timer.stop()
        self._show()
        if game and rival and game.status.over and not self._decided:
            self._decided = True
            self._commentary.show_notice(self._result(pace_of(game), rival))

    def _show(self) -> None:
        game, rival = self._game, self._rival
        if not (game and game.layout and rival):
            return
        if not self._counted or self._counted[0] is not game.layout:  # Fair rules move mines.
            self._counted = game.layout, SolvedCounter(game.layout)
            for delta in game.deltas:
                self._counted[1].apply(delta)
        own, ms = self._counted[1], self._controller.clock.glance()
        theirs = rival.pace.solved_at(ms) if game.begun else 0
        you, other = _names(rival)
        self.lanes.show_lanes([(you, own.solved, own.bbbv), (other, theirs, rival.pace.bbbv)])

    def _result(self, own: Pace, rival: Rival) -> Message:
        solved = translate("Result", "3BV {value}")
        lines = (
            words.joined(
                name, words.seconds(pace.ms), solved.format(value=_share(pace.solved, pace.bbbv))
            )
            for name, pace in zip(_names(rival), (own, rival.pace), strict=True)
        )
        return Message(
            who_won(own, rival.pace),
            "\n".join(lines),
            Step(translate("Race", "Race again"), self._actions["restart"].trigger),
            (Step(translate("Replay", "Review"), self._actions["review"].trigger),),
            close=self._commentary.dismiss_notice,
        )


def who_won(own: Pace, other: Pace) -> str:
    """A win beats a loss, then more 3BV beats less, and then the shorter time wins."""
    ours, theirs = ((pace.won, not pace.won and pace.solved, -pace.ms) for pace in (own, other))
    if ours == theirs:
        return translate("Race", "The race is a tie")
    if ours[:2] == theirs[:2]:
        gap = words.seconds(abs(own.ms - other.ms))
    else:
        #: The margin in "You won the race by {gap}", if one of the two games was lost.
        gap = translate("Race", "%Ln point(s) of 3BV", "", abs(own.solved - other.solved))
    if ours > theirs:
        #: {gap} is like "3.21 s", or like "12 points of 3BV".
        return translate("Race", "You won the race by {gap}").format(gap=gap)
    return translate("Race", "The replay won by {gap}").format(gap=gap)


def _names(rival: Rival) -> tuple[str, str]:
    #: The player, in a race against a replay.
    return translate("Race", "You"), short_name(rival.player) or translate("Replay", "Replay")


def _share(solved: int, bbbv: int) -> str:
    return f"{number(solved)}/{number(bbbv)}"
