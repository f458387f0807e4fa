"""Which games go into the history, and where they wait until it has them."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from demine.engine import Game, Rules, Status
from demine.engine.record import Origin, Record

if TYPE_CHECKING:
    from demine.storage.history import History

MOST_REMEMBERED = 20  # games that can be gone back to while the history is switched off


def is_worth_keeping(game: Game) -> bool:
    """Say no to a game that was left after one move, and to a loaded one that was not played."""
    if game.record.origin is Origin.LOADED:
        return game.begun and game.moves_made > 0
    return game.result is not None or (game.begun and game.moves_made > 1)


class Standing(NamedTuple):
    """How a win compares with the other ranked wins on its leaderboard."""

    place: int | None  # None below the top ten
    other_best_ms: int | None  # None if there is no other


@dataclass(frozen=True, eq=False)
class Filing:
    """A game on its way into the history. It is a copy, so another thread can store it."""

    record: Record
    status: Status
    when: int  # in ms since 1970
    add: bool  # Otherwise the game is only brought up to date, if the history has it.

    @classmethod
    def of(cls, game: Game, when: int, add: bool) -> "Filing":
        live = game.record
        record = replace(live, log=[*live.log], track=[*live.track], clicks=replace(live.clicks))
        return cls(record, game.status, when, add)

    def store(self, history: "History") -> Standing | None:
        """Store the game, and say how it stands if it is won."""
        history.store(Game.from_record(self.record), self.when, add=self.add)
        if self.status is not Status.WON:
            return None
        leaders, id_ = history.leaders(self.record.rules), self.record.id
        place = next((at for at, entry in enumerate(leaders, 1) if entry.id == id_), None)
        return Standing(place, next((e.figures.ms for e in leaders if e.id != id_), None))


def best_times(history: "History") -> dict[Rules, int | None]:
    """Return the leading time of each leaderboard that was played, or None if it has no win."""
    leaders = {rules: history.leaders(rules) for rules in history.tables()}
    return {rules: best[0].figures.ms if best else None for rules, best in leaders.items()}


class Unfiled:
    """The games of which one window has a later copy than the history."""

    def __init__(self) -> None:
        self._games: dict[str, Game] = {}
        self._filings: dict[str, Filing] = {}  # the latest of each game, until it is stored
        self._left: list[str] = []  # the ids of unfinished games, the last one left first

    def add(self, game: Game, filing: Filing) -> None:
        id_ = game.record.id
        self._games[id_], self._filings[id_] = game, filing
        if not game.status.over:
            self._left = [*dict.fromkeys([id_, *self._left])][:MOST_REMEMBERED]

    def settle(self, filing: Filing, stored: bool) -> bool:
        """End a filing. Return False if a later one of the same game is still under way."""
        id_ = filing.record.id
        if self._filings.get(id_) is not filing:
            return False
        del self._filings[id_]
        if stored or filing.status.over:
            del self._games[id_]
        wanted = {*self._filings, *self._left}
        self._games = {id_: game for id_, game in self._games.items() if id_ in wanted}
        return True

    def is_under_way(self, id_: str) -> bool:
        return id_ in self._filings

    def game(self, id_: str) -> Game | None:
        return self._games.get(id_)

    def last_left(self) -> list[str]:
        return self._left
