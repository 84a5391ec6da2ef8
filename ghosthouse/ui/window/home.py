"""The home page: one card for each game, over a backdrop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QBrush,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QSizePolicy, QWidget

from ...games.closest_ghost.game import Game, Setup
from ...games.person_ids import EVERYONE
from ...storage.boo_who.save_summary import has_unfinished_round
from ..closest_ghost import strings
from ..closest_ghost.commands import get_campaign_name
from ..closest_ghost.entry import ClosestGhost
from ..shared import sprites, text_layout, theme
from ..shared.app_context import AppContext, NavigationCallbacks, Page
from ..shared.painting import mirror_painter
from ..shared.text import translate
from ..shared.toolbar import MuteButton, create_full_screen_button
from ..shared.widgets import (
    STRETCH,
    Button,
    create_action,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)

_MAX_NAME_LENGTH = 14  # In characters, so that two names fit on one line.
_MIN_COVER_HEIGHT = 48
_CARD_MARGIN, _CARD_GAP, _PAGE_MARGIN = 12, 20, 10
_MAX_CARD_WIDTH_EM = 32


class CoverImage(QWidget):
    """A game's cover image, scaled to fit and never cropped. Clicking it clicks `play_button`."""

    def __init__(self, sprite: str, play_button: Button) -> None:
        super().__init__()
        self._sprite, self._play_button = sprite, play_button
        self._preferred_width = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_preferred_width(self, width: int) -> None:
        self._preferred_width = width
        self.updateGeometry()

    def get_image_rect(self) -> QRect:
        return sprites.get_fitted_rect(self._sprite, QRectF(self.rect())).toRect() & self.rect()

    def sizeHint(self) -> QSize:
        native_size = sprites.get_native_size(self._sprite)
        return (native_size * (self._preferred_width / native_size.width())).toSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.to_pixels(_MIN_COVER_HEIGHT))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.rect().contains(event.position().toPoint()):
            self._play_button.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        image_rect, ratio = self.get_image_rect(), self.devicePixelRatioF()
        brush = QBrush(sprites.render_pixmap(self._sprite, image_rect.size() * ratio))
        brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, image_rect.x(), image_rect.y()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(image_rect, theme.to_pixels(8), theme.to_pixels(8))


class ShortcutButton(Button):
    """Button with a sprite beside a label, which is fitted to the available width."""

    def __init__(self, text: str, sprite: str, on_click: Callable[[], object], accessible_name: str = "") -> None:
        super().__init__()
        self._text, self._sprite = text, sprite
        self.setProperty("role", "quiet")
        self.setAccessibleName(accessible_name or text)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        em = theme.get_font_pixels()
        return QSize(self.fontMetrics().horizontalAdvance(self._text) + 3 * em, round(2.5 * em))

    def minimumSizeHint(self) -> QSize:
        return QSize(5 * theme.get_font_pixels(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        color, em = theme.get_colors().text, theme.get_font_pixels()
        is_icon = self._sprite.startswith("icons/")
        sprite_size, gap = em * (1.3 if is_icon else 1.8), em * 0.4
        full_width = self.fontMetrics().horizontalAdvance(self._text) + 2
        text_width = min(full_width, self.width() - sprite_size - 2 * gap)
        left = (self.width() - sprite_size - gap - text_width) / 2
        sprite_rect = QRectF(left, 0, sprite_size, self.height())
        text_rect = QRectF(left + sprite_size + gap, 0, text_width, self.height())
        with QPainter(self) as painter:
            mirror_painter(painter, QRectF(self.rect()))
            sprites.draw_sprite(painter, self._sprite, sprite_rect, color if is_icon else None)
            text_layout.draw_fitted_text(painter, text_rect, self._text, em, color, bold=False)


class GameCard(QFrame):
    """A game's cover image, title and buttons. `subtitle` is None to omit its line."""

    def __init__(
        self,
        sprite: str,
        title: str,
        subtitle: str | None,
        status: str,
        start_buttons: list[Button],
        shortcuts: list[Button],
    ) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for card_button in (*start_buttons, *shortcuts):
            card_button.setAccessibleDescription(title)
        for card_button in start_buttons:
            card_button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        buttons = create_row(*start_buttons)
        buttons.setStretch(0, 1)
        self.cover = CoverImage(sprite, start_buttons[0])
        labels = create_column(create_label(title, "heading", wrap=False, centered=True), gap=2)
        if subtitle is not None:
            labels.addWidget(create_label(subtitle or " ", "strong", centered=True))
        labels.addWidget(create_label(status, centered=True))
        labels.addSpacing(theme.to_pixels(4))  # for the focus ring
        layout = create_column(self.cover, labels, buttons, create_row(*shortcuts, gap=0), gap=6, margin=_CARD_MARGIN)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def hasHeightForWidth(self) -> bool:
        # Otherwise Qt would treat the preferred height as the minimum, and the cover image could not shrink.
        return False


def _get_subtitles() -> list[str | None]:
    """Return each game's name in the current language, or "" if it equals the title. Both are None if both do, so that
    the cards stay aligned.
    """
    titles = translate("Common", "The Closest Ghost"), translate("Common", "Boo Who?")
    names = (
        #: Shown under the game's English title. DO translate it: say what the name means, as a title.
        translate("Subtitles", "The Closest Ghost"),
        #: Shown under the game's English title. DO translate it, as a title: a ghost's "Boo!" and "Who is it?".
        translate("Subtitles", "Boo Who?"),
    )
    if names == titles:
        return [None, None]
    return ["" if name == title else name for name, title in zip(names, titles, strict=True)]


def _create_start_button(text: str, on_start: Callable[[], None], is_primary: bool) -> Button:
    return create_button(text, on_start, "big" if is_primary else "large", "play")


class HomePage(Page):
    """The home page. The primary button is The Closest Ghost's, unless only Boo Who? has an unfinished game."""

    def __init__(self, context: AppContext, closest_ghost: ClosestGhost, destinations: NavigationCallbacks) -> None:
        super().__init__()
        self._context = context
        self._backdrop = QPixmap()
        self._closest_ghost, self._destinations = closest_ghost, destinations
        self._paste_action = create_action(
            self,
            translate("Game", "Paste a game or a position"),
            closest_ghost.import_export.paste_game,
            QKeySequence.StandardKey.Paste,
        )
        self._campaign_action = create_action(self, get_campaign_name(), destinations.campaign, "Ctrl+U", "Ctrl+L")
        self._avatar_panel: QWidget | None = None
        self._cards: list[GameCard] = []
        self._card_layout = create_row(gap=_CARD_GAP)
        self._logo = create_label("Ghosthouse", "logo", wrap=False, centered=True)
        self._header = QGridLayout()
        self._header.setSpacing(0)
        layout = create_column(self._header, STRETCH, self._card_layout, STRETCH, gap=6, margin=_PAGE_MARGIN)
        self.setLayout(layout)
        if context.family.people:
            layout.insertLayout(2, create_row(STRETCH, self._create_avatar_panel(), STRETCH))
        self._create_cards()
        self._family_button = create_button(translate("Progress", "Family"), destinations.progress, "quiet", "people")
        self._family_panel = create_panel(create_row(self._family_button, margin=2))
        settings_button = create_button(
            translate("Settings", "Settings"), self.settings_requested.emit, "icon", "settings"
        )
        self.language_button = create_button(
            translate("Settings", "Language"), context.languages_requested.emit, "icon", "globe"
        )
        self._tool_panel = create_panel(
            create_row(
                self.language_button,
                MuteButton(context),
                create_full_screen_button(context),
                settings_button,
                gap=0,
                margin=2,
            )
        )
        # The corner panels and the logo share a cell, so that the logo is centered on the page.
        for panel, alignment in (
            (self._family_panel, Qt.AlignmentFlag.AlignLeading),
            (self._tool_panel, Qt.AlignmentFlag.AlignTrailing),
        ):
            self._header.addWidget(panel, 0, 0, alignment | Qt.AlignmentFlag.AlignTop)
        self._header.addWidget(self._logo, 0, 0, Qt.AlignmentFlag.AlignHCenter)

    def _create_avatar_panel(self) -> QWidget:
        from ..profiles.avatar_list import AvatarList, get_avatar_items

        items = get_avatar_items(self._context.family, (EVERYONE,))
        self.avatars = AvatarList(translate("Common", "Who is playing?"), avatar_size=40, centered=True)
        self.avatars.set_avatars(items)
        self.avatars.set_selected_keys([self._context.family.active_person_id])
        self.avatars.set_current_key(self._context.family.active_person_id)
        self.avatars.avatar_selected.connect(self._on_avatar_picked)
        self.avatars.set_preferred_count(len(items))
        self._avatar_panel = create_panel(create_row(self.avatars, margin=2))
        return self._avatar_panel

    def _on_avatar_picked(self, person_id: str) -> None:
        self._context.family.set_active_person(person_id)
        self.avatars.set_selected_keys([person_id])
        self._create_cards()
        self._arrange_cards()
        self.take_focus()

    def _create_cards(self) -> None:
        for card in self._cards:
            self._card_layout.removeWidget(card)
            card.hide()
            card.deleteLater()
        last_game = self._closest_ghost.find_last_game()
        has_round = has_unfinished_round(self._context.store.directory)
        is_boo_who_first = has_round and (last_game is None or last_game.is_over)
        subtitles = _get_subtitles()
        self._cards = [
            self._create_closest_ghost_card(last_game, subtitles[0], is_primary=not is_boo_who_first),
            self._create_boo_who_card(has_round, subtitles[1], is_primary=is_boo_who_first),
        ]
        for card in self._cards:
            self._card_layout.addWidget(card)
        self._primary_button = self.boo_who_button if is_boo_who_first else self.closest_ghost_button

    def _create_closest_ghost_card(self, game: Game | None, subtitle: str | None, is_primary: bool) -> GameCard:
        closest_ghost, destinations = self._closest_ghost, self._destinations
        setup = game.setup if game else Setup()
        people = map(self._context.family.get_person, setup.people)
        names = (
            person.name if person else name for person, name in zip(people, strings.get_full_names(setup), strict=True)
        )
        left, right = (strings.elide_name(name, _MAX_NAME_LENGTH) for name in names)
        left, right = strings.distinguish_names((left, right), setup)
        status = translate("Recent", "{left} against {right}").format(left=left, right=right)
        secondary_buttons = [create_button(translate("NewGame", "New game"), partial(destinations.new_game, None))]
        if game and not game.is_over:
            text, on_start = translate("Common", "Continue"), closest_ghost.show_board
        elif game:
            text, on_start = strings.get_rematch_label(game), closest_ghost.show_rematch
            #: The score of a match, such as "Mia 2–1 Leo".
            score = translate("Home", "{left} {left_wins}–{right_wins} {right}")
            status = score.format(left=left, right=right, left_wins=game.score[0], right_wins=game.score[1])
        else:
            text, on_start, secondary_buttons = translate("Common", "Play"), closest_ghost.show_board, []
            status = translate("Home", "Race for the candy.")
        self.closest_ghost_button = _create_start_button(text, on_start, is_primary)
        shortcuts: list[Button] = [
            ShortcutButton(get_campaign_name(), "home/haunted-house", destinations.campaign),
            #: The games that were played earlier. One short word.
            ShortcutButton(translate("Home", "Games"), "icons/folder", closest_ghost.show_recent_games),
        ]
        title = translate("Common", "The Closest Ghost")
        return GameCard(
            "home/closest-ghost",
            title,
            subtitle,
            status,
            [self.closest_ghost_button, *secondary_buttons],
            shortcuts,
        )

    def _create_boo_who_card(self, has_saved_round: bool, subtitle: str | None, is_primary: bool) -> GameCard:
        destinations = self._destinations
        status = (
            translate("BooStart", "Your round is waiting.")
            if has_saved_round
            else translate("Home", "Unmask the evil spirit.")
        )
        text = translate("Common", "Continue") if has_saved_round else translate("Common", "Play")
        self.boo_who_button = _create_start_button(text, destinations.boo_who, is_primary)
        shortcuts: list[Button] = [
            ShortcutButton(
                translate("Home", "Learn"), "icons/book", destinations.lesson, translate("Home", "Learn Boo Who?")
            ),
            ShortcutButton(translate("BooStart", "Timer only"), "icons/timer", destinations.timer),
        ]
        return GameCard(
            "home/boo-who",
            translate("Common", "Boo Who?"),
            subtitle,
            status,
            [self.boo_who_button],
            shortcuts,
        )

    def get_file_actions(self) -> list[QAction]:
        return [self._paste_action]

    def get_game_actions(self) -> list[QAction | None]:
        return [self._campaign_action]

    def take_focus(self) -> None:
        self._primary_button.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = QPixmap()
        corner_width = max(panel.sizeHint().width() for panel in (self._family_panel, self._tool_panel))
        fits_between_corners = self._logo.sizeHint().width() + 2 * corner_width <= self._get_content_width()
        self._header.removeWidget(self._logo)
        self._header.addWidget(self._logo, 0 if fits_between_corners else 1, 0, Qt.AlignmentFlag.AlignHCenter)
        self._arrange_cards()

    def _get_content_width(self) -> int:
        return self.width() - 2 * theme.to_pixels(_PAGE_MARGIN)

    def _arrange_cards(self) -> None:
        """Center the cards side by side, or stack them in portrait and if their buttons would not fit."""
        content_width, gap = self._get_content_width(), self._card_layout.spacing()
        min_width = max(card.minimumSizeHint().width() for card in self._cards)
        is_stacked = theme.is_portrait() or 2 * min_width + gap > content_width
        max_width = max(theme.get_font_pixels() * _MAX_CARD_WIDTH_EM, min_width)
        card_width = min(content_width if is_stacked else (content_width - gap) // 2, max_width)
        self._card_layout.setDirection(
            QBoxLayout.Direction.TopToBottom if is_stacked else QBoxLayout.Direction.LeftToRight
        )
        margin = (content_width - (card_width if is_stacked else 2 * card_width + gap)) // 2
        self._card_layout.setContentsMargins(margin, 0, margin, 0)
        for card in self._cards:
            card.cover.set_preferred_width(card_width - 2 * theme.to_pixels(_CARD_MARGIN))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = sprites.render_backdrop(f"home/backdrop-{theme.get_colors().name}", self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
