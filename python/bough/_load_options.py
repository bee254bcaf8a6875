"""The keywords of a load, and the form in which the core takes them."""

import os
from collections.abc import Iterable, Mapping
from typing import TypedDict

from bough._components import finish_classes


class LoadOptions(TypedDict, total=False):
    """The keywords of a load.

    lenient: makes a warning of each unknown component and field, and keeps it for the next save.
    walls: the layers of a Tiled map that become walls.
    whole_tiles: makes a wall of the whole of each tile, whatever collision shapes it has.
    tiled_project: where a map's classes are defined, if not in the nearest such file.
    as_one_node: puts the top nodes of a glTF file under one node.
    allow_absolute_paths: lets a file name others outside its own folder.
    complete_entities: gives a node of a C++ entity class the components that the file leaves out.
    limits: how much a file may ask for, such as `{"nodes": 20_000_000}`.
    """

    lenient: bool
    walls: Iterable[str]
    whole_tiles: bool
    tiled_project: str | os.PathLike[str]
    as_one_node: bool
    allow_absolute_paths: bool
    complete_entities: bool
    limits: Mapping[str, int]


def load_options(
    lenient: bool = False,
    walls: Iterable[str] = (),
    allow_absolute_paths: bool = False,
    complete_entities: bool = False,
    limits: Mapping[str, int] | None = None,
    whole_tiles: bool = False,
    tiled_project: str | os.PathLike[str] = "",
    as_one_node: bool = False,
) -> tuple[object, ...]:
    finish_classes()
    layers = [walls] if isinstance(walls, str) else list(map(str, walls))
    flags = map(bool, (lenient, allow_absolute_paths, complete_entities, whole_tiles, as_one_node))
    return *flags, layers, os.fspath(tiled_project), dict(limits or {})
