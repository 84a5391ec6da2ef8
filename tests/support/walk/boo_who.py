"""In-process driver of Boo Who?. `walk_boo_who_screens` visits each screen and dialog once."""

import asyncio
from random import Random
from unittest import mock

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from ghosthouse.games.boo_who.commands import (
    HideSafe,
    MarkCard,
    RemovePlayer,
    SelectDeclarationCard,
    SetHeadcount,
    SetHouse,
    SetRole,
    SetRoundCount,
    SimpleCommand,
    TogglePerson,
)
from ghosthouse.games.boo_who.evening import Evening
from ghosthouse.games.boo_who.house.parser import parse_house
from ghosthouse.games.boo_who.round import Round
from ghosthouse.games.boo_who.view import CardKind, Mark, Role, Step
from ghosthouse.storage.boo_who.built_in import load_built_in_house
from ghosthouse.storage.boo_who.evening import EVENING_FILE, SavedEvening
from ghosthouse.ui.boo_who.cards.views import CardView, HouseView
from ghosthouse.ui.boo_who.clock import wake_lock
from ghosthouse.ui.boo_who.requests import DialogRequest, NavigationTarget, SetClock, UiCommand
from ghosthouse.ui.boo_who.screens.choice_button import ChoiceButton
from ghosthouse.ui.boo_who.secret import dialog as secret_dialog
from ghosthouse.ui.boo_who.secret import peek
from ghosthouse.ui.boo_who.secret.gate import MovePointerDialog
from ghosthouse.ui.boo_who.tv.window import REFRESH_DELAY_MS
from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.shared.text import translate
from tests.support.boo_who import MINIMAL_HOUSE_TOML, PLAYER_NAMES, create_seated_players
from tests.support.walk.boo_who_houses import walk_house_screens
from tests.support.walk.boo_who_notebook import (
    send_commands,
    send_declaration,
    walk_lesson,
    walk_notebook,
    walk_solo_hunt,
)
from tests.support.widgets import find_button, find_top_dialog, find_visible_children, process_pending_events


def load_saved_round(context):
    """Flush pending writes and return the saved round, including the secrets that screens never receive."""
    context.saver.flush()
    return SavedEvening.parse(context.store.get_path(EVENING_FILE).read_text(encoding="utf-8")).round


def set_up_evening(navigator, two_screens=False, **changes):
    """Apply `changes` to the fields of the hosted evening, set its two-screen mode and show the gathering screen."""
    hosted_mode = navigator.hosted_mode
    hosted_mode.evening = hosted_mode.evening._replace(**changes)
    navigator.send_command(SimpleCommand.GATHER)
    if two_screens != hosted_mode.evening.two_screens:
        navigator.send_command(UiCommand.TOGGLE_TV)


async def reveal_answer_on_laptop(window):
    """Request the answer in two-screen mode and accept every confirmation dialog, such as the mirroring check."""
    window.boo_who.navigator.send_command(DialogRequest.SHOW_ANSWER)
    await process_pending_events()
    while dialog := find_top_dialog(window):
        dialog.accept()
        await process_pending_events()
        await process_pending_events()


async def click_card(card_view, row, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(card_view.viewport(), button, pos=card_view.visualRect(card_view.model().index(row, 0)).center())
    await process_pending_events()


async def click_primary_button(widget):
    """Click the only visible button in `widget` whose role is "big" or "primary", independently of the UI language."""
    (primary_button,) = (
        button
        for button in find_visible_children(widget, QAbstractButton)
        if button.property("role") in ("big", "primary")
    )
    primary_button.click()
    await process_pending_events()


async def walk_boo_who_screens(context, window):
    """Yield `(name, top-level widget)` for each screen and dialog, in any language and at any window size."""
    reduced_motion = context.settings.reduced_motion
    context.change_settings(reduced_motion=True)
    context.speech.block_completion()
    with mock.patch.object(wake_lock, "block_sleep_until"), mock.patch.object(secret_dialog, "TICK_INTERVAL_MS", 10**6):
        window.show()
        window.show_boo_who()
        navigator = window.boo_who.navigator
        sections = (
            _walk_setup,
            walk_house_screens,
            _walk_deal,
            _walk_hunt,
            _walk_verdicts,
            _walk_two_screen_mode,
            _walk_timer,
            _walk_card_round,
            walk_notebook,
            walk_solo_hunt,
            walk_lesson,
        )
        for walk_section in sections:
            async for name, widget in walk_section(navigator, window):
                if navigator.hosted_mode.tv.window:
                    await asyncio.sleep(2 * REFRESH_DELAY_MS / 1000)
                await process_pending_events()
                yield f"boo-{name}", widget or find_top_dialog(window)
        navigator.send_command(NavigationTarget.START)
    context.speech.release()
    context.change_settings(reduced_motion=reduced_motion)


async def _walk_dialogs(navigator, **requests):
    """Send each of `requests`, yield `(name, None)` while its dialog is open, then close the dialog."""
    for name, request in requests.items():
        navigator.send_command(request)
        yield name.replace("_", "-"), None
        navigator.dialog_runner.cancel_dialog()
        await process_pending_events()


def finish_slides(navigator):
    """End the current slide sequence, including the hiding countdown, which no command can hurry."""
    navigator.hosted_mode.slideshow.skip_to_end()


async def _walk_slides(navigator, window, name):
    hosted_mode = navigator.hosted_mode
    sequence = hosted_mode.slide_sequence
    while hosted_mode.slide_sequence is sequence:
        yield f"{name}-{hosted_mode.slideshow.step_index}", window
        navigator.send_command(UiCommand.NEXT_SLIDE)


def _deal_seeded_round(navigator):
    evening = navigator.hosted_mode.evening
    navigator.hosted_mode.set_round(Round.start(evening.house, evening.players, evening.at_table, Random(5)))


async def _start_seeded_hunt(navigator):
    _deal_seeded_round(navigator)
    await send_commands(navigator, HideSafe(5), SimpleCommand.HAND_OVER, SimpleCommand.START_HUNT)


async def _walk_setup(navigator, window):
    navigator.send_command(NavigationTarget.START)
    yield "start", window
    async for screen in _walk_dialogs(navigator, help=DialogRequest.RULES, house=DialogRequest.HOUSES):
        yield screen
    navigator.send_command(SetHouse(parse_house(MINIMAL_HOUSE_TOML)))
    async for screen in _walk_dialogs(navigator, house_without_art=DialogRequest.HOUSES):
        yield screen
    navigator.send_command(NavigationTarget.HOSTED)
    set_up_evening(navigator, **Evening(load_built_in_house())._asdict())
    yield "headcount", window
    navigator.send_command(SetHeadcount(6))
    yield "gather", window
    family = window.context.family
    family.add_people(", ".join(name for name in PLAYER_NAMES if name not in {person.name for person in family.people}))
    for name in PLAYER_NAMES[:5]:
        navigator.send_command(TogglePerson(next(person for person in family.people if person.name == name)))
    async for screen in _walk_dialogs(navigator, empty_chair=DialogRequest.START_ROUND):
        yield screen
    find_button(window, translate("BooGather", "Options")).click()
    yield "gather-unfolded", window


async def _walk_deal(navigator, window):
    hosted_mode = navigator.hosted_mode
    _deal_seeded_round(navigator)
    for name in ("briefing", "changeover"):
        async for screen in _walk_slides(navigator, window, name):
            yield screen
    yield "look-away", window
    with mock.patch.object(QAccessible, "isActive", return_value=True):
        async for screen in _walk_dialogs(navigator, headphones=DialogRequest.SHOW_DEAL):
            yield screen
    async for screen in _walk_dialogs(
        navigator, deal_again=DialogRequest.DEAL_AGAIN, new_evening=DialogRequest.NEW_EVENING
    ):
        yield screen
    window.context.change_settings(no_screen_reader=True)
    await click_primary_button(window.page)
    yield "cast", (dialog := find_top_dialog(window))
    await click_primary_button(dialog)
    yield "spirit", dialog
    set_up_evening(navigator, players=create_seated_players(4, 2, PLAYER_NAMES), at_table=True, briefed=False)
    await process_pending_events()
    _deal_seeded_round(navigator)
    for name in ("briefing-hunters", "changeover-hunters"):
        async for screen in _walk_slides(navigator, window, name):
            yield screen
    await process_pending_events()
    await click_primary_button(window.page)
    yield "deal-year", (dialog := find_top_dialog(window))
    await click_card(find_visible_children(dialog, CardView)[0], 2)
    await click_primary_button(dialog)
    good_characters = [
        character
        for character in range(5)
        if character != hosted_mode.secret_gate.get_uncovered_round().deal.evil_character
    ]
    for ghost_index, character in enumerate(good_characters):
        await click_card(find_visible_children(dialog, CardView)[0], character)
        if ghost_index == 2:
            yield "deal-coins", dialog
        await click_primary_button(dialog)
    yield "cast-swapped", dialog
    await click_primary_button(dialog)
    await click_card(find_visible_children(dialog, HouseView)[0], 2)
    yield "spirit-chosen", dialog
    await click_primary_button(dialog)
    yield "deal-answer", dialog
    await click_primary_button(dialog)
    yield "hiding", window
    finish_slides(navigator)
    yield "ready", window
    navigator.dialog_runner.run_dialog(lambda: dialogs.run_dialog(MovePointerDialog(window)))
    yield "pointer", None
    navigator.dialog_runner.cancel_dialog()


async def _walk_hunt(navigator, window):
    send = navigator.send_command
    send(SimpleCommand.START_HUNT)
    yield "hunt-begun", window
    for kind, index, mark in [(1, 0, 1), (1, 4, 1), (1, 5, 1), (1, 2, 2), (0, 1, 1), (2, 0, 1)]:
        send(MarkCard(CardKind(kind), index, Mark(mark)))
    yield "hunt", window
    async for screen in _walk_dialogs(
        navigator, rules_with_clock=DialogRequest.RULES, give_up=DialogRequest.CHANGE_PLAYERS
    ):
        yield screen
    send(DialogRequest.PEEK)
    yield "peek-explained", None
    await click_primary_button(find_top_dialog(window))
    yield "peek-wait", None
    for _ in range(peek.REVEAL_DELAY_SECONDS):
        find_top_dialog(window).advance_countdown()
    yield "peek", None
    find_top_dialog(window).reject()
    await process_pending_events()
    finish_slides(navigator)
    window.context.change_settings(no_screen_reader=False)
    send(SimpleCommand.BEGIN_DECLARING)
    yield "declare", window
    for command in map(SelectDeclarationCard, CardKind, load_saved_round(window.context).get_answer().choice):
        send(command)
    yield "declare-whole", window
    send(SimpleCommand.DECLARE)
    yield "suspense", window


async def _walk_verdicts(navigator, window):
    hosted_mode, send = navigator.hosted_mode, navigator.send_command
    send(SimpleCommand.REVEAL)
    for _ in range(2):
        send(UiCommand.NEXT_SLIDE)
    yield "verdict-half", window
    send(UiCommand.SKIP_SLIDESHOW)
    yield "won", window
    hosted_mode.evening = hosted_mode.evening._replace(at_table=False)
    await _start_seeded_hunt(navigator)
    send_declaration(send, (load_saved_round(window.context).get_answer().choice[0], 7, 0))
    send(SimpleCommand.REVEAL)
    send(UiCommand.SKIP_SLIDESHOW)
    yield "boo", window
    await _start_seeded_hunt(navigator)
    hosted_mode.countdown.reset(1200, 1e-99)  # small enough to vanish when added to any real or fake timestamp
    hosted_mode.countdown.start()
    hosted_mode.countdown.poll_clock()
    assert load_saved_round(window.context).view.step is Step.SUSPENSE
    yield "time-up", window
    for command in (SimpleCommand.REVEAL, SimpleCommand.GATHER, SetRole(1, Role.RESTING), RemovePlayer(3)):
        send(command)
    yield "gather-again", window
    find_button(window, translate("BooGather", "Options")).click()
    yield "gather-points", window
    send(SetRoundCount(9))
    send(DialogRequest.END_EVENING)
    yield "end-the-evening", None
    find_top_dialog(window).accept()
    await process_pending_events()
    async for screen in _walk_slides(navigator, window, "award"):
        yield screen
    yield "champion", window
    send(DialogRequest.NEW_EVENING)
    await process_pending_events()


async def _walk_two_screen_mode(navigator, window):
    set_up_evening(navigator, players=create_seated_players(5, 1, PLAYER_NAMES), two_screens=True, briefed=True)
    tv_window = navigator.hosted_mode.tv.window
    tv_window.resize(window.size())
    yield "tv-gather", tv_window
    _deal_seeded_round(navigator)
    yield "tv-changeover", tv_window
    finish_slides(navigator)
    yield "tv-deal", tv_window
    async for screen in _walk_dialogs(navigator, mirror_check=DialogRequest.SHOW_DEAL):
        yield screen
    navigator.send_command(HideSafe(5))
    navigator.send_command(SimpleCommand.HAND_OVER)
    yield "laptop-covered", window
    await reveal_answer_on_laptop(window)
    yield "laptop-ready", window
    navigator.send_command(SimpleCommand.START_HUNT)
    yield "laptop-hunt", window
    yield "tv-hunt", tv_window
    set_up_evening(navigator)


async def _walk_timer(navigator, window):
    window.show_timer()
    timer_mode, send = navigator.timer_mode, navigator.send_command
    send(SetClock(1200))
    yield "timer", window
    timer_mode.countdown.reset(1200, 48)
    timer_mode.countdown.start()
    yield "timer-last-minute", window
    async for screen in _walk_dialogs(
        navigator,
        timer_set=DialogRequest.SET_TIME,
        timer_reset=DialogRequest.RESET_TIMER,
    ):
        yield screen
    timer_mode.countdown.reset(1200, 0)
    yield "timer-up", window
    send(SetClock(1200))


async def _walk_card_round(navigator, window):
    send = navigator.send_command
    await process_pending_events()
    send(NavigationTarget.CARD)
    await process_pending_events()
    set_up_evening(navigator, players=create_seated_players(4, 2, PLAYER_NAMES), briefed=True, selected_round_count=1)
    await process_pending_events()
    send(SimpleCommand.DEAL)
    yield "card-equipment", window
    for _ in range(2):
        send(UiCommand.NEXT_SLIDE)
    yield "card-changeover", window
    finish_slides(navigator)
    send(DialogRequest.SHOW_DEAL)
    await process_pending_events()
    async for screen in _walk_slides(navigator, window, "card-setup"):
        yield screen
    send(SimpleCommand.START_HUNT)
    yield "card-hunt", window
    send(UiCommand.OPEN_NOTEBOOK)
    yield "card-notebook", window
    for command in (UiCommand.CLOSE_NOTEBOOK, SimpleCommand.BEGIN_DECLARING):
        send(command)
    yield "card-declare", window
    send(SimpleCommand.DECLARE)
    yield "card-suspense", window
    send(DialogRequest.SELECT_WINNER)
    await process_pending_events()
    for choice_button in find_visible_children(dialog := find_top_dialog(window), ChoiceButton)[::3]:
        choice_button.click()
    yield "card-result", dialog
    await click_primary_button(dialog)
    finish_slides(navigator)
    yield "card-verdict", window
    send(NavigationTarget.HOSTED)
    set_up_evening(
        navigator, **navigator.hosted_mode.evening.with_scores_reset("walk")._replace(briefed=True)._asdict()
    )
