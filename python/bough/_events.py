"""Observers of edits, and typed events."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from bough import _core
from bough._components import Component
from bough._core import Node
from bough._scene import Scene
from bough.builtin import Tile

__all__ = [
    "Connection",
    "EventReader",
    "GridEvent",
    "on_add",
    "on_destroy",
    "on_remove",
    "on_reparent",
    "publish",
    "retire_events",
]

C = TypeVar("C", bound=Component)
E = TypeVar("E")


class Connection:
    """An observer stays connected until you call `disconnect`, until a `with` on this ends, or until the scene does."""

    def __init__(self, connection: _core.Connection) -> None:
        self._connection = connection

    @property
    def connected(self) -> bool:
        """False also once the scene is gone."""
        return self._connection.connected()

    def disconnect(self) -> None:
        """Twice is the same as once."""
        self._connection.disconnect()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.disconnect()

    def __repr__(self) -> str:
        return "<Connection>" if self.connected else "<Connection that has ended>"


def _checked(observer: object) -> object:
    if not callable(observer):
        raise TypeError(f"expected a function, found {type(observer).__name__}")
    return observer


def on_add(scene: Scene, kind: type[C], observer: Callable[[Node, C], object]) -> Connection:
    """Calls `observer(node, component)` when a node has gained one. Replacing one is a change, not an addition."""
    return Connection(_core.observe_component(scene.root, kind, False, _checked(observer)))


def on_remove(scene: Scene, kind: type[C], observer: Callable[[Node, C], object]) -> Connection:
    """Calls `observer(node, component)` just before a node loses one: by `remove`, `destroy` or `scene.close`."""
    return Connection(_core.observe_component(scene.root, kind, True, _checked(observer)))


def on_destroy(scene: Scene, observer: Callable[[Node], object]) -> Connection:
    """Calls `observer(node)` for each node of a subtree that is about to go, leaves first."""
    return Connection(_core.on_destroy(scene.root, _checked(observer)))


def on_reparent(scene: Scene, observer: Callable[[Node, Node], object]) -> Connection:
    """Calls `observer(node, old_parent)` when a node has moved."""
    return Connection(_core.on_reparent(scene.root, _checked(observer)))


class GridEvent(NamedTuple):
    """DiscretePhysics publishes one as a move begins, one as it enters the new tile, and one as it ends."""

    kind: Literal["began", "entered", "ended"]
    mover: Node
    from_: Tile
    to: Tile


def publish(scene: Scene, event: object) -> None:
    """Leaves any object for every EventReader of its class."""
    _core.publish(scene.root, event)


def retire_events(scene: Scene) -> None:
    """Ends a frame as far as events go. A manager does that; a loop without one should."""
    _core.retire_events(scene.root)


class EventReader(Generic[E]):
    """Sees each event of a class once, from the frame in which it first reads or listens."""

    def __init__(self, kind: type[E]) -> None:
        self._kind = kind
        self._readers = _core.Readers()

    def listen(self, scene: Scene) -> None:
        """Call this from `on_start`, if the first `read` may come in a later frame."""
        self._readers.listen(scene.root, self._kind is GridEvent)

    def read(self, scene: Scene) -> list[E]:
        """The events since the last call, oldest first."""
        events: list[Any]
        if self._kind is GridEvent:
            kinds: Any = ("began", "entered", "ended")
            moves = self._readers.grid_events(scene.root)
            events = [
                GridEvent(kinds[kind], mover, Tile(*start), Tile(*end)) for kind, mover, start, end in moves
            ]
        else:
            events = self._readers.python_events(scene.root)
        return [event for event in events if isinstance(event, self._kind)]

    def __repr__(self) -> str:
        return f"EventReader({self._kind.__name__})"
