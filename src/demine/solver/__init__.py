"""What can be known from a position: odds, hints, moves, and boards that need no guess."""

from demine.solver.counting.chances import odds
from demine.solver.dealing.daily import daily_game
from demine.solver.dealing.dealer import deal_without_guessing
from demine.solver.errors import DealError
from demine.solver.explaining.hints import hint
from demine.solver.fair.moves import reveal_fairly
from demine.solver.guessing.moves import best_move

__all__ = [
    "DealError",
    "best_move",
    "daily_game",
    "deal_without_guessing",
    "hint",
    "odds",
    "reveal_fairly",
]
