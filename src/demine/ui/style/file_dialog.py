"""Asking for a file."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from demine.ui.style.sheet import use_style_sheet
from demine.ui.text.words import translate


def ask_to_open(
    parent: QWidget, title: str, kind: str, suffixes: Sequence[str], use: Callable[[Path], None]
) -> None:
    dialog = _dialog(parent, title, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", translate("Files", "All files") + " (*)"])
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, kinds: Mapping[str, str], name: str, use: Callable[[Path], None]
) -> None:
    """Ask where to write. `kinds` names each suffix, and the one chosen completes a bare name."""
    dialog = _dialog(parent, title, use)
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(first := next(iter(kinds)))
    dialog.selectFile(name + first)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, first)))
    dialog.open()


def _dialog(parent: QWidget, title: str, use: Callable[[Path], None]) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    use_style_sheet(dialog)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    return dialog
