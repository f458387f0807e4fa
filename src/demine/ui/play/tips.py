"""One line of advice for the device in use, until the player has done what it says."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from demine.engine import Hits, Status
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.ui.commands.actions import Actions
from demine.ui.session.controller import GameController
from demine.ui.settings.preferences import Settings
from demine.ui.text import words
from demine.ui.text.words import QT_TRANSLATE_NOOP, translate

MOVES_TO_READ = 3  # A tip that asks for nothing is shown for this many moves.


class Device(StrEnum):
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
    TOUCH = "touch"


# Each has room for two lines of about 48 letters. A field in braces is the key of that command.
_TIPS = {
    "open-mouse": QT_TRANSLATE_NOOP(
        "Tip", "Click any square to open it. The first one is always safe."
    ),
    "open-touch": QT_TRANSLATE_NOOP(
        "Tip", "Tap any square to open it. The first one is always safe."
    ),
    "open-keyboard": QT_TRANSLATE_NOOP(
        "Tip", "Move with the arrow keys, and press {reveal} to open a square. The first is safe."
    ),
    "numbers": QT_TRANSLATE_NOOP(
        "Tip", "A number tells you how many mines are in the eight squares around it."
    ),
    "flag-mouse": QT_TRANSLATE_NOOP(
        "Tip", "Right-click a square to flag it as a mine. Open all the others to win."
    ),
    "flag-touch": QT_TRANSLATE_NOOP(
        "Tip", "Hold a square to flag it as a mine. Open all the others to win."
    ),
    "flag-keyboard": QT_TRANSLATE_NOOP(
        "Tip", "Press {flag} to flag a square as a mine. Open all the others to win."
    ),
    "chord-mouse": QT_TRANSLATE_NOOP(
        "Tip", "Once a number has all its flags, click it to open the squares around it."
    ),
    "chord-touch": QT_TRANSLATE_NOOP(
        "Tip", "Once a number has all its flags, tap it to open the squares around it."
    ),
    "chord-keyboard": QT_TRANSLATE_NOOP(
        "Tip",
        "Once a number has all its flags, press {reveal} on it to open the squares around it.",
    ),
    "card-mouse": QT_TRANSLATE_NOOP("Tip", "Right-click a card to flag it with its value."),
    "card-touch": QT_TRANSLATE_NOOP("Tip", "Hold a card to flag it with its value."),
    "card-keyboard": QT_TRANSLATE_NOOP(
        "Tip", "Press {first} to {last} to flag a card with its value."
    ),
    "guess-mouse": QT_TRANSLATE_NOOP("Tip", "Unsure of a square? Middle-click it to guess."),
    "guess-touch": QT_TRANSLATE_NOOP("Tip", "Unsure of a square? Hold it, and choose Guess."),
    "guess-keyboard": QT_TRANSLATE_NOOP("Tip", "Unsure of a square? Press {guess} to guess."),
}
INTRODUCTION = "blackjack"  # It is a message of its own, but it retires as the tips do.
HITS = "hits"  # What a card costs. It is said before each game, and also early in the first.
FAIR = "fair"  # That there are fair rules. It is said in the result of a game lost by bad luck.
RANK = "rank"  # That an aid unranks a game. It is said before the first is given.
ALL_TIPS = " ".join([*_TIPS, INTRODUCTION, HITS, FAIR, RANK])


class Tips(QObject):
    changed = Signal()

    def __init__(self, controller: GameController, actions: Actions, settings: Settings) -> None:
        super().__init__(controller)
        self.device = Device.MOUSE
        self._controller, self._actions, self._settings = controller, actions, settings
        controller.moved.connect(self._on_moved)

    def use_device(self, device: str) -> None:
        if device != self.device:
            self.device = Device(device)
            self.changed.emit()

    def text(self) -> str:
        game, key = self._controller.game, self._actions.key_name
        if self._actions["flag-mode"].isChecked():
            return translate(
                "Tip", "Flag mode is on, so you place flags instead of opening squares."
            )
        if game.status is Status.READY and game.record.start:
            return translate("Tip", "This board starts on the marked square.")
        if game.rules.blackjack and (game.status is Status.READY or self.is_due(HITS)):
            return words.hits_meaning(game.rules.hits)
        name = next(filter(self.is_due, self._fitting()), None)
        if name is None:
            return ""
        keys = {command: key(command) for command in ("reveal", "flag", "guess")}
        return translate("Tip", _TIPS[name]).format(
            **keys, first=key("flag-1"), last=key("flag-10")
        )

    def is_spoken(self) -> bool:
        """Say whether a screen reader should say the tip. It has told of flag mode already."""
        return self.device is Device.KEYBOARD and not self._actions["flag-mode"].isChecked()

    def is_due(self, name: str) -> bool:
        return name not in self._settings.now.tips_done.split()

    def retire(self, *names: str) -> None:
        if new := list(filter(self.is_due, names)):
            self._settings.change(tips_done=" ".join([*self._settings.now.tips_done.split(), *new]))

    def _fitting(self) -> list[str]:
        """Return the tips that are true just now, in the order in which they are given."""
        game, now, device = self._controller.game, self._settings.now, self.device
        mouse = device is Device.MOUSE
        if mouse and now.swap_buttons:  # The tips would name the wrong buttons.
            return [] if game.rules.blackjack or game.status is Status.READY else ["numbers"]
        if game.rules.blackjack:
            return [f"card-{device}", *[f"guess-{device}"] * (game.rules.hits is Hits.GUESSES)]
        if game.status is Status.READY:
            return [f"open-{device}"] * game.starts_safely
        can_chord = game.position.flags > 0 and (now.left_chords or not mouse)
        return ["numbers", f"flag-{device}", *[f"chord-{device}"] * can_chord]

    def _on_moved(self, delta: Delta) -> None:
        game, kind = self._controller.game, delta.move.kind
        if not delta or self._controller.autoplaying or delta.status is Status.LOST:
            return
        played_a_little = game.begun and game.moves_made >= MOVES_TO_READ
        if game.rules.blackjack:
            done = {Kind.FLAG: "card", Kind.GUESS: "guess"}.get(kind)
            understood = [INTRODUCTION, *[HITS] * played_a_little]
        else:
            done = {Kind.REVEAL: "open", Kind.FLAG: "flag", Kind.CHORD: "chord"}.get(kind)
            understood = ["numbers"] * played_a_little
        self.retire(*understood, *[f"{done}-{self.device}"] * bool(done))
