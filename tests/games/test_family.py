from itertools import count

import pytest

from ghosthouse.games.family import MAX_PEOPLE, PORTRAITS, Family, split_names
from ghosthouse.games.messages import InputError


def create_family(*names):
    return Family().with_names(list(names), map(str, count(1)).__next__)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Tom, Richard, Harry", ["Tom", "Richard", "Harry"]),
        ("Tom\r\n\r\n  Grandpa   Joe \n", ["Tom", "Grandpa Joe"]),
        ("Ann\tBo;Cy,", ["Ann", "Bo", "Cy"]),
        ("さくら、はると", ["さくら", "はると"]),
        ("ليلى، عمر", ["ليلى", "عمر"]),
        ("<b>Jo & {0}</b>", ["<b>Jo & {0}</b>"]),
        (" , \u200b,\u202e", []),
        ("x" * 29 + " yz", ["x" * 29]),
    ],
)
def test_split_names_with_separator_returns_one_name_per_person(text, names):
    assert split_names(text) == names


def test_with_names_gives_namesakes_distinct_ids_and_portraits():
    people = create_family(*["Sam"] * len(PORTRAITS)).people
    assert len({person.id for person in people}) == len({person.portrait for person in people}) == len(PORTRAITS)


def test_with_names_over_limit_raises_input_error():
    with pytest.raises(InputError, match="200 people"):
        create_family(*["Sam"] * (MAX_PEOPLE - 1)).with_names(["Ann", "Bo"], str)


def test_saved_player_without_id_resolves_only_if_unambiguous():
    mia, first_sam, second_sam = create_family("Mia", "Sam", "Sam").people
    maria = mia._replace(name="Maria")
    family = Family(people=(maria, first_sam, second_sam))
    assert [family.resolve_saved_player("", name) for name in ("mia", "Maria", "Sam", "Leo", "")] == [
        maria,
        maria,
        None,
        None,
        None,
    ]
    assert family.resolve_saved_player("a-friends", "Maria") is None
    assert Family(people=(maria,), removed=(first_sam,)).resolve_saved_player(first_sam.id, "") == first_sam
