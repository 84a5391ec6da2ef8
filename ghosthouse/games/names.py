"""Sanitization and comparison of user-entered names of players, houses and rooms."""

import re
import unicodedata

_FORBIDDEN_CHARACTERS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_BLANK_CHARACTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul fillers and the blank Braille pattern
# Japanese keyboards produce full-width forms.
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def sanitize_name(text: str) -> str:
    """Return `text` as one NFC-normalized line, without control characters or bidirectional overrides."""
    words = _FORBIDDEN_CHARACTERS.sub("", " ".join(text.split())).split()
    return unicodedata.normalize("NFC", " ".join(words))


def is_blank(name: str) -> bool:
    """Return whether `name` has no visible character. Joiners and combining marks alone are not visible."""
    return all(
        character in _BLANK_CHARACTERS or unicodedata.category(character) in ("Zs", "Cc", "Cf", "Mn")
        for character in name
    )


def make_comparison_key(name: str) -> str:
    """Return a key that is equal for names that differ only in case, character width or format characters."""
    return "".join(
        character
        for character in name.translate(_FULL_WIDTH_TO_ASCII).casefold()
        if unicodedata.category(character) != "Cf"
    ).strip()


def make_case_insensitive_key(name: str) -> str:
    """As `make_comparison_key`, but also equal for the dotted and dotless I, whose cases vary by language."""
    return make_comparison_key(name).replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")


def make_search_key(text: str) -> str:
    """Return `text` without case or accents, and with ASCII digits: "zoe" finds Zoë, and "ışık" finds Işık."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", make_case_insensitive_key(text))
    characters = (character for character in decomposed if not unicodedata.combining(character))
    return "".join(str(unicodedata.decimal(character, character)) for character in characters)
