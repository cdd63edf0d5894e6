"""Worksheets and their key as HTML documents that stand alone and print a page for each student."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import Any

from reductlab.exercises.worksheets import Worksheet
from reductlab.tables import Table
from reductlab.teaching.html import inline_html
from reductlab.teaching.practice.question import Question
from reductlab.wording import language, say
from reductlab.wording.rich import Rich


def sheets_html(sheets: Sequence[Worksheet]) -> str:
    def page(sheet: Worksheet) -> str:
        title = inline_html(say("generate.sheet.title", number=sheet.number))
        about = inline_html(say(f"{sheet.model}.worksheet.introduction"))
        items = "".join(
            f"<li>{inline_html(each.topic('ask').text)}</li>" for each in sheet.questions
        )
        return (
            f'<section class="sheet"><header><h1>{title}</h1>'
            f'<p class="name">{inline_html(say("generate.sheet.name"))}</p></header>'
            f"<div class='given'>{_table(sheet.table)}<p>{about}</p></div>"
            f"<ol>{items}</ol></section>"
        )

    return _document(say("generate.sheet.document"), map(page, sheets))


def key_html(sheets: Sequence[Worksheet]) -> str:
    def item(question: Question[Any]) -> str:
        answer = inline_html(question.form.show(question.answer))
        working = "".join(f"<p>{inline_html(statement.text)}</p>" for statement in question.working)
        ask = inline_html(question.topic("ask").text)
        return f'<li>{ask} <b>{answer}</b><div class="working">{working}</div></li>'

    def page(sheet: Worksheet) -> str:
        title = inline_html(say("generate.key.title", number=sheet.number))
        seed = inline_html(say("generate.key.seed", seed=str(sheet.seed)))
        return (
            f'<section class="key"><header><h1>{title}</h1><p>{seed}</p></header>'
            f"{_table(sheet.table)}<ol>{''.join(map(item, sheet.questions))}</ol></section>"
        )

    return _document(say("generate.key.document"), map(page, sheets))


def _document(title: Rich, pages: Iterable[str]) -> str:
    style = Path(__file__).with_name("printing.css").read_text(encoding="utf-8")
    head = f'<meta charset="utf-8"><title>{inline_html(title)}</title><style>{style}</style>'
    body = "\n".join(pages)
    return f'<!doctype html>\n<html lang="{language.get()}">{head}\n<main>{body}</main></html>\n'


def _table(table: Table) -> str:
    def row(heading: str, tag: str, texts: Iterable[str]) -> str:
        cells = "".join(
            f"<{tag}{' class=decision' * (name in table.decision)}>{escape(text)}</{tag}>"
            for name, text in zip(table.column_names, texts, strict=True)
        )
        return f"<tr><th>{escape(heading)}</th>{cells}</tr>"

    body = "".join(
        row(name, "td", (column.values[index] for column in table.columns))
        for index, name in enumerate(table.objects)
    )
    return f"<table><thead>{row('U', 'th', table.column_names)}</thead>{body}</table>"
