"""Formats that are recognised but not read. The refusal names each, and says what to do."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeAlias

from reductlab.core.errors import InputError

Signs: TypeAlias = Mapping[bytes, tuple[str, str]]
"""For each pattern, the format's name and the key of the advice."""

_GZIP = 31
_R_DATA: Signs = {rb"RD[ABX][23]\n[ABX]\n|X\n\0\0\0[\x02\x03]": ("R data", "from_r")}
# Each is long enough that no table begins so: `PAR1` or `BM` alone could be a heading.
_FIRST_BYTES: Signs = {
    rb"MATLAB 7\.3 MAT-file|(?s:.{124})\0\x02IM": ("MATLAB 7.3 (HDF5)", "save_v7"),
    rb"# Created by Octave|Octave-1-[LB]": ("Octave", "save_v7"),
    rb"\x89HDF\r\n": ("HDF5", "export"),
    rb"CDF[\x01\x02\x05]": ("NetCDF", "export"),
    rb"PAR1\x15": ("Parquet", "export"),
    rb"ARROW1\0|FEA1\0": ("Arrow (Feather)", "export"),
    rb"\$FL[23]@\(#\)": ("SPSS", "export"),
    rb"<stata_dta>|[\x69-\x73][\x01\x02]\x01\0": ("Stata", "export"),
    rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB": ("SAS", "export"),
    rb"SQLite format 3\0": ("SQLite", "export"),
    rb"\0\x01\0\0Standard (?:Jet|ACE) DB": ("Access", "export"),
    **_R_DATA,
    rb"\x80[\x02-\x05]": ("pickle", "from_python"),
    rb"\x93NUMPY": ("NumPy .npy", "from_python"),
    rb"%PDF-\d": ("PDF", "copy"),
    rb"\{\\rtf1": ("RTF", "copy"),
    rb"\x1f\x8b": ("gzip", "unpack"),
    rb"BZh\d1AY&SY": ("bzip2", "unpack"),
    rb"\xfd7zXZ\0": ("xz", "unpack"),
    rb"\x28\xb5\x2f\xfd": ("Zstandard", "unpack"),
    rb"\x1f\x9d": ("compress (.Z)", "unpack"),
    rb"7z\xbc\xaf": ("7z", "unpack"),
    rb"Rar!\x1a": ("RAR", "unpack"),
    rb"(?s:.{257})ustar(?:\0|  \0)": ("tar", "unpack"),
    rb"\x89PNG": ("PNG", "picture"),
    rb"\xff\xd8\xff": ("JPEG", "picture"),
    rb"GIF8[79]a": ("GIF", "picture"),
    rb"II\*\0|MM\0\*": ("TIFF", "picture"),
    rb"BM(?s:.{4})\0{4}": ("BMP", "picture"),
    rb"RIFF(?s:.{4})WEBP": ("WebP", "picture"),
    rb"\0\0\0.ftyp(?:hei[cx]|mif1|avif)": ("HEIF", "picture"),
    rb"version https://git-lfs": ("Git LFS", "pointer"),
}
FIRST_TEXT: Signs = {
    rb"(?s)<\?xml.*urn:schemas-microsoft-com:office:spreadsheet": ("Excel 2003 XML", "resave"),
    rb"(?s)<\?xml.*<office:document\s": ("Flat OpenDocument", "resave"),
    rb"(?i)(?:<\?xml[^>]*+>\s*+)?<(?:!DOCTYPE html|html[\s>]|table[\s>])": ("HTML", "copy"),
    rb'(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:|\[\s*+\[\s*+["\d-]': ("JSON", "export"),
    rb"(?:[-+]?[\d.]++(?:[ \t]++\d++:[-+.\deE]++){2,}+\s++){2}": ("LIBSVM", "export"),
}
ZIP_MEMBERS: Signs = {
    rb"(?m)^xl/workbook\.bin$": ("Excel .xlsb", "resave"),
    rb"(?m)^Index(?:/Document\.iwa|\.zip)$": ("Apple Numbers", "export"),
    rb"(?m)^word/document": ("Word", "copy"),
    rb"(?m)^ppt/presentation": ("PowerPoint", "copy"),
    rb"(?m)^content\.xml$": ("OpenDocument", "copy"),
    rb"(?m)\.npy$": ("NumPy .npz", "from_python"),
}
COMPOUND_STREAMS: Signs = {
    "EncryptedPackage".encode("utf-16-le"): ("Office", "password"),
    "WordDocument".encode("utf-16-le"): ("Word", "copy"),
    "PowerPoint Document".encode("utf-16-le"): ("PowerPoint", "copy"),
}


def refusal(name: str, advice: str) -> InputError:
    return InputError(f"formats.unreadable.{advice}", name=name)


def check_first_bytes(data: bytes) -> None:
    if data.startswith(b"\x1f\x8b"):  # R saves through gzip, and unpacking would not help
        import zlib

        with suppress(zlib.error):
            check(zlib.decompressobj(_GZIP).decompress(data, 16), _R_DATA)
    check(data, _FIRST_BYTES)


def check(data: bytes, signs: Signs, anywhere: bool = False) -> None:
    """Refuse data that starts with one of the signs, or has one `anywhere`."""
    find = re.search if anywhere else re.match
    for sign, (name, advice) in signs.items():
        if find(sign, data):
            raise refusal(name, advice)
