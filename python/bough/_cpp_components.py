"""The classes of components that C++ or a file has defined, made from their shapes."""

import dataclasses
from typing import Any, ClassVar

from bough import _core
from bough._components import Component, ComponentMeta, bind_class, cpp_fields_of, finishing
from bough._cpp_values import python_name
from bough._structs import have_equal_fields
from bough._vectors import f32_text

_compiled: list[_core.ComponentType] = []


def _bases_of(kind: _core.ComponentType) -> tuple[Any, ...]:
    """The nearest of those that have classes."""
    bases = [base for base in _compiled if kind.derives_from(base)]
    nearest = [base for base in bases if not any(other.derives_from(base) for other in bases)]
    return tuple(base.python_class for base in nearest) or (Component,)


def _default_field(value: object) -> Any:
    try:
        hash(value)
    except TypeError:
        return dataclasses.field(default_factory=lambda: value)
    return dataclasses.field(default=value)


def _defaults_of(kind: _core.ComponentType) -> dict[str, Any]:
    """Leaves out the fields that Python cannot read."""
    defaults = {}
    for attribute, (name, conversion) in cpp_fields_of(kind).items():
        try:
            value = conversion.value_of(kind.default_of(name)) if kind.can_be_made else None
        except _core.Error:
            continue
        defaults[attribute] = _default_field(value)
    return defaults


def _make_class(kind: _core.ComponentType) -> None:
    f32_fields = {python_name(name) for name, shape in kind.fields if shape.kind == "f32"}

    def describe(self: Any) -> str:
        values = ((field.name, getattr(self, field.name)) for field in dataclasses.fields(self))
        shown = (f"{name}={f32_text(value) if name in f32_fields else repr(value)}" for name, value in values)
        return f"{type(self).__name__}({', '.join(shown)})"

    defaults = _defaults_of(kind)
    members = {
        "__cpp_type__": kind,
        "__module__": "bough",
        "__annotations__": dict.fromkeys(defaults, Any),
        "__repr__": describe,
        "__eq__": lambda self, other: (
            have_equal_fields(self, other) if type(other) is type(self) else NotImplemented
        ),
    }
    if listed := kind.entity_components:
        members["__annotations__"]["components"] = ClassVar  # type: ignore[index]
        members["components"] = tuple(map(class_of, listed))
    cls: Any = dataclasses.dataclass(
        ComponentMeta(python_name(kind.name), _bases_of(kind), members | defaults)
    )
    fields = ", ".join(f"{name} ({shape.name})" for name, shape in kind.fields)
    cls.__doc__ = f"The component {kind.name}. " + (
        f"Its fields are {fields}." if fields else "It has no fields."
    )
    bind_class(cls, kind, cpp_fields_of(kind))
    if kind.is_compiled:
        _compiled.append(kind)


def class_of(kind: _core.ComponentType) -> Any:
    with finishing:
        if kind.python_class is None:
            _make_class(kind)
    return kind.python_class


_core.hooks.update(class_of=class_of)
