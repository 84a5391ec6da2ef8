"""Keywords of a house (floors, wings, sides, features and traits), each of which selects a set of cards."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from ..house import House
from ..kinds import CardKind
from ..questions import Question


class KeywordTopic(Enum):
    FLOOR = auto()
    WING = auto()
    SIDE = auto()
    FEATURE = auto()
    TRAIT = auto()


class Keyword(NamedTuple):
    topic: KeywordTopic
    text: str
    cards: tuple[int, ...]

    @property
    def kind(self) -> CardKind:
        return CardKind.CHARACTER if self.topic is KeywordTopic.TRAIT else CardKind.ROOM

    def to_question(self, asked: int) -> Question:
        return Question(asked, self.kind, self.cards, self.text)


def collect_keywords(house: House, get_picture_key: Callable[[str], str]) -> tuple[Keyword, ...]:
    """Return the keywords of `house` in order of appearance, omitting those that match every card.

    Features with the same picture ("TV", "telly") are merged into the first. `get_picture_key` returns "" for a feature
    without a picture.
    """
    first_feature_by_picture: dict[str, str] = {}

    def get_canonical_feature(feature: str) -> str:
        picture = get_picture_key(feature)
        return first_feature_by_picture.setdefault(picture, feature) if picture else feature

    texts_by_topic: dict[KeywordTopic, list[tuple[str, ...]]] = {
        KeywordTopic.FLOOR: [(room.floor,) for room in house.rooms],
        KeywordTopic.WING: [(room.wing,) for room in house.rooms],
        KeywordTopic.SIDE: [(room.side,) for room in house.rooms],
        KeywordTopic.FEATURE: [tuple(map(get_canonical_feature, room.features)) for room in house.rooms],
        KeywordTopic.TRAIT: [character.traits for character in house.characters],
    }
    return tuple(
        Keyword(topic, text, cards)
        for topic, lists in texts_by_topic.items()
        for text in dict.fromkeys(text for texts in lists for text in texts if text)
        if len(cards := tuple(card for card, texts in enumerate(lists) if text in texts)) < len(lists)
    )


def find_keyword(question: Question, keywords: tuple[Keyword, ...]) -> Keyword | None:
    """Return the keyword that selected the cards of `question` or, for more than two cards, any equivalent one;
    otherwise None.
    """
    matches = [keyword for keyword in keywords if (keyword.kind, keyword.cards) == (question.kind, question.cards)]
    exact_matches = [keyword for keyword in matches if keyword.text == question.text]
    return next(iter(exact_matches or (matches if len(question.cards) > 2 else ())), None)
