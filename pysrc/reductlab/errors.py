"""The one error that bad input raises."""

from errno import errorcode

from reductlab.wording import Value, plain

_WORDED = ("EACCES", "EPERM", "EISDIR", "ENOTDIR", "ENOENT", "ENOSPC", "EROFS", "ENAMETOOLONG")


class InputError(ValueError):
    """Input that cannot be used, with a message that names the cause and the place.

    The details fill the message. Those called `object` and `column` also tell the workbench which
    cell to point at, and `option` names the option that would settle an ambiguity.
    """

    def __init__(self, key: str, /, **details: Value) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __str__(self) -> str:
        return " ".join(plain(self.key, **self.details).splitlines())


def reason(error: OSError) -> str:
    """Why a file could not be used. The system's own text is in English."""
    code = errorcode.get(error.errno or 0)
    return plain(f"common.system.{code if code in _WORDED else 'other'}", text=error.strerror or "")
