"""Opening a window on what was stored, and storing what happens in it."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from demine.engine import Game, Logic, Status
from demine.engine.record import Aid
from demine.storage.errors import StorageCause, StorageError
from demine.storage.filing import Filing, Standing, best_times
from demine.storage.places import Places, find_places, remove_leftovers
from demine.ui.app.error_handler import ErrorHandler
from demine.ui.app.window import MainWindow
from demine.ui.commands.table import PLAY
from demine.ui.learn.parts import Stores
from demine.ui.play.result import Scored
from demine.ui.saving.analyser import Analyser
from demine.ui.saving.autosaver import Autosaver
from demine.ui.saving.autosaves import Autosaves
from demine.ui.saving.game_files import GameFiles
from demine.ui.saving.geometry import Geometry
from demine.ui.saving.history_edits import HistoryEdits
from demine.ui.saving.history_queue import Error, HistoryQueue
from demine.ui.saving.past_games import PastGames
from demine.ui.saving.recorder import Recorder
from demine.ui.saving.save_slot import SaveSlot
from demine.ui.saving.status import SaveStatus
from demine.ui.settings.file import PreferenceFile
from demine.ui.settings.preferences import Preferences, Settings

if TYPE_CHECKING:
    from demine.ui.archive.importer import Importer
    from demine.ui.archive.wins import WinSaver
    from demine.ui.daily.mode import DailyMode
    from demine.ui.daily.tries import Tries
    from demine.ui.scores.entry import Scores


def stored_preferences() -> Preferences:
    """Return the preferences, storing nothing and saying nothing."""
    try:
        return PreferenceFile(find_places().preferences, lambda _: None).peek()
    except StorageError:
        return Preferences()


class Persistence(QObject):
    """Makes the window, and puts together all that stores. The window knows nothing of it."""

    def __init__(self, game: Game | None, **for_one_run: Any) -> None:
        """Open on this game; or else on the newest autosave that is free, or on a new game.

        `for_one_run` are preferences that replace the stored ones, and are not stored.
        """
        super().__init__()
        self.status = status = SaveStatus()
        self._places: Places | None = None
        with status.caught():
            self._places = find_places()
        places = self._places
        self._preferences = places and PreferenceFile(places.preferences, status.report)
        settings = Settings(self._preferences.load() if self._preferences else None, **for_one_run)
        self.autosaves = autosaves = Autosaves(places.autosaves if places else None, status)
        resumed = None if game else autosaves.resume()

        self.window = window = MainWindow(settings, game or resumed, resumed=resumed is not None)
        self.setParent(window)
        status.setParent(self)
        controller, modes, notify = window.controller, window.modes, window.commentary.notify
        self.queue = queue = HistoryQueue(places.history if places else None, status)
        self.analyser = Analyser(places.history if places else None, queue, controller, window)
        self.autosaver = Autosaver(controller, autosaves)
        self.recorder = Recorder(controller, autosaves, queue, settings, status)
        self.past_games = PastGames(controller, autosaves, self.recorder, queue, notify)
        self.edits = HistoryEdits(queue, self.analyser)
        self.files = GameFiles(window, controller, modes, window.commentary, settings)
        self._slot = SaveSlot(controller, places, notify)
        self._geometry = Geometry(window, modes, window.sizing, settings)
        self.error_handler = ErrorHandler(window, self.autosaver.save)
        window.learn.use_stores(Stores(places, queue, status, self.past_games))
        self._connect()
        if game and game.copy_of:
            autosaves.marks.add(game.copy_of, Aid.RETRY)

    @cached_property
    def daily(self) -> "Tries":
        from demine.ui.daily.file import DaysFile
        from demine.ui.daily.tries import Tries

        window, file = self.window, DaysFile(self._places and self._places.days, self.status)
        parts = window.controller, window.modes, window.commentary, window.play
        daily = Tries(*parts, self.past_games, file)
        window.rank_warning.streak_at_stake = daily.is_for_the_streak
        window.closing.connect(daily.worker.shut_down)
        return daily

    @cached_property
    def calendar(self) -> "DailyMode":
        from demine.ui.daily.mode import DailyMode

        calendar = DailyMode(self.window.modes, self.window.commands, self.daily)
        calendar.page.said.connect(self.window.speech.say)
        return calendar

    @cached_property
    def importer(self) -> "Importer":
        from demine.ui.archive.importer import Importer

        importer = Importer(self.queue)
        importer.ended.connect(self._tell_of_import)
        self.window.closing.connect(importer.shut_down)
        return importer

    @cached_property
    def wins(self) -> "WinSaver":
        from demine.ui.archive.wins import WinSaver

        wins = WinSaver(self.window.settings, self.window.commentary)
        self.window.closed.connect(wins.worker.finish)
        return wins

    @cached_property
    def scores(self) -> "Scores":
        from demine.ui.scores.entry import Scores
        from demine.ui.scores.page import Sources

        window = self.window
        history = self.queue, self.analyser, self.edits, self.past_games, self.recorder.rename
        scores = Scores(
            window,
            Sources(*history, window.settings, window.commands),
            window.controller,
            lambda: window.replay,
            window.dialogs.open,
            window.commentary.notify,
        )
        scores.practice_wanted.connect(window.assistant.hints.practice_wanted)
        return scores

    def catch_up(self) -> None:
        """Do the storing that would have delayed the first frame."""
        self._recognise_a_day()
        self.autosaver.save()
        self.queue.try_once(
            lambda history: history.upkeep(), self._on_kept_up, self._report_if_newer
        )
        self.recorder.file_result()
        self.recorder.sweep()
        self.queue.try_once(lambda history: history.back_up(only_if_missing=True))
        if places := self._places:
            self.queue.try_once(lambda _: remove_leftovers(places))
        self.window.learn.catch_up()

    def save_all(self) -> None:
        self.window.strip.finish_typing()
        self._geometry.remember()
        self._save_preferences()
        self.autosaver.save()
        self.recorder.file_result()
        self.status.retry()

    def _connect(self) -> None:
        window, once = self.window, Qt.ConnectionType.SingleShotConnection
        window.settings.changed.connect(self._save_preferences)
        window.greeted.connect(self.catch_up)
        window.closing.connect(self.save_all, once)
        window.closed.connect(self._finish, once)
        self.status.warned.connect(window.commentary.warn)
        self.status.withdrawn.connect(window.commentary.withdraw)
        self.status.unsaved_changed.connect(window.captions.set_unsaved)
        self.recorder.marking.connect(self.edits.unrank)
        self.recorder.compared.connect(self._announce)
        window.choosing.connect(self._find_best_times)
        window.choosing.connect(self._offer_todays_board, once)
        window.controller.started.connect(self._recognise_a_day)
        self.recorder.filing.connect(self._save_if_won)
        self.files.import_wanted.connect(self._import)
        self.files.replay_opened.connect(lambda game: window.replay.open(game))
        self.files.position_opened.connect(lambda position: window.study.open(position))
        window.rivals_wanted.connect(self._find_rivals)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.commitDataRequest.connect(self._on_logging_out)
        window.commands.on({"save": self._slot.save}, PLAY)
        window.commands.on(
            {
                "daily": lambda: self.calendar.open(),
                "load": self._slot.load,
                "save-as": self.files.ask_to_save,
                "open": self.files.ask_to_open,
                "import": self._show_import,
                "paste": self.files.paste,
                "back": self.past_games.go_back,
                **{
                    page: partial(self._show_scores, page)
                    for page in ("leaderboard", "statistics", "history")
                },
            }
        )

    def _save_preferences(self) -> None:
        if file := self._preferences:
            self.status.attempt(file, partial(file.save, self.window.settings.chosen))

    def _on_logging_out(self) -> None:
        self.save_all()
        self.queue.finish()  # The system may end the process as soon as this returns.

    def _finish(self) -> None:
        """With the window out of sight, wait for the history, and back it up."""
        self.files.reading.worker.shut_down()
        self.analyser.stop()
        # A large history takes seconds, and a window that is started meanwhile needs the games.
        if not self.recorder.unfiled.is_under_way(id_ := self.window.controller.game.record.id):
            self.autosaves.release(id_)
        self.queue.finish()
        self.autosaves.release_all()
        self.analyser.finish_exports()
        self.edits.discard_deletions()
        self.queue.try_once(lambda history: history.back_up())
        self.queue.finish(retry=False)
        self.status.stop()

    def _on_kept_up(self, _: object) -> None:
        if self.window.isVisible():
            self.autosaver.take_marks()  # A migration may have left one for this game.

    def _report_if_newer(self, error: Error) -> None:
        """Any other error will come up again, and be told, when there is a game to store."""
        if isinstance(error, StorageError) and error.cause is StorageCause.NEWER:
            self.status.report(error)

    def _announce(self, standing: Standing) -> None:
        rename = partial(self.recorder.rename, self.window.controller.game.record.id)
        self.window.play.announce(Scored(standing, rename))

    def _find_best_times(self) -> None:
        self.recorder.file_result()
        self.queue.try_once(best_times, self.window.choose.page.show_best_times)

    def _find_rivals(self, game: Game) -> None:
        from demine.storage.queries.rivals import rivals_of

        self.recorder.file_result()
        find = partial(rivals_of, game, self.window.settings.now.my_names)
        self.queue.try_once(find, partial(self.window.replay.analysis.add_rivals, game))

    def _offer_todays_board(self) -> None:
        card = self.window.choose.page.daily
        card.follow(self.daily.card)
        card.clicked.connect(self.window.commands["daily"].trigger)

    def _recognise_a_day(self) -> None:
        """Only a graded board can be a day's, so most players never load that part."""
        game = self.window.controller.game
        if game.layout and game.rules.logic is not Logic.ANY:
            self.daily.follow()

    def _show_scores(self, page: str) -> None:
        self.recorder.file_result()
        self.recorder.sweep()
        self.scores.open(page)

    def _save_if_won(self, filing: Filing) -> None:
        if filing.status is Status.WON and self.window.settings.now.save_wins:
            self.wins.save(filing.record)

    def _import(self, paths: list[Path]) -> None:
        self._show_import()
        self.importer.start(paths)

    def _show_import(self) -> None:
        from demine.ui.archive.dialog import ImportDialog

        window = self.window
        self.recorder.file_result()  # Or a file of that game would pass for a new one.
        if not self.importer.is_watched:
            dialog = ImportDialog(window, self.importer, self.queue, window.settings)
            dialog.progress_wanted.connect(window.commands["statistics"].trigger)
            window.dialogs.open(dialog)

    def _tell_of_import(self) -> None:
        if not self.importer.is_watched:
            self.importer.tell(self.window.commentary, self._show_import)
