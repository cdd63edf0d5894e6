"""Keeps built widgets until the fence, the package or these tools change."""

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


@cache
def _folder() -> Path:
    sources = [*(_ROOT / "pysrc").rglob("*"), *Path(__file__).parent.iterdir()]
    code = [
        path.name.encode() + path.read_bytes()
        for path in sorted(sources)
        if path.suffix in (".py", ".toml")
    ]
    folder = _ROOT / ".cache" / "figures" / digest(b"\0".join(code))
    if not folder.exists():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
    return folder


def cached(fence: Fence, build: Callable[[Fence], Widget]) -> Widget:
    file = _folder() / f"{fence.language}-{digest(fence.source.encode())}.json"
    if not file.exists():
        write_atomically(file, json.dumps(build(fence)).encode())
    return Widget(*json.loads(file.read_bytes()))
