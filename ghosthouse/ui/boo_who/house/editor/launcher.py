"""Opens the house editor, autosaves its draft, and stores the finished house in the repository."""

from itertools import count

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from .....games.boo_who.house import MAX_NAME_LENGTH, House
from .....games.boo_who.house.draft import Draft, DraftRoom
from .....games.boo_who.house.serializer import format_house, update_house_text
from .....storage.boo_who.built_in import load_built_in_house
from .....storage.boo_who.house_draft import DRAFT_FILE, HouseDraftState, parse_draft_state, serialize_draft_state
from .....storage.boo_who.house_repository import HouseRepository, StoredHouse
from ....shared import dialogs
from ....shared.app_context import AppContext
from ....shared.text import translate
from ...cards.house_text import translate_house, translate_house_text
from .dialog import EditorDialog
from .session import EditorPart, HouseEditSession


class EditorLauncher(QObject):
    """Owner of the single unfinished house. Methods that open the editor return the stored house, or None if
    unfinished.
    """

    def __init__(self, context: AppContext, repository: HouseRepository) -> None:
        super().__init__()
        self._repository = repository
        self.unfinished_house = context.store.load(DRAFT_FILE, parse_draft_state)
        self._save_handle = context.saver.register(DRAFT_FILE, lambda: serialize_draft_state(self.unfinished_house))
        self._session: HouseEditSession | None = None  # Outlives its dialog, to keep the undo history.
        self._initial_state: HouseDraftState | None = None
        self._was_resumed = False

    async def create_house_from_list(self, parent: QWidget, house: House) -> StoredHouse | None:
        """Edit a new house with no rooms. It takes the characters and years of `house`, which may have just been
        entered.
        """
        name = self._make_unique_name(translate("BooShelf", "Our house"))
        draft = Draft.from_house(house)._replace(name=name, floors=("",), rooms=(DraftRoom(),), listing="")
        return await self._open_editor(parent, HouseDraftState(draft))

    async def create_house_from_copy(self, parent: QWidget, stored_house: StoredHouse) -> StoredHouse | None:
        return await self._open_editor(parent, self._create_copy(stored_house))

    async def edit_house(self, parent: QWidget, stored_house: StoredHouse, part: EditorPart) -> StoredHouse | None:
        """Open the editor at `part` of `stored_house`. A built-in house is read-only, so a copy of it is edited."""
        draft = Draft.from_house(translate_house(stored_house.house))
        edit_state = (
            HouseDraftState(draft, stored_house.file, stored_house.text)
            if stored_house.file
            else self._create_copy(stored_house)
        )
        if self.unfinished_house and (self.unfinished_house.file, self.unfinished_house.source) == (
            edit_state.file,
            edit_state.source,
        ):
            edit_state = self.unfinished_house
        return await self._open_editor(parent, edit_state, part, only_if_changed=True)

    async def resume_editing(self, parent: QWidget) -> StoredHouse | None:
        return await self._open_editor(parent, self.unfinished_house) if self.unfinished_house else None

    async def confirm_discard(self, parent: QWidget) -> bool:
        """Discard the unfinished house after confirmation. Return False if the user declines, otherwise True."""
        if self.unfinished_house:
            #: "It" is an unfinished house.
            title = translate("BooShelf", "Throw it away?")
            text = translate("BooShelf", "“{house}” is not finished.")
            #: A button: "it" is an unfinished house.
            confirm_text = translate("BooShelf", "Throw it away")
            if not await dialogs.confirm(
                parent, title, text.format(house=self.unfinished_house.draft.name), confirm_text
            ):
                return False
            self._clear_unfinished_house()
        return True

    async def _open_editor(
        self,
        parent: QWidget,
        edit_state: HouseDraftState,
        part: EditorPart = EditorPart.ROOMS,
        only_if_changed: bool = False,
    ) -> StoredHouse | None:
        is_resumed = edit_state is self.unfinished_house
        if not is_resumed and not await self.confirm_discard(parent):
            return None
        if not (is_resumed and self._session):
            self._drop_session()
            self._session = HouseEditSession(edit_state.draft, self)
            self._session.edited.connect(self._on_draft_edited)
            self._initial_state, self._was_resumed = edit_state, is_resumed
        session = self._session
        if session.selection.part is not part:
            session.select_row(0, part)
        if not await dialogs.run_dialog(EditorDialog(parent, session)) or (
            only_if_changed and not self.unfinished_house
        ):
            return None
        stored_house = self._store_house(replace(edit_state, draft=session.draft))
        self._clear_unfinished_house()
        return stored_house

    def _on_draft_edited(self) -> None:
        """Schedule a save of the draft. A draft equal to its initial state is dropped, unless the edit was resumed."""
        assert self._session and self._initial_state
        draft = self._session.draft
        is_unmodified = draft == self._initial_state.draft and not self._was_resumed
        self.unfinished_house = None if is_unmodified else replace(self._initial_state, draft=draft)
        self._save_handle.save_later()

    def _clear_unfinished_house(self) -> None:
        self._drop_session()
        self.unfinished_house = None
        self._save_handle.save_now()

    def _drop_session(self) -> None:
        if self._session:
            self._session.edited.disconnect(self._on_draft_edited)
            self._session.deleteLater()
            self._session = None

    def _create_copy(self, stored_house: StoredHouse) -> HouseDraftState:
        house = translate_house(stored_house.house)
        name = translate("BooShelf", "Our manor") if stored_house.house == load_built_in_house() else house.name
        return HouseDraftState(
            Draft.from_house(house)._replace(name=self._make_unique_name(name)), "", stored_house.text
        )

    def _store_house(self, edit_state: HouseDraftState) -> StoredHouse:
        house, origins = edit_state.draft.to_house(), [room.origin for room in edit_state.draft.rooms]
        text = update_house_text(house, edit_state.source, origins) if edit_state.source else format_house(house)
        # If another program changed the file during the edit, write a new file so that both versions remain.
        is_file_unchanged = any(
            (entry.file, entry.text) == (edit_state.file, edit_state.source) for entry in self._repository.iter_houses()
        )
        return self._repository.write(edit_state.file if is_file_unchanged else "", text)

    def _make_unique_name(self, base_name: str) -> str:
        used_names = {translate_house_text(entry.house.name, entry.house) for entry in self._repository.iter_houses()}
        candidates = (
            f"{base_name[: MAX_NAME_LENGTH - 4].strip()} {suffix}" if suffix > 1 else base_name for suffix in count(1)
        )
        return next(name for name in candidates if name not in used_names)
