"""Prevents display sleep and App Nap. The system calls may block or fail, so they run in a thread."""

import contextlib
import sys
import threading
from typing import Any

from ...shared.text import translate

_APPLICATION_NAME = "Ghosthouse"


class WakeLock:
    def __init__(self) -> None:
        self._release_event: threading.Event | None = None

    @property
    def is_held(self) -> bool:
        return self._release_event is not None

    def set_held(self, should_hold: bool) -> None:
        if should_hold and self._release_event is None:
            self._release_event = threading.Event()
            threading.Thread(
                target=block_sleep_until, args=(self._release_event,), name="wake lock", daemon=True
            ).start()
        elif not should_hold and self._release_event is not None:
            self._release_event.set()
            self._release_event = None


def block_sleep_until(release_event: threading.Event) -> None:
    """Inhibit App Nap and display sleep until `release_event` is set. Failures are ignored."""
    #: The system shows this as the reason why the display stays on.
    reason = translate("BooClock", "The clock is running")
    # Suppress all errors: a dimmed display is less disruptive than an error dialog during a hunt.
    with contextlib.suppress(Exception), contextlib.ExitStack() as exit_stack:
        for create_inhibitor in (_prevent_app_nap, _prevent_display_sleep):
            with contextlib.suppress(Exception):
                exit_stack.enter_context(create_inhibitor(reason))
        release_event.wait()


def _prevent_app_nap(reason: str) -> contextlib.AbstractContextManager[Any]:
    """Return a context that disables App Nap, which would delay the alarm. wakepy's request comes from a child
    process.
    """
    if sys.platform == "darwin":
        import appnope

        return appnope.nope_scope(reason=reason)
    return contextlib.nullcontext()


def _prevent_display_sleep(reason: str) -> contextlib.AbstractContextManager[Any]:
    from wakepy import keep

    return keep.presenting(
        on_fail="pass", dbus_adapter=_create_dbus_adapter_class(reason) if sys.platform == "linux" else None
    )


def _create_dbus_adapter_class(reason: str) -> Any:
    """Return a D-Bus adapter class that puts the application name and `reason` in wakepy's calls. wakepy has no
    option.
    """
    from wakepy.core import DBusMethodCall
    from wakepy.dbus_adapters.jeepney import JeepneyDBusAdapter

    overrides = {
        "application_name": _APPLICATION_NAME,
        "app_id": _APPLICATION_NAME,
        "reason_for_inhibit": reason,
        "reason": reason,
    }

    class AppNameDBusAdapter(JeepneyDBusAdapter):
        def process(self, call: DBusMethodCall) -> object:
            if arguments := call.get_kwargs():
                call = DBusMethodCall(
                    call.method, {name: overrides.get(name, value) for name, value in arguments.items()}
                )
            return super().process(call)

    return AppNameDBusAdapter
