"""Recorded button events, against the speed clients' state table written out cell by cell."""

import random

import pytest
from boards import classic
from formats import toollib
from formats.builders import ROWS, at, evf, summary

from demine.engine.record import Clicks
from demine.formats.foreign.replay import Replay, play

TABLE = {
    ("up", "lc"): ("", "left"),
    ("up", "sc"): ("", "shift"),
    ("up", "rc"): ("toggle", "right"),
    ("left", "lr"): ("reveal", "up"),
    ("left", "rc"): ("", "both"),
    ("right", "lc"): ("", "both"),
    ("right", "rr"): ("", "up"),
    ("right-idle", "lc"): ("", "both-idle"),
    ("right-idle", "rr"): ("", "up"),
    ("both", "lr"): ("chord", "right"),
    ("both", "rr"): ("chord", "left-spent"),
    ("both-idle", "lr"): ("refund chord", "right"),
    ("both-idle", "rr"): ("refund chord", "left-spent"),
    ("left-spent", "lr"): ("", "up"),
    ("left-spent", "rc"): ("", "both"),
    ("shift", "lr"): ("chord", "up"),
    ("shift", "rc"): ("", "both"),
}
HELD = {
    "l": {"left", "left-spent", "shift", "both", "both-idle"},
    "r": {"right", "right-idle", "both", "both-idle"},
}


class Model:
    """A whole Minesweeper that shares no code with the engine."""

    def __init__(self, rows, marks):
        self.truth = {(x, y): s for y, row in enumerate(rows) for x, s in enumerate(row)}
        self.seen = dict.fromkeys(self.truth, ".")
        self.marks, self.state, self.middle = marks, "up", False
        self.left = self.right = self.chords = 0
        self.start = self.result = None
        self.used = set()

    def around(self, square):
        near = [(square[0] + dx, square[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        return [each for each in near if each in self.truth and each != square]

    def open(self, square):
        if self.seen.get(square) not in (".", "?") or self.result:
            return
        self.start = self.now if self.start is None else self.start
        if self.truth[square] == "*":
            self.result = "lost"
            return
        self.seen[square] = sum(self.truth[each] == "*" for each in self.around(square))
        for each in self.around(square) if self.seen[square] == 0 else []:
            self.open(each)
        if all(type(self.seen[each]) is int for each in self.truth if self.truth[each] == "."):
            self.result = "won"

    def reveal(self, square):
        self.left += 1
        self.open(square)

    def toggle(self, square):
        self.right += 1
        following = {".": "F", "F": "?" if self.marks else ".", "?": "."}.get(self.seen.get(square))
        if following:
            self.seen[square] = following
        return following

    def refund(self, square):
        self.right -= 1

    def chord(self, square):
        if square in self.truth:
            self.chords += 1
            if self.seen[square] == sum(self.seen[each] == "F" for each in self.around(square)):
                for each in self.around(square):
                    self.open(each)

    def event(self, ms, kind, x, y):
        self.now, square = ms, (x // 16, y // 16)
        if kind in ("l", "r", "m"):
            kind += "r" if (self.middle if kind == "m" else self.state in HELD[kind]) else "c"
        if kind == "sc" and self.state != "up":
            kind = "lc"
        if kind in ("mc", "mr"):
            self.middle = kind == "mc"
            if kind == "mr" and self.start is not None:
                self.chord(square)
        elif kind == "pf":
            self.toggle(square)
        elif kind == "mt":
            self.marks = not self.marks
        elif kind == "cc":
            self.state = "both-idle" if self.state in ("right-idle", "both-idle") else "both"
        elif (self.state, kind) in TABLE:
            self.used.add((self.state, kind))
            actions, self.state = TABLE[self.state, kind]
            done = [getattr(self, action)(square) for action in actions.split()]
            if actions == "toggle" and not done[0]:
                self.state = "right-idle"
        if self.start is None and not {"F", "?"} & set(self.seen.values()):
            self.left = self.right = self.chords = 0


EVERY_KIND = ["lc", "lr", "rc", "rr"] * 4 + [
    "mv",
    "mc",
    "mr",
    "sc",
    "pf",
    "mt",
    "cc",
    "l",
    "r",
    "m",
]


def compare_with_the_table(seed):
    dice = random.Random(seed)
    marks, length = dice.random() < 0.5, dice.randrange(80)
    events = [
        (10 * step, dice.choice(EVERY_KIND), dice.randrange(-8, 88), dice.randrange(-8, 64))
        for step in range(length)
    ]
    model = Model(ROWS, marks)
    for event in events:
        if not model.result:
            model.event(*event)
    game = play(Replay(classic(*ROWS), iter(events), marks=marks))
    assert game.record.clicks == Clicks(model.left, model.right, model.chords), seed
    assert (game.result and game.status) == model.result
    assert game.record.clock_ms == (0 if model.start is None else model.now - model.start)
    if not model.result:
        assert "".join(game.position.rows()) == "".join(map(str, model.seen.values()))
    return model.used


def test_random_events_do_what_the_table_says():
    assert set().union(*map(compare_with_the_table, range(800))) == set(TABLE)


@pytest.mark.parametrize(
    ("kinds", "clicks"),
    [
        ("rc", (1, 1, 0)),
        ("rc lc", (1, 1, 0)),
        ("rc cc lr", (1, 0, 1)),
        ("cc rr lr", (1, 0, 1)),
        ("mr", (1, 0, 1)),
        ("l l r r m m", (2, 1, 1)),
    ],
)
def test_what_a_replay_ends_with_is_counted(kinds, clicks):
    found = summary(evf(at(0, "lc lr", 1, 1) + at(10, kinds, 1, 1)))
    assert (found["left"], found["right"], found["chord"]) == clicks


def two_handed(dice):
    """Presses and releases that a real mouse could make, after a first click."""
    events, down = at(0, "lc lr", 1, 1), set()
    for step in range(1, dice.randrange(2, 40)):
        button = dice.choice("llrrm")
        kind = button + ("r" if button in down else "c")
        down ^= {button}
        events += at(10 * step, kind, dice.randrange(5), dice.randrange(4))
    return events


def test_ms_toollib_counts_random_events_as_we_do(tmp_path):
    dice, keys = random.Random(1), ("won", "left", "right", "chord")
    paths = [tmp_path / f"{number}.evf" for number in range(150)]
    for path in paths:
        events = two_handed(dice)
        ms = play(Replay(classic(*ROWS), iter(events))).record.clock_ms
        path.write_bytes(evf([event for event in events if event[0] <= ms], version=3))
    for path, theirs in zip(paths, toollib.read_all(paths), strict=True):
        assert summary(path.read_bytes(), keys=keys) == {key: theirs[key] for key in keys}, path
