"""Golden files for the current version of each format. A change that breaks one needs a new version and sample."""

import dataclasses
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from ghosthouse.games.boo_who.deal import Deal
from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.boo_who.house import Character, House
from ghosthouse.games.boo_who.house.draft import Draft, DraftRoom
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Entry, Question
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.solo.hunt import SoloHunt, create_players
from ghosthouse.games.boo_who.solo.levels import LEVELS
from ghosthouse.games.boo_who.verdict import RoundResult
from ghosthouse.games.boo_who.view import CardKind, Mark, Notes, Player, PublicView, Step, Tally
from ghosthouse.games.boo_who.vocabulary import PORTRAITS, ROOM_ART
from ghosthouse.games.closest_ghost import Rules
from ghosthouse.games.closest_ghost.board import Side
from ghosthouse.games.closest_ghost.game import Ending, Game, GameIdentity, Setup
from ghosthouse.games.closest_ghost.record import FORMAT_VERSION as RECORD_VERSION
from ghosthouse.games.closest_ghost.record import format_record, parse_record
from ghosthouse.storage import backup_file, migrations, recovery_markers, settings
from ghosthouse.storage.backup import prepare_backup, restore_backup
from ghosthouse.storage.boo_who import evening, house_draft, solo, timer
from ghosthouse.storage.closest_ghost.running_file import format_running_game, parse_running_game
from ghosthouse.storage.database import FILE_NAME, MemoryDatabase
from ghosthouse.storage.merge import Snapshot, build_merge_statements, read_snapshot
from ghosthouse.storage.tables import (
    AnalyzedGameRow,
    GameRow,
    MatchRow,
    MistakeRow,
    PersonRow,
    PlayerRow,
    PreferenceRow,
    ResultKind,
    ResultRow,
)
from tests.support.boo_who import MINIMAL_HOUSE_TOML
from tests.support.saved_data import SAMPLES_DIRECTORY

HOUSE = parse_house(MINIMAL_HOUSE_TOML)
YEARS = (1901, 1912, 1923, 1934, 1945)
PLAYERS = (
    Player(1, "Zoë", hunting=True, points=7, hunts=2, last_hunt=3, person="a1", tally=Tally(1, 95, 4, 3, 2)),
    Player(2, "Joe", hunting=True, points=4, person="b2"),
    Player(6, "Ann"),
    Player(3, "Priya"),
    Player(4, "Tom", resting=True),
)
NOTES = Notes(
    marks=tuple((*Mark, *Mark, *Mark)[:5] for _ in CardKind),
    coins=1,
    scratches=2,
    entries=(
        Entry(Question(2, CardKind.ROOM, cards=(0, 1), text="Top"), yes=True, after=AnswerFollowUp.COIN, crossed=(1,)),
    ),
)
DEAL = Deal(dimes=(1923, 1901, 1945, 1912, 1934), year=1945, picks=(4, 2), swapped=True, room=3)
VIEW = PublicView(
    Step.SUSPENSE, HOUSE, YEARS, PLAYERS[:2], PLAYERS[2:4], NOTES._replace(choice=(1, 2, 3), asker=1), True
)
EVENING = Evening(
    house=HOUSE,
    players=PLAYERS,
    seconds=900,
    at_table=True,
    two_screens=True,
    rounds=5,
    departed=(Player(5, "Sam", points=6),),
    counted=True,
    briefed=True,
    notebook_open=True,
    ended=True,
    id="e0e0e0e0e0e0e0e0",
    uses_card=True,
    selected_round_count=8,
    hunter_wins=3,
    spirit_wins=2,
    scored_round_id="d0d0",
)
CARD_ROUND = Round(VIEW._replace(step=Step.VERDICT, uses_card=True), Deal(dimes=()), "d0d0", RoundResult(False, 3))
SOLO_PLAYERS = create_players(LEVELS[2].ghost_count)
SOLO_ROUND = Round(
    PublicView(Step.DECLARE, HOUSE, YEARS, SOLO_PLAYERS[:1], SOLO_PLAYERS[1:], NOTES._replace(choice=(1, None, 3))),
    replace(DEAL, picks=(2, 4, 0, 1, 3)[: LEVELS[2].ghost_count], swapped=False),
)
DRAFT = Draft(
    name="Mill",
    floors=("Top", "Ground"),
    rooms=(DraftRoom("Attic"), DraftRoom("Hall", 1, "North", "Front", ("clock",), min(ROOM_ART), 4)),
    characters=(Character("Ada", ("pipe",), min(PORTRAITS)), *HOUSE.characters[1:]),
    years=("1901", "19", "", "", ""),
    listing="Attic\nHall",
)


def create_full_game():
    setup = Setup(
        rules=Rules((1, 2), distance_by_arrows=True, diagonal_ghosts=True, no_sharing=True),
        first=Side.RIGHT,
        names=("Zoë", "Wisp"),
        levels=(0, 1),
        score=(2, 1),
        head_start=(2, 0),
        people=("a1", ""),
        first_to=5,
    )
    game = replace(Game.start(setup), identity=GameIdentity("a1b2", "c3d4", "e5f6", 1_800_000_000, False, "attic"))
    for _ in range(5):
        game = game.play(min(game.position.legal_moves(), key=str))
    return game


GAME = create_full_game()
# The sample's file name -> the value, its serializer and its parser.
FORMATS = {
    f"settings-v{settings.VERSION}-all-fields.json": (
        settings.Settings("dark", "de", 35, True, True, True, "AdnQ", True, "/media", False, False, False, True, 150),
        settings.Settings.serialize,
        settings.Settings.parse,
    ),
    f"boo-who-v{evening.VERSION}.json": (
        evening.SavedEvening(EVENING, Round(VIEW, replace(DEAL, draw_order=(1, 0)), "d1d1"), 12.25),
        evening.SavedEvening.serialize,
        evening.SavedEvening.parse,
    ),
    f"boo-who-timer-v{timer.VERSION}.json": (
        timer.SavedTimer(900, 754.5, evening.SavedEvening(EVENING, CARD_ROUND, 12.25)),
        timer.SavedTimer.serialize,
        timer.SavedTimer.parse,
    ),
    f"boo-who-alone-v{solo.VERSION}.json": (
        {"a1": SoloHunt(2, SOLO_ROUND, (1, 2, 3), "f0f0f0f0f0f0f0f0")},
        solo.format_hunts,
        solo.parse_hunts,
    ),
    f"house-draft-v{house_draft.VERSION}-all-fields.json": (
        house_draft.HouseDraftState(DRAFT, "houses/house-1.toml", "# source"),
        house_draft.serialize_draft_state,
        house_draft.parse_draft_state,
    ),
    f"record-v{RECORD_VERSION}-all-fields.ghost": (GAME.end(Ending.DRAW), format_record, parse_record),
    f"running-game-v{RECORD_VERSION}.ghost": (GAME.rewind(3), format_running_game, parse_running_game),
}
SNAPSHOT = Snapshot(
    people=[PersonRow("a1", "Zoë", "owl", True, "Zoe", 1_800_000_001.5, 1_800_000_002.5)],
    preferences=[PreferenceRow("a1", "read_aloud", "yes", 1_800_000_003.5)],
    results=[
        ResultRow(f"r{index}", "a1", kind.value, "1", 9, 2, True, 739_997) for index, kind in enumerate(ResultKind)
    ],
    players=[PlayerRow(11, "a1", "Zoë", 2, 1, False)],
    games=[
        GameRow(
            "g1",
            "g0",
            "m1",
            11,
            12,
            13,
            3,
            1_800_000_004,
            1_800_000_005.5,
            739_996,
            True,
            False,
            True,
            "@c2\n",
            "attic",
        )
    ],
    matches=[MatchRow("m1", "left: Zoë\nscore: 2-1\n", 2, 1, "Zoë", "Joe", 1_800_000_006.5)],
    analyzed_games=[AnalyzedGameRow("g1")],
    mistakes=[
        MistakeRow("g1", 1, 7, "....../....../..ooo. c3,d2 a1,b1,c2 R", "d2d1/b1b2", "d2d1/b1c1", "d2d3/c2b2", True, 3)
    ],
)
# These come from the family or from the other players' names, and are not saved.
DERIVED_FIELDS = Player(1, namesake=1, portrait="family/fox", young=True)


def get_field_defaults(value):
    """Return the default of each field of a record type, with a unique object for a required one."""
    if isinstance(value, msgspec.Struct):
        return {field.name: field.default for field in msgspec.structs.fields(value)}
    if dataclasses.is_dataclass(value):
        return {
            field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
            for field in dataclasses.fields(value)
        }
    return {name: value._field_defaults.get(name, object()) for name in getattr(value, "_fields", ())}


def iter_fields(value):
    """Yield each nested field's qualified name, and whether it differs from its default."""
    if isinstance(value, House):  # stored as TOML, which has its own tests
        return
    defaults = get_field_defaults(value)
    for name, default in defaults.items():
        yield f"{type(value).__name__}.{name}", getattr(value, name) != default
        yield from iter_fields(getattr(value, name))
    if not defaults and isinstance(value, tuple | list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from iter_fields(item)


def mask_deal(text):
    """Mask the encoded deal, whose key is random. The test that parses the sample verifies its format."""
    return re.sub(r'"sealed": ".*"', '"sealed": ""', text)


def test_samples_set_every_field_to_non_default_value():
    fields = [*iter_fields([DERIVED_FIELDS, SNAPSHOT, *(value for value, _, _ in FORMATS.values())])]
    assert len(fields) > 100
    assert {name for name, _ in fields} == {name for name, is_set in fields if is_set}


@pytest.mark.parametrize("name", FORMATS)
def test_value_matches_golden_file_in_both_directions(name):
    value, serialize, parse = FORMATS[name]
    golden_text = (SAMPLES_DIRECTORY / name).read_text(encoding="utf-8")
    assert mask_deal(serialize(value)) == mask_deal(golden_text)
    for parsed_value in (parse(golden_text), parse(serialize(value))):
        assert parsed_value == value
        assert getattr(parsed_value, "identity", None) == getattr(value, "identity", None)


@pytest.mark.parametrize(("version", "suffix"), [(1, ""), (2, ".zip")])
def test_read_note_returns_path_from_each_version(version, suffix):
    path = recovery_markers.read_marker(SAMPLES_DIRECTORY / f"rescue-note-v{version}.json")
    assert path.as_posix() == f"/media/usb/Ghosthouse 2025-03-21 18.00.00{suffix}"


def test_write_note_matches_golden_file(data_directory):
    golden_path = SAMPLES_DIRECTORY / f"rescue-note-v{recovery_markers.VERSION}.json"
    assert recovery_markers.write_marker(data_directory, recovery_markers.read_marker(golden_path).as_posix())
    assert [path.read_bytes() for path in data_directory.glob("rescue*")] == [golden_path.read_bytes()]


def test_database_matches_golden_dump():
    database = MemoryDatabase()
    database.write(*build_merge_statements(database, SNAPSHOT))
    with closing(sqlite3.connect(":memory:")) as golden:
        golden.executescript((SAMPLES_DIRECTORY / f"database-v{migrations.VERSION}.sql").read_text(encoding="utf-8"))
        assert list(golden.iterdump()) == list(database.connection.iterdump())
        assert read_snapshot(golden) == SNAPSHOT


def test_backup_round_trips_golden_file(launch, tmp_path):
    golden_path = SAMPLES_DIRECTORY / f"backup-v{backup_file.VERSION}.zip"
    golden, saved_data = backup_file.read_backup(golden_path), launch()
    assert golden.snapshot == SNAPSHOT
    assert {*golden.files} == {*backup_file.SAVE_FILES, "houses/house-1.toml"}
    restore_backup(saved_data, golden)
    prepare_backup(saved_data)(tmp_path / "backup.zip")
    copy = backup_file.read_backup(tmp_path / "backup.zip")
    for (_, golden_rows), (_, rows) in zip(SNAPSHOT.iter_tables(), copy.snapshot.iter_tables(), strict=True):
        assert {*golden_rows} <= {*rows}
    for name in golden.files.keys() - {house_draft.DRAFT_FILE}:  # a restored draft loses its file name
        assert mask_deal(copy.files[name].text) == mask_deal(golden.files[name].text)
    with zipfile.ZipFile(golden_path) as golden_archive, zipfile.ZipFile(tmp_path / "backup.zip") as archive:
        assert archive.namelist() == golden_archive.namelist()
        assert archive.namelist()[:2] == ["ghosthouse-backup.json", FILE_NAME]
        manifests = [json.loads(file.read("ghosthouse-backup.json")) for file in (archive, golden_archive)]
    assert manifests[0].keys() == manifests[1].keys()


@pytest.mark.parametrize(
    ("stem", "current_version", "parse"),
    [
        ("settings", settings.VERSION, settings.Settings.parse),
        ("boo-who", evening.VERSION, evening.SavedEvening.parse),
        ("boo-who-timer", timer.VERSION, timer.SavedTimer.parse),
        ("boo-who-alone", solo.VERSION, solo.parse_hunts),
        ("house-draft", house_draft.VERSION, house_draft.parse_draft_state),
        ("record", RECORD_VERSION, parse_record),
    ],
)
def test_every_format_version_has_readable_sample(stem, current_version, parse):
    for version in range(1, current_version + 1):
        (path,) = SAMPLES_DIRECTORY.glob(f"{stem}-v{version}.*")
        text = path.read_text(encoding="utf-8")
        assert re.search(rf'(format|"version"): {version}\b', text)
        assert parse(text)
