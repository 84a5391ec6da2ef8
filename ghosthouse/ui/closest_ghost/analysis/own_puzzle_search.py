"""Turns finished games into own puzzles, in the engine's process."""

import contextlib

from ....storage.closest_ghost.campaign import CampaignStore
from .engine_client import EngineClient, EngineError


async def analyze_pending_games(engine: EngineClient, campaign: CampaignStore, person_id: str) -> None:
    """Analyze the person's games, newest first, until none is left or the engine fails."""
    with contextlib.suppress(EngineError):  # the client has logged it
        while game := campaign.find_unanalyzed_game(person_id):
            campaign.record_analysis(game.identity.id, await engine.request_mistakes(game))


async def analyze_game(engine: EngineClient, campaign: CampaignStore, game_id: str) -> None:
    """Analyze the stored game `game_id`, unless it is unfinished or already analyzed."""
    with contextlib.suppress(EngineError):
        if game := campaign.load_unanalyzed_game(game_id):
            campaign.record_analysis(game_id, await engine.request_mistakes(game))
