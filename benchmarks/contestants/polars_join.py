"""The query workload in polars: lazy, so that its optimizer has a say, and on all cores.

Reads the columns of a Galaxy, then answers each further byte with the result of one run.
"""

import struct
import sys
from array import array

import polars as pl

FACTIONS = 64
NO_NODE = 2**32 - 1


def read_column() -> pl.Series:
    (count,) = struct.unpack("I", sys.stdin.buffer.read(4))
    return pl.Series(array("I", sys.stdin.buffer.read(4 * count)), dtype=pl.UInt32)


def read_query() -> pl.LazyFrame:
    owners, docks, rulers, is_planet, allied = (read_column() for _ in range(5))
    ships = pl.DataFrame({"own": owners, "port": docks}).with_row_index("ship")
    ports = pl.DataFrame({"ruler": rulers, "is_planet": is_planet}).with_row_index("port")
    pairs = allied.cast(pl.Boolean).arg_true()
    alliances = pl.DataFrame({"own": pairs // FACTIONS, "ruler": pairs % FACTIONS})
    return (
        ships.lazy()
        .filter(pl.col("port") != NO_NODE)
        .join(ports.lazy().filter(pl.col("is_planet") == 1), on="port")
        .join(alliances.lazy(), on=["own", "ruler"], how="semi")
        .select((pl.col("ship").cast(pl.UInt64) + pl.col("own") + pl.col("port") + pl.col("ruler")).sum())
    )


def main() -> None:
    query = read_query()
    while sys.stdin.buffer.read(1):
        sys.stdout.buffer.write(struct.pack("Q", query.collect().item()))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
