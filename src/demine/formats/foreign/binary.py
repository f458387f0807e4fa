"""Taking a binary file apart, field by field."""

import struct

from demine.formats.errors import FormatCause, FormatError


class Fields:
    """A place in some bytes, which moves on with each read. Reading past the end is an error."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise FormatError(FormatCause.CUT_SHORT)
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int) -> int:
        """Read an unsigned number of this many bytes, the highest first."""
        return int.from_bytes(self.take(size))

    def numbers(self, shape: str) -> tuple[int, ...]:
        """Read big-endian numbers by a `struct` format, such as "BBH"."""
        return struct.unpack(">" + shape, self.take(struct.calcsize(">" + shape)))

    def counted(self) -> bytes:
        """Read a string whose first byte is its length."""
        return self.take(self.number(1))

    def terminated(self) -> bytes:
        """Read a string that a zero byte ends."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise FormatError(FormatCause.CUT_SHORT)
        return self.take(end + 1 - self.at)[:-1]
