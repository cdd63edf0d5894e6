"""The public data, which is not part of the repository."""

import json
import os
from pathlib import Path

import pytest

DATA = Path(os.environ.get("REDUCTLAB_DATA") or Path(__file__).parents[2] / "shared" / "data")
EXPECTED = json.loads((DATA / "expected.json").read_bytes()) if DATA.is_dir() else {}

needs_data = pytest.mark.skipif(not EXPECTED, reason="no public data: set REDUCTLAB_DATA")
