"""Figures and verdicts that are derived from the records."""

import pytest
from boards import mines, safe_squares
from storage.histories import START, dealt, files, fill, finish, played, ruin, sql

from demine.engine import Game, Rules
from demine.engine.measures import Measures, measure
from demine.engine.record import Aid
from demine.engine.summary import Loss, Sighting, Summary
from demine.storage.errors import StorageCause, StorageError
from demine.storage.history import History, analyses
from demine.storage.history.analyses import count_waiting, entries_to_export, work

SUMMARY = Summary(0.25, Loss.WRONG_FLAG, [Sighting("1-2", 700)])


def summarise(game, pulse):
    return SUMMARY


def nothing():
    pass


def work_off(history):
    while work(history, summarise, nothing):
        pass


def only(history):
    [entry] = history.all_entries()
    return entry


def test_a_game_gets_its_measures_and_its_summary(history, looking):
    history.store(game := dealt(1, "lost"), START)
    assert count_waiting(history) == 1

    work_off(looking)

    assert only(history).measures == measure(game)
    assert only(history).measures.no_flag is False
    assert only(history).luck == 0.25
    assert only(history).loss is Loss.WRONG_FLAG
    assert count_waiting(history) == 0


def test_the_newest_come_first_and_measures_before_verdicts(history, monkeypatch):
    monkeypatch.setattr(analyses, "HORIZONS", (1, None))
    monkeypatch.setattr(analyses, "MOST_IN_A_SLICE", 1)
    for seed in (2, 0, 1):
        history.store(dealt(seed, "won"), START + seed)
    steps = []
    while work(history, summarise, nothing):
        steps.append([bool(one.measures) + one.is_reviewed for one in history.all_entries()])
    assert steps == [[0, 0, 1], [0, 0, 2], [0, 1, 2], [1, 1, 2], [1, 2, 2], [2, 2, 2]]


def test_with_no_history_it_makes_nothing(history, home):
    assert not work(history, summarise, nothing)
    assert not home.exists()


def test_cancelled_work_stores_nothing(history):
    history.store(dealt(1, "won"), START)
    before = files(history.path.parent)

    def cancel():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        work(history, summarise, cancel)
    assert files(history.path.parent) == before


def test_an_older_analysis_stands_until_it_is_made_again(history, monkeypatch):
    history.store(dealt(1, "lost"), START)
    work_off(history)
    monkeypatch.setitem(analyses.VERSIONS, "summaries", 99)
    assert count_waiting(history) == 1
    assert only(history).luck == 0.25

    work(history, lambda *_: Summary(0.5), nothing)
    assert only(history).luck == 0.5

    monkeypatch.undo()  # An older demine leaves a newer analysis alone.
    assert not work(history, summarise, nothing)


def test_a_game_at_stake_gives_nothing_away_until_it_is_marked(history):
    history.store(game := dealt(1), START)
    work_off(history)
    assert only(history).measures == Measures(no_flag=False)
    assert only(history).luck is None

    history.mark(game.record.id, Aid.PEEK)
    work_off(history)
    assert only(history).measures.zini == measure(game).zini


@pytest.mark.parametrize("squares", [mines, safe_squares])
def test_a_game_at_stake_does_not_tell_whether_its_flag_is_right(history, squares):
    game = Game(Rules(8, 8, 10), seed=9)
    game.reveal(3, 3)
    game.flag(*next(square for square in squares(game) if game.position.clue(*square) is None))
    history.store(game, START)
    work_off(history)
    assert only(history).measures == Measures(no_flag=False)


def test_a_game_that_goes_on_is_analysed_again(history):
    history.store(game := dealt(1), START)
    work_off(history)
    history.store(finish(game, "won"), START)
    assert only(history).measures is None


def test_what_another_window_changes_meanwhile_gets_no_stale_figures(history):
    game = dealt(1)
    game.use(Aid.HINT)
    history.store(game, START)
    work(history, summarise, nothing)

    def meanwhile(*_):
        history.store(finish(game, "won"), START + 1)
        return SUMMARY

    work(history, meanwhile, nothing)
    assert not only(history).is_reviewed


def test_a_lost_record_is_not_tried_for_ever(history):
    history.store(dealt(1, "won"), START)
    sql(history.path, "DELETE FROM records")
    work_off(history)
    assert only(history).measures == Measures()


def test_deleting_a_game_deletes_its_analysis(history):
    history.store(dealt(1, "lost"), START)
    work_off(history)
    deletion = history.delete([1])
    assert b"wrong-flag" not in history.path.read_bytes()

    history.undo(deletion)
    assert count_waiting(history) == 1


def test_analysing_makes_no_backup_due_and_hides_none_that_is(history, monkeypatch):
    fill(history, 0, 2)
    history.back_up()
    size = history.path.stat().st_size
    while work(history, lambda *_: Summary(sightings=[Sighting("1-1", 1)] * 999), nothing):
        history.back_up()
    assert history.path.stat().st_size > size
    assert len(history.file.backups.paths()) == 1

    history.store(dealt(9, "won"), START)
    work_off(history)
    history.back_up()
    assert len(history.file.backups.paths()) == 2


def test_damage_to_an_analysis_costs_no_game(history, looking, repairs):
    fill(history, 0, 4)
    work_off(history)
    before = list(history.all_entries())
    ruin(history, "measures")
    with pytest.raises(StorageError) as raised:
        work(looking, summarise, nothing)
    assert raised.value.cause is StorageCause.NEEDS_UPKEEP

    work_off(history)
    assert list(history.all_entries()) == before
    assert [repair.lost for repair in repairs] == [0]


def test_an_export_analyses_what_it_lacks_even_if_it_cannot_store_that(history):
    history.store(played("lost"), START)
    history.path.with_suffix(".lock").unlink()
    history.path.with_suffix(".lock").mkdir()  # Unlike a read-only folder, it stops even root.

    [entry] = entries_to_export(History(history.path), summarise, nothing)
    assert entry.loss is Loss.WRONG_FLAG
    assert entry.measures.no_flag is True
    assert count_waiting(history) == 1


def test_an_export_of_a_large_backlog_analyses_only_the_newest(history, monkeypatch):
    monkeypatch.setattr(analyses, "MOST_FOR_AN_EXPORT", 2)
    monkeypatch.setattr(analyses, "FEW_FOR_AN_EXPORT", 1)
    fill(history, 0, 3)
    entries = entries_to_export(history, summarise, nothing)
    assert [entry.is_reviewed for entry in entries] == [False, False, True]
    assert all(entry.is_reviewed for entry in entries_to_export(history, summarise, nothing))
