"""Tests of the residents' remarks."""

import random
from dataclasses import replace
from itertools import pairwise

from ghosthouse.games.closest_ghost.campaign.rooms import PORCH, create_room_setup
from ghosthouse.games.closest_ghost.game import Ending, Game, GameIdentity
from ghosthouse.ui.closest_ghost.campaign.remarks import get_remark

START = replace(Game.start(create_room_setup(PORCH, "", "")), identity=GameIdentity(room_id=PORCH.id))


def list_remarks_of_random_game(seed):
    game, rng, remarks = START, random.Random(seed), []
    while not game.is_over and len(game.moves) < 80:
        remarks.append(get_remark(game, PORCH, 0))
        game = game.play(rng.choice(game.position.legal_moves()))
    return list(filter(None, remarks))


def test_get_remark_during_game_returns_greeting_then_at_most_one_sad_remark():
    moods = {tuple(remark.mood for remark in list_remarks_of_random_game(seed)) for seed in range(30)}
    assert moods == {("",), ("", "sad")}


def test_get_remark_in_consecutive_games_differs():
    for game in (START.play(START.position.legal_moves()[0]), *map(START.end, Ending)):
        lines = [get_remark(game, PORCH, game_count).line for game_count in range(6)]
        assert all(line != next_line for line, next_line in pairwise(lines))


def test_get_remark_is_sad_only_after_residents_defeat():
    endings = (Ending.RIGHT_RESIGNS, Ending.LEFT_RESIGNS, Ending.DRAW)
    assert [get_remark(START.end(ending), PORCH, 0).mood for ending in endings] == ["sad", "", ""]
