"""Components' fields as NumPy arrays."""

import weakref
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from bough import _core
from bough._core import Node
from bough._cpp_values import python_name
from bough._filters import Filter, Term, With, Without, as_filter, core_terms
from bough._node_list import NodeList
from bough._vectors import matrix_shape

__all__ = ["ColumnBlock", "Columns"]

Given = TypeVar("Given")


class Layout(NamedTuple):
    """Of one field's numbers in one component."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    is_writable: bool

    @property
    def strides(self) -> tuple[int, ...]:
        """A matrix lies column by column."""
        size = self.dtype.itemsize
        return (size, size * self.shape[0])[: len(self.shape)] if self.shape else ()


def fitted(values: Any, dtype: np.dtype[Any]) -> Any:
    """Whole numbers as that type of whole number, which NumPy would let wrap round. Others stay as they are."""
    given = np.asarray(values.value if isinstance(values, Enum) else values)
    if given.dtype.kind not in "iu" or dtype.kind not in "iu" or given.dtype == dtype:
        return given
    if given.size and not np.iinfo(dtype).min <= given.min() <= given.max() <= np.iinfo(dtype).max:
        raise OverflowError(f"a number does not fit in {dtype}")
    return given.astype(dtype)


def _fields_at(kind: _core.ComponentType, path: str) -> dict[str, _core.Shape]:
    fields = dict(kind.fields)
    for step in filter(None, path.split(".")):
        fields = dict(fields[step].members) if step in fields else {}
    return fields


@cache
def layout_of(kind: _core.ComponentType, field: str) -> Layout:
    dtype, count, is_writable = _core.field_layout(kind, field)
    if count == 1:
        return Layout(np.dtype(dtype), (), is_writable)
    outer, _, name = field.rpartition(".")
    return Layout(np.dtype(dtype), matrix_shape(_fields_at(kind, outer)[name].name) or (count,), is_writable)


class Columns:
    """The fields of one component type, for the nodes of a block: `bodies.mass`, or `bodies["mass"]`.

    Each is an array with a row for each node, in the tree's order. Change it in place, or assign to it.
    """

    __slots__ = ("_block", "_kind", "_path", "_term")
    _block: "ColumnBlock[Any]"
    _kind: _core.ComponentType
    _path: str
    _term: int

    def __init__(
        self, block: "ColumnBlock[Any]", kind: _core.ComponentType, term: int, path: str = ""
    ) -> None:
        for name, value in zip(self.__slots__, (block, kind, path, term), strict=True):
            object.__setattr__(self, name, value)

    def _fields(self) -> dict[str, _core.Shape]:
        return _fields_at(self._kind, self._path)

    def __getitem__(self, field: str) -> Any:
        """An array; or for a nested struct, its own Columns. A dotted name leads into one."""
        path = f"{self._path}.{field}".removeprefix(".")
        shape = self._fields().get(field)
        if shape is not None and shape.kind == "record":
            return Columns(self._block, self._kind, self._term, path)
        outer, _, lane = path.rpartition(".")
        if outer and not _fields_at(self._kind, outer):
            layout_of(self._kind, path)  # Raises unless the vector has that lane.
            return self._block._lend(self._block._array(self._term, self._kind, outer)[:, "xyzw".index(lane)])
        return self._block._array(self._term, self._kind, path)

    def __setitem__(self, field: str, values: Any) -> None:
        array = self[field]
        if isinstance(array, Columns):
            raise TypeError(f"cannot assign to the struct {field}; assign to its fields")
        np.copyto(array, fitted(values, array.dtype), casting="same_kind")

    def _field_called(self, attribute: str) -> str | None:
        return next((name for name in self._fields() if python_name(name) == attribute), None)

    def _refuse(self, attribute: str) -> AttributeError:
        return AttributeError(
            f"{self._kind.name} has no field {attribute!r}; it has {', '.join(self._fields()) or 'none'}"
        )

    def __getattr__(self, attribute: str) -> Any:
        if attribute in self.__slots__:
            raise AttributeError(attribute)
        if field := self._field_called(attribute):
            return self[field]
        if attribute == "nodes":
            return self._block.nodes
        raise self._refuse(attribute)

    def __setattr__(self, attribute: str, values: Any) -> None:
        field = self._field_called(attribute)
        if field is None:
            raise self._refuse(attribute)
        self[field] = values

    def __dir__(self) -> list[str]:
        return [*map(python_name, self._fields()), "nodes"]

    def __len__(self) -> int:
        return len(self._block)

    def __iter__(self) -> Iterator[Self]:
        """So that `as (bodies,)` works as well as `as bodies`."""
        yield self

    def __repr__(self) -> str:
        return f"<Columns of {self._kind.name}: {', '.join(self._fields())}>"


class ColumnBlock(Generic[Given]):
    """What `scene.columns` returns, for a `with` statement. Edits wait until that ends."""

    def __init__(self, top: Node, terms: tuple[Term, ...]) -> None:
        self._top = top
        self._filters = list(map(as_filter, terms))
        if any(type(one) not in (Filter, With, Without) for one in self._filters):
            raise TypeError("columns takes component classes, With and Without")
        if terms and all(isinstance(one, Without) for one in self._filters):
            raise TypeError("columns needs a component type that a node has to have")
        self._open: _core.Block | None = None
        self._lent: list[weakref.ref[NDArray[Any]]] = []
        self._nodes: NodeList | None = None

    def __enter__(self) -> Given:
        if self._open is not None:
            raise _core.Error("cannot open these columns: they are open already")
        terms = core_terms(self._filters)
        self._open = _core.Block(self._top, terms)
        self._nodes = None
        passed = [Columns(self, terms[i][0], i) for i, one in enumerate(self._filters) if one.is_passed]
        return cast(Given, passed[0] if len(passed) == 1 else tuple(passed))

    def __exit__(self, *failure: object) -> None:
        for lent in self._lent:
            if (array := lent()) is not None:
                array.flags.writeable = False  # It is a copy from now on, so a write would be lost.
        self._lent.clear()
        block, self._open = self._open, None
        if block is not None:
            block.close()

    def _block(self) -> _core.Block:
        if self._open is None:
            raise _core.Error("cannot use these columns outside their `with` block")
        return self._open

    def _array(self, term: int, kind: _core.ComponentType, field: str) -> NDArray[Any]:
        layout = layout_of(kind, field)
        memory, stride = self._block().array(term, field)
        array: NDArray[Any] = np.ndarray(
            (len(self), *layout.shape), layout.dtype, memory, 0, (stride, *layout.strides)
        )
        array.flags.writeable = layout.is_writable
        return self._lend(array)

    def _lend(self, array: NDArray[Any]) -> NDArray[Any]:
        if len(self._lent) % 256 == 255:
            self._lent = [lent for lent in self._lent if lent() is not None]
        self._lent.append(weakref.ref(array))
        return array

    @property
    def nodes(self) -> NodeList:
        """The node of each row. `Columns` has this too, unless its type has a field of that name."""
        if self._nodes is None:
            self._nodes = NodeList(self._block().nodes(), self._top.scene)
        return self._nodes

    def __len__(self) -> int:
        return self._block().size()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            raise AttributeError(
                f"a block has no {name!r}; its columns are there in `with scene.columns(...) as columns`"
            )

        def __iter__(self):
            raise TypeError("the columns are there only in `with scene.columns(...) as (first, second)`")
