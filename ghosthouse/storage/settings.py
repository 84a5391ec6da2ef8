"""User settings and their save format."""

from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from . import versioned

FILE_NAME = "settings.json"
VERSION = 3  # fields that earlier versions lack have defaults

Theme = Literal["system", "dark", "light"]
THEMES = get_args(Theme)
TEXT_SIZES = (100, 125, 150, 175, 200)  # percent


class Settings(Struct, frozen=True):
    theme: Theme = "system"
    language: str = ""  # empty for the system language
    volume: Annotated[int, Meta(ge=0, le=100)] = 70  # percent
    muted: bool = False
    reduced_motion: bool = False
    tutorial_offered: bool = False
    geometry: str = ""  # window geometry in Qt's encoding
    no_screen_reader: bool = False  # user override; on Windows, Qt often detects a screen reader falsely
    last_directory: str = msgspec.field(default="", name="folder")  # of the last opened or saved file
    voice: bool | None = None  # None: on unless a screen reader is active
    music: bool = True
    effects: bool = True
    read_aloud: bool = False  # speak The Closest Ghost's prompts, hints and results
    text_size: Annotated[int, Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100  # percent

    def serialize(self) -> str:
        return versioned.encode(VERSION, self)

    @classmethod
    def parse(cls, text: str) -> "Settings":
        return versioned.decode(text, cls, VERSION)
