"""Merges the save files of Boo Who? from a backup. A local game in progress is never replaced by another game.

Each function returns the text to write, or None to leave the local file, and raises `InputError` for invalid text.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from ...games.boo_who.view import Step
from .evening import EVENING_FILE, SavedEvening
from .house_draft import DRAFT_FILE, parse_draft_state, serialize_draft_state
from .solo import SOLO_FILE, format_hunts, parse_hunts
from .timer import TIMER_FILE, SavedTimer


class MergeContext(NamedTuple):
    is_incoming_newer: bool
    has_champions: Callable[[str], bool]  # by the evening's id


def merge_evening(local_text: str | None, incoming_text: str, context: MergeContext) -> str | None:
    incoming = SavedEvening.parse(incoming_text)
    if local_text is None:
        return incoming_text
    local = SavedEvening.parse(local_text)
    if local.evening.id == incoming.evening.id:
        return incoming_text if context.is_incoming_newer else None
    is_replaced = incoming.is_in_progress and not (local.is_in_progress or context.has_champions(incoming.evening.id))
    return incoming_text if is_replaced else None


def merge_timer(local_text: str | None, incoming_text: str, context: MergeContext) -> str | None:
    incoming = SavedTimer.parse(incoming_text).card_evening
    if local_text is None:
        return incoming_text
    local = SavedTimer.parse(local_text).card_evening
    if incoming is None or context.has_champions(incoming.evening.id):
        return None
    if local and local.evening.id == incoming.evening.id:
        return incoming_text if context.is_incoming_newer else None
    return incoming_text if incoming.is_in_progress and not (local and local.is_in_progress) else None


def merge_hunts(local_text: str | None, incoming_text: str, context: MergeContext) -> str | None:
    hunts = parse_hunts(local_text) if local_text else {}
    replacements = {}
    for person_id, incoming in parse_hunts(incoming_text).items():
        local = hunts.get(person_id)
        is_free = local is not None and local.view.step is Step.VERDICT
        if local is None or (context.is_incoming_newer and (local.id == incoming.id) != is_free):
            replacements[person_id] = incoming
    return format_hunts(hunts | replacements) if replacements else None


def merge_draft(local_text: str | None, incoming_text: str, context: MergeContext) -> str | None:
    """Return the incoming draft, or None if it is empty or a local draft exists.

    Its file name is cleared, because that name may refer to a different house on this computer.
    """
    incoming = parse_draft_state(incoming_text)
    if incoming is None or (local_text and parse_draft_state(local_text)):
        return None
    return serialize_draft_state(replace(incoming, file=""))


MERGE_FUNCTIONS: dict[str, Callable[[str | None, str, MergeContext], str | None]] = {
    EVENING_FILE: merge_evening,
    TIMER_FILE: merge_timer,
    SOLO_FILE: merge_hunts,
    DRAFT_FILE: merge_draft,
}
