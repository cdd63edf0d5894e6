"""Each rule for imports in pyproject.toml can fail, also for a subject that it has never seen."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]

FAULTS = {
    "core/up.py": "reductlab.teaching.pieces",
    "teaching/partial.py": "reductlab.mine.tasks.go",
    "mine/tasks/go.py": "reductlab.bridge",
    "mine/model.py": "reductlab.diagrams",
    "mine/views.py": "reductlab.mine.tasks.go",
    "tables/guesses/hen.py": "reductlab.tables.guesses.egg",
    "tables/guesses/egg.py": "reductlab.tables.guesses.hen",
}


def test_each_rule_finds_its_fault(tmp_path):
    package = shutil.copytree(ROOT / "pysrc" / "reductlab", tmp_path / "reductlab")
    (package / "mine" / "tasks").mkdir(parents=True)
    for folder in ("mine", "mine/tasks"):
        (package / folder / "__init__.py").touch()
    for name, imported in FAULTS.items():
        (package / name).write_text(f"def lazily():\n    import {imported}\n")
    config = ROOT / "pyproject.toml"
    script = "from importlinter.cli import lint_imports_command as main; main()"
    ran = subprocess.run(
        [sys.executable, "-c", script, "--no-cache", config],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
    )
    assert ran.returncode == 1
    contracts = tomllib.loads(config.read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    assert [each["name"] for each in contracts if f"{each['name']} BROKEN" not in ran.stdout] == []
    for name, imported in list(FAULTS.items())[:5]:
        assert f"reductlab.{name[:-3].replace('/', '.')} -> {imported}" in ran.stdout
    assert "No cycles are allowed in reductlab.tables.guesses" in ran.stdout
