"""The regions of a decision class in Pawlak's, Ziarko's and the Bayesian model."""

from reductlab.core.names import Names
from reductlab.fuzzy.model.crisp import CrispRegions
from reductlab.fuzzy.views.numbers import exact
from reductlab.teaching.practice.question import Question, set_question
from reductlab.teaching.practice.statement import Statement, Topic
from reductlab.teaching.practice.vocabulary import Vocabulary
from reductlab.wording import say


def region(found: CrispRegions, model: str, which: str) -> Question[Names]:
    named = say(f"questions_fuzzy.model.{model}", beta=float(found.beta))
    facts = {"B": found.using, "X": found.members, "target": found.target, "model": named}
    says = Topic(f"questions_fuzzy.{which}", **facts)
    reasons = Topic(f"questions_fuzzy.share.{model}", B=found.using, prior=exact(found.prior))

    def reason(g: str) -> Statement:
        block = next(block for block in found.blocks if g in block.objects)
        bounds = {"beta": float(found.beta), "rest": float(1 - found.beta)}
        key = found.region_of(block.share, model)
        return reasons(key, X=block.objects, share=exact(block.share), **bounds)

    right = getattr(found.regions(model), which)
    return set_question(says, Vocabulary(found.objects, "U"), right, reason)
