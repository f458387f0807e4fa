"""A menu that a button opens, to choose one of a few things."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from demine.ui.style.on_demand import StyleOnDemand


def offer(
    button: QWidget, texts: Iterable[str], current: int, choose: Callable[[int], object]
) -> None:
    """Open with the current one over the button. `choose` is told a place among the texts."""
    menu = QMenu(button)
    StyleOnDemand(menu)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    group = QActionGroup(menu)
    for at, text in enumerate(texts):
        action = group.addAction(menu.addAction(text.replace("&", "&&")))
        action.setCheckable(True)
        action.setChecked(at == current)
    group.triggered.connect(lambda action: choose(group.actions().index(action)))
    menu.popup(button.mapToGlobal(button.rect().topLeft()), group.checkedAction())
