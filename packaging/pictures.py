"""Draw the pictures in docs/pictures/, by playing seeded games in the real window."""

import os
from datetime import date
from math import pi, sin
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication

from demine.engine import Game, Rules, cells
from demine.engine.gestures import Intent, Request
from demine.engine.grid import Square
from demine.engine.rules import FIRST_RULES, PRESETS
from demine.storage.days import Day, Try
from demine.storage.filing import Standing
from demine.ui.app.window import MainWindow
from demine.ui.daily import captions
from demine.ui.daily.page import DailyPage
from demine.ui.panels.page_mode import PageMode
from demine.ui.play.result import Scored
from demine.ui.play.tips import ALL_TIPS
from demine.ui.session.worker import Worker
from demine.ui.settings.preferences import Preferences, Settings

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GAP = 24
TODAY = date(2027, 1, 22)
_WON, _LOST = Day(0, Try.WON, on_time=True, ms=83_210), Day(0, Try.LOST, on_time=True)
DAYS = {TODAY.replace(day=day): _WON for day in (4, 5, 6, 7, 11, 12, 13, 18, 19, 20, 21, 22)} | {
    TODAY.replace(day=8): _LOST,
    TODAY.replace(day=14): _LOST._replace(won_later=True),
    TODAY.replace(day=16): Day(0, Try.PLAYING),
}
STEPS = 10  # of the pointer, from one move to the next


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

    def frontier(self) -> list[tuple[Square, int]]:
        """Return the bare squares beside open ones, with their true values."""
        seen, layout = self.game.position.cells, self.game.layout
        assert layout
        return [
            (layout.grid.square(index), layout.values[index])
            for index, cell in enumerate(seen)
            if cell == cells.COVERED
            and any(cells.is_open(seen[near]) for near in layout.grid.around(index))
        ]

    def advance(self, moves: int) -> "Scene":
        for _ in range(moves):
            for square, value in self.frontier()[:1]:
                self.do(Intent.FLAG if value else Intent.REVEAL, square, value)
        return self

    def next(self, mined: bool) -> tuple[Square, int]:
        return max(
            (found for found in self.frontier() if bool(found[1]) == mined), key=lambda f: f[1]
        )

    def wait_for_the_solver(self) -> None:
        QApplication.processEvents()
        while any(worker.busy for worker in self.window.findChildren(Worker)):
            QApplication.processEvents()

    def picture(self) -> QImage:
        self.window.header.retranslate()  # The clock's timer has not run, so show the time.
        self.wait_for_the_solver()
        image = self.window.grab().toImage()
        self.window.close()
        return image


def classic(theme: str, lose: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 22), 11, theme).advance(19)
    if lose:
        scene.do(Intent.CYCLE, scene.next(mined=False)[0])
        scene.do(Intent.REVEAL, scene.next(mined=True)[0])
    return scene.picture()


def advised(theme: str, odds: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 22), 11, theme).advance(12)
    scene.window.commands["odds" if odds else "hint"].trigger()
    if not odds:
        scene.wait_for_the_solver()
        scene.window.assistant.hints.proof.to_end()
    return scene.picture()


def replayed(theme: str, review: bool = False) -> QImage:
    scene = Scene(Rules(12, 12, 22), 11, theme).advance(40)
    scene.do(Intent.REVEAL, scene.next(mined=True)[0])
    viewer = scene.window.replay
    viewer.review(scene.game)
    if not review:
        viewer.player.seek(scene.game.ms // 2)
        viewer.player.play()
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
    best = {PRESETS["easy"]: 11_230, FIRST_RULES: 17_140, PRESETS["medium"]: 64_520}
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


if __name__ == "__main__":
    os.environ.setdefault("QT_SCALE_FACTOR", "1.5")
    app = QApplication(["pictures", "-platform", "offscreen"])
    FOLDER.mkdir(exist_ok=True)
    save(
        "choosing", choosing("light"), Scene(FIRST_RULES, 5, "light", "").picture(), record("dark")
    )
    save("daily", calendar("light"), calendar("dark"))
    save("advice", advised("light"), advised("dark", odds=True))
    save("review", replayed("light"), replayed("dark", review=True))
    save("themes", classic("contrast", lose=True), classic("classic", lose=True))
    save("demine", advised("light"), classic("dark", lose=True), blackjack("light"))
    save("classic", won("light"), classic("dark", lose=True))
    save("lives", lives("light"), lives("dark", peek=True))
    save("blackjack", blackjack("dark"), blackjack("light", lose=True))
