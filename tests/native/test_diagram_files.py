"""The exported files, read by the programs that they are for."""

import json
import re
import subprocess
from shutil import which

import pytest

from reductlab.diagrams import to_dot
from reductlab.diagrams.export import diagram_file
from reductlab.fca.views.hasse import hasse
from tests.diagrams.contexts import context_of

AWKWARD = {"$x_1$ & {y}": ["50%", '"\\N'], "[#2]~^": ["50%", "<a|b>"], "é, ∅": ["a--b"]}
LETTERS = {"Иван": ["a₁", "α"], "ζ²": ["Жар"]}


@pytest.mark.parametrize(
    ("engine", "more"),
    [("pdflatex", LETTERS), ("xelatex", LETTERS), ("xelatex", {"青蛙": ["需要水"], **LETTERS})],
)
def test_tikz_compiles(engine, more, tmp_path):
    if not which(engine):
        pytest.skip(f"{engine} is not installed")
    context = context_of(AWKWARD | more)
    diagram = hasse(context, {}, key="k", title=[], marked=[()], using=["50%"])
    (tmp_path / "k.tex").write_bytes(diagram_file(diagram, {}, "tikz").data)
    command = [engine, "-halt-on-error", "-interaction=batchmode", "k.tex"]
    status = subprocess.run(command, cwd=tmp_path, capture_output=True).returncode
    log = (tmp_path / "k.log").read_text("utf-8", "replace")
    if re.search(r"\.(sty|cls|def)' not found", log):
        pytest.skip("a LaTeX package is not installed")
    assert status == 0, log[-2000:]
    assert "Missing character" not in log
    if which("pdftotext"):
        shown = subprocess.check_output(["pdftotext", "k.pdf", "-"], cwd=tmp_path).decode()
        # Without cm-super, pdflatex draws Cyrillic as pictures, from which no text can be taken.
        names = ["a1", "α", "ζ2", *(["Иван", "Жар"] if engine == "xelatex" else [])]
        assert [name for name in names if name not in "".join(shown.split())] == []


@pytest.mark.skipif(not which("dot"), reason="Graphviz is not installed")
def test_graphviz_shows_the_names():
    lattice = context_of(AWKWARD).lattice()
    ran = subprocess.run(["dot", "-Tjson"], input=to_dot(lattice).encode(), capture_output=True)
    graph = json.loads(ran.stdout)
    shown = {op["text"] for n in graph["objects"] for op in n.get("_ldraw_", ()) if "text" in op}
    assert shown == {*AWKWARD, *lattice.context.attributes.names}
    assert len(graph["edges"]) == len(lattice.covers)
