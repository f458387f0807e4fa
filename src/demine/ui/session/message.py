"""What the strip can say: a message, with its next steps."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    text: str
    take: Callable[[], object]


class Name(NamedTuple):
    """A player's name, which can be changed in place."""

    text: str
    change: Callable[[str], object]


class Message(NamedTuple):
    title: str
    detail: str = ""
    main: Step | None = None
    links: tuple[Step, ...] = ()
    name: Name | None = None
    busy: bool = False  # It has a progress bar in place of the detail.
    note: str | None = None  # A line under the title. An empty one keeps its room.
