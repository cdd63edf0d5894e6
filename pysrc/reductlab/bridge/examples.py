"""Operations on the gallery."""

from typing import TypedDict

from reductlab.tables import Document
from reductlab.teaching.examples import Example, example, gallery


class ExampleRequest(TypedDict):
    name: str


class ExampleInfo(TypedDict):
    name: str
    title: str
    story: str
    task: str
    options: dict[str, str]


class OpenedExample(ExampleInfo):
    table: Document


def _summary(of: Example) -> ExampleInfo:
    return ExampleInfo(
        name=of.name, title=of.title, story=of.story, task=of.task, options=of.options
    )


def _list(request: object) -> list[ExampleInfo]:
    return [_summary(entry) for entry in gallery()]


def _open(request: ExampleRequest) -> OpenedExample:
    entry = example(request["name"])
    return {**_summary(entry), "table": entry.table.to_document()}


OPERATIONS = {"list": _list, "open": _open}
