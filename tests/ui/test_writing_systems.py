"""A name in any writing system must not reorder the sentence that contains it."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from ghosthouse.ui.shared.text import translate
from tests.support.text_positions import get_letter_positions
from tests.support.walk import all_screens, boo_who, closest_ghost_coach
from tests.support.widgets import find_visible_children

pytestmark = pytest.mark.slow

HEBREW_NAME, RTL_OVERRIDE = "שרה", "\N{RIGHT-TO-LEFT OVERRIDE}"
ISOLATE_PATTERN = re.compile("\u2068[^\u2068\u2069]*\u2069")


@pytest.mark.parametrize(
    "name", [HEBREW_NAME, "محمد ٣", RTL_OVERRIDE + "Jo", "\u2069" + RTL_OVERRIDE + "Jo", "\u2067Jo", "Zoë"]
)
def test_sentence_with_bidirectional_name_keeps_left_to_right_order(qapp, name):
    sentence = translate("Tests", "{name} 12 wins, {rival} 34 lost!").format(name=name, rival=name)
    x_positions = get_letter_positions(sentence, "1wi3l")
    assert x_positions == sorted(x_positions)
    assert get_letter_positions(sentence, name[-1])[0] < x_positions[0]


async def test_every_screen_isolates_names_inside_sentences(window, monkeypatch):
    monkeypatch.setattr(all_screens, "PLAYER_NAMES", (HEBREW_NAME, RTL_OVERRIDE + "Jo"))
    monkeypatch.setattr(closest_ghost_coach, "PLAYER_NAMES", (HEBREW_NAME, RTL_OVERRIDE + "Jo"))
    monkeypatch.setattr(boo_who, "PLAYER_NAMES", tuple(HEBREW_NAME + name for name in boo_who.PLAYER_NAMES))
    unisolated_texts, page_types = set(), set()
    async for name, top_window in all_screens.walk_all_screens(window.context, window):
        for text in [
            top_window.windowTitle(),
            *(
                widget.text()
                for widget in find_visible_children(top_window, QLabel)
                + find_visible_children(top_window, QAbstractButton)
            ),
        ]:
            if HEBREW_NAME in text:
                page_types.add(type(window.page).__name__)
            while ISOLATE_PATTERN.search(text):
                text = ISOLATE_PATTERN.sub("", text)
            if re.search(f"{HEBREW_NAME}|{RTL_OVERRIDE}", text) and not re.fullmatch(
                rf"({HEBREW_NAME}|{RTL_OVERRIDE})\S*( Joe)?", text
            ):
                unisolated_texts.add((name, text))
    assert (unisolated_texts, {"GamePage", "BooWhoPage"} - page_types) == (set(), set())
