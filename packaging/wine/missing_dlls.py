"""Stand-ins for three parts of Windows that Wine 8 lacks. They hold next to no code."""

import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from wine.session import DRIVE_C, PYTHON

SYSTEM = DRIVE_C / "windows" / "system32"
BINUTILS = "x86_64-w64-mingw32-"


def add_missing_dlls() -> None:
    _add_icu()
    _add_colour_management()
    # Libraries written in Rust, such as the tests' ms_toollib, get their random numbers here.
    _forward("bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})


def _add_icu() -> None:
    """Qt links to Windows' ICU, which is the usual one without the version in each name."""
    for library in (PYTHON.parent / "Library/bin").glob("icu*.dll"):
        if re.fullmatch(r"icu(uc|dt)\d+", library.stem):
            shutil.copy(library, SYSTEM)
        library.unlink()  # Or PyInstaller would put it in the bundle.
    [icu] = SYSTEM.glob("icuuc[0-9]*.dll")
    headers = subprocess.check_output([f"{BINUTILS}objdump", "-p", icu], text=True)
    converters = re.findall(r"\b(((?:ucnv|UCNV)_\w+)_\d+)$", headers, re.MULTILINE)
    _forward("icuuc.dll", {plain: f"{icu.stem}.{versioned}" for versioned, plain in converters})


def _add_colour_management() -> None:
    """Wine aborts when Qt asks for the screen's colour profile. Answer that there is none."""
    functions = (
        "OpenColorProfileW",
        "CloseColorProfile",
        "GetColorProfileFromHandle",
        "WcsCreateIccProfile",
    )
    source = "".join(f".globl {name}\n{name}: xor %eax, %eax\nret\n" for name in functions)
    with TemporaryDirectory() as folder:
        code = Path(folder, "mscms.o")
        subprocess.run([f"{BINUTILS}as", "-o", code], input=source, text=True, check=True)
        _link("mscms.dll", "--export-all-symbols", code)


def _forward(library: str, targets: dict[str, str]) -> None:
    """Make a library whose every function is one of another library."""
    with TemporaryDirectory() as folder:
        exports = Path(folder, "exports.def")
        exports.write_text("EXPORTS\n" + "".join(f"{f} = {to}\n" for f, to in targets.items()))
        _link(library, exports)


def _link(library: str, *inputs: str | Path) -> None:
    command = [f"{BINUTILS}ld", "--shared", "--entry=0", f"--output={SYSTEM / library}"]
    subprocess.run([*command, *inputs], check=True)
