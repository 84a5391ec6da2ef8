"""Widgets with flip animations for the three parts of an answer and for the cast. They hold no game state."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPixmap

from ...games.boo_who.verdict import Answer
from ...games.boo_who.view import CardKind, PublicView
from ..shared import sprites, theme
from ..shared.animated import AnimatedWidget
from ..shared.painting import draw_rounded_rect, get_subrect, mirror_rect
from ..shared.text import translate
from ..shared.text_layout import draw_fitted_text
from . import rules, strings
from .cards import faces
from .cards.faces import CardFace
from .cards.house_text import format_list
from .cards.painting import PLAQUE_HEIGHT_RATIO, draw_card

_CARD_WIDTH_FRACTIONS = (0.31, 0.38, 0.31)
_ROOM_ASPECT_RATIO = 4 / 3 * (1 - PLAQUE_HEIGHT_RATIO)
_CARD_BACK_SPRITES = ("boo-who/portrait-unknown", "boo-who/safe", "boo-who/dime-back")
_MIN_CAPTION_FONT_PX = 8  # Smaller captions are illegible, so the card gets their space.
EVIL_BADGE = "boo-who/evil"
_SPIRIT_COLOR = "#8E1F45"
_FLIP_DURATION_MS = 350
_FLIP_INTERVAL_MS = 800


class ChoiceCards(AnimatedWidget):
    """Character, room and year cards. A card whose index in `choice` is None is drawn face down."""

    def __init__(self, view: PublicView, choice: Sequence[int | None], reduced_motion: bool = True) -> None:
        super().__init__(reduced_motion, _FLIP_DURATION_MS)
        self._faces_by_kind = [faces.create_unmarked_faces(view, kind) for kind in CardKind]
        self._faces_by_kind[CardKind.CHARACTER] = [
            face._replace(detail="") for face in self._faces_by_kind[CardKind.CHARACTER]
        ]
        self._is_vertical = False
        self._captions: Sequence[str] = ()
        self._guess_results: Sequence[tuple[bool, str]] = ()
        self._choice: Sequence[int | None] = choice
        self._flipping_kinds: set[CardKind] = set()
        self._update_accessible_text()

    def show_choice(self, choice: Sequence[int | None]) -> None:
        self._flipping_kinds = {kind for kind in CardKind if choice[kind] != self._choice[kind]}
        self._choice = choice
        self._update_accessible_text()
        if self._flipping_kinds:
            self.start_animation()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 200) if self._is_vertical else QSize(180, 70)

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, footer_fraction = theme.get_colors(), 0.15 if self._guess_results else 0
        with QPainter(self) as painter:
            for kind, unmirrored_cell in zip(CardKind, self._compute_cell_rects(), strict=True):
                cell = mirror_rect(unmirrored_cell, QRectF(self.rect()))
                caption_height = self.height() * 0.053 if self._is_vertical else cell.height() * 0.15
                font_size = caption_height * 0.72
                is_legible = (
                    font_size >= _MIN_CAPTION_FONT_PX and round(font_size) >= theme.get_metrics().min_font_pixels
                )
                if not (self._captions and is_legible):
                    caption_height = 0
                else:
                    caption_rect = QRectF(cell.x(), cell.y(), cell.width(), caption_height)
                    draw_fitted_text(painter, caption_rect, self._captions[kind], font_size, colors.muted)
                rect = get_subrect(cell, 0.04, 0.01, 0.92, 0.98 - footer_fraction).adjusted(0, caption_height, 0, 0)
                face, progress = self._get_face(kind), self.progress if kind in self._flipping_kinds else 1
                _draw_flipping_card(
                    painter,
                    _fit_room_rect(rect) if kind is CardKind.ROOM else rect,
                    face,
                    _CARD_BACK_SPRITES[kind],
                    progress,
                )
                if self._guess_results and face and progress == 1:
                    _draw_guess_result(
                        painter,
                        get_subrect(cell, 0, 1 - footer_fraction, 1, footer_fraction),
                        *self._guess_results[kind],
                    )

    def _get_face(self, kind: CardKind) -> CardFace | None:
        index = self._choice[kind]
        return None if index is None else self._faces_by_kind[kind][index]

    def _update_accessible_text(self) -> None:
        face_up_kinds = [kind for kind in CardKind if self._get_face(kind)]
        self.setAccessibleName(format_list(face.title for kind in face_up_kinds if (face := self._get_face(kind))))
        self.setAccessibleDescription(
            format_list(self._guess_results[kind][1] for kind in face_up_kinds if self._guess_results)
        )

    def _compute_cell_rects(self) -> list[QRectF]:
        bounds = QRectF(self.rect())
        if self._is_vertical:
            return [
                get_subrect(bounds, 0, 0, 1, 0.28),
                get_subrect(bounds, 0, 0.29, 1, 0.44),
                get_subrect(bounds, 0, 0.74, 1, 0.26),
            ]
        height = min(bounds.height(), bounds.width() / 2.2)
        rect = QRectF(0, 0, min(height * 2.7, bounds.width()), height)
        rect.moveCenter(bounds.center())
        return [
            get_subrect(rect, sum(_CARD_WIDTH_FRACTIONS[:index]), 0, fraction, 1)
            for index, fraction in enumerate(_CARD_WIDTH_FRACTIONS)
        ]


class AnswerCards(ChoiceCards):
    """The three cards of `answer`. If `declared_choice` is given, each card is marked as correctly or wrongly
    guessed.
    """

    def __init__(
        self,
        view: PublicView,
        answer: Answer,
        is_vertical: bool = False,
        declared_choice: Sequence[int | None] = (),
        with_player: bool = True,
        reduced_motion: bool = True,
        face_up_count: int = len(CardKind),
    ) -> None:
        self._answer, self._declaration_text = answer, strings.format_declaration(view, answer.choice)
        super().__init__(view, self._get_partial_choice(face_up_count), reduced_motion)
        self._is_vertical = is_vertical
        self._captions = (
            rules.get_evil_spirit_heading(),
            translate("BooAnswer", "The room"),
            translate("BooAnswer", "The year"),
        )
        self._guess_results = [
            (
                index == answer.choice[kind],
                _format_guess_result(self._faces_by_kind[kind][index].title, index == answer.choice[kind]),
            )
            for kind, index in zip(CardKind, declared_choice, strict=False)
            if index is not None
        ]
        spirit_index, room, _ = answer.choice
        characters, rooms, _ = self._faces_by_kind
        if with_player and (player := answer.cast[spirit_index]):
            characters[spirit_index] = characters[spirit_index]._replace(detail=strings.format_player_name(player))
        rooms[room] = rooms[room]._replace(badge="boo-who/safe")
        self._update_accessible_text()

    def set_face_up_count(self, count: int) -> None:
        """Show the first `count` cards face up and the others face down."""
        self.show_choice(self._get_partial_choice(count))

    def _get_partial_choice(self, count: int) -> list[int | None]:
        return [card if kind < count else None for kind, card in enumerate(self._answer.choice)]

    def _update_accessible_text(self) -> None:
        super()._update_accessible_text()
        if None not in self._choice:
            self.setAccessibleName(self._declaration_text)


class CastCards(AnimatedWidget):
    """Portraits of the five characters with their players. The characters in `flip_order` are revealed in sequence."""

    def __init__(self, cast: Sequence[CardFace], flip_order: Sequence[int] = (), reduced_motion: bool = True) -> None:
        super().__init__(reduced_motion, _FLIP_DURATION_MS)
        self._cast = cast
        self.face_down_characters = [] if reduced_motion else list(flip_order)
        self._flipping_character: int | None = None
        pair_template = translate("BooWho", "{character}: {player}")
        self.setAccessibleName(
            format_list(pair_template.format(character=face.title, player=face.detail) for face in cast)
        )
        self._timer = QTimer(self, interval=_FLIP_INTERVAL_MS)
        self._timer.timeout.connect(self.flip_next_card)
        if self.face_down_characters:
            self._timer.start()

    def flip_next_card(self) -> None:
        self._flipping_character = self.face_down_characters.pop(0)
        self.start_animation()
        if not self.face_down_characters:
            self._timer.stop()

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 70)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(self.width() / len(self._cast), self.height() * 2)
        left = (self.width() - width * len(self._cast)) / 2
        with QPainter(self) as painter:
            for index, face in enumerate(self._cast):
                cell = mirror_rect(QRectF(left + index * width, 0, width, self.height()), QRectF(self.rect()))
                rect = get_subrect(cell, 0.03, 0, 0.94, 1)
                progress = self.progress if index == self._flipping_character else 1
                _draw_flipping_card(
                    painter,
                    rect,
                    None if index in self.face_down_characters else face,
                    "boo-who/dime-back",
                    progress,
                    _draw_cast_member,
                )


def _draw_cast_member(painter: QPainter, rect: QRectF, face: CardFace, colors: theme.ThemeColors) -> None:
    """Draw a character and its player without overlap. The name of the player has a row of its own."""
    is_spirit, is_tall = face.badge == EVIL_BADGE, rect.height() > rect.width() * 1.2
    if is_tall:
        excess_height = max(rect.height() - rect.width() * 2.1, 0)
        rect = rect.adjusted(0, excess_height / 2, 0, -excess_height / 2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    border_width = max(min(rect.width(), rect.height()) * 0.03, 2)
    if face.enabled:
        fill, border_color = (_SPIRIT_COLOR, theme.GOLD) if is_spirit else (colors.panel, "")
        frame = rect.adjusted(border_width, border_width, -border_width, -border_width)
        draw_rounded_rect(painter, frame, border_width * 3, fill, border_color, border_width)
    text_colors = theme.DARK if is_spirit else colors
    if is_tall:
        portrait_rect, player_rect = get_subrect(rect, 0.05, 0.03, 0.9, 0.52), get_subrect(rect, 0.08, 0.55, 0.84, 0.42)
        draw_card(painter, portrait_rect, face._replace(detail="", badge="", player_avatar=""), text_colors)
        icons_rect, name_rect = get_subrect(player_rect, 0, 0, 1, 0.52), get_subrect(player_rect, 0, 0.52, 1, 0.25)
    else:
        icons_rect, name_rect = get_subrect(rect, 0.42, 0.33, 0.5, 0.33), get_subrect(rect, 0.08, 0.67, 0.84, 0.27)
        title_rect = get_subrect(rect, 0.42, 0.07, 0.5, 0.25)
        painter.save()
        painter.setOpacity(1 if face.enabled else 0.4)
        sprites.draw_sprite(painter, face.art, get_subrect(rect, 0.06, 0.08, 0.35, 0.58))
        draw_fitted_text(painter, title_rect, face.title, title_rect.height() * 0.8, text_colors.accent, display=True)
        painter.restore()
    if face.player_avatar:
        sprites.draw_sprite(painter, face.player_avatar, get_subrect(icons_rect, 0, 0, 0.5, 1))
        sprites.draw_sprite(painter, face.badge, get_subrect(icons_rect, 0.5, 0, 0.5, 1))
    font_size = name_rect.height() * 0.8
    # `draw_fitted_text` breaks words below about half of the requested size, so request less for a long name.
    name_width = QFontMetricsF(theme.create_font(font_size, bold=True)).horizontalAdvance(face.detail)
    name_size = font_size * min(1.8 * name_rect.width() / max(name_width, 1), 1)
    draw_fitted_text(painter, name_rect, face.detail, name_size, text_colors.text if face.enabled else colors.muted)
    if is_spirit and is_tall:
        draw_fitted_text(
            painter,
            get_subrect(player_rect, 0, 0.77, 1, 0.23),
            rules.get_evil_spirit_heading(),
            font_size * 0.8,
            theme.GOLD,
        )


def _draw_flipping_card(
    painter: QPainter,
    rect: QRectF,
    face: CardFace | None,
    back_sprite: str,
    progress: float,
    draw_face: Callable[[QPainter, QRectF, CardFace, theme.ThemeColors], None] = draw_card,
) -> None:
    """Draw a card at flip `progress` (0 to 1): `back_sprite` up to 0.5, and `face` after that."""

    def draw_card_side(side_painter: QPainter, side_rect: QRectF) -> None:
        if face and progress > 0.5:
            draw_face(side_painter, side_rect, face, theme.get_colors())
            return
        height = min(side_rect.height(), side_rect.width() * 1.35)
        card = QRectF(side_rect.x() + 2, side_rect.center().y() - height / 2 + 2, side_rect.width() - 4, height - 4)
        side_painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_rounded_rect(
            side_painter, card, card.width() * 0.08, theme.get_colors().raised, theme.get_colors().line, 2
        )
        side_painter.setOpacity(0.55)
        sprites.draw_sprite(side_painter, back_sprite, get_subrect(card, 0.2, 0.2, 0.6, 0.6))
        side_painter.setOpacity(1)

    if progress == 1:
        draw_card_side(painter, rect)
        return
    # Render at full size and scale the pixmap; otherwise the sprite would be rasterized again for every width.
    pixel_ratio = painter.device().devicePixelRatioF()
    side_pixmap = QPixmap((rect.size() * pixel_ratio).toSize())
    side_pixmap.setDevicePixelRatio(pixel_ratio)
    side_pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(side_pixmap) as offscreen_painter:
        draw_card_side(offscreen_painter, QRectF(QPointF(), rect.size()))
    width = abs(math.cos(progress * math.pi))
    painter.drawPixmap(get_subrect(rect, (1 - width) / 2, 0, width, 1), side_pixmap, QRectF(side_pixmap.rect()))


def _format_guess_result(guess: str, is_correct: bool) -> str:
    if is_correct:
        #: The hunters named this part of the answer correctly.
        return translate("BooAnswer", "Right!")
    #: The character, room or year that the hunters wrongly named.
    return translate("BooAnswer", "Not {guess}").format(guess=guess)


def _fit_room_rect(rect: QRectF) -> QRectF:
    width = min(rect.width(), rect.height() * _ROOM_ASPECT_RATIO)
    room_rect = QRectF(0, 0, width, width / _ROOM_ASPECT_RATIO)
    room_rect.moveCenter(rect.center())
    return room_rect


def _draw_guess_result(painter: QPainter, rect: QRectF, is_correct: bool, text: str) -> None:
    color, icon_size = theme.get_colors().right if is_correct else theme.get_colors().danger, rect.height()
    painter.setFont(theme.create_font(icon_size * 0.55, bold=True))
    width = min(painter.fontMetrics().horizontalAdvance(text) + 2, rect.width() - icon_size)
    left = rect.center().x() - (width + icon_size) / 2
    icon_rect = mirror_rect(QRectF(left, rect.y(), icon_size * 0.9, icon_size), rect)
    sprites.draw_sprite(painter, "icons/check" if is_correct else "icons/cross", icon_rect, color)
    draw_fitted_text(
        painter, mirror_rect(QRectF(left + icon_size, rect.y(), width, icon_size), rect), text, icon_size * 0.55, color
    )
