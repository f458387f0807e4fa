"""Set demine up, test it, play it and bundle it with Windows' Python and PySide6, under Wine.

    python3 packaging/run.py windows [STEP...] [-- PYTEST ARGUMENTS]

With no step named, it takes them all. Screenshots are left in build/windows/.
"""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from try_out import expect
from wine import known_failures
from wine.install import install
from wine.play import show_expert, win_a_game
from wine.session import CACHE, PROFILE, PYTHON, Wine, Word, start_desktop, windows_path

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "build" / "windows"
CHECKOUT = PROFILE / "demine"
RUN: list[Word] = [PYTHON, CHECKOUT / "packaging/run.py"]
DISPLAYS = [(100, False), (125, False), (150, False), (100, True), (150, True)]  # scale, dark


def set_up(_: list[str]) -> None:
    """Run the README's command for a whole game, in a checkout that has never been run."""
    shutil.rmtree(CHECKOUT, ignore_errors=True)
    copy_working_tree()
    picture = "--expert", "--no-guess", "--autoplay", "--screenshot", "won.png"
    with start_desktop() as wine:
        run_py(wine, *picture)
    shutil.move(CHECKOUT / "won.png", RESULTS / "autoplay.png")


def test(arguments: list[str]) -> None:
    """Run the README's command for the tests."""
    for name, reason in known_failures.TESTS.items():
        print(f"Leaving out {name}: {reason}")
    left_out = [f"--deselect={name}" for name in known_failures.TESTS]
    with start_desktop() as wine:
        run_py(wine, "test", *left_out, *arguments)


def test_windows(arguments: list[str]) -> None:
    """Run the window's tests again, on Qt's `windows` platform in place of `offscreen`."""
    options = ["-o", "testpaths=tests/ui", "-o", f"qt_log_ignore={known_failures.WARNINGS}"]
    options += [f"--deselect={name}" for name in known_failures.TESTS]
    with start_desktop() as wine:
        run_py(wine, "test", *options, *arguments, DEMINE_TEST_PLATFORM="windows")


def play(_: list[str]) -> None:
    """Win a game by mouse and keys on each kind of display."""
    for scale, dark in DISPLAYS:
        name = f"{scale}-{'dark' if dark else 'light'}"
        with start_desktop(scale, dark) as wine:
            run_py(wine, "--version")  # Any setting up is done before the game is waited for.
            win_a_game(wine, RUN, RUN, RESULTS / name)
            show_expert(wine, RUN, RESULTS / name)


def bundle(_: list[str]) -> None:
    """Build the bundle, let it try itself, and win a game in it."""
    shutil.rmtree(CHECKOUT / "dist", ignore_errors=True)
    with start_desktop() as wine:
        run_py(wine, "bundle")
        windowed = CHECKOUT / "dist/demine/demine.exe"
        console = windowed.with_stem("demine-console")
        win_a_game(wine, [windowed], [console], RESULTS / "bundle")


STEPS: dict[str, Callable[[list[str]], None]] = {
    "set-up": set_up,
    "test": test,
    "test-windows": test_windows,
    "play": play,
    "bundle": bundle,
}


def run_py(wine: Wine, *arguments: str, **variables: str) -> None:
    if corpus := os.environ.get("DEMINE_CORPUS"):
        variables["DEMINE_CORPUS"] = windows_path(Path(corpus))
    wine.run(*RUN, *arguments, cwd=CHECKOUT, **variables)


def copy_working_tree() -> None:
    """Copy the files that git does not ignore, and keep what Windows has set up among them."""
    git = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = os.fsdecode(subprocess.check_output(git, cwd=ROOT)).split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    manifest = PROFILE / "copied.txt"
    for name in set(manifest.read_text("utf-8").splitlines() if manifest.exists() else ()) - names:
        (CHECKOUT / name).unlink(missing_ok=True)
    for name in names:
        (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(ROOT / name, CHECKOUT / name)
    manifest.write_text("\n".join(names), "utf-8")


def main(arguments: list[str]) -> int:
    end = [*arguments, "--"].index("--")
    names, for_pytest = arguments[:end] or list(STEPS), arguments[end + 1 :]
    if not set(names) <= set(STEPS):
        steps = "".join(f"\n    {name:14}{step.__doc__}" for name, step in STEPS.items())
        sys.exit(f"{__doc__}{steps}")
    expect(shutil.which("git"), "this chore needs git, to tell which files are the project's")
    for folder in (CACHE, RESULTS):
        folder.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(f"Another run of this chore is using {CACHE}.")
        install(ROOT / "pyproject.toml")
        Wine().stop()  # A run that was killed may have left programs behind.
        copy_working_tree()
        outcomes = [take_step(name, for_pytest) for name in names]
    print(*(line for _, line in outcomes), f"The screenshots are in {RESULTS}", sep="\n")
    return 0 if all(passed for passed, _ in outcomes) else 1


def take_step(name: str, for_pytest: list[str]) -> tuple[bool, str]:
    """Return whether it passed, and a line that says so. A failure does not stop later steps."""
    print(f"\n== {name}", flush=True)
    began, outcome = time.monotonic(), "Passed"
    try:
        STEPS[name](for_pytest)
    except SystemExit as failure:
        print(outcome := str(failure), flush=True)
    return outcome == "Passed", f"{name:14}{time.monotonic() - began:5.0f} s  {outcome}"


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stop Wine and Xvfb then too.
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {error}")
