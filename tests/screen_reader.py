"""Win a game as a blind player would: by keys, knowing only what AT-SPI tells.

It runs in the system's Python, which has pyatspi, and imports nothing of demine. Its arguments
are the command that starts the game. It prints all that it heard, as JSON.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib
from patience import FOR_AN_EVENT_MS

announced, focused = [], []


def until(condition):
    """Listen as a screen reader does, with its cache of names, until something holds."""
    deadline = time.monotonic() + FOR_AN_EVENT_MS / 1000
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up after hearing {announced} and {focused}"
        GLib.MainContext.default().iteration(True)
    return found


def find_table():
    for app in filter(None, pyatspi.Registry.getDesktop(0)):
        app.clearCache()
        if table := pyatspi.findDescendant(app, lambda node: node.getRole() == pyatspi.ROLE_TABLE):
            return table
    return None


def on_focus(event):
    # Orca would read the whole row of a cell that had the focus.
    if event.detail1 and event.source.getRole() not in (
        pyatspi.ROLE_TABLE,
        pyatspi.ROLE_TABLE_CELL,
    ):
        focused.append(event.source.name)


def press(key, heard=announced):
    before = len(heard)
    subprocess.run(["xdotool", "key", key], check=True)
    until(lambda: len(heard) > before)
    return heard[-1]


def read(table):
    cells = table.queryTable()
    board = {}
    for y in range(cells.nRows):
        for x in range(cells.nColumns):
            cell = cells.getAccessibleAt(y, x)
            cell.clearCache()
            board[x, y] = cell.name.partition(",")[0]
    return board


def next_move(board):
    """Reason from one number at a time."""
    for (x, y), state in board.items():
        around = {s: board[s] for s in board if max(abs(s[0] - x), abs(s[1] - y)) == 1}
        covered = [square for square, seen in around.items() if seen == "covered"]
        if state.isdigit() and covered:
            missing = int(state) - list(around.values()).count("flagged")
            if missing in (0, len(covered)):
                return covered[0], "f" if missing else "space"
    raise AssertionError(f"stuck at {board}")


def walk(here, there):
    for at, keys in enumerate([("Left", "Right"), ("Up", "Down")]):
        for _ in range(abs(there[at] - here[at])):
            press(keys[there[at] > here[at]], focused)


def play():
    table = until(find_table)
    find = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "demine", "windowfocus"]
    subprocess.run([*find, "--sync"], check=True, timeout=FOR_AN_EVENT_MS / 1000)
    here = table.queryTable().nColumns // 2 - 1, table.queryTable().nRows // 2 - 1
    until(lambda: any("next unfinished number" in text for text in announced))
    press("t")
    walk(here, here := (here[0] + 1, here[1]))
    walk(here, here := (here[0] - 1, here[1]))
    press("space")
    press("p")
    paused = sorted(set(read(table).values()))
    press("p")
    while not any("won" in text for text in announced):
        # Step aside and back: the name that is remembered for this square must not be stale.
        walk(here, aside := (abs(here[0] - 1), here[1]))
        walk(aside, here)
        board = read(table)
        assert focused[-1].partition(",")[0] == board[here], focused[-1]
        square, key = next_move(board)
        walk(here, here := square)
        press(key)
    return {"name": table.name, "paused": paused, "announced": announced, "focused": focused}


if __name__ == "__main__":
    GLib.timeout_add(100, lambda: True)
    pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
    pyatspi.Registry.registerEventListener(
        lambda event: announced.append(event.any_data), "object:announcement"
    )
    # Qt sends a kind of event only while someone listens for it, as Orca does for this one.
    pyatspi.Registry.registerEventListener(lambda _: None, "object:property-change:accessible-name")
    game = subprocess.Popen(sys.argv[1:], stdout=sys.stderr)

    def run():
        try:
            print(json.dumps(play()))
        finally:
            game.kill()
            pyatspi.Registry.stop()

    GLib.idle_add(run)
    pyatspi.Registry.start(gil=False)  # Only inside its loop does the library cache names.
