"""The languages that demine speaks, and which of them a player's system asks for."""

import re
from collections.abc import Iterable, Mapping

SYSTEM = "system"  # in place of a code: whichever language the desktop is in
# Each in its own script. The key names the file, translations/demine_<key>.ts.
LANGUAGES = {
    "ar": "العربية",
    "cs": "Čeština",
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "ja": "日本語",
    "ko": "한국어",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "pt_BR": "Português do Brasil",
    "ru": "Русский",
    "tr": "Türkçe",
    "zh_CN": "简体中文",
}


def language_of(tag: str) -> str | None:
    """Return the language for a tag such as de_AT.UTF-8 or zh-Hans; None if there is none."""
    language, *rest = re.split("[-_.@]", tag.strip().lower())
    if language == "pt" and "br" in rest:
        return "pt_BR"
    language = {"c": "en", "posix": "en", "zh": "zh_CN"}.get(language, language)
    return language if language in LANGUAGES else None


def first_known(tags: Iterable[str]) -> str:
    return next(filter(None, map(language_of, tags)), "en")


def posix_tags(environment: Mapping[str, str]) -> list[str]:
    """Return the tags that a POSIX environment asks for, be their locales generated or not."""
    locales = (environment.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return [*environment.get("LANGUAGE", "").split(":"), next(filter(None, locales), "C")]
