"""The four game modes. They implement the interface in `mode.py` and do not import each other."""
