"""demine beside KMines and GNOME Mines, each measured from outside on a desktop of its own."""

import compileall
import ctypes
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from ctypes.util import find_library
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from desktop import Desktop
from measure import report, take_turns
from outsider import Outsider
from peers import BARE_WINDOW, DEMINE, GNOME_MINES, KMINES, LEAN_KMINES, find

import demine

STARTS = 45
CLICKS = 60  # of each kind
IDLE_S = 5
TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "dbus-daemon": "dbus-daemon"}
NEEDS = {
    KMINES: {"kmines": "kmines"},
    GNOME_MINES: {"gnome-mines": "gnome-mines", "gsettings": "libglib2.0-bin"},
}
# The greatest ratios of demine's figure to another's. The other ratios are only shown.
GOALS = {
    ("Start to a drawn board", BARE_WINDOW.name): 1.75,
    ("Memory, RSS", KMINES.name): 1,
    **{
        (f"Click to {result}, {statistic}", peer.name): 1
        for result in ("flag", "number")
        for statistic in ("median", "95th percentile")
        for peer in NEEDS
    },
}


def lacking(commands):
    """Return the Debian packages of those commands that are not installed."""
    return [package for command, package in commands.items() if not find(command)]


def compare(what, players, figures, unit="ms"):
    """Report the first player's figure, which is demine's, against each of the others."""
    ours, *others = figures
    names = [player.program.name for player in players[1:]]
    return [
        report(f"{what}, demine / {name}", ours, theirs, unit, at_most=GOALS.get((what, name)))
        for name, theirs in zip(names, others, strict=True)
    ]


def stop_sharing_qt():
    """Unmap this process's unchanged pages of Qt, or demine's PSS would count only half of them.

    They are read again from their files when they are next needed.
    """
    mapping = r"^(\w+)-(\w+) r.-p .*(?:PySide6|shiboken6).*\n(?:.*\n)*?Anonymous: +(\d+)"
    do_not_need = 4
    for start, end, changed in re.findall(mapping, Path("/proc/self/smaps").read_text(), re.M):
        if changed == "0":
            start, end = int(start, 16), int(end, 16)
            size = ctypes.c_size_t(end - start)
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), size, do_not_need)


def megabytes(player):
    """Return the RSS and the PSS of a program that has been played a little."""
    with player.started():
        if player.program.is_game:
            player.play_a_little()
        time.sleep(0.5)
        rollup = Path(f"/proc/{player.pid}/smaps_rollup").read_text()
    return [int(size) * 1024 / 1e6 for size in re.findall(r"^[RP]ss: +(\d+)", rollup, re.M)]


def memory(players):
    rss, pss = zip(*map(megabytes, players), strict=True)
    return compare("Memory, RSS", players, rss, "MB") + compare("Memory, PSS", players, pss, "MB")


def one_start(player):
    """Time a start, and a click sent the moment it is drawn. A bare window has only to draw."""
    with player.started() as drawn:
        return drawn, player.begin() if player.program.is_game else drawn


def start(players):
    runs = take_turns(STARTS, *(partial(one_start, player) for player in players))
    drawn, answered = ([median(run[part] for run in each) for each in runs] for part in (0, 1))
    met = compare("Start to a drawn board", players, drawn)
    return met + compare("Start to an answered click", players, answered)


def clicks(players):
    met = []
    for result, click in {"number": Outsider.open, "flag": Outsider.flag}.items():
        times = take_turns(CLICKS, *(partial(click, player) for player in players))
        slow = [quantiles(each, n=20, method="inclusive")[-1] for each in times]
        met += compare(f"Click to {result}, median", players, map(median, times))
        met += compare(f"Click to {result}, 95th percentile", players, slow)
    return met


def idle(players, when):
    time.sleep(1.5)  # What follows a start or a move is not idling.
    before = [player.cpu_seconds() for player in players]
    time.sleep(IDLE_S)
    shares = [
        f"{player.program.name} {(player.cpu_seconds() - used) / IDLE_S:.3%}"
        for player, used in zip(players, before, strict=True)
    ]
    print(f"Idle {when}, of one core: {', '.join(shares)}")  # No ratio, as some are zero.


def play(players):
    with ExitStack() as running:
        for player in players:
            running.enter_context(player.started())
        idle(players, "before a game")
        for player in players:
            player.begin()
        idle(players, "with the clock running")
        return clicks(players)


def version(package):
    if not find("dpkg-query"):
        return "unknown"
    query = ["dpkg-query", "--show", "--showformat=${Version}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout or "unknown"


def installed_peers():
    peers = []
    for peer, commands in NEEDS.items():
        if packages := lacking(commands):
            print(f"{peer.name} is left out. To compare with it, install {' '.join(packages)}")
        else:
            print(f"{peer.name}: version {version(Path(peer.command[0]).name)}")
            peers.append(peer)
    return peers


def run():
    if sys.platform != "linux":
        print("Peers: skipped, since it needs Linux")
        return []
    if packages := lacking(TOOLS) + ([] if find_library("Xtst") else ["libxtst6"]):
        print(f"Peers: skipped. To run it, install {' '.join(packages)}")
        return []
    peers = installed_peers()
    compileall.compile_dir(Path(demine.__file__).parent, quiet=1)  # as an installer does
    stop_sharing_qt()
    with ExitStack() as afterwards:
        # A request to end must unwind this block, or the desktops would outlive it.
        previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
        afterwards.callback(signal.signal, signal.SIGTERM, previous)
        players = []
        for program in [DEMINE, *peers, *([LEAN_KMINES] if KMINES in peers else []), BARE_WINDOW]:
            home = Path(afterwards.enter_context(TemporaryDirectory()))
            players.append(Outsider(program, afterwards.enter_context(Desktop(home))))
            players[-1].warm_up()
        return start(players) + memory(players) + play(players[: 1 + len(peers)])
