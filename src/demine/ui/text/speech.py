"""Saying something to a screen reader."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from demine.engine import Position
from demine.engine.grid import Square
from demine.ui.text.words import number, translate


class Speech(QObject):
    said = Signal(str)

    def __init__(self, speaker: QWidget) -> None:
        super().__init__(speaker)
        self._speaker = speaker

    def say(self, *parts: str) -> None:
        if self._speaker.isVisible() and (text := listed(*parts)):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._speaker, text))
            self.said.emit(text)


def listed(*parts: str) -> str:
    #: Between the parts of what a screen reader says: a comma, with the space that it needs.
    return translate("Speech", ", ").join(part for part in parts if part)


def mines_left(position: Position, fatal: Square | None = None) -> str:
    left = position.mine_counter(fatal)
    if left < 0:
        #: There are more flags on the board than it has mines.
        return translate("Speech", "%Ln flag(s) too many", "", -left)
    if position.rules.blackjack:
        return translate("Speech", "%Ln card(s) left", "", left)
    return translate("Speech", "%Ln mine(s) left", "", left)


def lives_left(position: Position) -> int:
    """Count the life in use along with the spare ones, so that 0 means that the game is lost."""
    return max(0, position.rules.lives + 1 - position.damage)


def lives_or_points(position: Position) -> str:
    rules, damage = position.rules, position.damage
    if rules.blackjack:
        #: Blackjack: the sum of the cards that were hit, and the most that is allowed (21).
        text = translate("Speech", "points: {points} of {most}")
        return text.format(points=number(damage), most=number(rules.budget))
    lives = lives_left(position)
    return translate("Speech", "%Ln life(s) left", "", lives) if rules.lives else ""
