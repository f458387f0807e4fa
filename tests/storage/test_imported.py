"""Games from elsewhere in the history."""

import pickle

import pytest
from storage.histories import START, VARIANTS, dealt, files, ids, ruin

from demine.engine.record import Aid, Origin, new_id
from demine.storage.filing import best_times
from demine.storage.history.imported import Import, prepare


def test_a_game_keeps_its_date_and_player(history):
    game = dealt(1, "won")
    assert history.add_imported([pickle.loads(pickle.dumps(prepare(game)))], START, "old") == 1

    [entry] = history.all_entries()
    assert entry.date == game.record.date * 1000 + game.time_taken
    assert entry.player == "Player 1"
    assert entry.origin is Origin.IMPORTED
    assert entry.is_comparable
    assert history.game(entry.id).position == game.position
    assert game.record.origin is Origin.PLAYED
    assert history.imports() == [Import(START, "old", 1)]
    assert history.imported_names() == {"Player 1": 1}


def test_the_files_date_stands_in_for_a_missing_one(history):
    game = dealt(1, "won")
    game.record.date = None
    history.add_imported([prepare(game, 1000)], START)
    assert next(history.all_entries()).date == 1_000_000 + game.time_taken


def test_a_copy_under_another_id_and_name_adds_nothing(history):
    game, twin = dealt(1, "won"), dealt(1, "won")
    twin.record.id, twin.record.player = new_id(), "Renamed"
    assert history.add_imported([prepare(game), prepare(twin)], START) == 1
    before = files(history.path.parent)

    assert history.add_imported([prepare(twin)], START + 1) == 0
    assert files(history.path.parent) == before


def test_a_file_that_was_saved_from_this_history_adds_nothing(history):
    history.store(dealt(1, "won"), START)
    assert history.add_imported([prepare(dealt(1, "won"))], START) == 0


def test_imported_games_leave_what_was_played_here_alone(history):
    history.add_imported([prepare(dealt(1, "won")), prepare(dealt(2))], START)

    assert history.leaders(VARIANTS[0]) == []
    assert best_times(history) == {}
    assert history.last_left(5) == []
    assert history.clear(VARIANTS[0]).games == 0
    assert history.tables(with_imported=True) == [VARIANTS[0]]


@pytest.mark.parametrize("help_", [Aid.HINT, Origin.AUTOPLAY, Origin.LOADED])
def test_importing_does_not_hide_help(history, help_):
    game = dealt(1)
    if isinstance(help_, Aid):
        game.use(help_)
    else:
        game.record.origin = help_
    history.add_imported([prepare(game)], START)
    [entry] = history.all_entries()
    assert not entry.is_comparable
    assert prepare(history.game(entry.id)).row["aids"]  # Its record tells of the help too.


def test_an_import_can_be_taken_back_and_brought_back(history):
    history.store(dealt(0, "won"), START)
    history.add_imported([prepare(dealt(1, "won"))], 1, "first")
    for seed in (2, 3):
        history.add_imported([prepare(dealt(seed, "lost"))], 2, "second")
    everything = ids(history)

    deletion = history.take_back(2)
    assert deletion.games == 2
    assert history.imports() == [Import(1, "first", 1)]

    history.undo(deletion)
    assert ids(history) == everything
    assert history.imports() == [Import(2, "second", 2), Import(1, "first", 1)]


@pytest.mark.parametrize("table", ["games", "imports", "imported"])
def test_an_import_can_still_be_taken_back_after_a_repair(history, table):
    history.add_imported([prepare(dealt(1, "won"))], START, "old")
    history.back_up()
    history.add_imported([prepare(dealt(2))], START, "old")
    entries = list(history.all_entries())
    ruin(history, table)

    history.upkeep(thorough=True)

    assert list(history.all_entries()) == entries
    assert history.imports() == [Import(START, "old", 2)]
