import shutil
import subprocess

import pytest

from reductlab.tables import Column, Table, table_bytes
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
