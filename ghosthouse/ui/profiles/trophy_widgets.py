"""Widgets of the Family page: rows of trophies, and head-to-head scores."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...games.family import Person
from ...games.trophies import Trophy
from ..shared import sprites, text_layout, theme
from ..shared.painting import draw_rounded_rect, mirror_painter
from ..shared.text import escape_tooltip, translate
from ..shared.widgets import Button, create_row

_BASE_HEIGHT = 26
_MAX_DISPLAYED_COUNT = 99


class TrophyButton(Button):
    """Paints a trophy, as a silhouette until it is earned, and its count if it was won more than once."""

    highlighted = Signal(str)  # name and state on focus, and "" on focus loss; the pointer gets a tooltip

    def __init__(self, trophy: Trophy) -> None:
        super().__init__()
        self.trophy, self._caption = trophy, ""
        self.setProperty("role", "quiet")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_trophy(self, trophy: Trophy, name: str, state_text: str) -> None:
        self.trophy = trophy
        self.setAccessibleName(name)
        self.setAccessibleDescription(state_text)
        self._caption = f"{name} · {state_text}"
        self.setToolTip(escape_tooltip(self._caption))
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.to_pixels(40), theme.to_pixels(40))

    def get_focus_rect(self) -> QRect:
        side = min(self.width(), self.height())
        return QRect((self.width() - side) // 2, self.height() - side, side, side)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.highlighted.emit(self._caption)
        elif event.type() == QEvent.Type.FocusOut:
            self.highlighted.emit("")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        trophy, rect = self.trophy, QRectF(self.get_focus_rect())
        with QPainter(self) as painter:
            tint = None if trophy.is_earned else theme.get_colors().line
            sprites.draw_sprite(painter, trophy.sprite, rect.translated(0, rect.height() * 0.04), tint)
            if trophy.win_count > 1:
                em = theme.get_font_pixels()
                text = (
                    f"×{trophy.win_count}" if trophy.win_count <= _MAX_DISPLAYED_COUNT else f"{_MAX_DISPLAYED_COUNT}+"
                )
                count_rect = QRectF(0, 0, min(em * (0.6 + 0.75 * len(text)), self.width() - 2), em * 1.25)
                count_rect.moveBottomRight(rect.adjusted(0, 0, -1, -1).bottomRight())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_rounded_rect(painter, count_rect, count_rect.height() / 2, theme.PARCHMENT, theme.INK, 1.5)
                text_layout.draw_fitted_text(painter, count_rect, text, em, theme.INK)


class TrophyRow(QWidget):
    """A row of `buttons` above a painted shelf."""

    def __init__(self, buttons: Sequence[TrophyButton]) -> None:
        super().__init__()
        layout = create_row(*buttons, gap=2)
        layout.setContentsMargins(theme.to_pixels(6), 0, theme.to_pixels(6), theme.to_pixels(_BASE_HEIGHT - 2))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        height = theme.to_pixels(_BASE_HEIGHT)
        rect = QRect(0, self.height() - height, self.width(), height)
        with QPainter(self) as painter:
            painter.drawPixmap(rect, sprites.render_pixmap("trophies/shelf", rect.size() * self.devicePixelRatioF()))


class ScoreButton(Button):
    """Paints each of two `people` beside their own count in `win_counts`. A click requests a game between them."""

    game_requested = Signal(str)  # id of the second person

    def __init__(self, people: tuple[Person, Person], win_counts: tuple[int, int]) -> None:
        super().__init__()
        self._people, self._win_counts = people, win_counts
        #: The score of a match, such as "Mia 2–1 Leo".
        name = translate("Home", "{left} {left_wins}–{right_wins} {right}").format(
            left=people[0].name, right=people[1].name, left_wins=win_counts[0], right_wins=win_counts[1]
        )
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(name))
        self.clicked.connect(self._request_game)

    @staticmethod
    def get_height() -> int:
        return 3 * theme.get_font_pixels() + theme.to_pixels(4)

    def sizeHint(self) -> QSize:
        digit_count = max(len(str(count)) for count in self._win_counts)
        return QSize(2 * self.get_height() + (3 + 2 * digit_count) * theme.get_font_pixels(), self.get_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        padding, color, font_size = theme.to_pixels(5), theme.get_colors().text, theme.get_font_pixels(1.5)
        rect = QRectF(self.rect()).adjusted(padding, padding, -padding, -padding)
        side, dash_width = rect.height(), theme.get_font_pixels()
        count_width = (rect.width() - dash_width) / 2 - side
        with QPainter(self) as painter:
            mirror_painter(painter, rect)
            for person, count, face_left, count_left in zip(
                self._people,
                self._win_counts,
                (rect.left(), rect.right() - side),
                (rect.left() + side, rect.right() - side - count_width),
                strict=True,
            ):
                sprites.draw_sprite(painter, person.sprite, QRectF(face_left, rect.top(), side, side))
                count_rect = QRectF(count_left, rect.top(), count_width, side)
                text_layout.draw_fitted_text(painter, count_rect, str(count), font_size, color)
            dash_rect = QRectF(rect.center().x() - dash_width / 2, rect.top(), dash_width, side)
            text_layout.draw_fitted_text(painter, dash_rect, "–", dash_width, color)

    def _request_game(self) -> None:
        self.game_requested.emit(self._people[1].id)
