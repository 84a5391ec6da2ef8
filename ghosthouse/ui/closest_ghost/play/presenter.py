"""Derives the board view state, the prompt and the spoken lines from the controller's state."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from ....games.closest_ghost.game import Ending
from ...shared.audio.narrator import Narrator
from ...shared.text import translate, translate_message
from .. import strings
from ..analysis.advice import Advice
from ..board.piece_sprite import PersonPieces
from ..board.view_state import BoardViewState, Celebration
from ..strings import PlayerNames, Prompt, PromptAction
from .controller import BoardController

_MAX_HEADLINE_REPEATS = 2  # times that a player hears the same headline


def get_view_state(controller: BoardController, advice: Advice, people: PersonPieces) -> BoardViewState:
    game, index = controller.game, controller.displayed_index
    last_move, eaten_counts = game.moves[index - 1] if index else None, list(game.count_eaten_candies(index))
    if controller.history_index is not None:
        view_state = BoardViewState(game.positions[index], last_move=last_move)
    elif game.is_over:
        view_state = BoardViewState(game.position, winner=game.winner)
    elif controller.is_computer_turn:
        view_state = BoardViewState(game.position, active_side=game.position.mover, last_move=last_move)
    else:
        turn = controller.turn
        view_state = BoardViewState.from_turn(turn)._replace(
            hint=advice.move,
            annotation=advice.annotation,
            last_move=None if turn.has_walked or advice.hint_progress else last_move,
        )
        eaten_counts[game.position.walker] += view_state.position.candy != game.position.candy
    names = strings.get_full_names(game.setup)
    return view_state._replace(
        names=names,
        score=controller.scored_game.score,
        levels=game.setup.levels,
        eaten_counts=(eaten_counts[0], eaten_counts[1]),
        people=people,
        celebration=Celebration.GAME if game.champion is None or controller.is_variation else Celebration.MATCH,
    )


def get_prompt(controller: BoardController, names: PlayerNames, advice: Advice) -> Prompt:
    base_prompt = _get_base_prompt(controller, names, advice)
    return (
        base_prompt._replace(detail=translate_message(controller.notice))
        if controller.notice and not controller.computer.failed
        else base_prompt
    )


def _get_base_prompt(controller: BoardController, names: PlayerNames, advice: Advice) -> Prompt:
    game = controller.game
    mover_name = names[game.position.mover]
    if controller.history_index is not None:
        return _get_history_prompt(controller, controller.history_index, names)
    if game.is_over:
        headline, detail = strings.get_result_prompt(game, names, counts_for_match=not controller.is_variation)
        detail = advice.text or detail
    elif game.move_block_reason:
        headline, detail = translate("Prompt", "The game cannot continue"), translate_message(game.move_block_reason)
    elif controller.computer.failed:
        #: {name} is a computer player that has failed.
        headline = translate("Prompt", "{name} has stopped").format(name=mover_name)
        detail = translate("Prompt", "The computer has stopped. Your game is safe.")
    elif controller.computer.paused and not controller.computer.stepping:
        headline = translate("Prompt", "Paused. {name} is next").format(name=mover_name)
        detail = strings.describe_move(game.moves[-1], names[game.positions[-2].mover]) if game.moves else ""
    elif controller.is_computer_turn:
        headline, detail = translate("Prompt", "{name} is thinking…").format(name=mover_name), ""
    else:
        headline, detail = strings.get_turn_prompt(controller.turn, names)
        if advice.text:
            detail = advice.text
        elif controller.is_draw_offered:
            detail = translate("Prompt", "This position keeps coming back. Call it a draw?")
        elif game.moves and game.moves[-1].walk and not game.moves[-1].ghost and controller.turn.landing is None:
            detail = translate("Prompt", "The closest ghost was trapped, so no ghost moved.")
    return Prompt(headline, detail)


def get_prompt_actions(
    controller: BoardController, advice: Advice, start_rematch: Callable[[], None]
) -> list[PromptAction]:
    """Return at most three actions for the prompt bar, the most likely first."""
    game, turn = controller.game, controller.turn
    if controller.history_index is not None:
        return [
            PromptAction(translate("Game", "Back to the game"), partial(controller.show_history_position, None)),
            PromptAction(translate("Game", "Play from here"), controller.resume_from_displayed_position),
        ]
    actions = []
    if controller.computer.failed:
        actions.append(PromptAction(translate("Common", "Try again"), controller.computer.retry_search))
    if game.is_over:
        if advice.offers_rematch:
            actions.append(PromptAction(strings.get_rematch_label(controller.scored_game), start_rematch))
        actions = [*advice.leading_actions, *actions, *advice.trailing_actions]
    elif controller.computer.paused:
        # Continue replaces Pause at the same position, so that a second click reverts the first.
        actions.append(PromptAction(translate("Common", "Continue"), controller.computer.toggle_pause))
        actions.append(PromptAction(translate("Game", "One turn"), controller.computer.play_single_turn))
    elif controller.has_only_computers:
        actions.append(PromptAction(translate("Common", "Pause"), controller.computer.toggle_pause))
    elif controller.is_human_turn:
        if turn.must_pass:
            #: A button: skip a turn in which no move is possible.
            actions.append(PromptAction(translate("Game", "Pass"), partial(controller.select_square, turn.origin)))
        if controller.is_draw_offered:
            actions.append(PromptAction(translate("Game", "We agree"), partial(controller.end_game, game, Ending.DRAW)))
            actions.append(PromptAction(translate("Common", "Continue"), controller.reject_draw))
    return actions[:3]


def _get_history_prompt(controller: BoardController, turn_number: int, names: PlayerNames) -> Prompt:
    game = controller.game
    if not turn_number:
        return Prompt(translate("Prompt", "Looking back at the start"))
    mover_name = names[game.positions[turn_number - 1].mover]
    headline = translate("Prompt", "Looking back at turn {number}").format(number=turn_number)
    return Prompt(headline, strings.describe_move(game.moves[turn_number - 1], mover_name))


class PromptSpeaker:
    """Speaks the prompts. Each headline is spoken twice per player, and a refusal resets the counts."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._speech_counts: Counter[str] = Counter()
        self._last_state: object = None
        self._last_remark: object = None  # survives `reset`, so that a resumed game does not repeat it

    def reset(self) -> None:
        self._speech_counts.clear()
        self._last_state = None

    def speak_refusal(self, refusal: str, always: bool) -> None:
        self._speech_counts.clear()
        self._narrator.read_aloud(refusal, always=always)

    def speak_prompt(self, controller: BoardController, remark_lines: tuple[str, ...], always: bool) -> None:
        """Speak the prompt, or else an opponent's new `remark_lines`, which do not depend on Read aloud."""
        game = controller.game
        state = game, controller.turn.landing, controller.turn.target
        if state == self._last_state or controller.history_index is not None:
            return
        self._last_state = state
        if not (game.is_over or controller.is_human_turn):
            self._narrator.stop_speech()
            return
        if remark_lines and (remark := (game.identity.id, remark_lines)) != self._last_remark:
            self._last_remark = remark
            self._narrator.speak(*remark_lines)
            return
        headline, detail = _get_base_prompt(controller, strings.get_display_names(game.setup), Advice())
        self._narrator.set_repeat_line(headline)  # for Say it again, even if it is not spoken now
        if not (always or self._narrator.reads_aloud):
            return
        if game.is_over:
            self._narrator.read_aloud(headline, always=always)
            return
        # Each detail is spoken once. Before the walk it can be new information, such as a rival about to win.
        is_new = self._speech_counts[headline] < _MAX_HEADLINE_REPEATS
        lines = [headline] if is_new else []
        if (
            detail
            and not controller.notice
            and not self._speech_counts[detail]
            and (is_new or not controller.turn.has_walked)
        ):
            lines.append(detail)
        self._speech_counts.update(lines)
        if lines:
            self._narrator.read_aloud(*lines, always=always)
