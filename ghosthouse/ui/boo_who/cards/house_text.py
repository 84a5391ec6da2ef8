"""Translates a house's text for display. Built-in text is translated, and text that a player typed never is."""

from collections.abc import Iterable
from functools import lru_cache

from ....games.boo_who.house import Character, House, Room
from ....games.boo_who.vocabulary import BUILT_IN_WORDS, DEFAULT_CHARACTER_NAMES, MANOR_WORDS, PORTRAITS
from ....storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ....storage.boo_who.picture_words import detect_languages, infer_room_art
from ...shared.text import translate, translate_message


def translate_house_text(text: str, house: House | None = None) -> str:
    """Return `text` translated if it is built-in text of `house`, or of Hollow Manor if `house` is None; else
    unchanged.
    """
    is_built_in = text in MANOR_WORDS if house is None else is_built_in_text(text, house)
    return translate_message(BUILT_IN_WORDS[text]) if is_built_in else text


def is_built_in_text(text: str, house: House) -> bool:
    """Return whether `text` in `house` came from the application rather than from a player."""
    return text in BUILT_IN_WORDS and text in _get_built_in_texts(house)


def translate_character_name(name: str, index: int) -> str:
    """Return `name`, translated if it is the default name of the character at `index`."""
    return (
        translate_message(DEFAULT_CHARACTER_NAMES[index]) if name == DEFAULT_CHARACTER_NAMES[index].template else name
    )


def get_translated_characters(house: House) -> list[Character]:
    """Return the five characters of `house` with their default names translated."""
    return [
        character._replace(name=translate_character_name(character.name, index))
        for index, character in enumerate(house.characters)
    ]


def translate_house(house: House) -> House:
    """Return `house` with built-in text translated and the same art. Traits stay English, as portraits match on
    them.
    """

    def translate_room(room: Room) -> Room:
        name, floor, wing, side = (
            translate_house_text(text, house) for text in (room.name, room.floor, room.wing, room.side)
        )
        art = room.art
        if not art and name != room.name and infer_room_art(name) != infer_room_art(room.name):
            art = infer_room_art(room.name)
        return Room(
            name, floor, wing, side, tuple(translate_house_text(feature, house) for feature in room.features), art
        )

    return house._replace(name=translate_house_text(house.name, house), rooms=tuple(map(translate_room, house.rooms)))


def format_list(items: Iterable[str]) -> str:
    """Join the non-empty `items` with the current language's list separator."""
    result = ""
    for item in filter(None, items):
        #: Adds one item to a list. Change only the comma.
        result = translate("BooWho", "{list}, {item}").format(list=result, item=item) if result else item
    return result


@lru_cache(maxsize=64)
def _get_built_in_texts(house: House) -> frozenset[str]:
    room_texts = {
        text for room in house.rooms for text in (room.name, room.floor, room.wing, room.side, *room.features)
    }
    traits = {trait for portrait_traits in PORTRAITS.values() for trait in portrait_traits} - room_texts
    for built_in in map(load_built_in_house, BUILT_IN_HOUSES):
        if house.rooms == built_in.rooms:
            return frozenset(room_texts | traits | {built_in.name})
    return frozenset(traits | _find_legacy_english_texts(house))


def _find_legacy_english_texts(house: House) -> set[str]:
    """Return the Hollow Manor texts to translate in `house`. Earlier releases stored them in English in every language.

    The set is empty unless `house` is a copy of Hollow Manor, or its rooms are mostly named in another language.
    """
    manor_rooms = load_built_in_house().rooms
    names, wings = {room.name for room in manor_rooms}, {room.wing for room in manor_rooms}
    copied_names = {room.name for room in house.rooms if room.name in names and room.wing in wings}
    languages = [detect_languages(room.name) for room in house.rooms if room.name not in copied_names]
    is_non_english = sum(
        bool(room_languages) and "en" not in room_languages for room_languages in languages
    ) > languages.count({"en"})
    return (
        (MANOR_WORDS.keys() - names) | copied_names
        if is_non_english or len(copied_names) * 2 > len(house.rooms)
        else set()
    )
