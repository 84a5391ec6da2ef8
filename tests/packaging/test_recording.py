"""Tests the check that recordings match the spoken strings, on a minimal source tree."""

import runpy

import pytest

from tests.e2e.driver import PROJECT_ROOT

pytestmark = pytest.mark.slow

RECORD_SCRIPT = runpy.run_path(str(PROJECT_ROOT / "packaging/voice/record.py"))
SCREEN_SOURCE = """
translate("Talk", "{name}, stop {rival}! Hurry.")
TranslatableMessage("Talk", "%n step(s). {reason}")
translate("Menus", "Never said.")
create_button(translate("Talk", "Only a label"))
"""
SCRIPT_CONFIG = """
people = ["name"]
revealed = ["room"]
voice = {speed = 1}
numbers = {n = [1, 9], round = [1, 2], round_count = [5, 6]}
stand-ins = {rival = "your rival", n = "many", room = "this room", round = "next", round_count = "many"}
instead = {}
respell = {}
"""


@pytest.fixture
def source_files(tmp_path):
    """The text of each file of a source tree in `tmp_path`, by relative path."""
    files = {
        "ghosthouse/ui/shared/text.py": 'SPOKEN_CONTEXTS = frozenset({"Talk"})',
        "ghosthouse/screen.py": SCREEN_SOURCE,
        "packaging/voice/script.toml": SCRIPT_CONFIG,
        "translations/ghosthouse_en.ts": "<TS/>",
        "resources/houses/hut.toml": 'room = [{name = "Attic"}, {name = "Music room"}]',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    return files


@pytest.fixture
def create_script(tmp_path, source_files):
    """A function that replaces the source file of the tree, and returns the `NarrationScript`."""

    def create_from_source(source):
        (tmp_path / "ghosthouse/screen.py").write_text(source, encoding="utf-8")
        return RECORD_SCRIPT["NarrationScript"](tmp_path)

    return create_from_source


@pytest.fixture
def check_edit(tmp_path, source_files):
    """A function that edits one file of an up-to-date source tree, and returns the errors of the recording check."""
    script = RECORD_SCRIPT["NarrationScript"](tmp_path)
    for name in script.texts:
        (tmp_path / f"{name}.ogg").touch()
    RECORD_SCRIPT["update_recordings"](script, tmp_path)  # no recording is missing, so the synthesizer is not loaded

    def check_after_edit(path_suffix, old, new):
        [name] = [path for path in source_files if path.endswith(path_suffix)]
        (tmp_path / name).write_text(source_files[name].replace(old, new), encoding="utf-8")
        return RECORD_SCRIPT["check_recordings"](RECORD_SCRIPT["NarrationScript"](tmp_path), tmp_path)

    return check_after_edit


def test_script_contains_spoken_sentences_without_player_names(create_script):
    counts = {"1 step.", *(f"{count} steps." for count in range(2, 10)), "Many steps."}
    assert set(create_script(SCREEN_SOURCE).texts.values()) == {"Stop your rival!", "Hurry.", *counts}


@pytest.mark.parametrize(
    ("template", "expected_segments"),
    [
        (
            "It is in the {room}.",
            [("room", "It is in this room.", "It is in… the Attic.", "It is in… the Music room.")],
        ),
        (
            "Is it in the {room}?",
            [("room", "Is it in this room?", "Is it in the Attic?", "Is it in the Music room?")],
        ),
        (
            "Round {round} of {round_count}.",
            [("round", "Round next,", "Round 1,", "Round 2,"), ("round_count", "Of many.", "Of 5.", "Of 6.")],
        ),
        (
            "Round {round} is over, {round_count} remain.",
            [
                ("round", "Round next is over,", "Round 1 is over,", "Round 2 is over,"),
                ("round_count", "Many remain.", "5 remain.", "6 remain."),
            ],
        ),
    ],
)
def test_script_records_each_placeholder_value_and_a_fallback(create_script, template, expected_segments):
    script = create_script(f'translate("Talk", "{template}")')
    segments = [
        (entry["by"], *(script.texts[name] for name in (entry["plain"], *entry["takes"].values())))
        for entry in script.index[template]
    ]
    assert (segments, script.errors) == (expected_segments, [])


def test_script_keys_room_recordings_by_name_in_house_file(create_script):
    [entry] = create_script('translate("Talk", "Try the {room}.")').index["Try the {room}."]
    assert list(entry["takes"]) == ["Attic", "Music room"]


def test_find_recording_names_keeps_recording_shared_with_another_context(tmp_path, create_script):
    (tmp_path / "ghosthouse/ui/shared/text.py").write_text('SPOKEN_CONTEXTS = {"Talk", "Host"}', encoding="utf-8")
    script = create_script('translate("Talk", "Hurry."), translate("Host", "Hurry. Hide.")')
    assert [script.texts[name] for name in script.find_recording_names({"Host"})] == ["Hurry."]


def test_recording_check_after_edit_to_unspoken_string_reports_no_error(check_edit):
    assert check_edit("screen.py", "Never said", "Still never said") == []


@pytest.mark.parametrize(
    ("file", "old", "new", "expected_error"),
    [
        ("screen.py", "Hurry.", "Run.", "not recorded: Run."),
        ("screen.py", " Hurry.", "", "no longer said: hurry-"),
        ("screen.py", "{name}, stop", "Stop", "index.json is out of date"),
        ("screen.py", "Hurry.", "{name} wins!", "script.toml must say under [instead] what is said for: {name} wins!"),
        ("text.py", '"Talk"', '"Talk", "Menus"', "not recorded: Never said."),
        ("script.toml", "respell = {}", 'respell = {hurry = "x"}', "not recorded: Hurry."),
        ("script.toml", "speed = 1", "speed = 2", "not recorded: Hurry."),
        ("script.toml", "instead = {}", 'instead = {"Gone." = ""}', "script.toml has a sentence that the app has not"),
    ],
)
def test_recording_check_with_mismatched_string_reports_error(check_edit, file, old, new, expected_error):
    assert any(error.startswith(expected_error) for error in check_edit(file, old, new))
