"""Reads `family.json` (1.2.0) and the shared progress of 1.0 and 1.1. Each counter becomes a baseline result."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from ...games.family import EVERYONE, GUEST, MAX_COUNT, PORTRAITS, Medal, normalize_name
from ...games.messages import InputError
from ...games.person_ids import ID_PATTERN
from .. import versioned
from ..family import Preference
from ..ids import derive_id
from ..merge import Snapshot
from ..results import HUNT_LEVELS, LADDER_LEVELS
from ..tables import PersonRow, PreferenceRow, ResultKind, ResultRow
from ..versioned import Count

FAMILY_FILE = "family.json"
BOARD_PROGRESS_FILE = "closest-ghost-progress.json"
SOLO_HUNTS_FILE = "boo-who-alone.json"

_Id = Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]
_LadderWins = tuple[Count, Count, Count, Count]
StructType = TypeVar("StructType", bound=Struct)


class _HuntCounters(Struct, frozen=True):
    hunt_count: Count = msgspec.field(name="hunts", default=0)
    win_count: Count = msgspec.field(name="wins", default=0)
    min_question_count: Count | None = msgspec.field(name="fewest", default=None)


_HuntLevels = tuple[_HuntCounters, _HuntCounters, _HuntCounters]


class Counters(Struct):
    """One person's progress, as `family.json` holds it."""

    tutorial: bool = False
    lesson: bool = False
    ladder_wins: _LadderWins = (0, 0, 0, 0)
    ladder_draws: Count = 0
    medals: dict[str, Medal] = {}
    open_puzzle: str = ""
    hunts: _HuntLevels = (_HuntCounters(), _HuntCounters(), _HuntCounters())
    evenings_won: Count = 0
    wins_against: dict[_Id, Count] = {}
    tutorial_steps: tuple[str, ...] = ()
    helped_puzzles: tuple[str, ...] = ()


class _SavedPerson(Struct):
    id: _Id = ""
    name: str = ""
    portrait: str = ""
    is_young: bool = msgspec.field(name="young", default=False)
    original_name: str = msgspec.field(name="first_typed", default="")
    progress: Any = {}


class _SavedFamily(Struct):
    people: list[Any]
    removed: list[Any] = []
    everyone: Any = {}
    active_person_id: Any = msgspec.field(name="alone", default=EVERYONE)
    to_import: list[str] = []


class _SavedBoardProgress(Struct):
    puzzle: str = ""
    solved: dict[str, Medal] = {}
    wins: _LadderWins = (0, 0, 0, 0)
    draws: Count = 0


class _SavedSoloHunts(Struct):
    levels: _HuntLevels


def read_family(text: str, snapshot: Snapshot, report_field: Callable[[str], None]) -> list[str]:
    """Add the family to `snapshot`, and return the names of the older files that 1.2.0 had not yet imported.

    An invalid field takes its default, and its path goes to `report_field`. Raise `InputError` if `text` is not a
    family file.
    """
    saved = versioned.decode(text, _SavedFamily, 1)
    for index, value in enumerate(saved.people + saved.removed):
        person = _convert_fields(value, _SavedPerson, f"people[{index}]", report_field)
        name = normalize_name(person.name) or normalize_name(person.original_name) or "?"
        if person.id in (EVERYONE, GUEST, *(row.id for row in snapshot.people)):
            person.id = derive_id(f"{index}:{name}")
        snapshot.people.append(
            PersonRow(
                id=person.id,
                name=name,
                portrait=person.portrait if person.portrait in PORTRAITS else PORTRAITS[index % len(PORTRAITS)],
                is_young=person.is_young,
                original_name=normalize_name(person.original_name),
                removed_at=index if index >= len(saved.people) else None,
                modified_at=0,
            )
        )
        add_baseline(snapshot, person.id, _convert_fields(person.progress, Counters, name, report_field))
    add_baseline(snapshot, EVERYONE, _convert_fields(saved.everyone, Counters, "everyone", report_field))
    snapshot.preferences.append(PreferenceRow(EVERYONE, Preference.ACTIVE_PERSON, str(saved.active_person_id), 0))
    return saved.to_import


def read_board_progress(text: str, snapshot: Snapshot) -> None:
    saved = versioned.decode(text, _SavedBoardProgress, 1)
    counters = Counters(ladder_wins=saved.wins, ladder_draws=saved.draws, medals=saved.solved, open_puzzle=saved.puzzle)
    add_baseline(snapshot, EVERYONE, counters)


def read_solo_hunts(text: str, snapshot: Snapshot) -> None:
    """Add the hunt counters of a version 1 solo save to `snapshot`.

    Other or invalid `text` is ignored: the reader of the running hunt, which is in the same file, reports damage.
    """
    try:
        saved = versioned.decode(text, _SavedSoloHunts, 1)
    except InputError:
        return
    add_baseline(snapshot, EVERYONE, Counters(hunts=saved.levels))


def add_baseline(snapshot: Snapshot, person_id: str, counters: Counters) -> None:
    """Add `counters` to the person's baseline rows, whose ids are the same on every computer."""
    prefix = f"baseline:{person_id}:"
    rows = {row.id: row for row in snapshot.results if row.id.startswith(prefix)} if person_id == EVERYONE else {}
    for kind, subject, quantity, question_count in _iter_counters(counters):
        row = ResultRow(f"{prefix}{kind}:{subject}", person_id, kind, subject, question_count, quantity)
        if quantity > 0 and (earlier := rows.get(row.id)):
            snapshot.results.remove(earlier)
            row = row._replace(
                quantity=min(quantity + earlier.quantity, MAX_COUNT),
                question_count=min(filter(None, (question_count, earlier.question_count)), default=question_count),
            )
        if quantity > 0:
            snapshot.results.append(row)
    preferences = {
        Preference.OPEN_PUZZLE: counters.open_puzzle,
        Preference.HELPED_PUZZLES: "\n".join(counters.helped_puzzles),
    }
    snapshot.preferences += [PreferenceRow(person_id, name, value, 0) for name, value in preferences.items() if value]


def _iter_counters(counters: Counters) -> Iterator[tuple[ResultKind, str, int, int | None]]:
    """Yield the kind, subject, quantity and question count of each counter."""
    yield ResultKind.TUTORIAL, "", int(counters.tutorial), None
    yield ResultKind.LESSON, "", int(counters.lesson), None
    yield ResultKind.LADDER_DRAW, "", counters.ladder_draws, None
    yield ResultKind.EVENING_WON, "", counters.evenings_won, None
    for level, win_count in zip(LADDER_LEVELS, counters.ladder_wins, strict=True):
        yield ResultKind.LADDER_WIN, level, win_count, None
    for level, hunts in zip(HUNT_LEVELS, counters.hunts, strict=True):
        yield ResultKind.HUNT_WON, level, hunts.win_count, hunts.min_question_count
        yield ResultKind.HUNT_LOST, level, hunts.hunt_count - hunts.win_count, None
    for puzzle, medal in counters.medals.items():
        yield ResultKind.PUZZLE_STAR if medal == "star" else ResultKind.PUZZLE_CANDY, puzzle, 1, None
    for loser_id, win_count in counters.wins_against.items():
        yield ResultKind.WIN, loser_id, win_count, None
    for step_name in counters.tutorial_steps:
        yield ResultKind.TUTORIAL_STEP, step_name, 1, None


def _convert_fields(
    value: Any, struct_type: type[StructType], path: str, report_field: Callable[[str], None]
) -> StructType:
    """Convert `value` field by field, so that one invalid field does not lose the others."""
    if not isinstance(value, dict):
        report_field(path)
        return struct_type()
    fields = {}
    for field in msgspec.structs.fields(struct_type):
        if field.encode_name in value:
            try:
                fields[field.name] = msgspec.convert(value[field.encode_name], field.type)
            except msgspec.ValidationError:
                report_field(f"{path}: {field.encode_name}")
    return struct_type(**fields)
