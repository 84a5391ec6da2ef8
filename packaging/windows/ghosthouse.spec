# Two programs that share one folder: a windowed one, and its twin for the console. Run by packaging/build.py.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))
import contents
import icons
from windows import packages

analysis = contents.create_analysis()
modules = PYZ(analysis.pure)
shared = {"exclude_binaries": True, "icon": str(icons.ICO_PATH), "upx": False}
windowed = EXE(
    modules,
    analysis.scripts,
    name="Ghosthouse",
    console=False,
    version=packages.create_version_info("Ghosthouse.exe"),
    **shared,
)
console = EXE(
    modules,
    analysis.scripts,
    name="console",
    console=True,
    version=packages.create_version_info("Ghosthouse.com"),
    **shared,
)
COLLECT(windowed, console, analysis.binaries, analysis.datas, name="Ghosthouse", upx=False)
