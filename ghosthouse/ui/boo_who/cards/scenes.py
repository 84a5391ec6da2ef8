"""Composes the picture of a room from its background and the sprites of its features."""

from collections import Counter
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtSvg import QSvgRenderer

from .... import paths
from ....games.boo_who.house import House, Room
from ....games.boo_who.vocabulary import FEATURES, FeatureSize
from ....storage.boo_who.picture_words import find_feature_art, find_related_pictures, infer_room_art
from ...shared import theme

CROSS_COLOR = "#FF7C9C"
_WALL_COLORS = ("#8E5A86", "#4F7F86", "#B07A4A", "#5C63A2", "#66855E", "#A85560")

# Lengths are in the units of a background, which is 240 by 180.
_SCENE_WIDTH, _SCENE_HEIGHT = 240, 180
_LEFT_X, _MIDDLE_X, _RIGHT_X = 41, 120, 199  # Centers of the three feature columns.
_FLOOR_Y, _WALL_Y = 175, 85  # Bottom edge of a feature's square.
_FEATURE_SIZE = 80  # Side length of a feature's square.
_SMALL_FEATURE_SIZE = 70
_TALL_FEATURE_SIZE = 130
_TALL_WIDTH_RATIO = 0.56  # Fraction of its square's width that a tall feature fills.
_MAX_OVERLAP = 6  # How far a feature may overlap the main furniture.
_MAX_COVERED_FRACTION = 0.12  # Secondary furniture that is covered more is moved or removed.

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")  # Qt does not read prefixed tags


class RoomScene(NamedTuple):
    art: str
    features: frozenset[str] = frozenset()
    excluded_features: frozenset[str] = frozenset()  # Furniture that shows one of these is removed.
    repeat_index: int = 0  # Number of earlier rooms with the same background.
    crossed: bool = False

    @property
    def native_size(self) -> tuple[int, int]:
        return _SCENE_WIDTH, _SCENE_HEIGHT

    def to_svg(self) -> bytes:
        return ElementTree.tostring(_compose_svg(self))


class _FeatureSlot(NamedTuple):
    """Position and size of one feature in a scene."""

    x: float
    bottom: float
    size: float
    width_ratio: float = 1

    @property
    def rect(self) -> QRectF:
        width = self.size * self.width_ratio
        return QRectF(self.x - width / 2, self.bottom - self.size, width, self.size)


def create_room_scene(room: Room) -> RoomScene:
    features = frozenset(filter(None, map(find_feature_art, room.features)))
    return RoomScene(room.art or infer_room_art(room.name) or "plain", features, excluded_features=features)


def create_room_scenes(house: House) -> list[RoomScene]:
    """Return a scene for each room of `house`. A feature that any room lists is removed from the other backgrounds."""
    features_by_room = [frozenset[str]().union(*map(find_related_pictures, room.features)) for room in house.rooms]
    all_features = frozenset[str]().union(*features_by_room)
    background_counts = Counter[str]()
    scenes = []
    for scene, room_features in zip(map(create_room_scene, house.rooms), features_by_room, strict=True):
        scenes.append(
            scene._replace(
                excluded_features=scene.excluded_features | (all_features - room_features),
                repeat_index=background_counts[scene.art],
            )
        )
        background_counts[scene.art] += 1
    return scenes


def _compose_svg(scene: RoomScene) -> Element:
    picture = _load_svg(f"room-{scene.art}")
    gradients, room = picture
    pieces = dict(zip(room.findall("*[@data-piece]"), _get_piece_rects(scene.art), strict=True))
    _remove_excluded_elements(room, scene.excluded_features)
    pieces = {piece: rect for piece, rect in pieces.items() if piece in room}
    main_piece = next((piece for piece in pieces if piece.get("data-piece") == "main"), None)
    is_outdoors = "data-outdoors" in room.attrib
    slots = _assign_slots(scene.features, None if main_piece is None else pieces[main_piece], is_outdoors)
    _move_covered_furniture(room, pieces, main_piece, [slot.rect for slot in slots.values()])

    # Vary rooms that share a background, so that they can be distinguished.
    if scene.repeat_index:
        for wall in room.findall("*[@id='wall']"):
            wall.set("fill", _WALL_COLORS[scene.repeat_index % len(_WALL_COLORS)])
    if scene.repeat_index % 2:
        room.set("transform", f"matrix(-1 0 0 1 {_SCENE_WIDTH} 0)")
        slots = {key: slot._replace(x=_SCENE_WIDTH - slot.x) for key, slot in slots.items()}

    def add_sprite(name: str, transform: str) -> Element:
        sprite_gradients, drawing = _load_svg(name)
        gradients.extend(sprite_gradients)
        group = ElementTree.SubElement(picture, "g", transform=transform)
        group.append(drawing)
        return group

    for key, slot in slots.items():
        if slot.bottom > _WALL_Y:
            shadow = f"translate({slot.x} {slot.bottom - 3}) scale({slot.rect.width() * 0.42} 4)"
            ElementTree.SubElement(picture, "circle", r="1", fill=theme.INK, opacity="0.3", transform=shadow)
        elif FEATURES[key].size is not FeatureSize.HUNG:
            add_sprite("shelf-hanging" if is_outdoors else "shelf", f"translate({slot.x - 38} {slot.bottom - 4})")
    if scene.crossed:
        picture.append(_create_cross_overlay())
    for key, slot in slots.items():
        corner = f"{slot.x - slot.size / 2} {slot.bottom - slot.size}"
        add_sprite(f"feature-{key}", f"translate({corner}) scale({slot.size / 100})").set("data-thing", key)
    return picture


def _assign_slots(features: frozenset[str], main_rect: QRectF | None, is_outdoors: bool) -> dict[str, _FeatureSlot]:
    """Return a distinct slot for each of up to six `features`. The middle is used last, to keep `main_rect` visible."""
    keys_by_size = {
        size: [key for key in FEATURES if key in features and FEATURES[key].size is size] for size in FeatureSize
    }
    columns = (
        [_RIGHT_X, _LEFT_X]
        if main_rect is not None and main_rect.center().x() < _MIDDLE_X - 20
        else [_LEFT_X, _RIGHT_X]
    )
    columns.append(_MIDDLE_X)
    floor_slots = {x: _FeatureSlot(x, _FLOOR_Y, _FEATURE_SIZE) for x in columns}
    wall_slots = {x: _FeatureSlot(x, _WALL_Y, _FEATURE_SIZE - 4) for x in columns}
    floor_slots[_MIDDLE_X] = _FeatureSlot(_MIDDLE_X, _FLOOR_Y + 3, _FEATURE_SIZE - (2 if main_rect is None else 14))
    if main_rect is None:
        floor_slots = {_MIDDLE_X: floor_slots[_MIDDLE_X]} | floor_slots
    floor_keys = keys_by_size[FeatureSize.TALL] + keys_by_size[FeatureSize.LARGE]
    if len(floor_keys) > len(floor_slots):
        step = (_SCENE_WIDTH - 8) // len(floor_keys)
        floor_slots = {x: _FeatureSlot(x, _FLOOR_Y, step) for x in range(4 + step // 2, _SCENE_WIDTH - step // 2, step)}

    slots: dict[str, _FeatureSlot] = {}
    for key in keys_by_size[FeatureSize.TALL]:
        if len(floor_keys) <= len(columns) and len(floor_slots) + len(wall_slots) > len(features) - len(slots):
            x = _RIGHT_X if _RIGHT_X in floor_slots else _LEFT_X
            del floor_slots[x], wall_slots[x]
            slots[key] = _FeatureSlot(x + (2 if x == _RIGHT_X else -2), _FLOOR_Y, _TALL_FEATURE_SIZE, _TALL_WIDTH_RATIO)
    for key in floor_keys:
        if key not in slots:
            slots[key] = floor_slots.pop(next(iter(floor_slots)))
    for key in keys_by_size[FeatureSize.HUNG]:
        free_slots = wall_slots or floor_slots
        slots[key] = free_slots.pop(next(iter(free_slots)))
    remaining_slots = [*floor_slots.values(), *wall_slots.values()]
    if main_rect is not None and not is_outdoors:
        remaining_slots.sort(key=lambda slot: slot.x == _MIDDLE_X)
    for key, slot in zip(keys_by_size[FeatureSize.SMALL], remaining_slots, strict=False):
        slots[key] = slot._replace(size=min(slot.size, _SMALL_FEATURE_SIZE))
    return slots


def _move_covered_furniture(
    room: Element, pieces: dict[Element, QRectF], main_piece: Element | None, feature_rects: list[QRectF]
) -> None:
    """Fit `main_piece` between `feature_rects`, and move or remove other furniture that would be covered."""
    moved_rect = QRectF()
    if main_piece is not None:
        rect = pieces[main_piece]
        adjacent_rects = [
            other_rect for other_rect in feature_rects if other_rect.bottom() > rect.top() + 3 * _MAX_OVERLAP
        ]
        left = max(
            (other_rect.right() - _MAX_OVERLAP for other_rect in adjacent_rects if other_rect.center().x() <= _LEFT_X),
            default=0,
        )
        right = min(
            (other_rect.left() + _MAX_OVERLAP for other_rect in adjacent_rects if other_rect.center().x() >= _RIGHT_X),
            default=_SCENE_WIDTH,
        )
        width = min(rect.width(), right - left)
        height = rect.height() * width / rect.width()
        moved_rect = QRectF(min(max(rect.left(), left), right - width), rect.bottom() - height, width, height)
        _transform_piece(main_piece, rect, moved_rect)
    displaced, occupied_rects = [], [*feature_rects, moved_rect]
    for piece, rect in pieces.items():
        if piece is not main_piece:
            main_coverage = (
                0
                if main_piece is None
                else _get_covered_fraction(rect, moved_rect) - _get_covered_fraction(rect, pieces[main_piece])
            )
            if (
                max(main_coverage, sum(_get_covered_fraction(rect, other_rect) for other_rect in feature_rects))
                > _MAX_COVERED_FRACTION
            ):
                displaced.append(piece)
            else:
                occupied_rects.append(rect)
    for piece in displaced:
        rect = pieces[piece]
        centered_rect = QRectF(
            _MIDDLE_X - _FEATURE_SIZE / 2, rect.top(), _FEATURE_SIZE, rect.height() * _FEATURE_SIZE / rect.width()
        )
        if (
            piece.get("data-piece") == "wall"
            and sum(_get_covered_fraction(centered_rect, other_rect) for other_rect in occupied_rects)
            < _MAX_COVERED_FRACTION / 2
        ):
            _transform_piece(piece, rect, centered_rect)
            occupied_rects.append(centered_rect)
        else:
            room.remove(piece)


def _transform_piece(piece: Element, old_rect: QRectF, new_rect: QRectF) -> None:
    scale = new_rect.width() / old_rect.width()
    shift = new_rect.topLeft() - old_rect.topLeft() * scale
    piece.set("transform", f"matrix({scale} 0 0 {scale} {shift.x()} {shift.y()}) {piece.get('transform', '')}")


def _get_covered_fraction(rect: QRectF, cover: QRectF) -> float:
    """Return the fraction of `rect` that `cover` overlaps, from 0 to 1."""
    intersection = rect & cover
    return intersection.width() * intersection.height() / (rect.width() * rect.height())


def _remove_excluded_elements(group: Element, excluded_features: frozenset[str]) -> None:
    for item in list(group):
        if excluded_features.intersection(item.get("data-shows", "").split()):
            group.remove(item)
        else:
            _remove_excluded_elements(item, excluded_features)


def _create_cross_overlay() -> Element:
    """Return the dimming layer and cross. They go behind the features, which the ghosts still need for answers."""
    group = Element("g", {"stroke-linecap": "round"})
    ElementTree.SubElement(group, "rect", width="240", height="180", fill=theme.INK, opacity="0.68")
    for color, width in ((theme.INK, "23"), (CROSS_COLOR, "14")):
        ElementTree.SubElement(group, "path", {"d": "M82 50l76 76M158 50l-76 76", "stroke-width": width}, stroke=color)
    return group


@cache
def _get_piece_rects(art: str) -> tuple[QRectF, ...]:
    """Return the bounding rectangle of each furniture piece in the background `art`, in document order."""
    picture = _load_svg(f"room-{art}")
    pieces = picture[1].findall("*[@data-piece]")
    for index, piece in enumerate(pieces):
        piece.set("id", f"piece-{index}")
    renderer = QSvgRenderer(QByteArray(ElementTree.tostring(picture)))
    return tuple(renderer.boundsOnElement(piece.attrib["id"]) for piece in pieces)


def _load_svg(name: str) -> Element:
    return ElementTree.parse(paths.get_resource_path("art", "boo-who", f"{name}.svg")).getroot()
