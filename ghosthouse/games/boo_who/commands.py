"""Commands on an evening and its round. A command that is invalid in the current state has no effect."""

from dataclasses import dataclass
from enum import Enum, auto

from ..family import Person
from .house import House
from .verdict import RoundResult
from .view import CardKind, Mark, Role


class SimpleCommand(Enum):
    """Commands without arguments."""

    GATHER = auto()
    DEAL = auto()
    HAND_OVER = auto()
    SHOW_ROLES_AGAIN = auto()
    START_HUNT = auto()
    NEXT_ASKER = auto()
    BEGIN_DECLARING = auto()
    CANCEL_DECLARING = auto()
    DECLARE = auto()
    GRANT_MINUTE = auto()
    REVEAL = auto()


@dataclass(frozen=True)
class EveningCommand:
    """Base class of the commands that `Evening.apply_command` handles."""


@dataclass(frozen=True)
class SetHeadcount(EveningCommand):
    player_count: int


@dataclass(frozen=True)
class RemoveUnnamedPlayers(EveningCommand):
    pass


@dataclass(frozen=True)
class RestoreRemovedPlayer(EveningCommand):
    """Restore the last removed player, with their points."""


@dataclass(frozen=True)
class AddPlayer(EveningCommand):
    pass


@dataclass(frozen=True)
class RemovePlayer(EveningCommand):
    seat: int


@dataclass(frozen=True)
class TogglePerson(EveningCommand):
    """Add `person` to the evening, or remove them if they already have a seat."""

    person: Person
    seat: int | None = None  # the unnamed seat to take; None for the first one


@dataclass(frozen=True)
class SetRole(EveningCommand):
    seat: int
    role: Role


@dataclass(frozen=True)
class SetPoints(EveningCommand):
    seat: int
    points: int


@dataclass(frozen=True)
class SetDuration(EveningCommand):
    seconds: int


@dataclass(frozen=True)
class SetRoundCount(EveningCommand):
    round_count: int


@dataclass(frozen=True)
class SetDealing(EveningCommand):
    at_table: bool


@dataclass(frozen=True)
class SetUsesCard(EveningCommand):
    uses_card: bool


@dataclass(frozen=True)
class SetTwoScreens(EveningCommand):
    two_screens: bool


@dataclass(frozen=True)
class SetHouse(EveningCommand):
    house: House


@dataclass(frozen=True, repr=False)  # repr=False: the deal commands hold secrets
class RoundCommand:
    """Base class of the commands that `Round.apply_command` handles."""


@dataclass(frozen=True, repr=False)
class ChooseCode(RoundCommand):
    year: int


@dataclass(frozen=True, repr=False)
class PickDime(RoundCommand):
    character: int


@dataclass(frozen=True, repr=False)
class ReturnDime(RoundCommand):
    seed: int  # seeds the reshuffle of the remaining dimes


@dataclass(frozen=True, repr=False)
class HideSafe(RoundCommand):
    room: int


@dataclass(frozen=True)
class ReportResult(RoundCommand):
    """End a round that is played with the real card."""

    result: RoundResult


@dataclass(frozen=True)
class MarkCard(RoundCommand):
    kind: CardKind
    index: int
    mark: Mark


@dataclass(frozen=True)
class AdjustCoinCount(RoundCommand):
    delta: int


@dataclass(frozen=True)
class AdjustScratchCount(RoundCommand):
    delta: int


@dataclass(frozen=True)
class SelectDeclarationCard(RoundCommand):
    """Select card `index` of `kind` for the declaration."""

    kind: CardKind
    index: int
