"""Made-up histories, and ways to damage them."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from boards import classic, mines, safe_squares

from demine.engine import Game, Rules
from demine.engine.record import Aid
from demine.formats import FormatError
from demine.storage.history import History, migrations
from demine.storage.history.entries import row_of
from demine.storage.history.rows import pack

PAGE = 4096
RULES = Rules(5, 1, 2)  # of `played`
VARIANTS = [Rules(9, 9, 10), Rules(9, 9, 10, lives=1), Rules(8, 8, 9, blackjack=True, hits="any")]
FIRST_RELEASE = Path(__file__).parents[1] / "fixtures" / "version-1-full"
START = 1_700_000_000_000


def played(outcome, ms=1000, aid=None, player="", **options):
    game = classic(".*.*.", **options)
    game.record.player = player
    if aid:
        game.use(aid)
    game.reveal(0, 0)
    game.reveal(2, 0, ms=ms)
    if outcome == "lost":
        for x in (1, 3):
            game.reveal(x, 0)
    elif outcome == "won":
        game.reveal(4, 0)
    return game


def dealt(seed, outcome="unfinished", rules=VARIANTS[0], points=0):
    """Return a game on a board of its own. Many points of track make its record overflow a page."""
    game, dice = Game(rules, seed=seed), random.Random(seed)
    game.record.id, game.record.player = f"{dice.getrandbits(128):032x}", f"Player {seed}"
    game.record.date = START // 1000 + seed * 60
    game.record.track = [(at, dice.randrange(900) / 100, 1.5) for at in range(points)]
    game.reveal(3, 3)
    game.flag(*mines(game)[0], ms=100)
    return finish(game, outcome)


def finish(game, outcome):
    for square in {"won": safe_squares(game), "lost": mines(game)}.get(outcome, []):
        if not game.status.over:
            game.reveal(*square, ms=game.ms + 100)
    return game


def many(start, stop):
    """Yield games of all kinds, each with the time at which it is stored."""
    for seed in range(start, stop):
        outcome, points = ("won", "lost", "won", "unfinished")[seed % 4], 2500 * (seed % 25 == 7)
        game = dealt(seed, outcome, VARIANTS[seed % 3], points)
        if seed % 7 == 0:
            game.use(Aid.HINT)
        yield game, START + seed * 60_000 + 55_000


def fill(history, start, stop):
    games = list(many(start, stop))
    for game, now in games:
        history.store(game, now)
    return [game for game, _ in games]


def first_version(path, games):
    """Write a history as the first release did. Rows that are deleted stay on their free pages."""
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        migrations.migrate(db, to=1)
        db.execute("BEGIN")
        for game, now in games:
            row, rules = row_of(game, now), game.rules
            del row["key"]
            board = [rules.width, rules.height, rules.mines, rules.lives, rules.blackjack, 0]
            [[row["board"]]] = db.execute(
                "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET mines = mines RETURNING board",
                board,
            )
            insert = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
            number = db.execute(insert, row).lastrowid
            db.execute("INSERT INTO records VALUES (?, ?)", [number, pack(game, row["player"])])
        db.commit()


def sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def ruin(history, name):
    """Wipe the first page of a table or an index."""
    query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
    [[page]] = history.file.read(lambda db: db.execute(query, [name]).fetchall())
    overwrite(history.path, (page - 1) * PAGE, bytes(PAGE))


def ids(history):
    return [entry.id for entry in history.all_entries()]


def record_of(history, id_):
    """Return a game's record, or None if only its row is left."""
    try:
        return history.game(id_).record
    except FormatError:
        return None


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def copy_of(history, folder, on_repair=None):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(history.path.parent, folder)
    return History(folder / history.path.name, on_repair)
