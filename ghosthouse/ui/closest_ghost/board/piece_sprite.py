"""Sprites of the players' pieces: a person's portrait in a costume, a computer, or the witch and the cat."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from .... import paths
from ....games.closest_ghost.board import Side
from ....games.family import DEFAULT_COSTUME, PORTRAITS
from ...shared import theme

if TYPE_CHECKING:
    from ....games.closest_ghost.game import Setup
    from ....storage.saved_data import SavedData

Mood = Literal["", "cheer", "sad"]  # the suffix of a face's sprite name

PLACEHOLDER_PORTRAIT = "explorer"  # wears the costume of a player who has no portrait
DEFAULT_PIECE_SPRITES = ("board/witch", "board/cat")
_SVG_TEMPLATE = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-2 -3.84 104 104">'
    '<defs><g id="piece">{layers}</g></defs><g stroke-linejoin="round" stroke-linecap="round">'
    f'<use xlink:href="#piece" stroke="{theme.PARCHMENT}" stroke-width="6"/>'
    f'<use xlink:href="#piece" stroke="{theme.INK}" stroke-width="2.4"/></g></svg>'
)


class PersonPiece(NamedTuple):
    """A `CompositeSprite` of a person's piece. `portrait` is one of `PORTRAITS`."""

    portrait: str
    costume: str = DEFAULT_COSTUME
    side: Side = Side.LEFT
    is_sad: bool = False

    def to_svg(self) -> bytes:
        side_name, sad_suffix = self.side.name.lower(), "-sad" * self.is_sad
        layers = _read_layer(f"body-{self.costume}-{side_name}") + _read_layer(f"head-{self.portrait}{sad_suffix}")
        if hat := _read_layer(f"hat-{self.costume}-{side_name}"):
            overlay_name = f"overlay-{self.portrait}"
            layers += hat + (_read_layer(overlay_name + sad_suffix) or _read_layer(overlay_name))
        else:
            layers += _read_layer(f"headwear-{self.portrait}")
        return _SVG_TEMPLATE.format(layers=layers).encode()


PieceSprite = str | PersonPiece
# Indexed by side. None is a computer, or a player without a portrait.
PersonPieces = tuple[PersonPiece | None, PersonPiece | None]
NO_PERSON_PIECES: PersonPieces = (None, None)


def get_person_pieces(saved_data: "SavedData", person_ids: Sequence[str]) -> PersonPieces:
    """Return the pieces of the people with `person_ids`, which is indexed by side like `Setup.people`."""

    def get_piece(side: Side) -> PersonPiece | None:
        person = saved_data.family.get_person(person_ids[side])
        if not (person and person.portrait in PORTRAITS):
            return None
        return PersonPiece(person.portrait, saved_data.campaign.get_costume(person.id), side)

    return get_piece(Side.LEFT), get_piece(Side.RIGHT)


def get_solo_piece(saved_data: "SavedData", person_id: str, side: Side) -> PersonPiece | None:
    """Return the piece of a player who plays alone, or None if they have neither a portrait nor a costume."""
    if piece := get_person_pieces(saved_data, (person_id, person_id))[side]:
        return piece
    costume = saved_data.campaign.get_costume(person_id)
    return None if costume == DEFAULT_COSTUME else PersonPiece(PLACEHOLDER_PORTRAIT, costume, side)


def get_game_pieces(saved_data: "SavedData", setup: "Setup") -> PersonPieces:
    """Return the pieces of a game. Against the computer, a left player without a name wears their costume too."""
    if setup.solo_side is Side.LEFT:
        return get_solo_piece(saved_data, setup.people[Side.LEFT], Side.LEFT), None
    return get_person_pieces(saved_data, setup.people)


def get_player_sprite(side: Side, level: int, mood: Mood = "") -> str:
    """Return the sprite name of computer `level`, or of the witch or the cat if `level` is 0."""
    name = f"board/computer-{level}" if level else DEFAULT_PIECE_SPRITES[side]
    if mood:
        return f"{name}-{mood}"
    return f"{name}-greet" if level == 4 else name  # Banshee's sprite without a suffix is wailing


def _read_layer(name: str) -> str:
    """Return the shapes of `pieces/{name}.svg`, or an empty string if there is no such layer.

    The `<svg>` and outer `<g>` lines are dropped, so that the shapes inherit the template's strokes.
    """
    path = paths.get_resource_path("art", "pieces", f"{name}.svg")
    return "".join(path.read_text(encoding="utf-8").splitlines()[2:-2]) if path.is_file() else ""
