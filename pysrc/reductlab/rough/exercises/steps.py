"""The question at each step towards a core or the reducts of a decision table."""

from typing import Any

from reductlab.core.steps import Step
from reductlab.rough.exercises import matrices, reducts, regions
from reductlab.rough.model import core_steps, reduct_steps
from reductlab.rough.model.core_steps import FindCore
from reductlab.rough.model.matrix_steps import FillCell
from reductlab.rough.model.reduct_steps import FindGreedy, FindReducts, FindShortest
from reductlab.rough.model.reduction import Reduction
from reductlab.rough.views.reduct_frames import clause_text
from reductlab.teaching.practice.asking import ask
from reductlab.teaching.practice.boolean.questions import strike_all, strike_one
from reductlab.teaching.practice.question import Question
from reductlab.teaching.practice.statement import Statement
from reductlab.wording import say


@ask.register
def _blocks(step: core_steps.ConditionBlocks, root: Step) -> Question[Any]:
    return regions.partition(step.data, tuple(step.data.attributes.names))


@ask.register
def _classes(step: core_steps.DecisionClasses, root: Step) -> Question[Any]:
    return regions.classes(step.data)


@ask.register
def _positive(step: core_steps.PositiveRegion, root: Step) -> Question[Any]:
    return regions.positive_region(step.data, tuple(step.data.attributes.names))


@ask.register
def _drop(step: core_steps.DropAttribute, root: Step) -> Question[Any]:
    attributes = step.data.attributes
    others = attributes.decode(attributes.all ^ 1 << step.attribute)
    return regions.positive_region(step.data, others)


@ask.register
def _branch(step: core_steps.Branch, root: Step) -> Question[Any]:
    return regions.consistent(step.data)


@ask.register
def _across(step: core_steps.AcrossRegions, root: Step) -> Question[Any] | None:
    return None if step.data.consistent else matrices.across_regions(step.data)


@ask.register
def _read_core(step: core_steps.ReadCore, root: FindCore) -> Question[Any] | None:
    if step.result.method == "positive-region":
        return reducts.core(Reduction(root.cores.data))
    applicable = step.result.applicable
    return matrices.method_core(root.cores.data, step.result.method) if applicable else None


@ask.register
def _cell(step: FillCell, root: Step) -> Question[Any] | None:
    if len(set(step.cell.objects)) == 1:
        return None  # the diagonal of Skowron's matrix
    name = root.result.method if isinstance(root, FindCore) else "labels"
    return matrices.cell(step.matrix.data, step.cell, say(f"questions_rough.cells.{name}"))


@ask.register
def _labels(step: reduct_steps.LabelBlocks, root: Step) -> Question[Any]:
    return regions.labels(step.reduction, Statement(f"rough.labelling.{step.reduction.keep}", {}))


@ask.register
def _function(step: reduct_steps.WriteFunction, root: Step) -> Question[Any] | None:
    return matrices.function(step.filling.matrix) if step.clauses else None


@ask.register
def _absorb_all(step: reduct_steps.AbsorbClauses, root: Step) -> Question[Any] | None:
    if not step.written:
        return None
    return strike_all(list(map(step.attributes.decode, step.written)), clause_text, "clauses")


@ask.register
def _absorb_one(step: reduct_steps.AbsorbClause, root: Step) -> Question[Any]:
    within = step.within
    standing = [c for c in within.written or () if c not in within.absorbed[: step.earlier]]
    return strike_one(list(map(within.attributes.decode, standing)), clause_text, "clauses")


@ask.register
def _read_reducts(step: reduct_steps.ReadReducts, root: FindReducts) -> Question[Any]:
    return reducts.reducts(root.reduction)


@ask.register
def _pick(step: reduct_steps.Pick, root: FindShortest) -> Question[Any]:
    return reducts.shortest(root.reduction, step.reduct)


@ask.register
def _start(step: reduct_steps.StartFromCore, root: FindGreedy) -> Question[Any]:
    return reducts.core(root.reduction)


@ask.register
def _add(step: reduct_steps.AddAttribute, root: FindGreedy) -> Question[Any]:
    return reducts.best_addition(
        root.reduction, tuple(a for a in step.chosen if a != step.attribute)
    )


@ask.register
def _prune(step: reduct_steps.Prune, root: FindGreedy) -> Question[Any]:
    grown = regions.attributes_in(root.reduction.data).ordered([*step.reduct, *step.dropped])
    return reducts.pruned(root.reduction, grown, step.reduct)
