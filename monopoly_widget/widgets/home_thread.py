"""Keeps clicks and cells from playing one game at the same moment.

JupyterLab can deliver widget messages on a subshell's thread while a cell is still running.
"""

import asyncio
import signal
import threading
from collections.abc import Callable


class HomeThread:
    """The thread and event loop that this was made on."""

    def __init__(self) -> None:
        self._thread = threading.current_thread()
        try:
            self._loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self._loop = None

    def run(self, job: Callable[[], object]) -> None:
        """Run the job now, or if called from another thread, as soon as the home thread is free."""
        if self._loop is None or threading.current_thread() is self._thread or not self._loop.is_running():
            job()
        else:
            self._loop.call_soon_threadsafe(_interruptibly, job)


def _interruptibly(job: Callable[[], object]) -> None:
    """An idle kernel ignores its stop button, which is the only way out of a bot that never answers."""
    if threading.current_thread() is not threading.main_thread():
        job()
        return
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        job()
    except KeyboardInterrupt:
        pass  # It would otherwise end the kernel's event loop.
    finally:
        signal.signal(signal.SIGINT, usual)
