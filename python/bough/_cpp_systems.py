"""The classes of systems that are written in C++."""

from typing import Any, ClassVar

from bough import _core
from bough._cpp_values import conversion_of, python_name
from bough._systems import System

__all__ = ["CppSystem"]


class CppSystem(System):
    """A system that is written in C++. Its described members are attributes, which keywords can set too."""

    _registry: ClassVar[_core.CppRegistry]
    _kind: ClassVar[str]
    _settings: ClassVar[dict[str, _core.Shape]] = {}

    def __init_subclass__(cls) -> None:
        if "_kind" not in vars(cls):
            raise TypeError(
                "a Python class cannot derive from a C++ system; run that from a system of your own"
            )

    def __init__(self, name: str = "", **settings: Any) -> None:
        super().__init__(name)
        for setting, value in settings.items():
            if setting not in self._settings:
                raise TypeError(f"{type(self).__name__} has no setting {setting!r}")
            setattr(self, setting, value)

    def _make_handle(self) -> _core.SystemHandle:
        return _core.make_cpp_system(self, self._registry, self._kind, self.name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name != "name" and name not in self._settings:
            raise AttributeError(f"{type(self).__name__} has no setting {name!r}")
        super().__setattr__(name, value)

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("name", *self._settings)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, value)


def _setting(name: str, shape: _core.Shape) -> property:
    conversion = conversion_of(shape)
    return property(
        lambda system: conversion.value_of(system._handle().read(name)),
        lambda system, value: system._handle().write(name, conversion.data_of(value)),
    )


def make_system_class(registry: _core.CppRegistry, name: str, type_name: str) -> type[CppSystem]:
    shape = _core.make_cpp_system(CppSystem, registry, name, name).settings
    members = shape.members if shape else []
    settings = {python_name(member): part for member, part in members}
    listed = f" Its settings are {', '.join(settings)}." if settings else ""
    return type(
        python_name(type_name),
        (CppSystem,),
        {python_name(member): _setting(member, part) for member, part in members}
        | {"_registry": registry, "_kind": name, "_settings": settings, "__module__": "bough"}
        | {"__doc__": f"The C++ system that a registry knows as {name!r}.{listed}"},
    )
