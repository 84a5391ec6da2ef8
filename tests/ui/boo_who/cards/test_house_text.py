"""Tests that built-in house text is translated, and typed text is not."""

import pytest
from PySide6.QtCore import QTranslator

from ghosthouse import paths
from ghosthouse.games.boo_who.house import Room
from ghosthouse.games.boo_who.vocabulary import FEATURES
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ghosthouse.storage.boo_who.picture_words import find_feature_art
from ghosthouse.ui.boo_who.cards import faces
from ghosthouse.ui.boo_who.cards.house_text import is_built_in_text, translate_house, translate_house_text
from ghosthouse.ui.shared.text import translate_message

MANOR = load_built_in_house()
TRANSLATIONS = sorted(path.stem for path in paths.get_translations_directory().glob("*.qm"))


@pytest.fixture
def install_catalog(qapp):
    translator = QTranslator()

    def install_catalog(catalog_name):
        assert translator.load(str(paths.get_translations_directory() / f"{catalog_name}.qm"))
        qapp.installTranslator(translator)

    yield install_catalog
    qapp.removeTranslator(translator)


def create_house(*names):
    return MANOR._replace(name="Ours", rooms=tuple(Room(name, "Upstairs", features=("cat",)) for name in names))


def describe_first_room(house):
    face = faces.create_room_faces(house)[0]
    return face.title, face.location, face.detail, face.scene.features


def test_typed_english_text_keeps_its_art_and_is_not_translated(install_catalog):
    install_catalog("ghosthouse_de")
    for house in (
        create_house("Kitchen", "Living room", "Hallway"),
        create_house("Kitchen", "Bedroom"),
        create_house("Kitchen", "X"),
    ):
        assert describe_first_room(house) == ("Kitchen", "Upstairs", "cat", {"cat"})
        assert translate_house(house) == house
        assert translate_house_text("hat", house) == "Hut"  # Portrait traits are always built-in text.


def test_single_original_room_name_in_copy_is_not_translated(install_catalog):
    install_catalog("ghosthouse_de")
    rooms = [
        room._replace(name=f"Living room {index}") if index != 5 else room for index, room in enumerate(MANOR.rooms)
    ]
    assert translate_house_text("Kitchen", MANOR._replace(rooms=tuple(rooms))) == "Kitchen"


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_all_text_of_built_in_house_is_built_in(name):
    house = load_built_in_house(name)
    texts = {house.name, *(text for room in house.rooms for text in (*room[:4], *room.features))} - {""}
    assert all(is_built_in_text(text, house) for text in texts)


def test_legacy_english_text_is_translated(install_catalog):
    install_catalog("ghosthouse_de")
    upstairs = translate_house_text("Upstairs", MANOR)
    assert upstairs != "Upstairs"
    assert describe_first_room(create_house("Küche", "Bad", "Studio")) == ("Küche", upstairs, "Katze", {"cat"})
    assert translate_house_text("Studio", create_house("Küche", "Bad", "Studio")) == "Studio"
    copy = MANOR._replace(name="Unser Haus", rooms=(*MANOR.rooms[:7], MANOR.rooms[7]._replace(name="Omas Ecke")))
    assert [face.title for face in faces.create_room_faces(copy)][5:] == ["Küche", "Salon", "Omas Ecke"]


@pytest.mark.parametrize("catalog_name", TRANSLATIONS)
def test_translated_text_maps_to_same_art(install_catalog, catalog_name):
    """The editor stores a feature by its translated name, so `resources/picture-words` must list that name."""
    install_catalog(catalog_name)
    assert {
        translate_message(feature.name): find_feature_art(translate_message(feature.name))
        for feature in FEATURES.values()
    } == {translate_message(feature.name): key for key, feature in FEATURES.items()}
    for house in map(load_built_in_house, BUILT_IN_HOUSES):
        copy = translate_house(house)
        assert [face.scene for face in faces.create_room_faces(copy)] == [
            face.scene for face in faces.create_room_faces(house)
        ]
