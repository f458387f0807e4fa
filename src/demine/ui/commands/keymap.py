"""Which keys each command has: its own, or those that the player chose."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from demine.ui.commands.table import IN_PLAY, IN_REPLAY, MOVES, Command, Key
from demine.ui.settings.preferences import Preferences
from demine.ui.text.words import left_to_right

# Each has keys of its own, which the preference `<name>_keys` can change.
KEYMAPS = ("classic", "blackjack", "replay")


def keymap(now: Preferences, which: str) -> dict[str, list[QKeySequence]]:
    """Return the keys of each command in one of the KEYMAPS.

    No key comes twice, since Qt would then fire neither. The player's choices come first, so a
    key that a later release gives to a new command does not take one of them away.
    """
    chosen, blackjack = getattr(now, f"{which}_keys"), which == "blackjack"
    commands = IN_REPLAY if which == "replay" else IN_PLAY
    keys: dict[str, list[QKeySequence]] = {
        name: [] for name, command in commands.items() if _applies(command, blackjack)
    }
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


def keys_in_force(
    now: Preferences, blackjack: bool, watching: bool
) -> dict[str, list[QKeySequence]]:
    """Return the keys of these rules, and over them those of a replay while one is shown."""
    keys = keymap(now, "blackjack" if blackjack else "classic")
    if not watching:
        return keys
    first = keymap(now, "replay")
    taken = [key for own in first.values() for key in own]
    taken.append(QKeySequence("R"))  # It would be tried for "rewind", and abandon the game.
    rest = {name: own for name, own in keys.items() if name not in MOVES}
    return first | {name: [key for key in own if key not in taken] for name, own in rest.items()}


def key_names(keys: list[QKeySequence]) -> str:
    names = [key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys]
    # Some languages have one word for Return and Enter.
    return left_to_right(", ".join(dict.fromkeys(names)))


def is_free_to_bind(key: QKeySequence) -> bool:
    """Say no to the keys that move the focus and open the menus."""
    pressed = key[0]  # type: ignore[index]
    opens_a_menu = pressed.keyboardModifiers() == Qt.KeyboardModifier.AltModifier
    return not opens_a_menu and pressed.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)


def _applies(command: Command, blackjack: bool) -> bool:
    others = command.classic if blackjack else command.blackjack
    return bool(command.keys) or not others


def _sequences(key: Key) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
