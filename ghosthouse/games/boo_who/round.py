"""State machine of one hosted round, from the deal to the verdict."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from . import commands
from .commands import RoundCommand, SimpleCommand
from .deal import Deal, deal_automatically, draw_years, prepare_manual_deal
from .house import House
from .marking import apply_notes_command, create_blank_notes
from .notebook.commands import NotebookCommand, is_valid_notebook
from .verdict import Answer, RoundResult, Verdict
from .view import MAX_GHOSTS, CardKind, Mark, Player, PublicView, Role, Step, filter_by_role, get_spared_ghosts


@dataclass(frozen=True, repr=False)
class Round:
    """Immutable round state. Each transition returns a new round, or the same one if it is invalid in the current
    step.
    """

    view: PublicView
    deal: Deal  # empty with the real card
    id: str = ""
    reported_result: RoundResult | None = None  # with the real card, from `Step.VERDICT` on

    @classmethod
    def start(
        cls, house: House, players: tuple[Player, ...], at_table: bool, rng: Random, round_id: str = ""
    ) -> "Round":
        view = _create_view(house, players, house.years or draw_years(rng))
        create_deal = prepare_manual_deal if at_table else deal_automatically
        return cls(view, create_deal(view.years, len(view.ghosts), rng, get_spared_ghosts(view.ghosts)), round_id)

    @classmethod
    def start_with_card(cls, house: House, players: tuple[Player, ...], round_id: str = "") -> "Round":
        """Return a round that is dealt at the table. Its notes have year cards only if `house` lists its years."""
        return cls(_create_view(house, players, house.years)._replace(uses_card=True), Deal(dimes=()), round_id)

    def apply_command(self, command: SimpleCommand | RoundCommand) -> "Round":
        match command:
            case commands.ChooseCode(year):
                return self.select_code(year)
            case commands.PickDime(character):
                return self.pick_dime(character)
            case commands.HideSafe(room):
                return self.hide_safe(room)
            case commands.ReturnDime(seed) if self.view.step is Step.DEAL:
                return replace(self, deal=self.deal.without_last_pick(Random(seed)))
            case commands.ReportResult(result):
                return self.report_result(result)
            case SimpleCommand.HAND_OVER:
                return self.finish_dealing()
            case SimpleCommand.SHOW_ROLES_AGAIN:
                return self.show_roles_again()
            case SimpleCommand.START_HUNT if self.view.step is Step.READY:
                return self.start_hunt()
            case SimpleCommand.NEXT_ASKER:
                return self.advance_asker()
            case SimpleCommand.BEGIN_DECLARING:
                return self.begin_declaring()
            case SimpleCommand.CANCEL_DECLARING if self.view.step is Step.DECLARE:
                return self.start_hunt()
            case commands.SelectDeclarationCard(kind, index):
                return self.select_card(kind, index)
            case SimpleCommand.DECLARE:
                return self.declare()
            case SimpleCommand.GRANT_MINUTE if self.view.step is Step.SUSPENSE and self.view.timed_out:
                return replace(self, view=self.view._replace(step=Step.HUNT, timed_out=False))
            case SimpleCommand.REVEAL:
                return self.reveal()
            case RoundCommand() if self.view.step is Step.HUNT:
                return replace(self, view=self.view._replace(notes=apply_notes_command(self.view, command)))
        return self

    def select_code(self, year: int) -> "Round":
        return replace(self, deal=self.deal.with_code(year)) if self.view.step is Step.DEAL else self

    def pick_dime(self, character: int) -> "Round":
        if self.view.step is not Step.DEAL:
            return self
        return replace(
            self, deal=self.deal.with_pick(character, len(self.view.ghosts), get_spared_ghosts(self.view.ghosts))
        )

    def hide_safe(self, room: int) -> "Round":
        if self.view.step is not Step.DEAL or not 0 <= room < len(self.view.house.rooms):
            return self
        return replace(self, deal=replace(self.deal, room=room))

    @property
    def is_dealt(self) -> bool:
        return self.view.uses_card or (len(self.deal.picks) == len(self.view.ghosts) and self.deal.room is not None)

    @property
    def is_valid(self) -> bool:
        """Whether the state is reachable in play. Used to validate a loaded save."""
        view, notes = self.view, self.view.notes
        card_counts = [len(view.house.characters), len(view.house.rooms), len(set(view.years))]
        ended = view.step in (Step.SUSPENSE, Step.VERDICT)
        return (
            [len(marks) for marks in notes.marks] == card_counts
            and card_counts[CardKind.YEAR] == len(view.years)
            and (len(view.years) == card_counts[CardKind.CHARACTER] or (view.uses_card and not view.years))
            and len(notes.choice) == len(card_counts)
            and all(index is None or index < size for index, size in zip(notes.choice, card_counts, strict=True))
            and notes.coins < len(view.ghosts) <= MAX_GHOSTS
            and is_valid_notebook(notes)
            and notes.asker < len(view.hunters)
            and (view.step is Step.DEAL or self.is_dealt)
            and (view.timed_out or self._has_declaration() if ended else not view.timed_out)
            and (self.reported_result is not None) == (view.uses_card and view.step is Step.VERDICT)
            and (self.reported_result is None or self._is_possible_result(self.reported_result))
        )

    def finish_dealing(self) -> "Round":
        return self._with_transition(Step.READY, Step.DEAL) if self.is_dealt else self

    def show_roles_again(self) -> "Round":
        return self._with_transition(Step.DEAL, Step.READY)

    def start_hunt(self) -> "Round":
        """Start the hunt, or resume it from an unconfirmed declaration."""
        return self._with_transition(Step.HUNT, Step.READY, Step.DECLARE)

    def apply_notebook_command(self, command: NotebookCommand) -> "Round":
        return self.apply_command(command)

    def advance_asker(self) -> "Round":
        return self._with_notes_changes(Step.HUNT, asker=(self.view.notes.asker + 1) % len(self.view.hunters))

    def begin_declaring(self) -> "Round":
        """Enter the declaration step, preselecting each card that the marks determine uniquely."""
        choice = tuple(_get_sole_candidate(marks) for marks in self.view.notes.marks)
        return self._with_notes_changes(Step.HUNT, choice=choice)._with_transition(Step.DECLARE, Step.HUNT)

    def select_card(self, kind: CardKind, index: int) -> "Round":
        choice = list(self.view.notes.choice)
        choice[kind] = index
        return self._with_notes_changes(Step.DECLARE, choice=tuple(choice))

    def declare(self) -> "Round":
        return self._with_transition(Step.SUSPENSE, Step.DECLARE) if self._has_declaration() else self

    def end_by_timeout(self) -> "Round":
        if self.view.step not in (Step.HUNT, Step.DECLARE):
            return self
        return replace(self, view=self.view._replace(step=Step.SUSPENSE, timed_out=True))

    def reveal(self) -> "Round":
        return self if self.view.uses_card else self._with_transition(Step.VERDICT, Step.SUSPENSE)

    def report_result(self, result: RoundResult) -> "Round":
        if not (self.view.uses_card and self.view.step is Step.SUSPENSE and self._is_possible_result(result)):
            return self
        return replace(self, reported_result=result)._with_transition(Step.VERDICT, Step.SUSPENSE)

    def get_cast(self) -> tuple[Player | None, ...]:
        players = {
            character: self.view.ghosts[self.deal.get_drawing_ghost(index)]
            for index, character in enumerate(self.deal.picks)
        }
        return tuple(players.get(character) for character in range(len(self.view.house.characters)))

    def get_answer(self) -> Answer:
        deal = self.deal
        if deal.room is None or deal.year is None:
            raise ValueError("deal.room or deal.year is None")
        return Answer((deal.evil_character, deal.room, self.view.years.index(deal.year)), self.get_cast())

    def get_verdict(self) -> Verdict | None:
        """Return the verdict, or None before `Step.VERDICT` and with the real card."""
        if self.view.step is not Step.VERDICT or self.view.uses_card:
            return None
        answer = self.get_answer()
        return Verdict(not self.view.timed_out and self.view.notes.choice == answer.choice, answer)

    def get_result(self) -> RoundResult | None:
        """Return the judged or reported result, or None before `Step.VERDICT`."""
        if verdict := self.get_verdict():
            return RoundResult(verdict.won, self.view.ghosts[self.deal.spirit].number)
        return self.reported_result

    def _has_declaration(self) -> bool:
        """Return whether all three cards are declared. Always True with the real card, where they are only spoken."""
        return self.view.uses_card or None not in self.view.notes.choice

    def _is_possible_result(self, result: RoundResult) -> bool:
        is_spirit_valid = result.spirit in (None, *(ghost.number for ghost in self.view.ghosts))
        return is_spirit_valid and not (result.hunters_won and self.view.timed_out)

    def _with_transition(self, target_step: Step, *source_steps: Step) -> "Round":
        return replace(self, view=self.view._replace(step=target_step)) if self.view.step in source_steps else self

    def _with_notes_changes(self, required_step: Step, **changes: Any) -> "Round":
        if self.view.step is not required_step:
            return self
        return replace(self, view=self.view._replace(notes=self.view.notes._replace(**changes)))


def _create_view(house: House, players: tuple[Player, ...], years: tuple[int, ...]) -> PublicView:
    hunters, ghosts = filter_by_role(players, Role.HUNTER), filter_by_role(players, Role.GHOST)
    if not hunters or not 1 <= len(ghosts) <= MAX_GHOSTS:
        raise ValueError("players must include at least one hunter and 1 to 5 ghosts")
    return PublicView(Step.DEAL, house, years, hunters, ghosts, create_blank_notes(house, years))


def _get_sole_candidate(marks: tuple[Mark, ...]) -> int | None:
    starred = [index for index, mark in enumerate(marks) if mark is Mark.STARRED]
    candidates = starred or [index for index, mark in enumerate(marks) if mark is Mark.NONE]
    return candidates[0] if len(candidates) == 1 else None
