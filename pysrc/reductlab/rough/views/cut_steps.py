"""The frames on the way to cuts that look at the decision."""

from collections import Counter
from collections.abc import Iterator

from reductlab.rough.model import cut_steps as steps
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.number_line import NumberLine
from reductlab.rough.views.picture import partition
from reductlab.tables.cuts import midpoints
from reductlab.tables.decision_cuts import EntropySplit, RankedDecisions, entropy
from reductlab.teaching.notation import attribute, some
from reductlab.teaching.numbers import number
from reductlab.teaching.pieces import Grid, Paragraph, Piece, Title
from reductlab.wording import comma, say
from reductlab.wording.rich import Rich, joined


def show_find_cuts(step: steps.FindCuts) -> Iterator[Piece]:
    yield Title(say("cutting.step.all.title"))
    yield Paragraph(say(f"cutting.step.all.{'text' if step.children else 'none'}"))


def show_split_column(step: steps.SplitColumn) -> Iterator[Piece]:
    yield Title(say("cutting.step.column.title", column=attribute(step.name)))
    yield Paragraph(say(f"cutting.step.column.{'text' if step.children else 'pure'}"))


def show_find_split(step: steps.FindSplit) -> Iterator[Piece]:
    yield Title(say("cutting.step.find.title", **step.ends))
    yield Paragraph(say("cutting.step.find.text", point=step.point, after=number(step.split.after)))
    column, ranks = step.column, step.split.ranks
    entropies = RankedDecisions(column, step.data.decisions).entropies(ranks)
    gains = (step.split.before - each for each in entropies)
    scores = dict(zip(midpoints(column, ranks[1:]), gains, strict=True))
    values = step.data.table.column(column.name)
    yield NumberLine(step.data, values, [step.point], scores, say("cutting.score.entropy"))


def show_weigh_split(step: steps.WeighSplit) -> Iterator[Piece]:
    yield Title(say("cutting.step.weigh.title"))
    yield sides(step.data, step.split, step.point)
    yield gain_and_cost(step.split)


def sides(data: CodedTable, split: EntropySplit, point: str, with_entropy: bool = True) -> Grid:
    """The decisions and their entropy, without the cut and on each side of it."""
    parts = {"whole": split.below + split.above, "below": split.below, "above": split.above}
    rows = [
        [say(f"cutting.side.{key}", point=point), tally(data, counts), number(entropy(counts))]
        for key, counts in parts.items()
    ]
    head = [say(f"cutting.head.{key}") for key in ("objects", "decisions", "entropy")]
    width = len(head) - (not with_entropy)
    return Grid(head[:width], [row[:width] for row in rows])


def tally(data: CodedTable, counts: Counter[int]) -> Rich:
    def one(decision: int) -> Rich:
        return say("cutting.tally", count=counts[decision], decision=data.decision_text(decision))

    return joined(comma(), some(sorted(counts), one, 6))


def gain_and_cost(split: EntropySplit) -> Paragraph:
    bits = {key: number(getattr(split, key)) for key in ("before", "after", "gain", "cost")}
    return Paragraph(say(f"cutting.step.weigh.{'pays' if split.pays else 'refused'}", **bits))


def show_separate_pairs(step: steps.SeparatePairs) -> Iterator[Piece]:
    yield Title(say("cutting.step.pairs.title"))
    yield Paragraph(say("cutting.step.pairs.text", count=step.mixed.pairs))


def show_take_cut(step: steps.TakeCut) -> Iterator[Piece]:
    name, taken = step.column.name, step.taken
    yield Title(say("cutting.step.take.title", column=attribute(name), point=step.point))
    yield Paragraph(
        say("cutting.step.take.groups", groups=partition(step.data, step.mixed.groups()))
    )
    yield Paragraph(say("cutting.step.take.text", count=taken.separated, left=taken.left))
    yield NumberLine(step.data, step.data.table.column(name), [step.point])
