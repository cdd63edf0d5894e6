"""Runs the command in this process, which also works inside Pyodide."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from reductlab.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def reductlab(*words):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in words])
    return Ran(status, out.getvalue(), err.getvalue())
