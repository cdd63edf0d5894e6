"""A decision of whole numbers is taken as classes only where that is safe."""

from random import Random

import pytest

from reductlab.core.errors import Ambiguity
from reductlab.fuzzy.model.table import FuzzyTable
from tests.command import reductlab

_DISTINCT = Random(0).sample(range(100, 900), 130)
PRICES = _DISTINCT + _DISTINCT[:20]


def columns(decision):
    return {"size": [row % 7 + 0.5 for row in range(len(decision))], "price": list(decision)}


@pytest.mark.parametrize(
    "codes",
    [
        [0, 1, 2] * 50,
        range(10),
        [-1, 1] * 3,
        [1, 2, 3, 5, 6, 7],
        [*range(1, 27)] * 2,
        [100, 200, 300, 300],
    ],
)
def test_codes_are_classes_with_no_question(codes):
    table = FuzzyTable(columns(codes))
    assert not table.fuzzy_decision and len(table.targets) == len(set(codes))


@pytest.mark.parametrize(
    "amounts", [PRICES, [*range(18, 60)] * 9, range(1, 31), [1200, 1250, 1900, 4000]]
)
def test_what_may_be_amounts_is_asked_and_each_answer_settles_it(amounts):
    with pytest.raises(Ambiguity, match="“price”") as asked:
        FuzzyTable(columns(amounts))
    tables = [FuzzyTable(columns(amounts), **each.options) for each in asked.value.answers]
    assert [table.fuzzy_decision for table in tables] == [True, False]


def test_the_command_names_the_options(tmp_path):
    path = tmp_path / "houses.csv"
    path.write_text("size,price\n" + "".join(f"{price % 7}.5,{price}\n" for price in PRICES))
    ran = reductlab("fuzzy", "reduct", path)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert "130 different whole numbers" in ran.err and "--numeric price" in ran.err
    assert reductlab("fuzzy", "reduct", path, "--numeric", "price", "--json").json["fuzzy_decision"]
