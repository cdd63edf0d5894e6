"""Tolerance, neighbourhoods, dominance and coverings, against their definitions."""

import tracemalloc
from fractions import Fraction
from random import Random

import pytest

from reductlab import DecisionTable, InputError, example, parse_table
from reductlab.core.bits import from_flags
from reductlab.rough.model.index import RankIndex
from tests.oracles import criteria
from tests.oracles import relations as oracle

NAMES = ("a", "b", "c", "e")
KEEPS = ("positive-region", "discernibility", "assignment", "partition")
WORDS = ["p", "q", "r"]
NUMBERS = ["0", "0.1", "0.3", "0.30", "0.4", "0.6", "0.7", "1.0"]


def worth(attribute, text):
    return "qrp".index(text) if attribute == "e" else float(text) * (-1 if attribute == "b" else 1)


MIXED = [NUMBERS, NUMBERS, NUMBERS, WORDS]
RELATIONS = {
    "tolerance": ({"relation": "tolerance"}, oracle.tolerance, [WORDS] * 4),
    "box": ({"delta": 0.3}, oracle.box("0.3"), MIXED),
    "ball": ({"delta": "0.5", "metric": "euclidean"}, oracle.ball("0.5"), MIXED),
    "dominance": ({"cost": "b", "order": "e=q<r<p"}, oracle.dominance(worth), MIXED),
    "covering": ({"relation": "covering"}, oracle.covering, [[*WORDS, "p|q", "r|q", "p|q|r"]] * 4),
}


def cases(name, count=14):
    """Each table's rows, its model, and the granules of every set of attributes."""
    options, inside, values = RELATIONS[name]
    for rng in map(Random, range(count)):
        rows = {
            f"x{x}": {
                **{
                    a: "*" if rng.random() < 0.12 and x else rng.choice(each)
                    for a, each in zip(NAMES, values, strict=True)
                },
                "d": rng.choice("1123"),
            }
            for x in range(rng.randrange(3, 9))
        }
        listed = [["U", *NAMES, "d"], *([x, *row.values()] for x, row in rows.items())]
        every = {frozenset(s): oracle.granules(rows, inside, s) for s in criteria.subsets(NAMES)}
        yield rows, DecisionTable(listed, "d", names="U", **options), every


@pytest.mark.parametrize("name", RELATIONS)
def test_reducts_keep_what_all_conditions_do(name):
    kept = oracle.kept_in_order if name == "dominance" else oracle.kept
    for rows, table, every in cases(name):
        for keep in [k for k in KEEPS if (name, k) != ("dominance", "assignment")]:
            whole = every[frozenset(NAMES)]
            enough = {s for s in every if kept(rows, every[s], keep) == kept(rows, whole, keep)}
            right, found = criteria.reducts(NAMES, enough.__contains__), table.reducts(keep)
            assert (found.reducts, found.kinds) == (right, criteria.kinds(NAMES, right))
            assert (table.core(keep), table.shortest_reduct(keep)) == (found.core, right[0])
            assert table.greedy_reduct(keep) in right
            for chosen in criteria.subsets(NAMES):
                check = table.check(chosen, keep)
                assert check.verdict == criteria.verdict(chosen, enough.__contains__, right)
                if check.pair:
                    x, y = check.pair
                    assert y in every[frozenset(chosen)][x] - whole[x]


@pytest.mark.parametrize("name", RELATIONS)
def test_regions_follow_the_granules(name):
    kept = oracle.kept_in_order if name == "dominance" else oracle.kept
    for rows, table, every in cases(name):
        positive = {s: kept(rows, every[s], KEEPS[0]) for s in every}
        for using, granules in every.items():
            assert {x: set(table.granule(x, using)) for x in rows} == granules
            assert set(table.positive_region(using)) == positive[using]
        whole = frozenset(NAMES)
        falls = {
            a: Fraction(len(positive[whole] - positive[whole - {a}]), len(rows)) for a in NAMES
        }
        assert table.significance() == falls
        above = every[frozenset("ae")]
        below = {x: {y for y in rows if x in above[y]} for x in rows}
        for grade in {row["d"] for row in rows.values()}:
            sides = [(grade.__eq__, above, above)]
            if name == "dominance":
                sides = [(grade.__le__, above, below), (grade.__ge__, below, above)]
            for holds, surely, perhaps in sides:
                target = {x for x in rows if holds(rows[x]["d"])}
                found = table.approximate(target, "a,e")
                assert set(found.lower) == {x for x in rows if surely[x] <= target}
                assert set(found.upper) == {x for x in rows if perhaps[x] & target}


@pytest.mark.parametrize("name", RELATIONS)
def test_approximate_reducts_keep_their_share_of_the_positive_region(name):
    kept = oracle.kept_in_order if name == "dominance" else oracle.kept
    for rows, table, every in cases(name, 8):
        size = {s: len(kept(rows, every[s], KEEPS[0])) for s in every}
        enough = {s for s in every if size[s] >= Fraction(7, 10) * size[frozenset(NAMES)]}
        right = criteria.reducts(NAMES, enough.__contains__)
        assert table.reducts(epsilon=0.3).reducts == right
        assert set(table.core(epsilon=0.3)) == set(NAMES).intersection(*right)


def test_a_cell_holds_the_attributes_that_tell_a_rival_apart():
    matrix = DecisionTable(example("cars").table).discernibility_matrix()
    assert (matrix["1", "5"], matrix["3", "4"], matrix["4", "5"]) == (("Speed",), ("Size",), ())


def test_gaps_choose_the_tolerance_unless_a_method_needs_blocks():
    cars = DecisionTable(example("cars").table)
    assert cars.relation == "tolerance"
    assert cars.reducts() == cars.reducts("assignment") == [("Size", "Speed")]
    assert cars.reducts("partition") == [("Price", "Size", "Speed")]
    as_values = DecisionTable(cars.table, relation="equivalence")
    assert as_values.reducts() == cars.reducts("entropy") == [("Price", "Size")]
    assert cars.partition() == as_values.partition()
    with pytest.raises(InputError, match="only for the equivalence"):
        DecisionTable(cars.table, relation="tolerance").partition()


@pytest.mark.parametrize("cross", ["x", "1", "✓"])
def test_an_empty_cell_among_crosses_is_no_gap(cross):
    table = parse_table(f"U,a,b,d\nw,{cross},,2\nz,,,1")
    assert DecisionTable(table.without("b")).relation == "equivalence"
    for relation in ("tolerance", "neighbourhood", "dominance"):
        assert DecisionTable(table, relation=relation).reducts() == [("a",)]


@pytest.mark.parametrize("cells", ["no,", "0,", "x,?"])
def test_any_other_empty_cell_is_a_gap(cells):
    assert DecisionTable({"a": cells.split(","), "d": [1, 2]}, names="none").relation == "tolerance"


def test_nearness_is_exact():
    table = parse_table("U,a,b,d\nw,0,0,n\nx,0.1,0.1,n\ny,0.4,0.5,y\nz,1,1,y")  # 0.4 − 0.1 > 0.3
    assert DecisionTable(table, delta=0.3).granule("y", "a") == ("x", "y")
    assert DecisionTable(table, delta=0.5, metric="euclidean").granule("y") == ("x", "y")
    assert DecisionTable(table, delta="0.4999999999999", metric="euclidean").granule("y") == ("y",)


def test_intervals_keep_the_order_of_their_numbers():
    table = parse_table("U,a,d\nw,100,2\nx,5,1\ny,20,2\nz,7,1")
    cut = DecisionTable(table, relation="dominance", cut="a=10,50")
    assert cut.granule("y") == ("w", "y")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"delta": 5}, "from 0 to 1"),
        ({"delta": "nan"}, "from 0 to 1"),
        ({"metric": "taxi"}, "euclidean"),
        ({"relation": "dominance"}, "Price=high<low; Size=full<compact"),
        ({"cost": "Prize", "order": "low<high;compact<full;poor<good<excellent"}, "“Price”"),
        ({"relation": "dominance", "decision": "Size,Rating"}, "one decision"),
    ],
)
def test_a_bad_setting_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        DecisionTable(example("cars").table, **options)


def test_ranks_of_several_digits():
    ranks = Random(0).choices(range(5_000), k=300)
    index = RankIndex(ranks)
    for least in (0, 1, 63, 64, 65, 4_095, 4_096, *ranks[:30], max(ranks), max(ranks) + 1):
        assert index.at_least(least) == from_flags(rank >= least for rank in ranks)


@pytest.mark.parametrize("relation", ["neighbourhood", "dominance"])
def test_memory_grows_with_the_objects_and_not_with_their_pairs(monkeypatch, relation):
    monkeypatch.setattr("reductlab.rough.model.index._REMEMBERED_BITS", 0)  # a fixed 32 MB
    rng, count = Random(0), 5_000
    rows = [[rng.randrange(10**6), rng.randrange(10**6), rng.randrange(2)] for _ in range(count)]
    table = DecisionTable(rows, header=False, names="none", relation=relation)
    table.granule(table.objects[0])  # which makes the columns' indexes
    tracemalloc.start()
    table.core("discernibility")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < count**2 / 8 / 4
