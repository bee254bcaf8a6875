import importlib
import os
import subprocess
import sys
from dataclasses import dataclass

import bough
import pytest


@pytest.fixture(scope="module", autouse=True)
def zoo(cpp_modules):
    sys.path.append(str(cpp_modules))
    return importlib.import_module("zoo")


def test_the_sample_prints_what_it_says_and_passes_mypy_with_its_stubs(project, cpp_modules):
    script = project / "samples/python/spaceport/leak.py"
    settings = {
        "env": os.environ | {"PYTHONPATH": str(cpp_modules), "MYPYPATH": str(cpp_modules)},
        "cwd": cpp_modules,
    }

    output = subprocess.check_output([sys.executable, script], text=True, **settings)

    assert output == script.with_suffix(".out").read_text()
    for module in ("spaceport", "zoo"):
        subprocess.run([sys.executable, "-m", "bough.stubs", module, f"{module}.pyi"], check=True, **settings)
    subprocess.run([sys.executable, "-m", "mypy", "--strict", script, "zoo.pyi"], check=True, **settings)


def test_each_kind_of_cpp_field(zoo, scene):
    animal = scene.root.create_child().add(zoo.Animal(diet="meat"))
    keeper = scene.root.add(
        zoo.Keeper(rations={"hay": 2}, keys=[3, 1], badge=("string", "chief"), favourite=animal)
    )

    keeper.pen.from_ = 4
    keeper.pen.size.y = 9
    keeper.spare, keeper.shift, keeper.doors, keeper.serial = keeper.pen, (6, True), (1, 2), 2**64 - 1
    keeper.favourite.legs = 3

    assert keeper.pen == keeper.spare == zoo.Pen(4, bough.Vec2(1, 9))
    assert (keeper.rations, keeper.keys, keeper.badge) == ({"hay": 2}, {1, 3}, ("string", "chief"))
    assert (keeper.shift, keeper.doors, keeper.serial) == ((6, True), (1, 2), 2**64 - 1)
    assert (animal.legs, animal.diet) == (3, zoo.Diet.meat) and not hasattr(keeper, "whistle")
    assert scene.root.add(zoo.Age(7)).value == 7
    with pytest.raises(OverflowError, match="256 does not fit in u8"):
        animal.legs = 256
    with pytest.raises(bough.Error, match="expected 2 items"):
        keeper.doors = (1, 2, 3)


def test_the_nearest_base_across_both_languages(zoo, scene):
    @dataclass
    class Cub(zoo.Lion):
        toy: str = "ball"

    class Tame(bough.Visitor):
        @bough.handles(zoo.Animal)
        def tame(self, animal):
            animal.diet = zoo.Diet.meat

    animals = [scene.root.create_child().add(kind) for kind in (zoo.Lion, Cub)]

    bough.traverse(scene, Tame())
    bough.traverse(scene, zoo.Evolve(), event=bough.Event("leap", 2))

    assert [(animal.legs, animal.diet) for animal in animals] == [(6, "meat")] * 2
    assert isinstance(animals[0], zoo.Animal)


def test_a_part_that_an_accept_passes_on_is_lent_for_one_call(zoo, scene):
    class Trim(bough.Visitor):
        kept = ()

        @bough.handles(zoo.Animal)
        def trim(self, animal):
            animal.legs = 2
            self.kept += (animal,)
            with pytest.raises(bough.Error, match="passing its parts on"):
                herd.members = []

    herd = scene.root.add(zoo.Herd(members=[zoo.Animal(), zoo.Animal()]))
    reader = bough.ChangeReader(scene, writes=[zoo.Herd])
    reader.read()
    trim = Trim()

    bough.traverse(scene, trim)

    assert [member.legs for member in herd.members] == [2, 2] and reader.read().written == [scene.root]
    assert len(trim.kept) == 2 and not any(trim.kept)


def test_cpp_sees_a_python_component_and_adds_one_that_python_cannot_make(zoo):
    @dataclass
    class Party(bough.Component):
        people: int = 0

    scene = bough.Scene()
    nest = bough.spawn(scene, Party(5), name="nest")
    systems = bough.SystemManager(scene, ["census"])

    systems.run(1)

    assert (systems["census"].visitors, nest.get(zoo.Egg).days) == (5, 21)
    with pytest.raises(bough.Error, match="no default constructor"):
        zoo.Egg()


def test_entity_classes_and_relations_come_along(zoo, scene):
    exhibit = bough.spawn(scene, zoo.Exhibit)

    bough.relate(scene.root, "Feeds", exhibit)

    assert zoo.Animal in exhibit and len(scene.query("Feeds($keeper, $n), Exhibit($n)")) == 1
