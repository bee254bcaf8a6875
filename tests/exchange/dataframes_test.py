"""polars and pandas read what bough writes, and write what it reads. Takes the path of the command."""

import json
import subprocess
import sys
import tempfile
import unittest
import uuid
from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.feather
import pyarrow.parquet

BOUGH = sys.argv.pop(1)
SCENE = Path(__file__).with_name("everything.json")


def bough(*arguments, status=0):
    result = subprocess.run([BOUGH, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == status, result.stdout + result.stderr
    return result


def loaded(file):
    return json.loads(bough("convert", file, "-").stdout)


class Exchange(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def exported(self, extension):
        file = self.folder / f"scene.{extension}"
        bough("convert", SCENE, file)
        return file

    def test_a_scene_comes_back_whole(self):
        for extension in ("arrow", "parquet"):
            self.assertEqual(loaded(self.exported(extension)), loaded(SCENE))

    def test_polars_sees_structs_and_nulls(self):
        for frame in (pl.read_ipc(self.exported("arrow")), pl.read_parquet(self.exported("parquet"))):
            self.assertEqual(frame["name"].to_list(), ["=1+1", "007", ""])
            self.assertEqual(frame["RigidBody"].to_list(), [None, {"mass": 9, "drag": 5}, None])
            self.assertEqual(frame["Flag"].to_list(), [None, True, True])
            self.assertEqual(frame["All"][0]["place"], {"x": 3, "y": 4, "z": 5})
            self.assertEqual(frame["All"][0]["big"], 9007199254740993)
            self.assertEqual(frame["All"].struct.field("near").dtype, pl.Float32)

    def test_pandas_sees_them_too(self):
        for frame in (pd.read_feather(self.exported("arrow")), pd.read_parquet(self.exported("parquet"))):
            self.assertEqual(frame["RigidBody"].isna().tolist(), [True, False, True])
            self.assertEqual(frame["All"][0]["text"], 'é, "q";\nline')

    def test_both_read_csv(self):
        file = self.exported("csv")
        self.assertEqual(pl.read_csv(file)["RigidBody.mass"].to_list(), [None, 9.0, None])
        self.assertEqual(pd.read_csv(file)["All.text"][0], 'é, "q";\nline')

    def test_an_edit_in_polars_is_the_only_difference(self):
        edited = self.folder / "edited.parquet"
        heavier = pl.col("RigidBody").struct.with_fields(pl.field("mass") * 2)
        pl.read_parquet(self.exported("parquet")).with_columns(heavier).write_parquet(edited)

        self.assertEqual(
            bough("diff", SCENE, edited, status=1).stdout, "changed /=1+1/007: RigidBody.mass 9 -> 18\n"
        )

    def test_frames_of_their_own_become_nodes_and_components(self):
        columns = {
            "name": ["a", "b"],
            "parent": [None, "a"],
            "hp": [3, 4],
            "Fuel.litres": [0.5, None],
            "kind": ["x", "y"],
        }
        ours = pl.DataFrame(columns).with_columns(pl.col("kind").cast(pl.Categorical))
        theirs = pd.DataFrame(columns).astype({"kind": "category"})
        writers = {
            "polars.arrow": ours.write_ipc,
            "polars.stream.arrow": ours.write_ipc_stream,
            "polars.parquet": ours.write_parquet,
            "polars.csv": ours.write_csv,
            "pandas.feather": theirs.to_feather,
            "pandas.parquet": theirs.to_parquet,
            "pandas.csv": lambda file: theirs.to_csv(file, index=False),
        }
        for name, write in writers.items():
            with self.subTest(name):
                write(self.folder / name)
                a, b = loaded(self.folder / name)["nodes"]
                self.assertEqual(
                    a["components"], {"Fuel": {"litres": 0.5}, "hp": {"value": 3}, "kind": {"value": "x"}}
                )
                self.assertEqual(b["components"], {"hp": {"value": 4}, "kind": {"value": "y"}})
                self.assertEqual(b["parent"], a["id"])

    def test_lists_of_names_are_relations_and_other_lists_are_reported(self):
        file = self.folder / "lists.parquet"
        pl.DataFrame({"name": ["a", "b"], "Likes": [["b"], []], "scores": [[1], [2]]}).write_parquet(file)

        result = bough("query", file, "Likes($x, $y)", "--format", "json")

        self.assertEqual(json.loads(result.stdout), [{"x": "/a", "y": "/b"}])
        self.assertIn('"scores" is left out', result.stderr)

    def written(self, table):
        files = self.folder / "table.parquet", self.folder / "table.arrow"
        pyarrow.parquet.write_table(table, files[0], compression="zstd")
        pyarrow.feather.write_feather(table, files[1])
        return files

    def test_ids_may_be_floats_long_numbers_or_uuids(self):
        one, two = uuid.UUID(int=1), uuid.UUID(int=2**127)
        for kind, ids, texts in [
            (pa.float64(), [1.0, 1e5], ["1", "100000"]),
            (pa.uint64(), [2**64 - 1, 2**64 - 2], [str(2**64 - 1), str(2**64 - 2)]),
            (pa.uuid(), [one.bytes, two.bytes], [str(one), str(two)]),
        ]:
            table = pa.table({"id": pa.array(ids, kind), "parent": pa.array([None, ids[0]], kind)})
            for file in self.written(table):
                with self.subTest(kind=kind, file=file.name):
                    nodes = loaded(file)["nodes"]
                    self.assertEqual([node["id"] for node in nodes], texts)
                    self.assertEqual(nodes[1]["parent"], texts[0])

    def test_a_period_or_a_duration_is_named_and_never_a_bare_number(self):
        frame = pd.DataFrame(
            {
                "name": ["a"],
                "month": pd.period_range("2020-01", periods=1, freq="M"),
                "wait": [pd.Timedelta(days=1)],
            }
        )
        for file in self.written(pa.Table.from_pandas(frame)):
            result = bough("convert", file, "-")

            self.assertEqual(json.loads(result.stdout)["nodes"][0]["components"], {})
            self.assertIn('"month" is left out: no field can hold a pandas.period', result.stderr)
            self.assertIn('"wait" is left out', result.stderr)

    def test_the_limit_counts_a_dictionary_as_its_rows_spell_it(self):
        notes = pa.DictionaryArray.from_arrays(pa.array([0] * 1000, pa.int8()), ["x" * 10_000])
        for column in (notes, pa.StructArray.from_arrays([notes], ["text"])):
            for file in self.written(pa.table({"note": column})):
                self.assertIn(
                    "decoded_bytes", bough("run", file, "--limit", "decoded_bytes=9999999", status=1).stderr
                )
                bough("query", file, "note($n) select count($n)", "--limit", "decoded_bytes=10000000")

    def test_a_query_result_is_a_frame(self):
        file = self.folder / "result.parquet"
        bough("query", SCENE, "Flag($f) select $f, $f.RigidBody.mass as mass order by mass", "--out", file)

        self.assertEqual(pl.read_parquet(file).rows(), [("/=1+1/007", 9.0), ("/[0]", None)])

    def test_a_damaged_file_is_named(self):
        for extension in ("arrow", "parquet"):
            file = self.exported(extension)
            file.write_bytes(file.read_bytes()[:-40])
            self.assertIn(f"{file}: this is no readable", bough("run", file, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
