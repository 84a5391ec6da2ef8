"""Dialog that deals the roles without audio.

The number of screens, clicks and key presses depends only on the ghost count, never on the secrets.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLayout, QWidget

from ....games.boo_who import commands
from ....games.boo_who.evening import Evening
from ....games.boo_who.round import Round
from ....games.boo_who.view import CardKind
from ...shared import theme
from ...shared.audio.narrator import Narrator
from ...shared.fitted_label import FittedLabel
from ...shared.text import announce, translate
from ...shared.widgets import STRETCH, Button, create_button, create_column, create_panel, create_row
from .. import rules, strings
from ..answer_cards import CastCards, ChoiceCards
from ..cards import faces
from ..cards.house_text import format_list, get_translated_characters, translate_house_text
from ..cards.views import CardView, HouseView
from ..requests import CommandSender
from ..rules import Rule
from ..screen import InlineIcon, Screen, create_equal_width_row
from .dialog import SecretDialog, UncoveredRoundGetter, create_answer_layout, create_cast_faces

ANSWER_SECONDS = 20  # How long the last page stays, unless a press hides it earlier.
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft


class SecretCardSelector(QObject):
    """Card selection that is described in text and can be changed until it is confirmed.

    The caller adds `card_view`, `selection_label` and `confirm_button` to its layout.
    """

    card_selected = Signal(int)
    selection_confirmed = Signal(int)

    def __init__(
        self,
        card_view: CardView,
        describe_selection: Callable[[int | None], str],
        confirm_text: str,
        random: Random,
        badge: str = "",
        unavailable_indices: Sequence[int] = (),
    ) -> None:
        super().__init__(card_view)
        self.card_view = card_view
        self.selection_label = FittedLabel(describe_selection(None), scale=1.7, lines=1)
        self.confirm_button = create_button(confirm_text, self._confirm_selection, "big", "forward")
        self.confirm_button.setEnabled(False)
        self._faces = list(card_view.card_model.faces)
        self._describe_selection = describe_selection
        self._badge = badge
        self._unavailable_indices = unavailable_indices
        self._selected_index = 0
        # Start at a random card; from a fixed one, a hunter could infer the selection by counting arrow key presses.
        card_view.set_initial_row(
            random.choice([row for row in range(len(self._faces)) if row not in unavailable_indices])
        )
        card_view.picked.connect(self.select_card)
        card_view.confirmed.connect(self._confirm_selection)

    def select_card(self, selected_index: int) -> None:
        if selected_index in self._unavailable_indices:
            return
        self._selected_index = selected_index
        self.card_view.card_model.set_faces(
            [
                face._replace(selected=True, badge=self._badge or face.badge) if row == selected_index else face
                for row, face in enumerate(self._faces)
            ]
        )
        self.selection_label.set_text(self._describe_selection(selected_index))
        announce(self.card_view, self.selection_label.text())
        self.confirm_button.setEnabled(True)
        self.card_selected.emit(selected_index)

    def _confirm_selection(self) -> None:
        self.selection_confirmed.emit(self._selected_index)


class _DealPage(Enum):
    YEAR = auto()  # YEAR and COINS are shown only if the players draw the coins manually.
    COINS = auto()
    CAST = auto()
    SPIRIT = auto()
    ANSWER = auto()  # Omitted with two screens, where the laptop keeps showing the answer.


class DealDialog(SecretDialog):
    def __init__(
        self,
        parent: QWidget,
        get_uncovered_round: UncoveredRoundGetter,
        send_command: CommandSender,
        narrator: Narrator,
        random: Random,
        evening: Evening,
        reduced_motion: bool,
    ) -> None:
        super().__init__(parent, get_uncovered_round, narrator)
        self.pointer_reveals_selection = False  # True if the last pointer click selected a card.
        self._send_command = send_command
        self._random = random
        self._reduced_motion = reduced_motion
        self._remaining_seconds = ANSWER_SECONDS
        self._countdown_label = FittedLabel()
        self._two_screens = evening.two_screens
        self._draws_coins_manually = evening.at_table
        current_round = get_uncovered_round()
        self._page = _DealPage.YEAR if current_round and not current_round.deal.picks else _DealPage.COINS
        self._screen_host.rebuild_requested.connect(self._show_screen)
        self._show_screen()

    def advance_countdown(self) -> None:
        self._remaining_seconds -= 1
        self._countdown_label.set_text(strings.format_hiding_delay(self._remaining_seconds))
        if not self._remaining_seconds:
            self.accept()

    def _show_page(self, page: _DealPage) -> None:
        self._page, self._remaining_seconds = page, ANSWER_SECONDS
        # With a screen reader, reading the page can take longer than the countdown.
        if page is _DealPage.ANSWER and not QAccessible.isActive():
            self._timer.start()
        else:
            self._timer.stop()
        current_round = self._get_uncovered_round()
        if page is _DealPage.SPIRIT and current_round and current_round.deal.room is None:
            self._send_command(commands.HideSafe(self._random.randrange(len(current_round.view.house.rooms))))
        self._show_screen()

    def _show_screen(self) -> None:
        if (current_round := self._get_uncovered_round()) is None:
            return
        if self._page is _DealPage.COINS and len(current_round.deal.picks) == len(current_round.view.ghosts):
            self._page = _DealPage.CAST
        screen_factories = {
            _DealPage.YEAR: self._create_year_screen,
            _DealPage.COINS: self._create_coins_screen,
            _DealPage.CAST: self._create_cast_screen,
            _DealPage.SPIRIT: self._create_spirit_screen,
            _DealPage.ANSWER: self._create_answer_screen,
        }
        self._screen_host.show_screen(screen_factories[self._page](current_round))

    def _create_framed_screen(
        self, name: str, body: QLayout, back_button: Button | None, next_button: Button, center_widget: QWidget | None
    ) -> Screen:
        screen = Screen(name)
        #: A button, and a verb: hide the secrets. Keep it short.
        cover_button = create_button(translate("BooDeal", "Cover"), self.reject, "", "eye-off")
        leading_buttons = [cover_button, back_button] if back_button else [cover_button]
        for footer_button in (*leading_buttons, next_button):
            footer_button.pressed.connect(self._track_pointer_use)
        layout = create_column(body, create_row(*leading_buttons, center_widget or STRETCH, next_button), margin=14)
        layout.setStretch(0, 1)
        screen.setLayout(layout)
        screen.initial_focus_widget = next_button
        return screen

    def _create_selection_screen(
        self, name: str, body: QLayout, back_button: Button | None, selector: SecretCardSelector, hint_text: str = ""
    ) -> Screen:
        note_label = FittedLabel(hint_text, scale=1.2, lines=1) if hint_text else None
        screen = self._create_framed_screen(
            f"{name} {selector.selection_label.text()}", body, back_button, selector.confirm_button, note_label
        )
        screen.initial_focus_widget = selector.card_view
        selector.card_selected.connect(self._track_pointer_use)
        QWidget.setTabOrder(selector.card_view, selector.confirm_button)
        return screen

    def _track_pointer_use(self) -> None:
        source = self.sender()
        if isinstance(source, SecretCardSelector) and source.card_view.underMouse():
            self.pointer_reveals_selection = True
        elif isinstance(source, Button) and source.underMouse():
            self.pointer_reveals_selection = False

    def _create_back_button(self, page: _DealPage) -> Button:
        return create_button(translate("Common", "Back"), partial(self._show_page, page), "icon", "back")

    def _create_return_coin_button(self) -> Button:
        #: A button: "it" is the coin that was just taken.
        return create_button(translate("BooDeal", "Put it back"), self._return_coin, "", "undo")

    def _create_year_screen(self, current_round: Round) -> Screen:
        years, title = current_round.view.years, translate("BooDeal", "Which year opens the safe?")

        def describe_selection(index: int | None) -> str:
            if index is None:
                #: The ghosts silently choose a year. To draw is to pick the coin of that year by chance.
                return translate("BooDeal", "Agree by pointing. Whoever draws it is evil.")
            return translate("BooDeal", "{year} opens the safe.").format(year=years[index])

        card_view = CardView(
            faces.get_kind_name(CardKind.YEAR), faces.create_unmarked_faces(current_round.view, CardKind.YEAR)
        )
        selector = SecretCardSelector(card_view, describe_selection, translate("Common", "Next"), self._random)
        if current_round.deal.year is not None:
            selector.select_card(years.index(current_round.deal.year))
        selector.selection_confirmed.connect(self._select_year)
        return self._create_selection_screen(
            title, create_column(_create_heading(title), selector.selection_label, card_view), None, selector
        )

    def _create_coins_screen(self, current_round: Round) -> Screen:
        view, drawn_count = current_round.view, len(current_round.deal.picks)
        name = strings.format_player_name(view.ghosts[current_round.deal.get_drawing_ghost(drawn_count)])

        def describe_selection(index: int | None) -> str:
            if index is None:
                return translate("BooDeal", "Pick a character’s coin.")
            template = translate("BooDeal", "{player} takes the coin on {character}.")
            return template.format(player=name, character=get_translated_characters(view.house)[index].name)

        coin_faces = [
            face._replace(player_avatar="")
            if player
            else face._replace(detail=" ", badge="boo-who/dime-back", enabled=True)
            for face, player in zip(create_cast_faces(current_round), current_round.get_cast(), strict=True)
        ]
        card_view = CardView(faces.get_kind_name(CardKind.CHARACTER), coin_faces)
        selector = SecretCardSelector(
            #: A button: "it" is a coin.
            card_view,
            describe_selection,
            translate("BooDeal", "Turn it over"),
            self._random,
            unavailable_indices=current_round.deal.picks,
        )
        selector.selection_confirmed.connect(self._pick_coin)
        back_button = self._create_return_coin_button() if drawn_count else self._create_back_button(_DealPage.YEAR)
        return self._create_selection_screen(
            name, create_column(_create_heading(name), selector.selection_label, card_view), back_button, selector
        )

    def _create_cast_screen(self, current_round: Round) -> Screen:
        #: Which person acts which character.
        deal, title = current_round.deal, translate("BooDeal", "Who plays whom?")
        flip_order = sorted(deal.picks, key=lambda character: character == deal.evil_character)
        cast_cards = CastCards(
            create_cast_faces(current_round), flip_order, self._reduced_motion or self._draws_coins_manually
        )
        rules_row = create_equal_width_row(
            *(_create_rule_row(rule, 1.35, 3) for rule in rules.get_good_ghost_rules()), gap=10
        )
        good_ghosts_header = create_row(
            InlineIcon("boo-who/good", 1.6), FittedLabel(rules.get_good_ghosts_heading(), 1.4, 1, True, _ALIGN_LEFT)
        )
        body = create_column(
            _create_heading(title),
            cast_cards,
            create_panel(create_column(good_ghosts_header, rules_row, gap=0, margin=8)),
            gap=6,
        )
        body.setStretch(1, 1)
        next_button = create_button(
            translate("Common", "Next"), partial(self._show_page, _DealPage.SPIRIT), "big", "forward"
        )
        note_label = None
        if deal.swapped:
            #: "It" is the coin with the agreed year. If need be, say "is the evil spirit".
            swap_template = translate("BooDeal", "Nobody drew it, so {player} is evil.")
            note_label = FittedLabel(
                swap_template.format(player=strings.format_player_name(current_round.view.ghosts[deal.spirit])),
                scale=1.2,
                lines=1,
            )
        screen = self._create_framed_screen(
            title,
            body,
            self._create_return_coin_button() if self._draws_coins_manually else None,
            next_button,
            note_label,
        )
        screen.setAccessibleDescription(cast_cards.accessibleName())
        return screen

    def _create_spirit_screen(self, current_round: Round) -> Screen:
        view, deal, house = current_round.view, current_round.deal, current_round.view.house
        #: Nothing may agree with the player's gender: if need be, say "is the evil spirit".
        title = translate("BooDeal", "{player} is evil!").format(
            player=strings.format_player_name(view.ghosts[deal.spirit])
        )

        def describe_selection(index: int | None) -> str:
            if index is None:
                return translate("BooDeal", "Pick a room for the safe.")
            #: Reads back the room in which the evil spirit has hidden the safe.
            return translate("BooDeal", "The safe: {room}. The year: {year}.").format(
                year=deal.year, room=translate_house_text(house.rooms[index].name, house)
            )

        house_view = HouseView(
            faces.get_kind_name(CardKind.ROOM), faces.create_unmarked_faces(view, CardKind.ROOM), house
        )
        confirm_text = translate("BooDeal", "We are ready") if self._two_screens else translate("Common", "Next")
        selector = SecretCardSelector(house_view, describe_selection, confirm_text, self._random, "boo-who/safe")
        if deal.room is not None:
            selector.select_card(deal.room)
        selector.card_selected.connect(lambda room: self._send_command(commands.HideSafe(room)))
        selector.selection_confirmed.connect(self._confirm_room)
        cast = create_cast_faces(current_round)
        spirit_rules = rules.get_spirit_rules()
        if unplayed_names := format_list(face.title for face in cast if not face.enabled):
            #: The characters who have no player. Nobody else answers for them.
            unplayed_rule_text = translate("BooDeal", "Always answer for: {names}").format(names=unplayed_names)
            spirit_rules.insert(1, Rule(rules.get_unplayed_characters_rule().sprite_name, unplayed_rule_text))
        year_index = view.years.index(deal.year)
        answer_cards = ChoiceCards(view, (deal.evil_character, deal.room, year_index), self._reduced_motion)
        selector.card_selected.connect(lambda room: answer_cards.show_choice((deal.evil_character, room, year_index)))
        left_column = create_column(
            _create_heading(title, 2.4),
            answer_cards,
            create_panel(create_column(*map(_create_rule_row, spirit_rules), gap=0, margin=6)),
            gap=4,
        )
        left_column.setStretch(1, 1)
        right_column = create_column(
            selector.selection_label,
            house_view,
            gap=2,
        )
        right_column.setStretch(1, 1)
        body = (create_column if theme.is_portrait() else create_row)(left_column, right_column, gap=16)
        body.setStretch(0, 38)
        body.setStretch(1, 62)
        #: Said to the evil spirit, who may keep the room that was drawn for the safe or pick a different one.
        room_hint = translate("BooDeal", "Keep this room, or point at another.")
        answer_text = translate("BooDeal", "The evil spirit is {character}. The year is {year}.").format(
            character=get_translated_characters(house)[deal.evil_character].name, year=deal.year
        )
        return self._create_selection_screen(
            answer_text, body, self._create_back_button(_DealPage.CAST), selector, room_hint
        )

    def _create_answer_screen(self, current_round: Round) -> Screen:
        name, answer_layout = create_answer_layout(current_round)
        #: "This" is the card with the round's secrets.
        photo_hint = translate("BooDeal", "A photo of this lets you check during the hunt.")
        body = create_column(answer_layout, FittedLabel(photo_hint, scale=1.5, lines=1), gap=2)
        body.setStretch(0, 1)
        countdown_text = strings.format_hiding_delay(self._remaining_seconds) if self._timer.isActive() else ""
        self._countdown_label = FittedLabel(countdown_text, scale=1.2, lines=1)
        hide_button = create_button(translate("BooDeal", "Hide the secrets"), self.accept, "big", "forward")
        back_button = self._create_back_button(_DealPage.SPIRIT)
        return self._create_framed_screen(name, body, back_button, hide_button, self._countdown_label)

    def _confirm_room(self) -> None:
        if self._two_screens:
            self.accept()
        else:
            self._show_page(_DealPage.ANSWER)

    def _select_year(self, index: int) -> None:
        if current_round := self._get_uncovered_round():
            self._send_command(commands.ChooseCode(current_round.view.years[index]))
            self._show_page(_DealPage.COINS)

    def _pick_coin(self, character: int) -> None:
        self._send_command(commands.PickDime(character))
        self._show_screen()

    def _return_coin(self) -> None:
        self._send_command(commands.ReturnDime(self._random.getrandbits(64)))
        self._show_page(_DealPage.COINS)


def _create_heading(text: str, scale: float = 3) -> FittedLabel:
    return FittedLabel(text, scale, lines=1, heading=True)


def _create_rule_row(rule: Rule, scale: float = 1.2, icon_line_count: float = 2.1) -> QLayout:
    return create_row(
        InlineIcon(rule.sprite_name, icon_line_count), FittedLabel(rule.text, scale, lines=2, align=_ALIGN_LEFT)
    )
