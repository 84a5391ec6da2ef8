"""Totals, derived by query from the `results` table."""

from collections import Counter, defaultdict

from ..games.closest_ghost.campaign.rooms import ROOMS
from ..games.family import MAX_COUNT, HuntRecord, Medal, Progress
from .database import Database, MemoryDatabase
from .tables import ResultKind

LADDER_LEVELS = ("1", "2", "3", "4")
HUNT_LEVELS = ("1", "2", "3")


def query_progress(database: Database | MemoryDatabase, person_id: str) -> Progress:
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by kind, then by subject
    min_question_counts: dict[str, int | None] = {}
    last_days: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for kind, subject, total, min_question_count, last_day in database.query(
        "SELECT kind, subject, sum(quantity), min(question_count), max(day) FROM results "
        "WHERE person_id = ? AND NOT is_cleared GROUP BY kind, subject",
        person_id,
    ):
        totals[kind][subject] = min(total, MAX_COUNT)
        last_days[kind][subject] = last_day
        if kind == ResultKind.HUNT_WON:
            min_question_counts[subject] = min_question_count
    for room in ROOMS:
        totals[ResultKind.LADDER_WIN][str(room.level)] += totals[ResultKind.ROOM_WIN][room.id]
    won_hunts, lost_hunts = totals[ResultKind.HUNT_WON], totals[ResultKind.HUNT_LOST]
    medals: dict[str, Medal] = dict.fromkeys(totals[ResultKind.PUZZLE_CANDY], "candy")
    medals.update(dict.fromkeys(totals[ResultKind.PUZZLE_STAR], "star"))
    return Progress(
        tutorial=bool(totals[ResultKind.TUTORIAL]),
        lesson=bool(totals[ResultKind.LESSON]),
        ladder_wins=tuple(totals[ResultKind.LADDER_WIN][level] for level in LADDER_LEVELS),
        ladder_draws=totals[ResultKind.LADDER_DRAW].total() + totals[ResultKind.ROOM_DRAW].total(),
        medals=medals,
        hunts=tuple(
            HuntRecord(
                hunts=won_hunts[level] + lost_hunts[level],
                wins=won_hunts[level],
                min_questions=min_question_counts.get(level),
            )
            for level in HUNT_LEVELS
        ),
        evenings_won=totals[ResultKind.EVENING_WON].total(),
        wins_against=dict(totals[ResultKind.WIN]),
        tutorial_steps=tuple(totals[ResultKind.TUTORIAL_STEP]),
        room_passes=dict(totals[ResultKind.ROOM_WIN] + totals[ResultKind.ROOM_DRAW]),
        room_head_start_passes=dict(totals[ResultKind.ROOM_HEAD_START_PASS]),
        room_losses=dict(totals[ResultKind.ROOM_LOSS]),
        door_days=frozenset(int(day) for day in totals[ResultKind.DOOR] if day.isdecimal()),
        own_solved_days=last_days[ResultKind.OWN_PUZZLE_SOLVED],
        own_missed_days=last_days[ResultKind.OWN_PUZZLE_MISSED],
    )


def query_losses(database: Database, person_id: str) -> dict[str, int]:
    """Return the number of games that `person_id` has lost, by the winner's id."""
    return dict(
        database.query(
            "SELECT person_id, sum(quantity) FROM results "
            "WHERE kind = 'win' AND subject = ? AND NOT is_cleared GROUP BY person_id",
            person_id,
        )
    )
