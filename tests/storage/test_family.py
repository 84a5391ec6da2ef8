import pytest

from ghosthouse.games.family import EVERYONE, GUEST, MAX_COUNT, MAX_PEOPLE, HuntRecord, Progress
from ghosthouse.games.messages import InputError
from ghosthouse.storage.tables import ResultKind, ResultRow
from tests.support.saved_data import dump_tables, get_player_arguments, play_game, seed_progress


def test_every_change_is_committed_for_its_own_person(launch):
    saved_data = launch()
    family = saved_data.family
    mia, leo = family.add_people("Mia, Leo")
    for _ in range(2):
        seed_progress(family, mia.id, Progress(tutorial=True, ladder_wins=(MAX_COUNT, 0, 0, 0)))
    family.record_results([ResultRow("attempt1", mia.id, ResultKind.PUZZLE_STAR, subject="a")])
    family.record_results([ResultRow("attempt2", mia.id, ResultKind.PUZZLE_CANDY, subject="a")])
    family.record_hunt("hunt1", mia.id, 2, False, 3)
    family.record_hunt("hunt2", mia.id, 2, True, 14)
    family.record_champions("evening", [mia.id])
    play_game(saved_data.games, **get_player_arguments(leo, mia))
    family.remove_person(mia.id)
    family = launch().family
    assert family.add_people("Mia")[0].id != mia.id
    family.restore_last_removed_person()
    assert family.get_progress(mia.id) == Progress(
        tutorial=True,
        ladder_wins=(MAX_COUNT, 0, 0, 0),
        medals={"a": "star"},
        evenings_won=1,
        hunts=(HuntRecord(), HuntRecord(2, 1, 14), HuntRecord()),
        wins_against={leo.id: 1},
    )
    assert (family.get_progress(leo.id).is_empty, family.get_losses(leo.id)) == (True, {mia.id: 1})


def test_results_of_guest_or_unknown_person_are_not_stored(launch):
    saved_data = launch()
    family = saved_data.family
    (mia,) = family.add_people("Mia")
    family.set_active_person(GUEST)
    for person_id in (GUEST, "stranger"):
        family.record_results([ResultRow(f"attempt-{person_id}", person_id, ResultKind.PUZZLE_STAR, subject="a")])
        play_game(saved_data.games, people=(person_id, mia.id))
    assert (family.get_progress(GUEST).medals, family.get_progress("stranger").medals) == ({"a": "star"}, {})
    assert (dump_tables(launch())["results"], launch().family.active_person_id) == ([], EVERYONE)


def test_bring_back_into_full_family_raises_input_error(launch):
    family = launch().family
    family.remove_person(family.add_people("Sam," * MAX_PEOPLE)[0].id)
    with pytest.raises(InputError, match="200 people"):
        family.add_people("Ann, Bo")
    family.add_people("Ann")
    with pytest.raises(InputError, match="200 people"):
        family.restore_last_removed_person()


def test_give_shared_progress_merges_into_own_progress(launch):
    family = launch().family
    (mia,) = family.add_people("Mia")
    own = Progress(medals={"a": "star", "b": "candy"}, hunts=(HuntRecord(2, 1, 9),) * 3, ladder_wins=(1, 0, 0, 0))
    shared = Progress(
        medals={"a": "candy", "b": "star"}, hunts=(HuntRecord(1, 1, 7),) * 3, ladder_wins=(MAX_COUNT, 2, 0, 0)
    )
    seed_progress(family, mia.id, own)
    seed_progress(family, EVERYONE, shared)
    family.move_shared_progress(mia.id)
    assert family.get_progress(mia.id) == Progress(
        medals={"a": "star", "b": "star"}, hunts=(HuntRecord(3, 2, 7),) * 3, ladder_wins=(MAX_COUNT, 2, 0, 0)
    )
    assert family.get_progress(EVERYONE).is_empty


def test_cleared_result_cannot_be_recorded_again(launch):
    family = launch().family
    family.record_hunt("hunt", EVERYONE, 1, True, 5)
    family.clear_progress(EVERYONE)
    family.record_hunt("hunt", EVERYONE, 1, True, 5)
    assert family.get_progress(EVERYONE).is_empty


def test_find_or_add_people_matches_names_in_any_case(launch):
    family = launch().family
    people = family.add_people("Mia, İpek, Işık")
    *matches, second_mia = family.find_or_add_people(["mia", "ipek", "ışık", "Mia"])
    assert (tuple(matches), family.people) == (people, (*people, second_mia))
