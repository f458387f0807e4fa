"""Installing Wine, and in it Windows' Python and the wheels. Each is done once, and kept."""

import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import linux_libraries
from try_out import expect

from wine.missing_dlls import add_missing_dlls
from wine.session import CACHE, DRIVE_C, PREFIX, PYTHON, WHEELS, Wine

PYTHON_VERSION = "3.11"  # 3.12 calls CopyFile2 and VariantToString, which Wine 8 lacks.
DEBIAN_PACKAGES = [
    *("wine", "wine64", "binutils-mingw-w64-x86-64", "xvfb", "xdotool"),
    *("fonts-wine", "fonts-dejavu-core", "fonts-open-sans"),
]
# Offscreen, Qt finds only the fonts in Windows' own folder. The last draws a title bar's buttons.
FONTS = [
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "/usr/share/wine/fonts/marlett.ttf",
]
# pip asks the running system which of its dependencies a package needs, so it misses those that
# only Windows needs: pytest's one and PyInstaller's two. An editable build adds the last.
UNLISTED_WHEELS = ["colorama", "pefile", "pywin32-ctypes", "editables"]


def install(pyproject: Path) -> None:
    _install_debian_packages()
    recipe = [Path(__file__), Path(__file__).with_name("missing_dlls.py")]
    _once(PREFIX, "".join(file.read_text("utf-8") for file in recipe), _make_prefix)
    wanted = requirements(tomllib.loads(pyproject.read_text("utf-8")))
    _once(WHEELS, "\n".join(wanted), lambda: _download(wanted))


def requirements(pyproject: dict[str, Any]) -> list[str]:
    """Return all that building, playing, testing and bundling need on Windows."""
    project = pyproject["project"]
    groups = [pyproject["build-system"]["requires"], project["dependencies"], UNLISTED_WHEELS]
    return sorted(set().union(*groups, *project["optional-dependencies"].values()))


def _once(folder: Path, inputs: str, make: Callable[[], None]) -> None:
    """Make a folder afresh, unless it has been made from the same inputs."""
    stamp = folder / "made-from.txt"
    if not (stamp.exists() and stamp.read_text("utf-8") == inputs):
        print(f"Making {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        make()
        stamp.write_text(inputs, "utf-8")


def _install_debian_packages() -> None:
    expect(shutil.which("dpkg"), "this chore needs Debian, whose Wine it is written for")
    linux_libraries.install(
        [
            linux_libraries.Need(package, debian=package, arch="")
            for package in DEBIAN_PACKAGES
            if subprocess.run(["dpkg", "--status", package], capture_output=True).returncode
        ]
    )


def _make_prefix() -> None:
    expect(
        shutil.which("micromamba"),
        "this chore needs micromamba on the PATH, to fetch Windows' Python from conda-forge",
    )
    Wine().configure("winecfg", "-v", "win10")
    places = [f"--root-prefix={CACHE / 'mamba'}", f"--prefix={PYTHON.parent}"]
    packages = ["--platform=win-64", "--channel=conda-forge", f"python={PYTHON_VERSION}", "icu"]
    subprocess.run(["micromamba", "create", "--quiet", "--yes", *places, *packages], check=True)
    # The first two hold a pip for Linux, and "lib" would hide "Lib". The last makes PyInstaller
    # treat this Python as conda's, where a player has the one from python.org.
    for folder in ("lib", "bin", "conda-meta"):
        shutil.rmtree(PYTHON.parent / folder, ignore_errors=True)
    add_missing_dlls()
    for font in FONTS:
        shutil.copy(font, DRIVE_C / "windows/Fonts")


def _download(wanted: list[str]) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "download"]
    target = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    subprocess.run([*pip, *target, f"--dest={WHEELS}", *wanted], check=True)
