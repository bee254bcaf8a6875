"""Tables for DataFrame libraries, and queries."""

import importlib
import operator
from collections.abc import Iterator
from enum import Enum
from typing import Any, SupportsIndex, overload

from bough import _core
from bough._components import finish_classes
from bough._core import Node

__all__ = ["Query", "Rows", "Table"]


class _ArrowSource:
    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        raise NotImplementedError

    def to_polars(self) -> Any:
        """The same as `polars.DataFrame(self)`."""
        return importlib.import_module("polars").DataFrame(self)

    def to_arrow(self) -> Any:
        """The same as `pyarrow.table(self)`."""
        return importlib.import_module("pyarrow").table(self)

    def to_pandas(self) -> Any:
        """A pandas DataFrame, whose whole numbers and truth values stay so where some are null. It needs pyarrow."""
        pandas = importlib.import_module("pandas")
        nullable = {"int32": pandas.Int32Dtype(), "int64": pandas.Int64Dtype(), "bool": pandas.BooleanDtype()}
        return self.to_arrow().to_pandas(types_mapper=lambda kind: nullable.get(str(kind)))


class Table(_ArrowSource):
    """A copy of a scene, with a row for each node and flat columns such as `RigidBody.mass`.

    polars, pyarrow and any other reader of Arrow's C stream interface take it as it is.
    """

    def __init__(self, table: _core.Table) -> None:
        self._table = table

    @property
    def column_names(self) -> list[str]:
        """As in a CSV file."""
        return self._table.columns()

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._table.stream()

    def __len__(self) -> int:
        return self._table.size()

    def __repr__(self) -> str:
        return f"<Table of {len(self)} rows: {', '.join(self.column_names)}>"


class Rows(_ArrowSource):  # polars would take a Sequence row by row, with the nodes as objects.
    """A query's result. Each row is a dict, in which a variable goes by its name without the `$`.

    A DataFrame library takes it as it does a Table, with each node as its path.
    """

    def __init__(self, rows: _core.Rows, scene: object) -> None:
        self._rows = rows
        self._scene = scene  # Keeps it alive.
        self.column_names = rows.columns()

    def __len__(self) -> int:
        return self._rows.size()

    @overload
    def __getitem__(self, index: SupportsIndex) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: SupportsIndex | slice) -> dict[str, Any] | list[dict[str, Any]]:
        places = range(len(self))
        if isinstance(index, slice):
            return [self[place] for place in places[index]]
        return dict(zip(self.column_names, self._rows.row(places[operator.index(index)]), strict=True))

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(self.__getitem__, range(len(self)))

    def table(self) -> Table:
        """A copy that no longer needs the scene."""
        return Table(self._rows.pack())

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._rows.pack().stream()

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Rows | list) else NotImplemented

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 6 else f"<{len(self)} rows: {', '.join(self.column_names)}>"


class Query:
    """A question to one scene, prepared once and run as often as you like. Keywords give its `:parameters`."""

    def __init__(self, scene: _core.SceneBase, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f'expected a query such as "Health($node)", found {text!r}')
        finish_classes()
        _core.admit_latest_types(scene.root)
        self._scene = scene
        self._query = _core.Query(scene.root, text)
        self.text = text

    def _bound(self, parameters: dict[str, object]) -> _core.Query:
        for name, value in parameters.items():
            self._query.bind(name, value.name if isinstance(value, Enum) else value)
        return self._query

    def rows(self, /, **parameters: object) -> Rows:
        """Runs it."""
        return Rows(self._bound(parameters).run(None), self._scene)

    def rows_below(self, top: Node, /, **parameters: object) -> Rows:
        """Without the rows whose first column is a node that a traversal from `top` would not visit."""
        return Rows(self._bound(parameters).run(top), self._scene)

    def count(self, /, **parameters: object) -> int:
        """How many rows it has."""
        return self._bound(parameters).count()

    def explain(self, /, **parameters: object) -> str:
        """Runs it, and returns its plan with the rows expected and found at each step."""
        return self._bound(parameters).explain()

    def __repr__(self) -> str:
        return f"<Query {self.text!r}>"
