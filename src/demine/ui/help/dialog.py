"""How to Play."""

from html import escape

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QFont, QTextDocument
from PySide6.QtWidgets import (
    QHeaderView,
    QTabWidget,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from demine.ui.board.delegate import picture_of
from demine.ui.board.model import BoardModel
from demine.ui.commands.actions import Actions
from demine.ui.commands.keymap import KEYMAPS, key_names, keymap
from demine.ui.commands.table import COMMANDS
from demine.ui.help.pages import Section, chapters
from demine.ui.settings.preferences import Settings
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.dialog import Dialog
from demine.ui.text.words import translate

PAGES = ("mines", "lives", "blackjack", "ranking", "keys")  # the chapters in order, then the keys


class HelpDialog(Dialog):
    def __init__(
        self, parent: QWidget, actions: Actions, appearance: Appearance, settings: Settings
    ) -> None:
        super().__init__(parent, translate("Help", "How to Play"), lines=(48, 42), scrolls=False)
        self._actions, self._appearance, self._settings = actions, appearance, settings
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(self.windowTitle())
        self.column.addWidget(self.tabs)
        self._fill()
        appearance.changed.connect(self._fill)
        actions.keys_changed.connect(self._fill)

    def show_page(self, name: str) -> None:
        """Turn to one of `PAGES`."""
        self.tabs.setCurrentIndex(PAGES.index(name))

    def _fill(self) -> None:
        current = self.tabs.currentIndex()
        while page := self.tabs.widget(0):
            self.tabs.removeTab(0)
            page.deleteLater()
        for title, sections in chapters(self._actions.key_name):
            page = self._add_page(title)
            rows = [self._section(page, section, at) for at, section in enumerate(sections)]
            page.setHtml(self._table(rows))
            page.setAccessibleDescription("\n".join(f"{one.title}. {one.text}" for one in sections))
        self.tabs.addTab(self._keys(), translate("Help", "Keys"))
        self.tabs.setCurrentIndex(current)

    def _add_page(self, title: str) -> QTextBrowser:
        page = QTextBrowser()
        page.setAccessibleName(title)
        # With a caret, a screen reader reads the text line by line.
        page.setTextInteractionFlags(
            page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        page.setFont(fonts.scaled(1.08))
        page.document().setDocumentMargin(10)
        self.tabs.addTab(page, title)
        return page

    def _section(self, page: QTextBrowser, section: Section, number: int) -> list[str]:
        text = f"<b>{escape(section.title)}</b><br>{escape(section.text)}"
        if not section.game:
            return [f'<td colspan="2">{text}</td>']
        model = BoardModel(section.game)
        model.set_peeking(section.peeking)
        side = 2 * fonts.line()
        picture = picture_of(model, self._appearance.theme, side, self.devicePixelRatioF())
        name, size = f"picture{number}", picture.deviceIndependentSize()
        page.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        image = f'<img src="{name}" width="{size.width():.0f}" height="{size.height():.0f}">'
        return [f'<td width="{size.width():.0f}">{image}</td>', f'<td valign="middle">{text}</td>']

    def _keys(self) -> QTreeWidget:
        """List the bindings themselves. A screen reader cannot follow a table in rich text."""
        classic, cards, replay = (keymap(self._settings.now, name) for name in KEYMAPS)
        table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setAccessibleName(translate("Help", "Keys"))
        #: The ordinary game, as opposed to Blackjack.
        games = [translate("Help", "Mines"), translate("Help", "Blackjack")]
        table.setHeaderLabels([translate("Keys", "Action"), *games])
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        for name in COMMANDS:
            if name == next(iter(replay)):
                heading = QTreeWidgetItem(table, [translate("Replay", "Replay")])
                heading.setFont(0, fonts.scaled(1, QFont.Weight.Bold))
            keys = [key_names((own | replay).get(name, [])) for own in (classic, cards)]
            if any(keys):
                row = QTreeWidgetItem(table, [self._actions.plain_text(name), *keys])
                row.setSizeHint(0, self.fontMetrics().size(0, row.text(0)) + QSize(24, 8))
                for column, text in enumerate(keys, 1):  # A long list of keys is cut short.
                    row.setToolTip(column, text)
        return table

    def _table(self, rows: list[list[str]]) -> str:
        """Wrap rows of cells. Qt's rich text does not mirror a table by itself."""
        rtl = self.isRightToLeft()
        html = "".join(f"<tr>{''.join(row[::-1] if rtl else row)}</tr>" for row in rows)
        return f'<table width="100%" dir="{"rtl" if rtl else "ltr"}" cellpadding="7">{html}</table>'
