import sys

import pytest

from reductlab.bridge import call


def run(code):
    return call({"op": "playground.run", "code": code})


def test_output_and_the_last_value_are_shown_and_names_do_not_linger():
    assert run("x = 2\nprint('<b>', x)\nx + 1") == {"output": "<b> 2\n3\n", "error": None}
    assert "NameError" in run("x")["error"]
    assert run("print(1)\nraise SystemExit") == {"output": "1\n", "error": None}


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print(1)\n1 / 0", ["line 2", "1 / 0", "ZeroDivisionError"]),
        ("def (", ["line 1", "SyntaxError"]),
        ("input()", ["EOFError"]),
        ("import no_such_module", ["ModuleNotFoundError"]),
        ("import reductlab\nreductlab.example('x')", ["line 2", "InputError", "Choose from"]),
    ],
)
def test_an_error_shows_only_the_readers_own_lines(code, words):
    error = run(code)["error"]
    assert all(word in error for word in words)
    assert ".py" not in error


def test_a_flood_is_cut_off_and_the_streams_are_given_back():
    before = sys.stdin, sys.stdout, sys.stderr
    ran = run("while True:\n    try: print('again')\n    except Exception: pass")
    assert len(ran["output"]) == 20_000 and "stopped" in ran["error"]
    assert before == (sys.stdin, sys.stdout, sys.stderr)
