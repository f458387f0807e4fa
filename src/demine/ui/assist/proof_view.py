"""Showing a hint or a proof one page at a time, on the board and in the strip."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from demine.engine import Position
from demine.solver.explaining.hints import Hint
from demine.ui.assist import proof_pages, reasons
from demine.ui.assist.pattern_names import pattern_name
from demine.ui.assist.proof_speech import where_it_is
from demine.ui.board.view import BoardView
from demine.ui.session.message import Message, Step
from demine.ui.text.words import number, translate


class ProofView(QObject):
    """Marks the board for the current step of a hint, and gives the strip's message for it.

    It knows nothing of the controller or of any mode, and makes no move. In a mode:

        self.proof = ProofView(view)
        self.proof.changed.connect(self.changed)
        self.proof.show(hint, position)

        def message(self):
            return self.proof.message(Step(translate("Learn", "Next puzzle"), self.go_on))

    The words are made each time that they are asked for, so they follow the language. Call `clear`
    when a move is made. A pause, or another game on the board, clears it too.
    """

    changed = Signal()  # Another page is shown.

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.hint: Hint | None = None
        self._view = view
        self._position = view.board.game.position
        self._pages: list[proof_pages.Page] = []
        self._at = 0
        self._lead_in = 0  # how many pages come before the first step
        view.board.replaced.connect(self.clear)

    @property
    def shown(self) -> bool:
        return self.hint is not None

    @property
    def at_end(self) -> bool:
        """Whether the answer is on the board."""
        return self._at == len(self._pages) - 1

    def show(self, hint: Hint, position: Position, *, by_degrees: bool = False) -> None:
        """Show the first step of a hint about this position.

        `by_degrees` begins before the steps, with where to look and then the pattern's name.
        """
        self.hint, self._position = hint, position.copy()
        lead_in = proof_pages.lead_in(hint, self._position) if by_degrees else []
        self._pages = lead_in + proof_pages.proof(hint, self._position)
        self._lead_in = len(lead_in)
        self._go_to(0)

    def next(self) -> None:
        self._go_to(self._at + 1)

    def back(self) -> None:
        self._go_to(self._at - 1)

    def to_end(self) -> None:
        self._go_to(len(self._pages) - 1)

    def clear(self) -> None:
        """Take the marks off the board. It sends no signal, since the caller knows."""
        if self.shown:
            self.hint, self._pages, self._at = None, [], 0
            self._view.board.set_advice({})

    def bring_into_view(self) -> None:
        """Scroll to the page's squares. Turning a page does so by itself."""
        page = self._pages[self._at]
        if squares := [*(at for group in page.groups for at in group.squares), *page.advice]:
            self._view.bring_into_view(squares)

    def text(self) -> str:
        """Return the page's sentences, for a panel that has buttons of its own."""
        if not self.shown:
            return ""
        page = self._pages[self._at]
        return f"{page.text()} {page.note()}".rstrip()

    def practice_links(self, practise: Callable[[str], object]) -> list[Step]:
        """Return a link to exercises on the pattern that this page's title names, if it has one."""
        if self.hint and (pattern := self._pages[self._at].pattern or self.hint.pattern):
            #: A link in a hint. It opens exercises on the pattern that the hint has named.
            return [Step(translate("Hint", "Practise this"), lambda: practise(pattern))]
        return []

    def message(
        self,
        last: Step | None = None,
        links: Iterable[Step] = (),
        *,
        close: Callable[[], object] | None = None,
    ) -> Message | None:
        """Return what the strip says of the page, or None if no proof is shown.

        `last` takes the place of Next on the last page. Up to two `links` follow Back, except
        on the page that says where to look. `close` adds a cross.
        """
        if not self.hint:
            return None
        page, step = self._pages[self._at], self._at - self._lead_in + 1
        steps, aside = len(self._pages) - self._lead_in, ""
        title = (
            pattern_name(page.pattern) if page.pattern else reasons.title(self.hint, self._position)
        )
        if step > 0 and steps > 1:
            #: Beside a title, with little room.
            aside = translate("Proof", "Step {step} of {steps}")
        if self._at:
            #: To the step before, in a proof.
            links = [Step(translate("Proof", "Back"), self.back), *links]
        elif self._lead_in:  # The pattern's name is the next degree.
            title, links = translate("Proof", "Where to look"), []
        if steps - step > 1:
            #: A link in a hint, which skips the steps of the proof.
            links = [*links, Step(translate("Proof", "Show the answer"), self.to_end)]
        return Message(
            title,
            self.text(),
            #: To the next step, in a proof.
            last if self.at_end else Step(translate("Proof", "Next"), self.next),
            tuple(links),
            aside=aside.format(step=number(step), steps=number(steps)),
            short_aside=f"{number(step)}/{number(steps)}",
            close=close,
            spoken=where_it_is(page),
            series=self,
        )

    def _go_to(self, at: int) -> None:
        if self.shown:
            self._at = min(max(at, 0), len(self._pages) - 1)
            page = self._pages[self._at]
            self._view.board.set_advice(page.advice, page.groups)
            self.bring_into_view()
            self.changed.emit()
