import io
import json

import pytest

from reductlab import Context, InputError, example, read_table
from reductlab.api import call
from reductlab.fca import Exploration
from tests.command import reductlab
from tests.oracles import fca as oracle

START = "U,even,prime,square\ntwo,1,1,0\n"


def test_an_expert_arrives_at_the_basis_of_the_domain_even_with_breaks():
    for seed in range(100):
        has, conditions, decisions = oracle.random_context(seed)
        attributes = conditions + decisions[:1]
        first = Context(oracle.rows({"g0": has["g0"]}, attributes))
        exploration = Exploration(first)
        while question := exploration.question:
            against = oracle.extent(has, set(question.premise))
            against -= oracle.extent(has, set(question.conclusion))
            if seed % 3 == 0:
                exploration.accept()
                exploration.undo()
                assert exploration.question == question
            if against:
                exploration.reject(min(against), has[min(against)] & set(attributes))
            else:
                exploration.accept()
            if seed % 3 == 1:
                exploration = Exploration(first, json.loads(json.dumps(exploration.saved())))
        found = [(set(p), {*p, *c}) for p, c, _ in exploration.implications]
        assert len(found) == len(expected := oracle.basis(has, attributes))
        assert all(pair in found for pair in expected.items())


@pytest.mark.parametrize(
    ("name", "attributes", "message"),
    [
        ("new", ["acute"], "lacks “scalene”"),
        ("new", ["equilateral", "isosceles", "scalene", "acute", "right", "obtuse"], "all of it"),
        ("new", ["isosceles", "scalene", "right", "obtuse"], "breaks an implication"),
        (" 1–1–1 ", ["isosceles", "scalene"], "already an object"),
        (" ", ["isosceles", "scalene"], "a name"),
        ("new", ["round"], "“round”"),
    ],
)
def test_a_false_counterexample_changes_nothing(name, attributes, message):
    exploration = Exploration(Context(example("triangles").table))
    while exploration.question.premise != ("isosceles", "scalene"):
        exploration.accept()
    before = exploration.saved(), exploration.question
    with pytest.raises(InputError, match=message.replace("scalene", "isosceles")):
        exploration.reject(name, attributes)
    assert (exploration.saved(), exploration.question) == before


def test_the_command_stops_and_resumes(tmp_path, monkeypatch):
    path, out = tmp_path / "numbers.csv", tmp_path / "all.csv"
    path.write_text(START)

    def dialogue(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        return reductlab("fca", "explore", path, "--json", "--examples", out)

    ran = dialogue("what", "Y", "u", "n", "nine", "sqare", "n", "nine", "square")
    assert (ran.status, ran.json["complete"], ran.json["implications"]) == (3, False, [])
    assert "sqare" in ran.err and read_table(out).objects == ("two", "nine")
    ran = dialogue("n", "three", "", "y", "n", "four", "square")
    assert ran.status == 0 and read_table(out).objects == ("two", "nine", "three", "four")
    assert ran.json["implications"] == [
        {"premise": ["prime", "square"], "conclusion": ["even"], "support": 0}
    ]


def test_a_file_that_is_no_session_is_left_alone(tmp_path):
    path = tmp_path / "numbers.csv"
    path.write_text(START)
    ran = reductlab("fca", "explore", path, "--session", path)
    assert (ran.status, path.read_text()) == (2, START)


def test_an_answer_that_the_table_overturns_is_set_aside_but_kept():
    answers = [{"premise": ["right"], "conclusion": ["scalene"]}, "nonsense"]
    table = example("triangles").table.to_document()
    request = {"op": "tasks.report", "task": "fca-explore", "table": table}
    blocks = call({**request, "view": {"answers": answers}})["blocks"]
    assert [block.get("tone") for block in blocks[:2]] == ["warning", "warning"]
    assert next(block for block in blocks if block["kind"] == "Answering")["answers"] == answers
