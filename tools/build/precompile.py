"""Runs inside Pyodide at build time, so that the reader's browser need not compile any Python."""

import io
import marshal
import re
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# What a wheel carries for developers only.
_UNUSED = re.compile(
    r"/tests/|^numpy/(f2py|_pyinstaller|_core/include)/|\.(pyi|pxd|pyx|a|c|h)$"
    r"|^chardet/models/training_metadata|^reductlab-.*/RECORD$"
)


def precompile(archive: bytes, optimize: int) -> bytes:
    """The zip or wheel with bytecode for source, and uncompressed: it is compressed as a whole."""
    output = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as source, ZipFile(output, "w") as target:
        for name in source.namelist():
            if _UNUSED.search(name):
                continue
            content = source.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                # The header's flags, date and size are not checked when there is no source.
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            target.writestr(ZipInfo(name), content)
    return output.getvalue()
