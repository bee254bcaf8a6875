"""Events, and the options of a run."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict

from bough._tracing import Trace

__all__ = ["Event", "Options"]

Order: TypeAlias = Literal["pre", "post", "breadth"]
_ORDERS = ["pre", "post", "breadth"]


@dataclass(frozen=True)
class Event:
    """A message that travels with a visit. Handlers read it from `at.event`."""

    name: str
    value: Any = None


class Options(TypedDict, total=False):
    """The keywords of a run, besides `dt`.

    order: "pre" for a node before its children, "post" for after them, or "breadth" for level by level.
    event: what handlers find in `at.event`.
    trace: records every dispatch.
    per_object: makes a C++ system take both hops for each component.
    strict: raises afterwards if a handler never fired, or if no handler took a type.
    threads: how many a C++ system that needs no order may use; 0 for one on each core.
    """

    order: Order
    event: Event | None
    trace: Trace | None
    per_object: bool
    strict: bool
    threads: int


def checked_event(event: Event) -> Event:
    if not isinstance(event, Event):
        raise TypeError(f"expected a bough.Event, found {type(event).__name__}")
    return event


def run_options(
    dt: float,
    order: Order = "pre",
    event: Event | None = None,
    trace: Trace | None = None,
    per_object: bool = False,
    strict: bool = False,
    threads: int = 1,
) -> tuple[object, ...]:
    """As `_core` takes them."""
    if order not in _ORDERS:
        raise ValueError(f"unknown order {order!r}; there are {', '.join(_ORDERS)}")
    if trace is not None and not isinstance(trace, Trace):
        raise TypeError(f"expected a bough.Trace, found {type(trace).__name__}")
    if not 0 <= threads <= 4096:
        raise ValueError(f"cannot use {threads} threads")
    sent = None if event is None else checked_event(event)
    return _ORDERS.index(order), float(dt), sent, trace, bool(per_object), bool(strict), int(threads)
