import contextlib
from collections import Counter
from difflib import SequenceMatcher
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghosthouse import paths
from ghosthouse.games.boo_who.house.parser import describe_house, parse_house
from ghosthouse.games.boo_who.vocabulary import BUILT_IN_WORDS
from ghosthouse.games.messages import InputError, NewerVersionError
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ghosthouse.storage.boo_who.picture_words import find_feature_art, infer_room_art
from ghosthouse.storage.text_files import decode_text, read_text
from tests.support.fuzzing import generate_mutations

SAMPLE = read_text(Path(__file__).parents[3] / "samples" / "house-v1.toml", print)
MINIMAL_HOUSE = 'name = "Hut"\n[[room]]\nname = "Loft"\n[[room]]\nname = "Den"\n'


@pytest.mark.parametrize(("name", "room_count"), list(zip(BUILT_IN_HOUSES, (8, 4, 12), strict=True)))
def test_built_in_house_has_balanced_distinguishable_cards(name, room_count):
    house = load_built_in_house(name)
    assert len(house.rooms) == room_count
    assert len(set(Counter(room.floor for room in house.rooms).values())) == 1
    if room_count > 4:
        assert len({(room.floor, room.wing, room.side) for room in house.rooms}) == room_count
    features = Counter(feature for room in house.rooms for feature in room.features)
    assert list(features.values()) == [room_count // 2] * 4
    for feature, attribute in product(features, ("floor", "wing", "side")):
        covered_values = {getattr(room, attribute) for room in house.rooms if feature in room.features}
        assert covered_values == {getattr(room, attribute) for room in house.rooms}
    assert len({frozenset(room.features) for room in house.rooms}) == room_count  # features identify every room
    names = [room.name.lower() for room in house.rooms]
    assert max(SequenceMatcher(None, *pair).ratio() for pair in combinations(names, 2)) < 0.7
    assert [character.name for character in house.characters] == ["Art", "Cora", "Elmer", "Gwen", "Ivan"]
    assert set(Counter(trait for character in house.characters for trait in character.traits).values()) == {2, 3}


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_built_in_house_has_sprite_for_every_card(name):
    house = load_built_in_house(name)
    rooms = {f"room-{infer_room_art(room.name)}" for room in house.rooms}
    assert len(rooms) == len(house.rooms)
    features = [f"feature-{find_feature_art(feature)}" for room in house.rooms for feature in room.features]
    pictures = [*rooms, *features, *(f"portrait-{character.art}" for character in house.characters)]
    assert all(paths.get_resource_path("art", "boo-who", f"{picture}.svg").is_file() for picture in pictures)


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_built_in_house_uses_only_translatable_words(name):
    house = load_built_in_house(name)
    words = {house.name, *(word for room in house.rooms for word in (*room[:4], *room.features))}
    assert words | {trait for character in house.characters for trait in character.traits} <= {"", *BUILT_IN_WORDS}


def test_parse_house_reads_version_1_sample():
    house = parse_house(SAMPLE)
    assert house.years == (1967, 1974, 1988, 1999, 2012)
    assert house.rooms[0] == ("Attic", "Top", "", "", ("trunk", "cat"), "")
    assert house.rooms[3] == ("Café", "Ground", "", "", ("fireplace", "cat"), "kitchen")
    assert describe_house(house).startswith("The Old Mill: a Boo Who? house with 4 rooms (Attic, Tower, Hall, Café)")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\n\n\t"])
def test_parse_house_is_independent_of_encoding_and_newlines(encoding, newline):
    assert parse_house(decode_text(SAMPLE.replace("\n", newline).encode(encoding))[0]) == parse_house(SAMPLE)


@pytest.mark.parametrize(
    ("original", "variant"),
    [
        ('"Attic"', "“Attic”"),
        ('"Attic"', "‘Attic’"),
        ('"Attic"', "'  Attic '"),
        ('name = "Tower"', 'Name\xa0=\t"Tower"'),
        ("[[room]]", "[[ Rooms ]]"),
        ('["trunk", "cat"]', '"trunk, Cat"'),
        ('["trunk", "cat"]', "[\n  “trunk”,\n  “cat”,\n]"),
        ('"Tower"\nfloor = "Top"', '"Tower"\nfloor = "top"'),
        ('"Tower"\nfloor = "Top"', '"Tower"\nfloor = "Ｔｏｐ"'),
        ('"trunk", "cat"', '"trunk„, "cat"'),
        ("Café", "Cafe\u0301"),
        ("version = 1", ""),
        ("version = 1", 'version = "1"'),
        ("[1967, 1974, 1988, 1999, 2012]", '"2012, 1967, 1974, 1988, 1999"'),
    ],
)
def test_parse_house_accepts_syntax_variants(original, variant):
    assert original in SAMPLE
    assert parse_house(SAMPLE.replace(original, variant, 1)) == parse_house(SAMPLE)


def test_parse_house_preserves_curly_quotes_inside_name():
    house = parse_house(MINIMAL_HOUSE.replace("Loft", "The “Blue” Room").replace('"Den"', "“Jo’s den”"))
    assert [room.name for room in house.rooms] == ["The “Blue” Room", "Jo’s den"]


def test_parse_house_drops_portrait_that_contradicts_traits():
    character_tables = "".join(f'[[character]]\nname = "{name}"\nart = "ivan"\n' for name in "ABCDE")
    characters = parse_house(MINIMAL_HOUSE + character_tables + 'traits = ["hat"]').characters
    assert [character.art for character in characters] == ["ivan"] * 4 + [""]


def test_parse_house_keeps_room_art_with_any_features():
    assert parse_house(MINIMAL_HOUSE + 'art = "kitchen"\nfeatures = ["cat", "fireplace"]').rooms[1].art == "kitchen"
    assert parse_house(MINIMAL_HOUSE + 'art = "kitchen"\nfeatures = ["sink"]').rooms[1][4:] == (("sink",), "kitchen")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: “name” is missing"),
        ('name = "Hut"', "Line 1: A house needs 2 to 24 .* not 0"),
        (MINIMAL_HOUSE.replace('"Den"', "Den"), "Line 5: “name = Den” cannot be read"),
        (MINIMAL_HOUSE.replace('"Den"', '"Den'), "Line 5: .* both quotes"),
        (MINIMAL_HOUSE.replace("Den", "loft"), "Line 5: The name “loft” is used twice"),
        (MINIMAL_HOUSE + 'name = "Hall"\n', r"Line 6: .* given twice. Is a \[\[room\]\]"),
        (MINIMAL_HOUSE + 'NAME = "Hall"\n', "Line .: “NAME” is given twice"),
        (MINIMAL_HOUSE + 'flor = "Top"', "Line 6: “flor” does not fit here. Use one of: name, floor"),
        (MINIMAL_HOUSE + "years = [1]", "Line 6: “years” does not fit here"),
        (MINIMAL_HOUSE + '[[room]]\nfloor = "Top"', "Line 6: “name” is missing"),
        (MINIMAL_HOUSE + "floor = true", "Line 6: “floor” must be text"),
        (MINIMAL_HOUSE + 'art = "../icon"', "Line 6: No picture is called"),
        (MINIMAL_HOUSE + 'features = ["a" "b"]', "Line 6: .* lacks a comma"),
        (MINIMAL_HOUSE + 'features = "a,b,c,d,e,f,g"', "Line 6: “features” lists more than 6"),
        (MINIMAL_HOUSE + '[[character]]\nname = "Al"', "Line 6: A house needs five .* not 1"),
        ('name = "Hut"\n[room]\nname = "Den"', "Line 2: .* double brackets"),
        ("years = [1990, 1990, 1991, 1992, 1993]\n" + MINIMAL_HOUSE, "Line 1: Give five different four-digit years"),
        ("version = 0\n" + MINIMAL_HOUSE, "Line 1: Write version = 1"),
        (MINIMAL_HOUSE.replace("Den", "n" * 41), "Line 5: .* longer than 40"),
        (MINIMAL_HOUSE + "".join(f'[[room]]\nname = "{index}"\n' for index in range(23)), "Line 50: .* not 25"),
        (
            MINIMAL_HOUSE + "".join(f'[[room]]\nname = "{index}"\nfloor = {index}\n' for index in range(6)),
            "at most 6 floors",
        ),
        (MINIMAL_HOUSE + "a." * 600, "Line 6: A line has at most 1000"),
        (MINIMAL_HOUSE + "\n" * 50_000, "at most 50000"),
        (MINIMAL_HOUSE + "floor = " + "[\n" * 5000, "Line"),
    ],
    ids=lambda text: text[-30:],
)
def test_parse_house_error_reports_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_house(text)


def test_parse_house_with_newer_version_raises_before_checking_keys():
    with pytest.raises(NewerVersionError):
        parse_house("version = 2\ncellar = true")


def test_parse_house_with_fuzzed_text_raises_only_input_error(is_full_run):
    count, accepted = 60_000 if is_full_run else 600, 0
    for text in generate_mutations(SAMPLE, count):
        with contextlib.suppress(InputError):
            accepted += len(parse_house(text).characters) == 5
    assert 20 < accepted < count - 20


@given(
    st.sampled_from(["version", "name", "years", "room", "character"]),
    st.sampled_from(["nan", "inf", "{}", "[[]]", "[{}]", "-1", "1.5", "07:32:00"]),
)
def test_parse_house_with_wrong_value_type_raises_input_error(key, value):
    with pytest.raises(InputError):
        parse_house(f"{key} = {value}\n" + ("" if key == "name" else 'name = "Hut"'))


def test_parse_house_without_characters_uses_default_cast():
    assert [character.name for character in parse_house(MINIMAL_HOUSE).characters] == [
        "Art",
        "Cora",
        "Elmer",
        "Gwen",
        "Ivan",
    ]


def test_parse_house_accepts_portraits_outside_default_cast():
    portraits = zip("ABCDE", ("otto", "rose", "art", "cora", "ivan"), strict=True)
    house = parse_house(
        MINIMAL_HOUSE + "".join(f'[[character]]\nname = "{name}"\nart = "{art}"\n' for name, art in portraits)
    )
    assert house.characters[:2] == (("A", ("bow tie",), "otto"), ("B", ("flower",), "rose"))
