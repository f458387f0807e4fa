"""Lessons, puzzles and what is due for practice."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from demine.solver.explaining.patterns import PATTERNS
    from demine.trainer.drills import puzzle
    from demine.trainer.mistakes import puzzles_from

__all__ = ["PATTERNS", "puzzle", "puzzles_from"]

_MODULES = {
    "PATTERNS": "demine.solver.explaining.patterns",
    "puzzle": "demine.trainer.drills",
    "puzzles_from": "demine.trainer.mistakes",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that reading the course or the progress does not load the solver."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
