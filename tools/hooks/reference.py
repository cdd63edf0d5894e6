"""Puts every name that the library exports in place of `<!-- reference -->`, for mkdocstrings."""

from importlib import import_module
from inspect import isclass, isfunction
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

import reductlab
from reductlab.subjects import subjects

_MARK = "<!-- reference -->"
_SHARED = ("reductlab.tables", "reductlab.diagrams", "reductlab.exercises.generator")
# Every page would load it, and it has no hash in its name. Ours is web/styles/reference.css.
_STYLES = "assets/_mkdocstrings.css"


def exported() -> dict[str, dict[str, str]]:
    """Each public package's names, with the paths that define them. No name comes twice."""
    homes = {subject.package: subject.homes() for subject in subjects()}
    homes |= {each: dict.fromkeys(import_module(each).__all__, each) for each in _SHARED}
    common = {name: _path("reductlab", name) for name in dir(reductlab)}
    found = {"reductlab": common}
    for package, names in homes.items():
        for name, home in names.items():
            path = _path(home, name)
            if path.startswith(package) or name not in common:
                found.setdefault(package, {})[name] = path
                common.pop(name, None)
    return found


def _path(module: str, name: str) -> str:
    value = getattr(import_module(module), name)
    return f"{value.__module__ if isclass(value) or isfunction(value) else module}.{name}"


def on_config(config: MkDocsConfig) -> None:
    config.extra_css.remove(_STYLES)


def on_page_markdown(markdown: str, **_: object) -> str:
    if _MARK not in markdown:
        return markdown
    blocks = []
    for package, paths in exported().items():
        blocks += [f"## `{package}`", *(f"::: {paths[name]}" for name in sorted(paths))]
    return markdown.replace(_MARK, "\n\n".join(blocks))


def on_post_build(config: MkDocsConfig) -> None:
    Path(config.site_dir, _STYLES).unlink(missing_ok=True)
