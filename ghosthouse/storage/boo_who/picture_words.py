"""Lookup of the picture for a typed word, using the word lists in `resources/picture-words`.

All languages are searched regardless of the UI language, so that a house renders identically for every user.
"""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from ... import paths
from ..text_files import read_utf8_text

_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")  # includes Hebrew and Arabic vowel marks
_ASCII_TOKENS = re.compile("[a-z]+|[0-9]+")
_UNSPACED_SCRIPTS = re.compile("[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]")  # Thai, Chinese, Japanese; Korean compounds


class _PictureWord(NamedTuple):
    text: str  # normalized by `_normalize_text`
    picture: str
    language: str
    allows_prefix: bool  # may match the end of a compound word
    allows_suffix: bool

    def is_in(self, folded_text: str) -> bool:
        if self.text not in folded_text:
            return False
        if _UNSPACED_SCRIPTS.search(self.text):
            return True
        start, end = "" if self.allows_prefix else " ", "" if self.allows_suffix else "s? "
        return re.search(start + self.text + end, f" {folded_text} ") is not None


@lru_cache(maxsize=1024)
def infer_room_art(name: str) -> str:
    """Return the picture key for a room called `name`, or "". The longest matching word wins."""
    if matches := _find_words(name, "rooms"):
        return max(matches, key=lambda word: len(word.text)).picture
    return "child" if _find_words(name, "somebodys_room") else ""


@lru_cache(maxsize=1024)
def find_feature_art(feature: str) -> str:
    """Return the key of the feature sprite that matches `feature` exactly, or "". "white cat" does not match "cat"."""
    folded_text = _normalize_text(feature)
    first, _, rest = folded_text.partition(" ")
    forms = [folded_text, rest] if any(first == article.text for article in _load_words("articles")) else [folded_text]
    forms += [form.removesuffix("s") for form in forms]
    return next((word.picture for form in forms for word in _load_words("things") if word.text == form), "")


@lru_cache(maxsize=1024)
def find_related_pictures(feature: str) -> frozenset[str]:
    """Return the keys of all sprites and background objects that could be mistaken for `feature`."""
    if key := find_feature_art(feature):
        return frozenset({key})
    return frozenset(word.picture for table in ("things", "scenery") for word in _find_words(feature, table))


def detect_languages(room_name: str) -> set[str]:
    """Return the codes of the languages that have a word in `room_name`, such as {"de"}."""
    return {word.language for table in ("rooms", "somebodys_room") for word in _find_words(room_name, table)}


def _find_words(text: str, table: str) -> list[_PictureWord]:
    folded_text = _normalize_text(text)
    return [word for word in _load_words(table) if word.is_in(folded_text)]


@cache
def _load_words(table: str) -> list[_PictureWord]:
    words = []
    for language, tables in _load_word_files().items():
        entry = tables[table]
        for picture, word_list in ({"": entry} if isinstance(entry, str) else entry).items():
            for word_text in filter(None, map(str.strip, word_list.split(","))):
                words.append(
                    _PictureWord(
                        _normalize_text(word_text), picture, language, word_text[0] == "-", word_text[-1] == "-"
                    )
                )
    return words


@cache
def _load_word_files() -> dict[str, dict[str, str | dict[str, str]]]:
    """Return the word tables by language code. English is first, so that it takes precedence for homographs."""
    files = sorted(
        paths.get_resource_path("picture-words").glob("*.toml"), key=lambda path: (path.stem != "en", path.stem)
    )
    return {path.stem: tomllib.loads(read_utf8_text(path)) for path in files}


def _normalize_text(text: str) -> str:
    """Return the case-folded words and numbers of `text`, without accents or punctuation."""
    if text.isascii():  # fast path for most of the word lists
        return " ".join(_ASCII_TOKENS.findall(text.lower()))
    unaccented = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold())))
    if unaccented.isalpha():
        return unaccented
    spaced = "".join(character if unicodedata.category(character)[0] in "LMN" else " " for character in unaccented)
    return " ".join(re.findall(r"[^\s\d]+|\d+", spaced))
