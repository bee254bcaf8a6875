"""How each field of a Python component is stored, worked out from its annotation."""

import dataclasses
import enum
import sys
import types
import typing
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, Union

import numpy as np

from bough import _core
from bough._structs import Conversion, struct_conversion
from bough._vectors import LANES_BY_NAME

__all__ = ["Transient"]

T = TypeVar("T")
Transient: TypeAlias = Annotated[T, "bough.Transient"]
"""Marks a field that is left out of saves, and that copies share: `sprite: bough.Transient[Image]`."""

_PLAIN: dict[object, str] = {
    bool: "bool",
    int: "i64",
    float: "f64",
    str: "string",
    np.bool_: "bool",
    np.int8: "i8",
    np.int16: "i16",
    np.uint8: "u8",
    np.uint16: "u16",
    np.uint32: "u32",
    np.int32: "i32",
    np.int64: "i64",
    np.float32: "f32",
    np.float64: "f64",
    _core.Node: "node",
}
_OBJECTS = ("literal", "object", "transient")


class Storage(NamedTuple):
    spec: (
        str | list[tuple[str, Any]] | dict[str, int]
    )  # A field type, a struct's fields, or an enum's values.
    conversion: Conversion = Conversion()


def _annotation_of(cls: type, field: dataclasses.Field[Any], nearby: Mapping[str, object]) -> Any:
    """`object` for a name that cannot be found."""
    declaring = (
        base for base in reversed(cls.__mro__) if field in vars(base).get("__dataclass_fields__", {}).values()
    )
    module = vars(sys.modules.get(next(declaring).__module__, sys))
    holder = type("Holder", (), {"__annotations__": {"field": field.type}})
    names = {"bough": sys.modules["bough"], "Node": _core.Node} | module | dict(nearby)
    try:
        return typing.get_type_hints(holder, names, include_extras=True)["field"]
    except NameError:
        return object


def _options_of(annotation: Any) -> set[Any]:
    is_union = typing.get_origin(annotation) in (Union, types.UnionType)
    return set(typing.get_args(annotation)) if is_union else set()


def _is_literal(annotation: Any) -> bool:
    if annotation in (bool, int, float, str, bytes, None, type(None), ...):
        return True
    parts = typing.get_args(annotation)
    holders = (list, tuple, set, dict, Union, types.UnionType)
    return typing.get_origin(annotation) in holders and bool(parts) and all(map(_is_literal, parts))


def _enum_storage(cls: type[enum.Enum]) -> Storage:
    """It is stored as its value, if all are ints, and else as its position."""
    if issubclass(cls, enum.Flag):
        return Storage("i64", Conversion(lambda bits, _: cls(bits), lambda flags: cls(flags).value))

    def read(name: str | int, _: object) -> enum.Enum:
        if isinstance(name, int):
            raise _core.Error(f"{cls.__name__} has no member for {name}")
        return cls[name]

    def write(value: Any) -> str:
        is_name = type(value) is str and value in cls.__members__
        return cls[value].name if is_name else cls(value).name

    are_ints = all(type(member.value) is int and abs(member.value) < 2**63 for member in cls)
    values = {member.name: member.value if are_ints else position for position, member in enumerate(cls)}
    return Storage(values, Conversion(read, write)) if values else Storage("object")


@dataclasses.dataclass(frozen=True)
class Annotations:
    """Reads those of one component's class."""

    nearby: Mapping[
        str, object
    ]  # The classes of the function that defined it, for annotations that are text.
    outer: tuple[type, ...] = ()  # The structs that hold the one being read.

    def storage_of(self, cls: type, field: dataclasses.Field[Any]) -> Storage:
        return self._storage_for(_annotation_of(cls, field, self.nearby))

    def _struct_storage(self, cls: Any) -> Storage:
        if cls in self.outer or issubclass(cls, _core.ComponentBase):
            return Storage("object")
        inner = Annotations(self.nearby, (*self.outer, cls))
        fields = {field.name: inner.storage_of(cls, field) for field in dataclasses.fields(cls)}
        if any(field.spec in _OBJECTS for field in fields.values()):
            return Storage("object")
        conversion = struct_conversion(cls, {name: field.conversion for name, field in fields.items()})
        return Storage([(name, field.spec) for name, field in fields.items()], conversion)

    def _class_storage(self, cls: type) -> Storage:
        for name, lanes in LANES_BY_NAME.items():
            if cls is lanes:
                return Storage(name, Conversion(lanes.from_data))
        if issubclass(cls, enum.Enum):
            return _enum_storage(cls)
        if dataclasses.is_dataclass(cls):
            return self._struct_storage(cls)
        return Storage(_PLAIN.get(cls, "literal" if cls is bytes else "object"))

    def _storage_for(self, annotation: Any) -> Storage:
        origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
        if origin is Annotated and any(
            isinstance(mark, str) and mark == "bough.Transient" for mark in parts[1:]
        ):
            return Storage("transient")
        if origin is Annotated or origin is typing.Final:
            return self._storage_for(parts[0])
        if origin is Literal and len(kinds := set(map(type, parts))) == 1:
            return self._storage_for(kinds.pop())
        if _options_of(annotation) == {_core.Node, type(None)}:
            return Storage("node")
        if origin is None and isinstance(annotation, type):
            return self._class_storage(annotation)
        for alias in ("__supertype__", "__value__"):  # Of a NewType, and of a `type` statement.
            if origin is None and hasattr(annotation, alias):
                return self._storage_for(getattr(annotation, alias))
        return Storage("literal" if _is_literal(annotation) else "object")
