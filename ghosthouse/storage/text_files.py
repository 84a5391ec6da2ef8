"""Reading of text files with encoding detection. It imports no Qt, so that `ghosthouse check` needs no display."""

import codecs
import errno
import locale
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from ..games.messages import InputError, TranslatableMessage

MAX_FILE_BYTES = 2_000_000
TOO_LARGE = TranslatableMessage("Files", "It is larger than {size} MB.").with_arguments(size=MAX_FILE_BYTES // 10**6)

_UNICODE_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Windows "ANSI" code pages of the languages outside western Europe. The first match wins.
_CODE_PAGES = {
    "cp1250": "cs hr hu pl ro sk sl sq tk bs sr.*lati?n",
    "cp1251": "ba be bg kk ky mk mn ru sr tg tt uk",
    "cp1253": "el",
    "cp1254": "az tr uz",
    "cp1255": "he iw yi",
    "cp1256": "ar fa ug ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh.(?:hant|tw|hk|mo)",
    "gbk": "zh",
}
_NOT_TEXT = TranslatableMessage("Files", "It is not a plain text file.")

desktop_language = ""  # set by the UI, because macOS exposes the language in no environment variable


class UnreadableFileError(InputError):
    """A file could not be read because of an `OSError`. Its content may be valid."""

    def __init__(self, error: OSError) -> None:
        super().__init__(describe_os_error(error))
        self.missing = isinstance(error, FileNotFoundError | NotADirectoryError)


def read_text(path: Path, report: Callable[[TranslatableMessage], None]) -> str:
    """Return the text of a user's file with normalized newlines. Raise `InputError` on failure.

    `report` receives a message if the file was read in a legacy code page, which is a guess.
    """
    text, encoding = decode_text(_read_bytes(path))
    if not encoding.startswith("utf"):
        #: {encoding} is a technical name such as cp1252. UTF-8 is a choice in a text editor's Save dialog.
        message = TranslatableMessage(
            "Files", "“{name}” was read in the old encoding {encoding}. If letters look wrong, save it as UTF-8."
        )
        report(message.with_arguments(name=path.name, encoding=encoding))
    return text


def read_utf8_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """Like `read_text`, for a UTF-8 file that the application wrote or bundles."""
    try:
        return _normalize_text(_read_bytes(path, max_bytes).decode())
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None


def is_house_file(path: Path, text: str) -> bool:
    """Return whether the file is a house rather than a game record.

    The suffixes `.toml` and `.ghost` decide. For any other, such as the `.txt` that Notepad appends, `text` decides.
    """
    suffix = path.suffix.lower()
    return suffix == ".toml" or (suffix != ".ghost" and bool(re.search(r"(?m)^[ \t]*\[\[[ \t]*\w+[ \t]*\]\]", text)))


def decode_text(data: bytes) -> tuple[str, str]:
    """Return the normalized text and the name of its encoding."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=[*_UNICODE_ENCODINGS, get_ansi_code_page()], preemptive_behaviour=False)
    # `best` alone prefers a code page for some short UTF-8 records that the app itself saves, such as one naming “Лев”.
    match = next((match for match in matches if "utf_8" in match.could_be_from_charset), matches.best())
    if match is None:
        #: UTF-8 is a choice in a text editor's Save dialog.
        raise InputError(TranslatableMessage("Files", "Its encoding is unknown, or it is not text. Save it as UTF-8."))
    return _normalize_text(str(match)), "utf_8" if "utf_8" in match.could_be_from_charset else match.encoding


def get_ansi_code_page() -> str:
    """Return the encoding that Notepad calls "ANSI" for the system language."""
    if sys.platform == "win32":
        return codecs.lookup(locale.getencoding()).name.replace("-", "_")
    locale_names = [
        *(os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")),
        desktop_language,
    ]
    language = next((value for value in locale_names if value.partition(".")[0] not in ("", "C", "POSIX")), "")
    for code_page, languages in _CODE_PAGES.items():
        if re.match(rf"(?:{languages.replace(' ', '|')})(?![a-z])", language.partition(":")[0].lower()):
            return code_page
    return "cp1252"


def _read_bytes(path: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UnreadableFileError(error) from error
    if len(data) > max_bytes:
        raise InputError(
            TranslatableMessage("Files", "It is larger than {size} MB.").with_arguments(size=max_bytes // 10**6)
        )
    return data


def _normalize_text(text: str) -> str:
    if "\0" in text:
        raise InputError(_NOT_TEXT)
    # Concatenated files contain inner byte order marks, and DOS editors append Ctrl+Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def describe_os_error(error: OSError) -> TranslatableMessage:
    """Return a translatable description of `error` for the player."""
    if isinstance(error, FileNotFoundError):
        return TranslatableMessage("Files", "There is no such file or folder.")
    if isinstance(error, IsADirectoryError):
        return TranslatableMessage("Files", "It is a folder, not a file.")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return TranslatableMessage("Files", "The file or its folder is protected.")
    if error.errno == errno.ENOSPC:
        return TranslatableMessage("Files", "The disk is full. Free some space.")
    return TranslatableMessage("Files", "The system says: {message}").with_arguments(
        message=error.strerror or str(error)
    )
