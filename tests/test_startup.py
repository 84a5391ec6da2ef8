"""Tests of the imported modules and the interpreter state after startup."""

import subprocess
import sys

import pytest

from ghosthouse.startup import route_fcitx_through_ibus
from tests.e2e.driver import build_environment

SCRIPT = """
import gc, os, sys
from ghosthouse import __main__, startup

def report_state(end):
    end()
    heavy = {"ssl", "html", "lzma", "logging.handlers", "numpy", "miniaudio", "tomlkit", "charset_normalizer"}
    heavy |= {"PIL", "ghosthouse.ui.boo_who"}
    print(sorted(heavy & set(sys.modules)))
    import ghosthouse.ui.shared.audio.audio_output
    print("numpy" in sys.modules, "ssl" in sys.modules or "_hashlib" in sys.modules, end=" ")
    print(gc.isenabled(), __import__.__name__, None in sys.modules.values(), flush=True)
    import numpy, ssl
    os._exit(0)

begin = startup.apply_startup_optimizations
startup.apply_startup_optimizations = lambda: lambda end=begin(): report_state(end)
__main__.main()
sys.exit(1)
"""


def test_launch_imports_no_heavy_module_and_restores_interpreter_state(data_directory):
    variables = build_environment(data_directory, QT_QPA_PLATFORM="offscreen")
    output = subprocess.check_output(
        [sys.executable, "-c", SCRIPT, "closest-ghost"], env=variables, text=True, timeout=60
    )
    assert output.splitlines() == ["[]", "False False True __feature_import__ False"]


def test_pyside_type_error_after_startup_lists_supported_signatures(data_directory):
    script = """if True:
        from ghosthouse import startup

        startup.apply_startup_optimizations()()
        from PySide6.QtCore import QPoint

        try:
            QPoint("a")
        except TypeError as error:
            print(error)
    """
    output = subprocess.check_output([sys.executable, "-c", script], env=build_environment(data_directory), text=True)
    assert "Supported signatures" in output


@pytest.mark.parametrize(
    ("environment", "expected_module"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus"),
        ({"QT_IM_MODULE": "xim"}, "xim"),
        ({}, None),
    ],
)
def test_input_method_module_is_replaced_only_for_fcitx(environment, expected_module):
    route_fcitx_through_ibus(environment)
    assert (environment.get("QT_IM_MODULE"), "IBUS_USE_PORTAL" in environment) == (
        expected_module,
        expected_module == "ibus",
    )
