"""Draw the pictures in docs/pictures/, by playing seeded games in the real window."""

import json
import os
import time
from contextlib import chdir
from datetime import date
from math import pi, sin
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QSize, QTimer
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from demine.engine import Game, Rules, Status, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.engine.rules import FIRST_RULES, PRESETS
from demine.solver import hint
from demine.storage.days import Day, Try
from demine.storage.filing import Standing
from demine.storage.history import History, analyses
from demine.storage.places import find_places
from demine.ui.app.persistence import Persistence
from demine.ui.app.window import MainWindow
from demine.ui.daily import captions
from demine.ui.daily.page import DailyPage
from demine.ui.panels.page_mode import PageMode
from demine.ui.play.result import Scored
from demine.ui.play.tips import ALL_TIPS
from demine.ui.saving.analyser import summarise
from demine.ui.scores.dialog import ScoresDialog
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Preferences, Settings

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
GAP = 24
TODAY = date(2027, 1, 22)
_WON, _LOST = Day(0, Try.WON, on_time=True, ms=83_210), Day(0, Try.LOST, on_time=True)
DAYS = {TODAY.replace(day=day): _WON for day in (4, 5, 6, 7, 11, 12, 13, 18, 19, 20, 21, 22)} | {
    TODAY.replace(day=8): _LOST,
    TODAY.replace(day=14): _LOST._replace(won_later=True),
    TODAY.replace(day=16): Day(0, Try.PLAYING),
}
STEPS = 10  # of the pointer, from one move to the next
GAMES = 200  # in the made-up player's history
SCREEN = {"name": "large", "width": 2880, "height": 1800}


def frontier(game: Game) -> list[tuple[Square, int]]:
    """Return the bare squares beside open ones, with their true values."""
    seen, layout = game.position.cells, game.layout
    assert layout
    return [
        (layout.grid.square(index), layout.values[index])
        for index, cell in enumerate(seen)
        if cell == cells.COVERED
        and any(cells.is_open(seen[near]) for near in layout.grid.around(index))
    ]


class Scene:
    """A window, and a player who can see the mines and takes 0.7 seconds over each move."""

    def __init__(self, rules: Rules, seed: int, theme: str, tips_done: str = ALL_TIPS) -> None:
        self.game = Game(rules, seed=seed)
        settings = Settings(Preferences(theme=theme, tips_done=tips_done, welcomed=True))
        self.window = MainWindow(settings, self.game, room=QSize(1920, 1200))
        self.now, self.pointer = 0, (3, 3)
        self.window.controller.clock.source = lambda: self.now
        self.do(Intent.REVEAL, (3, 3))

    def do(self, intent: Intent, square: Square, value: int = 0) -> None:
        controller = self.window.controller
        (from_x, from_y), (x, y) = self.pointer, square
        for step in range(1, STEPS + 1):
            self.now += 700 // STEPS
            done, bow = step / STEPS, sin(pi * step / STEPS) / 3
            at = from_x + (x - from_x) * done + bow, from_y + (y - from_y) * done - bow
            controller.point_at(at[0] + 0.5, at[1] + 0.5, click=step == STEPS)
        self.pointer = square
        controller.request(Request(intent, square, value))

    def advance(self, moves: int) -> "Scene":
        for _ in range(moves):
            for square, value in frontier(self.game)[:1]:
                self.do(Intent.FLAG if value else Intent.REVEAL, square, value)
        return self

    def next(self, mined: bool) -> tuple[Square, int]:
        return max(
            (found for found in frontier(self.game) if bool(found[1]) == mined), key=lambda f: f[1]
        )

    def picture(self) -> QImage:
        self.window.header.retranslate()  # The clock's timer has not run, so show the time.
        image = picture_of(self.window)
        self.window.close()
        return image


def settle(window: QWidget) -> None:
    """Wait for the work in the background, and for the timers that start it."""
    loop = QEventLoop()  # QTest.qWait would starve the other threads.
    while True:
        QTimer.singleShot(400, loop.quit)
        loop.exec()
        if not any(worker.busy for worker in window.findChildren(Worker)):
            return


def picture_of(window: QWidget) -> QImage:
    settle(window)
    return window.grab().toImage()


def next_move(game: Game) -> tuple[Square, bool, bool]:
    """Return a square to play, whether it is a mine, and whether one number shows that."""
    found = hint(game.position)
    for step in found.steps[:1]:
        if step.least == len(step.squares):
            return min(step.squares), True, True
    return found.square, found.chance == 1, len(found.steps) == 1


def learners_game(seed: int, clumsiness: float) -> Game:
    """Play as a person might: slower where a pattern is needed, and now and then carelessly."""
    dice, game = Random(seed), Game(FIRST_RULES, seed=seed)
    game.reveal(3, 3)
    game.record.clicks.left += 1
    while not game.status.over:
        square, is_mine, is_plain = next_move(game)
        ms = game.ms + round(dice.uniform(300, 900) * (1 + clumsiness) * (1 if is_plain else 6))
        if dice.random() < clumsiness * (0.004 if is_plain else 0.5):
            game.reveal(*dice.choice(frontier(game))[0], ms=ms)
        elif is_mine:
            game.flag(*square, ms=ms)
            game.record.clicks.right += 1
        else:
            game.reveal(*square, ms=ms)
            game.record.clicks.left += 1
    return game


def fill_the_history() -> Game:
    """Store and analyse three months of a player who improves, and return the last win."""
    history, now = History(find_places().history), int(time.time())
    games = [learners_game(seed, 1 - 0.7 * seed / GAMES) for seed in range(GAMES)]
    for age, game in enumerate(reversed(games)):
        game.record.date = now - (age // 4) * 40 * 3600 - age * 60
        history.store(game, game.record.date * 1000)
    while analyses.work(history, summarise, lambda: None):
        pass
    return next(game for game in reversed(games) if game.status is Status.WON)


def save_those_with_a_history() -> None:
    last_win = fill_the_history()
    stored = Persistence(Game(FIRST_RULES), theme="light", tips_done=ALL_TIPS, animations=False)
    window = stored.window
    window.show()
    stored.catch_up()
    window.commands["learn"].trigger()
    lessons = picture_of(window)
    size = window.size()
    window.learn.coach.start_lesson("1-2-1")
    save("learn", lessons, picture_of(window))
    window.commands["mistakes"].trigger()
    window.settings.change(theme="dark")
    mistake = picture_of(window)
    window.settings.change(theme="light")
    window.commands["statistics"].trigger()
    [scores] = window.findChildren(ScoresDialog)
    save("progress", picture_of(scores))
    scores.close()
    window.replay.watch(last_win)
    window.replay.player.pause()
    window.replay.player.seek(last_win.ms * 2 // 3)
    settle(window)
    window.resize(window.width() + 40, size.height())
    replay = picture_of(window)
    window.close()
    save("replay", replay)
    save("demine", proved("light", size), mistake, replay)


def classic(theme: str, lose: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 22), 11, theme).advance(19)
    if lose:
        scene.do(Intent.CYCLE, scene.next(mined=False)[0])
        scene.do(Intent.REVEAL, scene.next(mined=True)[0])
    return scene.picture()


def stuck(theme: str) -> Scene:
    """Play as far as single numbers go, which on this board is up to a 1-2-1."""
    scene = Scene(FIRST_RULES, 19, theme)
    while True:
        square, is_mine, is_plain = next_move(scene.game)
        if not is_plain:
            return scene
        scene.do(Intent.FLAG if is_mine else Intent.REVEAL, square, int(is_mine))


def proved(theme: str, size: QSize | None = None) -> QImage:
    scene = stuck(theme)
    if size:
        scene.window.show()
        scene.window.resize(size)
    scene.window.commands["hint"].trigger()
    settle(scene.window)
    scene.window.assistant.hints.proof.to_end()
    return scene.picture()


def odds(theme: str) -> QImage:
    scene = stuck(theme)
    scene.window.commands["odds"].trigger()
    return scene.picture()


def won(theme: str) -> QImage:
    return Scene(Rules(12, 12, 22), 11, theme).advance(144).picture()


def lives(theme: str, peek: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 22, lives=3), 5, theme).advance(20)
    scene.do(Intent.REVEAL, scene.next(mined=True)[0])
    scene.advance(15).window.controller.set_peeking(peek)
    return scene.picture()


def blackjack(theme: str, lose: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 26, blackjack=True), 4, theme).advance(14)
    square, value = scene.next(mined=True)
    scene.do(Intent.FLAG, square, value)
    scene.do(Intent.GUESS, square)
    scene.do(Intent.GUESS, scene.advance(8).next(mined=False)[0])
    while scene.game.position.damage < 12:
        scene.do(Intent.GUESS, scene.advance(9).next(mined=True)[0])
    scene.window.view.place_cursor((4, 5))
    if lose:
        square, value = scene.advance(6).next(mined=True)
        scene.do(Intent.FLAG, square, value % 10 + 1)
        scene.do(Intent.FLAG, scene.next(mined=False)[0], 3)
        scene.do(Intent.REVEAL, scene.next(mined=True)[0])
    return scene.picture()


def choosing(theme: str) -> QImage:
    scene = Scene(FIRST_RULES, 5, theme)
    scene.window.choose.open()
    scene.window.choose.page.daily.follow(lambda: captions.card(DAYS, TODAY))
    best = {PRESETS["easy"]: 11_230, FIRST_RULES: 25_370, PRESETS["medium"]: 64_520}
    scene.window.choose.page.show_best_times({**best, PRESETS["expert"]: None})
    return scene.picture()


def calendar(theme: str) -> QImage:
    scene = Scene(FIRST_RULES, 5, theme)
    page = DailyPage()
    page.show_days(DAYS, TODAY)
    PageMode("daily", page, scene.window.modes, scene.window.commands).open()
    return scene.picture()


def record(theme: str) -> QImage:
    scene = Scene(FIRST_RULES, 5, theme).advance(100)
    scene.window.play.announce(Scored(Standing(1, scene.game.ms + 2970), print))
    return scene.picture()


def save(name: str, *images: QImage) -> None:
    """Save pictures side by side."""
    width = sum(image.width() + GAP for image in images) + GAP
    sheet = QImage(width, max(image.height() for image in images) + 2 * GAP, images[0].format())
    sheet.fill(QColor("#C8CEDA"))
    with QPainter(sheet) as painter:
        x = GAP
        for image in images:
            image.setDevicePixelRatio(1)
            painter.drawImage(x, GAP, image)
            x += image.width() + GAP
    if not sheet.save(str(FOLDER / f"{name}.png")):
        raise SystemExit(f"cannot write {name}.png in {FOLDER}")


def save_all() -> None:
    first_game = Scene(FIRST_RULES, 19, "light", "").picture()
    save("choosing", choosing("light"), first_game, record("dark"))
    save("daily", calendar("light"))
    save("advice", proved("light"), odds("dark"))
    save("themes", classic("contrast", lose=True), classic("classic", lose=True))
    save("classic", won("light"), classic("dark", lose=True))
    save("lives", lives("light"), lives("dark", peek=True))
    save("blackjack", blackjack("dark"), blackjack("light", lose=True))
    save_those_with_a_history()


if __name__ == "__main__":
    os.environ.setdefault("QT_SCALE_FACTOR", "1.5")
    with TemporaryDirectory() as home, chdir(home):  # Qt's option cannot hold a Windows path.
        os.environ["DEMINE_HOME"] = home
        Path("screen.json").write_text(json.dumps({"screens": [SCREEN]}), "utf-8")
        app = QApplication(["pictures", "-platform", "offscreen:configfile=screen.json"])
        save_all()
