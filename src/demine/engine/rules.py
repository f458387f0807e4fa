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

    def __post_init__(self) -> None:
        self._check_numbers()
        self._check_variant()
        object.__setattr__(self, "hits", Hits(self.hits))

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

    def _check_variant(self) -> None:
        if {type(self.blackjack), type(self.no_guess), type(self.auto_flag)} != {bool}:
            raise RulesError("blackjack, no_guess and auto_flag must be true or false")
        if self.hits not in list(Hits):
            raise RulesError(f"hits must be one of {', '.join(Hits)}, not {self.hits!r}")
        if self.blackjack and self.lives:
            raise RulesError("Blackjack has points instead of lives")
        if self.blackjack and self.no_guess:
            raise RulesError("Blackjack cannot be dealt without guesses")
        if self.blackjack and self.auto_flag:
            raise RulesError("Blackjack has no automatic flags, as each flag needs a value")
        if not self.blackjack and self.hits != Hits.GUESSES:
            raise RulesError("only Blackjack has a choice of hits")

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
