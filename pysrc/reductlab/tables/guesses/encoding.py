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
# Nearly any bytes fit Windows-1252, but other scripts come out as runs of accents, or rare signs.
_NOT_WESTERN = (
    rb"(?<![A-Za-z\x80-\xff])(?:[\xa1-\xff]{2}|[\xc0-\xc3][@-~](?![A-Za-z]))"
    rb"|[\xa1-\xff]{3}|[\xa4-\xa8\xac\xaf\xb6\xb8]|[\xa9-\xab\xb1-\xb4\xb7-\xbe][@-~](?![A-Za-z])"
)
_SAMPLE = r"[A-Za-z]{0,12}[^\0-\x7f][^\0-@]{0,12}"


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
        sure = not re.search(_NOT_WESTERN, data)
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
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        first = next(position for position, letter in enumerate(text) if not letter.isascii())
        sample = re.findall(_SAMPLE, text[max(0, first - 12) : first + 13])
        label = plain("guesses.reading", sample=sample[0], encoding=title)
        yield Remedy("encoding", label, encoding=encoding)
