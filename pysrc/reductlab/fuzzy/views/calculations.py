"""How each number of the model is worked out. The numbers that it uses open in turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from typing import SupportsFloat

import numpy as np

from reductlab.fuzzy.model.calculations import (
    BOUNDARY,
    LOWER,
    NEGATIVE,
    SIDES,
    UPPER,
    Calculation,
    Inclusion,
    Membership,
    Quality,
    Scaling,
    Separation,
    Similarity,
    Support,
    Threshold,
)
from reductlab.fuzzy.model.settings import TOLERANCE
from reductlab.fuzzy.model.space import ApproximationSpace
from reductlab.fuzzy.views.links import address, calculation_at, link
from reductlab.fuzzy.views.paging import page
from reductlab.fuzzy.views.pieces import Opened, Shade, openable
from reductlab.fuzzy.views.sheets import Under, shade, sheet, some_targets, target_line
from reductlab.teaching.notation import attribute, focus, one_object
from reductlab.teaching.numbers import number, sign
from reductlab.teaching.pieces import Formula, Grid, Paragraph, Piece, Title, View
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, math, name

IMPLICATION_FORMULAS = {
    "lukasiewicz": "θ(a, x) = min(1, 1 − a + x)",
    "godel": "θ(a, x) = 1 (a ≤ x),  x (a > x)",
    "goguen": "θ(a, x) = 1 (a ≤ x),  x / a (a > x)",
    "kleene-dienes": "θ(a, x) = max(1 − a, x)",
}
_PAGE = "open_page"


@singledispatch
def explain(step: Calculation, view: View | None) -> Iterator[Piece]:
    """The title, then the working."""
    raise NotImplementedError(type(step).__name__)


@openable
def show_calculation(step: Calculation) -> Iterator[Piece]:
    return explain(step, None)


def opened(table: ApproximationSpace, view: View) -> Iterator[Piece]:
    if step := calculation_at(table, view.get("open")):
        title, *working = explain(step, view)
        assert isinstance(title, Title)
        yield Opened(address(step), title.text, working)


def linked(step: Membership | Threshold | Support | Separation) -> Rich:
    return link(number(step.value), step)


def _result(source: str, value: float, **values: Rich) -> Piece:
    return Formula([formula(source + " {sign} {v}", sign=sign(value), v=number(value), **values)])


def _figure(value: SupportsFloat) -> Rich:
    return math(f"{float(value):.15g}".replace("-", "−"))


@explain.register
def _scaling(step: Scaling, view: View | None) -> Iterator[Piece]:
    table, scale = step.table, step.table.granulation.scales[step.attribute]
    column = attribute(table.conditions[step.attribute])
    yield Title(say("fuzzy_model.scaling.title", attribute=column))
    if scale.extremes is None or scale.width is None:
        yield Paragraph(say("fuzzy_model.scaling.nominal"))
        return
    low, high = scale.extremes
    case = "unscaled" if not table.settings.scale else "range" if low < high else "constant"
    yield Paragraph(say(f"fuzzy_model.scaling.{case}", low=_figure(low), high=_figure(high)))
    radius, span = _figure(table.settings.radius), _figure(high - low if case == "range" else 1)
    yield Formula([formula("r ⋅ s = {r} × {s} = {w}", r=radius, s=span, w=_figure(scale.width))])
    yield Paragraph(say("fuzzy_model.scaling.meaning"))


@explain.register
def _similarity(step: Similarity, view: View | None) -> Iterator[Piece]:
    table, under = step.table, Under(step.table, step.subset)
    pair = [table.objects[step.row], table.objects[step.other]]
    x, y = map(one_object, pair)
    yield Title(say("fuzzy_model.similarity.title", x=x, y=y, set=under.names), focus(pair))
    parts = list(step.parts.items())
    shown, pager = page(view, _PAGE, len(parts), 8)
    rows = []
    for index, value in parts[shown.start : shown.stop]:
        column, width = table.columns[index], table.granulation.scales[index].width
        texts = column.values[step.row], column.values[step.other]
        p, q = (name("?" if text in column.missing else text) for text in texts)
        if width is None or not column.missing.isdisjoint(texts):
            rule = say(f"fuzzy_model.similarity.{'equal' if value else 'unequal'}")
        else:
            q = math("(", q, ")") if texts[1][0] in "+-" else q
            width_text = link(_figure(width), Scaling(table, index))
            rule = formula("max(0, 1 − |{p} − {q}| / {w})", p=p, q=q, w=width_text)
        rows.append([attribute(column.name), *(name(text) for text in texts), rule, number(value)])
    if rows:
        head = [say("fuzzy_model.attribute"), x, y, say("fuzzy_model.similarity.rule")]
        yield Grid([*head, formula("R_a")], rows)
    yield from pager
    yield Paragraph(say(f"fuzzy_model.similarity.{'least' if parts else 'empty'}"))
    yield _result("R_{b}({x}, {y})", step.value, b=under.symbol, x=x, y=y)


@explain.register
def _inclusion(step: Inclusion, view: View | None) -> Iterator[Piece]:
    table, under = step.table, Under(step.table, step.subset)
    x, target = one_object(table.objects[step.row]), name(table.targets[step.target])
    truths = {term.row: term.truth for term in step.terms}
    title = say("fuzzy_model.inclusion.title", x=x, target=target, set=under.names)
    yield Title(title, focus([table.objects[row] for row in truths]))
    implication = formula(IMPLICATION_FORMULAS[table.settings.implication])
    yield Paragraph(say("fuzzy_model.inclusion.rule", implication=implication))
    lines = [
        under.granule(step.row, formula("A = [{x}]", x=x)),
        target_line(table, step.target),
        (formula("θ(A, X)"), lambda row: shade(truths[row])),
    ]
    yield from sheet(table, lines, view, _PAGE, among=list(truths))
    total = number(sum(truths.values()))
    yield _result("D(A, X) = {total} / {count}", step.value, total=total, count=number(len(truths)))


@explain.register
def _threshold(step: Threshold, view: View | None) -> Iterator[Piece]:
    table = step.table
    yield Title(say("fuzzy_model.threshold.title", target=name(table.targets[step.target])))
    yield from sheet(table, [target_line(table, step.target)], view, _PAGE)
    total, count = number(step.prior * len(table.objects)), number(len(table.objects))
    yield _result("P(X) = Σ X(y) / |U| = {total} / {count}", step.prior, total=total, count=count)
    if table.settings.beta is None:
        yield Paragraph(say("fuzzy_model.threshold.prior"))
        yield _result("β = max(P(X), 1 − P(X))", step.value)
    else:
        yield Paragraph(say("fuzzy_model.threshold.given", beta=number(step.value, 9)))


@explain.register
def _membership(step: Membership, view: View | None) -> Iterator[Piece]:
    table, under, side = step.table, Under(step.table, step.subset), SIDES[step.side]
    y, target = one_object(table.objects[step.row]), name(table.targets[step.target])
    title = say(f"fuzzy_model.membership.{side}", y=y, target=target, set=under.names)
    yield Title(title, focus([table.objects[step.row]]))
    if step.side in (NEGATIVE, BOUNDARY):
        lower, upper = (linked(replace(step, side=each)) for each in (LOWER, UPPER))
        source = "1 − H = 1 − {h}" if step.side == NEGATIVE else "min(H, 1 − L) = min({h}, 1 − {l})"
        yield _result(source, step.value, h=upper, l=lower)
        return
    beta = linked(Threshold(table, step.target))
    yield Paragraph(say(f"fuzzy_model.membership.{side}_rule", beta=beta, y=y))
    reach, admitted = step.reach, step.admitted
    # The granules that decide come first: those admitted, and of them the nearest.
    order = np.lexsort((-reach.round(9), ~admitted))
    lines = [
        under.degrees(step.target, admitted.tolist()),
        under.granule(step.row, formula("[x]({y})", y=y)),
    ]
    yield from sheet(table, lines, view, _PAGE, among=order[reach[order] > TOLERANCE].tolist())
    if step.value > TOLERANCE:
        best, value = one_object(table.objects[order[0]]), number(step.value)
        yield Paragraph(say("fuzzy_model.membership.best", x=best, value=value), "good")
    else:
        yield Paragraph(say("fuzzy_model.membership.none", y=y))


@explain.register
def _separation(step: Separation, view: View | None) -> Iterator[Piece]:
    table = step.table
    one, other = Under(table, step.subset), Under(table, step.second, "B^′")
    title = say("fuzzy_model.separation.title", one=one.names, other=other.names)
    yield Title(title, focus((), table.universe.decode(step.subset)))
    targets, rest = some_targets(table, view, "open_targets", 2 if view is None else 4)
    lines = [under.membership(target, LOWER) for target in targets for under in (one, other)]
    yield from sheet(table, lines, view, _PAGE)
    yield from rest
    difference, covered = step.sums
    if covered:
        source = "ρ = Σ|L − M| / Σ max(L, M) = {d} / {c}"
        yield _result(source, step.value, d=number(difference), c=number(covered))
    else:
        yield Paragraph(say("fuzzy_model.separation.empty"))


@explain.register
def _support(step: Support, view: View | None) -> Iterator[Piece]:
    table, under = step.table, Under(step.table, step.subset)
    yield Title(say("fuzzy_model.support.title", set=under.names))
    yield Paragraph(say("fuzzy_model.support.rule"))
    lower = table.evaluator.approximations(step.subset).lower
    best = lower.argmax(axis=0).tolist()

    def cell(row: int) -> Shade:
        return under.membership(best[row], LOWER)[1](row)

    yield from sheet(table, [(formula("max L_{b}", b=under.symbol), cell)], view, _PAGE)
    total, count = number(step.value * len(table.objects)), number(len(table.objects))
    yield _result("γ_{b} = {t} / {n}", step.value, b=under.symbol, t=total, n=count)


@explain.register
def _quality(step: Quality, view: View | None) -> Iterator[Piece]:
    table, under = step.table, Under(step.table, step.subset)
    yield Title(say("fuzzy_model.quality.title", set=under.names))
    own, whole = (linked(Support(table, each)) for each in (step.subset, table.universe.all))
    if step.value is None:
        yield Paragraph(say("fuzzy_model.quality.undefined", whole=whole))
    else:
        yield _result("γ_{b} / γ_C = {o} / {w}", step.value, b=under.symbol, o=own, w=whole)
        yield Paragraph(say("fuzzy_model.quality.rule"))
