"""The change feed."""

import typing
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from bough import _core
from bough._components import Component
from bough._core import Node
from bough._scene import Scene

__all__ = ["ChangeReader", "SceneChanges", "SceneEdit"]

EditKind: TypeAlias = Literal[
    "created",
    "destroyed",
    "added",
    "removed",
    "reparented",
    "reordered",
    "renamed",
    "switched",
    "related",
    "unrelated",
]
_KINDS: tuple[EditKind, ...] = typing.get_args(EditKind)


class SceneEdit(NamedTuple):
    """One edit of a scene's structure. `other` is the parent, the old parent or the target, as fits the kind."""

    kind: EditKind
    node: Node
    other: Node | None
    component: str
    relation: str


class SceneChanges(NamedTuple):
    """If `fell_behind`, there were too many edits to keep, so look at the whole scene."""

    edits: list[SceneEdit]
    written: list[Node]
    fell_behind: bool


class ChangeReader:
    """Follows some kinds of edit, and the writes to some types. Components that are there already count as written."""

    def __init__(
        self, scene: Scene, *, edits: Iterable[EditKind] = (), writes: Iterable[type[Component]] = ()
    ) -> None:
        kinds = list(edits)
        if unknown := [kind for kind in kinds if kind not in _KINDS]:
            raise ValueError(f"unknown kind of edit {unknown[0]!r}; there are {', '.join(_KINDS)}")
        self._feed = _core.Feed(scene.root, list(map(_KINDS.index, kinds)), list(map(_core.type_of, writes)))
        self._scene = scene

    def read(self) -> SceneChanges:
        """What has changed since the last call."""
        edits, written, fell_behind = self._feed.read()
        return SceneChanges([SceneEdit(_KINDS[kind], *rest) for kind, *rest in edits], written, fell_behind)

    def __repr__(self) -> str:
        return f"<ChangeReader of {self._scene!r}>"
