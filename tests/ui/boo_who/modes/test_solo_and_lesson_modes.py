"""Tests of the solo mode (Hunt alone) and the lesson mode (Learn in two minutes)."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHoverEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip

import tests
from ghosthouse.games.boo_who.commands import SetHouse
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.notebook.commands import AskQuestion, BelieveEntry
from ghosthouse.games.boo_who.questions import AnswerFollowUp, Entry, Question
from ghosthouse.games.boo_who.solo.lesson_steps import SCRIPT, LessonStep
from ghosthouse.games.boo_who.view import CardKind, Mark, Step
from ghosthouse.games.family import EVERYONE, GUEST, HuntRecord
from ghosthouse.games.messages import InputError, NewerVersionError
from ghosthouse.storage.boo_who.solo import SOLO_FILE, VERSION, format_hunts, parse_hunts
from ghosthouse.ui.boo_who import rules
from ghosthouse.ui.boo_who.modes import against_computer
from ghosthouse.ui.boo_who.notebook.sentences import describe_conflict
from ghosthouse.ui.boo_who.requests import NavigationTarget, UiCommand
from ghosthouse.ui.boo_who.screens.solo import CandlePanel
from tests.support.boo_who import MINIMAL_HOUSE_TOML
from tests.support.input_simulator import InputSimulator
from tests.support.walk.boo_who import click_card
from tests.support.walk.boo_who_notebook import send_declaration
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
    wait_until,
)

pytestmark = pytest.mark.slow

VERSION_1_SAMPLE = Path(tests.__path__[0]) / "samples" / "boo-who-alone-v1.json"


@pytest.fixture(autouse=True)
def zero_follow_up_delay(monkeypatch):
    monkeypatch.setattr(against_computer, "FOLLOW_UP_DELAY_MS", 0)


async def open_mode(driver, *button_names):
    driver.window.show_boo_who()
    driver.send_command(NavigationTarget.START)
    driver.window.activateWindow()
    await process_pending_events()
    for name in button_names:
        await click_named_button(driver.window, name)
    return driver.navigator.mode


async def declare_and_wait_for_verdict(driver, choice):
    send_declaration(driver.send_command, choice)
    await wait_until(lambda: driver.navigator.mode.view.step is Step.VERDICT)
    await driver.wait_for_slideshow()


def get_primary_button_texts(driver):
    buttons = find_visible_children(driver.window, QAbstractButton)
    return [button.text() for button in buttons if button.property("role") in ("primary", "big")]


async def start_guided_hunt(driver):
    return await open_mode(driver, "Learn in two minutes", "Next", "Next")


def append_entries(mode, *entries):
    """Append `entries` to the hunt of `mode` as if the ghosts had given those answers."""
    for entry in entries:
        mode.hunt = mode.hunt.with_entry(entry)
    mode.view_changed.emit(mode.view)


@pytest.mark.parametrize("is_correct", [True, False])
async def test_solo_hunt_played_to_verdict_records_result_across_restart(launch_driver, is_correct):
    driver = launch_driver()
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("2", "U", "Return")
    (entry,) = solo_mode.view.notes.entries
    assert driver.context.played_sounds[0] == ("knock-twice" if entry.yes else "knock")
    assert driver.screen.findChild(CandlePanel).accessibleName().startswith("Cora, is the safe upstairs?")
    assert ("YES" if entry.yes else "NO") in driver.screen.findChild(CandlePanel).accessibleName()
    character, room, year = solo_mode.hunt.round.get_answer().choice
    await declare_and_wait_for_verdict(driver, (character, room, (year + (not is_correct)) % 5))
    assert driver.context.played_sounds[-1] == ("dime" if is_correct else "boo")
    for name in ("Who was who?", "Skip to the end", "Done"):
        await click_named_button(driver.window, name)
    relaunched = launch_driver()
    await open_mode(relaunched, "Hunt alone")
    assert driver.context.family.get_progress(EVERYONE).hunts[0] == (
        HuntRecord(1, 1, 1) if is_correct else HuntRecord(1, 0, None)
    )
    assert f"Won: {int(is_correct)} of 1" in get_accessible_text(relaunched.window)


async def test_solo_hunt_save_does_not_change_hosted_round(launch_driver, data_directory):
    driver = launch_driver()
    await driver.start_hunt()
    driver.send_command(SetHouse(parse_house(MINIMAL_HOUSE_TOML)))
    hosted_round = driver.round
    solo_mode = await open_mode(driver, "Hunt alone", "The witching hour")
    await driver.press_keys("2", "T", "Return", "B")
    hunt = solo_mode.hunt
    assert (hunt.view.house.name, len(hunt.view.notes.entries)) == ("The Old Mill", 1)
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    relaunched.game.show_solo_hunt()
    assert (relaunched.navigator.mode.hunt, relaunched.round) == (hunt, hosted_round)


async def test_new_hunt_with_default_dialog_answer_keeps_unfinished_hunt(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("1", "6", "Return")
    hunt = solo_mode.hunt
    driver.send_command(UiCommand.CHOOSE_LEVEL)
    await process_pending_events()
    await click_named_button(driver.window, "A restless night")
    await driver.press_keys("Return")
    await click_named_button(driver.window, "Continue")
    assert solo_mode.hunt == hunt


async def test_solo_hunt_at_question_limit_allows_only_declaration(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    for _ in range(20):
        solo_mode.send_command(AskQuestion(Question(0, CardKind.YEAR, (0,))))
    await driver.press_keys("1", "6", "Return")
    assert len(solo_mode.hunt.view.notes.entries) == 20
    assert "The candle is out" in get_accessible_text(driver.window)
    await driver.press_keys("D")
    assert solo_mode.view.step is Step.DECLARE


async def test_pending_coin_is_played_before_next_command(driver, monkeypatch):
    monkeypatch.setattr(against_computer, "FOLLOW_UP_DELAY_MS", 10**6)
    lesson_mode = await start_guided_hunt(driver)
    await driver.press_keys(
        "4", "U", "Return", "3", "U", "Return", "1", "C", "C", "C", "Return", "3", "E", "E", "Return"
    )
    assert (lesson_mode.view.notes.coins, lesson_mode.hunt.view.notes.entries[-1].after) == (0, AnswerFollowUp.COIN)
    assert (driver.context.played_sounds[-1], driver.screen.step) == ("knock", LessonStep.CORNER_THE_LIAR)
    await driver.press_keys("B")
    assert (driver.context.played_sounds[-1], driver.screen.step) == ("dime", LessonStep.BELIEVE_A_GHOST)


async def test_lesson_following_suggestions_completes_every_step(driver):
    await open_mode(driver, "Hunt alone")
    assert get_primary_button_texts(driver) == ["Learn in two minutes"]
    await click_named_button(driver.window, "Learn in two minutes")
    for expected_text in ("One is the evil spirit.", "Good ghosts tell the truth."):
        assert expected_text in get_accessible_text(driver.window)
        assert expected_text in driver.context.spoken_lines[-1]
        await click_named_button(driver.window, "Next")
    screen, composer, steps = driver.screen, driver.screen.notebook.question_editor, set()
    for _ in range(40):
        await wait_until(lambda: driver.context.spoken_lines[-1] == screen.guidance_panel.accessibleName())
        steps.add(screen.step)
        suggested_buttons = [name for name in composer.character_buttons if name.is_suggested]
        suggested_rows = [
            row for row, chip in enumerate(composer.keyword_chips.chips) if chip.suggested and not chip.checked
        ]
        suggested_views = [view for view in screen.clue_cards.card_views.values() if view.suggested_row is not None]
        if suggested_buttons:
            assert suggested_buttons[0].hasFocus()
            await click_named_button(driver.window, suggested_buttons[0].accessibleName())
        elif composer.question and suggested_rows:
            await click_card(composer.keyword_chips, suggested_rows[0])
        elif suggested_views:
            await click_card(suggested_views[0], suggested_views[0].suggested_row)
        else:
            (primary_text,) = get_primary_button_texts(driver)
            await click_named_button(driver.window, primary_text)
        if driver.screen is not screen:
            break
    assert steps == {*LessonStep}
    await driver.press_keys("Return")
    await wait_until(lambda: "The safe opens!" in get_accessible_text(driver.window))
    await driver.wait_for_slideshow()
    for button_name, expected_rules in (
        ("Being a ghost", rules.get_good_ghost_rules()),
        ("Next", rules.get_spirit_rules()),
    ):
        await click_named_button(driver.window, button_name)
        assert all(
            rule.text in get_accessible_text(driver.window) and rule.text in driver.context.spoken_lines[-1]
            for rule in expected_rules
        )
    await click_named_button(driver.window, "Hunt alone")
    assert get_primary_button_texts(driver) == ["A quiet night"]


async def test_lesson_portrait_click_starts_question_input(driver):
    lesson_mode = await start_guided_hunt(driver)
    await click_card(driver.screen.clue_cards.card_views[CardKind.CHARACTER], 3)
    assert driver.screen.notebook.question_editor.question == Question(3)
    assert Mark.CROSSED not in lesson_mode.view.notes.marks[CardKind.CHARACTER]


async def test_lesson_unscripted_question_is_rejected_with_guidance(driver):
    lesson_mode = await start_guided_hunt(driver)
    await click_card(driver.screen.clue_cards.card_views[CardKind.CHARACTER], 3)
    await driver.press_keys("D", "Return")
    assert driver.context.spoken_lines[-1] == "Save that question for later. Ask Gwen: is the safe upstairs?"
    assert driver.context.spoken_lines[-1] in get_accessible_text(driver.window)
    assert lesson_mode.view.notes.entries == ()


async def test_lesson_narration_during_knocks_is_deferred(driver, monkeypatch):
    monkeypatch.setattr(against_computer, "FOLLOW_UP_DELAY_MS", 10**6)
    await start_guided_hunt(driver)
    driver.context.spoken_lines.clear()
    await driver.press_keys("4", "U", "Return")
    assert (driver.context.played_sounds[-1], driver.context.spoken_lines) == ("knock-twice", [])


async def test_verdict_after_believed_lie_identifies_false_answer(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A restless night")
    character, room, year = solo_mode.hunt.round.get_answer().choice
    wrong_year = (year + 1) % 5
    append_entries(solo_mode, Entry(Question(1, CardKind.YEAR, (wrong_year,)), yes=True))
    driver.send_command(BelieveEntry(0))
    await declare_and_wait_for_verdict(driver, (character, room, wrong_year))
    assert f"fooled you: “Cora, is the year {solo_mode.view.years[wrong_year]}?” YES" in get_accessible_text(
        driver.window
    )
    assert get_primary_button_texts(driver) == ["Again"]
    await click_named_button(driver.window, "Again")
    assert (solo_mode.level, solo_mode.view.step, solo_mode.view.notes.entries) == (1, Step.HUNT, ())


async def test_verdict_after_first_win_offers_next_level_as_primary(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await declare_and_wait_for_verdict(driver, solo_mode.hunt.round.get_answer().choice)
    assert get_primary_button_texts(driver) == ["Next level"]
    assert find_button(driver.window, "Again").isEnabled()
    await driver.press_keys("Return")
    assert solo_mode.level == 1


async def test_solo_mode_with_several_people_stores_progress_per_person(driver, data_directory):
    family = driver.context.family
    maya, tom = (person.id for person in family.add_people("Maya, Tom"))
    family.set_active_person(maya)
    solo_mode = await open_mode(driver, "Hunt alone", "A restless night")
    await driver.press_keys("1", "6", "Return")
    maya_hunt = solo_mode.hunt
    for person in (tom, GUEST):
        family.set_active_person(person)
        await process_pending_events()
        await click_named_button(driver.window, "A quiet night")
        await declare_and_wait_for_verdict(driver, solo_mode.hunt.round.get_answer().choice)
    assert [family.get_progress(person_id).hunts[0].wins for person_id in (maya, tom, EVERYONE)] == [0, 1, 0]
    saved = parse_hunts((data_directory / SOLO_FILE).read_text(encoding="utf-8"))
    assert ({*saved}, saved[maya]) == ({maya, tom}, maya_hunt)
    for person in (tom, maya):
        family.set_active_person(person)
        await process_pending_events()
    assert get_primary_button_texts(driver) == ["Continue"]
    await click_named_button(driver.window, "Continue")
    assert solo_mode.hunt == maya_hunt


async def test_backtab_at_hunt_start_focuses_finish_button(driver):
    await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("Backtab")
    assert driver.screen.finish_button.hasFocus()


async def test_tab_from_keywords_visits_card_views_in_order(driver):
    await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("1")
    for kind in (CardKind.ROOM, CardKind.CHARACTER, CardKind.YEAR):
        await driver.press_keys("Tab")
        assert driver.screen.clue_cards.card_views[kind].hasFocus()


@pytest.mark.parametrize("entry_index", [0, 1])
def test_conflict_text_for_same_answer_with_coin_names_both_entries(qapp, entry_index):
    entry = Entry(Question(0, CardKind.YEAR, (0,)), yes=True)
    text = describe_conflict((entry, replace(entry, after=AnswerFollowUp.COIN)), entry_index, (1 - entry_index,))
    assert text == "≠  The coin after answer 2 shows answer 1 is false too."


async def test_ask_button_with_longer_question_keeps_its_position(driver):
    await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("1")
    composer = driver.screen.notebook.question_editor
    ask_button = composer.tab_stops_after_cards[-1]
    initial_position = ask_button.mapTo(driver.window, QPoint())
    for room in range(7):
        composer.toggle_card(CardKind.ROOM, room)
    await process_pending_events()
    assert ask_button.mapTo(driver.window, QPoint()) == initial_position


async def test_repeated_enter_asks_only_one_question(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys(*["Return"] * 10)
    assert len(solo_mode.view.notes.entries) == 1


async def test_candle_tooltip_after_first_answer_keeps_level_advice(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("1", "6", "Return")
    assert len(solo_mode.view.notes.entries) == 1
    assert "Find a good ghost" in driver.screen.findChild(CandlePanel).toolTip()


async def test_ask_again_after_scratch_repeats_the_question(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    question = Question(1, CardKind.YEAR, (0, 2))
    append_entries(solo_mode, Entry(question, True, AnswerFollowUp.SCRATCH))
    await click_named_button(driver.window, "Ask again")
    await driver.press_keys("A")
    assert [entry.question for entry in solo_mode.view.notes.entries] == [question, question]


async def test_entry_list_hover_does_not_change_rendering(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    append_entries(solo_mode, *(Entry(Question(character, CardKind.YEAR, (0,)), True) for character in (0, 1)))
    await process_pending_events()
    entry_list = driver.screen.notebook.entry_list
    initial_image = entry_list.grab().toImage()
    QApplication.sendEvent(
        entry_list.viewport(), QHoverEvent(QEvent.Type.HoverMove, QPointF(60, 9), QPointF(), QPointF())
    )
    assert entry_list.grab().toImage() == initial_image


async def test_level_screen_describes_mistakes_of_good_ghosts(driver):
    await open_mode(driver, "Hunt alone")
    assert "a good ghost knocks wrongly, and scratches" in get_accessible_text(driver.window)


async def test_unmasking_counts_added_knock_against_spirit(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    choice = solo_mode.hunt.round.get_answer().choice
    good_character = (choice[0] + 1) % 5
    append_entries(solo_mode, Entry(Question(good_character, CardKind.CHARACTER, (good_character,)), yes=True))
    await declare_and_wait_for_verdict(driver, choice)
    for name in ("Who was who?", "Skip to the end"):
        await click_named_button(driver.window, name)
    assert "It added a knock 1 time" in get_accessible_text(driver.window)
    assert [mask.false_answer_count for mask in driver.screen.mask_widgets] == [
        character == choice[0] for character in range(5)
    ]


async def test_lesson_suggested_portrait_is_highlighted_until_selected(driver):
    await start_guided_hunt(driver)
    assert "Three years are crossed off" in get_accessible_text(driver.window)
    await driver.press_keys("4", "U", "Return", "3", "U", "Return", "1")
    portraits = driver.screen.clue_cards.card_views[CardKind.CHARACTER]
    assert portraits.suggested_row == 1
    await click_card(portraits, 1)
    assert portraits.suggested_row is None


async def test_house_change_during_hunt_applies_to_next_hunt_only(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    hunt = solo_mode.hunt
    driver.send_command(SetHouse(parse_house(MINIMAL_HOUSE_TOML)))
    await process_pending_events()
    assert "Next hunt: “" in get_accessible_text(driver.window)
    await click_named_button(driver.window, "Continue")
    assert solo_mode.hunt == hunt


async def test_solo_declaration_omits_prompt_to_speak_aloud(driver):
    await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("D")
    for kind, cards in driver.screen.clue_cards.card_views.items():
        await click_card(cards, kind)
    assert "You have only one try." in get_accessible_text(driver.window)
    assert "aloud" not in get_accessible_text(driver.window)


async def test_version_1_save_resumes_hunt_with_migrated_wins(data_directory, context, launch_driver):
    data_directory.mkdir(exist_ok=True)
    (data_directory / SOLO_FILE).write_bytes(VERSION_1_SAMPLE.read_bytes())
    context.saved_data.database.close()
    del context.saved_data  # old files are imported when it is opened
    driver = launch_driver()
    solo_mode = await open_mode(driver, "Hunt alone")
    loaded_hunt = solo_mode.hunt
    assert (loaded_hunt.level, loaded_hunt.remaining_questions) == (1, 18)
    await driver.press_keys("1", "6", "Return")
    (saved_hunt,) = parse_hunts((data_directory / SOLO_FILE).read_text(encoding="utf-8")).values()
    assert (saved_hunt.round.deal, saved_hunt.twist) == (loaded_hunt.round.deal, loaded_hunt.twist)
    assert saved_hunt.view.notes.entries[:-1] == loaded_hunt.view.notes.entries
    assert driver.context.family.get_progress(EVERYONE).hunts == (
        HuntRecord(3, 2, 9),
        HuntRecord(1, 0, None),
        HuntRecord(),
    )


def test_version_2_save_round_trips():
    hunts = parse_hunts(VERSION_1_SAMPLE.with_name("boo-who-alone-v2.json").read_text(encoding="utf-8"))
    assert {person: (hunt.level, hunt.remaining_questions) for person, hunt in hunts.items()} == {
        "a1b2c3d4e5f6": (1, 18)
    }
    assert parse_hunts(format_hunts(hunts)) == hunts


@pytest.mark.parametrize(
    "corrupt_hunt",
    [
        lambda hunt: hunt.update(level=4),
        lambda hunt: hunt.update(level=3),
        lambda hunt: hunt.update(twist=[0, 1, 1]),
        lambda hunt: hunt["round"].update(step="deal"),
        lambda hunt: hunt["round"]["entries"][0]["question"].update(cards=[8]),
        lambda hunt: hunt["round"]["entries"][0]["question"].update(cards=[]),
        lambda hunt: hunt["round"]["entries"][0]["question"].update(asked=-1),
        lambda hunt: hunt["round"]["entries"][0].update(crossed=[99]),
    ],
)
def test_parse_hunts_with_invalid_field_raises_input_error(corrupt_hunt):
    fields = json.loads(VERSION_1_SAMPLE.read_text(encoding="utf-8"))
    corrupt_hunt(fields["hunt"])
    with pytest.raises(InputError):
        parse_hunts(json.dumps(fields))


def test_parse_hunts_with_newer_version_raises_newer_version_error():
    fields = json.loads(VERSION_1_SAMPLE.read_text(encoding="utf-8"))
    with pytest.raises(NewerVersionError):
        parse_hunts(json.dumps(fields | {"version": VERSION + 1}))


@pytest.mark.parametrize(
    ("yes", "after", "entry_count", "expected_reason"),
    [
        (False, AnswerFollowUp.NOTHING, 1, "You missed this clue: “Cora, is the year"),
        (True, AnswerFollowUp.COIN, 1, "You missed this clue: “Cora, is the year"),
        (False, AnswerFollowUp.SCRATCH, 1, "You guessed too soon."),
        (False, AnswerFollowUp.SCRATCH, 20, "The candle is out"),
    ],
)
async def test_verdict_after_loss_without_lie_shows_reason(driver, yes, after, entry_count, expected_reason):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    character, room, year = solo_mode.hunt.round.get_answer().choice
    wrong_year = (year + 1) % 5
    append_entries(solo_mode, *[Entry(Question(1, CardKind.YEAR, (wrong_year,)), yes, after)] * entry_count)
    await declare_and_wait_for_verdict(driver, (character, room, wrong_year))
    assert expected_reason in get_accessible_text(driver.window)


async def test_finish_button_with_one_card_per_kind_left_becomes_primary(driver):
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    for kind in CardKind:
        assert get_primary_button_texts(driver) == []
        append_entries(solo_mode, Entry(Question(1, kind, (0,)), yes=True))
        driver.send_command(BelieveEntry(int(kind)))
    assert get_primary_button_texts(driver) == ["I know!"]


async def test_candle_click_shows_level_details_tooltip(driver):
    await open_mode(driver, "Hunt alone", "A quiet night")
    QTest.mouseClick(driver.screen.findChild(CandlePanel), Qt.MouseButton.LeftButton)
    text = QToolTip.text()
    QToolTip.hideText()
    assert "20 question" in text


async def test_slow_second_click_on_believe_does_not_activate_doubt(driver):
    driver.window.setGeometry(0, 0, 800, 500)  # The input filter only sees widgets within the offscreen display.
    solo_mode = await open_mode(driver, "Hunt alone", "A quiet night")
    await driver.press_keys("2", "U", "Return")
    input_simulator = InputSimulator(driver.window)
    try:
        believe_button = find_button(driver.window, "Believe it")
        click_position = believe_button.mapTo(driver.window, believe_button.rect().center())
        await input_simulator.click(driver.window, click_position)
        assert driver.window.childAt(click_position).text() == "Doubt it"
        await input_simulator.click(driver.window, click_position, pause_ms=500)
        assert solo_mode.view.notes.entries[0].crossed
        await input_simulator.click(find_button(driver.window, "Doubt it"))
        assert not solo_mode.view.notes.entries[0].crossed
    finally:
        input_simulator.close()


async def test_lesson_with_selected_person_shows_person_button(driver):
    driver.context.family.set_active_person(driver.context.family.add_people("Maya")[0].id)
    await open_mode(driver, "Learn in two minutes")
    assert find_button(driver.window, "Maya").isVisible()


async def test_lesson_with_skipped_entry_suggests_believing_it(driver):
    lesson_mode = await start_guided_hunt(driver)
    cat_entry, wing_entry = (
        Entry(Question(1, CardKind.ROOM, rooms), yes=True) for rooms in ((1, 2, 5, 7), (0, 1, 4, 5))
    )
    append_entries(lesson_mode, *SCRIPT, cat_entry, wing_entry)
    for entry_index in (3, 0, 5):
        driver.send_command(BelieveEntry(entry_index))
    assert (driver.screen.notebook.entry_list.current_item.entry_index, get_primary_button_texts(driver)) == (
        4,
        ["Believe it"],
    )


async def test_start_screen_after_house_change_shows_selected_house(driver):
    await open_mode(driver)
    assert find_button(driver.window, "Houses and cards").text() == "Hollow Manor"
    house = parse_house(MINIMAL_HOUSE_TOML)
    driver.send_command(SetHouse(house))
    await process_pending_events()
    assert find_button(driver.window, "Houses and cards").text() == house.name != "Hollow Manor"
