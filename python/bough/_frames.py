"""The columns of a DataFrame, as `_core.read_columns` takes them."""

import datetime
import decimal
import enum
import importlib
import json
import uuid
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

import numpy as np

from bough import _core
from bough._reporting import warn_of

Column: TypeAlias = tuple[str, int, tuple[Any, ...]]

_BOOLEAN, _I32, _I64, _F32, _F64, _STRING = range(6)  # As `ValueType` numbers them.
_AS_TEXT = (str, int, float, datetime.date, datetime.time, datetime.timedelta, decimal.Decimal, uuid.UUID)


def _cells_of(name: str, column: Any) -> list[Any]:
    if isinstance(column, str | bytes | Mapping) or not hasattr(column, "__iter__"):
        raise TypeError(
            f"the column {name!r} is a {type(column).__name__}, where a value for each row is needed"
        )
    if hasattr(column, "isna"):  # pandas has several values that stand for none.
        return [
            None if lacks else cell
            for cell, lacks in zip(column.tolist(), column.isna().tolist(), strict=True)
        ]
    if isinstance(column, np.ndarray) and column.dtype.kind in "mM":
        return [None if np.isnat(cell) else str(cell) for cell in column]
    for method in ("to_pylist", "to_list", "tolist"):
        if hasattr(column, method):
            return list(getattr(column, method)())
    return list(column)


def _plain(cell: Any) -> Any:
    if isinstance(cell, np.generic | np.ndarray):
        return cell.tolist()
    return cell.name if isinstance(cell, enum.Enum) else cell


def _is_vector(cell: Any, size: int) -> bool:
    return 2 <= len(cell) == size <= 4 and all(isinstance(number, float) for number in cell)


def _typed(name: str, cells: list[Any], declared: str) -> Iterator[Column]:
    """`declared` is the library's own name for the column's type."""
    if not set(map(type, cells)) <= {type(None), bool, int, float, str}:
        cells = list(map(_plain, cells))
    given = [cell for cell in cells if cell is not None]
    kinds = set(map(type, given))
    if not given:
        return
    if kinds == {bool}:
        yield name, _BOOLEAN, tuple(cells)
    elif kinds == {bytes} and all(len(cell) == 16 for cell in given):
        yield name, _STRING, tuple(cell if cell is None else str(uuid.UUID(bytes=cell)) for cell in cells)
    elif kinds == {int} and not -(2**63) <= min(given) <= max(given) < 2**63:
        yield name, _STRING, tuple(cell if cell is None else str(cell) for cell in cells)
    elif kinds == {int}:
        yield name, _I32 if declared == "int32" else _I64, tuple(cells)
    elif kinds <= {int, float}:
        yield name, _F32 if declared in ("float32", "float") else _F64, tuple(cells)
    elif kinds == {dict}:
        for key in dict.fromkeys(key for cell in given for key in cell):
            yield from _typed(f"{name}.{key}", [cell.get(key) if cell else None for cell in cells], "")
    elif all(isinstance(cell, _AS_TEXT) for cell in given):
        yield name, _STRING, tuple(cell if cell is None else str(cell) for cell in cells)
    elif not all(hasattr(cell, "__len__") and not isinstance(cell, bytes) for cell in given):
        raise TypeError(
            f"the column {name!r} holds {', '.join(sorted(kind.__name__ for kind in kinds))}, which no field can"
        )
    elif all(_is_vector(cell, len(given[0])) for cell in given):
        for index, lane in enumerate("xyzw"[: len(given[0])]):
            yield f"{name}.{lane}", _F32, tuple(cell if cell is None else cell[index] for cell in cells)
    else:
        yield name, _STRING, tuple(cell if cell is None else json.dumps(list(cell)) for cell in cells)


def _named_columns(frame: Any) -> list[tuple[Any, Any]]:
    if hasattr(frame, "reset_index") and any(frame.index.names):
        frame = frame.reset_index()  # pandas keeps such a column apart.
    if hasattr(frame, "items"):  # A dict, or pandas.
        return list(frame.items())
    if hasattr(frame, "get_columns"):  # polars
        return [(column.name, column) for column in frame.get_columns()]
    if isinstance(frame, np.ndarray) and frame.dtype.names:
        return [(name, frame[name]) for name in frame.dtype.names]
    raise TypeError(
        f"expected a DataFrame, an Arrow table or a dict of columns, found {type(frame).__name__}"
    )


def _unread_type(field: Any) -> str:
    """The name of an Arrow field's type if its numbers mean nothing by themselves, as a period's do."""
    name = getattr(
        field.type, "extension_name", (field.metadata or {}).get(b"ARROW:extension:name", b"").decode()
    )
    storage = str(getattr(field.type, "storage_type", field.type))
    return "" if storage.endswith("string") or storage == "fixed_size_binary[16]" else str(name)


def _arrow_columns(table: Any) -> Iterator[tuple[str, Any]]:
    for field, column in zip(table.schema, table.columns, strict=True):
        if unread := _unread_type(field):
            warn_of([f"the column {field.name!r} is left out: no field can hold a {unread}"], depth=3)
        elif str(field.type).startswith("struct<"):
            yield from _arrow_columns(table.from_arrays([column], names=[field.name]).flatten())
        else:
            yield field.name, column


def columns_of(frame: Any) -> tuple[list[Column], str]:
    """Also the run-time types, if the table says what they are."""
    types = ""
    if (
        hasattr(frame, "__arrow_c_stream__")
        and not hasattr(frame, "items")
        and not hasattr(frame, "get_columns")
    ):
        table = importlib.import_module("pyarrow").table(frame)
        types = (table.schema.metadata or {}).get(_core.types_key.encode(), b"").decode()
        named = list(_arrow_columns(table))
    else:
        named = _named_columns(frame)

    columns: list[Column] = []
    lengths = {}
    for name, column in named:
        cells = _cells_of(name, column)
        lengths[name] = len(cells)
        declared = str(getattr(column, "dtype", getattr(column, "type", ""))).lower()
        if declared.startswith(("period[", "interval[")):
            warn_of([f"the column {name!r} is left out: no field can hold a {declared}"], depth=2)
        else:
            columns += _typed(str(name), cells, declared)
    if len(set(lengths.values())) > 1:
        raise ValueError(f"the columns differ in length: {lengths}")
    return columns or [("name", _STRING, (None,) * max(lengths.values(), default=0))], types
