"""Tells the theme its wording, and which of the bundled scripts and styles a page needs."""

import json
import re
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tools.hooks.wording import site_wording

_MANIFEST = Path(__file__).parents[2] / ".cache" / "assets.json"


def on_env(env: Environment, config: MkDocsConfig, **_: object) -> None:
    hashed: dict[str, str] = json.loads(_MANIFEST.read_bytes())

    def widgets_on(page: Page) -> list[str]:
        names = sorted(set(re.findall(r'<\w[^<>]*\bdata-widget="([\w-]+)"', page.content or "")))
        for name in names:
            if f"widget-{name}.js" not in hashed:
                raise PluginError(f"{page.file.src_uri}: there is no web/{name}/mount.tsx")
        return [f"widget-{name}" for name in names]

    def paths(names: list[str], ending: str) -> list[str]:
        return [f"assets/{hashed[name + ending]}" for name in names if name + ending in hashed]

    env.globals["words"] = site_wording(config)
    env.globals["runtime_words"] = site_wording(config, "runtime")
    env.globals["asset"] = lambda name: f"assets/{hashed[name]}"
    wording = f"wording-{config.theme['language']}"
    env.globals["styles_for"] = lambda page: paths(["main", *widgets_on(page)], ".css")
    env.globals["scripts_for"] = lambda page: paths([wording, "main", *widgets_on(page)], ".js")
