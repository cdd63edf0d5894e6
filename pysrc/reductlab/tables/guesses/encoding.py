"""Bytes as text. One call to chardet ranks the encodings, and a close race is a question."""

import re
from collections.abc import Iterator

from reductlab.core.errors import Ambiguity, InputError, Remedy
from reductlab.wording import plain

ANY_ENCODING = Remedy("any_encoding", encoding=None)

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_LEGACY = {"gb18030": "GBK", "cp950": "Big5", "cp1252": "Windows-1252"}
_CHARDET_NAMES = {"big5hkscs": "cp950"}  # it knows all of Big5 by one codec, which is not Windows'
# A few letters score near 0 in every encoding, so the lead over the next counts, not the score.
_LEAD = 4
# chardet ranks Windows-1252 by the ASCII letters, so it wins in any table that is mostly English.
_COMMON_CHINESE = ("gb2312", "cp950")
_SAMPLE = r"[A-Za-z]{0,12}+[^\0-\x7f][^\0-@]{0,12}"


def decoded(data: bytes, encoding: str | None) -> str:
    encoding = encoding or _detected(data)
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError("tables.wrong_encoding", ANY_ENCODING, encoding=encoding) from error
    except (LookupError, ValueError) as error:
        raise InputError("tables.unknown_encoding", ANY_ENCODING, encoding=encoding) from error


def _detected(data: bytes) -> str:
    import chardet

    best, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=(*_UNICODE, *_LEGACY),
        max_bytes=len(data) + 1,
        compat_names=False,
    )
    if best["encoding"] is None:
        raise InputError("tables.not_text", ANY_ENCODING)
    name = _CHARDET_NAMES.get(best["encoding"], best["encoding"])
    if name not in _LEGACY or data.isascii():
        return name
    if name == "cp1252":
        sure = not any(_text(data, rival) for rival in _COMMON_CHINESE)
    else:
        sure = all(best["confidence"] > _LEAD * other["confidence"] for other in others)
    if sure:
        return name
    if not (answers := list(_readings(data))):
        raise InputError("tables.not_text", ANY_ENCODING)
    readings = plain("guesses.or").join(answer.label for answer in answers)
    other = Remedy("other_encoding", encoding=None)
    raise Ambiguity("guesses.which_encoding", *answers, other, readings=readings)


def _readings(data: bytes) -> Iterator[Remedy]:
    """Each encoding that fits, labelled with the first word that it would give."""
    for encoding, title in _LEGACY.items():
        if sample := re.search(_SAMPLE, _text(data, encoding)):
            label = plain("guesses.reading", sample=sample[0], encoding=title)
            yield Remedy("encoding", label, encoding=encoding)


def _text(data: bytes, encoding: str) -> str:
    """Empty if the bytes are not of this encoding."""
    try:
        return data.decode(encoding)
    except UnicodeError:
        return ""
