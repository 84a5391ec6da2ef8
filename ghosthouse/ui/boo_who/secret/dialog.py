"""Base dialog and helpers shared by the deal and the peek."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QDialog, QWidget

from ....games.boo_who.round import Round
from ....games.boo_who.view import CardKind
from ...shared import dialogs
from ...shared.audio.narrator import Narrator
from ...shared.text import translate
from ...shared.wallpaper import draw_wallpaper
from ...shared.widgets import create_column
from .. import strings
from ..answer_cards import EVIL_BADGE, AnswerCards, CastCards
from ..cards import faces
from ..screen import ScreenHost

TICK_INTERVAL_MS = 1000

UncoveredRoundGetter = Callable[[], Round | None]  # Returns None while the secrets are covered.


class SecretDialog(QDialog):
    """Dialog that displays secrets, over the whole window. It closes when the secrets are covered."""

    def __init__(self, parent: QWidget, get_uncovered_round: UncoveredRoundGetter, narrator: Narrator) -> None:
        super().__init__(parent)
        self._narrator = narrator
        self._timer = QTimer(self, interval=TICK_INTERVAL_MS)
        self._timer.timeout.connect(self._on_timer_tick)
        self.finished.connect(self._timer.stop)
        self._get_uncovered_round = get_uncovered_round
        self._screen_host = ScreenHost()
        #: Only the people who play the ghosts may look.
        self.setWindowTitle(translate("BooAnswer", "For ghosts only"))
        self.setLayout(create_column(self._screen_host))
        dialogs.fill_window(self)
        dialogs.mark_non_interrupting(self)

    def advance_countdown(self) -> None:
        """Count down one second. Called for each tick of `_timer`, except while the dialog is out of view."""
        raise NotImplementedError

    def _on_timer_tick(self) -> None:
        if not self._narrator.is_held:
            self.advance_countdown()

    def close_if_covered(self) -> None:
        if self._get_uncovered_round() is None:
            self.reject()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_wallpaper(painter, event.rect())


def create_cast_faces(current_round: Round) -> list[faces.CardFace]:
    """Return one card face per character, with its player and its good or evil badge."""
    return [
        face._replace(
            detail=strings.format_optional_player(player),
            player_avatar=strings.get_player_avatar(player) if player else "",
            badge=(EVIL_BADGE if index == current_round.deal.evil_character else "boo-who/good") if player else "",
            enabled=player is not None,
        )
        for index, (face, player) in enumerate(
            zip(
                faces.create_unmarked_faces(current_round.view, CardKind.CHARACTER),
                current_round.get_cast(),
                strict=True,
            )
        )
    ]


def create_answer_layout(current_round: Round) -> tuple[str, QBoxLayout]:
    """Return the accessible text and the layout of the card with the whole answer and the cast."""
    view, answer = current_round.view, current_round.get_answer()
    cast_cards = CastCards(create_cast_faces(current_round))
    layout = create_column(AnswerCards(view, answer, with_player=False), cast_cards, gap=4)
    layout.setStretch(0, 3)
    layout.setStretch(1, 2)
    return f"{strings.format_declaration(view, answer.choice)} {cast_cards.accessibleName()}", layout
