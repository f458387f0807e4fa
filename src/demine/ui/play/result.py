"""What the strip says of a game that is over: first how it ended, then how it compares."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from demine.engine import Game, Hits, Status, cells
from demine.engine.ranking import unranked_by
from demine.engine.record import Origin
from demine.storage.filing import Standing
from demine.ui.commands.actions import Actions
from demine.ui.session.message import Message, Step
from demine.ui.text import words
from demine.ui.text.words import decimal, number, translate

if TYPE_CHECKING:
    from demine.engine.measures import Figures


class Scored(NamedTuple):
    """How the current game's win stands among the best times, and how to put a name to it."""

    standing: Standing
    rename: Callable[[str], object]


class Addition(NamedTuple):
    """What another part adds to a result. As functions, they follow the language."""

    note: Callable[[], str] | None
    link: Callable[[], Step] | None


def with_additions(result: Message, additions: Mapping[str, Addition]) -> Message:
    """Put the additions first, in the order of their keys and not of their arrival."""
    added = [additions[key] for key in sorted(additions)]
    return result._replace(
        note=words.joined(*(note() for note, _ in added if note), result.note),
        links=(*(link() for _, link in added if link), *result.links),
    )


def result_of(
    game: Game,
    own_name: str,
    actions: Actions,
    standing: Standing | None,
    why_lost: str,
    ask_name: Callable[[], object] | None,
    with_figures: bool,
) -> Message:
    def step(text: str, command: str) -> Step:
        return Step(text, actions[command].trigger)

    places = 3 if with_figures else 2
    replay = step(translate("Replay", "Replay"), "watch")
    same_board = step(translate("Strip", "Same board"), "restart")
    # The next game after one with a name of its own, such as today's board, is an ordinary one.
    again = translate("Strip", "New game") if own_name else translate("Strip", "Play again")
    result = Message(
        _title(game, places),
        main=step(again, "new"),
        choose=step(own_name or words.board_name(game.rules), "choose"),
        note=figures_of(game) if with_figures else "",
    )
    if game.status is Status.LOST:
        review = step(translate("Replay", "Review"), "review")
        undo = step(translate("Strip", "Undo"), "undo")
        result = result._replace(detail=why_lost, links=(review, undo, same_board))
        if game.rules.blackjack:  # Its rule comes first, and the verdict stands under that.
            note = words.joined(why_lost, result.note)
            return result._replace(detail=_why_over(game, actions), note=note)
        return result
    if unranked_by(game):
        detail = translate("Result", "This game is unranked, so it is not among your best times.")
        by_hand = game.record.origin is not Origin.AUTOPLAY
        return result._replace(detail=detail * by_hand, links=(replay, same_board))
    if standing is None:
        return result._replace(links=(replay,))
    #: A short link in a result. It asks for the name that the best times show with this win.
    name = [Step(translate("Strip", "Add name"), ask_name)] if ask_name and standing.place else []
    return result._replace(
        detail=_comparison(game, standing, places),
        links=(
            replay,
            step(translate("Strip", "Scores"), "leaderboard"),
            *name,
        ),
        picture="trophy" if standing.place == 1 else None,
    )


def _title(game: Game, places: int) -> str:
    rules, seen, fatal = game.rules, game.position, game.fatal
    if game.record.origin is Origin.AUTOPLAY:
        return (
            translate("Result", "Autoplay lost") if fatal else translate("Result", "Autoplay won")
        )
    if fatal is None:
        return translate("Result", "You won in {time}").format(time=words.seconds(game.ms, places))
    if cells.flag(seen.cell(*fatal)):
        return translate("Result", "There was no card under that flag")
    if not rules.blackjack:
        return translate("Result", "You hit a mine")
    if rules.hits is not Hits.NONE and seen.damage > rules.budget:
        return translate("Result", "You went over 21")
    return translate("Result", "You opened a card")


def _why_over(game: Game, actions: Actions) -> str:
    """Explain the end of a Blackjack game. One that ends below 21 surprises a newcomer."""
    rules, seen = game.rules, game.position
    if game.fatal and cells.flag(seen.cell(*game.fatal)):
        return translate("Result", "A guess on a flag that has no card under it ends the game.")
    if rules.hits is Hits.NONE:
        return translate("Result", "Under these rules, any card ends the game.")
    if seen.damage > rules.budget:
        return translate("Result", "The cards that you hit add up to {points}.").format(
            points=number(seen.damage)
        )
    text = translate(
        "Result",
        "That ends the game, whatever your points. To survive a card, guess with a middle click "
        "or {key}.",
    )
    return text.format(key=actions.key_name("guess"))


def _comparison(game: Game, standing: Standing, places: int) -> str:
    place, other_best = standing
    if game.rules.blackjack:  # Its table goes by time and rating, so seconds alone would mislead.
        return _rated(game, place, first=other_best is None)
    if other_best is None:
        return translate("Result", "Your first win on this board, and the time to beat!")
    gap = abs((game.result.ms if game.result else 0) - other_best)
    if not gap:
        return translate("Result", "You matched your record.")
    if place == 1:
        text = translate("Result", "A new record! That is {gap} faster than your last one.")
    elif place == 2:
        text = translate("Result", "2nd best: {gap} behind your record.")
    elif place == 3:
        text = translate("Result", "3rd best: {gap} behind your record.")
    elif place:
        #: {place} is 4 to 10.
        text = translate("Result", "{place}th best: {gap} behind your record.")
    else:
        text = translate("Result", "That is {gap} behind your record.")
    return text.format(place=number(place or 0), gap=words.seconds(gap, 3 if gap < 10 else places))


def _rated(game: Game, place: int | None, first: bool) -> str:
    from demine.engine.measures import rating

    if first:
        text = translate("Result", "Your first win on this board, with a rating of {rating}!")
    elif place == 1:
        text = translate("Result", "A new record by time and rating! Your rating is {rating}.")
    elif place:
        text = translate("Result", "Place {place} by time and rating. Your rating is {rating}.")
    else:
        text = translate("Result", "Your rating is {rating}.")
    rated = rating(game, game.result) if game.result else 0
    return text.format(place=number(place or 0), rating=decimal(rated, 2))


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
