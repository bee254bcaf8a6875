import copy
import pickle

import bough
import pytest
from ship_types import Docked, Health, Repair, fleet, names


def test_a_node_knows_its_place(scene):
    ship = fleet(scene)
    hull = scene.at("/ship/hull")

    assert (hull.path, hull.parent, hull.ancestors) == ("/ship/hull", ship, [ship, scene.root])
    assert names(ship) == names(ship.children) == ["mast", "hull"]
    assert names(scene) == ["ship", "mast", "hull", "buoy"]
    assert (len(scene), scene.root.parent, hull.scene) == (4, None, scene)
    assert ship.find("hull") == hull and scene.find("/nothing") is None
    assert repr(hull) == "<Node /ship/hull>" and {hull: 1}[scene.at("/ship/hull")] == 1


def test_edits(scene):
    ship = fleet(scene)

    scene.at("/buoy").parent = ship
    ship.sort_children(key=lambda child: child.name)
    assert names(ship) == ["buoy", "hull", "mast"]
    scene.at("/ship/mast").move_before(scene.at("/ship/buoy"))
    ship.id = "flagship"

    assert names(scene.find_id("flagship")) == ["mast", "buoy", "hull"]
    with pytest.raises(bough.Error, match="cycle"):
        ship.set_parent(ship.children[0])
    with pytest.raises(bough.Error, match='did you mean "/ship/mast"'):
        scene.at("/ship/mist")


def test_components_by_class_and_by_name(scene):
    node = scene.root.create_child()
    node.add(Health)
    node.add("RigidBody").mass = 3

    assert Health in node and node.has("Health") and node.try_get(Docked) is None
    assert node.components == [Health(90), bough.RigidBody(3, 5)]
    assert node.remove("Health") and not node.remove(Health)
    with pytest.raises(bough.Error, match="it has none"):
        node.get(Health)
    with pytest.raises(bough.Error, match='did you mean "RigidBody"'):
        node.get("RigidBdy")
    with pytest.raises(TypeError, match="bough.Component"):
        node.add(5)


def test_the_registry_finds_types_systems_nodes_and_components(scene):
    ship = fleet(scene)
    bough.Ref(ship.get(Health)).name = "keel"
    scene.registry.add_system("repair", Repair)

    kinds = [scene.registry.find(text).kind for text in ("Health", "gravity", "repair", "mast", "keel")]

    assert kinds == ["component_type", "system", "system", "node", "component"]
    assert scene.registry.find("nothing") is None
    assert isinstance(scene.registry.make_system("gravity"), bough.GravitySystem)
    assert scene.registry.make_system("Repair").name == "repair"
    with pytest.raises(bough.Error, match='did you mean "gravity"'):
        scene.registry.make_system("gravty")


def test_a_type_that_is_defined_for_one_scene_has_a_class(scene):
    cargo = scene.registry.define_component("Cargo", {"tons": "f32", "hold": {"open": "bool"}})

    stored = scene.root.create_child().add(cargo(tons=2))
    stored.hold.open = True

    assert (stored.tons, stored.hold.open) == (2, True)
    assert bough.Scene().registry.find("Cargo") is None


def test_relations(scene):
    ship = fleet(scene)
    scene.registry.define_relation("MooredTo", exclusive=True)

    bough.relate(ship, "MooredTo", scene.at("/ship/hull"))
    bough.relate(ship, "MooredTo", scene.at("/buoy"))

    assert names(bough.targets(ship, "MooredTo")) == ["buoy"]
    assert bough.sources(scene.at("/buoy"), "MooredTo") == [ship]
    assert bough.unrelate(ship, "MooredTo", scene.at("/buoy"))
    assert not bough.related(ship, "MooredTo", scene.at("/buoy"))


def test_an_entity_class_is_spawned_whole_before_observers_hear(scene):
    class Boat(bough.EntityClass):
        components = (Health, bough.Transform)

    heard = []
    bough.on_add(scene, Boat, lambda node, _: heard.append(node.get(Health).points))

    boat = bough.spawn(scene, Boat, Health(7), name="boat")

    assert heard == [7] and bough.Transform in boat
    assert scene.nodes_with(Boat) == [boat]


def test_a_prefab_is_switched_on_in_its_instances(scene):
    ship = fleet(scene)
    ship.enabled = False

    second = bough.instantiate(ship, scene, Health(50), name="second")

    assert [(node.name, health.points) for node, health in scene.each(Health)] == [
        ("buoy", 4),
        ("second", 50),
        ("mast", 2),
        ("hull", 3),
    ]
    assert names(bough.clone(second, bough.Scene())) == ["mast", "hull"]


def test_a_scene_can_be_copied_and_pickled(scene):
    fleet(scene)

    for other in (copy.deepcopy(scene), pickle.loads(pickle.dumps(scene))):
        assert bough.diff(scene, other) == [] and other.at("/buoy").get(Health) == Health(4)


def test_a_notebook_shows_a_tree_in_which_names_stay_text(scene):
    fleet(scene).name = "<script>"
    bough.spawn_many(scene, 10_000, Health)

    html = scene._repr_html_()

    assert "&lt;script&gt;" in html and "<script>" not in html
    assert "Health(points=2)" in html and "and more" in html and len(html) < 20_000
    assert "mast" in scene.root.children[0]._repr_html_()
