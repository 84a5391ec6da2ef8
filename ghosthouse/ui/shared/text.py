"""Translation, and keeping what players typed as plain text.

The string extractor finds `translate("Context", "literal")`, but not inside an f-string.
Values go in afterwards with `.format(name=…)`, which never reads them as placeholders, and isolates them.
"""

import re
import unicodedata

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication

from ...games.phrases import Phrase

_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT MARK}"
# Classes of Unicode's bidirectional algorithm: those that open an isolate, and all that can reorder their neighbours.
_OPENING = {"LRI", "RLI", "FSI"}
_TURNING = {"R", "AL", "AN", "LRE", "RLE", "LRO", "RLO", "PDF", "PDI", *_OPENING}
# Every language keeps these as they are. In a right-to-left sentence their signs would jump to the wrong end.
_LATIN_WITH_SIGNS = r'Boo Who\?|@[a-f]\d|\b\d-\d\b|[a-z]+ = "\w+"'

# Every string of these contexts has an English recording. `packaging/voice/record.py` makes them.
SPOKEN_CONTEXTS = frozenset(
    {"BooVoice", "BooLearn", "BooRules", "Tutorial", "Prompt", "Refusal", "Hint", "Why", "Praise", "Puzzles"},
)


class _Sentence(str):
    def format(self, *unnamed: object, **values: object) -> str:
        isolated = {name: isolate(value) if isinstance(value, str) else value for name, value in values.items()}
        filled = super().format(*unnamed, **isolated)
        # A sentence may have no letter of its own to give it a direction: "{name} ({number})".
        marked = values and QGuiApplication.isRightToLeft() and not filled.startswith(_RIGHT_TO_LEFT)
        return _RIGHT_TO_LEFT + filled if marked else filled


class SpokenLine(_Sentence):
    """Translated text that remembers its English templates and their values, by which its recordings are found."""

    sources: tuple[tuple[str, dict[str, object]], ...] = ()

    def format(self, *unnamed: object, **values: object) -> str:
        line = SpokenLine(super().format(*unnamed, **values))
        line.sources = tuple((template, known | values) for template, known in self.sources)
        return line


def translate(context: str, text: str, comment: str | None = None, count: int = -1) -> str:
    """For a plural, write `translate("Board", "%n step(s)", None, count)`."""
    translated = QCoreApplication.translate(context, text, comment, count)
    if QGuiApplication.isRightToLeft() and reads_right_to_left(translated):
        translated = re.sub(_LATIN_WITH_SIGNS, lambda found: isolate(found[0].replace(" ", "\u00a0")), translated)
        if not _begins_right_to_left(translated):
            translated = _RIGHT_TO_LEFT + translated  # or Qt would take the direction from an opening Latin word
    if context not in SPOKEN_CONTEXTS:
        return _Sentence(translated)
    line = SpokenLine(translated)
    line.sources = ((text, {"n": count} if count >= 0 else {}),)
    return line


def joined(*sentences: str, gap: str = " ") -> str:
    """Whole sentences as one text, which the narrator can still say. Empty ones are left out."""
    line = SpokenLine(gap.join(filter(None, sentences)))
    line.sources = tuple(source for each in sentences if isinstance(each, SpokenLine) for source in each.sources)
    return line


def isolate(text: str) -> str:
    """Typed text that cannot reorder what stands around it. Text comes back as it is if all reads left to right.

    `translate(…).format(…)` and `say` do this themselves. Call it where names are joined in any other way.
    """
    plain = text.isascii() or _TURNING.isdisjoint(map(unicodedata.bidirectional, text))
    if not text or (plain and not QGuiApplication.isRightToLeft()):
        return text
    kept, depth = [], 0
    for letter in text:
        step = (unicodedata.bidirectional(letter) in _OPENING) - (letter == _CLOSE)
        if depth + step >= 0:  # a stray closing mark would end the isolate early
            kept.append(letter)
            depth += step
    return _OPEN + "".join(kept) + _CLOSE * (depth + 1)


def reads_right_to_left(text: str) -> bool:
    """The direction of a whole text. Squares, times and Latin names alone read left to right in every language."""
    if text.isascii():
        return False
    if QGuiApplication.isRightToLeft():
        return not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text))
    return _begins_right_to_left(text)


def _begins_right_to_left(text: str) -> bool:
    depth = 0
    for kind in map(unicodedata.bidirectional, text):
        depth = max(depth + (kind in _OPENING) - (kind == "PDI"), 0)
        if not depth and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def in_whole_words(text: str) -> str:
    """For text that wraps. Qt would break Korean and Japanese between any two letters.

    Korean has spaces. Japanese has none, so a short run of letters is kept together up to its particle.
    """
    if text.isascii() or max(text) < "\u3041":
        return text
    words = r"(?<!\S)(?=\S*[가-힣])\S{2,12}(?!\S)"
    if re.search("[ぁ-ヺ]", text):
        letter = "[ぁ-ヺー々一-鿿]"
        words += f"|{letter}{{2,7}}?(?:[をはがのにでともへ]+(?![すしっんゃゅょらー])|(?!{letter}))"
        words += "|[ァ-ヺー]{2,10}|[一-鿿]{1,4}[ぁ-ゖ]{0,2}"  # within a longer run
    return re.sub(words, lambda word: re.sub(r"(?<=\w)(?=\w)|(?<=[^\u2060])(?=[가-힣])", "\u2060", word[0]), text)


def say(phrase: Phrase) -> str:
    """A message from Qt-free code, in the player's language."""
    values = {name: say(value) if isinstance(value, Phrase) else value for name, value in phrase.values.items()}
    return translate(phrase.context, phrase.template).format(**values)


def one_line(text: str) -> str:
    return " ".join(text.split())


def for_button(text: str) -> str:
    """For buttons, menus and tabs, where an ampersand would become a shortcut."""
    return one_line(text).replace("&", "&&")


def for_html(text: str) -> str:
    # Not `html.escape`: importing `html` loads its entity table, which costs the launch 2 ms.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def for_tooltip(text: str) -> str:
    """Tooltips guess whether their text is HTML. It is made so only if in doubt: screen readers read the tags out."""
    return text if for_html(text) == text else f"<p style='white-space:pre-wrap'>{for_html(text)}</p>"


def announce(source: QObject, message: str, urgent: bool = False) -> None:
    """Have a screen reader speak, if one is listening."""
    if QAccessible.isActive():
        event = QAccessibleAnnouncementEvent(source, message)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
