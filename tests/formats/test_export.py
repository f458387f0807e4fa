import os
import random
import stat

import pytest
from boards import blackjack, classic, squares
from formats import toollib
from formats.builders import REPLAYS, ROWS, mbf
from formats.corpus import corpus, needs_corpus

from demine.cli.files import stats
from demine.engine import Game, Layout, Rules
from demine.engine.gestures import Intent, Request
from demine.engine.record import Aid
from demine.engine.requests import carry_out
from demine.formats import FormatError, read, write
from demine.formats.files import WRITABLE, Opened, can_hold, load, parse, write_game
from demine.formats.opened import Content

OUTCOME = ("layout", "bbbv", "won", "time_ms")
CLICKS = ("left", "right", "chord")
CONVERTED, FAIR, OFFICIAL = 0x08, 0x20, 0x40


def exported(game, folder):
    write_game(game, folder / "game.evf")
    return folder / "game.evf"


def check_our_reader(game, path, keys):
    """Return the figures that any reader must find."""
    again, played = load(path), stats(Opened(game, Content.SAVE))
    expected = {key: played[key] for key in keys}
    assert stats(again).items() >= expected.items(), path
    assert again.game.position.rows() == [row.replace("?", ".") for row in game.position.rows()]
    return expected


def check_both_readers(games, folder, keys):
    paths = [folder / f"{number}.evf" for number in range(len(games))]
    for game, path in zip(games, paths, strict=True):
        write_game(game, path)
    for game, path, theirs in zip(games, paths, toollib.read_all(paths), strict=True):
        expected = check_our_reader(game, path, keys)
        assert theirs.items() >= (expected | {"maker": "demine"}).items(), path


def random_game(seed, *, marks=False, undo=False):
    """Mostly sensible clicks, on a board whose first reveal may be sent to a start square."""
    dice = random.Random(seed)
    rules = Rules(dice.randint(4, 9), dice.randint(4, 9), dice.randint(1, 7))
    game, ms = Game(rules, seed=seed, start=(1, 1)), 0
    for _ in range(dice.randrange(150)):
        square = dice.choice(squares(game))
        intent = dice.choice([Intent.REVEAL, Intent.CYCLE, Intent.CHORD][: 2 + game.begun])
        if game.layout.values[game.layout.grid.index(*square)] and dice.random() < 0.95:
            intent = Intent.CYCLE
        elif intent is Intent.CYCLE and game.begun and dice.random() < 0.9:
            square = None
        if game.begun and not game.status.over:
            ms += dice.choice([0, 9, 255, 256, 70_000])
            game.record.track.append((ms, dice.uniform(-1, 9), dice.uniform(-1, 9)))
        if undo and dice.random() < 0.2 and not game.status.over:
            dice.choice([game.undo, game.redo])(ms=ms)
        else:
            carry_out(game, Request(intent, square), ms=ms, marks=marks)
    game.record.clock_ms = ms
    return game


def test_ms_toollib_reads_any_game_back(tmp_path):
    games = [random_game(seed, marks=seed % 2, undo=seed % 3) for seed in range(90)]
    assert {"playing", "won", "lost"} <= {game.status for game in games}
    check_both_readers(games, tmp_path, OUTCOME)


def test_wasted_clicks_are_kept_too(tmp_path):
    games = [game for game in map(random_game, range(40)) if game.begun and game.ms]
    check_both_readers(games, tmp_path, OUTCOME + CLICKS)


def test_the_extremes_read_back(tmp_path):
    # Not 255 x 255, on which ms_toollib takes seconds.
    wide, tall = Game(Rules(255, 9, 1000), seed=1), Game(Rules(9, 255, 1000), seed=1)
    one_click, bare, flagged = map(classic, ["..*"] * 3)
    wide.reveal(254, 8)
    tall.reveal(8, 254)
    wide.flag(0, 0, ms=5)
    wide.record.player = "王\0Zoë"
    one_click.reveal(0, 0)
    flagged.flag(2, 0)
    slow = classic(".*.")
    slow.reveal(0, 0)
    slow.reveal(2, 0, ms=86_400_000)
    check_both_readers([wide, tall, one_click, bare, flagged, slow], tmp_path, OUTCOME)
    assert read(tmp_path / "0.evf").player == "王Zoë"


def test_the_largest_board_reads_back(tmp_path):
    huge = Game(Rules(255, 255, 30_000), seed=1)
    huge.reveal(254, 254)
    huge.flag(0, 0, ms=5)
    check_our_reader(huge, exported(huge, tmp_path), OUTCOME)


@needs_corpus
def test_real_replays_convert(tmp_path):
    small = [path for path, expected in corpus().items() if path.stat().st_size < 20_000]
    games = [opened.game for opened in map(load, small) if opened.content is Content.REPLAY]
    check_both_readers(games, tmp_path, (*OUTCOME, "left", "chord"))


def test_the_track_the_player_and_the_date_are_kept(tmp_path):
    game = parse(REPLAYS["v2.rmv"]).game
    again = read(exported(game, tmp_path))
    assert (again.player, again.date, again.log) == ("Ann", 1_700_000_000, game.record.log)
    assert set(again.track) == set(game.record.track)


def test_no_export_is_official_and_only_unaided_play_is_fair(tmp_path):
    plain, hinted, with_lives = classic("..*"), classic("..*"), classic("..*", lives=1)
    hinted.use(Aid.HINT)
    imported = parse(REPLAYS["v4.evf"]).game
    for game, bits in ((plain, FAIR), (hinted, 0), (with_lives, 0), (imported, CONVERTED)):
        game.reveal(0, 0)
        assert exported(game, tmp_path).read_bytes()[1] & (CONVERTED | FAIR | OFFICIAL) == bits


def mode_of(game, folder):
    [theirs] = toollib.read_all([exported(game, folder)])
    return theirs["mode"]


@pytest.mark.parametrize(
    ("rules", "mode"),
    [(Rules(9, 9, 10), 4), (Rules(9, 9, 72), 4), (Rules(9, 9, 73), 0)],
    ids=["ordinary", "just room for an opening", "no room for one"],
)
def test_the_mode_says_whether_an_opening_was_guaranteed(tmp_path, rules, mode):
    game = Game(rules, seed=1)
    game.reveal(4, 4)
    assert mode_of(game, tmp_path) == mode


def test_a_lucky_opening_in_another_programs_replay_is_still_the_standard_mode(tmp_path):
    assert mode_of(parse(REPLAYS["new.avf"]).game, tmp_path) == 0


def test_a_board_without_guesses_and_a_known_board_have_their_own_modes(tmp_path):
    game = Game(Rules(5, 4, 3, no_guess=True), layout=Layout.from_rows(ROWS), start=(4, 0))
    game.reveal(4, 0)
    assert mode_of(game, tmp_path) == 5
    assert mode_of(game.again(), tmp_path) == 1


def test_evf_refuses_what_it_would_get_wrong(tmp_path):
    survived, undone, endless = classic(*ROWS, lives=1), classic(".*."), classic(".*.")
    survived.reveal(0, 0)
    undone.reveal(1, 0)
    undone.undo()
    endless.reveal(0, 0)
    endless.reveal(2, 0, ms=1 << 32)
    for game, why in ((survived, "survived"), (undone, "undone"), (endless, "49 days")):
        assert [suffix for suffix in WRITABLE if not can_hold(game, suffix)] == [".evf"]
        with pytest.raises(FormatError, match=f"cannot hold this game.*{why}"):
            exported(game, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("suffix", WRITABLE[1:])
def test_only_a_save_holds_cards_or_a_board_without_mines(tmp_path, suffix):
    for game, why in ((blackjack("5.."), "Blackjack"), (Game(Rules(9, 9, 9)), "not been placed")):
        assert (can_hold(game, suffix), can_hold(game, ".demine")) == (False, True)
        with pytest.raises(FormatError, match=why):
            write(game.record, tmp_path / f"a{suffix}")


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.mbf", mbf()), ("a.ABF", mbf()), ("a.txt", "\n".join([*ROWS, ""]).encode())],
)
def test_a_board_is_written_for_others_to_read(tmp_path, name, data):
    write(classic(*ROWS).record, tmp_path / name)
    assert (tmp_path / name).read_bytes() == data
    (tmp_path / "ordinary").touch()
    modes = {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert os.name == "nt" or len(modes) == 1
