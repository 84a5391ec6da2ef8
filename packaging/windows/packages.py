"""Builds the installer and the portable zip from PyInstaller's output directory."""

import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import icons
import system_strings
from product import BUILD_DIRECTORY, DIST_DIRECTORY, NAME, VERSION
from PyInstaller.utils.win32 import versioninfo as info

BUNDLE_DIRECTORY = DIST_DIRECTORY / NAME
_VERSION_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)), 0, 0, 0)[:4]
_ENGLISH_LANGUAGE_ID, _UNICODE_CODE_PAGE = 0x0409, 0x04B0


def create_version_info(file_name: str) -> info.VSVersionInfo:
    """Return the version resource that Explorer's Details tab and Task Manager display."""
    fields = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "OriginalFilename": file_name,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH_LANGUAGE_ID:04X}{_UNICODE_CODE_PAGE:04X}", [info.StringStruct(*pair) for pair in fields.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH_LANGUAGE_ID, _UNICODE_CODE_PAGE])])
    return info.VSVersionInfo(
        info.FixedFileInfo(_VERSION_NUMBERS, _VERSION_NUMBERS), [info.StringFileInfo([table]), languages]
    )


def _find_makensis() -> str | None:
    default_directory = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis.exe", path=default_directory)


def check_tools() -> None:
    if not _find_makensis():
        print("NSIS is missing, so there will be a zip but NO INSTALLER. To get it: winget install NSIS.NSIS")


def build_packages() -> list[Path]:
    # A windowed executable has no stdout. For the bare name `ghosthouse`, the shell prefers .com to .exe.
    (BUNDLE_DIRECTORY / "console.exe").rename(BUNDLE_DIRECTORY / f"{NAME}.com")
    stem = f"{NAME}-{VERSION}-windows"
    portable = DIST_DIRECTORY / f"{stem}.zip"
    with zipfile.ZipFile(portable, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(BUNDLE_DIRECTORY.rglob("*")):
            archive.write(file, file.relative_to(DIST_DIRECTORY))
    if not (makensis := _find_makensis()):
        return [portable]
    installer = DIST_DIRECTORY / f"{stem}-setup.exe"
    languages = BUILD_DIRECTORY / "languages.nsh"
    languages.write_text(system_strings.format_nsis_strings(), encoding="utf-8-sig")
    values = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _VERSION_NUMBERS)),
        "LANGUAGES": languages,
        "BUNDLE": BUNDLE_DIRECTORY,
        "ICON": icons.ICO_PATH,
        "SIDEBAR": icons.render_installer_sidebar(),
        "OUTPUT": installer,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return [installer, portable]
