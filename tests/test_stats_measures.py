"""The figures of --stats, against ms_toollib's for the same files."""

import json
import os
import random
import re
import subprocess
import sys
from math import isfinite
from pathlib import Path

import pytest

from demine.cli.files import stats
from demine.engine import Game, Rules, cells
from demine.engine.gestures import Intent, Request
from demine.engine.requests import carry_out
from demine.engine.track import note_pointer
from demine.formats import files

pytest.importorskip("ms_toollib")

# It aborts on a file that it dislikes, so it runs apart.
SCRIPT = """
import json, sys, ms_toollib
for name in sys.argv[1:]:
    video = getattr(ms_toollib, name[-3:].title() + "Video")(name)
    video.parse()
    video.analyse()
    video.analyse_for_features(["pluck"])
    video.current_time = 1e9
    print(json.dumps({
        "zini": video.zini, "human_zini": video.hzini, "correctness": video.corr,
        "throughput": video.thrp, "stnb": video.stnb, "rqp": video.rqp, "path": video.path,
        "luck": 10 ** -video.pluck, "clicks_per_second": video.cl_s,
        "estimated_ms": video.etime * 1000, "no_flag": video.rce == 0,
    }))
"""


def check(paths, tmp_path):
    lines = subprocess.check_output([sys.executable, "-c", SCRIPT, *paths], text=True).splitlines()
    for path, line in zip(paths, lines, strict=True):
        opened = files.load_argument(str(path))
        ours = stats(opened)
        for key, theirs in json.loads(line).items():
            margin = 0.5 if key == "estimated_ms" else 1e-12
            if ours[key] is None:
                assert theirs == 0 or not isfinite(theirs), (path.name, key)
            else:
                assert ours[key] == pytest.approx(theirs, 1e-6, margin), (path.name, key)
        files.write_game(opened.game, tmp_path / "saved.demine")
        assert stats(files.load_argument(str(tmp_path / "saved.demine"))) == ours, path.name


def careless_game(seed):
    """Play with guesses, wasted clicks, false flags and the chords that trust them."""
    dice = random.Random(seed)
    game = Game(Rules(8, 8, 10), seed=seed)
    carry_out(game, Request(Intent.REVEAL, (3, 3)), ms=0)
    errors = dice.choice([0, 0.2])
    while not game.status.over:
        x, y, ms = dice.randrange(8), dice.randrange(8), game.ms + dice.randrange(20, 400)
        cell, mine = game.position.cell(x, y), game.layout.values[8 * y + x]
        if cells.is_open(cell):
            intent = dice.choice([Intent.CHORD, Intent.CHORD, Intent.REVEAL, Intent.CYCLE])
        else:
            flags = mine or cells.flag(cell) or dice.random() < errors
            intent = Intent.CYCLE if flags else Intent.REVEAL
        note_pointer(game, ms, x + dice.random() * 0.9, y + dice.random() * 0.9, click=True)
        carry_out(game, Request(intent, (x, y)), ms=ms)
    return game


def test_games_that_were_played_here_and_exported(tmp_path):
    games = [careless_game(seed) for seed in range(30)]
    assert {game.status for game in games} == {"won", "lost"}
    paths = [tmp_path / f"{at}.evf" for at in range(len(games))]
    for game, path in zip(games, paths, strict=True):
        files.write_game(game, path)
    check(paths, tmp_path)


@pytest.mark.skipif("DEMINE_CORPUS" not in os.environ, reason="It needs other programs' replays")
def test_other_programs_replays(tmp_path):
    folder = Path(os.environ["DEMINE_CORPUS"], "replays")
    kinds = ("*.avf", "*.evf", "*.rmv", "clone-0.97-*.mvf")
    # ms_toollib ignores question marks, and is slow to work out the luck on the larger boards.
    left_out = re.compile("marks|60x36|30x24|expert-0[12]")
    paths = [path for kind in kinds for path in folder.glob(kind) if not left_out.search(path.name)]
    assert paths
    check(paths, tmp_path)
