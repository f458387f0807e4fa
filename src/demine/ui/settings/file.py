"""The preferences on disk."""

from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

from demine.engine import Rules
from demine.engine.rules import MAX_LIVES
from demine.engine.versions import Versions
from demine.formats.text import storable
from demine.languages import LANGUAGES
from demine.storage.errors import StorageError, set_aside
from demine.ui.settings.ini import IniFile
from demine.ui.settings.preferences import SQUARE_SIZES, Preferences
from demine.ui.style.themes import SYSTEM, THEMES

VERSIONS = Versions(steps={})
_DEFAULTS = Preferences()
# Any other preference may have any value of its default's type.
_ALLOWED: dict[str, Callable[[Any], bool]] = {
    "lives": lambda lives: 0 <= lives <= MAX_LIVES,
    "square_size": lambda size: SQUARE_SIZES[0] <= size <= SQUARE_SIZES[-1],
    "wins_folder": lambda folder: "\0" not in folder,
    "theme": lambda theme: theme == SYSTEM or theme in THEMES,
    "language": lambda language: language == SYSTEM or language in LANGUAGES,
} | {
    name: lambda keys: all(map(_is_list_of_texts, keys.values()))
    for name in Preferences._fields
    if name.endswith("_keys")
}


class PreferenceFile:
    """Writes only what this window changed, so that two windows do not undo each other."""

    def __init__(self, path: Path, report: Callable[[StorageError], None]) -> None:
        self._file = IniFile(path, VERSIONS)
        self._report = report
        self._stored = _DEFAULTS

    def peek(self) -> Preferences:
        """Return the preferences that can be read. Report no error, and repair nothing."""
        with suppress(StorageError):
            return self._read()[0]
        return _DEFAULTS

    def load(self) -> Preferences:
        try:
            self._stored, _ = self._read()
            if not self._file.intact:
                self._write({})
        except StorageError as error:
            self._report(error)
        return self._stored

    def save(self, chosen: Preferences) -> None:
        """Write what has changed. After a StorageError, the next call tries those changes again."""
        pairs = zip(Preferences._fields, chosen, self._stored, strict=True)
        if changed := {name: _to_json(value) for name, value, old in pairs if value != old}:
            self._write(changed)
            self._stored = chosen

    def _write(self, changed: dict[str, Any]) -> None:
        _, good = self._read()  # The file may have been edited or upgraded since it was loaded.
        if not self._file.intact:
            self._report(set_aside(self._file.path))
            changed = good | changed
        self._file.write(changed)

    def _read(self) -> tuple[Preferences, dict[str, Any]]:
        """Return the preferences, and also the valid values in their stored form."""
        values, good = {}, {}
        for name, stored in self._file.read().items():
            if name in Preferences._fields:
                try:
                    values[name], good[name] = _from_json(name, stored), stored
                except (ValueError, TypeError):
                    self._file.intact = False
        return Preferences(**values), good


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _to_json(value: object) -> object:
    if isinstance(value, Rules):
        return [value.width, value.height, value.mines, value.blackjack]
    return value


def _from_json(name: str, value: Any) -> Any:
    default = getattr(_DEFAULTS, name)
    if isinstance(default, StrEnum):
        return type(default)(value)
    if isinstance(default, Rules):
        width, height, mines, blackjack = value
        return Rules(width, height, mines, blackjack=blackjack)
    if isinstance(default, tuple) and _is_list_of_texts(value):
        return tuple(map(storable, value))
    if type(value) is not type(default) or not _ALLOWED.get(name, lambda _: True)(value):
        raise ValueError(name)
    return storable(value) if isinstance(value, str) else value
