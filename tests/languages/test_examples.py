"""A Chinese example is the English one under other names."""

import pytest

from reductlab.core.search import finish
from reductlab.teaching.examples import example, gallery
from reductlab.teaching.task import load_task
from reductlab.wording import speaking
from tests.languages.english import english_in


def in_language(language, make):
    with speaking(language):
        return make()


def shape(table):
    """Which cells are equal, and all numbers and marks, without any name."""
    return [
        (
            column.name in table.decision,
            column.values if column.is_numeric else list(map(column.values.index, column.values)),
        )
        for column in table.columns
    ], table.marks() if table.is_context else None


def answer(name):
    """Its task's JSON, with each name replaced by its position."""
    entry = example(name)
    table = entry.table
    result = finish(load_task(entry.task).start(table, entry.options)).to_json()
    places = {each: index for index, each in enumerate(table.column_names)}
    sets = {key: result[key] for key in ("reduct", "core") if result.get(key)}
    sets |= dict(enumerate(result.get("reducts", ())))
    return {key: [places[each] for each in names] for key, names in sets.items()}, list(result)


def test_the_galleries_have_the_same_examples_in_the_same_order():
    english, chinese = (in_language(code, gallery) for code in ("en", "zh"))
    assert [(each.name, each.task, list(each.options)) for each in chinese] == [
        (each.name, each.task, list(each.options)) for each in english
    ]


@pytest.mark.parametrize("name", [each.name for each in gallery()])
def test_an_example_has_the_same_table_and_answer_and_chinese_names(name):
    english = shape(example(name).table), answer(name)
    with speaking("zh"):
        entry = example(name)
        table = entry.table
        assert (shape(table), answer(name)) == english
    cells = {value for column in table.columns for value in column.values}
    names = [table.names_heading or "", *table.objects, *table.column_names, *cells]
    assert english_in(" ".join([entry.title, entry.story, *names])) == set()
