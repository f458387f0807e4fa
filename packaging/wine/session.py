"""Running Windows programs under Wine, on a screen of their own."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from threading import Timer

import platformdirs
from try_out import expect

from wine.screen import Screen, virtual_screen
from wine.settings import registry_file

# Outside the checkout, as it is large and holds a link to the root of the file system.
CACHE = platformdirs.user_cache_path("demine-wine")
PREFIX = CACHE / "prefix"
DRIVE_C = PREFIX / "drive_c"
# One letter of this name is in the code page but not in ASCII, and one is in neither.
PROFILE = DRIVE_C / "users" / "Jürgen雷"
PYTHON = DRIVE_C / "python" / "python.exe"
WHEELS = DRIVE_C / "wheels"
WINE, WINESERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
TIME_LIMIT = 4 * 3600  # seconds, after which a step is taken to hang; a busy machine needs hours

Word = str | Path  # of a command; a path is turned into Windows' form

# Wine's services start with the first program and inherit its output. Were that a pipe, its
# reader would never see the end, so this program starts them and then keeps them running.
_FIRST_PROGRAM = "import ctypes; ctypes.windll.user32.GetDesktopWindow(); print(); input()"


def windows_path(path: Path) -> str:
    if path.is_relative_to(DRIVE_C):
        return str(PureWindowsPath("C:/", path.relative_to(DRIVE_C)))
    return str(PureWindowsPath("Z:", path.absolute()))


class Wine:
    def __init__(self) -> None:
        # Nothing else is inherited: Linux's PYTHONPATH, or pip's settings, would mislead Windows'.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(CACHE),
            "USER": PROFILE.name,
            "LC_ALL": "C.UTF-8",  # Windows is then American, with the code page 1252.
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # Use the mscms.dll of missing_dlls.py; ask for no .NET, browser, menu or debugger.
            "WINEDLLOVERRIDES": "mscms=n;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
            "WINEPATH": windows_path(PYTHON.parent / "Library/bin"),  # conda keeps its DLLs there.
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(WHEELS),
        }

    @contextmanager
    def start(self, *command: Word, cwd: Path = DRIVE_C, **variables: str) -> Iterator[Popen[str]]:
        """Start a Windows program, and kill it afterwards if it has not ended."""
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        with Popen(
            [WINE, *words],
            cwd=cwd,
            env=self.environment | variables,
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            encoding="cp1252",
            errors="replace",
        ) as program:
            try:
                yield program
            finally:
                program.kill()

    def run(self, *command: Word, cwd: Path = DRIVE_C, **variables: str) -> str:
        """Run a Windows program that must succeed. Show what it prints, and return that too."""
        lines = []
        with self.start(*command, cwd=cwd, PYTHONUNBUFFERED="1", **variables) as program:
            for line in program.stdout or ():
                print(line, end="", flush=True)
                lines.append(line)
            status = program.wait()
        line = " ".join(word.name if isinstance(word, Path) else word for word in command[:3])
        expect(status == 0, f"{line} ended with status {status}")
        return "".join(lines)

    def configure(self, *command: str) -> None:
        """Run one of Wine's own tools, and wait until Wine has stored the result and stopped."""
        subprocess.run(
            [WINE, *command], env=self.environment, stdout=DEVNULL, stderr=DEVNULL, check=True
        )
        subprocess.run([WINESERVER, "--wait"], env=self.environment, check=True)

    def stop(self) -> None:
        """End every program of this prefix."""
        for option in ("--kill", "--wait"):
            subprocess.run([WINESERVER, option], env=self.environment)


class Desktop(Wine):
    """Wine on a screen, with these display settings; `scale` is a percentage."""

    def __init__(self, screen: Screen, scale: int, dark: bool) -> None:
        super().__init__()
        self.screen, self.scale, self.dark = screen, scale, dark
        self.environment["DISPLAY"] = screen.display


@contextmanager
def start_desktop(scale: int = 100, dark: bool = False) -> Iterator[Desktop]:
    settings = DRIVE_C / "settings.reg"
    settings.write_text(registry_file(scale, dark), "ascii")
    Wine().configure("reg", "import", windows_path(settings))
    with virtual_screen() as screen:
        desktop = Desktop(screen, scale, dark)
        watchdog = Timer(TIME_LIMIT, desktop.stop)
        watchdog.start()
        try:
            with desktop.start(PYTHON, "-uc", _FIRST_PROGRAM) as first:
                expect(first.stdout and first.stdout.readline(), "Wine did not start")
                yield desktop
        finally:
            watchdog.cancel()
            desktop.stop()
