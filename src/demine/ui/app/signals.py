"""Closing the window properly when the system, or Ctrl+C, asks the process to end."""

import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QSocketNotifier, QTimer

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


@contextmanager
def closing_on_signals(close: Callable[[], object]) -> Iterator[list[int]]:
    """Call `close` from the event loop at a signal, and give the list of the signals that came.

    A signal that a host program handles, or that nohup has switched off, is left alone.
    """
    received: list[int] = []
    if threading.current_thread() is not threading.main_thread():
        yield received
        return

    def on_signal(number: int, _: object) -> None:
        received.append(number)
        if len(received) == 1:
            QTimer.singleShot(0, close)  # Python may be in the middle of a move just now.

    with ExitStack() as afterwards:
        # Python runs a handler only when it next runs any code, and Qt's loop may be asleep.
        # So Python is told to write each signal to a socket, which wakes the loop.
        reader, writer = map(afterwards.enter_context, socket.socketpair())
        writer.setblocking(False)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(64))
        afterwards.callback(notifier.setEnabled, False)
        afterwards.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer.fileno()))
        for number in _SIGNALS:
            if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                afterwards.callback(signal.signal, number, signal.signal(number, on_signal))
        yield received


def end_by(number: int) -> int:
    """End as this signal would have ended the process, so that a shell's loop stops too."""
    if sys.platform != "win32":
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    return 128 + number
