#!/usr/bin/env python3
"""Set demine up in its own virtual environment, then start it or one of its chores.

    python3 packaging/run.py [ARGUMENTS]         play; the arguments go to the game
    python3 packaging/run.py test [ARGUMENTS]    run the tests; the arguments go to pytest
    python3 packaging/run.py bench [NAMES]       run the benchmarks
    python3 packaging/run.py pictures            draw the pictures in docs/ again
    python3 packaging/run.py translate           bring translations/ up to date with the source
    python3 packaging/run.py gallery CODE FILE   draw every window in one language
    python3 packaging/run.py kill [N [WINDOWS]]  kill the game N times; nothing may be lost
    python3 packaging/run.py monkey [N [SEEDS]]  use the window at random for N steps
    python3 packaging/run.py check-packages      build the sdist and the wheel; install and play
    python3 packaging/run.py bundle              build the desktop bundle in dist/, and try it
    python3 packaging/run.py windows [STEPS]     set up, test, play and bundle under Wine

It needs the standard library alone, and keeps to syntax that an older Python can read far
enough to say that it is too old.
"""

from __future__ import annotations

import os
import sys
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

CHORES = {
    "test": ["-m", "pytest"],
    "bench": [str(ROOT / "tests" / "benchmarks")],
    "pictures": [str(ROOT / "packaging" / "pictures.py")],
    "translate": [str(ROOT / "packaging" / "translate.py")],
    "gallery": [str(ROOT / "tests" / "scenes.py")],
    "monkey": [str(ROOT / "tests" / "monkey.py")],
    "kill": [str(ROOT / "tests" / "kill.py")],
    "check-packages": [str(ROOT / "packaging" / "check_packages.py")],
    "bundle": [str(ROOT / "packaging" / "bundle.py")],
    "windows": [str(ROOT / "packaging" / "check_windows.py")],
}


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"demine needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    if arguments and arguments[0] in CHORES:
        if arguments[0] == "bundle":
            prepare("bundle", x11=True)  # X11's libraries go into it.
        else:
            prepare("dev", x11=arguments[0] == "bench" and uses_x11())
        os.chdir(ROOT)
        return hand_over([*CHORES[arguments[0]], *arguments[1:]])
    drawn_to_a_file = any(argument.startswith("--screenshot") for argument in arguments)
    prepare(extra=None, x11=uses_x11() and not drawn_to_a_file)
    # -P keeps a stray random.py or demine folder in the current directory from being imported.
    return hand_over(["-P", "-m", "demine", *arguments])


def uses_x11() -> bool:
    return bool(os.environ.get("DISPLAY")) and not os.environ.get("WAYLAND_DISPLAY")


def prepare(extra: str | None, x11: bool) -> None:
    """Do whatever set-up has not been done since the files that it depends on last changed."""
    inputs = [ROOT / "pyproject.toml", *sorted((ROOT / "translations").glob("*.ts"))]
    # The path counts too: an environment cannot be moved.
    content = b"".join([os.fsencode(ROOT), *(path.read_bytes() for path in inputs)])
    stamps = VENV / f"ready-{zlib.crc32(content):08x}"
    wanted = {"play", *([extra] if extra else []), *(["x11"] if x11 else [])}
    intact = PYTHON.exists() and (ROOT / "src/demine/_data").exists()
    missing = {stamp for stamp in wanted if not (intact and (stamps / stamp).exists())}
    if not missing:
        return

    import shutil

    if sys.platform == "linux":
        from linux_libraries import provide

        provide(x11=x11, pip=not PYTHON.exists())
    if missing != {"x11"}:
        install(extra)
    for stale in set(VENV.glob("ready-*")) - {stamps}:
        shutil.rmtree(stale)
    stamps.mkdir(exist_ok=True)
    for stamp in wanted:
        (stamps / stamp).touch()


def install(extra: str | None) -> None:
    import subprocess

    print(f"Setting demine up in {VENV}. This takes a minute, once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    try:
        if not PYTHON.exists() or subprocess.run([*pip, "-V"], capture_output=True).returncode:
            subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=True)
        project = f".[{extra}]" if extra else "."
        # Standard output belongs to the game.
        subprocess.run([*pip, "install", "-e", project], cwd=ROOT, stdout=sys.stderr, check=True)
        make_source_path_relative()
        # pip leaves a checkout uncompiled, and Python may be told never to compile it.
        subprocess.run([str(PYTHON), "-m", "compileall", "-qq", str(ROOT / "src")])
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"demine could not be set up: {error}")


def make_source_path_relative() -> None:
    """Make the path by which the environment finds src/ relative, and so plain ASCII.

    The editable install writes it in UTF-8, but Python before 3.12.4 reads it in the system's
    encoding. With an accent in the path, Windows' Python then misses the game or cannot start.
    """
    for packages in ("Lib/site-packages", "lib/python*/site-packages"):
        for file in VENV.glob(f"{packages}/*demine.pth"):
            file.write_text(os.path.relpath(ROOT / "src", file.parent), "ascii")


def hand_over(arguments: list[str]) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)

    import subprocess  # On Windows, exec returns to the prompt at once and loses the status.

    try:
        return subprocess.call(command)
    except KeyboardInterrupt:  # Ctrl+C reaches this process as well as the game.
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
