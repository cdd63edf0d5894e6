"""Every example in a docstring runs, and every exported name has a docstring with an example."""

import doctest
import inspect
import re
from functools import cached_property
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import griffe
import pytest

import reductlab
from tests.native.pages import SITE
from tools.hooks.reference import exported

SOURCE = Path(reductlab.__file__).parents[1]
MODULES = [
    ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(SOURCE.glob("reductlab/**/*.py"))
    if ">>>" in file.read_text(encoding="utf-8")
]
PAGE = SITE / "en/manual/reference.md"
EXPORTED = [path for paths in exported().values() for path in paths.values()]
BY_HAND = re.findall(r"^::: (\S+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_print_what_they_show(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = import_module(name)
    lazy = {each: getattr(module, each) for each in getattr(module, "__all__", ())}
    outcome = doctest.testmod(
        module,
        extraglobs={"example": reductlab.example, **lazy},
        optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE,
    )
    assert outcome.attempted and not outcome.failed


def docstring_of(path):
    """`inspect` would take a base class's, or the signature that `dataclass` makes up."""
    value = resolve_name(path)
    if inspect.isclass(value) or inspect.isfunction(value):
        return "" if (value.__doc__ or "").startswith(f"{value.__name__}(") else value.__doc__
    written = griffe.load(path, search_paths=[SOURCE]).docstring
    return written and written.value


def members_of(kind):
    """The public methods and properties that this package gives a class."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("reductlab")]
    for name in sorted({name for base in ours for name in vars(base) if name[0] != "_"}):
        member = getattr(kind, name, None)
        if inspect.isroutine(member) or isinstance(member, property | cached_property):
            docstrings = [vars(base)[name].__doc__ for base in ours if name in vars(base)]
            yield name, next(filter(None, docstrings), "")


@pytest.mark.parametrize("path", EXPORTED)
def test_an_exported_name_has_a_docstring_with_an_example(path):
    """So has each method and property, whose example may stand in its class's docstring.

    A constant needs only the docstring.
    """
    value, docstring = resolve_name(path), docstring_of(path) or ""
    is_constant = not inspect.isclass(value) and not inspect.isfunction(value)
    faults = [] if ">>>" in docstring or (docstring and is_constant) else [f"{path} has none"]
    if inspect.isclass(value):
        shared = "\n".join(base.__doc__ or "" for base in value.__mro__)
        examples = "".join(re.findall(r"^ *(?:>>>|\.\.\.) .*\n", shared, re.MULTILINE))
        for name, own in members_of(value):
            if not own:
                faults.append(f"{name} has no docstring")
            elif ">>>" not in own and not re.search(rf"(\.|def ){name}\b", examples):
                faults.append(f"{name} has no example")
    assert not faults, "; ".join(faults)


@pytest.mark.parametrize("path", BY_HAND)
def test_each_further_name_of_the_reference_has_an_example(path):
    assert ">>>" in docstring_of(path)


def test_the_reference_has_every_name_of_the_package():
    assert set(reductlab.__all__) <= {name for paths in exported().values() for name in paths}
