"""`python -m benchmarks.contenders module.function FILE` prints [seconds, digest of the answer].

The function prepares its input and returns the work to time, and a way to put the work's result in
a form that all contenders share.
"""

import json
import sys
from hashlib import sha256
from importlib import import_module
from signal import alarm
from time import process_time

from benchmarks.measure import PATIENCE, ROUNDS

module, function = sys.argv[1].split(".")
work, canonical = getattr(import_module(f"{__package__}.{module}"), function)(sys.argv[2])

alarm(PATIENCE)  # unhandled, it also ends a contender that is busy in C++
times: list[float] = []
while len(times) < 2 * ROUNDS and sum(times) < 2:
    result = None  # freeing the last result is not part of the work
    start = process_time()
    result = work()
    times.append(process_time() - start)
alarm(0)
answer = canonical(result)
if isinstance(answer, list):
    answer = f"{len(answer)} {sha256(repr(sorted(answer)).encode()).hexdigest()}"
print(json.dumps([min(times), answer]))
