"""The rules of play: no Qt, no files, no clock of its own."""

from demine.engine.game import Game
from demine.engine.layout import Layout
from demine.engine.position import Position
from demine.engine.record import Status
from demine.engine.rules import Hits, Logic, Rules

__all__ = ["Game", "Hits", "Layout", "Logic", "Position", "Rules", "Status"]
