"""Fills each `<div class="gallery" data-paper="…">` with a card for each example of that paper."""

import re
from collections.abc import Iterable
from html import escape

from mkdocs.config.defaults import MkDocsConfig

from reductlab.tables import Table
from reductlab.teaching.examples import Example, gallery
from reductlab.teaching.task import wording_key
from reductlab.wording import plain, speaking

_SHELF = re.compile(r'(<div class="gallery" data-paper="(\w+)">)')
_ROWS, _COLUMNS = 4, 9


def on_page_content(html: str, config: MkDocsConfig, **_: object) -> str:
    def fill(shelf: re.Match[str]) -> str:
        examples = [each for each in gallery() if each.task.startswith(f"{shelf[2]}-")]
        return shelf[1] + "".join(map(_card, examples))

    with speaking(config.theme["language"]):
        return _SHELF.sub(fill, html)


def _card(example: Example) -> str:
    table = example.table
    facts = plain(
        "gallery.facts",
        task=plain(f"{wording_key(example.task)}.title"),
        objects=len(table.objects),
        attributes=len(table.columns),
    )
    return (
        f'<div class="gallery-card">{_glimpse(table)}'
        f'<a href="lab.html#example={example.name}">{escape(example.title)}</a>'
        f"<p>{escape(example.story)}</p><small>{escape(facts)}</small></div>"
    )


def _glimpse(table: Table) -> str:
    """The table's top left corner, as an ornament."""

    def row(cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in cells) + "</tr>"

    columns = table.columns[:_COLUMNS]
    rows = [row([table.names_heading or "", *(column.name for column in columns)])]
    for index, name in enumerate(table.objects[:_ROWS]):
        rows.append(row([name, *(column.values[index] for column in columns)]))
    return f'<div aria-hidden="true"><table class="gallery-table">{"".join(rows)}</table></div>'
