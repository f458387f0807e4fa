"""Printing the command line's answers and errors."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from demine.cli.wildcards import has_wildcards


def show(text: str) -> bool:
    """Print an answer. Return False if the output is closed or full."""
    return printing(lambda: _say(text, sys.stdout))


def printing(write: Callable[[], object]) -> bool:
    """Run a function that prints. Return False if the output is closed or full."""
    try:
        with _flushed(sys.stdout):
            write()
    except OSError as error:
        if not _is_closed_pipe(error):  # `| head` has seen enough, which is no error.
            fail(f"cannot print: {error.strerror}")
        return False
    return True


def fail(message: str) -> int:
    """Say what is wrong in one line, and return the exit status."""
    warn(message)
    return 1


def warn(message: str) -> None:
    with suppress(OSError), _flushed(sys.stderr):  # If stderr fails, that cannot be reported.
        _say(" ".join(["demine:", *message.splitlines()]), sys.stderr)


def cannot(verb: str, name: str, error: Exception) -> str:
    shown = name if name.isprintable() and name else repr(name)
    cause = getattr(error, "strerror", None) or error
    if isinstance(error, OSError) and has_wildcards(name):  # Windows says "Invalid argument".
        cause = "a file's name cannot have * or ?" if verb == "write" else "no file matches it"
    return f"cannot {verb} {shown}: {cause}"


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


@contextmanager
def _flushed(stream: TextIO | None) -> Iterator[None]:
    try:
        yield
        if stream is not None:
            stream.flush()
    except OSError:
        if stream is not None:
            # Python flushes the stream once more as it exits, and would report the failure again.
            os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), stream.fileno())
            os.close(nowhere)
        raise


def _say(text: str, stream: TextIO | None) -> None:
    """Print; or on Windows, where a program without a console has no streams, show a box."""
    if stream is not None:
        print(text, file=stream)
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "demine", 0)
