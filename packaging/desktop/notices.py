"""The bundle's folder of licences."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import PySide6
from PySide6.QtCore import qVersion

from demine.version import VERSION
from desktop.identity import ROOT
from desktop.trim import Entry, is_from_linux

# PySide6's wheels hold none of these texts, and only Debian has them at a known place.
TEXTS = Path(__file__).with_name("licences")


def write(folder: Path, entries: list[Entry]) -> None:
    texts = {
        "demine": ROOT / "LICENSE",
        "LGPL-3": TEXTS / "LGPL-3.txt",
        "GPL-3": TEXTS / "GPL-3.txt",
        "Python": _of_python(),
        "chardet": _of_distribution("chardet"),
        "platformdirs": _of_distribution("platformdirs"),
        "PyInstaller": _of_distribution("pyinstaller"),
    }
    for place, source, kind in entries:
        if "libicu" in place:
            texts["ICU"] = TEXTS / "ICU.txt"
        elif kind == "BINARY" and is_from_linux(place):
            texts[place.partition(".so")[0]] = _of_system_library(Path(source))
    folder.mkdir(parents=True)
    for name, text in texts.items():
        shutil.copyfile(text, folder / f"{name}.txt")
    notice = (TEXTS / "README.txt").read_text("utf-8")
    notice = notice.format(
        demine=VERSION,
        python=platform.python_version(),
        pyside=PySide6.__version__,
        qt=qVersion(),
        qt_series=".".join(qVersion().split(".")[:2]),
    )
    (folder / "README.txt").write_text(notice, "utf-8")


def _of_python() -> Path:
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]  # The second on Windows.
    return _first("Python", [text for place in places for text in place.glob("LICENSE*.txt")])


def _of_distribution(name: str) -> Path:
    files = metadata.files(name) or []
    found = [Path(f.locate()) for f in files if f.name.startswith(("LICENSE", "COPYING"))]
    return _first(name, found)


def _of_system_library(library: Path) -> Path:
    found = []
    if shutil.which("dpkg-query"):
        # By name, as dpkg may know the folder as /lib or as /usr/lib.
        search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
        package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
        found = [Path("/usr/share/doc", package, "copyright")]
    return _first(f"{library} (it must come from a Debian or Ubuntu package)", found)


def _first(what: str, texts: list[Path]) -> Path:
    for text in texts:
        if text.is_file():
            return text
    sys.exit(f"Cannot find the licence of {what}, and it may not be passed on without one.")
