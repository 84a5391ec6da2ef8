"""Imports the engine's NumPy modules in a thread, so that a slow import cannot exceed a time limit."""

import os
import threading
from functools import cache

from .budget import TimeBudget

_POLL_INTERVAL_SECONDS = 0.005
_loaded_event = threading.Event()


def limit_blas_threads() -> None:
    """Limit BLAS libraries to one thread; the matrices are too small for more. Call before importing NumPy."""
    for variable_name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable_name] = "1"


def load_modules() -> None:
    from . import endgame, evaluation_network, proof, search  # noqa: F401

    evaluation_network.load_weights()
    _loaded_event.set()


def is_loaded() -> bool:
    return _loaded_event.is_set()


@cache
def _get_or_start_loader_thread() -> threading.Thread:
    thread = threading.Thread(target=load_modules, name="engine loader")
    thread.start()
    return thread


def wait_until_loaded(budget: TimeBudget) -> bool:
    """Return whether the modules load within `budget`. After a timeout, loading continues in the background."""
    while not is_loaded():
        if not _get_or_start_loader_thread().is_alive():
            load_modules()  # re-raises the loader thread's exception in this thread
        elif budget.is_exhausted():
            return False
        _loaded_event.wait(min(_POLL_INTERVAL_SECONDS, budget.get_remaining_seconds()))
    return True
