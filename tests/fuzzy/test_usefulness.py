"""Right arithmetic is not enough: under the defaults, noise must go and classes must stay apart."""

from random import Random

import pytest

from reductlab.fuzzy.model.table import FuzzyTable
from tests.fuzzy.cases import random_case


def noisy(seed, size, apart=2, **settings):
    random = Random(seed).random
    classes = [0, 1] * (size // 2)
    signal = [apart * each + random() for each in classes]
    noise = {f"noise{index}": [random() for _ in classes] for index in range(4)}
    return FuzzyTable({**noise, "signal": signal, "d": classes}, **settings)


def strangers(table, using):
    """The objects fully in the lower approximation of a target that their granule misses."""
    members = dict(zip(table.targets, table.target_sets.members.T, strict=True))
    return [
        (name, target)
        for target, lower in table.distribution(using).items()
        for name in table.objects
        if lower[name] == 1 and not any(members[target] * list(table.granule(name, using).values()))
    ]


@pytest.mark.parametrize("size", [40, 200])
@pytest.mark.parametrize("seed", range(3))
def test_only_the_separating_column_is_kept(seed, size):
    table = noisy(seed, size)
    assert table.reducts().reducts == [table.reduct().attributes] == [("signal",)]
    assert table.core() == ("signal",)


def test_a_lower_approximation_holds_no_object_whose_granule_misses_the_target():
    default = noisy(0, 2).settings.implication
    for seed in range(40):
        table, _ = random_case(seed, size=12, implication=default)
        assert strangers(table, table.conditions[:1]) == strangers(table, None) == []
    assert strangers(noisy(0, 200), None) == []


def test_classes_that_touch_need_a_smaller_radius_as_the_lesson_says():
    assert len(noisy(0, 200, apart=1).reduct().attributes) == 5
    assert noisy(0, 200, apart=1, radius=0.05).reduct().attributes == ("signal",)


def test_lukasiewicz_fails_on_both_counts():
    table = noisy(0, 200, implication="lukasiewicz")
    assert len(table.reduct().attributes) == 5 and "noise0" in table.core()
    assert strangers(table, None)
