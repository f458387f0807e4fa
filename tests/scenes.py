"""A tour of everything that a player can see, for tests of the translations and for the eye.

python3 packaging/run.py gallery de gallery.png
"""

import json
import os
import sys
import tempfile
from contextlib import chdir, contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from unittest.mock import patch

from boards import blackjack, classic, mines, safe_squares
from player import MIDDLE, RIGHT, Player, activate
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QPushButton
from scenes_analysis import analysis_scenes
from scenes_archive import importing
from scenes_fair import fair_rules
from scenes_figures import figures_beside_the_board
from scenes_grades import grades
from scenes_learn import learn_scenes
from scenes_proofview import hints
from scenes_review import review_scenes
from scenes_scores import scores

from demine.engine import Game, Hits, Rules
from demine.engine.gestures import Intent, Request
from demine.engine.ranking import unranks
from demine.engine.record import Aid
from demine.engine.rules import FIRST_RULES, PRESETS
from demine.formats.errors import FormatCause, FormatError
from demine.solver.explaining.hints import Hint, HintKind
from demine.solver.review.verdicts import Judgement, Verdict
from demine.storage.days import Day, Try
from demine.storage.errors import StorageCause, StorageError
from demine.storage.filing import Standing
from demine.storage.history.repair.rebuild import Repair
from demine.ui.app.persistence import Persistence
from demine.ui.assist.verdicts import headline
from demine.ui.play.result import Scored
from demine.ui.play.tips import ALL_TIPS, RANK, Device
from demine.ui.text.errors import explain, explain_repair
from demine.ui.text.words import translate

VERDICTS = [
    *(Verdict(kind, 0.25, 0.125, (0, 0)) for kind in Judgement),
    Verdict(Judgement.PROVED),
    Verdict(Judgement.FORCED, 0.5, 0.5),
    Verdict(Judgement.FORCED, 0.25, exact=False),
    Verdict(Judgement.FALSE_FLAG, 1),
    Verdict(Judgement.FALSE_FLAG, 1, reason=Hint((0, 0), 0, HintKind.COUNT)),
]


def tour(player):
    """Bring up each state in turn, and yield its name and the widget that shows it."""
    player.window.settings.change(animations=False, player="Ada", tips_done=ALL_TIPS)
    for scenes in (
        _choosing,
        _daily,
        _classic,
        _tips,
        _rank_warning,
        _menus,
        _blackjack,
        _solver,
        figures_beside_the_board,
        hints,
        fair_rules,
        grades,
        learn_scenes,
        _replay,
        review_scenes,
        analysis_scenes,
        _notices,
        _dialogs,
        _records,
        scores,
        importing,
    ):
        for name, widget in scenes(player):
            player.settle()
            yield name, widget
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _begin(player, game):
    player.controller.start(game)
    QApplication.processEvents()
    player.click((3, 3))
    player.think(123_456)


def _classic(player):
    window = player.window
    _begin(player, Game(Rules(8, 8, 20, lives=1), seed=1))
    yield "tip", window
    player.click(mines(player.game)[0])
    yield "lives", window
    player.controller.pause()
    yield "paused", window
    player.controller.resume()
    player.click(mines(player.game)[1])
    yield "quiet lost", window
    for verdict in VERDICTS:
        window.play.explain_loss(partial(headline, verdict))
        yield ("lost" if verdict.best == 0.5 else "quiet loss"), window
    player.controller.undo()
    player.choose("lives-5")
    yield "next game", window
    player.clear_the_board()
    yield "won", window
    _begin(player, Game(PRESETS["beginner"], seed=1))
    player.clear_the_board()
    yield "record", window
    window.play._ask_name()
    yield "name", window
    window.play._stop_asking_name()
    yield from _standings(player)
    window.settings.change(result_figures=True)
    yield "result with figures", window
    window.settings.change(result_figures=False)


def _standings(player):
    ms = player.game.ms
    for place, other in [(1, ms + 1300), (2, ms), (2, 9), (3, 9), (10, 9), (None, 9)]:
        player.window.play.announce(Scored(Standing(place, other), print))
        yield ("new record" if place == 1 else "quiet standing"), player.window


def _choosing(player):
    player.choose("choose")
    page = player.window.choose.page
    page.show_best_times({PRESETS["easy"]: 11_230, PRESETS["medium"]: 164_000, FIRST_RULES: None})
    yield "choose", player.window
    page.lives.more.click()
    for name in ("opening", "guessing", "logic", "card-guessing", "hits"):
        page.kind.options[name in ("card-guessing", "hits")].click()
        for option in page.rules[name].options:
            option.click()
            yield "quiet option", player.window
        yield f"choose {name}", player.window
    player.keys("Esc")


def _daily(player):
    """Fill a month with days of every kind, and then lose the last one's board."""
    today, file = date(2027, 9, 29), player.persistence.daily.file  # long names, and a small board
    with patch("demine.ui.daily.tries.today", lambda: today):
        kinds = [
            Day(0, first, "", on_time, 123_456, 50, later)
            for first in Try
            for on_time, later in ((True, False), (False, True))
        ]
        for back, day in enumerate([Day(0, Try.WON, on_time=True, ms=61_230)] * 3 + kinds, 1):
            file.put(today - timedelta(back), day)
        player.choose("choose")
        yield "cards", player.window
        player.choose("daily")
        yield "calendar", player.window
        for back in range(len(file.days), -1, -1):
            player.persistence.calendar.page.month.chosen.emit(today - timedelta(back))
            yield "quiet day", player.window
        player.click_on(player.persistence.calendar.page.main)
        player.click(player.game.start)
        yield "today's board", player.window
        player.clear_the_board()
        yield "today's board won", player.window
        player.take_step(translate("Daily", "Copy result"))
        yield "quiet copied", player.window
        player.choose("choose")
        yield "quiet cards", player.window
        player.keys("Esc")


def _tips(player):
    window, done = player.window, player.window.settings.now.tips_done
    _begin(player, Game(PRESETS["beginner"], seed=3))
    window.commands["flag-mode"].setChecked(True)
    yield "quiet flag mode", window
    window.commands["flag-mode"].setChecked(False)
    player.choose("odds")
    yield "odds", window
    for rules in (PRESETS["beginner"], PRESETS["half-deck"]):
        window.settings.change(tips_done="")
        player.controller.start(game := Game(rules, seed=3))
        yield ("introduction" if rules.blackjack else "first tip"), window
        for begun in (False, True):
            if begun:
                player.click((3, 3))
                player.controller.request(Request(Intent.FLAG, mines(game)[0], 1))
            for device, name in product(Device, ALL_TIPS.split()):
                window.tips.use_device(device)
                window.settings.change(tips_done=" ".join(set(ALL_TIPS.split()) - {name}))
                if window.tips.text():
                    yield "quiet tip", window
    window.tips.use_device(Device.MOUSE)
    window.settings.change(tips_done=done, compact=True)
    _begin(player, Game(PRESETS["beginner"], seed=3))
    yield "compact", window
    window.settings.change(compact=False)
    yield from _speed_play(player)


def _rank_warning(player):
    window = player.window
    window.settings.change(tips_done=ALL_TIPS.replace(RANK, ""))
    _begin(player, Game(PRESETS["beginner"], seed=3))
    for streak, command in product((False, True), ("hint", "odds", "undo", "autoplay", "peek")):
        with patch.object(window.rank_warning, "streak_at_stake", return_value=streak):
            player.choose(command)
        yield ("rank warning" if command == "hint" else "quiet rank warning"), window
        player.take_step(translate("Solver", "Cancel"))
    window.settings.change(tips_done=ALL_TIPS)


def _speed_play(player):
    settings = player.window.settings
    before = settings.now
    settings.change(theme="classic", dim_finished=True)
    _begin(player, Game(Rules(9, 9, 10, auto_flag=True), seed=3))
    for square in safe_squares(player.game)[:40]:
        if player.game.position.clue(*square):
            player.click(square)
    yield "automatic flags", player.window
    player.keys("V")
    yield "tap on peek", player.window
    settings.change(theme=before.theme, dim_finished=before.dim_finished)


def _menus(player):
    bar = player.window.menuBar()
    for at, menu in enumerate(
        m for m in bar.findChildren(QMenu) if m.menuAction() in bar.actions()
    ):
        menu.popup(QPoint(0, 0))
        yield f"menu {at}", menu
        menu.close()
    activate(player.window)


def _blackjack(player):
    _begin(player, Game(PRESETS["half-deck"], seed=4))
    player.click(mines(player.game)[0], MIDDLE)
    player.move(mines(player.game)[1])
    player.keys("1")
    yield "blackjack", player.window
    player.move((2, 2))
    player.choose("tracker")
    yield "sums", player.window
    player.choose("tracker")
    player.window.controls.input.flag(mines(player.game)[2])
    yield "picker", QApplication.activePopupWidget()
    QApplication.activePopupWidget().close()
    for square in safe_squares(player.game):
        player.click(square)
    yield from _standings(player)
    player.controller.start(blackjack("TTT.", hits=Hits.ANY))
    for x in range(3):
        player.click((x, 0))
    yield "bust", player.window
    player.controller.start(blackjack("T..5"))
    player.click((1, 0))
    player.click((0, 0))
    yield "hit", player.window


def _solver(player):
    """Show each kind of thing that the solver's tasks say, without waiting for the solver."""
    window = player.window
    player.controller.start(blackjack("9..5....", "........"))
    player.click((1, 0))
    player.keys("O")
    yield "quiet odds", window
    player.controller.start(Game(Rules(8, 2, 3, no_guess=True)))
    for task in (window.assistant.odds, window.assistant.dealer):
        task.show_progress(True)
        yield "quiet work", window
        task.show_progress(False)
    window.assistant.dealer.on_failed(ValueError())
    yield "no deal", window


def _replay(player):
    window, viewer = player.window, player.window.replay
    _begin(player, Game(PRESETS["beginner"], seed=3))
    player.click(mines(player.game)[0], RIGHT)
    player.click(mines(player.game)[-1])
    player.choose("watch")
    yield "replay", window
    player.settle()
    viewer.go_to_move(2)
    reason = Hint((0, 0), 0, HintKind.OVERLAP, ((3, 3), (7, 7)))
    for verdict in [*VERDICTS, Verdict(Judgement.NEEDLESS, 0.25, reason=reason)]:
        viewer.reviewer.verdicts[2] = verdict
        viewer.go_to_move(2)
        yield ("review" if verdict.reason is reason else "quiet verdict"), window
    viewer.reviewer.verdicts.clear()
    viewer.go_to_move(1)
    yield "quiet unreached", window
    player.choose("close-replay")


def _notices(player):
    player.controller.start(classic(*["*......."] * 2))
    for aid in Aid:
        if unranks(aid):
            player.controller.start(classic(*["*......."] * 2))
            player.controller.use(aid)
            yield f"quiet {aid}", player.window
    (board := classic("*.......")).adopt()
    player.controller.start(board)
    yield "no safe start", player.window
    path = player.history.path.with_name("history.sqlite.damaged-20301224-120000")
    errors = [StorageError(cause, path) for cause in StorageCause]
    for at, error in enumerate(errors + [FormatError(cause, 200_000) for cause in FormatCause]):
        player.window.commentary.notify(*explain(error))
        yield ("damaged" if at == len(errors) - 1 else f"quiet error {at}"), player.window
    for lost in (None, 1234):
        player.window.commentary.notify(*explain_repair(Repair(123_456, lost, path)))
        yield ("repaired" if lost else "quiet repaired"), player.window
    player.window.captions.set_unsaved(True)
    yield "unsaved", player.window
    player.window.captions.set_unsaved(False)
    for command in ("load", "save"):
        player.choose(command)
        yield f"quiet {command}", player.window


def _dialogs(player):
    _begin(player, Game(PRESETS["beginner"], seed=5))
    box = player.open("save-as")
    yield "save anyway", box
    box.close()
    activate(player.window)
    for name in ("custom", "seed", "about", "preferences", "help"):
        dialog = player.open(name)
        if name == "seed":
            dialog.entry.setText("DEMINE1-" + "A" * 40)
            dialog.accept()
        for page in range(dialog.tabs.count() if hasattr(dialog, "tabs") else 1):
            if page:
                dialog.tabs.setCurrentIndex(page)
            yield f"{name} {page}", dialog
        if name == "custom":
            dialog.variant.setCurrentIndex(1)
            yield "custom blackjack", dialog
        dialog.close()
        activate(player.window)
    player.persistence.error_handler.tell(True, Path("demine"), "…")
    yield "unexpected error", player.dialog()
    player.dialog().close()
    activate(player.window)


def _records(player):
    dialog = player.open("leaderboard")
    dialog.filters.choose(PRESETS["expert"])
    for page in range(2):
        dialog.tabs.setCurrentIndex(page)
        yield f"empty records {page}", dialog
    dialog.filters.choose(PRESETS["half-deck"])
    for page in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(page)
        yield f"records {page}", dialog
    dialog.page.findChildren(QPushButton)[4].click()
    yield "delete", dialog.findChild(QMessageBox)
    box = dialog.findChild(QMessageBox)
    next(b for b in box.buttons() if b is not box.defaultButton()).click()
    yield "deleted", dialog
    dialog.close()


def side_by_side(images, width=2000, gap=8):
    places, x, top, bottom = [], 0, 0, 0
    for image in images:
        if x + image.width() > width:
            x, top = 0, bottom + gap
        places.append(QPoint(x, top))
        x, bottom = x + image.width() + gap, max(bottom, top + image.height())
    sheet = QImage(width, bottom, QImage.Format.Format_RGB32)
    sheet.fill(QColor("#808080"))
    with QPainter(sheet) as painter:
        for place, image in zip(places, images, strict=True):
            painter.drawImage(place, image)
    return sheet


@contextmanager
def player_on_screen(width, height, code, font=None):
    """Start Qt with an unseen screen of this size, and seat a player at a new window."""
    with tempfile.TemporaryDirectory() as os.environ["DEMINE_HOME"]:
        screens = Path(os.environ["DEMINE_HOME"], "screens.json")  # The default is 800 wide.
        screens.write_text(
            json.dumps({"screens": [{"name": "unseen", "width": width, "height": height}]})
        )
        with chdir(screens.parent):  # Qt would split the path at the colon of a drive.
            app = QApplication(["scenes", "-platform", f"offscreen:configfile={screens.name}"])
        app.setStyle("Fusion")  # as the game does
        if font:
            app.setFont(font)
        persistence = Persistence(None, language=code)
        player = Player(persistence.window)
        player.use(persistence)
        player.window.show()
        activate(player.window)
        yield player
        player.window.close()


if __name__ == "__main__":
    code, file = sys.argv[1:]
    with player_on_screen(1600, 1000, code) as player:
        shown = [widget.grab().toImage() for name, widget in tour(player) if "quiet" not in name]
    sys.exit(0 if side_by_side(shown).save(file) else f"cannot write {file}")
