"""Seed…: passing a board on, and playing one that was passed on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QPushButton, QWidget

from demine.engine import Game, Rules
from demine.engine.dealing import MAX_SEED
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.sharing import SharingCause, SharingError, board_code, read_board, seed_text
from demine.formats.errors import FormatError
from demine.formats.files import is_game_id, parse_text
from demine.storage.filing import is_worth_keeping
from demine.ui.style.dialog import Dialog, Note, Standard, add_heading, plain
from demine.ui.text import words
from demine.ui.text.errors import cause
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

LONGEST_TEXT = 500_000  # The largest board's code has 65,000 letters, and mail may add more.
_CAUSES = {
    SharingCause.UNKNOWN: QT_TRANSLATE_NOOP(
        "Seed", "Enter a seed, such as 7 or 7@3,3, or paste a whole board code."
    ),
    SharingCause.SEED_RANGE: QT_TRANSLATE_NOOP(
        "Seed", "A seed is a whole number from 0 to {most}."
    ),
    SharingCause.OFF_BOARD: QT_TRANSLATE_NOOP(
        "Seed", "This seed starts on a square outside the board. Choose a larger board first."
    ),
    SharingCause.CUT_SHORT: QT_TRANSLATE_NOOP(
        "Seed", "The end of this board code is missing. Copy all of it, and paste it again."
    ),
    SharingCause.DAMAGED: QT_TRANSLATE_NOOP(
        "Seed", "Part of this board code has been changed. Copy it again from where you found it."
    ),
    SharingCause.NEWER: QT_TRANSLATE_NOOP(
        "Seed", "This board code needs a newer version of demine."
    ),
}


def cause_of(error: SharingError) -> str:
    return translate("Seed", _CAUSES[error.cause]).format(most=MAX_SEED)


class SeedDialog(Dialog):
    chosen = Signal(object)  # a Game
    # A ranked game's seed is about to be shown: the game's id, and the Aid that unranks it.
    giving_away = Signal(str, object)

    def __init__(self, parent: QWidget, game: Game, previous: Game | None, rules: Rules) -> None:
        #: The number from which a board is dealt, as in "random seed".
        title = translate("Seed", "Seed")
        super().__init__(parent, title, Standard.Ok | Standard.Cancel, lines=(40, 0))
        self.buttons.button(Standard.Ok).setText(translate("Seed", "Play"))
        self._rules = rules
        purpose = translate(
            "Seed", "Send someone the seed or the board code, and they can play the same board."
        )
        self.column.addWidget(plain(purpose, wrap=True))
        self._add_game(translate("Seed", "This game"), game, is_at_stake(game))
        if previous:
            can_come_back = is_at_stake(previous) and is_worth_keeping(previous)
            self._add_game(translate("Seed", "Previous game"), previous, can_come_back)

        title = translate("Seed", "Play a seed or a board code")
        add_heading(self.column, title)
        self.entry = QLineEdit(maxLength=LONGEST_TEXT)
        self.entry.setAccessibleName(title)
        self.entry.textChanged.connect(self._on_text)
        self.column.addWidget(self.entry)
        note = translate(
            "Seed", "A board code includes its size and rules. A seed will be played as “{rules}”."
        )
        self.column.addWidget(
            plain(note.format(rules=words.rules_name(rules)), quiet=True, wrap=True)
        )
        self.error = Note()
        self.footer.addWidget(self.error, 1)
        self._on_text("")
        self.entry.setFocus()

    def accept(self) -> None:
        try:
            if is_game_id(text := self.entry.text()):
                game = parse_text(text).game
                game.adopt()
            else:
                game = read_board(text, self._rules)
        except (SharingError, FormatError) as error:
            self.error.say(cause_of(error) if isinstance(error, SharingError) else cause(error))
            self.entry.setFocus()
        else:
            super().accept()
            self.chosen.emit(game)

    def _on_text(self, text: str) -> None:
        self.error.clear()
        self.buttons.button(Standard.Ok).setEnabled(bool(text.strip()))

    def _add_game(self, title: str, game: Game, secret: bool) -> None:
        add_heading(self.column, words.joined(title, words.rules_name(game.rules)))
        form = self.add_form()
        seed = _Copyable(form, title, translate("Seed", "Seed"))
        code = _Copyable(form, title, translate("Seed", "Board code"))

        def fill() -> None:
            seed.show_text(seed_text(game), translate("Seed", "This board has no seed"))
            code.show_text(board_code(game), translate("Seed", "Open a square first"))

        if not secret:
            fill()
            return
        for line in (seed, code):
            line.show_text(None, translate("Seed", "Hidden while the game is ranked"))
        cost = plain(
            translate("Seed", "They give away the mines, so showing them makes the game unranked."),
            wrap=True,
        )
        show = QPushButton(translate("Seed", "Show"), autoDefault=False)
        show.setAccessibleDescription(words.joined(title, cost.text()))
        self.column.addLayout(_beside(cost, show))

        def give_away() -> None:
            self.giving_away.emit(game.record.id, Aid.PEEK)
            fill()
            cost.setText(words.why_unranked(game))
            seed.field.setFocus()
            show.setEnabled(False)

        show.clicked.connect(give_away)


class _Copyable:
    """A row of a form, with a text that cannot be changed and a button that copies it."""

    def __init__(self, form: QFormLayout, title: str, name: str) -> None:
        self.field = QLineEdit(maxLength=LONGEST_TEXT, readOnly=True)
        self.field.setAccessibleName(words.joined(title, name))
        self._copy = QPushButton(translate("Seed", "Copy"), autoDefault=False)
        self._copy.setAccessibleDescription(self.field.accessibleName())
        self._copy.clicked.connect(self.field.selectAll)
        self._copy.clicked.connect(self.field.copy)
        form.addRow(plain(name), _beside(self.field, self._copy))

    def show_text(self, text: str | None, why_none: str) -> None:
        self.field.setPlaceholderText(why_none)
        self.field.setText(text or "")
        self.field.setCursorPosition(0)
        self._copy.setEnabled(bool(text))


def _beside(wide: QWidget, button: QPushButton) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(8)
    row.addWidget(wide, 1)
    row.addWidget(button)
    return row
