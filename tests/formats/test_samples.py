"""Small files in the forms that other programs write, and that people type."""

from pathlib import Path

import pytest
from formats.builders import refusal, summary

from demine.formats.errors import FormatCause

SAMPLES = Path(__file__).with_name("samples")
ONE_CLICK = {"layout": ["*..", "...", "..."], "won": True, "left": 1}
SHARED = {"layout": ["*.....", "......", "...*..", "......", ".....*"], "won": None}
GRID = {"layout": ["..*..", "*....", "...*.", "....."]}
EXPECTED = {
    "superclick-1.rawvf": ONE_CLICK | {"time_ms": 1000, "right": 1, "chord": 1},
    "no-board-line-1.rawvf": ONE_CLICK,
    "cr-endings.rawvf": ONE_CLICK,
    "dots-1.txt": {"layout": [".*..*", ".....", "..*.."]},
    "first-row-dashes.txt": GRID,
    "csv-header.txt": GRID,
    "title-2024.txt": {"layout": ["..*.", "*...", "...*", "...."]},
    "gauler-1.mgb": SHARED,
    "meta-1.board": SHARED,
    "tatham-1.txt": SHARED,
    "tatham-masked.txt": {"width": 9, "mines": 10},
    "tatham-save.sav": {"width": 9, "mines": 10},
}


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_sample_is_read_in_any_encoding_and_under_any_name(name, encoding):
    data = (SAMPLES / name).read_bytes().decode().encode(encoding)
    for suffix in (Path(name).suffix, ".txt", ""):
        assert summary(data, suffix, EXPECTED[name]) == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("blanks-1.txt", FormatCause.BLANKS), ("position-1.mine", FormatCause.POSITION)],
)
def test_a_sample_is_refused_for_the_true_reason(name, cause):
    for suffix in (Path(name).suffix, ".txt", ""):
        assert refusal((SAMPLES / name).read_bytes(), suffix).cause is cause
