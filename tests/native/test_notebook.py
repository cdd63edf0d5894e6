"""Results as IPython's own formatter shows them, in a notebook and in a terminal."""

from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from reductlab import (
    Context,
    DecisionContext,
    DecisionTable,
    FuzzyTable,
    example,
    reducts_from_clauses,
    speaking,
)
from reductlab.exercises.generator import Order, generate

NAMES = ["<img src=x>", "$a_1$ &amp;", "</table>"]
ROWS = [["U", *NAMES, "d"], ["<i>", 1, 1, 0, 1], ["y", 0, 1, 1, 0], ["z", 1, 0, 1, 0]]
TAGS = {"div", "p", "b", "br", "table", "caption", "thead", "tr", "th", "td"}
TAGS |= {"span", "bdi", "var", "sub", "sup", "del"}


def shown(result):
    """IPython only warns when a method fails, and then leaves its form out."""
    forms, _ = DisplayFormatter().format(result)
    return forms


def page(result):
    return ElementTree.fromstring(shown(result)["text/html"].replace("<br>", "<br/>\n"))


def words(result):
    return " ".join("".join(page(result).itertext()).split())


def cells(result):
    return [["".join(cell.itertext()) for cell in row] for row in page(result).iter("tr")]


@pytest.fixture
def flu():
    return DecisionTable(example("flu").table)


def test_reducts_and_checks(flu):
    assert (
        words(flu.reducts())
        == "2 reducts:{headache, fever} {aches, fever}Core (in every reduct){fever}"
    )
    assert "there are more" in words(flu.reducts(limit=1))
    assert words(flu.check("aches,fever")) == "The set is a reduct."
    assert cells(flu.check("fever")) == [["Objects that it confuses", "p1, p5"]]
    assert cells(flu.check("headache,aches,fever")) == [["Can go", "headache"]]
    context = DecisionContext(example("xie-gao-1").table)
    assert [row[1] for row in cells(context.check("a,d"))] == ["2, 4", "1"]
    assert "ρ" in words(FuzzyTable(example("fuzzy-worked").table).check("c1"))


def test_the_matrix_and_the_function(flu):
    matrix = flu.discernibility_matrix()
    (_, *objects), *rows = cells(matrix)
    assert tuple(objects) == matrix.objects
    for x, *row in rows:
        assert row == [f"{{{', '.join(matrix[x, y])}}}".replace("{}", "–") for y in objects]
    assert shown(matrix)["text/plain"].split()[:6] == objects
    assert words(flu.discernibility_function()) == "f = fever ∧ (headache ∨ aches)"


@pytest.mark.parametrize(
    ("model", "name"),
    [(DecisionTable, "flu"), (DecisionContext, "xie-gao-1"), (FuzzyTable, "fuzzy-worked")],
)
def test_steps_read_alike_in_a_notebook_and_a_terminal(model, name):
    steps = model(example(name).table).steps()
    titles = ["".join(title.itertext()) for title in page(steps).iter("b")]
    numbers = [title.split()[0] for title in titles]
    assert {str(number + 1) for number in range(len(steps.children))} <= set(numbers)
    assert shown(steps)["text/plain"] == str(steps)
    assert [line.split()[0] for line in str(steps).splitlines() if line[:1].strip()] == numbers
    assert str(steps.children[0]).splitlines()[0] in str(steps)


@pytest.mark.parametrize("model", [DecisionTable, DecisionContext, FuzzyTable])
def test_names_stay_text(model):
    table = model(ROWS, decision="d")
    results = [table.reducts(), table.steps(), table.check(NAMES)]
    if model is DecisionTable:
        results += [table.discernibility_matrix(), table.discernibility_function()]
    for result in results:
        tree = page(result)
        assert {each.tag for each in tree.iter()} <= TAGS
        assert any(name[:8] in "".join(tree.itertext()) for name in NAMES)
        assert "mathjax_ignore" in tree.get("class")


def test_large_results_are_shortened_and_say_so():
    pairs = [[f"a{number}", f"b{number}"] for number in range(10)]
    many = reducts_from_clauses([name for pair in pairs for name in pair], pairs)
    assert "… 1000 more" in words(many).replace(",", "")
    table = DecisionTable(generate(Order("rough", 300, 14), seed=1))
    assert "corner of the 300 × 300" in words(table.discernibility_matrix())
    for result in (many, table.discernibility_matrix(), table.steps()):
        assert all(len(form) < 100_000 for form in shown(result).values())


def test_a_lattice_is_a_picture_and_the_words_follow_the_language(flu):
    lattice = Context(example("birds-mammals").table).lattice()
    assert shown(lattice)["image/svg+xml"].count("data-concept") == len(lattice)
    with speaking("zh"):
        assert words(flu.check("aches,fever")) == "该属性集是约简。"
