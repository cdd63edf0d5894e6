"""Exports hold every result, and say under which model they were made."""

import csv
from random import Random

import pytest

from reductlab.core.search import finish
from reductlab.fuzzy.model.crisp import crisp_regions
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.tables import read_table
from reductlab.teaching.task import load_task
from reductlab.wording.rich import to_plain
from tests.command import reductlab

OBJECTS = [f"obj{row}" for row in range(30)]


@pytest.fixture
def path(tmp_path):
    """More objects and classes than a page of the screen holds."""
    random = Random(0)
    rows = [
        f"{name},{random.random():.2f},{random.random():.2f},{random.choice('pq')},class{row % 7}\n"
        for row, name in enumerate(OBJECTS)
    ]
    (tmp_path / "t.csv").write_text("U,a,b,c,d\n" + "".join(rows))
    return tmp_path / "t.csv"


def exported(path, command, *words):
    out = path.with_name("out.csv")
    assert reductlab("fuzzy", command, path, "--csv", out, *words).status in (0, 1)
    with out.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_derivation_states_its_model_and_leaves_nothing_out(path):
    out = path.with_name("steps.md")
    options = "--beta", 0.8, "--implication", "godel", "--radius", 0.3
    reductlab("fuzzy", "reduct", path, *options, "--steps-markdown", out)
    about, _, steps = out.read_text("utf-8").partition("What must be kept")
    assert all(word in about for word in ("VPFRS", "Gödel", "0.3", "0.8"))
    assert all(name in steps.replace("_", "") for name in OBJECTS) and "class6" in steps
    assert " more" not in steps and "Columns:" not in steps


def test_the_model(path):
    table = FuzzyTable(path)
    rows = exported(path, "model", "--using", "a")
    assert len(rows) == 30 * 7
    for row in rows[::11]:
        name, target = row["Object"], row["Target"]
        assert float(row["Inclusion degree"]) == table.inclusion(name, target, "a")
        assert float(row["Lower"]) == table.lower(target, "a")[name]
        assert float(row["Upper"]) == table.upper(target, "a")[name]
    rows = exported(path, "model", "--using", "a", "--result", "similarity")
    assert [{x: float(row[x]) for x in OBJECTS} for row in rows] == [
        table.granule(x, "a") for x in OBJECTS
    ]
    full = reductlab("fuzzy", "model", path, "--full").out
    assert full.count("X = class") == 7 * 3 and "first page" not in full


def test_a_reduct_and_its_distributions(path):
    table = FuzzyTable(path)
    found = table.reduct()
    (row,) = exported(path, "reduct")
    assert row["Attributes"] == f"{{{', '.join(found.attributes)}}}"
    assert float(row["ρ to the full set"]) == found.distance
    rows = exported(path, "check", "--set", "a", "--result", "distributions")
    pairs = [(float(r["Lower under B"]), float(r["Lower under all attributes"])) for r in rows]
    rho = sum(abs(own - whole) for own, whole in pairs) / sum(map(max, pairs))
    assert rho == pytest.approx(table.separation("a")) and rho > 0


def test_the_runs_and_the_comparison(path):
    table = FuzzyTable(path)
    options = "--runs", 20, "--betas", 0.8, "--epsilons", 0.1
    rows = exported(path, "runs", *options)
    assert [(row["Model"], row["β"], float(row["Mean size"])) for row in rows] == [
        ("IDB-BRS", "", table.runs(0.1, count=20).mean_size),
        ("VPFRS", "0.8", table.with_beta(0.8).runs(0.1, count=20).mean_size),
    ]
    endings = exported(path, "runs", *options, "--result", "endings")
    assert sum(int(row["Runs"]) for row in endings) == 40
    rows = exported(path, "compare")
    assert len(rows) == 7
    for row in rows:
        model = table.with_beta(float(row["β"]) if row["β"] else None)
        assert int(row["Smallest size"]) == len(model.reduct().attributes)


def test_the_regions_are_those_on_the_screen(path):
    outcome = finish(load_task("fuzzy-regions").start(read_table(path), {}))
    (table,) = outcome.results({"using": ["c"], "class": "class3", "beta": "0.9"})
    negative = [row[0] for row in table.rows if to_plain(row[4]) == "Negative"]
    expected = crisp_regions(path, target="class3", using="c", beta="0.9").ziarko.negative
    assert sorted(negative) == sorted(expected) != []
    assert "0.9" in to_plain(table.head[4]) and "class3" in to_plain(table.title)
