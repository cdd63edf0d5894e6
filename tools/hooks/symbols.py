"""Links the symbols in a lesson to their rows on the notation page.

That page is the table of symbols, and symbols.toml says how to spot each in a formula. To keep the
text calm, only a symbol's first use in a sentence is a link, and a line at the end lists them all.
"""

import re
import tomllib
from html import escape, unescape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from tools.hooks.wording import site_wording

_PATTERNS: dict[str, dict[str, str]] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
)
_ROW = re.compile(r"^\| \$([^$]+)\$.*? \{ #([\w-]+) \} \| (.+?) \|", re.MULTILINE)
_FORMULA = re.compile(r'class="arithmatex">\\[(\[](.*?)\\[)\]]<', re.DOTALL)
# A formula inside any of these elements is passed over.
_IN_SENTENCE = re.compile(
    r"<(h\d|a|summary|script|th)\b.*?</\1>|<span class=\"arithmatex\">\\\((.*?)\\\)</span>",
    re.DOTALL,
)


def _symbols(config: MkDocsConfig) -> dict[str, tuple[str, str]]:
    """Each symbol's formula and meaning, by its anchor."""
    pages = (
        Path(config.docs_dir, each, "notation.md") for each in (config.theme["language"], "en")
    )
    page = next(filter(Path.exists, pages))  # as for any page that is not translated
    rows = _ROW.findall(page.read_text(encoding="utf-8"))
    symbols = {anchor: (tex, meaning) for tex, anchor, meaning in rows}
    if odd := symbols.keys() ^ {anchor for each in _PATTERNS.values() for anchor in each}:
        raise PluginError(f"{page} and symbols.toml must both have: {', '.join(sorted(odd))}")
    return symbols


def on_page_content(html: str, page: Page, config: MkDocsConfig, **_: object) -> str:
    if "minutes" not in page.meta:
        return html
    symbols, course = _symbols(config), Path(page.file.src_uri).parent.name
    patterns = {**_PATTERNS.get(course, {}), **_PATTERNS["everywhere"]}
    linked = set()

    def found_in(tex: str) -> list[str]:
        return [anchor for anchor, pattern in patterns.items() if re.search(pattern, unescape(tex))]

    def link(anchor: str, inner: str) -> str:
        meaning = escape(re.sub(r"[$*]", "", symbols[anchor][1]))
        return (
            f'<a class="rl-symbol" href="../notation.html#{anchor}" title="{meaning}">{inner}</a>'
        )

    def link_first_use(match: re.Match[str]) -> str:
        fresh = [anchor for anchor in found_in(match[2] or "") if anchor not in linked]
        linked.update(fresh[:1])
        return link(fresh[0], match[0]) if fresh else match[0]

    used = {anchor for tex in _FORMULA.findall(html) for anchor in found_in(tex)}
    links = [
        link(anchor, f'<span class="arithmatex">\\({escape(tex)}\\)</span>')
        for anchor, (tex, _meaning) in symbols.items()
        if anchor in used
    ]
    heading = escape(site_wording(config)["symbols"])
    footer = f'<p class="rl-symbols"><span>{heading}</span> {" ".join(links)}</p>' if links else ""
    return _IN_SENTENCE.sub(link_first_use, html) + footer
