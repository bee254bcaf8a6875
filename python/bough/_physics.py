"""Collisions, and questions to the 2D engines."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from bough import _core
from bough._core import Node
from bough._cpp_values import conversion_of
from bough._scene import Scene
from bough._systems import System, handlers_of
from bough._vectors import Vec2
from bough.builtin import Tile

__all__ = [
    "Collision",
    "CollisionSystem",
    "RayHit",
    "adjacent_tiles",
    "begin_move",
    "cast_ray",
    "centre_of",
    "colliders_at",
    "colliders_in",
    "find_route",
    "movers_on",
    "tile_of",
]

Point: TypeAlias = Sequence[float] | NDArray[Any]
Place: TypeAlias = Tile | tuple[int, int]
_ALL_LAYERS = 2**32 - 1
_tile_data = conversion_of(_core.tile_shape()).data_of


class Collision(NamedTuple):
    """A meeting of two nodes, as `self` sees it. The normal points from the other toward that one."""

    self: Node
    other: Node
    point: Vec2
    normal: Vec2
    time: float = 0
    """When in the step, from 0 to 1."""


class CollisionSystem(System):
    """Runs after an engine. Mark a method with `handles(A, B)`, and it is called as `method(a, b, collision)`.

    A's node is then `collision.self`, whichever of the two ran into the other. A doomed node collides no more.
    """

    def _make_handle(self) -> _core.SystemHandle:
        handlers = handlers_of(type(self))
        if any(len(handler.terms) != 2 for handler in handlers):
            raise TypeError(f"each handler of {type(self).__name__} must list two component types")
        self._pairs = [(name, first.kind, second.kind) for name, (first, second), _ in handlers]
        self._collisions = _core.Readers()
        return self._make_python_system([], [])

    def _run(self, top: Node, dt: float) -> None:
        with top.scene.frozen():
            for one, other, point, normal, time in self._collisions.collisions(top):
                hit = Collision(one, other, Vec2(*point), Vec2(*normal), time)
                for name, first, second in self._pairs:
                    for view in (hit, Collision(other, one, hit.point, -hit.normal, time)):
                        if (
                            all(node and not node.doomed for node in (one, other))
                            and first in view.self
                            and second in view.other
                        ):
                            getattr(self, name)(view.self.get(first), view.other.get(second), view)
                            break


class RayHit(NamedTuple):
    """The first collider that a line enters."""

    node: Node
    point: Vec2
    normal: Vec2
    distance: float


def colliders_at(scene: Scene, point: Point, mask: int = _ALL_LAYERS) -> list[Node]:
    """Those on the layers of `mask` that cover the point, in no promised order."""
    return _core.colliders_at(scene.root, point, mask)


def colliders_in(scene: Scene, low: Point, high: Point, mask: int = _ALL_LAYERS) -> list[Node]:
    """Those on the layers of `mask` that overlap the box, in no promised order."""
    return _core.colliders_in(scene.root, low, high, mask)


def cast_ray(scene: Scene, start: Point, end: Point, mask: int = _ALL_LAYERS) -> RayHit | None:
    """A collider that the line starts in does not count."""
    hit: Any = _core.cast_ray(scene.root, start, end, mask)
    return RayHit(hit[0], Vec2(*hit[1]), Vec2(*hit[2]), hit[3]) if hit else None


def _tiles(data: Any) -> list[Tile]:
    return [Tile(**tile) for tile in data]


def tile_of(node: Node) -> Tile:
    """Where the node is on the scene's TileMap."""
    return _tiles([_core.tile_of(node)])[0]


def centre_of(scene: Scene, tile: Place) -> Vec2:
    """The middle of a tile, in the world."""
    data: Any = _core.centre_of(scene.root, _tile_data(tile))
    return Vec2(*data)


def movers_on(scene: Scene, tile: Place) -> list[Node]:
    """The GridMovers there, oldest first."""
    return _core.movers_on(scene.root, _tile_data(tile))


def adjacent_tiles(scene: Scene, tile: Place) -> list[Tile]:
    """Those that one step can reach."""
    return _tiles(_core.adjacent_tiles(scene.root, _tile_data(tile)))


def find_route(scene: Scene, start: Place, end: Place) -> list[Tile] | None:
    """The shortest way, without `start` and with `end`."""
    route = _core.find_route(scene.root, _tile_data(start), _tile_data(end))
    return None if route is None else _tiles(route)


def begin_move(mover: Node, step: Place) -> bool:
    """Starts a step of one tile, such as `(1, 0)`. Returns False if the mover is moving already, or is blocked."""
    return _core.begin_move(mover, _tile_data(step))
