"""The displayed and spoken caption of the next step on the house page."""

from typing import NamedTuple

from ....games.closest_ghost.campaign.progress import Step, StepKind
from ....games.closest_ghost.campaign.rooms import TOWER
from ...shared.text import translate
from ..board.piece_sprite import PieceSprite
from ..commands import Command, TakeStep, WearCostume
from . import strings
from .state import HouseState, get_opponent_sprite


class Caption(NamedTuple):
    sprite: PieceSprite
    heading: str
    sentence: str  # also spoken
    button_text: str
    command: Command


def get_step_text(state: HouseState, step: Step) -> str:
    """Return the text of a button that takes `step`."""
    if step.kind is StepKind.TUTORIAL:
        return translate("Steps", "Learn to play")
    if step.kind is StepKind.PUZZLE or not step.room:
        return translate("PuzzleMenu", "Next puzzle")
    return translate("Common", "Continue") if step.room in state.unfinished_rooms else strings.get_play_text(step.room)


def get_caption(state: HouseState) -> Caption:
    """Describe a new costume, or else a room's unfinished game, or else the campaign's next step."""
    if state.new_costume:
        return _get_reward_caption(state)
    step = Step(StepKind.GAME, state.unfinished_rooms[0]) if state.unfinished_rooms else state.campaign.next_step
    sprite, heading = "trophies/tower", strings.get_cellar_name()
    if step.room:
        sprite, heading = get_opponent_sprite(step.room), strings.get_room_name(step.room)
    if not step.room or (all(entry.is_lit for entry in state.campaign.rooms) and not state.unfinished_rooms):
        sentence = translate("CampaignVoice", "You lit the whole house!")
    elif step.kind is StepKind.GAME and step.room != TOWER:
        sentence = translate("CampaignVoice", "Shall we play a game?")
    else:
        sentence = strings.get_room_idea(step.room)
    return Caption(sprite, heading, sentence, get_step_text(state, step), TakeStep(step))


def _get_reward_caption(state: HouseState) -> Caption:
    room = state.newly_lit_room
    return Caption(
        state.get_costume_sprite(state.new_costume),
        strings.get_room_name(room) if room else strings.get_costume_name(state.new_costume),
        translate("CampaignVoice", "The lights are on! You win a trophy and a costume.")
        if room
        else translate("CampaignVoice", "You win a new costume!"),
        #: A button: put on the new costume.
        translate("Campaign", "Try it on"),
        WearCostume(state.new_costume),
    )
