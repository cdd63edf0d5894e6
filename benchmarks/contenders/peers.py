"""The peers from PyPI. Where one has several ways, each is a function, and the fastest counts."""

from typing import Any

import reductlab
from benchmarks.contenders.ours import Race, decision_table, key


def _matrix(path: str) -> tuple[list[str], list[str], list[list[bool]]]:
    context = reductlab.Context(path)
    names = list(context.attributes.names)
    rows = [[bool(row >> a & 1) for a in range(len(names))] for row in context.incidence.rows]
    return [f"object {index}" for index in range(len(rows))], names, rows


def concepts_lattice(path: str) -> Race:
    from concepts import Context

    objects, names, rows = _matrix(path)
    return lambda: Context(objects, names, rows).lattice, lambda found: [
        (key(lower.intent), key(upper.intent)) for lower in found for upper in lower.upper_neighbors
    ]


def concepts_transposed_lattice(path: str) -> Race:
    from concepts import Context

    objects, names, rows = _matrix(path)
    columns = list(zip(*rows, strict=True))
    return lambda: Context(names, objects, columns).lattice, lambda found: [
        (key(upper.extent), key(lower.extent)) for lower in found for upper in lower.upper_neighbors
    ]


def _caspailleur(path: str) -> tuple[Any, Any]:
    from bitarray import frozenbitarray
    from caspailleur.mine_equivalence_classes import list_intents_via_LCM

    _, names, rows = _matrix(path)
    itemsets = [frozenbitarray(row) for row in rows]
    return lambda: list_intents_via_LCM(itemsets), lambda bits: key(
        names[a] for a in bits.search(1)
    )


def caspailleur_lattice(path: str) -> Race:
    from caspailleur.order import sort_intents_inclusion

    list_intents, named = _caspailleur(path)

    def work() -> Any:
        intents = list_intents()
        return intents, sort_intents_inclusion(intents)

    return work, lambda found: [
        (named(found[0][lower]), named(intent))
        for intent, lowers in zip(*found, strict=True)
        for lower in lowers.search(1)
    ]


def caspailleur_generators(path: str) -> Race:
    from caspailleur.mine_equivalence_classes import list_keys

    list_intents, named = _caspailleur(path)
    return lambda: list_keys(list_intents()), lambda keys: list(map(named, keys))


def caspailleur_basis(path: str) -> Race:
    from caspailleur.implication_bases import list_pseudo_intents_via_keys
    from caspailleur.mine_equivalence_classes import list_keys

    list_intents, named = _caspailleur(path)

    def work() -> Any:
        intents = list_intents()
        return list_pseudo_intents_via_keys(list_keys(intents).items(), intents)

    return work, lambda found: [named(premise) for premise, _ in found]


def _odis(path: str) -> Any:
    from odis import FormalContext

    objects, names, rows = _matrix(path)
    context = FormalContext()
    for name in names:
        context.add_attribute(name)
    for name, row in zip(objects, rows, strict=True):
        context.add_object(name, {a for a, has in zip(names, row, strict=True) if has})
    return context


def odis_count(path: str) -> Race:
    return _odis(path).concepts, len


def odis_basis(path: str) -> Race:
    return _odis(path).canonical_basis, _premises


def odis_optimised_basis(path: str) -> Race:
    return _odis(path).canonical_basis_optimised, _premises


def _premises(rules: Any) -> list[list[str]]:
    return [key(rule.premise) for rule in rules]


def hpivalid_keys(path: str) -> Race:
    """A minimal unique column combination is a reduct that keeps the partition."""
    from desbordante.ucc.algorithms import HPIValid

    names = reductlab.read_table(path).column_names
    search = HPIValid()
    search.load_data(table=(path, ",", True))

    def work() -> Any:
        search.execute()
        return search.get_uccs()

    return work, lambda found: [key(names[a] for a in each.indices) for each in found]


def frlearn_fuzzy_reduct(path: str) -> Race:
    """fuzzy-rough-learn's FRFS takes only numbers, and its model differs from ours."""
    import numpy
    from frlearn.feature_preprocessors import FRFS

    conditions, (decision,) = decision_table(path).split(guess=True)
    values = numpy.array([column.numbers() for column in conditions]).T
    classes = numpy.array(decision.coding[0])
    return lambda: FRFS()(values, classes), lambda model: int(model.selection.sum())


def tree_rules(path: str) -> Race:
    """A decision tree is a baseline for learning rules. Words are given to it as their codes."""
    import numpy
    from sklearn.tree import DecisionTreeClassifier

    conditions, (decision,) = decision_table(path).split(guess=True)
    columns = [each.numbers() if each.is_numeric else each.coding[0] for each in conditions]
    values, classes = numpy.array(columns).T, numpy.array(decision.coding[0])
    return lambda: DecisionTreeClassifier().fit(values, classes), lambda t: int(t.get_n_leaves())
