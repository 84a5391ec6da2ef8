"""Entry point of the frozen executable."""

import gc
import sys

from ghosthouse.__main__ import main

gc.freeze()  # otherwise the first collection scans every object that the runtime hooks loaded
gc.enable()
sys.exit(main())
