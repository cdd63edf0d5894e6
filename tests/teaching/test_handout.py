from base64 import b64decode
from dataclasses import dataclass

import pytest

from reductlab.bridge import call
from reductlab.core.errors import InputError
from reductlab.core.limits import HANDOUT_STEPS
from reductlab.core.search import finish
from reductlab.core.steps import LazySteps, Step
from reductlab.teaching.examples import example
from reductlab.teaching.handout import Section, handout
from reductlab.teaching.latex_text import text
from reductlab.teaching.markdown import to_markdown
from reductlab.teaching.pieces import Formula, Paragraph, Title
from reductlab.wording import formula
from reductlab.wording.rich import name, span, to_plain

TABLE = example("xie-gao-1").table


def ask(op, **settings):
    question = {"task": "fca-reducts", "table": TABLE.to_document()}
    return call({"op": f"derivation.{op}", **question, **settings})


@dataclass
class Tree(Step):
    widths: tuple

    def expand(self):
        return LazySteps(self.widths[0], lambda _: Tree(self.widths[1:])) if self.widths else ()


def show_tree(step: Tree):
    yield Title(["A step"])


def test_the_main_steps_are_the_papers_five():
    assert [each["number"] for each in ask("sections", depth=1)] == ["", "1", "2", "3", "4", "5"]


def test_every_step_follows_its_parent():
    numbers = [each.number for each in finish(handout(TABLE, Tree((11, 2))))]
    assert numbers == ["", *(f"{i}{part}" for i in range(1, 12) for part in ("", ".1", ".2"))]


def test_without_a_depth_the_levels_that_fit_are_written_and_named():
    first, *steps = finish(handout(TABLE, Tree((10, 10, 10**9))))
    assert len(steps) == 110
    assert "stops at depth 2" in to_plain(first.pieces[-1].text)


@pytest.mark.parametrize(
    ("widths", "depth", "reason"),
    [((10, 10, 10**9), 3, "a depth of at most 2"), ((HANDOUT_STEPS + 1,), None, "1,001 main")],
)
def test_steps_that_were_asked_for_and_do_not_fit_are_refused(widths, depth, reason):
    with pytest.raises(InputError, match=reason):
        finish(handout(TABLE, Tree(widths), depth))


def test_a_depth_below_one_is_refused():
    with pytest.raises(InputError, match="at least 1"):
        ask("sections", depth=0)


def test_markdown_has_the_table_the_steps_and_the_reducts():
    file = ask("export", format="markdown", depth=2)
    lines = [line.rstrip() for line in b64decode(file["data"]).decode().splitlines()]
    assert file["name"] == "fca-reducts.md"
    assert "| 2 | 1 | 1 | 1 | 0 | 1 | 1 | 0 | 0 |" in lines
    assert "> V<sub>A</sub> = {∅, {2, 4}, {3, 5}, U}" in lines
    assert "> f = (d ∧ e) ∨ (a ∧ c ∧ d)" in lines
    assert any(line.startswith("### 2.3 ") for line in lines)
    assert not any(line.startswith("#### ") for line in lines)


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("<b>x</b>", r"\<b\>x\</b\>"),
        ("- x", r"\- x"),
        ("12. x", r"12\. x"),
        ("[a](b)\n# c", r"\[a\](b) \# c"),
    ],
)
def test_names_stay_text_in_markdown(given, written):
    pieces = [Paragraph(name(given)), Formula([name(given)])]
    assert to_markdown([Section(0, "", ["T"], pieces)]) == f"# T\n\n{written}\n\n> {written}\n"


@pytest.mark.parametrize(
    ("rich", "written"),
    [
        (formula("X^* ⊆ V_A"), r"\(X^{*} \subseteq  V_{A}\)"),
        (formula("{x}^*", x=formula("X^*")), r"\(X^{*}{}^{*}\)"),
        (formula("{x} ∧ b", x=r"$\x_1"), r"\(\text{\$\textbackslash{}x\_1} \wedge  b\)"),
        (formula("{x}", x=span(formula("a"), tone="struck")), r"\(\cancel{a}\)"),
        (formula("L′^* X^′"), r"\(L{}^{\prime}{}^{*} X^{\prime }\)"),
        (["50% ∅"], r"50\% \ensuremath{\emptyset}"),
    ],
)
def test_rich_text_as_latex(rich, written):
    assert text(rich) == written
