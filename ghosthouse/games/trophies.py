"""The trophies of both games, derived from a person's progress."""

from enum import Enum, auto
from typing import NamedTuple

from .closest_ghost.campaign.progress import Campaign
from .closest_ghost.game import LEVELS


class TrophyKind(Enum):
    ROOM = auto()  # `subject` is the room's id
    OPPONENT = auto()  # `subject` is the computer's level
    BOO_WHO_LESSON = auto()
    BOO_WHO_SOLO = auto()  # `subject` is the hunt's level, from 1
    BOO_WHO_EVENING = auto()


class Trophy(NamedTuple):
    kind: TrophyKind
    subject: str
    sprite: str
    win_count: int  # 0 or 1 for a room or the lesson

    @property
    def is_earned(self) -> bool:
        return self.win_count > 0


def list_trophies(campaign: Campaign) -> list[Trophy]:
    """Return every trophy, earned or not, in display order. A draw against the top level counts as a win."""
    progress = campaign.progress
    pass_counts = [*progress.ladder_wins[:-1], progress.ladder_wins[-1] + progress.ladder_draws]
    return [
        *(
            Trophy(TrophyKind.ROOM, entry.room.id, f"trophies/{entry.room.id}", int(entry.is_lit))
            for entry in campaign.rooms
        ),
        *(
            Trophy(TrophyKind.OPPONENT, str(level), f"trophies/computer-{level}", pass_count)
            for level, pass_count in zip(LEVELS, pass_counts, strict=True)
        ),
        Trophy(TrophyKind.BOO_WHO_LESSON, "", "trophies/boo-who-lesson", int(progress.lesson)),
        *(
            Trophy(TrophyKind.BOO_WHO_SOLO, str(level), f"trophies/boo-who-solo-{level}", record.wins)
            for level, record in enumerate(progress.hunts, 1)
        ),
        Trophy(TrophyKind.BOO_WHO_EVENING, "", "trophies/boo-who-evening", progress.evenings_won),
    ]
