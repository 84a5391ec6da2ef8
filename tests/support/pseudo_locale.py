"""Pseudo-locales. The accented one lengthens English text by over a third; unaccented text was not translated."""

import re

from PySide6.QtCore import QTranslator

_ACCENTS = str.maketrans("aeiouyAEIOUY", "àéîöüÿÀÉÎÖÜŸ")


def _expand_word(match):
    word = match[0]
    return word if word[0] in "{%" else word.translate(_ACCENTS) + "éñöçàšü"[: max(round(len(word) * 0.35), 1)]


class PseudoLocaleTranslator(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        # Qt's own contexts, such as key names, have separate catalogues.
        return None if context.startswith("Q") else re.sub(r"\{\w+\}|%\w|[A-Za-z]+", _expand_word, text)


class HebrewPseudoLocaleTranslator(PseudoLocaleTranslator):
    """Right-to-left pseudo-locale that transliterates English to Hebrew letters, except squares, keys and the app
    name.
    """

    _LETTERS = str.maketrans("abcdefghijklmnopqrstuvwxyz", "אבכדהפגחיזקלמנעףךרסטוםשצןת")

    def translate(self, context, text, disambiguation=None, n=-1):
        def transliterate_word(match):
            return match[0] if match[1] else match[0].lower().translate(self._LETTERS)

        preserved_pattern = r"(\{\w+\}|%\w|Ghosthouse|\b[a-f]\d)"
        return None if context.startswith("Q") else re.sub(f"{preserved_pattern}|[A-Za-z]+", transliterate_word, text)
