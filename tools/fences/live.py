"""A `figure:` or a `task:` with its table, for web/figure/."""

import re

from reductlab.bridge import call
from reductlab.subjects import modules_in, subject_of
from reductlab.tables import Document, Table
from reductlab.teaching.examples import example
from reductlab.teaching.figure import first_task
from reductlab.teaching.requests import TaskQuestion
from reductlab.teaching.task import load_task
from tools.boundary.pages import FigureData, FigureSetting
from tools.fences import recording
from tools.fences.fence import TABLE_KEYS, BadFence, Fence, Widget, refuse_unknown

_MOST_CELLS_SHOWN = 2_000


def build(fence: Fence) -> Widget:
    figure = fence.text("figure")
    data = _figure(fence, figure) if figure else task_data(fence)
    show, view = data["show"], fence.mapping("view")
    table = data["question"]["table"]
    if "table" in show and len(table["objects"]) * len(table["columns"]) > _MOST_CELLS_SHOWN:
        raise BadFence(f"a table of over {_MOST_CELLS_SHOWN:,} cells must be left out of “show”")

    question = {**data["question"], "figure": figure, "lang": fence.language}
    parts = ["figure"] if figure else [part for part in ("report", "panels") if part in show]
    views = recording.views(question, [f"tasks.{part}" for part in parts], view)
    steps = recording.steps(question, data["step"]) if "steps" in show else []
    first = [*views[: len(parts)], *steps[:1]]
    rest = [*views[len(parts) :], *steps[1:]]
    if steps and "panels" not in show:  # the projector shows them all the same
        rest += recording.views(question, ["tasks.panels"], view, most=1)
    scripts = dict([recording.script(rest)] if rest else [])
    script = next(iter(scripts), None)
    whole: FigureData = {
        **data,
        "figure": figure,
        "view": view,
        "first": first,
        "recording": script,
    }
    return Widget("figure", whole, scripts)


def _figure(fence: Fence, name: str) -> FigureSetting:
    fence.allow_only(["figure", *TABLE_KEYS, "view", "show", "options"])
    refuse_unknown("figure", [name.replace("_", "-")], _figure_names())
    task = first_task(name)
    context = subject_of(name).context
    table = document(fence.table(context), context)
    request = {"op": "tasks.figure", "figure": name, "table": table, "lang": fence.language}
    if target := call({**request, "view": fence.mapping("view")}).get("workbench"):
        task = target["task"]
    question = TaskQuestion(table=table, task=task, options=_options(fence, task))
    show = _show(fence, ["table", "report"], ["table", "report"])
    return {"question": question, "show": show, "step": []}


def task_data(fence: Fence) -> FigureSetting:
    fence.allow_only(["task", *TABLE_KEYS, "options", "view", "show", "step"])
    name = fence.text("task") or ""
    task = load_task(name)
    parts = ["table", "report", *["steps"] * task.steps, "panels"]
    show = _show(fence, parts, ["table", "steps" if task.steps else "report", "panels"])
    step = fence.text("step") or ""
    if not re.fullmatch(r"([1-9]\d*(\.[1-9]\d*)*)?", step, re.ASCII):
        raise BadFence(f"“step” must be a number such as 2.1, not “{step}”")
    context = subject_of(name).context
    table = document(fence.table(context), context)
    return {
        "question": {"table": table, "task": name, "options": _options(fence, name)},
        "show": show,
        "step": [int(number) - 1 for number in step.split(".") if number],
    }


def _figure_names() -> list[str]:
    return [f"{subject}.{name}" for subject, name in modules_in("figures")]


def _show(fence: Fence, parts: list[str], default: list[str]) -> list[str]:
    show = [part.strip() for each in fence.names("show") for part in each.split(",")] or default
    refuse_unknown("part to show called", show, parts)
    return show


def _options(fence: Fence, task: str) -> dict[str, str]:
    """The example's own options, then the fence's, as text."""
    given = fence.as_typed("options") if fence.mapping("options") else {}
    refuse_unknown("option", given, [option.name for option in load_task(task).options])
    name = fence.text("example")
    own = example(name).options if name and example(name).task == task else {}
    return {k: ",".join(v) if isinstance(v, list) else v for k, v in {**own, **given}.items()}


def document(table: Table, context: bool) -> Document:
    """The table as the page draws it: marks as 1 and 0, and the decision made explicit."""
    if not context:
        return table.with_decision(table.decision or table.default_decision()).to_document()
    drawn = table.to_document()
    if table.is_context:
        for column, extent in zip(drawn["columns"], table.marks(), strict=True):
            column["values"] = [str(extent >> row & 1) for row in range(len(table.objects))]
    return drawn
