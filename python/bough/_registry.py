"""A scene's names, types and IDs."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from bough import _core
from bough._components import Component, finish_classes
from bough._cpp_systems import make_system_class
from bough._exposing import system_classes
from bough._systems import System

__all__ = ["Entry", "Registry"]

Kind: TypeAlias = Literal["component_type", "system", "node", "component", "relation"]
_KINDS: list[Kind] = ["component_type", "system", "node", "component", "relation"]
Fields: TypeAlias = Mapping[str, "str | Fields"]


class Entry(NamedTuple):
    """One thing that a registry knows."""

    kind: Kind
    name: str
    type: str
    id: str


def _entry(found: tuple[int, str, str, str]) -> Entry:
    return Entry(_KINDS[found[0]], *found[1:])


def _specs(fields: Fields) -> list[tuple[str, Any]]:
    return [(name, kind if isinstance(kind, str) else _specs(kind)) for name, kind in fields.items()]


class Registry:
    """Ties a scene's names, types and IDs together. Get it as `scene.registry`."""

    def __init__(self, root: _core.Node, python_systems: dict[str, Callable[[], System]]) -> None:
        self._root = root
        self._python_systems = python_systems

    def _python_entries(self) -> list[Entry]:
        types = {name: getattr(make, "__name__", name) for name, make in self._python_systems.items()}
        return [Entry("system", name, kind, f"type:{kind}") for name, kind in types.items()]

    def __iter__(self) -> Iterator[Entry]:
        """Goes through the types, systems and relations, and then the nodes and named components."""
        return iter([*self._python_entries(), *map(_entry, _core.entries(self._root))])

    def find_all(self, text: str) -> list[Entry]:
        """Everything that has the text as its ID, its name or its type."""
        own = [entry for entry in self._python_entries() if text in entry[1:]]
        return [*own, *map(_entry, _core.find_entries(self._root, text))]

    def find(self, text: str) -> Entry | None:
        """Tries IDs, then the names of types and systems, then those of nodes. Raises Error if it is ambiguous."""
        for entry in self._python_entries():
            if text in entry[1:]:
                return entry
        found = _core.find_entry(self._root, text)
        return _entry(found) if found else None

    def add(self, kind: type[Component], name: str = "") -> None:
        """Tells the scene of a class that is newer than itself, or gives a type another name here."""
        _core.name_type(self._root, kind, name)

    def component_class(self, name: str) -> Any:
        """The class of the type of that name, even if only a file has defined it."""
        return _core.class_named(self._root, name)

    def define_component(self, name: str, fields: Fields | None = None) -> Any:
        """Makes a type for this scene alone, from fields such as `{"litres": "f32"}`, and returns its class."""
        finish_classes()
        _core.define_component(self._root, name, _specs(fields or {}))
        return self.component_class(name)

    def define_relation(self, name: str, *, exclusive: bool = False, symmetric: bool = False) -> None:
        """With `exclusive` a node has one target at most; with `symmetric` a link goes both ways."""
        _core.define_relation(self._root, name, exclusive, symmetric)

    def add_system(self, name: str, make: Callable[[], System]) -> None:
        """Lets `make_system`, and a manager's `add`, build a system by that name. `make` may be its class."""
        if any(entry.kind == "system" and entry.name == name for entry in self.find_all(name)):
            raise _core.Error(f"cannot register a system as {name!r}: another has that name")
        self._python_systems[name] = make

    def make_system(self, name_or_type: str) -> System:
        """A new system, which answers to its registered name."""
        for entry in self._python_entries():
            if name_or_type in (entry.name, entry.type):
                system = self._python_systems[entry.name]()
                system.name = entry.name
                return system
        registry = _core.copy_registry(self._root)
        _core.make_cpp_system(Registry, registry, name_or_type, "probe")  # Raises, with the nearest name.
        key = min(
            (key for key in registry.systems if name_or_type in key), key=lambda key: key[0] != name_or_type
        )
        return (system_classes.get(key) or make_system_class(registry, *key))(key[0])

    def __repr__(self) -> str:
        return f"<Registry of {self._root.scene!r}>"
