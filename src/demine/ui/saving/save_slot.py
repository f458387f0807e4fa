"""Quick Save and Quick Load, which keep one game without asking for a file name."""

from collections.abc import Callable
from pathlib import Path

from demine.formats.errors import FormatError
from demine.storage.errors import StorageCause, StorageError
from demine.storage.places import Places
from demine.ui.session.controller import GameController
from demine.ui.text.errors import cause, explain, short_name
from demine.ui.text.words import translate


class SaveSlot:
    """Whatever goes wrong, the game in progress stays as it is."""

    def __init__(
        self, controller: GameController, places: Places | None, notify: Callable[[str, str], None]
    ) -> None:
        self._controller, self._places, self._notify = controller, places, notify

    def save(self) -> None:
        from demine.storage import slot

        if self._controller.game.status.over:
            detail = translate("Files", "This game is over. Your earlier save is unchanged.")
            self._notify(translate("Files", "Not saved"), detail)
            return
        try:
            news = slot.save(self._controller.timed_game(), self._slot())
        except StorageError as error:
            self._notify(*explain(error))
        except (FormatError, OSError) as error:
            self._notify(translate("Files", "Not saved"), cause(error))
        else:
            self._notify(*(explain(news) if news else (translate("Files", "Game saved"), "")))

    def load(self) -> None:
        from demine.storage import slot

        try:
            game = slot.load(self._slot())
        except StorageError as error:
            self._notify(*explain(error))
        except OSError as error:
            title = translate("Files", "Cannot open {name}").format(name=short_name(self._slot()))
            self._notify(title, cause(error))
        else:
            if game:
                game.adopt()
                self._controller.start(game)
            else:
                self._notify(
                    translate("Files", "There is nothing to load yet"),
                    translate(
                        "Files", "Use Quick Save during a game, and Quick Load brings it back."
                    ),
                )

    def _slot(self) -> Path:
        if not self._places:
            raise StorageError(StorageCause.NO_HOME)
        return self._places.slot
