import abc
import copy
import dataclasses
import enum
import itertools
import math
import pickle
from dataclasses import dataclass, field

import bough
import numpy as np
import pytest
from ship_types import Armour, Health, Repair


class Mood(enum.Enum):
    CALM = 1
    ANGRY = 2


@dataclass
class Engine:
    power: float = 1.5
    nozzle: bough.Vec2 = bough.Vec2(0, 1)


@dataclass
class Everything(bough.Component):
    on: bool = True
    count: int = 3
    small: np.float32 = np.float32(0.5)
    name: str = "née"
    place: bough.Vec3 = bough.Vec3(1, 2, 3)
    turn: bough.Quat = bough.Quat()
    target: bough.Node | None = None
    mood: Mood = Mood.CALM
    engine: Engine = field(default_factory=Engine)
    cargo: dict[int, list[tuple[str, float]]] = field(default_factory=dict)
    limit: float | None = None
    cache: bough.Transient[object] = None


def reloaded(scene):
    again = bough.Scene()
    bough.loads(bough.dumps(scene), again)
    return again


def test_adding_makes_a_free_component_the_handle_and_copies_a_stored_one(scene):
    health = Health()
    first = scene.root.create_child().add(health)
    second = scene.root.create_child().add(health)

    health.points = 1

    assert first is health and (first.points, second.points) == (1, 90)
    assert bough.Ref(second).node == scene.root.children[1]


def test_every_kind_of_field_is_saved(scene):
    node = scene.root.create_child("a")
    stored = node.add(Everything(target=node, mood=Mood.ANGRY, cache=print))
    stored.cargo[2] = [("ore", -math.inf), ("gas", np.float64(0.1))]
    stored.engine.nozzle.x = 4
    stored.place[2] += 1

    again = reloaded(scene).at("/a")

    cargo = {2: [("ore", -math.inf), ("gas", 0.1)]}
    engine = Engine(nozzle=bough.Vec2(4, 1))
    expected = Everything(target=again, mood=Mood.ANGRY, cargo=cargo, engine=engine, place=(1, 2, 4))
    assert again.get(Everything) == expected


def test_plain_fields_can_be_queried(scene):
    bough.spawn(scene, Everything(mood=Mood.ANGRY, engine=Engine(power=9)), name="a")
    bough.spawn(scene, Everything(), name="b")

    rows = scene.query('Everything($n), $n.Everything.mood == "ANGRY" select $n.Everything.engine.power')

    assert [list(row.values()) for row in rows] == [[9]]


def test_a_field_of_any_object_works_and_a_save_names_it(scene):
    @dataclass
    class Sensor(bough.Component):
        readings: np.ndarray = field(default_factory=lambda: np.zeros(2))

    node = bough.spawn(scene, Sensor, name="probe")
    node.get(Sensor).readings[0] = 5
    bough.clone(node, scene).get(Sensor).readings[1] = 6

    assert list(node.get(Sensor).readings) == [5, 0]
    with pytest.raises(bough.Error, match=r'Sensor.readings of "/probe".*bough.Transient'):
        bough.dumps(scene)


def test_a_list_that_breaks_its_annotation_is_not_saved_wrongly(scene):
    bough.spawn(scene, Everything(cargo={1: [object()]}))

    with pytest.raises(bough.Error, match="holds a object"):
        bough.dumps(scene)


def test_a_literal_in_a_file_is_never_run(scene):
    text = '{"bough": 1, "nodes": [{"components": {"Everything": {"cargo": "print(1)"}}}]}'

    with pytest.raises(bough.Error, match="expected a Python literal"):
        bough.loads(text, scene)
    assert len(scene) == 0


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("count", 1.5, TypeError),
        ("count", 2**63, OverflowError),
        ("on", "false", TypeError),
        ("small", 1e300, OverflowError),
        ("name", 5, TypeError),
        ("place", (1, 2), ValueError),
        ("place", (1, 2, "x"), TypeError),
        ("target", "/a", TypeError),
        ("mood", "SAD", ValueError),
        ("engine", {"power": 2, "colour": 1}, TypeError),
    ],
)
def test_a_value_that_does_not_fit_names_the_field_and_changes_nothing(scene, name, value, error):
    stored = scene.root.add(Everything())

    with pytest.raises(error, match=f"cannot set Everything.{name}"):
        setattr(stored, name, value)
    assert stored == Everything()


def test_no_write_is_silently_lost(scene):
    mover = scene.root.add(bough.GridMover(route=[(1, 2)]))
    shear = scene.root.add(bough.Shear)

    with pytest.raises(AttributeError):
        mover.sped = 1
    with pytest.raises(AttributeError):
        mover.route.append((3, 4))
    with pytest.raises(AttributeError, match="set the whole field"):
        mover.route[0].x = 9
    with pytest.raises(ValueError, match="read-only"):
        shear.matrix[0, 1] = 2


def test_a_vector_is_a_value_that_also_writes_through(scene):
    transform = scene.root.add(bough.Transform(translation=np.array([1, 2, 3])))
    before = transform.translation

    transform.translation += (1, 1, 1)
    transform.translation.x *= 2
    transform.scale = 2 * transform.scale - np.array([0, 1, 0])

    assert (before, transform.translation, transform.scale) == ((1, 2, 3), (4, 3, 4), (2, 1, 2))
    assert repr(bough.Vec2(0.1, 2)) == "Vec2(0.1, 2.0)"


@pytest.mark.parametrize("name", bough.builtin.__all__)
def test_each_built_in_has_a_class_that_works(scene, name):
    kind = getattr(bough, name)
    assert kind.__doc__
    if issubclass(kind, bough.CppSystem):
        with bough.SystemManager(scene, [kind()]) as systems:
            assert systems.find(name).name == name
    elif issubclass(kind, bough.Component):
        scene.root.create_child("a").add(kind)
        assert reloaded(scene).at("/a").get(kind) == kind() == pickle.loads(pickle.dumps(kind()))
        assert repr(kind()).startswith(name + "(")


def test_matrices_have_rows_first(scene):
    node = scene.root.create_child()
    matrix = np.eye(4)
    matrix[:3, 3] = (1, 2, 3)

    bough.set_local_matrix(node, matrix)
    bough.traverse(scene, bough.TransformSystem())

    assert node.get(bough.Transform).translation == (1, 2, 3)
    assert np.array_equal(node.get(bough.WorldTransform).matrix, matrix)


def test_geometry_stays_shared(scene):
    first = bough.spawn(scene, bough.Mesh(bough.make_cuboid((1, 1, 1)))).get(bough.Mesh)
    second = bough.spawn(scene, bough.Mesh(first.geometry)).get(bough.Mesh)
    triangle = bough.Primitive(positions=np.eye(3), topology="triangles")

    assert first.geometry == second.geometry
    second.geometry = bough.Geometry(name="flat", primitives=[triangle])
    assert second.geometry.name == "flat" and second.geometry.primitives[0].positions[2] == (0, 0, 1)
    assert len(first.geometry.value.primitives[0].indices) == 36


def test_the_usual_dataclass_tools_work(scene):
    @dataclass(frozen=True, slots=True, kw_only=True)
    class Badge(bough.Component):
        rank: int

        def promoted(self):
            return dataclasses.replace(self, rank=self.rank + 1)

    badge = scene.root.add(Badge(rank=1))

    assert dataclasses.asdict(badge.promoted()) == {"rank": 2} and copy.copy(badge) == badge
    with pytest.raises(dataclasses.FrozenInstanceError):
        badge.rank = 3


def test_a_class_needs_no_decorator_and_defaults_stay_on_it():
    class Lamp(bough.Component):
        lumens: float = 5

    assert (Lamp(7).lumens, Lamp.lumens) == (7, 5)


def test_a_python_class_may_extend_a_cpp_one(scene):
    @dataclass
    class Crate(bough.RigidBody):
        label: str = "fragile"

    crate = scene.root.create_child("a").add(Crate(mass=7))
    lone = Crate()

    bough.traverse(scene, bough.GravitySystem())
    lone.accept(bough.GravitySystem())

    assert crate == lone == Crate(0, 5, "fragile") == reloaded(scene).at("/a").get(Crate)


def test_a_save_opens_after_the_class_has_gained_a_field(scene):
    @dataclass
    class Hero(bough.Component):
        level: int = 1

    bough.spawn(scene, Hero(5), name="a")
    saved = bough.dumps(scene)

    @dataclass
    class Hero(bough.Component):
        level: float = 1
        bag: list[str] = field(default_factory=lambda: ["map"])

    again = bough.Scene()
    bough.loads(saved, again)
    assert again.at("/a").get(Hero) == Hero(5, ["map"])


def test_a_field_that_the_class_has_lost_is_an_error_unless_the_load_is_lenient(scene):
    text = '{"bough": 1, "types": {"Health": {"luck": "i64"}}, "nodes": [{"components": {"Health": {"luck": 1}}}]}'
    scene.root.add(Health)

    with pytest.raises(bough.Error, match='no field "luck" in Health'):
        bough.loads(text, scene)
    with pytest.warns(bough.FileWarning, match="luck"):
        assert bough.loads(text, scene, lenient=True)[0].get(Health) == Health()


def test_a_save_declares_only_the_classes_that_the_scene_uses(scene):
    scene.root.create_child().add(Armour)

    saved = bough.dumps(scene)

    assert '"Armour": {"points": "i64", "plates": "i64"}' in saved and "Everything" not in saved


def test_a_class_may_have_the_name_of_a_built_in_or_of_an_older_class():
    @dataclass
    class Velocity(bough.Component):
        dx: float = 1

    for kind in (Velocity, bough.Velocity, Velocity, bough.Velocity):
        scene = bough.Scene()
        bough.spawn(scene, kind, name="a")
        assert reloaded(scene).at("/a").get(kind) == kind()
    with pytest.raises(bough.Error, match='name="Other"'):
        scene.root.add(Velocity)
    scene.registry.add(Velocity, "Drift")
    scene.root.add(Velocity)
    assert len(scene.query("Drift($n)")) == 1


def test_a_faulty_class_raises_where_it_is_used_and_nowhere_else():
    @dataclass
    class Odd(bough.Component, name="a.b"):
        pass

    bough.Scene()
    with pytest.raises(bough.Error, match="separates a field"):
        Odd()


def test_a_hand_written_accept_is_hop_one(scene):
    @dataclass
    class Turret(bough.Component):
        shield: Health = field(default_factory=Health)

        def accept(self, system, event=None):
            system.visit(self)
            self.shield.accept(system)

    turret = scene.root.create_child().add(Turret())

    bough.traverse(scene, Repair())
    bough.traverse(scene, bough.GravitySystem())

    assert turret.shield.points == 100


def test_a_scene_with_components_of_an_older_class_says_so(scene):
    @dataclass
    class Cell(bough.Component):
        size: int = 1

    node = bough.spawn(scene, Cell)

    @dataclass
    class Cell(bough.Component):
        size: int = 1
        age: int = 0

    class Grow(bough.Visitor):
        @bough.handles(Cell)
        def grow(self, cell): ...

    uses = [lambda: node.get(Cell), lambda: Cell in node, lambda: scene.nodes_with(Cell)]
    for use in (*uses, lambda: bough.traverse(scene, Grow())):
        with pytest.raises(bough.Error, match="make the scene again"):
            use()


def test_a_stale_copy_does_not_undo_a_write(scene):
    stored = scene.root.add(Everything())
    place, engine = stored.place, stored.engine
    stored.place = (10, 2, 3)
    stored.engine.power = 7

    with pytest.raises(bough.Error, match="read it again"):
        place.x += 1
    with pytest.raises(bough.Error, match="read it again"):
        engine.power += 1
    place.y += 1

    assert (stored.place, stored.engine.power) == ((10, 3, 3), 7)


def test_an_enum_loads_by_name_or_value_and_from_nothing_else(scene):
    scene.root.add(Everything)

    with pytest.raises(bough.Error, match=r'row 1: column "Everything.mood"'):
        bough.load_table({"Everything.mood": ["SAD"]}, scene)
    for column in (["ANGRY"], [2], [Mood.ANGRY]):
        assert bough.load_table({"Everything.mood": column}, scene)[0].get(Everything).mood is Mood.ANGRY


def test_each_component_gets_its_own_from_a_default_factory(scene):
    serials = itertools.count()

    @dataclass
    class Tag(bough.Component):
        size: int
        serial: int = field(default_factory=lambda: next(serials))
        cache: bough.Transient[list] = field(default_factory=list)
        kept: int = field(default=7, init=False)

    bough.spawn_many(scene, 2, values={"Tag.size": [1, 2]})
    bough.load_table({"Tag.size": [3, 4]}, scene)

    tags = [tag for _, tag in scene.each(Tag)]
    assert [(tag.size, tag.serial, tag.kept) for tag in tags] == [(1, 0, 7), (2, 1, 7), (3, 2, 7), (4, 3, 7)]
    assert len({id(tag.cache) for tag in tags}) == 4 and Tag(1).kept == 7
    with pytest.raises(TypeError, match="Tag.size has no default"):
        bough.spawn_many(scene, 2, Tag)


def test_an_annotation_as_text_finds_a_local_class(scene):
    class Side(enum.Enum):
        PORT = "p"

    @dataclass
    class Flank(bough.Component):
        side: "Side" = Side.PORT
        next: "bough.Node | None" = None

    bough.spawn(scene, Flank, name="a")

    assert reloaded(scene).at("/a").get(Flank).side is Side.PORT


def test_an_abstract_component_cannot_be_made():
    class Shape(bough.Component, abc.ABC):
        @abc.abstractmethod
        def area(self): ...

    class Dot(Shape):
        def area(self):
            return 0

    assert Dot().area() == 0
    with pytest.raises(TypeError, match="abstract"):
        Shape()


def test_showing_a_component_is_no_change(scene):
    stored = scene.root.add(Everything())
    reader = bough.ChangeReader(scene, writes=[Everything])
    reader.read()

    assert "cargo={}" in repr(stored) and stored.limit is None and reader.read().written == []


def test_a_quaternion_rotates():
    quarter = bough.Quat(0, 0, math.sqrt(0.5), math.sqrt(0.5))

    assert np.allclose(quarter * bough.Vec3(1, 0, 0), (0, 1, 0), atol=1e-6)
    assert np.allclose(quarter * quarter, (0, 0, 1, 0), atol=1e-6)
