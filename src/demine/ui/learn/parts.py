"""What the window hands to Learn."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from demine.storage.places import Places
    from demine.ui.assist.assistant import Assistant
    from demine.ui.board.effects import Effects
    from demine.ui.board.view import BoardView
    from demine.ui.commands.actions import Actions
    from demine.ui.panels.commentary import Commentary
    from demine.ui.panels.header import Header
    from demine.ui.panels.sizing import Sizing
    from demine.ui.panels.stage import Stage
    from demine.ui.panels.strip import Strip
    from demine.ui.play.mode import PlayMode
    from demine.ui.play.tips import Tips
    from demine.ui.replay.mode import ReplayMode
    from demine.ui.saving.history_queue import HistoryQueue
    from demine.ui.saving.past_games import PastGames
    from demine.ui.saving.status import SaveStatus
    from demine.ui.session.controller import GameController
    from demine.ui.session.modes import Modes
    from demine.ui.settings.preferences import Settings
    from demine.ui.text.speech import Speech


class Parts(NamedTuple):
    """The parts of the window that Learn's modes use."""

    modes: "Modes"
    view: "BoardView"
    actions: "Actions"
    settings: "Settings"
    speech: "Speech"
    header: "Header"
    strip: "Strip"
    stage: "Stage"
    sizing: "Sizing"
    commentary: "Commentary"
    effects: "Effects"
    tips: "Tips"
    controller: "GameController"
    play: "PlayMode"
    assistant: "Assistant"
    replay: "Callable[[], ReplayMode]"  # It is made on first use.


class Stores(NamedTuple):
    """Where progress and the history are kept. A window that stores nothing has none."""

    places: "Places | None"
    queue: "HistoryQueue"
    status: "SaveStatus"
    past_games: "PastGames"
