"""Dialog that asks for the result of a round that was played with the real card."""

from functools import partial

from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from ....games.boo_who.verdict import RoundResult
from ....games.boo_who.view import Player, PublicView
from ....games.messages import format_excerpt
from ...shared.fitted_label import FittedLabel
from ...shared.text import announce, join_sentences, translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_row
from .. import rules, strings
from ..announcer import get_event_text
from .choice_button import ChoiceButton
from .verdict import get_result_event

_GHOST_COLUMN_COUNT = 3


class ResultDialog(QDialog):
    """Dialog that asks for the winning team, unless time ran out, and the spirit, unless there is only one ghost.

    It displays both selections for confirmation.
    """

    def __init__(self, parent: QWidget, view: PublicView) -> None:
        super().__init__(parent)
        self._view = view
        self._hunters_won = False if view.timed_out else None
        self._spirit = view.ghosts[0] if len(view.ghosts) == 1 else None
        winner_title, spirit_title = (
            translate("BooTimer", "Who won?"),
            translate("BooTimer", "Who was the evil spirit?"),
        )
        self.setWindowTitle(spirit_title if view.timed_out else winner_title)
        layout = create_column(gap=10, margin=20)
        self._team_buttons: dict[bool, ChoiceButton] = {}
        if not view.timed_out:
            hunters_text = (
                translate("BooCard", "The hunter") if len(view.hunters) == 1 else translate("BooTimer", "The hunters")
            )
            for hunters_won, text, sprite_name in (
                (True, hunters_text, "boo-who/hunter"),
                (False, rules.get_evil_spirit_heading(), "boo-who/evil"),
            ):
                self._team_buttons[hunters_won] = ChoiceButton(
                    text, partial(self._select_team, hunters_won), sprite_name, 56
                )
            layout.addWidget(create_label(winner_title, "heading", wrap=False))
            layout.addLayout(create_row(*self._team_buttons.values()))
        self._ghost_buttons: dict[Player, ChoiceButton] = {}
        grid = QGridLayout()
        for index, ghost in enumerate(view.ghosts):
            name = format_excerpt(strings.format_player_name(ghost), 14)
            button = ChoiceButton(name, partial(self._select_spirit, ghost), strings.get_player_avatar(ghost), 40)
            self._ghost_buttons[ghost] = button
            grid.addWidget(button, *divmod(index, _GHOST_COLUMN_COUNT))
        self._summary_label = FittedLabel(scale=1.2)
        self._accept_button = create_button(translate("BooDeclare", "That is it!"), self.accept, "primary", "check")
        layout.addWidget(create_label(spirit_title, "heading", wrap=False))
        layout.addLayout(grid)
        layout.addWidget(self._summary_label)
        layout.addLayout(
            create_row(STRETCH, create_button(translate("Dialogs", "Cancel"), self.reject), self._accept_button)
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self._refresh()

    def get_round_result(self) -> RoundResult | None:
        """Return the selected result, or None while a selection is missing."""
        if self._hunters_won is None or self._spirit is None:
            return None
        return RoundResult(self._hunters_won, self._spirit.number)

    def _select_team(self, hunters_won: bool) -> None:
        self._hunters_won = hunters_won
        self._refresh()

    def _select_spirit(self, ghost: Player) -> None:
        self._spirit = ghost
        self._refresh()

    def _refresh(self) -> None:
        """Show the selections, and focus the first missing one or else the accept button."""
        for hunters_won, button in self._team_buttons.items():
            button.setChecked(hunters_won is self._hunters_won)
        for ghost, button in self._ghost_buttons.items():
            button.setChecked(ghost == self._spirit)
        summary = join_sentences(
            "" if self._hunters_won is None else get_event_text(get_result_event(self._hunters_won, self._view)),
            strings.format_spirit_player(self._spirit) if self._spirit else "",
        )
        self._summary_label.set_text(summary)
        announce(self, summary)
        self._accept_button.setEnabled(self.get_round_result() is not None)
        if self._hunters_won is None:
            self._team_buttons[True].setFocus()
        else:
            (self._accept_button if self._spirit else self._ghost_buttons[self._view.ghosts[0]]).setFocus()
