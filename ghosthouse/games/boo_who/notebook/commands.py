"""Notebook commands and their reducer, shared by all play modes."""

from dataclasses import dataclass, replace

from ..commands import RoundCommand
from ..questions import MAX_ENTRIES, AnswerFollowUp, Entry, Question, is_valid_entry
from ..view import Mark, Notes


@dataclass(frozen=True)
class AddEntry(RoundCommand):
    entry: Entry
    index: int | None = None  # insertion index; None appends


@dataclass(frozen=True)
class EditEntry(RoundCommand):
    index: int
    entry: Entry


@dataclass(frozen=True)
class RemoveEntry(RoundCommand):
    index: int


@dataclass(frozen=True)
class BelieveEntry(RoundCommand):
    """Cross off the cards that entry `index` excludes or, if `believed` is False, remove those crosses."""

    index: int
    believed: bool = True


@dataclass(frozen=True)
class AskQuestion(RoundCommand):
    """Ask the computer ghosts `question`. They create the entry."""

    question: Question


NotebookCommand = AddEntry | EditEntry | RemoveEntry | BelieveEntry


def get_card_counts(notes: Notes) -> tuple[int, ...]:
    return tuple(len(marks) for marks in notes.marks)


def is_valid_notebook(notes: Notes) -> bool:
    """Return whether the entries of `notes` are within the limits and valid for its card counts."""
    return len(notes.entries) <= MAX_ENTRIES and all(
        is_valid_entry(entry, get_card_counts(notes)) for entry in notes.entries
    )


def apply_notebook_command(notes: Notes, command: NotebookCommand) -> Notes:
    """Return `notes` after `command`, or unchanged if the command or its result is invalid."""
    if isinstance(command, AddEntry):
        index = len(notes.entries) if command.index is None else command.index
        result = _replace_entries(notes, index, 0, replace(command.entry, crossed=()))
    elif not 0 <= command.index < len(notes.entries):
        return notes
    elif isinstance(command, BelieveEntry):
        result = (_apply_belief if command.believed else _remove_belief)(notes, command.index)
    else:
        new_entries = [replace(command.entry, crossed=())] if isinstance(command, EditEntry) else []
        result = _replace_entries(_remove_belief(notes, command.index), command.index, 1, *new_entries)
    return result if is_valid_notebook(result) else notes


def get_cards_to_cross(notes: Notes, index: int) -> tuple[int, ...]:
    """Return the cards that believing entry `index` crosses off.

    Manually crossed cards are omitted, so that unbelieving the entry leaves them crossed.
    """
    entry = notes.entries[index]
    marks, crossed_by_others = notes.marks[entry.question.kind], _get_cards_crossed_by_others(notes, index)
    return tuple(
        card
        for card in entry.get_excluded_cards(len(marks))
        if marks[card] is not Mark.CROSSED or card in crossed_by_others or card in entry.crossed
    )


def is_contradictory(notes: Notes, index: int) -> bool:
    """Return whether believing entry `index` would cross off every remaining card. Such an entry cannot be believed."""
    entry = notes.entries[index]
    marks = notes.marks[entry.question.kind]
    ruled_out = entry.get_excluded_cards(len(marks))
    return all(mark is Mark.CROSSED or card in ruled_out for card, mark in enumerate(marks))


def _apply_belief(notes: Notes, index: int) -> Notes:
    if is_contradictory(notes, index):
        return notes
    cards = get_cards_to_cross(notes, index)
    return _update_marks(notes, index, cards, dict.fromkeys(cards, Mark.CROSSED))


def _remove_belief(notes: Notes, index: int) -> Notes:
    entry = notes.entries[index]
    marks, exclusive_cards = (
        notes.marks[entry.question.kind],
        {*entry.crossed} - _get_cards_crossed_by_others(notes, index),
    )
    return _update_marks(notes, index, (), {card: Mark.NONE for card in exclusive_cards if marks[card] is Mark.CROSSED})


def _get_cards_crossed_by_others(notes: Notes, index: int) -> set[int]:
    kind = notes.entries[index].question.kind
    others = notes.entries[:index] + notes.entries[index + 1 :]
    return {card for other in others if other.question.kind is kind for card in other.crossed}


def _update_marks(notes: Notes, index: int, crossed: tuple[int, ...], changes: dict[int, Mark]) -> Notes:
    entry, marks = notes.entries[index], list(notes.marks)
    kind = entry.question.kind
    marks[kind] = tuple(changes.get(card, mark) for card, mark in enumerate(marks[kind]))
    return _replace_entries(notes._replace(marks=tuple(marks)), index, 1, replace(entry, crossed=crossed))


def _replace_entries(notes: Notes, index: int, removed_count: int, *new_entries: Entry) -> Notes:
    """Replace `removed_count` entries at `index` with `new_entries`, and update the coin and scratch tallies."""
    removed_entries = notes.entries[index : index + removed_count]
    coins, scratches = (
        max(
            tally
            + sum(entry.after is follow_up for entry in new_entries)
            - sum(entry.after is follow_up for entry in removed_entries),
            0,
        )
        for tally, follow_up in ((notes.coins, AnswerFollowUp.COIN), (notes.scratches, AnswerFollowUp.SCRATCH))
    )
    entries = (*notes.entries[:index], *new_entries, *notes.entries[index + removed_count :])
    return notes._replace(entries=entries, coins=coins, scratches=scratches)
