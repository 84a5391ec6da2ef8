"""Tests of the Family page, and of the game cards on Home."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.family import EVERYONE, HuntRecord, Progress
from ghosthouse.ui.shared import sprites, text_layout
from ghosthouse.ui.shared.focus import controls
from tests.support.profiles import click_avatar, get_checked_names
from tests.support.saved_data import seed_progress
from tests.support.widgets import (
    click_named_button,
    find_top_dialog,
    find_visible_children,
    get_accessible_text,
    process_pending_events,
)


def get_earned_counts(page):
    """Return the win count of each earned trophy by its name."""
    return {
        button.accessibleName(): button.trophy.win_count for button in page.trophy_buttons if button.trophy.is_earned
    }


def get_primary_buttons(page):
    return [
        button
        for button in find_visible_children(page, QAbstractButton)
        if button.property("role") in ("big", "primary")
    ]


async def open_family_page(window):
    window.show_home()
    await click_named_button(window, "Family")
    return window.page


async def test_family_page_displays_selected_persons_progress(window, context):
    family = context.family
    mia, leo = family.add_people("Mia, Leo")
    progress = Progress(
        tutorial=True,
        ladder_wins=(2, 0, 0, 0),
        ladder_draws=1,
        medals={"a": "star", "b": "candy"},
        hunts=(HuntRecord(), HuntRecord(1, 1, 9), HuntRecord()),
        evenings_won=1,
        wins_against={leo.id: 1},
    )
    seed_progress(family, mia.id, progress)
    page = await open_family_page(window)
    await click_avatar(page.avatar_row.avatar_list, mia.id)
    assert (
        get_earned_counts(page).items()
        >= {
            "Win against Wisp": 2,
            "Win against Banshee": 1,
            "Hunt alone, level 2": 1,
            "Win an evening": 1,
        }.items()
    )
    assert "Win against Spook" not in get_earned_counts(page)
    await click_avatar(page.avatar_row.avatar_list, leo.id)
    assert (get_earned_counts(page), page.stars_label.text()) == ({}, "")


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_score_widget_paints_each_win_count_beside_matching_avatar(window, context, monkeypatch, language):
    context.change_settings(language=language)
    mia, dad, _ = context.family.add_people("Mia, Dad, Leo")
    seed_progress(context.family, mia.id, Progress(wins_against={dad.id: 2}))
    seed_progress(context.family, dad.id, Progress(wins_against={mia.id: 1}))
    context.family.set_active_person(mia.id)
    window.show_progress()
    await process_pending_events()
    (button,) = window.page.score_buttons  # Leo has played no game
    positions = {}

    def record_position(painter, content, rect):
        positions[content] = painter.transform().mapRect(rect).center().x()

    monkeypatch.setattr(sprites, "draw_sprite", record_position)
    monkeypatch.setattr(
        text_layout, "draw_fitted_text", lambda painter, rect, text, *_: record_position(painter, text, rect)
    )
    button.grab()
    assert sorted(positions, key=positions.get, reverse=language == "ar") == [mia.sprite, "2", "–", "1", dad.sprite]


async def test_focused_trophy_shows_its_name_and_state(window):
    window.activateWindow()
    page = await open_family_page(window)
    page.trophy_buttons[1].setFocus()
    assert page.trophy_label.text() == "Kitchen · Not won yet"


async def test_family_page_buttons_open_destinations_for_selected_person(window, context):
    family = context.family
    mia, leo = family.add_people("Mia, Leo")
    page = await open_family_page(window)
    await click_avatar(page.avatar_row.avatar_list, leo.id)
    seed_progress(family, leo.id, Progress(wins_against={mia.id: 1}))
    await click_named_button(page, "Kitchen")
    assert (type(window.page).__name__, family.active_person_id) == ("HousePage", leo.id)
    page = await open_family_page(window)
    page.next_activity_button.click()
    assert type(window.page).__name__ == "HousePage"
    await click_named_button(await open_family_page(window), "Leo 1–0 Mia")
    assert find_top_dialog(window).players.people == (leo.id, mia.id)


async def test_shared_progress_stays_selected_until_given_to_person(window, context):
    seed_progress(context.family, EVERYONE, Progress(ladder_wins=(1, 1, 0, 0)))
    page = await open_family_page(window)
    page.avatar_row.name_field.setText("Mia")
    await click_named_button(page, "Add")
    assert (get_checked_names(page.avatar_row.avatar_list), "Win against Spook" in get_earned_counts(page)) == (
        ["Everyone"],
        True,
    )
    await click_named_button(page, "Give to someone")
    await click_avatar(find_top_dialog(window).avatar_list, context.family.people[0].id)
    await click_named_button(find_top_dialog(window), "Give it")
    assert (get_checked_names(page.avatar_row.avatar_list), "Win against Spook" in get_earned_counts(page)) == (
        ["Mia"],
        True,
    )


async def test_start_again_clears_progress_only_when_confirmed(window, context):
    (mia,) = context.family.add_people("Mia")
    context.family.set_active_person(mia.id)
    seed_progress(context.family, mia.id, Progress(ladder_wins=(1, 1, 0, 0)))
    page = await open_family_page(window)
    for answer, has_trophies in (("Cancel", True), ("Start again", False)):
        await click_named_button(page, "Start again")
        await click_named_button(find_top_dialog(window), answer)
        assert bool(get_earned_counts(page)) == has_trophies


@pytest.mark.parametrize(
    ("game_state", "has_round", "expected_text", "expected_button"),
    [
        ("", False, "Race for the candy.", ("Play", "The Closest Ghost")),
        ("", True, "Your round is waiting.", ("Continue", "Boo Who?")),
        ("unfinished", True, "Mia against Leo", ("Continue", "The Closest Ghost")),
        ("over", False, "Mia 0–1 Leo", ("Rematch", "The Closest Ghost")),
    ],
)
async def test_home_displays_pending_game_with_one_primary_button(
    window, monkeypatch, game_state, has_round, expected_text, expected_button
):
    monkeypatch.setattr("ghosthouse.ui.window.home.has_unfinished_round", lambda directory: has_round)
    controller = window.closest_ghost.controller
    if game_state:
        controller.start_game(Setup(names=("Mia", "Leo")))
    if game_state == "over":
        controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    window.show_home()
    await process_pending_events()
    assert [(button.text(), button.accessibleDescription()) for button in get_primary_buttons(window.page)] == [
        expected_button
    ]
    assert all(text in get_accessible_text(window.page) for text in (expected_text, "Haunted house", "Learn Boo Who?"))
    await click_named_button(window, "Games")
    assert find_top_dialog(window).windowTitle() == "Recent games"


@pytest.mark.parametrize(("is_over", "expected_text"), [(False, "Maria against Leo"), (True, "Maria 0–1 Leo")])
async def test_home_after_rename_displays_new_name(window, context, is_over, expected_text):
    mia, leo = context.family.add_people("Mia, Leo")
    controller = window.closest_ghost.controller
    controller.start_game(Setup(names=("Mia", "Leo"), people=(mia.id, leo.id)))
    if is_over:
        controller.end_game(controller.game, Ending.LEFT_RESIGNS)
    context.family.update_person(mia._replace(name="Maria"))
    window.show_home()
    assert expected_text in get_accessible_text(window.page)
    window.page.closest_ghost_button.click()
    assert controller.game.setup.names == ("Maria", "Leo")


def test_importing_home_loads_neither_family_widgets_nor_boo_who():
    script = "import sys, ghosthouse.app, ghosthouse.ui.window.home; print(*sys.modules)"
    module_names = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    deferred_packages = (
        "ghosthouse.ui.profiles",
        "ghosthouse.ui.boo_who",
        "ghosthouse.games.boo_who",
    )
    assert "ghosthouse.ui.window.home" in module_names
    assert [name for name in module_names if name.startswith(deferred_packages)] == []


async def test_family_page_avatar_click_makes_person_active_on_home(window, context):
    mia, leo = context.family.add_people("Mia, Leo")
    context.family.set_active_person(mia.id)
    page = await open_family_page(window)
    await click_avatar(page.avatar_row.avatar_list, leo.id)
    assert (get_checked_names(page.avatar_row.avatar_list), context.family.active_person_id) == (["Leo"], leo.id)
    assert page.piece._name.portrait == leo.portrait
    window.show_home()
    assert get_checked_names(window.page.avatars) == ["Leo"]


async def test_empty_family_focuses_name_field_and_skips_avatar_list(window, context):
    page = await open_family_page(window)
    assert window.focusWidget() is page.avatar_row.name_field
    assert page.avatar_row.avatar_list not in controls.list_controls(page)
    context.family.add_people("Mia")
    assert page.avatar_row.avatar_list in controls.list_controls(page)


async def test_hovered_trophy_has_tooltip_and_leaves_label_empty(window):
    page = await open_family_page(window)
    button = page.trophy_buttons[1]
    QApplication.sendEvent(button, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert ("Kitchen · Not won yet" in button.toolTip(), page.trophy_label.text()) == (True, "")
