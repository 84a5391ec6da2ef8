"""Translated strings for the desktop entry, AppStream metadata and the Windows installer.

They share the app's catalogs in `translations/`, so a new language needs no change here.
"""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

CATALOG_DIRECTORY = Path(__file__).resolve().parents[1] / "translations"
# NSIS language names. The installer uses English for any other language.
_NSIS_NAMES = {
    "ar": "Arabic", "de": "German", "es": "Spanish", "fr": "French", "he": "Hebrew", "hi": "Hindi",
    "id": "Indonesian", "it": "Italian", "ja": "Japanese", "ko": "Korean", "nl": "Dutch", "pl": "Polish",
    "pt_BR": "PortugueseBR", "ru": "Russian", "sv": "Swedish", "tr": "Turkish", "uk": "Ukrainian",
    "vi": "Vietnamese", "zh_CN": "SimpChinese", "zh_TW": "TradChinese",
}  # fmt: skip


def translate(context: str, english: str) -> dict[str, str]:
    """Return the translations of `english` by language code. English is first, under the empty code."""
    translations = {code: catalog.get((context, english)) for code, catalog in _load_catalogs().items()}
    return {"": english} | {code: text for code, text in translations.items() if text}


@cache
def _load_catalogs() -> dict[str, dict[tuple[str, str], str]]:
    return {
        file.stem.removeprefix("ghosthouse_"): {
            (context.findtext("name", ""), message.findtext("source", "")): message.findtext("translation", "").strip()
            for context in ElementTree.parse(file).iter("context")
            for message in context.iter("message")
        }
        for file in sorted(CATALOG_DIRECTORY.glob("ghosthouse_*.ts"))
    }


def _get_document_name() -> dict[str, str]:
    #: The kind of a saved file, as a file manager shows it.
    return translate("Desktop", "Game of The Closest Ghost")


def get_linux_template_values() -> dict[str, str]:
    """Return the substitutions for the desktop entry, metainfo and MIME type templates."""
    summary = translate("Desktop", "Two small ghost games for the family")
    #: What people type to find the app. Keep the semicolons, and the one at the end.
    keywords = translate("Desktop", "ghost;board;party;")
    paragraphs = (
        translate("Desktop", "The Closest Ghost is a board game for two, or for one against the computer."),
        translate("Desktop", "Boo Who? is a party game of knocks and lies, and Ghosthouse is its host."),
        translate("Desktop", "Both are unofficial editions. Ghosthouse makes no network connection."),
    )
    titles = "Closest Ghost;Boo Who;"
    return {
        "COMMENTS": _format_desktop_entries("Comment", summary),
        "KEYWORDS": _format_desktop_entries(
            "Keywords", {code: f"{text.rstrip(';')};{titles}" for code, text in keywords.items()}
        ),
        "SUMMARIES": _format_xml_elements("summary", summary),
        "PARAGRAPHS": "\n".join(_format_xml_elements("p", paragraph) for paragraph in paragraphs),
        "DOCUMENT_NAMES": _format_xml_elements("comment", _get_document_name()),
    }


def format_nsis_strings() -> str:
    """Return the NSIS language definitions. NSIS selects the Windows language, or else the first defined."""
    texts = {
        "Welcome": translate("Desktop", "Ghosthouse will be installed for you, and added to your Start menu."),
        "StillRunning": translate("Desktop", "Ghosthouse is still running. Close it, then try again."),
        "SavesStay": translate("Desktop", "Ghosthouse will be removed. Your saved games and settings stay."),
        "DocumentName": _get_document_name(),
    }
    lines = []
    for code, language in ({"": "English"} | _NSIS_NAMES).items():
        if code in texts["Welcome"]:
            lines.append(f'!insertmacro MUI_LANGUAGE "{language}"')
            for name, text in texts.items():
                quoted = text.get(code, text[""]).replace("$", "$$").replace('"', '$\\"')
                lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{quoted}"')
    return "\n".join(lines) + "\n"


def _format_desktop_entries(key: str, texts: dict[str, str]) -> str:
    return "\n".join(f"{key}[{code}]={text}" if code else f"{key}={text}" for code, text in texts.items())


def _format_xml_elements(tag: str, texts: dict[str, str]) -> str:
    languages = {code: f' xml:lang="{code}"' if code else "" for code in texts}
    return "\n".join(f"<{tag}{languages[code]}>{escape(text)}</{tag}>" for code, text in texts.items())
