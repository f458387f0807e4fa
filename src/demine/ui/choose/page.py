"""The page with the boards and the rules."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout

from demine.engine import Rules
from demine.engine.rules import FIRST_RULES, MAX_LIVES, PRESETS, preset_of
from demine.engine.stored_rules import table_of
from demine.ui.choose.card import Card
from demine.ui.choose.options import Segments, Stepper, Tile
from demine.ui.panels.page import Page, Text, heading
from demine.ui.panels.picture import Picture
from demine.ui.panels.plan import MARGIN
from demine.ui.play import blackjack
from demine.ui.settings.choices import choices
from demine.ui.settings.preferences import Preferences
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.text import words
from demine.ui.text.words import number, translate

CUSTOM = "custom"
HEIGHT = 44  # lines, with two for each sentence under a choice

BestTimes = Mapping[Rules, int | None]  # of each leaderboard that was played; None if never won


class ChoosePage(Page):
    """It changes only its own `draft` of the preferences, until the player presses Play."""

    played = Signal(bool)  # whether by a key
    custom_wanted = Signal()
    tabbed = Signal()  # The player is going through it by keys.
    said = Signal(str)  # for a screen reader

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.draft = Preferences()
        self._best: BestTimes | None = None
        self._boards = {False: FIRST_RULES, True: PRESETS["half-deck"]}  # by Blackjack or not
        self._showing = False  # Then a toggled option is no choice of the player's.
        self.daily = Card(self, lambda theme: theme.banner)
        self.learn = Card(self, lambda theme: theme.good)
        self.kind = Segments(2)
        self.tiles = {name: Tile() for name in (*PRESETS, CUSTOM)}
        self.rules = {name: Segments(len(choice.options)) for name, choice in choices().items()}
        self.lives = Stepper()
        self._picture = Picture(appearance)
        self._picture.set_subject(blackjack.example())
        self._introduction, self._lives_note = Text(), Text(quiet=True)
        self._titles = {name: heading() for name in self.rules}
        self._notes = {name: Text(quiet=True) for name in self.rules}
        self._lives_heading = heading()
        self._lay_out()
        self._connect()

    def show_preferences(self, now: Preferences) -> None:
        self.draft = now
        self._boards[now.board.blackjack] = now.board
        self.refresh()

    def show_best_times(self, best: BestTimes) -> None:
        self._best = best
        self.refresh()

    def first_stop(self) -> Tile:
        return next(tile for tile in self.tiles.values() if tile.isChecked())

    def refresh(self) -> None:
        """Show the draft, in the current language."""
        draft, cards = self.draft, self.draft.board.blackjack
        self._word()
        self._showing = True
        self.kind.options[cards].setChecked(True)
        self.tiles[preset_of(draft.board) or CUSTOM].setChecked(True)
        self._show_rules()
        self._showing = False
        self.lives.show_value(draft.lives)
        for widget in (self._picture, self._introduction):
            widget.setVisible(cards)
        for other in (self._lives_heading, self.lives, self._lives_note):
            other.setVisible(not cards)
        self._show_tiles()

    def sizeHint(self) -> QSize:
        line, tile = fonts.line(self), max(t.sizeHint().width() for t in self.tiles.values())
        tiles = 3 * (tile + line) + 2 * MARGIN  # A line each is for the gaps and the scroll bar.
        return super().sizeHint().expandedTo(QSize(tiles, HEIGHT * line))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play(by_key=True)
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.tabbed.emit()
        super().keyReleaseEvent(event)

    def _lay_out(self) -> None:
        self._grid = QGridLayout()
        column, cards, intro, lives = self.column, QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        cards.setSpacing(6)
        cards.addWidget(self.daily, 1)
        cards.addWidget(self.learn, 1)
        column.addLayout(cards)
        column.addWidget(self.kind)
        intro.addWidget(self._picture, 0, Qt.AlignmentFlag.AlignTop)
        intro.addWidget(self._introduction, 1)
        column.addLayout(intro)
        self._grid.setSpacing(6)
        column.addLayout(self._grid)
        for blackjack_row in (False, True):
            names = [name for name, rules in PRESETS.items() if rules.blackjack == blackjack_row]
            for at, name in enumerate(names):
                self._grid.addWidget(self.tiles[name], *divmod(at + 6 * blackjack_row, 3))
        self._grid.addWidget(self.tiles[CUSTOM], 1, 2)
        for name, segments in self.rules.items():
            group = QVBoxLayout()
            group.setSpacing(2)
            self._titles[name].setContentsMargins(1, 5, 1, 0)
            for widget in (self._titles[name], segments, self._notes[name]):
                group.addWidget(widget)
            column.addLayout(group)
        lives.addWidget(self._lives_heading)
        lives.addWidget(self.lives)
        lives.addSpacing(4)
        lives.addWidget(self._lives_note, 1)
        column.addLayout(lives)
        column.addStretch()
        options = [option for segments in self.rules.values() for option in segments.options]
        stops = [self.daily, self.learn, *self.kind.options, *self.tiles.values(), *options]
        for first, second in pairwise(
            [*stops, self.lives.fewer, self.lives.more, self.main, self.back]
        ):
            self.setTabOrder(first, second)

    def _connect(self) -> None:
        group = QButtonGroup(self)
        for name, tile in self.tiles.items():
            group.addButton(tile)
            tile.toggled.connect(partial(self._on_tile_toggled, name))
            tile.double_clicked.connect(self._play)
        self.tiles[CUSTOM].clicked.connect(self._on_custom_clicked)
        self.kind.chosen.connect(lambda cards: self._change(board=self._boards[bool(cards)]))
        for name, segments in self.rules.items():
            segments.chosen.connect(partial(self._on_option_chosen, name))
        self.lives.stepped.connect(self._step_lives)
        self.main.clicked.connect(lambda: self._play(by_key=self.main.hasFocus()))

    def _word(self) -> None:
        draft = self.draft
        self.set_title(translate("Strip", "Choose a game"))
        self.daily.refresh()
        self.learn.refresh()
        self.main.setText(translate("Custom", "Play"))
        self._introduction.say(blackjack.introduction())
        #: The ordinary game, as against Blackjack.
        kinds = [translate("Choose", "Mines"), translate("Custom", "Blackjack")]
        self.kind.set_texts(translate("Records", "Game"), kinds)
        self.kind.options[1].setAccessibleDescription(blackjack.introduction())
        self._lives_heading.say(translate("Choose", "Spare lives"))
        self.lives.fewer.setAccessibleName(translate("Choose", "Fewer spare lives"))
        self.lives.more.setAccessibleName(translate("Choose", "More spare lives"))
        self._lives_note.say(
            translate("Choose", "You can hit %Ln mine(s) and still play on.", "", draft.lives)
            if draft.lives
            else translate("Choose", "The first mine that you hit ends the game.")
        )
        for button in (self.lives.fewer, self.lives.more):
            button.setAccessibleDescription(self._lives_note.text())

    def _show_rules(self) -> None:
        for name, choice in choices().items():
            segments, note, chosen = self.rules[name], self._notes[name], choice.chosen(self.draft)
            segments.set_texts(choice.title, [o.short_name or o.name for o in choice.options])
            for button, option in zip(segments.options, choice.options, strict=True):
                button.setAccessibleName(option.name)
                button.setAccessibleDescription(option.meaning)
            segments.options[chosen].setChecked(True)
            note.say(choice.options[chosen].meaning)
            self._titles[name].say(choice.title)
            for widget in (self._titles[name], segments, note):
                widget.setVisible(choice.applies(self.draft))

    def _show_tiles(self) -> None:
        board = self.draft.board
        for name, rules in PRESETS.items():
            self.tiles[name].setVisible(rules.blackjack == board.blackjack)
            self.tiles[name].set_lines(words.board_name(rules), *self._facts(rules))
        facts = [translate("Choose", "Any size")] if preset_of(board) else self._facts(board)
        self.tiles[CUSTOM].set_lines(translate("Choose", "Custom…"), *facts)
        self.tiles[CUSTOM].set_flat(board.blackjack)  # The three decks fill their row.
        self._grid.addWidget(
            self.tiles[CUSTOM], *((3, 0, 1, 3) if board.blackjack else (1, 2, 1, 1))
        )

    def _facts(self, board: Rules) -> list[str]:
        if board.blackjack:
            mines = translate("Header", "%Ln card(s)", "", board.mines)
        else:
            mines = translate("Header", "%Ln mine(s)", "", board.mines)
        table, best = table_of(self.draft._replace(board=board).rules), ""
        if self._best is not None and table not in self._best:
            #: On a small tile, in place of the best time.
            best = translate("Choose", "Not played")
        elif self._best and (ms := self._best[table]) is not None:
            time = words.seconds(ms, 2) if ms < 100_000 else words.clock(ms)
            #: On a small tile: the best time on this board.
            best = translate("Choose", "Best {time}").format(time=time)
        elif self._best:
            #: On a small tile, in place of the best time.
            best = translate("Choose", "Not won yet")
        return [words.left_to_right(f"{number(board.width)} × {number(board.height)}"), mines, best]

    def _change(self, **values: Any) -> None:
        if not self._showing:
            self.draft = self.draft._replace(**values)
            self._boards[self.draft.board.blackjack] = self.draft.board
            custom = self.tiles[CUSTOM].isChecked() and "board" not in values
            self.refresh()
            if custom:  # It stays chosen, though it has no board of its own yet.
                self.tiles[CUSTOM].setChecked(True)

    def _on_option_chosen(self, name: str, at: int) -> None:
        self._change(**choices()[name].options[at].preferences)

    def _on_tile_toggled(self, name: str, on: bool) -> None:
        if on and name != CUSTOM:
            self._change(board=PRESETS[name])

    def _on_custom_clicked(self) -> None:
        if self.tiles[CUSTOM].underMouse():  # The arrow keys click it too, in passing.
            self.custom_wanted.emit()

    def _step_lives(self, way: int) -> None:
        self._change(lives=min(max(self.draft.lives + way, 0), MAX_LIVES))
        self.said.emit(self._lives_note.text())

    def _play(self, by_key: bool = False) -> None:
        if self.tiles[CUSTOM].isChecked() and preset_of(self.draft.board):
            self.custom_wanted.emit()
        else:
            self.played.emit(by_key)
