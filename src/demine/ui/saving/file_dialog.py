"""Asking for a file, in the folder that was last used."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QEvent, QFileInfo, QObject, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from demine.ui.settings.preferences import Settings
from demine.ui.style.sheet import use_style_sheet
from demine.ui.text.words import translate

Use = Callable[[Path], None]
UseAll = Callable[[list[Path]], None]


def ask_to_open(
    parent: QWidget, settings: Settings, title: str, kind: str, suffixes: Sequence[str], use: Use
) -> None:
    dialog = _dialog(parent, settings, title, lambda paths: use(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _show_only(dialog, kind, suffixes)
    dialog.open()


def ask_for_files(
    parent: QWidget, settings: Settings, title: str, kind: str, suffixes: Sequence[str], use: UseAll
) -> None:
    dialog = _dialog(parent, settings, title, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    _show_only(dialog, kind, suffixes)
    dialog.open()


def ask_for_folder(parent: QWidget, settings: Settings, title: str, use: Use) -> None:
    dialog = _dialog(parent, settings, title, lambda paths: use(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def ask_to_save(
    parent: QWidget, settings: Settings, title: str, kinds: Mapping[str, str], name: str, use: Use
) -> None:
    """Ask where to write. `kinds` names each suffix, and the one chosen completes a bare name."""
    dialog = _dialog(parent, settings, title, lambda paths: use(paths[0]))
    suffixes = {f"{kind} (*{suffix})": suffix for suffix, kind in kinds.items()}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(first := next(iter(kinds)))
    dialog.selectFile(name + first)
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes.get(kind, first)))
    dialog.open()


def documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def _show_only(dialog: QFileDialog, kind: str, suffixes: Sequence[str]) -> None:
    # With all the suffixes in view, a large font makes the dialog wider than the screen.
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})", translate("Files", "All files") + " (*)"])


def _dialog(parent: QWidget, settings: Settings, title: str, use: UseAll) -> QFileDialog:
    def chosen(names: list[str]) -> None:
        if names:
            settings.change(folder=QFileInfo(names[0]).absolutePath())
            use(list(map(Path, names)))

    dialog = QFileDialog(parent, title)
    use_style_sheet(dialog)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    folders = (folder for folder in (settings.now.folder, documents()) if QFileInfo(folder).isDir())
    dialog.setDirectory(next(folders, QDir.homePath()))
    dialog.filesSelected.connect(chosen)
    _NoQtSettings(dialog, parent)
    return dialog


class _NoQtSettings(QObject):
    """Keeps a file dialog from writing `QtProject.conf`, as Qt has it do when it is destroyed.

    The folder of QSettings belongs to the whole process, which may be a host program's. So it
    leads nowhere only while the dialog is being destroyed, by itself or with its parent.
    """

    def __init__(self, dialog: QFileDialog, parent: QWidget) -> None:
        super().__init__(dialog)
        usual = QFileInfo(QSettings(QSettings.Scope.UserScope, "QtProject").fileName()).path()
        with_parent = parent.destroyed.connect(lambda: _put_settings_in(os.devnull))

        def restore() -> None:
            QObject.disconnect(with_parent)
            _put_settings_in(usual)

        dialog.destroyed.connect(restore)
        dialog.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DeferredDelete:
            _put_settings_in(os.devnull)
        return False


def _put_settings_in(folder: str) -> None:
    """This has no effect on Windows' registry or on a Mac's preferences."""
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
