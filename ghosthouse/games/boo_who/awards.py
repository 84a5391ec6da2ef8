"""The awards of an evening's finale."""

from enum import Enum, auto

from .view import Player


class Award(Enum):
    """The awards of an evening, in order of precedence."""

    QUICKEST_HUNT = auto()
    BEST_LIAR = auto()
    BEST_HELPER = auto()
    SAFE_CRACKER = auto()
    BRAVE_HUNTER = auto()
    SPOOKY_GHOST = auto()


def assign_awards(players: tuple[Player, ...]) -> dict[Award, tuple[Player, ...]]:
    """Return the recipients of each award that has any.

    Each player gets the first award that their results support, so only a player who took part in no round gets none.
    """
    tallies = [player.tally for player in players]
    best_seconds = min((tally.best_hunt_seconds for tally in tallies if tally.best_hunt_seconds), default=None)
    max_spirit_wins = max(tally.spirit_wins for tally in tallies)
    max_good_ghost_wins = max(tally.good_ghost_wins for tally in tallies)

    def find_award(player: Player) -> Award | None:
        tally = player.tally
        conditions = {
            Award.QUICKEST_HUNT: tally.best_hunt_seconds == best_seconds,
            Award.BEST_LIAR: tally.spirit_wins == max_spirit_wins > 0,
            Award.BEST_HELPER: tally.good_ghost_wins == max_good_ghost_wins > 0,
            Award.SAFE_CRACKER: tally.hunts_won > 0,
            Award.BRAVE_HUNTER: player.hunts > 0,
            Award.SPOOKY_GHOST: tally.ghost_rounds > 0,
        }
        return next((award for award in Award if conditions[award]), None)

    return {
        award: recipients
        for award in Award
        if (recipients := tuple(player for player in players if find_award(player) is award))
    }
