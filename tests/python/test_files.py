import gc
import io
import subprocess
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path

import bough
import numpy as np
import pandas
import polars
import pyarrow
import pyarrow.parquet
import pytest
from ship_types import Armour, Docked, Health, fleet, names


@dataclass
class Course(bough.Component):
    heading: bough.Quat = bough.Quat()
    port: bough.Node | None = None
    note: str = ""


@pytest.fixture
def harbour(scene):
    ship = fleet(scene)
    ship.add(bough.Transform((1, 2, 3)))
    ship.add(Course(port=scene.at("/buoy"), note='=1+"é"'))
    scene.at("/ship/hull").add(Armour(plates=7))
    scene.at("/buoy").add(Docked)
    scene.registry.define_relation("MooredTo")
    bough.relate(ship, "MooredTo", scene.at("/buoy"))
    return scene


@pytest.mark.filterwarnings("ignore:CSV does not say")
@pytest.mark.parametrize("suffix", ["json", "gltf", "glb", "csv", "parquet", "arrow"])
def test_each_format_gives_the_scene_back(harbour, tmp_path, suffix):
    bough.save(harbour, tmp_path / f"é.{suffix}")
    again = bough.Scene()

    tops = bough.load(str(tmp_path / f"é.{suffix}"), again)

    assert names(tops) == ["ship", "buoy"] and list(map(str, bough.diff(harbour, again))) == []


@pytest.mark.parametrize(
    "convert", [polars.DataFrame, pyarrow.table, bough.Table.to_pandas, lambda table: table]
)
def test_each_dataframe_gives_the_scene_back(harbour, convert):
    again = bough.Scene()

    bough.load_table(convert(harbour.table()), again)

    assert list(map(str, bough.diff(harbour, again))) == []


@pytest.mark.filterwarnings("ignore:CSV does not say")
def test_a_table_has_the_columns_of_a_csv_file_and_outlives_its_scene(harbour):
    header = bough.dumps(harbour, "csv").splitlines()[0].lstrip("\ufeff")
    table = harbour.table()
    harbour.close()

    column = pyarrow.table(table)["Armour.plates"]
    pyarrow.table(table).validate(full=True)
    assert table.column_names == header.split(",")
    del table
    gc.collect()
    assert column.to_pylist() == [None, None, 7, None]


def test_empty_tables(scene):
    assert polars.DataFrame(scene.table()).shape == (0, 3)
    assert pyarrow.table(scene.query("RigidBody($body)")).num_rows == 0
    assert bough.load_table(pandas.DataFrame(), scene) == []


def test_a_query_s_result_is_rows_and_a_dataframe(harbour):
    query = bough.Query(
        harbour, "Health($n), $n.Health.points > :least select $n, $n.Health.points order by $n"
    )

    rows = query.rows(least=np.int64(2))

    assert {row["n"].name for row in rows} == {"hull", "buoy"} and query.count(least=3) == 1
    assert sorted(polars.DataFrame(rows).rows()) == [("/buoy", 4), ("/ship/hull", 3)]
    assert "ACTUAL ROWS" in query.explain()
    with pytest.raises(bough.Error, match='did you mean "Health"'):
        harbour.query("Helth($n)")


def test_frames_as_people_make_them(scene):
    frame = pandas.DataFrame(
        {
            "id": [100_000, 2, 3],
            "parent": [None, 100_000, 2],
            "Health.points": [1, None, 300_000],
            "Transform.translation": [np.array([1.0, 2, 3]), None, [4.0, 5.0, 6.0]],
            "colour": pandas.Categorical(["red", "007", None]),
        }
    )

    (top,) = bough.load_table(frame, scene)

    leaf = top.descendants[-1]
    assert (leaf.id, leaf.get(Health).points, leaf.get(bough.Transform).translation) == (
        "3",
        300_000,
        (4, 5, 6),
    )
    assert top.children[0].get("colour").value == "007" and Health not in top.children[0]


def test_a_bad_cell_names_its_place_and_adds_nothing(scene):
    scene.root.add(Health)

    with pytest.raises(bough.Error, match='row 2: column "Health.points"'):
        bough.load_table({"Health.points": [1, 2.5]}, scene)
    with pytest.raises(ValueError, match="differ in length"):
        bough.load_table({"a": [1], "b": [1, 2]}, scene)
    assert len(scene) == 0


def test_restore_keeps_handles(harbour):
    saved = io.StringIO(bough.dumps(harbour))
    health = harbour.at("/ship").get(Health)
    health.points = 0
    harbour.at("/buoy").destroy()

    bough.restore(saved, harbour)

    assert health.points == 1 and harbour.at("/ship").get(Course).port == harbour.at("/buoy")


def test_bad_files_raise_the_library_s_error(scene, tmp_path):
    (tmp_path / "cut.parquet").write_bytes(b"PAR1")
    for name in ("missing.json", "missing.parquet", "cut.parquet"):
        with pytest.raises(bough.Error, match=name):
            bough.load(tmp_path / name, scene)
    with pytest.raises(bough.Error, match="more than 1 nodes"):
        bough.loads('{"bough": 1, "nodes": [{}, {}]}', scene, limits={"nodes": 1})


def test_a_tiled_map(scene):
    layer = '{"type": "tilelayer", "name": "rock", "width": 2, "height": 1, "data": [0, 0]}'
    text = f'{{"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{layer}]}}'

    bough.loads(text, scene, walls="rock")

    assert [layer.chunks[0].ids for _, layer in scene.each(bough.TileLayer, bough.With(bough.Wall))] == [
        (0, 0)
    ]


def test_the_command_comes_with_the_package_and_reads_python_s_components(harbour, tmp_path):
    bough.save(harbour, tmp_path / "harbour.json")
    command = [Path(sys.executable).with_name("bough"), "query", tmp_path / "harbour.json"]

    output = subprocess.check_output([*command, "Armour($n) select $n, $n.Armour.plates"], text=True)

    assert "/ship/hull" in output and "7" in output


def test_pandas_keeps_long_integers_and_a_named_index(scene):
    bough.spawn(scene, Health(2**60 + 1), name="a")
    bough.spawn(scene, Docked, name="b")
    again = bough.Scene()

    bough.load_table(scene.table().to_pandas().set_index("name"), again)

    assert bough.diff(scene, again) == []


def test_pyarrow_can_be_imported_after_the_package():
    assert subprocess.run([sys.executable, "-c", "import bough, pyarrow"], check=False).returncode == 0


def test_ids_may_be_long_numbers_or_uuids(scene):
    first, second = uuid.UUID(int=1), uuid.UUID(int=2)
    bough.load_table(pyarrow.table({"id": pyarrow.array([first.bytes, second.bytes], pyarrow.uuid())}), scene)
    bough.load_table({"id": [2**64 - 1, 7], "parent": [None, 2**64 - 1]}, scene)

    assert [node.id for node in scene.root.children] == [str(first), str(second), str(2**64 - 1)]


def test_a_period_is_left_out_with_a_warning(scene, tmp_path):
    frame = pandas.DataFrame({"name": ["a"], "month": pandas.period_range("2020-01", periods=1, freq="M")})
    frame.to_parquet(tmp_path / "months.parquet")

    with pytest.warns(bough.FileWarning, match="'month' is left out"):
        bough.load_table(frame, scene)
    with pytest.warns(bough.FileWarning, match="'month' is left out"):
        bough.load(tmp_path / "months.parquet", scene)

    assert "month" not in bough.dumps(scene)


@pytest.mark.parametrize("kind", [pyarrow.string(), pyarrow.dictionary(pyarrow.int8(), pyarrow.string())])
def test_the_limit_counts_a_dictionary_as_its_rows_spell_it(scene, tmp_path, kind):
    pyarrow.parquet.write_table(
        pyarrow.table({"note": pyarrow.array(["x" * 10_000] * 100, kind)}), tmp_path / "t.parquet"
    )

    with pytest.raises(bough.Error, match="decoded_bytes"):
        bough.load(tmp_path / "t.parquet", scene, limits={"decoded_bytes": 999_999})
    assert len(bough.load(tmp_path / "t.parquet", scene, limits={"decoded_bytes": 1_100_000})) == 100


def test_a_model_can_be_one_node_and_its_extras_are_components(scene):
    model = '{"asset": {"version": "2.0"}, "nodes": [{"extras": {"coins": 3, "stops": ["a", 2]}}, {}]}'

    (top,) = bough.loads(model, scene, as_one_node=True)

    chest = top.children[0]
    assert chest.get("coins").value == 3
    assert len(chest.get(bough.CustomProperties).list[0].items) == 2
