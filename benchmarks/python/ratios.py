"""Times the Python package against four yardsticks, in turns, and checks that each pair gives the same result."""

import argparse
import math
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import bough
import numpy as np
import polars

DT = 1 / 64
TURNS = 9
Timer = Callable[[], float]


class Result(NamedTuple):
    workload: str
    ours: float
    yardstick: float


def timed(work: Callable[[], object], repeats: int = 1) -> Timer:
    def run() -> float:
        start = time.perf_counter()
        for _ in range(repeats):
            work()
        return (time.perf_counter() - start) / repeats

    return run


def race(workload: str, ours: Timer, yardstick: Timer, turns: int = TURNS) -> Result:
    """The median of each, after a turn to warm up."""
    times = [(ours(), yardstick()) for _ in range(turns + 1)][1:]
    return Result(workload, *(statistics.median(side) for side in zip(*times, strict=True)))


def require_same(workload: str, same: object) -> None:
    if not same:
        raise SystemExit(f"{workload}: the results differ")


def mixed_scene(count: int) -> bough.Scene:
    """Four kinds of entity in random order, in groups of 100. Two of the kinds move."""
    dice = random.Random(1)
    scene = bough.Scene()
    for index in range(count):
        if index % 100 == 0:
            group = scene.root.create_child()
        node, kind = group.create_child(), dice.randrange(4)
        node.add(bough.Transform((dice.random(), 0, 0)))
        if kind & 1:
            node.add(bough.Velocity((dice.random(), 1, 2)))
        if kind & 2:
            node.add(bough.RigidBody(mass=1 + dice.random()))
    return scene


def built_in_systems(count: int, program: Path, folder: Path) -> Result:
    names = ["dynamics", "movement", "transform"]
    frames = min(2000, 2_000_000 // count)
    original = mixed_scene(count)  # It is kept, so that both sides load into memory that has not been used.
    bough.save(original, folder / "mixed.json")
    scene = bough.Scene()
    bough.load(folder / "mixed.json", scene)
    command = [str(program), str(folder / "mixed.json"), *names]
    with (
        bough.SystemManager(scene, names) as systems,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cpp,
    ):

        def in_cpp() -> float:
            assert cpp.stdin and cpp.stdout
            print(frames, file=cpp.stdin, flush=True)
            return float(cpp.stdout.readline()) / frames

        result = race(
            f"built-in systems, {count:,} nodes", timed(lambda: systems.update(DT), frames), in_cpp, 25
        )
        theirs = float(cpp.communicate()[0])
    require_same(
        result.workload, math.isclose(sum(float(bough.world_matrix(node)[0, 3]) for node in scene), theirs)
    )
    return result


def vectorised_moves(scene: bough.Scene) -> Iterator[Result]:
    with scene.columns(bough.Transform, bough.Velocity) as (transforms, velocities):
        positions, speeds = transforms.translation.copy(), velocities.linear.copy()

    def move() -> None:
        with scene.columns(bough.Transform, bough.Velocity) as (transforms, velocities):
            transforms.translation += velocities.linear * DT

    class Move(bough.FrameSystem):
        def on_update(self, scene: bough.Scene, dt: float) -> None:
            move()

    def move_and_look() -> None:
        move()
        len(scene)  # Any other use of the scene has the arrays written back.

    def move_bare() -> None:
        nonlocal positions
        positions += speeds * DT

    with bough.SystemManager(scene, [Move()]) as systems:
        yield race(
            "move, as a manager's only system", timed(lambda: systems.update(DT), 20), timed(move_bare, 20)
        )
    yield race("move, the scene used between", timed(move_and_look, 5), timed(move_bare, 5))
    with scene.columns(bough.Transform, bough.Velocity) as (transforms, _):
        require_same("move", np.array_equal(transforms.translation, positions))


class PlainBody:
    def __init__(self) -> None:
        self.mass = 100.0

    def accept(self, visitor: "PlainVisitor") -> None:
        visitor.visit_body(self)


class PlainNode:
    def __init__(self) -> None:
        self.components = [PlainBody()]
        self.children: list[PlainNode] = []

    def accept(self, visitor: "PlainVisitor") -> None:
        for component in self.components:
            component.accept(visitor)
        for child in self.children:
            child.accept(visitor)


class PlainVisitor:
    def visit_body(self, body: PlainBody) -> None:
        body.mass -= 1


@dataclass
class Body(bough.Component):
    mass: float = 100.0


class Lighten(bough.Visitor):
    @bough.handles(bough.RigidBody, Body)
    def visit_body(self, body: Any) -> None:
        body.mass -= 1


def python_handlers(count: int, kind: type[Body | bough.RigidBody], fan_out: int | None) -> Result:
    """Without a fan-out, each node's parent is a random earlier one."""
    dice = random.Random(1)
    scene = bough.Scene()
    nodes, plain = [scene.root], [PlainNode()]
    for index in range(1, count):
        parent = (index - 1) // fan_out if fan_out else dice.randrange(index)
        nodes.append(nodes[parent].create_child())
        plain.append(PlainNode())
        plain[parent].children.append(plain[-1])
    for node in nodes:
        node.add(kind)

    ours, theirs, repeats = Lighten(), PlainVisitor(), min(100, 100_000 // count)
    result = race(
        f"handler for {kind.__name__}, {count:,} nodes, {'even' if fan_out else 'random'} tree",
        timed(lambda: bough.traverse(scene, ours), repeats),
        timed(lambda: plain[0].accept(theirs), repeats),
    )
    masses: list[Any] = [node.get(kind) for node in nodes]
    require_same(
        result.workload, [body.mass for body in masses] == [node.components[0].mass for node in plain]
    )
    return result


def to_polars(scene: bough.Scene, folder: Path) -> Result:
    def by_csv() -> polars.DataFrame:
        bough.save(scene, folder / "scene.csv")
        return polars.read_csv(folder / "scene.csv")

    result = race("to polars", timed(lambda: polars.DataFrame(scene.table())), timed(by_csv), 3)
    ours, theirs = polars.DataFrame(scene.table()), by_csv()
    numbers = [name for name in ours.columns if "." in name]
    require_same(
        result.workload,
        ours[numbers].equals(theirs[numbers].cast(polars.Float32)) and ours["id"].equals(theirs["id"]),
    )
    return result


def results(scale: float, program: Path | None, folder: Path) -> Iterator[Result]:
    if program:
        yield from (built_in_systems(int(count * scale), program, folder) for count in (100_000, 1000))
    large = mixed_scene(int(1_000_000 * scale))
    yield from vectorised_moves(large)
    yield to_polars(large, folder)
    large.close()
    yield python_handlers(int(100_000 * scale), bough.RigidBody, None)
    yield python_handlers(int(100_000 * scale), Body, 100)
    yield python_handlers(int(1000 * scale), bough.RigidBody, 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames-program", type=Path, help="bough_frames, without which C++ takes no part")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of each scene")
    arguments = parser.parse_args()
    print(f"{'workload':52}{'ours, ms':>10}{'yardstick':>11}{'ours / yardstick':>18}")
    with tempfile.TemporaryDirectory() as folder:
        for workload, ours, yardstick in results(arguments.scale, arguments.frames_program, Path(folder)):
            print(
                f"{workload:52}{ours * 1000:10.3f}{yardstick * 1000:11.3f}{ours / yardstick:18.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
