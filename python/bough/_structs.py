"""A dataclass within a component. What is read of it is a copy, whose setters also write to the component."""

import dataclasses
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from bough._links import Link


class Conversion(NamedTuple):
    """Between a field's public value and the plain data that `_core` has for it. None leaves it as it is."""

    read: Callable[[Any, Link | None], Any] | None = None
    write: Callable[[Any], Any] | None = None
    hint: str = "Any"  # For stubs: what reading gives,
    takes: str = ""  # and what can be set, if that is more.

    def value_of(self, data: Any, link: Link | None = None) -> Any:
        return self.read(data, link) if self.read else data

    def data_of(self, value: Any) -> Any:
        return self.write(value) if self.write else value


def have_equal_fields(one: Any, other: Any) -> bool:
    def equal(a: Any, b: Any) -> bool:
        return bool(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b)

    fields = dataclasses.fields(one)
    return all(
        equal(getattr(one, field.name), getattr(other, field.name)) for field in fields if field.compare
    )


def _filled(cls: type, values: Mapping[str, Any]) -> Any:
    struct: Any = object.__new__(cls)
    for name, value in values.items():
        object.__setattr__(struct, name, value)
    return struct


@cache
def _linked_class(cls: Any) -> type:
    names = [field.name for field in dataclasses.fields(cls)]

    def set_field(self: Any, name: str, value: Any) -> None:
        if hasattr(self, "_source"):  # `dataclasses.replace` makes one without.
            link, conversions, key_of = self._source
            if link is None:
                raise AttributeError(
                    f"cannot change this {cls.__name__} in place; set the whole field that holds it"
                )
            if name not in conversions:
                raise AttributeError(f"{cls.__name__} has no field {name!r}")
            field = link.below(key_of(name))
            field.require_unchanged(getattr(self, name), conversions[name].value_of(field.read()))
            field.write(conversions[name].data_of(value))
            value = conversions[name].value_of(field.read(), field)
        object.__setattr__(self, name, value)

    members = {
        "__slots__": ("_source",),
        "__module__": cls.__module__,
        "__qualname__": cls.__qualname__,
        "__setattr__": set_field,
        "__eq__": lambda self, other: (
            have_equal_fields(self, other) if isinstance(other, cls) else NotImplemented
        ),
        "__hash__": cls.__hash__,
        "__reduce__": lambda self: (_filled, (cls, {name: getattr(self, name) for name in names})),
    }
    return type(cls.__name__, (cls,), members)


def struct_conversion(
    cls: Any, fields: Mapping[str, Conversion], cpp_names: Mapping[str, str] | None = None
) -> Conversion:
    """It can be set from anything that has the fields, from a dict of some of them, or from a tuple.

    A C++ struct has `cpp_names` for its fields. Those that are None are then left as they are.
    """

    def key_of(name: str) -> str:
        return cpp_names.get(name, name) if cpp_names else name

    def read(data: dict[str, Any], link: Link | None) -> Any:
        values = {
            name: field.value_of(data[key_of(name)], link and link.below(key_of(name)))
            for name, field in fields.items()
        }
        if cls.__dataclass_params__.frozen:
            return _filled(cls, values)
        return _filled(_linked_class(cls), values | {"_source": (link, fields, key_of)})

    def write(struct: Any) -> dict[str, Any]:
        if isinstance(struct, tuple | list) and len(struct) == len(fields):
            struct = dict(zip(fields, struct, strict=True))
        elif not isinstance(struct, Mapping):
            if not all(hasattr(struct, name) for name in fields):
                raise TypeError(f"expected a {cls.__name__}, found {type(struct).__name__}")
            struct = {name: getattr(struct, name) for name in fields}
        return {
            key_of(name): fields.get(name, Conversion()).data_of(value)
            for name, value in struct.items()
            if value is not None or cpp_names is None or "None" in fields.get(name, Conversion()).hint
        }

    return Conversion(read, write, cls.__name__, f"{cls.__name__} | Mapping[str, Any] | tuple[Any, ...]")
