"""Turning bytes into text, however an editor or another program has encoded it."""

import json
from collections.abc import Sequence
from functools import lru_cache


def decode(data: bytes, code_pages: Sequence[str] = ("cp1252",)) -> str:
    """Decode Unicode in any form, or one of the code pages. A stray byte becomes U+FFFD."""
    if data.isascii() and 0 not in data:  # demine writes nothing else, so a start skips the import.
        return data.decode()

    import chardet

    # chardet tells UTF-16's byte order by the letters of a text, and a grid of mines has none.
    unicode = json.detect_encoding(data)
    found = chardet.detect(data, include_encodings=[unicode, *code_pages], max_bytes=len(data))
    return data.decode(found["encoding"] or unicode, "replace")


def beginning(data: bytes) -> str:
    """Decode enough to tell the kind of a text, without the blanks that it starts with."""
    return _decoded_once(data[: 1 << 16])


@lru_cache(maxsize=1)  # One format after another asks about the same file.
def _decoded_once(head: bytes) -> str:
    return decode(head).lstrip()


def storable(text: str) -> str:
    """Replace the halves of surrogate pairs, which JSON can spell but UTF-8 cannot."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
