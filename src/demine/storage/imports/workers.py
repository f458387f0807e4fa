"""Reading the files of an import on every core.

`multiprocessing` would run a host program's main module again in each worker, and its workers
outlive a parent that is killed. So a worker is demine itself, started with `WORKER_FLAG`. It takes
a path from its input and answers on its output, and it ends when its input does.
"""

import gc
import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from demine.storage.history.imported import Prepared
from demine.storage.imports.files import LeftOut, read_file

WORKER_FLAG = "--import-worker"  # as in `demine.cli`, which does not load this module to ask
FILES_PER_WORKER = 20  # Starting one takes about as long as reading this many.

_Process = subprocess.Popen[bytes]


class Workers:
    """Each thread waits for one process. If that cannot start, or dies, it reads by itself."""

    def __init__(self, files: int, gently: bool = False) -> None:
        """`gently` lets the processes give way to a game that is being played."""
        count = min(_cores(), files // FILES_PER_WORKER) if files >= 2 * FILES_PER_WORKER else 0
        self.processes = [process for _ in range(count) if (process := _start(gently))]
        self._idle: SimpleQueue[_Process | None] = SimpleQueue()
        for process in self.processes:
            self._idle.put(process)
        if not self.processes:
            self._idle.put(None)
        self._threads = ThreadPoolExecutor(self._idle.qsize())
        self._closed = False

    def read(self, path: str) -> Future[Prepared | LeftOut]:
        return self._threads.submit(self._read, path)

    def close(self) -> None:
        """End the processes at once. They write no file, so nothing is left half done."""
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self.processes:
            with suppress(OSError), process:  # Leaving it closes the pipes, and waits.
                process.kill()

    def _read(self, path: str) -> Prepared | LeftOut:
        process = self._idle.get()
        try:
            return _ask(process, path) if process else read_file(path)
        except (OSError, EOFError, pickle.UnpicklingError):
            if self._closed:
                raise
            process = None
            return read_file(path)
        finally:
            self._idle.put(process)


def serve() -> int:
    """Be a worker."""
    gc.disable()  # A replay's many points would set off one collection after another.
    # The bundle's program for Windows may have no `sys.stdin`, but the pipes are there.
    with suppress(EOFError, OSError), open(0, "rb") as paths, open(1, "wb") as answers:
        while True:
            pickle.dump(read_file(pickle.load(paths)), answers)
            answers.flush()
            gc.collect(0)
    return 0


def _ask(process: _Process, path: str) -> Prepared | LeftOut:
    assert process.stdin
    assert process.stdout
    pickle.dump(path, process.stdin)
    process.stdin.flush()
    answer: Prepared | LeftOut = pickle.load(process.stdout)
    return answer


def _start(gently: bool) -> _Process | None:
    program = Path(sys.executable or "").name.lower()
    is_bundle = getattr(sys, "frozen", False)
    if not program.startswith("demine" if is_bundle else "python"):
        return None  # It is a host program with Python built in, which must not start again.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS * gently
    try:
        process = subprocess.Popen(
            [sys.executable, *([] if is_bundle else ["-P", "-m", "demine"]), WORKER_FLAG],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # so that a terminal's Ctrl+C reaches only the parent
            creationflags=flags,
        )
    except OSError:
        return None
    if sys.platform != "win32" and gently:
        with suppress(OSError):  # demine's own priority may be lower still.
            os.setpriority(os.PRIO_PROCESS, process.pid, 10)
    return process


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
