"""Stability and icebergs, against counting."""

import random

import pytest

from reductlab import Context, InputError, example
from reductlab.core.search import finish
from reductlab.fca.views.hasse import hasse
from reductlab.fca.views.parts import readable_waterline
from reductlab.wording.rich import to_plain
from tests.command import reductlab
from tests.data import DATA, needs_data
from tests.oracles import fca as plain
from tests.oracles import lattices as oracle


def random_rows(seed, objects, attributes):
    rng = random.Random(seed)
    return {f"g{n}": {a for a in attributes if rng.random() < 0.6} for n in range(objects)}


@pytest.mark.parametrize("seed", range(12))
def test_stabilities_and_icebergs(seed):
    has = random_rows(seed, 8, "abcde")
    context = Context(plain.rows(has, "abcde"))
    right = {x: oracle.stability(has, "abcde", x) for x in plain.extents(has, "abcde")}
    lattice = context.lattice()
    assert lattice.stabilities() == [right[frozenset(x)] for x, _ in lattice]
    for support, least in [(3, 0), (0, 0.5), (2, 0.6), (0, 0.75), (1, 0.8), (0, 1), (9, 0)]:
        iceberg = context.lattice(support=support, stability=least)
        extents = [frozenset(x) for x, _ in iceberg]
        assert iceberg.complete
        assert sorted(map(sorted, extents)) == sorted(
            sorted(x) for x in right if len(x) >= support and right[x] >= least
        )
        assert {(extents[x], extents[y]) for x, y in iceberg.covers} == plain.covers(extents)


def test_large_extents_lose_next_to_nothing():
    """Each subset of an extent generates one extent inside it, which gives exact counts."""
    lattice = Context(plain.rows(random_rows(1, 70, "abcdefg"), "abcdefg")).lattice()
    counts = {}
    for extent in lattice.extents:
        counts[extent] = 2 ** extent.bit_count() - sum(
            n for x, n in counts.items() if x & extent == x
        )
    exact = [count / 2 ** extent.bit_count() for extent, count in counts.items()]
    assert lattice.stabilities() == pytest.approx(exact, abs=1e-8)


def test_the_top_of_a_lattice_far_too_large_to_build():
    names = [f"m{n}" for n in range(30)]
    context = Context(plain.rows({f"g{m}": set(names) - {m} for m in names}, names))
    iceberg = context.lattice(support=29)
    assert iceberg.stabilities() == [2**-29] * 30 + [2**-30]
    assert [x for x, _ in context.lattice(stability=0.6)] == [()]
    cut_short = context.lattice(100, support=5)
    assert (len(cut_short), cut_short.complete) == (31, False)


def test_the_command_lists_and_draws_the_same_iceberg(gallery, tmp_path):
    picture = tmp_path / "iceberg.svg"
    words = "--support", 2, "--stability", 0.5, "--svg", picture, "--json"
    found = reductlab("fca", "lattice", gallery("xie-gao-1"), "-d", "f,g,h", *words).json
    listed = {"".join(each["extent"]): each["stability"] for each in found["concepts"]}
    assert listed == {"24": 0.5, "35": 0.75, "12": 0.5}
    assert picture.read_text("utf-8").count("<circle") == len(listed) + 1  # and the top


def test_a_picture_keeps_the_top_and_ignores_a_bad_link():
    context = Context(example("xie-gao-1"))
    diagram = hasse(context, {"k.stability": "0.7", "k.support": "1"}, key="k", title=[])
    assert diagram.sizes == [2, 5]
    assert "the top" in to_plain(diagram.left_out)
    assert len(hasse(context, {"k.stability": ["x"]}, key="k", title=[]).points) == 10


@pytest.mark.parametrize(
    "given", [{"stability": 2}, {"stability": "nan"}, {"stability": "high"}, {"support": -1}]
)
def test_a_bad_waterline_is_refused(given):
    with pytest.raises(InputError):
        Context(example("xie-gao-1")).lattice(**given)


@needs_data
def test_iris_is_as_the_lessons_say():
    path = DATA / "tables" / "iris.arff"
    iris = Context(path, cut="mdl")
    assert (len(Context(path, scale="nominal").conditions), len(iris.conditions)) == (126, 15)
    assert finish(readable_waterline(iris)) == (1, 0.99)
    iceberg = iris.lattice(support=1, stability=0.99)
    assert (len(iris.lattice()), len(iceberg)) == (116, 17)
    assert len({a for _, intent in iceberg for a in intent if a.startswith("class=")}) == 3
