"""No program may crash the interpreter."""

import gc
import signal
import subprocess
import sys
import threading
import weakref
from dataclasses import dataclass, field

import bough
import pytest
from ship_types import Call, Health, Repair, fleet, names


@dataclass
class Holder(bough.Component):
    thing: object = None


def in_thread(work):
    """What it returns or raises."""
    outcome = []

    def run():
        try:
            outcome.append(work())
        except bough.Error as error:
            outcome.append(error)

    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    return outcome[0]


def test_dead_handles_are_false_and_raise(scene):
    ship = fleet(scene)
    health, vector = ship.get(Health), ship.add(bough.Transform).translation
    ship.destroy()
    bough.spawn_many(scene, 100, Health, bough.Transform)

    uses = [
        lambda: ship.name,
        lambda: health.points,
        lambda: ship.add(Health),
        lambda: health.accept(Repair()),
    ]
    for use in (*uses, lambda: vector.__setitem__(0, 1), lambda: scene.root.add(health)):
        with pytest.raises(bough.Error):
            use()
    assert not ship and not health and "gone" in repr(ship) and "gone" in repr(health)


def test_a_handle_keeps_its_scene_until_that_is_closed():
    health = fleet(bough.Scene()).get(Health)
    gc.collect()
    node = bough.Ref(health).node
    assert (health.points, len(node.scene)) == (1, 4)

    node.scene.close()

    assert not node and not health and not node.scene
    with pytest.raises(bough.Error, match="closed"):
        health.points = 2


def by_observer(scene):
    bough.on_destroy(scene, lambda _: scene)


def by_field(scene):
    scene.root.add(Holder([scene.root, scene.root.add(Health)]))


def by_event(scene):
    bough.publish(scene, scene.root)


def by_system(scene):
    system = Call(lambda *_: scene)
    scene.systems = bough.SystemManager(scene, [system])
    scene.history = bough.History(scene.systems)
    scene.systems.run(1)


def by_free_component(scene):
    holder = Holder()
    holder.thing = [holder, scene]


def by_open_block(scene):
    scene.block = scene.columns(Health)
    scene.points = scene.block.__enter__().points


@pytest.mark.parametrize(
    "tie", [by_observer, by_field, by_event, by_system, by_free_component, by_open_block]
)
def test_cycles_are_collected(tie):
    class Witness:
        pass

    scene, witness = bough.Scene(), Witness()
    fleet(scene).add(Holder(witness))
    tie(scene)
    watched = weakref.ref(witness)

    del scene, witness
    gc.collect()
    gc.collect()

    assert watched() is None and not any(type(thing).__name__ == "Witness" for thing in gc.get_objects())


def test_a_second_thread_gets_an_error_until_it_claims_the_scene(scene):
    ship = fleet(scene)
    health = ship.get(Health)

    for use in (lambda: ship.create_child(), lambda: health.points, lambda: scene.table(), scene.close):
        assert "belongs to the thread 'MainThread'" in str(in_thread(use))
    assert in_thread(lambda: scene.claim() or health.points) == 1
    assert len(scene) == 4  # That thread has ended.


def test_a_scene_or_a_system_that_is_in_use_cannot_be_taken(scene):
    fleet(scene)
    errors = []

    def meddle(health, at):
        errors.append(in_thread(scene.claim))
        errors.append(in_thread(lambda: bough.traverse(bough.Scene(), system)))
        at.stop()

    system = Call(meddle)
    bough.traverse(scene, system)

    assert "in the middle" in str(errors[0]) and "another thread is running it" in str(errors[1])


def test_threads_with_scenes_of_their_own_do_not_meet():
    totals = []

    def play():
        scene = bough.Scene()
        bough.spawn_many(scene, 2000, Health(0), Holder([1]))
        bough.SystemManager(scene, [Repair()]).run(10)
        totals.append(sum(health.points for _, health in scene.each(Health)))

    threads = [threading.Thread(target=play) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    assert totals == [200_000] * 4


LONG_RUNS = {
    "frames": lambda scene: bough.SystemManager(scene, ["gravity"]).run(10**12),
    "handler": lambda scene: bough.traverse(scene, Call(lambda *_: [None for _ in iter(int, 1) if False])),
    "query": lambda scene: bough.Query(
        scene, "Health($a), Health($b), Health($c), $a != $c, $b != $c"
    ).count(),
    "explain": lambda scene: bough.explain(scene, bough.GravitySystem(), frames=10**12),
}


@pytest.mark.parametrize("run", LONG_RUNS.values(), ids=LONG_RUNS)
def test_ctrl_c_stops_a_long_run(scene, run):
    bough.spawn_many(scene, 20_000, Health)
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            run(scene)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)

    scene.root.children[0].destroy()
    assert len(scene) == 19_999


def test_a_value_that_destroys_its_node_while_it_is_converted(scene):
    node = bough.spawn(scene, bough.Transform, bough.RigidBody)

    class Trap:
        def __float__(self):
            scene.close()
            return 1.0

    transform = node.get(bough.Transform)
    with pytest.raises(bough.Error):
        transform.translation = (Trap(), 0, 0)


def test_a_finalizer_may_edit_the_scene(scene):
    class Mourner:
        def __del__(self):
            scene.root.create_child("wreath")

    bough.spawn_many(scene, 3, Holder)
    for node in scene:
        node.get(Holder).thing = Mourner()

    for node in scene.root.children:
        node.destroy()

    assert names(scene) == ["wreath"] * 3


def test_a_copy_may_not_edit_the_scene_that_is_being_copied(scene):
    class Meddler:
        def __deepcopy__(self, memo):
            scene.root.children[0].destroy()

    node = scene.root.create_child()
    node.add(Holder(Meddler()))

    with pytest.raises(bough.Error, match="being copied"):
        bough.clone(node, scene)
    assert list(scene) == [node]


def test_a_scene_cannot_be_closed_under_its_own_feet(scene):
    fleet(scene)

    with pytest.raises(bough.Error, match="cannot close"):
        bough.traverse(scene, Call(lambda *_: scene.close()))
    with pytest.raises(bough.Error, match="cannot close"), scene.columns(Health):
        scene.close()
    assert len(scene) == 4


def test_endless_recursion_is_python_s_error(scene):
    fleet(scene)
    system = Call(lambda *_: bough.traverse(scene, system))

    with pytest.raises(RecursionError):
        bough.traverse(scene, system)


def test_a_cpp_system_cannot_be_run_from_within_its_own_run(scene):
    bough.spawn(scene, bough.Transform)
    system = bough.TransformSystem()
    trace = bough.Trace(lambda _: bough.traverse(scene, system))

    with pytest.raises(bough.Error, match="running already"):
        bough.traverse(scene, system, trace=trace)
    with pytest.raises(bough.Error, match="running already"):
        bough.SystemManager(scene, [system]).run(1, trace=trace)
    bough.traverse(scene, system)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_objects_that_were_never_set_up(scene):
    @dataclass
    class Wide(bough.Component):
        numbers: list[int] = field(default_factory=list)

    health = Health()
    health.__class__ = Wide

    for use in (
        lambda: bough.Node.__new__(bough.Node).name,
        lambda: bough.Scene.__new__(bough.Scene).root,
        lambda: health.numbers,
        lambda: vars(Health)["points"].__get__(5),
        lambda: bough.Component(),
        lambda: bough.world_matrix(None),
    ):
        with pytest.raises((TypeError, AttributeError)):
            use()
    gc.collect()


def test_a_deep_chain(scene):
    node = scene.root
    for _ in range(50_000):
        node = node.create_child()
    node.add(Health)

    bough.traverse(scene, Repair(), order="post")

    assert node.get(Health).points == 100 and "and more" in scene._repr_html_()


def test_a_scene_that_is_being_freed_gives_out_no_handle():
    @dataclass
    class Aim(bough.Component):
        node: bough.Node | None = None

    def look():
        with pytest.raises(bough.Error, match="scene is gone"):
            aim.node  # noqa: B018
        looks.append(1)

    scene, looks = bough.Scene(), []
    aim = Aim(scene.root.create_child())
    weakref.finalize(scene, look)

    del scene

    assert looks == [1] and aim.node is None


def test_a_manager_in_a_cycle_stops_before_anything_is_cleared():
    class Clear(bough.FrameSystem):
        def on_stop(self, scene):
            scene.root.children[0].destroy()

    def play():
        scene = bough.Scene()
        scene.root.create_child("a")
        bough.on_destroy(scene, lambda node: heard.append(node.name))
        scene.systems = bough.SystemManager(scene, [clear])
        scene.systems.start()

    clear, heard = Clear(), []
    play()
    gc.collect()

    assert heard == ["a"]


@pytest.mark.parametrize("method", ["handle", "on_update"])
def test_python_may_end_while_a_daemon_thread_is_in_a_system(method):
    program = f"""
import threading, time, bough
class Nap(bough.Visitor):
    @bough.handles(bough.{"RigidBody" if method == "handle" else "Light"})
    def {method}(self, first, second):
        started.set()
        while True: time.sleep(0.001)
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.05)
started, slow = threading.Event(), Slow()
run = lambda: bough.SystemManager(bough.spawn(bough.Scene(), bough.RigidBody), [Nap()]).run(1)
threading.Thread(target=run, daemon=True).start()
started.wait()
"""

    assert subprocess.run([sys.executable, "-c", program], check=False, timeout=120).returncode == 0
