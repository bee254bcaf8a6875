"""Undo and rewind."""

from typing import NamedTuple, Self

from bough import _core
from bough._core import Node
from bough._loop import SystemManager
from bough._scene import Scene

__all__ = ["Change", "History"]


class Change(NamedTuple):
    """`author` is a system's name, if a manager's frame made the change. `before` is the old value, as text."""

    step: int
    author: str
    before: str


class History:
    """Undo, redo and rewind. State 0 is the scene as it is now, and step n leads to state n.

    Given a manager, it also commits at the end of each frame. Past `budget` bytes of steps, the oldest go.
    """

    def __init__(self, source: Scene | SystemManager, budget: int = _core.default_history_budget) -> None:
        scene, manager = (
            (source.scene, source._manager) if isinstance(source, SystemManager) else (source, None)
        )
        self._history = _core.History(scene.root, manager, budget)
        self._source = source  # Keeps it alive.

    def commit(self, label: str = "") -> None:
        """Makes one step of all that has changed. Steps that were undone are dropped."""
        self._history.commit(label)

    def undo(self) -> bool:
        """Goes back a step, and drops what has not been committed. Returns False if there is none."""
        return self._history.undo()

    def redo(self) -> bool:
        """Goes forward a step. Returns False if there is none."""
        return self._history.redo()

    def go_to(self, state: int) -> None:
        """Any from `oldest` to `size`."""
        if state < 0:
            raise _core.Error(f"cannot go to state {state}: they count from 0")
        self._history.go_to(state)

    def label(self, step: int) -> str:
        """What `commit` was given."""
        return self._history.label(step)

    def last_change(self, node: Node, field: str) -> Change | None:
        """The last step that gave a field, such as `Transform.translation.x`, another value."""
        change = self._history.last_change(node, field)
        return Change(*change) if change else None

    @property
    def has_changes(self) -> bool:
        """Whether there is anything to commit."""
        return self._history.has_changes()

    @property
    def position(self) -> int:
        """The state that was last committed or gone to."""
        return self._history.position()

    @property
    def size(self) -> int:
        """The newest state."""
        return self._history.size()

    @property
    def oldest(self) -> int:
        """0, until steps have gone to keep the budget."""
        return self._history.oldest()

    def close(self) -> None:
        """Stops following the scene, and frees the steps."""
        self._history.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __del__(self) -> None:
        if hasattr(self, "_history"):
            self._history.close()

    def __repr__(self) -> str:
        try:
            return f"<History at state {self.position} of {self.size}>"
        except _core.Error:
            return "<History that cannot be used here>"
