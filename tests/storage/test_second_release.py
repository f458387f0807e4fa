"""A frozen history of version 2 opens whole."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from demine.storage.history.export import write_csv
from demine.storage.queries import trends
from demine.storage.queries.filters import Filter

FROZEN = Path(__file__).parents[1] / "fixtures" / "version-2"


@pytest.fixture(autouse=True)
def frozen(history):
    history.path.parent.mkdir()
    shutil.copyfile(FROZEN / "history.sqlite", history.path)


def test_it_needs_no_repair_and_has_every_record(history, repairs):
    history.upkeep(thorough=True)
    assert repairs == []
    for entry in history.all_entries():
        assert history.game(entry.id).rules == entry.rules


def test_every_column_of_its_export_stays(history):
    write_csv(history.all_entries(), file := io.BytesIO())
    rows = csv.DictReader(file.getvalue().decode().splitlines())
    expected = csv.DictReader((FROZEN / "export.csv").read_text("utf-8").splitlines())
    for row, old in zip(rows, expected, strict=True):
        assert {column: row[column] for column in old} == old


def test_it_has_its_import_and_its_patterns(history):
    assert history.imports() == [(1_700_020_000_000, "Old replays", 3)]
    assert trends.patterns(history, Filter())
