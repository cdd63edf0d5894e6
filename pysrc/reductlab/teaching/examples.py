"""The gallery. An example is `<lang>/<name>.toml`: a title, a story, a task and a CSV table.

With `rule = "x"`, the file holds only the header and `rules/x.py` makes the rows; a `[words]`
table then puts their values into the file's language.
"""

import csv
import io
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from reductlab.core.errors import check_choice
from reductlab.subjects import module_in, path_in, subject_names
from reductlab.tables import Table, parse_table
from reductlab.wording import language


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    story: str
    task: str
    csv: str
    order: int
    decision: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    nominal: list[str] = field(default_factory=list)
    rule: str | None = None
    words: dict[str, str] = field(default_factory=dict)

    @property
    def table(self) -> Table:
        text = io.StringIO()
        text.write(self.csv.strip() + "\n")
        if self.rule:
            rows = module_in(self.task.partition("-")[0], "examples.rules", self.rule).rows()
            csv.writer(text).writerows([self.words.get(str(v), v) for v in row] for row in rows)
        return parse_table(
            text.getvalue(),
            "example.csv",
            context=self.task.startswith("fca"),
            decision=self.decision,
            nominal=self.nominal,
        )


def _files() -> dict[str, Path]:
    folders = (Path(path_in(subject, "examples", language.get())) for subject in subject_names())
    return {path.stem: path for folder in folders for path in folder.glob("*.toml")}


def example(name: str) -> Example:
    files = _files()
    check_choice("example", name, sorted(files))
    return Example(name, **tomllib.loads(files[name].read_text(encoding="utf-8")))


def gallery() -> list[Example]:
    return sorted(map(example, _files()), key=lambda each: (each.order, each.name))
