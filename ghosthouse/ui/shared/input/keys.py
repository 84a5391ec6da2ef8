"""Layout-independent key handling. A non-Latin key maps to the Latin key at the same physical position."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

_COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)

# US keyboard rows by first key code: XKB codes (X11 and Wayland) and macOS virtual key codes.
_XKB_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465", 25: "97", 28: "80", 31: "OU", 34: "IP", 37: "LJ", 40: "K", 45: "NM"}


def get_command_character(event: QKeyEvent) -> str:
    """Return the lowercase ASCII character of `event`, such as "p", "3", "+" or " ".

    Return "" for other keys, and if Ctrl, Alt or Meta is held.
    """
    key = get_latin_key(event)
    return chr(key).lower() if 0x20 <= key < 0x7F and not event.modifiers() & _COMMAND_MODIFIERS else ""


def is_letter_input(event: QKeyEvent) -> bool:
    """Return whether `event` types a letter of any script. Russian, Arabic and Hebrew have letters on Latin punctuation
    keys.
    """
    return event.text().isalpha() and not event.modifiers() & _COMMAND_MODIFIERS


def is_delete_key(event: QKeyEvent) -> bool:
    """Return whether `event` is Delete or, on macOS, Backspace, which is labeled "delete" there."""
    return event.key() == Qt.Key.Key_Delete or (sys.platform == "darwin" and event.key() == Qt.Key.Key_Backspace)


def get_key_sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    """Return the key sequences for `key`. Redo and FullScreen get common alternatives besides the platform's
    bindings.
    """
    if isinstance(key, str):
        return [QKeySequence(key)]
    extra_bindings = {
        QKeySequence.StandardKey.Redo: ["Ctrl+Shift+Z", "Ctrl+Y"],
        QKeySequence.StandardKey.FullScreen: ["Ctrl+Meta+F" if sys.platform == "darwin" else "F11"],
    }
    return [*map(QKeySequence, extra_bindings.get(key, [])), *QKeySequence.keyBindings(key)]


def get_latin_key(event: QKeyEvent) -> int:
    """Return the key code of `event`, with non-Latin letters and digits mapped to ASCII."""
    key = event.key()
    if key > sys.maxunicode:
        return key  # non-character keys, such as Enter and the arrows
    character = chr(key)
    if character.isdecimal():
        return ord(str(unicodedata.decimal(character)))
    key_label = _get_key_label(event)
    # French and Czech layouts need Shift for digits. Accept the unshifted key, for typing square names.
    unshifted_digit = key_label.isdecimal() and character not in "+-=" and not event.modifiers()
    return ord(key_label) if key_label and (unshifted_digit or not character.isascii()) else key


def _get_key_label(event: QKeyEvent) -> str:
    if not event.nativeScanCode() and not event.nativeModifiers():
        return ""  # synthetic event
    if sys.platform == "win32":
        key_label = chr(event.nativeVirtualKey())  # virtual key codes are Latin capitals in every layout
        return key_label if key_label.isascii() and (key_label.isupper() or key_label.isdecimal()) else ""
    rows, code = (
        (_MAC_ROWS, event.nativeVirtualKey()) if sys.platform == "darwin" else (_XKB_ROWS, event.nativeScanCode())
    )
    return next((row[code - first_code] for first_code, row in rows.items() if 0 <= code - first_code < len(row)), "")
