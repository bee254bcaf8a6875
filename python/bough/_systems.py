"""The classes from which Python's systems derive."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from bough import _core
from bough._components import Component
from bough._core import Visit
from bough._filters import Filter, Term, as_filter, core_terms

if TYPE_CHECKING:
    from bough._scene import Scene

__all__ = ["EntitySystem", "FrameSystem", "System", "Visitor", "handles"]

Method = TypeVar("Method", bound=Callable[..., Any])
_HOOKS = ("enter", "leave", "on_start", "on_update", "on_stop")


def handles(*terms: Term) -> Callable[[Method], Method]:
    """Marks a method as a handler. It takes the components, and then a `Visit` if it has one more parameter.

    In a Visitor, it is called for a component of any of these types, or of a type whose nearest handled base is
    one of them. `Component` stands for all the rest. In an EntitySystem, it is called for each node that has all.
    """
    for kind in (as_filter(term).kind for term in terms):
        if not (isinstance(kind, type) and issubclass(kind, Component)):
            raise TypeError(f"handles takes component classes, as in @bough.handles(Health); found {kind!r}")
    if not terms:
        raise TypeError("handles needs at least one component class")

    def mark(method: Method) -> Method:
        lists = [terms, *getattr(method, "__handles__", [])]
        method.__handles__ = lists  # type: ignore[attr-defined]
        return method

    return mark


class Handler(NamedTuple):
    name: str
    terms: list[Filter]
    owner: type


def handlers_of(cls: type) -> list[Handler]:
    """Those of its bases come first. An override without `handles` takes over from the method that it hides."""
    by_name: dict[str, list[Handler]] = {}
    for owner in reversed(cls.__mro__):
        for name, member in vars(owner).items():
            marked = getattr(member, "__handles__", None) or getattr(
                getattr(member, "__func__", None), "__handles__", None
            )
            if isinstance(marked, list):
                by_name[name] = [Handler(name, list(map(as_filter, terms)), owner) for terms in marked]
    return [handler for handlers in by_name.values() for handler in handlers]


def _has_visit_parameter(signature: inspect.Signature, components: int, title: str) -> bool:
    def takes(count: int) -> bool:
        try:
            signature.bind(*range(count))
        except TypeError:
            return False
        return True

    wanted = f"{title} must take {components} component{'s' * (components != 1)} after self, and then a Visit if it wants one"
    if not takes(components + 1):
        if takes(components):
            return False
        raise TypeError(wanted)
    last = list(signature.parameters.values())[: components + 1][-1]
    if isinstance(last.annotation, type) and issubclass(last.annotation, Component):
        raise TypeError(f"{wanted}; for several components of one node, derive from EntitySystem")
    return not takes(components) or last.name in ("at", "visit") or "Visit" in str(last.annotation)


class _ClassName:
    """The name of a system that has not been given one."""

    def __get__(self, system: object, owner: type) -> str:
        if system is None:
            raise AttributeError("name")  # So a dataclass sees no default here.
        return owner.__name__


class System:
    """An operation on components: the visitor of the pattern. Derive from Visitor, EntitySystem or FrameSystem."""

    if TYPE_CHECKING:
        name: str
        """What a manager and a trace call it. It is fixed once the system has first run."""
    else:
        name = _ClassName()

    def __init__(self, name: str = "") -> None:
        if name:
            self.name = name

    def visit(self, component: Component) -> Any:
        """Hop two: calls this system's handler for the component's type, if it has one, and returns its result."""
        return _core.make_hops(component, self._handle(), None, False)

    def on_start(self, scene: "Scene") -> None:
        """A manager calls it once, before the first frame."""

    def on_update(self, scene: "Scene", dt: float) -> None:
        """A manager calls it in each frame, before the system's traversal."""

    def on_stop(self, scene: "Scene") -> None:
        """A manager calls it once, at the end."""

    def _handle(self) -> _core.SystemHandle:
        handle: _core.SystemHandle | None = vars(self).get("_core_handle")
        if handle is None or handle.owner is not self:
            handle = vars(self)["_core_handle"] = self._make_handle()
        return handle

    def _make_handle(self) -> _core.SystemHandle:
        if listed := handlers_of(type(self)):
            raise TypeError(
                f"{type(self).__name__}.{listed[0].name} is a handler, so derive the class from Visitor"
            )
        return self._make_python_system([], [])

    def _make_python_system(
        self, handlers: list[tuple[_core.ComponentType | None, str, bool]], terms: list[Filter]
    ) -> _core.SystemHandle:
        def is_own(name: str) -> bool:
            method = getattr(self, name, None)
            return method is not None and getattr(method, "__module__", None) != __name__

        own = [name for name in (*_HOOKS, "_run") if is_own(name)]
        if not own and not handlers:
            self._refuse_idle_methods()
        return _core.make_python_system(
            self, type(self).__name__, str(self.name), handlers, core_terms(terms), own
        )

    def _refuse_idle_methods(self) -> None:
        for name, member in vars(type(self)).items():
            if inspect.isfunction(member) and not name.startswith("_"):
                raise TypeError(
                    f"nothing would ever call {type(self).__name__}.{name}: mark a handler with "
                    "@bough.handles(...), or call the method on_update(self, scene, dt)"
                )

    def _takes_visit(self, name: str, components: int) -> bool:
        method, title = getattr(self, name), f"{type(self).__name__}.{name}"
        if inspect.isgeneratorfunction(method) or inspect.iscoroutinefunction(method):
            raise TypeError(f"{title} would never run: a handler cannot yield or be async")
        return _has_visit_parameter(inspect.signature(method), components, title)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_core_handle"}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"


class _Walker(System):
    def enter(self, at: Visit) -> None:
        """If you override it, it is called at each node, before the components."""

    def leave(self, at: Visit) -> None:
        """If you override it, it is called at each node, after the components and the children."""


class Visitor(_Walker):
    """A system with a handler for each component type that it cares about. Mark those with `handles`."""

    def _make_handle(self) -> _core.SystemHandle:
        by_type: dict[type[Component], Handler] = {}
        for handler in handlers_of(type(self)):
            for term in handler.terms:
                if type(term) is not Filter:
                    raise TypeError(
                        f"{type(self).__name__}.{handler.name} lists {term}, which only an EntitySystem can"
                    )
                rival = by_type.get(term.kind, handler)
                if rival.name != handler.name and rival.owner is handler.owner:
                    raise TypeError(
                        f"{rival.name} and {handler.name} both handle {term.kind.__name__}, so keep one"
                    )
                by_type[term.kind] = handler
        handlers = [
            (
                None if kind is Component else _core.type_of(kind),
                handler.name,
                self._takes_visit(handler.name, 1),
            )
            for kind, handler in by_type.items()
        ]
        return self._make_python_system(handlers, [])


class EntitySystem(_Walker):
    """A system for the nodes that have all of some types, matched exactly. Mark its one handler with `handles`."""

    def _make_handle(self) -> _core.SystemHandle:
        handlers = handlers_of(type(self))
        if len(handlers) != 1:
            raise TypeError(
                f"{type(self).__name__} needs one method that is marked with handles, and has {len(handlers)}"
            )
        name, terms, _ = handlers[0]
        takes_visit = self._takes_visit(name, sum(term.is_passed for term in terms))
        return self._make_python_system([(None, name, takes_visit)], terms)


class FrameSystem(System):
    """A system that visits nothing, and does its work in `on_start`, `on_update` and `on_stop`."""


def handle_of(system: System) -> _core.SystemHandle:
    if not isinstance(system, System):
        hint = f"; make one with {system.__name__}()" if isinstance(system, type) else ""
        raise TypeError(f"expected a system, found {system!r}{hint}")
    return system._handle()


_core.hooks.update(handle_of=handle_of)
