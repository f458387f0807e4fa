"""The player's progress in Learn, as plain data. `demine.trainer` says what it means."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from typing import NamedTuple

from demine.storage.history import History
from demine.storage.history.rows import has_game
from demine.storage.progress_file import ProgressFile

# Imported replays may be anybody's, and a game that has not ended may still be played on.
_OWN_GAMES = """
    SELECT id, date / 1000 FROM games INDEXED BY by_date
    WHERE outcome IN ('won', 'lost') AND (
        origin IN ('played', 'loaded')
        OR origin = 'imported' AND player IN (SELECT value FROM json_each(?))
    )
    ORDER BY date DESC, number DESC LIMIT ?
"""
_WAITING = """
    SELECT count(*) FROM mistakes WHERE NOT coalesce((
        SELECT correct FROM answers WHERE mistake = key AND mistake != '' ORDER BY number DESC
    ), 0)
"""


class Answer(NamedTuple):
    topic: str
    mistake: str  # the key of the mistake that was retried, or empty
    right: bool
    ms: int  # how long it took
    date: int  # in seconds since 1970 UTC


class StoredMistake(NamedTuple):
    """Where to find a mistake. The position itself stays in the history, and goes with its game."""

    key: str
    game_id: str
    move: int
    kind: str
    pattern: str  # empty if its proof has no name
    date: int  # of the game's end, in seconds since 1970 UTC


class Stored(NamedTuple):
    lessons: frozenset[str] = frozenset()  # those that are done
    answers: Sequence[Answer] = ()  # in the order in which they were stored
    mistakes: Sequence[StoredMistake] = ()  # the newest first


class ProgressStore(ProgressFile):
    """Each method raises only StorageError. It may wait for another window, so use a worker."""

    def load(self) -> Stored:
        def load(db: sqlite3.Connection) -> Stored:
            answers = "SELECT topic, mistake, correct, ms, date FROM answers ORDER BY number"
            mistakes = "SELECT * FROM mistakes ORDER BY date DESC, move DESC"
            return Stored(
                _texts(db, "SELECT name FROM lessons"),
                [
                    Answer(topic, mistake, bool(correct), ms, date)
                    for topic, mistake, correct, ms, date in db.execute(answers).fetchall()
                ],
                list(map(StoredMistake._make, db.execute(mistakes).fetchall())),
            )

        return self.read(load)

    def count_waiting(self) -> int:
        """Count the mistakes that were not retried yet, or missed the last time."""
        return self.read(lambda db: int(db.execute(_WAITING).fetchall()[0][0]))

    def add_lesson(self, lesson: str) -> None:
        self.write(lambda db: db.execute("INSERT OR IGNORE INTO lessons VALUES (?)", [lesson]))

    def add_answer(self, answer: Answer) -> None:
        row = answer._replace(ms=round(answer.ms), date=round(answer.date))
        self.write(lambda db: db.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?)", row))

    def add_mistakes(self, game_id: str, mistakes: Sequence[StoredMistake]) -> None:
        """Note a game as searched, with what was found. A key that is stored already stays."""

        def add(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR IGNORE INTO searched VALUES (?)", [game_id])
            db.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", mistakes)

        self.write(add)

    def unsearched_games(
        self,
        history: History,
        most: int,
        among_newest: int | None = None,
        names: Collection[str] = (),
    ) -> list[tuple[str, int]]:
        """Return the ids and dates of the player's finished games to search, the newest first.

        An imported game is the player's if it has one of these names.
        """
        searched = self.read(lambda db: _texts(db, "SELECT game FROM searched"))
        values = [json.dumps([*names]), among_newest or len(searched) + most]
        games = history.file.read(lambda db: db.execute(_OWN_GAMES, values).fetchall())
        return [(id_, date) for id_, date in games if id_ not in searched][:most]

    def forget_deleted_games(self, history: History) -> None:
        """Drop their mistakes. If such a game is brought back, it is searched again."""
        ids = self.read(lambda db: _texts(db, "SELECT game FROM mistakes"))
        gone = history.file.read(lambda db: [[id_] for id_ in ids if not has_game(db, id_)])

        def forget(db: sqlite3.Connection) -> None:
            db.executemany("DELETE FROM mistakes WHERE game = ?", gone)
            db.executemany("DELETE FROM searched WHERE game = ?", gone)

        if gone:
            self.write(forget)


def _texts(db: sqlite3.Connection, query: str) -> frozenset[str]:
    return frozenset(text for [text] in db.execute(query).fetchall())
