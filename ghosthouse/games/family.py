"""The list of people who play, and the progress of each person in both games."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from . import person_ids
from .messages import InputError, TranslatableMessage
from .names import is_blank, make_case_insensitive_key, make_comparison_key, sanitize_name

MAX_PEOPLE = 200
MAX_NAME_LENGTH = 30
MAX_COUNT = 10**9
EVERYONE, GUEST = person_ids.EVERYONE, person_ids.GUEST

PORTRAITS = (
    "fox", "pirate", "owl", "astronaut", "dragon", "queen", "robot", "knight",
    "panda", "hero", "frog", "wizard", "unicorn", "explorer", "rabbit", "pumpkin",
)  # fmt: skip

DEFAULT_COSTUME = "plain"

HUNT_LEVEL_SPRITES = ("boo-who/good", "boo-who/evil", "boo-who/boo")

# Commas and semicolons (including Arabic and full-width forms), tabs and all line breaks.
_NAME_SEPARATOR_PATTERN = re.compile("[,;\u060c\u061b\u3001\uff0c\uff1b\t\n\r\v\f\x85\u2028\u2029]")

Medal = Literal["candy", "star"]  # "candy": solved with help or after a wrong move; "star": solved with neither


class Person(NamedTuple):
    id: str  # never reused, so it is stable across renames
    name: str
    portrait: str
    young: bool = False
    original_name: str = ""  # the name at creation; identifies the person in records that have no person id

    @property
    def sprite(self) -> str:
        return f"family/{self.portrait}"


def normalize_name(text: str) -> str:
    """Return `text` sanitized and truncated to `MAX_NAME_LENGTH`, or "" if it has no visible character."""
    name = sanitize_name(sanitize_name(text)[:MAX_NAME_LENGTH])
    return "" if is_blank(name) else name


def split_names(text: str) -> list[str]:
    """Split a typed or pasted list into normalized, non-empty names."""
    return [name for part in _NAME_SEPARATOR_PATTERN.split(text) if (name := normalize_name(part))]


class HuntRecord(NamedTuple):
    """Solo hunt statistics for one level."""

    hunts: int = 0
    wins: int = 0
    min_questions: int | None = None  # minimum question count of a won hunt


@dataclass(frozen=True, slots=True)
class Progress:
    tutorial: bool = False  # whether The Closest Ghost's tutorial is completed
    lesson: bool = False  # whether Boo Who?'s lesson is completed
    ladder_wins: tuple[int, ...] = (0, 0, 0, 0)  # indexed by level
    ladder_draws: int = 0  # against the top level
    # Keyed by puzzle position, which is stable across puzzle sets.
    medals: Mapping[str, Medal] = field(default_factory=dict)
    open_puzzle: str = ""
    hunts: tuple[HuntRecord, ...] = (HuntRecord(),) * 3  # indexed by level
    evenings_won: int = 0
    wins_against: Mapping[str, int] = field(default_factory=dict)  # board game wins, keyed by the loser's id
    tutorial_steps: tuple[str, ...] = ()  # names of the completed steps
    helped_puzzles: tuple[str, ...] = ()  # unsolved puzzles whose current attempt can no longer earn a star
    # Keyed by room id. `ladder_wins` and `ladder_draws` include `room_passes`.
    room_passes: Mapping[str, int] = field(default_factory=dict)
    room_head_start_passes: Mapping[str, int] = field(default_factory=dict)
    room_losses: Mapping[str, int] = field(default_factory=dict)
    # Days are date ordinals. The mappings hold the last one, keyed by puzzle.
    door_days: frozenset[int] = frozenset()  # on which today's door was solved
    own_solved_days: Mapping[str, int] = field(default_factory=dict)
    own_missed_days: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_empty(self) -> bool:
        return self == Progress(open_puzzle=self.open_puzzle, helped_puzzles=self.helped_puzzles)


@dataclass(frozen=True, slots=True)
class Family:
    people: tuple[Person, ...] = ()
    removed: tuple[Person, ...] = ()  # oldest first; their progress is retained so that removal can be undone

    def get_person(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def find_by_name(self, name: str) -> list[Person]:
        """Return the people with this name in any case, the closest spelling first."""
        key = make_case_insensitive_key(name)
        matches = [person for person in self.people if make_case_insensitive_key(person.name) == key]
        return sorted(matches, key=lambda person: make_comparison_key(person.name) != make_comparison_key(name))

    def resolve_saved_player(self, person_id: str, name: str) -> Person | None:
        """Return the person with `person_id`, including removed people.

        If `person_id` is empty (older records), match `name` instead, and return None unless exactly one person
        matches.
        """
        if person_id:
            return next((person for person in self.people + self.removed if person.id == person_id), None)
        present, removed = (
            [
                person
                for person in group
                if make_case_insensitive_key(person.original_name) == make_case_insensitive_key(name)
            ]
            for group in (self.people, self.removed)
        )
        matches = present or self.find_by_name(name) or removed
        return matches[0] if name and len(matches) == 1 else None

    def with_names(self, names: list[str], generate_id: Callable[[], str]) -> "Family":
        """Return a copy with a new person for each of `names`, each assigned the least-used portrait.

        Raise `InputError` if the result would exceed `MAX_PEOPLE`.
        """
        self.check_capacity(len(names))
        people = list(self.people)
        for name in names:
            portrait_counts = Counter(person.portrait for person in people)
            people.append(
                Person(generate_id(), name, min(PORTRAITS, key=portrait_counts.__getitem__), original_name=name)
            )
        return replace(self, people=tuple(people))

    def check_capacity(self, added_count: int) -> None:
        """Raise `InputError` if `added_count` more people would exceed the limit."""
        if len(self.people) + added_count > MAX_PEOPLE:
            raise InputError(
                TranslatableMessage("Family", "The list holds {limit} people at most.").with_arguments(limit=MAX_PEOPLE)
            )
