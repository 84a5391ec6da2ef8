"""Tests that any house is drawn accurately and legibly."""

import re
import tomllib
from functools import cache
from itertools import combinations, product
from random import Random
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBitmap, QImage, QPainter, QRegion

from ghosthouse import paths
from ghosthouse.games.boo_who.house import Room
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.vocabulary import FEATURES, ROOM_ART, FeatureSize
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ghosthouse.ui.boo_who.cards import faces, floor_plan, painting
from ghosthouse.ui.boo_who.cards.painting import draw_card
from ghosthouse.ui.boo_who.cards.scenes import RoomScene
from ghosthouse.ui.boo_who.house import reference_card, rules_sheet
from ghosthouse.ui.shared import sprites, text_layout, theme
from ghosthouse.ui.shared.painting import get_subrect

pytestmark = pytest.mark.usefixtures("qapp")

LONG_ROOM_NAMES = [
    "Box room under the eaves",
    "Upstairs bedroom (east)",
    "Grandmother's sitting room",
    "Water tank cupboard",
]
APARTMENT_TOML = """name = "Our flat"
room = [
  {name = "Child's room", floor = "Upstairs", features = ["teddy bear", "building bricks", "cat"]},
  {name = "Mum and Dad's bedroom", floor = "Upstairs", features = ["TV", "mirror"]},
  {name = "Bathroom", floor = "Upstairs", features = ["rubber duck", "mirror"]},
  {name = "Kitchen", floor = "Downstairs", features = ["fridge", "birthday cake", "clock"]},
  {name = "Living room", floor = "Downstairs", features = ["TV", "cat", "clock"]},
  {name = "Hallway", floor = "Downstairs"},
  {name = "Laundry cupboard", floor = "Downstairs", features = ["washing machine"]},
]"""


def create_house(*rooms):
    return load_built_in_house()._replace(rooms=rooms)


def create_long_named_house(rooms_per_floor):
    floors = [f"Floor number {floor}" for floor, count in enumerate(rooms_per_floor) for _ in range(count)]
    return create_house(*(Room(LONG_ROOM_NAMES[index % 4], floor) for index, floor in enumerate(floors)))


def get_attribute_values(scene, name):
    return [value for item in ElementTree.fromstring(scene.to_svg()).iter() for value in item.get(name, "").split()]


@pytest.fixture
def fitted_texts(monkeypatch):
    """A dict from each drawn text to the result of fitting it."""
    fits = {}

    def record_fitted_text(painter, rect, text, *style, **options):
        fits[text] = text_layout.draw_fitted_text(painter, rect, text, *style, **options)

    for module in (painting, floor_plan, reference_card, rules_sheet):
        monkeypatch.setattr(module, "draw_fitted_text", record_fitted_text)
    return fits


def get_feature_rects(scene):
    """Return the square in which each feature of `scene` is drawn, by feature key."""
    rects = {}
    for feature in ElementTree.fromstring(scene.to_svg()).findall("*[@data-thing]"):
        x, y, scale = map(float, re.findall(r"-?[\d.]+", feature.get("transform")))
        rects[feature.get("data-thing")] = QRectF(x, y, 100 * scale, 100 * scale)
    return rects


@cache
def get_opaque_rect(key):
    """Return the bounding rectangle of the opaque pixels of feature `key`, in percent of its square."""
    image = sprites.render_pixmap(FEATURES[key].sprite, QSize(100, 100)).toImage()
    return QRectF(QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect())


@pytest.mark.parametrize("art", ROOM_ART)
def test_scene_fits_up_to_six_features_without_overlap(art):
    rng = Random(art)
    large_keys = [key for key, feature in FEATURES.items() if feature.size is not FeatureSize.SMALL]
    for count, candidate_keys in product(range(7), (list(FEATURES), large_keys)):
        features = frozenset(rng.sample(candidate_keys, count))
        feature_rects = get_feature_rects(RoomScene(art, features, features, repeat_index=count))
        assert feature_rects.keys() == features
        rects = [
            get_subrect(rect, *(value / 100 for value in get_opaque_rect(key).getRect()))
            for key, rect in feature_rects.items()
        ]
        assert all(QRectF(0, 0, 240, 180).contains(rect) for rect in rects), features
        assert not any(first.adjusted(1, 1, -1, -1).intersects(second) for first, second in combinations(rects, 2)), (
            features
        )
        assert all(rect.width() >= (64 if count <= 3 else 38) for rect in feature_rects.values())


@pytest.mark.parametrize("art", ROOM_ART)
def test_background_svg_has_valid_furniture_attributes(art):
    vocabulary = tomllib.loads(paths.get_resource_path("picture-words", "en.toml").read_text(encoding="utf-8"))
    assert set(get_attribute_values(RoomScene(art), "data-shows")) <= {*vocabulary["things"], *vocabulary["scenery"]}
    assert get_attribute_values(RoomScene(art), "data-piece").count("main") == 1


def test_kitchen_with_two_tall_features_keeps_wall_furniture():
    assert sorted(get_attribute_values(RoomScene("kitchen", frozenset({"fridge", "clock"})), "data-piece")) == [
        "main",
        "wall",
    ]


def test_feature_sprites_differ_at_small_size_in_grayscale():
    """Feature sprites are about 24 pixels wide at the minimum window size."""

    def render_grayscale(feature):
        image = QImage(24, 24, QImage.Format.Format_RGB32)
        image.fill("#808080")
        with QPainter(image) as painter:
            sprites.draw_sprite(painter, feature.sprite, QRectF(image.rect()))
        return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())

    assert len(FEATURES) >= 36
    for (key, first), (other_key, second) in combinations(
        {key: render_grayscale(feature) for key, feature in FEATURES.items()}.items(), 2
    ):
        assert sum(abs(a - b) > 40 for a, b in zip(first, second, strict=True)) > 24 * 24 / 6, (key, other_key)


def test_crossed_room_does_not_dim_features():
    scene = RoomScene("library", frozenset({"ball", "tv", "washer", "teddy", "cake", "apple"}))
    unmarked, crossed = (
        sprites.render_pixmap(scene._replace(crossed=is_crossed), QSize(240, 180)).toImage()
        for is_crossed in (False, True)
    )
    assert crossed.pixelColor(120, 5).lightness() < unmarked.pixelColor(120, 5).lightness()
    for square in get_feature_rects(scene).values():
        center_rect = get_subrect(square, 0.4, 0.5, 0.2, 0.2).toRect()
        assert crossed.copy(center_rect) == unmarked.copy(center_rect)


def test_typical_apartment_has_art_for_all_its_contents():
    cards = faces.create_room_faces(parse_house(APARTMENT_TOML))
    assert [card.scene.art for card in cards] == ["child", "double", "bathroom", "kitchen", "living", "hall", "laundry"]
    assert [len(card.scene.features) for card in cards] == [3, 2, 2, 3, 3, 0, 1]
    assert not any(card.feature_text for card in cards)


def test_feature_label_does_not_cover_room_picture():
    def render_card(*features):
        image = QImage(240, 228, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            draw_card(painter, QRectF(image.rect()), faces.create_room_face(Room("Den", features=features)), theme.DARK)
        return image

    unlabeled, labeled = render_card("cat"), render_card("cat", "smelly socks", "Grandma's slippers")
    assert unlabeled != labeled
    assert unlabeled.copy(0, 0, 240, 180) == labeled.copy(0, 0, 240, 180)


def test_room_without_art_gets_background_from_name_only():
    rooms = Room("Kitchen"), Room("Garage", features=("Katze",)), Room("Garage", art="bedroom"), Room("Nook")
    scenes = [(face.scene.art, face.scene.features) for face in faces.create_room_faces(create_house(*rooms))]
    assert scenes == [("kitchen", set()), ("garage", {"cat"}), ("bedroom", set()), ("plain", set())]


def test_listed_features_are_removed_from_other_backgrounds():
    rooms = Room("Study", features=("bay window", "cat", "piano")), Room("Bedroom"), Room("Ballroom")
    study, bedroom, ballroom = faces.create_room_faces(create_house(*rooms))
    assert (study.feature_text, bedroom.feature_text) == ("bay window", "")
    assert "window" in get_attribute_values(study.scene, "data-shows")
    for face, feature in ((bedroom, "window"), (ballroom, "piano")):
        assert feature in get_attribute_values(RoomScene(face.scene.art), "data-shows")
        assert feature not in get_attribute_values(face.scene, "data-shows")


def test_feature_with_sprite_is_removed_from_furniture():
    rooms = Room("Bathroom"), Room("Living room", features=("TV", "rubber duck"))
    for face, feature in zip(faces.create_room_faces(create_house(*rooms)), ("duck", "tv"), strict=True):
        assert feature in get_attribute_values(RoomScene(face.scene.art), "data-shows")
        assert feature not in get_attribute_values(face.scene, "data-shows")


@pytest.mark.parametrize(
    "house", [parse_house(APARTMENT_TOML), *map(load_built_in_house, BUILT_IN_HOUSES), create_long_named_house((1, 19))]
)
def test_floor_plan_proportions_are_independent_of_size(house):
    def get_normalized_geometry(width, height):
        cells = floor_plan.FloorPlan(house).get_cell_rects(QRectF(0, 0, width, height))
        corner, unit = cells[0].topLeft(), cells[0].width()
        return [value / unit for cell in cells for value in cell.translated(-corner).getRect()]

    for size in ((200, 400), (430, 300), (780, 160), (2200, 1900)):
        assert get_normalized_geometry(*size) == pytest.approx(get_normalized_geometry(740, 465))


def test_hollow_manor_has_two_rows_at_any_size():
    plan = floor_plan.FloorPlan(load_built_in_house())
    for width, height in ((430, 300), (790, 500), (1190, 760), (300, 600)):
        cells = plan.get_cell_rects(QRectF(0, 0, width, height))
        assert len({cell.top() for cell in cells}) == 2
        assert cells[0].width() / cells[0].height() == pytest.approx(1.053, abs=0.001)


# The sizes of the house view on the hunt screen at 1280×720 and 1920×1080.
@pytest.mark.parametrize(
    ("rooms_per_floor", "size"),
    [(floors, (740, 465)) for floors in ((2, 3, 2, 3, 2), (12,), (2,) * 6, (6, 6), (1, 1, 1, 1, 1, 7))]
    + [(floors, (1110, 700)) for floors in ((4,) * 6, (24,), (12, 12), (1, 1, 1, 1, 1, 19))],
)
def test_long_room_names_are_legible_without_elision(fitted_texts, rooms_per_floor, size):
    house, image = create_long_named_house(rooms_per_floor), QImage(*size, QImage.Format.Format_RGB32)
    plan, rect = floor_plan.FloorPlan(house), QRectF(image.rect())
    with QPainter(image) as painter:
        plan.draw_structure(painter, rect)
        for cell, face in zip(plan.get_cell_rects(rect), faces.create_room_faces(house), strict=True):
            draw_card(painter, cell, face, theme.DARK)
    assert all(fit.is_complete for fit in fitted_texts.values())
    # Floors of six rooms are not split, which makes the longest names slightly smaller.
    assert min(fitted_texts[name].pixel_size for name in LONG_ROOM_NAMES) >= (12 if rooms_per_floor == (6, 6) else 13)


@pytest.mark.parametrize("rooms_per_floor", [(1, 4, 4), (2, 5), (3, 6, 5)])
@pytest.mark.parametrize("size", [(740, 465), (770, 555), (930, 440), (1110, 700), (2200, 1900)])
def test_short_floor_occupies_one_row(rooms_per_floor, size):
    names = ["Mum and Dad's bedroom", "Maya's room", "Bathroom", "Downstairs loo"]
    rooms = create_long_named_house(rooms_per_floor).rooms
    house = create_house(
        *(room._replace(name=names[index % 4], features=("dog",) * (index % 2)) for index, room in enumerate(rooms))
    )
    assert len({cell.top() for cell in floor_plan.FloorPlan(house).get_cell_rects(QRectF(0, 0, *size))}) == len(
        rooms_per_floor
    )


def test_trait_text_keeps_margin_from_card_edges():
    image = QImage(100, 150, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_card(
            painter, QRectF(image.rect()), faces.create_character_face(load_built_in_house().characters[2]), theme.DARK
        )
    opaque_columns = [x for x in range(100) if any(image.pixelColor(x, y).alpha() for y in range(105, 150))]
    assert 7 <= min(opaque_columns) < max(opaque_columns) < 93


def test_tall_house_fills_available_width():
    cells = floor_plan.FloorPlan(create_long_named_house((2, 3, 2, 3, 2))).get_cell_rects(QRectF(0, 0, 790, 480))
    assert max(cell.right() for cell in cells) - min(cell.left() for cell in cells) > 0.85 * 790


def test_reference_card_contains_all_text_without_elision(fitted_texts, tmp_path):
    house = create_long_named_house((4,) * 6)._replace(years=(1965, 1972, 1984, 1993, 2001))
    reference_card.save_reference_pdf(tmp_path / "card.pdf", house)
    assert all(fit.is_complete for fit in fitted_texts.values())
    assert min(fitted_texts[name].pixel_size for name in LONG_ROOM_NAMES) >= 7 * 300 / 72
    assert {"1965", "2001", "Two knocks"} <= set(fitted_texts)
    all_text = " ".join(fitted_texts)
    assert all(paragraph in all_text for section in rules_sheet.get_rule_sections() for paragraph in section.paragraphs)


def test_all_svg_resources_are_valid():
    directory = paths.get_resource_path("art")
    names = [path.relative_to(directory).with_suffix("").as_posix() for path in directory.rglob("*.svg")]
    assert {f"board/computer-{level}{mood}" for level in range(1, 5) for mood in ("", "-cheer")} <= set(names)
    assert [name for name in names if not sprites.get_renderer(name).isValid()] == []
