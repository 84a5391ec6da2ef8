"""Tests of the avatars on Home, which select the active person."""

import pytest

from ghosthouse.games.closest_ghost.game import Ending, Setup
from ghosthouse.games.family import EVERYONE, Progress
from ghosthouse.ui.profiles.avatar_list import AvatarList
from ghosthouse.ui.shared import dialogs
from ghosthouse.ui.window.settings_dialog import SettingsDialog
from tests.support.closest_ghost_ui import get_item_data, play_moves, play_one_move_then_end
from tests.support.profiles import click_avatar, get_checked_names
from tests.support.saved_data import seed_progress
from tests.support.widgets import click_named_button, find_visible_children, get_accessible_text, process_pending_events


async def select_avatar_on_home(window, person):
    window.show_home()
    await process_pending_events()
    await click_avatar(window.page.avatars, person.id)


def begin_game(window, left, right):
    controller = window.closest_ghost.controller
    controller.start_game(Setup(names=(left.name, right.name), people=(left.id, right.id)))
    return controller


async def test_home_without_people_has_no_avatars(window):
    window.show_home()
    assert find_visible_children(window.page, AvatarList) == []


async def test_avatar_click_selects_persons_progress_and_persists_after_restart(launch):
    window = launch()
    dad, mia = window.context.family.add_people("Dad, Mia")
    seed_progress(window.context.family, dad.id, Progress(ladder_wins=(1, 1, 0, 0)))
    for person, expected_text in ((dad, "Stars: 2"), (mia, "Stars: 0")):
        await select_avatar_on_home(window, person)
        await click_named_button(window, "Haunted house")
        assert window.page.star_count_label.accessibleName() == expected_text
    window = launch()
    window.show_home()
    assert get_checked_names(window.page.avatars) == ["Mia"]


async def test_campaign_after_avatar_click_on_family_page_uses_clicked_person(window, context):
    dad, mia = context.family.add_people("Dad, Mia")
    context.family.set_active_person(dad.id)
    window.show_progress()
    await process_pending_events()
    await click_avatar(window.page.avatar_row.avatar_list, mia.id)
    window.show_home()
    await click_named_button(window, "Haunted house")
    assert window.page.house_view.state.person_piece.portrait == mia.portrait


async def test_avatar_click_applies_persons_read_aloud_setting_across_restart(launch):
    window = launch()
    dad, mia = window.context.family.add_people("Dad, Mia")
    await select_avatar_on_home(window, mia)
    window.tasks.start(dialogs.run_dialog(dialog := SettingsDialog(window, window.context)))
    await process_pending_events()
    dialog.read_aloud_switch.click()
    dialog.accept()
    await process_pending_events()
    window = launch()
    assert window.context.narrator.reads_aloud
    for person, is_enabled in ((dad, False), (mia, True)):
        await select_avatar_on_home(window, person)
        assert window.context.narrator.reads_aloud == is_enabled


@pytest.mark.parametrize("is_restarted", [False, True])
async def test_avatar_click_offers_persons_unfinished_game_with_its_match(launch, is_restarted):
    window = launch()
    mia, leo, ines, omar, visitor = window.context.family.add_people("Mia, Leo, Ines, Omar, Zed")
    games = {}
    for left, right, ending in ((mia, leo, Ending.LEFT_RESIGNS), (ines, omar, Ending.RIGHT_RESIGNS)):
        play_one_move_then_end(controller := begin_game(window, left, right), ending)
        controller.start_rematch()
        play_moves(controller, ["@c2"])
        games[left] = controller.game
    window = launch() if is_restarted else window
    await select_avatar_on_home(window, visitor)
    assert window.page.closest_ghost_button.text() == "Play"
    for person, ending, expected_score in ((mia, Ending.LEFT_RESIGNS, (0, 2)), (ines, Ending.LEFT_RESIGNS, (1, 1))):
        await select_avatar_on_home(window, person)
        assert f"{person.name} against" in get_accessible_text(window.page)
        await click_named_button(window, "Continue")
        controller = window.closest_ghost.controller
        assert controller.game == games[person]
        controller.end_game(controller.game, ending)
        assert controller.match.setup.score == expected_score


async def test_avatar_click_offers_rematch_of_persons_own_match(window, context):
    mia, leo, ines, omar = context.family.add_people("Mia, Leo, Ines, Omar")
    play_one_move_then_end(begin_game(window, mia, leo), Ending.LEFT_RESIGNS)
    play_one_move_then_end(controller := begin_game(window, ines, omar), Ending.RIGHT_RESIGNS)
    await select_avatar_on_home(window, mia)
    assert "Mia 0–1 Leo" in get_accessible_text(window.page)
    await click_named_button(window, "Rematch")
    assert (controller.game.setup.people, controller.game.score) == ((mia.id, leo.id), (0, 1))
    assert controller.is_in_match


async def test_everyone_avatar_is_listed_only_while_it_has_progress(window, context):
    def get_avatar_names():
        window.show_home()
        return get_item_data(window.page.avatars.model())

    (mia,) = context.family.add_people("Mia")
    assert get_avatar_names() == ["Mia"]
    context.family.record_lesson(EVERYONE)
    assert get_avatar_names() == ["Everyone", "Mia"]
    context.family.move_shared_progress(mia.id)
    assert get_avatar_names() == ["Mia"]
