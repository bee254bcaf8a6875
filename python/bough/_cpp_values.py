"""The Python types of C++ fields, worked out from their shapes."""

import copy
import dataclasses
import keyword
from collections.abc import Callable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from bough import _core
from bough._links import Link
from bough._structs import Conversion, have_equal_fields, struct_conversion
from bough._vectors import LANES_BY_NAME, matrix_from, matrix_shape, numbers_of

__all__ = ["Shared"]

T = TypeVar("T")

_conversions: dict[tuple[int, str], Conversion] = {}
_classes: dict[tuple[int, str], type] = {}
struct_fields: dict[type, dict[str, Conversion]] = {}


def python_name(name: str) -> str:
    """A keyword, such as `from`, gets a `_` after it. So does whatever else is no identifier, in place of its signs."""
    plain = "".join(letter if f"a{letter}".isidentifier() else "_" for letter in name)
    if not plain.isidentifier():
        plain = f"_{plain}"
    return f"{plain}_" if keyword.iskeyword(plain) or plain in ("accept", "self") else plain


class Shared(Generic[T]):
    """Data that many components share and none can change, such as a mesh's geometry.

    Its fields are its attributes. To share it further, assign it to another component's field.
    """

    def __init__(self, data: _core.SharedValue) -> None:
        self._data = data

    @property
    def value(self) -> T:
        """A copy of all of it."""
        value: T = conversion_of(self._data.shape).value_of(self._data.read(""))
        return value

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_"):
            for field, shape in self._data.shape.members:
                if python_name(field) == name:
                    return conversion_of(shape).value_of(self._data.read(field))
        raise AttributeError(f"this shared value has no field {name!r}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shared) and self._data.address == other._data.address

    def __hash__(self) -> int:
        return self._data.address

    def __deepcopy__(self, memo: object) -> "Shared[T]":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return copy.copy, (self.value,)

    def __copy__(self) -> "Shared[T]":
        return self

    def __repr__(self) -> str:
        return f"<Shared {self._data.shape.name}>"

    @staticmethod
    def _conversion(element: Conversion) -> Conversion:
        def write(value: Any) -> Any:
            return (
                value._data
                if isinstance(value, Shared)
                else None
                if value is None
                else element.data_of(value)
            )

        hint = f"Shared[{element.hint}] | None"
        return Conversion(lambda data, _: data and Shared(data), write, hint, f"{hint} | {_takes(element)}")


def _takes(conversion: Conversion) -> str:
    return conversion.takes or conversion.hint


def _part(shape: _core.Shape | None) -> Conversion:
    assert shape is not None
    return conversion_of(shape)


def _integer(shape: _core.Shape) -> Conversion:
    if not shape.enumerators:
        return Conversion(hint="int")
    enum: Any = StrEnum(python_name(shape.name), {python_name(name): name for name in shape.enumerators})  # type: ignore[misc]
    enum.__doc__ = f"The C++ enum {shape.name}. A field of this type can also be set to a member's name."
    _classes[shape.identity, shape.name] = enum
    return Conversion(
        lambda data, _: enum(data) if isinstance(data, str) else data,
        None,
        enum.__name__,
        f"{enum.__name__} | str",
    )


def _floats(shape: _core.Shape) -> Conversion:
    if lanes := LANES_BY_NAME.get(shape.name):
        return Conversion(lanes.from_data, None, lanes.__name__, "Sequence[float] | NDArray[Any]")
    dimensions = matrix_shape(shape.name)
    if dimensions is None:
        return Conversion(hint="tuple[float, ...]", takes="Sequence[float]")

    def read(data: tuple[float, ...], _: Link | None) -> Any:
        matrix = matrix_from(data, dimensions)
        matrix.flags.writeable = False  # It is a copy, so a write would be lost.
        return matrix

    return Conversion(read, lambda matrix: numbers_of(matrix, dimensions), "NDArray[float32]", "ArrayLike")


def _tuple(shape: _core.Shape) -> Conversion:
    parts = [conversion_of(member) for _, member in shape.members]
    return Conversion(
        lambda data, _: tuple(part.value_of(item) for part, item in zip(parts, data, strict=True)),
        lambda items: [part.data_of(item) for part, item in zip(parts, items, strict=True)],
        f"tuple[{', '.join(part.hint for part in parts)}]",
    )


def _struct(shape: _core.Shape) -> Conversion:
    if shape.is_positional:
        return _tuple(shape)
    names = {name: python_name(name) for name, _ in shape.members}
    cls: type = dataclasses.make_dataclass(
        python_name(shape.name),
        [(name, Any, None) for name in names.values()],
        namespace={
            "__doc__": f"The C++ struct {shape.name}. A field that you leave out keeps what C++ has for it.",
            "__eq__": lambda self, other: (
                have_equal_fields(self, other) if isinstance(other, cls) else NotImplemented
            ),
            "__hash__": lambda self: hash(dataclasses.astuple(self)),
        },
    )
    fields = struct_fields[cls] = {}
    _classes[shape.identity, shape.name] = cls
    conversion = struct_conversion(cls, fields, {new: old for old, new in names.items()})
    _conversions[shape.identity, shape.name] = conversion  # It may hold a list of itself.
    fields.update({names[name]: conversion_of(member) for name, member in shape.members})
    return conversion


def _list(shape: _core.Shape) -> Conversion:
    if shape.element is not None and shape.element.is_byte:
        return Conversion(hint="bytes")
    item = _part(shape.element)

    def write(items: Any) -> Any:
        return items if isinstance(items, str) else [item.data_of(one) for one in items]

    return Conversion(
        lambda data, _: tuple(map(item.value_of, data) if item.read else data),
        write,
        f"tuple[{item.hint}, ...]",
        f"Iterable[{_takes(item)}]",
    )


def _optional(shape: _core.Shape) -> Conversion:
    held = _part(shape.element)
    return Conversion(
        lambda data, _: None if data is None else held.value_of(data),
        lambda value: None if value is None else held.data_of(value),
        f"{held.hint} | None",
        f"{_takes(held)} | None",
    )


def _keyed(shape: _core.Shape) -> Conversion:
    key = _part(shape.key)
    if shape.element is None:
        return Conversion(
            lambda data, _: frozenset(map(key.value_of, data)),
            lambda keys: [key.data_of(one) for one in keys],
            f"frozenset[{key.hint}]",
            f"Iterable[{_takes(key)}]",
        )
    item = _part(shape.element)

    def write(mapping: Any) -> Any:
        pairs = mapping.items() if isinstance(mapping, Mapping) else mapping
        return [(key.data_of(one), item.data_of(value)) for one, value in pairs]

    return Conversion(
        lambda data, _: MappingProxyType({key.value_of(one): item.value_of(value) for one, value in data}),
        write,
        f"Mapping[{key.hint}, {item.hint}]",
        f"Mapping[Any, {_takes(item)}]",
    )


def _variant(shape: _core.Shape) -> Conversion:
    held = {name: conversion_of(alternative) for name, alternative in shape.alternatives}
    return Conversion(
        lambda data, _: data and (data[0], held[data[0]].value_of(data[1])),
        lambda pair: (pair[0], held.get(pair[0], Conversion()).data_of(pair[1])),
        "tuple[str, Any]",
    )


def _ref(_: _core.Shape) -> Conversion:
    return Conversion(
        lambda data, _: data and data[0].get(_core.hooks["class_of"](data[1])),
        lambda component: (
            None if component is None else (_core.node_of(component), _core.type_of(type(component)))
        ),
    )


def _converted(shape: _core.Shape) -> Conversion:
    stand_in = _part(shape.element)
    return stand_in._replace(read=lambda data, _: stand_in.value_of(data))


_MAKERS: dict[str, Callable[[_core.Shape], Conversion]] = {
    "integer": _integer,
    "floats": _floats,
    "record": _struct,
    "list": _list,
    "optional": _optional,
    "shared": lambda shape: Shared._conversion(_part(shape.element)),
    "keyed": _keyed,
    "variant": _variant,
    "ref": _ref,
    "converted": _converted,
}
_HINTS = {"boolean": "bool", "f32": "float", "f64": "float", "string": "str", "node": "Node | None"}


def conversion_of(shape: _core.Shape) -> Conversion:
    key = (shape.identity, shape.name)
    if key not in _conversions:
        make = _MAKERS.get(shape.kind)
        _conversions[key] = make(shape) if make else Conversion(hint=_HINTS.get(shape.kind, "Any"))
    return _conversions[key]


def classes_within(shapes: list[_core.Shape]) -> list[type]:
    """The structs and enums that values of those shapes hold, at any depth."""
    found: dict[tuple[int, str], type | None] = {}
    while shapes:
        shape = shapes.pop()
        if (key := (shape.identity, shape.name)) not in found:
            conversion_of(shape)
            found[key] = _classes.get(key)
            shapes += [part for _, part in shape.members + shape.alternatives]
            shapes += [part for part in (shape.element, shape.key) if part is not None]
    return [cls for cls in found.values() if cls is not None]
