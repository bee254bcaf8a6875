import copy
import json
import traceback
from dataclasses import dataclass

import bough
import pytest
from ship_types import Armour, Call, Docked, Health, Repair, fleet, names


class Log(bough.Visitor):
    def __init__(self, prune="", stop=""):
        self.lines, self.prune, self.stop = [], prune, stop

    def enter(self, at):
        self.lines.append("(")

    @bough.handles(Health)
    def note(self, health, at):
        self.lines.append(f"{at.node.name}{at.depth}")
        if at.node.name == self.prune:
            at.prune()
        if at.node.name == self.stop:
            at.stop()

    def leave(self, at):
        self.lines.append(")")


@pytest.mark.parametrize("per_object", [False, True])
@pytest.mark.parametrize(
    ("settings", "order", "expected"),
    [
        ({}, "pre", "((ship1(mast2)(hull2))(buoy1))"),
        ({}, "post", "(((mast2)(hull2)ship1)(buoy1))"),
        ({}, "breadth", "()(ship1)(buoy1)(mast2)(hull2)"),
        ({"prune": "ship"}, "pre", "((ship1)(buoy1))"),
        ({"stop": "mast"}, "pre", "((ship1(mast2)))"),
    ],
)
def test_orders_pruning_and_stopping(scene, settings, order, expected, per_object):
    fleet(scene)
    log = Log(**settings)

    bough.traverse(scene, log, order=order, per_object=per_object)

    assert "".join(log.lines) == expected


def test_a_visitor_without_hooks_prunes_too(scene):
    fleet(scene)
    seen = []

    bough.traverse(scene, Call(lambda _, at: (seen.append(at.node), at.prune())))

    assert names(seen) == ["ship", "buoy"]


def test_the_nearest_base_wins_and_component_takes_the_rest(scene):
    @dataclass
    class Plate(Armour):
        pass

    class Sorter(bough.Visitor):
        seen = None

        @bough.handles(bough.Component)
        def rest(self, component):
            self.seen.append(("rest", type(component)))

        @bough.handles(Health)
        def health(self, component):
            self.seen.append(("health", type(component)))

        @bough.handles(Armour)
        def armour(self, component):
            self.seen.append(("armour", type(component)))

    for kind in (Health, Plate, bough.Light):
        bough.spawn(scene, kind)
    sorter = Sorter()
    sorter.seen = []

    bough.traverse(scene, sorter)

    assert sorter.seen == [("health", Health), ("armour", Plate), ("rest", bough.Light)]
    assert bough.DispatchMatrix(scene, [Repair()])["Plate", "Repair"] == "falls back to Health"


def test_an_override_takes_over_a_handler():
    class Wreck(Repair):
        def mend(self, health):
            health.points = 0

    health = Armour()
    health.accept(Wreck())

    assert health.points == 0


def test_a_lone_accept_gives_the_handler_that_very_object_and_the_event():
    health, seen = Health(), []

    health.accept(
        Call(lambda given, at: seen.append((given is health, at.node, at.event))), bough.Event("hit", [1])
    )

    assert seen == [(True, None, bough.Event("hit", [1]))]


def test_handles_that_a_handler_keeps_stay_their_own(scene):
    fleet(scene)
    kept = []

    bough.traverse(scene, Call(lambda health, at: kept.append((health, at))))

    assert [health.points for health, _ in kept] == [1, 2, 3, 4]
    with pytest.raises(bough.Error, match="only during the call"):
        kept[0][1].prune()


def test_mistakes_in_a_system_are_named(scene):
    class Twice(bough.Visitor):
        @bough.handles(Health)
        def one(self, health): ...

        @bough.handles(Health)
        def other(self, health): ...

    class Short(bough.EntitySystem):
        @bough.handles(Health, Docked)
        def process(self, health): ...

    for system, message in [
        (Twice(), "both handle Health"),
        (Short(), "must take 2"),
        (Repair, r"Repair\(\)"),
    ]:
        with pytest.raises(TypeError, match=message):
            bough.traverse(scene, system)
    with pytest.raises(TypeError, match="component classes"):
        bough.handles(lambda self, health: None)
    with pytest.raises(ValueError, match="breadth"):
        bough.traverse(scene, Repair(), order="level")


def test_an_exception_has_its_traceback_and_the_edits_before_it_count(scene):
    fleet(scene)

    def sink(health, at):
        at.node.destroy()
        raise KeyError("leak")

    with pytest.raises(KeyError, match="leak") as raised:
        bough.traverse(scene, Call(sink))

    assert traceback.extract_tb(raised.tb)[-1].name == "sink"
    assert names(scene) == ["buoy"]


def test_an_entity_system_filters(scene):
    class Find(bough.EntitySystem):
        found = ()

        @bough.handles(Health, bough.Without(Docked), bough.Optional(bough.RigidBody))
        def process(self, health, body, at):
            self.found += ((at.node.name, body and body.mass),)

    ship = fleet(scene)
    ship.add(Docked)
    scene.at("/buoy").add(bough.RigidBody(2))
    find = Find()

    bough.traverse(scene, find)

    assert find.found == (("mast", None), ("hull", None), ("buoy", 2))


class Watch(bough.EntitySystem):
    seen = ""

    @bough.handles(bough.Changed(Health))
    def process(self, health, at):
        self.seen += at.node.name[0]
        health.points += 1


def test_changed_sees_others_writes_once_and_not_reads_or_its_own(scene):
    fleet(scene)
    watch, other = Watch(), Watch()
    bough.traverse(scene, watch)

    assert scene.at("/buoy").get(Health).points == 5
    bough.traverse(scene, Call(lambda health, _: health.points))
    scene.at("/ship/hull").get(Health).points = 0
    bough.traverse(scene, watch)
    bough.traverse(scene, watch)
    assert watch.seen == "smhbh"
    bough.traverse(scene, other)
    bough.traverse(scene, watch)
    assert watch.seen == "smhbhsmhb"


def test_a_handler_s_write_is_in_the_next_world_matrix(scene):
    class Shift(bough.Visitor):
        @bough.handles(bough.Transform)
        def shift(self, transform, at):
            before = bough.world_matrix(at.node)[0, 3]
            transform.translation.x += 1
            assert bough.world_matrix(at.node)[0, 3] == before + 1

    leaf = bough.spawn(bough.spawn(scene, bough.Transform), bough.Transform)
    bough.traverse(scene, Shift())

    assert bough.world_matrix(leaf)[0, 3] == 2


def test_named_events_reach_subscribers_and_bubble(scene):
    ship = fleet(scene)
    heard = []
    bough.subscribe(scene.at("/buoy").get(Health), "wave")

    bough.send(
        scene, Call(lambda _, at: heard.append((at.node.name, at.event.value))), bough.Event("wave", 2)
    )
    stopper = bough.bubble(
        scene.at("/ship/mast"), Call(lambda health, at: health.points == 1 and at.stop()), bough.Event("x")
    )

    assert heard == [("buoy", 2)] and stopper == ship


def test_a_cpp_system_has_settings(scene):
    ball = bough.spawn(scene, bough.RigidBody(1, 0), bough.Velocity)
    dynamics = bough.DynamicsSystem("moon", gravity=(0, -2, 0))

    bough.traverse(scene, copy.copy(dynamics), dt=1)

    assert (dynamics.name, ball.get(bough.Velocity).linear) == ("moon", (0, -2, 0))
    with pytest.raises(AttributeError, match="gravty"):
        dynamics.gravty = (0, 0, 0)


def test_the_trace_shows_both_hops_across_the_languages(scene):
    bough.spawn(scene, Armour(40), bough.RigidBody, name="hull")
    trace = bough.Trace()

    bough.traverse(scene, Repair(), trace=trace)
    bough.traverse(scene, bough.GravitySystem(), trace=trace)

    first = trace.steps[0]
    assert (first.hop_one, first.hop_two, first.dispatch) == (
        "Armour::accept",
        "Repair::mend(Health&)",
        "falls_back",
    )
    assert (first.effects, first.node) == (["points 40 -> 50"], scene.at("/hull"))
    assert [step.traversal for step in trace] == [1, 1, 2, 2] and "mass 100 -> 0" in str(trace)
    assert json.loads(trace.text("json_lines").splitlines()[0])["path"] == "/hull"
    with pytest.raises(bough.Error, match="no system handled RigidBody"):
        bough.traverse(scene, Repair(), strict=True)


def test_explain_gives_a_page_that_a_notebook_can_show(scene, tmp_path):
    fleet(scene)

    page = bough.explain(scene, [Repair()], tmp_path / "page.html", frames=2)

    assert scene.at("/ship").get(Health).points == 21
    assert "Repair::mend" in page.html == (tmp_path / "page.html").read_text(encoding="utf-8")
    assert page._repr_html_().startswith("<iframe") and "<script" not in page._repr_html_()


def test_accept_returns_what_the_handler_does():
    @dataclass
    class Sum(bough.Component):
        terms: tuple[bough.Component, ...]

    class Evaluate(bough.Visitor):
        @bough.handles(Health)
        def number(self, health, factor=1):
            return health.points * factor

        @bough.handles(Sum)
        def add(self, total):
            return sum(term.accept(self) for term in total.terms)

    assert Sum((Health(1), Sum((Armour(2), Health(3))))).accept(Evaluate()) == 6


def test_a_method_that_would_never_run_as_meant_is_refused(scene):
    class Unmarked(bough.Visitor):
        def visit_health(self, health): ...

    class Joined(bough.Visitor):
        @bough.handles(Health, Docked)
        def both(self, health: Health, docked: Docked): ...

    class Lazy(bough.Visitor):
        @bough.handles(Health)
        def later(self, health):
            yield

    for system, message in [
        (Unmarked(), "nothing would ever call"),
        (Joined(), "EntitySystem"),
        (Lazy(), "yield"),
    ]:
        with pytest.raises(TypeError, match=message):
            bough.traverse(scene, system)
