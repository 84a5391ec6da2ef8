"""Per-field validation of a house draft."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...messages import TranslatableMessage, format_excerpt
from ...names import make_comparison_key
from . import MAX_FLOORS, MAX_NAME_LENGTH, MAX_ROOMS, MIN_ROOMS
from .draft import Draft, normalize_text, parse_year
from .parser import NAME_USED_TWICE, TOO_MANY_FLOORS
from .room_list import parse_listing

_TOO_MANY_ROOMS = TranslatableMessage("BooHouseFaults", "A house has at most {most} rooms.").with_arguments(
    most=MAX_ROOMS
)
_TOO_LONG = TranslatableMessage("BooHouseFile", "“{text}” is longer than {most} letters.")


class DraftField(Enum):
    NAME = auto()
    LISTING = auto()
    ROOM = auto()
    WING = auto()
    SIDE = auto()
    FLOOR = auto()
    CHARACTER = auto()
    YEAR = auto()


class ValidationError(NamedTuple):
    field: DraftField
    row: int
    cause: TranslatableMessage
    is_incomplete: bool = False  # the input is missing or partial, not invalid


def validate_draft(draft: Draft) -> list[ValidationError]:
    errors = [
        *_validate_names(DraftField.NAME, [draft.name], TranslatableMessage("BooHouseFaults", "Give the house a name."))
    ]
    layout_errors = [*_validate_rooms(draft), *_validate_floors(draft)]
    if draft.listing is None:
        errors += layout_errors
    else:
        errors += _validate_listing(draft.listing)
        errors += [error._replace(field=DraftField.LISTING, row=0) for error in layout_errors]
    names = [character.name for character in draft.characters]
    errors += _validate_names(
        DraftField.CHARACTER, names, TranslatableMessage("BooHouseFaults", "Give this character a name.")
    )
    return errors + list(_validate_years(draft.years))


def _validate_listing(listing: str) -> Iterator[ValidationError]:
    floors = parse_listing(listing)
    if sum(len(rooms) for _, rooms in floors) > MAX_ROOMS:
        yield ValidationError(DraftField.LISTING, 0, _TOO_MANY_ROOMS)
    elif len(floors) > MAX_FLOORS:
        #: {limit} is the whole sentence "A house has at most 4 floors."
        cause = TranslatableMessage("BooHouseFaults", "{limit} Each empty line starts a new floor.").with_arguments(
            limit=TOO_MANY_FLOORS
        )
        yield ValidationError(DraftField.LISTING, 0, cause)


def _validate_rooms(draft: Draft) -> Iterator[ValidationError]:
    if len(draft.rooms) < MIN_ROOMS:
        yield ValidationError(
            DraftField.ROOM,
            0,
            TranslatableMessage("BooHouseFaults", "A house needs at least two rooms."),
            is_incomplete=True,
        )
    names = [room.name for room in draft.rooms]
    yield from _validate_names(DraftField.ROOM, names, TranslatableMessage("BooHouseFaults", "Give this room a name."))
    for row, room in enumerate(draft.rooms):
        yield from _validate_length(DraftField.WING, row, room.wing)
        yield from _validate_length(DraftField.SIDE, row, room.side)


def _validate_floors(draft: Draft) -> Iterator[ValidationError]:
    """Yield the errors in the floor names. One floor may be unnamed."""
    errors = list(
        _validate_names(
            DraftField.FLOOR, draft.floors, TranslatableMessage("BooHouseFaults", "Give this floor a name.")
        )
    )
    first_unnamed = next((error for error in errors if error.is_incomplete), None)
    yield from (error for error in errors if error is not first_unnamed)


def _validate_names(
    field: DraftField, texts: Sequence[str], missing_message: TranslatableMessage
) -> Iterator[ValidationError]:
    names = [normalize_text(name) for name in texts]
    comparison_keys = [make_comparison_key(name) for name in names]
    for row, name in enumerate(names):
        if not name:
            yield ValidationError(field, row, missing_message, is_incomplete=True)
        elif comparison_keys.count(comparison_keys[row]) > 1:
            yield ValidationError(field, row, NAME_USED_TWICE.with_arguments(name=name))
        yield from _validate_length(field, row, name)


def _validate_length(field: DraftField, row: int, text: str) -> Iterator[ValidationError]:
    if len(name := normalize_text(text)) > MAX_NAME_LENGTH:
        yield ValidationError(field, row, _TOO_LONG.with_arguments(text=format_excerpt(name), most=MAX_NAME_LENGTH))


def _validate_years(texts: Sequence[str]) -> Iterator[ValidationError]:
    if not "".join(texts).strip():
        return
    years = [parse_year(text) for text in texts]
    for row, year in enumerate(years):
        if year is None:
            cause = TranslatableMessage("BooHouseFaults", "Each dime needs a four-digit year, such as 1984.")
            yield ValidationError(DraftField.YEAR, row, cause, is_incomplete=len(texts[row].strip()) < 4)
        elif year in years[:row]:
            cause = TranslatableMessage("BooHouseFaults", "Two dimes are from {year}. Change one.")
            yield ValidationError(DraftField.YEAR, row, cause.with_arguments(year=year))
