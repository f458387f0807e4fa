"""Where the command line's words go."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO

from demine.cli.wildcards import has_wildcards


def show(text: str) -> bool:
    """Print an answer. Return False if the output will take no more."""
    try:
        _say(text, sys.stdout)
    except OSError as error:
        if not _is_closed_pipe(error):  # `| head` has seen enough, which is no error.
            fail(f"cannot print: {error.strerror}")
        return False
    return True


def fail(message: str) -> int:
    """Say what is wrong in one line, and return the exit status."""
    with suppress(OSError):  # There is nowhere left to say so.
        _say(" ".join(["demine:", *message.splitlines()]), sys.stderr)
    return 1


def cannot(verb: str, name: str, error: Exception) -> str:
    shown = name if name.isprintable() and name else repr(name)
    cause = getattr(error, "strerror", None) or error
    if isinstance(error, OSError) and has_wildcards(name):  # Windows says "Invalid argument".
        cause = "a file's name cannot have * or ?" if verb == "write" else "no file matches it"
    return f"cannot {verb} {shown}: {cause}"


def _is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _say(text: str, stream: TextIO | None) -> None:
    """Print; or on Windows, where a program without a console has no streams, show a box."""
    if stream is not None:
        try:
            print(text, file=stream, flush=True)
        except OSError:
            # Python flushes the stream once more as it exits, and would report the failure again.
            os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), stream.fileno())
            os.close(nowhere)
            raise
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "demine", 0)
