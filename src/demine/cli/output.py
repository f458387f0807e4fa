"""Where the command line's words go."""

import errno
import os
import sys
from typing import TextIO


def show(text: str) -> bool:
    """Print an answer. Return False if the output will take no more."""
    try:
        _say(text, sys.stdout)
    except OSError as error:
        # Python flushes the output once more as it exits, and would report the failure again.
        os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        os.close(nowhere)
        if error.errno != errno.EPIPE:  # `| head` has seen enough, which is no error.
            fail(f"cannot print: {error.strerror}")
        return False
    return True


def fail(message: str) -> int:
    """Say what is wrong in one line, and return the exit status."""
    _say(" ".join(["demine:", *message.splitlines()]), sys.stderr)
    return 1


def cannot(verb: str, name: str, error: Exception) -> str:
    shown = name if name.isprintable() and name else repr(name)
    return f"cannot {verb} {shown}: {getattr(error, 'strerror', None) or error}"


def _say(text: str, stream: TextIO | None) -> None:
    """Print; or on Windows, where a program without a console has no streams, show a box."""
    if stream is not None:
        print(text, file=stream, flush=True)
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "demine", 0)
