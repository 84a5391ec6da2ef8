"""Remarks of a room's resident: a greeting, at most one reaction to a block, and a comment on the result."""

from typing import NamedTuple

from ....games.closest_ghost.board import Side, get_square_owner
from ....games.closest_ghost.campaign.rooms import Room, RoomOutcome, get_room_outcome
from ....games.closest_ghost.game import Game
from ....games.messages import TranslatableMessage
from ..board.piece_sprite import Mood

_EARLIEST_BLOCK_INDEX = 8  # keeps the reaction apart from the greeting

_GREETINGS_BY_LEVEL = {
    1: (
        #: Said by the four computer players, who are friendly ghosts. Avoid words that show the player's gender.
        TranslatableMessage("CampaignVoice", "Hello! I am only little. Let’s play!"),
        TranslatableMessage("CampaignVoice", "Ooh, candy! I’ll race you."),
    ),
    2: (
        TranslatableMessage("CampaignVoice", "Boo! Did I make you jump?"),
        TranslatableMessage("CampaignVoice", "My tummy is rumbling. Candy time!"),
    ),
    3: (
        TranslatableMessage("CampaignVoice", "Good evening. I have been expecting you."),
        TranslatableMessage("CampaignVoice", "Watch the ghosts. I always do."),
    ),
    4: (
        TranslatableMessage("CampaignVoice", "Welcome to my tower! Few climb so high."),
        TranslatableMessage("CampaignVoice", "Stop me from winning, and the tower is yours."),
    ),
}
_BLOCK_LINES = (
    TranslatableMessage("CampaignVoice", "Hey, I wanted that candy!"),
    TranslatableMessage("CampaignVoice", "Eek! A ghost in my way!"),
    TranslatableMessage("CampaignVoice", "Oh, that was sneaky."),
)
_VICTORY_LINES = (
    TranslatableMessage("CampaignVoice", "That was fun! Shall we play again?"),
    TranslatableMessage("CampaignVoice", "Good game! I have had a hundred years to practice."),
    TranslatableMessage("CampaignVoice", "Don’t give up. I like playing with you!"),
)
_DEFEAT_LINES = (
    TranslatableMessage("CampaignVoice", "You beat me! Well played."),
    TranslatableMessage("CampaignVoice", "Oh no, you were too quick for me!"),
    TranslatableMessage("CampaignVoice", "What a game! You earned that."),
)
_TOWER_DRAW_LINE = TranslatableMessage("CampaignVoice", "I cannot beat you. The tower is yours!")


class Remark(NamedTuple):
    line: TranslatableMessage
    mood: Mood = ""


def get_remark(game: Game, room: Room, game_count: int) -> Remark | None:
    """Return the remark for the current position of a room's `game`, or None.

    `game_count` is the number of the person's finished games in the campaign. It rotates the lines.
    """

    def choose_line(lines: tuple[TranslatableMessage, ...]) -> TranslatableMessage:
        return lines[game_count % len(lines)]

    person_side = game.setup.human_sides[0]
    if game.is_over:
        if get_room_outcome(game) is RoomOutcome.FAILED:
            return Remark(choose_line(_VICTORY_LINES))
        return Remark(_TOWER_DRAW_LINE if game.winner is None else choose_line(_DEFEAT_LINES), "sad")
    if game.position.mover is not person_side:
        return None
    if len(game.moves) <= 1:
        return Remark(choose_line(_GREETINGS_BY_LEVEL[room.level]))
    if _find_first_block(game, person_side) == len(game.moves) - 2:
        return Remark(choose_line(_BLOCK_LINES), "sad")
    return None


def _find_first_block(game: Game, side: Side) -> int | None:
    """Return the index of the first move of `side` that puts a ghost on a candy which the rival could eat next."""
    for index in range(_EARLIEST_BLOCK_INDEX, len(game.moves)):
        ghost_step, after = game.moves[index].ghost, game.positions[index + 1]
        if ghost_step and game.positions[index].mover is side:
            square, arrows = ghost_step[1], after.rules.layout.arrows[after.players[side.opponent]]
            is_rival_candy = after.has_candy(square) and get_square_owner(square) is side.opponent
            if is_rival_candy and any(arrow.target == square for arrow in arrows):
                return index
    return None
