"""The gallery. An example is `<lang>/<name>.toml`: a title, a story, a task and a CSV table.

With `rule = "x"`, the file holds only the header and `rules/x.py` makes the rows; a `[words]`
table then puts their values into the file's language.
"""

import csv
import io
import tomllib
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from reductlab.core.errors import check_choice
from reductlab.subjects import SubjectError, offered, path_in, subject_names, subject_of
from reductlab.tables import Table, parse_table
from reductlab.wording import LANGUAGES, language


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
        subject, text = subject_of(self.task), io.StringIO()
        text.write(self.csv.strip() + "\n")
        if self.rule:
            rows = offered(subject.name, f"examples.rules.{self.rule}", "rows")()
            csv.writer(text).writerows([self.words.get(str(v), v) for v in row] for row in rows)
        return parse_table(
            text.getvalue(),
            "example.csv",
            context=subject.context,
            decision=self.decision,
            nominal=self.nominal,
        )


def _files() -> dict[str, Path]:
    """An example that is not translated is offered as it is."""
    owners: dict[str, str] = {}
    files = {}
    for subject, code in product(subject_names(), (*LANGUAGES, language.get())):
        for path in Path(path_in(subject, "examples", code)).glob("*.toml"):
            if (owner := owners.setdefault(path.stem, subject)) != subject:
                raise SubjectError(f"Both {owner} and {subject} have an example {path.name}.")
            files[path.stem] = path
    return files


def _read(path: Path) -> Example:
    return Example(path.stem, **tomllib.loads(path.read_text(encoding="utf-8")))


def example(name: str) -> Example:
    """A table of the gallery, with its story and its task.

    Args:
        name: The name that the workbench's address has after `example=`, such as `flu`.

    Returns:
        The `title`, the `story` and the `table`, in the language that is being spoken. A model
            takes the example itself, or its table.

    Raises:
        InputError: If there is no such example. The message lists those that there are.

    Examples:
        >>> flu = example("flu")
        >>> flu.title, flu.table.column_names
        ('Who has flu?', ('headache', 'aches', 'fever', 'flu'))
    """
    files = _files()
    check_choice("example", name, sorted(files))
    return _read(files[name])


def gallery() -> list[Example]:
    return sorted(map(_read, _files().values()), key=lambda each: (each.order, each.name))
