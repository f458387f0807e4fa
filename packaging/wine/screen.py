"""An X11 screen that nobody sees, with its pixels, its mouse and its keyboard."""

import os
import struct
import subprocess
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QImage
from try_out import PATIENCE, expect

WIDTH, HEIGHT = 1920, 1080
STILL = 0.7  # seconds without a change, after which whatever was being drawn is taken to be done
RGB = 0xFFFFFF  # The fourth byte of a pixel means nothing.


def wait_until(happened: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        expect(time.monotonic() < deadline, f"waited {PATIENCE} s for {what}")
        time.sleep(0.1)


class Screen:
    def __init__(self, display: str, memory: Path) -> None:
        self.display, self._memory = display, memory

    def xdotool(self, *words: object) -> None:
        environment = os.environ | {"DISPLAY": self.display}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True)

    def pixels(self) -> bytes:
        dump = self._memory.read_bytes()  # an XWD file
        header, *_, colours = struct.unpack_from(">20I", dump)
        return dump[header + 12 * colours :]

    @contextmanager
    def changing(self, what: str) -> Iterator[None]:
        """Wait afterwards until the screen has changed, and has come to rest."""
        before = self.pixels()
        yield
        wait_until(lambda: self.pixels() != before, what)
        self.come_to_rest(what)

    def come_to_rest(self, what: str) -> None:
        wait_until(self._is_still, f"{what} to come to rest")

    def box_of(self, colour: str) -> QRect:
        """Return the box around all that has this colour; an empty one if nothing has."""
        wanted = QColor(colour).rgb() & RGB
        # A few pixels may have it by chance, such as at the edge of a letter.
        return _box(self._colours(), lambda line: line.count(wanted) > 20)

    def box_of_windows(self) -> QRect:
        colours = self._colours()
        desktop = colours[-1]
        return _box(colours, lambda line: line.count(desktop) < len(line))

    def photograph(self, file: Path) -> None:
        pixels = self.pixels()
        image = QImage(pixels, WIDTH, HEIGHT, QImage.Format.Format_RGB32)
        expect(image.copy(self.box_of_windows()).save(str(file)), f"cannot write {file}")

    def _colours(self) -> "array[int]":
        pixels = bytearray(self.pixels())
        pixels[3::4] = bytes(WIDTH * HEIGHT)
        return array("I", pixels)

    def _is_still(self) -> bool:
        before = self.pixels()
        time.sleep(STILL)
        return self.pixels() == before


def _box(colours: "array[int]", counts: Callable[["array[int]"], bool]) -> QRect:
    """Return the box around the rows and the columns that count."""
    xs = [x for x in range(WIDTH) if counts(colours[x::WIDTH])]
    ys = [y for y in range(HEIGHT) if counts(colours[y * WIDTH : (y + 1) * WIDTH])]
    return QRect(QPoint(xs[0], ys[0]), QPoint(xs[-1], ys[-1])) if xs and ys else QRect()


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        # Without -nocursor, the pointer would be among the pixels.
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-fbdir", folder]
        xvfb += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
        with subprocess.Popen(
            xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                number = server.stdout.readline().strip() if server.stdout else ""
                expect(number, "Xvfb did not start")
                yield Screen(f":{number}", Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()
