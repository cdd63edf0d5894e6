"""Logic that the page repeats, so as to answer at once. tests/browser/both.spec.ts holds the page
to the same files of cases."""

import json
from pathlib import Path

import pytest

from reductlab import Context
from reductlab.bridge import call
from reductlab.core.errors import InputError
from reductlab.diagrams.orders import order_diagram
from reductlab.diagrams.piece import dragged
from reductlab.tables.marks import PAIRS, SPELLINGS
from reductlab.tables.read_document import from_document


def cases(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


def document(columns, names=None, ignored=()):
    names = names or [f"m{index}" for index in range(len(columns))]
    roles = ["ignore" if name in ignored else "condition" for name in names]
    return {
        "names": "U",
        "objects": [f"g{row}" for row in range(len(columns[0]))],
        "columns": [
            {"name": name, "role": role, "type": "auto", "values": values}
            for name, role, values in zip(names, roles, columns, strict=True)
        ],
    }


@pytest.mark.parametrize("case", cases("marks"), ids=lambda case: " ".join(case["say"]))
def test_marks(case):
    """For each cell of each column, `say` has 1 for yes, 0 for no, and ? where it is no mark."""
    table = from_document(document(case["columns"]))
    if unread := [said for said in case["say"] if "?" in said]:
        with pytest.raises(InputError, match=table.objects[unread[0].index("?")]):
            table.marks()
    else:
        assert table.marks() == [int(said[::-1], 2) for said in case["say"]]


def test_every_spelling_of_a_mark_has_a_case():
    tried = {text.lower() for case in cases("marks") for row in case["columns"] for text in row}
    spellings = {word for words in [*SPELLINGS.values(), *PAIRS] for word in words}
    assert {word.rstrip("\ufe0e\ufe0f") for word in spellings} <= tried


@pytest.mark.parametrize("case", cases("decisions"), ids=lambda case: ",".join(case["names"]))
def test_the_default_decision(case):
    """`decision` is a position among the names."""
    names, ignored = case["names"], case.get("ignored", [])
    table = from_document(document([["p", "q"]] * len(names), names, ignored))
    used = [at for at, name in enumerate(names) if name not in ignored]
    assert table.default_decision() == (table.column_names[used.index(case["decision"])],)


@pytest.mark.parametrize("case", cases("lattices"), ids=lambda case: case["name"])
def test_concepts_meets_and_joins(case):
    """The page reads them off the `diagram`. A row of `meets` or `joins` has a digit for each
    concept, which is a position in `concepts`."""
    table = document(list(map(list, case["columns"])), list("abcd"[: len(case["columns"])]))
    pieces = call({"op": "tasks.panels", "task": "fca-lattice", "table": table})["pieces"]
    (drawn,) = (piece for piece in pieces if piece["kind"] == "Diagram")
    assert {key: drawn[key] for key in case["diagram"]} == case["diagram"]

    lattice = Context(from_document(table)).lattice()
    concepts = [tuple(tuple(side.split()) for side in each.split("|")) for each in case["concepts"]]
    assert sorted(concepts) == sorted(lattice)
    concepts = sorted(lattice, key=concepts.index)
    for bound, rows in [(lattice.meet, case["meets"]), (lattice.join, case["joins"])]:
        found = [[concepts.index(bound(one, other)) for other in concepts] for one in concepts]
        assert found == [list(map(int, row)) for row in rows]


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: json.dumps(case["moved"]))
def test_which_dragged_positions_are_taken(case):
    """The diagram is a chain of two nodes, with node 1 above node 0."""
    diagram = order_diagram(["low", "high"], [(0, 1)], {}, key="chain", title=[])
    diagram.points = [(0, 100), (0, 0)]
    view = {f"diagram.chain.{diagram.shape}": {"moved": case["moved"]}}
    assert (dragged(diagram, view) is not None) == case["taken"]
