"""Expanding * and ? in the names of files, which Windows' shells leave to each program."""

import sys
from collections.abc import Iterable


def has_wildcards(name: str) -> bool:
    """Elsewhere the shell has expanded them, and a file may have either sign in its name."""
    return sys.platform == "win32" and ("*" in name or "?" in name)


def expand(names: Iterable[str]) -> list[str]:
    """Put its matches in each pattern's place. One that matches nothing stays, to be reported."""
    return [match for name in names for match in _matches(name) or [name]]


def _matches(name: str) -> list[str]:
    if not has_wildcards(name):
        return []

    import glob  # Every start loads this module, and few need this.

    pattern = name.replace("[", "[[]")  # To Windows a bracket is an ordinary letter.
    return sorted(glob.glob(pattern, include_hidden=True), key=str.casefold)  # noqa: PTH207
