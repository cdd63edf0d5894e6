"""The cases in marks.json, which the workbench's grid must pass too (workbench-marks.spec.ts).

For each cell of each column, `say` has 1 for yes, 0 for no, and ? where it is not a mark.
"""

import json
from pathlib import Path

import pytest

from reductlab.core.errors import InputError
from reductlab.tables.read_document import from_document

CASES = json.loads(Path(__file__).with_name("marks.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["say"]))
def test_python_reads_marks_as_the_grid_shows_them(case):
    objects = [f"g{row}" for row in range(len(case["columns"][0]))]
    columns = [
        {"name": f"m{index}", "role": "condition", "type": "auto", "values": values}
        for index, values in enumerate(case["columns"])
    ]
    table = from_document({"names": "U", "objects": objects, "columns": columns})
    if "?" in case["say"][0]:
        with pytest.raises(InputError, match=objects[case["say"][0].index("?")]):
            table.marks()
    else:
        assert table.marks() == [int(said[::-1], 2) for said in case["say"]]
