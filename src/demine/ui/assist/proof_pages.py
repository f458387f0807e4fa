"""A hint as a row of pages, each with its marks on the board and its words for the strip."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.explaining.hints import Hint
from demine.solver.explaining.steps import Cases, ProofStep
from demine.ui.assist import reasons, step_words
from demine.ui.board.looks import Advice, Group, GroupKind
from demine.ui.text.words import translate

OBVIOUS = "B1"  # the pattern of a number that has no other squares than its mines
AREA_REACH = 2  # squares, from the numbers to the edge of the area that a first hint shows


class Page(NamedTuple):
    text: Callable[[], str]  # As a function, it follows the language.
    advice: dict[Square, Advice]  # The square that matters most comes last.
    groups: tuple[Group, ...] = ()
    note: Callable[[], str] = str  # a last sentence, about the player's flags
    pattern: str | None = None  # its own, if it only prepares for the hint's


def lead_in(hint: Hint, position: Position) -> list[Page]:
    """Return the degrees before the proof: where to look, and then at which numbers."""
    if not reasons.is_proved(hint):
        return []
    numbers = hint.heart or hint.clues
    if not numbers:
        return [Page(partial(reasons.look_at_the_counter, position), {})]
    area = Group(GroupKind.AREA, _area(hint, position))
    pages = [Page(partial(reasons.where_to_look, hint, position), {}, (area,))]
    if len(numbers) > 1:  # To point at a single number is to give the answer.
        advice = dict.fromkeys(numbers, Advice.CLUE)
        pages.append(Page(partial(reasons.what_to_read, hint, position), advice))
    return pages


def proof(hint: Hint, position: Position) -> list[Page]:
    """Return a page for each step. The last one marks the hint's square with the answer."""
    answer = {hint.square: _answer(hint)}
    note = _wrong_flag if hint.wrong_flag else None
    if hint.steps:
        *pages, last = _steps(hint.steps, position, {})
        last.advice.pop(hint.square, None)
        return [*pages, last._replace(advice=last.advice | answer, note=note or last.note)]
    if hint.cases:
        conclusion = Page(partial(step_words.refuted, hint.cases.mine), answer, note=note or str)
        return [*_cases(hint.cases, hint.square, position), conclusion]
    advice = dict.fromkeys(hint.clues, Advice.CLUE) | answer
    return [Page(partial(reasons.without_steps, hint, position), advice)]


def _answer(hint: Hint) -> Advice:
    # In Blackjack a flag's value can be wrong before it is known whether a card is there.
    doubtful = Advice.WRONG if hint.wrong_flag else Advice.GUESS
    return {0.0: Advice.SAFE, 1.0: Advice.MINE}.get(hint.chance, doubtful)


def _area(hint: Hint, position: Position) -> tuple[Square, ...]:
    """Return a box with all that the proof reads, wide enough not to point at the answer."""
    reach = dict.fromkeys(hint.clues, 1) | dict.fromkeys(hint.heart or hint.clues, AREA_REACH)
    corners = [(x + way, y + way) for (x, y), far in reach.items() for way in (-far, far)]
    (xs, ys), rules = zip(*corners, hint.square, strict=True), position.rules
    columns = range(max(0, min(xs)), min(rules.width, max(xs) + 1))
    rows = range(max(0, min(ys)), min(rules.height, max(ys) + 1))
    return tuple(product(columns, rows))


def _cases(cases: Cases, square: Square, position: Position) -> Iterator[Page]:
    supposed = {square: Advice.SUPPOSED_MINE if cases.mine else Advice.SUPPOSED_SAFE}
    label = Group(GroupKind.NOTE, (square,), partial(step_words.supposed_label, cases.mine))
    yield Page(partial(step_words.suppose, cases.mine), supposed, (label,))
    yield from _steps(cases.steps, position, supposed)
    advice = supposed | _settled(cases.steps, supposing=True)
    # What no later step has used is what makes the number fail.
    used = {at for step in cases.steps for at in step.uses}
    last = [step for at, step in enumerate(cases.steps) if at not in used and not step.settled]
    advice |= {square: Advice.DOTTED for step in last for square in step.squares}
    if cases.fails:
        advice[cases.fails] = Advice.CLUE
    groups = tuple(_group(GroupKind.DOTTED, step) for step in last)
    yield Page(partial(step_words.failure, cases, position), advice, groups)


def _steps(
    steps: Sequence[ProofStep], position: Position, supposed: dict[Square, Advice]
) -> Iterator[Page]:
    """Yield a page for each step, but only one for all the mines that a glance finds.

    The plain groups that a count of the mines adds up share a page too.
    """
    done = [step for step in steps[:-1] if step.obvious]
    if len(done) > 1 and not supposed:
        mines = dict.fromkeys((square for step in done for square in step.squares), Advice.MINE)
        numbers = dict.fromkeys((step.clue for step in done if step.clue), Advice.CLUE)
        yield Page(partial(step_words.obvious_mines, len(mines)), numbers | mines, pattern=OBVIOUS)
    else:
        done = []
    together = {} if supposed else _counted_together(steps)
    merged = [step for groups in together.values() for step in groups]
    for step in [step for step in steps if step not in done and step not in merged]:
        known = supposed | _settled(done, bool(supposed))
        if step in together:
            yield _page_of_groups(together[step], position, known)
        yield _page(step, steps, position, known, bool(supposed))
        done.append(step)


def _counted_together(steps: Sequence[ProofStep]) -> dict[ProofStep, list[ProofStep]]:
    """Return, for a count of the mines, its groups that one number gives and only it uses."""
    uses = Counter(at for step in steps for at in step.uses)
    plain = {
        step: [steps[at] for at in step.groups if uses[at] == 1 and not steps[at].groups]
        for step in steps
        if step.clue is None
    }
    return {step: groups for step, groups in plain.items() if len(groups) > 1}


def _page_of_groups(
    steps: Sequence[ProofStep], position: Position, known: dict[Square, Advice]
) -> Page:
    others = {square for step in steps for square in step.others}
    advice = {square: mark for square, mark in known.items() if square not in others}
    advice |= {square: Advice.STRIPED for step in steps for square in step.squares}
    advice |= {step.clue: Advice.CLUE for step in steps if step.clue}
    return Page(
        partial(step_words.groups_at_once, steps),
        advice,
        tuple(_group(GroupKind.STRIPED, step) for step in steps),
        lambda: max(_doubted_flags(step, position) for step in steps),
    )


def _settled(steps: Iterable[ProofStep], supposing: bool) -> dict[Square, Advice]:
    """Mark the squares that these steps have decided."""
    marks = (
        (Advice.SUPPOSED_SAFE, Advice.SUPPOSED_MINE)
        if supposing
        else (Advice.KNOWN_SAFE, Advice.KNOWN_MINE)
    )
    return {at: marks[bool(step.least)] for step in steps if step.settled for at in step.squares}


def _page(
    step: ProofStep,
    steps: Sequence[ProofStep],
    position: Position,
    known: dict[Square, Advice],
    supposing: bool,
) -> Page:
    taken_off = [steps[at] for at in step.groups]
    # A mine that the step does not take off would make its count look wrong.
    advice = {square: mark for square, mark in known.items() if square not in step.others}
    advice |= {clue: Advice.EARLIER_CLUE for at in step.uses if (clue := steps[at].clue)}
    advice |= {square: Advice.DOTTED for used in taken_off for square in used.squares}
    if supposing or not step.settled:
        mark, kind = Advice.STRIPED, GroupKind.STRIPED
    elif step.least:
        mark, kind = Advice.MINE, GroupKind.MINES
    else:
        mark, kind = Advice.SAFE, GroupKind.SAFE
    advice |= dict.fromkeys(step.squares, mark)
    if step.clue:
        advice.pop(step.clue, None)
        advice[step.clue] = Advice.CLUE
    groups = [
        _group(kind, step, supposing),
        *(_group(GroupKind.DOTTED, used) for used in taken_off),
    ]
    text = partial(step_words.sentences, step, taken_off, position, supposing)
    pattern = OBVIOUS if step.obvious and step is not steps[-1] and not supposing else None
    return Page(text, advice, tuple(groups), partial(_doubted_flags, step, position), pattern)


def _group(kind: GroupKind, step: ProofStep, supposing: bool = False) -> Group:
    return Group(kind, step.squares, partial(step_words.count_label, step, supposing))


def _wrong_flag() -> str:
    #: It follows a proof that a flagged square is safe.
    return translate("Proof", "Your flag there is wrong.")


def _doubted_flags(step: ProofStep, position: Position) -> str:
    """Say why the step's count is not what the player's flags would make it."""
    grid = position.grid
    near = grid.around(grid.index(*step.clue)) if step.clue else range(len(position.cells))
    flags = {grid.square(at) for at in near if cells.flag(position.cells[at])}
    if flags.difference(step.mines, step.squares if step.settled and step.least else ()):
        #: It follows a step of a proof, which leaves out a flag that the player has set.
        return translate("Proof", "Unproved flags do not count.")
    return ""
