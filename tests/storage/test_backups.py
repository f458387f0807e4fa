"""Backups, and deletions that can be undone."""

import os
import shutil

import pytest
from storage.histories import PAGE, VARIANTS, dealt, files, fill, ids, overwrite, sql

from demine.storage.errors import StorageError
from demine.storage.history import History, backups
from demine.storage.queries import listing
from demine.storage.queries.filters import Filter


def games_in_backups(history):
    return [len(ids(History(path, look_only=True))) for path in history.file.backups.paths()]


def test_the_last_three_backups_are_kept(history):
    for seed in range(11):
        history.store(dealt(seed))
        history.back_up()
    assert games_in_backups(history) == [11, 10, 9]


def test_a_backup_is_made_only_after_a_change(history):
    [game] = fill(history, 0, 1)
    history.back_up()
    history.mark_resumed(game.record.id)  # It has ended, so this changes nothing.
    history.back_up()
    assert games_in_backups(history) == [1]
    history.rename(game.record.id, "Ada")
    os.utime(history.path, (0, 0))  # The clock was set back.
    history.back_up()
    assert games_in_backups(history) == [1, 1]


def test_at_a_start_only_a_missing_backup_is_made(history):
    for seed in range(2):
        history.store(dealt(seed))
        history.back_up(only_if_missing=True)
    assert games_in_backups(history) == [1]
    history.file.backups.paths()[0].write_bytes(b"")
    history.back_up(only_if_missing=True)
    assert len(ids(History(history.file.backups.paths()[0]))) == 2


def test_a_large_history_has_fewer_backups(history, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", PAGE)
    for seed in range(3):
        history.store(dealt(seed))
        history.back_up()
    assert games_in_backups(history) == [3]


def test_no_backup_fills_the_disk(history, monkeypatch):
    fill(history, 0, 1)
    usage = shutil.disk_usage(history.path)._replace(free=3 * history.path.stat().st_size)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    history.back_up()
    assert games_in_backups(history) == []


def test_a_damaged_history_is_repaired_and_not_backed_up(history, repairs):
    fill(history, 0, 3)
    history.back_up()
    fill(history, 3, 4)
    overwrite(history.path, 8 * PAGE, bytes(PAGE))  # an index
    history.back_up()
    assert [repair.kept for repair in repairs] == [4]
    assert games_in_backups(history) == [4, 3]


def test_a_damaged_backup_is_made_up_for_by_an_older_one(history):
    for stop in (2, 3):
        fill(history, 0, stop)
        history.back_up()
    for path in (history.file.backups.paths()[0], history.path):
        path.write_bytes(b"scribble")
    assert len(ids(history)) == 2


def test_a_newer_backup_is_neither_rolled_away_nor_repaired_over(history):
    fill(history, 0, 1)
    history.back_up()
    [newer] = history.file.backups.paths()
    sql(newer, "PRAGMA user_version = 99")
    content = newer.read_bytes()
    for seed in range(1, 5):
        history.store(dealt(seed))
        history.back_up()
    assert newer.read_bytes() == content
    overwrite(history.path, 0, bytes(PAGE))
    before = files(history.path.parent)
    with pytest.raises(StorageError, match="newer version"):
        history.tables()
    assert files(history.path.parent) == before


def test_an_undone_deletion_is_whole_and_in_its_old_order(history):
    games = fill(history, 0, 12)

    def everything():
        records = [history.game(game.record.id).record for game in games]
        numbers = listing.numbers(history, Filter(), descending=False)
        return numbers, history.entries(numbers), records, history.last_left(20)

    before = everything()
    assert history.count(VARIANTS[0]) == 4
    cleared = history.clear(VARIANTS[0])
    deleted = history.delete([2, 3, 4, 99])
    assert cleared.games == 4
    assert deleted.games == 2
    assert len(ids(history)) == 6
    history.undo(cleared)
    history.undo(deleted)
    assert everything() == before


def test_a_game_that_was_stored_again_is_not_undone_over(history):
    history.store(game := dealt(1), now=1)
    deletion = history.clear(game.rules)
    history.store(game, now=2)
    history.undo(deletion)
    assert [entry.date for entry in history.all_entries()] == [2]


def test_a_discarded_deletion_cannot_be_undone(history):
    fill(history, 0, 1)
    (deletion := history.delete([1])).discard()
    history.undo(deletion)
    assert ids(history) == []


@pytest.mark.parametrize("room", [2, 100])
def test_deleting_gives_the_disk_space_back(history, monkeypatch, room):
    def used():
        return sum(map(len, files(history.path.parent).values()))

    history.store(dealt(0, rules=VARIANTS[1]))
    small = used()
    for seed in range(1, 9):
        history.store(dealt(seed, points=3000))
        history.back_up()
    history.clear(VARIANTS[0])
    assert history.path.stat().st_size == small
    usage = shutil.disk_usage(history.path)._replace(free=room * small)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    history.back_up()
    assert used() == 2 * small


def test_a_repair_brings_back_all_but_the_deleted_games(history):
    _, undone, again, other = fill(history, 0, 4)
    history.back_up()
    history.delete([1, 3])
    history.undo(history.delete([2]))
    history.store(again)
    history.path.write_bytes(b"")
    assert ids(history) == [game.record.id for game in (undone, again, other)]


def test_a_note_stays_for_as_long_as_any_backup_has_the_game(history, tmp_path):
    deleted, _ = fill(history, 0, 2)
    history.back_up()
    history.delete([1])
    for seed in (2, 3, 4):
        assert history.file.backups.deleted() == {deleted.record.id}
        history.store(dealt(seed))
        history.back_up()
    assert history.file.backups.deleted() == set()
