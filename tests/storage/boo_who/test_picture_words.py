import tomllib

import pytest

from ghosthouse import paths
from ghosthouse.games.boo_who.vocabulary import FEATURES, PICTURE_NAMES
from ghosthouse.storage.boo_who.picture_words import find_feature_art, find_related_pictures, infer_room_art

WORD_FILES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(paths.get_resource_path("picture-words").glob("*.toml"))
}
ROOM_NAMES_BY_ART = {
    "kitchen": ["KITCHEN", "Back kitchen", "Wohnküche", "Kuche", "Cocina", "Cuisine 2", "台所"],
    "cellar": ["Coal cellar", "Weinkeller", "Sótano", "Sous-sol", "Porão", "地下室"],
    "attic": ["Box room under the eaves", "Dachboden", "Sótão", "屋根裏部屋"],
    "bedroom": ["Upstairs bedroom (east)", "Quarto"],
    "double": ["Omas Schlafzimmer", "Mum and Dad’s bedroom", "Chambre des parents", "Parents' room"],
    "laundry": ["Laundry cupboard", "Waschküche", "Cuarto de lavado"],
    "classroom": ["Class 3b", "Klassenzimmer", "Sala de aula", "3年1組の教室"],
    "closet": ["Downstairs cupboard"],
    "child": ["Chambre de Zoé", "Maya's bedroom", "Chambre d’enfant", "Children's room", "Quarto das crianças"],
    "dining": ["Dining hall", "Sala de jantar", "Salle à manger", "ﾀﾞｲﾆﾝｸﾞ"],
    "ballroom": ["Salón de baile", "ダンスホール"],
    "toilet": ["Downstairs loo", "Downstairs WC"],
    "bathroom": ["Bad", "Salle de bains"],
    "study": ["Grandmother's study", "Büro"],
    "garden": ["Front garden", "Wintergarten", "中庭"],
    "": [
        "",
        "Observatory",
        "Badger's lair",
        "Marshall",
        "Boiler room",
        "Upstairs",
        "(.*",
    ],
}


@pytest.mark.parametrize(("name", "art"), [(name, art) for art, names in ROOM_NAMES_BY_ART.items() for name in names])
def test_room_name_maps_to_expected_art(name, art):
    assert infer_room_art(name) == art


def test_possessive_room_name_maps_to_child_art_unless_more_specific():
    names = ["Maya's room", "Max’s Room", "Marshall's room", "Twins' room", "Mayas Zimmer", "Max' Zimmer"]
    assert {infer_room_art(name) for name in (*names, "Cuarto de Maya", "マヤの部屋")} == {"child"}
    others = ["Baby's room", "Dad's music room", "Cuarto de baño", "Cuarto de lavado"]
    assert list(map(infer_room_art, others)) == ["nursery", "music", "bathroom", "laundry"]


@pytest.mark.parametrize("language", WORD_FILES)
def test_word_list_maps_every_picture_without_conflicts(language):
    """A word that two languages use for different pictures must be removed from one of the lists."""
    words = WORD_FILES[language]
    assert words.keys() == WORD_FILES["en"].keys()
    assert words["rooms"].keys() == PICTURE_NAMES.keys() - {"plain"}
    assert words["things"].keys() == FEATURES.keys()
    assert words["scenery"].keys() == WORD_FILES["en"]["scenery"].keys()
    for table, find_art in (("rooms", infer_room_art), ("things", find_feature_art)):
        results = [
            (word, key, find_art(word)) for key, word_list in words[table].items() for word in word_list.split(",")
        ]
        assert [result for result in results if result[1] != result[2]] == []


def test_feature_art_requires_exact_match():
    expected_art = {
        "Katze": "cat",
        "CHEMINÉE": "fireplace",
        "時計": "clock",
        "the telly": "tv",
        "l’ordinateur": "computer",
    }
    expected_art |= {"Balloons": "balloon", "globo": "balloon", "Globo terraqueo": "globe", "ﾃﾚﾋﾞ": "tv"}
    assert {text: find_feature_art(text) for text in expected_art} == expected_art
    assert not any(map(find_feature_art, ["white cat", "2 clocks", "cat 2", "catapult", "dog bed", "the", "", "(.*"]))


def test_related_pictures_include_matching_scenery():
    features = ["bay windows", "Dachfenster", "carpet", "vegetables", "smell of toast"]
    assert list(map(find_related_pictures, features)) == [{"window"}, {"window"}, {"rug"}, set(), set()]
