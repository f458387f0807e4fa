"""Reading rows straight from the pages of a damaged SQLite file.

SQLite finds a row by going down from the file's header, so one bad page hides every page below
it. But each leaf page of a table can be understood alone. The layout is that of
https://www.sqlite.org/fileformat2.html.
"""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

Value = int | float | str | bytes | None

_DEFAULT_PAGE_SIZE = 4096
_TABLE_LEAF = 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by serial type
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7


def leaf_rows(file: BinaryIO) -> Iterator[tuple[int, list[Value]]]:
    """Give the rowid and the values of each row that can be read, of whatever table."""
    pages = _Pages(file, _DEFAULT_PAGE_SIZE)
    named = int.from_bytes(pages.read(1)[16:18])
    if named != pages.size and named >= 512 and named.bit_count() == 1:
        # Another program has changed the size, or the header is damaged. The rows tell which.
        pages = max(pages, _Pages(file, named), key=lambda pages: sum(1 for _ in _rows(pages)))
    return _rows(pages)


def _rows(pages: "_Pages") -> Iterator[tuple[int, list[Value]]]:
    free = pages.free()
    for number in range(2, pages.count + 1):  # The first page holds only the schema.
        page = pages.read(number)
        if page[0] != _TABLE_LEAF or number in free:
            continue
        cells = min(int.from_bytes(page[3:5]), (pages.size - 8) // 2)
        for start in struct.unpack_from(f">{cells}H", page, 8):
            with suppress(ValueError, IndexError, struct.error):
                length, at = _varint(page, start)
                rowid, at = _varint(page, at)
                yield rowid, _values(pages.payload(page, at, length))


class _Pages:
    def __init__(self, file: BinaryIO, size: int) -> None:
        self._file, self.size = file, size
        self.count = -(-file.seek(0, os.SEEK_END) // size)

    def read(self, number: int) -> bytes:
        """Return a page, with zeros for what is cut off or lies on a bad sector."""
        page = b""
        with suppress(OSError):
            self._file.seek((number - 1) * self.size)
            page = self._file.read(self.size)
        return page.ljust(self.size, b"\0")

    def free(self) -> set[int]:
        """Return the pages on the freelist, which may still hold rows that were deleted.

        The header that leads to the list may be gone, so its pages are known by their shape: the
        next page, a count, and that many page numbers.
        """
        free: set[int] = set()
        for number in range(2, self.count + 1):
            page = self.read(number)
            following, count = struct.unpack_from(">II", page)
            if following < 1 << 24 and 0 < count <= self.size // 4 - 2:
                listed = struct.unpack_from(f">{count}I", page, 8)
                if all(1 < leaf < 1 << 24 for leaf in listed):
                    free.update(listed)
        return free

    def payload(self, page: bytes, at: int, length: int) -> bytes:
        """Return a cell's content, which goes on in a chain of overflow pages if it is long."""
        most, least = self.size - 35, (self.size - 12) * 32 // 255 - 23
        if length <= most:
            return page[at : at + length]
        local = least + (length - least) % (self.size - 4)
        local = local if local <= most else least
        parts, link = [page[at : at + local]], page[at + local : at + local + 4]
        for _ in range(min(-(-(length - local) // (self.size - 4)), self.count)):
            if not 1 < (following := int.from_bytes(link)) <= self.count:
                raise ValueError("the chain is broken")
            overflow = self.read(following)
            link = overflow[:4]
            parts.append(overflow[4:])
        return b"".join(parts)[:length]


def _values(payload: bytes) -> list[Value]:
    header_end, at = _varint(payload, 0)
    values: list[Value] = []
    start = header_end
    while at < header_end:
        serial, at = _varint(payload, at)
        if serial in _CONSTANTS:
            values.append(_CONSTANTS[serial])
            continue
        size = 8 if serial == _FLOAT else _INTEGER_SIZES.get(serial, (serial - 12) // 2)
        data, start = payload[start : start + size], start + size
        if serial == _FLOAT:
            values.append(struct.unpack(">d", data)[0])
        elif serial in _INTEGER_SIZES:
            values.append(int.from_bytes(data, signed=True))
        else:
            values.append(data.decode(errors="replace") if serial % 2 else data)
    if start != len(payload):
        raise ValueError("the values do not fill the cell")
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """Return a number of up to nine bytes, and where it ends."""
    number = 0
    for end in range(at, at + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    return number << 8 | data[at + 8], at + 9
