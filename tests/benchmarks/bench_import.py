"""`demine --import` beside ms_toollib's reading, and how its cost grows with the files."""

import os
import re
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench_formats import THEIR_READERS
from measure import report

from demine.formats.files import parse
from demine.storage.history import History
from demine.storage.history.imported import prepare

sys.path.append(str(Path(__file__).parents[1]))
from formats import builders
from formats.corpus import corpus

REPLAYS, FEW, MANY = 500, 1000, 10_000
# A process inherits the peak memory of the one that starts it, so a small one stands between.
MEASURING = """
import os, subprocess, sys
subprocess.run([sys.executable, "-m", "demine", "--import", sys.argv[1]], check=True)
print(os.times().children_user + os.times().children_system, end=" ")
if sys.platform == "linux":
    import resource
    print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    processor: float  # with that of the workers; Windows does not tell it
    megabytes: float | None = None  # of the largest process


def imported(folder):
    """Run the real command on an empty history, and check that it stores every file."""
    with TemporaryDirectory() as home:
        start = time.perf_counter()
        said = subprocess.check_output(
            [sys.executable, "-c", MEASURING, folder], env=os.environ | {"DEMINE_HOME": home}
        )
        cost = Cost(time.perf_counter() - start, *map(float, said.splitlines()[-1].split()))
        [stored] = History(Path(home, "history.sqlite")).imports()
    assert stored.games == len(list(folder.iterdir()))
    return cost


def ending_later(path, ms, by):
    """Return a replay whose last click comes later, since a mere copy would not be stored."""
    data = bytearray(path.read_bytes())
    if path.suffix == ".avf":  # Its events are eight bytes each, and the third has the seconds.
        seconds, hundredths = divmod(ms // 10 + 100, 100)
        time_ = rb"\x%02x.\x%02x.\x%02x" % (seconds % 256, hundredths, seconds // 256)
        *_, last = re.finditer(rb"(?s)[\x05\x11\x15\x91]." + time_, data)
        at = last.start() + 2
        while data[at] or data[at + 4]:
            data[at + 4], data[at] = divmod(data[at + 4] * 256 + data[at] + by, 256)
            at += 8
    else:
        # The time is stated in EVF's header, and after RMV's code for a win. Before EVF 4, it also
        # follows the codes of the last releases.
        time_, later = ms.to_bytes(3), (ms + by).to_bytes(3)
        data = data.replace(time_, later, path.suffix == ".evf")
        for code in (b"\x10", b"\x03", b"\x05") if path.suffix == ".rmv" or data[0] < 4 else ():
            data = data.replace(code + time_, code + later)
    return bytes(data)


def real_replays():
    """Yield each replay that both programs read and that can be varied, with its time."""
    seen = set()
    for path in corpus():
        for prefix, reader in THEIR_READERS.items():
            if path.name.startswith(prefix) and path.suffix != ".mvf":  # Its bits are shuffled.
                game = parse(path.read_bytes(), path.suffix).game
                varied = parse(ending_later(path, game.time_taken, 1), path.suffix).game
                if game.time_taken and (id_ := prepare(varied).id) not in {*seen, prepare(game).id}:
                    seen.add(id_)
                    yield path, game.time_taken, reader


def beside_theirs(folder):
    readers = {}
    for at, (path, ms, reader) in enumerate(islice(cycle(replays := [*real_replays()]), REPLAYS)):
        copy = folder / f"{at}{path.suffix}"
        copy.write_bytes(ending_later(path, ms, at // len(replays)))
        readers[copy] = reader
    start, processor = time.perf_counter(), time.process_time()
    for path, reader in readers.items():
        video = reader(str(path))
        video.parse()
        video.analyse()
    theirs = Cost(time.perf_counter() - start, time.process_time() - processor)
    ours, what = imported(folder), f"Importing {REPLAYS} real replays / ms_toollib reading them"
    report(f"{what}, in processor time", ours.processor, theirs.processor, "s")
    return report(what, ours.seconds, theirs.seconds, "s", at_most=5)


def growth(folder):
    costs = []
    for first, count in ((0, FEW), (FEW, MANY)):
        for at in range(first, count):
            (folder / f"{at}.evf").write_bytes(builders.evf(builders.winning(), ms=5000 + at))
        costs.append(imported(folder))
    (few, many), what = costs, f"Importing {MANY:,} files / {FEW:,}"
    if few.processor:
        report(f"{what}, in processor time", many.processor, few.processor, "s")
    met = [report(what, many.seconds, few.seconds, "s", at_most=MANY / FEW)]
    if few.megabytes:
        met.append(report(f"{what}, in memory", many.megabytes, few.megabytes, "MB", at_most=1.2))
    return met


def run():
    with TemporaryDirectory() as small, TemporaryDirectory() as real:
        met = growth(Path(small))
        if not corpus():
            print("Importing beside ms_toollib: skipped, as DEMINE_CORPUS is not set")
            return met
        return [*met, beside_theirs(Path(real))]
