"""What ms_toollib makes of EVF files. It aborts on one that it dislikes, so it runs apart."""

import json
import subprocess
import sys

_SCRIPT = """
import json, sys, ms_toollib
for name in sys.argv[1:]:
    video = ms_toollib.EvfVideo(name)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    print(json.dumps({
        "layout": ["".join(".*"[square == -1] for square in row) for row in video.board],
        "bbbv": video.bbbv, "won": video.is_completed, "time_ms": video.rtime_ms,
        "left": video.left, "right": video.right, "chord": video.double,
        "maker": video.software, "player": video.player_identifier, "mode": video.mode,
    }))
"""


def read_all(paths):
    done = subprocess.run([sys.executable, "-c", _SCRIPT, *paths], capture_output=True, text=True)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0, (paths[len(found)], done.stderr[-500:])
    return found
