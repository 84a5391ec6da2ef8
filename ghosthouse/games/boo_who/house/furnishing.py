"""Rating of how well a house's features distinguish its rooms, and automatic placement of features.

Each answer at best halves the candidate rooms, so eight rooms need three questions. A feature in only one room gives no
more information than that room's name.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from . import MAX_DETAILS
from .draft import Draft

MAX_STARS = 3
FeatureKeyFunction = Callable[[str], str]  # maps synonyms such as "TV" and "telly" to one key


class FurnishingRating(NamedTuple):
    question_count: int  # sufficient to find any room by features and room names
    min_question_count: int  # lower bound for this room count

    @property
    def stars(self) -> int:
        if self.question_count == self.min_question_count:
            return MAX_STARS
        return 2 if self.question_count <= self.min_question_count * 1.4 else 1


def evaluate_furnishing(draft: Draft, get_feature_key: FeatureKeyFunction = str) -> FurnishingRating:
    """Return the rating of `draft`. Its question count is exact if it equals the lower bound, and otherwise a greedy
    upper bound.
    """
    feature_room_sets = set(_group_rooms_by_feature(draft, get_feature_key).values())

    @cache
    def count_questions(rooms: frozenset[int]) -> int:
        if len(rooms) == 1:
            return 0
        min_question_count = _get_min_question_count(len(rooms))
        # Each question splits the rooms into a larger and a smaller group. Asking a room's name is the fallback.
        parts = {rooms & feature_rooms for feature_rooms in feature_room_sets} - {rooms, frozenset()} or {
            frozenset({min(rooms)})
        }
        splits = sorted(
            (sorted((part, rooms - part), key=len, reverse=True) for part in parts),
            key=lambda split: (len(split[0]), sorted(split[0])),
        )
        best = 1 + max(map(count_questions, splits[0]))
        for split in splits[1:]:
            if best == min_question_count or _get_min_question_count(len(split[0])) >= min_question_count:
                break
            best = min(best, 1 + max(map(count_questions, split)))
        return best

    room_count = len(draft.rooms)
    return FurnishingRating(count_questions(frozenset(range(room_count))), _get_min_question_count(room_count))


def furnish_draft(draft: Draft, portable_features: Sequence[str], get_feature_key: FeatureKeyFunction = str) -> Draft:
    """Return `draft` with features added until any room can be found in the minimum number of questions.

    Existing features are used first. A feature is added to more rooms only if it is in `portable_features` or is
    already in two rooms. A feature is removed only from a room that has `MAX_DETAILS` features.
    """
    room_features = [list(room.features) for room in draft.rooms]
    rooms_by_feature = _group_rooms_by_feature(draft, get_feature_key)
    groups = [list(range(len(room_features)))]  # rooms that the selected features do not distinguish
    selected_keys: set[str] = set()
    for word in _iter_candidate_features(draft, portable_features, get_feature_key):
        feature_key = get_feature_key(word)
        rooms = set(rooms_by_feature.get(feature_key, ()))
        if all(len(group) == 1 for group in groups):
            break
        # Limit for the later features.
        max_group_size = 2 ** (_get_min_question_count(len(room_features)) - len(selected_keys) - 1)
        if feature_key in selected_keys or any(len(rooms.intersection(group)) > max_group_size for group in groups):
            continue
        selected_keys.add(feature_key)
        for room in _select_additional_rooms(draft, room_features, groups, rooms):
            if len(room_features[room]) >= MAX_DETAILS:
                room_features[room].remove(
                    next(
                        feature
                        for feature in reversed(room_features[room])
                        if get_feature_key(feature) not in selected_keys
                    )
                )
            room_features[room].append(word)
            rooms.add(room)
        halves = (
            [room for room in group if (room in rooms) is has_feature]
            for group in groups
            for has_feature in (True, False)
        )
        groups = [half for half in halves if half]
    return draft.with_rooms(
        room._replace(features=tuple(words)) for room, words in zip(draft.rooms, room_features, strict=True)
    )


def _iter_candidate_features(
    draft: Draft, portable_features: Sequence[str], get_feature_key: FeatureKeyFunction
) -> Iterator[str]:
    """Yield the existing features that may be copied, most frequent first, and then the unused portable ones."""
    rooms_by_feature, portable_keys = (
        _group_rooms_by_feature(draft, get_feature_key),
        set(map(get_feature_key, portable_features)),
    )
    existing_features = dict.fromkeys(word for room in draft.rooms for word in room.features)
    for word in sorted(existing_features, key=lambda word: -len(rooms_by_feature[get_feature_key(word)])):
        if (
            1 < len(rooms_by_feature[get_feature_key(word)]) < len(draft.rooms)
            or get_feature_key(word) in portable_keys
        ):
            yield word
    yield from (word for word in portable_features if get_feature_key(word) not in rooms_by_feature)


def _select_additional_rooms(
    draft: Draft, room_features: list[list[str]], groups: list[list[int]], rooms: set[int]
) -> list[int]:
    """Return the rooms to which a feature must be added to cover half of each group and about half of the house."""
    covered_rooms = set(rooms)

    def add_room(group: list[int]) -> None:
        # Prefer the room with the fewest features, then the floor with the fewest copies, so that the feature does not
        # duplicate a floor question.
        floor_counts = Counter(draft.rooms[room].level for room in covered_rooms)
        candidates = (room for room in group if room not in covered_rooms)
        covered_rooms.add(
            min(candidates, key=lambda room: (len(room_features[room]), floor_counts[draft.rooms[room].level]))
        )

    for group in groups:
        while len(covered_rooms.intersection(group)) < len(group) // 2:
            add_room(group)
    for group in sorted(groups, key=lambda group: min(len(room_features[room]) for room in group)):
        available_rooms = [
            room for room in group if room not in covered_rooms and len(room_features[room]) < MAX_DETAILS
        ]
        if (
            available_rooms
            and len(covered_rooms) < len(room_features) // 2
            and 2 * len(covered_rooms.intersection(group)) < len(group)
        ):
            add_room(available_rooms)
    return sorted(covered_rooms - rooms)


def _group_rooms_by_feature(draft: Draft, get_feature_key: FeatureKeyFunction) -> dict[str, frozenset[int]]:
    rooms_by_feature: dict[str, frozenset[int]] = {}
    for index, room in enumerate(draft.rooms):
        for feature_key in map(get_feature_key, room.features):
            rooms_by_feature[feature_key] = rooms_by_feature.get(feature_key, frozenset()) | {index}
    return rooms_by_feature


def _get_min_question_count(room_count: int) -> int:
    return (room_count - 1).bit_length()
