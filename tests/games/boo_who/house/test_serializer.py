import subprocess
import sys

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from ghosthouse.games.boo_who.house import Character, toml_text
from ghosthouse.games.boo_who.house.draft import Draft, DraftRoom, replace_item
from ghosthouse.games.boo_who.house.parser import parse_house, parse_saved_house
from ghosthouse.games.boo_who.house.serializer import format_house, update_house_text
from ghosthouse.games.boo_who.house.validation import validate_draft
from ghosthouse.games.boo_who.vocabulary import PORTRAITS, ROOM_ART
from ghosthouse.storage.boo_who.built_in import load_built_in_house, read_built_in_text

COMMENTED_TOML = """\
# Granny's house
Name = 'The Mill'   # since 1890
years = [
  1967, # the bent one
  1974, 1988, 1999, 2012,
]

# --- upstairs ---

# mind your head
[[room]]  # the first
name = "Attic"  # dusty
floor = "Top"

# the cook's
[[room]]
name = "Galley"
floor = "Ground"
art = "kitchen" # with the range

[[room]]
name = "Hall"
floor = "Ground"
# features = ["clock"]

# The end
"""

special_strings = st.sampled_from(
    [*"\"'\\#[]=,“”‘’«»\n\t\0\x7f\u200b\u2028\u202e\ud800\u0958א👻", '"""', "[[room]]", "CAT", "> "]
)
texts = st.lists(special_strings | st.text(max_size=4), max_size=4).map("".join)
names = st.tuples(texts, st.text("abcdefgh", min_size=2, max_size=3), texts).map("".join)
detail_lists = st.lists(texts, max_size=6).map(tuple)
rooms = st.builds(
    DraftRoom,
    names,
    st.integers(0, 1),
    texts,
    texts,
    detail_lists,
    st.sampled_from(["", *ROOM_ART]),
    st.none() | st.integers(0, 2),
)
characters = st.builds(Character, names, detail_lists, st.sampled_from(["", *PORTRAITS]))


def update_source(source, edit_draft):
    draft = edit_draft(Draft.from_house(parse_house(source)))
    text = update_house_text(draft.to_house(), source, [room.origin for room in draft.rooms])
    assert parse_house(text) == draft.to_house()
    return text


@settings(max_examples=60)
@given(names, st.tuples(texts, names), st.lists(rooms, min_size=2, max_size=4), characters)
def test_any_valid_draft_round_trips_through_toml(name, floors, rooms, character):
    draft = Draft(name, floors, (), replace_item(load_built_in_house().characters, 2, character)).with_rooms(rooms)
    assume(not validate_draft(draft))
    house = draft.to_house()
    assert parse_house(format_house(house)) == parse_saved_house(format_house(house)) == house
    updated_text = update_house_text(house, COMMENTED_TOML, [room.origin for room in draft.rooms])
    assert parse_house(updated_text) == house
    assert {"# Granny's house", "# since 1890", "# the bent one", "# The end"} <= set(
        toml_text.find_comments(updated_text)
    )


@pytest.mark.parametrize("source", [COMMENTED_TOML, read_built_in_text()], ids=["commented", "built in"])
def test_update_with_unchanged_house_returns_source(source):
    assert update_source(source, lambda draft: draft) == source


def test_update_with_new_names_changes_only_those_values():
    text = update_source(
        COMMENTED_TOML, lambda draft: draft.with_room(0, draft.rooms[0]._replace(name="Loft"))._replace(name="Ours")
    )
    assert text == COMMENTED_TOML.replace('"Attic"', '"Loft"').replace("The Mill", "Ours")


def test_update_moves_comments_with_their_room():
    text = update_source(COMMENTED_TOML, lambda draft: draft.move_room(1, 0, 0))
    assert text.index('# the cook\'s\n[[room]]\nname = "Galley"\nfloor = "Top"') < text.index(
        "# mind your head\n[[room]]"
    )
    assert sorted(toml_text.find_comments(text)) == sorted(toml_text.find_comments(COMMENTED_TOML))


def test_update_keeps_comments_of_removed_value():
    def edit_draft(draft):
        return draft.with_room(1, draft.rooms[1]._replace(art=""))._replace(years=("",) * 5)

    text = update_source(COMMENTED_TOML, edit_draft)
    assert "\n[[room]]  # the first\n" in text
    assert sorted(toml_text.find_comments(text)) == sorted(toml_text.find_comments(COMMENTED_TOML))


def test_update_with_removed_room_drops_only_its_comments():
    source = COMMENTED_TOML.replace("# the cook's", "# --- downstairs ---\n\n# the cook's")
    text = update_source(source, lambda draft: draft.remove_room(1))
    assert set(toml_text.find_comments(source)) - set(toml_text.find_comments(text)) == {
        "# the cook's",
        "# with the range",
    }


@pytest.mark.parametrize(
    "source",
    [
        'name = "Hut" # one\nroom = [{name = "Loft"}, # two\n {name = "Den"}]',
        "```toml\nname = “Hut” # one\n[[Rooms]]\nname = “Loft”\n# two\n[[room]]\nname = ‘Den’\n```",
    ],
)
def test_update_of_nonstandard_source_keeps_comments(source):
    assert toml_text.find_comments(
        update_source(source, lambda draft: draft.swap_floors(0, 0)._replace(name="Shed"))
    ) == [
        "# one",
        "# two",
    ]


def test_update_of_maximum_size_source_stays_parseable():
    source = read_built_in_text() + "# a remark\n" * ((50_000 - len(read_built_in_text())) // 11)
    assert update_source(source, lambda draft: draft._replace(name="n" * 40)).count("# a remark") > 3000


def test_importing_serializer_does_not_import_tomlkit():
    script = f"import sys, {format_house.__module__}; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
