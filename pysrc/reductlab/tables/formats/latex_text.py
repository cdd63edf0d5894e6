"""The text that a cell of a LaTeX table shows."""

import re
import unicodedata

from reductlab.core.errors import InputError
from reductlab.tables.cells import brief
from reductlab.tables.escape import LATEX_ESCAPES
from reductlab.tables.typesetting import SCRIPTS

GROUP = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*\})*\}"
"""Braces, nested up to three deep."""

_SYMBOLS = {
    **{
        re.findall(r"\\(?:[a-z]+|.)", escape)[-1]: character
        for character, escape in LATEX_ESCAPES.items()
        if "\\" in escape
    },
    **dict.fromkeys((r"\checkmark", r"\Checkmark", r"\cmark", r"\ding{51}", r"\ding{52}"), "✓"),
    **dict.fromkeys((r"\texttimes", r"\xmark", r"\ding{55}", r"\ding{53}"), "×"),
    **dict.fromkeys((r"\bullet", r"\textbullet"), "•"),
    **dict.fromkeys(("~", r"\ ", r"\,", r"\;", r"\quad", r"\newline"), " "),
    **dict.fromkeys(("{", "}", "$", r"\(", r"\)", r"\!", r"\-", r"\/"), ""),
    **{command: character for character, command in SCRIPTS.items()},
    r"\backslash": "\\",
    r"\le": "≤",
    r"\ge": "≥",
    r"\ss": "ß",
    "--": "–",
    "---": "—",
}
_STYLES = re.compile(
    r"\\(?:(?:text|math)(?:bf|it|rm|sf|tt|sc|cal)?|emph|mbox|ensuremath|boldsymbol|bm|underline"
    r"|bf|it|rm|em|bfseries|itshape|centering|small|footnotesize|scriptsize|large|thead|makecell)"
)
_ACCENTS = {'"': "\u0308", "'": "\u0301", "`": "\u0300", "^": "\u0302", "~": "\u0303"}
_TOKEN = re.compile(
    r"(?P<dropped>\\(?:rotatebox|cellcolor|textcolor|color)(?:\[[^]\[]*+\])?\{[^{}]*+\}"
    r"|\\multirow\{\d++\}\{[^{}]*+\})"
    r"|\\(?:diagbox|backslashbox)(?:\[[^]\[]*+\])?" + GROUP + GROUP + r"(?P<corner>)"
    r"|\\(?P<accent>[\"'`^~])\{?(?P<letter>[a-zA-Z])"
    r"|\\text(?:sub|super)script\{.\}|\\ding\{\d+\}|\\[a-zA-Z]++|\\.|---?|[{}$~]"
)


def plain_text(cell: str) -> str:
    """Styles go and symbols become characters. An unknown command is refused, never dropped."""
    return _TOKEN.sub(_shown, cell)


def _shown(token: re.Match[str]) -> str:
    if token["accent"]:
        return token["letter"] + _ACCENTS[token["accent"]]
    if token.lastgroup or _STYLES.fullmatch(token[0]):
        return ""
    if token[0] in _SYMBOLS:
        return _SYMBOLS[token[0]]
    name = token[0][1:].replace("lambda", "lamda").replace("Lambda", "Lamda").removeprefix("var")
    try:
        return unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
    except (KeyError, UnicodeError) as error:
        raise InputError("tables.latex_command", value=brief(token[0])) from error
