from dataclasses import replace

from boards import played_games, squares
from hypothesis import given

from demine.engine import Game, Position, Status, cells


def state(game):
    seen = game.position
    return game.status, bytes(seen.cells), seen.opened, seen.damage, seen.mines_left, game.fatal


@given(played_games())
def test_undo_then_redo_is_the_identity(game):
    states = []
    while game.can_undo:
        states.append(state(game))
        game.undo()
    assert (game.status, game.position) == (Status.READY, Position(game.rules))
    for expected in reversed(states):
        game.redo()
        assert state(game) == expected


@given(played_games())
def test_playing_a_records_log_gives_the_same_game(game):
    again = Game.from_record(game.record)
    assert state(again) == state(game)
    assert (again.record, again.result, again.aids) == (game.record, game.result, game.aids)
    assert (again.can_undo, again.can_redo) == (game.can_undo, game.can_redo)


@given(played_games())
def test_a_delta_names_each_changed_square_once(played):
    game = Game.from_record(replace(played.record, log=[]))
    mirror = bytearray(game.position.cells)
    for move in played.record.log:
        delta = game.play(move)
        assert len(set(delta.squares)) == len(delta.squares)
        for index, before, after in zip(delta.squares, delta.before, delta.after, strict=True):
            assert mirror[index] == before
            mirror[index] = after
        assert mirror == game.position.cells


@given(played_games())
def test_the_counters_and_clues_agree_with_a_plain_count(game):
    seen = game.position
    opened = [square for square in squares(game) if seen.clue(*square) is not None]
    assert seen.opened == len(opened)
    assert seen.flags == sum(bool(cells.flag(cell)) for cell in seen.cells)
    assert (game.status is Status.WON) == (len(opened) == game.rules.squares - game.rules.mines)
    for x, y in opened:
        near = [(a, b) for a, b in squares(game) if abs(a - x) <= 1 and abs(b - y) <= 1]
        assert seen.clue(x, y) == sum(game.layout.values[b * game.rules.width + a] for a, b in near)


@given(played_games())
def test_a_copy_of_the_position_is_left_alone(game):
    copy, before = game.position.copy(), state(game)
    while game.can_undo:
        game.undo()
    assert (bytes(copy.cells), copy.opened, copy.damage) == before[1:4]
