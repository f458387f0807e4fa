"""Which keys each command has: its own, or those that the player chose."""

from collections.abc import Mapping, Sequence
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from demine.ui.commands.table import IN_PLAY, IN_REPLAY, Command, Key, ModeCommands
from demine.ui.settings.preferences import Preferences
from demine.ui.text.words import left_to_right

# The sets of shortcuts. The preference `<name>_keys` holds the player's changes to each.
KEYMAPS = ("classic", "blackjack", "replay")

Keymap = dict[str, list[QKeySequence]]


def keymap(now: Preferences, which: str) -> Keymap:
    """Return the keys of each command in one of the KEYMAPS."""
    commands = IN_REPLAY if which == "replay" else IN_PLAY
    return _share_out(commands, getattr(now, f"{which}_keys"), which == "blackjack")


def keys_in_force(now: Preferences, blackjack: bool, mode: ModeCommands) -> Keymap:
    """Return the keys of a mode's own commands, plus the keys of play that do not clash."""
    first = _share_out(mode.own, getattr(now, f"{mode.name}_keys", {}), blackjack)
    taken = [*chain(*first.values()), *map(QKeySequence, mode.unbound)]
    rest = keymap(now, "blackjack" if blackjack else "classic")
    return {name: [key for key in own if key not in taken] for name, own in rest.items()} | first


def _share_out(
    commands: Mapping[str, Command], chosen: Mapping[str, Sequence[str]], blackjack: bool
) -> Keymap:
    """Give each key to one command only, since Qt would otherwise fire neither.

    The player's choices come first, so a key that a later release gives to a new command does
    not take one of them away.
    """
    keys: Keymap = {name: [] for name, command in commands.items() if command.applies(blackjack)}
    taken = {""}
    for name in sorted(keys, key=lambda name: name not in chosen):
        command = commands[name]
        own = command.keys + (command.blackjack if blackjack else command.classic)
        for key in chosen.get(name, own):
            for sequence in _sequences(key):
                if (text := sequence.toString()) not in taken:
                    taken.add(text)
                    keys[name].append(sequence)
    return keys


def key_names(keys: list[QKeySequence]) -> str:
    names = [key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys]
    # Some languages have one word for Return and Enter.
    return left_to_right(", ".join(dict.fromkeys(names)))


def is_free_to_bind(key: QKeySequence) -> bool:
    """Return False for Tab and Alt+key, which move the focus and open the menus."""
    pressed = key[0]  # type: ignore[index]
    opens_a_menu = pressed.keyboardModifiers() == Qt.KeyboardModifier.AltModifier
    return not opens_a_menu and pressed.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


def _sequences(key: Key) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
