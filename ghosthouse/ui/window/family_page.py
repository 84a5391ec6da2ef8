"""The Family page: one person's piece, their trophies in both games, and their scores against the others."""

from collections.abc import Callable

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QBoxLayout, QDialog, QSizePolicy, QWidget

from ...games.closest_ghost.board import Side
from ...games.closest_ghost.campaign.progress import Campaign
from ...games.family import EVERYONE
from ...games.trophies import Trophy, TrophyKind, list_trophies
from ...storage.family import FamilyStore
from ..closest_ghost.board.piece_sprite import get_player_sprite, get_solo_piece
from ..closest_ghost.campaign.strings import get_room_name
from ..closest_ghost.commands import get_campaign_name
from ..closest_ghost.strings import get_level_names
from ..profiles.avatar_list import AvatarList, get_avatar_items, get_avatar_name
from ..profiles.avatar_row import AvatarRow
from ..profiles.trophy_widgets import ScoreButton, TrophyButton, TrophyRow
from ..shared import dialogs, theme
from ..shared.app_context import AppContext, NavigationCallbacks, Page
from ..shared.fitted_label import FittedLabel
from ..shared.tasks import TaskOwner
from ..shared.text import escape_mnemonics, translate
from ..shared.toolbar import create_home_button
from ..shared.widgets import (
    STRETCH,
    SpriteWidget,
    create_button,
    create_column,
    create_label,
    create_row,
    create_scroll_area,
)

_CLOSEST_GHOST_KINDS = (TrophyKind.ROOM, TrophyKind.OPPONENT)


def _get_trophy_name(trophy: Trophy, campaign: Campaign) -> str:
    match trophy.kind:
        case TrophyKind.ROOM:
            return get_room_name(campaign.get_room(trophy.subject).room)
        case TrophyKind.OPPONENT:
            #: A trophy. {name} is a computer player.
            return translate("Progress", "Win against {name}").format(name=get_level_names()[int(trophy.subject) - 1])
        case TrophyKind.BOO_WHO_LESSON:
            return translate("Home", "Learn Boo Who?")
        case TrophyKind.BOO_WHO_SOLO:
            #: A trophy. {level} is 1, 2 or 3.
            return translate("Progress", "Hunt alone, level {level}").format(level=trophy.subject)
        case TrophyKind.BOO_WHO_EVENING:
            #: A trophy. An evening is a series of rounds of Boo Who?.
            return translate("Progress", "Win an evening")


def _describe_trophy_state(trophy: Trophy) -> str:
    if not trophy.is_earned:
        #: Under a trophy.
        return translate("Progress", "Not won yet")
    if trophy.win_count == 1:
        #: Under a trophy that the player has won.
        return translate("Progress", "Won!")
    #: Under a trophy. {count} is how often it was won.
    return translate("Progress", "Times won: {count}").format(count=trophy.win_count)


class _TransferProgressDialog(QDialog):
    def __init__(self, parent: QWidget, family: FamilyStore) -> None:
        super().__init__(parent.window())
        self.selected_id = ""
        self.setWindowTitle(translate("Progress", "Who earned all this?"))
        self.avatar_list = AvatarList(self.windowTitle())
        self.avatar_list.set_avatars(get_avatar_items(family))
        self.avatar_list.avatar_selected.connect(self._select_person)
        #: A button: give a guest's stars and wins to the chosen person.
        self._transfer_button = create_button(translate("Progress", "Give it"), self.accept, "primary")
        self._transfer_button.setEnabled(False)
        button_row = create_row(
            STRETCH, create_button(translate("Dialogs", "Cancel"), self.reject), self._transfer_button
        )
        self.setLayout(
            create_column(create_label(self.windowTitle(), "heading"), self.avatar_list, button_row, margin=20)
        )
        dialogs.fit_to_screen(self, 600, 0)
        self.avatar_list.setFocus()

    def _select_person(self, person_id: str) -> None:
        self.selected_id = person_id
        self.avatar_list.set_selected_keys([person_id])
        self._transfer_button.setEnabled(True)


class FamilyPage(Page):
    """Displays the active person's trophies and scores. Picking an avatar makes that person active."""

    def __init__(self, context: AppContext, destinations: NavigationCallbacks) -> None:
        super().__init__()
        self._saved_data, self._family, self._destinations = context.saved_data, context.family, destinations
        tasks = self._tasks = TaskOwner()
        self.destroyed.connect(lambda: tasks.cancel())
        #: A button and a title: what each person has won and solved.
        self.setWindowTitle(translate("Progress", "Family"))
        self.avatar_row = AvatarRow(context, (EVERYONE,))
        self.avatar_row.person_selected.connect(self._family.set_active_person)
        self.avatar_row.people_added.connect(self._on_people_added)
        self.piece = SpriteWidget(get_player_sprite(Side.LEFT, 0), 120)
        self._name_label = FittedLabel(scale=1.4, lines=1, heading=True)
        self.stars_label = FittedLabel(scale=1, lines=1)
        self.trophy_label = FittedLabel(scale=1, lines=1)
        self.trophy_buttons = [
            self._create_trophy_button(trophy)
            for trophy in self._saved_data.campaign.get_trophies(self._family.active_person_id)
        ]
        self.score_buttons: list[ScoreButton] = []
        self._score_row = create_row(STRETCH, STRETCH, margin=4)
        self._score_area = create_scroll_area(self._score_row)
        self._score_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._score_area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._score_area.setFixedHeight(ScoreButton.get_height() + theme.to_pixels(22))
        self.reset_button = create_button(translate("Common", "Start again"), self._confirm_reset, "quiet", "reset")
        self.transfer_button = create_button(
            translate("Progress", "Give to someone"), self._show_transfer_dialog, "quiet", "people"
        )
        self.next_activity_button = create_button("", self._start_next_activity, "big", "play")
        layout = create_column(
            create_row(create_column(create_home_button(context), STRETCH), self.avatar_row),
            self._create_trophies_layout(),
            self.trophy_label,
            self._score_area,
            create_row(self.reset_button, self.transfer_button, STRETCH, self.next_activity_button),
            gap=2,
            margin=12,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._family.changed.connect(self._refresh)
        self._refresh()
        self.avatar_row.avatar_list.set_current_key(self._family.active_person_id)

    def take_focus(self) -> None:
        (self.next_activity_button if self._family.people else self.avatar_row.name_field).setFocus()

    def _create_trophy_button(self, trophy: Trophy) -> TrophyButton:
        open_activity = {
            TrophyKind.BOO_WHO_LESSON: self._destinations.lesson,
            TrophyKind.BOO_WHO_SOLO: self._destinations.solo_hunt,
            TrophyKind.BOO_WHO_EVENING: self._destinations.boo_who,
        }.get(trophy.kind, self._destinations.campaign)
        button = TrophyButton(trophy)
        button.clicked.connect(lambda: open_activity())
        button.highlighted.connect(self.trophy_label.set_text)
        return button

    def _create_trophies_layout(self) -> QBoxLayout:
        """Return the person's piece and two trophy rows for each game, side by side or, in portrait, stacked."""
        buttons = self.trophy_buttons
        closest_ghost_buttons = [button for button in buttons if button.trophy.kind in _CLOSEST_GHOST_KINDS]
        solo_buttons = [button for button in buttons if button.trophy.kind is TrophyKind.BOO_WHO_SOLO]
        other_buttons = [button for button in buttons if button not in closest_ghost_buttons + solo_buttons]
        middle_index, is_portrait = len(closest_ghost_buttons) // 2, theme.is_portrait()
        self.piece.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        layout = create_column(gap=16) if is_portrait else create_row(gap=24)
        layout.addLayout(create_column(self.piece, self._name_label, self.stars_label, gap=0), 2)
        for title, rows in (
            (
                translate("Common", "The Closest Ghost"),
                (closest_ghost_buttons[:middle_index], closest_ghost_buttons[middle_index:]),
            ),
            (translate("Common", "Boo Who?"), (other_buttons, solo_buttons)),
        ):
            section = create_column(create_label(title, "heading", wrap=False, centered=True), gap=0)
            for row in rows:
                section.addWidget(TrophyRow(row), 1)
            layout.addLayout(section, 3 if is_portrait else max(map(len, rows)))
        return layout

    def _refresh(self) -> None:
        family, person_id = self._family, self._family.active_person_id
        campaign = self._saved_data.campaign.get_campaign(person_id)
        self.avatar_row.set_selected_ids([person_id])
        self.piece.set_sprite(get_solo_piece(self._saved_data, person_id, Side.LEFT) or get_player_sprite(Side.LEFT, 0))
        self._name_label.set_text(get_avatar_name(family, person_id))
        #: The stars that a player has earned in the haunted house. {count} may be a number such as 2.5.
        stars_text = translate("Progress", "Stars: {count}").format(count=QLocale().toString(float(campaign.stars)))
        self.stars_label.set_text(stars_text if campaign.stars else "")
        for button, trophy in zip(self.trophy_buttons, list_trophies(campaign), strict=True):
            button.show_trophy(trophy, _get_trophy_name(trophy, campaign), _describe_trophy_state(trophy))
        self.trophy_label.set_text("")
        self._refresh_scores()
        has_progress = not campaign.progress.is_empty
        self.reset_button.setVisible(has_progress)
        self.transfer_button.setVisible(person_id == EVERYONE and has_progress and bool(family.people))
        self.next_activity_button.setText(escape_mnemonics(self._get_next_activity()[0]))

    def _refresh_scores(self) -> None:
        """Show a score for each person whom the active person has played, sorted by game count, descending."""
        for button in self.score_buttons:
            self._score_row.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.score_buttons = []
        if person := self._family.get_person(self._family.active_person_id):
            wins, losses = self._family.get_progress(person.id).wins_against, self._family.get_losses(person.id)
            scores = {rival: (wins.get(rival.id, 0), losses.get(rival.id, 0)) for rival in self._family.people}
            for rival, score in sorted(scores.items(), key=lambda item: -sum(item[1])):
                if any(score) and rival != person:
                    button = ScoreButton((person, rival), score)
                    button.game_requested.connect(self._start_game_against)
                    self.score_buttons.append(button)
                    self._score_row.insertWidget(len(self.score_buttons), button)
        self._score_area.setVisible(bool(self.score_buttons))

    def _get_next_activity(self) -> tuple[str, Callable[[], None]]:
        """Return the label and callback of the campaign or, after its first win, of Boo Who?'s first steps."""
        progress, destinations = self._family.get_progress(self._family.active_person_id), self._destinations
        if not any(progress.ladder_wins) or any(record.wins for record in progress.hunts):
            return get_campaign_name(), destinations.campaign
        if progress.lesson:
            return translate("Progress", "Hunt the spirit"), destinations.solo_hunt
        return translate("Home", "Learn Boo Who?"), destinations.lesson

    def _start_next_activity(self) -> None:
        self._get_next_activity()[1]()

    def _on_people_added(self, person_ids: list[str]) -> None:
        """Handle newly added people. Shared progress remains displayed until an avatar is selected."""
        if self._family.active_person_id != EVERYONE or self._family.get_progress(EVERYONE).is_empty:
            self._family.set_active_person(person_ids[0])

    def _start_game_against(self, rival_id: str) -> None:
        self._destinations.new_game((self._family.active_person_id, rival_id))

    def _confirm_reset(self) -> None:
        async def run_dialog() -> None:
            person_id, title = self._family.active_person_id, translate("Progress", "Start again?")
            text = translate("Progress", "{name}: all stars and wins go. Saved games stay.")
            text = text.format(name=get_avatar_name(self._family, person_id))
            if await dialogs.confirm(self, title, text, translate("Common", "Start again")):
                self._family.clear_progress(person_id)

        self._tasks.start(run_dialog())

    def _show_transfer_dialog(self) -> None:
        async def run_dialog() -> None:
            dialog = _TransferProgressDialog(self, self._family)
            if await dialogs.run_dialog(dialog):
                self._family.move_shared_progress(dialog.selected_id)
                self._family.set_active_person(dialog.selected_id)

        self._tasks.start(run_dialog())
