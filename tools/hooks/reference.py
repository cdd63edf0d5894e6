"""Puts every name that the library exports in place of `<!-- reference -->`, for mkdocstrings."""

from importlib import import_module
from inspect import isclass, isfunction

from reductlab.subjects import subjects


def exported() -> dict[str, dict[str, str]]:
    """Each public package's names, with the paths that define them. No name comes twice."""
    offered = {subject.package: subject.homes() for subject in subjects()}
    for package in ("reductlab.tables", "reductlab.diagrams", "reductlab.exercises.generator"):
        offered[package] = dict.fromkeys(import_module(package).__all__, package)
    offered["reductlab"] = dict.fromkeys(import_module("reductlab").__all__, "reductlab")

    found: dict[str, dict[str, str]] = {"reductlab": {}}
    for package, homes in offered.items():
        for name, home in homes.items():
            value = getattr(import_module(package), name)
            if isclass(value) or isfunction(value):
                home = value.__module__
            elif package == "reductlab":
                continue  # a subject's constant
            owner = next((each for each in offered if home.startswith(each)), "reductlab")
            found.setdefault(owner, {})[name] = f"{home}.{name}"
    return found


def on_page_markdown(markdown: str, **_: object) -> str:
    if "<!-- reference -->" not in markdown:
        return markdown
    blocks = []
    for package, paths in exported().items():
        blocks += [f"## `{package}`", *(f"::: {paths[name]}" for name in sorted(paths))]
    return markdown.replace("<!-- reference -->", "\n\n".join(blocks))
