"""The family in the database: its people, their preferences and their results."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from ..games.family import EVERYONE, GUEST, PORTRAITS, Family, Person, Progress, normalize_name, split_names
from .database import Database, MemoryDatabase
from .ids import create_id
from .results import query_losses, query_progress
from .tables import (
    PersonRow,
    PreferenceRow,
    ResultKind,
    ResultRow,
    Statement,
    build_insert,
    build_upsert,
    format_select,
)


class Preference(StrEnum):
    ACTIVE_PERSON = "active_person"  # stored for `EVERYONE`
    OPEN_PUZZLE = "open_puzzle"
    HELPED_PUZZLES = "helped_puzzles"  # one position per line
    READ_ALOUD = "read_aloud"  # "yes" or "no"
    COSTUME = "costume"
    ANNOUNCED_COSTUMES = "announced_costumes"  # the earned ones that the house has shown, separated by spaces
    DOOR = "door"  # a date ordinal, a space and that day's puzzle


class FamilyStore(QObject):
    """Stores the people, their preferences and their results, and commits every change immediately.

    Results for an id outside the family are ignored. A guest's results are kept only in memory.
    """

    changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._guest_database: MemoryDatabase | None = None
        self._cached_progress: dict[str, Progress] = {}
        self._preferences: dict[tuple[str, str], str] = {}
        self._is_guest_active = False
        self._family = Family()
        database.reloaded.connect(self._reload)
        self._reload()

    # People

    @property
    def people(self) -> tuple[Person, ...]:
        return self._family.people

    @property
    def last_removed_person(self) -> Person | None:
        return self._family.removed[-1] if self._family.removed else None

    @property
    def active_person_id(self) -> str:
        """The id of the active person, whose progress and unfinished game are displayed."""
        person_id = self._preferences.get((EVERYONE, Preference.ACTIVE_PERSON), EVERYONE)
        return GUEST if self._is_guest_active else person_id if self.get_person(person_id) else EVERYONE

    def get_person(self, person_id: str) -> Person | None:
        return self._family.get_person(person_id)

    def find_by_name(self, name: str) -> list[Person]:
        return self._family.find_by_name(name)

    def resolve_saved_player(self, person_id: str, name: str) -> Person | None:
        return self._family.resolve_saved_player(person_id, name)

    def has_member(self, person_id: str) -> bool:
        """Return whether `person_id` is that of a present or a removed person."""
        return bool(person_id) and self.resolve_saved_player(person_id, "") is not None

    def is_young(self, person_id: str) -> bool:
        person = self.get_person(person_id)
        return person is not None and person.young

    def add_people(self, text: str) -> tuple[Person, ...]:
        """Add and return a new person for each name in `text`. Raise `InputError` if they exceed the limit."""
        return self._add_people(split_names(text))

    def find_or_add_people(self, names: Sequence[str]) -> list[Person]:
        """Return a distinct person for each of `names`, adding those that are missing.

        Raise `InputError` if the family would exceed `MAX_PEOPLE`.
        """
        matches: list[Person | None] = []
        for name in names:
            matches.append(next((person for person in self.find_by_name(name) if person not in matches), None))
        added_people = iter(self._add_people([name for name, match in zip(names, matches, strict=True) if not match]))
        return [match or next(added_people) for match in matches]

    def update_person(self, person: Person) -> None:
        """Store the edited `person`. If its name is blank, the previous name is retained."""
        if stored := self.get_person(person.id):
            person = person._replace(name=normalize_name(person.name) or stored.name)
            if person != stored:
                self._write_people([person])

    def remove_person(self, person_id: str) -> None:
        """Mark `person_id` as removed. Their results are retained, and their unfinished games are still counted."""
        if person := self.get_person(person_id):
            ((last_removed_at,),) = self._database.query("SELECT coalesce(max(removed_at), 0) FROM people")
            self._write_people([person], removed_at=max(time.time(), last_removed_at + 1))

    def restore_last_removed_person(self) -> None:
        """Restore the person who was removed last. Raise `InputError` if the family is full."""
        if person := self.last_removed_person:
            self._family.check_capacity(1)
            self._write_people([person])

    def set_active_person(self, person_id: str) -> None:
        if person_id != self.active_person_id and (person_id in (EVERYONE, GUEST) or self.get_person(person_id)):
            self._is_guest_active = person_id == GUEST
            if not self.set_preference(EVERYONE, Preference.ACTIVE_PERSON, person_id):
                self.changed.emit()

    # Preferences

    def get_preference(self, person_id: str, name: Preference) -> str:
        return self._preferences.get((person_id, name), "")

    def get_read_aloud(self, person_id: str) -> bool | None:
        """Return the person's own Read aloud setting, or None if they have not chosen one."""
        return {"yes": True, "no": False}.get(self._preferences.get((person_id, Preference.READ_ALOUD), ""))

    def set_read_aloud(self, person_id: str, is_enabled: bool) -> None:
        self.set_preference(person_id, Preference.READ_ALOUD, "yes" if is_enabled else "no")

    def set_open_puzzle(self, person_id: str, puzzle: str) -> None:
        self.set_preference(person_id, Preference.OPEN_PUZZLE, puzzle)

    def set_helped_puzzles(self, person_id: str, puzzles: Iterable[str]) -> None:
        self.set_preference(person_id, Preference.HELPED_PUZZLES, "\n".join(puzzles))

    # Results

    def get_progress(self, person_id: str) -> Progress:
        if person_id not in self._cached_progress:
            self._cached_progress[person_id] = replace(
                query_progress(self._get_database(person_id), person_id),
                open_puzzle=self._preferences.get((person_id, Preference.OPEN_PUZZLE), ""),
                helped_puzzles=tuple(self._preferences.get((person_id, Preference.HELPED_PUZZLES), "").splitlines()),
            )
        return self._cached_progress[person_id]

    def get_losses(self, person_id: str) -> dict[str, int]:
        return query_losses(self._database, person_id)

    def record_results(self, results: Iterable[ResultRow], *statements: Statement) -> None:
        """Commit `results` in one transaction with `statements`. A result whose id is stored inserts nothing."""
        saved_results = []
        for result in results:
            if result.person_id == GUEST:
                self._get_database(GUEST).write(build_insert(ResultRow, [result]))
            elif result.person_id == EVERYONE or self.has_member(result.person_id):
                saved_results.append(result)
        if saved_results or statements:
            self._database.write(build_insert(ResultRow, saved_results), *statements)
        self._notify_changed()

    def record_hunt(self, hunt_id: str, person_id: str, level: int, is_won: bool, question_count: int) -> None:
        """Record the result of the solo hunt `hunt_id` for `person_id`. `level` is 1-based."""
        kind = ResultKind.HUNT_WON if is_won else ResultKind.HUNT_LOST
        self.record_results([ResultRow(hunt_id, person_id, kind, subject=str(level), question_count=question_count)])

    def record_champions(self, evening_id: str, person_ids: Iterable[str]) -> None:
        """Record the winners of an evening, unless it already has a result."""
        if not self.has_champions(evening_id):
            self.record_results(
                ResultRow(f"{evening_id}:{index}", person_id, ResultKind.EVENING_WON)
                for index, person_id in enumerate(filter(self.has_member, person_ids))
            )

    def has_champions(self, evening_id: str) -> bool:
        return bool(self._database.query("SELECT 1 FROM results WHERE id = ?", f"{evening_id}:0"))

    def record_tutorial_step(self, person_id: str, step_name: str, is_last: bool) -> None:
        """Record that `person_id` completed `step_name` and, if `is_last`, the entire tutorial."""
        results = [ResultRow(create_id(), person_id, ResultKind.TUTORIAL_STEP, subject=step_name)]
        self.record_results([*results, ResultRow(create_id(), person_id, ResultKind.TUTORIAL)] if is_last else results)

    def record_lesson(self, person_id: str) -> None:
        self.record_results([ResultRow(create_id(), person_id, ResultKind.LESSON)])

    def clear_progress(self, person_id: str) -> None:
        """Exclude the results of `person_id` from all totals.

        The result ids are retained, so no game is counted again.
        """
        self._get_database(person_id).write(
            Statement("UPDATE results SET is_cleared = TRUE WHERE person_id = ?", [(person_id,)])
        )
        self.set_open_puzzle(person_id, "")
        self.set_helped_puzzles(person_id, ())
        self._notify_changed()

    def move_shared_progress(self, person_id: str) -> None:
        """Move the results of `EVERYONE` to `person_id`."""
        if self.get_person(person_id):
            shared, own = self.get_progress(EVERYONE), self.get_progress(person_id)
            sql = "UPDATE results SET person_id = ? WHERE person_id = '' AND NOT is_cleared"
            self._database.write(Statement(sql, [(person_id,)]))
            self.set_open_puzzle(person_id, own.open_puzzle or shared.open_puzzle)
            self.set_helped_puzzles(person_id, dict.fromkeys(own.helped_puzzles + shared.helped_puzzles))
            self.clear_progress(EVERYONE)

    def _get_database(self, person_id: str) -> Database | MemoryDatabase:
        if person_id != GUEST:
            return self._database
        self._guest_database = self._guest_database or MemoryDatabase()
        return self._guest_database

    def _add_people(self, names: list[str]) -> tuple[Person, ...]:
        added_people = self._family.with_names(names, create_id).people[len(self.people) :]
        if added_people:
            self._write_people(added_people)
        return added_people

    def _write_people(self, people: Iterable[Person], removed_at: float | None = None) -> None:
        rows = (
            PersonRow(
                id=person.id,
                name=person.name,
                portrait=person.portrait,
                is_young=person.young,
                original_name=person.original_name,
                removed_at=removed_at,
                modified_at=time.time(),
            )
            for person in people
        )
        self._database.write(build_upsert(PersonRow, rows))
        self._reload()

    def set_preference(self, person_id: str, name: Preference, value: str) -> bool:
        """Store `value` as the preference `name` of `person_id`. Return whether the value changed."""
        if self._preferences.get((person_id, name), "") == value:
            return False
        self._preferences[person_id, name] = value
        row = PreferenceRow(person_id=person_id, name=name, value=value, modified_at=time.time())
        self._get_database(person_id).write(build_upsert(PreferenceRow, [row]))
        self._notify_changed()
        return True

    def _reload(self) -> None:
        rows = map(PersonRow._make, self._database.query(f"{format_select(PersonRow)} ORDER BY removed_at, rowid"))
        people, removed_people = list[Person](), list[Person]()
        for row in rows:
            portrait = row.portrait if row.portrait in PORTRAITS else PORTRAITS[0]
            name = normalize_name(row.name) or "?"
            person = Person(
                id=row.id, name=name, portrait=portrait, young=bool(row.is_young), original_name=row.original_name
            )
            (people if row.removed_at is None else removed_people).append(person)
        self._family = Family(people=tuple(people), removed=tuple(removed_people))
        for person_id, name, value in self._database.query("SELECT person_id, name, value FROM preferences"):
            self._preferences[person_id, name] = value
        self._notify_changed()

    def _notify_changed(self) -> None:
        self._cached_progress.clear()
        self.changed.emit()
