"""A model that only says what must be kept gets its tasks."""

import pytest

from reductlab import Clauses, Relation, SetTest, TableModel, example
from reductlab.core.search import finish
from reductlab.teaching.model_tasks import check_task, reducts_task
from reductlab.teaching.pieces import Paragraph
from reductlab.teaching.task import CUT_SHORT, DONE, NO, Option
from reductlab.wording.rich import to_plain

WAYS = ("clauses", "relation", "monotone", "any", "nothing")
WAY = Option("way", "common.limit", "choice", WAYS[0], WAYS)
EVERYTHING = "headache,aches,fever"


class Ways(TableModel):
    def criterion(self, way):
        names = self.conditions
        return {
            "clauses": Clauses(names, [names[:2], names[2:]]),
            "relation": Relation(names, "xy", lambda a, x, y: a != "aches"),
            "monotone": SetTest(names, lambda chosen: len(chosen) > 1, monotone=True),
            "any": SetTest(names, lambda chosen: len(chosen) % 2),
            "nothing": Clauses(names, [[]]),
        }[way]


def run(task, **options):
    outcome = finish(task(Ways, [WAY]).start(example("flu").table, options))
    said = [to_plain(each.text) for each in outcome.report({}) if isinstance(each, Paragraph)]
    assert [list(table.rows) for table in outcome.results({})][-1]
    return outcome, " ".join(said)


@pytest.mark.parametrize(
    ("options", "status", "count", "words"),
    [
        ({}, DONE, 2, "2 reducts"),
        ({"way": "monotone", "limit": 1}, CUT_SHORT, 1, "stopped at the limit"),
        ({"way": "nothing"}, DONE, 0, "there are no reducts"),
    ],
)
def test_the_reducts_are_reported(options, status, count, words):
    outcome, said = run(reducts_task, **options)
    answer = outcome.to_json()
    assert (outcome.status(), len(answer["reducts"]), answer["decision"]) == (
        status,
        count,
        ["flu"],
    )
    assert words in said and outcome.derivation().children


@pytest.mark.parametrize(
    ("way", "chosen", "witness", "words"),
    [
        ("clauses", "aches,fever", None, "is a reduct"),
        ("clauses", "fever", {"clause": ("headache", "aches")}, "needs one of {headache, aches}"),
        ("relation", "fever", {"objects": ("x", "y")}, "does not tell y from x"),
        ("monotone", EVERYTHING, {"attribute": "headache"}, "headache can go"),
        ("any", EVERYTHING, {"subset": ("headache",)}, "its subset {headache} is enough"),
        ("any", "aches,fever", None, "is not enough"),
    ],
)
def test_a_check_gives_its_witness(way, chosen, witness, words):
    outcome, said = run(check_task, way=way, set=chosen)
    assert outcome.to_json()["witness"] == witness and words in said
    assert outcome.status() == (DONE if words == "is a reduct" else NO)
