"""Parser of a plain room list: one room per line, or comma-separated. An empty line or `Heading:` starts a floor."""

import re
from collections.abc import Callable, Sequence

from . import MAX_FLOORS, MAX_ROOMS
from .draft import Draft, DraftRoom, normalize_text

MAX_LISTING_LENGTH = 5_000
_BULLET = re.compile(r"^\s*(?:[-–*•·・]|\d{1,2}[.)](?!\d))\s*")
_SEPARATOR = re.compile(r"[,;，、\t]")


def parse_listing(listing: str) -> list[tuple[str, list[str]]]:
    """Return the name (possibly empty) and the room names of each floor in `listing`."""
    floors: list[tuple[str, list[str]]] = [("", [])]
    for line in listing.splitlines():
        *heading, rest = re.split("[:：]", _BULLET.sub("", line), maxsplit=1)
        if heading or (not rest.strip() and floors[-1][1]):
            floors.append((normalize_text("".join(heading)), []))
        floors[-1][1].extend(filter(None, map(normalize_text, _SEPARATOR.split(rest))))
    return [floor for floor in floors if floor[1]]


def apply_listing(draft: Draft, listing: str, get_floor_names: Callable[[int], Sequence[str]]) -> Draft:
    """Return `draft` with the rooms of `listing`, truncated to `MAX_FLOORS` and `MAX_ROOMS`.

    `get_floor_names` takes a floor count and returns default names, top floor first.
    """
    floors = parse_listing(listing)[:MAX_FLOORS] or [("", [""])]
    default_names = get_floor_names(len(floors))
    rooms = [DraftRoom(name, level) for level, (_, names) in enumerate(floors) for name in names]
    names = tuple(name or default_names[level] for level, (name, _) in enumerate(floors))
    return draft._replace(floors=names).with_rooms(rooms[:MAX_ROOMS])._replace(listing=listing)
