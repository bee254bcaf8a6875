"""Many nodes, without an object for each."""

import operator
from collections.abc import Iterator, Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from bough import _core
from bough._core import Node

__all__ = ["NodeList"]


class NodeList(Sequence[Node]):
    """Some nodes, as they were when the list was made. Those that have been destroyed since are false."""

    def __init__(self, nodes: _core.NodeVector, scene: object) -> None:
        self._nodes = nodes
        self._scene = scene  # Keeps it alive.

    def __len__(self) -> int:
        return len(self._nodes)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Node: ...
    @overload
    def __getitem__(self, index: slice | list[int] | NDArray[Any]) -> "NodeList": ...
    def __getitem__(self, index: Any) -> "Node | NodeList":
        """As with an array, it takes a slice, some indices, or a truth value for each node."""
        if isinstance(index, slice | list) or np.ndim(index) > 0:
            return NodeList(self._nodes.take(np.arange(len(self))[index].tolist()), self._scene)
        return self._nodes.at(range(len(self))[operator.index(index)])

    def __iter__(self) -> Iterator[Node]:
        return map(self._nodes.at, range(len(self)))

    def destroy(self) -> None:
        """Destroys them all, and passes over those that are gone already. In a block or a traversal this waits."""
        self._nodes.destroy()

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, NodeList | list) else NotImplemented

    def __repr__(self) -> str:
        return (
            repr(list(self)) if len(self) <= 6 else f"<{len(self)} nodes, from {self[0]!r} to {self[-1]!r}>"
        )
