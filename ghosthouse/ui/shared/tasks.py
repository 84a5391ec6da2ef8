"""Ownership and cancellation of asyncio tasks."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class TaskOwner:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def start(self, coroutine: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        """Run `coroutine` as an owned task and return it. An exception is passed immediately to the loop's exception
        handler.
        """
        task = asyncio.ensure_future(coroutine)
        self._running.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def cancel(self) -> None:
        for task in list(self._running):
            task.cancel()

    def _on_task_done(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            task.get_loop().call_exception_handler({"message": "A task failed", "exception": error})
