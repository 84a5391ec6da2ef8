# One folder, because one file would be unpacked at every launch. Run by packaging/build.py.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))
import contents
from linux import libraries

analysis = contents.create_analysis()
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="ghosthouse", upx=False)
COLLECT(program, libraries.filter_bundled_binaries(analysis.binaries), analysis.datas, name="ghosthouse", upx=False)
