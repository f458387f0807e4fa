"""The queries behind Scores, on 100,000 games of one board."""

import json
import random
import tempfile
import time
from pathlib import Path

from measure import report

from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.engine.summary import Loss
from demine.solver.explaining.patterns import PATTERNS
from demine.storage.history import History, analyses
from demine.storage.history.entries import row_of
from demine.storage.history.rows import add_row
from demine.storage.queries import bests, listing, trends
from demine.storage.queries.filters import Filter, Source

GAMES = 100_000
FELT_MS = 100
EXPERT = PRESETS["expert"]
START, APART = 1_600_000_000_000, 1_000_000
NAMES = frozenset(["Ada"])
FILTERS = {
    "one board": Filter(EXPERT, names=NAMES),
    "all boards": Filter(source=Source.ALL),
    "no flags": Filter(EXPERT, flags=False, names=NAMES),
    "played here": Filter(EXPERT, source=Source.HERE),
    "the last 100": Filter(EXPERT, last=100, names=NAMES),
    "nothing found": Filter(EXPERT, flags=True, source=Source.OTHERS, names=NAMES),
}


def fill(history, games=GAMES):
    """Make up rows with their analysis. Half of them are won, and a third imported."""
    dice, game = random.Random(0), Game(EXPERT, seed=1)
    game.reveal(3, 3)
    first = row_of(game, START)

    def write(db):
        for number in range(1, games + 1):
            won, imported = dice.random() < 0.5, dice.random() < 0.3
            bbbv, ms = dice.randrange(95, 250), dice.randrange(40_000, 200_000)
            row = first | {
                "id": f"{dice.getrandbits(128):032x}",
                "date": START + number * APART,
                "outcome": "won" if won else "lost",
                "origin": "imported" if imported else "played",
                "import_id": START if imported else None,
                "player": "Ada",
                "ranked": not imported,
                "ms": ms,
                "score": float(ms),
                "bbbv": bbbv,
                "solved": bbbv if won else dice.randrange(bbbv),
                "clicks": dice.randrange(150, 400),
                "left_at": None,
            }
            add_row(db, row, None)
            whole = [dice.getrandbits(63), dice.random() < 0.5, bbbv - 40, bbbv - 30]
            db.execute(
                f"INSERT INTO measures VALUES (?, 1{', ?' * 11})",
                [number, *whole, *(dice.random() for _ in range(6)), ms],
            )
            seen = [[dice.choice(PATTERNS), dice.randrange(5000)] for _ in range(8)]
            db.execute(
                "INSERT INTO summaries VALUES (?, 1, ?, ?, ?)",
                [number, dice.random(), None if won else dice.choice([*Loss]), json.dumps(seen)],
            )

    history.file.write(write)


def queries():
    today = START + (GAMES - 200) * APART
    return {
        **{f"best by {by}": (bests.best, by) for by in ("time", "speed", "efficiency", "stnb")},
        "best for each 3BV": (bests.best_for_each_bbbv,),
        "overview": (trends.overview, today),
        **{f"wins by {name}": (trends.series, name) for name in ("time", "speed", "stnb", "luck")},
        "losses": (trends.losses,),
        "patterns": (trends.patterns,),
        **{
            f"list by {order}": (listing.numbers, order)
            for order in ("date", "rules", "player", "time", "speed", "loss", "stnb")
        },
    }


def least_ms(work, *arguments):
    times = []
    for _ in range(2):
        start = time.process_time()
        work(*arguments)
        times.append((time.process_time() - start) * 1000)
    return min(times)


def run():
    with tempfile.TemporaryDirectory() as folder:
        fill(history := History(Path(folder, "history.sqlite")))
        met = []
        for what, (query, *arguments) in queries().items():
            times = {name: least_ms(query, history, f, *arguments) for name, f in FILTERS.items()}
            worst = max(times, key=times.get)
            met.append(report(f"{what}, {worst} / felt", times[worst], FELT_MS, at_most=1))
        waiting = least_ms(analyses.count_waiting, history)
        return [*met, report("games waiting / felt", waiting, FELT_MS, at_most=1)]
