"""Helpers that seed a person's campaign progress and open the campaign pages."""

from ghosthouse.games.closest_ghost.campaign.rooms import ROOMS_BY_ID, create_room_setup
from ghosthouse.games.closest_ghost.game import Ending
from ghosthouse.games.family import Progress
from ghosthouse.ui.closest_ghost.commands import OpenPuzzle, StartGame
from tests.support.saved_data import seed_progress
from tests.support.widgets import process_pending_events


def add_active_person(context, name="Mia"):
    (person,) = context.family.add_people(name)
    context.family.set_active_person(person.id)
    return person


def get_room_puzzles(context, room_id="kitchen"):
    return context.saved_data.campaign.get_campaign("").get_room(room_id).puzzles


def find_two_turn_puzzle(context):
    """Return a two-turn puzzle for Right in which `d2d1/b1b2` is a losing move."""
    return next(
        puzzle
        for puzzle in context.saved_data.campaign.puzzles
        if puzzle.text == "....../....../..ooo. c3,d2 a1,b1,c2 R"
    )


def seed_room_puzzles(context, person_id, room_id, count=None):
    """Give the person a star for the first `count` puzzles of the room, or for all if `count` is None."""
    medals = {puzzle.text: "star" for puzzle in get_room_puzzles(context, room_id)[:count]}
    seed_progress(context.family, person_id, Progress(medals=medals))


def open_puzzle(window, puzzle=None):
    """Open `puzzle`, by default the first of the kitchen, and return its controller."""
    window.closest_ghost.navigator.send_command(OpenPuzzle(puzzle or get_room_puzzles(window.context)[0]))
    return window.page.controller


def start_room_game(window, room_id):
    setup = create_room_setup(ROOMS_BY_ID[room_id], window.context.family.active_person_id, "")
    window.closest_ghost.navigator.send_command(StartGame(setup, room_id))


def end_live_game(window, is_won):
    controller = window.closest_ghost.controller
    controller.end_game(controller.game, Ending.RIGHT_RESIGNS if is_won else Ending.LEFT_RESIGNS)


def finish_room_game(window, room_id, is_won):
    start_room_game(window, room_id)
    end_live_game(window, is_won)


async def open_house(window):
    window.closest_ghost.show_campaign()
    await process_pending_events()
    return window.page
