import re
import shutil
import subprocess
from base64 import b64decode

import pytest

from reductlab.bridge import call
from reductlab.tables import Column, Table
from reductlab.teaching.examples import example
from reductlab.teaching.task import load_task, task_names
from reductlab.wording import speaking
from tests.gallery import table_for

EXAMPLES = {"fca": "xie-gao-1", "rough": "lu-li", "fuzzy": "fuzzy-worked"}


def typeset(folder, task, document, language="en"):
    """The text of the PDF, from the engine that the document names."""
    request = {"op": "derivation.export", "format": "latex", "task": task, "table": document}
    return compiled(folder, call({**request, "lang": language}))


def compiled(folder, file):
    source = b64decode(file["data"]).decode()
    engine = source.partition("\n")[0].split()[-1]
    if not all(map(shutil.which, (engine, "kpsewhich", "pdftotext"))):
        pytest.skip(f"needs {engine} and Poppler")
    for names in re.findall(r"\\usepackage(?:\[.*\])?\{(.*)\}", source):
        if subprocess.run(["kpsewhich", *(f"{n}.sty" for n in names.split(","))]).returncode:
            pytest.skip(f"needs the LaTeX packages {names}")
    (folder / "d.tex").write_text(source, encoding="utf-8")
    run = subprocess.run([engine, "-halt-on-error", "d.tex"], cwd=folder, input=b"")
    log = (folder / "d.log").read_text(errors="replace")
    assert run.returncode == 0, log[-1500:]
    assert re.findall(r"Missing character.*|Overfull \\vbox.*|Overfull \\hbox \(\d\d.*", log) == []
    return subprocess.check_output(["pdftotext", "d.pdf", "-"], cwd=folder).decode()


@pytest.mark.parametrize("task", [name for name in task_names() if load_task(name).steps])
def test_each_tasks_derivation_compiles(tmp_path, task):
    table = table_for(task, **EXAMPLES)
    shown = typeset(tmp_path, task, table.to_document())
    assert f"Decision: {', '.join(table.decision)}" in shown


@pytest.mark.parametrize(
    ("task", "name", "decision"),
    [("fca-reducts", "xie-gao-1", "f、g、h"), ("rough-reducts", "flu", "流感")],
)
def test_a_derivation_in_chinese_compiles(tmp_path, task, name, decision):
    with speaking("zh"):
        document = example(name).table.to_document()
    assert f"决策属性：{decision}" in "".join(typeset(tmp_path, task, document, "zh").split())


def test_awkward_and_chinese_names_are_shown_as_typed(tmp_path):
    document = example("xie-gao-1").table.to_document()
    names = ["发烧", r"\input{x}", "50%&#1", "$a^b~", "[x]<y>"]
    for column, name in zip(document["columns"], names, strict=False):
        column["name"] = name
    document["objects"] = ["*p", "[q]", "--r", "张三", "s}"]
    shown = "".join(typeset(tmp_path, "fca-reducts", document).split())
    assert "{$a^b~,[x]<y>}" in shown
    assert [name for name in [*names, *document["objects"]] if name not in shown] == []


def test_a_table_with_long_chinese_headings_stays_on_the_page(tmp_path):
    document = example("xie-gao-1").table.to_document()
    for column, mark in zip(document["columns"], "甲乙丙丁戊己庚辛", strict=True):
        column["name"] = f"是否出现症状{mark}"
    assert "是否出现症状戊" in typeset(tmp_path, "fca-reducts", document)


def test_a_cell_longer_than_a_page_is_set_to_its_end(tmp_path):
    objects = [f"Иван{number}" for number in range(1_500)]
    table = Table(objects, (Column("a₁", ["1", "0"] * 750), Column("α", ["1"] * 1_500)), "U")
    request = {"op": "results.export", "task": "fca-lattice", "table": table.to_document()}
    shown = compiled(tmp_path, call({**request, "result": "concepts", "format": "tex"}))
    assert len(re.findall(r"Иван\d+", shown)) == 750 + 1_500
