"""Finds the subjects: the folders of this package that have wording of their own."""

import os
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

_PACKAGE = os.path.dirname(__file__)


@cache
def subject_names() -> list[str]:
    """Found without importing any of them."""
    return sorted(name for name in os.listdir(_PACKAGE) if os.path.isdir(path_in(name, "wording")))


def path_in(subject: str, *parts: str) -> str:
    return os.path.join(_PACKAGE, subject, *parts)


def module_in(subject: str, *parts: str) -> ModuleType:
    """`module_in("fca", "tasks", "next-closure")` is `reductlab.fca.tasks.next_closure`."""
    return import_module(".".join(["reductlab", subject, *parts]).replace("-", "_"))


def modules_in(folder: str) -> list[tuple[str, str]]:
    """Each subject with each public module in its folder of this name, spelt with hyphens."""
    return [
        (subject, module.name.replace("_", "-"))
        for subject in subject_names()
        for module in iter_modules([path_in(subject, folder)])
        if not module.name.startswith("_")
    ]
