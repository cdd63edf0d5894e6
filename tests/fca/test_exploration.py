import io
import json

import pytest

from reductlab import Context, InputError, example, parse_table, read_table
from reductlab.bridge import call
from reductlab.fca import Exploration
from tests.command import reductlab
from tests.oracles import fca as oracle

START = "U,even,prime,square\ntwo,1,1,0\n"
VERSION_1 = """{"answers": [
 {"object": "nine", "attributes": ["square"]}, {"object": "four", "attributes": ["even", "square"]}
]}"""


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


@pytest.mark.parametrize(
    "options",
    [
        ["--examples", "numbers.csv"],
        ["--examples", "./folder/../numbers.csv"],
        ["--session", "answers.json", "--examples", "answers.json"],
        ["--examples", "numbers.csv.exploration.json"],
    ],
)
def test_the_examples_overwrite_neither_the_table_nor_the_answers(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\nnine\nsquare\n"))
    (tmp_path / "folder").mkdir()
    files = {"numbers.csv": START, "answers.json": VERSION_1}
    files["numbers.csv.exploration.json"] = VERSION_1
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    ran = reductlab("fca", "explore", "numbers.csv", *options)
    assert ran.status == 2 and options[-1] in ran.err
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_the_command_opens_version_1_and_asks_about_a_new_column(tmp_path, monkeypatch):
    path, session = tmp_path / "numbers.csv", tmp_path / "answers.json"
    path.write_text(START)
    session.write_text(VERSION_1)

    def dialogue(answers):
        monkeypatch.setattr("sys.stdin", io.StringIO(answers))
        return reductlab("fca", "explore", path, "--json", "--session", session)

    assert dialogue("q\n").json["counterexamples"] == json.loads(VERSION_1)["answers"]
    path.write_text("U,even,prime,square,odd\ntwo,1,1,0,0\n")
    ran = dialogue("y\n")
    assert ran.status == 2 and "counter-example “four” has “odd”" in ran.err
    assert dialogue("what\nn\nq\n").json["counterexamples"] == [
        {"object": "nine", "attributes": ["square", "odd"]},
        {"object": "four", "attributes": ["even", "square"]},
    ]
    assert "Does" not in dialogue("q\n").err


def answering(csv, view):
    table = parse_table(csv, "numbers.csv", context=True).to_document()
    report = call({"op": "tasks.report", "task": "fca-explore", "table": table, "view": view})
    piece = next(piece for piece in report["pieces"] if piece["kind"] == "Answering")
    return json.loads(json.dumps(piece))


def test_the_page_opens_version_1_and_asks_about_a_new_column():
    nine, three = json.loads(VERSION_1)["answers"][0], {"object": "three", "attributes": ["prime"]}
    # Version 1 left the latest counter-example in `attempt`.
    opened = answering(START, {"answers": [nine], "attempt": three})
    assert opened["judged"] and opened["answers"] == [
        {**nine, "lacks": ["even", "prime"]},
        {**three, "lacks": ["even", "square"]},
    ]
    assert answering(START, {"answers": opened["answers"]})["judged"] is None

    wider, answers = "U,even,prime,square,odd\ntwo,1,1,0,0\n", opened["answers"]
    for reply in ("yes", "no"):
        asked = answering(wider, {"answers": answers})
        assert asked["question"] is None
        answers = asked["completions"][reply]
    assert [each["attributes"] for each in answers] == [["square", "odd"], ["prime"]]
    assert answering(wider, {"answers": answers})["completions"] is None
    deleted = answering(START, {"answers": answers[1:]})["answers"]
    assert answering(wider, {"answers": deleted})["completions"]


def test_the_library_assumes_nothing_about_a_new_column():
    exploration = Exploration(Context([["U", "even", "prime"], ["two", 1, 1]]))
    exploration.reject("three", ["prime"])
    with pytest.raises(InputError, match="“three” has “odd”"):
        Exploration(Context([["U", "even", "prime", "odd"], ["two", 1, 1, 0]]), exploration.saved())


def test_an_answer_that_the_table_overturns_is_set_aside_but_kept():
    answers = [{"premise": ["right"], "conclusion": ["scalene"]}, "nonsense"]
    table = example("triangles").table.to_document()
    request = {"op": "tasks.report", "task": "fca-explore", "table": table}
    pieces = call({**request, "view": {"answers": answers}})["pieces"]
    assert [piece.get("tone") for piece in pieces[:2]] == ["warning", "warning"]
    assert next(piece for piece in pieces if piece["kind"] == "Answering")["answers"] == answers
