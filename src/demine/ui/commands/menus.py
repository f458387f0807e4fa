"""The menu bar."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial, reduce

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from demine.engine.rules import PRESETS
from demine.languages import LANGUAGES
from demine.ui.commands.actions import Actions, switch_for
from demine.ui.settings.choices import Choice, choices
from demine.ui.settings.preferences import Preferences, Settings
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.themes import SYSTEM, THEMES
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

LIVES = (0, 1, 2, 3, 5, 10)  # Custom… has the rest.
_TITLES = {
    "game": QT_TRANSLATE_NOOP("Menu", "&Game"),
    "assist": QT_TRANSLATE_NOOP("Menu", "&Assist"),
    #: The menu with the lessons and the puzzles. It must be short.
    "learn": QT_TRANSLATE_NOOP("Menu", "&Learn"),
    #: The menu with the best times, the statistics, the history and the replays.
    "scores": QT_TRANSLATE_NOOP("Menu", "&Scores"),
    "view": QT_TRANSLATE_NOOP("Menu", "&View"),
    "help": QT_TRANSLATE_NOOP("Menu", "&Help"),
}


class Menus(QObject):
    """Arranges the actions, and keeps the ticks in step with the settings."""

    rules_changed = Signal()  # an option of the next game

    def __init__(self, bar: QMenuBar, actions: Actions, settings: Settings) -> None:
        super().__init__(bar)
        self._bar, self._actions, self._settings = bar, actions, settings
        self._menus = {name: bar.addMenu(translate("Menu", _TITLES[name])) for name in _TITLES}
        for menu in self._menus.values():
            StyleOnDemand(menu)
        self._choices = QObject(self)
        self._ticks: list[tuple[QAction, Callable[[], bool]]] = []
        self._applying: list[tuple[list[QAction], Callable[[Preferences], bool]]] = []
        settings.changed.connect(self._tick)
        actions.on(
            {
                "compact": switch_for(settings, "compact"),
                "clock": switch_for(settings, "show_clock"),
            }
        )
        # The items are made a moment later, while the window manager is showing the window.
        QTimer.singleShot(0, self, self.retranslate)

    def retranslate(self) -> None:
        """Build the menus, anew if they exist."""
        for name, menu in self._menus.items():
            for submenu in menu.findChildren(QMenu):
                submenu.deleteLater()
            menu.clear()
            menu.setTitle(translate("Menu", _TITLES[name]))
        self._choices.deleteLater()
        self._choices = QObject(self)
        self._ticks, self._applying = [], []
        self._fill_game(self._menus["game"])
        self._add(
            self._menus["assist"],
            "undo redo - hint odds peek autoplay - flag-mode clue-sums tracker",
        )
        self._add(self._menus["learn"], "learn practice mistakes - first-game")
        self._add(
            self._menus["scores"],
            "leaderboard statistics history - watch review next-game previous-game - import",
        )
        self._fill_view(self._menus["view"])
        self._add(self._menus["help"], "help - about")
        self._tick()

    def width(self) -> int:
        """Return what the bar needs to show every menu."""
        bar = self._bar
        if bar.isNativeMenuBar():
            return 0
        # From right to left, Qt's size hint is as wide as the bar happens to be.
        titles = reduce(QRect.united, map(bar.actionGeometry, bar.actions()))
        return titles.width() + 14  # with the bar's margins

    def _fill_game(self, menu: QMenu) -> None:
        self._add(menu, "new choose daily restart back pause -")
        #: A submenu of the boards' sizes.
        boards = menu.addMenu(translate("Menu", "&Board"))
        for cards in (False, True):
            self._add(
                boards, " ".join(n for n, rules in PRESETS.items() if rules.blackjack == cards)
            )
            boards.addSeparator()
        self._add(boards, "custom")
        #: A submenu with the choices of rules, such as No Guessing and the spare lives.
        self._fill_rules(menu.addMenu(translate("Menu", "Ru&les")))
        self._add(menu, "seed -")
        #: A submenu with Open, Save As, Paste Board, Quick Save and Quick Load.
        files = menu.addMenu(translate("Menu", "Open and &Save"))
        self._add(files, "open save-as paste - save load")
        self._add(menu, "preferences quit")

    def _fill_rules(self, menu: QMenu) -> None:
        """Only the choices that apply to the next game are shown."""
        for choice in choices().values():
            group = QActionGroup(self._choices)
            for at, option in enumerate(choice.options):
                action = self._choice(menu, group, option.name)
                action.setObjectName(option.key)
                action.setToolTip(option.meaning)
                action.triggered.connect(partial(self._choose_rule, option.preferences))
                self._ticks.append((action, partial(self._is_option_chosen, choice, at)))
            self._applying.append((group.actions(), choice.applies))
            menu.addSeparator()
        none = translate("Menu", "No spare lives")
        lives = [(n, words.lives_name(n) if n else none) for n in LIVES]
        self._applying.append(
            (self._options(menu, "lives", lives), lambda now: not now.board.blackjack)
        )
        menu.setToolTipsVisible(True)

    def _fill_view(self, menu: QMenu) -> None:
        self._add(
            menu, "zoom-in zoom-out zoom-reset zoom-fit - compact side-panel clock full-screen -"
        )
        system = (SYSTEM, translate("Menu", "Follow the System"))
        themes = [(name, translate("Theme", theme.name)) for name, theme in THEMES.items()]
        self._options(menu.addMenu(translate("Menu", "&Theme")), "theme", [system, *themes])
        languages = menu.addMenu(translate("Menu", "&Language"))
        self._options(languages, "language", [system, *LANGUAGES.items()])

    def _add(self, menu: QMenu, names: str) -> None:
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            else:
                menu.addAction(self._actions[name])

    def _options(
        self, menu: QMenu, preference: str, options: Iterable[tuple[object, str]]
    ) -> list[QAction]:
        group = QActionGroup(self._choices)
        for value, text in options:
            action = self._choice(menu, group, text)
            action.setObjectName(f"{preference}-{value}")
            action.triggered.connect(partial(self._choose, preference, value))
            self._ticks.append((action, partial(self._is_chosen, preference, value)))
        return group.actions()

    def _choice(self, menu: QMenu, group: QActionGroup, text: str) -> QAction:
        action = QAction(group)  # Given a text here, PySide would first load all of QIcon.
        action.setText(text)
        action.setCheckable(True)
        action.setMenuRole(QAction.MenuRole.NoRole)
        menu.addAction(action)
        return action

    def _choose_rule(self, preferences: Mapping[str, object], _checked: bool = False) -> None:
        self._settings.change(**preferences)
        self.rules_changed.emit()

    def _choose(self, preference: str, value: object, _checked: bool = False) -> None:
        self._settings.change(**{preference: value})
        if preference == "lives":
            self.rules_changed.emit()

    def _is_option_chosen(self, choice: Choice, at: int) -> bool:
        return choice.chosen(self._settings.now) == at

    def _is_chosen(self, preference: str, value: object) -> bool:
        return bool(getattr(self._settings.now, preference) == value)

    def _tick(self) -> None:
        for action, is_chosen in self._ticks:
            action.setChecked(is_chosen())
        for actions, applies in self._applying:
            for action in actions:
                action.setVisible(applies(self._settings.now))
