"""New game dialog: players and match length, with the rule options on a second page."""

import random
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ....games.closest_ghost import Rules
from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import MATCH_LENGTHS, Setup
from ....games.closest_ghost.match import Match
from ....storage.saved_data import SavedData
from ...shared import dialogs
from ...shared.focus import controls
from ...shared.picture_switch import PictureChoice, PictureSwitch
from ...shared.text import escape_mnemonics, translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_row
from .. import strings
from ..board.piece_sprite import get_game_pieces
from .players import PlayerPickersDialog
from .rule_options import GameOptions, RuleOptionsPanel

TUTORIAL_RESULT = 2  # dialog result code
_CHILD_HEAD_START_CANDIES = 2
_OPTION_PICTURE_SIZE = 36


class NewGameDialog(PlayerPickersDialog):
    """Dialog that sets up a game, initialized from the last setup."""

    def __init__(
        self, parent: QWidget, saved_data: SavedData, match: Match, archives_current_game: bool, offers_tutorial: bool
    ) -> None:
        super().__init__(parent, translate("NewGame", "New game"), saved_data, match.setup, match.last_names)
        self._saved_data, self._match, self._offers_tutorial = saved_data, match, offers_tutorial
        self._can_keep_score: bool | None = None
        self._child_side: Side | None = None
        self._shows_rules = False
        self.options = GameOptions(self, match.setup, random.SystemRandom())
        self.rule_options: RuleOptionsPanel | None = None  # created at first use, because its board is slow to build
        self._heading = create_label(role="heading")
        self._summary = create_label(role="small", centered=True)
        self._archive_notice = (
            translate("NewGame", "Your unfinished game stays in Recent games.") if archives_current_game else ""
        )
        self._players_page = self._create_players_page()
        self._page_layout = create_column(self._players_page)
        self._tutorial_button = create_button(
            translate("Common", "Learn in two minutes"), partial(self.done, TUTORIAL_RESULT), icon="book"
        )
        #: A button: remove the head start and the house rules, and turn the tiles back.
        standard_text = translate("NewGame", "Standard game")
        self.standard_button = create_button(standard_text, self._restore_standard_game, icon="reset")
        top_row = create_row(self._heading, self._tutorial_button, self.standard_button, self.edit_button)
        top_row.setStretch(0, 1)
        self.page_toggle_button = create_button("", self._toggle_page, "quiet", "settings")
        self.start_button = controls.mark_next_button(
            create_button(translate("Common", "Start"), self.accept, "big", "play")
        )
        cancel_button = create_button(translate("Dialogs", "Cancel"), self.reject, "quiet")
        footer = create_row(
            create_row(self.page_toggle_button, STRETCH), self.start_button, create_row(STRETCH, cancel_button)
        )
        for index in (0, 2):
            footer.setStretch(index, 1)
        layout = create_column(top_row, self._page_layout, footer, gap=6, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for picker in self.pickers:
            picker.changed.connect(self._refresh)
        self.options.changed.connect(self._refresh)
        self._refresh()
        dialogs.fit_to_screen(self, 1000, 620)
        self.start_button.setFocus()

    def create_setup(self) -> Setup:
        score = self._get_previous_score() if self.keep_score_switch.isChecked() else (0, 0)
        return replace(self._get_selected_setup(), first=self.options.choose_first_player(), score=score)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On Escape in the rules page, return to the players page."""
        if event.key() == Qt.Key.Key_Escape and self._shows_rules:
            self.page_toggle_button.setFocus()
            self._toggle_page()
        else:
            super().keyPressEvent(event)

    def _create_players_page(self) -> QWidget:
        self.match_length_choice = PictureChoice(
            self,
            {
                wins: PictureSwitch(f"options/match-{wins}", strings.format_match_length(wins), _OPTION_PICTURE_SIZE)
                for wins in MATCH_LENGTHS
            },
        )
        for switch in self.match_length_choice.switches.values():
            switch.setAccessibleDescription(translate("NewGame", "Match length"))
        self.match_length_choice.selected.connect(self.options.set_match_length)
        self.keep_score_switch = PictureSwitch("options/keep-score", picture_size=_OPTION_PICTURE_SIZE)
        self.head_start_switch = PictureSwitch("board/candy-1", picture_size=_OPTION_PICTURE_SIZE)
        self.head_start_switch.clicked.connect(self._set_child_head_start)
        option_row = create_row(
            self.match_length_choice.create_layout(), self.keep_score_switch, self.head_start_switch, gap=16
        )
        option_row.setStretch(0, 1)
        layout = create_column(self.picker_container, option_row, self._summary, gap=6)
        layout.setStretch(0, 1)
        page = QWidget()
        page.setLayout(layout)
        return page

    def _get_selected_setup(self) -> Setup:
        options = self.options.setup
        return replace(
            self.players,
            rules=options.rules,
            head_start=options.head_start,
            first=options.first,
            first_to=options.first_to,
        )

    def _get_previous_score(self) -> tuple[int, int]:
        return self._match.get_score_for(self._get_selected_setup()) or (0, 0)

    def _update_keep_score_option(self, setup: Setup) -> None:
        """Show the Keep the score switch only if the players have a nonzero score in the current match.

        It is hidden if that match is won, or if the score already reaches `setup.first_to`.
        """
        left, right = score = self._get_previous_score()
        is_possible = any(score) and not self._match.is_won and not 0 < setup.first_to <= max(score)
        if is_possible != self._can_keep_score:
            self._can_keep_score = is_possible
            self.keep_score_switch.setChecked(is_possible)
        self.keep_score_switch.setVisible(is_possible)
        self.keep_score_switch.set_caption(
            translate("NewGame", "Keep the score, {left}–{right}").format(left=left, right=right)
        )

    def _update_head_start_option(self, setup: Setup) -> None:
        """Show the head start switch if exactly one player is a young child."""
        young_sides = [side for side in Side if self.family.is_young(setup.people[side])]
        self._child_side = young_sides[0] if len(young_sides) == 1 else None
        self.head_start_switch.setVisible(self._child_side is not None)
        if self._child_side is not None:
            name = strings.elide_name(setup.names[self._child_side], 12)
            self.head_start_switch.set_caption(translate("NewGame", "Head start for {name}").format(name=name))
            self.head_start_switch.setChecked(bool(setup.head_start[self._child_side]))

    def _set_child_head_start(self, is_checked: bool) -> None:
        left, right = (_CHILD_HEAD_START_CANDIES if is_checked and side is self._child_side else 0 for side in Side)
        self.options.set_head_start((left, right))

    def _restore_standard_game(self) -> None:
        self.start_button.setFocus()  # on the first page, the clicked button is about to be hidden
        self.options.restore_standard_game()

    def _toggle_page(self) -> None:
        self._shows_rules = not self._shows_rules
        self._players_page.hide()
        if not self.rule_options:
            self.rule_options = RuleOptionsPanel(self.options)
            self._page_layout.addWidget(self.rule_options)
        self._refresh()
        self.rule_options.setVisible(self._shows_rules)
        self._players_page.setVisible(not self._shows_rules)

    def _refresh(self) -> None:
        setup, shows_rules = self._get_selected_setup(), self._shows_rules
        if self.rule_options and shows_rules:
            self.rule_options.show_setup(setup, get_game_pieces(self._saved_data, setup))
        self.match_length_choice.set_value(setup.first_to)
        self._update_keep_score_option(setup)
        self._update_head_start_option(setup)
        rules_title = translate("NewGame", "Head start and rules")
        self._heading.setText(rules_title if shows_rules else translate("Common", "Who is playing?"))
        #: Leads back from the rules to the choice of who plays.
        self.page_toggle_button.setText(
            escape_mnemonics(translate("Common", "Players") if shows_rules else rules_title)
        )
        self.standard_button.setVisible(shows_rules or not self.options.is_standard)
        self._tutorial_button.setVisible(self._offers_tutorial and self.standard_button.isHidden())
        self.edit_button.setVisible(not shows_rules)
        notes = strings.describe_setup_options(setup)
        if setup.rules.boards != Rules().boards:
            #: Rotated.
            notes.append(translate("NewGame", "The tiles are turned"))
        self._summary.setText(" · ".join(filter(None, [*notes, self._archive_notice])))
