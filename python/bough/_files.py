"""Reading and writing every format."""

import os
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, TypeAlias, Unpack

from bough import _core
from bough._arrow_files import read_arrow, write_arrow
from bough._core import Node
from bough._frames import columns_of
from bough._load_options import LoadOptions, load_options
from bough._node_list import NodeList
from bough._reporting import warn_of
from bough._scene import Scene, Subtree, top_of

__all__ = ["Difference", "LoadOptions", "diff", "dumps", "load", "load_table", "loads", "restore", "save"]

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]
_ARROW_SUFFIXES = (".parquet", ".arrow", ".feather")


def _path_or_bytes(source: Source) -> Path | bytes:
    if isinstance(source, str | os.PathLike):
        return Path(source)
    if not hasattr(source, "read"):
        raise TypeError(
            f"expected a path or an open file, found {type(source).__name__}; loads takes a file's contents"
        )
    contents = source.read()
    return contents.encode() if isinstance(contents, str) else bytes(contents)


def _read(source: Path | bytes, top: Node, options: LoadOptions, restores: bool = False) -> NodeList:
    if isinstance(source, Path) and source.suffix.lower() in _ARROW_SUFFIXES and not restores:
        columns, types = columns_of(read_arrow(source, dict(options.get("limits") or {})))
        nodes, warnings = _core.read_columns(columns, top, load_options(**options), types, str(source))
    else:
        try:
            nodes, warnings = _core.read_source(source, top, load_options(**options), restores)
        except _core.Error as error:
            if "no field" in str(error) or "unknown component" in str(error):
                error.add_note("With lenient=True, what the program does not know is a warning, and is kept.")
            raise
    warn_of(warnings, depth=2)
    return NodeList(nodes, top.scene)


def load(file: Source, under: Subtree, **options: Unpack[LoadOptions]) -> NodeList:
    """Reads a scene file, glTF, a Tiled map or a table, and returns the new children of `under`.

    A table needs a name that ends in .csv, .tsv, .parquet or .arrow. If it raises, no node has been added.
    """
    return _read(_path_or_bytes(file), top_of(under), options)


def loads(contents: str | bytes, under: Subtree, **options: Unpack[LoadOptions]) -> NodeList:
    """`load`, from what a file holds."""
    return _read(
        contents.encode() if isinstance(contents, str) else bytes(memoryview(contents)),
        top_of(under),
        options,
    )


def restore(file: Source, scene: Scene, **options: Unpack[LoadOptions]) -> None:
    """A quick-load: the scene becomes what the file holds. A node whose ID is in both keeps its handles."""
    _read(_path_or_bytes(file), scene.root, options, restores=True)


def load_table(frame: Any, under: Subtree, **options: Unpack[LoadOptions]) -> NodeList:
    """Makes a node of each row of a DataFrame, an Arrow table or a dict of columns.

    The columns are named as in a CSV file: `id`, `name`, `parent`, and fields such as `RigidBody.mass`. It returns
    the new children of `under`.
    """
    top = top_of(under)
    columns, types = columns_of(frame)
    nodes, warnings = _core.read_columns(columns, top, load_options(**options), types, "<table>")
    warn_of(warnings)
    return NodeList(nodes, top.scene)


def save(top: Subtree, file: str | os.PathLike[str]) -> None:
    """Writes a subtree. A name that ends in .gltf, .glb, .csv, .parquet or .arrow picks that format.

    Any other gives a scene file. If it raises, a file that was there is as it was.
    """
    node, path = top_of(top), Path(file)
    if path.suffix.lower() in _ARROW_SUFFIXES:
        write_arrow(node.scene.table(below=node), path)
    else:
        warn_of(_core.save(node, path))


def dumps(top: Subtree, format: Literal["json", "gltf", "csv", "dot", "mermaid", "tree"] = "json") -> str:
    """A subtree as text: a scene file, glTF, a table, a Graphviz or Mermaid diagram, or a tree for people to read."""
    contents, warnings = _core.write_bytes(top_of(top), format)
    warn_of(warnings)
    return contents.decode()


class Difference(NamedTuple):
    """One line of `diff`. `detail` is such as `RigidBody.mass 100 -> 0`."""

    kind: Literal["removed", "added", "moved", "changed"]
    before: Node | None
    after: Node | None
    detail: str
    text: str

    def __str__(self) -> str:
        return self.text


def diff(before: Subtree, after: Subtree) -> list[Difference]:
    """What has become of one subtree in another. Nodes are paired by an ID that you chose, else by name and place."""
    kinds: Any = ("removed", "added", "moved", "changed")
    return [Difference(kinds[kind], *rest) for kind, *rest in _core.diff(top_of(before), top_of(after))]
