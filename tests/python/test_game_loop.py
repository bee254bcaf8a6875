import json
import threading
import urllib.request
from dataclasses import dataclass, field

import bough
import pytest
from ship_types import Health, Repair, fleet, names


class Noter(bough.FrameSystem):
    def __init__(self, name, log):
        super().__init__(name)
        self.log = log

    def on_start(self, scene):
        self.log.append(f"+{self.name}")

    def on_update(self, scene, dt):
        self.log.append(f"{self.name}{dt}")

    def on_stop(self, scene):
        self.log.append(f"-{self.name}")


def test_the_manager_orders_starts_and_stops(scene):
    log = []
    systems = bough.SystemManager(scene)
    systems.add(Noter("a", log), after="b")
    second = systems.add(Noter("b", log))

    with systems:
        systems.update(0.5)
        systems.set_enabled("a", False)
        assert bough.FixedStep(0.25).advance(systems, 0.3) == 1

    assert " ".join(log) == "+b +a b0.5 a0.5 b0.25 -a -b"
    assert systems["b"] is second is next(iter(systems)) and systems.frame == 2
    assert [timing.frames for timing in systems.timings] == [2, 1]


def test_a_manager_stops_when_it_or_its_scene_goes(scene):
    log = []
    bough.SystemManager(scene, [Noter("a", log)]).start()
    kept = bough.SystemManager(scene, [Noter("b", log)])
    kept.start()

    scene.close()

    assert log == ["+a", "-a", "+b", "-b"]
    with pytest.raises(bough.Error, match="closed"):
        kept.update(1)


def test_observers_stay_connected_until_they_are_told(scene):
    ship, log = fleet(scene), []
    bough.on_remove(scene, Health, lambda node, health: log.append(health.points))
    bough.on_reparent(scene, lambda node, old: log.append((node.name, old.name)))

    with bough.on_destroy(scene, lambda node: log.append(node.name)) as connection:
        scene.at("/ship/hull").parent = scene.root
        ship.destroy()
    scene.close()

    assert log == [("hull", "ship"), 2, "mast", 1, "ship", 4, 3] and not connection.connected


def test_typed_events_are_read_once_by_class(scene):
    @dataclass
    class Splash:
        height: int

    reader = bough.EventReader(Splash)
    reader.listen(scene)
    for event in (Splash(1), "noise", Splash(2)):
        bough.publish(scene, event)
    bough.retire_events(scene)

    assert (reader.read(scene), reader.read(scene)) == ([Splash(1), Splash(2)], [])


def test_the_change_feed(scene):
    ship = fleet(scene)
    reader = bough.ChangeReader(scene, edits=["destroyed", "added"], writes=[Health])
    reader.read()
    buoy = scene.at("/buoy")

    ship.get(Health).points = 9
    ship.add(bough.Light)
    buoy.destroy()

    edits, written, _ = reader.read()
    assert [(edit.kind, edit.node, edit.component) for edit in edits] == [
        ("added", ship, "Light"),
        ("destroyed", buoy, ""),
    ]
    assert written == [ship]


def test_a_query_system_passes_over_what_is_switched_off(scene):
    class Scrap(bough.QuerySystem):
        query = "Health($part), $part.Health.points > :least"

        def parameters(self):
            return {"least": 1}

        def process_match(self, match, dt):
            match["part"].destroy()

    fleet(scene)
    scene.at("/buoy").enabled = False

    bough.traverse(scene, Scrap())

    assert names(scene) == ["ship", "buoy"]


def test_history_undoes_fields_lists_and_nodes(scene):
    @dataclass
    class Bag(bough.Component):
        items: list[str] = field(default_factory=list)

    ship = fleet(scene)
    bag = ship.add(Bag(["map"]))
    history = bough.History(scene)
    bag.items.append("rope")
    scene.at("/buoy").destroy()
    history.commit("pack")

    assert history.undo() and (bag.items, scene.at("/buoy").get(Health).points) == (["map"], 4)
    assert history.redo() and (bag.items, len(scene), history.label(1)) == (["map", "rope"], 3, "pack")


def test_history_credits_a_python_system(scene):
    ship = fleet(scene)
    with bough.SystemManager(scene, [Repair()]) as systems, bough.History(systems) as history:
        systems.run(3)

        assert history.last_change(ship, "Health.points") == (3, "Repair", "21")
        history.go_to(1)
    assert ship.get(Health).points == 11


def test_physics_reports_collisions_to_python(scene):
    class Crash(bough.CollisionSystem):
        hits = ()

        @bough.handles(bough.Wall, Health)
        def crash(self, wall, health, collision):
            self.hits += ((collision.self.name, collision.other.name, collision.normal),)

    box = bough.Collider(half_extents=(0.5, 0.5))
    wall = bough.spawn(scene, bough.Transform((3, 0, 0)), box, bough.Wall, name="wall")
    bough.spawn(scene, bough.Transform, box, bough.Velocity((4, 0, 0)), Health, name="ball")
    crash = Crash()

    bough.SystemManager(scene, ["continuous-physics", crash]).run(1, dt=1)

    assert crash.hits == (("wall", "ball", (1, 0)),)
    assert bough.colliders_at(scene, (3, 0)) == [wall] == bough.colliders_in(scene, (2.6, -1), (4, 1))
    assert bough.cast_ray(scene, (9, 0), (0, 0)) == (wall, (3.5, 0), (1, 0), 5.5)


def test_the_grid(scene):
    bough.spawn(scene, bough.TileMap(width=3, height=1))
    hero = bough.spawn(scene, bough.Transform((0.5, -0.5, 0)), bough.GridMover(speed=1))
    moves = bough.EventReader(bough.GridEvent)
    moves.listen(scene)

    hero.get(bough.GridMover).route = bough.find_route(scene, bough.tile_of(hero), (2, 0))
    bough.SystemManager(scene, [bough.DiscretePhysics()]).run(8, dt=0.25)

    assert bough.movers_on(scene, bough.Tile(2, 0)) == [hero] and bough.centre_of(scene, (2, 0)) == (
        2.5,
        -0.5,
    )
    assert [move.to.x for move in moves.read(scene) if move.kind == "entered"] == [1, 2]


def test_picking_and_culling(scene):
    cube = bough.Mesh(bough.make_cuboid((2, 2, 2)))
    ahead = bough.spawn(scene, cube, bough.Transform((0, 0, -5)))
    bough.spawn(scene, cube, bough.Transform((0, 0, 5)))
    camera = bough.spawn(scene, bough.Camera)

    bough.traverse(scene, bough.BoundsSystem())

    assert bough.cull(scene, bough.root_to_clip(camera)) == [ahead]
    hit = bough.pick(scene, (0, 0, 0), (0, 0, -1))
    assert (hit.node, hit.distance, hit.point) == (ahead, 4, (0, 0, -4))


def test_the_inspector_shows_python_components_and_a_pause_lets_ctrl_c_through(scene):
    def ask(**request):
        with urllib.request.urlopen(
            inspector.url.replace("/?", "/ask?"), json.dumps(request).encode(), 60
        ) as reply:
            return reply.read().decode()

    def browse():
        replies.append(ask(ask="view"))
        replies.append(ask(ask="pause"))

    def interrupt():
        if len(replies) == 2:
            raise KeyboardInterrupt

    ship, replies = fleet(scene), []
    systems = bough.SystemManager(scene, [Repair()])
    with bough.Inspector(systems, title="fleet", while_paused=interrupt) as inspector:
        browser = threading.Thread(target=browse)
        browser.start()
        with pytest.raises(KeyboardInterrupt):
            inspector.run(seconds=60)
        browser.join()

    assert json.loads(replies[0])["title"] == "fleet" and "Health" in replies[0] and "Repair" in replies[0]
    points = ship.get(Health).points
    systems.update(1)
    assert ship.get(Health).points == points + 10
