"""The interface through which the rest of Boo Who? selects, imports and prints houses. Dialogs are imported lazily."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from ....games.boo_who.house import House
from ....games.messages import TranslatableMessage
from ....storage.boo_who.house_repository import HouseRepository, StoredHouse
from ...shared import dialogs
from ...shared.app_context import AppContext
from ...shared.text import translate
from ..cards.house_text import translate_house_text
from ..cards.scenes import create_room_scenes

if TYPE_CHECKING:
    from .editor.launcher import EditorLauncher

_NEXT_ROUND_RESULT = 2  # Dialog result code, in addition to Rejected and Accepted.


class FileAction(NamedTuple):
    text: str
    run: Callable[[], Coroutine[Any, Any, None]]
    shortcut: QKeySequence.StandardKey | None = None


class HouseController:
    def __init__(
        self,
        context: AppContext,
        window: QWidget,
        get_next_house: Callable[[], House],
        set_next_house: Callable[[House], None],
        get_active_house: Callable[[], House | None],
    ) -> None:
        """Create the controller.

        `get_next_house` returns the house of the next round, and `get_active_house` that of the running round or None.
        """
        self._context = context
        self._window = window
        self._get_next_house = get_next_house
        self._set_next_house = set_next_house
        self._get_active_house = get_active_house
        self._repository = HouseRepository(context.store.directory, context.saver, context.notify)

    def get_file_actions(self) -> list[FileAction]:
        return [
            FileAction(translate("BooHouse", "Open a house…"), self.open_file),
            FileAction(translate("BooHouse", "Export the house…"), self.export_next_house),
            #: The card is a sheet that shows the house, its characters and the rules.
            FileAction(translate("BooHouse", "Print the card…"), self.print_card, QKeySequence.StandardKey.Print),
            FileAction(translate("BooHouse", "Save as PDF…"), self.save_card),
        ]

    async def show_repository_dialog(self) -> None:
        """Show the house repository dialog, which also opens the editor."""
        from .repository_dialog import HouseRepositoryDialog

        previous_house = self._get_next_house()
        # The first call loads the picture words, which takes as long as building the dialog.
        create_room_scenes(previous_house)
        await asyncio.sleep(0)
        await dialogs.run_dialog(
            HouseRepositoryDialog(
                self._window,
                self._repository,
                self._launcher,
                previous_house,
                self._get_active_house(),
                self._set_next_house,
            )
        )
        if self._get_next_house() != previous_house:
            self._notify_if_change_deferred()

    def import_file(self, path: Path) -> None:
        """Add the house at `path` to the repository and use it for the next round.

        Raise `InputError` if the file is unreadable or invalid.
        """
        self._switch_house(self._repository.import_file(path))

    async def open_file(self) -> None:
        from .import_export import import_house

        if stored_house := await import_house(self._window, self._repository):
            self._switch_house(stored_house)
            self._notify_if_change_deferred()

    async def export_next_house(self) -> None:
        from .import_export import export_house

        await export_house(self._window, self._repository.ensure_stored(self._get_next_house()), self._context.notify)

    async def save_card(self) -> None:
        from .import_export import save_card

        if house := await self._choose_house_for_card():
            await save_card(self._window, house, self._context.notify)

    async def print_card(self) -> None:
        from .import_export import print_card

        if house := await self._choose_house_for_card():
            await print_card(self._window, house, self._context.notify)

    @cached_property
    def _launcher(self) -> "EditorLauncher":
        from .editor.launcher import EditorLauncher

        return EditorLauncher(self._context, self._repository)

    def _switch_house(self, stored_house: StoredHouse) -> None:
        self._repository.ensure_stored(self._get_next_house())
        self._set_next_house(stored_house.house)

    def _notify_if_change_deferred(self) -> None:
        """Show a notice if the new house applies only from the next round, since the screen does not change until
        then.
        """
        house = self._get_next_house()
        if self._get_active_house() not in (None, house):
            message = TranslatableMessage("BooHouse", "The next round is in “{house}”.")
            self._context.notify(message.with_arguments(house=translate_house_text(house.name, house)))

    async def _choose_house_for_card(self) -> House | None:
        """Return the house to print, asking if the running and next rounds differ. Return None if the user cancels."""
        active_house, next_house = self._get_active_house(), self._get_next_house()
        if active_house is None or active_house == next_house:
            return next_house
        text = translate("BooHouse", "This round: “{now}”. Next round: “{later}”.")
        dialog = dialogs.MessageDialog(
            self._window,
            #: The printed sheet that shows the house.
            translate("BooHouse", "Which card?"),
            text.format(
                now=translate_house_text(active_house.name, active_house),
                later=translate_house_text(next_house.name, next_house),
            ),
            translate("BooHouse", "This round"),
            translate("Dialogs", "Cancel"),
        )
        dialog.add_button(translate("BooHouse", "Next round"), _NEXT_ROUND_RESULT)
        result = await dialogs.run_dialog(dialog)
        return next_house if result == _NEXT_ROUND_RESULT else active_house if result else None
