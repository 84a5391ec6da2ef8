"""A solo hunt: a round with computer-generated answers and a question limit in place of a time limit."""

from dataclasses import dataclass, replace
from random import Random

from .. import commands
from ..commands import RoundCommand, SimpleCommand
from ..house import House
from ..notebook.commands import AddEntry, AskQuestion, BelieveEntry, get_card_counts
from ..questions import Entry, Question, is_valid_entry
from ..round import Round
from ..view import Player, PublicView, Step
from .ghosts import ComputerGhosts
from .levels import LEVELS

_HUNTER_COMMANDS = (
    SimpleCommand.BEGIN_DECLARING,
    SimpleCommand.CANCEL_DECLARING,
    SimpleCommand.DECLARE,
    SimpleCommand.REVEAL,
)


def create_players(ghost_count: int) -> tuple[Player, ...]:
    return tuple(Player(number, hunting=number == 1) for number in range(1, ghost_count + 2))


@dataclass(frozen=True, repr=False)
class SoloHunt:
    level: int  # index into LEVELS
    round: Round
    twist: tuple[int, ...]  # the spirit's story as offsets from the true cards, so that a save does not reveal it
    id: str = ""  # the key of its result

    @classmethod
    def start(cls, house: House, level: int, rng: Random) -> "SoloHunt":
        dealt_round = Round.start(house, create_players(LEVELS[level].ghost_count), False, rng)
        started_round = dealt_round.hide_safe(rng.randrange(len(house.rooms))).finish_dealing().start_hunt()
        return cls(
            level, started_round, tuple(rng.randrange(1, size) for size in get_card_counts(dealt_round.view.notes))
        )

    @property
    def view(self) -> PublicView:
        return self.round.view

    @property
    def remaining_questions(self) -> int:
        return max(LEVELS[self.level].get_question_limit(len(self.view.house.rooms)) - len(self.view.notes.entries), 0)

    @property
    def ghosts(self) -> ComputerGhosts:
        answer, sizes = self.round.get_answer(), get_card_counts(self.view.notes)
        story = tuple(
            (card + offset) % size for card, offset, size in zip(answer.choice, self.twist, sizes, strict=True)
        )
        absent = tuple(character for character, player in enumerate(answer.cast) if player is None)
        return ComputerGhosts(answer.choice, story, absent)

    @property
    def is_valid(self) -> bool:
        """Whether the state is reachable in play. Used to validate a loaded save."""
        view = self.view
        return (
            view.step not in (Step.DEAL, Step.READY)
            and not view.timed_out
            and len(view.ghosts) == LEVELS[self.level].ghost_count
            and all(0 < offset < size for offset, size in zip(self.twist, get_card_counts(view.notes), strict=True))
            and all(entry.question.cards for entry in view.notes.entries)
        )

    def apply_command(self, command: SimpleCommand | RoundCommand, rng: Random) -> "SoloHunt":
        """Return the hunt after `command`.

        Only asking, marking, believing and declaring are accepted. Commands that edit notebook entries or the deal are
        ignored.
        """
        if isinstance(command, AskQuestion) and self._can_ask(command.question):
            return self.with_entry(
                self.ghosts.generate_answer(command.question, LEVELS[self.level], self.view.notes, rng)
            )
        if command in _HUNTER_COMMANDS or isinstance(
            command, commands.MarkCard | commands.SelectDeclarationCard | BelieveEntry
        ):
            return replace(self, round=self.round.apply_command(command))
        return self

    def with_entry(self, entry: Entry) -> "SoloHunt":
        return replace(self, round=self.round.apply_notebook_command(AddEntry(entry)))

    def _can_ask(self, question: Question) -> bool:
        is_well_formed = bool(question.cards) and is_valid_entry(
            Entry(question, False), get_card_counts(self.view.notes)
        )
        return is_well_formed and self.view.step is Step.HUNT and self.remaining_questions > 0
