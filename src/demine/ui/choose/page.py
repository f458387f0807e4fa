"""The page with the boards and the rules."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from demine.engine import Hits, Rules
from demine.engine.rules import FIRST_RULES, MAX_LIVES, PRESETS, preset_of
from demine.engine.stored_rules import table_of
from demine.ui.choose.options import Segments, Stepper, Tile
from demine.ui.panels.picture import Picture
from demine.ui.panels.plan import MARGIN, page_size
from demine.ui.play import blackjack
from demine.ui.settings.preferences import Preferences
from demine.ui.style import fonts
from demine.ui.style.appearance import Appearance
from demine.ui.style.on_demand import StyleOnDemand
from demine.ui.style.widgets import ButtonKind, Role, TextButton
from demine.ui.text import words
from demine.ui.text.words import number, translate

CUSTOM = "custom"
WIDEST = 36  # lines

BestTimes = Mapping[Rules, int | None]  # of each leaderboard that was played; None if never won


class ChoosePage(QWidget):
    """It changes only its own `draft` of the preferences, until the player presses Play."""

    played = Signal(bool)  # whether by a key
    custom_wanted = Signal()
    said = Signal(str)  # for a screen reader

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.draft = Preferences()
        self._best: BestTimes | None = None
        self._boards = {False: FIRST_RULES, True: PRESETS["half-deck"]}  # by Blackjack or not
        self._showing = False  # Then a toggled option is no choice of the player's.
        self.heading = _label()
        self.back = TextButton(self)
        self.kind, self.guessing, self.hits = Segments(2), Segments(2), Segments(len(Hits))
        self.tiles = {name: Tile() for name in (*PRESETS, CUSTOM)}
        self.lives = Stepper()
        self.play = TextButton(self, ButtonKind.MAIN)
        self._picture = Picture(appearance)
        self._picture.set_subject(blackjack.example())
        self._introduction, self._rule_note, self._lives_note = (
            _label(wrap=True) for _ in range(3)
        )
        self._rule_heading, self._lives_heading = _label(), _label()
        self._lay_out()
        self._connect()

    def show_preferences(self, now: Preferences) -> None:
        self.draft = now
        self._boards[now.board.blackjack] = now.board
        self.refresh()

    def show_best_times(self, best: BestTimes) -> None:
        self._best = best
        self.refresh()

    def chosen_tile(self) -> Tile:
        return next(tile for tile in self.tiles.values() if tile.isChecked())

    def refresh(self) -> None:
        """Show the draft, in the current language."""
        draft, cards = self.draft, self.draft.board.blackjack
        self._word()
        self._showing = True
        self.kind.options[cards].setChecked(True)
        self.guessing.options[draft.no_guess].setChecked(True)
        self.hits.options[list(Hits).index(draft.hits)].setChecked(True)
        self.tiles[preset_of(draft.board) or CUSTOM].setChecked(True)
        self._showing = False
        self.lives.show_value(draft.lives)
        for widget in (self._picture, self._introduction, self.hits):
            widget.setVisible(cards)
        for other in (self.guessing, self._lives_heading, self.lives, self._lives_note):
            other.setVisible(not cards)
        self._show_tiles()

    def sizeHint(self) -> QSize:
        """Return the size at which nothing is cramped. In a smaller one, the options scroll."""
        line, tile = fonts.line(self), max(t.sizeHint().width() for t in self.tiles.values())
        tiles = 3 * (tile + line) + 2 * MARGIN  # A line each is for the gaps and the scroll bar.
        return page_size(line).expandedTo(QSize(tiles, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play(by_key=True)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(MARGIN, (self.width() - WIDEST * fonts.line(self)) // 2)
        above = max(0, self.height() - self.sizeHint().height()) // 3
        self._outer.setContentsMargins(side, MARGIN // 2 + above, side, MARGIN + 2 * above)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._set_fonts()

    def _lay_out(self) -> None:
        self._content = QWidget()
        self._grid = QGridLayout()
        column, intro, lives = QVBoxLayout(self._content), QHBoxLayout(), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(7)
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
        column.addSpacing(2)
        for widget in (self._rule_heading, self.guessing, self.hits, self._rule_note):
            column.addWidget(widget)
        lives.addWidget(self._lives_heading)
        lives.addWidget(self.lives)
        lives.addStretch()
        column.addLayout(lives)
        column.addWidget(self._lives_note)
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        StyleOnDemand(scroll.verticalScrollBar())
        scroll.setWidget(self._content)
        self._outer, top = QVBoxLayout(self), QHBoxLayout()
        self._outer.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        top.addWidget(self.heading, 1)
        top.addWidget(self.back)
        self._outer.addLayout(top)
        self._outer.addWidget(scroll, 1)
        self._outer.addWidget(self.play, 0, Qt.AlignmentFlag.AlignTrailing)
        stops = [
            *self.kind.options,
            *self.tiles.values(),
            *self.guessing.options,
            *self.hits.options,
        ]
        for first, second in pairwise(
            [*stops, self.lives.fewer, self.lives.more, self.play, self.back]
        ):
            self.setTabOrder(first, second)
        self._introduction.setForegroundRole(Role.WindowText)
        self._set_fonts()

    def _set_fonts(self) -> None:
        self.heading.setFont(fonts.scaled(1.4, QFont.Weight.DemiBold, self))
        for heading in (self._rule_heading, self._lives_heading):
            heading.setFont(fonts.scaled(1, QFont.Weight.DemiBold, self))
        self.play.setMinimumWidth(7 * fonts.line(self))

    def _connect(self) -> None:
        group = QButtonGroup(self)
        for name, tile in self.tiles.items():
            group.addButton(tile)
            tile.toggled.connect(partial(self._on_tile_toggled, name))
            tile.double_clicked.connect(self._play)
        self.tiles[CUSTOM].clicked.connect(self._on_custom_clicked)
        self.kind.chosen.connect(lambda cards: self._change(board=self._boards[bool(cards)]))
        self.guessing.chosen.connect(lambda at: self._change(no_guess=bool(at)))
        self.hits.chosen.connect(lambda at: self._change(hits=list(Hits)[at]))
        self.lives.stepped.connect(self._step_lives)
        self.play.clicked.connect(lambda: self._play(by_key=self.play.hasFocus()))

    def _word(self) -> None:
        draft, cards = self.draft, self.draft.board.blackjack
        self.heading.setText(translate("Strip", "Choose a game"))
        self.setAccessibleName(self.heading.text())
        self.back.setText(translate("Choose", "Back to your game"))
        self.play.setText(translate("Custom", "Play"))
        self._introduction.setText(blackjack.introduction())
        #: The ordinary game, as against Blackjack.
        kinds = [translate("Choose", "Mines"), translate("Custom", "Blackjack")]
        self.kind.set_texts(translate("Records", "Game"), kinds)
        self.kind.options[1].setAccessibleDescription(blackjack.introduction())
        #: A heading over the choice between "Classic" and "No Guessing".
        guessing, hits = translate("Choose", "Guessing"), translate("Choose", "If you hit a card")
        self._rule_heading.setText(hits if cards else guessing)
        self.guessing.set_texts(
            guessing, [translate("Custom", "Classic"), translate("Choose", "No Guessing")]
        )
        self.hits.set_texts(hits, [words.hits_name(policy) for policy in Hits])
        notes = [
            translate("Choose", "The mines lie at random, so you may sometimes have to guess."),
            translate("Choose", "Every board can be solved by logic alone, from your first click."),
            *map(words.hits_meaning, Hits),
        ]
        for option, note in zip((*self.guessing.options, *self.hits.options), notes, strict=True):
            option.setAccessibleDescription(note)
        self._rule_note.setText(words.hits_meaning(draft.hits) if cards else notes[draft.no_guess])
        self._lives_heading.setText(translate("Choose", "Spare lives"))
        self.lives.fewer.setAccessibleName(translate("Choose", "Fewer spare lives"))
        self.lives.more.setAccessibleName(translate("Choose", "More spare lives"))
        self._lives_note.setText(
            translate("Choose", "You can hit %Ln mine(s) and still play on.", "", draft.lives)
            if draft.lives
            else translate("Choose", "The first mine that you hit ends the game.")
        )

    def _show_tiles(self) -> None:
        board = self.draft.board
        for name, rules in PRESETS.items():
            self.tiles[name].setVisible(rules.blackjack == board.blackjack)
            self.tiles[name].set_lines(words.board_name(rules), *self._facts(rules))
        facts = [translate("Choose", "Any size")] if preset_of(board) else self._facts(board)
        self.tiles[CUSTOM].set_lines(translate("Choose", "Custom…"), *facts)
        self._grid.addWidget(self.tiles[CUSTOM], *((3, 0) if board.blackjack else (1, 2)))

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


def _label(wrap: bool = False) -> QLabel:
    label = QLabel(wordWrap=wrap)
    label.setTextFormat(Qt.TextFormat.PlainText)
    if wrap:
        label.setForegroundRole(Role.PlaceholderText)
    return label
