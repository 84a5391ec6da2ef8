"""Non-blocking warnings about a valid house that would play poorly."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from ...messages import TranslatableMessage
from ...names import make_comparison_key
from . import House

_SMALL_HOUSE_ROOM_COUNT = 3


def collect_warnings(house: House, translate_trait: Callable[[str], str] = str) -> list[TranslatableMessage]:
    """Return the warnings for `house`.

    `translate_trait` localizes a trait. All other text of a house in the editor is already localized.
    """
    features = [room.features for room in house.rooms]
    traits = [character.traits for character in house.characters]
    messages = [
        *_warn_about_similar_names(room.name for room in house.rooms),
        *_warn_about_similar_names(character.name for character in house.characters),
        *_warn_about_similar_names(word for words in features for word in words),
        *_warn_about_similar_names(translate_trait(word) for words in traits for word in words),
    ]
    common_feature_message = TranslatableMessage("BooHouseAdvice", "Every room has “{feature}”, so that is no clue.")
    messages += [common_feature_message.with_arguments(feature=word) for word in _find_common_words(features)]
    common_trait_message = TranslatableMessage("BooHouseAdvice", "Every character has “{trait}”, so that is no clue.")
    messages += [
        common_trait_message.with_arguments(trait=translate_trait(word)) for word in _find_common_words(traits)
    ]
    same_appearance_message = TranslatableMessage(
        "BooHouseAdvice", "“{one}” and “{other}” wear the same. Only their names differ."
    )
    messages += [
        same_appearance_message.with_arguments(one=one.name, other=other.name)
        for one, other in combinations(house.characters, 2)
        if one.name and other.name and one.art and (one.art, set(one.traits)) == (other.art, set(other.traits))
    ]
    if 1 < len(house.rooms) <= _SMALL_HOUSE_ROOM_COUNT:
        messages.append(TranslatableMessage("BooHouseAdvice", "So few rooms make a short hunt. Try about eight."))
    return messages


def _find_common_words(lists: Sequence[tuple[str, ...]]) -> list[str]:
    return [word for word in lists[0] if len(lists) > 1 and all(word in words for words in lists)]


def _warn_about_similar_names(names: Iterable[str]) -> Iterator[TranslatableMessage]:
    cause = TranslatableMessage("BooHouseAdvice", "“{one}” and “{other}” are nearly the same.")
    names_by_key = {make_comparison_key(name): name for name in names if not _is_short_cjk_word(name)}
    for one, other in combinations(names_by_key, 2):
        if _is_one_edit_apart(one, other):
            yield cause.with_arguments(one=names_by_key[one], other=names_by_key[other])


def _is_short_cjk_word(name: str) -> bool:
    """Return whether `name` is empty or has at most three CJK characters.

    In such a word one character changes the sound entirely: 寝室 and 浴室 are not confusable.
    """
    return len(name) <= 3 and all(unicodedata.name(character, "").startswith("CJK") for character in name)


def _is_one_edit_apart(first: str, second: str) -> bool:
    """Return whether the strings differ by one substitution, insertion, deletion or adjacent transposition."""
    if abs(len(first) - len(second)) > 1:
        return False
    while first and first[:1] == second[:1]:
        first, second = first[1:], second[1:]
    return first[1:] in (second[1:], second) or first == second[1:] or first[:2][::-1] + first[2:] == second
