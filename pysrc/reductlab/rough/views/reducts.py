"""What a kind of reduct keeps, and why a set of attributes is or is not one."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from reductlab.core.approximate import Approximate
from reductlab.core.bits import from_flags
from reductlab.core.check import Check
from reductlab.core.criterion import Criterion
from reductlab.core.names import Names
from reductlab.core.search import Search
from reductlab.rough.model.blocks import grouped
from reductlab.rough.model.labels import BETA, KINDS, label, read_beta
from reductlab.rough.model.reduction import LabelCriterion
from reductlab.rough.model.relations import Equivalence, TableRelation
from reductlab.rough.views.granules import is_drawn, under
from reductlab.rough.views.picture import (
    BlockPicture,
    Region,
    attribute_switches,
    by_decision,
)
from reductlab.teaching.checking import verdict_on
from reductlab.teaching.heuristics import approximate_goal
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute_set, focus, one_object, some
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.shortening import in_full
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined, name, span

_LABELS = 8


class Standing(NamedTuple):
    """How a kind of reduct stands to the usual kind on one table, and the usual core if needed."""

    relation: Literal["usual", "no_decision", "same", "stricter", "looser", "other"]
    usual_core: Names = ()


def against_default(criterion: Criterion) -> Search[Standing]:
    if not isinstance(criterion, LabelCriterion) or criterion.keep == "positive-region":
        return Standing("usual")
    if not criterion.data.decision_names:
        return Standing("no_decision")
    usual = LabelCriterion(criterion.data)
    ours, theirs = criterion.separation.labels, usual.separation.labels
    pairs = len(set(zip(ours, theirs, strict=True)))
    finer, coarser = pairs == len(set(ours)), pairs == len(set(theirs))
    if finer and coarser:
        return Standing("same")
    core = yield from usual.find_core()
    return Standing("stricter" if finer else "looser" if coarser else "other", core)


def kind_notes(criterion: Criterion, standing: Standing) -> Iterator[Piece]:
    """What another kind keeps, and how that differs from the usual reducts on this table."""
    if isinstance(criterion, Approximate):
        yield approximate_goal(criterion)
    if not isinstance(criterion, LabelCriterion):
        if getattr(criterion, "keep", KINDS[0]) != KINDS[0]:
            yield Paragraph(say("granules.keeps", **criterion.facts()))
        return
    if criterion.keep != "beta-lower" and criterion.beta != read_beta(BETA):
        yield Paragraph(say("rough.kind.beta_unused"), "quiet")
    if standing.relation == "usual":
        return
    yield Paragraph(what_it_keeps(criterion))
    key = f"rough.kind.{standing.relation}"
    if standing.relation in ("no_decision", "same"):
        yield Paragraph(say(key), "quiet")
    else:
        yield Paragraph(say(key, core=attribute_set(standing.usual_core)), "warning")


def what_it_keeps(criterion: LabelCriterion) -> Rich:
    return say(f"rough.keeps.{criterion.keep}", beta=[f"{float(criterion.beta):.15g}"])


def verdict(relation: TableRelation, keep: str, chosen: Names, check: Check) -> Paragraph:
    if check.pair is None:
        return verdict_on(chosen, check)
    data, (x, y) = relation.data, map(one_object, check.pair)
    first, second = map(data.table.objects.index, check.pair)
    telling = from_flags(not granule >> second & 1 for granule in relation.granules(first))
    sets = {"set": attribute_set(chosen), "apart": attribute_set(data.attributes.decode(telling))}
    if isinstance(relation, Equivalence):
        key = "confused" if keep == "positive-region" else "confused_labels"
        text = say(f"rough.check.{key}", x=x, y=y, **sets)
    else:
        key = "granule" if keep == "partition" else relation.family
        text = say(f"granules.check.{key}", x=x, y=y, **sets)
        text += say("common.gap") + say("granules.check.apart", **sets) if telling else []
    return Paragraph(span(text, focus=focus(check.pair, chosen)), "warning")


def trying_out(
    relation: TableRelation, keep: str, criterion: Criterion, view: View, default: Names | None
) -> Iterator[Piece]:
    """Switches for the attributes, the verdict on those that are on, and their granules."""
    if not is_drawn(relation):
        return
    control, using = attribute_switches(relation.data, view, default)
    yield control
    check = yield from meanwhile(criterion.find_verdict(using))
    yield verdict(relation, keep, criterion.attributes.decode(using), check)
    yield from under(relation, using, view)


def label_picture(criterion: LabelCriterion) -> BlockPicture:
    """The blocks of U/C, gathered under their labels."""
    data, numbers = criterion.data, criterion.separation.labels
    # All blocks that are their own label stand under one title.
    groups = grouped(range(len(numbers)), [max(number, -1) for number in numbers])
    shown = list(groups.values())
    most = len(shown) if in_full(len(shown)) else _LABELS
    titles = [_label_text(criterion, blocks[0]) for blocks in shown[:most]]
    if len(shown) > most:
        shown[most - 1 :] = [[block for blocks in shown[most - 1 :] for block in blocks]]
        titles[-1] = say("rough.label.others")
    objects = data.blocks.objects
    regions = [
        Region("plain", title, [objects[block] for block in blocks])
        for title, blocks in zip(titles, shown, strict=True)
    ]
    return by_decision(data, regions)


def _label_text(criterion: LabelCriterion, block: int) -> Rich:
    data = criterion.data
    found = label(criterion.keep, data.blocks.decisions[block], criterion.beta)
    if found is None:
        return say("rough.label.own")
    if not found:
        return say("rough.label.none" if criterion.keep == "beta-lower" else "rough.label.boundary")
    if isinstance(found, frozenset):
        decisions = some(sorted(found), lambda d: name(data.decision_text(d)))
        return say("rough.label.decisions", decisions=joined(", ", decisions))
    shares = some(found, lambda s: joined(": ", [name(data.decision_text(s[0])), str(s[1])]))
    return say("rough.label.shares", shares=joined(comma(), shares))
