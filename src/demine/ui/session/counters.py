"""What the header says about a board."""

from typing import NamedTuple

from demine.engine import Game, Status
from demine.engine.timeline import Timeline
from demine.ui.text import words
from demine.ui.text.speech import lives_left
from demine.ui.text.words import number, translate

WARNING_POINTS = 17


class Counter(NamedTuple):
    caption: str
    value: str
    tooltip: str = ""


class Counters(NamedTuple):
    mines: Counter
    safe: Counter
    budget: Counter | None  # lives, or points
    mood: str  # of the face


def counters_of(game: Game | Timeline, paused: bool) -> Counters:
    rules, seen = game.rules, game.position
    if rules.blackjack:
        caption = translate("Header", "Cards")
        total = translate("Header", "%Ln card(s)", "", rules.mines)
    else:
        caption = translate("Header", "Mines")
        total = translate("Header", "%Ln mine(s)", "", rules.mines)
    flags = translate("Header", "%Ln flag(s)", "", seen.flags)
    return Counters(
        Counter(caption, number(seen.mine_counter(game.fatal)), words.joined(total, flags)),
        #: The safe squares that are still to be opened. Keep "left"; there is room for 12 letters.
        Counter(translate("Header", "Squares left"), number(seen.safe_left)),
        _budget(game),
        "asleep" if paused else _mood(game),
    )


def _budget(game: Game | Timeline) -> Counter | None:
    rules, damage = game.rules, game.position.damage
    if rules.blackjack and rules.budget:
        return Counter(translate("Header", "Points"), f"{number(damage)}/{number(rules.budget)}")
    if rules.lives:
        return Counter(translate("Header", "Lives"), number(lives_left(game.position)))
    return None


def _mood(game: Game | Timeline) -> str:
    if game.status.over:
        return "won" if game.status is Status.WON else "lost"
    if game.rules.blackjack:
        return "worried" if game.position.damage >= WARNING_POINTS else "calm"
    return "worried" if 0 < game.rules.lives == game.position.damage else "calm"
