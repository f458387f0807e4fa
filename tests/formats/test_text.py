import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine.formats.text import decode

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["*.", ".,.,X,.,.\r\nX,.,.,X,X", "·*··*\n·····", "*\xa0.\n.\xa0.", '{"player": "Zoë’s"}'],
    ids=ascii,
)
def test_text_is_the_same_in_every_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_valid_utf8_is_never_taken_for_anything_else(name):
    text = f'[General]\nplayer="{name}"\n'
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_letter_far_into_a_file_counts(encoding):
    text = "0 " * 500_000 + "Müller"
    assert decode(text.encode(encoding)).endswith(" Müller")


def test_what_demine_writes_is_read_without_loading_the_detector():
    script = "import sys; from demine.formats import text; text.decode(b'{}'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "demine.formats.text" in modules
    assert "chardet" not in modules
