"""The files in translations/, against the source and against each other."""

import ast
import re
import runpy
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

from demine.languages import LANGUAGES, first_known, posix_tags

ROOT = Path(__file__).parents[1]
FORMS = {"ar": 6, "cs": 3, "pl": 3, "ru": 3, "ja": 1, "ko": 1, "tr": 1, "zh_CN": 1}
languages = pytest.mark.parametrize("code", LANGUAGES)


@cache
def messages(file):
    return {
        (context.findtext("name"), message.findtext("source")): message
        for context in ElementTree.parse(file).iter("context")
        for message in context.iter("message")
    }


def translated(code):
    return messages(ROOT / "translations" / f"demine_{code}.ts")


def forms(message):
    plural = message.get("numerus") == "yes"
    return [form.text or "" for form in message.iter("numerusform" if plural else "translation")]


def fields(text):
    return sorted(part[1:] for part in Formatter().parse(text) if part[1] is not None)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    file = tmp_path_factory.mktemp("source") / "demine_de.ts"
    script = runpy.run_path(ROOT / "packaging" / "translate.py")
    if not script["finds_plurals"]():
        pytest.skip("this PySide6's lupdate misses plurals")
    script["update"](file)
    return messages(file)


def test_there_is_a_file_for_each_language_and_no_other():
    assert {file.stem[7:] for file in (ROOT / "translations").iterdir()} == set(LANGUAGES)


@languages
def test_no_text_is_missing_or_stale(source, code):
    wanted = {key for key, message in source.items() if code != "en" or message.get("numerus")}
    assert set(translated(code)) == wanted, "run: python3 packaging/run.py translate"


def test_lupdate_finds_every_text_that_the_source_translates(source):
    """It skips some forms of call in silence, and those would stay in English."""
    calls = [
        node.args[:2]
        for file in (ROOT / "src").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "translate"
    ]
    literal = [args for args in calls if all(isinstance(arg, ast.Constant) for arg in args)]
    assert {(context.value, text.value) for context, text in literal} - set(source) == set()


@languages
def test_every_message_is_finished(code):
    unfinished = [
        key
        for key, message in translated(code).items()
        if message.find("translation").get("type") or not all(forms(message))
    ]
    assert unfinished == []


@languages
def test_placeholders_and_plural_forms_match(code):
    for (_, text), message in translated(code).items():
        plural = message.get("numerus") == "yes"
        assert len(forms(message)) == (FORMS.get(code, 2) if plural else 1), text
        for at, form in enumerate(forms(message)):
            assert fields(form) == fields(text), text
            spelt_out = code == "ar" and at < 3  # Arabic has words for none, one and two.
            assert form.count("%Ln") == text.count("%Ln") or spelt_out, text
            assert (form.count("&"), form.endswith("…")) == (text.count("&"), text.endswith("…")), (
                text
            )
            assert "(s)" not in form, text


@languages
def test_a_language_is_not_just_english_copied(code):
    sentences = {key: message for key, message in translated(code).items() if key[1].count(" ") > 3}
    assert [key for key, message in sentences.items() if forms(message) == [key[1]]] == []


@languages
def test_no_two_commands_share_a_name(source, code):
    commands = [key for key in source if key[0] == "Command"]
    names = [key[1] if code == "en" else forms(translated(code)[key])[0] for key in commands]
    # Chinese, Japanese and Korean put the mnemonic in brackets.
    uses = Counter(re.sub(r"\(&.\)|&|…", "", name).casefold() for name in names)
    assert [name for name, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ("", "en"),
        ("LANG=C.UTF-8", "en"),
        ("LC_ALL=POSIX LANG=de_DE", "en"),
        ("LANG=de_AT.UTF-8", "de"),
        ("LANG=de_DE@euro", "de"),
        ("LANG=pt_PT.UTF-8", "pt"),
        ("LANG=pt_AO", "pt"),
        ("LANG=pt_BR.UTF-8", "pt_BR"),
        ("LANG=zh_CN.GB18030", "zh_CN"),
        ("LANG=zh-Hans", "zh_CN"),
        ("LANG=sv_SE", "en"),
        ("LC_MESSAGES=fr_FR LANG=de_DE", "fr"),
        ("LC_ALL=ja_JP LC_MESSAGES=fr_FR", "ja"),
        ("LC_ALL= LANG=ko_KR", "ko"),
        ("LANGUAGE=sv:pl:de LC_ALL=ja_JP", "pl"),
        ("LANGUAGE=en_GB:de", "en"),
        ("LANGUAGE=sv LANG=tr_TR", "tr"),
    ],
)
def test_the_environment_chooses_the_language(environment, code):
    assert first_known(posix_tags(dict(pair.split("=") for pair in environment.split()))) == code
