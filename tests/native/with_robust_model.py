"""What test_add_a_model.py checks, in the copy of the package that has the new folder."""

import doctest
import re
import shlex
from importlib import import_module
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

import reductlab
from reductlab.bridge import call
from reductlab.core.steps import walk
from tests import command
from tests.native.pages import SITE
from tools.fences.fence import Fence, sources
from tools.figures import KINDS
from tools.hooks import workbench
from tools.hooks.reference import exported

REDUCTS = [["noise", "heat", "smoke"], ["noise", "heat", "shaking"]]
both_languages = pytest.mark.parametrize("language", ["en", "zh"])


def page(language):
    return (SITE / language / "manual/architecture.md").read_text(encoding="utf-8")


def blocks(language, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", page(language), re.MULTILINE | re.DOTALL)


@pytest.fixture
def question():
    """The request for the gallery's table."""
    opened = call({"op": "examples.open", "name": "sensors"})
    return {key: opened[key] for key in ("table", "task", "options")}


def robust_reducts(rows, width):
    """From the definition. A row ends with its decision."""

    def differences(x, y, using):
        return sum(x[a] != y[a] for a in using)

    pairs = [(x, y) for x, y in combinations(rows, 2) if x[-1] != y[-1]]
    subsets = [set(each) for size in range(width + 1) for each in combinations(range(width), size)]
    enough = [
        using
        for using in subsets
        if all(differences(*two, using) >= min(2, differences(*two, range(width))) for two in pairs)
    ]
    return [sorted(each) for each in enough if not any(other < each for other in enough)]


def test_it_agrees_with_the_definition():
    for seed in range(100):
        dice, names = Random(seed), "abcdef"
        rows = [dice.choices("xy", k=7) for _ in range(dice.randint(2, 6))]
        table = reductlab.RobustTable(
            [["U", *names, "class"], *([n, *row] for n, row in enumerate(rows))]
        )
        expected = [tuple(names[a] for a in each) for each in robust_reducts(rows, len(names))]
        assert table.reducts().reducts == expected
        assert all(map(table.check, expected))


@both_languages
def test_the_page_shows_what_the_library_and_the_command_print(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "".join(blocks(language, "pycon"))
    session = doctest.DocTestParser().get_doctest(source, {}, "architecture", None, 0)
    outcome = doctest.DocTestRunner().run(session)
    assert outcome.attempted and not outcome.failed
    [console] = blocks(language, "console")
    line, _, printed = console.partition("\n")
    assert command.reductlab(*shlex.split(line)[2:]) == (0, printed, "")


def test_the_command(tmp_path):
    reductlab.write_table(reductlab.example("sensors").table, file := tmp_path / "sensors.csv")
    assert "robust" in command.reductlab("--help").out
    assert command.reductlab("robust", "reducts", file, "--json").json["reducts"] == REDUCTS
    assert "Read off the reducts" in command.reductlab("robust", "reducts", file, "--steps").out
    failed = command.reductlab("robust", "check", file, "--set", "noise,heat", "--json")
    assert (failed.status, failed.json["witness"]) == (1, {"clause": ["smoke", "shaking"]})


def test_the_reference_has_it():
    assert exported()["reductlab.robust"] == {"RobustTable": "reductlab.robust.model.RobustTable"}
    assert doctest.testmod(import_module("reductlab.robust.model")) == (0, 1)


@pytest.mark.parametrize(("language", "title"), [("en", "Robust reducts"), ("zh", "稳健约简")])
def test_the_workbench_offers_it(language, title):
    config = SimpleNamespace(theme={"language": language})
    catalogue = workbench.on_page_content('<div data-widget="lab">', config)
    for offered in (title, "robust-reducts", "robust-check", "sensors"):
        assert f'"{offered}"' in catalogue


def test_the_workbench_runs_it(question):
    pieces = call({**question, "op": "tasks.report"})["pieces"]
    [listed] = [piece["items"] for piece in pieces if "items" in piece and "pager" in piece]
    assert [item["attributes"] for item in listed] == REDUCTS


def test_each_step_is_shown_and_the_last_is_marked(question):
    paths = [path for path, _ in walk(reductlab.RobustTable(reductlab.example("sensors")).steps())]
    frames = [call({**question, "op": "practice.frame", "path": path}) for path in paths]
    assert all(frame["title"] for frame in frames)
    assert sum(bool(frame["question"]) for frame in frames) >= 3
    asked = {**question, "op": "practice.mark", "path": paths[-1]}
    assert (
        call({**asked, "answer": "{noise, heat, smoke}, {noise, heat, shaking}"})["verdict"]
        == "right"
    )
    assert call({**asked, "answer": "{heat}"})["verdict"] == "wrong"


@both_languages
def test_a_lesson_can_set_the_exercise_and_show_the_figure(language):
    exercise, figure = (Fence.parse(source, language) for source in sources(page(language)))
    with reductlab.speaking(language):
        data = KINDS["exercise"](exercise).data
        assert KINDS["task"](figure).scripts
        a, b, c, d, _ = reductlab.example("sensors").table.column_names
    asked = {"op": "practice.mark", "lang": language, **data["question"], **data["address"]}
    right, ordinary = f"{{{a}, {b}, {c}}}, {{{a}, {b}, {d}}}", f"{{{b}}}"
    assert call({**asked, "answer": right})["verdict"] == "right"
    assert call({**asked, "answer": ordinary})["verdict"] == "wrong"
