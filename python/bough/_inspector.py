"""The inspector."""

import time
from collections.abc import Callable
from html import escape
from typing import Self

from bough import _core
from bough._loop import SystemManager

__all__ = ["Inspector"]


class Inspector:
    """Shows a running scene in a web browser, where it can be paused, edited and rewound. Open its `url`.

    It answers the browser during `update`, which does not return during a pause. Port 0 picks a free one. Unless
    `stay_paused`, a pause ends five seconds after the browser has gone. `while_paused` must not edit the scene.
    """

    def __init__(
        self,
        systems: SystemManager,
        *,
        port: int = 0,
        title: str = "",
        record_at_once: bool = False,
        stay_paused: bool = False,
        while_paused: Callable[[], object] | None = None,
    ) -> None:
        self._inspector = _core.Inspector(self, systems._manager, port, title, record_at_once, stay_paused)
        self._systems = systems
        self._on_pause = while_paused
        self.url: str = self._inspector.url()
        """Whoever has it can read and edit the scene."""

    def _while_paused(self) -> None:
        try:
            time.sleep(0.002)  # The turn of other threads, and of Ctrl-C.
            if self._on_pause:
                self._on_pause()
        except BaseException:
            self.resume()
            raise

    def run(self, dt: float = 1 / 60, seconds: float = float("inf")) -> None:
        """Runs frames in real time, for that long or until Ctrl-C. It starts the systems if need be."""
        end = time.monotonic() + seconds
        while (began := time.monotonic()) < end:
            self._systems.run(1, dt)
            time.sleep(max(0, began + dt - time.monotonic()))

    def poll(self) -> None:
        """Answers the browser, as the end of each frame does: for a program that goes a while without one."""
        self._inspector.poll()

    def pause(self, reason: str = "") -> None:
        """A breakpoint. It returns when the browser resumes, or at once if there is none to wait for."""
        self._inspector.pause(reason)

    def resume(self) -> None:
        """Ends a pause, from inside `while_paused`."""
        self._inspector.resume()

    def close(self) -> None:
        """Stops the server."""
        self._inspector.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __del__(self) -> None:
        if hasattr(self, "_inspector"):
            self._inspector.close()

    def __repr__(self) -> str:
        return f"<Inspector at {self.url}>"

    def _repr_html_(self) -> str:
        return f'<a href="{escape(self.url)}" target="_blank" rel="noreferrer">Open the inspector</a>'
