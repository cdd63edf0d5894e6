"""The three crisp models side by side, along a strip of P(X|E)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from reductlab.fuzzy.model.crisp import MODELS, REGIONS, CrispRegions, crisp_regions
from reductlab.fuzzy.views.numbers import exact
from reductlab.fuzzy.views.paging import page
from reductlab.fuzzy.views.pieces import Lane, PaperNote, Pile, Strip
from reductlab.fuzzy.views.tabulating import tabulated
from reductlab.teaching.controls import one_of, paginate, switched_on, switches
from reductlab.teaching.notation import attribute_set, focus, object_set
from reductlab.teaching.numbers import number
from reductlab.teaching.pieces import Details, Formula, Grid, Piece, View
from reductlab.teaching.reducts import Roles
from reductlab.teaching.results import Cell, ResultTable
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, math, name

_HANDLE = [f"{hundredths / 100:g}" for hundredths in range(51, 101)]
_TARGETS = 20


def regions_in_view(roles: Roles, asked: CrispRegions, view: View) -> CrispRegions:
    """The regions that were asked for, until the reader changes the class, the attributes or β."""
    using = switched_on(view, "using", roles.conditions, asked.using)
    target = view["class"] if view.get("class") in asked.targets else asked.target
    beta = view["beta"] if view.get("beta") in _HANDLE else asked.beta
    same = (tuple(using), target, beta) == (asked.using, asked.target, asked.beta)
    return asked if same else crisp_regions(roles.table, target=target, using=using, beta=beta)


def regions_table(found: CrispRegions) -> ResultTable:
    def rows() -> Iterator[Sequence[Cell]]:
        for count, block in enumerate(found.blocks, 1):
            regions = [_region(found.region_of(block.share, model)) for model in MODELS]
            for each in block.objects:
                yield each, count, float(block.share), *regions

    target, using = name(found.target), attribute_set(found.using)
    table = tabulated("regions", "object block share", rows(), target=target, set=using)
    return replace(table, head=[*table.head, *(_label(found, model) for model in MODELS)])


def regions_report(attributes: Sequence[str], found: CrispRegions, view: View) -> Iterator[Piece]:
    shown, pager = paginate(view, "class_page", len(found.targets), _TARGETS)
    classes = {found.targets[index]: name(found.targets[index]) for index in shown}
    yield from [one_of(say("fuzzy.regions.class"), "class", classes, found.target), *pager]
    yield switches(say("fuzzy_model.using"), "using", attributes, found.using)
    share = math(f"{len(found.members)}/{len(found.objects)}")
    yield Formula([formula("X = {x}", x=object_set(found.members)), formula("P(X) = {p}", p=share)])
    yield _strip(found)
    rows = [[_label(found, m), *map(object_set, found.regions(m))] for m in MODELS]
    yield Grid([say("fuzzy_model.model"), *map(_region, REGIONS)], rows)
    yield Details(say("fuzzy.regions.blocks"), list(_blocks(found, view)))


def _label(found: CrispRegions, model: str) -> Rich:
    return say(f"fuzzy.regions.{model}", beta=number(float(found.beta), 9))


def _region(region: str) -> Rich:
    return say(f"fuzzy.regions.{region}")


def _strip(found: CrispRegions) -> Piece:
    objects: dict[tuple[int, int], list[str]] = {}
    for block in found.blocks:
        objects.setdefault((block.inside, len(block.objects)), []).extend(block.objects)
    piled: dict[Fraction, list[str]] = {}
    for counts, names in objects.items():
        piled.setdefault(Fraction(*counts), []).extend(names)
    shares = sorted(piled)
    piles = [
        Pile(at=float(share), label=exact(share), size=len(piled[share]), focus=focus(piled[share]))
        for share in shares
    ]
    bounds: Sequence[tuple[Fraction | int, Fraction | int]]
    bounds = [(0, 1), (1 - found.beta, found.beta), (found.prior, found.prior)]
    lanes = [
        Lane(
            label=_label(found, model),
            low=float(low),
            high=float(high),
            regions=[found.region_of(share, model) for share in shares],
        )
        for model, (low, high) in zip(MODELS, bounds, strict=True)
    ]
    prior = float(found.prior), formula("P(X) = {p}", p=exact(found.prior))
    return Strip(piles, lanes, MODELS.index("ziarko"), prior, "beta", _HANDLE)


def _blocks(found: CrispRegions, view: View) -> Iterator[Piece]:
    shown, pager = page(view, "block_page", len(found.blocks), 12)
    rows = [
        [
            object_set(block.objects),
            math(f"{block.inside}/{len(block.objects)}"),
            *(_region(found.region_of(block.share, model)) for model in MODELS),
        ]
        for block in found.blocks[shown.start : shown.stop]
    ]
    head = [say("fuzzy.regions.block"), formula("P(X|E)"), *(_label(found, m) for m in MODELS)]
    counts = {"first": shown.start + 1, "last": shown.stop, "count": len(found.blocks)}
    yield Grid(head, rows, say("fuzzy.regions.some_blocks", **counts) if pager else [])
    if pager:
        yield from [*pager, PaperNote(say("fuzzy.regions.on_paper"))]
