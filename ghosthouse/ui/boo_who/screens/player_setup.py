"""Screen for selecting the players and their roles, the time and the number of rounds."""

import math
from collections.abc import Callable
from functools import partial, reduce
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QSizePolicy, QWidget

from ....games.boo_who import commands
from ....games.boo_who.durations import format_duration
from ....games.boo_who.evening import MAX_DEFAULT_ROUNDS, MAX_PLAYERS, MIN_PLAYERS, Evening
from ....games.boo_who.house import House
from ....games.boo_who.view import Player, Role, filter_by_role, get_spared_ghosts
from ....games.messages import format_excerpt
from ...profiles.avatar_row import AvatarRow
from ...shared import sprites, theme
from ...shared.app_context import AppContext
from ...shared.fitted_label import FittedLabel
from ...shared.input import keys
from ...shared.input.debounce_exemptions import mark_repeatable
from ...shared.text import announce, escape_mnemonics, escape_tooltip, translate, translate_message
from ...shared.widgets import (
    STRETCH,
    Button,
    SpriteWidget,
    create_button,
    create_column,
    create_label,
    create_panel,
    create_row,
)
from .. import strings
from ..cards import faces
from ..cards.floor_plan import FloorPlan
from ..cards.house_text import translate_house_text
from ..requests import CommandSender, DialogRequest, NavigationTarget, UiCommand
from ..screen import InlineIcon, Screen, create_overflow_scroll_area, destroy_widget
from .choice_button import ChoiceButton
from .top_bar import TopBar

_SELECTABLE_PLAYER_COUNTS = range(MIN_PLAYERS, 10)
_FOCUSED_PLAYER_COUNT = 4
_TIME_PRESETS_SECONDS = (300, 600, 900, 1200, 1800)
_ROLE_SPRITES = {Role.GHOST: "boo-who/good", Role.HUNTER: "boo-who/hunter", Role.RESTING: "boo-who/resting"}


def _create_small_button(on_click: Callable[[], None], icon: str) -> Button:
    icon_button = create_button("", on_click, "icon", icon)
    icon_button.setProperty("compact", True)
    return icon_button


def _format_name_prompt(player: Player) -> str:
    return translate("BooGather", "Name of player {number}").format(number=player.number)


class PlayerCard(QFrame):
    """Editor of one player: avatar, name, role and points."""

    def __init__(self, seat_index: int, send_command: CommandSender, on_name_requested: Callable[[], None]) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._player = Player(0)
        self._avatar, self._role_icon = (
            SpriteWidget(_ROLE_SPRITES[Role.GHOST], 70),
            InlineIcon(_ROLE_SPRITES[Role.GHOST], 1.7),
        )
        self._name_label, self._points_label = FittedLabel(scale=1.25, lines=1), FittedLabel(scale=1, lines=1)
        self._edit_name_button = _create_small_button(on_name_requested, "edit")

        def toggle_role(role: Role) -> None:
            send_command(
                commands.SetRole(seat_index, Role.GHOST if self._player.role in (role, Role.RESTING) else role)
            )

        def add_points(delta: int) -> None:
            send_command(commands.SetPoints(seat_index, self._player.points + delta))

        self.role_button = create_button("", partial(toggle_role, Role.HUNTER))
        self.role_button.setProperty("compact", True)
        self.sit_out_button = _create_small_button(partial(toggle_role, Role.RESTING), "pause")
        self.remove_button = _create_small_button(partial(send_command, commands.RemovePlayer(seat_index)), "cross")
        self._point_buttons = [
            mark_repeatable(_create_small_button(partial(add_points, delta), icon))
            for delta, icon in ((-1, "minus"), (1, "plus"))
        ]
        self.controls = (
            self.sit_out_button,
            self.remove_button,
            self._edit_name_button,
            self.role_button,
            *self._point_buttons,
        )
        layout = create_column(
            create_row(self._role_icon, STRETCH, self.sit_out_button, self.remove_button, gap=0),
            self._avatar,
            create_row(self._name_label, self._edit_name_button, gap=0),
            self.role_button,
            create_row(self._point_buttons[0], self._points_label, self._point_buttons[1], gap=0),
            gap=2,
            margin=5,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setMaximumSize(15 * theme.get_font_pixels(), 20 * theme.get_font_pixels())

    def show_player(self, player: Player, evening: Evening, can_edit_points: bool) -> None:
        name, self._player = strings.format_player_name(player), player
        self._avatar.set_sprite(strings.get_player_avatar(player))
        self._role_icon.set_sprite(_ROLE_SPRITES[player.role])
        self._name_label.set_text(name, theme.get_colors().accent if player.hunting else "")
        #: This person takes no part in the next round.
        sits_out_text = translate("BooGather", "Sits out")
        role_text = {
            Role.HUNTER: translate("BooGather", "Hunter"),
            Role.GHOST: translate("BooGather", "Ghost"),
            Role.RESTING: sits_out_text,
        }[player.role]
        self.role_button.setText(escape_mnemonics(role_text))
        self.role_button.setAccessibleName(translate("BooGather", "Role: {player}").format(player=name))
        self.role_button.setAccessibleDescription(role_text)
        self._points_label.set_text(translate("BooGather", "%n point(s)", None, player.points))
        self._points_label.setVisible(bool(evening.rounds))
        can_edit_points = can_edit_points and bool(evening.rounds)
        for button, button_name, is_visible in (
            (self._edit_name_button, _format_name_prompt(player), not player.name),
            (self.sit_out_button, f"{sits_out_text}: {name}", bool(evening.rounds) and not player.resting),
            (
                self.remove_button,
                translate("BooGather", "Remove {player}").format(player=name),
                len(evening.players) > MIN_PLAYERS,
            ),
            (
                self._point_buttons[0],
                translate("BooGather", "One point less: {player}").format(player=name),
                can_edit_points,
            ),
            (
                self._point_buttons[1],
                translate("BooGather", "One point more: {player}").format(player=name),
                can_edit_points,
            ),
        ):
            button.setAccessibleName(button_name)
            button.setToolTip(escape_tooltip(button_name))
            if button.hasFocus() and not is_visible:
                self.role_button.setFocus()
            button.setVisible(is_visible)
        style_sheet = f"PlayerCard {{ border: 3px solid {theme.get_colors().accent} }}" if player.hunting else ""
        if style_sheet != self.styleSheet():
            self.setStyleSheet(style_sheet)


class _HousePreview(QWidget):
    """Draws the rooms of a house in their in-game layout, without labels."""

    def __init__(self) -> None:
        super().__init__()
        self._house: House | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_house(self, house: House) -> None:
        self._house = house
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._house is None:
            return
        cells = FloorPlan(self._house).get_cell_rects(QRectF(0, 0, 900, 600))
        rooms_rect = reduce(QRectF.united, cells)
        roof_size = sprites.get_native_size("boo-who/roof").scaled(
            rooms_rect.width(), 600, Qt.AspectRatioMode.KeepAspectRatio
        )
        bounds = rooms_rect.adjusted(0, -roof_size.height(), 0, 0)
        scale = min(self.width() / bounds.width(), self.height() / bounds.height())
        with QPainter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(scale, scale)
            painter.translate(-bounds.center())
            painter.fillRect(rooms_rect, QColor(theme.get_colors().raised))
            sprites.draw_sprite(painter, "boo-who/roof", QRectF(bounds.topLeft(), roof_size))
            for cell, room in zip(cells, faces.create_room_faces(self._house), strict=True):
                if room.scene:
                    sprites.draw_sprite(painter, room.scene, cell)


class PlayerSetupScreen(Screen):
    """Player setup. No player cards exist until a player count is selected, so no role is dealt to an absent player."""

    options_toggled = Signal(bool)  # Argument: whether the options panel is open.

    def __init__(
        self,
        evening: Evening,
        context: AppContext,
        send_command: CommandSender,
        top_bar: TopBar,
        is_tv_connected: bool,
        shows_options: bool,
    ) -> None:
        super().__init__(translate("Common", "Who is playing?"))
        self._evening, self._family, self._send_command = evening, context.family, send_command
        self.player_cards: list[PlayerCard] = []
        self._column_count = 0
        self._naming_seat_index: int | None = None  # Seat that receives the next entered name or selected person.
        self.avatar_row = AvatarRow(context)
        self.avatar_row.person_selected.connect(self._assign_person)
        self.avatar_row.people_added.connect(self._assign_people)
        self._grid = QGridLayout()
        self._grid.setSpacing(theme.to_pixels(6))
        self._empty_placeholder = SpriteWidget("boo-who/seating", 80)
        seats_layout = create_column(self._empty_placeholder, self._grid, gap=0)
        self._seats_area = create_overflow_scroll_area(seats_layout)
        self._status_label = FittedLabel(scale=1.2, align=Qt.AlignmentFlag.AlignLeft)
        self._restore_player_button = create_button(
            "", partial(send_command, commands.RestoreRemovedPlayer()), "quiet", "undo"
        )
        self._start_button = create_button(translate("Common", "Start"), self._start_round, "big", "forward")
        self._options_panel = self._create_options_panel()
        self._house_panel = self._create_house_panel()
        center_row = create_row(self._seats_area, self._house_panel)
        center_row.setStretch(0, 5)
        center_row.setStretch(1, 1)
        footer = create_row(
            create_button(translate("BooGather", "Options"), self._toggle_options, "quiet", "settings"),
            self._status_label,
            self._restore_player_button,
            self._start_button,
        )
        if (is_tv_connected and not evening.uses_card) or evening.two_screens:
            tv_button = ChoiceButton(
                strings.get_use_tv_text(), partial(send_command, UiCommand.TOGGLE_TV), "boo-who/remote"
            )
            tv_button.setChecked(evening.two_screens)
            footer.insertWidget(1, tv_button)
        layout = create_column(
            top_bar.add_widgets(center_widget=create_label(self.accessibleName(), "heading", wrap=False)),
            self._create_player_count_row(),
            center_row,
            self.avatar_row,
            self._create_length_row(),
            self._options_panel,
            footer,
            gap=4,
            margin=8,
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._options_panel.setVisible(shows_options)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.initial_focus_widget = (
            self._count_buttons[_FOCUSED_PLAYER_COUNT] if evening.needs_headcount else self._start_button
        )
        self.show_evening(evening)

    def _create_player_count_row(self) -> QLayout:
        self._count_buttons = {
            count: ChoiceButton(f" {count} ", partial(self._set_player_count, count))
            for count in _SELECTABLE_PLAYER_COUNTS
        }
        for count, count_button in self._count_buttons.items():
            count_button.setAccessibleName(translate("BooWho", "%n player(s)", None, count))
        self._add_player_button = mark_repeatable(
            create_button(translate("BooGather", "Add a player"), self._add_player, "icon", "plus")
        )
        #: People. Keep it short.
        prompt_label = create_label(translate("BooGather", "How many?"), "legend", wrap=False)
        return create_row(STRETCH, prompt_label, *self._count_buttons.values(), self._add_player_button, STRETCH, gap=6)

    def _create_length_row(self) -> QLayout:
        """Create the presets of the time and of the round count. Each includes the current value."""
        evening = self._evening
        self._time_buttons = {
            seconds: ChoiceButton(format_duration(seconds), partial(self._send_command, commands.SetDuration(seconds)))
            for seconds in sorted({*_TIME_PRESETS_SECONDS, evening.seconds})
        }
        for time_button in self._time_buttons.values():
            time_button.setAccessibleDescription(translate("BooTime", "Time for the hunt"))
        first_count = evening.rounds + 1
        self._round_count_buttons = {
            count: ChoiceButton(str(count), partial(self._send_command, commands.SetRoundCount(count)))
            for count in sorted(
                {*range(first_count, first_count + MAX_DEFAULT_ROUNDS), max(evening.round_count, first_count)}
            )
        }
        for count, count_button in self._round_count_buttons.items():
            count_button.setAccessibleName(translate("BooGather", "%n round(s)", None, count))
        #: How many rounds the evening has. Keep it short.
        rounds_label = create_label(translate("BooGather", "Rounds"), "strong", wrap=False)
        time_row = create_row(
            STRETCH, InlineIcon("boo-who/award-quick", 1.5), *self._time_buttons.values(), STRETCH, gap=4
        )
        rounds_row = create_row(STRETCH, rounds_label, *self._round_count_buttons.values(), STRETCH, gap=4)
        return (create_column if theme.is_portrait() else create_row)(time_row, rounds_row, gap=4)

    def _create_house_panel(self) -> QWidget:
        self._house_preview = _HousePreview()
        self._house_button = create_button("", partial(self._send_command, DialogRequest.HOUSES), "quiet", "edit")
        house_panel = create_panel(create_column(self._house_preview, self._house_button, gap=2, margin=8))
        house_panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        return house_panel

    def _create_options_panel(self) -> QWidget:
        send_command = self._send_command
        self._dealing_buttons = (
            #: The app gives out the roles.
            ChoiceButton(
                translate("BooGather", "Deal for us"), partial(send_command, commands.SetDealing(False)), "boo-who/evil"
            ),
            ChoiceButton(
                #: The ghosts pick their characters by turning over coins on the screen.
                translate("BooGather", "We draw the coins ourselves"),
                partial(send_command, commands.SetDealing(True)),
                "boo-who/dime-back",
            ),
            ChoiceButton(
                strings.get_real_card_text(), partial(send_command, NavigationTarget.CARD), "boo-who/signal-coin"
            ),
        )
        create_layout = create_column if theme.is_portrait() else create_row
        return create_panel(create_layout(*self._dealing_buttons, gap=6, margin=4))

    def _toggle_options(self) -> None:
        self._options_panel.setHidden(not self._options_panel.isHidden())
        self.options_toggled.emit(not self._options_panel.isHidden())
        self.show_evening(self._evening)

    def show_evening(self, evening: Evening) -> None:
        if evening.players != self._evening.players:
            self._naming_seat_index = None
        self._evening = evening
        players = () if evening.needs_headcount else evening.players
        for count, count_button in self._count_buttons.items():
            count_button.setChecked(count == len(players))
        self._add_player_button.setEnabled(len(players) < MAX_PLAYERS)
        self.avatar_row.set_hidden_ids(player.person for player in players if player.person)
        self._empty_placeholder.setVisible(not players)
        self._update_player_cards(players)
        self._restore_player_button.setVisible(bool(evening.departed) and len(players) < MAX_PLAYERS)
        if evening.departed:
            name = format_excerpt(strings.format_player_name(evening.departed[-1]), 12)
            #: A button: restore a person who was just removed.
            self._restore_player_button.setText(
                escape_mnemonics(translate("Common", "Bring back {name}").format(name=name))
            )
        name = translate_house_text(evening.house.name, evening.house)
        self._house_preview.show_house(evening.house)
        self._house_button.setText(escape_mnemonics(format_excerpt(name, 18)))
        self._house_button.setAccessibleName(translate("BooGather", "House: {name}").format(name=name))
        for seconds, time_button in self._time_buttons.items():
            time_button.setChecked(seconds == evening.seconds)
        for count, count_button in self._round_count_buttons.items():
            count_button.setChecked(count == max(evening.round_count, evening.rounds + 1))
        for index, dealing_button in enumerate(self._dealing_buttons):
            dealing_button.setChecked(index == (2 if evening.uses_card else int(evening.at_table)))
        self._update_status()

    def _update_player_cards(self, players: tuple[Player, ...]) -> None:
        has_count_changed = len(players) != len(self.player_cards)
        while len(self.player_cards) > len(players):
            card = self.player_cards.pop()
            if card.isAncestorOf(self.focusWidget() or self):
                self._add_player_button.setFocus()
            self._grid.removeWidget(card)
            destroy_widget(card)
        self.player_cards += [
            PlayerCard(seat_index, self._send_command, partial(self._request_name, seat_index))
            for seat_index in range(len(self.player_cards), len(players))
        ]
        if has_count_changed:
            self._column_count = 0
            self._arrange_cards()
            tab_stops = [control for card in self.player_cards for control in card.controls]
            for previous_widget, next_widget in pairwise([self._add_player_button, *tab_stops]):
                QWidget.setTabOrder(previous_widget, next_widget)
        for card, player in zip(self.player_cards, players, strict=True):
            card.show_player(player, self._evening, not self._options_panel.isHidden())
        self._arrange_cards()

    def _arrange_cards(self) -> None:
        if not self.player_cards:
            return
        # Measuring a hidden screen would polish its cards before the host's style sheet applies, and again after.
        column_count = self._compute_column_count() if self.isVisible() else len(self.player_cards)
        if column_count != self._column_count:
            self._column_count = column_count
            for seat_index, card in enumerate(self.player_cards):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(seat_index, column_count))

    def _compute_column_count(self) -> int:
        self.ensurePolished()
        for card in self.player_cards:
            card.ensurePolished()
        cell_width = (
            max(theme.to_pixels(86), *(card.minimumSizeHint().width() for card in self.player_cards))
            + self._grid.spacing()
        )
        # Derived from the screen's width, because the area's own width is stale until the layout has run.
        house_width = max(self.width() // 6, self._house_panel.minimumSizeHint().width())
        max_columns = max((self.width() - house_width - theme.to_pixels(24)) // cell_width, 1)
        return math.ceil(len(self.player_cards) / math.ceil(len(self.player_cards) / max_columns))

    def _update_status(self) -> None:
        evening, start_error = self._evening, self._evening.get_start_error()
        error_text = translate_message(start_error) if start_error else ""
        self._start_button.setEnabled(not error_text and not evening.needs_headcount)
        if not error_text and evening.ghost_count == 1:
            error_text = translate("BooGather", "More ghosts are more fun.")
        if error_text and error_text != self._status_label.text():
            announce(self, error_text)
        if error_text:
            self._status_label.set_text(error_text, theme.get_colors().danger)
        elif self._naming_seat_index is not None:
            self._status_label.set_text(
                _format_name_prompt(evening.players[self._naming_seat_index]), theme.get_colors().accent
            )
        else:
            self._status_label.set_text(self._get_advice())

    def _get_advice(self) -> str:
        evening, ghosts = self._evening, filter_by_role(self._evening.players, Role.GHOST)
        if any(ghost.young for ghost in ghosts):
            if get_spared_ghosts(ghosts) and not evening.uses_card:
                return translate("BooGather", "A young child will not be the spirit.")
            return translate("BooGather", "Anyone may be the spirit, even a young child.")
        has_unnamed_players = self.player_cards and not all(player.name for player in evening.players)
        return translate("BooGather", "Agree who is which picture.") if has_unnamed_players else ""

    def _request_name(self, seat_index: int) -> None:
        self._naming_seat_index = seat_index
        self.avatar_row.name_field.setFocus()
        self._update_status()

    def _set_player_count(self, player_count: int) -> None:
        is_increase = player_count > len(self._evening.players)
        self._send_command(commands.SetHeadcount(player_count))
        if is_increase:
            self._request_new_player_name()
        self._start_button.setFocus()

    def _add_player(self) -> None:
        if self._evening.needs_headcount:
            self._set_player_count(_SELECTABLE_PLAYER_COUNTS[-1] + 1)
        else:
            self._send_command(commands.AddPlayer())
            self._request_new_player_name()

    def _request_new_player_name(self) -> None:
        """After the first round, assign the next name to the added seat, so that it does not inherit another seat's
        points.
        """
        if self._evening.rounds and not self._evening.players[-1].name:
            self._naming_seat_index = len(self._evening.players) - 1
            self._update_status()

    def _assign_person(self, person_id: str) -> None:
        if person := self._family.get_person(person_id):
            self._send_command(commands.TogglePerson(person, self._naming_seat_index))

    def _assign_people(self, person_ids: list[str]) -> None:
        for person_id in person_ids:
            if all(player.person != person_id for player in self._evening.players):
                self._assign_person(person_id)

    def _start_round(self) -> None:
        if self.avatar_row.add_typed_names():
            self._send_command(DialogRequest.START_ROUND)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_cards()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange_cards()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := keys.get_command_character(event)).isdecimal() and int(digit) in _SELECTABLE_PLAYER_COUNTS:
            self._set_player_count(int(digit))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._start_button.isEnabled():
            self._start_button.setFocus()
        else:
            event.ignore()
