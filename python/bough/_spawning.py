"""Making nodes from entity classes, from arrays and from other nodes."""

import copy
import dataclasses
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bough import _core
from bough._columns import fitted, layout_of
from bough._components import Component, factory_fields, finish_classes
from bough._core import Node
from bough._node_list import NodeList
from bough._scene import Subtree, top_of

__all__ = ["EntityClass", "clone", "instantiate", "spawn", "spawn_many"]

Part: TypeAlias = Component | type[Component]


class EntityClass(Component):
    """A named set of components: `class Player(EntityClass): components = (Position, Health)`.

    `spawn` gives a node all of them. The class is itself a flag on that node, so `With(Player)` finds it.
    """

    __is_base__ = True
    components: ClassVar[tuple[type[Component], ...]] = ()


def _classes_of(parts: Iterable[Part]) -> list[type[Component]]:
    """With those that an entity class among them lists."""
    classes: list[type[Component]] = []
    for kind in (part if isinstance(part, type) else type(part) for part in parts):
        is_entity_class = _core.type_of(kind).entity_components or issubclass(kind, EntityClass)
        classes += [kind, *(kind.components if is_entity_class else ())]  # type: ignore[attr-defined]
    return list(dict.fromkeys(classes))


def _free_components(
    parts: Sequence[Part], make: Callable[[type[Component]], Component] = lambda kind: kind()
) -> dict[type[Component], Component]:
    """Copies of those given, and what `make` gives for the classes."""
    classes = _classes_of(parts)
    given = [part for part in parts if not isinstance(part, type)]
    copies = {type(part): copy.copy(part) for part in given}
    if len(copies) < len(given):
        raise _core.Error("cannot give a node two components of one type")
    return {kind: copies[kind] if kind in copies else make(kind) for kind in classes}


def spawn(parent: Subtree, *components: Part, name: str = "") -> Node:
    """Makes a child with copies of those components, or raises and makes nothing. A class stands for its defaults."""
    made = _free_components(components).values()
    return _core.build(top_of(parent), name, lambda node: [node.add(component) for component in made])


def _as_bytes(kind: _core.ComponentType, field: str, values: ArrayLike, count: int) -> NDArray[np.uint8]:
    layout = layout_of(kind, field)
    given = np.asarray(values)
    try:
        rows = np.broadcast_to(fitted(values, layout.dtype), (count, *layout.shape))
        stored = rows.astype(layout.dtype, casting="same_kind" if count else "unsafe")
    except (TypeError, ValueError, OverflowError) as error:
        wanted = f"{layout.dtype} in the shape {(count, *layout.shape)}"
        found = (
            error if isinstance(error, OverflowError) else f"found {given.dtype} in the shape {given.shape}"
        )
        raise type(error)(f"cannot set {kind.name}.{field}: expected {wanted}, but {found}") from None
    column_by_column = stored.swapaxes(1, 2) if len(layout.shape) == 2 else stored
    return np.ascontiguousarray(column_by_column).reshape(-1).view(np.uint8)


def _own_values(kind: Any, given: set[str], count: int) -> dict[str, list[object]]:
    """What the default factories give each of the nodes. Those of a C++ type give them all the same."""
    factories = {} if "__cpp_type__" in vars(kind) else factory_fields(kind)
    return {name: [make() for _ in range(count)] for name, make in factories.items() if name not in given}


def _prototype_of(kind: Any, given: set[str]) -> Any:
    """Without `__init__` where that would want arguments, or would call factories."""
    fields = dataclasses.fields(kind)
    required = {field.name for field in fields if field.init and field.default is field.default_factory}
    if required - given:
        raise TypeError(f"{kind.__name__}.{min(required - given)} has no default, so it needs values")
    return kind.__new__(kind) if required or factory_fields(kind) else kind()


def _field_named(top: Node, column: str, components: Iterable[Part]) -> tuple[type[Component], str]:
    """From a name such as `RigidBody.mass`."""
    finish_classes()
    _core.admit_latest_types(top)
    type_name, _, field = column.partition(".")
    listed = {_core.type_of(kind).name: kind for kind in _classes_of(components)}
    if type_name not in listed and top.scene.registry.find(f"type:{type_name}") is None and not field:
        raise _core.Error(
            f"cannot set {column!r}: put its type before it, as in '{next(iter(listed), 'Type')}.{column}'"
        )
    kind: Any = listed.get(type_name) or _core.class_named(top, type_name)
    return kind, field or "value"


def spawn_many(
    parent: Subtree,
    count: SupportsIndex,
    *components: Part,
    values: Mapping[str, ArrayLike] | None = None,
    names: Iterable[str] = (),
) -> NodeList:
    """Makes many children at once, each with a copy of those components.

    `values` has an array, with a row for each node, for any numeric fields: `{"RigidBody.mass": masses}`. A type
    that it names need not be among the components.
    """
    top, size, labels = top_of(parent), operator.index(count), list(names)
    if size < 0 or len(labels) not in (0, size):
        raise ValueError(f"cannot make {size} nodes" + f" with {len(labels)} names" * bool(labels))
    fields = [(*_field_named(top, column, components), array) for column, array in (values or {}).items()]

    own_values = {}

    def make_prototype(kind: type[Component]) -> Any:
        given = {field.partition(".")[0] for owner, field, _ in fields if owner is kind}
        own_values[kind] = _own_values(kind, {field for owner, field, _ in fields if owner is kind}, size)
        return _prototype_of(kind, given)

    prototypes = _free_components((*components, *(kind for kind, _, _ in fields)), make_prototype)
    arrays = [
        (list(prototypes).index(kind), field, _as_bytes(_core.type_of(kind), field, array, size))
        for kind, field, array in fields
    ]

    def set_own_values(nodes: _core.NodeVector) -> None:
        for kind, by_field in own_values.items():
            for name, column in by_field.items():
                for index, value in enumerate(column):
                    object.__setattr__(nodes.at(index).get(kind), name, value)

    made = _core.spawn_many(top, size, list(prototypes.values()), set_own_values, arrays, labels)
    return NodeList(made, top.scene)


def clone(original: Node, parent: Subtree) -> Node:
    """Copies a subtree to be the last child of `parent`, which may be in another scene.

    A Node field or a relation that points into the subtree points into the copy.
    """
    return _core.copy_subtree(original, top_of(parent), False)


def instantiate(prefab: Node, parent: Subtree, *components: Part, name: str | None = None) -> Node:
    """A clone that is switched on even if the prefab is not. Copies of the components are added to its top."""
    made = _free_components(components).values()
    with top_of(parent).scene.frozen():  # So observers hear only of the result.
        top = _core.copy_subtree(prefab, top_of(parent), True)
        try:
            if name is not None:
                top.name = name
            for component in made:
                top.add(component)
        except BaseException:
            top.destroy()
            raise
    return top
