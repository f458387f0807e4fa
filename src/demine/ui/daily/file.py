"""The results of the days on disk. They are apart from the history, which may be off or cleared."""

from datetime import date
from pathlib import Path

from demine.engine.versions import Versions
from demine.storage.days import Day, day_from_data, day_to_data
from demine.storage.errors import StorageCause, StorageError, set_aside
from demine.ui.saving.status import SaveStatus
from demine.ui.settings.ini import IniFile

VERSIONS = Versions(steps={})


class DaysFile:
    """Has a key for each day, and writes only those that this window changed."""

    def __init__(self, path: Path | None, status: SaveStatus) -> None:
        self.days: dict[date, Day] = {}
        self._file = IniFile(path, VERSIONS) if path else None
        self._status = status
        self._unsaved: dict[date, Day] = {}

    def load(self) -> None:
        """Take in what other windows have written."""
        with self._status.caught():
            self._read()

    def put(self, when: date, day: Day) -> None:
        if self.days.get(when) != day:
            self.days[when] = self._unsaved[when] = day
            self._status.attempt(self, self._save)

    def _save(self) -> None:
        file = self._read()
        if not file.intact:
            self._status.report(set_aside(file.path))
            self._unsaved = self.days.copy()
        file.write({when.isoformat(): day_to_data(day) for when, day in self._unsaved.items()})
        self._unsaved.clear()

    def _read(self) -> IniFile:
        if self._file is None:
            raise StorageError(StorageCause.NO_HOME)
        for key, data in self._file.read().items():
            try:
                when, day = date.fromisoformat(key), day_from_data(data)
            except ValueError:
                self._file.intact = False
                continue
            if (ours := self._unsaved.get(when)) and day.first_try.over:
                # Another window got its result in first, while this one could not write.
                day = self._unsaved[when] = day._replace(won_later=day.won_later or ours.won)
            self.days[when] = self._unsaved.get(when, day)
        return self._file
