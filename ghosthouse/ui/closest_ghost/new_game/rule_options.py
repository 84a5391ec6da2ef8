"""The second page of New game: the head start, the first player, the tile rotations and the house rules."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from ....games.closest_ghost import Rules
from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import MAX_HEAD_START, Setup
from ...shared.fitted_label import FittedLabel
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.picture_switch import PictureChoice, PictureSwitch
from ...shared.text import translate
from ...shared.widgets import STRETCH, SpriteWidget, create_button, create_column, create_label, create_row
from .. import strings
from ..board.piece_sprite import PersonPieces, get_player_sprite

COIN_TOSS = "coin-toss"  # a value of `first_player_choice`
# Fields of `Rules` and their sprites, in the order of `strings.list_house_rules`.
_HOUSE_RULE_SPRITES = {
    "distance_by_arrows": "options/rule-arrows",
    "diagonal_ghosts": "options/rule-diagonal",
    "no_sharing": "options/rule-no-sharing",
}
_CANDY_COUNTS = range(1, MAX_HEAD_START + 1)
# The counts rise from the center towards each player.
_HEAD_START_ORDER = (
    *((count, 0) for count in reversed(_CANDY_COUNTS)),
    (0, 0),
    *((0, count) for count in _CANDY_COUNTS),
)


class GameOptions(QObject):
    """The options selected in New game. The players and the score in `setup` are unused."""

    changed = Signal()

    def __init__(self, parent: QObject, setup: Setup, rng: random.Random) -> None:
        super().__init__(parent)
        self.setup, self.rng = setup, rng
        self.is_coin_toss = False

    @property
    def is_standard(self) -> bool:
        return self.setup.rules == Rules() and not any(self.setup.head_start)

    def update_setup(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)
        self.changed.emit()

    def update_rules(self, **changes: Any) -> None:
        self.update_setup(rules=replace(self.setup.rules, **changes))

    def restore_standard_game(self) -> None:
        self.update_setup(rules=Rules(), head_start=(0, 0))

    def set_head_start(self, head_start: tuple[int, int]) -> None:
        self.update_setup(head_start=head_start)

    def set_match_length(self, win_count: int) -> None:
        self.update_setup(first_to=win_count)

    def set_first_player(self, value: Side | str) -> None:
        """Set the first player to `value`, which is a side or `COIN_TOSS`."""
        self.is_coin_toss = value == COIN_TOSS
        self.update_setup(first=self.setup.first if isinstance(value, str) else Side(value))

    def choose_first_player(self) -> Side:
        """Return the selected first player, drawn from `rng` if the coin toss is selected."""
        return self.rng.choice(list(Side)) if self.is_coin_toss else self.setup.first

    def rotate_tile(self, side: Side) -> None:
        left, right = self.setup.rules.boards
        self.update_rules(boards=(left, (right + 1) % 4) if side else ((left + 1) % 4, right))

    def shuffle_tiles(self) -> None:
        rotations = [(left, right) for left in range(4) for right in range(4)]
        rotations.remove(self.setup.rules.boards)
        self.update_rules(boards=self.rng.choice(rotations))


def _create_board_order_row(widgets: Sequence[QWidget | None]) -> QWidget:
    """Return a row that runs from left to right in every language, as the board does."""
    container = QWidget()
    container.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    container.setLayout(create_row(*widgets, gap=6))
    return container


def _create_section(title: str, content: QBoxLayout) -> QBoxLayout:
    section = create_column(create_label(title, "strong", wrap=False), content, gap=4)
    section.setStretch(1, 1)
    return section


class RuleOptionsPanel(QWidget):
    """Edits `options`. Its owner calls `show_setup` after each change."""

    def __init__(self, options: GameOptions) -> None:
        # Imported here, so that the first page of New game opens without the board's modules.
        from ..board.display import BoardDisplay

        super().__init__()
        self._options = options
        self.head_start_choice = PictureChoice(
            self,
            {
                head_start: PictureSwitch("board/candy-1", shows_caption=False)
                if any(head_start)
                else PictureSwitch("options/no-head-start", shows_caption=False)
                for head_start in _HEAD_START_ORDER
            },
        )
        self.head_start_choice.selected.connect(options.set_head_start)
        self._pieces = [SpriteWidget(get_player_sprite(side, 0), 56, is_fixed_square=True) for side in Side]
        self._head_start_label = FittedLabel(scale=1, lines=1, bold=False)
        candy_row = _create_board_order_row(
            [STRETCH, self._pieces[0], *self.head_start_choice.switches.values(), self._pieces[1], STRETCH]
        )
        self.first_player_choice = PictureChoice(
            self,
            {
                **{side: PictureSwitch(get_player_sprite(side, 0)) for side in Side},
                #: Chance decides who goes first.
                COIN_TOSS: PictureSwitch("options/coin-toss", translate("NewGame", "Toss a coin")),
            },
        )
        self.first_player_choice.selected.connect(options.set_first_player)
        self.house_rule_switches = [
            PictureSwitch(sprite, caption, picture_size=60)
            for sprite, (caption, _) in zip(
                _HOUSE_RULE_SPRITES.values(), strings.list_house_rules(Rules()), strict=True
            )
        ]
        for switch in self.house_rule_switches:
            switch.clicked.connect(self._apply_house_rules)
        self.preview = BoardDisplay()
        self.preview.setAccessibleName(translate("Board", "Board"))
        self.preview.board_scene.animator.enabled = False
        choices = create_column(
            _create_section(translate("NewGame", "Who goes first"), self.first_player_choice.create_layout()),
            #: Optional changes to the rules. They have nothing to do with the haunted house.
            _create_section(translate("NewGame", "House rules"), create_row(*self.house_rule_switches, gap=6)),
        )
        lower_row = create_row(choices, create_column(self.preview, self._create_tile_buttons(), gap=0), gap=16)
        for index in range(2):
            lower_row.setStretch(index, 1)
        layout = create_column(candy_row, self._head_start_label, lower_row, gap=2)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_setup(self, setup: Setup, people: PersonPieces) -> None:
        from ..board.view_state import BoardViewState

        names = strings.get_display_names(setup)
        view_state = BoardViewState(setup.opening, levels=setup.levels, people=people)
        self.preview.show_state(view_state)
        self.preview.setAccessibleDescription(str(Rules(setup.rules.boards)))
        for side in Side:
            sprite = people[side] or get_player_sprite(side, setup.levels[side])
            self._pieces[side].set_sprite(sprite)
            self.first_player_choice.switches[side].set_sprite(sprite)
            self.first_player_choice.switches[side].set_caption(names[side])
        self.first_player_choice.set_value(COIN_TOSS if self._options.is_coin_toss else setup.first)
        for head_start, switch in self.head_start_choice.switches.items():
            switch.set_caption(strings.describe_head_start(head_start, names))
            if any(head_start):
                is_included = all(head_start[side] <= setup.head_start[side] for side in Side)
                switch.set_sprite("board/candy-1", is_silhouette=not is_included)
        self.head_start_choice.set_value(setup.head_start)
        self._head_start_label.set_text(strings.describe_head_start(setup.head_start, names))
        for switch, field_name in zip(self.house_rule_switches, _HOUSE_RULE_SPRITES, strict=True):
            switch.setChecked(getattr(setup.rules, field_name))

    def _create_tile_buttons(self) -> QWidget:
        #: Rotate it.
        names = translate("NewGame", "Turn the left tile"), translate("NewGame", "Turn the right tile")
        left_button, right_button = (
            mark_repeatable(create_button(names[side], partial(self._options.rotate_tile, side), "icon", "rotate"))
            for side in Side
        )
        self.shuffle_button = mark_repeatable(
            create_button(translate("NewGame", "Random tiles"), self._options.shuffle_tiles, "quiet", "dice")
        )
        return _create_board_order_row([STRETCH, left_button, self.shuffle_button, right_button, STRETCH])

    def _apply_house_rules(self) -> None:
        states = (switch.isChecked() for switch in self.house_rule_switches)
        self._options.update_rules(**dict(zip(_HOUSE_RULE_SPRITES, states, strict=True)))
