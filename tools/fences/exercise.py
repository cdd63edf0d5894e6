"""An `exercise:` with its table, for web/practice/. The package works out its answer.

It is a question by name, such as `fca.extent`, with its settings in `given`; or `step`, with a
`task` and the `step` of its derivation to ask for. An `id` keeps a changed exercise solved.
"""

import json

from reductlab.bridge import call
from reductlab.bridge.practice import QuestionAddress
from reductlab.teaching.figure import first_task
from reductlab.teaching.practice.named import exercise_home, shows_table
from tools.boundary.pages import ExerciseData
from tools.fences import live
from tools.fences.cache import digest
from tools.fences.fence import TABLE_KEYS, Fence, Widget

_OWN_KEYS = ("exercise", "id")


def identify(fence: Fence) -> str:
    """The name under which a learner's progress is kept. It survives moving the exercise."""
    settings = {key: fence.as_typed(key) for key in fence.settings if key != "caption"}
    return fence.text("id") or digest(json.dumps(settings, sort_keys=True).encode())


def build(fence: Fence) -> Widget:
    name = fence.text("exercise") or ""
    address: QuestionAddress
    if name == "step":
        settings = {key: value for key, value in fence.settings.items() if key not in _OWN_KEYS}
        data = live.task_data(Fence(fence.source, fence.language, settings))
        question, address = data["question"], {"path": tuple(data["step"])}
    else:
        fence.allow_only([*_OWN_KEYS, *TABLE_KEYS, "given"])
        subject, _ = exercise_home(name)
        table = live.document(fence.table(subject.context), subject.context)
        question = {"table": table, "task": first_task(subject.name)}
        address = {"exercise": name, "given": fence.as_typed("given") or {}}
    problem = call({"op": "practice.question", "lang": fence.language, **question, **address})
    shown = name == "step" or shows_table(name)
    exercise = ExerciseData(
        id=identify(fence), question=question, address=address, problem=problem, table=shown
    )
    return Widget("practice", exercise, {})
