"""`Component`, and the columns' types of the classes that derive from it."""

import dataclasses
import functools
import inspect
import sys
import threading
from abc import ABCMeta
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import TYPE_CHECKING, Any, Self, TypeVar

from bough import _core
from bough._annotations import Annotations
from bough._cpp_values import conversion_of, python_name
from bough._links import Link
from bough._object_fields import is_copying_field
from bough._structs import Conversion

if TYPE_CHECKING:
    from bough._options import Event
    from bough._systems import System

__all__ = ["Component", "Ref"]

C = TypeVar("C", bound="Component")

# A class is finished only when it is first needed, since `@dataclass` comes after its creation.
_unfinished: list[type["Component"]] = []
_types: dict[type, _core.ComponentType] = {}
_nearby: dict[type, dict[str, object]] = {}
finishing = threading.RLock()


def _is_abstract(cls: type) -> bool:
    """Whether it is one of the package's own bases, which no scene stores."""
    return "__is_base__" in vars(cls)


def _classes_near_definition() -> dict[str, object]:
    """Those of the function that is defining a class, if one is."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") in ("dataclasses", "types"):
        frame = frame.f_back
    local = {} if frame.f_locals is frame.f_globals else frame.f_locals
    return {name: value for name, value in local.items() if isinstance(value, type | ModuleType)}


class ComponentMeta(ABCMeta):
    """Gives instances no `__dict__`: what is no field would be lost, since a handle is only a view."""

    def __new__(
        mcs, title: str, bases: tuple[type, ...], members: dict[str, Any], name: str = "", **more: Any
    ) -> Any:
        members = members | {"__slots__": ()} | ({"__component_name__": name} if name else {})
        cls: Any = super().__new__(mcs, title, bases, members, **more)
        del cls.__slots__  # Or `dataclass(slots=True)` would refuse it.
        if "__cpp_type__" not in members and not _is_abstract(cls):
            _nearby[cls] = _classes_near_definition()
            _unfinished.append(cls)
        return cls


class Component(_core.ComponentBase, metaclass=ComponentMeta):
    """Data that systems can visit. Derive a dataclass from it, and new scenes know that by its name.

    A new component is free. `node.add` moves it into a column, and it is then a handle: false once the
    component is gone. `class Speed(Component, name="Velocity")` gives the type another name.
    """

    __is_base__ = True

    def accept(self, system: "System", event: "Event | None" = None) -> Any:
        """Hop one. It returns what a Python handler does.

        Traversals call an override of this, which should call `system.visit(self)`.
        """
        return _core.make_hops(self, _core.hooks["handle_of"](system), event, True)

    def __bool__(self) -> bool:
        return _core.is_usable(self)

    def __copy__(self) -> Self:
        """A free copy."""
        copy: Self = _core.copy_component(self)  # type: ignore[assignment]
        return copy

    def __deepcopy__(self, memo: object) -> Self:
        return self if is_copying_field() and _core.is_stored(self) else self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        values = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}  # type: ignore[arg-type]
        return _with_fields, (type(self), values)


class Ref:
    """What a scene knows of a stored component, apart from its fields: `Ref(health).node`."""

    def __init__(self, component: Component) -> None:
        self._component = component

    @property
    def node(self) -> _core.Node:
        """The node that has the component."""
        return _core.node_of(self._component)

    @property
    def name(self) -> str:
        """Empty unless you set it. The registry finds the component by it."""
        return _core.name_of(self._component)

    @name.setter
    def name(self, name: str) -> None:
        _core.set_label(self._component, name, False)

    @property
    def id(self) -> str:
        """Unique in the scene. A component gets an automatic one when it is first asked."""
        return _core.id_of(self._component)

    @id.setter
    def id(self, id: str) -> None:
        _core.set_label(self._component, id, True)

    def __repr__(self) -> str:
        return f"Ref({self._component!r})"


def _with_fields(cls: type[C], values: dict[str, Any]) -> C:
    component = cls.__new__(cls)
    for name, value in values.items():
        object.__setattr__(component, name, value)
    return component


def factory_fields(cls: Any) -> dict[str, Callable[[], object]]:
    fields = dataclasses.fields(cls)
    return {
        field.name: field.default_factory
        for field in fields
        if field.default_factory is not dataclasses.MISSING
    }


def _default_of(cls: Any) -> Any:
    return _with_fields(cls, {name: make() for name, make in factory_fields(cls).items()})


def _blank_of(cls: Any) -> Any:
    """With the constant defaults, which an `__init__` may leave to the class to give."""
    blank = _core.ComponentBase.__new__(cls)
    for field in dataclasses.fields(cls):
        if field.default is not dataclasses.MISSING:
            with suppress(
                TypeError, ValueError, OverflowError
            ):  # Such as `name: str = None`, which may never be used.
                object.__setattr__(blank, field.name, field.default)
    return blank


def _descriptor(kind: _core.ComponentType, name: str, conversion: Conversion, default: object) -> object:
    def read(data: Any, component: object) -> Any:
        return conversion.value_of(data, Link(component, (name,)))

    fallback = None if default is dataclasses.MISSING else lambda: default
    return kind.descriptor(name, conversion.read and read, conversion.write, fallback)


def _safe_repr(own: Callable[[Any], str]) -> Callable[[Any], str]:
    @functools.wraps(own)
    def describe(self: Any) -> str:
        if not _core.is_usable(self):
            return f"<{type(self).__name__} that is gone>"
        try:
            return str(_core.peek(lambda: own(self)))
        except _core.Error:
            return f"<{type(self).__name__} that cannot be read here>"

    return describe


def bind_class(cls: Any, kind: _core.ComponentType, conversions: dict[str, tuple[str, Conversion]]) -> None:
    """`conversions` has, for each attribute, the field's name in the column too."""
    for field in dataclasses.fields(cls):
        setattr(cls, field.name, _descriptor(kind, *conversions[field.name], field.default))
    if "__repr__" in vars(cls):
        cls.__repr__ = _safe_repr(cls.__repr__)
    kind.set_class(cls, [_types[base] for base in cls.__mro__[1:] if base in _types])
    _types[cls] = kind


def cpp_fields_of(kind: _core.ComponentType) -> dict[str, tuple[str, Conversion]]:
    return {
        python_name(name): (name, conversion_of(shape))
        for name, shape in kind.fields
        if shape.kind != "opaque"
    }


def _has_own_annotations(cls: type) -> bool:
    try:
        return bool(inspect.get_annotations(cls))
    except NameError:
        return True


def _cpp_base_of(cls: type) -> _core.ComponentType | None:
    compiled = [base for base in cls.__mro__[1:] if base in _types and _types[base].is_compiled]
    if not all(issubclass(compiled[0], other) for other in compiled):
        raise TypeError(f"{cls.__name__} cannot derive from two C++ components")
    return _types[compiled[0]] if compiled else None


def _finish(cls: Any) -> None:
    for parent in cls.__bases__:
        if issubclass(parent, Component) and not _is_abstract(parent):
            _type_of(parent)
    if "__dataclass_fields__" not in vars(cls) and (
        _has_own_annotations(cls) or not dataclasses.is_dataclass(cls)
    ):
        dataclasses.dataclass(cls)

    base = _cpp_base_of(cls)
    conversions = cpp_fields_of(base) if base else {}
    annotations = Annotations(
        {name: value for owner in reversed(cls.__mro__) for name, value in _nearby.get(owner, {}).items()}
    )
    specs = []
    for field in dataclasses.fields(cls):
        if field.name == "accept":
            raise TypeError(
                f"{cls.__name__} cannot have a field called accept: that is a method of every component"
            )
        if field.name not in conversions:
            storage = annotations.storage_of(cls, field)
            specs.append((field.name, storage.spec))
            conversions[field.name] = (field.name, storage.conversion)
    name = vars(cls).get("__component_name__", cls.__name__)
    kind = _core.define_type(name, specs, base, cls.accept is not Component.accept)
    bind_class(cls, kind, conversions)
    if not inspect.isabstract(cls):
        kind.set_blank(_blank_of(cls), bool(factory_fields(cls)))
        kind.register()


def finish_classes() -> None:
    """Registers the classes that have been defined since the last call. A faulty one raises when it is used."""
    with finishing:
        while _unfinished:
            cls = _unfinished.pop(0)
            try:
                if cls not in _types:
                    _finish(cls)
            except (TypeError, ValueError, _core.Error):
                continue


def _type_of(cls: Any) -> _core.ComponentType:
    if not isinstance(cls, ComponentMeta) or _is_abstract(cls):
        found = cls.__name__ if isinstance(cls, type) else f"a {type(cls).__name__} object"
        raise TypeError(f"expected a class that derives from bough.Component, found {found}")
    with finishing:
        finish_classes()
        if cls not in _types:
            _finish(cls)
    return _types[cls]


_core.hooks.update(type_of=_type_of, default_of=_default_of)
