import pytest

from ghosthouse.games.boo_who.house.draft import Draft
from ghosthouse.games.boo_who.house.room_list import apply_listing
from ghosthouse.games.boo_who.house.validation import DraftField, validate_draft
from ghosthouse.games.boo_who.house.warnings import collect_warnings
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.storage.boo_who.picture_words import infer_room_art

MANOR = Draft.from_house(load_built_in_house())


def create_draft_from_listing(text):
    return apply_listing(MANOR, text, lambda count: [f"F{level}" for level in range(count)])


def get_floor_plan(draft):
    return [
        (floor, [draft.rooms[room].name for room in draft.get_room_indices(level)])
        for level, floor in enumerate(draft.floors)
    ]


def test_built_in_house_round_trips_through_draft_without_errors_or_warnings():
    assert (MANOR.to_house(), validate_draft(MANOR), collect_warnings(MANOR.to_house())) == (
        load_built_in_house(),
        [],
        [],
    )


@pytest.mark.parametrize(
    ("text", "floors"),
    [
        ("Attic\nHall\n", [("F0", ["Attic", "Hall"])]),
        ("\n Attic, Den;\r\n\n\n- Hall\n2. 3.5 room", [("F0", ["Attic", "Den"]), ("F1", ["Hall", "3.5 room"])]),
        ("Top:\n\nAttic\nGround: Hall, Den", [("Top", ["Attic"]), ("Ground", ["Hall", "Den"])]),
        ("二階：寝室、浴室", [("二階", ["寝室", "浴室"])]),
        (" \n,", [("F0", [""])]),
    ],
)
def test_apply_listing_creates_floors_with_rooms(text, floors):
    assert get_floor_plan(create_draft_from_listing(text)) == floors


@pytest.mark.parametrize(
    ("draft", "field", "row", "cause"),
    [
        (MANOR._replace(name="\u200b"), DraftField.NAME, 0, "Give the house a name"),
        (MANOR.add_room(2), DraftField.ROOM, 3, "Give this room a name"),
        (MANOR.with_room(7, MANOR.rooms[7].with_name(" bedROOM", infer_room_art)), DraftField.ROOM, 7, "used twice"),
        (MANOR.with_room(1, MANOR.rooms[1]._replace(wing="w" * 41)), DraftField.WING, 1, "longer than 40"),
        (MANOR._replace(floors=("Top", "top")), DraftField.FLOOR, 1, "used twice"),
        (MANOR._replace(floors=("", "")), DraftField.FLOOR, 1, "Give this floor a name"),
        (MANOR._replace(characters=MANOR.characters[:1] * 5), DraftField.CHARACTER, 4, "used twice"),
        (MANOR._replace(years=("1990", "1991", "1992", "1993", "")), DraftField.YEAR, 4, "four-digit year"),
        (MANOR._replace(years=("1990", "0991", "1992", "1993", "1994")), DraftField.YEAR, 1, "four-digit year"),
        (
            MANOR._replace(years=("1990", "1991", "１９９０", "1993", "1994")),
            DraftField.YEAR,
            2,
            "Two dimes are from 1990",
        ),
        (create_draft_from_listing("Attic"), DraftField.LISTING, 0, "at least two rooms"),
        (create_draft_from_listing(",".join(map(str, range(25)))), DraftField.LISTING, 0, "at most 24 rooms"),
        (create_draft_from_listing("\n\n".join("abcdefg")), DraftField.LISTING, 0, "at most 6 floors"),
    ],
    ids=range(13),
)
def test_validation_error_identifies_field_and_row(draft, field, row, cause):
    last_error = validate_draft(draft)[-1]
    assert (last_error.field, last_error.row) == (field, row)
    assert cause in str(last_error.cause)


def test_floors_with_equal_names_stay_distinct():
    draft = create_draft_from_listing("a\n\nb, c")
    assert len({room.floor for room in draft._replace(floors=("Top", "Top")).to_house().rooms}) == 2


def test_swap_floors_moves_names_with_rooms():
    draft = create_draft_from_listing("a\n\nb, c")
    assert get_floor_plan(draft.swap_floors(0, 1)) == [("F1", ["b", "c"]), ("F0", ["a"])]


def test_moving_last_room_removes_floor():
    draft = create_draft_from_listing("a\n\nb, c")
    assert get_floor_plan(draft.move_room(0, 1, 1)) == [("F1", ["b", "a", "c"])]


@pytest.mark.parametrize("draft", [MANOR.swap_rooms(0, 6), MANOR.move_room(0, 6, 1)], ids=["swapped", "moved"])
def test_moved_room_takes_wing_of_destination(draft):
    moved = draft.to_house().rooms[6]
    assert (moved.name, moved.wing, moved.features) == ("Bedroom", "East wing", ("fireplace", "clock"))


def test_renaming_room_resets_art_unless_customized():
    bedroom = MANOR.rooms[0]
    assert [bedroom._replace(art=art).with_name("Garage", infer_room_art).art for art in ("bedroom", "attic")] == [
        "",
        "attic",
    ]


@pytest.mark.parametrize(
    ("first_name", "second_name", "is_similar"),
    [
        *[
            (*pair, True)
            for pair in (("Hall", "ball"), ("Den", "Dens"), ("Aloft", "Loft"), ("Salon", "Saoln"), ("Bed 1", "Bed 2"))
        ],
        *[(*pair, False) for pair in (("Bedroom", "Ballroom"), ("Den", "Denim"), ("abc", "cba"), ("寝室", "浴室"))],
    ],
)
def test_warning_is_given_only_for_names_one_edit_apart(first_name, second_name, is_similar):
    messages = [
        str(message)
        for message in collect_warnings(
            create_draft_from_listing(f"{first_name}, {second_name}, Kitchen, Garage").to_house()
        )
    ]
    assert [f"“{first_name}” and “{second_name}”" in message for message in messages] == [True] * is_similar


def test_warnings_report_universal_details_and_small_house():
    house = load_built_in_house()
    rooms = tuple(room._replace(features=(*room.features, "door")) for room in house.rooms[:3])
    characters = tuple(character._replace(traits=("chains",)) for character in house.characters)
    messages = [str(message)[:24] for message in collect_warnings(house._replace(rooms=rooms, characters=characters))]
    assert messages == ["Every room has “door”, s", "Every character has “cha", "So few rooms make a shor"]


def test_warning_is_given_for_characters_with_same_appearance():
    house = load_built_in_house()
    first, second, *others = house.characters
    house_with_duplicate = house._replace(characters=(first, first._replace(name=second.name), *others))
    assert list(map(str, collect_warnings(house_with_duplicate))) == [
        "“Art” and “Cora” wear the same. Only their names differ."
    ]
    assert (
        collect_warnings(
            house._replace(characters=tuple(character._replace(traits=(), art="") for character in house.characters))
        )
        == []
    )
