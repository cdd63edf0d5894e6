"""The frames of Algorithm 1."""

from collections.abc import Iterator, Sequence

from reductlab.core import limits
from reductlab.core.bits import lowest
from reductlab.fca.model import algorithm as steps
from reductlab.fca.views.derived import about_kind, cross_table
from reductlab.fca.views.reduction import kinds, trivial
from reductlab.fca.views.sets import attribute_family, attributes_of, objects_of, rectangle
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute_set, factor, one_object, some
from reductlab.teaching.pieces import Formula, Group, Paragraph, Piece, Title
from reductlab.teaching.reducts import reduct_count
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, joined, math

_EXTENTS_AT_ONCE = 8


def show_algorithm(step: steps.AlgorithmOne) -> Iterator[Piece]:
    if step.keep == "decision":
        yield Title(say("fca.algorithm.title"))
        yield Paragraph(say("fca.algorithm.text"))
    else:
        yield Title(say(f"keep.algorithm.{step.keep}"))
        yield Paragraph(say("keep.algorithm.text"))
    if step.context.kind != "formal":
        yield from about_kind(step.context.kind, step.keep)
        yield Paragraph(say(f"lattices.derived.{step.context.kind}"))
        yield from cross_table(step.context)


def show_all_generators(step: steps.AllGenerators) -> Iterator[Piece]:
    yield Title(say("fca.all_generators.title"))
    yield Paragraph(say("fca.all_generators.text" if step.parts else "fca.all_generators.none"))
    yield from _prepared(step.parts)
    yield Formula(some(step.parts, _minimal, _EXTENTS_AT_ONCE))


def show_generators(step: steps.Generators) -> Iterator[Piece]:
    context, size = step.context, step.intent.bit_count()
    extent, intent = objects_of(context, step.extent), attributes_of(context, step.intent)
    title = say("fca.generators.title", extent=extent)
    yield Title(title, rectangle(context, step.extent, step.intent))
    if step.tries_every_subset:
        yield Paragraph(say("fca.generators.text", extent=extent, intent=intent, count=2**size))
    else:
        most = limits.INTENT_FOR_EVERY_SUBSET
        yield Paragraph(say("fca.generators.fast", extent=extent, size=size, most=most))
    yield from _prepared([step])
    yield Formula([_minimal(step)])
    if not step.minimal.complete:
        yield Paragraph(say("fca.generators.cut_short", limit=step.limit), "warning")


def show_try_subset(step: steps.TrySubset) -> Iterator[Piece]:
    within, context = step.within, step.within.context
    derived = context.incidence.extent(step.subset)
    subset, extent = attributes_of(context, step.subset), objects_of(context, within.extent)
    yield Title(say("fca.try_subset.title", set=subset), rectangle(context, derived, step.subset))
    yield Formula([formula("{x}^* = {y}", x=subset, y=objects_of(context, derived))])
    if derived != within.extent:
        intruder = one_object(context.objects.names[lowest(derived & ~within.extent)])
        yield Paragraph(say("fca.try_subset.too_wide", extent=extent, object=intruder))
    elif (smaller := step.smaller) is not None:
        inside = attributes_of(context, smaller)
        yield Paragraph(say("fca.try_subset.not_minimal", extent=extent, set=inside))
    else:
        yield Paragraph(say("fca.try_subset.minimal", extent=extent), "good")
    tried = set(within.subsets[: within.subsets.index(step.subset) + 1])
    so_far = attribute_family(context, [each for each in within.minimal.sets if each in tried])
    yield Group([Paragraph(say("fca.try_subset.so_far", sets=so_far), "quiet")], "screen-only")


def show_keep_out(step: steps.KeepOut) -> Iterator[Piece]:
    context, index = step.within.context, step.outsider
    outsider = one_object(context.objects.names[index])
    title = say("fca.keep_out.title", object=outsider)
    yield Title(title, rectangle(context, 1 << index, step.clause))
    clause = attributes_of(context, step.clause)
    yield Paragraph(say("fca.keep_out.text", object=outsider, set=clause))


def show_function(step: steps.Function) -> Iterator[Piece]:
    yield Title(say("fca.function.title"))
    yield Paragraph(say("fca.function.text" if step.parts else "fca.function.none"))
    yield from _prepared(step.parts)
    yield Formula([formula("f = {factors}", factors=_product(step.parts))])


def show_one_factor(step: steps.Factor) -> Iterator[Piece]:
    part = step.generators
    extent = objects_of(part.context, part.extent)
    title = say("fca.factor.title", extent=extent)
    yield Title(title, rectangle(part.context, part.extent, part.intent))
    yield Paragraph(say("fca.factor.text", extent=extent))
    if part.context.attributes is not part.context.source.attributes:
        yield Paragraph(say("lattices.factor"))
    yield from _prepared([part])
    yield Formula([_minimal(part), _factor(part)])


def show_read_terms(step: steps.ReadTerms) -> Iterator[Piece]:
    yield Title(say("fca.read_reducts.title"))
    text = trivial(step.keep, step.lattice) if step.is_trivial else say("fca.read_reducts.text")
    yield Paragraph(text)
    yield reduct_count(len(step.reducts), step.reducts.complete)
    yield Formula([math(joined(",  ", some(step.reducts.reducts, attribute_set)))])
    yield kinds(step.reducts)


def _prepared(parts: Sequence[steps.Generators]) -> Iterator[Piece]:
    for part in parts[:_EXTENTS_AT_ONCE]:
        yield from meanwhile(part.prepare())


def _minimal(step: steps.Generators) -> Rich:
    extent, found = objects_of(step.context, step.extent), step.minimal
    source = "min({extent}) = {sets}" if found.complete else "min({extent}) ⊃ {sets}"
    return formula(source, extent=extent, sets=attribute_family(step.context, found.sets))


def _factor(step: steps.Generators) -> Rich:
    return factor(step.terms, step.context.source.attributes.decode)


def _product(parts: Sequence[steps.Generators]) -> Rich:
    return math(joined(" ∧ ", some(parts, _factor, _EXTENTS_AT_ONCE)) or "1")
