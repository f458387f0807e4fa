"""How a stored format grows: its versions, and the steps that lead from each to the next.

Saved games, board codes, the autosave and the preferences each have a `Versions`.
"""

from collections.abc import Callable, Iterable
from typing import Any

Data = dict[str, Any]
Step = Callable[[Data], Data]


class NewerVersionError(Exception):
    """The data is of a version that this release does not know."""


class Versions:
    """The versions of one format, counted from 1.

    `steps[3]` turns the data of version 2 into that of version 3. `additions` are the versions
    that only allow something new, such as a rule, and so need no step.
    """

    def __init__(self, steps: dict[int, Step], additions: Iterable[int] = ()) -> None:
        self.steps = steps
        self._additions = tuple(additions)

    @property
    def newest(self) -> int:
        return max((1, *self.steps, *self._additions))

    def check(self, version: int) -> None:
        if version > self.newest:
            raise NewerVersionError
        if version < 1:
            raise ValueError("versions are counted from 1")

    def migrate(self, data: Data, version: int) -> Data:
        """Bring data up to the newest version, in memory. Raise ValueError if it is damaged."""
        self.check(version)
        for target in sorted(self.steps):
            if target > version:
                try:
                    data = self.steps[target](dict(data))
                except (LookupError, TypeError, AttributeError) as error:
                    # A step comes before any check of the data, so that it can be short.
                    raise ValueError(f"it is not what version {version} holds") from error
        return data
