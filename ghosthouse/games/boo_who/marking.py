"""Changes to a hunter's marks, tallies and notebook entries, with undo history. Shared by all play modes."""

from typing import NamedTuple

from . import commands
from .commands import RoundCommand
from .house import House
from .notebook.commands import AddEntry, BelieveEntry, EditEntry, RemoveEntry, apply_notebook_command
from .view import MAX_SCRATCHES, Mark, Notes, PublicView


def create_blank_notes(house: House, years: tuple[int, ...]) -> Notes:
    return Notes(tuple((Mark.NONE,) * len(cards) for cards in (house.characters, house.rooms, years)))


def apply_notes_command(view: PublicView, command: RoundCommand) -> Notes:
    """Return the notes of `view` after `command`. The coin count is clamped to the number of good ghosts."""
    notes = view.notes
    match command:
        case commands.MarkCard(kind, index, mark):
            marks = [list(kind_marks) for kind_marks in notes.marks]
            marks[kind][index] = mark
            notes = notes._replace(marks=tuple(map(tuple, marks)))
        case commands.AdjustCoinCount(delta):
            notes = notes._replace(coins=notes.coins + delta)
        case commands.AdjustScratchCount(delta):
            notes = notes._replace(scratches=notes.scratches + delta)
        case AddEntry() | EditEntry() | RemoveEntry() | BelieveEntry():
            notes = apply_notebook_command(notes, command)
    return notes._replace(
        coins=max(min(notes.coins, len(view.ghosts) - 1), 0), scratches=min(max(notes.scratches, 0), MAX_SCRATCHES)
    )


class _HistoryEntry(NamedTuple):
    command: RoundCommand
    inverse_commands: tuple[RoundCommand, ...]


class NotesHistory:
    """Undo and redo stacks for the notes. `undo` and `redo` return commands, so that the usual validation applies."""

    def __init__(self) -> None:
        self._undo_stack: list[_HistoryEntry] = []
        self._redo_stack: list[_HistoryEntry] = []

    def clear(self) -> None:
        self._undo_stack, self._redo_stack = [], []

    def record(self, previous_notes: Notes, command: RoundCommand) -> None:
        """Record a `command` that changed `previous_notes`. Do not record the commands that `undo` and `redo`
        return.
        """
        if inverse_commands := _get_inverse_commands(previous_notes, command):
            self._undo_stack.append(_HistoryEntry(command, inverse_commands))
            self._redo_stack.clear()

    def undo(self) -> tuple[RoundCommand, ...]:
        if not self._undo_stack:
            return ()
        self._redo_stack.append(self._undo_stack.pop())
        return self._redo_stack[-1].inverse_commands

    def redo(self) -> tuple[RoundCommand, ...]:
        if not self._redo_stack:
            return ()
        self._undo_stack.append(self._redo_stack.pop())
        return (self._undo_stack[-1].command,)


def _get_inverse_commands(notes: Notes, command: RoundCommand) -> tuple[RoundCommand, ...]:
    """Return the commands that undo `command`, or () if it is irreversible, such as a question to the computer
    ghosts.
    """
    match command:
        case commands.MarkCard(kind, index):
            return (commands.MarkCard(kind, index, notes.marks[kind][index]),)
        case commands.AdjustCoinCount(delta) | commands.AdjustScratchCount(delta):
            return (type(command)(-delta),)
        case BelieveEntry(entry_index, believed):
            kind = notes.entries[entry_index].question.kind
            starred_cards = [card for card, mark in enumerate(notes.marks[kind]) if mark is Mark.STARRED]
            return (
                BelieveEntry(entry_index, not believed),
                *(commands.MarkCard(kind, card, Mark.STARRED) for card in starred_cards),
            )
        case AddEntry(_, entry_index):
            return (RemoveEntry(len(notes.entries) if entry_index is None else entry_index),)
        case EditEntry(entry_index) | RemoveEntry(entry_index):
            previous_entry = notes.entries[entry_index]
            restore_command = (
                EditEntry(entry_index, previous_entry)
                if isinstance(command, EditEntry)
                else AddEntry(previous_entry, entry_index)
            )
            return (restore_command, BelieveEntry(entry_index)) if previous_entry.crossed else (restore_command,)
    return ()
