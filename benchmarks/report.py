"""Sums up a run of the benchmarks: prints a short table, and writes a chart and a CSV file of all figures."""

import argparse
import csv
import json
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from matplotlib import rc_context
from matplotlib.figure import Figure

PEERS = ("EnTT", "flecs")
CONTESTANTS = ("bough", *PEERS, "OSG", "raw arrays", "textbook", "yardstick", "tinygltf", "polars", "Box2D")

GAME_FRAMES = ("mixed", "status", "turnover", "particles", "lookup", "build")
IN_ORDER = ("mixed-in-order", "turnover-in-order")
LOOPS = ("move-half", "rare-types", "get")
HARD_FRAMES = ("many-kinds", "flip")
TREES = ("crowd", "propagate", "propagate-1%", "walk", "churn")
SHOWN = GAME_FRAMES + IN_ORDER + LOOPS + HARD_FRAMES + TREES

# The upper bound of each class of sizes, with its label and marker.
SIZES = (
    (200, "200", "v"),
    (10_000, "5,000 or 10,000", "s"),
    (100_000, "100,000", "o"),
    (10**6, "1,000,000", "^"),
)


@dataclass(frozen=True)
class Row:
    workload: str
    tree: str
    nodes: int
    unit: str
    figures: dict[str, float]

    def ratio(self, peers: tuple[str, ...]) -> float | None:
        """The best of those peers' figures over bough's; None if none took part."""
        theirs = [self.figures[peer] for peer in peers if peer in self.figures]
        return min(theirs) / self.figures["bough"] if theirs else None


def read_run(path: Path) -> list[Row]:
    rows = []
    for run in json.loads(path.read_text(encoding="utf-8"))["benchmarks"]:
        workload, tree, nodes = run["name"].split("/")[:3]
        figures = {name: run[name] for name in CONTESTANTS if name in run}
        if "bough" in figures:
            rows.append(Row(workload, tree, int(nodes), run.get("label", "ns"), figures))
    return rows


def write_csv(rows: list[Row], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["workload", "tree", "nodes", "unit", *CONTESTANTS])
        for row in rows:
            figures = [f"{row.figures[name]:.4g}" if name in row.figures else "" for name in CONTESTANTS]
            writer.writerow([row.workload, row.tree, row.nodes, row.unit, *figures])


def rows_of(rows: list[Row], workloads: tuple[str, ...]) -> list[Row]:
    """For a workload that runs on several shapes of tree, only those on the random one."""
    on_random = {row.workload for row in rows if row.tree == "random"}
    return [
        row
        for row in rows
        if row.workload in workloads and (row.tree == "random") == (row.workload in on_random)
    ]


def summary(rows: list[Row], peers: tuple[str, ...], with_range: bool = False) -> str:
    ratios = [ratio for row in rows if (ratio := row.ratio(peers)) is not None]
    if not ratios:
        return ""
    mean = f"{geometric_mean(ratios):.2f}x"
    return f"{mean} ({min(ratios):.2f} to {max(ratios):.2f})" if with_range and len(ratios) > 1 else mean


def print_table(rows: list[Row]) -> None:
    print("\n| Workload | EnTT | flecs | The better of the two (range over sizes) |\n|---|--:|--:|--:|")
    groups: list[tuple[str, tuple[str, ...]]] = [(name, (name,)) for name in SHOWN]
    groups.insert(len(GAME_FRAMES), ("**those six**", GAME_FRAMES))
    for name, workloads in groups:
        own = rows_of(rows, workloads)
        if summary(own, PEERS):
            each = " | ".join(summary(own, (peer,)) for peer in PEERS)
            print(f"| {name} | {each} | {summary(own, PEERS, with_range=True)} |")


def draw_chart(rows: list[Row], path: Path) -> None:
    raced = [row for row in rows_of(rows, SHOWN) if row.ratio(PEERS) is not None]
    workloads = [name for name in SHOWN if any(row.workload == name for row in raced)]
    if not workloads:
        return
    figure = Figure(figsize=(8, 1.6 + 0.28 * len(workloads)), layout="constrained")
    axes = figure.subplots()
    smallest = 0
    for largest, label, marker in SIZES:
        own = [row for row in raced if smallest < row.nodes <= largest]
        ratios = [ratio for row in own if (ratio := row.ratio(PEERS)) is not None]
        axes.scatter(
            ratios, [workloads.index(row.workload) for row in own], marker=marker, label=label, alpha=0.8
        )
        smallest = largest
    ticks = (0.25, 0.5, 1, 2, 4, 8)
    axes.set_xscale("log")
    axes.set_xticks(ticks, [f"{tick}x" for tick in ticks])
    axes.minorticks_off()
    axes.set_yticks(range(len(workloads)), workloads)
    axes.invert_yaxis()
    axes.axvline(1, color="black", linewidth=1)
    axes.grid(alpha=0.25)
    axes.set_xlabel(
        "The time of the better of EnTT and flecs, over bough's. Right of the line, bough is ahead."
    )
    figure.legend(title="Entities", loc="outside upper center", ncols=len(SIZES), frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "bough"}):
        figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="what Google Benchmark wrote with --benchmark_out")
    parser.add_argument("folder", type=Path, help="where performance.svg and performance.csv go")
    arguments = parser.parse_args()

    rows = read_run(arguments.run)
    write_csv(rows, arguments.folder / "performance.csv")
    draw_chart(rows, arguments.folder / "performance.svg")
    print_table(rows)


if __name__ == "__main__":
    main()
