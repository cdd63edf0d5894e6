import pytest

from tests.command import reductlab
from tests.data import DATA, EXPECTED, needs_data

pytestmark = needs_data


@pytest.mark.parametrize("name", EXPECTED.get("contexts", [None]))
def test_counts(name):
    answer = reductlab("fca", "lattice", DATA / "contexts" / name, "--count", "--json").json
    expected = EXPECTED["contexts"][name]
    assert (answer["concept_count"], answer["cover_count"], answer["complete"]) == (
        expected["concepts"],
        expected["covers"],
        True,
    )


@pytest.mark.parametrize("name", EXPECTED.get("decision_contexts", [None]))
def test_reducts(name):
    expected = EXPECTED["decision_contexts"][name]
    decision = ",".join(expected["decision"])
    answer = reductlab("fca", "reducts", DATA / "contexts" / name, "-d", decision, "--json").json
    assert len(answer["reducts"]) == expected["reducts"]
    assert len(answer["reducts"][0]) == expected["shortest"]
    assert len(answer["preserved"]) == expected["preserved"]
    assert (answer["core"], answer["consistent"]) == (expected["core"], expected["consistent"])
