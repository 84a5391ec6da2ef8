"""Tests for each channel through which a secret could leak to the hunters."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QCursor, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from ghosthouse.games.boo_who.commands import MarkCard, SelectDeclarationCard, SimpleCommand
from ghosthouse.games.boo_who.deal import Deal
from ghosthouse.games.boo_who.notebook.commands import AddEntry, BelieveEntry
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.view import CardKind, Mark, Notes, PublicView, Step
from ghosthouse.ui.boo_who.cards.views import CardView, HouseView
from ghosthouse.ui.boo_who.requests import DialogRequest, UiCommand
from ghosthouse.ui.boo_who.secret import gate, peek
from tests.support.boo_who import create_round_in_hunt
from tests.support.walk.boo_who import click_card, click_primary_button, reveal_answer_on_laptop
from tests.support.walk.boo_who_notebook import NOTEBOOK_ENTRIES
from tests.support.widgets import (
    click_named_button,
    find_button,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
)

ANSWER_PREFIX = "The evil spirit is"
CHOICE = (0, 2, 0)


def create_round_pair():
    """Return two rounds with the same public view whose secrets all differ. CHOICE is correct only in the first."""
    view = create_round_in_hunt(ghost_count=3, hunter_count=2).view._replace(step=Step.DEAL)
    years = view.years
    return Round(view, Deal(years, years[0], (0, 1, 2), False, 2)), Round(
        view, Deal(years[::-1], years[1], (4, 1, 3), True, 7)
    )


def capture_snapshot(widget):
    tooltips = [child.toolTip() for child in widget.findChildren(QWidget)]
    return widget.grab().toImage(), get_accessible_text(widget), widget.windowTitle(), tooltips


async def capture_public_screens(driver, current_round, window):
    """Play `current_round` to a declaration, then to a timeout, and return a snapshot of `window` at each step."""
    snapshots = []
    # Some of these answers are true in one round of the pair and false in the other.
    notebook_commands = [UiCommand.OPEN_NOTEBOOK, *map(AddEntry, NOTEBOOK_ENTRIES), BelieveEntry(0)]
    steps = [
        [],
        [SimpleCommand.HAND_OVER],
        [SimpleCommand.START_HUNT],
        [MarkCard(CardKind.ROOM, 2, Mark.STARRED)],
        notebook_commands,
        [SimpleCommand.BEGIN_DECLARING],
    ]
    for timed_out in (False, True):
        driver.send_command(UiCommand.CLOSE_NOTEBOOK)
        driver.hosted_mode.set_round(current_round)
        if driver.hosted_mode.uses_two_screens:
            await reveal_answer_on_laptop(driver.window)
        for commands in (
            steps[:3] if timed_out else [*steps, [*map(SelectDeclarationCard, CardKind, CHOICE), SimpleCommand.DECLARE]]
        ):
            for command in commands:
                driver.send_command(command)
            await driver.wait_for_slideshow()
            if not timed_out:
                snapshots.append(capture_snapshot(window))
    await driver.advance_time(1200)
    return [*snapshots, capture_snapshot(window)]


@pytest.mark.parametrize("two_screens", [False, True])
async def test_public_screens_are_identical_for_different_deals(driver, two_screens):
    await driver.set_up_players(3, 2, two_screens=two_screens)
    window = driver.hosted_mode.tv.window if two_screens else driver.window
    # Warm-up run: large text can differ by a pixel the first time that a font is drawn, even for the same deal.
    await capture_public_screens(driver, create_round_pair()[0], window)
    first, second = [
        await capture_public_screens(driver, current_round, window) for current_round in create_round_pair()
    ]
    assert len({accessible_text for _, accessible_text, _, _ in first}) == 8
    for first_item, second_item in zip(first, second, strict=True):
        assert first_item[1:] == second_item[1:]
        assert first_item[0] == second_item[0]


@pytest.mark.slow
@pytest.mark.parametrize("at_table", [False, True])
async def test_audio_sequence_is_identical_for_different_deals(driver, at_table):
    """Compare the audio from the start of the deal to the declaration, including a peek."""
    context, recordings, deals = driver.context, set(), set()
    await driver.set_up_players(ghost_count=3, at_table=at_table)

    async def record_audio_after(awaitable):
        await awaitable
        await process_pending_events()
        await driver.wait_for_slideshow()
        recording.append((tuple(context.played_sounds), tuple(context.spoken_lines), context.narrator.music_track))

    async def send_commands(*commands):
        for command in commands:
            driver.send_command(command)

    for seed in range(4):
        recording = []
        context.played_sounds.clear()
        context.spoken_lines.clear()
        driver.random.seed(seed)
        await record_audio_after(send_commands(SimpleCommand.DEAL))
        await record_audio_after(click_named_button(driver.window, "Nobody is peeking"))
        while driver.dialog:
            for cards in find_visible_children(driver.dialog, CardView)[-1:]:
                await record_audio_after(
                    click_card(
                        cards, seed if isinstance(cards, HouseView) else len(driver.get_uncovered_round().deal.picks)
                    )
                )
            await record_audio_after(click_primary_button(driver.dialog))
        await record_audio_after(send_commands(SimpleCommand.START_HUNT, DialogRequest.PEEK))
        await record_audio_after(click_primary_button(driver.dialog))
        while driver.dialog:
            driver.dialog.advance_countdown()
            await record_audio_after(process_pending_events())
        await record_audio_after(driver.advance_time(1150))
        await record_audio_after(
            send_commands(
                SimpleCommand.BEGIN_DECLARING, *map(SelectDeclarationCard, CardKind, CHOICE), SimpleCommand.DECLARE
            )
        )
        recordings.add(tuple(recording))
        deals.add(driver.round.get_answer().choice)
    assert (len(deals), len(recordings)) == (4, 1)
    assert recording[0][1][-1].startswith("Hunter, shut your eyes!")
    assert (context.played_sounds, context.narrator.music_track) == (
        ["chime", "claps", "claps", "bell", "warning"],
        "suspense",
    )


async def test_screen_comparison_on_ghosts_display_detects_secret(driver):
    await driver.set_up_players(3, 2, two_screens=True)
    first, second = [
        (await capture_public_screens(driver, current_round, driver.window))[2] for current_round in create_round_pair()
    ]
    assert first[0] != second[0]
    assert first[1] != second[1]


def test_public_view_has_only_public_fields():
    assert PublicView._fields == ("step", "house", "years", "hunters", "ghosts", "notes", "timed_out", "uses_card")
    assert Notes._fields == ("marks", "choice", "coins", "scratches", "asker", "entries")


def test_repr_is_identical_for_different_deals():
    for first_item, second_item in zip(
        *((current_round, current_round.deal, current_round.get_answer()) for current_round in create_round_pair()),
        strict=True,
    ):
        assert repr(first_item).split(" at ")[0] == repr(second_item).split(" at ")[0]


@pytest.mark.parametrize("at_table", [False, True])
async def test_deal_dialog_has_same_silent_steps_for_any_spirit(driver, at_table):
    await driver.set_up_players(ghost_count=2, at_table=at_table)
    title_sequences, spirits = set(), set()
    for seed in range(5):
        driver.random.seed(seed)
        driver.send_command(SimpleCommand.DEAL)
        await driver.open_deal()
        titles, initial_sounds = [], list(driver.context.played_sounds)
        while not find_visible_children(driver.dialog, HouseView):
            titles.append(driver.dialog.windowTitle())
            if cards := find_visible_children(driver.dialog, CardView):
                await click_card(cards[0], len(driver.get_uncovered_round().deal.picks))
            await click_primary_button(driver.dialog)
        assert driver.context.played_sounds == initial_sounds
        title_sequences.add(tuple(titles))
        spirits.add(driver.get_uncovered_round().deal.spirit)
        await driver.click_through_roles()
        assert driver.hosted_mode.step is Step.READY
    assert (len(title_sequences), spirits, driver.context.played_sounds) == (1, {0, 1}, ["chime", "claps"] * 5)


async def test_secrets_are_visible_only_inside_deal_dialog(driver):
    await driver.set_up_players()
    await click_named_button(driver.window, "Start")
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)
    await driver.open_deal()
    assert "Who plays whom?" in get_accessible_text(driver.window)
    await driver.click_through_roles()
    assert driver.get_uncovered_round() is None
    assert "Who plays whom?" not in get_accessible_text(driver.window)
    assert ANSWER_PREFIX not in get_accessible_text(driver.window)
    assert not driver.hosted_mode.countdown.clock.running


@pytest.mark.parametrize("close_method", ["escape", "close", "leave"])
async def test_closing_deal_dialog_covers_secrets_without_redealing(driver, close_method):
    await driver.set_up_players()
    await click_named_button(driver.window, "Start")
    await driver.open_deal()
    deal = driver.get_uncovered_round().deal
    if close_method == "escape":
        await driver.press_keys("Escape")
    elif close_method == "close":
        driver.dialog.close()
    else:
        driver.window.show_timer()
        assert driver.dialog is None
        driver.window.show_boo_who()
    await process_pending_events()
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)
    await driver.open_deal()
    assert driver.get_uncovered_round().deal == deal


async def test_round_resumed_after_restart_is_paused_with_secrets_covered(driver, launch_driver):
    await driver.start_hunt(two_screens=True)
    await reveal_answer_on_laptop(driver.window)
    assert ANSWER_PREFIX in get_accessible_text(driver.window)
    relaunched = launch_driver()
    relaunched.window.show_boo_who()
    await process_pending_events()
    assert (relaunched.hosted_mode.step, relaunched.hosted_mode.countdown.clock.running) == (Step.HUNT, False)
    assert ANSWER_PREFIX not in get_accessible_text(relaunched.window)


async def test_deal_with_screen_reader_requires_headphones_confirmation(driver, monkeypatch):
    await driver.set_up_players()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    await click_named_button(driver.window, "Start")
    await driver.open_deal()
    assert driver.dialog.windowTitle() == "Headphones first"
    await click_named_button(driver.dialog, "Cancel")
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)
    await driver.open_deal()
    await click_named_button(driver.dialog, "The hunters cannot hear")
    assert driver.get_uncovered_round()


async def test_peek_in_new_round_asks_for_headphones_again(driver, monkeypatch):
    await driver.set_up_players()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    await click_named_button(driver.window, "Start")
    await driver.open_deal()
    await click_named_button(driver.dialog, "The hunters cannot hear")
    await driver.start_hunt()
    await driver.press_keys("K")
    assert (driver.dialog.windowTitle(), driver.get_uncovered_round()) == ("Headphones first", None)


async def test_two_screens_uncover_secrets_only_after_mirror_check(driver):
    await driver.set_up_players(two_screens=True)
    await click_named_button(driver.window, "Start")
    await driver.open_deal()
    assert "only one screen" in get_accessible_text(driver.dialog)
    await click_named_button(driver.dialog, "Yes, on the TV")
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)
    await driver.open_deal()
    await click_named_button(driver.dialog, "No, only on the laptop")
    await driver.click_through_roles()
    assert ANSWER_PREFIX in get_accessible_text(driver.window)
    assert ANSWER_PREFIX not in get_accessible_text(driver.hosted_mode.tv.window)
    driver.hosted_mode.tv.window.close()
    await process_pending_events()
    assert ANSWER_PREFIX not in get_accessible_text(driver.window)


def emit_display_change(signal_name):
    getattr(QApplication.instance(), signal_name).emit(QGuiApplication.primaryScreen())


@pytest.mark.parametrize("signal_name", ["screenAdded", "screenRemoved"])
async def test_display_change_during_deal_covers_secrets_immediately(driver, signal_name):
    await driver.set_up_players(two_screens=True)
    await click_named_button(driver.window, "Start")
    await driver.open_deal()
    emit_display_change(signal_name)
    await process_pending_events()
    assert driver.dialog is None, "the mirror check must close when the displays change"
    await driver.open_deal()
    await click_named_button(driver.dialog, "No, only on the laptop")
    emit_display_change(signal_name)
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)


@pytest.mark.parametrize("signal_name", ["screenAdded", "screenRemoved"])
async def test_display_change_during_hunt_hides_answer_panel_immediately(driver, signal_name):
    await driver.start_hunt(two_screens=True)
    await click_named_button(driver.window, "Show the answer")
    await click_named_button(driver.dialog, "No, only on the laptop")
    answer_panel = driver.window.page.secret_panel
    emit_display_change(signal_name)
    assert not answer_panel.isVisible()
    await process_pending_events()
    assert ANSWER_PREFIX not in get_accessible_text(driver.window)


async def test_no_screen_reader_answer_disables_headphones_dialog(driver, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    await driver.start_hunt()
    await driver.press_keys("K")
    await click_named_button(driver.dialog, "We have no screen reader")
    await driver.press_keys("Escape")
    await driver.start_hunt()
    await driver.press_keys("K")
    assert (driver.dialog.windowTitle(), driver.context.settings.no_screen_reader) == ("A peek for the ghosts", True)


async def test_peek_shows_answer_only_during_reveal_period(driver):
    await driver.start_hunt()
    await driver.press_keys("K", "K")
    assert "Has a ghost forgotten something?" in get_accessible_text(driver.dialog)
    assert not driver.hosted_mode.countdown.clock.running
    await click_named_button(driver.dialog, "Let the ghosts peek")
    answer_visibility = []
    while driver.dialog:
        answer_visibility.append(ANSWER_PREFIX in get_accessible_text(driver.window))
        assert driver.context.played_sounds == []
        driver.dialog.advance_countdown()
        await process_pending_events()
    assert answer_visibility == [False] * peek.REVEAL_DELAY_SECONDS + [True] * peek.REVEAL_DURATION_SECONDS
    await driver.wait_for_slideshow()
    assert (driver.get_uncovered_round(), driver.context.played_sounds) == (None, ["claps"])
    assert driver.hosted_mode.countdown.clock.running
    assert ANSWER_PREFIX not in get_accessible_text(driver.window)


@pytest.mark.parametrize("tick_count", [0, peek.REVEAL_DELAY_SECONDS])
@pytest.mark.parametrize("close_method", ["escape", "leave"])
async def test_interrupted_peek_covers_secrets(driver, tick_count, close_method):
    await driver.start_hunt()
    await driver.press_keys("K", "Tab", "Return")
    for _ in range(tick_count):
        driver.dialog.advance_countdown()
    await driver.press_keys("Escape") if close_method == "escape" else driver.window.show_home()
    await process_pending_events()
    if close_method == "escape":
        await driver.wait_for_slideshow()
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)
    assert driver.hosted_mode.countdown.clock.running == (close_method == "escape")


async def test_reveal_button_ignores_repeated_input(driver):
    await driver.set_up_players()
    await driver.press_keys(*["Return"] * 6, *["Space"] * 3)
    assert (driver.hosted_mode.step, driver.dialog) == (Step.DEAL, None)
    assert "press an arrow, then Enter" in get_accessible_text(driver.screen)
    reveal_button = find_button(driver.window, "Nobody is peeking")
    QCursor.setPos(reveal_button.mapToGlobal(reveal_button.rect().center()))
    driver.send_command(SimpleCommand.DEAL)
    await process_pending_events()
    await driver.open_deal()
    assert driver.dialog is None
    QTest.mouseClick(find_button(driver.window, "Nobody is peeking"), Qt.MouseButton.LeftButton, pos=QPoint(9, 9))
    await process_pending_events()
    assert driver.get_uncovered_round()


async def open_room_selection(driver):
    driver.send_command(SimpleCommand.DEAL)
    await driver.wait_for_slideshow()
    driver.send_command(DialogRequest.SHOW_DEAL)
    await process_pending_events()
    while not find_visible_children(driver.dialog, HouseView):
        await click_named_button(driver.dialog, "Next")
    return find_visible_children(driver.dialog, HouseView)[0]


@pytest.mark.parametrize("key", ["Return", "Escape"])
async def test_pointer_position_after_deal_is_independent_of_room(driver, key):
    await driver.set_up_players(ghost_count=1)
    pointer_positions = set()
    for room in (0, 7):
        rooms = await open_room_selection(driver)
        QCursor.setPos(rooms.mapToGlobal(rooms.get_cell_rects()[room].center().toPoint()))
        await click_card(rooms, room)
        await driver.press_keys(*[key] * (2 if key == "Return" else 1))
        assert (driver.dialog, driver.round.deal.room) == (None, room)
        pointer_positions.add(QCursor.pos().toTuple())
    assert len(pointer_positions) == 1


async def test_deal_on_wayland_requires_pointer_to_be_moved(driver, monkeypatch):
    monkeypatch.setattr(gate, "is_wayland", lambda: True)
    await driver.set_up_players(ghost_count=1)
    rooms = await open_room_selection(driver)
    monkeypatch.setattr(rooms, "underMouse", lambda: True)
    await click_card(rooms, 3)
    await driver.press_keys("Return", "Return", "Return", "Space")
    assert (driver.hosted_mode.step, driver.get_uncovered_round()) == (Step.DEAL, None)
    await click_named_button(driver.dialog, "Click here")
    assert driver.hosted_mode.step is Step.READY


async def test_room_selection_starts_at_random_room(driver):
    await driver.set_up_players(ghost_count=1)
    start_rows = set()
    for seed in range(24):
        driver.random.seed(seed)
        start_rows.add((await open_room_selection(driver)).currentIndex().row())
        await driver.press_keys("Escape")
    assert len(start_rows) >= 6


@pytest.mark.parametrize("arrow_keys", [(), ("Left",), ("Down",)])
async def test_peek_enter_on_initial_focus_returns_to_hunt(driver, arrow_keys):
    await driver.start_hunt()
    await driver.press_keys("K", *arrow_keys, "Return")
    assert (driver.dialog, driver.get_uncovered_round()) == (None, None)


async def test_peek_up_and_enter_start_countdown(driver):
    await driver.start_hunt()
    await driver.press_keys("K", "Up", "Return")
    assert driver.dialog.was_countdown_started
