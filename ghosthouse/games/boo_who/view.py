"""The public state of a round. No type here has a field for a secret."""

from enum import Enum
from typing import NamedTuple

from .house import CHARACTER_COUNT, House
from .kinds import CardKind as CardKind
from .kinds import Mark as Mark
from .questions import Entries

MAX_GHOSTS = CHARACTER_COUNT
MAX_SCRATCHES = 99


class Step(Enum):
    DEAL = "deal"
    READY = "ready"
    HUNT = "hunt"
    DECLARE = "declare"
    SUSPENSE = "suspense"
    VERDICT = "verdict"


class Role(Enum):
    GHOST = 0
    HUNTER = 1
    RESTING = 2


class Tally(NamedTuple):
    """A player's results within one evening, from which the awards are derived."""

    hunts_won: int = 0
    best_hunt_seconds: int = 0  # 0 until a hunt is won
    ghost_rounds: int = 0  # as a good ghost or as the spirit
    good_ghost_wins: int = 0
    spirit_wins: int = 0


class Player(NamedTuple):
    number: int  # unique within an evening, unlike the name
    name: str = ""
    hunting: bool = False
    points: int = 0
    hunts: int = 0
    last_hunt: int = 0  # round number, from 1
    resting: bool = False  # excluded from rounds until reactivated
    namesake: int = 0  # 1-based rank among players with the same name, otherwise 0
    person: str = ""  # person id; the source of `name`, `portrait` and `young`
    portrait: str = ""
    young: bool = False
    tally: Tally = Tally()

    @property
    def role(self) -> Role:
        return Role.RESTING if self.resting else Role.HUNTER if self.hunting else Role.GHOST


class Notes(NamedTuple):
    """The hunters' marks, declaration, tallies and notebook entries."""

    marks: tuple[tuple[Mark, ...], ...]  # indexed by card kind, then by card
    choice: tuple[int | None, ...] = (None, None, None)  # the declaration, indexed by card kind
    coins: int = 0
    scratches: int = 0
    asker: int = 0
    entries: Entries = ()


class PublicView(NamedTuple):
    step: Step
    house: House
    years: tuple[int, ...]  # sorted
    hunters: tuple[Player, ...]
    ghosts: tuple[Player, ...]
    notes: Notes
    timed_out: bool = False
    uses_card: bool = False  # whether the secrets are dealt at the table, with the published card and dimes


def filter_by_role(players: tuple[Player, ...], role: Role) -> tuple[Player, ...]:
    return tuple(player for player in players if player.role is role)


def get_spared_ghosts(ghosts: tuple[Player, ...]) -> frozenset[int]:
    """Return the indices of the `ghosts` who cannot be the spirit.

    These are the young children, provided that two or more other ghosts remain: a single one would be identified.
    """
    young_indices = frozenset(index for index, ghost in enumerate(ghosts) if ghost.young)
    return young_indices if len(ghosts) - len(young_indices) >= 2 else frozenset()
