"""Word count of the text that a screen displays."""

import re
from unittest import mock

from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLabel, QLineEdit

from ghosthouse.games.boo_who.vocabulary import BUILT_IN_WORDS
from ghosthouse.ui.shared import text_layout
from tests.support.boo_who import MINIMAL_HOUSE_TOML, PLAYER_NAMES
from tests.support.widgets import find_visible_children

_PERSON_NAMES = (*PLAYER_NAMES, "Player", "Left", "Right", "Witch", "Cat", "Wisp", "Spook", "Phantom", "Banshee")
_CHARACTER_NAMES = ("Art", "Cora", "Elmer", "Gwen", "Ivan")
_EXCLUDED_NAMES = sorted(
    {*BUILT_IN_WORDS, *_PERSON_NAMES, *_CHARACTER_NAMES, *re.findall(r'"(.+?)"', MINIMAL_HOUSE_TOML)},
    key=len,
    reverse=True,
)
_EXCLUDED_NAME_PATTERN = re.compile(rf"\b(?:{'|'.join(map(re.escape, _EXCLUDED_NAMES))})\b")


def collect_visible_words(window):
    """Return the words in the labels, buttons, placeholders, combo boxes and painted text of `window`.

    Names of rooms, features and people are excluded. So are item views, whose rows hold such names or the players'
    moves and notes. A repeated text counts once.
    """
    texts = {
        widget.text()
        for widget_type in (QLabel, QAbstractButton)
        for widget in find_visible_children(window, widget_type)
        if widget.window() is window.window()
    }
    texts |= {widget.placeholderText() for widget in find_visible_children(window, QLineEdit) if not widget.text()}
    texts |= {widget.currentText() for widget in find_visible_children(window, QComboBox)}
    with mock.patch.object(text_layout, "fit_text", wraps=text_layout.fit_text) as fit_spy:
        window.grab()
        painted_texts = {call.args[0] for call in fit_spy.call_args_list}
        fit_spy.reset_mock()
        for view in find_visible_children(window, QAbstractItemView):
            if view.model().rowCount():
                view.grab()
        texts |= painted_texts - {call.args[0] for call in fit_spy.call_args_list}
    texts_without_names = {
        " ".join(_EXCLUDED_NAME_PATTERN.sub("", text.replace("\N{NO-BREAK SPACE}", " ")).split()) for text in texts
    }
    return [
        word for text in sorted(texts_without_names) for word in re.findall(r"\b[^\W\d_]+(?:[’'-][^\W\d_]+)*\b", text)
    ]
