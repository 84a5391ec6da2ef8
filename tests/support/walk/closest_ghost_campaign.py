"""Screen walk of the campaign's house, its panels and a room's game."""

from ghosthouse.games.closest_ghost.campaign.rooms import LOSSES_BEFORE_HEAD_START, ROOMS
from ghosthouse.games.family import EVERYONE, Progress
from ghosthouse.ui.closest_ghost.commands import HouseRequest, ShowRoom
from tests.support.campaign_ui import end_live_game, open_house, seed_room_puzzles, start_room_game
from tests.support.saved_data import seed_progress
from tests.support.widgets import process_pending_events, wait_until


async def walk_campaign_screens(context, window):
    send_command, controller = window.closest_ghost.navigator.send_command, window.closest_ghost.controller
    await open_house(window)
    yield "house"
    for room in (*ROOMS[:2], ROOMS[-1]):
        send_command(ShowRoom(room))
        yield f"house-{room.id}"
    send_command(HouseRequest.SHOW_MORE_PUZZLES)
    yield "house-more-puzzles"
    start_room_game(window, "porch")
    await wait_until(lambda: controller.is_human_turn and window.page.view.board_scene.view_state.hint)
    yield "room-guided-game"
    end_live_game(window, is_won=True)
    yield "room-won"
    seed_progress(context.family, EVERYONE, Progress(tutorial=True))
    seed_room_puzzles(context, EVERYONE, "kitchen")
    await open_house(window)
    yield "house-reward"
    send_command(HouseRequest.SHOW_COSTUMES)
    yield "house-costumes"
    for _ in range(LOSSES_BEFORE_HEAD_START):
        await process_pending_events()
        start_room_game(window, "library")
        await process_pending_events()
        end_live_game(window, is_won=False)
    yield "room-lost"
    window.page.prompt_bar.buttons[0].click()
    yield "room-head-start"
    await open_house(window)
    send_command(HouseRequest.OPEN_DOOR)
    yield "puzzle-door"
