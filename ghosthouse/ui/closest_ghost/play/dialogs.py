"""Opens the game's dialogs and applies their results to the controller."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ....games.closest_ghost import Move
from ....games.closest_ghost.game import Ending, Setup
from ....games.closest_ghost.turn import PartialTurn
from ....games.person_ids import EVERYONE
from ...shared import dialogs
from ...shared.app_context import AppContext
from ...shared.tasks import TaskOwner
from ...shared.text import translate
from .. import strings
from ..board.piece_sprite import get_game_pieces, get_player_sprite
from .controller import BoardController

_KEEP_HEAD_START_RESULT = 2  # dialog result code; Qt uses 0 and 1


class GameDialogs:
    def __init__(
        self,
        window: QWidget,
        context: AppContext,
        controller: BoardController,
        tasks: TaskOwner,
        show_tutorial: Callable[[], None],
    ) -> None:
        self._window = window
        self._context = context
        self._show_tutorial = show_tutorial
        self._controller = controller
        self._tasks = tasks
        controller.losing_walk_selected.connect(self._confirm_losing_walk)

    def show_rules(self) -> None:
        from ..learn.rules_dialog import BoardRulesDialog

        self._tasks.start(dialogs.run_dialog(BoardRulesDialog(self._window, self._controller.game.setup.rules)))

    def show_new_game(self, person_ids: tuple[str, str] | None = None) -> None:
        """Open the New game dialog with `person_ids` preselected. On first use it also offers the tutorial."""
        from ..new_game.dialog import TUTORIAL_RESULT, NewGameDialog

        async def run_dialog() -> None:
            context, game = self._context, self._controller.game
            archives_current_game = not game.is_over and bool(game.moves or game.undone) and not context.saver.failure
            offers_tutorial = not context.settings.tutorial_offered
            context.change_settings(tutorial_offered=True)
            dialog = NewGameDialog(
                self._window, context.saved_data, self._controller.match, archives_current_game, offers_tutorial
            )
            for picker, person_id in zip(dialog.pickers, person_ids or (), strict=False):
                picker.select_player(person_id)
            result = await dialogs.run_dialog(dialog)
            if result == TUTORIAL_RESULT:
                self._show_tutorial()
            elif result:
                setup = dialog.create_setup()
                self._update_solo_person(setup)
                self._controller.start_game(setup)

        self._tasks.start(run_dialog())

    def show_change_players(self) -> None:
        from ..new_game.players import ChangePlayersDialog

        async def run_dialog() -> None:
            setup, last_names = self._controller.game.setup, self._controller.match.last_names
            dialog = ChangePlayersDialog(self._window, self._context.saved_data, setup, last_names)
            if await dialogs.run_dialog(dialog):
                self._controller.set_players(dialog.players)

        self._tasks.start(run_dialog())

    def start_rematch(self) -> None:
        """Start a rematch, first offering a different head start if one player has a winning streak."""
        game, match = self._controller.scored_game, self._controller.match
        suggested_head_start, winner = match.propose_head_start(game), game.winner
        if suggested_head_start is None or winner is None:
            self._controller.start_rematch()
            return

        async def run_dialog() -> None:
            names = strings.get_display_names(game.setup)
            streak_text = translate(
                "Game",
                "{name} has won %n game(s) in a row. For a closer game:",
                None,
                match.count_win_streak(game),
            )
            head_start_text = strings.describe_head_start(suggested_head_start, names)
            text = f"{streak_text.format(name=names[winner])}\n\n{head_start_text}"
            title = translate("Game", "Change the head start?")
            #: A button: accept the suggested head start.
            accept_text = translate("Game", "Try that")
            message_dialog = dialogs.MessageDialog(
                self._window,
                title,
                text,
                accept_text,
                translate("Dialogs", "Cancel"),
                get_player_sprite(winner, game.setup.levels[winner], "cheer"),
            )
            message_dialog.add_button(translate("Game", "Play as before"), _KEEP_HEAD_START_RESULT)
            if result := await dialogs.run_dialog(message_dialog):
                self._controller.start_rematch(None if result == _KEEP_HEAD_START_RESULT else suggested_head_start)

        self._tasks.start(run_dialog())

    def confirm_resignation(self) -> None:
        game, side = self._controller.game, self._controller.resigning_side
        if side is not None:
            names = strings.get_display_names(game.setup)
            text = translate("Game", "{name} gives up, and {rival} wins.").format(
                name=names[side], rival=names[side.opponent]
            )
            ending = Ending.RIGHT_RESIGNS if side else Ending.LEFT_RESIGNS
            self._confirm_ending(ending, translate("Game", "Give up?"), text, translate("Game", "Give up"))

    def confirm_draw(self) -> None:
        left, right = strings.get_display_names(self._controller.game.setup)
        text = translate("Game", "If {left} and {right} agree, nobody wins.")
        title, accept_text = translate("Game", "Call it a draw?"), translate("Game", "We agree")
        self._confirm_ending(Ending.DRAW, title, text.format(left=left, right=right), accept_text)

    def _update_solo_person(self, setup: Setup) -> None:
        """Make a seated player the active person, unless that would hide the shared progress."""
        family = self._context.family
        person_ids = [setup.people[side] for side in setup.human_sides]
        if len(person_ids) > 1:
            person_ids = [*filter(family.get_person, person_ids)]
        hides_shared_progress = family.active_person_id == EVERYONE and not family.get_progress(EVERYONE).is_empty
        if person_ids and family.active_person_id not in person_ids and not hides_shared_progress:
            family.set_active_person(person_ids[0])

    def _confirm_ending(self, ending: Ending, title: str, text: str, accept_text: str) -> None:
        game = self._controller.game

        async def run_dialog() -> None:
            if await dialogs.confirm(self._window, title, text, accept_text):
                self._controller.end_game(game, ending)

        self._tasks.start(run_dialog())

    def _confirm_losing_walk(self, turn: PartialTurn, move: Move) -> None:
        from .last_candy_dialog import EAT_CANDY_RESULT, LastCandyDialog

        async def run_dialog() -> None:
            setup, eater = self._controller.game.setup, turn.position.mover
            people = get_game_pieces(self._context.saved_data, setup)
            dialog = LastCandyDialog(self._window, setup, people, eater)
            dialogs.mark_non_interrupting(dialog)
            self._context.narrator.read_aloud(dialog.warning, always=self._context.family.is_young(setup.people[eater]))
            if await dialogs.run_dialog(dialog) == EAT_CANDY_RESULT:
                self._controller.play_move(turn, move)

        self._tasks.start(run_dialog())
