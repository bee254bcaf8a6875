"""The scene."""

from collections.abc import Callable, Iterator
from typing import Any, Self, TypeAlias, TypeVar, overload

from bough import _core
from bough._columns import ColumnBlock, Columns
from bough._components import Component, finish_classes
from bough._core import Node
from bough._filters import Term, With, Without, as_filter
from bough._load_options import load_options
from bough._node_list import NodeList
from bough._notebook import tree_html
from bough._registry import Registry
from bough._reporting import warn_of
from bough._systems import System
from bough._tables import Query, Rows, Table

__all__ = ["Scene"]

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)


class Scene(_core.SceneBase):
    """A tree of nodes and their components. It knows the built-in types, and every class defined so far.

    It lives for as long as it or any of its handles is in use, or until `close`, which `with` calls. It belongs to
    the thread that made it.
    """

    def __init__(self) -> None:
        finish_classes()
        super().__init__()
        self._python_systems: dict[str, Callable[[], System]] = {}

    @property
    def registry(self) -> Registry:
        """Its names, types and IDs."""
        return Registry(self.root, self._python_systems)

    def at(self, path: str) -> Node:
        """The node at a path such as `/ship/mast`. Raises Error if there is none, with the nearest path."""
        return _core.node_at(self.root, path)

    def find(self, path: str) -> Node | None:
        """The node at a path, or None."""
        return self.root.find(path)

    def find_id(self, id: str) -> Node | None:
        """The node with that ID, or None."""
        return _core.node_with_id(self.root, id)

    def _top(self, below: Node | None) -> Node:
        if below is not None and top_of(below).scene is not self:
            raise _core.Error("cannot start at a node of another scene")
        return self.root if below is None else top_of(below)

    def nodes_with(self, *terms: Term, below: Node | None = None) -> NodeList:
        """The nodes that have all those components and are switched on, in the tree's order."""
        block = self.columns(*terms, below=below)
        with block:
            return block.nodes

    @overload
    def each(self, first: type[A], /, *filters: With | Without) -> Iterator[tuple[Node, A]]: ...
    @overload
    def each(
        self, first: type[A], second: type[B], /, *filters: With | Without
    ) -> Iterator[tuple[Node, A, B]]: ...
    @overload
    def each(self, *terms: Term) -> Iterator[tuple[Any, ...]]: ...
    def each(self, *terms: Term) -> Iterator[tuple[Any, ...]]:
        """Goes through `nodes_with`, and gives each node with its components. You may edit the scene meanwhile."""
        kinds = [one.kind for one in map(as_filter, terms) if one.is_passed]
        for node in self.nodes_with(*terms):
            components = [node.try_get(kind) for kind in kinds] if node else [None]
            if all(component is not None for component in components):
                yield node, *components

    @overload
    def columns(  # type: ignore[overload-overlap]
        self, only: type[Component], /, *filters: With | Without, below: Node | None = None
    ) -> ColumnBlock[Columns]: ...
    @overload
    def columns(self, *terms: Term, below: Node | None = None) -> ColumnBlock[tuple[Columns, ...]]: ...
    def columns(self, *terms: Term, below: Node | None = None) -> ColumnBlock[Any]:
        """For a `with` statement: the fields of the nodes that have all those types, as NumPy arrays.

            with scene.columns(Transform, Velocity) as (transforms, velocities):
                transforms.translation += velocities.linear * dt

        `below` narrows it to one subtree. Until the block ends, edits wait as in a traversal.
        """
        if not terms:
            raise TypeError("at least one component class is needed")
        return ColumnBlock(self._top(below), terms)

    def frozen(self) -> ColumnBlock[object]:
        """For a `with` statement, until whose end edits wait as in a traversal."""
        return ColumnBlock(self.root, ())

    def query(self, text: str, /, **parameters: object) -> Rows:
        """Runs a query such as `"Fuel($ship), $ship.Fuel.litres < :least"`. Keywords give its `:parameters`."""
        return Query(self, text).rows(**parameters)

    def table(self, *, below: Node | None = None) -> Table:
        """A copy of the scene or of one subtree, for polars, pandas or pyarrow."""
        table, warnings = _core.pack_table(self._top(below))
        warn_of(warnings)
        return Table(table)

    def __len__(self) -> int:
        """How many nodes it has, without the root."""
        return _core.node_count(self.root)

    def __iter__(self) -> Iterator[Node]:
        """Goes through those nodes in pre-order, and passes over any that are destroyed meanwhile."""
        return filter(None, self.root.descendants)

    def __bool__(self) -> bool:
        return not self.closed

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle or a copy holds what a save does."""
        return _from_saved, (type(self), _core.write_bytes(self.root, "json")[0])

    def __repr__(self) -> str:
        try:
            return f"<Scene of {len(self)} node{'s' * (len(self) != 1)}>"
        except _core.Error:
            return "<Scene that is closed>" if self.closed else "<Scene that is in use elsewhere>"

    def __str__(self) -> str:
        """The tree, as `bough run` draws it."""
        return repr(self) if self.closed else _core.write_bytes(self.root, "tree")[0].decode().rstrip()

    def _repr_html_(self) -> str | None:
        return None if self.closed else tree_html(self.root)


def _from_saved(cls: type[Scene], saved: bytes) -> Scene:
    scene = cls.__new__(cls)
    Scene.__init__(scene)
    _core.read_source(saved, scene.root, load_options(), True)
    return scene


Subtree: TypeAlias = Node | Scene


def top_of(subtree: Subtree) -> Node:
    """A scene stands for its root."""
    if not isinstance(subtree, Node | Scene):
        raise TypeError(f"expected a Node or a Scene, found {type(subtree).__name__}")
    return subtree.root if isinstance(subtree, Scene) else subtree
