"""Keeps built widgets until the fence, the package, its libraries or these tools change."""

import json
import shutil
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path

from reductlab.tables import write_atomically
from tools.fences.fence import Fence, Widget

_ROOT = Path(__file__).parents[2]


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def fingerprint(*folders: Path) -> str:
    """Changes with the path or the content of any file below the folders, bytecode aside."""
    files = [
        (path.relative_to(folder).as_posix(), digest(path.read_bytes()))
        for folder in folders
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.parent.name != "__pycache__"
    ]
    return digest(json.dumps(files).encode())


@cache
def _folder() -> Path:
    # The pins count too, since the figures are computed with those libraries.
    inputs = fingerprint(_ROOT / "pysrc", _ROOT / "requirements", Path(__file__).parent)
    folder = _ROOT / ".cache" / "figures" / inputs
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
    return folder


def cached(fence: Fence, build: Callable[[Fence], Widget]) -> Widget:
    file = _folder() / f"{fence.language}-{digest(fence.source.encode())}.json"
    if not file.exists():
        write_atomically(file, json.dumps(build(fence)).encode())
    return Widget(*json.loads(file.read_bytes()))
