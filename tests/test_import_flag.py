"""demine --import."""

import os
import random
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from archives import DATE, archive, finished
from boards import classic, mines, safe_squares
from formats import builders
from formats.corpus import corpus, needs_corpus

import demine
from demine.engine import Game, Rules
from demine.engine.gestures import Intent, Request
from demine.engine.ranking import is_at_stake
from demine.engine.record import Aid
from demine.engine.requests import carry_out
from demine.formats.errors import FormatCause, FormatError
from demine.formats.files import parse, write_game
from demine.formats.foreign import choice
from demine.storage.history import History
from demine.storage.history.imported import prepare
from demine.storage.imports import importing
from demine.storage.imports.workers import Workers

posix = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's kinds of file")
NOT_A_GAME = "this is not a demine game, nor a replay or a board in a known format"


@pytest.fixture
def history(home):
    return History(home / "history.sqlite")


@pytest.fixture
def folder(tmp_path):
    return archive(tmp_path / "replays", 2)


def run(*paths):
    return demine.run(["--import", *map(str, paths)])


def count(history):
    return len(list(history.all_entries()))


def test_folders_are_searched_and_games_keep_their_date_and_player(folder, history, capsys):
    archive(folder / "2017" / "May", 1, "<b>Bo</b>", first=2)

    assert run(folder) == 0
    assert "Games imported: 3. Already in the history: 0." in capsys.readouterr().out
    assert history.imported_names() == {"Ann": 2, "<b>Bo</b>": 1}
    starts = [entry.date - entry.figures.ms for entry in history.all_entries()]
    assert sorted(starts) == [(DATE + seed) * 1000 for seed in range(3)]
    assert [each.source for each in history.imports()] == ["replays"]


def test_a_game_without_a_date_gets_that_of_its_file(tmp_path, history):
    game = finished(1)
    game.record.date = None
    write_game(game, path := tmp_path / "old.evf")
    os.utime(path, (DATE, DATE))
    run(path)
    assert next(history.all_entries()).date == DATE * 1000 + game.time_taken


def test_copies_and_conversions_add_nothing(folder, history, capsys):
    shutil.copy(folder / "000.evf", folder / "no suffix")
    write_game(finished(1), folder / "converted.demine")
    assert run(folder, folder / "000.evf") == 0
    assert "imported: 2. Already in the history: 3." in capsys.readouterr().out

    assert run(folder) == 0
    assert count(history) == 2
    assert len(history.imports()) == 1


@pytest.mark.parametrize("suffix", [".demine", ".evf"])
def test_a_game_that_was_played_here_is_not_added_again(tmp_path, history, suffix):
    history.store(finished(1))
    write_game(finished(1), path := tmp_path / f"mine{suffix}")
    assert run(path) == 0
    assert count(history) == 1


@pytest.mark.parametrize("undoes", [False, True])
def test_a_game_keeps_its_identity_as_evf_which_has_no_marks_or_undo(undoes):
    for seed in range(20):
        game, dice = Game(Rules(8, 8, 6, opening=bool(seed % 2)), seed=seed), random.Random(seed)
        game.mark(0, 0)
        game.reveal(3, 3)
        while not game.result:
            move = dice.choice([game.reveal, game.chord, game.chord, game.flag, game.mark])
            move(dice.randrange(8), dice.randrange(8), ms=game.ms + dice.randrange(300))
            if undoes and len(game.standing_moves) > 2 and not game.result and dice.random() < 0.2:
                game.undo()
        assert prepare(parse(choice.write(game, ".evf")).game).id == prepare(game).id


def undone_and_won(game):
    game.undo()
    for square in safe_squares(game):
        if not game.status.over and game.position.clue(*square) is None:
            carry_out(game, Request(Intent.REVEAL, square), ms=game.ms + 100)
    return game


def test_a_loss_stays_one_game_when_it_is_undone(tmp_path, history):
    history.store(game := finished(1, won=False))
    write_game(game, path := tmp_path / "lost.evf")
    history.store(undone_and_won(game))
    run(path)
    assert count(history) == 1


def test_a_loss_that_was_undone_comes_in_with_the_figures_of_the_loss():
    game = finished(1, won=False)
    game.record.clicks.left = len(game.record.log)
    lost = prepare(game)
    assert prepare(undone_and_won(game)).row == lost.row


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.evf", builders.evf(builders.winning(), mode=1)),
        ("a.rmv", builders.rmv(builders.winning(), mode=1)),
        ("a.rawvf", builders.rawvf(builders.winning(), more="Mode: UPK\n")),
        ("a.mvf", builders.mvf(builders.winning(), mode=3)),
    ],
    ids=["EVF", "RMV", "RAWVF", "MVF"],
)
def test_a_win_on_a_board_that_its_player_knew_is_no_best_time(tmp_path, history, name, data):
    (tmp_path / name).write_bytes(data)
    assert run(tmp_path / name) == 0
    [entry] = history.all_entries()
    assert entry.outcome == "won"
    assert not entry.is_comparable
    assert Aid.RESTART in history.game(entry.id).aids


def test_two_games_on_one_board_both_count(tmp_path, history):
    history.store(finished(1))
    write_game(finished(1, pace=101), tmp_path / "slower.evf")
    write_game(finished(1, won=False), tmp_path / "lost.evf")
    run(tmp_path / "slower.evf", tmp_path / "lost.evf")
    assert count(history) == 3


def test_two_blasts_at_the_first_click_differ_by_their_dates():
    games = [classic("*..."), classic("*...")]
    for date, game in enumerate(games, DATE):
        game.record.date = date
        game.reveal(0, 0)
    assert prepare(games[0]).id != prepare(games[1]).id


def test_a_ranked_game_in_progress_is_not_given_away(folder, history, capsys):
    game = Game(Rules(8, 8, 10), seed=9)
    game.reveal(3, 3)
    game.flag(*mines(game)[0], ms=5)
    write_game(game, folder / "quick save.demine")
    assert run(folder) == 0
    assert "quick save.demine: this saved game is not over" in capsys.readouterr().err
    assert count(history) == 2

    history.store(game)
    write_game(game, folder / "so far.evf")
    run(folder)
    assert count(history) == 3
    assert is_at_stake(history.game(game.record.id))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        (".DS_Store", b"\0\0\0\1Bud1" + bytes(6000), NOT_A_GAME),
        ("me.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, NOT_A_GAME),
        ("empty", b"", NOT_A_GAME),
        ("a.mine", b"3x2x1\nHH1\nHHH\n", str(FormatError(FormatCause.POSITION))),
        ("board.mbf", builders.mbf(), "it holds only a board, and no game that was played"),
    ],
    ids=["Finder's", "picture", "empty", "position", "board"],
)
def test_what_is_no_game_is_an_error_only_if_it_was_named(folder, capsys, name, data, cause):
    (folder / name).write_bytes(data)
    assert run(folder) == 0
    assert capsys.readouterr().err == f"demine: cannot import {folder / name}: {cause}\n"
    assert run(folder / name) == 1


def test_a_damaged_replay_is_an_error_and_stops_nothing(folder, history, capsys):
    (folder / "00.evf").write_bytes((folder / "000.evf").read_bytes()[:-20])
    assert run(folder / "missing", folder) == 1
    missing, damaged = capsys.readouterr().err.splitlines()
    assert missing.startswith(f"demine: cannot import {folder / 'missing'}: ")
    assert damaged.endswith("00.evf: it is cut short")
    assert count(history) == 2


@posix
def test_strange_things_in_a_folder(folder, history, capsys):
    os.mkfifo(folder / "pipe.avf")
    (folder / "up").symlink_to(folder)
    (folder / "loop").symlink_to("loop")
    (folder / "video.mp4").touch()
    os.truncate(folder / "video.mp4", 1 << 33)
    write_game(finished(5), folder / os.fsdecode(b"caf\xe9.evf"))
    (folder / os.fsdecode(b"\xff.avf")).touch()

    assert run(folder) == 1
    said = capsys.readouterr()
    assert "imported: 3. Already in the history: 0. Files left out: 4." in said.out
    assert f"pipe.avf: {NOT_A_GAME}" in said.err
    assert f"video.mp4: {NOT_A_GAME}" in said.err
    assert "loop: Too many levels of symbolic links" in said.err


def test_a_folder_that_cannot_be_read_is_told(folder, monkeypatch, capsys):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(os, "scandir", refuse)
    assert run(folder) == 1
    assert capsys.readouterr().err.endswith("replays: Permission denied\n")


@pytest.mark.parametrize(
    ("words", "said"),
    [([], "needs a file or a folder"), ([""], "cannot import ''"), (["a", "--expert"], "--expert")],
)
def test_a_wrong_command_line_stores_nothing(home, capsys, words, said):
    assert run(*words) == 1
    assert said in capsys.readouterr().err
    assert not home.exists()


def test_a_history_that_cannot_be_written_ends_the_import(folder, home, capsys):
    home.touch()
    assert run(folder) == 1
    assert "cannot save" in capsys.readouterr().err


def test_ctrl_c_leaves_whole_games_and_the_rest_can_follow(folder, history, monkeypatch):
    read = importing.Importing.read

    def interrupted(self):
        if self.added:
            raise KeyboardInterrupt
        return read(self)

    with monkeypatch.context() as patch:
        patch.setattr(importing, "MOST_AHEAD", 1)
        patch.setattr(importing.Importing, "read", interrupted)
        assert run(folder) == 130
    [entry] = history.all_entries()
    assert history.game(entry.id).status.over
    run(folder)
    assert count(history) == 2


def test_a_small_import_starts_no_process():
    with closing(Workers(10)) as workers:
        assert workers.processes == []


def test_a_host_with_python_built_in_is_not_started_again(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/usr/bin/blender")
    with closing(Workers(1000)) as workers:
        assert workers.processes == []


def test_a_worker_answers_and_ends_with_its_parents_pipe(folder, monkeypatch):
    monkeypatch.setattr("demine.storage.imports.workers._cores", lambda: 1)
    path = str(folder / "000.evf")
    with closing(Workers(1000, gently=True)) as workers:
        [process] = workers.processes
        with monkeypatch.context() as patch:
            patch.delattr("demine.storage.imports.workers.read_file")  # Only the process can read.
            assert workers.read(path).result(60).id == prepare(finished(0)).id
            assert workers.read(str(folder)).result(60).path == str(folder)
        process.stdin.close()  # as the system does when the parent is killed
        assert process.wait(60) == 0


def test_the_file_of_a_worker_that_dies_is_read_all_the_same(folder, monkeypatch):
    monkeypatch.setattr("demine.storage.imports.workers._cores", lambda: 1)
    with closing(Workers(1000)) as workers:
        workers.processes[0].kill()
        assert workers.read(str(folder / "000.evf")).result(60).id == prepare(finished(0)).id


def test_a_host_program_needs_no_main_guard(tmp_path, history):
    archive(tmp_path / "many", 40)
    host = tmp_path / "host.py"
    host.write_text("import demine\nprint('host')\ndemine.run(['--import', 'many'])\n")
    done = subprocess.run([sys.executable, host], cwd=tmp_path, capture_output=True, timeout=120)
    assert done.stdout.count(b"host") == 1
    assert done.stderr == b""
    assert count(history) == 40


@needs_corpus
def test_the_corpus_has_seven_games_twice(history, capsys):
    assert run(next(iter(corpus())).parent) == 0
    assert "Games imported: 53. Already in the history: 7." in capsys.readouterr().out
