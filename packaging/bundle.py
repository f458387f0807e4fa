"""Build this system's desktop bundle and its archive in dist/, then unpack that and try it."""

import json
import os
import pickle
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import PyInstaller.__main__
import try_out

from demine.languages import LANGUAGES
from demine.storage.imports.workers import WORKER_FLAG
from demine.version import VERSION

ROOT = Path(__file__).parents[1]
BUILD, DIST = ROOT / "build" / "bundle", ROOT / "dist"
# The system's name, the bundle, and in it the program for a desktop and the one for a terminal.
SYSTEM, BUNDLE, WINDOWED, CONSOLE = {
    "win32": ("windows", "demine", "demine.exe", "demine-console.exe"),
    "darwin": ("macos", "demine.app", "Contents/MacOS/demine", "Contents/MacOS/demine"),
}.get(sys.platform, ("linux", "demine", "demine", "demine"))


def build() -> Path:
    """Return the archive, which unlike most ways of copying keeps links and permissions."""
    shutil.rmtree(BUILD, ignore_errors=True)
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={DIST}"]
    PyInstaller.__main__.run([*options, str(ROOT / "packaging/desktop/demine.spec")])
    if SYSTEM == "linux":
        # A Python built from source is mostly debugging data. Qt's files must stay as they came.
        libraries = DIST / BUNDLE / "_internal"
        python = [*libraries.glob("libpython*"), *libraries.glob("python*/lib-dynload/*")]
        subprocess.run(["strip", "--strip-debug", *python], check=True)
    name = DIST / f"demine-{VERSION}-{SYSTEM}-{platform.machine().lower()}"
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(name), kind, DIST, BUNDLE))


def try_bundle(bundle: Path, home: Path) -> None:
    """Try a copy of the bundle, and spoil it."""
    console = bundle / CONSOLE
    said = try_out.run(home, console, "--version")
    try_out.expect(said == f"demine {VERSION}", f"--version printed {said!r}")
    try_out.screenshot(home, console, "--expert", "--no-guess", "--autoplay")
    try_out.screenshot(home, console, ROOT / "tests/fixtures/version-1/slot.demine")
    # Only a file that is not ASCII loads chardet, whose modules PyInstaller cannot find alone.
    (home / "board.txt").write_text("*..\n..*\n", "utf-16")
    stats = json.loads(try_out.run(home, console, "--stats", "board.txt"))
    try_out.expect(stats["layout"] == ["*..", "..*"], f"a UTF-16 board was read as {stats}")
    for program in {console, bundle / WINDOWED}:
        ask_an_import_worker(program, home, "board.txt")
    play_in_a_window(bundle / WINDOWED, home)

    translations = {file.name: file for file in bundle.rglob("demine_*.qm")}
    missing = [code for code in LANGUAGES if f"demine_{code}.qm" not in translations]
    try_out.expect(not missing, f"the bundle lacks the languages {missing}")
    # No text can be read from outside, but the window must change when its translation goes.
    in_german = partial(try_out.screenshot, home, console, "--language", "de")
    german, again = in_german(), in_german()
    translations["demine_de.qm"].unlink()
    try_out.expect(german == again != in_german(), "the bundle does not use its translations")


def ask_an_import_worker(program: Path, home: Path, file: str) -> None:
    """An import whose workers fail is only slower, so trying --import would not show it."""
    done = subprocess.run(
        [program, WORKER_FLAG],
        input=pickle.dumps(file),
        capture_output=True,
        cwd=home,
        env=try_out.environment(home),
        timeout=try_out.PATIENCE,
    )
    answered = bool(done.stdout) and pickle.loads(done.stdout).path == file
    try_out.expect(answered, f"{program.name} did not answer as an import's worker: {done}")


def play_in_a_window(program: Path, home: Path) -> None:
    """Let the solver play until its game is in the history."""
    environment = try_out.environment(home)
    if SYSTEM == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        print("There is no display, so the window is tried offscreen.")
        environment["QT_QPA_PLATFORM"] = "offscreen"
    history, deadline = home / "history.sqlite", time.monotonic() + try_out.PATIENCE
    command = [str(program), "--beginner", "--autoplay", "--language", "de"]
    with subprocess.Popen(command, cwd=home, env=environment) as game:
        try:
            while not (history.exists() and history.stat().st_size):
                try_out.expect(game.poll() is None, f"the game ended with status {game.poll()}")
                try_out.expect(time.monotonic() < deadline, "no game reached the history")
                time.sleep(0.1)
        finally:
            game.kill()


def megabytes(*files: Path) -> str:
    return f"{sum(file.lstat().st_size for file in files if not file.is_dir()) / 1e6:.0f} MB"


if __name__ == "__main__":
    archive = build()
    with tempfile.TemporaryDirectory(prefix="demine bündle ", ignore_cleanup_errors=True) as name:
        shutil.unpack_archive(archive, name)
        try_bundle(Path(name, BUNDLE), Path(name, "home"))
    # Not the whole paths: Windows' code page, in which a log is written, may lack their letters.
    print(f"Made and tried dist/{BUNDLE} ({megabytes(*(DIST / BUNDLE).rglob('*'))})")
    print(f"Made dist/{archive.name} ({megabytes(archive)})")
