"""One task on one file, timed through the library, the command and the browser.

`python -m benchmarks.jobs rough-regions FILE [relation=dominance …] [decision=d1,d2]` prints the
time of the page's requests in this Python, and the longest that their progress stands still.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

from benchmarks.measure import PATIENCE, ROUNDS, Measured, command, duration, in_browser
from reductlab import bridge
from reductlab.core.search import finish
from reductlab.subjects import subject_of
from reductlab.tables import Table, read_table
from reductlab.teaching.task import load_task

_SLICE_MILLISECONDS = 10
_REPEATED_SECONDS = 0.3


class Watched(NamedTuple):
    seconds: float
    pause: float
    """The longest time for which the progress said the same, or there was none."""
    during: str = ""
    """What it said then."""
    ending: str = ""
    """Why there was no answer, if there was none."""


@dataclass
class Job:
    task: str
    path: Path
    options: Mapping[str, str] = field(default_factory=dict)
    decision: str | None = None

    def table(self) -> Table:
        return read_table(self.path, context=subject_of(self.task).context, decision=self.decision)

    def request(self) -> dict[str, Any]:
        return {"task": self.task, "options": self.options, "table": self.table().to_document()}

    def words(self) -> list[object]:
        """The command's arguments."""
        options = {**self.options, **({"decision": self.decision} if self.decision else {})}
        flags = [f"--{name}={value}" for name, value in options.items()]
        return [*self.task.split("-", 1), self.path, *flags, "--json"]

    def in_library(self) -> float:
        """From a table that has been read to the whole answer."""
        times: list[float] = []
        while len(times) < ROUNDS and sum(times) < _REPEATED_SECONDS:
            table, start = self.table(), process_time()
            finish(load_task(self.task).start(table, self.options)).to_json()
            times.append(process_time() - start)
        return min(times)

    def as_command(self) -> Measured:
        return command(*self.words())

    def watched(self) -> Watched:
        """The report and then the panels, asked for as the page asks, but in this Python."""
        asked = self.request()
        report = watch({**asked, "op": "tasks.report"})
        if report.ending:
            return report
        panels = watch({**asked, "op": "tasks.panels"})
        longest = max(report, panels._replace(during="the panels"), key=lambda each: each.pause)
        return longest._replace(seconds=report.seconds + panels.seconds, ending=panels.ending)


def watch(request: Mapping[str, Any]) -> Watched:
    """Runs any request of the page in slices, as its worker does."""
    text = json.dumps(request)
    start = since = process_time()
    running, shown, longest = bridge.Job(text), "the start", (0.0, "")
    while True:
        reply, now = json.loads(running.advance(_SLICE_MILLISECONDS)), process_time()
        longest = max(longest, (now - since, shown))
        if "progress" not in reply:
            return Watched(now - start, *longest, reply.get("error", {}).get("message", ""))
        if now - start > PATIENCE:
            return Watched(now - start, *longest, "given up")
        says = " ".join(filter(None, map(reply["progress"].get, ("text", "part", "found"))))
        if says != shown:
            shown, since = says, now


def watched_in_browser(folder: Path, jobs: Sequence[Job]) -> list[Watched]:
    """From the page's request to its report, with Python already running."""
    plan = {"requests": [job.request() for job in jobs]}
    return [Watched(*times) for times in in_browser(folder, plan)]


def tasks_in_browser(folder: Path, jobs: Sequence[Job]) -> list[float]:
    return [each.seconds for each in watched_in_browser(folder, jobs)]


if __name__ == "__main__":
    given = dict(word.split("=", 1) for word in sys.argv[3:])
    seen = Job(sys.argv[1], Path(sys.argv[2]), given, given.pop("decision", None)).watched()
    print(f"{duration(seen.seconds)}; still for {duration(seen.pause)} at: {seen.during}")
    print(seen.ending)
