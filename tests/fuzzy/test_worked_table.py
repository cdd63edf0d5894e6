"""Values of the worked table and of the public tables that were found independently."""

import pickle

import pytest

from reductlab import example, read_table
from reductlab.fuzzy.model.table import FuzzyTable
from tests.data import DATA, needs_data
from tests.fuzzy.cases import worked


def test_thresholds_and_lower_approximation():
    table = worked()
    assert table.thresholds == {"yes": 5 / 8, "no": 5 / 8}
    assert list(table.lower("no", "c2").values()) == [0, 0, 0.6, 0, 0, 0.6, 1, 0.6]


@pytest.mark.parametrize(
    ("using", "distance"),
    [
        ("c1", 34 / 45),
        ("c1,c2", 2 / 9),
        ("c1,c2,c3", 1 / 4),
        ("c1,c2,c4", 0),
    ],
)
def test_distance_to_the_full_set(using, distance):
    assert worked().separation(using) == pytest.approx(distance)


def test_reducts():
    assert worked().reducts().reducts == [
        ("c1", "c2", "c4"),
        ("c1", "c3", "c4"),
        ("c2", "c3", "c4"),
    ]
    assert worked().reduct().attributes == ("c1", "c2", "c4")
    assert worked(implication="lukasiewicz").reducts().reducts == [("c1", "c4"), ("c3", "c4")]


def test_the_core_need_not_lie_in_every_reduct():
    assert worked().core(0.23) == ("c4",)
    assert ("c1", "c2") in worked().reducts(0.23).reducts


def test_a_seed_gives_the_same_runs_on_every_platform():
    table = worked()
    assert table.reduct(algorithm="published").attributes == ("c1", "c2", "c4")
    assert repr(table.runs()) == "<500 runs: mean size 3.27, smallest 3, 73% end on an ε-reduct>"


def test_results_read_well_and_can_be_saved():
    lower = worked().lower("no", "c1,c2,c4")
    assert repr(lower).startswith("{") and "1/6" in repr(lower)
    assert pickle.loads(pickle.dumps(lower)) == lower


def test_balance_follows_its_rule():
    table = FuzzyTable(example("balance").table)
    assert table.priors == {"balanced": 49 / 625, "right": 288 / 625, "left": 288 / 625}
    assert len(table.reduct().attributes) == 4


@needs_data
@pytest.mark.parametrize(
    ("name", "kept", "count", "distance"),
    [
        ("iris", 3, 4, 0.036),
        ("wine", 6, 13, 0.046),
        ("balance.scale", 4, 4, 0),
        ("credit.a", 8, 15, 0.042),
        ("soybean-307", 7, 35, 0.026),
    ],
)
def test_public_tables(name, kept, count, distance):
    source = read_table(DATA / "tables" / f"{name}.arff")
    table = FuzzyTable(source, source.column_names[0 if name == "wine" else -1])
    found = table.reduct()
    assert (len(found.attributes), len(table.conditions)) == (kept, count)
    assert round(found.distance, 3) == distance
    assert found.is_reduct


@needs_data
def test_credit_is_the_same_as_csv_and_as_arff(tmp_path):
    arff = DATA / "tables" / "credit.a.arff"
    lines = [line for line in arff.read_text().splitlines() if line.strip() and line[0] not in "%@"]
    header = ",".join(read_table(arff).column_names)
    (tmp_path / "credit.csv").write_text("\n".join([header, *lines]))
    assert FuzzyTable(tmp_path / "credit.csv").reduct() == FuzzyTable(arff).reduct()
