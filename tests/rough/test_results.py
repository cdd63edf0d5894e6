"""The rough-set tasks' tables of results, as the command writes them."""

import csv

import pytest

from reductlab.tables import write_table
from reductlab.teaching.examples import example
from tests.command import reductlab


@pytest.fixture
def written(tmp_path):
    def rows(task, name, result, *words):
        source, out = tmp_path / "table.csv", tmp_path / "out.csv"
        write_table(example(name).table, source)
        ran = reductlab("rough", task, source, "--csv", out, "--result", result, *words)
        assert not ran.err
        return list(csv.reader(out.read_text("utf-8-sig").splitlines()))[1:]

    return rows


def test_core(written):
    assert written("core", "hu-adds", "core", "--method", "hu") == [
        ["c1", "yes", "no"],
        ["c2", "yes", "yes"],
        ["c3", "no", "no"],
    ]


def test_the_graded_matrices_hold_every_pair_with_different_decisions(written):
    table = example("lu-li").table
    rows = dict(
        zip(table.objects, zip(*(c.values for c in table.columns), strict=True), strict=True)
    )
    expected = {}
    for x, first in rows.items():
        for y, second in rows.items():
            if first[-1] < second[-1]:
                apart = [a for a, u, v in zip("abcd", first, second, strict=False) if u != v]
                expected[frozenset((x, y))] = f"{{{', '.join(apart)}}}" if apart else "∅"
    cells = written("core", "lu-li", "graded", "--method", "graded")
    assert {frozenset((x, y)): cell for _, x, y, cell in cells} == expected


def test_compare(written):
    methods = written("compare", "lu-li", "methods")
    assert [row[3] for row in methods] == ["0", "81", "25", "25", "30", "14", "33"]
    assert [row[1] for row in written("compare", "lu-li", "mistakes")] == ["b"]


def test_reducts_and_check(written):
    assert written("reducts", "flu", "reducts") == [
        ["1", "{headache, fever}", "2"],
        ["2", "{aches, fever}", "2"],
    ]
    kinds = dict(written("reducts", "flu", "attributes"))
    assert kinds["headache"] == kinds["aches"] != kinds["fever"]
    [[chosen, verdict, reason]] = written("check", "flu", "check", "--set", "fever")
    assert (chosen, verdict) == ("{fever}", "not enough")
    assert "p1 and p5" in reason


def test_regions(written):
    assert written("regions", "flu", "classes") == [
        ["yes", "{p1, p3, p6}", "{p1, p2, p3, p5, p6}", "0.6"],
        ["no", "{p4}", "{p2, p4, p5}", str(1 / 3)],
    ]
    objects = written("regions", "flu", "objects")
    assert [row for row in objects if row[3] == "boundary"] == [
        ["p2", "yes", "2", "boundary"],
        ["p5", "no", "2", "boundary"],
    ]
    assert written("regions", "flu", "significance")[-1] == ["fever", "0.5"]


def test_an_export_states_the_cut_points(tmp_path):
    source, out = tmp_path / "apples.csv", tmp_path / "rules.tex"
    write_table(example("apples").table, source)
    reductlab("rough", "rules", source, "--cut", "frequency:3", "--latex", out)
    [line] = [
        each
        for each in out.read_text("utf-8").splitlines()
        if "138, 177" in each and "Cut points" in each
    ]
    assert "weight" in line
