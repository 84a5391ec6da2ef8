from dataclasses import replace
from random import Random

import pytest

from ghosthouse.games.closest_ghost import Position, Rules
from ghosthouse.games.closest_ghost.campaign import rooms
from ghosthouse.games.closest_ghost.campaign.progress import COSTUMES, Campaign, Step, StepKind
from ghosthouse.games.closest_ghost.campaign.rooms import PORCH, ROOMS, ROOMS_BY_ID, TOWER, RoomOutcome
from ghosthouse.games.closest_ghost.coaching.puzzles import Puzzle
from ghosthouse.games.closest_ghost.game import Ending, Game, GameIdentity
from ghosthouse.games.family import HuntRecord, Progress
from ghosthouse.games.trophies import list_trophies
from ghosthouse.paths import get_resource_path
from tests.support.closest_ghost import REPEATABLE_MOVES, create_game_from_moves

PUZZLES = [
    *(Puzzle(f"{room.id} {order}", 2, 1, room.id, order) for room in ROOMS if room.idea for order in (2, 1)),
    *(Puzzle(f"extra {index}", 2, 1) for index in range(11)),
]


def create_campaign(**fields):
    return Campaign(Progress(**fields), PUZZLES)


def create_room_game(room, head_start=0):
    setup = rooms.create_room_setup(room, "", "", head_start)
    return replace(Game.start(setup), identity=GameIdentity(room_id=room.id))


def test_following_next_step_lights_rooms_in_order_and_earns_every_room_costume():
    progress, lit_room_ids = Progress(), []
    while (campaign := Campaign(progress, PUZZLES)).next_step.room:
        kind, room, puzzle = campaign.next_step
        assert campaign.current_room == room
        assert room.costume not in campaign.earned_costumes
        if kind is StepKind.TUTORIAL:
            progress = replace(progress, tutorial=True)
        elif kind is StepKind.PUZZLE:
            assert puzzle.order == 1 or f"{room.id} 1" in progress.medals
            progress = replace(progress, medals={**progress.medals, puzzle.text: "star"})
        else:
            progress = replace(progress, room_passes={**progress.room_passes, room.id: 1})
            lit_room_ids.append(room.id)
    assert lit_room_ids == [*ROOMS_BY_ID]
    assert (campaign.stars, campaign.earned_costumes, campaign.is_cellar_lit) == (20, COSTUMES[:-2], True)


def test_next_step_continues_after_room_finished_out_of_order():
    campaign = create_campaign(medals={"library 1": "candy", "library 2": "star"}, room_passes={"library": 1})
    assert (campaign.next_step.puzzle.text, campaign.get_room("library").stars) == ("dining 1", 2)


def test_room_passed_with_head_start_is_lit_with_half_star_and_no_further_offer():
    campaign = create_campaign(tutorial=True, room_head_start_passes={"porch": 3}, room_losses={"porch": 4})
    porch = campaign.get_room("porch")
    assert (porch.is_lit, porch.stars, porch.head_start_offer) == (True, 0.5, 0)


def test_head_start_offer_begins_at_second_loss_and_grows_to_four():
    offers = [create_campaign(room_losses={"attic": count}).get_room("attic").head_start_offer for count in range(8)]
    assert offers == [0, 0, 1, 2, 3, 4, 4, 4]


def test_ladder_wins_outside_campaign_each_earn_one_room_star():
    campaign = create_campaign(ladder_wins=(1, 2, 9, 0), ladder_draws=1)
    assert [entry.game_stars for entry in campaign.rooms] == [1, 0, 1, 1, 0, 1, 1, 1]
    campaign = create_campaign(ladder_wins=(3, 0, 0, 0), room_passes={"porch": 3})
    assert campaign.get_room("kitchen").game_stars == 0


def test_room_with_unsolved_puzzles_is_not_lit():
    campaign = Campaign(Progress(tutorial=True, ladder_wins=(9, 9, 9, 9)), [])
    assert [entry.room for entry in campaign.rooms if entry.is_lit] == [PORCH, TOWER]
    assert campaign.next_step == Step(StepKind.GAME, TOWER)


def test_earned_costumes_include_cellar_and_door_costumes_only_from_their_thresholds():
    for puzzle_count, days, expected in ((9, {1, 9}, ("plain",)), (10, {1, 9, 90}, ("plain", "skeleton", "candles"))):
        medals = {f"extra {index}": "candy" for index in range(puzzle_count)}
        assert create_campaign(medals=medals, door_days=frozenset(days)).earned_costumes == expected


def test_list_trophies_with_progress_returns_win_counts_and_existing_sprites():
    hunts = (HuntRecord(3, 0), HuntRecord(2, 2), HuntRecord())
    trophies = list_trophies(create_campaign(tutorial=True, ladder_wins=(2, 0, 0, 0), ladder_draws=1, hunts=hunts))
    assert all(get_resource_path(f"art/{trophy.sprite}.svg").is_file() for trophy in trophies)
    earned = {trophy.sprite.removeprefix("trophies/"): trophy.win_count for trophy in trophies if trophy.is_earned}
    assert earned == {"porch": 1, "tower": 1, "computer-1": 2, "computer-4": 1, "boo-who-solo-2": 2}


@pytest.mark.parametrize(
    "setup_changes",
    [{"levels": (0, 1)}, {"levels": (0, 0)}, {"levels": (4, 4)}, {"rules": Rules((1, 1))}, {"head_start": (0, 1)}],
)
def test_game_with_changed_setup_has_no_room(setup_changes):
    game = create_room_game(TOWER)
    assert rooms.get_game_room(game) == TOWER
    assert (
        rooms.get_game_room(replace(Game.start(replace(game.setup, **setup_changes)), identity=game.identity)) is None
    )


def test_game_from_other_position_has_no_room():
    game = create_room_game(PORCH)
    assert (
        rooms.get_game_room(replace(game, positions=(Position.parse("o...../....../.....o a2,e2 b1,c1,d1 L"),))) is None
    )


def test_drawn_game_passes_room_only_in_tower_by_repetition():
    for room, expected in ((TOWER, RoomOutcome.PASSED), (PORCH, RoomOutcome.FAILED)):
        game = create_game_from_moves(["@c2", *REPEATABLE_MOVES * 4], levels=(0, room.level))
        game = replace(game, identity=GameIdentity(room_id=room.id))
        assert rooms.get_room_outcome(game) is None
        assert rooms.get_room_outcome(game.end(Ending.DRAW)) is expected
    assert rooms.get_room_outcome(create_room_game(TOWER).end(Ending.DRAW)) is RoomOutcome.FAILED


def test_move_level_is_lowered_only_in_gentle_rooms_or_with_head_start():
    def sample_levels(game, level):
        return {rooms.choose_move_level(game, level, Random(seed)) for seed in range(50)}

    mirrors_game = create_room_game(ROOMS_BY_ID["mirrors"])
    assert sample_levels(mirrors_game, 2) == {1, 2}
    assert sample_levels(replace(mirrors_game, identity=GameIdentity()), 2) == {2}
    assert sample_levels(create_room_game(TOWER), 4) == {4}
    assert sample_levels(create_room_game(TOWER, 2), 4) == {3, 4}
    assert sample_levels(create_room_game(PORCH, 4), 1) == {1}
