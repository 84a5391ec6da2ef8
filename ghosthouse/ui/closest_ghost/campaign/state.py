"""Immutable input of the house page and its panels, and the sprites that stand for its values."""

from typing import NamedTuple

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.campaign.progress import Campaign, RoomProgress
from ....games.closest_ghost.campaign.rooms import Room
from ....games.family import DEFAULT_COSTUME, Medal
from ..board.piece_sprite import (
    DEFAULT_PIECE_SPRITES,
    PLACEHOLDER_PORTRAIT,
    Mood,
    PersonPiece,
    PieceSprite,
    get_player_sprite,
)

_CANDY_SPRITE_COUNT = 6


class HouseState(NamedTuple):
    campaign: Campaign
    person_piece: PersonPiece | None  # None for a player with neither portrait nor costume
    has_portrait: bool
    is_door_solved: bool
    unfinished_rooms: tuple[Room, ...]  # of the person's games in progress, newest first
    new_costume: str  # earned since the house was last shown, or empty

    @property
    def piece_sprite(self) -> PieceSprite:
        return self.person_piece or DEFAULT_PIECE_SPRITES[Side.LEFT]

    @property
    def newly_lit_room(self) -> Room | None:
        return next((entry.room for entry in self.campaign.rooms if entry.room.costume == self.new_costume), None)

    def get_costume_sprite(self, costume: str) -> PieceSprite:
        if costume == DEFAULT_COSTUME and not self.has_portrait:
            return DEFAULT_PIECE_SPRITES[Side.LEFT]
        return (self.person_piece or PersonPiece(PLACEHOLDER_PORTRAIT))._replace(costume=costume)


def get_opponent_sprite(room: Room, mood: Mood = "") -> str:
    return get_player_sprite(Side.RIGHT, room.level, mood)


def get_medal_sprite(medal: Medal | None, puzzle_index: int) -> str:
    if medal == "candy":
        return f"board/candy-{puzzle_index % _CANDY_SPRITE_COUNT + 1}"
    return get_star_sprite(1 if medal else 0)


def get_star_sprite(stars: float) -> str:
    """Return the sprite of 0, 0.5 or 1 `stars`."""
    return "board/star" if stars == 1 else "board/star-half" if stars else "board/star-empty"


def list_progress_sprites(entry: RoomProgress) -> list[str]:
    """Return one sprite for each puzzle of the room, and one for its game."""
    medal_sprites = [get_medal_sprite(medal, index) for index, medal in enumerate(entry.medals)]
    return [*medal_sprites, get_star_sprite(entry.game_stars)]
