"""The trace of a traversal."""

from collections.abc import Callable, Iterator
from typing import Literal

from bough import _core
from bough._core import TraceStep
from bough._reporting import warn_of

__all__ = ["Trace"]

_FORMATS = ["text", "json_lines", "mermaid"]


class Trace:
    """Records each dispatch: `traverse(node, system, trace=trace)`. Printing it shows both hops of each.

    With a `listener`, such as `print`, it hands each step to that as it happens, and keeps none.
    """

    def __init__(self, listener: Callable[[TraceStep], object] | None = None) -> None:
        self.steps: list[TraceStep] = []
        self._record = listener or self.steps.append
        self._traversals = 0

    def _begin_traversal(self) -> int:
        self._traversals += 1
        return self._traversals

    def text(self, format: Literal["text", "json_lines", "mermaid"] = "text") -> str:
        """The steps for people to read, as a JSON object on each line, or as a Mermaid sequence diagram."""
        if format not in _FORMATS:
            raise ValueError(f"unknown format {format!r}; there are {', '.join(_FORMATS)}")
        text, warnings = _core.spell_trace(self.steps, _FORMATS.index(format))
        warn_of(warnings)
        return text

    def __iter__(self) -> Iterator[TraceStep]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Trace of {len(self.steps)} steps>"
