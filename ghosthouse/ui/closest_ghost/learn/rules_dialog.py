"""Paged dialog that presents the rules, each with a board illustration."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QWidget

from ....games.closest_ghost import Position, Rules
from ....games.closest_ghost.board import SQUARE_BY_NAME
from ....games.closest_ghost.turn import PartialTurn
from ...shared import dialogs
from ...shared.text import announce, join_sentences, translate
from ...shared.widgets import STRETCH, create_button, create_column, create_label, create_row, create_scroll_area
from .. import strings
from ..board.display import BoardDisplay
from ..board.view_state import BoardViewState


class _RulesPage(NamedTuple):
    title: str
    text: str
    ruling: str  # this edition's decision where the published rules are ambiguous
    view_state: BoardViewState


def _parse_view_state(position: str, landing: str = "") -> BoardViewState:
    turn = PartialTurn.begin(Position.parse(position))
    return BoardViewState.from_turn(PartialTurn(turn.position, SQUARE_BY_NAME[landing]) if landing else turn)


def _create_pages(rules: Rules) -> list[_RulesPage]:
    house_rules = "".join(f"\n• {text}" for text, is_enabled in strings.list_house_rules(rules) if is_enabled)
    return [
        _RulesPage(
            translate("Rules", "Spilled candy"),
            translate(
                "Rules",
                "Clear your tile of candy to win. The witch has the left tile, the cat the right. Two ghosts start "
                "on the dots. Whoever goes second places a third.",
            ),
            #: To turn is to rotate.
            translate("Rules", "The third ghost may go on any free square. You may turn the tiles before playing."),
            BoardViewState(Position.start()),
        ),
        _RulesPage(
            translate("Rules", "First, walk"),
            translate(
                "Rules",
                "Walk one square along an arrow, and eat any candy there. Ghosts block your way. You must walk if "
                "you can.",
            ),
            translate("Tutorial", "Two players can share a square."),
            _parse_view_state("oooooo/o.oo.o/oooooo b2,e2 a3,c2,f1 L"),
        ),
        _RulesPage(
            translate("Tutorial", "Off the edge"),
            translate("Rules", "Follow a gold arrow off the edge, and come in on the other side."),
            translate("Rules", "The two tiles make one board."),
            _parse_view_state("oooooo/..oo.o/oooooo a2,e2 a3,c1,f1 L"),
        ),
        _RulesPage(
            translate("Rules", "Then, move the closest ghost"),
            #: "It" is the closest ghost. "Theirs" is the other player's way.
            translate(
                "Rules",
                "Move it one square, but not onto a ghost or a player. Clear your way, or block theirs. Candy stays "
                "under it.",
            ),
            translate(
                "Rules",
                "Count steps up, down, left and right. Ghosts move that way too, ignoring arrows, never off the "
                "edge. In a tie, you choose. If the closest ghost is trapped, none moves.",
            ),
            _parse_view_state("oooooo/o.oo.o/oooooo b2,e2 a3,d2,f1 L", "c2"),
        ),
        _RulesPage(
            translate("Rules", "Winning"),
            translate(
                "Rules",
                "You win when your tile has no candy, whoever ate it. Candy under a ghost still counts.",
            ),
            translate(
                "Rules",
                "No ghost moves on the winning turn. A trapped player still moves a ghost. If a position comes up "
                "three times, you may call it a draw.",
            ),
            _parse_view_state(".o...o/...o../.....o b2,e2 a1,d3,f1 L"),
        ),
        _RulesPage(
            translate("Rules", "About this game"),
            join_sentences(
                translate("About", "Andrew Looney designed The Closest Ghost, and Looney Labs published it."),
                translate("About", "This edition is unofficial, with its own art, house and sounds."),
                translate("Rules", "For other rules, see New game."),
            )
            + ("\n\n" + translate("Rules", "House rules in this game:") + house_rules if house_rules else ""),
            "",
            BoardViewState(Position.start(rules)),
        ),
    ]


class BoardRulesDialog(QDialog):
    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Game", "Rules"))
        self._pages = _create_pages(rules)
        self._page_index = 0
        self._title_label, self._text_label, self._ruling_label = (
            create_label(role="heading"),
            create_label(),
            create_label(role="muted"),
        )
        self._page_number_label = create_label(role="small", wrap=False)
        self._board_display = BoardDisplay()
        self._board_display.board_scene.animator.enabled = False
        self.back_button = create_button(translate("Common", "Back"), partial(self._change_page, -1), icon="back")
        self.next_button = create_button(
            translate("Common", "Next"), partial(self._change_page, 1), "primary", "forward"
        )
        self._close_button = create_button(translate("Dialogs", "Close"), self.accept, "quiet")
        text_area = create_scroll_area(create_column(self._text_label, self._ruling_label, STRETCH))
        footer = create_row(self._page_number_label, self._close_button, STRETCH, self.back_button, self.next_button)
        layout = create_column(self._title_label, self._board_display, text_area, footer, margin=20)
        layout.setStretch(1, 7)
        layout.setStretch(2, 4)
        self.setLayout(layout)
        dialogs.fit_to_screen(self, 700, 620)
        self._change_page(0)
        self.next_button.setFocus()

    def _change_page(self, page_delta: int) -> None:
        self._page_index += page_delta
        page = self._pages[self._page_index]
        self._title_label.setText(page.title)
        self._text_label.setText(page.text)
        #: {text} is whole sentences, which settle what the published rules leave open.
        self._ruling_label.setText(
            page.ruling and translate("Rules", "In this edition: {text}").format(text=page.ruling)
        )
        self._page_number_label.setText(f"{self._page_index + 1} / {len(self._pages)}")
        self._board_display.show_state(page.view_state)
        focused = self.focusWidget()
        self.back_button.setEnabled(self._page_index > 0)
        self.next_button.setEnabled(self._page_index + 1 < len(self._pages))
        if focused and not focused.isEnabled():
            (self._close_button if self._page_index else self.next_button).setFocus()
        announce(self, f"{page.title}. {page.text} {self._ruling_label.text()}")
