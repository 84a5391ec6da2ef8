"""`CardFace`, the display data of one card, with its factories and its list model."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ....games.boo_who.house import Character, House, Room
from ....games.boo_who.view import CardKind, Mark, PublicView
from ....games.messages import TranslatableMessage
from ....storage.boo_who.picture_words import find_feature_art
from ...shared.text import escape_tooltip, translate, translate_message
from .house_text import format_list, get_translated_characters, translate_house, translate_house_text
from .scenes import RoomScene, create_room_scene, create_room_scenes

Index = QModelIndex | QPersistentModelIndex
NO_PARENT = QModelIndex()
FACE_ROLE = Qt.ItemDataRole.UserRole


class CardShape(Enum):
    PORTRAIT = auto()
    ROOM = auto()
    DIME = auto()
    SCORE = auto()


class Emblem(NamedTuple):
    """Symbol that identifies a year, for players who cannot read numbers."""

    sprite: str
    name: TranslatableMessage


_EMBLEMS = (
    Emblem("boo-who/emblem-sun", TranslatableMessage("BooEmblems", "sun")),
    Emblem("boo-who/emblem-moon", TranslatableMessage("BooEmblems", "moon")),
    Emblem("boo-who/emblem-heart", TranslatableMessage("BooEmblems", "heart")),
    Emblem("boo-who/emblem-crown", TranslatableMessage("BooEmblems", "crown")),
    #: Of a tree.
    Emblem("boo-who/emblem-leaf", TranslatableMessage("BooEmblems", "leaf")),
)


class CardFace(NamedTuple):
    shape: CardShape
    title: str
    detail: str = ""
    art: str = ""  # Sprite name of a portrait, or of a year's emblem.
    scene: RoomScene | None = None  # Used by rooms instead of `art`.
    feature_text: str = ""  # The room's features that have no sprite.
    wing_and_side: str = ""
    location: str = ""  # The room's floor, wing and side.
    badge: str = ""  # Name of a sprite drawn in the corner.
    player_avatar: str = ""  # Sprite name of the person who plays this character.
    score_text: str = ""
    mark: Mark = Mark.NONE
    selected: bool = False
    enabled: bool = True
    highlighted: bool = False  # True if the current question includes this card.

    def get_accessible_text(self) -> str:
        #: For screen readers, of any card. So are "starred" and "chosen".
        mark_texts = {
            Mark.CROSSED: translate("BooCards", "crossed off"),
            Mark.STARRED: translate("BooCards", "starred"),
        }
        selected_text = translate("BooCards", "chosen") if self.selected else ""
        #: Said of a card that the question asks about.
        highlighted_text = translate("BooCards", "in the question") if self.highlighted else ""
        return format_list(
            (self.title, mark_texts.get(self.mark, ""), selected_text, highlighted_text, self.location, self.detail)
        )


def create_character_face(character: Character) -> CardFace:
    art = f"boo-who/portrait-{character.art or 'unknown'}"
    return CardFace(CardShape.PORTRAIT, character.name, format_list(map(translate_house_text, character.traits)), art)


def create_room_face(room: Room) -> CardFace:
    """Return the face of `room` outside any house, with its text untranslated."""
    return _build_room_face(room, room, create_room_scene(room))


def create_room_faces(house: House) -> list[CardFace]:
    return list(map(_build_room_face, house.rooms, translate_house(house).rooms, create_room_scenes(house)))


def _build_room_face(stored_room: Room, room: Room, scene: RoomScene) -> CardFace:
    """Return a face with the translated text of `room`. `stored_room` determines which features have sprites."""
    return CardFace(
        CardShape.ROOM,
        room.name,
        format_list(room.features),
        scene=scene,
        feature_text=format_list(
            translated_feature
            for translated_feature, stored_feature in zip(room.features, stored_room.features, strict=True)
            if not find_feature_art(stored_feature)
        ),
        wing_and_side=format_list((room.wing, room.side)),
        location=format_list((room.floor, room.wing, room.side)),
    )


def get_emblem(year: int, years: Sequence[int]) -> Emblem:
    """Return the emblem for the rank of `year` among `years`, the five years of the round."""
    return _EMBLEMS[sorted(years).index(year)]


def create_year_face(year: int, years: Sequence[int] = ()) -> CardFace:
    """Return the face of `year`, with an emblem if `years`, the five years of the round, is given."""
    if not years:
        return CardFace(CardShape.DIME, str(year))
    emblem = get_emblem(year, years)
    return CardFace(CardShape.DIME, str(year), translate_message(emblem.name), emblem.sprite)


def create_unmarked_faces(view: PublicView, kind: CardKind) -> list[CardFace]:
    if kind is CardKind.CHARACTER:
        return [create_character_face(character) for character in get_translated_characters(view.house)]
    return (
        create_room_faces(view.house)
        if kind is CardKind.ROOM
        else [create_year_face(year, view.years) for year in view.years]
    )


def create_marked_faces(view: PublicView, kind: CardKind, is_declaring: bool = False) -> list[CardFace]:
    selected_index = view.notes.choice[kind] if is_declaring else None
    return [
        face._replace(mark=Mark.NONE if index == selected_index else mark, selected=index == selected_index)
        for index, (face, mark) in enumerate(
            zip(create_unmarked_faces(view, kind), view.notes.marks[kind], strict=True)
        )
    ]


def get_kind_name(kind: CardKind) -> str:
    return (translate("BooCards", "Characters"), translate("BooCards", "Rooms"), translate("BooCards", "Years"))[kind]


class CardFaceModel(QAbstractListModel):
    def __init__(self, faces: Sequence[CardFace], parent: QObject) -> None:
        super().__init__(parent)
        self.faces = list(faces)
        self._source_faces = list(faces)
        self._highlighted_rows: frozenset[int] = frozenset()

    def set_faces(self, faces: Sequence[CardFace]) -> None:
        """Replace the cards with `faces`, keeping the highlighted rows."""
        self._source_faces = list(faces)
        faces = [
            face._replace(highlighted=face.highlighted or row in self._highlighted_rows)
            for row, face in enumerate(faces)
        ]
        if len(faces) != len(self.faces):
            self.beginResetModel()
            self.faces = faces
            self.endResetModel()
        for row, (old_face, new_face) in enumerate(zip(self.faces, faces, strict=True)):
            if new_face != old_face:
                self.faces[row] = new_face
                self.dataChanged.emit(self.index(row), self.index(row))

    def set_highlighted_rows(self, rows: Iterable[int]) -> None:
        """Highlight `rows`, and clear the highlight of all other rows."""
        self._highlighted_rows = frozenset(rows)
        self.set_faces(self._source_faces)

    def rowCount(self, parent: Index = NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.faces)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        face = self.faces[index.row()]
        if role == FACE_ROLE:
            return face
        if role == Qt.ItemDataRole.DisplayRole:
            return face.title
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return face.get_accessible_text()
        if role == Qt.ItemDataRole.ToolTipRole:
            return escape_tooltip(format_list((face.title, face.location, face.detail)))
        return None
