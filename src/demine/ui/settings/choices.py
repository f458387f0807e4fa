"""The choices of rules, each option with its name and a sentence that explains it.

The page for choosing a game, the dialog for a custom one and the menu all offer these.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from demine.engine import Hits, Logic
from demine.ui.settings.preferences import Preferences
from demine.ui.text import words
from demine.ui.text.words import translate


class Option(NamedTuple):
    key: str  # the name of its action in the menu
    name: str
    meaning: str
    preferences: Mapping[str, Any]  # what choosing it sets
    short_name: str = ""  # for a row of many options


class Choice(NamedTuple):
    title: str
    options: list[Option]
    applies: Callable[[Preferences], bool]

    def chosen(self, now: Preferences) -> int:
        return next(
            at
            for at, option in enumerate(self.options)
            if all(getattr(now, name) == value for name, value in option.preferences.items())
        )


def choices() -> dict[str, Choice]:
    """Return every choice, in the current language and in the order in which they are shown."""
    #: A heading over the choice between "Classic", "Fair" and "No Guessing".
    guessing = translate("Choose", "Guessing")
    return {
        "guessing": Choice(guessing, _guessing(), lambda now: not now.board.blackjack),
        "logic": Choice(
            #: A heading over the grades of a No Guessing board: how hard its reasoning is.
            translate("Choose", "Logic"),
            _logic(),
            lambda now: now.no_guess and not now.board.blackjack,
        ),
        "opening": Choice(
            translate("Choose", "First click"),
            _opening(),
            lambda now: not (now.no_guess or now.board.blackjack),
        ),
        "card-guessing": Choice(guessing, _card_guessing(), lambda now: now.board.blackjack),
        "hits": Choice(
            translate("Choose", "If you hit a card"), _hits(), lambda now: now.board.blackjack
        ),
    }


def _guessing() -> list[Option]:
    return [
        Option(
            "guessing-classic",
            translate("Custom", "Classic"),
            translate("Choose", "The mines lie at random, so you may sometimes have to guess."),
            {"no_guess": False, "fair": False},
        ),
        Option(
            "guessing-fair",
            translate("Rules", "Fair"),
            translate("Choose", "When no square can be proved safe, your guess is always safe."),
            {"no_guess": False, "fair": True},
        ),
        _no_guessing("no-guess", "no_guess"),
    ]


def _card_guessing() -> list[Option]:
    classic = Option(
        "cards-classic",
        translate("Custom", "Classic"),
        translate("Choose", "The cards lie at random, so you may sometimes have to guess."),
        {"blackjack_no_guess": False},
    )
    return [classic, _no_guessing("cards-no-guess", "blackjack_no_guess")]


def _no_guessing(key: str, preference: str) -> Option:
    return Option(
        key,
        translate("Rules", "No Guessing"),
        translate("Choose", "Every board can be solved by logic alone, from your first click."),
        {preference: True},
    )


def _logic() -> list[Option]:
    short = [
        #: These five are "Any logic", "Basic logic" and so on, cut to one word. They share a row,
        #: so each has room for about nine letters.
        translate("Grade", "Any"),
        translate("Grade", "Basic"),
        translate("Grade", "Patterns"),
        translate("Grade", "Hard"),
        translate("Grade", "Evil"),
    ]
    return [
        Option(
            f"logic-{logic}", words.logic_name(logic), logic_meaning(logic), {"logic": logic}, name
        )
        for logic, name in zip(Logic, short, strict=True)
    ]


def logic_meaning(logic: Logic) -> str:
    return {
        Logic.ANY: translate("Choose", "The logic may be simple or hard, as it happens to fall."),
        Logic.BASIC: translate("Choose", "You never need more than one number at a time."),
        Logic.PATTERNS: translate("Choose", "Some places need two numbers together, but no more."),
        Logic.HARD: translate(
            "Choose", "One or two places need three numbers or more, or the count of mines."
        ),
        Logic.EVIL: translate(
            "Choose", "At least three places need three numbers or more, or the count of mines."
        ),
    }[logic]


def _opening() -> list[Option]:
    return [
        Option(
            "opening-area",
            #: An option for the first click of a game.
            translate("Choose", "Opens an area"),
            translate("Choose", "Your first square and all those around it are safe."),
            {"opening": True},
        ),
        Option(
            "opening-square",
            translate("Rules", "One safe square"),
            translate("Choose", "Only your first square is safe, as in the world rankings."),
            {"opening": False},
        ),
    ]


def _hits() -> list[Option]:
    return [
        Option(f"hits-{hits}", words.hits_name(hits), words.hits_meaning(hits), {"hits": hits})
        for hits in Hits
    ]
