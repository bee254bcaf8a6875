"""Applying a system: to a subtree, to one node, or to those that an event is for."""

from typing import Unpack

from bough import _core
from bough._components import Component
from bough._core import Node
from bough._options import Event, Options, checked_event, run_options
from bough._scene import Scene, Subtree, top_of
from bough._systems import System, handle_of

__all__ = ["bubble", "send", "subscribe", "traverse", "unsubscribe"]


def traverse(top: Subtree, system: System, *, dt: float = 0, **options: Unpack[Options]) -> None:
    """Applies a system to a node and to all below it. `dt` is in seconds, and `Options` lists the other keywords.

    Handlers may edit the scene. What they add is not visited, and their other edits wait until the end.
    """
    _core.traverse(top_of(top), handle_of(system), run_options(dt, **options))


def subscribe(component: Component, event: str) -> None:
    """Has `send` deliver the events of that name to a stored component."""
    _core.set_subscribed(component, event, True)


def unsubscribe(component: Component, event: str) -> None:
    """Ends what `subscribe` began."""
    _core.set_subscribed(component, event, False)


def send(scene: Scene, system: System, event: Event) -> None:
    """Has each subscriber to the event's name accept the system with it, until a handler calls `at.stop()`."""
    _core.send(scene.root, handle_of(system), checked_event(event))


def bubble(node: Node, system: System, event: Event) -> Node | None:
    """Has the node accept the system with the event, and then each ancestor. Returns the one that stopped it."""
    return _core.bubble(node, handle_of(system), checked_event(event))


def _node_accept(node: Node, system: System, event: Event | None) -> None:
    _core.node_accept(node, handle_of(system), None if event is None else checked_event(event))


_core.hooks.update(node_accept=_node_accept)
