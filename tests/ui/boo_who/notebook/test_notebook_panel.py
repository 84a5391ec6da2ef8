"""Tests of the notebook and the unmasking in a hosted round."""

import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from ghosthouse.games.boo_who.commands import SimpleCommand
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.notebook.commands import AddEntry, BelieveEntry
from ghosthouse.games.boo_who.notebook.unmasking import Unmasking
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Entry, Question
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.storage.boo_who.built_in import BUILT_IN_HOUSES, load_built_in_house
from ghosthouse.ui.boo_who.notebook import sentences
from ghosthouse.ui.boo_who.requests import UiCommand
from ghosthouse.ui.boo_who.unmasking import playback, remarks
from tests.support.boo_who import MINIMAL_HOUSE_TOML, PLAYER_NAMES, create_round_in_hunt
from tests.support.walk.boo_who import click_card
from tests.support.walk.boo_who_notebook import NOTEBOOK_ENTRIES, send_declaration
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow

UPSTAIRS = Question(1, CardKind.ROOM, (0, 1, 2, 3), "Upstairs")
VIEW = create_round_in_hunt().view._replace(years=(1957, 1967, 1974, 1988, 1993))


async def start_hunt_with_notebook(driver, **options):
    await driver.start_hunt(**options)
    driver.send_command(UiCommand.OPEN_NOTEBOOK)
    await process_pending_events()


def get_entries(driver):
    return driver.hosted_mode.view.notes.entries


def get_highlighted_rows(driver, kind):
    return tuple(
        row for row, face in enumerate(driver.screen.clue_cards.card_views[kind].card_model.faces) if face.highlighted
    )


async def type_text(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)
    await process_pending_events()


async def record_entries(driver, *new_entries):
    for entry in new_entries:
        driver.send_command(AddEntry(entry))
    await process_pending_events()


@pytest.mark.parametrize(
    ("asked", "kind", "cards", "expected_sentence"),
    [
        (1, CardKind.ROOM, (0, 1, 2, 3), "Cora, is the safe upstairs?"),
        (0, CardKind.ROOM, (1, 2, 5, 7), "Art, is there a cat in the room with the safe?"),
        (0, CardKind.ROOM, (5,), "Art, is the safe in the kitchen?"),
        (0, CardKind.ROOM, (0, 5), "Art, is the safe in one of these rooms: Bedroom, Kitchen?"),
        (4, CardKind.CHARACTER, (4,), "Ivan, are you evil?"),
        (4, CardKind.CHARACTER, (1,), "Ivan, is Cora evil?"),
        (4, CardKind.CHARACTER, (0, 1, 4), "Ivan, does the evil spirit wear a hat?"),
        (4, CardKind.CHARACTER, (0, 2), "Ivan, is the evil spirit one of these: Art, Elmer?"),
        (3, CardKind.YEAR, (0, 1), "Gwen, is the year 1967 or earlier?"),
        (3, CardKind.YEAR, (2, 3, 4), "Gwen, is the year 1974 or later?"),
        (3, CardKind.YEAR, (0,), "Gwen, is the year 1957?"),
        (3, CardKind.YEAR, (0, 4), "Gwen, is the year one of these: 1957, 1993?"),
        (3, CardKind.YEAR, (), "A question to Gwen"),
    ],
)
def test_question_with_given_cards_formats_as_sentence(qapp, asked, kind, cards, expected_sentence):
    assert sentences.format_question(VIEW, Question(asked, kind, cards)) == expected_sentence


@pytest.mark.parametrize("name", BUILT_IN_HOUSES)
def test_built_in_house_keywords_have_predefined_sentences(qapp, name):
    view = VIEW._replace(house=load_built_in_house(name))
    questions = [keyword.to_question(0) for keyword in sentences.get_house_keywords(view.house)]
    questions += [Question(0, CardKind.ROOM, (room,)) for room in range(len(view.house.rooms))]
    assert [sentence for question in questions if "“" in (sentence := sentences.format_question(view, question))] == []


def test_custom_keyword_without_sprite_uses_generic_sentence(qapp):
    view = VIEW._replace(house=parse_house(MINIMAL_HOUSE_TOML.replace("telescope", "telly")))
    sentences_by_keyword = {
        keyword.text: sentences.format_question(view, keyword.to_question(1))
        for keyword in sentences.get_house_keywords(view.house)
    }
    assert sentences_by_keyword["Top"] == "Bo, is the safe on the floor called “Top”?"
    assert sentences_by_keyword["North"] == "Bo, is the safe in the part of the house called “North”?"
    assert sentences_by_keyword["trunk"] == "Bo, is the safe in a room marked “trunk”?"
    assert sentences_by_keyword["cat"] == "Bo, is there a cat in the room with the safe?"
    assert sentences_by_keyword["telly"] == "Bo, is there a TV in the room with the safe?"
    assert sentences_by_keyword["pipe"] == "Bo, does “pipe” describe the evil spirit?"
    assert sentences.format_question(view, Question(1, CardKind.ROOM, (0,))) == "Bo, is the safe in this room: Attic?"


async def test_rebuilt_screen_keeps_question_being_edited(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, Entry(UPSTAIRS, True))
    await click_named_button(driver.window, "Change this answer")
    previous_screen = driver.screen
    driver.context.change_settings(text_size=125)
    await wait_until(lambda: driver.screen is not previous_screen)
    await click_named_button(driver.window, "NO")
    assert get_entries(driver) == (Entry(UPSTAIRS, False),)


async def test_enter_after_arrow_adds_card_to_question(driver):
    await start_hunt_with_notebook(driver)
    question_editor = driver.screen.notebook.question_editor
    question_editor.open_question(Question(1, CardKind.ROOM, (0,)))
    driver.screen.clue_cards.house_view.setFocus()
    await driver.press_keys("Right", "Return")
    assert question_editor.question.cards == (0, 1)


async def test_enter_on_earlier_entry_focuses_its_believe_button(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, Entry(UPSTAIRS, True), Entry(Question(4, CardKind.CHARACTER, (4,)), False))
    driver.screen.notebook.entry_list.setFocus()
    await driver.press_keys("Up", "Return", "Return")
    assert [bool(entry.crossed) for entry in get_entries(driver)] == [True, False]


async def test_entry_recorded_by_mouse_is_saved_immediately(launch_driver):
    driver = launch_driver()
    await start_hunt_with_notebook(driver)
    await click_named_button(driver.window, "Ask Cora")
    await click_card(driver.screen.notebook.question_editor.keyword_chips, 0)
    assert get_highlighted_rows(driver, CardKind.ROOM) == UPSTAIRS.cards
    await click_named_button(driver.window, "YES")
    await click_named_button(driver.window, "A coin followed")
    assert get_entries(driver) == get_entries(launch_driver()) == (Entry(UPSTAIRS, True, AnswerFollowUp.COIN),)
    assert driver.hosted_mode.view.notes.marks == VIEW.notes.marks


async def test_card_click_selects_during_question_otherwise_marks(driver):
    await start_hunt_with_notebook(driver)
    years = driver.screen.clue_cards.card_views[CardKind.YEAR]
    await click_named_button(driver.window, "Ask Gwen")
    await click_card(driver.screen.clue_cards.house_view, 3)
    for year in (0, 2, 1, 2):
        await click_card(years, year)
    await click_named_button(driver.window, "Ask Art")
    await click_named_button(driver.window, "NO")
    assert get_entries(driver) == (Entry(Question(0, CardKind.YEAR, (0, 1)), False),)
    await click_card(years, 4)
    assert driver.hosted_mode.view.notes.marks[CardKind.YEAR] == (Mark.NONE,) * 4 + (Mark.CROSSED,)


async def test_entry_recorded_by_keyboard_leaves_clock_shortcuts_working(driver):
    await start_hunt_with_notebook(driver)
    initial_focus_widget = QApplication.focusWidget()
    await driver.press_keys("2", "U", "Return", "2", "B", "1", "D", "Escape", "4")
    await type_text(" ".join(map(str, driver.hosted_mode.view.years[:2])))
    await driver.press_keys("Return", "Return", "1", "R")
    assert get_entries(driver) == (
        Entry(UPSTAIRS, True, crossed=(4, 5, 6, 7)),
        Entry(Question(3, CardKind.YEAR, (0, 1)), False, AnswerFollowUp.SCRATCH),
    )
    assert (driver.hosted_mode.step, QApplication.focusWidget()) == (Step.HUNT, initial_focus_widget)
    await driver.press_keys("P")
    assert not driver.hosted_mode.countdown.clock.running


async def test_typed_name_prefix_selects_matching_cards(driver):
    await start_hunt_with_notebook(driver)
    expected_cards = {
        "CO": (1,),
        "CA": (1, 2, 5, 7),
        "BALROM": (4,),
        "BALLROOM": (4,),
        "UZ": (),
    }
    for letters in expected_cards:
        await driver.press_keys("1", *letters, "Return", "1")
    assert [entry.question.cards for entry in get_entries(driver)] == [*expected_cards.values()]


@pytest.mark.parametrize("preceding_keys", [(), ("Tab",), ("Tab", "Tab"), ("Tab", "Space"), ("Return",)])
async def test_typing_with_any_focus_goes_to_text_field(driver, preceding_keys):
    await start_hunt_with_notebook(driver)
    await click_named_button(driver.window, "Ask Cora")
    await driver.press_keys(*preceding_keys)
    await type_text("is it 1892, x or p?")
    assert (get_entries(driver), driver.hosted_mode.view.notes.marks) == ((), VIEW.notes.marks)
    assert find_visible_children(driver.window, QLineEdit)[0].text() == "is it 1892, x or p?"
    await click_named_button(driver.window, "NO")
    assert get_entries(driver) == (Entry(Question(1, text="is it 1892, x or p?"), False),)


async def test_free_text_is_restored_after_card_is_deselected(driver):
    await start_hunt_with_notebook(driver)
    await click_named_button(driver.window, "Ask Cora")
    await type_text("Are you lying")
    for _ in range(2):
        await click_card(driver.screen.clue_cards.house_view, 3)
    await type_text("?")
    await click_named_button(driver.window, "YES")
    assert get_entries(driver) == (Entry(Question(1, text="Are you lying?"), True),)


@pytest.mark.parametrize(("platform", "expected_entry_count"), [("darwin", 0), ("linux", 1)])
async def test_backspace_removes_entry_only_on_macos(driver, monkeypatch, platform, expected_entry_count):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, NOTEBOOK_ENTRIES[0])
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        await driver.press_keys("Backspace")
    assert len(get_entries(driver)) == expected_entry_count


async def test_believing_conflicting_entry_is_rejected_with_warning(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, Entry(UPSTAIRS, True))
    await click_named_button(driver.window, "Believe it")
    await record_entries(driver, Entry(UPSTAIRS, False))
    notes = driver.hosted_mode.view.notes
    await click_named_button(driver.window, "Believe it")
    assert driver.hosted_mode.view.notes == notes
    assert "You believe answer 1. Both cannot be true" in get_accessible_text(driver.window)
    driver.send_command(BelieveEntry(0, False))
    await process_pending_events()
    assert "You believe answer 1" not in get_accessible_text(driver.window)
    await click_named_button(driver.window, "Believe it")
    assert driver.hosted_mode.view.notes.marks[CardKind.ROOM] == (Mark.CROSSED,) * 4 + (Mark.NONE,) * 4


async def test_doubt_button_icon_differs_from_believe_icon(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, NOTEBOOK_ENTRIES[0])
    believe_icon = find_button(driver.window, "Believe it").icon().pixmap(24).toImage()
    await click_named_button(driver.window, "Believe it")
    assert find_button(driver.window, "Doubt it").icon().pixmap(24).toImage() != believe_icon


@pytest.mark.parametrize("height", [500, 517, 720])
async def test_entry_list_with_warning_keeps_geometry_of_whole_rows(driver, height):
    driver.window.resize(800, height)
    await start_hunt_with_notebook(driver)
    await record_entries(driver, NOTEBOOK_ENTRIES[0])
    notebook = driver.screen.notebook
    initial_geometry, row_height = notebook.entry_list.geometry(), notebook.entry_list.sizeHintForRow(0)
    await record_entries(driver, NOTEBOOK_ENTRIES[4])
    assert "cannot both be true" in notebook.heading_label.accessibleName()
    assert notebook.entry_list.geometry() == initial_geometry
    assert notebook.entry_list.viewport().height() in range(row_height, height, row_height)
    await click_named_button(driver.window, "Ask Art")
    assert notebook.entry_list.viewport().height() % row_height == 0


async def test_free_text_with_markup_is_stored_as_plain_text(driver):
    await start_hunt_with_notebook(driver)
    await click_named_button(driver.window, "Ask Ivan")
    QTest.keyClicks(find_visible_children(driver.window, QLineEdit)[0], " <b>Do 1 or 2</b>  {lie}? ")
    await click_named_button(driver.window, "NO")
    assert [entry.question for entry in get_entries(driver)] == [Question(4, text="<b>Do 1 or 2</b> {lie}?")]
    assert "To Ivan: <b>Do 1 or 2</b> {lie}?" in get_accessible_text(driver.window)


async def test_answer_without_question_text_is_recorded(driver):
    await start_hunt_with_notebook(driver)
    await driver.press_keys("1", "Return", "2")
    assert [entry.question for entry in get_entries(driver)] == [Question(0)]


async def test_edited_entry_is_restored_after_removal(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, NOTEBOOK_ENTRIES[2], Entry(UPSTAIRS, True, AnswerFollowUp.COIN))
    await driver.press_keys("E", "W", "Return", "1", "B")
    notes = driver.hosted_mode.view.notes
    assert notes.entries[1] == Entry(
        Question(1, CardKind.ROOM, (0, 1, 4, 5), "West wing"), False, AnswerFollowUp.COIN, (2, 3, 6, 7)
    )
    await driver.press_keys("Delete", "Delete")
    assert (get_entries(driver), driver.hosted_mode.view.notes.marks) == (NOTEBOOK_ENTRIES[2:3], VIEW.notes.marks)
    await click_named_button(driver.window, "Bring it back")
    assert driver.hosted_mode.view.notes == notes


async def test_entry_list_shows_entries_in_order_with_conflicts(driver, qtmodeltester):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, *NOTEBOOK_ENTRIES[:3], NOTEBOOK_ENTRIES[4])
    entry_list = driver.screen.notebook.entry_list
    qtmodeltester.check(entry_list.model(), force_py=True)
    assert [item.entry_index for item in entry_list.entry_model.items] == [0, 1, 2, 3]
    assert "1. Cora, is the safe upstairs? The answer was YES. It does not fit with: 4." in get_accessible_text(
        entry_list
    )
    assert "Answers 1 and 4 cannot both be true." in get_accessible_text(driver.window)


async def test_entry_row_hover_highlights_cards_before_button_click_believes(driver):
    await start_hunt_with_notebook(driver)
    await record_entries(driver, *NOTEBOOK_ENTRIES[:3], NOTEBOOK_ENTRIES[4])
    entry_list = driver.screen.notebook.entry_list
    row = entry_list.visualRect(entry_list.model().index(0))
    QTest.mouseMove(entry_list.viewport(), row.center())
    await process_pending_events()
    assert get_highlighted_rows(driver, CardKind.ROOM) == UPSTAIRS.cards
    QTest.mouseClick(entry_list.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(row.right() - 15, row.center().y()))
    assert driver.hosted_mode.view.notes.marks[CardKind.ROOM] == (Mark.NONE,) * 4 + (Mark.CROSSED,) * 4


async def test_tv_shows_notebook_entries_through_unmasking(driver):
    await start_hunt_with_notebook(driver, two_screens=True)
    tv_window = driver.hosted_mode.tv.window
    await driver.press_keys("2", "U", "Return", "1")
    assert "Cora, is the safe upstairs? The answer was NO." in get_accessible_text(tv_window)
    send_declaration(driver.send_command, (0, 0, 0))
    driver.send_command(SimpleCommand.REVEAL)
    await driver.wait_for_slideshow()
    await click_named_button(driver.window, "Who was who?")
    await click_named_button(driver.window, "Skip to the end")
    assert "That was false. Who knocked it?" in get_accessible_text(tv_window)


async def play_to_verdict(driver):
    await start_hunt_with_notebook(driver, ghost_count=4, names=PLAYER_NAMES)
    await record_entries(driver, *NOTEBOOK_ENTRIES)
    send_declaration(driver.send_command, (0, 0, 0))
    driver.send_command(SimpleCommand.REVEAL)
    await driver.wait_for_slideshow()


async def test_unmasking_steps_describe_cast_then_false_answers(driver):
    await play_to_verdict(driver)
    answer, evening_before = driver.hosted_mode.get_verdict().answer, driver.hosted_mode.evening
    await driver.press_keys("Return")
    captions = []
    while not driver.hosted_mode.playback.is_finished:
        await driver.press_keys("Return")
        captions.append(driver.screen.caption_panel.accessibleName())
    spirit = answer.choice[CardKind.CHARACTER]
    assert captions[4] == f"{answer.cast[spirit].name} played {VIEW.house.characters[spirit].name}, the evil spirit!"
    assert sum("Nobody played" in caption for caption in captions) == 1
    expected_false_flags = [False, True, spirit == 4, False, True, False]
    assert [
        caption.endswith(("Who knocked it?", "A coin caught that lie.")) for caption in captions[5:-1]
    ] == expected_false_flags
    await click_named_button(driver.window, "Done")
    assert driver.hosted_mode.evening == evening_before
    await driver.press_keys("Return")
    assert driver.hosted_mode.step is Step.DEAL


async def test_unmasking_autoplay_plays_every_answer(driver, monkeypatch):
    original_create_steps = playback.create_playback_steps
    monkeypatch.setattr(
        playback,
        "create_playback_steps",
        lambda unmasking: [step._replace(duration_ms=1) for step in original_create_steps(unmasking)],
    )
    await play_to_verdict(driver)
    driver.context.change_settings(reduced_motion=False)
    played_sounds = []
    driver.hosted_mode.playback.sound_requested.connect(played_sounds.append)
    await click_named_button(driver.window, "Who was who?")
    await wait_until(lambda: driver.hosted_mode.playback.is_finished)
    assert sum(sound.startswith("knock") for sound in played_sounds) == len(NOTEBOOK_ENTRIES)


async def test_unmasking_autoplay_stops_when_mode_is_left(driver):
    await play_to_verdict(driver)
    driver.context.change_settings(reduced_motion=False)
    await click_named_button(driver.window, "Who was who?")
    assert driver.hosted_mode.playback.is_playing
    driver.window.show_home()
    assert not driver.hosted_mode.playback.is_playing


async def test_unmasking_counts_all_false_answers_against_spirit(driver):
    await play_to_verdict(driver)
    answer = driver.hosted_mode.get_verdict().answer
    false_entries = tuple(Entry(Question(asked, CardKind.ROOM, (2,)), False) for asked in range(5))
    driver.hosted_mode.playback.start_unmasking(Unmasking(false_entries, answer.choice, answer.cast))
    await process_pending_events()
    await click_named_button(driver.window, "Skip to the end")
    assert [mask.false_answer_count for mask in driver.screen.mask_widgets] == [
        5 * (character == answer.choice[0]) for character in range(5)
    ]


async def test_unmasking_without_entries_shows_cast(driver):
    await play_to_verdict(driver)
    answer = driver.hosted_mode.get_verdict().answer
    driver.hosted_mode.playback.start_unmasking(Unmasking((), answer.choice, answer.cast))
    await process_pending_events()
    await click_named_button(driver.window, "Skip to the end")
    for mask, character, player in zip(driver.screen.mask_widgets, VIEW.house.characters, answer.cast, strict=True):
        assert mask.accessibleName() == f"{character.name}, {player.name if player else 'no player'}"
    assert driver.screen.caption_panel.accessibleName().endswith("the evil spirit!")


@pytest.mark.parametrize("no_screen_reader", [False, True])
async def test_playback_with_screen_reader_starts_paused_unless_opted_out(context, monkeypatch, no_screen_reader):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    context.change_settings(no_screen_reader=no_screen_reader, reduced_motion=False)
    unmasking_playback = playback.UnmaskingPlayback(context)
    unmasking_playback.start_unmasking(Unmasking((), (0, 0, 0), VIEW.ghosts))
    assert unmasking_playback.is_playing is no_screen_reader
    unmasking_playback.clear_unmasking()


def test_loss_description_names_misleading_answer(qapp):
    unmasking = Unmasking((Entry(UPSTAIRS, False),), (0, 2, 0), VIEW.ghosts)
    lost_view, won_view = (VIEW._replace(notes=VIEW.notes._replace(choice=(0, room, 0))) for room in (5, 2))
    assert remarks.describe_loss(lost_view, unmasking, 0) == "This answer fooled you: “Cora, is the safe upstairs?” NO"
    assert remarks.describe_loss(won_view, unmasking, 0) == ""


def test_short_question_form_exists_only_for_room_lists(context):
    questions = (
        Question(1, CardKind.ROOM, (0, 2, 5)),
        Question(1, CardKind.ROOM, (0,)),
        UPSTAIRS,
        Question(1, CardKind.YEAR, (0, 2)),
    )
    assert [sentences.format_short_question(VIEW, question) for question in questions] == [
        "To Cora: Bedroom, Library, Kitchen",
        "",
        "",
        "",
    ]


async def test_opened_notebook_focuses_first_character_button(driver):
    await start_hunt_with_notebook(driver)
    assert driver.window.focusWidget() is find_button(driver.window, "Ask Art")


async def test_down_from_keywords_focuses_answer_button(driver):
    await start_hunt_with_notebook(driver)
    question_editor = driver.screen.notebook.question_editor
    question_editor.open_question(UPSTAIRS)
    question_editor.keyword_chips.setFocus()
    for _ in range(6):
        if question_editor.keyword_chips.hasFocus():
            await driver.press_keys("Down")
    assert driver.window.focusWidget() is find_button(driver.window, "NO")
