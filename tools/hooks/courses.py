"""Courses: a lesson notes that it was opened, and the home page says where the reader left off.

A lesson is a page with `minutes` in its front matter. On the home page, `<!-- course: fca -->`
stands for that folder's lessons, and `<!-- course: fca to example-2 -->` counts the later ones as
extras. `<!-- progress -->` says where progress is kept, and offers to forget it.

A translated exercise has the id of the English one at its place, so it is solved in both languages.
"""

import re
from pathlib import Path
from posixpath import dirname
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from tools.fences.exercise import identify
from tools.fences.fence import BadFence, Fence, mount, sources

_COURSE = re.compile(r"<!-- course: ([\w-]+)(?: to ([\w-]+))? -->")


def _name(file: File) -> str:
    """The same in every language: `fca/concepts`."""
    return file.src_uri.partition("/")[2].removesuffix(".md")


def _exercises(markdown: str) -> list[Fence]:
    fences = (Fence.parse(source, "") for source in sources(markdown))
    return [fence for fence in fences if "exercise" in fence.settings]


def exercise_ids(markdown: str, english: Path) -> list[str]:
    """A page's ids. They are its own if the `english` page is absent or has other exercises."""
    own = _exercises(markdown)
    twins = _exercises(english.read_text(encoding="utf-8")) if own and english.exists() else []
    alike = [each.text("exercise") for each in twins] == [each.text("exercise") for each in own]
    return list(map(identify, twins if alike else own))


def _english(file: File, config: MkDocsConfig) -> Path:
    return Path(config.docs_dir, "en", f"{_name(file)}.md")


def _lessons(
    folder: str, last: str | None, files: Files, home: Page, config: MkDocsConfig
) -> list[dict[str, Any]]:
    pages = [file for file in files.documentation_pages() if dirname(_name(file)) == folder]
    found = [(file, *get_data(file.content_string)) for file in pages]
    lessons, extra = [], False
    for file, text, meta in sorted(found, key=lambda each: each[2].get("order", 0)):
        if "minutes" in meta:
            lessons.append(
                {
                    "id": _name(file),
                    "title": meta.get("title") or re.findall(r"^# +(.+)", text, re.MULTILINE)[0],
                    "url": file.url_relative_to(home.file),
                    "minutes": meta["minutes"],
                    "extra": extra,
                    "exercises": exercise_ids(text, _english(file, config)),
                }
            )
            extra = extra or file.name == last
    return lessons


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    try:
        exercises = _exercises(markdown)
    except BadFence:
        return markdown  # tools/figures.py reports it, with its place
    ids = exercise_ids(markdown, _english(page.file, config))
    for fence, name in zip(exercises, ids, strict=True):
        if identify(fence) != name:
            markdown = markdown.replace(f"{fence.source}```", f"{fence.source}id: {name}\n```", 1)
    return markdown


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    def course(found: re.Match[str]) -> str:
        lessons = _lessons(found[1], found[2], files, page, config)
        return mount("course", {"lessons": lessons}) if lessons else ""

    if "minutes" in page.meta:
        return html + mount("course", {"visit": _name(page.file)})
    return _COURSE.sub(course, html).replace("<!-- progress -->", mount("course", {"forget": True}))
