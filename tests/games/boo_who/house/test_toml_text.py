"""Repair of house TOML altered by email, chat or a word processor, and parsing of houses in release 1.0 saves."""

import pytest

from ghosthouse.games.boo_who.house.parser import parse_house, parse_saved_house
from ghosthouse.games.boo_who.house.serializer import format_house
from ghosthouse.games.messages import InputError, NewerVersionError

HOUSE_TOML = '# Ours\nname = "The Mill"\n\n[[room]]\nname = "Attic"\n\n[[room]]\nname = "Cellar"\n'


@pytest.mark.parametrize(
    "text",
    [
        f"```toml\n{HOUSE_TOML}```\n",
        f"~~~\n{HOUSE_TOML}~~~",
        f"```\n{HOUSE_TOML}",
        f"{HOUSE_TOML}```",
        f"Here is your house:\n\n```toml\n{HOUSE_TOML}```\n\nHave fun, it’s spooky!",
        "```\n" + HOUSE_TOML.replace("\n\n", "\n```\nAnd then:\n```\n") + "```",
        "".join(f"> {line}\n" for line in HOUSE_TOML.splitlines()),
        "".join(f">> > {line}\n" for line in f"```\n{HOUSE_TOML}```".replace('"Attic"', "“Attic”").splitlines()),
        HOUSE_TOML.replace("\n", "\u2028"),
        HOUSE_TOML.replace("\n", "\x0b").replace("\x0b\x0b", "\n"),
        "\u200b" + HOUSE_TOML,
        "\u200e" + HOUSE_TOML.replace("\n[[", "\n\u2060[["),
        HOUSE_TOML.replace(" = ", "\u2009=\u3000"),
        HOUSE_TOML.replace('"Attic"', "«\xa0Attic\xa0»").replace('"Cellar"', "「Cellar」"),
        HOUSE_TOML.replace('"Attic"', '"Attic”').replace('"Cellar"', "„Cellar“  # it’s “dark”"),
    ],
    ids=range(15),
)
def test_parse_house_repairs_message_markup_and_typographic_punctuation(text):
    assert parse_house(text) == parse_house(HOUSE_TOML)


@pytest.mark.parametrize(
    ("toml", "features"),
    [
        ('["the “blue” vase",\n  "a « small » clock"]', ("the “blue” vase", "a « small » clock")),
        ('["a”, “b",\n"c"]', ("a”, “b", "c")),
        ("[\n  'the “blue” vase',\n]", ("the “blue” vase",)),
        ('["""\n[[Rooms]]\n""", """\n> “x”\n```\n"""]', ("[[Rooms]]", "> “x” ```")),
        ('["a, ‘b’, c",\n]', ("a, ‘b’, c",)),
    ],
)
def test_repair_preserves_valid_strings(toml, features):
    text = f"{HOUSE_TOML}features = {toml}\n"
    assert parse_house(text).rooms[1].features == features
    assert parse_house(text.replace('"Attic"', "“Attic”")) == parse_house(text)


@pytest.mark.parametrize("blank", ["\u200b", "\u2060 \u200d", "\u3164", "\xad", "\ufe0f", "\u2800", "\\u200e"])
def test_invisible_name_is_rejected_with_line_number(blank):
    with pytest.raises(InputError, match="Line 10: “name” is missing or empty"):
        parse_house(f'{HOUSE_TOML}[[room]]\nname = "{blank}"')
    with pytest.raises(InputError, match="Line 2: “name” is missing or empty"):
        parse_house(HOUSE_TOML.replace("The Mill", blank))
    assert parse_house(f'{HOUSE_TOML}floor = "{blank}"\nfeatures = ["{blank}"]') == parse_house(HOUSE_TOML)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HOUSE_TOML.replace("Cellar", "At\u200btic"), "Line 8: The name .* is used twice"),
        (HOUSE_TOML + "features = [“a” “b”]", "Line 9: .* cannot be read"),
        ("```toml\n" + HOUSE_TOML + "floor = Top\n```", "Line 10: “floor = Top” cannot be read"),
        (HOUSE_TOML.replace('"Attic"', "“Attic”") + "floor = Top", "Line 9: “floor = Top” cannot be read"),
        ("{\\rtf1\\ansi\n" + HOUSE_TOML, "rich text"),
    ],
    ids=range(5),
)
def test_parse_house_reports_error_that_remains_after_repair(text, message):
    with pytest.raises(InputError, match=message):
        parse_house(text)


@pytest.mark.parametrize("body", ['name = {text = "The Mill",}', "x" * 2000, "\n" * 60_000], ids=range(3))
@pytest.mark.parametrize("header", ["version = 99", "```toml\n# New\nVersion=“2”"])
def test_newer_version_is_reported_despite_invalid_syntax_or_size(header, body):
    with pytest.raises(NewerVersionError):
        parse_house(f"{header}\n{body}")


@pytest.mark.parametrize(
    ("room_toml", "expected_room"),
    [
        ('name = "\u200b"', ("#3", ())),
        ('name = "Attic\u200b"', ("Attic\u200b #3", ())),
        (f'name = "Den"\nfeatures = ["{"a" * 30}”, “{"b" * 30}",\n]', ("Den", ("a" * 30, "b" * 30))),
    ],
)
def test_legacy_saved_house_parses_and_round_trips(room_toml, expected_room):
    house = parse_saved_house(f"{HOUSE_TOML}[[room]]\n{room_toml}")
    assert [(parsed_room.name, parsed_room.features) for parsed_room in house.rooms] == [
        ("Attic", ()),
        ("Cellar", ()),
        expected_room,
    ]
    assert parse_saved_house(format_house(house)) == parse_house(format_house(house)) == house
