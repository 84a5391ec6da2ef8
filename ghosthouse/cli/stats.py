"""Implements `ghosthouse stats`, which prints one line for each nonzero total."""

from collections.abc import Iterator

from ..games.family import EVERYONE
from ..storage.saved_data import SavedData
from .data_command import run_with_saved_data


def run_stats() -> int:
    return run_with_saved_data(_print_totals)


def _print_totals(saved_data: SavedData) -> int:
    family = saved_data.family
    for person_id, name in [*((person.id, person.name) for person in family.people), (EVERYONE, "Everyone")]:
        for statistic, total in _iter_totals(saved_data, person_id):
            if total:
                print(name, statistic, total, sep="\t")
    return 0


def _iter_totals(saved_data: SavedData, person_id: str) -> Iterator[tuple[str, int]]:
    family = saved_data.family
    progress = family.get_progress(person_id)
    for rival in family.people:
        yield f"wins_against:{rival.name}", progress.wins_against.get(rival.id, 0)
    for level, win_count in enumerate(progress.ladder_wins, 1):
        yield f"ladder_wins:{level}", win_count
    yield "puzzles_starred", list(progress.medals.values()).count("star")
    yield "puzzles_solved", len(progress.medals)
    yield "hunts_won", sum(record.wins for record in progress.hunts)
    yield "evenings_won", progress.evenings_won
    yield "own_puzzles", saved_data.campaign.count_own_puzzles(person_id)
