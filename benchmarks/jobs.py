"""One task on one file, timed through the library, the command and the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time

from benchmarks.measure import ROUNDS, Measured, command, in_browser
from reductlab.core.search import finish
from reductlab.subjects import subject_of
from reductlab.tables import Table, read_table
from reductlab.teaching.task import load_task


@dataclass
class Job:
    task: str
    path: Path
    options: Mapping[str, str] = field(default_factory=dict)
    decision: str | None = None

    def table(self) -> Table:
        return read_table(self.path, context=subject_of(self.task).context, decision=self.decision)

    def in_library(self) -> float:
        """From a table that has been read to the whole answer."""
        times: list[float] = []
        while len(times) < ROUNDS and sum(times) < 1:
            table, start = self.table(), process_time()
            finish(load_task(self.task).start(table, self.options)).to_json()
            times.append(process_time() - start)
        return min(times)

    def as_command(self) -> Measured:
        options = {**self.options, **({"decision": self.decision} if self.decision else {})}
        flags = [f"--{name}={value}" for name, value in options.items()]
        return command(*self.task.split("-", 1), self.path, *flags, "--json")


def tasks_in_browser(folder: Path, jobs: Sequence[Job]) -> list[float]:
    """Seconds from the page's request to its report, with Python already running."""
    requests = [
        {"task": job.task, "options": job.options, "table": job.table().to_document()}
        for job in jobs
    ]
    seconds: list[float] = in_browser(folder, {"requests": requests})
    return seconds
