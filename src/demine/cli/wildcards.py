"""Expanding * and ? in the names of files, which Windows' shells leave to each program."""

import sys
from collections.abc import Iterable


def has_wildcards(name: str) -> bool:
    """Only on Windows. Other systems' shells expand * and ?, and allow them in file names."""
    return sys.platform == "win32" and ("*" in name or "?" in name)


def expand(names: Iterable[str]) -> list[str]:
    """Replace each pattern by its matches. One with no match is kept, so that it is reported."""
    return [match for name in names for match in _matches(name) or [name]]


def _matches(name: str) -> list[str]:
    if not has_wildcards(name):
        return []

    import glob  # Every start loads this module, and few need this.

    pattern = name.replace("[", "[[]")  # To Windows a bracket is an ordinary letter.
    return sorted(glob.glob(pattern, include_hidden=True), key=str.casefold)  # noqa: PTH207
