"""Update the `.ts` catalogs from the source, and compile them to `.qm` files.

python packaging/dev.py python translations/update.py [--check] [NEW_LANGUAGE ...]
"""

import argparse
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

TRANSLATIONS_DIRECTORY = Path(__file__).resolve().parent
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]|%\d")
# Number of leading plural forms that may omit %n (default 1). Arabic has exact forms for 0, 1 and 2; the first form in
# Russian and Ukrainian also covers 21.
_OPTIONAL_COUNT_FORMS = {"ar": 3, "ru": 0, "uk": 0}
# The languages for which some supported PySide6 has no qtbase catalog. Swedish has none in 6.8.
_LANGUAGES_WITHOUT_QT_CATALOG = ("hi", "id", "sv", "vi")

MessageMap = dict[tuple[str, ...], ElementTree.Element]  # keyed by (context, source, comment)


def _run_qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([str(tool), "-silent", *map(str, arguments)], check=True)


def get_language_code(catalog: Path) -> str:
    return catalog.stem.removeprefix("ghosthouse_")


def _get_extra_arguments(language: str) -> tuple[object, ...]:
    if language == "en":
        return ("-pluralonly",)
    return (TRANSLATIONS_DIRECTORY / "qt_strings.py",) if language in _LANGUAGES_WITHOUT_QT_CATALOG else ()


def _run_lupdate(catalogs: list[Path]) -> None:
    sources = [
        *sorted((TRANSLATIONS_DIRECTORY.parent / "ghosthouse").rglob("*.py")),
        TRANSLATIONS_DIRECTORY.parent / "packaging" / "system_strings.py",
    ]
    options = ["-tr-function-alias", "translate+=TranslatableMessage", "-locations", "none", "-no-obsolete"]
    options += ["-disable-heuristic", "sametext", "-source-language", "en"]
    extras = {path: _get_extra_arguments(get_language_code(path)) for path in catalogs}
    for extra in set(extras.values()):
        _run_qt_tool("lupdate", *sources, *extra, *options, "-ts", *(path for path in extras if extras[path] == extra))


def can_extract_plurals() -> bool:
    """Return whether lupdate finds plural strings. That of PySide6 6.8 does not, and would delete them."""
    with tempfile.TemporaryDirectory() as directory:
        source, catalog = Path(directory, "probe.py"), Path(directory, "probe.ts")
        source.write_text('translate("Probe", "%n step(s)", None, count)\n', encoding="utf-8")
        _run_qt_tool("lupdate", source, "-ts", catalog)
        return 'numerus="yes"' in catalog.read_text(encoding="utf-8")


def extract_strings(catalogs: list[Path]) -> None:
    """Add new source strings to `catalogs`, and remove obsolete ones."""
    previous_messages = {path: index_messages(ElementTree.parse(path).getroot()) for path in catalogs if path.exists()}
    _run_lupdate(catalogs)
    for catalog, old in previous_messages.items():
        root = ElementTree.parse(catalog).getroot()
        if restore_moved_translations(old, index_messages(root)):
            save_catalog(root, catalog)


def restore_moved_translations(old: MessageMap, new: MessageMap) -> bool:
    """Copy the translations of strings that changed context from `old` to `new`. Return whether there were any."""
    removed = {
        key[1:]: _get_translation(old[key])
        for key in old
        if key not in new and not _get_translation(old[key]).get("type")
    }
    moved = [key for key in new if key[1:] in removed and _get_translation(new[key]).get("type")]
    for key in moved:
        new[key].remove(_get_translation(new[key]))
        new[key].append(removed[key[1:]])
    return bool(moved)


def save_catalog(root: ElementTree.Element, catalog: Path) -> None:
    """Write `root` to `catalog` in lupdate's formatting, so that a later Qt Linguist save gives a minimal diff."""
    ElementTree.ElementTree(root).write(catalog, encoding="utf-8", xml_declaration=True)
    _run_lupdate([catalog])


def compile_catalog(catalog: Path) -> Path:
    compiled = catalog.parent / "compiled" / f"{catalog.stem}.qm"
    compiled.parent.mkdir(exist_ok=True)
    _run_qt_tool("lrelease", catalog, "-qm", compiled)
    return compiled


def index_messages(root: ElementTree.Element) -> MessageMap:
    return {
        (context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in root.iter("context")
        for message in context.iter("message")
    }


def _get_translation(message: ElementTree.Element) -> ElementTree.Element:
    translation = message.find("translation")
    assert translation is not None
    return translation


def get_translation_error(source: str, texts: list[str], language: str) -> str:
    """Return the error in `texts`, the plural forms of one translation, or an empty string if they are valid."""
    if not all(texts):
        return "missing"
    if any({*_PLACEHOLDER.findall(text)} != {*_PLACEHOLDER.findall(source)} for text in texts):
        return "other placeholders"
    forms_with_count = texts[_OPTIONAL_COUNT_FORMS.get(language, 1) :] or texts
    return "no %n" if "%n" in source and not all("%n" in text for text in forms_with_count) else ""


def iter_catalog_errors(catalog: Path, extracted: Path) -> Iterator[str]:
    """Yield the stale, missing and invalid entries of `catalog`, compared with its updated copy `extracted`."""
    existing, expected = (index_messages(ElementTree.parse(path).getroot()) for path in (catalog, extracted))
    for context, source, _ in existing.keys() - expected.keys():
        yield f"stale: {context}: {source}"
    for key, message in expected.items():
        context, source, _ = key
        translation = _get_translation(existing.get(key, message))
        texts = [form.text or "" for form in translation.iter("numerusform")] or [translation.text or ""]
        unfinished = key not in existing or translation.get("type")
        if error := "missing" if unfinished else get_translation_error(source, texts, get_language_code(catalog)):
            yield f"{error}: {context}: {source}"


def check_catalogs(catalogs: list[Path]) -> list[str]:
    errors = []
    with tempfile.TemporaryDirectory() as directory:
        copies = [Path(shutil.copy(path, directory)) for path in catalogs]
        for copy in copies:
            compiled_path = TRANSLATIONS_DIRECTORY / "compiled" / f"{copy.stem}.qm"
            if not compiled_path.exists() or compiled_path.read_bytes() != compile_catalog(copy).read_bytes():
                errors.append(f"{copy.name}: its .qm file is out of date")
        extract_strings(copies)
        for catalog, copy in zip(catalogs, copies, strict=True):
            errors += [f"{catalog.name}: {error}" for error in iter_catalog_errors(catalog, copy)]
    return errors


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true", help="change nothing; fail on a missing or stale string")
    parser.add_argument("new", nargs="*", metavar="NEW_LANGUAGE", help="a code such as it or pt_PT")
    options = parser.parse_args()
    catalogs = sorted({*TRANSLATIONS_DIRECTORY.glob("ghosthouse_*.ts")})
    if not can_extract_plurals():
        print("This PySide6's lupdate extracts no plural strings, so the catalogs cannot be compared with the source.")
        errors = [f"{catalog.name}: {error}" for catalog in catalogs for error in iter_catalog_errors(catalog, catalog)]
        print(*errors, "Nothing was changed. To update the catalogs, install PySide6 6.12 or later.", sep="\n")
        return int(bool(errors) or not options.check)
    if not options.check:
        catalogs = sorted({*catalogs, *(TRANSLATIONS_DIRECTORY / f"ghosthouse_{code}.ts" for code in options.new)})
        extract_strings(catalogs)
        for catalog in catalogs:
            compile_catalog(catalog)
    errors = check_catalogs(catalogs)
    print(*errors, f"{len(catalogs)} languages, {len(errors)} errors", sep="\n")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
