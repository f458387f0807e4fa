"""Opening a window on what was stored, and storing what happens in it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from demine.engine import Game
from demine.formats.errors import FormatError
from demine.storage.errors import StorageError
from demine.storage.places import Places, find_places
from demine.ui.app.error_handler import ErrorHandler
from demine.ui.app.window import MainWindow
from demine.ui.play.result import Place
from demine.ui.saving.autosaver import Autosaver
from demine.ui.saving.game_files import GameFiles
from demine.ui.saving.geometry import Geometry
from demine.ui.saving.past_games import PastGames
from demine.ui.saving.recorder import Recorder, free_games
from demine.ui.saving.save_slot import SaveSlot
from demine.ui.settings.file import PreferenceFile
from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.text.errors import ErrorReporter, cause, explain
from demine.ui.text.words import translate


def stored_preferences() -> Preferences:
    """Return the preferences, storing nothing and saying nothing."""
    try:
        return PreferenceFile(find_places().preferences, ErrorReporter()).peek()
    except StorageError:
        return Preferences()


class Persistence(QObject):
    """Makes the window, and puts together all that stores. The window knows nothing of it."""

    def __init__(self, game: Game | None, **for_one_run: Any) -> None:
        """Open on this game; or else on the newest autosave that is free, or on a new game.

        `for_one_run` are preferences that replace the stored ones, and are not stored.
        """
        super().__init__()
        self._errors = errors = ErrorReporter()
        places: Places | None = None
        with errors.caught():
            places = find_places()
        self._preferences = PreferenceFile(places.preferences, errors) if places else None
        load = self._preferences.load if self._preferences else Preferences
        settings = Settings(load(**for_one_run))
        file = None
        if game is None:
            file, game = next(free_games(places, errors), (None, None))

        self.window = window = MainWindow(settings, game, resumed=file is not None)
        self.setParent(window)
        controller = window.controller
        self.autosaver = Autosaver(controller, places.autosaves if places else None, errors)
        self.autosaver.file = file
        self.recorder = Recorder(controller, self.autosaver, settings, places, errors)
        self.past_games = PastGames(controller, self.autosaver, self.recorder, places, errors)
        self.files = GameFiles(window)
        self._slot = SaveSlot(controller, places, window.commentary.notify)
        self._geometry = Geometry(window, controller, window.sizing, settings)
        self.error_handler = ErrorHandler(window, self.autosaver)
        errors.speak_through(window.commentary.warn)
        self._connect()

    def _connect(self) -> None:
        window = self.window
        window.settings.changed.connect(self._save_preferences)
        window.greeted.connect(self._catch_up)
        window.closed.connect(self._on_closed, Qt.ConnectionType.SingleShotConnection)
        self.recorder.placed.connect(self._announce)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.commitDataRequest.connect(self._save_all)  # The player is logging out.
        window.commands.on(
            {
                "save": self._slot.save,
                "load": self._slot.load,
                "save-as": self.files.ask_to_save,
                "open": self.files.ask_to_open,
                "paste": self.files.paste,
                "back": self._go_back,
                **{
                    page: partial(self._show_records, page)
                    for page in ("leaderboard", "statistics", "history")
                },
            }
        )

    def _catch_up(self) -> None:
        """Do the storing that would have delayed the first frame."""
        self._save_preferences()
        if not self.autosaver.file:
            self.autosaver.save()
        self.recorder.file_result()
        self.recorder.sweep()

    def _save_preferences(self) -> None:
        if self._preferences:
            self._preferences.save(self.window.settings.now)

    def _save_all(self) -> None:
        self._geometry.remember()
        self._save_preferences()
        self.autosaver.save()

    def _on_closed(self) -> None:
        self._geometry.remember()
        self._save_preferences()
        self.recorder.file_result()
        self.autosaver.let_go(keep=True)

    def _announce(self, place: int) -> None:
        record = self.window.controller.game.record
        rename = partial(self.recorder.rename, record.id)
        show = partial(self._show_records, "leaderboard")
        self.window.commentary.announce(Place(place, rename, show))

    def _go_back(self) -> None:
        notify = self.window.commentary.notify
        try:
            if not self.past_games.take_up_last():
                notify(translate("Files", "There is no unfinished game"))
        except StorageError as error:
            notify(*explain(error))
        except FormatError as error:
            notify(translate("Seed", "Previous game"), cause(error))

    def _show_records(self, page: str) -> None:
        from demine.ui.scores.dialog import ScoresDialog

        window = self.window
        self.recorder.file_result()
        self.recorder.sweep()
        game, settings = window.controller.game, window.settings
        dialog = ScoresDialog(window, self.recorder, self.past_games, game, settings, page)
        dialog.replay_chosen.connect(self._watch)
        window.dialogs.open(dialog)

    def _watch(self, game: Game) -> None:
        self.window.viewer.watch(game)
