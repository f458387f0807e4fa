"""What the pages of a proof say and show, against the mines that are really there."""

import re
from functools import cache
from itertools import combinations

import pytest
import scenes_proofview as scenes
from boards import mines
from PySide6.QtCore import QRectF

from demine.engine import Game, Position, Rules, cells
from demine.solver import hint
from demine.solver.explaining.patterns import PATTERNS
from demine.ui.assist.pattern_names import pattern_name
from demine.ui.assist.proof_pages import proof
from demine.ui.assist.proof_speech import where_it_is
from demine.ui.board.groups import labels_of
from demine.ui.board.looks import Advice, GroupKind
from demine.ui.board.model import BoardModel

BOUND = r"(at least |at most |exactly |)(\d+)"
COUNTED = [
    "..2...3..",
    "223....21",
    "1.2233321",
    "2220001.1",
    "1.1000222",
    "1110001.2",
    "11211012.",
    "2.3.21122",
    "...2..1..",
]


@cache
def hints_in_games():
    """Return each hint of some dense games, half of them with flags, with the game as it stood."""
    games = [scenes.opened(*scenes.RING), scenes.opened(*scenes.TOTAL)]
    found = [(hint(game.position), game.position, set(mines(game))) for game in games]
    for seed in range(8):
        game = Game(Rules(10, 10, 24), seed=seed)
        game.reveal(4, 4)
        while not game.status.over:
            given = hint(game.position)
            found.append((given, game.position.copy(), set(mines(game))))
            (game.flag if given.chance == 1 else game.reveal)(*given.square)
            for step in given.steps if seed % 2 else ():
                for square in step.squares if step.least == len(step.squares) else ():
                    game.flag(*square)
    return [case for case in found if case[0].steps]


def marked(page, *marks):
    return {square for square, mark in page.advice.items() if mark in marks}


def holds(bound, count):
    said = int(bound[2])
    return {"at least ": count >= said, "at most ": count <= said}.get(bound[1], count == said)


def test_every_sentence_is_true_of_the_squares_that_its_page_marks(qapp):
    checked = set()
    for given, position, real in hints_in_games():
        for page in proof(given, position):
            text, clues = page.text(), marked(page, Advice.CLUE)
            assert marked(page, Advice.MINE, Advice.KNOWN_MINE) <= real
            assert not marked(page, Advice.SAFE, Advice.KNOWN_SAFE) & real
            if said := re.search(r"[Tt]his (\d)", text):
                ((x, y),) = clues
                assert position.clue(x, y) == int(said[1])
                near = {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & real
            else:
                near = real
            flagged = {at for at in near if cells.flag(position.cell(*at))}
            hidden = near - flagged - marked(page, Advice.KNOWN_MINE)
            if (said := re.search(r"(needs|board has) (\d+)", text)) and not page.note():
                assert len(hidden) == int(said[2]), text
                checked.add(said[1])
            for pattern, squares in [
                ("dotted squares hold ", marked(page, Advice.DOTTED)),
                ("striped (?:squares|ones) hold ", marked(page, Advice.STRIPED)),
                ("dashed frames hold ", marked(page, Advice.DOTTED, Advice.STRIPED)),
            ]:
                if said := re.search(pattern + BOUND, text):
                    assert holds(said, len(squares & real)), text
                    checked.add(pattern)
            assert ("ticked square is" in text) == (len(marked(page, Advice.SAFE)) == 1)
            assert ("is a mine" in text) == (len(marked(page, Advice.MINE)) == 1)
    assert len(checked) == 5


def test_every_label_is_true_of_its_group(qapp):
    for given, position, real in hints_in_games():
        for group in (group for page in proof(given, position) for group in page.groups):
            count = len(real.intersection(group.squares))
            assert holds(re.match(BOUND, group.label().replace("safe", "0")), count)


@pytest.mark.parametrize("side", [16, 32, 80])
def test_labels_stay_in_view_and_off_the_numbers_and_each_other(qapp, side):
    hard = [case for case in hints_in_games() if not all(step.settled for step in case[0].steps)]
    wanted = placed = 0
    for given, position, _ in hard[:40]:
        board = BoardModel(Game(position.rules))
        board.game.position = position
        room = QRectF(0, 0, position.rules.width * side, position.rules.height * side)
        for page in proof(given, position):
            board.set_advice(page.advice, page.groups)
            boxes = [label.box for _, label in labels_of(board, side, room)]
            wanted, placed = wanted + len(page.groups), placed + len(boxes)
            digits = [
                QRectF((x + 0.3) * side, (y + 0.25) * side, 0.4 * side, 0.5 * side)
                for x, y in marked(page, Advice.CLUE, Advice.EARLIER_CLUE)
            ]
            assert all(room.contains(box) for box in boxes)
            assert not any(box.intersects(digit) for box in boxes for digit in digits)
            assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    share = 0.9 if qapp.platformName() == "windows" else 0.95  # Its font leaves less room.
    assert placed >= share * wanted > 50


def test_the_mines_that_a_glance_finds_share_one_page(qapp):
    given, position = next(
        (given, position)
        for given, position, _ in hints_in_games()
        if [step.obvious for step in given.steps] == [True, True, False]
    )
    first, last = proof(given, position)
    assert first.text().startswith("Each outlined number has just enough covered squares")
    assert marked(last, Advice.KNOWN_MINE) == marked(first, Advice.MINE)
    assert last.groups[0].kind is GroupKind.SAFE


def test_each_pattern_has_a_short_name_of_its_own(qapp):
    names = [pattern_name(name) for name in PATTERNS]
    assert len(set(names)) == len(PATTERNS)
    assert max(map(len, names)) <= 20
    assert pattern_name("1-2-1") == "The 1-2-1 pattern"
    assert pattern_name("1-2R") == "A reduced 1-2"
    assert pattern_name("H1") == "A hole (H1)"


def test_the_groups_that_a_count_adds_up_share_one_page(qapp):
    position = Position.from_rows(COUNTED, 16)
    given = hint(position, flagging=False)
    _, groups, _ = proof(given, position)
    assert len(given.steps) > 7
    assert groups.text().endswith("So the striped squares hold at least 5.")
    assert [group.label() for group in groups.groups] == ["at least 1"] * 5
    assert where_it_is(groups).count("A striped group with at least 1: row") == 5


def test_a_screen_reader_is_told_where_the_dashed_frames_are(qapp):
    pages = [page for given, position, _ in hints_in_games() for page in proof(given, position)]
    framed = [page for page in pages if "dashed frames" in page.text()]
    assert framed
    for page in pages:
        assert ("In the dashed frames: row" in where_it_is(page)) == (page in framed)
    assert all("touch" in page.text() for page in framed)
