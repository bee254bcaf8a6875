"""Arrow and Parquet files, by way of pyarrow."""

import importlib
import io
from pathlib import Path
from typing import IO, Any

from bough import _core
from bough._tables import Table


def _pyarrow(part: str, file: Path) -> Any:
    try:
        return importlib.import_module(f"pyarrow.{part}")
    except ImportError as error:
        raise _core.Error(f"{file}: Arrow and Parquet files need pyarrow; install that") from error


def _unpacked_size(array: Any) -> float:
    """In a dictionary, many rows share the same bytes."""
    if hasattr(array, "dictionary"):
        uses = array.indices.drop_null().value_counts().to_pylist()
        return sum(
            float(use["counts"]) * _unpacked_size(array.dictionary.slice(use["values"], 1)) for use in uses
        )
    if hasattr(array, "field"):
        return sum(map(_unpacked_size, array.flatten()))
    if hasattr(array, "flatten"):
        return _unpacked_size(array.flatten())
    if str(array.type).endswith("_view"):  # Each row has four numbers, of which the first is its length.
        lengths = memoryview(array.buffers()[1]).cast("B").cast("I")[::4]
        return float(sum(lengths[array.offset : array.offset + len(array)]))
    return float(array.nbytes)


def _read_parquet(stream: IO[bytes], file: Path, limits: dict[str, int]) -> Any:
    parquet = _pyarrow("parquet", file)
    about = parquet.read_metadata(stream)
    pages = sum(about.row_group(index).total_byte_size for index in range(about.num_row_groups))
    _core.check_decoded_size(max(pages, about.num_rows), limits, str(file))
    # Text stays in its dictionary until its size is known.
    texts = [column.path for column in about.schema if column.logical_type.type == "STRING"]
    return parquet.ParquetFile(stream, read_dictionary=texts).read()


def read_arrow(file: Path, limits: dict[str, int]) -> Any:
    try:
        with file.open("rb") as stream:
            if file.suffix.lower() == ".parquet":
                table = _read_parquet(stream, file, limits)
            else:
                ipc = _pyarrow("ipc", file)
                table = (ipc.open_file if stream.peek().startswith(b"ARROW1") else ipc.open_stream)(
                    stream
                ).read_all()
            table.validate(full=True)
    except (OSError, ValueError, NotImplementedError) as error:
        raise _core.Error(f"cannot read {file}: {error}") from error
    size = sum(_unpacked_size(chunk) for column in table.columns for chunk in column.chunks)
    _core.check_decoded_size(size, limits, str(file))
    return table


def write_arrow(table: Table, file: Path) -> None:
    is_parquet = file.suffix.lower() == ".parquet"
    library, rows = _pyarrow("parquet" if is_parquet else "ipc", file), table.to_arrow()
    contents = io.BytesIO()
    with (library.ParquetWriter if is_parquet else library.new_file)(contents, rows.schema) as writer:
        writer.write_table(rows)
    _core.write_file(file, contents.getvalue())
