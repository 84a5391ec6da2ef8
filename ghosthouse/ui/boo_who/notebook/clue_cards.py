"""Card views of the rooms, characters and years, used to mark, declare or ask about cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from ....games.boo_who import commands
from ....games.boo_who.questions import Question
from ....games.boo_who.view import CardKind, Mark, PublicView, Step
from ...shared.widgets import create_column, create_row
from ..cards import faces
from ..cards.views import CardView, HouseView
from ..requests import CommandSender


def _get_card_state(view: PublicView, kind: CardKind) -> object:
    """Return the fields of `view`, other than its house, that determine the faces of `kind`."""
    return view.step, view.years, view.notes.marks[kind], view.notes.choice[kind]


class ClueCards(QObject):
    """Owns the three card views. During the hunt a click cycles a card's mark (crossed, starred, none); during the
    declaration it selects the card.
    """

    card_selected = Signal(object, int)  # Arguments: the CardKind and the card index, for the open question.

    def __init__(self, screen: QWidget, view: PublicView, send_command: CommandSender) -> None:
        super().__init__(screen)
        self._send_command = send_command
        self._view = view
        self._is_selecting = False
        # If set, a portrait click calls it instead of marking.
        self.on_portrait_clicked: Callable[[int], None] | None = None
        self._layout, self._cards_layout = create_column(gap=0), create_row(gap=0)
        self.house_view = HouseView(faces.get_kind_name(CardKind.ROOM), self._create_faces(CardKind.ROOM), view.house)
        self.card_views = {
            kind: self.house_view
            if kind is CardKind.ROOM
            else CardView(faces.get_kind_name(kind), self._create_faces(kind))
            for kind in CardKind
        }
        for kind, card_view in self.card_views.items():
            card_view.picked.connect(partial(self._on_card_clicked, kind))
            card_view.marked.connect(partial(self._toggle_mark, kind))

    def build_layout(self, include_years: bool = False) -> QBoxLayout:
        self._cards_layout.addWidget(self.card_views[CardKind.CHARACTER], 69)
        if include_years and self._view.years:
            self.card_views[CardKind.YEAR].allow_wrapping = True
            self._cards_layout.addWidget(self.card_views[CardKind.YEAR], 31)
        self._layout.addWidget(self.house_view, 74)
        self._layout.addLayout(self._cards_layout, 26)
        return self._layout

    def set_tall_layout(self, is_tall: bool) -> None:
        """Place the years below the characters if `is_tall`, otherwise beside them."""
        is_stacked = is_tall and self._cards_layout.count() > 1
        self._cards_layout.setDirection(
            QBoxLayout.Direction.TopToBottom if is_stacked else QBoxLayout.Direction.LeftToRight
        )
        self._layout.setStretchFactor(self._cards_layout, 46 if is_stacked else 26)

    def set_selection_mode(self, is_selecting: bool) -> None:
        """While `is_selecting` is true, a click emits `card_selected` instead of marking the card."""
        if is_selecting != self._is_selecting:
            self._is_selecting = self.house_view.labels_pickable = is_selecting
            self.house_view.viewport().update()

    def highlight_question(self, question: Question | None) -> None:
        for kind, card_view in self.card_views.items():
            card_view.set_highlighted_rows(question.cards if question and question.kind is kind else ())

    def _create_faces(self, kind: CardKind) -> list[faces.CardFace]:
        return faces.create_marked_faces(self._view, kind, is_declaring=self._view.step is Step.DECLARE)

    def show_view(self, view: PublicView) -> None:
        if view.house == self._view.house:
            previous_view, self._view = self._view, view
            for kind, card_view in self.card_views.items():
                if _get_card_state(view, kind) != _get_card_state(previous_view, kind):
                    card_view.card_model.set_faces(self._create_faces(kind))

    def _on_card_clicked(self, kind: CardKind, index: int) -> None:
        if self._is_selecting:
            self.card_selected.emit(kind, index)
        elif self._view.step is Step.DECLARE:
            self._send_command(commands.SelectDeclarationCard(kind, index))
        elif self.on_portrait_clicked and kind is CardKind.CHARACTER:
            self.on_portrait_clicked(index)
        else:
            next_mark = Mark((self._view.notes.marks[kind][index] + 1) % len(Mark))
            self._send_command(commands.MarkCard(kind, index, next_mark))

    def _toggle_mark(self, kind: CardKind, index: int, requested_mark: int) -> None:
        mark = Mark.NONE if self._view.notes.marks[kind][index] == requested_mark else Mark(requested_mark)
        self._send_command(commands.MarkCard(kind, index, mark))
