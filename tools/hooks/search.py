"""Writes each language's search index: its pages' text, cut at the headings.

Material's own search loads its index with every page, and cannot find a Chinese word that it has
not been taught. Ours (web/shell/search.ts) loads when it is opened and looks for plain substrings.
With `search: headings` in its front matter, a page's text is left out.
"""

import hashlib
import html
import json
import re
from collections.abc import Iterator

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tools.boundary.pages import Passage
from tools.hooks.formulas import FORMULA

_HEADING = re.compile(r'<h([1-3])\b[^>]*\bid="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
_MINOR_HEADING = re.compile(r"<h4\b.*?</h4>", re.DOTALL)
_UNSEEN = re.compile(r'<(script|style|svg|noscript)\b.*?</\1>|<a class="headerlink".*?</a>', re.S)
_INLINE_TAG = re.compile(r"</?(?:span|a|em|strong|code|sub|sup|var)\b[^>]*>")


# Before the formulas are typeset.
@event_priority(50)
def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    pages = [file.page for file in files.documentation_pages() if file.page]
    passages = [passage for page in pages for passage in _passages(page)]
    script = f"document.currentScript.payload={json.dumps(passages, ensure_ascii=False)}"
    name = f"search.{hashlib.sha256(script.encode()).hexdigest()[:12]}.js"
    files.append(File.generated(config, f"assets/{name}", content=script))
    env.globals["search_index"] = name


def _passages(page: Page) -> Iterator[Passage]:
    title = _text(str(page.title))
    opening, *parts = _HEADING.split(page.content or "")
    sections = zip(*(parts[start::4] for start in range(4)), strict=True)
    if _text(opening):
        yield {"url": page.url, "page": title, "heading": title, "text": _text(opening)}
    for level, anchor, heading, body in sections:
        if page.meta.get("search") == "headings":
            body = " ".join(_MINOR_HEADING.findall(body))
        url = page.url if level == "1" else f"{page.url}#{anchor}"
        yield {"url": url, "page": title, "heading": _text(heading), "text": _text(body)}


def _text(markup: str) -> str:
    # A formula such as V_A reads well as typed; one with commands does not.
    markup = FORMULA.sub(lambda m: "…" if "\\" in m[0][2:-2] else m[0][2:-2], markup)
    markup = _INLINE_TAG.sub("", _UNSEEN.sub("", markup))
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
