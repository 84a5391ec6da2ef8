"""Controller of the live game of The Closest Ghost. No other code modifies that game."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ....games.closest_ghost import Move
from ....games.closest_ghost.board import Side, Square
from ....games.closest_ghost.game import Ending, Game, Setup
from ....games.closest_ghost.match import Match
from ....games.closest_ghost.turn import PartialTurn
from ....games.family import split_names
from ....games.messages import InputError, TranslatableMessage
from ....storage.closest_ghost.saves import GameSaves, create_game
from ....storage.family import FamilyStore
from .computer import ComputerPlayer

if TYPE_CHECKING:
    from ..analysis.engine_client import EngineClient

_DEFAULT_GAME = Game.start(Setup())
_VARIATION_NOTICE = TranslatableMessage("Game", "Try another way. The score stays.")


def _with_players(setup: Setup, players: Setup) -> Setup:
    return replace(setup, names=players.names, levels=players.levels, people=players.people)


class BoardController(QObject):
    changed = Signal()
    input_refused = Signal()
    # Emitted with the turn and the move of a walk that makes the rival win. Pass both to `play_move` on confirmation.
    losing_walk_selected = Signal(object, object)

    def __init__(
        self, saves: GameSaves, get_engine: Callable[[], "EngineClient"], family: FamilyStore, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._family = family
        self._saves = saves
        self.game = saves.game
        self.turn = PartialTurn.begin(self.game.position)
        self.history_index: int | None = None  # index of the displayed earlier position, if any
        self.refusal: TranslatableMessage | None = None
        self.notice: TranslatableMessage | None = None  # status message, cleared by the next input
        self.draw_declined = False
        self.is_move_list_open = False
        self.computer = ComputerPlayer(self.game, get_engine, self)
        self.computer.changed.connect(self.changed)
        self.computer.move_chosen.connect(self._play_computer_move)

    def save(self) -> None:
        self._saves.save(self.game)

    # State queries

    @property
    def match(self) -> Match:
        return self._saves.match

    @property
    def scored_game(self) -> Game:
        """The game that counts for the score: the original of a variation, otherwise the current game."""
        if original := self._saves.original:
            identity = original.identity._replace(match_id=self.game.identity.match_id)
            return replace(original, setup=_with_players(original.setup, self.game.setup), identity=identity)
        return self.game.rewind(0) if self.is_variation else self.game

    @property
    def is_variation(self) -> bool:
        """Whether the current game is a variation of a finished game."""
        return bool(self.game.identity.original_id) and self.game != self._saves.original

    @property
    def is_in_match(self) -> bool:
        return self.match.contains_game(self.scored_game)

    @property
    def has_unfinished_game(self) -> bool:
        """Whether the game is in progress and differs from the default new game."""
        return not self.game.is_over and self.game != _DEFAULT_GAME

    @property
    def has_only_computers(self) -> bool:
        return self.game.setup.has_only_computers

    @property
    def is_computer_turn(self) -> bool:
        return not self.game.is_over and not self.game.setup.is_human(self.game.position.mover)

    @property
    def is_human_turn(self) -> bool:
        return not self.game.is_over and not self.is_computer_turn and self.history_index is None

    @property
    def can_undo(self) -> bool:
        return self.turn.has_walked or self.game.ending is not None or self._find_last_human_turn() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone) and not self.game.is_over

    @property
    def resigning_side(self) -> Side | None:
        """The side that may resign: the mover if human, otherwise a human rival. None if the game is over."""
        mover = self.game.position.mover
        return None if self.game.is_over else next(filter(self.game.setup.is_human, (mover, mover.opponent)), None)

    @property
    def can_agree_draw(self) -> bool:
        return not self.game.is_over and not self.game.setup.has_computer

    @property
    def is_draw_offered(self) -> bool:
        return (
            self.is_human_turn and not self.draw_declined and not self.turn.has_walked and self.game.is_draw_claimable
        )

    @property
    def displayed_index(self) -> int:
        """Index of the position displayed on the board."""
        return len(self.game.moves) if self.history_index is None else self.history_index

    # Moves

    def select_square(self, square: Square) -> None:
        if self.game.is_over and self.history_index is None:
            self.show_history_position(None)  # no refusal, so that the prompt keeps showing the result
            return
        outcome = self._get_input_block_reason() or self.turn.click(square)
        if isinstance(outcome, TranslatableMessage):
            self.refusal = outcome
            self.input_refused.emit()
            self.changed.emit()
        elif isinstance(outcome, PartialTurn):
            self._show_turn(outcome)
        elif self.game.position.play(outcome).winner is self.game.position.mover.opponent:
            self.losing_walk_selected.emit(self.turn, outcome)
        else:
            self.play_move(self.turn, outcome)

    def play_move(self, turn: PartialTurn, move: Move) -> None:
        """Play `move`, unless `turn` is no longer the current turn."""
        if turn is self.turn:
            self._advance_game(self.game.play(move))

    def handle_escape(self) -> bool:
        """Leave the history view, or reset the partial turn. Return False if there was neither."""
        if self.history_index is not None:
            self.show_history_position(None)
        elif self.turn != (initial_turn := PartialTurn.begin(self.game.position)):
            self._show_turn(initial_turn)
        else:
            return False
        return True

    def undo(self) -> None:
        if self.turn.has_walked:
            self.history_index = None
            self.handle_escape()
        elif (index := len(self.game.moves) if self.game.ending else self._find_last_human_turn()) is not None:
            game = self.game.rewind(index)
            if self.game.is_over:
                self.replace_game(game)
            else:
                self._commit_game(game)

    def redo(self) -> None:
        if self.can_redo:
            game = self.game.redo()
            while game.undone and not self.game.setup.is_human(game.position.mover):
                game = game.redo()
            self._advance_game(game)

    def end_game(self, game: Game, ending: Ending) -> None:
        """Apply `ending`, unless the current game is over or is no longer a version of `game`."""
        if game.is_version_of(self.game) and not self.game.is_over:
            self._advance_game(self.game.end(ending))

    def reject_draw(self) -> None:
        self.draw_declined = True
        self.changed.emit()

    # Game replacement

    def replace_game(self, game: Game, notice: TranslatableMessage | None = None) -> None:
        """Archive the running game and open `game`."""
        is_rewound = game.is_version_of(self.game) and game != self.game
        game = self._saves.prepare_game_switch(game)
        self._commit_game(game, notice=_VARIATION_NOTICE if is_rewound and game.identity.original_id else notice)

    def start_game(self, setup: Setup, room_id: str = "") -> None:
        """Start a game in the current match or a new one. New game will open with this `setup`."""
        self._commit_game(self._saves.begin_game(setup, room_id))

    def begin_outside_match(self, setup: Setup) -> None:
        """Start a game that leaves the current match as it is."""
        self._saves.archive.add_game(self.game)
        self._commit_game(create_game(setup))

    def start_rematch(self, head_start: tuple[int, int] | None = None) -> None:
        setup = self._with_current_names(self.scored_game.create_rematch().setup)
        setup = replace(setup, head_start=head_start or setup.head_start)
        match = self._saves.find_match(self.scored_game.identity.match_id)
        if match and match.contains_game(self.scored_game):
            self._saves.save_match(match)
            self.start_game(self._with_person_ids(setup))
        else:
            self.begin_outside_match(setup)

    def set_players(self, players: Setup) -> None:
        """Change the players, and keep the game and the score. Swapping a computer in mid-game forfeits the result."""
        game, identity = self.game, self.game.identity
        if players.levels != game.setup.levels and (game.moves or game.undone):
            identity = identity._replace(is_counted=False)
        setup = _with_players(game.setup, players)
        match_setup = replace(setup, score=self.scored_game.score)
        if self.is_in_match:
            self._saves.save_match(self.match.with_setup(match_setup))
        elif not self.is_variation and game.positions[0] == setup.opening:
            self._saves.save_match(self._saves.create_match(match_setup))
            identity = identity._replace(match_id=self.match.id)
        self._commit_game(replace(game, setup=setup, identity=identity))

    def sync_player_names(self) -> None:
        """Apply renamed people to the match and the game. Finished games and variations keep their archived names."""
        if (setup := self._with_current_names(self.match.setup)) != self.match.setup:
            self._saves.save_match(self.match.with_setup(setup))
        if (
            not (self.game.is_over or self.game.identity.original_id)
            and (setup := self._with_current_names(self.game.setup)) != self.game.setup
        ):
            self._commit_game(replace(self.game, setup=setup))

    def _with_current_names(self, setup: Setup) -> Setup:
        people = map(self._family.get_person, setup.people)
        left, right = (person.name if person else name for person, name in zip(people, setup.names, strict=True))
        return replace(setup, names=(left, right))

    def _with_person_ids(self, setup: Setup) -> Setup:
        """Return `setup` with person ids for players that have only a name, as in releases before 1.2.0.

        In a game without a computer, a name that matches no person is added to the family.
        """
        person_ids = list(setup.people)
        for side in setup.human_sides:
            if not person_ids[side] and (person := self._family.resolve_saved_player("", setup.names[side])):
                person_ids[side] = "" if person.id in person_ids else person.id
        if not setup.has_computer:
            for side in Side:
                if not person_ids[side] and (names := split_names(setup.names[side])):
                    with contextlib.suppress(InputError):  # the family is full
                        person_ids[side] = self._family.add_people(names[0])[0].id
        return replace(setup, people=(person_ids[Side.LEFT], person_ids[Side.RIGHT]))

    # History

    def show_history_position(self, move_count: int | None) -> None:
        """Display the position after `move_count` moves, or the current one if None. The game is not modified."""
        self.history_index = None if move_count == len(self.game.moves) else move_count
        self.refusal = self.notice = None
        self.changed.emit()

    def show_notice(self, notice: TranslatableMessage) -> None:
        self.refusal, self.notice = None, notice
        self.changed.emit()

    def step_history(self, turn_delta: int) -> None:
        self.show_history_position(max(0, min(self.displayed_index + turn_delta, len(self.game.moves))))

    def resume_from_displayed_position(self) -> None:
        self.replace_game(self.game.rewind(self.displayed_index))

    def _play_computer_move(self, move: Move) -> None:
        game = self.game.play(move)
        if self.has_only_computers and game.is_draw_claimable:
            game = game.end(Ending.DRAW)
        # Keep the notice, because the computer replies before the player can read it.
        notice = None if self.has_only_computers or game.is_over else self.notice
        self._advance_game(game, None if self.computer.stepping else self.history_index, notice)

    def _find_last_human_turn(self) -> int | None:
        recent_indices = range(len(self.game.moves))[:-3:-1]
        return next(
            (index for index in recent_indices if self.game.setup.is_human(self.game.positions[index].mover)), None
        )

    def _get_input_block_reason(self) -> TranslatableMessage | None:
        if self.history_index is not None:
            return TranslatableMessage("Refusal", "This is an earlier turn. Go back, or play from here.")
        return self.game.move_block_reason or (
            TranslatableMessage("Refusal", "It is the computer’s turn.") if self.is_computer_turn else None
        )

    def _show_turn(self, turn: PartialTurn, notice: TranslatableMessage | None = None) -> None:
        self.turn, self.refusal, self.notice = turn, None, notice
        self.changed.emit()

    def _advance_game(
        self, game: Game, history_index: int | None = None, notice: TranslatableMessage | None = None
    ) -> None:
        if game.is_over and game.identity.is_counted and not game.identity.original_id:
            game = replace(game, setup=self._with_person_ids(game.setup))
        self._commit_game(game, history_index, notice)

    def _commit_game(
        self, game: Game, history_index: int | None = None, notice: TranslatableMessage | None = None
    ) -> None:
        """Set and save `game`, restart the computer's search, then emit `changed`. All game changes use this method."""
        self.game, self.history_index = game, history_index
        self.draw_declined = False
        self._saves.save(game)
        self.computer.sync_game(game)
        self._show_turn(PartialTurn.begin(game.position), notice)
