"""Gives a module a class for each type and system of a C++ registry."""

from types import ModuleType
from typing import Any

from bough import _core
from bough._components import finish_classes
from bough._cpp_components import class_of
from bough._cpp_systems import CppSystem, make_system_class
from bough._cpp_values import classes_within

system_classes: dict[tuple[str, str], type[CppSystem]] = {}  # By registered name and C++ type.


def expose(namespace: dict[str, Any], registry: _core.CppRegistry) -> None:
    finish_classes()
    kinds = [kind for kind in registry.expose() if not kind.shape.is_internal]
    bases_first = sorted(kinds, key=lambda kind: sum(map(kind.derives_from, kinds)))
    components = [class_of(kind) for kind in bases_first]
    systems = {key: system_classes.get(key) or make_system_class(registry, *key) for key in registry.systems}
    system_classes.update(systems)

    shapes = [shape for kind in kinds for _, shape in kind.fields]
    shapes += [shape for system in systems.values() for shape in system._settings.values()]
    # A struct that is a component too goes by the component's class.
    classes = {cls.__name__: cls for cls in (*classes_within(shapes), *components, *systems.values())}
    for name, cls in classes.items():
        if not cls.__dict__.get("__exposed__"):
            cls.__module__ = namespace["__name__"]
            cls.__exposed__ = True
        namespace[name] = cls
    namespace["__all__"] = sorted(classes)


def fill_module(module: ModuleType, capsule: object, version: tuple[int, int]) -> None:
    """For `BOUGH_PYTHON_MODULE`."""
    if version != _core.version[:2]:
        built, installed = (".".join(map(str, parts[:2])) for parts in (version, _core.version))
        raise ImportError(
            f"{module.__name__} was built for bough {built}, and this is {installed}; build it again"
        )
    expose(vars(module), _core.registry_in(capsule))
