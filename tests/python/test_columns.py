import enum
import gc
from dataclasses import dataclass, field

import bough
import numpy as np
import pytest
from ship_types import Call, Docked, Health, Repair, fleet, names


def in_one_array(scene, count):
    return list(bough.spawn_many(scene, count, bough.Transform, values={"Health.points": np.arange(count)}))


def among_others(scene, count):
    nodes = []
    for points in range(count):
        bough.spawn(scene, Health(-1))
        nodes.append(bough.spawn(scene, Health(points), bough.Transform))
    return nodes


@pytest.fixture(params=[in_one_array, among_others])
def build(request):
    """The first gives views, and the second copies."""
    return request.param


def points_of(nodes):
    return [node.get(Health).points for node in nodes]


def test_rows_are_the_matching_nodes_in_the_tree_s_order(scene):
    ship = fleet(scene)
    bough.spawn(ship, Health(5), name="late")
    scene.at("/ship/mast").add(Docked)
    scene.at("/ship/hull").enabled = False

    with scene.columns(Health, bough.Without(Docked)) as healths:
        assert list(healths.points) == [1, 5, 4] and names(healths.nodes) == ["ship", "late", "buoy"]
    with scene.columns(Health, below=ship) as (healths,):
        assert len(healths) == 3
    with scene.columns(Health, bough.Light) as (healths, lights):
        assert (healths.points.shape, lights.colour.shape) == ((0,), (0, 3))


def test_components_that_lie_in_one_array_are_not_copied(scene):
    in_one_array(scene, 10)

    with scene.columns(bough.Transform) as transforms:
        gap = transforms.scale.ctypes.data - transforms.translation.ctypes.data
        assert gap == 28 and transforms.translation.strides == (48, 4)


def test_only_the_rows_that_differ_count_as_changed(scene, build):
    nodes = build(scene, 100)
    reader = bough.ChangeReader(scene, writes=[Health, bough.Transform])
    reader.read()

    with scene.columns(Health, bough.Transform) as (healths, transforms):
        transforms.translation[healths.points == 70, 1] = 2

    assert reader.read().written == [nodes[70]]


def test_transforms_follow_the_arrays(scene, build):
    last = build(scene, 3000)[-1]
    system = bough.TransformSystem()

    for step in (1, 2, 3):
        with scene.columns(bough.Transform) as transforms:
            transforms["translation.y"] += 1
        bough.traverse(scene, system)
        assert last.get(bough.WorldTransform).matrix[1, 3] == step
    with scene.columns(bough.WorldTransform) as worlds:
        assert worlds.matrix[-1, 1, 3] == 3 and not worlds.matrix.flags.writeable


def test_arrays_and_handles_see_each_other_s_writes(scene, build):
    nodes = build(scene, 4)

    with scene.columns(Health, bough.Transform) as (healths, transforms):
        points = healths.points
        points[0] = 50
        assert nodes[0].get(Health).points == 50
        nodes[1].get(Health).points = 60
        nodes[2].add(Health(70))
        assert list(points) == [50, 60, 70, 3]
        transforms.translation[3, 0] = 8
        assert bough.world_matrix(nodes[3])[0, 3] == 8
        points[3] = 80
        bough.traverse(scene, Repair())
        assert list(points) == [60, 70, 80, 90]
        points += 1

    assert points_of(nodes) == [61, 71, 81, 91]


def test_blocks_within_blocks_lose_nothing(scene, build):
    nodes = build(scene, 3)

    with scene.columns(Health, bough.With(bough.Transform)) as outer:
        outer.points[0] = 10
        with scene.columns(Health, bough.With(bough.Transform)) as inner:
            inner.points[1] = inner.points[0] + 1
            outer.points[2] = 12
        assert list(outer.points) == [10, 11, 12]

    assert points_of(nodes) == [10, 11, 12]


def test_edits_wait_and_survive_an_exception(scene, build):
    nodes = build(scene, 3)

    with pytest.raises(KeyError), scene.columns(Health, bough.With(bough.Transform)) as healths:
        nodes[0].destroy()
        bough.spawn(scene, Health, bough.Transform)
        healths.points += 1
        assert nodes[0].doomed and len(healths.points) == 3
        raise KeyError

    assert not nodes[0] and points_of(nodes[1:]) == [2, 3]


@pytest.mark.parametrize("is_sorted_by_kind", [False, True])
def test_an_array_that_is_kept_is_a_copy_from_then_on(build, is_sorted_by_kind):
    scene = bough.Scene()
    nodes = build(scene, 5000)
    for index, node in enumerate(nodes):
        node.add(bough.Velocity((index, 0, 0)))
    bough.SystemManager(scene, ["movement"]).run(40 if is_sorted_by_kind else 0, dt=0)
    with scene.columns(bough.Velocity) as velocities:
        whole = velocities.linear
        part = whole[10:, 0]

    with pytest.raises(ValueError, match="read-only"):
        whole[0] = 1
    with pytest.raises(bough.Error, match="outside their `with` block"):
        velocities.linear  # noqa: B018
    part[0] = -1
    nodes[20].get(bough.Velocity).linear.x = -2
    assert [node.get(bough.Velocity).linear.x for node in nodes[9:12]] == [9, 10, 11]
    scene.close()
    gc.collect()
    bough.spawn_many(bough.Scene(), 50_000, bough.Velocity((7, 7, 7)))
    assert np.array_equal(part, [-1, *range(11, 5000)])


def test_a_loop_of_blocks_is_written_back_when_the_scene_is_next_used(scene, build):
    nodes = build(scene, 5000)
    history = bough.History(scene)

    for _ in range(5):
        with scene.columns(Health, bough.Transform) as (healths, transforms):
            transforms.translation[:, 0] += healths.points

    assert nodes[-1].get(bough.Transform).translation.x == 5 * 4999
    history.commit()
    assert history.undo() and nodes[-1].get(bough.Transform).translation.x == 0


def test_a_block_ends_with_the_handler_that_opened_it(scene):
    fleet(scene)
    left_open = []

    def open_one(health, at):
        left_open.append(scene.columns(Health))
        left_open[-1].__enter__().points += 1
        at.node.destroy()

    bough.traverse(scene.at("/buoy"), Call(open_one))

    assert points_of(scene) == [2, 3, 4]
    with pytest.raises(bough.Error, match="has ended"):
        len(left_open[0])


def test_a_block_that_is_closed_from_within_a_traversal_outlasts_that(scene):
    nodes = in_one_array(scene, 3)
    block = scene.columns(Health)
    kept = block.__enter__().points

    def close(health, at):
        block.__exit__()
        health.points += 1

    bough.traverse(scene, Call(close))
    nodes[0].destroy()

    assert points_of(scene) == [2, 3] and list(kept) == [1, 2, 3]


def test_nested_structs_and_other_dtypes(scene):
    @dataclass
    class Wheel:
        flat: bool = False

    @dataclass
    class Cart(bough.Component):
        wheel: Wheel = field(default_factory=Wheel)
        label: str = ""

    cart = scene.root.add(Cart())
    shear = scene.root.add(bough.Shear)

    with scene.columns(Cart, bough.Shear) as (carts, shears):
        carts.wheel.flat = True
        shears.matrix[0, 0, 1] = 5
        with pytest.raises(bough.Error, match="only numbers"):
            carts.label  # noqa: B018
        with pytest.raises(AttributeError, match="it has wheel, label"):
            carts.whel = 1

    assert cart.wheel.flat and shear.matrix[0, 1] == 5


def test_spawning_from_arrays_is_all_or_nothing(scene):
    for values, error in [
        ({"Health.points": [1.5, 2]}, TypeError),
        ({"Transform.translation": np.zeros((3, 3))}, ValueError),
        ({"Jumper.air_jumps": [1, 2**40]}, OverflowError),
        ({"Health.pints": [1, 2]}, bough.Error),
    ]:
        with pytest.raises(error, match=next(iter(values)).split(".")[1]):
            bough.spawn_many(scene, 2, Health, values=values)
    assert len(scene) == 0

    made = bough.spawn_many(scene, 2, bough.RigidBody(drag=1), values={"RigidBody.mass": [3, 4]}, names="ab")

    assert names(made) == ["a", "b"] and made[-1].get(bough.RigidBody) == bough.RigidBody(4, 1)


@pytest.mark.parametrize("beside", ["nothing", "visitor", "cpp", "history", "event entity"])
def test_a_vectorised_system_s_writes_are_there_for_whatever_runs_next(scene, build, beside):
    class Rise(bough.FrameSystem):
        def on_update(self, scene, dt):
            with scene.columns(Health, bough.Transform) as (healths, transforms):
                transforms.translation[:, 1] += 1
                healths.points += 1

    nodes = build(scene, 5000)
    systems = bough.SystemManager(
        scene, [Rise(), *{"visitor": [Repair()], "cpp": ["transform"]}.get(beside, [])]
    )
    history = bough.History(systems) if beside == "history" else None
    for node in nodes[:4990] if beside == "event entity" else []:
        node.add(bough.OneFrame)

    systems.run(4)

    assert nodes[-1].get(Health).points == 4999 + (44 if beside == "visitor" else 4)
    assert beside != "cpp" or nodes[-1].get(bough.WorldTransform).matrix[1, 3] == 4
    assert not history or (history.undo() and nodes[-1].get(Health).points == 4999 + 3)


def test_a_class_and_its_redefinition_are_one_column(scene):
    def define():
        return dataclass(type("Twin", (bough.Component,), {"__annotations__": {"x": float}}))

    with pytest.raises(bough.Error, match="listed twice"), scene.columns(define(), define()):
        pass


def test_a_cpp_system_sees_what_a_python_one_wrote_to_an_outer_block(scene, build):
    class Push(bough.FrameSystem):
        def on_update(self, scene, dt):
            transforms.translation[:, 0] = 3

    last = build(scene, 3)[-1]

    with scene.columns(bough.Transform, bough.With(Health)) as transforms:
        bough.SystemManager(scene, [Push(), "transform"]).run(1)

    assert last.get(bough.WorldTransform).matrix[0, 3] == 3


def test_enums_small_integers_and_deaths_in_bulk(scene):
    class State(enum.IntEnum):
        WELL = 0
        ILL = 5

    @dataclass
    class Agent(bough.Component):
        state: State = State.WELL
        age: np.uint8 = 0

    bough.spawn_many(scene, 4, Agent, values={"Agent.age": [1, 2, 3, 200]})

    with scene.columns(Agent) as agents:
        agents.state[agents.age > 1] = State.ILL
        agents.nodes[(agents.state == State.ILL) & (agents.age < 100)].destroy()
        with pytest.raises(OverflowError, match="uint8"):
            agents.age = np.array([1, 2, 3, 256])

    assert [agent for _, agent in scene.each(Agent)] == [Agent(State.WELL, 1), Agent(State.ILL, 200)]
    assert len(scene.query("Agent($n), $n.Agent.state == :state", state=State.ILL)) == 1
    assert '{"state": "string", "age": "i64"}' in bough.dumps(scene)
