"""The closure of a set is B**, however large the basis is."""

from random import Random

from reductlab import Context
from reductlab.core.search import finish
from reductlab.fca.model.chaining import search_basis_for
from tests.command import reductlab
from tests.oracles import fca as oracle


def test_the_implications_that_can_apply_are_those_of_the_whole_basis():
    for seed in range(25):
        has, attributes, _ = oracle.random_context(seed)
        context = Context(oracle.rows(has, attributes))
        basis = list(context.implications())
        for start in oracle.subsets(attributes):
            closed = oracle.closure(has, attributes, start)
            inside = [each for each in basis if closed >= set(each.premise)]
            found = finish(search_basis_for(context, tuple(start)))
            assert list(found) == (inside if closed != set(start) else [])


def test_a_context_with_a_huge_basis_is_not_refused(tmp_path):
    dice, attributes = Random(1), [f"m{index}" for index in range(40)]
    has = {f"g{n}": {m for m in attributes if dice.random() < 0.3} for n in range(1_000)}
    lines = (",".join(map(str, row)) for row in oracle.rows(has, attributes))
    (table := tmp_path / "t.csv").write_text("\n".join(lines))
    ways = set()
    for start in (attributes[:2], sorted(has["g0"])[:7], attributes[:20]):
        answer = reductlab("fca", "closure", table, "--set", ",".join(start), "--json").json
        assert set(answer["closure"]) == oracle.closure(has, attributes, set(start))
        ways.add(answer["under"])
    assert ways == {"basis", "derivation"}
