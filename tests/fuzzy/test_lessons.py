"""What the prose of the fuzzy lessons says, beyond the values in `test_worked_table.py`."""

import json
from pathlib import Path

import pytest

from reductlab import example
from reductlab.fuzzy.figures import recorded
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.teaching.figure import load_figure
from reductlab.teaching.text import lines
from tests.fuzzy.cases import worked


def edited(name, column, row, value, **settings):
    columns = {each.name: list(each.values) for each in example(name).table.columns}
    columns[column][row] = value
    return FuzzyTable(columns, **settings)


def test_inclusion():
    assert worked().inclusion("5", "no", "c1") == 0.4
    assert worked(implication="lukasiewicz").inclusion("5", "no", "c1") == 0.64


def test_approximations():
    table = worked()
    assert [table.inclusion(x, "no", "c2") for x in "37"] == [3 / 5, 3 / 4]
    assert worked(beta=0.6).lower("no", "c2") == worked(beta=0.6).upper("no", "c2")
    assert any(worked(beta=0.75).lower("no", "c2").values())
    assert not any(worked(beta=0.8).lower("no", "c2").values())
    assert table.lower("yes", "c1")["7"] == 1


def test_algorithms():
    run = worked().reduct(algorithm="published", seed=4)
    assert (run.moves[0].chosen, len(run.attributes), run.is_reduct) == (0, 4, False)
    moves = worked(radius=0.4).reduct().moves
    assert (moves[0].chosen, moves[4].kind, moves[4].chosen, moves[4].scores[1]) == (
        1,
        "drop",
        1,
        0,
    )
    assert worked().runs() == worked(beta=0.6).runs()


def test_why_the_implication_matters():
    seeds = example("fuzzy-seeds").table
    lenient = FuzzyTable(seeds, implication="lukasiewicz")
    assert repr(lenient.granule("1", "temperature")) == "{1/1, 0.2/2, 0.2/3}"
    assert lenient.inclusion("1", "yes", "temperature") == pytest.approx(1.6 / 3)
    assert lenient.separation("temperature") == pytest.approx(7 / 37)
    assert (
        lenient.reducts().reducts
        == [lenient.core()]
        == [("temperature", "die 1", "die 3", "die 4")]
    )
    assert (
        FuzzyTable(seeds, implication="kleene-dienes").reducts().reducts
        == lenient.reducts().reducts
    )
    assert FuzzyTable(seeds).reducts().reducts == [("temperature",)]
    warmer = edited("fuzzy-seeds", "temperature", 0, "9", implication="lukasiewicz")
    for mended in (warmer, lenient.with_beta(0.55)):
        assert mended.lower("yes", "temperature")["1"] == 0


def test_the_figure_names_the_trays_that_stray():
    def shown(**view):
        figure = load_figure("fuzzy.implication")
        return "\n".join(lines(figure(example("fuzzy-seeds").table, view)))

    text = shown(implication="lukasiewicz")
    assert "{1} has no member in “yes”" in text and "{12} has no member in “no”" in text
    assert "has no member" not in shown() and "Every granule" in shown()


def test_supply_chain():
    table, two = FuzzyTable(example("supply-chain").table, scale=False), ("delivery", "technology")
    assert (table.core(), table.reducts().reducts) == (two, [("price", *two), (*two, "service")])
    assert set(table.thresholds.values()) == {0.68, 0.7}
    assert [table.inclusion("F", "0.5", using) for using in (None, two)] == [0.6, 0.8]
    assert round(table.separation(two), 2) == 0.26 and table.reducts(0.27).reducts == [two]
    sizes = {beta: table.with_beta(beta).runs().mean_size for beta in (0.6, 0.7, 0.75, 0.8)}
    assert [beta for beta in sizes if sizes[beta] == table.runs().mean_size] == [0.7, 0.75]
    careless = edited("supply-chain", "suitability", 9, "0.9", scale=False)
    assert careless.core() == (*two, "service")


def test_the_experiments_exercises_differ():
    verdicts = [worked(beta=beta).check("c1,c2", 0.23).verdict for beta in (None, 1)]
    assert verdicts == ["reduct", "not-sufficient"]


def test_the_experiment_was_recorded_under_the_defaults_and_has_the_stated_verdicts():
    records = json.loads(Path(recorded.__file__).with_suffix(".json").read_bytes())["tables"]
    assert {each["implication"] for each in records} == {worked().settings.implication}
    held = [
        (each["file"].split(".")[0], algorithm, claim)
        for each in records
        for algorithm, claims in each["claims"].items()
        for claim in claims
        if claims[claim]
    ]
    assert len(held) == 5 and {claim for _, _, claim in held} == {"size"}
    assert ("soybean-307", "published", "size") not in held
