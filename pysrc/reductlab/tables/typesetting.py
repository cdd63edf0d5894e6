"""Any name in LaTeX: the commands for its signs, and the fonts for its letters.

What is written here works in pdflatex wherever that can be done, and always in xelatex. A letter
that the fonts lack stops either of them, and is never left out.
"""

import re
from functools import lru_cache
from unicodedata import decomposition

from reductlab.tables.escape import latex_escape

_GREEK = """
αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho
σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi
ΩOmega
"""
_SIGNS = """
∧wedge ∨vee ¬neg ⋀bigwedge ⋁bigvee ∩cap ∪cup ⋂bigcap ⋃bigcup ∖setminus ∅emptyset ∈in ∉notin
⊆subseteq ⊂subset ⊇supseteq ⊃supset ⊈nsubseteq ⊊subsetneq ⊉nsupseteq ≠neq ≤leq ≥geq ≈approx ≡equiv
→to ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow ↦mapsto ↑uparrow ↓downarrow ∀forall
∃exists ∑sum ∏prod ∞infty ×times ·cdot ±pm ∗ast ∘circ …ldots ⋯cdots ⋮vdots ′prime ⊤top ⊥bot
⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ✓checkmark ✔checkmark ✗times ✘times ●bullet
∂partial ∼sim ∣mid ◀blacktriangleleft ▶blacktriangleright ★bigstar ↙swarrow ↗nearrow
"""


def _commands(entries: str) -> dict[str, str]:
    return {entry[0]: f"\\{entry[1:]} " for entry in entries.split()}


def _in_text(commands: dict[str, str]) -> dict[str, str]:
    return {sign: rf"\ensuremath{{{code.strip()}}}" for sign, code in commands.items()}


def _script(character: str) -> str:
    kind, code = decomposition(character).split()
    base = chr(int(code, 16)).replace("−", "-")
    return rf"\text{kind.strip('<>')}script{{{base}}}"


SCRIPTS = {each: _script(each) for each in "₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₒₓₖₘₙₜᵢⱼ⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱⁿ"}
MATH_SIGNS = {"−": "-", **_commands(_GREEK + _SIGNS)}

_LETTERS = str.maketrans({**SCRIPTS, **_in_text(_commands(_GREEK))})
_ALL = str.maketrans({**SCRIPTS, **_in_text(MATH_SIGNS)})

_CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_BEYOND_LATIN = re.compile("[^\x00-\xff–—‘’“”‹›]")
_LATIN_FONTS = "\\usepackage[T1]{fontenc}\n\\usepackage{lmodern}"
_CYRILLIC_FONTS = r"""\usepackage[T1,T2A]{fontenc}
\DeclareTextSymbolDefault{\guilsinglleft}{T1}\DeclareTextSymbolDefault{\guilsinglright}{T1}"""
# Latin Modern has no Greek or Cyrillic.
_UNICODE_FONTS = r"""\usepackage{fontspec}
\IfFontExistsTF{cmunrm.otf}{\setmainfont{cmunrm.otf}[BoldFont=cmunbx.otf,ItalicFont=cmunti.otf]}{%
\IfFontExistsTF{Times New Roman}{\setmainfont{Times New Roman}}{%
\IfFontExistsTF{DejaVu Serif}{\setmainfont{DejaVu Serif}}{}}}"""


@lru_cache(maxsize=4096)  # a long derivation repeats a few names a million times
def latex_words(text: str) -> str:
    r"""Text for text mode, in a document that has `latex_opening`.

    >>> print(latex_words("a₁ ∧ α_2"))
    a\textsubscript{1} \ensuremath{\wedge} \ensuremath{\alpha}\_2
    """
    return latex_escape(text).translate(_ALL)


def latex_cell(text: str) -> str:
    """As `latex_words`, but only with commands that read back as the same characters."""
    return latex_escape(text).translate(_LETTERS)


def latex_opening(document_class: str, body: str) -> str:
    """The first lines of a document with this body: its engine, its class and its fonts."""
    engine = "xelatex" if _BEYOND_LATIN.search(body) else "pdflatex"
    return "\n".join([f"% !TeX program = {engine}", document_class, *_fonts(body)])


def latex_needs(body: str) -> list[str]:
    """Comments for a piece to paste, if the document around it needs fonts for it."""
    if not _BEYOND_LATIN.search(body):
        return []
    lines = "\n".join(_fonts(body)).splitlines()
    return ["% For xelatex, with this in the preamble:", *(f"% {line}" for line in lines)]


def _fonts(body: str) -> list[str]:
    others = _BEYOND_LATIN.search(_CHINESE.sub("", body))
    wide = _UNICODE_FONTS if others else r"\usepackage{fontspec}"
    if _CHINESE.search(body):
        fonts = [r"\RequireTUTeX", r"\usepackage[scheme=plain]{ctex}", wide]
    else:
        eight_bit = _CYRILLIC_FONTS if _CYRILLIC.search(body) else _LATIN_FONTS
        fonts = [r"\ifPDFTeX", eight_bit, r"\else", wide, r"\fi"]
    return [r"\usepackage{iftex}", *fonts, r"\usepackage{amssymb}", r"\tracinglostchars=3"]
