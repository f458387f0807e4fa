"""What Qt needs from a Linux system, and how each family of distributions installs it."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """A library or the like, with the names of its package."""

    name: str
    debian: str
    arch: str
    rpm: str = ""  # Both RPM families can install a library by its own name.


# Read from the link lists of Qt's libraries and of lrelease, which the build runs.
ALWAYS = [
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5"),
    Need("libbrotlidec.so.1", "libbrotli1", "brotli"),
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libfreetype.so.6", "libfreetype6", "freetype2"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libX11.so.6", "libx11-6", "libx11"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
]
FOR_X11 = [
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
]
FONT = Need("a font", "fonts-dejavu-core", "ttf-dejavu", "font(dejavusans)")
VENV = Need("Python's venv module", f"python3.{sys.version_info.minor}-venv", "python", "python3")


def provide(x11: bool, pip: bool) -> None:
    install(find_missing(x11, pip))


def install(missing: list[Need]) -> None:
    """Install these if this is root; otherwise exit with the command that will."""
    if not missing:
        return
    lack = "demine needs " + ", ".join(need.name for need in missing)
    commands = install_commands(missing)
    if not commands:
        sys.exit(f"{lack}. Install these with your system's package manager.")
    if os.geteuid() != 0:
        line = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        sys.exit(f"{lack}. Run this, then start again:\n\n    {line}\n")
    print(f"{lack}. Installing.", file=sys.stderr)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable source fails the update of the lists, so only the last command decides.
    statuses = [subprocess.call(line, stdout=sys.stderr, env=environment) for line in commands]
    if statuses[-1]:
        sys.exit(f"{lack}, and this command failed: {shlex.join(commands[-1])}")


def find_missing(x11: bool, pip: bool) -> list[Need]:
    missing = [need for need in ALWAYS + (FOR_X11 if x11 else []) if not loads(need.name)]
    if not has_a_font():
        missing.append(FONT)
    if pip and not importlib.util.find_spec("ensurepip"):
        missing.append(VENV)
    return missing


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_a_font() -> bool:
    if shutil.which("fc-list"):
        return bool(subprocess.run(["fc-list"], capture_output=True).stdout.strip())
    return any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]"))


def install_commands(needs: list[Need]) -> list[list[str]]:
    """Return the commands for this system's package manager; none if it is unknown."""
    if shutil.which("apt-get"):
        packages = sorted({need.debian for need in needs})
        install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
        return [["apt-get", "update"], install]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({n.arch for n in needs})]]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(n.rpm or f"{n.name}()(64bit)" for n in needs)]]
    return []
