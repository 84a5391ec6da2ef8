from random import Random

import pytest

from ghosthouse.games.boo_who.house import MAX_DETAILS, MAX_ROOMS
from ghosthouse.games.boo_who.house.draft import Draft, DraftRoom
from ghosthouse.games.boo_who.house.furnishing import evaluate_furnishing, furnish_draft
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house

PORTABLE_FEATURES = [f"toy {number}" for number in range(5)]


def create_draft(room_features, floors=1):
    rooms = (
        DraftRoom(str(index), index * floors // len(room_features), features=tuple(features))
        for index, features in enumerate(room_features)
    )
    return Draft.from_house(load_built_in_house())._replace(floors=tuple("ABC")).with_rooms(rooms)


@pytest.mark.parametrize(
    ("room_features", "question_count", "stars"),
    [
        ([""] * 8, 7, 1),
        (list("abcdefgh"), 7, 1),
        (["", "a", "b", "ab", "c", "ac", "bc", "abc"], 3, 3),
        (["abc"] * 4 + [""] * 4, 4, 2),
        ([""], 0, 3),
    ],
)
def test_rating_reports_question_count_and_stars(room_features, question_count, stars):
    rating = evaluate_furnishing(create_draft(room_features))
    assert (rating.question_count, rating.stars) == (question_count, stars)


def test_rating_treats_synonyms_as_one_feature():
    draft = create_draft(["a", "A", "", ""])
    assert (evaluate_furnishing(draft).question_count, evaluate_furnishing(draft, str.lower).question_count) == (3, 2)


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_built_in_house_has_maximum_rating(name):
    assert evaluate_furnishing(Draft.from_house(load_built_in_house(name))).stars == 3


@pytest.mark.parametrize("room_count", range(2, MAX_ROOMS + 1))
def test_furnish_empty_house_puts_each_feature_in_half_of_rooms(room_count):
    draft = furnish_draft(create_draft([""] * room_count, 2), PORTABLE_FEATURES)
    features = {feature for room in draft.rooms for feature in room.features}
    assert len(features) == evaluate_furnishing(draft).question_count == (room_count - 1).bit_length()
    assert all(abs(2 * sum(feature in room.features for room in draft.rooms) - room_count) <= 2 for feature in features)
    if room_count >= 4:
        floors = {frozenset(draft.get_room_indices(level)) for level in range(2)}
        assert not floors & {
            frozenset(index for index, room in enumerate(draft.rooms) if feature in room.features)
            for feature in features
        }


def test_furnish_copies_existing_features_first_except_nonportable_ones():
    draft = furnish_draft(
        create_draft([["fridge", "toy 4"], ["mirror"], ["mirror"], [], [], [], [], []]), PORTABLE_FEATURES
    )
    features = [feature for room in draft.rooms for feature in room.features]
    assert {feature: features.count(feature) for feature in features} == {
        "fridge": 1,
        "mirror": 4,
        "toy 4": 4,
        "toy 0": 4,
    }


def test_furnish_random_house_is_optimal_without_unnecessary_removal():
    rng, words = Random(25), list("abcdefghijkl")
    for _ in range(300):
        max_features = rng.randint(1, MAX_DETAILS)
        pool = rng.sample(words + PORTABLE_FEATURES, rng.randint(max_features, 14))
        original = create_draft([rng.sample(pool, rng.randint(0, max_features)) for _ in range(rng.randint(3, 24))], 3)
        result = furnish_draft(original, [*PORTABLE_FEATURES, *"vwxyz"])
        assert evaluate_furnishing(result).stars == 3
        for old, new in zip(original.rooms, result.rooms, strict=True):
            assert len(set(new.features)) == len(new.features) <= MAX_DETAILS
            assert set(old.features) <= set(new.features) or len(new.features) == MAX_DETAILS
