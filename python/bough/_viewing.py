"""Matrices, cameras, picking and simple shapes."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bough import _core
from bough._core import Node
from bough._cpp_values import Shared
from bough._scene import Subtree, top_of
from bough._vectors import Vec3, matrix_from, numbers_of
from bough.builtin import Geometry

__all__ = [
    "PickHit",
    "cull",
    "make_cuboid",
    "make_sphere",
    "pick",
    "play",
    "root_to_clip",
    "set_local_matrix",
    "stop_clip",
    "world_matrix",
    "world_position",
]

Point: TypeAlias = Sequence[float] | NDArray[Any]


def world_matrix(node: Node) -> NDArray[np.float32]:
    """The 4x4 matrix from the node's space to the world's, as the Transforms are now. `[:3, 3]` is its position."""
    data: Any = _core.world_matrix(node)
    return matrix_from(data)


def world_position(node: Node) -> Vec3:
    """Where the node's origin is in the world."""
    return Vec3(*world_matrix(node)[:3, 3].tolist())


def set_local_matrix(node: Node, matrix: ArrayLike) -> None:
    """Sets the Transform, and a Shear if need be, to give that affine 4x4 matrix."""
    _core.set_local_matrix(node, numbers_of(matrix))


def play(
    model: Subtree,
    clip: str,
    *,
    speed: float = 1,
    loop: bool = False,
    fade: float = 0,
    weight: float = 1,
    alongside: bool = False,
) -> None:
    """Starts a clip, by its name or its number, on each Animator in the subtree that has it.

    It takes over from the others in `fade` seconds, unless it plays `alongside` them.
    """
    _core.play(top_of(model), str(clip), speed, loop, fade, weight, alongside)


def stop_clip(model: Subtree, clip: str, *, fade: float = 0) -> None:
    """Fades a clip out over that many seconds. What only it moved goes back to rest."""
    _core.stop_clip(top_of(model), str(clip), fade)


def root_to_clip(camera: Node, aspect_ratio: float = 1) -> NDArray[np.float32]:
    """The 4x4 matrix from the world to OpenGL's clip space, for a node with a Camera."""
    data: Any = _core.root_to_clip(camera, aspect_ratio)
    return matrix_from(data)


def cull(top: Subtree, root_to_clip: ArrayLike) -> list[Node]:
    """The nodes whose meshes may be in view. Run BoundsSystem first."""
    return _core.cull(top_of(top), numbers_of(root_to_clip))


class PickHit(NamedTuple):
    """The nearest triangle under a ray."""

    node: Node
    primitive: int
    triangle: int
    distance: float
    point: Vec3
    instance: int = 0


def pick(top: Subtree, origin: Point, direction: Point) -> PickHit | None:
    """Casts a ray at the meshes. Where there are Bounds, they must be up to date."""
    hit: Any = _core.pick(top_of(top), origin, direction)
    return PickHit(hit[0], hit[1], hit[2], hit[3], Vec3(*hit[4]), hit[5]) if hit else None


def make_cuboid(size: Point) -> Shared[Geometry]:
    """A box around the origin, for any number of meshes to share."""
    data: Any = _core.make_cuboid(size)
    return Shared(data)


def make_sphere(radius: float) -> Shared[Geometry]:
    """A ball around the origin, for any number of meshes to share."""
    data: Any = _core.make_sphere(radius)
    return Shared(data)
