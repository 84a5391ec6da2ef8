"""Confirmation of a walk that eats the rival's last candy, shown as a picture of its outcome."""

from PySide6.QtWidgets import QDialog, QWidget

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import Setup
from ...shared.text import translate
from ...shared.widgets import STRETCH, SpriteWidget, create_button, create_column, create_label, create_row
from .. import strings
from ..board.piece_sprite import PersonPieces
from ..board.view_state import BoardViewState

EAT_CANDY_RESULT = 2  # dialog result code; Qt uses 0 and 1


class LastCandyDialog(QDialog):
    def __init__(self, parent: QWidget, setup: Setup, people: PersonPieces, eater: Side) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(translate("Game", "Eat the last candy?"))
        self.warning = translate("Prompt", "If you eat the other player’s last candy, {name} wins.").format(
            name=strings.get_display_names(setup)[eater.opponent]
        )
        self.setAccessibleDescription(self.warning)
        outcome = BoardViewState(setup.opening, winner=eater.opponent, levels=setup.levels, people=people)
        picture_row = create_row(
            SpriteWidget(outcome.get_piece_sprite(eater), 120),
            SpriteWidget(f"board/last-candy-loses-{eater.name.lower()}", 120),
            SpriteWidget(outcome.get_piece_sprite(eater.opponent), 120),
        )
        if self.isRightToLeft():  # the picture is never mirrored
            picture_row.setDirection(picture_row.Direction.RightToLeft)
        eat_button = create_button(translate("Game", "Eat it anyway"), lambda: self.done(EAT_CANDY_RESULT), icon="flag")
        # The primary button must not be the one that loses the game.
        cancel_button = create_button(translate("Dialogs", "Cancel"), self.reject, "primary", "undo")
        self.setLayout(
            create_column(
                create_label(self.windowTitle(), "heading", centered=True),
                picture_row,
                create_label(self.warning, centered=True),
                create_row(eat_button, STRETCH, cancel_button),
                gap=16,
                margin=24,
            )
        )
        cancel_button.setFocus()
