"""Kill the real game, and check that each file is whole and nothing is lost.

    python3 packaging/run.py kill [KILLS [WINDOWS]]

Each window is a process of `victim.py`. Half of the kills come at a random moment of play. The
others take aim at each stored file in turn, and strike while it is being written.
"""

import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, contextmanager
from itertools import chain, cycle, islice
from pathlib import Path
from threading import Event, Thread

import victim
from patience import FOR_A_PROGRAM

from demine.engine import Status
from demine.formats import native
from demine.formats.files import read_game
from demine.storage.days import day_from_data
from demine.storage.history import History
from demine.storage.progress import ProgressStore
from demine.ui.daily import file as days_file
from demine.ui.saving import autosave_file
from demine.ui.settings import file as preference_file
from demine.ui.settings.ini import IniFile

MOST_LOST_MS = 1000
RESULTS = ("won", "lost")
# On a busy machine, one window, or the analysis, can keep a file locked for longer than a writer
# waits. That one then says so and tries again later, and the checks still find whatever is lost.
KEPT_WAITING = re.compile(r"\.(sqlite|ini) is in use|(demine|days)\.ini cannot be written")


class Window:
    def __init__(self, home, seed, aim, until_a_result):
        environment = {**os.environ, "DEMINE_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
        self.process = subprocess.Popen(
            [sys.executable, victim.__file__, str(seed), *filter(None, [aim])],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        self.aim, self.told = aim, {"game": [], "stored": [], "writing": []}
        self.errors, self.ready = [], Event()
        # Both pipes are read from the start, since a full one would stop the game.
        self.readers = [
            Thread(target=self.listen, args=[until_a_result]),
            Thread(target=self.errors.extend, args=[self.process.stderr]),
        ]
        for reader in self.readers:
            reader.start()

    def listen(self, until_a_result):
        """It is ready with its first line or its first result; with an aim, once it has died."""
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                kind, *items = json.loads(line)
                self.told[kind].append(items)
                if not self.aim and (not until_a_result or items[5] in RESULTS):
                    self.ready.set()
        self.process.wait()
        self.ready.set()

    def kill(self):
        self.status = self.process.poll()
        self.process.kill()
        self.died = time.time()
        for reader in self.readers:
            reader.join()
        self.process.communicate()
        if self.aim and self.told["game"]:
            self.died = self.told["game"][-1][1]  # It may have lain dead for a while.

    def check_its_errors(self, may_wait):
        errors = b"".join(self.errors).decode(errors="replace")
        assert self.status in (None, victim.STRUCK), errors
        assert "Traceback" not in errors, errors
        for line in errors.splitlines():
            assert "demine:" not in line or (may_wait and KEPT_WAITING.search(line)), errors


class Disk:
    """All that is stored. Reading it fails unless each file is whole.

    It reads a copy, so that what a kill has left, such as a journal, is there for the next window.
    """

    def __init__(self, home, copy):
        shutil.rmtree(copy)
        shutil.copytree(home, copy, ignore=shutil.ignore_patterns("to import"))
        assert not [*copy.rglob("*.damaged-*"), *copy.glob("errors.log")]
        for path in copy.rglob("*.sqlite"):
            with closing(sqlite3.connect(path)) as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], path.name
        self.history = History(copy / "history.sqlite", _no_repair)
        self.history.upkeep(thorough=True)
        entries = list(self.history.all_entries())
        self.entries = {entry.id: entry for entry in entries}
        assert len(entries) == len(self.entries), "a game is counted twice"
        autosaves = [_ini(path, autosave_file) for path in copy.glob("autosave/*.ini")]
        games = [native.from_data(values["game"]) for values in autosaves]
        self.autosaves = {game.record.id: game for game in games}
        self.imports = Counter({one.source: one.games for one in self.history.imports()})
        days = _ini(copy / "days.ini", days_file)
        self.days = {when: day_from_data(data) for when, data in days.items()}
        self.preferences = _ini(copy / "demine.ini", preference_file)
        progress = ProgressStore(copy / "progress.sqlite", _no_repair).load()
        self.lessons, self.answers = progress.lessons, set(map(str, progress.answers))
        self.slot = [read_game(path) for path in copy.glob("slot.demine")]
        wins = [read_game(path) for path in copy.glob("wins/*") if path.suffix != ".part"]
        assert all(game.status is Status.WON for game in wins), "a win is saved in part"
        self.wins = {game.layout.values.hex() for game in wins}

    def game(self, id_):
        return self.autosaves.get(id_) or (self.history.game(id_) if id_ in self.entries else None)

    def holds(self, kind, key, value=None):
        """Say whether something that a window has vouched for is there."""
        return {
            "analysis": lambda: self.entries[key].is_reviewed,
            "import": lambda: self.imports[key] in value,
            "day": lambda: [self.days[key].game, self.days[key].first_try] == value,
            "answer": lambda: key in self.answers,
            "lesson": lambda: key in self.lessons,
            "win": lambda: key in self.wins,
            "slot": lambda: self.slot,
            "name": lambda: self.preferences["player"].startswith("Player"),
        }[kind]()


def _no_repair(news):
    raise AssertionError(f"a file was damaged: {news}")


def _ini(path, module):
    file = IniFile(path, module.VERSIONS)
    values = file.read()
    assert file.intact, f"{path.name} is damaged"
    return values


@contextmanager
def noting(where):
    """Have any failure say where it came about, since a long run cannot be repeated exactly."""
    try:
        yield
    except Exception as error:
        error.add_note(where)
        raise


def check_games(disk, died, told):
    """Check what one killed window told against what is on disk. Return its finished games."""
    finished = {}
    for (event, when, _, id_, entries, status, ms), after in zip(
        told, [*told[1:], None], strict=True
    ):
        over = status in RESULTS
        gone = event == "leave" and after is not None
        age = (died - when) * 1000
        if not (over or gone or age > MOST_LOST_MS):
            continue
        if entries < 2 and not over:
            continue  # It may have become a mere restart.
        game = disk.game(id_)
        said = f"at {event!r}, {age:.0f} ms before the kill: {status}, {entries} entries, {ms} ms"
        assert game, f"{id_} is lost\n{said}"
        kept, kept_ms = len(game.record.log), max(game.record.clock_ms, game.ms)
        figures = f"{said}\non disk: {game.status}, {kept} entries, {kept_ms} ms, {game.rules}"
        assert kept >= entries, f"{id_} has lost moves\n{figures}"
        assert kept_ms >= ms, f"{id_} has lost time\n{figures}"
        if over:
            assert game.status == status, f"{id_} has lost its result\n{figures}"
            finished[id_] = status
    return finished


def check_resuming(running, waiting):
    """Check that the windows took up the games that were waiting, and return how many."""
    starts = [window.told["game"][0] for window in running]
    assert len({start[3] for start in starts}) == len(running), "two windows share a game"
    again = [start for start in starts if start[3] in waiting]
    assert again or not waiting, "no game was resumed"
    assert all(paused == (status == "playing") for _, _, paused, _, _, status, _ in again)
    return len(again)


def torture(home, aims, windows=1, longest=2.0, seed=0):
    """Kill the windows once for each aim, or at a random moment for None. Return some counts."""
    dice, finished, facts, counts = random.Random(seed), {}, {}, Counter()
    home.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as copy:
        disk = Disk(home, Path(copy))
        for turn, aim in enumerate(aims):
            seeds = range(seed + turn * windows, seed + (turn + 1) * windows)
            # The first turn waits for a result, so that even a slow machine has one to lose.
            running = [Window(home, one, aim, until_a_result=not turn) for one in seeds]
            ready = all(window.ready.wait(FOR_A_PROGRAM) for window in running)
            if not aim:
                time.sleep(dice.uniform(0, longest))  # This is the random moment, not a wait.
            for window in running:
                window.kill()
            with noting(f"Turn {turn}, seeds {list(seeds)}, aim {aim}"):
                for window in running:
                    window.check_its_errors(may_wait=windows > 1 or aim)
                assert ready, "a window hangs"
                counts["resumed"] += check_resuming(running, disk.autosaves)
                disk = Disk(home, Path(copy))
                for window in running:
                    finished |= check_games(disk, window.died, window.told["game"])
                    facts |= {tuple(fact[:2]): fact for fact in window.told["stored"]}
                    counts[aim] += window.told["writing"][-1:] == [[True]]
                for fact in facts.values():
                    assert disk.holds(*fact), f"{fact} is lost"
    outcomes = {id_: entry.outcome for id_, entry in disk.entries.items()}
    outcomes |= {id_: game.status for id_, game in disk.autosaves.items()}
    missing = finished.items() - outcomes.items()
    assert not missing, f"results are missing: {missing}"
    return counts + Counter(finished=len(finished), vouched=len(facts))


def main(kills=200, windows=1):
    in_turn = chain.from_iterable((None, aim) for aim in cycle(victim.AIMS))
    aims = list(islice(in_turn, -(-kills // windows)))
    with tempfile.TemporaryDirectory() as folder:
        counts = torture(Path(folder), aims, windows)
    print(
        f"{kills} kills, {counts['resumed']} resumed, {counts['finished']} finished games and "
        f"{counts['vouched']} other things stored, none lost or doubled"
    )
    print("Kills inside a write:", ", ".join(f"{aim} {counts[aim]}" for aim in victim.AIMS))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
