"""Every step is shown, and every question is found, with nothing imported beforehand."""

from importlib import import_module
from pkgutil import walk_packages
from typing import get_type_hints

import pytest

import reductlab
from reductlab.core.steps import Step
from reductlab.teaching.frames import describe
from reductlab.teaching.lookup import function_for


def members():
    for found in walk_packages(reductlab.__path__, "reductlab."):
        if {"core", "model", "views", "teaching", "exercises"} & set(found.name.split(".")):
            try:
                module = import_module(found.name)
            except ModuleNotFoundError as missing:
                assert missing.name == "sklearn"
                continue
            for name, member in vars(module).items():
                if getattr(member, "__module__", None) == found.name:
                    yield name, member


def test_every_kind_of_step_has_a_view():
    steps = [each for _, each in members() if isinstance(each, type) and issubclass(each, Step)]
    leaves = [step for step in steps if not step.__subclasses__()]
    assert len(leaves) > 40
    assert [step for step in leaves if not function_for("show", step)] == []


@pytest.mark.parametrize("verb", ["show", "ask"])
def test_no_function_lies_where_it_is_not_looked_for(verb):
    functions = [member for name, member in members() if name.startswith(f"{verb}_")]
    assert len(functions) > 20
    for function in functions:
        kind = next(iter(get_type_hints(function).values()))
        assert function_for(verb, kind) is function


def test_a_step_without_a_view_says_where_one_belongs():
    orphan = type("Orphan", (Step,), {"__module__": "reductlab.rough.model.lost"})
    with pytest.raises(LookupError, match=r"reductlab.rough.views.lost has no .*Orphan"):
        describe(orphan())
    assert function_for("ask", orphan) is None
