"""Installs the wheels that run.ts put in /tmp, and runs the tests."""

import os
import site
from importlib import invalidate_caches
from pathlib import Path
from zipfile import ZipFile


async def main(*arguments):
    wheels = {path.name.partition("-")[0]: path for path in Path("/tmp").glob("*.whl")}
    ZipFile(wheels.pop("micropip")).extractall(site.getsitepackages()[0])
    invalidate_caches()
    import micropip

    await micropip.install([f"emfs:{path}" for path in wheels.values()], deps=False)
    import pytest

    os.chdir("/project")
    options = ["--ignore=tests/native", "--capture=sys", "-p", "no:cacheprovider"]
    # Without pysrc on the path, the tests import the installed wheel.
    return int(pytest.main([*options, "-p", "no:faulthandler", "-o", "pythonpath=.", *arguments]))
