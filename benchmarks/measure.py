"""Processor time and peak memory, each measured in a process of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from math import inf
from pathlib import Path
from signal import SIGALRM
from typing import Any, NamedTuple

ROUNDS = 3
PATIENCE = 20
"""Seconds after which a contender drops out of a race."""
# Linux counts a child's peak from its parent's size at the fork, so a small process does the fork.
_LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss,
      file=sys.stderr)
"""
_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    answer: Any = None

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.megabytes:.0f} MB"


def duration(seconds: float) -> str:
    if seconds == inf:
        return f"no answer in {PATIENCE} s"
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def python(
    *words: object,
    keep_output: bool = False,
    program: str = sys.executable,
    statuses: Sequence[int] = (0, 1, 3),
) -> Measured:
    """One run of a whole Python process, which must end with one of the statuses."""
    ran = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, program, *map(str, words)],
        stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        text=True,
        check=True,
    )
    status, seconds, peak = ran.stderr.splitlines()[-1].split()
    megabytes = int(peak) * _BYTES_PER_UNIT / 1e6
    if int(status) == -SIGALRM:
        return Measured(inf, megabytes)
    if int(status) not in statuses or "Traceback" in ran.stderr:
        raise RuntimeError(f"{words} failed: {ran.stderr}")
    return Measured(float(seconds), megabytes, ran.stdout)


def best(*words: object) -> Measured:
    runs = [python(*words)]
    while len(runs) < 2 * ROUNDS and sum(run.seconds for run in runs) < 1:
        runs.append(python(*words))
    return min(runs)


def command(*words: object) -> Measured:
    return best("-m", "reductlab", *words)


def contender(name: str, path: Path) -> Measured:
    """The work alone, without imports or reading; the memory is the whole process's."""
    ran = python("-m", "benchmarks.contenders", name, path, keep_output=True)
    if ran.seconds == inf:
        return ran
    seconds, answer = json.loads(ran.answer.splitlines()[-1])
    return Measured(seconds, ran.megabytes, answer)


def in_browser(folder: Path, plan: dict[str, Any]) -> Any:
    """What benchmarks/browser/ measures for a plan."""
    path = folder / "plan.json"
    path.write_text(json.dumps(plan), encoding="utf-8")
    words = ["node", "--import=tsx", "benchmarks/browser/main.ts", str(path)]
    return json.loads(subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout)


def print_table(title: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
