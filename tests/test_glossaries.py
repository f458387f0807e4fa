"""The files in glossaries/, against the terms of docs/developers/glossary.md."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from demine.languages import LANGUAGES

ROOT = Path(__file__).parents[1]
TRANSLATED = sorted(set(LANGUAGES) - {"en"})
languages = pytest.mark.parametrize("code", TRANSLATED)


def terms():
    page = (ROOT / "docs" / "developers" / "glossary.md").read_text("utf-8")
    _heading, *rows = re.findall(r"^\| (.+?)(?: ★)? \|", page, re.MULTILINE)
    return rows


def glossary(code):
    with (ROOT / "glossaries" / f"{code}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, dialect="excel-tab"))


def test_there_is_a_glossary_for_each_translation_and_no_other():
    assert sorted(file.stem for file in (ROOT / "glossaries").iterdir()) == TRANSLATED


@languages
def test_a_glossary_has_a_word_for_every_term(code):
    assert [row["English"] for row in glossary(code) if row["Translation"]] == terms()


@languages
def test_no_two_terms_share_a_word(code):
    uses = Counter(row["Translation"].casefold() for row in glossary(code))
    assert [word for word, count in uses.items() if count > 1] == []
