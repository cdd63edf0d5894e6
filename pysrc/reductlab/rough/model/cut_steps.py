"""How the cuts that look at the decision are found, as steps."""

from collections.abc import Sequence

from reductlab.core.search import finish
from reductlab.core.steps import LazySteps, Step
from reductlab.rough.model.coded import CodedTable
from reductlab.tables.cuts import Cutting, Points, midpoints, with_intervals
from reductlab.tables.decision_cuts import (
    EntropySplit,
    MixedGroups,
    RankedColumn,
    RankedDecisions,
    SeparatingCut,
    separating_cuts,
)


class FindCuts(Step):
    cutting: Cutting
    cuts: Points

    def expand(self) -> Sequence[Step]:
        cutting = self.cutting
        conditions = {column.name for column in cutting.table.split(guess=True)[0]}
        # The decision as it is cut, and the conditions as they were measured.
        own = {name: at for name, at in self.cuts.items() if name not in conditions}
        data = CodedTable(with_intervals(cutting.table, own))
        steps: list[Step] = [SplitColumn(data, column.name) for column in cutting.by("mdl")]
        if columns := list(map(RankedColumn, cutting.by("discernibility"))):
            steps.append(SeparatePairs(data, columns, cutting.still_mixed(self.cuts)))
        return steps


class SplitColumn(Step):
    data: CodedTable
    name: str

    def expand(self) -> Sequence[Step]:
        column = RankedColumn(self.data.table.column(self.name))
        splits = RankedDecisions(column, self.data.decisions).splits()
        return [
            kind(self.data, column, each) for each in splits for kind in (FindSplit, WeighSplit)
        ]


class SplitStep(Step):
    data: CodedTable
    column: RankedColumn
    split: EntropySplit

    @property
    def point(self) -> str:
        return midpoints(self.column, [self.split.cut])[0]

    @property
    def ends(self) -> dict[str, str]:
        """The least and the greatest of the values that are being split."""
        value, ranks = self.column.value, self.split.ranks
        return {"low": value(ranks[0]), "high": value(ranks[-1])}


class FindSplit(SplitStep):
    pass


class WeighSplit(SplitStep):
    pass


class SeparatePairs(Step):
    data: CodedTable
    columns: Sequence[RankedColumn]
    mixed: MixedGroups

    def expand(self) -> Sequence[Step]:
        chosen = finish(separating_cuts(self.columns, self.mixed))

        def take(number: int) -> Step:
            mixed = self.mixed
            for earlier in chosen[:number]:
                mixed = mixed.parted(self.columns[earlier.column], earlier.cut)
            return TakeCut(self.data, self.columns[chosen[number].column], chosen[number], mixed)

        return LazySteps(len(chosen), take)


class TakeCut(Step):
    data: CodedTable
    column: RankedColumn
    taken: SeparatingCut
    mixed: MixedGroups

    @property
    def point(self) -> str:
        return midpoints(self.column, [self.taken.cut])[0]
