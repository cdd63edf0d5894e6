import shutil
import subprocess

import pytest

from reductlab.tables import Column, Table, parse_table, table_bytes
from tests.tables.samples import AWKWARD


@pytest.mark.skipif(
    not (shutil.which("xelatex") and shutil.which("pdftotext")), reason="needs XeLaTeX and Poppler"
)
def test_a_written_table_shows_its_names_as_typed(tmp_path):
    names = [name for name in AWKWARD if name.isascii()]
    table = Table(names, (Column("a≤1", ["✗"] * len(names)), Column("b", ["✓"] * len(names))), "U")
    start = rb"\documentclass{article}\tracinglostchars=3 \begin{document}"
    (tmp_path / "t.tex").write_bytes(start + table_bytes(table, "tex") + rb"\end{document}")
    subprocess.run(["xelatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, input=b"")
    shown = subprocess.check_output(["pdftotext", "-layout", "t.pdf", "-"], cwd=tmp_path, text=True)
    assert [name for name in names if name.replace(" ", "") not in shown.replace(" ", "")] == []


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_subscripts_and_greek_letters_need_no_preamble_and_read_back(tmp_path, engine):
    if not (shutil.which(engine) and shutil.which("pdftotext")):
        pytest.skip(f"needs {engine} and Poppler")
    table = Table(["x₁", "x₁₂"], (Column("α", ["p", "q"]), Column("Σ²", ["r", "s"])), "U")
    written = table_bytes(table, "tex")
    assert parse_table(written, "t.tex") == table
    start = rb"\documentclass{article}\tracinglostchars=3 \begin{document}"
    (tmp_path / "t.tex").write_bytes(start + written + rb"\end{document}")
    subprocess.run([engine, "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, input=b"")
    shown = subprocess.check_output(["pdftotext", "-layout", "t.pdf", "-"], cwd=tmp_path, text=True)
    assert "".join(shown.split()).startswith("UαΣ2x1prx12qs")
