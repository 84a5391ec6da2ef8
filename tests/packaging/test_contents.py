"""Checks which modules, libraries and translations the Linux build contains."""

import ast
import importlib.metadata
import re
import subprocess
import sys

import pytest

from ghosthouse.ui.window import languages
from ghosthouse.ui.window.about import load_licenses
from tests.e2e.driver import PROJECT_ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def bundled_modules(bundle):
    from PyInstaller.archive.readers import CArchiveReader

    return set(CArchiveReader(str(bundle / "ghosthouse")).open_embedded_archive("PYZ.pyz").toc)


def _iter_imported_names(file):
    """Yield the dotted names that `file` imports, and the NumPy attributes that it accesses through `np`."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom(level=0):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            case ast.Attribute(value=ast.Name(id="np")):
                yield f"numpy.{node.attr}"


def test_app_imports_no_excluded_module(monkeypatch):
    monkeypatch.syspath_prepend(PROJECT_ROOT / "packaging")
    from contents import UNUSED_MODULES

    used = {name for file in (PROJECT_ROOT / "ghosthouse").rglob("*.py") for name in _iter_imported_names(file)}
    excluded_prefixes = tuple(f"{module}." for module in UNUSED_MODULES)
    assert [name for name in used if f"{name}.".startswith(excluded_prefixes)] == []


def test_bundle_contains_every_app_module(bundled_modules):
    files = (file.relative_to(PROJECT_ROOT).with_suffix("") for file in (PROJECT_ROOT / "ghosthouse").rglob("*.py"))
    assert {".".join(file.parts).removesuffix(".__init__") for file in files} - bundled_modules == set()


def test_about_dialog_lists_license_of_every_bundled_package(bundled_modules, bundle):
    distributions = importlib.metadata.packages_distributions()
    names = {
        name.split(".")[0] for name in [*bundled_modules, *(path.name for path in (bundle / "_internal").iterdir())]
    }
    packages = {
        distributions[name][0] for name in names - {*sys.stdlib_module_names, "ghosthouse"} if name in distributions
    }
    titles = " ".join(load_licenses()).lower().replace("pyside6", "pyside6_essentials pyside6_addons shiboken6")
    assert "numpy" in packages
    assert [package for package in packages if package.lower() not in titles] == []


def test_bundled_qt_translations_match_app_languages(bundle):
    actual = {file.name for file in (bundle / "_internal/PySide6/Qt/translations").iterdir()}
    assert actual == {
        f"qtbase_{code}.qm" for code in languages.list_available_codes() if code not in ("hi", "id", "vi")
    }


def test_bundle_contains_only_required_qt_libraries(bundle):
    actual = {re.match(r"libQt6(\w+)", file.name)[1] for file in bundle.rglob("libQt6*")}
    speech_libraries = {"TextToSpeech", "Multimedia", "Network", "Concurrent"}
    assert (
        actual
        == {"Core", "DBus", "Gui", "PrintSupport", "Svg", "WaylandClient", "Widgets", "XcbQpa"} | speech_libraries
    )


def test_qt_plugin_dependencies_resolve_inside_bundle(bundle):
    plugins = list((bundle / "_internal/PySide6/Qt/plugins").glob("*/*.so"))
    variables = {"LD_LIBRARY_PATH": str(bundle / "_internal"), "PATH": "/usr/bin:/bin"}
    lines = subprocess.check_output(["ldd", *plugins], env=variables, text=True).splitlines()
    assert [line for line in lines if "not found" in line or ("libQt6" in line and str(bundle) not in line)] == []


def test_export_without_excluded_modules_succeeds(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(PROJECT_ROOT / "packaging")
    from contents import UNUSED_MODULES

    script = f"""
import sys
sys.modules.update(dict.fromkeys({UNUSED_MODULES!r}))
from ghosthouse.__main__ import main
sys.exit(main())
"""
    arguments = ["export", PROJECT_ROOT / "tests/samples/record-v2.ghost", tmp_path / "game.gif"]
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=PROJECT_ROOT, check=True)
    assert (tmp_path / "game.gif").read_bytes().startswith(b"GIF89a")
