"""Installs the wheels that run.ts put in /tmp, and runs the tests."""

import os
import site
from importlib import invalidate_caches
from pathlib import Path
from zipfile import ZipFile


class FirstCases:
    """CPython runs every case of a test. The first shows whether its code works here too."""

    def pytest_collection_modifyitems(self, items):
        firsts = {}
        for item in items:
            firsts.setdefault(item.nodeid.partition("[")[0], item)
        items[:] = firsts.values()


async def main(thorough, *arguments):
    wheels = {path.name.partition("-")[0]: path for path in Path("/tmp").glob("*.whl")}
    ZipFile(wheels.pop("micropip")).extractall(site.getsitepackages()[0])
    invalidate_caches()
    import micropip

    await micropip.install([f"emfs:{path}" for path in wheels.values()], deps=False)
    import pytest

    os.chdir("/project")
    options = ["--ignore=tests/native", "--capture=sys", "-p", "no:cacheprovider"]
    # Without pysrc on the path, the tests import the installed wheel.
    options += ["-p", "no:faulthandler", "-o", "pythonpath=."]
    return int(pytest.main([*options, *arguments], plugins=[] if thorough else [FirstCases()]))
