"""What came out of a file."""

from enum import Enum, auto
from typing import NamedTuple

from demine.engine import Game
from demine.engine.record import Origin


class Content(Enum):
    SAVE = auto()  # a .demine file
    REPLAY = auto()  # another program's recording of a game
    BOARD = auto()  # mines, and perhaps a position, but not how it came about


class Opened(NamedTuple):
    game: Game
    content: Content
    knew_the_board: bool = False  # The replay says that its player had seen these mines before.

    @property
    def is_for_watching(self) -> bool:
        """Whether this game is over or another program's replay, and so none to go on with."""
        converted = self.content is Content.SAVE and self.game.record.origin is Origin.IMPORTED
        foreign = self.game.begun and (converted or self.content is Content.REPLAY)
        return foreign or self.game.status.over
