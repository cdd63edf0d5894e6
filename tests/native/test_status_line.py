"""On a terminal, the command's clock goes on while its work reports nothing."""

import io
import re
import sys
from itertools import count
from threading import Condition

import pytest

from reductlab.cli import convert, main
from reductlab.core.search import Progress, SoFar
from reductlab.terminal import output, reading, status

WIPE = "\r\033[K"


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.written = Condition()

    def isatty(self):
        return True

    def write(self, text):
        with self.written:
            self.written.notify_all()
            return super().write(text)

    def wait_for(self, pattern):
        with self.written:
            assert self.written.wait_for(lambda: re.search(pattern, self.getvalue()), timeout=60)


@pytest.fixture(autouse=True)
def impatient(monkeypatch, tmp_path):
    monkeypatch.setattr(status, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(status, "_REFRESH_SECONDS", 0.001)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("U,a,d\nx,0,no\ny,1,yes\n")


@pytest.mark.parametrize(
    ("module", "work", "language", "shown"),
    [
        (reading, "parse_table", "en", r"\d\.\d s · Reading “in.csv”"),
        (reading, "parse_table", "zh", r"\d\.\d 秒 · 正在读取“in.csv”"),
        (convert, "write_table", "en", r"\d\.\d s · Making “out.arff”"),
    ],
)
def test_a_slow_file_is_named(monkeypatch, module, work, language, shown):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    usual = getattr(module, work)

    def slow(*arguments, **options):
        terminal.wait_for(shown)
        return usual(*arguments, **options)

    monkeypatch.setattr(module, work, slow)
    assert main(["convert", "in.csv", "out.arff", "--lang", language]) == 0
    assert terminal.getvalue().endswith(WIPE)


def test_the_clock_goes_on_between_two_reports_of_a_search(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(status, "monotonic", count(step=0.1).__next__)

    def search():
        yield Progress("common.progress.sets", 7, so_far=SoFar([("a",)]))
        terminal.wait_for(r"l(\d+)\.1 s · Searching: 7 .* \{a\}.*l\1\.2 s · Searching: 7 ")
        return "answer"

    assert status.finish_with_status_line(search()) == "answer"
    assert terminal.getvalue().endswith(WIPE)


def test_a_result_that_goes_to_a_file_is_announced(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(sys, "stdout", file := io.StringIO())

    def rules():
        terminal.wait_for("s · Writing the result")
        yield 1

    output.print_json({"rules": rules()})
    assert file.getvalue() == '{\n  "rules": [1]\n}\n'


def test_a_result_on_the_terminal_is_not_written_over(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(sys, "stdout", terminal)
    output.print_json({"core": []})
    assert terminal.getvalue() == '{\n  "core": []\n}\n'


def test_a_refusal_starts_on_a_clean_line(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert main(["rough", "core", "in.csv", "-d", "absent"]) == 2
    assert terminal.getvalue().rpartition(WIPE)[2].startswith("reductlab: ")


def test_a_log_gets_no_status(capsys):
    assert main(["convert", "in.csv", "out.arff"]) == 0
    assert capsys.readouterr().err == ""
