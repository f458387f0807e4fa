"""What the strip can say: a message, with its next steps."""

from collections.abc import Callable
from typing import NamedTuple

from demine.engine import Game


class Step(NamedTuple):
    text: str
    take: Callable[[], object]


class Name(NamedTuple):
    """A field in which the player types a name. The message's title is its label."""

    text: str
    change: Callable[[str], object]


class Message(NamedTuple):
    title: str
    detail: str = ""
    main: Step | None = None
    links: tuple[Step, ...] = ()
    name: Name | None = None
    busy: bool = False  # It has a progress bar in place of the detail.
    note: str = ""  # a quiet line under the detail
    picture: str | Game | None = None  # the name of a piece of artwork, or a tiny board
    choose: Step | None = None  # beside the title: the name of the game, to choose another
    aside: str = ""  # a few quiet words beside the title, such as "Step 2 of 3"
    short_aside: str = ""  # the same where room is short, such as "2/3"
    close: Callable[[], object] | None = None  # what a cross in the corner does
    spoken: str = ""  # for a screen reader alone: where the squares are that the detail speaks of
    # Messages of one series are paged through. The keyboard stays on their buttons, and where
    # there is room for only one text, it is the detail.
    series: object = None

    @property
    def words(self) -> tuple[str, ...]:
        """All that a screen reader says of it."""
        return self.title, self.aside, self.detail, self.note, self.spoken
