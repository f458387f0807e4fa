"""What the replay's panel says of the game, and of its next move."""

from typing import NamedTuple

from demine.engine import cells
from demine.engine.moves import Delta
from demine.engine.record import Kind
from demine.engine.timeline import Timeline
from demine.solver.review.verdicts import Judgement
from demine.ui.assist import verdicts
from demine.ui.play.result import figures_of
from demine.ui.replay.reviewer import Reviewer
from demine.ui.settings.preferences import clean_name
from demine.ui.text import words
from demine.ui.text.measures import date_text, outcome_name
from demine.ui.text.words import QT_TRANSLATE_NOOP, number, translate

LONGEST_SHOWN = 24  # letters of a name
_MOVES = {
    #: The name of a move, as in "Move 3 of 7 · Open a square · 2.000 s".
    Kind.REVEAL: QT_TRANSLATE_NOOP("Move", "Open a square"),
    #: The name of a move: a click on a number that opens the squares around it.
    Kind.CHORD: QT_TRANSLATE_NOOP("Move", "Open around a number"),
    #: The name of Blackjack's move that tests a square or its flag.
    Kind.GUESS: QT_TRANSLATE_NOOP("Move", "Guess"),
    Kind.FLAG: QT_TRANSLATE_NOOP("Move", "Place a flag"),
    #: The name of a move: take back the last move.
    Kind.UNDO: QT_TRANSLATE_NOOP("Move", "Undo"),
    #: The name of a move: make again a move that was undone. It is not Restart.
    Kind.REDO: QT_TRANSLATE_NOOP("Move", "Redo"),
    Kind.MARK: QT_TRANSLATE_NOOP("Move", "Question mark"),
}


class Caption(NamedTuple):
    title: str
    detail: str
    kind: Judgement | None = None


def short_name(player: str) -> str:
    name = clean_name(player)
    return words.isolated(name if len(name) <= LONGEST_SHOWN else name[: LONGEST_SHOWN - 1] + "…")


def outcome(timeline: Timeline) -> str:
    return words.joined(outcome_name(timeline.game.status), words.seconds(timeline.duration))


def of_game(timeline: Timeline) -> Caption:
    record = timeline.record
    date = date_text(1000 * record.date) if record.date else ""
    return Caption(
        outcome(timeline),
        f"{figures_of(timeline.game)}\n{words.joined(date, short_name(record.player))}".strip(),
    )


def of_move(timeline: Timeline, coming: Delta, reviewer: Reviewer) -> Caption:
    move, at = move_name(timeline, coming), timeline.made
    if verdict := reviewer.verdicts.get(at):
        why = verdicts.why(verdict, timeline.position)
        return Caption(verdicts.title(verdict), why or move, verdict.kind)
    if at < reviewer.unreached and reviewer.worker.busy:
        #: The computer is still analysing the game's moves.
        return Caption(translate("Replay", "Reviewing…"), move)
    if at < reviewer.unreached:
        return Caption(translate("Replay", "The review did not reach this move"), move)
    return Caption(move, "")


def move_name(timeline: Timeline, coming: Delta) -> str:
    kind = Kind.FLAG if coming.auto_flagged else coming.move.kind
    cleared = kind is Kind.FLAG and not cells.flag(coming.after[0])
    #: A move is one click or key of the game that is being replayed.
    count = translate("Replay", "Move {number} of {total}").format(
        number=number(timeline.made + 1), total=number(len(timeline.deltas))
    )
    verb = translate("Move", "Remove a flag") if cleared else translate("Move", _MOVES[kind])
    return words.joined(count, verb, words.seconds(coming.move.ms))
