import json
import shutil

import pytest

from ghosthouse.games.family import EVERYONE, GUEST, MAX_PEOPLE, PORTRAITS, HuntRecord, Person
from ghosthouse.storage.legacy.family import BOARD_PROGRESS_FILE, FAMILY_FILE, SOLO_HUNTS_FILE
from ghosthouse.storage.text_files import MAX_FILE_BYTES
from tests.support.saved_data import SAMPLES_DIRECTORY

FAMILY_TEXT = (SAMPLES_DIRECTORY / "family-v1.json").read_text(encoding="utf-8")


def test_import_reads_version_1_family(launch, data_directory):
    (data_directory / FAMILY_FILE).write_text(FAMILY_TEXT, encoding="utf-8")
    family = launch().family
    mia, leo = family.people
    assert mia == Person("5f0c2a9be413", "Mia", "unicorn", True, "Mai")
    assert (family.active_person_id, family.last_removed_person.name) == (mia.id, "Grandpa Joe")
    assert family.get_progress(mia.id).wins_against == {leo.id: 2}
    assert family.get_progress(mia.id).hunts[0] == HuntRecord(2, 1, 12)
    assert family.get_progress(EVERYONE).ladder_wins == (3, 1, 0, 0)


def test_shared_progress_is_imported_once_for_everyone(launch, data_directory):
    samples = {BOARD_PROGRESS_FILE: "closest-ghost-progress-v1.json", SOLO_HUNTS_FILE: "boo-who-alone-v1.json"}
    for name, sample in samples.items():
        shutil.copy(SAMPLES_DIRECTORY / sample, data_directory / name)
    board, solo = (json.loads((data_directory / name).read_text(encoding="utf-8")) for name in samples)
    launch()
    family = launch().family
    progress = family.get_progress(family.active_person_id)
    assert (progress.medals, list(progress.ladder_wins)) == (board["solved"], board["wins"])
    assert progress.open_puzzle == board["puzzle"]
    assert list(progress.hunts) == [(level["hunts"], level["wins"], level["fewest"]) for level in solo["levels"]]
    (mia,) = family.add_people("Mia")
    family.move_shared_progress(mia.id)
    (data_directory / BOARD_PROGRESS_FILE).touch()  # repeats the import
    family = launch().family
    assert (family.get_progress(mia.id), family.get_progress(EVERYONE).is_empty) == (progress, True)
    for name, sample in samples.items():
        assert (data_directory / name).read_bytes() == (SAMPLES_DIRECTORY / sample).read_bytes()


def test_unreadable_file_is_imported_at_later_launch(launch, data_directory):
    (data_directory / BOARD_PROGRESS_FILE).mkdir()
    launch().family.add_people("Mia")
    (data_directory / BOARD_PROGRESS_FILE).rmdir()
    (data_directory / BOARD_PROGRESS_FILE).write_text('{"version": 1, "wins": [2, 0, 0, 0]}')
    assert [launch().family.get_progress(EVERYONE).ladder_wins[0] for _ in range(2)] == [2, 2]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (BOARD_PROGRESS_FILE, '{"version": 1, "wins": [1, 2', "not what Ghosthouse wrote"),
        (BOARD_PROGRESS_FILE, '{"version": 1, "draws": 99999999999999999999}', "not what Ghosthouse wrote"),
        (FAMILY_FILE, FAMILY_TEXT.replace('"to_import": []\n}', ""), "not what Ghosthouse wrote"),
        (FAMILY_FILE, '{"version": 2}', "newer Ghosthouse"),
    ],
    ids=["truncated progress", "overflow", "truncated family", "newer family"],
)
def test_invalid_file_is_reported_once_and_left_unchanged(launch, data_directory, name, text, cause):
    (data_directory / name).write_text(text)
    family = launch().family
    assert (family.people, family.get_progress(EVERYONE).is_empty) == ((), True)
    family.add_people("Mia")
    assert ((data_directory / name).read_text(), launch().family.people[0].name) == (text, "Mia")
    assert [cause in notice for notice in launch.notices] == [True]


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "reported_field"),
    [
        ('"unicorn"', '"../icon"', None),
        ('"id": "5f0c2a9be413"', '"id": "guest"', None),
        ('"id": "5f0c2a9be413"', '"id": "90d1c47e66aa"', None),
        ('"id": "5f0c2a9be413"', '"id": "a b"', "people[0]: id"),
        ('"Mia"', '" "', None),
        ('"fewest": 12', '"fewest": -1', "Mia: hunts"),
        ('"evenings_won": 1', '"evenings_won": 1e99', "Mia: evenings_won"),
    ],
)
def test_import_with_invalid_field_keeps_every_person(launch, data_directory, valid_text, invalid_text, reported_field):
    assert valid_text in FAMILY_TEXT
    (data_directory / FAMILY_FILE).write_text(FAMILY_TEXT.replace(valid_text, invalid_text), encoding="utf-8")
    family = launch().family
    people = (*family.people, family.last_removed_person)
    assert len({person.id for person in people} - {GUEST, EVERYONE}) == 3
    assert all(person.name and person.portrait in PORTRAITS for person in people)
    assert sum(family.get_progress(people[0].id).wins_against.values()) == 2
    assert [reported_field in notice for notice in launch.notices] == [True] * bool(reported_field)


def test_unknown_portrait_becomes_default_portrait(launch, data_directory):
    shutil.copy(SAMPLES_DIRECTORY / "family-unknown-portrait.json", data_directory / FAMILY_FILE)
    saved_people = json.loads((data_directory / FAMILY_FILE).read_text(encoding="utf-8"))["people"]
    people = launch().family.people
    assert [person.name for person in people] == [person["name"] for person in saved_people]
    assert {person.portrait for person in people} <= {*PORTRAITS}
    assert sum(person.portrait != saved["portrait"] for person, saved in zip(people, saved_people, strict=True)) == 1


@pytest.mark.slow
def test_full_family_with_every_puzzle_solved_is_imported(launch, data_directory):
    medals = {f"{index:03}..o/o...../...... a1,f2 c2,d1,e3 R": "star" for index in range(400)}
    people = [
        {"id": f"{index:012x}", "name": f"P{index}", "progress": {"medals": medals}} for index in range(MAX_PEOPLE)
    ]
    (data_directory / FAMILY_FILE).write_text(json.dumps({"version": 1, "people": people}, indent=1))
    assert (data_directory / FAMILY_FILE).stat().st_size > MAX_FILE_BYTES
    launch()
    family = launch().family
    assert [family.get_progress(person.id).medals == medals for person in family.people] == [True] * MAX_PEOPLE
