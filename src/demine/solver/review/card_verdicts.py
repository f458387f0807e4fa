"""Judging one move of Blackjack. Its deduction can miss a proof, so no guess is called certain."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from demine.engine import Position, cells
from demine.engine.grid import Square
from demine.solver.budget import Budget, OutOfStepsError, Pulse
from demine.solver.counting.cards import ANY_CARD, Cards
from demine.solver.counting.nearby import NEARBY_STEPS
from demine.solver.deduction.domains import SAFE, Domains, Sum
from demine.solver.explaining.hints import Hint, explain_easiest
from demine.solver.review.verdicts import (
    Judgement,
    Verdict,
    chord_parts,
    explain_missed,
)

REACH = 3  # Most moves follow from the clues within this many squares.

Claims = dict[Square, int]  # the value that a move takes each square to have; 0 is safe

_verdict = partial(Verdict, blackjack=True)


def judge_reveal(position: Position, square: Square, pulse: Pulse = None) -> Verdict:
    """Judge a reveal or the move Guess, which on a flag claims that flag's value."""
    claim = {square: cells.flag(position.cell(*square))}
    return _judge_opening(position, square, claim, [], (), pulse)


def judge_chord(
    position: Position, square: Square, pulse: Pulse = None, *, changed: Collection[Square] = ()
) -> Verdict:
    opened, flags = chord_parts(position, square)
    return _judge_opening(position, square, dict.fromkeys(opened, 0), flags, changed, pulse)


def judge_flag(
    position: Position, square: Square, value: int, right: bool, pulse: Pulse = None
) -> Verdict:
    """A flag risks nothing, so one that could not be proved is judged by how it turned out."""
    if not (cards := _unless_proved(position, square, {square: value}, pulse)):
        return _verdict(Judgement.PROVED, 1)
    chance = _chance_of_a_card(cards, [square])
    if not _domain(cards, square) >> value & 1:
        return _verdict(Judgement.FALSE_FLAG, chance, reason=_refute(position, [square], pulse))
    return _verdict(Judgement.LUCKY_FLAG if right else Judgement.FALSE_FLAG, chance, exact=False)


def _judge_opening(
    position: Position,
    centre: Square,
    claims: Claims,
    flags: list[Square],
    changed: Collection[Square],
    pulse: Pulse,
) -> Verdict:
    if not (cards := _unless_proved(position, centre, claims, pulse)):
        return _verdict(Judgement.PROVED, float(any(claims.values())))
    values = {square: cells.flag(position.cell(*square)) for square in (*claims, *flags)}
    doubtful = [square for square, value in values.items() if _domain(cards, square) != 1 << value]
    wrong = [square for square in doubtful if not _domain(cards, square) >> values[square] & 1]
    at_risk = [square for square in doubtful if square in claims]
    verdict = partial(
        _verdict,
        chance=_chance_of_a_card(cards, at_risk),
        at_risk=tuple(at_risk),
        unproved_flags=tuple(square for square in doubtful if square in flags),
    )
    if false := [square for square in wrong if values[square]]:
        return verdict(Judgement.FALSE_FLAG, reason=_refute(position, false, pulse))
    if wrong:
        return verdict(Judgement.MINE, reason=explain_easiest(position, wrong, pulse=pulse))
    if safe := set(map(cards.bit_grid.square, cards.safe)):
        reason = explain_missed(position, sorted(safe - {*claims, *changed}), centre, pulse)
        return verdict(Judgement.NEEDLESS, reason=reason, exact=False)
    return verdict(Judgement.FORCED, exact=False)


def _unless_proved(
    position: Position, centre: Square, claims: Claims, pulse: Pulse
) -> Cards | None:
    """Return None as soon as all the claims are proved, or else all that could be deduced."""
    if _proved_nearby(position, centre, claims):
        return None
    cards = Cards(position, pulse)
    for _ in cards.deduce_by_stages():
        if all(_domain(cards, square) == 1 << value for square, value in claims.items()):
            return None
    return cards


def _proved_nearby(position: Position, centre: Square, claims: Claims) -> bool:
    """Say whether nearby clues prove the claims. That is quick on any board."""
    grid, seen, (x, y) = position.grid, position.cells, centre
    sums: dict[int, Sum] = {}
    for near in product(range(x - REACH, x + REACH + 1), range(y - REACH, y + REACH + 1)):
        if grid.holds(*near) and (clue := position.clue(*near)) is not None:
            around = grid.around(index := grid.index(*near))
            if covered := [at for at in around if cells.is_covered(seen[at])]:
                sums[index] = clue - sum(cells.exposed(seen[at]) for at in around), covered
    values = {at: ANY_CARD for _, covered in sums.values() for at in covered}
    domains = Domains(sums, values, Budget(NEARBY_STEPS))
    with suppress(OutOfStepsError):
        for method in partial(domains.propagate, sums), domains.propagate_pairs:
            method()
            if all(values.get(grid.index(*at)) == 1 << value for at, value in claims.items()):
                return True
    return False


def _domain(cards: Cards, square: Square) -> int:
    return cards.domains.of[cards.bit_grid.bit(*square)]


def _chance_of_a_card(cards: Cards, squares: list[Square]) -> float:
    """Estimate the chance for the riskiest of these squares."""
    domains = [_domain(cards, square) for square in squares]
    if not all(domain & SAFE for domain in domains):
        return 1
    if all(domain == SAFE for domain in domains):
        return 0
    risks = cards.risks()
    return max(risks[cards.bit_grid.bit(*square)] for square in squares)


def _refute(position: Position, flags: list[Square], pulse: Pulse) -> Hint | None:
    """Explain which values one of these squares can have, none of which is its flag's."""
    reason = explain_easiest(position, flags, pulse=pulse)
    return reason and replace(reason, wrong_flag=bool(reason.chance))
