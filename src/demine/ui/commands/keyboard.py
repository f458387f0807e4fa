"""Finding the key that a player means, under a layout that is not the US one."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# Where the letters and digits of a US keyboard lie: by key code on X11 and Wayland, and on a Mac.
_SCAN_CODES = {
    first + at: letter
    for first, row in ((10, "1234567890"), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for at, letter in enumerate(row)
}
_MAC_CODES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_Modifier = Qt.KeyboardModifier


def latin_key(event: QKeyEvent) -> int:
    """Return the event's key, or the one that a US keyboard has in its place.

    So a Cyrillic letter gives the Latin letter on the same key, and a key of the French top row
    gives its digit without Shift.
    """
    key = event.key()
    if Qt.Key.Key_Escape <= key < Qt.Key.Key_unknown:
        return key
    if sys.platform == "win32":  # Windows gives Latin virtual key codes under every layout.
        there = chr(event.nativeVirtualKey())
    elif sys.platform == "darwin":
        there = _MAC_CODES.get(event.nativeVirtualKey(), "")
    else:
        there = _SCAN_CODES.get(event.nativeScanCode(), "")
    letter = "A" <= there <= "Z" and key >= 0x80
    digit = "0" <= there <= "9" and not event.modifiers() & _Modifier.ShiftModifier
    return ord(there) if letter or digit else key


def meant(event: QKeyEvent) -> QKeySequence:
    """Return a key press in the form in which a command's shortcut is stored."""
    key = latin_key(event)
    modifiers = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.GroupSwitchModifier)
    if Qt.Key.Key_Space < key < Qt.Key.Key_A:  # It may take Shift to type a digit or a sign.
        modifiers &= ~_Modifier.ShiftModifier
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(key)))


def is_command(event: QKeyEvent) -> bool:
    """Say whether a key is one such as Ctrl+Q or F1, which cannot be meant as "any key"."""
    held = event.modifiers() & (_Modifier.ControlModifier | _Modifier.AltModifier)
    return bool(held) or Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F12
