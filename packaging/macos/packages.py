"""Creates the macOS app's Info.plist values, and builds the disk image."""

import platform
import subprocess
from pathlib import Path

import icons
from product import BUILD_DIRECTORY, DIST_DIRECTORY, DOCUMENT_NAME, DOCUMENT_TYPE, IDENTIFIER, NAME, VERSION

APP_PATH = DIST_DIRECTORY / f"{NAME}.app"
_GAME_TYPE_IDENTIFIER = f"{IDENTIFIER}.game"


def get_min_macos_version(binaries: list[str]) -> str:
    """Return the highest minimum macOS version among `binaries`, as "major.minor"."""
    from PyInstaller.utils.osx import macosx_version_min

    version, file = max((macosx_version_min(file), file) for file in binaries)
    min_version = f"{version[0]}.{version[1]}"
    print(f"The app needs macOS {min_version} or later, for {Path(file).name}.")
    return min_version


def create_info_plist(languages: list[str], min_version: str) -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without this list, macOS displays its native menus and file dialogs in English.
        "CFBundleLocalizations": [code.replace("_", "-") for code in languages],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": min_version,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": DOCUMENT_NAME,
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": icons.ICNS_PATH.name,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_GAME_TYPE_IDENTIFIER],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _GAME_TYPE_IDENTIFIER,
                "UTTypeDescription": DOCUMENT_NAME,
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": ["ghost"], "public.mime-type": DOCUMENT_TYPE},
            }
        ],
    }


def check_tools() -> None:
    if subprocess.run(["xcode-select", "--print-path"], capture_output=True).returncode:
        raise SystemExit("The build needs Apple's command line tools. To get them: xcode-select --install")


def build_packages() -> list[Path]:
    directory = BUILD_DIRECTORY / "image"
    directory.mkdir()
    # Preserves symlinks and the code signature.
    subprocess.run(["ditto", APP_PATH, directory / APP_PATH.name], check=True)
    (directory / "Applications").symlink_to("/Applications")
    image = DIST_DIRECTORY / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", directory, image], check=True)
    return [image]
