"""Hasse diagram layout beside Graphviz dot and DimDraw: `python -m benchmarks.layout [first seed]`.

All drawings are measured with straight edges between the nodes' centres, by the tests' oracle.
Times are CPU milliseconds for the layout alone; dot's leave out the start of its process.
DimDraw (from odis-python, if installed) searches for a second, so its counts can vary.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from shutil import which
from time import process_time
from typing import Any

from reductlab.core import limits
from reductlab.diagrams import to_dot
from reductlab.diagrams.layout import lay_out
from reductlab.fca import Context, Lattice
from reductlab.fca.views.hasse import hasse
from tests.data import DATA, EXPECTED
from tests.diagrams.contexts import boxes, random_context
from tests.oracles.drawing import crossings, grazes, overlaps

_SHAPES = [(8, 7), (10, 8), (12, 9), (14, 10), (16, 10), (20, 12), (24, 15), (36, 19)]
_ROW = "{:<22}{:>9}{:>16}{:>9}{:>13}{:>15}{:>13}"


def _contexts(first_seed: int) -> Iterator[tuple[str, Context]]:
    for name, counts in EXPECTED.get("contexts", {}).items():
        if counts["concepts"] <= limits.DRAWN_CONCEPTS:
            yield name.rpartition(".")[0], Context(DATA / "contexts" / name)
    for seed, (objects, attributes) in enumerate(_SHAPES * 2, first_seed):
        yield (
            f"random {objects}×{attributes} #{seed}",
            random_context(seed, objects, attributes, 0.38),
        )


def _ours(lattice: Lattice) -> tuple[int, ...]:
    covers, start = lattice.covers, process_time()
    points = lay_out(len(lattice), covers)
    milliseconds = round((process_time() - start) * 1000)
    diagram = hasse(lattice.context, {"diagram.k": {"labels": "reduced"}}, key="k", title=[])
    covered = overlaps(boxes(diagram, "reduced"))
    return crossings(points, covers), grazes(points, covers), covered, milliseconds


def _run_dot(source: str) -> tuple[Any, float]:
    before = os.times()
    ran = subprocess.run(["dot", "-Tjson"], input=source.encode(), capture_output=True, check=True)
    after = os.times()
    return json.loads(ran.stdout), (sum(after[2:4]) - sum(before[2:4])) * 1000


def _dots(lattice: Lattice) -> tuple[int, ...]:
    graph, milliseconds = _run_dot(to_dot(lattice, "reduced"))
    milliseconds -= _run_dot('digraph { a [xlabel="a"] }')[1]
    points = [tuple(map(float, node["pos"].split(","))) for node in graph["objects"]]
    taken = [(x - 6, y - 6, x + 6, y + 6) for x, y in points]
    for node in graph["objects"]:
        for op in node.get("_ldraw_", ()):
            if op["op"] == "T":
                (x, y), half = op["pt"], op["width"] / 2
                taken.append((x - half, y - 3, x + half, y + 10))
    covers = lattice.covers
    return (
        crossings(points, covers),
        grazes(points, covers),
        overlaps(taken),
        max(0, round(milliseconds)),
    )


def _dimdraw_crossings(lattice: Lattice) -> int | str:
    if not find_spec("odis"):
        return "–"
    order = import_module("odis").Poset(list(map(str, range(len(lattice)))), lattice.covers)
    drawing = order.draw("dimdraw")
    return int(crossings(drawing.coordinates, drawing.edges))


def main(first_seed: int = 1000) -> None:
    print("Each pair is Reduct Lab / dot.")
    print(_ROW.format("", "concepts", "crossings", "DimDraw", "grazes", "label overlaps", "ms"))
    for name, context in _contexts(first_seed):
        lattice = context.lattice()
        if len(lattice) <= limits.DRAWN_CONCEPTS:
            ours, dots = _ours(lattice), _dots(lattice) if which("dot") else "––––"
            crossed, *rest = (f"{a} / {b}" for a, b in zip(ours, dots, strict=True))
            print(_ROW.format(name, len(lattice), crossed, _dimdraw_crossings(lattice), *rest))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
