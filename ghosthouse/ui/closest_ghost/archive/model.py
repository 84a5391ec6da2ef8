"""Item models for Recent games: the games that a search matches, and the wins among them."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QDate,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from ....games.closest_ghost.board import Side
from ....games.closest_ghost.game import Game, Setup
from ....games.messages import InputError
from ....games.names import make_case_insensitive_key, make_search_key
from ....games.person_ids import GUEST
from ....storage.closest_ghost.archive import GameArchive, parse_row
from ....storage.closest_ghost.search import GameSearch, SearchTerm, fetch_date_ordinals, fetch_players
from ....storage.family import FamilyStore
from ....storage.tables import GameRow, Outcome, PlayerRow
from ...shared.dates import format_timestamp, get_date_pattern
from ...shared.text import apply_bidi_isolation, translate, translate_message
from .. import strings
from ..board.piece_sprite import get_player_sprite

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
GAME_ROLE = Role.UserRole  # None for a record that cannot be replayed
AVATARS_ROLE = Role.UserRole + 1  # sprite names of a rivalry's two players
_ROOT_INDEX = QModelIndex()
_PAGE_ROW_COUNT = 200
_MAX_RIVALRY_COUNT = 100


class Rival(NamedTuple):
    key: str  # identifies the player across games
    name: str
    sprite: str


class Rivalry(NamedTuple):
    """Head-to-head totals of two players, regardless of sides. The player with more wins is first."""

    rivals: tuple[Rival, Rival]
    wins: tuple[int, int]
    draws: int


def _describe_outcome(outcome: int, names: Iterable[str]) -> str:
    if outcome == Outcome.UNFINISHED:
        return translate("Recent", "Unfinished")
    if outcome == Outcome.DRAW:
        return translate("Prompt", "It is a draw")
    return translate("Prompt", "{name} wins!").format(name=[*names][outcome])


class GameArchiveModel(QAbstractListModel):
    """List model of the archived games, fetched a page at a time. `game_count` is the total number of matches."""

    def __init__(self, archive: GameArchive, family: FamilyStore, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._archive, self._family = archive, family
        self._players = {player.key: player for player in fetch_players(archive)}
        self._get_rival = lru_cache(maxsize=None)(self._create_rival)
        self._get_game = lru_cache(maxsize=64)(_parse_or_describe_error)
        self._search = GameSearch(archive)
        self.rows: list[GameRow] = []
        self.game_count = 0
        self.refresh()

    def set_filter(self, text: str, is_removed: bool) -> None:
        """List the games that match every word of `text`: the removed ones if `is_removed`, otherwise the rest."""
        terms = [self._create_term(term) for term in dict.fromkeys(make_search_key(text).split())]
        self._search = GameSearch(self._archive, terms, is_removed)
        self.refresh()

    def refresh(self, min_row_count: int = 0) -> None:
        self.beginResetModel()
        self.game_count = self._search.count_games()
        self.rows = self._search.fetch_rows(0, max(min_row_count, _PAGE_ROW_COUNT)) if self.game_count else []
        self.endResetModel()

    def calculate_rivalries(self) -> list[Rivalry]:
        """Return the wins in the matching games, for the pairs who have met most often."""
        rivalries: dict[tuple[str, str], Rivalry] = {}
        for totals in self._search.fetch_pair_totals() if self.game_count else ():
            rivals = self._get_rival(totals.first_player), self._get_rival(totals.second_player)
            wins = totals.first_player_wins, totals.game_count - totals.first_player_wins - totals.draw_count
            if rivals[0].key > rivals[1].key:
                rivals, wins = rivals[::-1], wins[::-1]
            pair = rivals[0].key, rivals[1].key
            total = rivalries.get(pair, Rivalry(rivals, (0, 0), 0))
            rivalries[pair] = total._replace(
                wins=(total.wins[0] + wins[0], total.wins[1] + wins[1]), draws=total.draws + totals.draw_count
            )
        ranked = sorted(rivalries.values(), key=lambda rivalry: sum(rivalry.wins) + rivalry.draws, reverse=True)
        return [
            Rivalry(rivals, wins, draws) if wins[0] >= wins[1] else Rivalry(rivals[::-1], wins[::-1], draws)
            for rivals, wins, draws in ranked[:_MAX_RIVALRY_COUNT]
        ]

    def rowCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and len(self.rows) < self.game_count

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent) and (rows := self._search.fetch_rows(len(self.rows), _PAGE_ROW_COUNT)):
            self.beginInsertRows(_ROOT_INDEX, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows += rows
            self.endInsertRows()

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | Game | None:
        if not index.isValid() or role not in (Role.DisplayRole, GAME_ROLE):
            return None
        row = self.rows[index.row()]
        game = self._get_game(row)
        if role == GAME_ROLE:
            return None if isinstance(game, str) else game
        names = self._get_rival(row.left_player).name, self._get_rival(row.right_player).name
        left, right = names if isinstance(game, str) else strings.distinguish_names(names, game.setup)
        title = translate("Recent", "{left} against {right}").format(left=left, right=right)
        if isinstance(game, str):
            return f"{title}\n{game}"
        state = _describe_outcome(row.outcome, (left, right))
        if row.original_id:
            #: Marks a game that was played on from an earlier turn of a finished game.
            state += " · " + translate("Recent", "Played another way")
        played_at = format_timestamp(row.played_at)
        turns = translate("Recent", "%n turn(s)", None, len(game.moves))
        return f"{title}\n{state}\n{turns} · {played_at}"

    def _create_rival(self, player_key: int) -> Rival:
        """Return the `Rival` for `player_key`, with a family member's current name or else the name in the record."""
        player = self._players.get(player_key) or PlayerRow(player_key, "", "", 0, Side.LEFT, is_local=False)
        may_be_member = not player.level and (player.is_local or player.person_id)
        if may_be_member and (person := self._family.resolve_saved_player(player.person_id, player.name)):
            return Rival(person.id, person.name, person.sprite)
        side = Side(player.side)
        name = strings.get_full_names(Setup(names=(player.name,) * 2, levels=(player.level,) * 2))[side]
        key = (
            f"{player.level} {make_case_insensitive_key(name)}" if player.person_id in ("", GUEST) else player.person_id
        )
        return Rival(key, name, get_player_sprite(side, player.level))

    def _create_term(self, term: str) -> SearchTerm:
        return SearchTerm(
            player_keys=[key for key, text in self._player_texts.items() if term in text],
            outcomes=[outcome for outcome in Outcome if term in make_search_key(_describe_outcome(outcome, ("", "")))],
            date_ordinals=[ordinal for ordinal, text in self._date_texts.items() if term in text],
        )

    @cached_property
    def _player_texts(self) -> dict[int, str]:
        return {
            key: make_search_key(f"{self._get_rival(key).name} {player.name}") for key, player in self._players.items()
        }

    @cached_property
    def _date_texts(self) -> dict[int, str]:
        locale, texts = QLocale(), {}
        pattern = get_date_pattern() + " MMMM"
        for ordinal in fetch_date_ordinals(self._archive):
            day = date.fromordinal(ordinal)
            texts[ordinal] = make_search_key(f"{locale.toString(QDate(day.year, day.month, day.day), pattern)} {day}")
        return texts


def _parse_or_describe_error(row: GameRow) -> Game | str:
    try:
        return parse_row(row)
    except InputError as error:
        return translate_message(error.message)


class RivalryModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Rivalry] = []

    def show_rivalries(self, rows: list[Rivalry]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | list[str] | None:
        if not index.isValid() or role not in (Role.DisplayRole, AVATARS_ROLE):
            return None
        rivalry = self.rows[index.row()]
        if role == AVATARS_ROLE:
            return [rival.sprite for rival in rivalry.rivals]
        lines = [
            f"{apply_bidi_isolation(rival.name)}\t{wins}"
            for rival, wins in zip(rivalry.rivals, rivalry.wins, strict=True)
        ]
        if rivalry.draws:
            #: Games that nobody won.
            lines.append(translate("Recent", "Draws") + f"\t{rivalry.draws}")
        return "\n".join(lines)
