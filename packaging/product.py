"""Product metadata and build paths shared by all platforms."""

import runpy
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGING_DIRECTORY = ROOT / "packaging"
BUILD_DIRECTORY = ROOT / "build"
ICON_DIRECTORY = BUILD_DIRECTORY / "icons"
DIST_DIRECTORY = ROOT / "dist"

NAME = "Ghosthouse"
VERSION: str = runpy.run_path(str(ROOT / "ghosthouse" / "__init__.py"))["__version__"]
SUMMARY: str = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["description"]
# AppStream and macOS require a reverse-DNS identifier. The project has no domain, and `.local` is reserved.
IDENTIFIER = "local.ghosthouse.Ghosthouse"
DOCUMENT_NAME = "Game of The Closest Ghost"
DOCUMENT_TYPE = "application/x-ghosthouse-game"
