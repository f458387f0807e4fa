"""The three pages of Scores with games in them, and what tests fill and read them with."""

import json

from player import button
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from demine.engine import Game
from demine.engine.rules import PRESETS
from demine.engine.summary import Loss
from demine.storage.history.analyses import VERSIONS
from demine.storage.history.rows import put_game

RULES = PRESETS["medium"]
START, HOUR = 1_700_000_000_000, 3_600_000


def add_game(history, hour, ms, loss=None, sightings=(), seed=1, flag=False, rules=RULES):
    """Store a ranked game with a made-up analysis. It is won, unless it has a cause of loss."""
    game = Game(rules, seed=seed)
    game.reveal(3, 3)
    layout = game.layout
    if flag:
        game.flag(*layout.grid.square(layout.mine_squares[-1]))
    safe = [index for index, value in enumerate(layout.values) if not value]
    for index in layout.mine_squares[:1] if loss else safe:
        if not game.status.over:
            game.reveal(*layout.grid.square(index), ms=ms)
    game.record.clicks.left = 100

    def write(db):
        put_game(db, game, START + hour * HOUR)
        [[number]] = db.execute("SELECT number FROM games WHERE id = ?", [game.record.id])
        db.execute(
            "REPLACE INTO measures (number, version, no_flag) VALUES (?, ?, ?)",
            [number, VERSIONS["measures"], not flag],
        )
        db.execute(
            "REPLACE INTO summaries (number, version, loss, sightings) VALUES (?, ?, ?, ?)",
            [number, VERSIONS["summaries"], loss, json.dumps(sightings)],
        )

    history.file.write(write)
    return game


def table(dialog, *titles):
    games = dialog.page.view.games
    heads = [games.headerData(at, Qt.Orientation.Horizontal) for at in range(games.columnCount())]
    rows = range(games.rowCount())
    return [tuple(games.index(row, heads.index(t)).data() for t in titles) for row in rows]


def sort_by(dialog, title):
    button(dialog, "Sort by Column").click()
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == title).trigger()
    menu.close()


def scores(player):
    seen = [["1-2-1", 2100], ["mine counting", 9100], ["H1", 3400], ["B1", 400], ["1-2R", None]]
    for hour in range(12):
        loss = [*Loss][hour // 3] if hour % 3 == 0 else None
        add_game(player.history, hour, 90_000 - 2000 * hour, loss, seen, seed=hour)
    dialog = player.open("leaderboard")
    dialog.filters.choose(RULES)
    for page in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(page)
        yield f"scores {page}", dialog
    dialog.close()
