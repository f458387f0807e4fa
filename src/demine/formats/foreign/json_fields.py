"""Taking apart the JSON that other programs write."""

import json
from typing import Any

from demine.formats import native, text
from demine.formats.errors import FormatCause, FormatError


def load(data: bytes) -> Any:
    if len(data) > native.MOST_BYTES:  # Parsed, JSON can take thirty times its size.
        raise FormatError(FormatCause.TOO_LARGE, native.MOST_BYTES >> 20)
    return parse(text.decode(data))


def parse(content: str) -> Any:
    try:
        return json.loads(content)
    except RecursionError:
        raise FormatError(FormatCause.NESTED) from None
    except ValueError as error:
        raise FormatError(FormatCause.SYNTAX, getattr(error, "lineno", 1)) from None


def field(document: Any, key: str, kind: type) -> Any:
    if not isinstance(document, dict) or type(document.get(key)) is not kind:
        raise FormatError(FormatCause.FIELD, key)
    return document[key]
