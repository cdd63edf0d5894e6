"""Puts a card for each example, under its subject's title, in place of `<!-- gallery -->`."""

from collections.abc import Iterable, Iterator
from html import escape

from mkdocs.config.defaults import MkDocsConfig

from reductlab.subjects import subject_of, subjects
from reductlab.tables import Table
from reductlab.teaching.examples import Example, gallery
from reductlab.teaching.task import wording_key
from reductlab.wording import plain, speaking

_PLACE = "<!-- gallery -->"
_ROWS, _COLUMNS = 4, 9


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    with speaking(config.theme["language"]):
        return markdown.replace(_PLACE, "".join(_shelves())) if _PLACE in markdown else markdown


def _shelves() -> Iterator[str]:
    examples = gallery()
    for subject in subjects():
        if cards := "".join(_card(each) for each in examples if subject_of(each.task) is subject):
            yield f'## {plain(f"{subject.name}.title")}\n\n<div class="gallery">{cards}</div>\n\n'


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
