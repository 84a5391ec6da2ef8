"""The notebook's open question, kept outside the screen so that it survives a rebuild."""

from dataclasses import dataclass

from ....games.boo_who.questions import Question
from ....games.boo_who.view import PublicView
from .entry_list import EntryItem


@dataclass
class QuestionDraft:
    view: PublicView | None = None  # The draft applies only to an equal view.
    question: Question | None = None
    edited_index: int | None = None  # Index of the entry that `question` replaces.
    removed_item: EntryItem | None = None  # The entry that can still be restored.
