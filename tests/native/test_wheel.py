import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE_1 = """U,a,b,c,d,e,f,g,h
1,1,1,0,0,0,0,0,1
2,1,1,1,0,1,1,0,0
3,0,1,1,1,0,0,1,0
4,1,0,1,0,1,1,0,1
5,0,1,1,1,0,0,1,1
"""


def test_the_wheel_installed_outside_the_checkout_reduces_example_1(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command, folder=tmp_path):
        return subprocess.check_output(command, cwd=folder, env=environment)

    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, folder=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", "venv", wheel)
    (tmp_path / "example.csv").write_text(EXAMPLE_1)

    command = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin") / "reductlab"
    output = run(command, "fca", "reducts", "example.csv", "-d", "f,g,h", "--json")
    assert json.loads(output)["reducts"] == [["d", "e"], ["a", "c", "d"]]
