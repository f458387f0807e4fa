"""What the strip says of a game that is over."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from demine.engine import Game, Hits, Status, cells
from demine.engine.record import Origin
from demine.ui.commands.actions import Actions
from demine.ui.session.controller import GameController
from demine.ui.session.message import Message, Name, Step
from demine.ui.text import words
from demine.ui.text.words import number, translate

if TYPE_CHECKING:
    from demine.engine.measures import Figures


class Place(NamedTuple):
    """A place that the current game has taken on its leaderboard."""

    number: int
    rename: Callable[[str], object]
    show: Callable[[], object]


def result_of(
    controller: GameController, actions: Actions, place: Place | None, why_lost: str
) -> Message:
    game = controller.game
    new_game = Step(translate("Strip", "New game"), controller.new_game)
    watch = Step(translate("Replay", "Replay"), actions["watch"].trigger)
    if place:
        title = translate("Result", "New record: {time}, place {place}")
        return Message(
            title.format(
                time=words.seconds(game.result.ms if game.result else 0),
                place=number(place.number),
            ),
            figures_of(game),
            new_game,
            (Step(translate("Strip", "Top ten"), place.show), watch),
            Name(game.record.player, place.rename),
        )
    again = Step(translate("Strip", "Same board"), controller.restart)
    result = Message(_outcome(game), figures_of(game), new_game, (watch, again))
    if game.status is Status.WON:
        return result
    undo = Step(translate("Strip", "Undo"), controller.undo)
    if game.rules.blackjack:
        return result._replace(links=(undo, again, watch), note=_why_no_points(game, actions))
    review = Step(translate("Replay", "Review"), actions["review"].trigger)
    return result._replace(links=(review, undo, again), note=why_lost)


def _why_no_points(game: Game, actions: Actions) -> str | None:
    """Explain a card that ended the game below 21, which surprises a newcomer."""
    rules, seen = game.rules, game.position
    hit = game.fatal and cells.exposed(seen.cell(*game.fatal))
    if not hit or rules.hits is not Hits.GUESSES or seen.damage > rules.budget:
        return None
    text = translate("Result", "Only a guess ({key}) survives a card")
    return text.format(key=actions.key_name("guess"))


def _outcome(game: Game) -> str:
    rules, seen = game.rules, game.position
    if game.record.origin is Origin.AUTOPLAY:
        end = translate("Records", "Lost") if game.fatal else translate("Records", "Won")
        return words.joined(translate("Solver", "Autoplay"), end)
    if game.fatal is None:
        text = translate("Result", "You won in {time}")
    elif cells.flag(seen.cell(*game.fatal)):
        text = translate("Result", "A false guess after {time}")
    elif not rules.blackjack:
        text = translate("Result", "You hit a mine after {time}")
    elif rules.hits is not Hits.NONE and seen.damage > rules.budget:
        text = translate("Result", "Bust with {points} after {time}")
    else:
        text = translate("Result", "You hit a card after {time}")
    return text.format(time=words.seconds(game.ms), points=number(seen.damage))


@lru_cache(maxsize=1)  # The strip asks again at each change, and a huge board takes a while.
def _measure(game: Game, entries: int) -> "Figures":
    from demine.engine.measures import figures

    return figures(game)


def figures_of(game: Game) -> str:
    played = _measure(game, len(game.record.log))
    speed = "" if played.speed is None else translate("Result", "{speed} 3BV/s")
    return words.joined(
        translate("Result", "3BV {value}").format(value=words.bbbv(played)),
        speed.format(speed=words.decimal(played.speed or 0, 2)),
        translate("Result", "{share} efficiency").format(share=words.percent(played.efficiency)),
    )
