"""Games, replays and boards in files of the player's choosing, or on the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QEvent, QFileInfo, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

from demine.engine import Game, Position
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.rules import preset_of
from demine.formats import positions
from demine.formats.errors import FormatError
from demine.formats.files import READABLE, Opened, can_hold, write_game
from demine.formats.native import SUFFIX
from demine.ui.panels.commentary import Commentary
from demine.ui.panels.task import Task
from demine.ui.session.controller import GameController
from demine.ui.session.modes import Modes
from demine.ui.settings.preferences import Settings
from demine.ui.text.errors import cause, short_name
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

KINDS = {
    SUFFIX: QT_TRANSLATE_NOOP("Files", "demine games"),
    ".evf": QT_TRANSLATE_NOOP("Files", "EVF replays"),
    ".mbf": QT_TRANSLATE_NOOP("Files", "MBF boards"),
    #: A type of file. A board is the grid of squares with its mines.
    ".txt": QT_TRANSLATE_NOOP("Files", "Boards as text"),
}


def suggested_name(game: Game) -> str:
    """Name a file by its board, time and date, in signs that every file system allows."""
    rules, date = game.rules, game.record.date
    board = preset_of(rules) or f"{rules.width}x{rules.height}x{rules.mines}"
    when = QDateTime.currentDateTime() if date is None else QDateTime.fromSecsSinceEpoch(date)
    return f"{board}_{game.time_taken / 1000:.3f}s_{when.date().toString(Qt.DateFormat.ISODate)}"


def local_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class _Reading(Task):
    def doing(self) -> str:
        #: A file is being loaded.
        return translate("Files", "Reading…")


class GameFiles(QObject):
    """Whatever goes wrong, the game in progress stays as it is."""

    replay_opened = Signal(object)  # a Game
    position_opened = Signal(object)  # a Position
    import_wanted = Signal(object)  # a list of paths

    def __init__(
        self,
        window: QWidget,
        controller: GameController,
        modes: Modes,
        commentary: Commentary,
        settings: Settings,
    ) -> None:
        """`window` is the parent of the dialogs, and what files are dropped on."""
        super().__init__(window)
        self._window, self._controller, self._modes = window, controller, modes
        self._commentary, self._notify, self._settings = commentary, commentary.notify, settings
        self.reading = _Reading(modes, commentary)
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def ask_to_open(self) -> None:
        from demine.ui.saving.file_dialog import ask_to_open

        #: The title of the dialog that opens a file.
        title = translate("Files", "Open a Game")
        kind = translate("Files", "Games, replays and boards")
        ask_to_open(
            self._window, self._settings, title, kind, (*READABLE, positions.SUFFIX), self.open
        )

    def ask_to_save(self) -> None:
        from demine.ui.style.dialog import confirm

        if is_at_stake(self._modes.current.game()):
            confirm(
                self._window,
                translate("Files", "Save Anyway"),
                translate("Files", "Saving this game as a file makes it unranked."),
                translate(
                    "Files",
                    "The file shows where the mines are. You do not need it to carry on later: "
                    "demine saves your game automatically.",
                ),
                self._ask_where_to_save,
            )
        else:
            self._ask_where_to_save()

    def open(self, path: Path) -> None:
        title = translate("Files", "Cannot open {name}").format(name=short_name(path))
        self._read(partial(positions.load_any, path), title)

    def open_or_import(self, paths: list[Path]) -> None:
        """Open one file that was handed over. Several, or a folder, are for the history."""
        if len(paths) == 1 and not QFileInfo(paths[0]).isDir():
            self.open(paths[0])
        else:
            self.import_wanted.emit(paths)

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData() or QMimeData()
        self._open_data(data, translate("Files", "Cannot open what was pasted"))

    def save_as(self, path: Path) -> None:
        # Qt adds no suffix to a name such as "best 41.2". It is added here, unless that would
        # replace a file about which the dialog has not asked.
        if path.suffix.lower() not in READABLE and not Path(f"{path}{SUFFIX}").exists():
            path = Path(f"{path}{SUFFIX}")
        game = self._modes.current.game()
        try:
            write_game(game, path)
        except (FormatError, OSError) as error:
            title = translate("Files", "Cannot save {name}").format(name=short_name(path))
            self._notify(title, cause(error))
        else:
            if is_at_stake(game):
                self._controller.unrank(game.record.id, Aid.PEEK)
            self._notify(translate("Files", "Game saved"), short_name(path))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # The events of a drag are its subclasses.
            return False
        if event.mimeData().hasText():  # Files and links count as text too.
            # Never a move, after which a file manager may delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                title = translate("Files", "Cannot open what was dropped")
                self._open_data(event.mimeData(), title)
        return True

    def _open_data(self, data: QMimeData, title_if_bad: str) -> None:
        """Open a file, a board code, a file's text, or a link that holds a board."""
        if paths := local_files(data):
            self.open_or_import(paths)
            return
        from demine.engine.sharing import SharingError, is_board_code, read_board

        # The text that comes with a link may be only its title.
        text, bad_code = "\n".join(url.toString() for url in data.urls()) or data.text(), ""
        try:
            if is_board_code(text):
                self._controller.start(read_board(text, self._controller.game.rules))
                return
        except SharingError as error:
            from demine.ui.play.seed_dialog import cause_of

            bad_code = cause_of(error)  # It may yet be a file's text that only looks like a code.
        self._read(partial(positions.parse_any_text, text), title_if_bad, bad_code)

    def _ask_where_to_save(self) -> None:
        from demine.ui.saving.file_dialog import ask_to_save

        game = self._modes.current.game()
        kinds = {
            end: translate("Files", kind) for end, kind in KINDS.items() if can_hold(game, end)
        }
        title, name = translate("Files", "Save the Game As"), suggested_name(game)
        ask_to_save(self._window, self._settings, title, kinds, name, self.save_as)

    def _read(
        self, read: Callable[[], Opened | Position], title_if_bad: str, known_cause: str = ""
    ) -> None:
        def job(_: object) -> Opened | Position | str:
            try:
                return read()
            except (FormatError, OSError) as error:
                return known_cause or cause(error)

        def done(found: Opened | Position | str) -> None:
            if isinstance(found, str):
                self._notify(title_if_bad, found)
            elif isinstance(found, Position):
                self.position_opened.emit(found)
            elif found.is_for_watching:
                self.replay_opened.emit(found.game)
            else:
                found.game.adopt()
                self._controller.start(found.game)

        self._commentary.dismiss_notice()
        self.reading.worker.start(job, done)
