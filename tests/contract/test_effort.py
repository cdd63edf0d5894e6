"""Defaults end on tables whose exact answer is out of reach, and say what they gave up."""

from random import Random

import pytest

from reductlab import DecisionContext, DecisionTable
from reductlab.core import limits
from reductlab.core.bits import in_table_order, members
from reductlab.core.search import finish
from reductlab.rough.model import reduction
from tests.command import reductlab


def random_rows(height, width):
    random = Random(0)
    return [[random.randrange(3) for _ in range(width)] for _ in range(height)]


@pytest.mark.parametrize("scarce", ["_CLAUSE_EFFORT", "_SEARCH_EFFORT"])
def test_rules_fall_back_on_a_reduct_that_is_not_proved_shortest(scarce, monkeypatch, tmp_path):
    rows = random_rows(60, 16)
    table = DecisionTable(rows, header=False)
    assert finish(table.criterion().find_short()) == (table.reducts()[0], True)

    monkeypatch.setattr(reduction, scarce, 0)
    path = tmp_path / "wide.data"
    path.write_text("\n".join(",".join(map(str, row)) for row in rows))
    answer = reductlab("rough", "rules", path, "--json").json
    assert answer["proved_shortest"] is False
    assert table.check(answer["using"]).verdict == "reduct"
    assert "not proved shortest" in reductlab("rough", "rules", path).out


def test_rules_on_a_wide_random_table_end():
    table = DecisionTable(random_rows(300, 60), header=False)
    assert all(rule.certain for rule in table.rules())


@pytest.mark.parametrize(("concepts", "costed"), [(10, 1), (40, 3), (1_000, 16)])
def test_costs_share_one_allowance_of_concepts(concepts, costed, monkeypatch):
    monkeypatch.setattr(limits, "CONCEPTS", concepts)
    rows = [[*(int(row != column // 2) for column in range(8)), int(row == 4)] for row in range(5)]
    costs = DecisionContext(rows, "c9", header=False).costs()
    assert (len(costs.after), costs.all_reducts) == (costed, costed == 16)


def test_table_order_across_bytes():
    random = Random(0)
    sets = [sum(1 << bit for bit in random.sample(range(30), n % 4)) for n in range(300)]
    assert in_table_order(sets) == sorted(sets, key=lambda s: (s.bit_count(), members(s)))


@pytest.mark.parametrize("command", ["lattice", "next-closure"])
def test_past_the_default_limit_only_a_sample_is_listed(command, tmp_path):
    path = tmp_path / "all-but-one.data"
    path.write_text("\n".join(",".join("01"[x != a] for a in range(20)) for x in range(20)))
    sampled = reductlab("fca", command, path)
    assert sampled.status == 3
    assert "after 1,000,000 concepts" in sampled.out
    assert sampled.out.count("\n    (") == 1_000
    asked = reductlab("fca", command, path, "--limit", 1_500, "--json")
    assert (asked.status, len(asked.json["concepts"]), asked.json["complete"]) == (3, 1_500, False)
