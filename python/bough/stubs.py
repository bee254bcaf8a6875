"""Writes the type stubs of a module of C++ components and systems: `python -m bough.stubs MODULE FILE.pyi`."""

import argparse
import dataclasses
import importlib
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Any

from bough._components import Component, cpp_fields_of
from bough._cpp_systems import CppSystem
from bough._cpp_values import conversion_of, struct_fields
from bough._structs import Conversion

_HEADER = """\
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, Generic, TypeVar, dataclass_transform, final

from numpy import float32
from numpy.typing import ArrayLike, NDArray

from bough import Component, CppSystem, Node, Quat, Shared, Vec2, Vec3, Vec4

_Class = TypeVar("_Class")
_Read = TypeVar("_Read")
_Written = TypeVar("_Written")

@dataclass_transform()
def _fields(cls: type[_Class]) -> type[_Class]: ...

class _Field(Generic[_Read, _Written]):
    def __get__(self, owner: object, cls: type | None = None) -> _Read: ...
    def __set__(self, owner: object, value: _Written) -> None: ...
"""


def _attribute(name: str, conversion: Conversion) -> str:
    hint = f"_Field[{conversion.hint}, {conversion.takes}]" if conversion.takes else conversion.hint
    return f"    {name}: {hint} = ..."


def _head_and_members(cls: Any, exported: list[str]) -> tuple[str, list[str]]:
    if issubclass(cls, Enum):
        return f"class {cls.__name__}(StrEnum):", [f"    {member.name} = {member.value!r}" for member in cls]
    if issubclass(cls, CppSystem):
        settings = {name: conversion_of(shape) for name, shape in cls._settings.items()}
        keywords = "".join(f", {name}: {one.takes or one.hint} = ..." for name, one in settings.items())
        constructor = f'    def __init__(self, name: str = ""{", *" * bool(settings)}{keywords}) -> None: ...'
        return f"@final\nclass {cls.__name__}(CppSystem):", [
            *(_attribute(*one) for one in settings.items()),
            constructor,
        ]
    if not issubclass(cls, Component):
        return f"@_fields\nclass {cls.__name__}:", [_attribute(*one) for one in struct_fields[cls].items()]
    bases = ", ".join(base.__name__ for base in cls.__bases__ if base.__name__ in exported) or "Component"
    fields = cpp_fields_of(cls.__cpp_type__)
    members = [_attribute(field.name, fields[field.name][1]) for field in dataclasses.fields(cls)]
    return f"@_fields\nclass {cls.__name__}({bases}):", members


def _lines(module: Any) -> Iterator[str]:
    yield _HEADER
    yield f"__all__ = {module.__all__!r}"
    for name in module.__all__:
        cls = getattr(module, name)
        head, members = _head_and_members(cls, module.__all__)
        yield from ("", head, f"    {cls.__doc__!r}", *members)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bough.stubs", description=__doc__)
    parser.add_argument("module", help="one that BOUGH_PYTHON_MODULE makes")
    parser.add_argument("file", type=Path, help="where its stubs go")
    arguments = parser.parse_args()
    text = "\n".join(_lines(importlib.import_module(arguments.module)))
    arguments.file.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
