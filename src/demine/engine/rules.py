"""What kind of game is being played."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

MAX_SIDE = 255
MAX_LIVES = 99
TOP_CARD = 10
BLACKJACK_BUDGET = 21


class RulesError(ValueError):
    """No game can be played under these rules."""


class Hits(StrEnum):
    """Which ways of opening a card Blackjack forgives, up to 21 points."""

    NONE = "none"
    GUESSES = "guesses"
    ANY = "any"


class Logic(StrEnum):
    """The grade of a board without guesses: the hardest reasoning that it needs.

    The board is played with the weakest kind of step that proves anything. A step takes all that
    its kind proves at once, and then play starts again from the weakest.
    """

    ANY = "any"  # whichever the deal happens to need
    BASIC = "basic"  # one number at a time, and never more
    PATTERNS = "patterns"  # two numbers somewhere, and never more
    HARD = "hard"  # more than two, or the number of mines, once or twice
    EVIL = "evil"  # more than two, or the number of mines, three times or more


@dataclass(frozen=True, slots=True)
class Rules:
    """What kind of game this is, apart from where its mines lie."""

    width: int
    height: int
    mines: int
    _: KW_ONLY
    lives: int = 0
    blackjack: bool = False
    hits: Hits = Hits.GUESSES
    no_guess: bool = False
    auto_flag: bool = False  # A chord flags a number's covered neighbours if all must be mines.
    fair: bool = False  # A guess that could not be avoided is always safe.
    logic: Logic = Logic.ANY
    opening: bool = True  # If not, the first square is safe, but its neighbours need not be.

    def __post_init__(self) -> None:
        self._check_numbers()
        self._check_types()
        self._check_blackjack()
        self._check_guessing()
        object.__setattr__(self, "hits", Hits(self.hits))
        object.__setattr__(self, "logic", Logic(self.logic))

    def _check_numbers(self) -> None:
        for name in ("width", "height", "mines", "lives"):
            if type(value := getattr(self, name)) is not int:
                raise RulesError(f"{name} must be a whole number, not {value!r}")
        for name in ("width", "height"):
            if not 1 <= (side := getattr(self, name)) <= MAX_SIDE:
                raise RulesError(f"the {name} must be 1 to {MAX_SIDE} squares, not {side}")
        size = f"{self.width}x{self.height}"
        most = self.squares - 1  # The first reveal needs a safe square.
        if not most:
            raise RulesError(f"a {size} board has no room for both a mine and a safe square")
        if not 1 <= self.mines <= most:
            raise RulesError(f"a {size} board takes 1 to {most} mines, not {self.mines}")
        if not 0 <= self.lives <= MAX_LIVES:
            raise RulesError(f"lives must be 0 to {MAX_LIVES}, not {self.lives}")

    def _check_types(self) -> None:
        for name in ("blackjack", "no_guess", "auto_flag", "fair", "opening"):
            if type(value := getattr(self, name)) is not bool:
                raise RulesError(f"{name} must be true or false, not {value!r}")
        for name, choices in (("hits", list(Hits)), ("logic", list(Logic))):
            if (value := getattr(self, name)) not in choices:
                raise RulesError(f"{name} must be one of {', '.join(choices)}, not {value!r}")

    def _check_blackjack(self) -> None:
        if not self.blackjack:
            if self.hits != Hits.GUESSES:
                raise RulesError("only Blackjack has a choice of hits")
        elif self.lives:
            raise RulesError("Blackjack has points instead of lives")
        elif self.auto_flag:
            raise RulesError("Blackjack has no automatic flags, as each flag needs a value")
        elif self.fair:
            raise RulesError("Blackjack has no fair rules, but it can be dealt without guesses")
        elif self.logic != Logic.ANY:
            raise RulesError("Blackjack has no grades of logic")

    def _check_guessing(self) -> None:
        if not self.no_guess:
            if self.logic != Logic.ANY:
                raise RulesError("only a board without guesses has a grade of logic")
        elif self.fair:
            raise RulesError("fair rules rescue a guess, and a board without guesses needs none")
        elif not self.opening:
            raise RulesError("a board without guesses must start with an opening")

    @property
    def squares(self) -> int:
        return self.width * self.height

    @property
    def top_value(self) -> int:
        """The most that a mine, and so a flag, can be worth."""
        return TOP_CARD if self.blackjack else 1

    @property
    def budget(self) -> int:
        """The most damage that the player survives."""
        if not self.blackjack:
            return self.lives
        return 0 if self.hits is Hits.NONE else BLACKJACK_BUDGET

    def forgives(self, *, guessed: bool) -> bool:
        """Say whether a mine opened in this way only costs damage, rather than the game."""
        return guessed or not self.blackjack or self.hits is Hits.ANY


# By the name of each one's command-line flag, and the easiest first. Beginner, the size that
# world rankings use, is denser than its name suggests.
PRESETS = {
    "easy": Rules(9, 9, 10),
    "standard": Rules(10, 10, 12),
    "beginner": Rules(8, 8, 10),
    "medium": Rules(16, 16, 40),
    "expert": Rules(30, 16, 99),
    "half-deck": Rules(12, 12, 26, blackjack=True),
    "full-deck": Rules(16, 16, 52, blackjack=True),
    "double-deck": Rules(28, 16, 104, blackjack=True),
}
FIRST_RULES = PRESETS["standard"]


def without_options(rules: Rules) -> Rules:
    """Return the board alone: its size, its mines, and whether they are cards."""
    return Rules(rules.width, rules.height, rules.mines, blackjack=rules.blackjack)


def preset_of(rules: Rules) -> str | None:
    """Name the preset with this board, whatever the lives and the hit policy."""
    board = without_options(rules)
    return next((name for name, preset in PRESETS.items() if preset == board), None)
