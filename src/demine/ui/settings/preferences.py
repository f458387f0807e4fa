"""The player's choices."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from demine.engine import Hits, Logic, Rules
from demine.engine.rules import FIRST_RULES, without_options
from demine.ui.style.themes import SYSTEM

SQUARE_SIZES = (16, 18, 20, 22, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128)  # the zoom's steps
LONGEST_NAME = 60


def clean_name(text: str) -> str:
    """Return a player's name on one line. Any character is allowed, as none is interpreted."""
    return " ".join(text.split())[:LONGEST_NAME]


class Preferences(NamedTuple):
    # The next game. Its options are stored apart from its board, so that the spare lives, for
    # example, are remembered during a game of Blackjack, which has none.
    board: Rules = FIRST_RULES
    lives: int = 0
    no_guess: bool = False
    logic: Logic = Logic.ANY
    fair: bool = False
    opening: bool = True
    blackjack_no_guess: bool = False
    hits: Hits = Hits.GUESSES
    auto_flag: bool = False

    theme: str = SYSTEM
    language: str = SYSTEM
    square_size: int = 32
    animations: bool = True
    dim_finished: bool = False
    swap_buttons: bool = False
    pause_unfocused: bool = False
    # The keys of each command that the player has changed. Replaced whole, never changed.
    classic_keys: Mapping[str, Sequence[str]] = {}
    blackjack_keys: Mapping[str, Sequence[str]] = {}
    replay_keys: Mapping[str, Sequence[str]] = {}
    left_chords: bool = True
    question_marks: bool = False
    beep: bool = False
    clue_sums: bool = True
    tracker: bool = True
    history: bool = True
    player: str = ""  # Until a name is given, that of the account is used.
    my_names: tuple[str, ...] = ()  # the players in imported games who are this player
    save_wins: bool = False  # each as a file
    wins_folder: str = ""  # Until one is chosen, it is a folder among the player's documents.
    compact: bool = False
    show_clock: bool = True
    result_figures: bool = False  # 3BV and its kin, with each result
    figures_in_play: bool = False  # the panel beside the board
    # Those that it shows, there and in a replay: their keys, divided by spaces.
    figures: str = (
        "time estimated_ms bbbv speed efficiency clicks clicks_per_second "
        "correctness throughput zini stnb luck"
    )
    analysis: bool = True  # the column beside a replay
    quick_restart: bool = False
    welcomed: bool = False  # The first start's choice of a game has been seen.
    tips_done: str = ""  # their names, divided by spaces
    geometry: str = ""
    folder: str = ""  # of the last file that was chosen in a dialog

    @property
    def rules(self) -> Rules:
        """The rules of the next game."""
        size = self.board.width, self.board.height, self.board.mines
        if self.board.blackjack:
            return Rules(*size, blackjack=True, hits=self.hits, no_guess=self.blackjack_no_guess)
        rules = Rules(*size, lives=self.lives, auto_flag=self.auto_flag)
        if self.no_guess:
            return replace(rules, no_guess=True, logic=self.logic)
        return replace(rules, fair=self.fair, opening=self.opening)


def choices_for(rules: Rules) -> dict[str, Any]:
    """Return the preferences that make these the rules of the next game."""
    board = without_options(rules)
    if rules.blackjack:
        return {"board": board, "hits": rules.hits, "blackjack_no_guess": rules.no_guess}
    # Automatic flags are a way of playing, so the choice of a board never switches them off.
    auto_flag = {"auto_flag": True} if rules.auto_flag else {}
    guessing = ("no_guess", "logic") if rules.no_guess else ("no_guess", "fair", "opening")
    options = {name: getattr(rules, name) for name in ("lives", *guessing)}
    return {"board": board, **options, **auto_flag}


class Settings(QObject):
    """Holds the current preferences, and says when they change."""

    changed = Signal()

    def __init__(self, chosen: Preferences | None = None, **for_one_run: Any) -> None:
        """`for_one_run` come from the command line, and hold until the player chooses others."""
        super().__init__()
        self.chosen = chosen or Preferences()  # These are stored.
        self.now = self.chosen._replace(**for_one_run)  # These are in force.

    def change(self, **values: Any) -> None:
        """Take a choice of the player's."""
        changed = self.chosen._replace(**values), self.now._replace(**values)
        if changed != (self.chosen, self.now):
            self.chosen, self.now = changed
            self.changed.emit()

    def choose_rules(self, rules: Rules) -> None:
        self.change(**choices_for(rules))
