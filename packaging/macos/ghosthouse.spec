# An app for the builder's own processor, signed ad hoc by PyInstaller. Run by packaging/build.py.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))
import contents
import icons
from macos import packages
from product import IDENTIFIER, VERSION

analysis = contents.create_analysis()
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="ghosthouse", console=False, upx=False)
oldest = packages.get_min_macos_version(
    [source for _, source, kind in analysis.binaries if kind in ("BINARY", "EXTENSION")]
)
BUNDLE(
    COLLECT(program, analysis.binaries, analysis.datas, name="ghosthouse", upx=False),
    name=packages.APP_PATH.name,
    icon=str(icons.ICNS_PATH),
    bundle_identifier=IDENTIFIER,
    version=VERSION,
    info_plist=packages.create_info_plist(contents.get_language_codes(), oldest),
)
